//! What a saved result says of its options, for resuming and merging it.

use serde::Serialize;
use serde_json::Value as Json;

use super::declared::{self, Declaration, Declared, Kind, Saving};
use super::{Options, Recorded};
use crate::Result;
use crate::base::error::{difference, require_same};

/// The settings of a result. Its job's declarations say which keys are options.
#[derive(Default)]
pub(crate) struct SavedSettings {
    recorded: Option<Recorded>,
    config: Json,
}

impl SavedSettings {
    pub fn new(recorded: &Recorded, config: &impl Serialize) -> Self {
        let config = serde_json::to_value(config).expect("settings have only string keys");
        Self { recorded: Some(recorded.clone()), config }
    }

    /// With a setting that the result keeps outside its `config`.
    pub fn with(mut self, key: &str, value: u64) -> Self {
        self.config[key] = value.into();
        self
    }

    /// Gives `options` what they neither say nor exclude. A result keeps only the fingerprint of its
    /// words, so they must name the list again.
    pub fn lend(&self, options: &mut (impl Declared + AsMut<Options>)) -> Result<()> {
        let usual = &mut options.as_mut().usual;
        *usual = usual.take().or(self.recorded.clone());
        let fields = options.fields();
        let given = declared::given(&fields);
        let is_open = |option: &&Declaration| {
            !matches!(option.saved, Some((Saving::Matched, _)))
                && !given.iter().any(|other| other.name == option.name || other.excludes(option))
        };
        let open = fields.iter().map(|field| &field.declaration).filter(is_open);
        let lent =
            open.filter_map(|option| Some((option.name, self.value(option)?.clone().into())));
        let lent = lent.collect();
        options.set(lent)
    }

    /// Refuses settings other than those `wanted`, naming each that differs. `O` is their job.
    pub fn require<O: Declared + Default + Clone>(&self, wanted: &Self) -> Result<()> {
        let common = self.recorded.iter().zip(&wanted.recorded);
        let mut own = O::default().declarations();
        own.retain(|option| matches!(option.saved, Some((Saving::Fixed | Saving::Matched, _))));
        let own = own.iter().map(|option| {
            let unset = if option.kind == Kind::Flag { "off" } else { "none" };
            let values = [self, wanted].map(|it| it.value(option).map_or(unset.into(), shown));
            difference(format_args!("⟨{}⟩", option.name), Some(values.into()))
        });
        require_same(common.flat_map(|(found, wanted)| found.differences(wanted)).chain(own))
    }

    /// What is saved of `option`, unless that is the same as leaving it out.
    fn value(&self, option: &Declaration) -> Option<&Json> {
        let value = &self.config[option.saved?.1.unwrap_or(option.name)];
        let is_empty = value.as_array().is_some_and(Vec::is_empty);
        (!value.is_null() && *value != false && !is_empty).then_some(value)
    }
}

fn shown(value: &Json) -> String {
    match value {
        Json::Bool(_) => "on".into(),
        Json::String(text) => text.escape_debug().to_string(),
        Json::Array(items) => items.iter().map(shown).collect::<Vec<_>>().join(", "),
        number => number.to_string(),
    }
}
