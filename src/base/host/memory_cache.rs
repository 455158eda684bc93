//! The cache where there are no files. It lasts as long as the program.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::memory::{Frozen, reserved};

/// The oldest entries are dropped to keep the cache under this size.
const MAX_BYTES: usize = 64 << 20;

static ENTRIES: Mutex<VecDeque<(String, Vec<u8>)>> = Mutex::new(VecDeque::new());

/// The entry called `name`, if there is one.
pub(crate) fn read(name: &str) -> Option<Frozen> {
    let entries = ENTRIES.lock().ok()?;
    let (_, bytes) = entries.iter().find(|(its, _)| its == name)?;
    Frozen::copy(name, &bytes[..], bytes.len()).ok()
}

/// Keeps `bytes` as the entry called `name`, if there is room.
pub(crate) fn write(name: &str, bytes: &[u8]) -> Option<()> {
    let (mut entries, room) = (ENTRIES.lock().ok()?, MAX_BYTES.checked_sub(bytes.len())?);
    while entries.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > room {
        entries.pop_front();
    }
    let mut copy = reserved(bytes.len()).ok()?;
    copy.extend_from_slice(bytes);
    entries.push_back((name.into(), copy));
    Some(())
}
