//! One writer for each file. The system ends a lock with its process, however that ends.
//!
//! Where a lock cannot be had for any reason but another writer, the work goes on without one.

use std::fs::File;
use std::path::Path;

/// Another writer has the file.
pub(super) struct Taken;

pub(super) use system::Lock;

/// The file itself is locked, so that nothing is left beside it.
#[cfg(unix)]
mod system {
    use std::fs::{Metadata, TryLockError, remove_file};
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
    use std::path::PathBuf;

    use xxhash_rust::xxh3::xxh3_128;

    use super::*;
    use crate::base::host::output::place;

    #[derive(Debug, Default)]
    pub struct Lock {
        file: Option<Held>,
        /// Until the file exists, an empty one in the temporary folder stands in for it.
        stand_in: Option<(PathBuf, Held)>,
    }

    impl Lock {
        /// Locks whatever is at `path` now, unless this is its lock already.
        pub fn take(&mut self, path: &Path) -> Result<(), Taken> {
            if let (None, false, Some(place)) = (&self.stand_in, path.exists(), place(path)) {
                let key = xxh3_128(place.as_os_str().as_encoded_bytes());
                let name = std::env::temp_dir().join(format!("gridlex-{key:032x}.lock"));
                File::options().write(true).create_new(true).mode(0o600).open(&name).ok();
                self.stand_in = Held::take(&name)?.map(|held| (name, held));
            }
            if !self.file.as_ref().is_some_and(|held| held.is_at(path)) {
                self.file = Held::take(path)?;
            }
            Ok(())
        }

        /// The lock that takes over from this one, once `file` is renamed onto the path.
        pub fn next(&self, file: File) -> Option<Self> {
            Some(Self { file: file.try_lock_shared().ok().map(|()| Held(file)), stand_in: None })
        }

        /// Closes the file, since some shares let nothing be renamed onto an open one.
        pub fn close(&mut self) {
            self.file = None;
        }
    }

    impl Drop for Lock {
        fn drop(&mut self) {
            self.stand_in.iter().for_each(|(name, _)| _ = remove_file(name));
        }
    }

    #[derive(Debug)]
    struct Held(File);

    impl Held {
        fn take(path: &Path) -> Result<Option<Self>, Taken> {
            // Its writer may have replaced it between the opening and the locking.
            match Self::open(path)? {
                Some(held) if held.is_at(path) => return Ok(Some(held)),
                stale => drop(stale),
            }
            Self::open(path)
        }

        fn open(path: &Path) -> Result<Option<Self>, Taken> {
            // Opening a pipe could block, and NFS locks only what is open for writing.
            let writable = || File::options().read(true).write(true).open(path);
            let open = || writable().or_else(|_| File::open(path));
            let Some(Ok(file)) = path.is_file().then(open) else { return Ok(None) };
            // It is then shared, since on an SMB share an exclusive lock shuts out readers too.
            match file.try_lock().and_then(|()| file.try_lock_shared()) {
                Ok(()) => Ok(Some(Self(file))),
                Err(TryLockError::WouldBlock) => Err(Taken),
                Err(TryLockError::Error(_)) => Ok(None),
            }
        }

        fn is_at(&self, path: &Path) -> bool {
            let identity = |found: Metadata| (found.dev(), found.ino());
            self.0.metadata().map(identity).ok() == path.metadata().map(identity).ok()
        }
    }

    impl Drop for Held {
        fn drop(&mut self) {
            // Closing it would not do, while a forked child has it open too.
            self.0.unlock().ok();
        }
    }
}

/// An open file cannot be replaced here. So one beside it is held, which nobody else may open, and
/// which the system deletes as it is closed.
#[cfg(windows)]
mod system {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    #[derive(Debug, Default)]
    pub struct Lock(Option<File>);

    impl Lock {
        pub fn take(&mut self, path: &Path) -> Result<(), Taken> {
            if self.0.is_none() {
                let mut options = File::options();
                options.write(true).create(true).share_mode(0);
                options.custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
                self.0 = match options.open(path.with_added_extension("gridlex-lock")) {
                    Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
                        return Err(Taken);
                    }
                    opened => opened.ok(),
                };
            }
            Ok(())
        }

        pub fn next(&self, _: File) -> Option<Self> {
            None
        }

        pub fn close(&mut self) {}
    }
}

#[cfg(not(any(unix, windows)))]
mod system {
    use super::*;

    #[derive(Debug, Default)]
    pub struct Lock(());

    impl Lock {
        pub fn take(&mut self, _: &Path) -> Result<(), Taken> {
            Ok(())
        }

        pub fn next(&self, _: File) -> Option<Self> {
            None
        }

        pub fn close(&mut self) {}
    }
}
