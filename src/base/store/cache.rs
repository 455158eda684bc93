//! The per-user cache of compiled files. Any entry may be deleted at any time.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{Format, Mapped, OutputFile};
use crate::Result;

/// The oldest entries are dropped to keep the cache under this size.
const MAX_BYTES: u64 = 1 << 30;
const EXTENSION: &str = "glxcache";

/// The entry for `key`, built first if it is absent, damaged or refused by `check`.
///
/// Processes that race to fill an entry each rename the same bytes onto it. Where nothing can be
/// written, the result lives in memory alone. An entry is copied, never mapped: over NFS, a mapping
/// kills its process with SIGBUS once another machine has replaced or evicted the file.
pub(crate) fn load<T>(
    format: &Format,
    key: u128,
    build: impl FnOnce() -> Result<Vec<u8>>,
    check: impl Fn(Mapped) -> Result<T>,
) -> Result<T> {
    let name =
        format!("{}-{}-{key:032x}.{EXTENSION}", format.name.replace(' ', "-"), format.version);
    let path = folder().map(|folder| folder.join(name));
    let stored = path.as_ref().and_then(|path| Mapped::read(path, format));
    if let Some(entry) = stored.and_then(|stored| check(stored).ok()) {
        return Ok(entry);
    }
    let bytes = build()?;
    path.and_then(|path| store(&path, &bytes));
    check(Mapped::from_bytes(&bytes, format)?)
}

/// `GRIDLEX_CACHE` if that is set, where an empty value means no cache; else the system's place.
fn folder() -> Option<PathBuf> {
    match std::env::var_os("GRIDLEX_CACHE") {
        Some(folder) => (!folder.is_empty()).then(|| folder.into()),
        None => Some(ProjectDirs::from("", "", "gridlex")?.cache_dir().to_owned()),
    }
}

fn store(path: &Path, bytes: &[u8]) -> Option<()> {
    let folder = path.parent()?;
    fs::create_dir_all(folder).ok()?;
    evict(folder, MAX_BYTES.saturating_sub(bytes.len() as u64));
    OutputFile::claim(path, true).ok()?.write(bytes).ok()
}

fn evict(folder: &Path, keep_bytes: u64) {
    let describe = |entry: fs::DirEntry| {
        let (path, metadata) = (entry.path(), entry.metadata().ok()?);
        (path.extension()? == EXTENSION).then_some((
            metadata.modified().ok()?,
            metadata.len(),
            path,
        ))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut entries: Vec<_> = entries.filter_map(describe).collect();
    entries.sort_unstable();
    let mut total = 0;
    for (_, bytes, path) in entries.into_iter().rev() {
        total += bytes;
        if total > keep_bytes {
            // Another process may have removed it first.
            fs::remove_file(path).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn eviction_takes_the_oldest_entries_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["notes.txt", "old.glxcache", "new.glxcache"];
        for (age, name) in [3, 2, 1].into_iter().zip(names) {
            let file = fs::File::create(folder.path().join(name)).unwrap();
            file.set_len(100).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * age)).unwrap();
        }
        evict(folder.path(), 150);
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [true, false, true]);
    }
}
