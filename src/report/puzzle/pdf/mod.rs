//! Pages as a PDF that carries the glyphs it uses, and whose text can be copied out.

mod subset;
mod text;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use self::subset::Subset;
use self::text::{Placed, write_text};
use super::page::{BLACK, Colour, Mark, Page, Paper};
use super::shaper::Shaper;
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
    let (y, size, colour, lines): (_, _, _, Vec<_>) = match mark {
        Mark::Text { at: (x, y), size, colour, text } => {
            (y, size, colour, vec![(*x, shaper.shape(text))])
        }
        Mark::Letters { at: (x, y), size, pitch, letters } => {
            let centred = |(col, letter)| {
                let line = shaper.shape(letter);
                (x + pitch * col as f32 - size * line.width / 2.0, line)
            };
            let cells = letters.matches(|_| true).enumerate().filter(|&(_, letter)| letter != ".");
            (y, size, &BLACK, cells.map(centred).collect())
        }
        Mark::Outline { points, width, colour } => {
            let [red, green, blue] = shares(*colour);
            content.set_stroke_rgb(red, green, blue).set_line_width(rounded(*width));
            for (index, &(x, y)) in points.iter().enumerate() {
                let step = if index == 0 { Content::move_to } else { Content::line_to };
                step(content, rounded(x), rounded(height - y));
            }
            content.close_and_stroke();
            return;
        }
    };
    let [red, green, blue] = shares(*colour);
    content.set_fill_rgb(red, green, blue);
    let clusters = lines.iter().flat_map(|(x, line)| {
        line.clusters.iter().map(move |cluster| Placed { cluster, origin: (*x, height - y) })
    });
    write_text(content, &clusters.collect::<Vec<_>>(), *size, subsets);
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
