//! Setting a word list in columns.

use super::page::{BLACK, Mark};
use super::shaper::Shaper;

const LARGEST_SIZE: u8 = 13;
const LEADING: f32 = 1.5;

/// How a list is set: read down each column, then across.
pub(super) struct Columns<'a> {
    shaper: &'a Shaper<'a>,
    size: f32,
    count: usize,
    pitch: f32,
}

impl<'a> Columns<'a> {
    /// The space between columns, in ems.
    const GUTTER: f32 = 2.0;

    /// The largest type in which `labels` fit the area, or else the `smallest`.
    pub fn fitting(
        shaper: &'a Shaper,
        labels: &[String],
        width: f32,
        height: f32,
        smallest: u8,
    ) -> Self {
        let widest = labels.iter().map(|label| shaper.width(label)).fold(3.0, f32::max);
        let at_size = |size: u8| {
            let size = f32::from(size);
            let (gutter, label) = (Self::GUTTER * size, (widest * size).min(width));
            let count = ((width + gutter) / (label + gutter)) as usize;
            Self { shaper, size, count: count.max(1), pitch: label + gutter }
        };
        let mut sizes = (smallest..=LARGEST_SIZE).rev().map(at_size);
        sizes.find(|it| it.capacity(height) >= labels.len()).unwrap_or(at_size(smallest))
    }

    pub fn capacity(&self, height: f32) -> usize {
        (height / (self.size * LEADING)) as usize * self.count
    }

    pub fn height(&self, labels: usize) -> f32 {
        labels.div_ceil(self.count) as f32 * self.size * LEADING
    }

    /// `labels` as a block that is centred on `middle`, below `top`.
    pub fn marks(&self, labels: &[String], middle: f32, top: f32) -> Vec<Mark> {
        let rows = labels.len().div_ceil(self.count).max(1);
        let gutter = Self::GUTTER * self.size;
        let left = middle - (labels.len().div_ceil(rows) as f32 * self.pitch - gutter) / 2.0;
        let mark = |(index, text): (usize, &String)| {
            let x = left + (index / rows) as f32 * self.pitch;
            let y = top + ((index % rows) as f32 * LEADING + 1.0) * self.size;
            let size = self.size.min((self.pitch - gutter) / self.shaper.width(text));
            Mark::Text { at: (x, y), size, colour: BLACK, text: text.clone() }
        };
        labels.iter().enumerate().map(mark).collect()
    }
}
