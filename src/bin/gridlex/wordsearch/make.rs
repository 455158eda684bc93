//! `gridlex wordsearch make`

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, Resettable, TypedValueParser};

use super::WordSources;
use crate::options::{OutputOptions, alphabet};
use crate::terminal::print;
use gridlex::report::puzzle::{Format, MakeOptions, Paper};
use gridlex::wordsearch::{Level, Orientation, Theme};
use gridlex::{Result, Size};

/// Hide words in a grid, and print or save the puzzle and its key
#[derive(clap::Args)]
#[command(mut_arg("out", |arg| arg.help("Save the puzzle too, as .pdf, .svg, .html, .txt, .csv or .json")))]
#[command(mut_arg("force", |arg| arg.requires(Resettable::Reset).help("Let --out and --key-out replace files")))]
#[command(after_help = "Examples:
  gridlex wordsearch make otter zebra 'sea lion' --key
  gridlex wordsearch make --theme animals --count 12 --shape heart --out animals.pdf
  gridlex wordsearch make --from spelling.txt --level easy --puzzles 30 --out class.pdf
  gridlex wordsearch make --from clues.txt --clues --out sheet.pdf --key-out key.pdf")]
pub(super) struct Args {
    /// ROWSxCOLS, or N for a square [default: a snug one]
    #[arg(long)]
    size: Option<Size>,
    /// circle, diamond, heart, hexagon, star, triangle, or a file that draws one with #
    #[arg(long)]
    shape: Option<PathBuf>,
    /// Words read forwards and down; also on those diagonals; or in all eight directions
    #[arg(long, value_name = "easy|medium|hard", default_value = "hard")]
    level: Level,
    /// In place of a level, any of HR, HL, VD, VU, DRD, DRU, DLD, DLU, with commas between
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "level")]
    directions: Vec<Orientation>,
    /// Draw the filler from these letters, as in a-zäöü [default: like the words]
    #[arg(long, value_name = "LETTERS", value_parser = alphabet)]
    alphabet: Option<String>,
    /// Write this in the cells that no word uses, from the first
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// Make the same puzzle again [default: a new seed, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make this many puzzles, from the seed and those that follow it
    #[arg(long, value_name = "N", default_value = "1")]
    puzzles: NonZero<usize>,
    #[command(flatten)]
    sources: WordSources,
    /// Choose words from a built-in list
    #[arg(long, value_name = "NAME", conflicts_with_all = ["from", "dict", "add_words"])]
    #[arg(value_parser = PossibleValuesParser::new(Theme::ALL.iter().map(Theme::name)).try_map(|it| it.parse::<Theme>()))]
    theme: Option<Theme>,
    /// Choose this many words at random [default: all of a file, 15 of a theme or dictionary]
    #[arg(long, value_name = "N")]
    count: Option<NonZero<usize>>,
    /// Hide this word too, but list it only in the key; may be repeated
    #[arg(long, value_name = "WORD")]
    secret: Vec<String>,
    /// List clues in place of the words, from `word: clue` lines or a column named clue
    #[arg(long, conflicts_with_all = ["theme", "dict", "add_words"])]
    clues: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    style: StyleOptions,
}

#[derive(clap::Args)]
struct StyleOptions {
    /// Add the key: each word's direction, row and column. A PDF has it by default
    #[arg(long)]
    key: bool,
    /// Leave the key out of a PDF
    #[arg(long, conflicts_with_all = ["key", "solution"])]
    no_key: bool,
    /// Save the key in this file, and leave it out of --out
    #[arg(long, value_name = "FILE")]
    key_out: Option<PathBuf>,
    /// Add the grid without its filler
    #[arg(long)]
    solution: bool,
    /// Leave out the list of words
    #[arg(long)]
    no_list: bool,
    /// A heading for the puzzle
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// What to tell the solver [default: on pages, how many words, and in which directions]
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Show the grid in lower case
    #[arg(long, alias = "lower-case")]
    lowercase: bool,
    /// Set pages in type of 16 points or more
    #[arg(long)]
    large_print: bool,
    /// Rule lines between the cells on pages
    #[arg(long)]
    grid_lines: bool,
    /// Set pages in this .ttf or .otf font [default: DejaVu Sans]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// The paper that PDF, SVG and HTML fit
    #[arg(long, value_name = "a4|letter", default_value = "a4")]
    paper: Paper,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut make = MakeOptions::default();
        (make.words, make.common) = self.sources.get();
        (make.words.theme, make.words.count) = (self.theme, self.count.map(NonZero::get));
        (make.words.secret, make.words.clues) = (self.secret, self.clues);
        if make.words.is_empty(&make.common) && !io::stdin().is_terminal() {
            make.words.from = Some("-".into());
        }
        (make.common.size, make.shape) = (self.size, self.shape);
        (make.level, make.directions) = (Some(self.level), self.directions);
        (make.alphabet, make.message) = (self.alphabet, self.message);
        (make.seed, make.puzzles) = (self.seed, Some(self.puzzles));
        (make.out, make.force) = (self.output.out, self.output.force);
        self.style.fill(&mut make);
        let text = if io::stdout().is_terminal() { Format::Terminal } else { Format::Text };
        print(make.make()?.render(if self.output.json { Format::Json } else { text })?)
    }
}

impl StyleOptions {
    fn fill(self, make: &mut MakeOptions) {
        let style = &mut make.style;
        (style.title, style.instructions) = (self.title, self.instructions);
        (style.solution, style.no_list) = (self.solution, self.no_list);
        (style.lowercase, style.large_print) = (self.lowercase, self.large_print);
        (style.grid_lines, style.paper) = (self.grid_lines, self.paper);
        style.key = (self.key || self.no_key).then_some(self.key);
        (make.font, make.key_out) = (self.font, self.key_out);
    }
}
