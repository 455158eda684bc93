//! The per-user cache of compiled files. Any entry may be deleted at any time.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::memory::Frozen;
use super::output::OutputFile;
use crate::base::order::Order;

/// The oldest entries are dropped to keep the cache under this size.
const MAX_BYTES: u64 = 1 << 30;
const EXTENSION: &str = "glxcache";

/// The entry called `name`, if there is one that can be read.
pub(crate) fn read(name: &str) -> Option<Frozen> {
    let file = fs::File::open(entry(&folder()?, name)).ok()?;
    Frozen::copy(name, &file, file.metadata().ok()?.len().try_into().ok()?).ok()
}

/// Keeps `bytes` as the entry called `name`, if it can. Processes that race to fill
/// an entry have the same bytes, so whichever is refused loses nothing.
pub(crate) fn write(name: &str, bytes: &[u8]) -> Option<()> {
    let folder = folder()?;
    fs::create_dir_all(&folder).ok()?;
    evict(&folder, MAX_BYTES.saturating_sub(bytes.len() as u64));
    OutputFile::claim(entry(&folder, name), true).ok()?.write(bytes).ok()
}

fn entry(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.{EXTENSION}"))
}

/// `GRIDLEX_CACHE` if that is set, where an empty value means no cache; else the system's place.
fn folder() -> Option<PathBuf> {
    match std::env::var_os("GRIDLEX_CACHE") {
        Some(folder) => (!folder.is_empty()).then(|| folder.into()),
        None => Some(ProjectDirs::from("", "", "gridlex")?.cache_dir().to_owned()),
    }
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
    entries.order_by(Ord::cmp);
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
