//! Counting values at a nanosecond each.

use super::Distribution;

/// Values below this have a slot each.
const MAX_SLOTS: u64 = 1 << 16;

/// Gathers a [`Distribution`] of fewer than 2^32 values, and is then used again.
#[derive(Default)]
pub(crate) struct Counter {
    slots: Vec<u32>,
    beyond: Distribution,
}

impl Counter {
    #[inline]
    pub fn add(&mut self, value: u64) {
        if value < self.slots.len() as u64 {
            self.slots[value as usize] += 1;
        } else {
            self.add_rare(value);
        }
    }

    #[cold]
    fn add_rare(&mut self, value: u64) {
        if value < MAX_SLOTS {
            self.slots.resize(value as usize, 0);
            self.slots.push(1);
        } else {
            self.beyond.add(value, 1);
        }
    }

    /// What has been counted since the last call.
    pub fn take(&mut self) -> Distribution {
        let mut counted = std::mem::take(&mut self.beyond);
        for (value, count) in (0..).zip(&mut self.slots).filter(|(_, count)| **count > 0) {
            counted.add(value, std::mem::take(count).into());
        }
        counted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_of_any_size_are_counted_once() {
        let values = [3, 0, 3, MAX_SLOTS - 1, MAX_SLOTS, u64::MAX, MAX_SLOTS];
        let mut counter = Counter::default();
        values.into_iter().for_each(|value| counter.add(value));
        assert_eq!(counter.take(), values.into_iter().collect());
        assert_eq!(counter.take(), Distribution::default());
    }
}
