//! Reading files. [`OutputFile`](crate::OutputFile) writes them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::{Error, Result};

pub(crate) fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    Ok(Box::new(File::open(path).map_err(|error| Error::io(path.display(), error))?))
}

pub(crate) fn stdin() -> Box<dyn Read + Send> {
    Box::new(io::stdin())
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether it is a plain file, which unlike a pipe can be read twice.
pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Its length in bytes, or 0 where that is not known, as for a pipe.
pub(crate) fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

/// What `folder` holds, in no order.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| Error::io(folder.display(), error))
}
