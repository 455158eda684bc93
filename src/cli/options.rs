//! The options that mean the same in every command, and the values that they become.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use super::terminal::note;
use crate::base::error::{invalid, limit};
use crate::base::store::Destination;
use crate::base::text::{self, excerpt};
use crate::{Board, Dice, Dictionary, Generator, Letters, Result, Rules, Scoring, Size, Tile};

/// Which words exist.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Words")]
pub(super) struct WordOptions {
    /// A text word list or compiled .glx, in place of the built-in list
    #[arg(long, value_name = "PATH")]
    pub dict: Option<PathBuf>,
    /// Extend the list with these words; may be repeated
    #[arg(long, value_name = "FILE")]
    pub add_words: Vec<PathBuf>,
    /// Leave out list entries that hold a capital, such as names
    #[arg(long)]
    pub drop_names: bool,
    /// Read é as e, ñ as n and so on, in lists and on boards
    #[arg(long)]
    pub fold_accents: bool,
    #[arg(from_global)]
    pub encoding: Option<crate::Encoding>,
}

impl WordOptions {
    /// The user's file at `path`.
    pub fn file(&self, path: &Path) -> crate::TextFile {
        crate::TextFile::new(path).encoding(self.encoding).notes(crate::Notes::new(|it| note(it)))
    }

    /// Opens the dictionary, with a note if entries were skipped.
    pub fn dictionary(&self) -> Result<Dictionary> {
        let builder =
            Dictionary::builder().drop_names(self.drop_names).fold_accents(self.fold_accents);
        let builder = builder.encoding(self.encoding).notes(crate::Notes::new(|it| note(it)));
        let builder = if self.dict.is_none() { builder.builtin() } else { builder };
        let files = || self.dict.iter().chain(&self.add_words);
        let dictionary = files().fold(builder, |builder, path| builder.file(path)).build()?;
        let is_text = |path: &PathBuf| path.extension() != Some("glx".as_ref());
        if dictionary.skipped() != Default::default() && files().any(is_text) {
            note(format_args!("word list: {}", dictionary.skipped()));
        }
        if self.drop_names && !files().all(is_text) {
            note("a .glx file keeps no capitals, so --drop-names belongs on its `dict build`");
        }
        Ok(dictionary)
    }

    /// As [`dictionary`](Self::dictionary), with a note if no board of `generator` can score.
    pub fn dictionary_for(&self, generator: &Generator) -> Result<Dictionary> {
        let dictionary = self.dictionary()?;
        check_letters(generator, &dictionary).unwrap_or_else(note);
        Ok(dictionary)
    }
}

/// Fails if the boards are in one script and the words in another.
pub(super) fn check_letters(generator: &Generator, dictionary: &Dictionary) -> Result<()> {
    let mut drawn = generator.tiles().tiles().iter().flat_map(|tile| tile.as_str().chars());
    if drawn.any(|letter| dictionary.label(letter).is_some()) {
        return Ok(());
    }
    let listed: String = dictionary.alphabet().iter().collect();
    Err(invalid!("no word has any of the letters drawn; try --alphabet {listed}"))
}

/// What boards look like, and how their words score.
#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Boards and rules")]
pub(super) struct BoardOptions {
    /// ROWSxCOLS, or N for a square [default: 4x4, or that of the dice]
    #[arg(long)]
    pub size: Option<Size>,
    /// Roll dice: classic, new, big, master, super-big, or a file of one die a line
    #[arg(long, value_name = "SET")]
    pub dice: Option<PathBuf>,
    /// Draw uniformly from these tiles, as in a-zäöüß or aeiost[th] [default: a-z]
    #[arg(long, value_name = "TILES", conflicts_with = "dice", value_parser = alphabet)]
    pub alphabet: Option<Letters>,
    /// Read every q tile as Qu
    #[arg(long)]
    pub qu: bool,
    /// The fewest letters in a word [default: 3, or that of the dice]
    #[arg(long, value_name = "N")]
    pub min_length: Option<usize>,
    /// The most letters in a word
    #[arg(long, value_name = "N")]
    pub max_length: Option<usize>,
    /// standard, count, super-big, or points from length 1 with the last repeating (0,0,1,2)
    #[arg(long, value_name = "TABLE")]
    pub scoring: Option<Scoring>,
}

/// [`BoardOptions`] and [`WordOptions`] together.
#[derive(clap::Args, Clone, Default)]
pub(super) struct GameOptions {
    #[command(flatten)]
    pub board: BoardOptions,
    #[command(flatten)]
    pub words: WordOptions,
}

impl GameOptions {
    /// Fills in what was not given: from the dice, or else the defaults.
    pub fn setup(&self) -> Result<Setup> {
        self.setup_over(Size::default(), &Letters::default(), &Rules::default())
    }

    /// Fills in what was not given: from the dice, or else from these values.
    pub fn setup_over(&self, size: Size, letters: &Letters, rules: &Rules) -> Result<Setup> {
        let options = &self.board;
        let dice = options.dice.as_deref().map(open_dice).transpose()?;
        let base = dice.as_ref().map_or_else(|| rules.clone(), Dice::rules);
        let lengths = base.lengths();
        let rules =
            base.clone().with_scoring(options.scoring.as_ref().unwrap_or(base.scoring()).clone());
        let rules = rules.with_lengths(
            options.min_length.unwrap_or(*lengths.start()),
            options.max_length.or(Some(*lengths.end())),
        )?;
        Ok(Setup {
            given_size: options.size,
            size: options.size.or(dice.as_ref().map_or(Some(size), Dice::size)),
            letters: dice
                .map(Letters::Dice)
                .or(options.alphabet.clone())
                .unwrap_or(letters.clone()),
            rules,
            qu: options.qu,
            fold_accents: self.words.fold_accents,
        })
    }
}

/// The boards and rules that a command works with.
#[derive(Clone)]
pub(super) struct Setup {
    /// The size that typed boards must have.
    pub given_size: Option<Size>,
    size: Option<Size>,
    letters: Letters,
    pub rules: Rules,
    qu: bool,
    fold_accents: bool,
}

impl Setup {
    pub fn generator(&self) -> Result<Generator> {
        let size =
            self.size.ok_or_else(|| invalid!("the dice do not fill a square; give --size"))?;
        Generator::new(size, self.letters.map(|tile| self.tile(tile)))
    }

    /// Reads a board that the user typed.
    pub fn parse_board(&self, text: &str) -> Result<Board> {
        Ok(self.adopt(Board::parse(text, self.given_size)?))
    }

    /// Applies `--qu` and `--fold-accents` to the user's board.
    pub fn adopt(&self, board: Board) -> Board {
        if self.qu || self.fold_accents { board.map(|tile| self.tile(tile)) } else { board }
    }

    /// Applies `--qu` and `--fold-accents` to a tile.
    pub fn tile(&self, tile: Tile) -> Tile {
        let tile = if self.fold_accents { tile.without_accents() } else { tile };
        if self.qu { tile.with_qu() } else { tile }
    }
}

fn open_dice(set: &Path) -> Result<Dice> {
    match set.to_str().and_then(Dice::named) {
        Some(dice) => Ok(dice),
        None if set.exists() || set == Path::new("-") => Dice::read(set),
        None => Err(invalid!(
            "--dice {}: neither a file nor one of classic, new, big, master, super-big",
            set.display()
        )),
    }
}

fn alphabet(text: &str) -> Result<Letters> {
    tiles(text).map(Letters::Uniform)
}

/// Reads a run of tiles, in which `a-z` stands for a range of letters.
pub(super) fn tiles(text: &str) -> Result<Vec<Tile>> {
    let mut run = String::new();
    let normalized = text::normalize(text);
    let mut chars = normalized.chars().filter(|&c| c != ',' && !c.is_whitespace());
    while let Some(c) = chars.next() {
        if c != '-' {
            run.push(c);
            continue;
        }
        match (run.pop(), chars.next()) {
            (Some(first), Some(last)) if first <= last => run.extend(first..=last),
            _ => {
                return Err(invalid!(
                    "{} holds a - that is not in a range such as a-z",
                    excerpt(text)
                ));
            }
        }
    }
    Tile::parse_run(&run)
}

/// The seed that was given, or else a new one, which is shown.
pub(super) fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = crate::random_seed();
        note(format_args!("seed {seed}"));
        seed
    })
}

/// How many cores to use.
#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct ThreadOptions {
    /// Worker threads [default: one a core]
    #[arg(long, value_name = "T", help_heading = None)]
    pub threads: Option<NonZero<usize>>,
}

impl ThreadOptions {
    /// Sizes rayon's global pool, in which all parallel work runs.
    pub fn start(self) -> Result<()> {
        const MAX_THREADS: usize = 4096;
        let threads = self.threads.map_or(0, NonZero::get);
        if threads > MAX_THREADS {
            return Err(limit!(
                threads,
                MAX_THREADS,
                "--threads {threads} is over the limit of {MAX_THREADS}"
            )
            .with_remedy("take fewer"));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build_global().map_err(|error| invalid!("cannot start the worker threads: {error}"))
    }
}

/// Where a result goes.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputOptions {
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
    /// Checks `--out` before the work starts.
    pub fn claim(&self) -> Result<Option<Destination>> {
        self.out.as_deref().map(|path| Destination::claim(path, self.force)).transpose()
    }
}
