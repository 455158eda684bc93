//! A board as text, with one word's path lit.

use console::{Alignment, Style, colors_enabled, measure_text_width, pad_str};

use crate::report::layout::faces;
use crate::{Board, Rules, Size};

type Cell = (usize, usize);

/// A board and a path on it.
pub(super) struct Picture {
    size: Size,
    faces: Vec<String>,
    path: Vec<Cell>,
    face_width: usize,
    /// Whether it is for a terminal, which can light a tile.
    is_lit: bool,
}

impl Picture {
    pub fn new(board: &Board, rules: &Rules, path: Vec<Cell>) -> Self {
        let faces = faces(board, rules);
        let face_width = faces.iter().map(|face| measure_text_width(face)).fold(1, usize::max);
        Self { size: board.size(), faces, path, face_width, is_lit: true }
    }

    /// With no styles, and brackets around the tile where the path starts.
    pub fn plain(self) -> Self {
        Self { is_lit: false, face_width: self.face_width + 2, ..self }
    }

    /// In a frame, with room between the tiles for the lines that join the path.
    pub fn roomy(&self) -> Vec<String> {
        let size = self.size;
        let tile_width = (self.face_width | 1).max(3);
        let joins = |a, b| self.path.windows(2).any(|step| step == [a, b] || step == [b, a]);
        let mut lines = Vec::new();
        for row in 0..size.rows() {
            let (mut tiles, mut below) = (String::new(), String::new());
            for col in 0..size.cols() {
                let [here, right, down, across] =
                    [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)];
                tiles += &self.tile(here, tile_width);
                below += &self.link(if joins(here, down) { "│" } else { "" }, tile_width);
                let diagonal = match (joins(here, across), joins(right, down)) {
                    (true, true) => "╳",
                    (true, false) => "╲",
                    (false, true) => "╱",
                    (false, false) => "",
                };
                tiles += &self.link(if joins(here, right) { "─" } else { "" }, 1);
                below += &self.link(diagonal, 1);
            }
            lines.extend([tiles, below].map(|line| format!("│ {line}│")));
        }
        lines.pop();
        let rule = "─".repeat(size.cols() * (tile_width + 1) + 1);
        [vec![format!("╭{rule}╮")], lines, vec![format!("╰{rule}╯")]].concat()
    }

    /// A line for each row, with `gap` columns between the tiles.
    pub fn compact(&self, gap: usize) -> Vec<String> {
        let size = self.size;
        let line = |row| {
            (0..size.cols()).map(|col| self.tile((row, col), self.face_width + gap)).collect()
        };
        (0..size.rows()).map(line).collect()
    }

    fn tile(&self, cell: Cell, width: usize) -> String {
        let face = &self.faces[cell.0 * self.size.cols() + cell.1];
        if !self.is_lit {
            let face =
                if self.path.first() == Some(&cell) { format!("[{face}]") } else { face.clone() };
            return pad_str(&face, width, Alignment::Center, None).into();
        }
        // Reverse video is not a colour, so it is kept under NO_COLOR and the path still shows.
        let lit = Style::new().reverse().force_styling(true);
        let style = match self.path.iter().position(|&step| step == cell) {
            None => Style::new().bold(),
            Some(0) if colors_enabled() => lit.yellow(),
            Some(_) if colors_enabled() => lit.green(),
            Some(0) => lit.underlined(),
            Some(_) => lit,
        };
        let margin = if width > 2 && measure_text_width(face) < width { " " } else { "" };
        let face = format!("{margin}{face}");
        style.apply_to(pad_str(&face, width, Alignment::Left, None)).to_string()
    }

    fn link(&self, mark: &str, width: usize) -> String {
        let padded = pad_str(mark, width, Alignment::Center, None);
        if mark.is_empty() || !self.is_lit {
            padded.into_owned()
        } else {
            console::style(padded).green().to_string()
        }
    }
}
