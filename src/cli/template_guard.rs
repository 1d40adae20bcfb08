//! Tries a custom template in a process of its own, since Typst cannot be interrupted.

use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::base::limits;
use crate::render::{Failure, Fonts, Job, TemplateGuard, TemplatePlace, Templates, Typesetter};

/// The hidden subcommand that runs [`run`].
pub(super) const COMMAND: &str = "try-template";

const POLL: Duration = Duration::from_millis(5);

/// The guard of one build.
#[derive(Default)]
pub(super) struct ChildProcess {
    /// Once a template has run away, the other documents do not wait to find out the same.
    runaway: OnceLock<Failure>,
}

impl TemplateGuard for ChildProcess {
    fn check(&self, typesetter: &Typesetter, job: &Job) -> Result<(), Failure> {
        let broken = |error: std::io::Error| {
            Failure::new(
                format!("cannot try the template {}: {error}", job.template),
                "check that the gmpress program can be run",
            )
        };
        let mut command = Command::new(std::env::current_exe().map_err(broken)?);
        let mut child = command
            .arg(COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(broken)?;
        if let Some(mut input) = child.stdin.take() {
            // A child that has died shows in its status.
            _ = input.write_all(
                &serde_json::to_vec(&(&typesetter.looks, &typesetter.templates, job))
                    .unwrap_or_default(),
            );
        }
        let deadline = Instant::now() + limits::TEMPLATE_TIME;
        let limit = loop {
            match child.try_wait().map_err(broken)? {
                Some(status) if status.success() => return Ok(()),
                Some(_) => break format!("{} MiB of memory", limits::TEMPLATE_MEMORY >> 20),
                None if Instant::now() > deadline || self.runaway.get().is_some() => {
                    _ = child.kill();
                    _ = child.wait();
                    break format!("{} seconds", limits::TEMPLATE_TIME.as_secs());
                }
                None => std::thread::sleep(POLL),
            }
        };
        Err(self
            .runaway
            .get_or_init(|| ran_away(&typesetter.templates, &job.template, &limit))
            .clone())
    }
}

fn ran_away(templates: &Templates, name: &str, limit: &str) -> Failure {
    let text = String::from_utf8_lossy(templates.get(name).unwrap_or_default()).into_owned();
    let help = "look for an endless or very long loop, in it or in a part that it imports";
    Failure::new(
        format!("the template {name} ran past its limit of {limit}"),
        help,
    )
    .at(Some(TemplatePlace {
        path: templates.path(name),
        text,
        bytes: 0..0,
    }))
}

/// The child's side: lays out the job on standard input, and ends early if it outgrows its limits.
pub(super) fn run() -> ExitCode {
    let Ok((looks, templates, job)) = serde_json::from_reader::<_, (_, Templates, Job)>(
        std::io::BufReader::new(std::io::stdin()),
    ) else {
        return ExitCode::FAILURE;
    };
    // The clock is watched here too, in case the parent has gone.
    let deadline = Instant::now() + limits::TEMPLATE_TIME + Duration::from_secs(2);
    std::thread::spawn(move || {
        while Instant::now() < deadline
            && memory_stats::memory_stats()
                .is_none_or(|used| used.physical_mem < limits::TEMPLATE_MEMORY)
        {
            std::thread::sleep(POLL);
        }
        std::process::exit(1);
    });
    _ = Typesetter {
        looks,
        chosen_fonts: Vec::new(),
        fonts: Fonts::embedded(),
        templates,
        guard: None,
    }
    .typeset(&job);
    ExitCode::SUCCESS
}
