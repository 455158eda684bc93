//! A page as marks on paper, which every format draws. Lengths are in points, from the top left.

use std::f32::consts::FRAC_PI_2;

use super::Shaper;

pub(crate) type Point = (f32, f32);
/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

pub(crate) const BLACK: Colour = [0; 3];
pub(crate) const GREY: Colour = [0x66; 3];

/// Dark enough to survive a photocopier.
pub(crate) const PALETTE: [Colour; 5] = [
    [0xc6, 0x28, 0x28],
    [0x15, 0x65, 0xc0],
    [0x2e, 0x7d, 0x32],
    [0x8e, 0x24, 0xaa],
    [0xd8, 0x6a, 0],
];

pub(crate) type Page = Vec<Mark>;

/// Of the grey lines of a rule or a box.
pub(crate) const RULE_WIDTH: f32 = 0.6;

pub(crate) enum Mark {
    /// Text on a baseline through `at`.
    Text { at: Point, size: f32, colour: Colour, align: Align, text: String },
    /// A row of a grid, whose [`cells`] are `pitch` apart. The first is centred on `at`.
    Letters { at: Point, size: f32, pitch: f32, letters: String },
    /// A closed line through `points`.
    Outline { points: Vec<Point>, width: f32, colour: Colour },
    /// What such a line encloses.
    Area { points: Vec<Point>, colour: Colour },
    /// A line to write on, or between cells.
    Rule { from: Point, to: Point },
    /// A box to tick, with its top left corner `at`.
    Box { at: Point, side: f32 },
}

/// Which point of a text is placed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a text of `width` lies before that point.
    pub fn before(self, width: f32) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => width / 2.0,
            Self::Right => width,
        }
    }
}

/// The column and letter of each cell in a row that has spaces between them, and dots for gaps.
pub(crate) fn cells(row: &str) -> impl Iterator<Item = (f32, &str)> {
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

    /// The points that keep `radius` away from the line between two points.
    pub fn capsule(from: Point, to: Point, radius: f32) -> Vec<Point> {
        let heading = (to.1 - from.1).atan2(to.0 - from.0);
        arc(to, radius, heading - FRAC_PI_2, 2)
            .chain(arc(from, radius, heading + FRAC_PI_2, 2))
            .collect()
    }

    /// The points of a square that reaches `half` from its `centre`, with corners of this `radius`.
    pub fn rounded((x, y): Point, half: f32, radius: f32) -> Vec<Point> {
        let inset = half - radius;
        let corners =
            [(inset, inset), (-inset, inset), (-inset, -inset), (inset, -inset)].into_iter();
        let corner = |((right, down), turns): (Point, u8)| {
            arc((x + right, y + down), radius, FRAC_PI_2 * f32::from(turns), 1)
        };
        corners.zip(0..).flat_map(corner).collect()
    }

    /// The points of a rectangle.
    pub fn corners((x, y): Point, (width, height): Point) -> Vec<Point> {
        vec![(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    }
}

/// The points of so many `quarters` of a circle, from the angle `start`.
fn arc((x, y): Point, radius: f32, start: f32, quarters: u8) -> impl Iterator<Item = Point> {
    const STEPS: u8 = 6;
    (0..=STEPS * quarters).map(move |step| {
        let (sin, cos) = (start + FRAC_PI_2 * f32::from(step) / f32::from(STEPS)).sin_cos();
        (x + radius * cos, y + radius * sin)
    })
}
