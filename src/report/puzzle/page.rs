//! A page as marks on paper, which SVG and PDF both draw. Lengths are in points, from the top left.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::report::drawing::Shaper;

pub(super) type Point = (f32, f32);
/// Red, green and blue.
pub(super) type Colour = [u8; 3];

pub(super) const BLACK: Colour = [0; 3];
pub(super) const GREY: Colour = [0x66; 3];

pub(super) type Page = Vec<Mark>;

/// Of the grey lines of a rule or a box.
pub(super) const RULE_WIDTH: f32 = 0.6;

pub(super) enum Mark {
    /// Text on a baseline through `at`.
    Text { at: Point, size: f32, colour: Colour, align: Align, text: String },
    /// A row of a grid, whose [`cells`] are `pitch` apart. The first is centred on `at`.
    Letters { at: Point, size: f32, pitch: f32, letters: String },
    /// A closed line through `points`.
    Outline { points: Vec<Point>, width: f32, colour: Colour },
    /// A line to write on, or between cells.
    Rule { from: Point, to: Point },
    /// A box to tick, with its top left corner `at`.
    Box { at: Point, side: f32 },
}

/// Which point of a text is placed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

/// The column and letter of each cell in a row that has spaces between them, and dots for gaps.
pub(super) fn cells(row: &str) -> impl Iterator<Item = (f32, &str)> {
    (0_u16..).map(f32::from).zip(row.split(' ')).filter(|&(_, letter)| letter != ".")
}

impl Mark {
    pub fn text(text: &str, at: Point, size: f32, align: Align) -> Self {
        Self::Text { at, size, colour: BLACK, align, text: text.to_owned() }
    }

    /// A character of it that no font has.
    pub fn missing(&self, shaper: &Shaper) -> Option<char> {
        match self {
            Self::Text { text, .. } => shaper.shape(text).missing,
            Self::Letters { letters, .. } if !letters.is_ascii() => {
                cells(letters).find_map(|(_, letter)| shaper.shape(letter).missing)
            }
            _ => None,
        }
    }

    /// The outline that keeps `radius` away from the line between two points.
    pub fn capsule(from: Point, to: Point, radius: f32, colour: Colour) -> Self {
        const STEPS: u8 = 12;
        let heading = (to.1 - from.1).atan2(to.0 - from.0);
        let half_circle = |(x, y): Point, start: f32| {
            (0..=STEPS).map(move |step| {
                let (sin, cos) = (start + PI * f32::from(step) / f32::from(STEPS)).sin_cos();
                (x + radius * cos, y + radius * sin)
            })
        };
        let points =
            half_circle(to, heading - FRAC_PI_2).chain(half_circle(from, heading + FRAC_PI_2));
        Self::Outline { points: points.collect(), width: radius.sqrt() / 3.0, colour }
    }
}
