//! Finding the grid in a file that may have a banner, a count and words above or below it.
//!
//! Rows are lines of one form. So are words of one length, and what tells them apart is that the
//! words are in the grid. A line that touches the grid and resembles a row is never passed over
//! unless it is such a word, so that a slip in a row is an error and not a smaller grid.

use std::cmp::Reverse;
use std::ops::Range;

use super::PuzzleFile;
use super::listed::{Evidence, is_label, words_around};
use super::row::{Form, as_board, grid_of};
use super::text::Text;
use crate::base::error::limit;
use crate::base::order::Order;
use crate::base::text::{Line, Lines, Row, is_letter, split_cells};
use crate::model::board::{agree, parse_header};
use crate::play::wordsearch::Grid;
use crate::{Result, Size};

/// Room for the largest grid twice, with the most words and their key.
const MAX_LINES: usize = 120_000;
/// How many of the largest blocks are tried.
const TRIED: usize = 6;
/// A longer line than this is a row, and no word.
const LONGEST_WORD: usize = 40;

type Span = Range<usize>;

struct Locator<'a> {
    source: &'a Lines<'a>,
    text: Text,
    size: Option<Size>,
}

/// Every puzzle among the `verbatim` lines of `source`.
pub(super) fn among(
    source: &Lines,
    verbatim: Vec<Line>,
    size: Option<Size>,
) -> Result<Vec<PuzzleFile>> {
    if verbatim.len() > MAX_LINES {
        return Err(limit!(
            verbatim.len(),
            MAX_LINES,
            "over the limit of 1,000x1,000 for any grid, or of 120,000 lines for its file"
        )
        .with_remedy("check that it is the file you meant")
        .at(source.name()));
    }
    let mut locator = Locator { source, text: Text::new(verbatim, source.locale()), size };
    let mut puzzles = Vec::new();
    // From the last, so that no line is moved twice.
    for start in locator.starts()?.into_iter().rev() {
        puzzles.push(Locator { text: locator.text.split_off(start), ..locator }.puzzle()?);
    }
    puzzles.push(locator.puzzle()?);
    puzzles.reverse();
    puzzles.dedup_by(|next, puzzle| solves(&next.grid, &puzzle.grid));
    Ok(puzzles)
}

/// Whether `solution` is `grid` again, perhaps with dots for its filler.
fn solves(solution: &Grid, grid: &Grid) -> bool {
    solution.size == grid.size
        && solution
            .letters
            .iter()
            .zip(&grid.letters)
            .all(|(own, other)| own.is_none() || own == other)
}

/// `10 12` or `10x12`. A number alone may count the words.
fn stated_size(line: &Row) -> Option<Size> {
    let text = line.text.to_lowercase();
    parse_header(&text)
        .filter(|_| split_cells(&text.replace('x', " ")).is_ok_and(|it| it.len() == 2))?
        .ok()
}

impl Locator<'_> {
    fn puzzle(&self) -> Result<PuzzleFile> {
        let (span, grid) = self.locate()?;
        let (above, below) = (&self.text.lines[..span.start], &self.text.lines[span.end..]);
        if let Some((line, stated)) = above.last().and_then(|it| Some((it, stated_size(it)?))) {
            // Some files give the columns first.
            let is_turned = (stated.cols(), stated.rows()) == (grid.size.rows(), grid.size.cols());
            let agreed = agree(grid.size, Some(stated).filter(|_| !is_turned));
            agreed.map_err(|error| error.at(self.source.place(line.number)))?;
        }
        Ok(PuzzleFile { listed: words_around(self.source, &grid, above, below), grid })
    }

    /// Where each puzzle after the first starts. The lines between two grids are parted where most
    /// of their words lie with the grid that holds them.
    fn starts(&self) -> Result<Vec<usize>> {
        let text = &self.text;
        let form = |block: &Span| text.form(block.start).expect("a block is of rows");
        let is_square = |block: &Span| form(block).width == block.len();
        let is_grid = |block: &Span| form(block).is_spaced || is_square(block) && block.len() > 7;
        let grids: Vec<_> = text.blocks().into_iter().filter(is_grid).collect();
        let mut starts = Vec::new();
        for (first, second) in grids.iter().zip(grids.iter().skip(1)) {
            let is_break = |&at: &usize| !text.runs_on(at) || is_label(&text.lines[at].text);
            let is_alike = (first.len(), form(first)) == (second.len(), form(second));
            let are_whole =
                is_square(first) && is_square(second) || is_alike && first.end < second.start;
            let breaks: Vec<_> = (first.end..=second.start).filter(is_break).take(TRIED).collect();
            let grids = [self.grid(first.clone())?, self.grid(second.clone())?];
            if solves(&grids[1], &grids[0]) && !breaks.is_empty() {
                starts.push(second.start);
                continue;
            }
            let found = |&at: &usize| {
                let found = |grid, lines| Evidence::of(grid, &[lines]).found;
                found(&grids[0], &text.lines[first.end..at])
                    + found(&grids[1], &text.lines[at..second.start])
            };
            let is_apart =
                are_whole || first.end + 1 < second.start && first.len().min(second.len()) > 2;
            starts.extend(
                breaks.into_iter().filter(|_| is_apart).min_by_key(|at| Reverse(found(at))),
            );
        }
        Ok(starts)
    }

    fn locate(&self) -> Result<(Span, Grid)> {
        let (text, mut blocks) = (&self.text, self.text.blocks());
        let form = |block: &Span| text.form(block.start).expect("a block is of rows");
        blocks.order_by_key(|block| {
            Reverse((form(block).is_spaced, form(block).width * block.len()))
        });
        let is_plain = |block: &Span| block.len() == text.lines.len() || form(block).is_spaced;
        if !blocks.first().is_some_and(is_plain)
            && let Some(found) = self.holder_of_words(&blocks[..blocks.len().min(TRIED)])
        {
            return Ok(found);
        }
        let has_size = |block: &&Span| Size::new(block.len(), form(block).width).ok() == self.size;
        let span =
            match (blocks.iter().filter(|_| self.size.is_some()).find(has_size), blocks.first()) {
                (Some(block), _) => self.widened(block, false)?,
                (_, Some(block)) => self.widened(block, true)?,
                _ => {
                    0..(1..text.lines.len())
                        .find(|&at| is_label(&text.lines[at].text))
                        .unwrap_or(text.lines.len())
                }
            };
        Ok((span.clone(), self.grid(span)?))
    }

    fn grid(&self, span: Span) -> Result<Grid> {
        self.letters(span).map(|grid| Grid { locale: self.source.locale(), ..grid })
    }

    fn letters(&self, span: Span) -> Result<Grid> {
        let text = &self.text;
        let is_even = span
            .clone()
            .all(|at| text.form(at).is_some() && text.form(at) == text.form(span.start));
        if span.len() < 2 || !is_even {
            return as_board(self.source, &text.lines[span], self.size);
        }
        let rows = text.rows[span].iter().flatten().map(|row| &row.cells[..]);
        grid_of(&rows.collect::<Vec<_>>()).map_err(|error| error.at(self.source.name()))
    }

    /// Of `blocks`, their parts and the longest line, the one that holds the most of the other lines.
    fn holder_of_words(&self, blocks: &[Span]) -> Option<(Span, Grid)> {
        let (text, mut spans) = (&self.text, Vec::new());
        for block @ &Range { start, end } in blocks {
            let width = text.form(start)?.width;
            // Words as long as a row may lie against the grid.
            let cuts = [1, 2, block.len().saturating_sub(width)].into_iter();
            let cuts =
                cuts.filter(|&cut| cut > 0 && cut + 1 < block.len() && width <= LONGEST_WORD);
            spans.push(block.clone());
            // Where the words could be at either end of the block, the end that other lines touch
            // is tried first.
            let parts = |cut| match text.runs_on(start) && !text.runs_on(end) {
                true => [start + cut..end, start..end - cut],
                false => [start..end - cut, start + cut..end],
            };
            spans.extend(cuts.flat_map(parts));
        }
        let longest = (0..text.lines.len()).rev().max_by_key(|&at| text.lines[at].text.len());
        spans.extend(longest.filter(|_| text.lines.len() > 1).map(|at| at..at + 1));

        let weighed = spans.into_iter().filter_map(|span| {
            let grid = self.grid(span.clone()).ok()?;
            let others = [&text.lines[..span.start], &text.lines[span.end..]];
            let evidence = Evidence::of(&grid, &others);
            let is_slip = |(at, touches): (usize, bool)| {
                let letters = text.lines[at].text.matches(is_letter).count();
                (touches || text.form(at) == text.form(span.start))
                    && !is_label(&text.lines[at].text)
                    && (letters.abs_diff(grid.size.cols()) <= 1 || letters == 2 * grid.size.cols())
                    && Evidence::of(&grid, &[&text.lines[at..=at]]).found == 0
                    && (touches || grid.size.rows() != grid.size.cols())
            };
            // A single row that was cut off may be found in the rest by chance, so a cut needs two.
            let least = if span.len() > 1 && !blocks.contains(&span) { 2 } else { 1 };
            let holds = evidence.is_enough(least) && !text.neighbours(&span).any(is_slip);
            holds.then_some((evidence.found, span, grid))
        });
        weighed.min_by_key(|(found, ..)| Reverse(*found)).map(|(_, span, grid)| (span, grid))
    }

    /// `block` with the lines beside it that may be rows too; those beyond a blank line, if `leaps`.
    fn widened(&self, block: &Span, leaps: bool) -> Result<Span> {
        let (text, mut span) = (&self.text, block.clone());
        let form = text.form(block.start).expect("a block is of rows");
        let is_row = |&(at, touches): &(usize, bool)| match touches {
            true => self.resembles_row(at, block, form),
            false => leaps && text.form(at) == Some(form),
        };
        while let Some((at, _)) = text.neighbours(&span).find(is_row) {
            span = span.start.min(at)..span.end.max(at + 1);
        }
        let parting = (span.start + 1..span.end).find(|&at| !text.runs_on(at));
        let is_settled = self.size.is_some() || span.len() == form.width;
        match parting.filter(|_| !is_settled && (!form.is_spaced || span.len() == 2 * block.len()))
        {
            Some(at) => Err(self.source.doubt(
                text.lines[at].number,
                "more of the grid, or apart from it",
                "give ⟨size⟩, or remove the blank line above it",
            )),
            None => Ok(span),
        }
    }

    fn resembles_row(&self, at: usize, block: &Span, form: Form) -> bool {
        let (text, line) = (&self.text, &self.text.lines[at].text);
        let letters = line.matches(|c| is_letter(c) || c == '.').count();
        if letters == 0 || is_label(line) || stated_size(&text.lines[at]).is_some() {
            return false;
        }
        if !form.is_spaced {
            let is_in_case = |(has, case): (bool, fn(char) -> bool)| has || !line.contains(case);
            let cases = [
                (form.cases.0, char::is_uppercase as fn(char) -> bool),
                (form.cases.1, char::is_lowercase),
            ];
            return letters.abs_diff(form.width) <= 1 || cases.into_iter().all(is_in_case);
        }
        let tokens = line.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty());
        let (short, long): (Vec<_>, Vec<_>) = tokens.partition(|token| token.chars().count() < 3);
        // A row may have lost its spaces, but a word has other words beside it.
        let is_lone = |other: usize| {
            !text.runs_on(at.max(other)) || text.form(other).is_some_and(|it| it.is_spaced)
        };
        let is_squeezed = || {
            letters == form.width
                && is_lone(at + 1)
                && at.checked_sub(1).is_none_or(is_lone)
                && self
                    .grid(block.clone())
                    .is_ok_and(|it| Evidence::of(&it, &[&text.lines[at..=at]]).found == 0)
        };
        short.len() > long.len() + 1 || is_squeezed()
    }
}
