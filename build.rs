//! Turns the vocabulary into JSON, and tells Cargo to watch the embedded folders.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=fonts");
    println!("cargo::rerun-if-changed=vocabulary");
    println!("cargo::rerun-if-changed=web/viewer");
    let out = Path::new(&env::var("OUT_DIR")?).join("vocabulary");
    // A file that was deleted must not stay embedded.
    _ = fs::remove_dir_all(&out);
    convert(Path::new("vocabulary"), &out)
}

/// Every run reads these files, and JSON is many times faster to read than YAML.
fn convert(from: &Path, to: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, target) = (entry.path(), to.join(entry.file_name()));
        if path.is_dir() {
            convert(&path, &target)?;
        } else if path.extension().is_some_and(|it| it == "yaml") {
            let options = serde_saphyr::options! { strict_booleans: true };
            let data = serde_saphyr::from_str_with_options(&fs::read_to_string(&path)?, options);
            let data: serde_json::Value = data.map_err(|it| format!("{}: {it}", path.display()))?;
            fs::write(target.with_extension("json"), data.to_string())?;
        }
    }
    Ok(())
}
