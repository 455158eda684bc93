//! From what a user asked for to what the work runs with.

mod options;
mod recorded;
mod threads;
pub mod values;

use std::path::Path;
use std::sync::OnceLock;

pub use options::Options;
pub use recorded::Recorded;
pub use threads::Threads;

use crate::base::error::invalid;
use crate::base::text::localize;
use crate::{Board, Dice, Dictionary, Generator, Letters, Result, Rules, Size, Tile};

/// The size, letters, rules and words that work runs with: [`Options`] with the gaps filled in.
///
/// ```
/// use gridlex::{Options, Settings};
///
/// let mut options = Options::default();
/// options.dice = Some("big".into());
///
/// let settings = Settings::new(&options)?;
/// assert_eq!(settings.generator()?.size().cells(), 25);
/// assert_eq!(*settings.rules().lengths().start(), 4);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    options: Options,
    /// None for dice that fill no square.
    size: Option<Size>,
    letters: Letters,
    rules: Rules,
    dictionary: OnceLock<Dictionary>,
}

impl Settings {
    /// Takes what `options` omit from their dice, or else from the defaults.
    pub fn new(options: &Options) -> Result<Self> {
        Self::over(options, Size::default(), &Letters::default(), &Rules::default())
    }

    /// Takes what `options` omit from their dice, or else from a saved result, if there is one.
    /// Results keep only the fingerprint of their words, so `options` must name the list again.
    pub fn resumed(options: &Options, saved: Option<&Recorded>) -> Result<Self> {
        match saved {
            Some(saved) => Self::over(options, saved.size, &saved.letters, &saved.rules),
            None => Self::new(options),
        }
    }

    /// Takes what `options` omit from their dice, or else from these values.
    pub(crate) fn over(
        options: &Options,
        size: Size,
        letters: &Letters,
        rules: &Rules,
    ) -> Result<Self> {
        if [options.dice.is_some(), options.alphabet.is_some(), options.weights.is_some()]
            .into_iter()
            .filter(|&given| given)
            .count()
            > 1
        {
            return Err(invalid!("give only one of --dice, --alphabet and --weights"));
        }
        let dice = options.open_dice()?;
        let usual = dice.as_ref().map_or_else(|| rules.clone(), Dice::rules);
        let (lengths, scoring) = (usual.lengths(), usual.scoring().clone());
        let rules = usual.with_scoring(options.scoring.clone().unwrap_or(scoring)).with_lengths(
            options.min_length.unwrap_or(*lengths.start()),
            options.max_length.or(Some(*lengths.end())),
        )?;
        let mut settings = Self {
            size: options.size.or(dice.as_ref().map_or(Some(size), Dice::size)),
            letters: dice
                .map(Letters::Dice)
                .or(options.alphabet.clone())
                .unwrap_or(letters.clone()),
            rules,
            options: options.clone(),
            dictionary: OnceLock::new(),
        };
        if let Some(weights) = options.open_weights(|| settings.dictionary())? {
            settings.letters = Letters::Weighted(weights);
        }
        Ok(settings)
    }

    /// What was asked for.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Which words count, and for how much.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What draws the boards.
    pub fn generator(&self) -> Result<Generator> {
        let no_size = || invalid!("the dice do not fill a square").with_remedy("give --size");
        Generator::new(self.size.ok_or_else(no_size)?, self.letters.map(|tile| self.tile(tile)))
    }

    /// The words. They are read when they are first asked for.
    pub fn dictionary(&self) -> Result<&Dictionary> {
        if let Some(dictionary) = self.dictionary.get() {
            return Ok(dictionary);
        }
        let dictionary = self.options.open_dictionary()?;
        Ok(self.dictionary.get_or_init(|| dictionary))
    }

    /// Reads a board that the user typed.
    pub fn parse_board(&self, text: &str) -> Result<Board> {
        Ok(self.adopt(Board::parse(&localize(text, self.options.locale), self.options.size)?))
    }

    /// Reads the one board in a user's file; `-` is standard input.
    pub fn read_board(&self, path: impl AsRef<Path>) -> Result<Board> {
        Ok(self.adopt(Board::read(self.options.file(path), self.options.size)?))
    }

    /// Applies [`qu`](Options::qu) and [`fold_accents`](Options::fold_accents) to a user's board.
    pub fn adopt(&self, board: Board) -> Board {
        let Options { qu, fold_accents, .. } = self.options;
        if qu || fold_accents { board.map(|tile| self.tile(tile)) } else { board }
    }

    /// As [`adopt`](Self::adopt), for one tile.
    pub(crate) fn tile(&self, tile: Tile) -> Tile {
        let tile = if self.options.fold_accents { tile.without_accents() } else { tile };
        if self.options.qu { tile.with_qu() } else { tile }
    }

    /// The generator and the words, with a note if no board that is drawn can score.
    pub(crate) fn for_drawing(&self) -> Result<(Generator, &Dictionary)> {
        let drawing = (self.generator()?, self.dictionary()?);
        self.check_letters().unwrap_or_else(|doubt| self.options.notes.add(doubt));
        Ok(drawing)
    }

    /// Fails if the boards are in one script and the words in another.
    pub(crate) fn check_letters(&self) -> Result<()> {
        let (generator, dictionary) = (self.generator()?, self.dictionary()?);
        let mut drawn = generator.tiles().tiles().iter().flat_map(|tile| tile.as_str().chars());
        if drawn.any(|letter| dictionary.label(letter).is_some()) {
            return Ok(());
        }
        let listed: String = dictionary.alphabet().iter().collect();
        Err(invalid!("no word has any of the letters drawn")
            .with_remedy(format_args!("try --alphabet {listed}")))
    }
}
