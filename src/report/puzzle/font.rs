//! The fonts that pages are measured in, and that they carry.

use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use rustybuzz::Face;
use rustybuzz::ttf_parser::name_id;

use crate::base::error::{invalid, limit};
use crate::base::host::files;
use crate::{Error, Result};

/// The height of a capital, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.73;

const MAX_BYTES: u64 = 64 << 20;

/// A TrueType or OpenType font of up to 64 MiB. Of a collection it is the first, and of a variable
/// font the default instance.
#[derive(Clone)]
pub struct Font(Arc<Vec<u8>>);

impl Font {
    /// Reads the file at `path`.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let (path, mut bytes) = (path.as_ref(), Vec::new());
        files::open(path)?
            .take(MAX_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::io(path.display(), error))?;
        Self::new(bytes).map_err(|error| error.at(format_args!("--font {}", path.display())))
    }

    /// Takes the content of a font file.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(limit!(bytes.len(), MAX_BYTES, "over the limit of 64 MiB for a font")
                .with_remedy("take a font for one script"));
        }
        let has_outlines = |face: Face| face.tables().glyf.is_some() || face.tables().cff.is_some();
        if !Face::from_slice(&bytes, 0).is_some_and(has_outlines) {
            return Err(invalid!("not a font with TrueType or CFF outlines")
                .with_remedy("give a .ttf or .otf file"));
        }
        Ok(Self(bytes.into()))
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn face(&self) -> Face<'_> {
        Face::from_slice(&self.0, 0).expect("it was parsed when it was made")
    }

    pub(super) fn family(&self) -> String {
        name(&self.face(), name_id::FAMILY)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Font").field(&self.family()).finish()
    }
}

/// DejaVu Sans.
pub(super) fn built_in() -> Face<'static> {
    Face::from_slice(dejavu::sans::regular(), 0).expect("the font is sound")
}

/// One of the names that `face` has, less anything that would need quoting.
pub(super) fn name(face: &Face, id: u16) -> String {
    let mut names = face.names().into_iter().filter(|name| name.name_id == id);
    let name = names.find_map(|name| name.to_string()).unwrap_or_default();
    name.replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "")
}
