//! A user's own boards, as the settings would have them.

use super::{Options, Settings};
use crate::base::error::invalid;
use crate::base::text::{fold, localize};
use crate::model::board::agree;
use crate::model::geometry::Symmetry;
use crate::{Board, Input, Pattern, Result, Rules, Shape, Size, Tile};

impl Settings {
    /// Reads a board that the user typed. That of a shape may leave out the gaps.
    pub fn parse_board(&self, text: &str) -> Result<Board> {
        let text = localize(text, self.options.locale);
        let board = Board::parse(&text, self.stated_size());
        self.accept(board.or_else(|error| self.parse_cells(&text).ok_or(error))?)
    }

    /// Reads the one board in a user's file; `-` is standard input.
    pub(crate) fn read_board(&self, file: impl Into<Input>) -> Result<Board> {
        self.accept(Board::read(self.options.file(file), self.stated_size())?)
    }

    /// Applies [`qu`](Options::qu), [`locale`](Options::locale),
    /// [`fold_accents`](Options::fold_accents) and [`shape`](Options::shape) to a user's board.
    pub fn adopt(&self, board: Board) -> Board {
        let Options { qu, fold_accents, locale, .. } = self.options;
        let board = if qu || fold_accents || locale.is_some() {
            board.map(|tile| self.tile(tile))
        } else {
            board
        };
        self.shape.iter().fold(board, Board::within)
    }

    /// As [`Board::canonical`], by only the turns and reflections that keep the shape and bonuses.
    pub fn canonical(&self, board: &Board) -> Board {
        if self.shape.is_none() && self.rules.bonuses().is_none() {
            return board.canonical();
        }
        let symmetries = symmetries(board.size(), self.shape.as_ref(), &self.rules);
        symmetries.into_iter().map(|it| board.transformed(it)).fold(board.clone(), Ord::min)
    }

    /// As [`adopt`](Self::adopt), but refuses a board that the shape or the rules do not fit.
    pub(crate) fn accept(&self, board: Board) -> Result<Board> {
        agree(board.size(), self.shape.as_ref().and(self.stated_size()))?;
        let board = self.adopt(board);
        self.rules.check(board.size(), board.cells().kinds()).map(|()| board)
    }

    /// As [`adopt`](Self::adopt), for one tile.
    pub(crate) fn tile(&self, tile: Tile) -> Tile {
        let tile = tile.folded(self.options.locale, self.options.fold_accents);
        if self.options.qu { tile.with_qu() } else { tile }
    }

    /// As [`adopt`](Self::adopt), for a pattern. It refuses a tile of several letters that neither the
    /// boards nor any of the words have, `required` ones too: that was surely meant for a set.
    pub(crate) fn pattern(&self, pattern: Pattern, required: &[&str]) -> Result<Pattern> {
        let pattern = pattern.map(|tile| self.tile(tile));
        let (generator, dictionary) = self.for_drawing()?;
        let is_strange = |tile: &&Tile| {
            let mut words = required.iter().copied().chain(dictionary.words());
            tile.as_str().chars().count() > 1
                && !tile.is_choice()
                && generator.tiles().code(**tile).is_none()
                && !words.any(|word| word.contains(tile.as_str()))
        };
        match pattern.cells().iter().flatten().find(is_strange) {
            Some(tile) => {
                Err(invalid!("⟨pattern⟩: {tile} is one tile, which no word holds").with_remedy(
                    format_args!("write {{{}}} for any one of its letters", tile.as_str()),
                ))
            }
            None => Ok(pattern),
        }
    }

    /// Makes a note if many of the words have accents, which `board` lacks and nothing folds.
    pub(super) fn note_accents(&self, board: &Board) -> Result<()> {
        let Options { locale, fold_accents, notes, .. } = &self.options;
        let is_accented =
            |letter: &char| !letter.is_ascii() && fold(&letter.to_string(), None, true).is_ascii();
        if locale.is_none()
            && !fold_accents
            && board.cells().kinds().iter().all(|tile| tile.as_str().is_ascii())
            && let words = self.dictionary()?
            && words.alphabet().iter().any(is_accented)
            && !words.is_spelt_in_a_to_z()
        {
            notes.add("words with accents cannot be on this board; ⟨locale⟩ or ⟨fold_accents⟩ reads é as e");
        }
        Ok(())
    }

    /// The size that a user's boards must have.
    pub(crate) fn stated_size(&self) -> Option<Size> {
        self.options.size.or(self.shape.as_ref().and_then(Shape::drawn_size))
    }

    /// The board that has the tiles of `text` on the cells of the shape.
    fn parse_cells(&self, text: &str) -> Option<Board> {
        let mask = self.shape.as_ref()?.mask(self.stated_size()?);
        let run = text.replace(|c: char| c == '/' || c.is_whitespace(), "");
        let cells = Board::parse(&run, Size::new(1, mask.open_cells()).ok()).ok()?;
        let mut cells = cells.tiles().iter().copied();
        let tile = |&open: &bool| if open { cells.next() } else { Some(Tile::BLANK) };
        Board::new(mask.size, mask.open.iter().map(tile).collect::<Option<_>>()?).ok()
    }
}

/// The turns and reflections that make two boards the same: those that keep their size and their
/// shape, and the bonuses of the cells that exist.
pub(super) fn symmetries(size: Size, shape: Option<&Shape>, rules: &Rules) -> Vec<Symmetry> {
    let open = shape.cloned().unwrap_or_default().mask(size).open;
    let bonuses = rules.bonuses().filter(|bonuses| bonuses.size() == size);
    let kind = |cell: usize| open[cell].then(|| bonuses.map(|bonuses| bonuses.cells()[cell]));
    let keeps =
        |symmetry: &Symmetry| symmetry.sources(size).map(kind).eq((0..size.cells()).map(kind));
    size.symmetries().filter(keeps).collect()
}
