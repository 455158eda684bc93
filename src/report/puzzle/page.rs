//! A page as marks on paper, which SVG and PDF both draw. Lengths are in points, from the top left.

use std::f32::consts::{FRAC_PI_2, PI};

use super::shaper::Shaper;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The width and the height.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

pub(super) type Point = (f32, f32);
/// Red, green and blue.
pub(super) type Colour = [u8; 3];

pub(super) const BLACK: Colour = [0; 3];
pub(super) const GREY: Colour = [0x66; 3];

pub(super) type Page = Vec<Mark>;

pub(super) enum Mark {
    /// Text whose baseline starts `at`.
    Text { at: Point, size: f32, colour: Colour, text: String },
    /// A row of a grid. Its letters are `pitch` apart, the first centred on its baseline `at`. A dot
    /// is an empty cell.
    Letters { at: Point, size: f32, pitch: f32, letters: String },
    /// A closed line through `points`.
    Outline { points: Vec<Point>, width: f32, colour: Colour },
}

impl Mark {
    /// `text` centred on its baseline at `(x, y)`, made smaller if it is wider than `room`.
    pub fn centred(
        shaper: &Shaper,
        text: &str,
        (x, y): Point,
        size: f32,
        room: f32,
        colour: Colour,
    ) -> Self {
        let size = size.min(room / shaper.width(text));
        let at = (x - size * shaper.width(text) / 2.0, y);
        Self::Text { at, size, colour, text: text.to_owned() }
    }

    /// A character of it that no font has.
    pub fn missing(&self, shaper: &Shaper) -> Option<char> {
        match self {
            Self::Text { text, .. } => shaper.shape(text).missing,
            Self::Letters { letters, .. } => {
                letters.matches(|_| true).find_map(|letter| shaper.shape(letter).missing)
            }
            Self::Outline { .. } => None,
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
