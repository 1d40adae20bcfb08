//! Embedded folders are not source files, so Cargo has to be told to watch them.

fn main() {
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=fonts");
    println!("cargo::rerun-if-changed=vocabulary");
    println!("cargo::rerun-if-changed=web/viewer");
}
