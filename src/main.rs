//! The `gmpress` program.

fn main() -> std::process::ExitCode {
    gmpress::run_cli()
}
