//! Stops a write, or makes it fail, before each of its steps in turn.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::update::Update;
use super::{KitFolder, disk};
use crate::base::diagnostic::Diagnostic;
use crate::output::{File, Folder};

const OLD: &[(&str, &str)] = &[
    ("same.pdf", "same"),
    ("a.pdf", "old"),
    ("edited.pdf", "old"),
    ("gone/b.pdf", "old"),
];
const NEW: &[(&str, &str)] = &[
    ("same.pdf", "same"),
    ("a.pdf", "new"),
    ("edited.pdf", "new"),
    ("more/c.pdf", "new"),
];

/// The steps that each sort of file system lacks.
const SYSTEMS: [&[&str]; 3] = [&[], &["exchange"], &["exchange", "link"]];

/// Each file's text, and `None` for each folder.
type Tree = BTreeMap<PathBuf, Option<String>>;

fn tree(folder: &Path) -> Tree {
    let entries = walkdir::WalkDir::new(folder)
        .min_depth(1)
        .into_iter()
        .flatten()
        .map(walkdir::DirEntry::into_path);
    entries
        .map(|path| {
            (
                path.strip_prefix(folder).unwrap().to_owned(),
                fs::read_to_string(&path).ok(),
            )
        })
        .collect()
}

struct Fixture(tempfile::TempDir);

impl Fixture {
    fn empty() -> Self {
        let fixture = Self(tempfile::tempdir().unwrap());
        fs::create_dir(fixture.out()).unwrap();
        fixture
    }

    /// A kit that the user has been at work in.
    fn used() -> Self {
        let fixture = Self::empty();
        fixture.build(OLD).unwrap();
        fs::create_dir_all(fixture.kit().join("mine/empty")).unwrap();
        fs::write(fixture.kit().join("mine/notes.txt"), "notes").unwrap();
        fs::write(fixture.kit().join("gm/edited.pdf"), "drawn on").unwrap();
        fixture
    }

    fn out(&self) -> PathBuf {
        self.0.path().join("out")
    }

    fn kit(&self) -> PathBuf {
        self.out().join("a")
    }

    fn folder(&self) -> KitFolder {
        KitFolder::new(&self.kit(), &self.0.path().join("a.md"))
    }

    fn build(&self, files: &[(&str, &str)]) -> Result<Vec<String>, Diagnostic> {
        let file = |&(name, text): &(&str, &str)| File {
            part: "booklet",
            folder: Folder::Gm,
            name: name.to_owned(),
            bytes: text.as_bytes().into(),
            pdf: None,
        };
        let folder = self.folder();
        let mut update = Update::begin(&folder, &mut Vec::new())?;
        update.replace_outputs(&files.iter().map(file).collect::<Vec<_>>(), |_, _| true);
        update.commit(&mut Vec::new())
    }

    /// The whole output folder after a build that nothing disturbs.
    fn finished(self) -> (Tree, Tree) {
        self.build(NEW).unwrap();
        (tree(&self.kit()), tree(&self.out()))
    }
}

fn kill() -> io::Result<()> {
    resume_unwind(Box::new("killed"))
}

/// Does `work`, with `event` before its step number `at`. Returns whether it got that far.
fn interrupt(
    lacks: &'static [&str],
    at: usize,
    event: impl Fn() -> io::Result<()> + 'static,
    work: impl FnOnce(),
) -> bool {
    let steps = std::rc::Rc::new(std::cell::Cell::new(0));
    let counter = steps.clone();
    disk::BEFORE_STEP.set(Some(Box::new(move |step| {
        if lacks.contains(&step) {
            return Err(io::ErrorKind::Unsupported.into());
        }
        if counter.replace(counter.get() + 1) == at {
            event()
        } else {
            Ok(())
        }
    })));
    let outcome = catch_unwind(AssertUnwindSafe(work));
    disk::BEFORE_STEP.set(None);
    assert!(
        outcome
            .err()
            .is_none_or(|why| why.downcast_ref() == Some(&"killed"))
    );
    steps.get() > at
}

/// A fixture for each step of a build, killed just before that step.
fn killed(lacks: &'static [&str], start: fn() -> Fixture) -> Vec<Fixture> {
    let kill_at =
        |at| Some(start()).filter(|fixture| interrupt(lacks, at, kill, || _ = fixture.build(NEW)));
    let fixtures: Vec<Fixture> = (0..).map_while(kill_at).collect();
    assert!(fixtures.len() > 10);
    fixtures
}

#[test]
fn a_kill_leaves_the_old_kit_or_the_new() {
    for start in [Fixture::empty as fn() -> Fixture, Fixture::used]
        .into_iter()
        .take(if disk::CAN_EXCHANGE { 2 } else { 1 })
    {
        let (old, (new, out)) = (tree(&start().kit()), start().finished());
        for (step, fixture) in killed(&[], start).into_iter().enumerate() {
            let left = tree(&fixture.kit());
            assert!(left == old || left == new, "step {step}: {left:#?}");
            assert_eq!(fixture.finished().1, out, "step {step}");
        }
    }
}

#[test]
fn the_next_run_makes_the_kit_whole_on_any_system_even_if_it_is_killed_too() {
    let (old, (_, new)) = (tree(&Fixture::used().out()), Fixture::used().finished());
    for lacks in SYSTEMS {
        for (step, fixture) in killed(lacks, Fixture::used).into_iter().enumerate() {
            // Each try gets one step further than the last.
            _ = (0..).find(|&at| !interrupt(lacks, at, kill, || _ = fixture.folder().recover()));
            let left = tree(&fixture.out());
            assert!(
                left == old || left == new,
                "without {lacks:?}, step {step}: {left:#?}"
            );
        }
    }
}

#[test]
fn a_step_that_fails_leaves_the_old_kit() {
    let (old, (new, out)) = (tree(&Fixture::used().kit()), Fixture::used().finished());
    for lacks in SYSTEMS {
        let mut failures = 0;
        for at in 0.. {
            let (fixture, mut is_built) = (Fixture::used(), false);
            if !interrupt(
                lacks,
                at,
                || Err(io::ErrorKind::StorageFull.into()),
                || is_built = fixture.build(NEW).is_ok(),
            ) {
                break;
            }
            failures += usize::from(!is_built);
            assert_eq!(
                &tree(&fixture.kit()),
                if is_built { &new } else { &old },
                "without {lacks:?}, step {at}"
            );
            assert_eq!(fixture.finished().1, out, "without {lacks:?}, step {at}");
        }
        assert!(failures > 10);
    }
}

#[test]
fn what_the_user_does_after_a_kill_stands() {
    for lacks in SYSTEMS {
        for (step, fixture) in killed(lacks, Fixture::used).into_iter().enumerate() {
            fs::remove_file(fixture.kit().join("mine/notes.txt")).unwrap();
            fs::remove_file(fixture.kit().join("gm/a.pdf")).unwrap();
            fs::write(fixture.kit().join("gm/a.pdf"), "later").unwrap();
            let (kit, _) = fixture.finished();
            assert_eq!(
                kit[Path::new("gm/a.kept.pdf")].as_deref(),
                Some("later"),
                "without {lacks:?}, step {step}"
            );
            assert!(
                !kit.contains_key(Path::new("mine/notes.txt")),
                "without {lacks:?}, step {step}"
            );
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_kit_whose_name_differs_only_in_case_leaves_the_killed_work_alone() {
    for fixture in killed(&["exchange"], Fixture::used) {
        let other = fixture.out().join("A");
        fs::create_dir(&other).unwrap();
        KitFolder::new(&other, Path::new("A.md")).recover();
        assert_eq!(tree(&other), Tree::new());
    }
}

#[test]
fn a_file_saved_during_the_write_survives() {
    for at in 0.. {
        let fixture = Fixture::used();
        let saved = fixture.kit().join("mine/saved.txt");
        let path = saved.clone();
        if !interrupt(
            &[],
            at,
            move || fs::write(&path, "saved"),
            || _ = fixture.build(NEW).unwrap(),
        ) {
            assert!(at > 10);
            break;
        }
        assert!(saved.exists(), "step {at}");
    }
}

#[cfg(unix)]
#[test]
fn the_users_folders_stay_the_same_folders_through_a_kill() {
    let inodes = |fixture: &Fixture| {
        ["", "gm", "mine/empty"].map(|name| disk::inode(&fixture.kit().join(name)).unwrap())
    };
    for at in 0.. {
        let fixture = Fixture::used();
        let before = inodes(&fixture);
        let was_killed = interrupt(&[], at, kill, || _ = fixture.build(NEW));
        fixture.build(NEW).unwrap();
        assert_eq!(inodes(&fixture), before, "step {at}");
        if !was_killed {
            break;
        }
    }
}

#[test]
fn the_kit_is_locked_against_other_programs_while_it_is_planned() {
    let fixture = Fixture::used();
    let folder = fixture.folder();
    let _update = Update::begin(&folder, &mut Vec::new()).unwrap();
    let lock = tree(&fixture.out())
        .into_keys()
        .find(|path| path.ends_with("lock"))
        .unwrap();
    let attempt = fs::File::open(fixture.out().join(lock)).unwrap().try_lock();
    assert!(matches!(attempt, Err(fs::TryLockError::WouldBlock)));
}

/// As on Windows, which cannot exchange folders.
#[test]
fn a_file_that_a_viewer_holds_open_is_named_and_the_kit_stays_whole() {
    let held = || {
        Err(if cfg!(windows) {
            io::Error::from_raw_os_error(32)
        } else {
            io::ErrorKind::ResourceBusy.into()
        })
    };
    let mut said = Vec::new();
    for at in 0.. {
        let fixture = Fixture::used();
        let (before, mut refusal) = (tree(&fixture.kit()), None);
        if !interrupt(&["exchange"], at, held, || {
            refusal = fixture.build(NEW).err()
        }) {
            break;
        }
        assert!(
            refusal.is_none() || tree(&fixture.kit()) == before,
            "step {at}"
        );
        said.extend(refusal.map(|refusal| refusal.to_string()));
    }
    assert!(said.iter().any(
        |text| text.contains("a.pdf, because another program has it open")
            && text.contains("viewer")
    ));
}

#[test]
fn a_file_that_is_held_for_a_moment_is_waited_for() {
    let tries = |kind: io::ErrorKind| {
        let mut tries = 0;
        let outcome = super::disk::patiently(Path::new("booklet.pdf"), || {
            tries += 1;
            if tries < 3 { Err(kind.into()) } else { Ok(()) }
        });
        (outcome.is_ok(), tries)
    };
    assert_eq!(tries(io::ErrorKind::ResourceBusy), (true, 3));
    assert_eq!(tries(io::ErrorKind::StorageFull), (false, 1));
}
