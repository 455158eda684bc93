//! Saving a file so that readers, and crashes, see either all of it or what was there before.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::base::error::invalid;
use crate::{Error, Result};

/// A path that has been found fit to write, before the work that will fill it begins.
#[derive(Debug)]
pub(crate) struct Destination {
    path: PathBuf,
    overwrite: bool,
}

impl Destination {
    /// Checks that `path` can be written, and that it is free unless `overwrite` is set.
    pub fn claim(path: &Path, overwrite: bool) -> Result<Self> {
        let name = path.display();
        match fs::metadata(path) {
            Ok(found) if !found.is_file() => return Err(invalid!("{name} is not a plain file")),
            Ok(_) if !overwrite => {
                return Err(invalid!(Exists, "{name} exists")
                    .with_value(name)
                    .with_remedy("pass --force to replace it"));
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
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
        let destination = Self { path: path.map_err(|error| Error::io(name, error))?, overwrite };
        destination.scratch().map_err(|error| destination.failure(error))?;
        Ok(destination)
    }

    /// Writes `bytes` beside the path and renames them onto it. Later writes replace earlier ones.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.replace(bytes).map_err(|error| self.failure(error))?;
        self.overwrite = true;
        Ok(())
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.scratch()?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        if self.overwrite { file.persist(&self.path) } else { file.persist_noclobber(&self.path) }?;
        Ok(())
    }

    fn scratch(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        // Made like any other file, so that its permissions follow the user's umask.
        let create = |path: &Path| fs::File::create_new(path);
        let mut builder = tempfile::Builder::new();
        builder.prefix(".gridlex-").suffix(".tmp").make_in(folder.unwrap_or(Path::new(".")), create)
    }

    fn failure(&self, error: io::Error) -> Error {
        Error::io(format_args!("cannot write {}", self.path.display()), error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_appears_during_the_work_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("result.json");
        let mut destination = Destination::claim(&path, false).unwrap();
        fs::write(&path, "theirs").unwrap();
        assert!(destination.write(b"ours").is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
