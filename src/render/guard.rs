//! Tries a custom template in a process of its own, since Typst cannot be interrupted.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use super::{Failure, Fonts, Job, Studio, Templates, world};
use crate::limits;

/// The hidden subcommand that runs [`run_trial`].
pub(crate) const TRIAL_COMMAND: &str = "try-template";

const POLL: Duration = Duration::from_millis(5);

pub(crate) struct Guard {
    /// The gmpress program.
    pub program: PathBuf,
    /// Once a template has run away, the other documents do not wait to find out the same.
    runaway: std::sync::OnceLock<Failure>,
}

impl Guard {
    pub(crate) fn new(program: PathBuf) -> Self {
        Self { program, runaway: std::sync::OnceLock::new() }
    }

    /// Passes if the template ends within its limits, even with an error, which the real run then reports.
    pub(super) fn try_first(&self, studio: &Studio, job: &Job) -> Result<(), Failure> {
        let broken = |error: std::io::Error| {
            Failure::new(
                format!("cannot try the template {}: {error}", job.template),
                "check that the gmpress program can be run",
            )
        };
        let mut command = Command::new(&self.program);
        let mut child = command
            .arg(TRIAL_COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(broken)?;
        if let Some(mut input) = child.stdin.take() {
            // A child that has died shows in its status.
            _ = input.write_all(&serde_json::to_vec(&(&studio.look, &studio.templates, job)).unwrap_or_default());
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
            .get_or_init(|| {
                let failure = Failure::new(
                    format!("the template {} ran past its limit of {limit}", job.template),
                    "look for an endless or very long loop, in it or in a part that it imports",
                );
                let text =
                    String::from_utf8_lossy(studio.templates.get(&job.template).unwrap_or_default()).into_owned();
                Failure { place: Some((studio.templates.path(&job.template), text, 0..0)), ..failure }
            })
            .clone())
    }
}

/// The child's side: lays out the job on standard input, and ends early if it outgrows its limits.
pub(crate) fn run_trial() -> ExitCode {
    let Ok((look, templates, job)) =
        serde_json::from_reader::<_, (String, Templates, Job)>(std::io::BufReader::new(std::io::stdin()))
    else {
        return ExitCode::FAILURE;
    };
    // The clock is watched here too, in case the parent has gone.
    let deadline = Instant::now() + limits::TEMPLATE_TIME + Duration::from_secs(2);
    std::thread::spawn(move || {
        while Instant::now() < deadline
            && memory_stats::memory_stats().is_none_or(|used| used.physical_mem < limits::TEMPLATE_MEMORY)
        {
            std::thread::sleep(POLL);
        }
        std::process::exit(1);
    });
    _ = world::compile(&Studio { look, fonts: Fonts::embedded(), templates, guard: None }, &job);
    ExitCode::SUCCESS
}
