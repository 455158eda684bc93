//! DejaVu Sans, which pages are measured in and which a PDF carries.

use std::sync::LazyLock;

use ttf_parser::Face;

/// The height of a capital, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.73;

pub(super) fn bytes() -> &'static [u8] {
    dejavu::sans::regular()
}

/// The number of the glyph for `c` and its width in ems, if the font has one.
pub(super) fn glyph(c: char) -> Option<(u16, f32)> {
    static FACE: LazyLock<Face> =
        LazyLock::new(|| Face::parse(bytes(), 0).expect("the font is sound"));
    let glyph = FACE.glyph_index(c)?;
    Some((glyph.0, f32::from(FACE.glyph_hor_advance(glyph)?) / f32::from(FACE.units_per_em())))
}

/// The width of `text` in ems. A character that the font lacks counts as one.
pub(super) fn width(text: &str) -> f32 {
    text.chars().map(|c| glyph(c).map_or(1.0, |(_, width)| width)).sum()
}
