//! The fonts that text is measured and drawn in.

use std::borrow::Cow;
use std::fmt;

use std::sync::Arc;

use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use crate::base::error::{invalid, limit};

use crate::{Input, Result};

/// The height of a capital, in ems.
pub(crate) const CAP_HEIGHT: f32 = 0.73;

const MAX_BYTES: u64 = 64 << 20;

/// A TrueType or OpenType font of up to 64 MiB. Of a collection it is the first, and of a variable
/// font the default instance.
#[derive(Clone)]
pub struct Font(Arc<Cow<'static, [u8]>>);

impl Font {
    /// Reads the file at `path`.
    pub(crate) fn read(file: &Input) -> Result<Self> {
        Self::new(file.read(MAX_BYTES >> 20, "a font")?)
            .map_err(|error| error.at(format_args!("⟨font⟩ {file}")))
    }

    /// Takes the content of a font file.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(limit!(bytes.len(), MAX_BYTES, "over the limit of 64 MiB for a font")
                .with_remedy("take a font for one script"));
        }
        let font = Self(Arc::new(bytes.into()));
        let is_sound = font.for_pdf().is_some()
            && font.face().outline_glyphs().format().is_some()
            && font.units_per_em() > 0.0;
        is_sound.then_some(font).ok_or_else(|| {
            invalid!("not a font with TrueType or CFF outlines")
                .with_remedy("give a .ttf or .otf file")
        })
    }

    /// One that is compiled in, and so needs no check.
    pub(crate) fn built_in(bytes: &'static [u8]) -> Self {
        Self(Arc::new(bytes.into()))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn face(&self) -> FontRef<'_> {
        FontRef::from_index(&self.0, 0).expect("it was parsed when it was made")
    }

    pub(super) fn units_per_em(&self) -> f32 {
        self.face().head().map_or(0, |head| head.units_per_em()).into()
    }

    /// None if it does not parse, which `new` rules out.
    pub(crate) fn for_pdf(&self) -> Option<krilla::text::Font> {
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = self.0.clone();
        krilla::text::Font::new(bytes.into(), 0)
    }

    /// Its name, less anything that would need quoting.
    pub(crate) fn family(&self) -> String {
        let name = self.face().localized_strings(StringId::FAMILY_NAME).english_or_first();
        let name = name.iter().flat_map(|name| name.chars());
        name.filter(|&c| c.is_alphanumeric() || " -".contains(c)).collect()
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Font").field(&self.family()).finish()
    }
}
