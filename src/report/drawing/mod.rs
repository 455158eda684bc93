//! What pages and charts share: fonts, text as glyphs, and pixels.

mod canvas;
mod font;
mod line;
mod shaper;

pub(super) use canvas::Canvas;
pub(super) use font::CAP_HEIGHT;
pub use font::Font;
pub(super) use line::Line;
pub(super) use shaper::Shaper;
