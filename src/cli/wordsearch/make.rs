//! `gridlex wordsearch make`

use std::num::NonZero;
use std::path::{Path, PathBuf};

use super::choice::Choice;
use crate::base::error::{invalid, limit};
use crate::base::text::{self, grouped};
use crate::cli::options::{OutputOptions, seed_or_new};
use crate::cli::terminal::{note, print};
use crate::play::wordsearch::Orientation::{self, DRD, DRU, HR, VD};
use crate::play::wordsearch::{Maker, Shape};
use crate::report::puzzle::{Booklet, Format, Paper, Puzzle};
use crate::{Result, Size, Tile};

const MAX_PUZZLES: usize = 1000;
const MAX_CELLS: usize = 4_000_000;

/// Hide words in a grid, and print or save the puzzle and its key
#[derive(clap::Args)]
#[command(mut_arg("out", |arg| arg.help("Save the puzzle too, as .pdf, .svg, .html, .txt, .csv or .json")))]
#[command(after_help = "Examples:
  gridlex wordsearch make otter zebra 'sea lion' --key
  gridlex wordsearch make --theme animals --count 12 --shape heart --out animals.pdf
  gridlex wordsearch make --from spelling.txt --level easy --puzzles 30 --out class.pdf")]
pub(super) struct Args {
    /// ROWSxCOLS, or N for a square [default: a snug one]
    #[arg(long)]
    size: Option<Size>,
    /// circle, diamond, heart, hexagon, star, triangle, or a file that draws one with #
    #[arg(long)]
    shape: Option<PathBuf>,
    /// Which ways the words may read
    #[arg(long, value_enum, default_value = "hard")]
    level: Level,
    /// In place of a level, any of HR, HL, VD, VU, DRD, DRU, DLD, DLU, with commas between
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "level")]
    directions: Vec<Orientation>,
    /// Draw the filler from these letters, as in a-zäöü [default: like the words]
    #[arg(long, value_name = "LETTERS", value_parser = alphabet)]
    alphabet: Option<String>,
    /// Make the same puzzle again [default: a new seed, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make this many puzzles, from the seed and those that follow it
    #[arg(long, value_name = "N", default_value = "1")]
    puzzles: NonZero<usize>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    output: OutputOptions,
    /// Add the key: each word's direction, row and column. A PDF always has it
    #[arg(long, help_heading = "Output")]
    key: bool,
    /// Add the grid without its filler
    #[arg(long, help_heading = "Output")]
    solution: bool,
    /// A heading for the puzzle
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    title: Option<String>,
    /// Show the grid in lower case
    #[arg(long, alias = "lower-case", help_heading = "Output")]
    lowercase: bool,
    /// The paper that PDF, SVG and HTML fit
    #[arg(long, value_enum, ignore_case = true, default_value = "a4", help_heading = "Output")]
    paper: Paper,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    /// Right and down
    Easy,
    /// Also the two diagonals to the right
    Medium,
    /// All eight directions
    Hard,
}

impl Args {
    pub fn run(self) -> Result<()> {
        self.check_totals(self.size.map_or(0, Size::cells).saturating_mul(self.puzzles.get()))?;
        let format = self.output.out.as_deref().map(Format::of).transpose()?;
        let mut inputs = self.choice.sources.options.options().inputs();
        inputs.extend(self.choice.sources.from.iter().chain(&self.shape).cloned());
        let destination = self.output.claim(&inputs)?;
        let booklet = Booklet {
            puzzles: self.make_puzzles()?,
            title: self.title.as_ref().map(|title| title.replace(char::is_control, " ")),
            directions: self.directions(),
            lower_case: self.lowercase,
            key: self.key,
            solution: self.solution,
            paper: self.paper,
        };
        if let Some((mut destination, format)) = destination.zip(format) {
            destination.write(&booklet.render(format)?)?;
            if format == Format::Pdf && booklet.has_tiny_print() {
                note("the grid fits its page only in very small print");
            }
        }
        print(booklet.render(if self.output.json { Format::Json } else { Format::Text })?)
    }

    fn make_puzzles(&self) -> Result<Vec<Puzzle>> {
        let maker = self.maker()?;
        let supply = self.choice.supply(maker.longest_word())?;
        let (first, mut cells) = (seed_or_new(self.seed), 0);
        let puzzle = |offset| {
            let seed = first.wrapping_add(offset as u64);
            let grid = supply.words(seed).and_then(|words| maker.make(words, seed));
            let grid = grid.map_err(|error| match self.puzzles.get() {
                1 => error,
                _ => error.at(format_args!("puzzle {}", offset + 1)),
            })?;
            cells += grid.size().cells();
            self.check_totals(cells).map(|()| Puzzle { grid, seed })
        };
        (0..self.puzzles.get()).map(puzzle).collect()
    }

    fn check_totals(&self, cells: usize) -> Result<()> {
        if self.puzzles.get() > MAX_PUZZLES || cells > MAX_CELLS {
            let (puzzles, cells) = (grouped(MAX_PUZZLES), grouped(MAX_CELLS));
            return Err(limit!(
                cells,
                MAX_CELLS,
                "over the limit of {puzzles} puzzles and {cells} cells in one run"
            )
            .with_remedy("make them in several runs"));
        }
        Ok(())
    }

    fn maker(&self) -> Result<Maker> {
        let mut maker = Maker::new().directions(self.directions());
        if let Some(size) = self.size {
            maker = maker.size(size);
        }
        if let Some(shape) = &self.shape {
            maker = maker.shape(open_shape(shape)?);
        }
        Ok(match &self.alphabet {
            Some(letters) if self.choice.sources.options.fold_accents => {
                maker.alphabet(&text::fold_accents(letters))
            }
            Some(letters) => maker.alphabet(letters),
            None => maker,
        })
    }

    fn directions(&self) -> Vec<Orientation> {
        match self.level {
            _ if !self.directions.is_empty() => self.directions.clone(),
            Level::Easy => vec![HR, VD],
            Level::Medium => vec![HR, VD, DRD, DRU],
            Level::Hard => Orientation::ALL.into(),
        }
    }
}

fn alphabet(text: &str) -> Result<String> {
    Ok(Tile::parse_alphabet(text, None)?.iter().map(Tile::as_str).collect())
}

fn open_shape(shape: &Path) -> Result<Shape> {
    match shape.to_str().and_then(Shape::named) {
        Some(shape) => Ok(shape),
        None if shape.exists() => Shape::read(shape),
        None => Err(invalid!(
            "--shape {}: neither a file nor one of {}",
            shape.display(),
            Shape::names().collect::<Vec<_>>().join(", ")
        )),
    }
}
