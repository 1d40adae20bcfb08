//! Writes the JavaScript for a WebAssembly file: `gmpress-bindgen FILE FOLDER`.
//!
//! wasm-bindgen's own program must have exactly the version of its library, so it is built here
//! from the same lock file, and nobody has to install it.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [file, folder] = &arguments[..] else {
        return Err("usage: gmpress-bindgen FILE FOLDER".into());
    };
    Bindgen::new()
        .input_path(file)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
