//! Pages as a PDF that carries the glyphs it uses, and whose text can be copied out.

mod subset;
mod text;

use std::io::Write;
use std::rc::Rc;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use self::subset::Subset;
use self::text::{Placed, write_text};
use super::Paper;
use super::page::{Align, BLACK, Colour, GREY, Mark, Page, Point, RULE_WIDTH, cells};
use super::shaper::{Shaped, Shaper};
use crate::Result;

pub(super) fn document(
    pages: &[Page],
    paper: Paper,
    title: &str,
    shaper: &Shaper,
) -> Result<Vec<u8>> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, info, tree, resources] = [(); 4].map(|()| next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("gridlex"));

    let (width, height) = paper.size();
    let mut subsets: Vec<_> = shaper.fonts.iter().enumerate().map(Subset::new).collect();
    let mut kids = Vec::new();
    for marks in pages {
        let mut content = Content::new();
        marks.iter().for_each(|mark| draw(&mut content, mark, height, shaper, &mut subsets));
        let (page, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &deflated(&content.finish())).filter(Filter::FlateDecode);
        pdf.page(page)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(stream)
            .pair(Name(b"Resources"), resources);
        kids.push(page);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);

    let mut fonts = Vec::new();
    for subset in subsets.iter().filter(|subset| subset.is_used()) {
        fonts.push((subset.name(), subset.embed(&mut pdf, &mut next)?));
    }
    let mut dictionary = pdf.indirect(resources).dict();
    dictionary.insert(Name(b"Font")).dict().pairs(fonts);
    dictionary.finish();
    Ok(pdf.finish())
}

/// PDF measures upwards, from the foot of a page of this `height`.
fn draw(content: &mut Content, mark: &Mark, height: f32, shaper: &Shaper, subsets: &mut [Subset]) {
    let mut write = |lines: &[(f32, Rc<Shaped>)], y: f32, size, colour| {
        let [red, green, blue] = shares(colour);
        content.set_fill_rgb(red, green, blue);
        let clusters = lines.iter().flat_map(|(x, line)| {
            line.clusters.iter().map(move |cluster| Placed { cluster, origin: (*x, height - y) })
        });
        write_text(content, &clusters.collect::<Vec<_>>(), size, subsets);
    };
    let aligned = |text, x: f32, size: f32, align| {
        let line = shaper.shape(text);
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => line.width / 2.0,
            Align::Right => line.width,
        };
        (x - size * before, line)
    };
    match *mark {
        Mark::Text { at: (x, y), size, colour, align, ref text } => {
            write(&[aligned(text, x, size, align)], y, size, colour);
        }
        Mark::Letters { at: (x, y), size, pitch, ref letters } => {
            let centred = |(col, letter)| aligned(letter, x + pitch * col, size, Align::Centre);
            write(&cells(letters).map(centred).collect::<Vec<_>>(), y, size, BLACK);
        }
        Mark::Outline { ref points, width, colour } => {
            stroke(content, points, height, width, colour)
        }
        Mark::Rule { from, to } => stroke(content, &[from, to], height, RULE_WIDTH, GREY),
        Mark::Box { at: (x, y), side } => {
            let corners = [(x, y), (x + side, y), (x + side, y + side), (x, y + side)];
            stroke(content, &corners, height, RULE_WIDTH, GREY);
        }
    }
}

/// A closed line through `points`.
fn stroke(content: &mut Content, points: &[Point], height: f32, width: f32, colour: Colour) {
    let [red, green, blue] = shares(colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(rounded(width));
    for (index, &(x, y)) in points.iter().enumerate() {
        let step = if index == 0 { Content::move_to } else { Content::line_to };
        step(content, rounded(x), rounded(height - y));
    }
    content.close_and_stroke();
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.map(|level| rounded(f32::from(level) / 255.0))
}

/// To a hundredth, as more digits only lengthen the file.
fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written")
}
