//! A board as marks: its tiles, their values and bonuses, and paths over them.

use super::page::{Align, BLACK, Colour, GREY, Mark, PALETTE, Point};
use super::{CAP_HEIGHT, Shaper};
use crate::model::rules::Bonus;
use crate::report::faces::{Face, bonus, faces};
use crate::{Board, Locale, Rules};

const FACE: Colour = [0xf7, 0xf3, 0xe8];
const EDGE: Colour = [0x9a, 0x94, 0x84];
/// Of a tile, in cells.
const SIDE: f32 = 0.9;

/// The row and the column of each cell of a path.
pub(crate) type Path<'a> = &'a [(usize, usize)];

#[derive(Clone, Copy)]
pub(crate) struct Drawn<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub locale: Option<Locale>,
    pub lowercase: bool,
}

impl Drawn<'_> {
    /// Its width and height, if its cells are so far apart.
    pub fn size(&self, cell: f32) -> Point {
        (cell * self.board.size().cols() as f32, cell * self.board.size().rows() as f32)
    }

    /// Its marks, with its top left corner `at`. The paths take the colours from number `first` on.
    pub fn marks(
        &self,
        (at, cell): (Point, f32),
        (paths, first): (&[Path], usize),
        shaper: &Shaper,
    ) -> Vec<Mark> {
        let centre = |(row, col): (usize, usize)| {
            (at.0 + cell * (col as f32 + 0.5), at.1 + cell * (row as f32 + 0.5))
        };
        let (mut under, mut over) = (Vec::new(), Vec::new());
        for (place, face) in faces(self.board, self.rules, self.locale).into_iter().enumerate() {
            let Face { tile: Some(tile), text, value, bonus: label, .. } = face else { continue };
            let (x, y) = centre(self.board.size().position(place));
            let bonus = bonus(self.board, self.rules, place);
            let points = Mark::rounded((x, y), cell * SIDE / 2.0, cell * 0.14);
            under.push(Mark::Area { points: points.clone(), colour: tint(bonus) });
            under.push(Mark::Outline { points, width: cell / 60.0, colour: EDGE });
            let face = if self.lowercase { tile } else { text };
            let size = cell * 0.48_f32.min(0.7 / shaper.width(&face));
            over.push(Mark::Text {
                at: (x, y + size * CAP_HEIGHT / 2.0),
                size,
                colour: BLACK,
                align: Align::Centre,
                text: face,
            });
            let small = |text, (right, down), align| Mark::Text {
                at: (x + cell * right, y + cell * down),
                size: cell * 0.16,
                colour: GREY,
                align,
                text,
            };
            over.extend(value.map(|value| small(value, (0.39, 0.39), Align::Right)));
            over.extend(label.map(|label| small(label, (-0.39, -0.27), Align::Left)));
        }
        for (path, colour) in paths.iter().zip(PALETTE.into_iter().cycle().skip(first)) {
            let pale = colour.map(|part| 255 - ((255 - u32::from(part)) * 2 / 5) as u8);
            for step in path.windows(2) {
                let ([from, to], width) = ([centre(step[0]), centre(step[1])], cell * 0.2);
                // A step across an edge leaves by one side and comes in by the other.
                let short = |length: f32| {
                    if length.abs() > 1.5 * cell { -cell * length.signum() } else { length }
                };
                let half = (short(to.0 - from.0) / 2.0, short(to.1 - from.1) / 2.0);
                for (end, way) in [(from, 1.0), (to, -1.0)] {
                    let middle = (end.0 + way * half.0, end.1 + way * half.1);
                    under.push(Mark::Area {
                        points: Mark::capsule(end, middle, width / 2.0),
                        colour: pale,
                    });
                }
            }
            let disc = |&place| Mark::rounded(centre(place), cell * 0.3, cell * 0.3);
            under.extend(path.iter().map(|it| Mark::Area { points: disc(it), colour: pale }));
            under.extend(path.first().map(|it| Mark::Outline {
                points: disc(it),
                width: cell / 18.0,
                colour,
            }));
        }
        under.append(&mut over);
        under
    }
}

fn tint(bonus: Bonus) -> Colour {
    match (bonus.letter, bonus.word) {
        (2, _) => [0xd9, 0xec, 0xf8],
        (3, _) => [0xb4, 0xd6, 0xf2],
        (_, 2) => [0xfb, 0xe0, 0xd2],
        (_, 3) => [0xf5, 0xbc, 0xa8],
        _ => FACE,
    }
}
