//! Saving a file so that readers, and crashes, see either all of it or what was there before.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;
use tempfile::{NamedTempFile, TempPath};

use super::lock::{Lock, Taken};
use crate::base::error::invalid;
use crate::{Error, Input, Result};

/// A file that another program has open is tried so many times, with this pause between.
const TRIES: u32 = 30;
const PAUSE: Duration = Duration::from_millis(100);

/// A path that has been found fit to write, before the work that will fill it begins. Until it is
/// dropped, any other claim on the path is refused, in this process or another.
///
/// ```
/// use gridlex::OutputFile;
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let (boards, scores) = (folder.path().join("boards.txt"), folder.path().join("scores.txt"));
/// std::fs::write(&boards, "te/as").unwrap();
/// assert!(OutputFile::claim(&boards, true)?.apart_from([&boards]).is_err());
///
/// let mut out = OutputFile::claim(&scores, false)?.apart_from([&boards])?;
/// out.write(b"3")?;
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    force: bool,
    lock: Lock,
}

impl OutputFile {
    /// Checks that `path` can be written, and that it is free unless `force` is set.
    pub fn claim(path: impl AsRef<Path>, force: bool) -> Result<Self> {
        Self::claim_path(path.as_ref(), force)
    }

    fn claim_path(path: &Path, force: bool) -> Result<Self> {
        let name = path.display();
        match fs::metadata(path) {
            Ok(found) if !found.is_file() => return Err(invalid!("{name} is not a plain file")),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(Error::io(name, error));
            }
            _ if path.as_os_str().is_empty()
                || name.to_string().ends_with(std::path::is_separator) =>
            {
                return Err(invalid!("{path:?} is not the name of a file"));
            }
            _ => {}
        }
        // Renaming over a link would replace the link, and leave its file as it was.
        let path = if path.is_symlink() { fs::canonicalize(path) } else { Ok(path.to_owned()) };
        let path = path.map_err(|error| Error::io(&name, error))?;
        let mut file = Self { path, force, lock: Lock::default() };
        file.lock()?;
        if !force && file.path.exists() {
            return Err(invalid!(Exists, "{name} exists")
                .with_value(name)
                .with_remedy("pass ⟨force⟩ to replace it"));
        }
        file.scratch().map_err(|error| file.failure(error))?;
        Ok(file)
    }

    fn lock(&mut self) -> Result<()> {
        self.lock.take(&self.path).map_err(|Taken| {
            let name = self.path.display();
            invalid!(Exists, "another run is writing {name}")
                .with_value(name)
                .with_remedy("let that end first, or give the output another name")
        })
    }

    /// From now on, a file that this did not write is kept.
    pub(crate) fn unforced(self) -> Self {
        Self { force: false, ..self }
    }

    /// Fails if this is one of the work's own `inputs`, by any path or link. `-` stands for the file
    /// that standard input comes from. An input that does not exist yet, such as another output,
    /// counts too.
    pub fn apart_from(self, inputs: impl IntoIterator<Item: Into<Input>>) -> Result<Self> {
        inputs.into_iter().try_for_each(|input| self.spare(&input.into()))?;
        Ok(self)
    }

    fn spare(&self, input: &Input) -> Result<()> {
        if !input.path().is_some_and(|path| self.is(path)) {
            return Ok(());
        }
        let name = self.path.display();
        Err(invalid!(Exists, "writing {name} would replace {input}, which this work also uses")
            .with_value(name)
            .with_remedy("give the output another name"))
    }

    /// Whether `other` leads to this file.
    pub(crate) fn is(&self, other: &Path) -> bool {
        let handle = match other {
            _ if other == Path::new("-") => Handle::stdin(),
            // Opening a pipe could block, or cost it its writer.
            _ if other.is_file() => Handle::from_path(other),
            _ => return place(other) == place(&self.path),
        };
        handle.is_ok_and(|other| Handle::from_path(&self.path).is_ok_and(|own| own == other))
    }

    /// Where it is, after any link.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes `bytes` beside the path and renames them onto it. A file that is replaced keeps its
    /// mode. Later writes replace earlier ones.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let (file, scratch) = self.filled(bytes).map_err(|error| self.failure(error))?.into_parts();
        let next = self.lock.next(file);
        // That takes a hard link, which not every file system has.
        if let Err(refused) = scratch.persist_noclobber(&self.path) {
            self.rename(refused.path)?;
        }
        if let Some(next) = next {
            self.lock = next;
        }
        self.force = true;
        // The new name outlasts a crash only once its folder is synced. Some systems cannot do that,
        // and the file is whole all the same.
        File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    fn filled(&self, bytes: &[u8]) -> io::Result<NamedTempFile> {
        let mut file = self.scratch()?;
        if let Ok(old) = fs::metadata(&self.path) {
            inherit(file.as_file(), &old)?;
        }
        file.as_file_mut().write_all(bytes)?;
        if_supported(file.as_file().sync_all()).map(|()| file)
    }

    fn rename(&mut self, mut scratch: TempPath) -> Result<()> {
        for tried in 1.. {
            self.lock()?;
            if !self.force && self.path.symlink_metadata().is_ok() {
                return Err(self.failure(ErrorKind::AlreadyExists.into()));
            }
            if tried > 1 {
                self.lock.close();
            }
            match fs::rename(&scratch, &self.path) {
                Ok(()) => break,
                Err(error) if tried < TRIES && is_busy(&error) => std::thread::sleep(PAUSE),
                Err(error) => return Err(self.failure(error)),
            }
        }
        scratch.disable_cleanup(true);
        Ok(())
    }

    fn scratch(&self) -> io::Result<NamedTempFile> {
        // Made like any other file, so that its permissions follow the user's umask.
        let create = |path: &Path| File::create_new(path);
        let mut builder = tempfile::Builder::new();
        builder.prefix(".gridlex-").suffix(".tmp").make_in(folder_of(&self.path), create)
    }

    fn failure(&self, error: io::Error) -> Error {
        Error::io(format_args!("cannot write {}", self.path.display()), error)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// One name for `path`, however it was written, which need not exist yet.
pub(super) fn place(path: &Path) -> Option<PathBuf> {
    Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?))
}

/// Whether a rename may have failed only because some program has the file open.
fn is_busy(error: &io::Error) -> bool {
    use ErrorKind::{ExecutableFileBusy, PermissionDenied, ResourceBusy};
    // ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    (cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33)))
        || matches!(error.kind(), PermissionDenied | ResourceBusy | ExecutableFileBusy)
}

/// Passes over the answer of a file system that has no such call. Any other failure stands.
fn if_supported(outcome: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    const CODES: [i32; 3] = [libc::ENOTSUP, libc::ENOTTY, libc::EROFS];
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    const CODES: [i32; 2] = [1, 50];
    outcome.or_else(|error| match (error.kind(), error.raw_os_error()) {
        (ErrorKind::Unsupported | ErrorKind::InvalidInput, _) => Ok(()),
        (_, Some(code)) if CODES.contains(&code) => Ok(()),
        _ => Err(error),
    })
}

/// Gives `file` the mode of the `old` one, and its group if the user is of that group.
fn inherit(file: &File, old: &fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    std::os::unix::fs::fchown(file, None, Some(std::os::unix::fs::MetadataExt::gid(old))).ok();
    // A file system with one mode for all its files refuses even to set that.
    if file.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    if_supported(file.set_permissions(old.permissions()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_appears_during_the_work_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("result.json");
        let mut file = OutputFile::claim(&path, false).unwrap();
        fs::write(&path, "theirs").unwrap();
        assert!(file.write(b"ours").is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
