//! From what a user asked for to what the work runs with.

mod avoided;
mod boards;
pub mod declared;
mod opening;
mod options;
mod recorded;
mod rules_file;
mod saved;
mod solve;
mod threads;
pub mod values;

use std::sync::OnceLock;

pub use options::Options;
pub(crate) use options::WORDS;
pub use recorded::Recorded;
pub(crate) use saved::SavedSettings;
pub use solve::SolveOptions;
pub use threads::Threads;

use crate::base::error::invalid;
use crate::model::generator::tile_run;
use crate::{Bonuses, Dice, Dictionary, Generator, Letters, Result, Rules, Shape, Size, Tile};

/// The size, letters, rules and words that work runs with: [`Options`] with the gaps filled in.
///
/// ```
/// use gridlex::{Options, Settings};
///
/// let mut options = Options::default();
/// options.dice = Some("big".into());
///
/// let settings = Settings::new(&options)?;
/// assert_eq!(settings.generator()?.board(1, 0).size().cells(), 25);
/// assert_eq!(*settings.rules().lengths().start(), 4);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    options: Options,
    /// None for dice that fill no square.
    size: Option<Size>,
    shape: Option<Shape>,
    /// Unknown until they are needed, if they follow the words.
    letters: OnceLock<Letters>,
    rules: Rules,
    dictionary: OnceLock<Dictionary>,
}

impl Settings {
    /// Takes what `options` omit from their dice, or else from the defaults.
    pub fn new(options: &Options) -> Result<Self> {
        let mut options = options.resolved()?;
        declared::check(&mut options)?;
        let (options, saved) = (&options, options.usual.as_ref());
        let dice = options.open_dice()?;
        let usual = dice.as_ref().map(Dice::rules).or(saved.map(|saved| saved.rules.clone()));
        let rules = options.rules_over(usual.unwrap_or_default())?;
        let shape = options.shape.as_ref().map(|it| Shape::open(options.file(it))).transpose()?;
        let drawn = shape.as_ref().and_then(Shape::drawn_size);
        let size = options.size.or(drawn).or(options.bonuses.as_ref().map(Bonuses::size));
        let usual_size = saved.map_or_else(Size::default, |saved| saved.size);
        let letters = dice.clone().map(Letters::Dice).or(options.alphabet.clone());
        let letters = letters.or(saved.map(|saved| saved.letters.clone()));
        let letters = letters.or_else(|| options.locale?.letters());
        let mut settings = Self {
            size: size.or(dice.as_ref().map_or(Some(usual_size), Dice::size)),
            shape: shape.or(saved.and_then(|saved| saved.shape.clone())),
            letters: letters.map(OnceLock::from).unwrap_or_default(),
            rules,
            options: options.clone(),
            dictionary: OnceLock::new(),
        };
        if let Some(weights) = options.open_weights(|| settings.dictionary())? {
            settings.letters = Letters::Weighted(weights).into();
        }
        Ok(settings)
    }

    /// What was asked for, with any [`rules`](Options::rules) spelt out.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Which words count, and for how much.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What draws the boards.
    pub fn generator(&self) -> Result<Generator> {
        let no_size = || invalid!("the dice do not fill a square").with_remedy("give ⟨size⟩");
        // The size is checked first, because the letters may take a word list to be read.
        let size = self.size.ok_or_else(no_size)?;
        size.check_packed()?;
        let letters = self.letters()?.map(|it| self.tile(it));
        let generator = Generator::shaped(size, letters, &self.shape.clone().unwrap_or_default())?;
        self.rules.check(size, generator.tiles().tiles()).map(|()| generator)
    }

    fn letters(&self) -> Result<&Letters> {
        if let Some(letters) = self.letters.get() {
            return Ok(letters);
        }
        // The built-in list is English, so `generate` need not read it.
        let letters = match self.options.names_dictionary() {
            true => self.dictionary()?.usual_letters(),
            false => Letters::default(),
        };
        if letters != Letters::default() {
            let drawn = tile_run::print(&letters.faces().concat());
            self.options
                .notes
                .add(format_args!("boards are drawn from the list's letters: {drawn}"));
        }
        Ok(self.letters.get_or_init(|| letters))
    }

    /// These settings for drawing boards of another size.
    pub(crate) fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The shape that was asked for.
    pub(crate) fn shape(&self) -> Option<&Shape> {
        self.shape.as_ref()
    }

    /// The words. They are read when they are first asked for.
    pub fn dictionary(&self) -> Result<&Dictionary> {
        if let Some(dictionary) = self.dictionary.get() {
            return Ok(dictionary);
        }
        let dictionary = self.options.open_dictionary()?;
        self.options.refuse_if_saved_with_stems(&dictionary)?;
        Ok(self.dictionary.get_or_init(|| dictionary))
    }

    /// The generator and the words, with a note if no board that is drawn can score.
    pub(crate) fn for_drawing(&self) -> Result<(Generator, &Dictionary)> {
        let drawing = (self.generator()?, self.dictionary()?);
        self.check_letters().unwrap_or_else(|doubt| self.options.notes.add(doubt.unspelled()));
        Ok(drawing)
    }

    /// Fails if the boards are in one script and the words in another.
    pub(crate) fn check_letters(&self) -> Result<()> {
        let (generator, dictionary) = (self.generator()?, self.dictionary()?);
        let tiles = generator.tiles().tiles();
        let mut drawn = tiles.iter().flat_map(|tile| tile.as_str().chars());
        if tiles.contains(&Tile::WILDCARD) || drawn.any(|it| dictionary.label(it).is_some()) {
            return Ok(());
        }
        let listed: String = dictionary.alphabet().iter().collect();
        Err(invalid!("no word has any of the letters drawn")
            .with_remedy(format_args!("try ⟨alphabet {listed}⟩")))
    }
}
