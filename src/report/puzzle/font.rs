//! The fonts that pages are measured in, and that a PDF carries.

use rustybuzz::Face;

/// The height of a capital, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.73;

/// DejaVu Sans.
pub(super) fn built_in() -> Face<'static> {
    Face::from_slice(dejavu::sans::regular(), 0).expect("the font is sound")
}
