//! What a job sets out to do, and its division into shards.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::ranges::Ranges;
use crate::base::error::{difference, invalid, require_same};
use crate::base::text::excerpt;
use crate::options::typed_as_text;
use crate::{Error, Result};

/// Part K, from 0, of N parts whose sizes differ by at most one. Written `K/N`.
///
/// ```
/// use gridlex::job::{Plan, Shard};
///
/// let shard: Shard = "1/3".parse()?;
/// assert_eq!(shard.of(&(0..10)), 3..6);
/// assert_eq!(Plan::new(0..10, Some(shard)).count(), 3);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// Part `index` of `count`, if there is one.
    pub fn new(index: u64, count: u64) -> Result<Self> {
        if index >= count {
            return Err(invalid!(
                "there is no shard {index}/{count}: shards count from 0, so K must be below N"
            )
            .with_value(index)
            .with_limit(count.saturating_sub(1)));
        }
        Ok(Self { index, count })
    }

    /// Which part it is, from 0.
    pub(crate) fn index(self) -> u64 {
        self.index
    }

    /// How many parts there are.
    pub(crate) fn count(self) -> u64 {
        self.count
    }

    /// Its part of `whole`.
    pub fn of(self, whole: &Range<u64>) -> Range<u64> {
        let length = u128::from(whole.end.saturating_sub(whole.start));
        let edge =
            |index| whole.start + (length * u128::from(index) / u128::from(self.count)) as u64;
        edge(self.index)..edge(self.index + 1)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index), Ok(count))) => Self::new(index, count),
            _ => Err(invalid!("{} is not a shard such as 0/8", excerpt(text))),
        }
    }
}

typed_as_text!(Shard);

/// The numbered things that were asked for: boards, seeds or classes. From it, resuming and merging
/// tell what is missing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The numbers of all the shards together. If there are shards, it is one range.
    ranges: Ranges,
    /// How many shards they are split into.
    shards: Option<u64>,
    /// Which of those this result is, unless it is a merge.
    shard: Option<u64>,
}

impl Plan {
    /// These `numbers`, or one `shard` of them.
    pub fn new(numbers: Range<u64>, shard: Option<Shard>) -> Self {
        let shard = shard.filter(|_| !numbers.is_empty());
        Self::of_ranges(numbers.into(), shard)
    }

    pub(crate) fn of_ranges(ranges: Ranges, shard: Option<Shard>) -> Self {
        Self {
            ranges,
            shards: shard.map(|shard| shard.count),
            shard: shard.map(|shard| shard.index),
        }
    }

    /// The numbers of all the shards together.
    pub(crate) fn numbers(&self) -> &[Range<u64>] {
        self.ranges.as_slice()
    }

    /// How many of them its result holds when it is complete.
    pub fn count(&self) -> u64 {
        self.target().count()
    }

    pub(crate) fn whole(&self) -> &Ranges {
        &self.ranges
    }

    /// Which shard it is, unless it is the whole or a merge.
    pub(crate) fn shard(&self) -> Option<Shard> {
        Some(Shard { index: self.shard?, count: self.shards? })
    }

    /// Refuses a shard that is `given`, if this plan is of another.
    pub(crate) fn require_shard(plan: Option<&Self>, given: Option<Shard>) -> Result<()> {
        let own = plan.and_then(Self::shard).map_or("none".into(), |shard| shard.to_string());
        require_same([difference("⟨shard⟩", given.map(|given| (own, given.to_string())))])
    }

    /// The numbers that its result holds when it is complete.
    pub(crate) fn target(&self) -> Ranges {
        match (self.shard(), self.ranges.as_slice()) {
            (Some(shard), [whole]) => shard.of(whole).into(),
            _ => self.ranges.clone(),
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let is_one_range = self.ranges.as_slice().len() == 1;
        self.shards.is_none_or(|count| is_one_range && self.shard.unwrap_or(0) < count)
    }

    /// The plan of a merge: all that either asked for.
    pub(crate) fn joined(mut self, other: &Self) -> Self {
        let shards =
            self.shards.filter(|_| (&self.ranges, self.shards) == (&other.ranges, other.shards));
        self.ranges.absorb(&other.ranges);
        Self { ranges: self.ranges, shards, shard: None }
    }

    /// Names the shards whose seeds are not among these, for work whose shards differ by seed.
    pub(crate) fn missing_seeds(&self, seeds: impl Iterator<Item = u64>) -> Option<String> {
        self.missing(&seeds.map(|seed| seed..seed.saturating_add(1)).collect(), "seeds")
    }

    /// Names what is still missing after `done`: as shards if there are shards, else as `unit`s.
    pub(crate) fn missing(&self, done: &Ranges, unit: &str) -> Option<String> {
        let missing = Some(self.ranges.without(done)).filter(|missing| !missing.is_empty())?;
        let (Some(count @ 1..), [whole]) = (self.shards, self.ranges.as_slice()) else {
            return Some(format!("{unit} {missing}"));
        };
        // The inverse of `Shard::of`.
        let shard_of = |number: u64| {
            let scaled = u128::from(number - whole.start + 1) * u128::from(count) - 1;
            (scaled / u128::from(whole.end - whole.start)) as u64
        };
        let gaps = missing.as_slice().iter();
        let shards: Ranges =
            gaps.map(|gap| shard_of(gap.start)..shard_of(gap.end - 1) + 1).collect();
        let noun = if shards.count() == 1 { "shard" } else { "shards" };
        Some(format!("{noun} {shards} of {count}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shard_is_named_when_it_alone_is_missing() {
        for whole in [0..7, 5..105, 3..(1 << 63) + 3] {
            for index in 0..7 {
                let plan = Plan::new(whole.clone(), Some(Shard::new(index, 7).unwrap()));
                let others = plan.whole().without(&plan.target());
                assert_eq!(plan.missing(&others, "boards"), Some(format!("shard {index} of 7")));
            }
        }
    }
}
