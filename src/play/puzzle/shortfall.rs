//! Saying why no puzzle was found.

use super::judge::{Judge, Verdict};
use super::maker::{Ground, Maker, SIDES, square};
use crate::base::error::invalid;
use crate::base::host::clock::Clock;
use crate::base::text::{counted, excerpt};
use crate::work::fit::{Frame, Miss, Wanted};
use crate::{Error, Letters, Recorded, Size};

/// Why an attempt gave no puzzle. The least came nearest, or settles the matter.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Failure {
    /// The rules refuse a board, with this message.
    Refused(String),
    /// How far a board that held the theme was from the filters, and what it had.
    Filtered(u64, String),
    Unfitted(Miss),
    Uncovered,
}

impl Failure {
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::Unfitted(Miss::Impossible))
    }
}

impl Maker<'_> {
    /// What a board that failed the filters has.
    pub fn nearest(&self, verdict: &Verdict, judge: &Judge) -> String {
        let Verdict { board, tally, required, bonus, .. } = verdict;
        let words = required.iter().chain(bonus).map(|it| &*it.word);
        let (avoided, unused) = judge.filter.faults(board, || words, judge.rules, judge.avoided);
        let mut parts = vec![
            counted(tally.score, "point"),
            counted(tally.words, "word"),
            format!("{} required", required.len()),
            format!("a longest of {}", counted(tally.longest, "letter")),
        ];
        parts.extend((unused > 0).then(|| format!("{} unused", counted(unused, "tile"))));
        parts.extend((avoided > 0).then(|| format!("{} to avoid", counted(avoided, "word"))));
        parts.join(", ")
    }

    pub fn shortfall(&self, failure: Failure, ground: &Ground, wanted: Wanted, seed: u64) -> Error {
        let frame = &ground.frame;
        let with = Some(frame.constraints()).filter(|it| !it.is_empty());
        let place = format!(
            "{}{}",
            frame.size,
            with.map_or(String::new(), |it| format!(" with {}", it.join(" and ")))
        );
        let left_out = match failure {
            Failure::Refused(message) => return Error::new(crate::ErrorKind::Limit, message),
            Failure::Filtered(_, nearest) => {
                return invalid!(
                    Incomplete,
                    "found no board of {place} that passes the filters; the nearest has {nearest}"
                )
                .with_remedy("ask for less, or raise ⟨time⟩ or ⟨size⟩");
            }
            Failure::Uncovered => {
                return invalid!(
                    Incomplete,
                    "found no way to cover {place} so that each word has one place"
                )
                .with_remedy(
                    "change a word that shares many letters with another, or raise ⟨time⟩",
                );
            }
            Failure::Unfitted(Miss::Impossible) => None,
            Failure::Unfitted(miss) => Some(miss.left_out(wanted.words)),
        };
        let error = match left_out {
            None => invalid!("these words cannot fit {place}: every way to lay them fails"),
            Some(words) if words.is_empty() => {
                invalid!(
                    Incomplete,
                    "on {place}, the words went in only with one that is offensive or to be avoided"
                )
            }
            Some(words) => {
                let named = Vec::from_iter(words.iter().map(|word| excerpt(word))).join(", ");
                invalid!(
                    Incomplete,
                    "found no way to fit the words on {place}: {named} would not go in"
                )
                .with_value(words.join(", "))
            }
        };
        let alone = if frame.constraints().is_empty() { "" } else { ", on a plain board" };
        match self.roomier(ground, wanted, seed) {
            Some(size) => error.with_remedy(format_args!("⟨size {size}⟩ holds them all{alone}")),
            None => error.with_remedy("leave some words out"),
        }
    }

    /// A larger square that holds the words, with no pattern, shape or dice.
    fn roomier(&self, ground: &Ground, wanted: Wanted, seed: u64) -> Option<Size> {
        let Ground { frame, recorded, .. } = ground;
        let letters = Letters::Uniform(
            frame.allowed.iter().map(|&it| frame.tiles.tiles()[usize::from(it)]).collect(),
        );
        let least = frame.size.cells() + usize::from(frame.constraints().is_empty());
        SIDES.map(square).filter(|size| size.cells() >= least).find(|&size| {
            let plain =
                Recorded { size, shape: None, letters: letters.clone(), ..recorded.clone() };
            let frame = Frame::new(&plain, None, |_| false, None);
            frame.is_ok_and(|frame| self.fits(&frame, wanted, seed, &Clock::start(None)))
        })
    }
}
