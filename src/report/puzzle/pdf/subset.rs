//! The part of a font that a PDF uses, and the text that each of its glyphs stands for.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use rustybuzz::Face;
use rustybuzz::ttf_parser::{GlyphId, name_id};
use subsetter::GlyphRemapper;
use xxhash_rust::xxh3::xxh3_64;

use super::deflated;
use crate::Result;
use crate::base::error::invalid;
use crate::report::puzzle::font;
use crate::report::puzzle::shaper::Cluster;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs of a font, which get codes from 1 as they are first used.
pub(super) struct Subset<'a> {
    face: &'a Face<'a>,
    name: String,
    remapper: GlyphRemapper,
    /// For each code, the glyph's advance and the text that it is copied out as.
    glyphs: Vec<(f32, String)>,
}

impl<'a> Subset<'a> {
    pub fn new((number, face): (usize, &'a Face<'a>)) -> Self {
        let (name, remapper) = (format!("F{number}"), GlyphRemapper::new());
        let mut subset = Self { face, name, remapper, glyphs: Vec::new() };
        subset.code(0);
        subset
    }

    /// What pages call it.
    pub fn name(&self) -> Name<'_> {
        Name(self.name.as_bytes())
    }

    pub fn is_used(&self) -> bool {
        self.glyphs.len() > 1
    }

    pub fn code(&mut self, id: u16) -> u16 {
        let code = self.remapper.remap(id);
        if usize::from(code) == self.glyphs.len() {
            let advance = self.face.glyph_hor_advance(GlyphId(id)).unwrap_or(0);
            self.glyphs.push((self.thousandths(advance), String::new()));
        }
        code
    }

    /// In thousandths of an em.
    pub fn advance(&self, code: u16) -> f32 {
        self.glyphs[usize::from(code)].0
    }

    /// Gives a text to each glyph of `cluster` that has none: its own character, or else those that
    /// have no glyph there. Says whether the cluster will then be copied out rightly.
    pub fn learn(&mut self, Cluster { text, glyphs, .. }: &Cluster) -> bool {
        let face = self.face;
        let draws = |id, c| face.glyph_index(c) == Some(GlyphId(id));
        let is_left_over = |&c: &char| !glyphs.iter().any(|glyph| draws(glyph.id, c));
        let mut is_faithful = glyphs.len() == 1;
        for glyph in glyphs {
            let code = self.code(glyph.id);
            let known = &mut self.glyphs[usize::from(code)].1;
            if known.is_empty() {
                *known = match text.chars().find(|&c| draws(glyph.id, c)) {
                    Some(own) => own.into(),
                    None => text.chars().filter(is_left_over).collect(),
                };
            }
            is_faithful &= known == text;
        }
        is_faithful
    }

    /// Writes the font, and returns the object that pages refer to.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref> {
        let [font, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());
        let face = self.face;
        let bytes =
            subsetter::subset(face.raw_face().data, 0, &self.remapper).map_err(|error| {
                invalid!("the font cannot go into a PDF: {error}")
                    .with_remedy("give another --font")
            })?;
        let name = self.full_name(&bytes);
        let (name, is_true_type) = (Name(name.as_bytes()), face.tables().glyf.is_some());

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut glyphs = pdf.cid_font(descendant);
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        glyphs.widths().consecutive(0, self.glyphs.iter().map(|&(advance, _)| advance));
        match is_true_type {
            true => glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
            false => glyphs.subtype(CidFontType::Type0),
        };
        glyphs.finish();

        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|units| self.thousandths(units));
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(face.italic_angle())
            .ascent(self.thousandths(face.ascender()))
            .descent(self.thousandths(face.descender()))
            .cap_height(self.thousandths(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(80.0)
            .pair(Name(if is_true_type { b"FontFile2" } else { b"FontFile3" }), file);

        let packed = deflated(&bytes);
        let mut stream = pdf.stream(file, &packed);
        match is_true_type {
            true => stream.filter(Filter::FlateDecode).pair(Name(b"Length1"), bytes.len() as i32),
            false => stream.filter(Filter::FlateDecode).pair(Name(b"Subtype"), Name(b"OpenType")),
        };
        stream.finish();

        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, (_, text)) in self.glyphs.iter().enumerate().filter(|it| !it.1.1.is_empty()) {
            texts.pair_with_multiple(code as u16, text.chars());
        }
        pdf.cmap(to_unicode, &texts.finish());
        Ok(font)
    }

    /// As in `KQZTAB+DejaVuSans`, where the six capitals tell one subset from another.
    fn full_name(&self, bytes: &[u8]) -> String {
        let hash = xxh3_64(bytes).to_le_bytes();
        let tag: String = hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        format!("{tag}+{}", font::name(self.face, name_id::POST_SCRIPT_NAME))
    }

    fn thousandths(&self, units: impl Into<f32>) -> f32 {
        (units.into() * 1000.0 / self.face.units_per_em() as f32).round()
    }
}
