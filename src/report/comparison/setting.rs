//! What decides a distribution of scores, and how to name one among several.

use console::truncate_str;

use crate::base::text::counted;
use crate::work::batch::Summary;
use crate::{Fingerprint, Letters, Recorded, Rules, Shape, Size};

#[derive(Clone, PartialEq)]
pub(super) struct Setting {
    /// None for boards of mixed sizes.
    pub size: Option<Size>,
    pub shape: Option<Shape>,
    /// None for the user's own boards.
    pub letters: Option<Letters>,
    pub rules: Rules,
    pub dictionary: Fingerprint,
}

impl Setting {
    pub fn of_batch(batch: &Summary) -> Self {
        let config = batch.config();
        Self {
            size: config.source.size(),
            shape: config.source.shape().cloned(),
            letters: config.source.letters().cloned(),
            rules: config.rules.clone(),
            dictionary: config.dictionary.clone(),
        }
    }

    pub fn of_recorded(config: &Recorded) -> Self {
        Self {
            size: Some(config.size),
            shape: config.shape.clone(),
            letters: Some(config.letters.clone()),
            rules: config.rules.clone(),
            dictionary: config.dictionary.clone(),
        }
    }

    fn outline(&self) -> Option<String> {
        self.size.map(|size| size.with_shape(self.shape.as_ref()))
    }

    /// The size and shape, if `all` have the same.
    fn shared_outline(all: &[Self]) -> Option<String> {
        all[0].outline().filter(|_| !differ(all, Self::outline))
    }

    /// Its letters, and whatever else is not the same in `all`.
    pub fn label(&self, all: &[Self]) -> String {
        let letters = self.letters.as_ref().map_or("listed boards".into(), Letters::to_string);
        let parts = [
            self.outline().filter(|_| differ(all, Self::outline)),
            Some(truncate_str(&letters, 48, "…").into_owned()),
            differ(all, |one| &one.rules).then(|| self.rules.to_string()),
            differ(all, |one| &one.dictionary).then(|| counted(self.dictionary.words, "word")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn title(all: &[Self]) -> String {
        match Self::shared_outline(all) {
            Some(size) => format!("Scores of {size} boards"),
            None => "Scores of boards".into(),
        }
    }

    /// What is the same in `all`, and so in no label.
    pub fn shared(all: &[Self]) -> String {
        let Self { rules, dictionary, .. } = &all[0];
        let list = || format!("a list of {}", counted(dictionary.words, "word"));
        let parts = [
            Self::shared_outline(all),
            (!differ(all, |one| &one.rules)).then(|| rules.to_string()),
            (!differ(all, |one| &one.dictionary)).then(list),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

fn differ<'a, T: PartialEq>(all: &'a [Setting], part: impl Fn(&'a Setting) -> T) -> bool {
    all.iter().any(|one| part(one) != part(&all[0]))
}
