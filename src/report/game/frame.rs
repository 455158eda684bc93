//! Laying the game out on a screen of any size.

use console::{Alignment, measure_text_width, pad_str, style, truncate_str};

use super::session::Session;
use super::wording;
use crate::play::game::{Ending, Game, Progress};
use crate::report::layout::{table, wrap};
use crate::report::traced::Picture;

const PROMPT: &str = "> ";

/// All that is on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// One for each row, with escape codes for colour, and none wider than the screen.
    pub lines: Vec<String>,
    /// The cursor's column and row.
    pub cursor: (usize, usize),
}

/// The parts of the screen that answer the player: a message, and a pane that scrolls.
#[derive(Default)]
pub(super) struct Panels {
    message: String,
    /// Shown in the pane in place of the found or missed words.
    page: Option<String>,
    /// How many panes' worth are scrolled past.
    scrolled: usize,
}

impl Panels {
    pub fn saying(message: String) -> Self {
        Self { message, ..Self::default() }
    }

    /// Changes the message, and keeps the player's place among the words.
    pub fn say(&mut self, message: String) {
        self.message = message;
        if self.page.take().is_some() {
            self.scrolled = 0;
        }
    }

    pub fn open(&mut self, page: String) {
        *self = Self { page: Some(page), ..Self::default() };
    }

    pub fn scroll(&mut self, pages: isize) {
        self.scrolled = self.scrolled.saturating_add_signed(pages);
    }

    /// Exactly `height` lines of the pane.
    fn pane(&mut self, session: &Session, width: usize, height: usize) -> Vec<String> {
        let text = self.page.clone().unwrap_or_else(|| words(session, width));
        let mut lines = fold(&text, width);
        if lines.len() > height && height > 1 {
            let pages: Vec<_> = lines.chunks(height - 1).collect();
            self.scrolled = self.scrolled.min(pages.len() - 1);
            let place = format!("Page {} of {} (PgUp, PgDn)", self.scrolled + 1, pages.len());
            lines = pages[self.scrolled].to_vec();
            lines.push(style(place).dim().to_string());
        }
        lines.resize(height, String::new());
        lines
    }
}

/// From the top: the score and clock, the board and counts, the message, the prompt, the pane.
/// What does not fit is made smaller or left out, but never the prompt.
pub(super) fn compose(
    session: &Session,
    panels: &mut Panels,
    typed: &dyn Fn(usize) -> (String, usize),
    width: usize,
    height: usize,
) -> Frame {
    let game = session.game();
    let mut message = fold(&panels.message, width);
    message.resize(message.len().clamp(1, 2), String::new());
    let mut lines = vec![status(game, width)];
    lines.extend(board_and_counts(session, width, height.saturating_sub(2 + message.len())));
    lines.extend(message);
    lines.truncate(height - 1);

    let (typed, column) = typed(width.saturating_sub(PROMPT.len()));
    let cursor = (PROMPT.len() + column, lines.len());
    lines.push(format!("{}{typed}", style(PROMPT).cyan().bold()));
    if height - lines.len() > 4 {
        lines.push(style(commands(game)).dim().to_string());
        lines.push(String::new());
    }
    lines.extend(panels.pane(session, width, height - lines.len()));
    let clipped = lines.iter().map(|line| truncate_str(line, width, "").into_owned());
    Frame { lines: clipped.collect(), cursor }
}

fn status(game: &Game, width: usize) -> String {
    let score = wording::score(game);
    let time = match game.time_left() {
        Some(left) if game.ending().is_none() => wording::time_left(left),
        _ => format!("Time: {}", wording::clock(game.elapsed())),
    };
    let is_narrow = score.len() + 3 + time.len() > width;
    let time = style(if is_narrow { time.rsplit(' ').next().unwrap_or(&time) } else { &time });
    let is_late = game.ending().is_none() && game.time_left().is_some_and(|t| t.as_secs() < 10);
    format!("{}   {}", style(score).bold(), if is_late { time.red().bold() } else { time })
}

/// The board and the counts, in the fullest form that leaves some of `height` for the pane.
fn board_and_counts(session: &Session, width: usize, height: usize) -> Vec<String> {
    let (board, rules) = session.view();
    let picture = Picture::new(&board, rules, session.lit_path());
    let (roomy, compact) = (picture.roomy(), picture.compact(1));
    let rows = session.game().progress();
    let (bars, brief) = (bars(&rows), brief(&rows, width));
    let forms = [
        (beside(&roomy, &bars), 5),
        ([&roomy[..], &brief].concat(), 5),
        (beside(&picture.compact(2), &bars), 3),
        ([&compact[..], &brief].concat(), 0),
        (compact, 0),
    ];
    let fits = |(lines, spare): &(Vec<String>, usize)| {
        lines.len() + spare <= height && widest(lines) <= width
    };
    let too_small = || fold("Enlarge the window to see the board.", width);
    forms.into_iter().find(fits).map_or_else(too_small, |(lines, _)| lines)
}

/// A line for each length, with a bar that fills as its words are found.
fn bars(rows: &[Progress]) -> Vec<String> {
    const BAR: usize = 12;
    let cells = |row: &Progress| {
        let bar = (BAR * row.found).checked_div(row.possible).map(|filled| {
            let filled = filled.max(row.found.min(1));
            format!(
                "{}{}",
                style("█".repeat(filled)).green(),
                style("·".repeat(BAR - filled)).dim()
            )
        });
        let count = format!("{} / {}", row.found, row.possible);
        [wording::lengths(row), count, bar.unwrap_or_default()]
    };
    let header = ["Letters", "Found", ""].map(String::from);
    let rows: Vec<_> = [header].into_iter().chain(rows.iter().map(cells)).collect();
    table("<><", &rows).lines().map(String::from).collect()
}

/// The same counts run together, as in `3:1/12 4:0/9`.
fn brief(rows: &[Progress], width: usize) -> Vec<String> {
    let count =
        |row: &Progress| format!("{}:{}/{}", wording::lengths(row), row.found, row.possible);
    fold(&rows.iter().map(count).collect::<Vec<_>>().join(" "), width)
}

fn commands(game: &Game) -> &'static str {
    match game.ending() {
        None => ":hint  :rotate  :quit  :help",
        Some(Ending::NoWords) => "",
        Some(_) => ":show WORD  :words  :new  :quit",
    }
}

/// The words found so far, or at the end those that were missed.
fn words(session: &Session, width: usize) -> String {
    let game = session.game();
    match game.ending() {
        None => wording::found(game, width),
        Some(Ending::NoWords) => String::new(),
        Some(_) => {
            format!("{}Replay: {}", wording::missed(game, width), session.replay_command(game))
        }
    }
}

fn beside(left: &[String], right: &[String]) -> Vec<String> {
    let width = widest(left);
    let drop = left.len().saturating_sub(right.len()) / 2;
    let line = |row: usize| {
        let left = pad_str(left.get(row).map_or("", String::as_str), width, Alignment::Left, None);
        let right = row.checked_sub(drop).and_then(|row| right.get(row));
        format!("{left} {}", right.map_or("", String::as_str))
    };
    (0..left.len().max(right.len())).map(line).collect()
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| measure_text_width(line)).max().unwrap_or(0)
}

/// The lines of `text`, with those wider than `width` broken at spaces.
fn fold(text: &str, width: usize) -> Vec<String> {
    let pieces = |line: &str| match measure_text_width(line) <= width {
        true => vec![line.to_owned()],
        false => {
            wrap(line.split_whitespace(), width + 2).lines().map(|l| l.trim().into()).collect()
        }
    };
    text.lines().flat_map(pieces).collect()
}
