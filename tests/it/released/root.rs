//! The root of the crate, as it was released.

use super::*;

const _: fn(Size, Vec<Tile>) -> Result<Board> = Board::new;
const _: fn(&str, Option<Size>) -> Result<Board> = Board::parse;
fn board_read(path: impl AsRef<Path>, size: Option<Size>) -> Result<Board> {
    Board::read(path, size)
}
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &[Tile] = Board::tiles;
fn board_rows(it: &Board) -> impl Iterator<Item = &[Tile]> {
    Board::rows(it)
}
const _: fn(Board) -> Board = Board::with_qu;
const _: fn(&Board) -> Board = Board::rotated;
const _: fn(&Board) -> Board = Board::canonical;
implements!(Board: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Debug, FromStr, Serialize, DeserializeOwned);

const _: fn(Vec<Vec<Tile>>) -> Result<Dice> = Dice::new;
const _: fn(&str) -> Option<Dice> = Dice::named;
fn dice_read(path: impl AsRef<Path>) -> Result<Dice> {
    Dice::read(path)
}
const _: fn(&Dice) -> &[Vec<Tile>] = Dice::faces;
const _: fn(&Dice) -> Option<Size> = Dice::size;
const _: fn(&Dice) -> Rules = Dice::rules;
implements!(Vec<String>: From<Dice>);
implements!(Dice: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, TryFrom<Vec<String>>);

const _: fn(&[u8]) -> Result<Dictionary> = Dictionary::from_bytes;
const _: fn() -> Result<Dictionary> = Dictionary::builtin;
fn dictionary_open(path: impl AsRef<Path>) -> Result<Dictionary> {
    Dictionary::open(path)
}
fn dictionary_from_words<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Result<Dictionary> {
    Dictionary::from_words(words)
}
const _: fn() -> DictionaryBuilder = Dictionary::builder;
fn dictionary_save(it: &Dictionary, path: impl AsRef<Path>) -> Result<()> {
    Dictionary::save(it, path)
}
const _: fn(&Dictionary) -> usize = Dictionary::word_count;
const _: fn(&Dictionary, WordId) -> &str = Dictionary::word;
fn dictionary_words(it: &Dictionary) -> impl ExactSizeIterator<Item = &str> {
    Dictionary::words(it)
}
const _: fn(&Dictionary, &str) -> bool = Dictionary::contains;
const _: fn(&Dictionary) -> Fingerprint = Dictionary::fingerprint;
const _: fn(&Dictionary) -> Skipped = Dictionary::skipped;
implements!(Dictionary: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

const _: fn(DictionaryBuilder) -> DictionaryBuilder = DictionaryBuilder::builtin;
fn dictionarybuilder_file(it: DictionaryBuilder, path: impl AsRef<Path>) -> DictionaryBuilder {
    DictionaryBuilder::file(it, path)
}
const _: fn(DictionaryBuilder, bool) -> DictionaryBuilder = DictionaryBuilder::drop_names;
const _: fn(DictionaryBuilder, bool) -> DictionaryBuilder = DictionaryBuilder::fold_accents;
const _: fn(&DictionaryBuilder) -> Result<Dictionary> = DictionaryBuilder::build;
implements!(DictionaryBuilder: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Default);

fn fingerprint_fields(Fingerprint { fingerprint, words, .. }: Fingerprint) {
    let _: (String, usize) = (fingerprint, words);
}
implements!(Fingerprint: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Display);

const _: fn(&Skipped) -> u64 = Skipped::entries;
implements!(Skipped: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, Display);

const _: fn(WordId) -> u32 = |same| same;
fn error_variants(it: Error) {
    match it {
        Error::Io { name, source, .. } => is::<(String, std::io::Error)>((name, source)),
        Error::Invalid(a) => is::<(String,)>((a,)),
        Error::Limit(a) => is::<(String,)>((a,)),
        _ => {}
    }
}
implements!(Error: Send, Sync, Debug, std::error::Error, Display);

const _: fn(Result<u8>) -> std::result::Result<u8, Error> = |same| same;
const _: fn(Size, Letters) -> Result<Generator> = Generator::new;
const _: fn(&Generator) -> Size = Generator::size;
const _: fn(&Generator) -> &Letters = Generator::letters;
const _: fn(&Generator, u64, u64) -> Board = Generator::board;
implements!(Generator: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Default);

fn letters_variants(it: Letters) {
    match it {
        Letters::Uniform(a) => is::<(Vec<Tile>,)>((a,)),
        Letters::Dice(a) => is::<(Dice,)>((a,)),
        _ => {}
    }
}
const _: fn(&Letters) -> Letters = Letters::with_qu;
implements!(Letters: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Default, Display);

const _: fn(usize, usize) -> Result<Size> = Size::new;
const _: fn(Size) -> usize = Size::rows;
const _: fn(Size) -> usize = Size::cols;
const _: fn(Size) -> usize = Size::cells;
const _: fn(Size, usize) -> (usize, usize) = Size::position;
fn size_neighbours(it: Size, cell: usize) -> impl Iterator<Item = usize> {
    Size::neighbours(it, cell)
}
implements!(Size: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Display, FromStr, Serialize, DeserializeOwned);

const _: fn() -> u64 = random_seed;
const _: fn(Rules, usize, Option<usize>) -> Result<Rules> = Rules::with_lengths;
const _: fn(Rules, Scoring) -> Rules = Rules::with_scoring;
const _: fn(&Rules) -> RangeInclusive<usize> = Rules::lengths;
const _: fn(&Rules) -> &Scoring = Rules::scoring;
const _: fn(&Rules, usize) -> u16 = Rules::points;
fn rules_score<W: AsRef<str>>(it: &Rules, words: impl IntoIterator<Item = W>) -> u64 {
    Rules::score(it, words)
}
implements!(Rules: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Default, Display);

const _: fn() -> Scoring = Scoring::standard;
const _: fn() -> Scoring = Scoring::count;
const _: fn() -> Scoring = Scoring::super_big;
implements!(Scoring: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Display, FromStr, Serialize, DeserializeOwned);

fn foundword_fields(FoundWord { word, points, path, .. }: FoundWord) {
    let _: (String, u16, Vec<(usize, usize)>) = (word, points, path);
}
const _: fn(&FoundWord) -> usize = FoundWord::length;
implements!(FoundWord: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Serialize);

fn solution_fields(Solution { score, words, .. }: Solution) {
    let _: (u64, Vec<FoundWord>) = (score, words);
}
implements!(Solution: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Serialize);

const _: fn(&Board, &str) -> Option<Vec<(usize, usize)>> = find_path;
const _: fn(&Board, &Dictionary, &Rules) -> Solution = solve;
const _: Tile = Tile::BLANK;
const _: Tile = Tile::QU;
const _: fn(&Tile) -> &str = Tile::as_str;
implements!(Tile: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Debug, FromStr, Serialize, DeserializeOwned);
