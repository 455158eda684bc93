//! The outlines that a puzzle may have, and the cells that they leave open at a given size.

use std::f64::consts::TAU;

use super::Orientation;
use super::segment::Segment;
use crate::Size;

/// The outline of a puzzle, stretched to whatever size the puzzle has. By default, a rectangle.
///
/// It is [`named`](Self::named), or parsed from a drawing with `#` for a cell and `.` for a gap.
///
/// ```
/// use gridlex::wordsearch::{Maker, Shape};
///
/// let cross: Shape = ".#.\n###\n.#.".parse()?;
/// let grid = Maker::new().shape(cross).size("9".parse()?).make(["north", "south"], 1)?;
/// assert!(grid.puzzle().starts_with(". . . "));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Shape(pub(super) Outline);

#[derive(Clone, Debug, Default)]
pub(super) enum Outline {
    #[default]
    Rectangle,
    Figure(Figure),
    Drawn(Mask),
}

/// Whether a point is inside, where x runs rightwards and y upwards, each from -1 to 1.
type Figure = fn(f64, f64) -> bool;

const FIGURES: [(&str, Figure); 6] = [
    ("circle", |x, y| x * x + y * y <= 1.0),
    ("diamond", |x, y| x.abs() + y.abs() <= 1.03),
    ("heart", heart),
    ("hexagon", |x, y| x.abs() + y.abs() / 2.0 <= 1.01),
    ("star", star),
    ("triangle", |x, y| 2.0 * x.abs() + y <= 1.1),
];

/// Two round lobes on a wedge.
fn heart(x: f64, y: f64) -> bool {
    (x.abs() - 0.48).hypot(y - 0.46) <= 0.53 || (y <= 0.3 && x.abs() <= 0.78 * (y + 1.05))
}

/// Five points, stout enough to hold words.
fn star(x: f64, y: f64) -> bool {
    let (x, y) = (x * 0.9, y * 0.86 + 0.09);
    let from_nearest_tip = (x.atan2(y) + TAU * 1.1).rem_euclid(TAU / 5.0) - TAU / 10.0;
    let (across, along) = from_nearest_tip.abs().sin_cos();
    x.hypot(y) * (along + 2.0 * across) <= 1.0
}

impl Shape {
    /// The names that [`named`](Self::named) knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FIGURES.into_iter().map(|(name, _)| name)
    }

    /// `circle`, `diamond`, `heart`, `hexagon`, `star` or `triangle`.
    pub fn named(name: &str) -> Option<Self> {
        let (_, figure) =
            FIGURES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Self(Outline::Figure(figure)))
    }

    /// The size at which it was drawn, if it was.
    pub(super) fn drawn_size(&self) -> Option<Size> {
        match &self.0 {
            Outline::Drawn(mask) => Some(mask.size),
            _ => None,
        }
    }

    /// The least side at which the outline can be recognised.
    pub(super) fn least_side(&self) -> usize {
        if matches!(self.0, Outline::Figure(_)) { 13 } else { 1 }
    }

    /// Opens each cell whose centre is inside.
    pub(super) fn mask(&self, size: Size) -> Mask {
        let is_open = |cell| {
            let (row, col) = size.position(cell);
            let down = (row as f64 + 0.5) / size.rows() as f64;
            let across = (col as f64 + 0.5) / size.cols() as f64;
            match &self.0 {
                Outline::Rectangle => true,
                Outline::Figure(figure) => figure(2.0 * across - 1.0, 1.0 - 2.0 * down),
                Outline::Drawn(Mask { size, open }) => {
                    let (row, col) = (down * size.rows() as f64, across * size.cols() as f64);
                    open[row as usize * size.cols() + col as usize]
                }
            }
        };
        Mask { size, open: (0..size.cells()).map(is_open).collect() }
    }
}

/// Which cells of a grid take letters.
#[derive(Clone, Debug)]
pub(super) struct Mask {
    pub size: Size,
    pub open: Vec<bool>,
}

impl Mask {
    pub fn open_cells(&self) -> usize {
        self.open.iter().filter(|&&open| open).count()
    }

    /// The most letters that a word in one of `directions` can have.
    pub fn longest_segment(&self, directions: &[Orientation]) -> usize {
        let longest = |&orientation: &Orientation| {
            let line = |start, orientation| Segment::to_edge(self.size, start, orientation);
            let starts_line = |&cell: &usize| line(cell, orientation.reversed()).length == 1;
            let open_segments = move |start| {
                line(start, orientation).cells().scan(0, |length, cell| {
                    *length = if self.open[cell] { *length + 1 } else { 0 };
                    Some(*length)
                })
            };
            (0..self.open.len()).filter(starts_line).flat_map(open_segments).max()
        };
        directions.iter().filter_map(longest).max().unwrap_or(0)
    }
}
