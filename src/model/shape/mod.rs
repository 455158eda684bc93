//! The outlines that a board or a puzzle may have, and the cells that they leave open at a size.

mod drawing;

use std::f64::consts::TAU;
use std::fmt;

use crate::Size;
use crate::base::text::serde_as_text;

/// The outline of a board or a puzzle, stretched to whatever size that has. By default, a rectangle.
///
/// It parses from `circle`, `diamond`, `heart`, `hexagon`, `star` or `triangle`; from `donut` or
/// `cross`, which are drawn at 5x5; or from a drawing with `#` for a cell and `.` for a gap. A
/// drawing on several lines is cropped to its cells. Rows joined by `/` are taken as they are.
///
/// ```
/// use gridlex::wordsearch::{Maker, Shape};
///
/// let cross: Shape = ".#.\n###\n.#.".parse()?;
/// let grid = Maker::new().shape(cross).size("9".parse()?).make(["north", "south"], 1)?;
/// assert!(grid.puzzle().starts_with(". . . "));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape(Outline);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Outline {
    #[default]
    Rectangle,
    /// By its place in [`FIGURES`].
    Figure(usize),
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

const DRAWINGS: [(&str, &str); 2] =
    [("donut", ".###./#####/##.##/#####/.###."), ("cross", "##.##/#####/.###./#####/##.##")];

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
    fn names() -> impl Iterator<Item = &'static str> {
        FIGURES.map(|(name, _)| name).into_iter().chain(DRAWINGS.map(|(name, _)| name))
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let place = Self::names().position(|known| known.eq_ignore_ascii_case(name))?;
        match place.checked_sub(FIGURES.len()) {
            None => Some(Self(Outline::Figure(place))),
            Some(place) => DRAWINGS[place].1.parse().ok(),
        }
    }

    /// The same cells as a drawing of `size`, unless it has no gap there.
    pub(crate) fn at(&self, size: Size) -> Option<Self> {
        let mask = self.mask(size);
        mask.open.contains(&false).then_some(Self(Outline::Drawn(mask)))
    }

    /// The size at which it was drawn, if it was.
    pub(crate) fn drawn_size(&self) -> Option<Size> {
        match &self.0 {
            Outline::Drawn(mask) => Some(mask.size),
            _ => None,
        }
    }

    /// The least side at which the outline can be recognised.
    pub(crate) fn least_side(&self) -> usize {
        if matches!(self.0, Outline::Figure(_)) { 13 } else { 1 }
    }

    /// Opens each cell whose centre is inside.
    pub(crate) fn mask(&self, size: Size) -> Mask {
        let is_open = |cell| {
            let (row, col) = size.position(cell);
            let down = (row as f64 + 0.5) / size.rows() as f64;
            let across = (col as f64 + 0.5) / size.cols() as f64;
            match &self.0 {
                Outline::Rectangle => true,
                Outline::Figure(place) => FIGURES[*place].1(2.0 * across - 1.0, 1.0 - 2.0 * down),
                Outline::Drawn(Mask { size, open }) => {
                    let (row, col) = (down * size.rows() as f64, across * size.cols() as f64);
                    open[row as usize * size.cols() + col as usize]
                }
            }
        };
        Mask { size, open: (0..size.cells()).map(is_open).collect() }
    }
}

/// Its name, or its rows joined by `/`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = Self::names().find(|name| Self::named(name).as_ref() == Some(self)) {
            return f.write_str(name);
        }
        let Outline::Drawn(Mask { size, open }) = &self.0 else { return f.write_str("#/") };
        let row = |row: &[bool]| row.iter().map(|&open| if open { '#' } else { '.' }).collect();
        let end = if size.rows() == 1 { "/" } else { "" };
        write!(f, "{}{end}", open.chunks(size.cols()).map(row).collect::<Vec<String>>().join("/"))
    }
}

serde_as_text!(Shape);

impl Size {
    /// As in `4x4` or `5x5 donut`.
    pub(crate) fn with_shape(self, shape: Option<&Shape>) -> String {
        shape.map_or_else(|| self.to_string(), |shape| format!("{self} {shape}"))
    }
}

/// Which cells of a grid take letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    pub size: Size,
    pub open: Vec<bool>,
}

impl Mask {
    pub fn open_cells(&self) -> usize {
        self.open.iter().filter(|&&open| open).count()
    }
}
