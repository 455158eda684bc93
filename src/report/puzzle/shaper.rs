//! Turning a line of text into glyphs: ordered by unicode-bidi, and shaped by rustybuzz.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Face, Feature, ShapePlan, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// A shaped line. Lengths are in ems, from the left end of its baseline.
#[derive(Default)]
pub(super) struct Shaped {
    /// From left to right.
    pub clusters: Vec<Cluster>,
    pub width: f32,
    /// The first character that no font has. Each such counts as an em wide.
    pub missing: Option<char>,
}

/// Glyphs of one font that stand together for some text: a letter, a ligature or a syllable.
pub(super) struct Cluster {
    pub text: String,
    pub font: usize,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub id: u16,
    pub x: f32,
    /// Upwards.
    pub y: f32,
}

/// A stretch of a line in one font and script.
struct Piece {
    bytes: Range<usize>,
    font: usize,
    script: Option<Script>,
}

/// Shapes each letter in the first of its fonts that has it. Pages repeat themselves, so it
/// remembers every line.
pub(super) struct Shaper<'a> {
    pub fonts: Vec<Face<'a>>,
    plans: RefCell<FxHashMap<(usize, rustybuzz::Script, Direction), ShapePlan>>,
    lines: RefCell<FxHashMap<String, Rc<Shaped>>>,
}

impl<'a> Shaper<'a> {
    pub fn new(fonts: Vec<Face<'a>>) -> Self {
        Self { fonts, plans: RefCell::default(), lines: RefCell::default() }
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

    pub fn shape(&self, text: &str) -> Rc<Shaped> {
        if let Some(line) = self.lines.borrow().get(text) {
            return line.clone();
        }
        let mut line = Shaped::default();
        for (run, direction) in visual_runs(text) {
            let mut pieces = self.pieces(run);
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            for Piece { bytes, font, .. } in pieces {
                self.append(&mut line, &run[bytes], font, direction);
            }
        }
        self.lines.borrow_mut().entry(text.to_owned()).or_insert(line.into()).clone()
    }

    fn pieces(&self, run: &str) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        for (start, letter) in run.grapheme_indices(true) {
            let lacks = |font: &Face| letter.matches(|c| font.glyph_index(c).is_none()).count();
            let font = (0..self.fonts.len()).min_by_key(|&font| lacks(&self.fonts[font]));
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

    fn append(&self, line: &mut Shaped, text: &str, font: usize, direction: Direction) {
        let (face, mut buffer) = (&self.fonts[font], UnicodeBuffer::new());
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let (script, mut plans) = (buffer.script(), self.plans.borrow_mut());
        let plan = plans.entry((font, script, direction)).or_insert_with(|| {
            // The ligature fi would hide a letter to look for, and the dot that Turkish needs.
            let no_ligatures = Feature::new(Tag::from_bytes(b"liga"), 0, ..);
            ShapePlan::new(face, direction, Some(script), None, &[no_ligatures])
        });
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);

        let (infos, mut positions) = (shaped.glyph_infos(), shaped.glyph_positions().iter());
        let mut starts: Vec<_> = infos.iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let ems = |units: i32| units as f32 / face.units_per_em() as f32;
        for infos in infos.chunk_by(|a, b| a.cluster == b.cluster) {
            let start = infos[0].cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let text = &text[start..end.copied().unwrap_or(text.len())];
            let (left, mut glyphs) = (line.width, Vec::new());
            for (info, at) in infos.iter().zip(&mut positions) {
                let (x, y) = (line.width + ems(at.x_offset), ems(at.y_offset));
                glyphs.push(Glyph { id: info.glyph_id as u16, x, y });
                line.width += ems(at.x_advance);
            }
            if glyphs.iter().any(|glyph| glyph.id == 0) {
                let lacked = text.chars().find(|&c| face.glyph_index(c).is_none());
                line.missing = line.missing.or(lacked).or(text.chars().next());
                line.width = left + 1.0;
            }
            line.clusters.push(Cluster { text: text.to_owned(), font, glyphs });
        }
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
    use crate::report::puzzle::font;

    fn shape(text: &str) -> Rc<Shaped> {
        Shaper::new(vec![font::built_in()]).shape(text)
    }

    #[test]
    fn right_to_left_text_is_turned_round_and_its_numbers_are_not() {
        let line = shape("שלום 12 cat");
        let shown: String = line.clusters.iter().map(|cluster| &*cluster.text).collect();
        assert_eq!(shown, "cat 12 םולש");
    }

    #[test]
    fn arabic_letters_join() {
        let ids = |text| shape(text).clusters.iter().map(|it| it.glyphs[0].id).collect::<Vec<_>>();
        let mut forms = [ids("ببب"), ids("ب")].concat();
        forms.sort_unstable();
        forms.dedup();
        assert_eq!(forms.len(), 4);
    }

    #[test]
    fn a_letter_comes_from_the_first_font_that_has_it() {
        let serif = Face::from_slice(dejavu::serif::regular(), 0).unwrap();
        let line = Shaper::new(vec![serif, font::built_in()]).shape("aש猫");
        assert_eq!([0, 1].map(|place| line.clusters[place].font), [0, 1]);
        assert_eq!(line.missing, Some('猫'));
    }
}
