//! Single operations on the file system, and what differs between systems.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::digest;

static WRITING: Mutex<()> = Mutex::new(());

/// Waits until no file is half written, and keeps other threads from writing. Ctrl-C holds this
/// while the program ends.
pub(crate) fn lock_writes() -> MutexGuard<'static, ()> {
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Windows will not replace a file that a program holds open. It says ERROR_SHARING_VIOLATION (32),
/// ERROR_LOCK_VIOLATION (33) or ERROR_USER_MAPPED_FILE (1224), and for a rename over it
/// ERROR_ACCESS_DENIED (5).
fn is_held_open(path: &Path, error: &io::Error) -> bool {
    let is_writable = || {
        path.metadata()
            .is_ok_and(|file| file.is_file() && !file.permissions().readonly())
    };
    error.kind() == io::ErrorKind::ResourceBusy
        || match error.raw_os_error().filter(|_| cfg!(windows)) {
            Some(32 | 33 | 1224) => true,
            Some(5) => is_writable(),
            _ => false,
        }
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    if is_held_open(path, error) {
        let message = format!(
            "cannot replace {}, because another program has it open",
            path.display()
        );
        let help =
            "close it in your PDF viewer, and in any folder's preview pane; then build again";
        return Diagnostic::of_file(Code::Unwritable, path, &message, help);
    }
    let help = match error.kind() {
        io::ErrorKind::IsADirectory
        | io::ErrorKind::NotADirectory
        | io::ErrorKind::AlreadyExists => "move the file or folder that is in the way",
        _ => "check that the folder can be written to, and that the disk has room",
    };
    Diagnostic::of_file(
        Code::Unwritable,
        path,
        &format!("cannot write {}: {error}", path.display()),
        help,
    )
}

#[cfg(test)]
pub(super) type Hook = Box<dyn FnMut(&str) -> io::Result<()>>;

#[cfg(test)]
thread_local! {
    pub(super) static BEFORE_STEP: std::cell::RefCell<Option<Hook>> =
        const { std::cell::RefCell::new(None) };
}

/// Comes before each change to the disk, so that tests can stop there or make it fail.
pub(super) fn step(_name: &str) -> io::Result<()> {
    #[cfg(test)]
    BEFORE_STEP.with_borrow_mut(|hook| hook.as_mut().map_or(Ok(()), |hook| hook(_name)))?;
    Ok(())
}

/// Whether anything has this name, even a link that leads nowhere.
pub(super) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The bytes of an ordinary file. A pipe could keep a reader waiting for ever.
pub(super) fn read(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| fs::read(path).ok())?
}

pub(super) fn digest_of(path: &Path) -> Option<String> {
    read(path).map(|bytes| digest::hex(&bytes))
}

/// The absolute path without links, even if its end does not exist yet.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)
        .as_deref()
        .unwrap_or(path)
        .components()
    {
        match part {
            std::path::Component::ParentDir => _ = real.pop(),
            std::path::Component::Normal(name) => {
                real = dunce::canonicalize(real.join(name)).unwrap_or_else(|_| real.join(name))
            }
            root => real.push(root),
        }
    }
    real
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    step("write")?;
    fs::write(path, bytes)
}

/// Waits until a file's bytes are on the disk. Windows does so only for a file that is open for
/// writing.
pub(super) fn flush(path: &Path) -> io::Result<()> {
    fs::File::options().write(true).open(path)?.sync_all()
}

/// Waits until the names in a folder are on the disk, on the systems that can open a folder.
pub(super) fn flush_folder(folder: &Path) {
    _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    step("rename")?;
    patiently(to, || fs::rename(from, to))
}

/// Tries again for about a second while another program has `path` open. On Windows, a virus
/// scanner or an indexer opens each new file for a moment, and so also holds the folder around it.
pub(super) fn patiently(
    path: &Path,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    let is_denied =
        |error: &io::Error| cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied;
    for milliseconds in [10, 20, 40, 80, 160, 320, 640] {
        match attempt() {
            Err(error) if is_held_open(path, &error) || is_denied(&error) => {
                std::thread::sleep(Duration::from_millis(milliseconds))
            }
            outcome => return outcome,
        }
    }
    attempt()
}

pub(super) fn link(from: &Path, to: &Path) -> io::Result<()> {
    step("link")?;
    fs::hard_link(from, to)
}

/// Removes a file, if it is there.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    step("remove")?;
    fs::remove_file(path).or_else(|error| {
        if error.kind() == io::ErrorKind::NotFound {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Gives a file a second name, or else copies it.
pub(super) fn duplicate(from: &Path, to: &Path) -> io::Result<()> {
    // Copying onto an earlier link would change the file that it shares its bytes with.
    remove(to)?;
    link(from, to).or_else(|_| fs::copy(from, to).map(drop))
}

/// Makes a folder that other users cannot look into, since the kit may be closed to them.
pub(super) fn create_private(folder: &Path) -> io::Result<()> {
    step("create")?;
    let builder = &mut fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    builder.create(folder)
}

/// Removes a folder of gmpress's own, if it is there, with any read-only folders in it.
pub(super) fn remove_tree(folder: &Path) -> io::Result<()> {
    step("remove")?;
    if !is_taken(folder) || fs::remove_dir_all(folder).is_ok() {
        return Ok(());
    }
    #[cfg(unix)]
    for entry in walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_dir())
    {
        _ = fs::set_permissions(
            entry.path(),
            std::os::unix::fs::PermissionsExt::from_mode(0o700),
        );
    }
    fs::remove_dir_all(folder)
}

pub(super) const CAN_EXCHANGE: bool = cfg!(any(target_os = "linux", target_os = "macos"));

/// Makes two folders change places in one step. Not every file system can.
pub(super) fn exchange(one: &Path, other: &Path) -> io::Result<()> {
    step("exchange")?;
    cfg_select! {
        any(target_os = "linux", target_os = "macos") => {
            use rustix::fs::{CWD, RenameFlags, renameat_with};
            Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
        }
        _ => {
            _ = (one, other);
            Err(io::ErrorKind::Unsupported.into())
        }
    }
}

/// The number that a file keeps under all its names.
pub(super) fn inode(path: &Path) -> io::Result<u64> {
    let metadata = path.symlink_metadata()?;
    cfg_select! {
        unix => { Ok(std::os::unix::fs::MetadataExt::ino(&metadata)) }
        _ => {
            _ = metadata;
            Err(io::ErrorKind::Unsupported.into())
        }
    }
}
