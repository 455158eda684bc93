//! A line of text as glyphs. Lengths are in ems.

use std::ops::Range;

#[derive(Default)]
pub(crate) struct Line {
    /// What the glyphs stand for, so that it can be copied out of a PDF.
    pub text: String,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// The first character that no font has. Each such counts as an em wide.
    pub missing: Option<char>,
}

pub(crate) struct Glyph {
    /// Which of the shaper's fonts it is in.
    pub font: usize,
    pub id: u32,
    /// Its part of the line's text. The glyphs of a syllable share one.
    pub bytes: Range<usize>,
    /// How far it moves the pen.
    pub advance: f32,
    /// Where it is drawn, rightwards and upwards from the pen.
    pub offset: (f32, f32),
}

impl Line {
    /// Reverses the text of a right-to-left line. Readers of PDFs reverse all that they copy from
    /// one, so the two letters of a ligature such as lam-alef would otherwise come out swapped.
    pub fn in_visual_order(mut self) -> Self {
        let length = self.text.len();
        for Glyph { bytes, .. } in &mut self.glyphs {
            *bytes = length - bytes.end..length - bytes.start;
        }
        Self { text: self.text.chars().rev().collect(), ..self }
    }

    /// Adds `other`, so that it starts `left` from the start of this line.
    pub fn place(&mut self, other: &Self, left: f32) {
        let (start, gap) = (self.text.len(), left - self.width);
        self.glyphs.extend(other.glyphs.iter().map(|glyph| Glyph {
            bytes: start + glyph.bytes.start..start + glyph.bytes.end,
            offset: (glyph.offset.0 + gap, glyph.offset.1),
            ..*glyph
        }));
        self.text += &other.text;
        self.width += other.width;
        self.missing = self.missing.or(other.missing);
    }
}
