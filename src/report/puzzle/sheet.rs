//! Laying a puzzle out on paper. From the top: a line for name and date, the title, the
//! instructions, the grid, the list, and the foot.

use std::ops::RangeInclusive;

use super::Style;
use super::booklet::{Booklet, Parts};
use super::columns::{Entry, List};
use super::wording::label;
use crate::Locale;
use crate::report::drawing::{Align, BLACK, Colour, GREY, Mark, Page, Point, Shaper};
use crate::report::markup::printable;

const MARGIN: f32 = 42.0;
/// Above and below the grid.
const GAP: f32 = 18.0;

/// What the page of a puzzle has, or that of its key.
pub(super) struct Content<'a> {
    pub seed: u64,
    /// Those for when the user gives none.
    pub instructions: String,
    /// What the foot says when the user does.
    pub reminder: Option<String>,
    /// What follows them.
    pub prose: Vec<String>,
    /// The width and the height of the grid, in cells.
    pub cells: Point,
    /// How large those may be, against the cells of a word search.
    pub scale: f32,
    pub draw: Box<dyn Fn(Place) -> Vec<Mark> + 'a>,
    pub entries: Vec<Entry>,
    pub has_boxes: bool,
    pub is_mirrored: bool,
}

/// Where a grid goes.
pub(super) struct Place<'a> {
    /// The top left corner.
    pub at: Point,
    pub cell: f32,
    /// The size of a letter, as a share of its cell.
    pub letter: f32,
    pub shaper: &'a Shaper,
}

/// The sizes of things, in points.
struct Print {
    title: f32,
    prose: f32,
    list: RangeInclusive<u8>,
    key: RangeInclusive<u8>,
    largest_cell: f32,
    /// The size of a letter, as a share of its cell.
    letter: f32,
    /// The least share of its full size that the grid shrinks to for the list's sake.
    grid_share: f32,
    /// A grid with smaller letters than this gets the `remark`.
    least_letter: f32,
    remark: &'static str,
}

const ORDINARY: Print = Print {
    title: 22.0,
    prose: 11.0,
    list: 8..=13,
    key: 6..=13,
    largest_cell: 44.0,
    letter: 0.6,
    grid_share: 0.72,
    least_letter: 4.3,
    remark: "the grid fits its page only in very small print",
};

const LARGE: Print = Print {
    title: 28.0,
    prose: 16.0,
    list: 16..=20,
    key: 16..=16,
    largest_cell: 60.0,
    letter: 0.75,
    grid_share: 0.85,
    least_letter: 16.0,
    remark: "the grid has too many cells for large print; take fewer words or a smaller ⟨size⟩",
};

/// All the puzzles and then all their keys, so that either can be printed as one range of pages.
pub(super) fn pages(booklet: &Booklet, parts: Parts, shaper: &Shaper) -> Vec<Page> {
    let (style, mut pages) = (booklet.style, Vec::new());
    let print = if style.large_print { &LARGE } else { &ORDINARY };
    let (width, height) = style.paper.size();
    for (is_key, _) in [(false, parts.puzzles), (true, parts.keys)].into_iter().filter(|it| it.1) {
        for (heading, puzzle) in booklet.headed() {
            let (locale, content) = (puzzle.locale(), puzzle.content(style, is_key));
            let heading = if is_key { label(locale, "key", &[&heading]) } else { heading };
            pages.extend(
                Sheet { style, print, shaper, content, locale, heading, is_key, width, height }
                    .pages(),
            );
        }
    }
    let is_too_small =
        |mark: &Mark| matches!(mark, Mark::Letters { size, .. } if *size < print.least_letter);
    if parts.puzzles && pages.iter().flatten().any(is_too_small) {
        style.notes.add(print.remark);
    }
    pages
}

/// One puzzle or its key. It runs to further pages only if its list does.
struct Sheet<'a> {
    style: &'a Style,
    print: &'a Print,
    shaper: &'a Shaper,
    content: Content<'a>,
    locale: Option<Locale>,
    heading: String,
    is_key: bool,
    width: f32,
    height: f32,
}

impl Sheet<'_> {
    fn pages(&self) -> Vec<Page> {
        let (print, mut page) = (self.print, Page::new());
        let Content {
            ref entries,
            ref draw,
            cells: (cols, rows),
            scale,
            has_boxes,
            is_mirrored,
            ..
        } = self.content;
        let sizes = if self.is_key { &print.key } else { &print.list };
        let list = List {
            shaper: self.shaper,
            entries,
            has_boxes,
            is_mirrored,
            across: (MARGIN, self.text_width()),
        };
        let (top, bottom) = (self.head(&mut page), self.foot(&mut Page::new()));
        let full_cell =
            (self.text_width() / cols).min((bottom - top) / rows).min(scale * print.largest_cell);
        let list_room = bottom - top - GAP - full_cell * rows * print.grid_share;
        let columns = list.fitting(sizes.clone(), list_room);
        // The list goes below the grid only if all of it fits, or readers would miss the rest.
        let mut shown = Some(columns.fitting(0, list_room))
            .filter(|it| it.len() == entries.len())
            .unwrap_or(0..0);
        let taken = if shown.is_empty() { 0.0 } else { GAP + columns.height(shown.clone()) };
        let cell = full_cell.min((bottom - top - taken) / rows);
        let at = ((self.width - cell * cols) / 2.0, top);
        page.extend(draw(Place { at, cell, letter: print.letter, shaper: self.shaper }));
        page.extend(columns.marks(shown.clone(), top + cell * rows + GAP));

        let (mut pages, mut columns) = (vec![page], columns);
        while shown.end < entries.len() {
            let mut page = Page::new();
            let top = self.title(MARGIN, &mut page) + GAP;
            if shown.is_empty() {
                columns = list.fitting(sizes.clone(), bottom - top);
            }
            shown = shown.end..columns.fitting(shown.end, bottom - top).end.max(shown.end + 1);
            page.extend(columns.marks(shown.clone(), top));
            pages.push(page);
        }
        pages.iter_mut().for_each(|page| _ = self.foot(page));
        pages
    }

    fn text_width(&self) -> f32 {
        self.width - 2.0 * MARGIN
    }

    /// Writes what is above the grid, and returns where the grid starts.
    fn head(&self, page: &mut Page) -> f32 {
        let (size, mut y) = (self.print.prose, MARGIN);
        if !self.is_key {
            y += size;
            for (key, from, to) in [("name", 0.0, 0.62), ("date", 0.66, 1.0)] {
                let label = &label(self.locale, key, &[]);
                let [left, right] = [from, to].map(|share| MARGIN + share * self.text_width());
                let start = left + (self.shaper.width(label) + 0.4) * size;
                page.push(Mark::text(label, (left, y), size, Align::Left));
                page.push(Mark::Rule { from: (start, y + 2.0), to: (right, y + 2.0) });
            }
            y += GAP;
        }
        y = self.title(y, page);
        let Content { instructions: usual, prose, .. } = &self.content;
        let instructions = self.style.instructions.as_deref().map_or(usual.clone(), printable);
        let prose = (!self.is_key).then_some(&instructions).into_iter().chain(prose);
        // A message has no limit, so it is cut short to leave room for the grid.
        let lines =
            |text: &String| self.shaper.wrap(text, self.text_width() / size).into_iter().take(20);
        for line in prose.flat_map(lines) {
            y += 1.4 * size;
            page.push(self.centred(&line, y, size, BLACK));
        }
        y + GAP
    }

    /// Writes the title below `top`, and returns where it ends.
    fn title(&self, top: f32, page: &mut Page) -> f32 {
        let size = self.print.title;
        page.push(self.centred(&self.heading, top + 0.8 * size, size, BLACK));
        top + 1.1 * size
    }

    /// Writes the seed, and the directions if no instructions name them. Returns where they start.
    fn foot(&self, page: &mut Page) -> f32 {
        let mut y = self.height - MARGIN + 8.0;
        let seed = label(self.locale, "seed", &[&self.content.seed.to_string()]);
        page.push(self.centred(&format!("gridlex, {seed}"), y, 7.0, GREY));
        let has_own = self.style.instructions.is_some() && !self.is_key;
        if let Some(reminder) = self.content.reminder.as_ref().filter(|_| has_own) {
            page.push(self.centred(reminder, y - 14.0, self.print.prose, BLACK));
            y -= 1.5 * self.print.prose;
        }
        y - 16.0
    }

    /// A line across the middle of the page, made smaller if it would not fit.
    fn centred(&self, text: &str, y: f32, size: f32, colour: Colour) -> Mark {
        let size = size.min(self.text_width() / self.shaper.width(text));
        Mark::Text {
            at: (self.width / 2.0, y),
            size,
            colour,
            align: Align::Centre,
            text: text.into(),
        }
    }
}
