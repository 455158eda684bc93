//! The options that mean the same for all work.

use super::declared::{self, Declaration, flag, option, options, undeclared};
use super::{Recorded, Threads};
use crate::solver::Strategy;
use crate::{
    Bonuses, Dice, Dictionary, Encoding, Generator, Input, LetterValues, Letters, Locale, Notes,
    Rules, Scoring, Shape, Size, TextFile,
};

const BOARDS: &str = "Boards and rules";
pub(crate) const WORDS: &str = "Words";

options! {
    /// The options that mean the same for all work. Each is named as on the command line, and each
    /// may be left out. [`Settings`](super::Settings) fills in the rest.
    pub struct Options {
        /// Solve with this strategy.
        pub strategy: Option<Strategy> = option("NAME").default("the fastest that fits"),
        /// Worker threads.
        pub threads: Threads = option("T").default("one a core"),

        /// `word-hunt`, `ruzzle`, or a TOML file of these options and those for words.
        pub rules: Option<Input> =
            option("GAME").under(BOARDS).or_spelt_out(|name| Rules::named(name).is_some()),
        /// `ROWSxCOLS`, or `N` for a square.
        pub size: Option<Size> = option("SIZE").under(BOARDS).joint("x")
            .default(format_args!("{}, or that of the shape, bonuses or dice", Size::default())),
        /// The cells that exist: `donut`, `cross`, `diamond` and others, a file, or rows as in
        /// `.#./###/.#.`.
        pub shape: Option<Input> =
            option("SHAPE").under(BOARDS).joint("/").or_spelt_out(Shape::is_spelt_out),
        /// Roll dice: `classic`, `new`, `big`, `master`, `super-big`, or a file of one die a line.
        pub dice: Option<Input> =
            option("SET").under(BOARDS).or_spelt_out(|name| Dice::named(name).is_some()),
        /// Draw uniformly from these tiles, as in `a-zäöüß` or `aeiost[th]`.
        pub alphabet: Option<Letters> =
            option("TILES").under(BOARDS).default("the language's, or the word list's").not_with(&["dice"]),
        /// Draw each cell by weight: `scrabble`, `dictionary`, or a file of a tile and a weight a
        /// line.
        pub weights: Option<Input> = option("SOURCE").under(BOARDS).not_with(&["dice", "alphabet"])
            .or_spelt_out(|name| matches!(name, "scrabble" | "dictionary")),
        /// Read every q tile as Qu.
        pub qu: bool = flag().under(BOARDS),
        /// The fewest letters in a word.
        pub min_length: Option<usize> = option("N").under(BOARDS).default("3, or that of the dice"),
        /// The most letters in a word.
        pub max_length: Option<usize> = option("N").under(BOARDS),
        /// A step goes only up, down, left or right.
        pub no_diagonals: bool = flag().under(BOARDS),
        /// Opposite edges of the board touch.
        pub wrap: bool = flag().under(BOARDS),
        /// A path may come back to a cell, but not stay on it.
        pub reuse: bool = flag().under(BOARDS),
        /// `standard`, `count`, `super-big`, `word-hunt`, or points from length 1, the last
        /// repeating (`0,0,1,2`).
        pub scoring: Option<Scoring> = option("TABLE").under(BOARDS).joint(","),
        /// Score words by their letters: `scrabble`, `ruzzle`, a file, or as in `a=1,b=3,qu=10`.
        pub values: Option<Input> =
            option("VALUES").under(BOARDS).joint(",").or_spelt_out(LetterValues::is_spelt_out),
        /// Cells that multiply those values, in rows of `dl`, `tl`, `dw`, `tw` or a dot:
        /// `'dl ./. tw'`.
        pub bonuses: Option<Bonuses> = option("MAP").under(BOARDS).joint("/"),

        /// A text word list, Hunspell `.dic` or compiled `.glx`, in place of the built-in list.
        pub dict: Option<Input> = option("PATH").under(WORDS),
        /// Extend the list with these words; may be repeated.
        pub add_words: Vec<Input> = option("FILE").under(WORDS).joint("\n"),
        /// Then take these words out of it; may be repeated.
        pub remove_words: Vec<Input> = option("FILE").under(WORDS).joint("\n"),
        /// Leave out list entries that hold a capital, such as names.
        pub drop_names: bool = flag().under(WORDS),
        /// Take the entries of a Hunspell `.dic` as they stand, and make no words of them.
        pub stems: bool = flag().under(WORDS),
        /// Read é as e, ñ as n and so on, in lists and on boards.
        pub fold_accents: bool = flag().under(WORDS),
        /// The language: `en`, `ca`, `de`, `es`, `fr`, `it`, `nl`, `pl`, `pt`, `ru`, `sv`, `tr`, `az`,
        /// or a TOML file.
        pub locale: Option<Locale> = option("NAME|FILE").under(WORDS),
        /// The encoding of text files with no byte-order mark, such as `windows-1251` or `latin2`.
        pub encoding: Option<Encoding> = option("LABEL").under(WORDS),

        /// Words that are open already. With them, no list is read.
        pub dictionary: Option<Dictionary> = undeclared(),
        /// Where remarks go.
        pub notes: Notes = undeclared(),
        /// What stands in for the size, shape, letters and rules that are left out.
        pub(crate) usual: Option<Recorded> = undeclared(),
    }
}

impl Options {
    /// Whether `option` is one of these that say which words exist.
    pub fn is_for_words(option: &Declaration) -> bool {
        option.heading == Some(WORDS)
    }

    /// Whether it is one that says what boards look like, or how their words score.
    pub fn is_for_boards(option: &Declaration) -> bool {
        option.heading == Some(BOARDS)
    }

    /// The user's file, with this encoding, locale and notes.
    pub fn file(&self, input: impl Into<Input>) -> TextFile {
        TextFile::new(input).encoding(self.encoding).locale(self.locale).notes(self.notes.clone())
    }

    /// The files that these options name, which no [output](crate::OutputFile) may replace.
    pub fn inputs(&self) -> Vec<Input> {
        // Only what is at hand can be read twice.
        let rules = self.rules.as_ref().filter(|rules| rules.is_at_hand());
        let resolved = rules.and_then(|_| self.resolved().ok());
        let named = [Some(self), resolved.as_ref()].into_iter().flatten();
        let language = |it: &Self| Vec::from_iter(it.locale.and_then(|it| it.0.file.clone()));
        named
            .flat_map(|it| [declared::inputs(it), it.words().inputs(), language(it)].concat())
            .collect()
    }

    /// Options that leave out nothing but the threads and the strategy.
    pub(crate) fn of(dictionary: &Dictionary, rules: &Rules, generator: &Generator) -> Self {
        let usual = Some(Recorded::new(dictionary, rules, generator));
        Self { dictionary: Some(dictionary.clone()), usual, ..Self::default() }
    }

    /// The seed that was given, or else a new one, which is noted.
    pub(crate) fn seed_or_new(&self, seed: Option<u64>) -> u64 {
        seed.unwrap_or_else(|| {
            let seed = crate::random_seed();
            self.notes.add(format_args!("seed {seed}"));
            seed
        })
    }
}

impl AsMut<Options> for Options {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}
