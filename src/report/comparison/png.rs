//! Charts as pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::Result;
use crate::base::error::invalid;

/// Pixels to each of the SVG's, for sharp screens.
const SCALE: u32 = 2;
/// What the condensed faces call their family.
const FAMILY: &str = "DejaVu Sans";

/// `svg` drawn in the built-in font, which is about as wide as the Helvetica that it names.
pub(super) fn draw(svg: &str) -> Result<Vec<u8>> {
    let mut options = Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_font_data(dejavu::sans_condensed::regular().into());
    fonts.load_font_data(dejavu::sans_condensed::bold().into());
    fonts.set_sans_serif_family(FAMILY);
    let tree = Tree::from_str(svg, &options).expect("the charts are sound SVG");
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width() * SCALE, size.height() * SCALE)
        .ok_or_else(|| invalid!("there are too many results for one picture"))?;
    resvg::render(&tree, Transform::from_scale(SCALE as f32, SCALE as f32), &mut pixels.as_mut());
    Ok(pixels.encode_png().expect("writing to memory cannot fail"))
}
