//! A short search for a true path of a word. It reads only the field, which a walk has just brought
//! into the cache, and so costs far less than the tracer.

use super::field::{Field, SHARED};
use super::scan::matches;
use crate::model::geometry::bits;

/// The most cells that are entered. The tracer is better at a hard search.
const STEPS: usize = 64;

/// Whether a path that spells `labels` ends on `spot`, or nothing if that is not soon known.
pub(super) fn glance(field: &Field, spot: u32, labels: &[u8]) -> Option<bool> {
    Glance { field, path: [0; STEPS], steps: 0 }.enter(spot, labels, 0)
}

struct Glance<'a> {
    field: &'a Field,
    /// Its spots, from the end of the word back.
    path: [u32; STEPS],
    steps: usize,
}

impl Glance<'_> {
    /// Goes on to `spot`, after so many spots as `depth`, with `labels` left to spell.
    fn enter(&mut self, spot: u32, labels: &[u8], depth: usize) -> Option<bool> {
        let (field, code) = (self.field, self.field.codes[spot as usize]);
        if self.steps == STEPS || code == SHARED {
            return None;
        } else if !field.moves.reuse && self.path[..depth].contains(&spot) {
            return Some(false);
        }
        (self.path[depth], self.steps) = (spot, self.steps + 1);
        let ring = field.whole_ring(spot).to_le_bytes();
        let readings = |labels: &[u8]| &field.readings[usize::from(labels[labels.len() - 1])];
        let own = readings(labels).iter().filter(|it| it.code == code);
        for rest in own.filter_map(|it| it.before(labels)) {
            if rest.is_empty() {
                return Some(true);
            }
            let bytes = readings(rest).iter().fold(0, |all, it| all | matches(&ring, it.code));
            for byte in bits(bytes) {
                let mut next = [field.step(spot, byte)];
                field.bring_home(&mut next);
                if self.enter(next[0], rest, depth + 1)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}
