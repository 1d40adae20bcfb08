//! The command line: arguments, terminal output and exit status.

mod args;
mod build;
mod check;
mod explain;
mod extract;
mod flags;
mod icons;
mod inputs;
mod memory;
mod preview;
mod printed;
mod progress;
mod publish;
mod routes;
mod scaffold;
mod summary;
mod template_guard;
mod terminal;
mod watch;
mod watcher;

use std::process::ExitCode;
use std::sync::{Arc, LazyLock, Mutex};

use clap::{CommandFactory, Parser};

use crate::pipeline::Builder;
use args::{Cli, Command};
use terminal::Status;

/// Runs the `gmpress` program with this process's arguments.
pub fn run_cli() -> ExitCode {
    let command = Cli::parse().command;
    if matches!(command, Command::TryTemplate) {
        return template_guard::run();
    }
    let is_watching = matches!(command, Command::Watch(_));
    // Stopping is how `watch` is meant to end.
    let interrupted = if is_watching { 0 } else { 130 };
    _ = ctrlc::set_handler(move || {
        let _between_writes = crate::out_dir::lock_writes();
        std::process::exit(interrupted);
    });
    memory::keep_near(if is_watching {
        memory::FOR_WATCHING
    } else {
        memory::FOR_A_BUILD
    });
    if matches!(
        command,
        Command::Build(_) | Command::Publish(_) | Command::Watch(_)
    ) {
        _ = std::thread::Builder::new().spawn(crate::render::warm_up);
    }
    _ = std::thread::Builder::new().spawn(crate::vocabulary::warm_up);
    let status = match command {
        Command::Build(args) => build::build(&args),
        Command::Check(args) => check::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Extract(args) => extract::run(&args),
        Command::Routes(args) => routes::run(&args),
        Command::Publish(args) => publish::publish(&args),
        Command::Watch(args) => watch::run(&args),
        Command::Printed(args) => printed::printed(&args),
        Command::New(args) => scaffold::new(&args),
        Command::Templates(args) => scaffold::templates(&args),
        Command::Icons { words, credits } => icons::run(&words, credits),
        Command::Schema => terminal::data(schema().as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gmpress", &mut script);
            terminal::data(&script)
        }
        Command::Man => terminal::data(&manual()),
        Command::TryTemplate => Status::Failed,
    };
    ExitCode::from(status as u8)
}

/// One man page, with the options of every command.
fn manual() -> Vec<u8> {
    let mut page = Vec::new();
    let program = Cli::command();
    _ = clap_mangen::Man::new(program.clone()).render(&mut page);
    for command in program
        .get_subcommands()
        .filter(|command| !command.is_hide_set() && command.get_arguments().next().is_some())
    {
        let mut options = Vec::new();
        _ = clap_mangen::Man::new(command.clone()).render_options_section(&mut options);
        page.extend(format!(".SH \"GMPRESS {}\"\n", command.get_name().to_uppercase()).bytes());
        page.extend(
            String::from_utf8_lossy(&options)
                .replace(".SH ", ".SS ")
                .bytes(),
        );
    }
    page
}

fn schema() -> String {
    crate::format::write::schema(&crate::output::parts())
}

/// A builder that first tries custom templates in a copy of this program.
fn builder() -> Builder {
    static LONG_DOCUMENT: LazyLock<Arc<Mutex<()>>> = LazyLock::new(Arc::default);
    let mut builder = Builder::default();
    builder.long_document = Arc::clone(&LONG_DOCUMENT);

    builder.new_guard = Some(|| Arc::new(template_guard::ChildProcess::default()));
    builder
}
