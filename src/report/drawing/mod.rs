//! What pages and charts share: fonts, text as glyphs, boards, and the formats that draw.

mod board;
mod canvas;
mod document;
mod font;
mod line;
mod page;
mod pdf;
mod shaper;
mod svg;

pub(super) use board::Drawn;
pub(super) use canvas::Canvas;
pub(super) use document::Document;
pub(super) use font::CAP_HEIGHT;
pub use font::Font;
pub(super) use line::Line;
pub(super) use page::{Align, BLACK, Colour, GREY, Mark, PALETTE, Page, Point};
pub(super) use shaper::Shaper;
