//! `gridlex::wordsearch`, as it was released.

use super::*;

const _: fn(Size) -> wordsearch::Grid = wordsearch::Grid::new;
const _: fn(&wordsearch::Grid) -> Size = wordsearch::Grid::size;
const _: fn(&wordsearch::Grid, wordsearch::Location) -> Option<char> = wordsearch::Grid::letter;
fn wordsearch_grid_rows(it: &wordsearch::Grid) -> impl Iterator<Item = String> {
    wordsearch::Grid::rows(it)
}
const _: fn(&wordsearch::Grid) -> &[wordsearch::Word] = wordsearch::Grid::words;
const _: fn(&mut wordsearch::Grid, wordsearch::Word) -> Result<&wordsearch::Word> =
    wordsearch::Grid::place;
const _: fn(&wordsearch::Grid) -> String = wordsearch::Grid::puzzle;
const _: fn(&wordsearch::Grid) -> String = wordsearch::Grid::word_list;
const _: fn(&wordsearch::Grid) -> String = wordsearch::Grid::key;
const _: fn(&wordsearch::Grid) -> String = wordsearch::Grid::solution;
fn wordsearch_grid_read(path: impl AsRef<Path>, size: Option<Size>) -> Result<wordsearch::Grid> {
    wordsearch::Grid::read(path, size)
}
fn wordsearch_grid_find(
    it: &wordsearch::Grid,
    dictionary: &Dictionary,
    min_length: usize,
) -> impl Iterator<Item = wordsearch::Word> {
    wordsearch::Grid::find(it, dictionary, min_length)
}
implements!(wordsearch::Grid: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Display, FromStr);

fn wordsearch_location_new(
    row: impl TryInto<usize>,
    col: impl TryInto<usize>,
) -> wordsearch::Location {
    wordsearch::Location::new(row, col)
}
const _: fn(wordsearch::Location) -> usize = wordsearch::Location::row;
const _: fn(wordsearch::Location) -> usize = wordsearch::Location::col;
fn wordsearch_location_set_row(it: &mut wordsearch::Location, row: impl TryInto<usize>) {
    wordsearch::Location::set_row(it, row)
}
fn wordsearch_location_set_col(it: &mut wordsearch::Location, col: impl TryInto<usize>) {
    wordsearch::Location::set_col(it, col)
}
implements!(wordsearch::Location: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, FromStr);

const _: fn() -> wordsearch::Maker = wordsearch::Maker::new;
const _: fn(wordsearch::Maker, Size) -> wordsearch::Maker = wordsearch::Maker::size;
const _: fn(wordsearch::Maker, wordsearch::Shape) -> wordsearch::Maker = wordsearch::Maker::shape;
fn wordsearch_maker_directions(
    it: wordsearch::Maker,
    directions: impl IntoIterator<Item = wordsearch::Orientation>,
) -> wordsearch::Maker {
    wordsearch::Maker::directions(it, directions)
}
const _: fn(wordsearch::Maker, &str) -> wordsearch::Maker = wordsearch::Maker::alphabet;
fn wordsearch_maker_make(
    it: &wordsearch::Maker,
    words: impl IntoIterator<Item: Into<wordsearch::Word>>,
    seed: u64,
) -> Result<wordsearch::Grid> {
    wordsearch::Maker::make(it, words, seed)
}
implements!(wordsearch::Maker: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Default);

fn wordsearch_orientation_variants(it: wordsearch::Orientation) {
    match it {
        wordsearch::Orientation::HR => {}
        wordsearch::Orientation::HL => {}
        wordsearch::Orientation::VD => {}
        wordsearch::Orientation::VU => {}
        wordsearch::Orientation::DRD => {}
        wordsearch::Orientation::DRU => {}
        wordsearch::Orientation::DLD => {}
        wordsearch::Orientation::DLU => {}
    }
}
const _: [wordsearch::Orientation; 8] = wordsearch::Orientation::ALL;
const _: fn(wordsearch::Orientation) -> (isize, isize) = wordsearch::Orientation::step;
const _: fn(wordsearch::Orientation) -> wordsearch::Orientation = wordsearch::Orientation::reversed;
implements!(wordsearch::Orientation: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, FromStr, Serialize, DeserializeOwned);

fn wordsearch_shape_names() -> impl Iterator<Item = &'static str> {
    wordsearch::Shape::names()
}
const _: fn(&str) -> Option<wordsearch::Shape> = wordsearch::Shape::named;
fn wordsearch_shape_read(path: impl AsRef<Path>) -> Result<wordsearch::Shape> {
    wordsearch::Shape::read(path)
}
implements!(wordsearch::Shape: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Default, FromStr);

fn wordsearch_word_new(text: impl Into<String>) -> wordsearch::Word {
    wordsearch::Word::new(text)
}
const _: fn(wordsearch::Word, bool) -> wordsearch::Word = wordsearch::Word::secret;
const _: fn(wordsearch::Word, bool) -> wordsearch::Word = wordsearch::Word::fold_accents;
const _: fn(&wordsearch::Word) -> &str = wordsearch::Word::text;
const _: fn(&wordsearch::Word) -> String = wordsearch::Word::letters;
const _: fn(&wordsearch::Word) -> Option<wordsearch::Orientation> = wordsearch::Word::orientation;
const _: fn(&wordsearch::Word) -> Option<wordsearch::Location> = wordsearch::Word::location;
const _: fn(&wordsearch::Word) -> bool = wordsearch::Word::is_secret;
fn wordsearch_word_set_text(it: &mut wordsearch::Word, text: impl Into<String>) {
    wordsearch::Word::set_text(it, text)
}
fn wordsearch_word_set_orientation(
    it: &mut wordsearch::Word,
    orientation: impl Into<Option<wordsearch::Orientation>>,
) {
    wordsearch::Word::set_orientation(it, orientation)
}
fn wordsearch_word_set_location(
    it: &mut wordsearch::Word,
    location: impl Into<Option<wordsearch::Location>>,
) {
    wordsearch::Word::set_location(it, location)
}
fn wordsearch_word_cells(it: &wordsearch::Word) -> impl Iterator<Item = wordsearch::Location> {
    wordsearch::Word::cells(it)
}
implements!(wordsearch::Word: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Hash, From<T>, Display, FromStr);
