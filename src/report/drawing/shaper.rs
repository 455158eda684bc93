//! Turning a line of text into glyphs: ordered by unicode-bidi, and shaped by harfrust.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use harfrust::{
    BufferClusterLevel, Direction, Feature, ShapeOptions, ShapePlan, ShaperData, Tag, UnicodeBuffer,
};
use rustc_hash::FxHashMap;
use skrifa::MetadataProvider;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::Font;
use super::line::{Glyph, Line};

/// A stretch of a line in one font and script.
struct Piece {
    bytes: Range<usize>,
    font: usize,
    script: Option<Script>,
}

/// Shapes each letter in the first of its fonts that has it. Pages repeat themselves, so it
/// remembers every line.
pub(crate) struct Shaper {
    fonts: Vec<(Font, ShaperData)>,
    plans: RefCell<FxHashMap<(usize, harfrust::Script, Direction), ShapePlan>>,
    lines: RefCell<FxHashMap<String, Rc<Line>>>,
}

impl Shaper {
    /// With DejaVu Sans for whatever `font` lacks.
    pub fn new(font: Option<&Font>) -> Self {
        let fonts = font.cloned().into_iter().chain([Font::built_in(dejavu::sans::regular())]);
        let fonts = fonts.map(|font| (font.clone(), ShaperData::new(&font.face()))).collect();
        Self { fonts, plans: RefCell::default(), lines: RefCell::default() }
    }

    pub fn fonts(&self) -> impl Iterator<Item = &Font> {
        self.fonts.iter().map(|(font, _)| font)
    }

    pub fn font(&self, index: usize) -> &Font {
        &self.fonts[index].0
    }

    /// In ems.
    pub fn width(&self, text: &str) -> f32 {
        self.shape(text).width
    }

    /// `text` in lines of at most `room` ems. They break at spaces, or within a word that has to.
    pub fn wrap(&self, text: &str, room: f32) -> Vec<String> {
        let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let is_too_long = self.width(word) > room;
            let parts = if is_too_long { word.graphemes(true).collect() } else { vec![word] };
            for (index, part) in parts.into_iter().enumerate() {
                let gap = if index == 0 { " " } else { "" };
                used += self.width(gap) + self.width(part);
                match lines.last_mut() {
                    Some(line) if used <= room => line.extend([gap, part]),
                    _ => {
                        lines.push(part.into());
                        used = self.width(part);
                    }
                }
            }
        }
        lines
    }

    pub fn shape(&self, text: &str) -> Rc<Line> {
        if let Some(line) = self.lines.borrow().get(text) {
            return line.clone();
        }
        let mut line = Line::default();
        for (run, direction) in visual_runs(text) {
            let mut pieces = self.pieces(run);
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            for Piece { bytes, font, .. } in pieces {
                line.place(&self.shape_piece(&run[bytes], font, direction), line.width);
            }
        }
        self.lines.borrow_mut().entry(text.to_owned()).or_insert(line.into()).clone()
    }

    fn pieces(&self, run: &str) -> Vec<Piece> {
        let maps: Vec<_> = self.fonts().map(|font| font.face().charmap()).collect();
        let mut pieces: Vec<Piece> = Vec::new();
        for (start, letter) in run.grapheme_indices(true) {
            let lacks = |&font: &usize| letter.matches(|c| maps[font].map(c).is_none()).count();
            let font = (0..maps.len()).min_by_key(lacks);
            let (font, end) = (font.unwrap_or(0), start + letter.len());
            let mut scripts = letter.chars().map(|c| c.script());
            let script = scripts.find(|it| !matches!(it, Script::Common | Script::Inherited));
            match pieces.last_mut() {
                Some(last)
                    if last.font == font && last.script.or(script) == script.or(last.script) =>
                {
                    (last.bytes.end, last.script) = (end, last.script.or(script));
                }
                _ => pieces.push(Piece { bytes: start..end, font, script }),
            }
        }
        pieces
    }

    fn shape_piece(&self, text: &str, font: usize, direction: Direction) -> Line {
        let (face, mut buffer) = (self.font(font).face(), UnicodeBuffer::new());
        let shaper = self.fonts[font].1.shaper(&face).build();
        buffer.push_str(text);
        buffer.set_direction(direction);
        if direction == Direction::RightToLeft {
            // Readers of PDFs differ on the order within a cluster, so each mark gets its own.
            buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
        }
        buffer.guess_segment_properties();
        let (script, mut plans) = (buffer.script(), self.plans.borrow_mut());
        let plan = plans.entry((font, script, direction)).or_insert_with(|| {
            // The ligature fi would hide a letter to look for, and the dot that Turkish needs.
            let no_ligatures = Feature::new(Tag::new(b"liga"), 0, ..);
            ShapePlan::new(&shaper, direction, Some(script), None, &[no_ligatures])
        });
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)));

        let (infos, mut positions) = (shaped.glyph_infos(), shaped.glyph_positions().iter());
        let mut starts: Vec<_> = infos.iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let ems = |units: i32| units as f32 / shaper.units_per_em() as f32;
        let mut line = Line { text: text.into(), ..Line::default() };
        for cluster in infos.chunk_by(|a, b| a.cluster == b.cluster) {
            let start = cluster[0].cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let (bytes, left) = (start..end.copied().unwrap_or(text.len()), line.width);
            for (info, at) in cluster.iter().zip(&mut positions) {
                let (advance, offset) = (ems(at.x_advance), (ems(at.x_offset), ems(at.y_offset)));
                let (id, bytes) = (info.glyph_id, bytes.clone());
                line.glyphs.push(Glyph { font, id, bytes, advance, offset });
                line.width += advance;
            }
            if cluster.iter().any(|info| info.glyph_id == 0) {
                let lacked = text[bytes.clone()].chars().find(|&c| face.charmap().map(c).is_none());
                line.missing = line.missing.or(lacked).or(text[bytes].chars().next());
                line.width = left + 1.0;
            }
        }
        if direction == Direction::RightToLeft { line.in_visual_order() } else { line }
    }
}

/// The stretches of `text` that run one way, from left to right.
fn visual_runs(text: &str) -> Vec<(&str, Direction)> {
    if text.is_ascii() {
        return vec![(text, Direction::LeftToRight)];
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let directed = |run: Range<usize>| match levels[run.start].is_rtl() {
        true => (&text[run], Direction::RightToLeft),
        false => (&text[run], Direction::LeftToRight),
    };
    runs.into_iter().map(directed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(text: &str) -> Rc<Line> {
        Shaper::new(None).shape(text)
    }

    #[test]
    fn right_to_left_text_is_turned_round_and_its_numbers_are_not() {
        let line = shape("שלום 12 cat");
        let shown: String = line.glyphs.iter().map(|it| &line.text[it.bytes.clone()]).collect();
        assert_eq!(shown, "cat 12 םולש");
    }

    #[test]
    fn the_letters_of_a_right_to_left_ligature_are_turned_round_too() {
        let line = shape("سلام");
        assert_eq!(line.text[line.glyphs[1].bytes.clone()], *"\u{627}\u{644}");
    }

    #[test]
    fn arabic_letters_join() {
        let ids = |text| shape(text).glyphs.iter().map(|it| it.id).collect::<Vec<_>>();
        let mut forms = [ids("ببب"), ids("ب")].concat();
        forms.sort_unstable();
        forms.dedup();
        assert_eq!(forms.len(), 4);
    }

    #[test]
    fn a_letter_comes_from_the_first_font_that_has_it() {
        let serif = Font::built_in(dejavu::serif::regular());
        let line = Shaper::new(Some(&serif)).shape("aש猫");
        assert_eq!([0, 1].map(|place| line.glyphs[place].font), [0, 1]);
        assert_eq!(line.missing, Some('猫'));
    }
}
