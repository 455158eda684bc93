//! The groups of options that several calls share.

use gridlex::batch::{Filter, Selection, listed};
use gridlex::job::Shard;
use gridlex::solver::Strategy;
use gridlex::{Letters, Notes, Options, Threads, Tile, values};

use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::keywords::{self, Keywords};

impl Keywords<'_> {
    /// The options that say which words exist.
    pub fn words(&self, notes: Notes) -> Result<Options> {
        let mut options = Options::default();
        if let Some(dict) = self.take("dict")? {
            match pyo3::Bound::cast::<Dictionary>(&dict) {
                Ok(open) => options.dictionary = Some(open.get().0.clone()),
                Err(_) => options.dict = Some(keywords::path("dict", &dict)?),
            }
        }
        (options.add_words, options.remove_words) =
            (self.paths("add_words")?, self.paths("remove_words")?);
        (options.drop_names, options.fold_accents) =
            (self.flag("drop_names")?, self.flag("fold_accents")?);
        options.locale =
            self.parsed("locale")?.or(options.dictionary.as_ref().and_then(|it| it.locale()));
        (options.encoding, options.notes) = (self.parsed("encoding")?, notes);
        Ok(options)
    }

    /// Those, with the boards, the rules and the threads.
    pub fn common(&self, notes: Notes) -> Result<Options> {
        let mut options = self.words(notes)?;
        self.lengths_and_size(&mut options)?;
        (options.dice, options.weights) = (self.path("dice")?, self.path("weights")?);
        options.alphabet = self.tiles("alphabet", &options)?.map(Letters::Uniform);
        (options.qu, options.scoring) = (self.flag("qu")?, self.parsed("scoring")?);
        (options.rules, options.shape) = (self.path("rules")?, self.path("shape")?);
        (options.values, options.bonuses) =
            (self.path("values")?, self.joined("bonuses", "/", str::parse)?);
        (options.threads, options.strategy) =
            (self.threads()?, self.with("strategy", Strategy::named)?);
        Ok(options)
    }

    pub fn lengths_and_size(&self, options: &mut Options) -> Result<()> {
        options.size = self.joined("size", "x", str::parse)?;
        (options.min_length, options.max_length) =
            (self.parsed("min_length")?, self.parsed("max_length")?);
        Ok(())
    }

    pub fn tiles(&self, name: &str, options: &Options) -> Result<Option<Vec<Tile>>> {
        self.joined(name, ",", |text| Tile::parse_alphabet(text, options.locale))
    }

    pub fn threads(&self) -> Result<Threads> {
        Ok(Threads::new(self.parsed("threads")?.map_or(0, std::num::NonZero::get)))
    }

    pub fn count(&self, name: &str) -> Result<Option<u64>> {
        self.with(name, values::count64)
    }

    pub fn shard(&self) -> Result<Option<Shard>> {
        self.joined("shard", "/", str::parse)
    }

    pub fn selection(&self) -> Result<Selection> {
        let mut selection = Selection::default();
        (selection.boards, selection.seed) =
            (self.with("boards", values::count)?, self.parsed("seed")?);
        (selection.start, selection.shard) = (self.count("start")?, self.shard()?);
        selection.exhaustive = self.flag("exhaustive")?;
        Ok(selection)
    }

    pub fn filter(&self) -> Result<Filter> {
        let mut filter = Filter::default();
        (filter.min_score, filter.max_score) = (self.count("min_score")?, self.count("max_score")?);
        (filter.words, filter.longest) =
            (self.joined("words", "-", values::word_range)?, self.parsed("longest")?);
        (filter.all_tiles, filter.no_offensive) =
            (self.flag("all_tiles")?, self.flag("no_offensive")?);
        Ok(filter)
    }

    /// How a file of boards is read.
    pub fn reading(&self) -> Result<listed::Options> {
        let mut reading = listed::Options::default();
        (reading.keep_going, reading.blocks) = (self.flag("keep_going")?, self.flag("blocks")?);
        Ok(reading)
    }
}
