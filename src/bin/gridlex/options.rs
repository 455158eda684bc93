//! The options that mean the same in every command, and the values that they become.

use std::num::NonZero;
use std::path::PathBuf;

use crate::terminal;
use gridlex::OutputFile;
use gridlex::job::Shard;
use gridlex::solver::Strategy;
use gridlex::values;
use gridlex::{
    Bonuses, Dictionary, Encoding, Letters, Locale, Options, Result, Scoring, Settings, Size,
    Threads, Tile, batch,
};

/// Which words exist.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Words")]
pub struct WordOptions {
    /// A text word list or compiled .glx, in place of the built-in list
    #[arg(long, value_name = "PATH")]
    pub dict: Option<PathBuf>,
    /// Extend the list with these words; may be repeated
    #[arg(long, value_name = "FILE")]
    pub add_words: Vec<PathBuf>,
    /// Then take these words out of it; may be repeated
    #[arg(long, value_name = "FILE")]
    pub remove_words: Vec<PathBuf>,
    /// Leave out list entries that hold a capital, such as names
    #[arg(long)]
    pub drop_names: bool,
    /// Read é as e, ñ as n and so on, in lists and on boards
    #[arg(long)]
    pub fold_accents: bool,
    /// tr or az, in which I is the capital of ı, and İ of i
    #[arg(long, value_name = "LANGUAGE")]
    pub locale: Option<Locale>,
    #[arg(from_global)]
    pub encoding: Option<Encoding>,
}

impl WordOptions {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        (options.dict, options.add_words) = (self.dict.clone(), self.add_words.clone());
        (options.drop_names, options.fold_accents) = (self.drop_names, self.fold_accents);
        (options.remove_words, options.locale) = (self.remove_words.clone(), self.locale);
        (options.encoding, options.notes) = (self.encoding, terminal::notes());
        options
    }

    pub fn dictionary(&self) -> Result<Dictionary> {
        self.options().open_dictionary()
    }
}

/// What boards look like, and how their words score.
#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Boards and rules")]
pub struct BoardOptions {
    /// word-hunt, ruzzle, or a TOML file of these options and those for words
    #[arg(long, value_name = "GAME")]
    pub rules: Option<PathBuf>,
    /// ROWSxCOLS, or N for a square [default: 4x4, or that of the shape, bonuses or dice]
    #[arg(long)]
    pub size: Option<Size>,
    /// The cells that exist: donut, cross, diamond and others, a file, or rows as in .#./###/.#.
    #[arg(long)]
    pub shape: Option<PathBuf>,
    /// Roll dice: classic, new, big, master, super-big, or a file of one die a line
    #[arg(long, value_name = "SET")]
    pub dice: Option<PathBuf>,
    /// Draw uniformly from these tiles, as in a-zäöüß or aeiost[th] [default: a-z]
    #[arg(long, value_name = "TILES", conflicts_with = "dice", value_parser = alphabet)]
    pub alphabet: Option<String>,
    /// Draw each cell by weight: scrabble, dictionary, or a file of a tile and a weight a line
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["dice", "alphabet"])]
    pub weights: Option<PathBuf>,
    /// Read every q tile as Qu
    #[arg(long)]
    pub qu: bool,
    /// The fewest letters in a word [default: 3, or that of the dice]
    #[arg(long, value_name = "N")]
    pub min_length: Option<usize>,
    /// The most letters in a word
    #[arg(long, value_name = "N")]
    pub max_length: Option<usize>,
    /// standard, count, super-big, word-hunt, or points from length 1, the last repeating (0,0,1,2)
    #[arg(long, value_name = "TABLE")]
    pub scoring: Option<Scoring>,
    /// Score words by their letters: scrabble, ruzzle, a file, or as in a=1,b=3,qu=10
    #[arg(long)]
    pub values: Option<PathBuf>,
    /// Cells that multiply those values, in rows of dl, tl, dw, tw or a dot: 'dl ./. tw'
    #[arg(long, value_name = "MAP")]
    pub bonuses: Option<Bonuses>,
}

/// [`BoardOptions`] and [`WordOptions`] together.
#[derive(clap::Args, Clone, Default)]
pub struct GameOptions {
    #[command(flatten)]
    pub board: BoardOptions,
    #[command(flatten)]
    pub words: WordOptions,
}

impl GameOptions {
    pub fn options(&self) -> Options {
        let (board, mut options) = (self.board.clone(), self.words.options());
        (options.size, options.dice) = (board.size, board.dice);
        let tiles = |text: String| Tile::parse_alphabet(&text, options.locale).expect("it parsed");
        options.alphabet = board.alphabet.map(tiles).map(Letters::Uniform);
        (options.min_length, options.max_length) = (board.min_length, board.max_length);
        (options.weights, options.qu, options.scoring) = (board.weights, board.qu, board.scoring);
        (options.rules, options.shape) = (board.rules, board.shape);
        (options.values, options.bonuses) = (board.values, board.bonuses);
        options
    }

    pub fn settings(&self) -> Result<Settings> {
        Settings::new(&self.options())
    }
}

/// Checks an alphabet. Its letters depend on the locale, though whether it is sound does not.
pub fn alphabet(text: &str) -> Result<String> {
    Tile::parse_alphabet(text, None).map(|_| text.into())
}

/// How many cores to use.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct ThreadOptions {
    /// Worker threads [default: one a core]
    #[arg(long, value_name = "T", help_heading = None)]
    pub threads: Option<NonZero<usize>>,
}

impl ThreadOptions {
    pub fn get(self) -> Threads {
        Threads::new(self.threads.map_or(0, NonZero::get))
    }
}

/// How boards are solved.
#[derive(clap::Args)]
pub struct SolverOptions {
    /// Solve with this strategy [default: the fastest that fits]
    #[arg(long, value_name = "NAME", value_parser = Strategy::named, help_heading = None)]
    strategy: Option<Strategy>,
    #[command(flatten)]
    threads: ThreadOptions,
}

impl SolverOptions {
    pub fn over(&self, mut options: Options) -> Options {
        (options.strategy, options.threads) = (self.strategy, self.threads.get());
        options
    }
}

/// Which of the numbered boards.
#[derive(clap::Args)]
pub struct Selection {
    /// How many boards, as 2500000, 2_500_000, 2.5e6, 10M or 1B [default: 1M]
    #[arg(long, value_name = "N", value_parser = values::count)]
    boards: Option<u128>,
    /// The seed that the boards follow from [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The number of the first board [default: 0]
    #[arg(long, value_name = "I", value_parser = values::count64)]
    start: Option<u64>,
    /// Only part K, from 0, of N equal parts of those boards
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Every board of a tiny size, such as 2x2 or 2x3, in place of random ones
    #[arg(long, conflicts_with_all = ["boards", "seed", "start", "dice", "weights"])]
    exhaustive: bool,
}

impl Selection {
    pub fn get(&self) -> batch::Selection {
        let mut selection = batch::Selection::default();
        (selection.boards, selection.seed, selection.start) = (self.boards, self.seed, self.start);
        (selection.shard, selection.exhaustive) = (self.shard, self.exhaustive);
        selection
    }
}

/// Where a result goes.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// Print JSON in place of text
    #[arg(long)]
    pub json: bool,
    /// Save the result in this file too
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Let --out replace a file
    #[arg(long, requires = "out")]
    pub force: bool,
}

impl OutputOptions {
    /// Checks `--out` before the work starts, and that it is none of the work's `inputs`.
    pub fn claim(&self, inputs: &[gridlex::Input]) -> Result<Option<OutputFile>> {
        self.out
            .as_deref()
            .map(|path| OutputFile::claim(path, self.force)?.apart_from(inputs))
            .transpose()
    }
}
