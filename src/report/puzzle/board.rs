//! What the text and the pages of a board puzzle have.

use super::Style;
use super::booklet::{Parts, Printable};
use super::columns::Entry;
use super::sheet::{Content, Place};
use super::text::Block;
use super::wording::{label, label_of};
use crate::puzzle::Puzzle;
use crate::report::drawing::{Align, Drawn, Mark};
use crate::report::layout::faces;
use crate::{FoundWord, Locale};

/// The most theme words that a key traces, each on a small board of its own.
const MAX_TRACED: usize = 48;

impl Puzzle {
    /// The words that a player is asked for, shortest first.
    fn wanted(&self) -> Vec<&FoundWord> {
        let is_wanted = |found: &&FoundWord| !self.config.cover || self.is_of_theme(found);
        self.required.iter().filter(is_wanted).collect()
    }

    fn is_of_theme(&self, found: &FoundWord) -> bool {
        self.theme.iter().any(|it| it.word == found.word)
    }

    fn instructions(&self) -> String {
        let (locale, moves) = (self.locale(), self.config.recorded.rules.moves());
        let keys = [
            Some(if moves.no_diagonals { "join-sides" } else { "join" }),
            moves.wrap.then_some("wrap"),
            match (self.config.cover, moves.reuse) {
                (true, _) => Some("cover"),
                (_, reuse) => Some(if reuse { "reuse" } else { "once" }),
            },
            self.config.span.as_ref().map(|_| "span"),
        ];
        let rules = keys.into_iter().flatten().map(|key| label(locale, key, &[]));
        Vec::from_iter([label_of(locale, "find", self.wanted().len())].into_iter().chain(rules))
            .join(" ")
    }

    /// How many words of each length there are to find.
    fn counts(&self) -> Vec<String> {
        let count = |words: &[&FoundWord]| {
            label(
                self.locale(),
                "letters",
                &[&words[0].length().to_string(), &words.len().to_string()],
            )
        };
        self.wanted().chunk_by(|a, b| a.length() == b.length()).map(count).collect()
    }

    /// The label of each part of the key, with its words.
    fn answers(&self) -> impl Iterator<Item = (String, Vec<&FoundWord>)> {
        let others = self.required.iter().filter(|it| !self.is_of_theme(it));
        let parts = [
            ("theme", Vec::from_iter(&self.theme)),
            ("words", others.collect()),
            ("bonus", Vec::from_iter(&self.bonus)),
        ];
        parts
            .into_iter()
            .take(if self.config.cover { 1 } else { 3 })
            .filter(|it| !it.1.is_empty())
            .map(|(key, words)| (label(self.locale(), key, &[]), words))
    }
}

impl Printable for Puzzle {
    fn locale(&self) -> Option<Locale> {
        self.config.recorded.dictionary.locale
    }

    fn title_label(&self) -> &'static str {
        "puzzle"
    }

    fn blocks(&self, style: &Style, parts: Parts) -> Vec<Block<'_>> {
        let mut faces = faces(&self.board.shown_in(self.locale()), &self.config.recorded.rules);
        if style.lowercase {
            faces.iter_mut().for_each(|face| {
                *face = crate::base::text::normalize_in(face, self.locale()).into()
            });
        }
        let mut blocks =
            vec![Block::Table(faces.chunks(self.board.size().cols()).map(<[_]>::to_vec).collect())];
        if parts.puzzles {
            let usual = style.instructions.is_none().then(|| self.instructions());
            blocks.push(Block::Lines(
                usual
                    .into_iter()
                    .chain(self.counts().into_iter().filter(|_| !style.no_list))
                    .collect(),
            ));
        }
        // This is what `play` and `solve` take, so it is always English.
        blocks.push(Block::Lines(vec![format!("Board: {}", self.board)]));
        for (heading, words) in self.answers().filter(|_| parts.keys) {
            blocks.push(Block::Words(heading, words.into_iter().map(|it| &*it.word).collect()));
        }
        blocks
    }

    fn content<'a>(&'a self, style: &'a Style, is_key: bool) -> Content<'a> {
        let rules = &self.config.recorded.rules;
        let drawn =
            Drawn { board: &self.board, rules, locale: self.locale(), lowercase: style.lowercase };
        let traced = if is_key { &self.theme[..self.theme.len().min(MAX_TRACED)] } else { &[] };
        // Paths that share cells would hide one another.
        let boards = if self.config.cover { 1 } else { traced.len().max(1) };
        let across = if boards <= 3 {
            boards
        } else {
            (1..).find(|it| 2 * it * it >= 3 * boards).unwrap_or(1)
        };
        let (width, height) = drawn.size(1.0);
        let (gap, caption) = if boards > 1 { (0.12 * width, 0.24 * width) } else { (0.0, 0.0) };
        let draw = move |Place { at, cell, shaper, .. }: Place| {
            if boards == 1 {
                return drawn.marks(
                    (at, cell),
                    (&Vec::from_iter(traced.iter().map(|it| &it.path[..])), 0),
                    shaper,
                );
            }
            let small = |(number, found): (usize, &FoundWord)| {
                let x = at.0 + cell * (width + gap) * (number % across) as f32;
                let y = at.1 + cell * (height + caption) * (number / across) as f32;
                let size = cell * width * 0.11_f32.min(1.0 / shaper.width(&found.word));
                let below = (x + cell * width / 2.0, y + cell * (height + caption / 2.0));
                let name = Mark::text(&found.word, below, size, Align::Centre);
                drawn
                    .marks(((x, y), cell), (&[&found.path], number), shaper)
                    .into_iter()
                    .chain([name])
            };
            traced.iter().enumerate().flat_map(small).collect()
        };
        let (mut entries, mut prose) = (Vec::new(), Vec::new());
        for (heading, words) in self.answers().filter(|_| is_key) {
            entries.push(Entry::plain(heading.to_uppercase()));
            entries.extend(words.iter().map(|it| Entry::plain(it.word.clone())));
        }
        if !is_key && !style.no_list {
            prose.push(
                Vec::from_iter(self.counts().iter().map(|it| it.replace(' ', "\u{a0}")))
                    .join(" · "),
            );
            entries.extend(
                self.wanted()
                    .iter()
                    .map(|it| Entry { text: format!("({})", it.length()), answer: it.length() }),
            );
        }
        Content {
            seed: self.config.seed,
            instructions: self.instructions(),
            reminder: None,
            prose,
            cells: (
                across as f32 * (width + gap) - gap,
                boards.div_ceil(across) as f32 * (height + caption),
            ),
            scale: if boards > 1 { 0.8 } else { 1.5 },
            draw: Box::new(draw),
            entries,
            has_boxes: false,
            is_mirrored: false,
        }
    }
}
