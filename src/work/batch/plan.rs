//! Which boards a run sets out to solve, and their division into shards.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::ranges::Ranges;
use crate::base::error::invalid;
use crate::base::text::excerpt;
use crate::{Error, Result};

/// Part `index`, from 0, of `count` parts whose sizes differ by at most one board. Written `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub fn new(index: u64, count: u64) -> Result<Self> {
        if index >= count {
            return Err(invalid!(
                "there is no shard {index}/{count}: shards count from 0, so K must be below N"
            ));
        }
        Ok(Self { index, count })
    }

    /// Its part of `whole`.
    pub fn of(self, whole: &Range<u64>) -> Range<u64> {
        let boards = u128::from(whole.end - whole.start);
        let edge =
            |index| whole.start + (boards * u128::from(index) / u128::from(self.count)) as u64;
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

/// What was asked for, from which `--resume` and `merge` tell what is missing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// The boards of all the shards together. If there are shards, it is one range.
    ranges: Ranges,
    /// How many shards they are split into.
    shards: Option<u64>,
    /// Which of those this result is, unless it is a merge.
    shard: Option<u64>,
}

impl Plan {
    pub fn new(ranges: Ranges, shard: Option<Shard>) -> Self {
        Self {
            ranges,
            shards: shard.map(|shard| shard.count),
            shard: shard.map(|shard| shard.index),
        }
    }

    /// The boards of all the shards together.
    pub fn whole(&self) -> &Ranges {
        &self.ranges
    }

    pub fn shard(&self) -> Option<Shard> {
        Some(Shard { index: self.shard?, count: self.shards? })
    }

    /// The boards that this result holds when it is complete.
    pub fn target(&self) -> Ranges {
        match (self.shard(), self.ranges.as_slice()) {
            (Some(shard), [whole]) => shard.of(whole).into(),
            _ => self.ranges.clone(),
        }
    }

    pub fn is_sound(&self) -> bool {
        let is_one_range = self.ranges.as_slice().len() == 1;
        self.shards.is_none_or(|count| is_one_range && self.shard.unwrap_or(0) < count)
    }

    /// The plan of a merge: all that either asked for.
    pub fn joined(mut self, other: &Self) -> Self {
        let shards =
            self.shards.filter(|_| (&self.ranges, self.shards) == (&other.ranges, other.shards));
        self.ranges.absorb(&other.ranges);
        Self { ranges: self.ranges, shards, shard: None }
    }

    /// Names what is still missing after `done`: as shards if there are shards, else as boards.
    pub fn missing(&self, done: &Ranges) -> Option<String> {
        let missing = Some(self.ranges.without(done)).filter(|missing| !missing.is_empty())?;
        let (Some(count), [whole]) = (self.shards, self.ranges.as_slice()) else {
            return Some(format!("boards {missing}"));
        };
        // The inverse of `Shard::of`.
        let shard_of = |board: u64| {
            let scaled = u128::from(board - whole.start + 1) * u128::from(count) - 1;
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
                let plan = Plan::new(whole.clone().into(), Some(Shard::new(index, 7).unwrap()));
                let others = plan.whole().without(&plan.target());
                assert_eq!(plan.missing(&others), Some(format!("shard {index} of 7")));
            }
        }
    }
}
