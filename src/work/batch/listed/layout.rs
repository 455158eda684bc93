//! What a list may hold besides its boards: titles, a header, other columns, and blocks of rows.

use crate::base::text::{
    Column, Fit, Line, Lines, SEPARATORS, fields, is_capitalised, without_label,
};
use crate::model::board::width;
use crate::{Board, Result, Size};

/// How many lines are read to learn the layout: more than the tallest board's.
const SAMPLE: usize = 104;

/// Where the boards are.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// Each fills a line, but for numbers before or after it.
    Lines,
    Column(Column),
    /// Each is a block of rows, and blank lines part them.
    Blocks,
}

impl Layout {
    /// Passes over the titles and the header of a list of boards of `size`.
    pub fn of(lines: &mut Lines, size: Option<Size>, blocks: bool) -> Result<Self> {
        let size_of =
            |line: &Line| Board::parse(board_on(&line.text), size).ok().map(|it| it.size());
        // What may be a board is answered at once. Anything else can wait for a line below it.
        if let [first] = &lines.sample(1)[..]
            && !first.text.contains('/')
            && (size_of(first).is_none() || is_prose(first) && lines.is_under_way())
        {
            lines.sample(2);
        }
        let sample = lines.sample_at_hand(SAMPLE);
        let fit = |line: &Line, below: &[Line]| match size_of(line) {
            // A block finds its own title.
            _ if blocks && line.number + 1 == below[0].number => Fit::Data,
            _ if header(line).is_some() => Fit::Data,
            _ if header(&below[0]).is_some() => Fit::Never,
            None if !blocks && starts_block(line, below) => Fit::Data,
            None if is_prose(line) => Fit::Never,
            None => Fit::Badly,
            own if own == size_of(&below[0]) || starts_block(line, below) => Fit::Surely,
            _ if is_prose(line) => Fit::Possibly,
            _ => Fit::Data,
        };
        let titles = lines.titles(&sample, "board", &fit).inspect_err(|_| lines.pass(1))?;
        let header = sample.get(titles).and_then(header);
        lines.pass(titles + usize::from(header.is_some()));
        if blocks {
            return Ok(Self::Blocks);
        }
        if let (None, [only]) = (header, &sample[..])
            && is_capitalised(&only.text)
            && !only.text.contains('/')
            && size_of(only).is_some()
        {
            lines.note_as_data(only, "board");
        }
        if let (None, Some(first)) = (header, first_block(&sample[titles..])) {
            let note = "each line is taken as a board; for boards in blocks of rows, pass ⟨blocks⟩";
            lines.note(first.number, note);
        }
        Ok(header.unwrap_or(Self::Lines))
    }
}

/// Whether `line` has the case of a sentence, as a typed board seldom does.
fn is_prose(line: &Line) -> bool {
    line.text.starts_with(char::is_uppercase) && line.text.contains(char::is_lowercase)
}

/// The layout that `line` announces, if it is a header with a column named `board`.
fn header(line: &Line) -> Option<Layout> {
    let column = Column::named("board", &line.text)?;
    Some(if fields(&line.text).count() > 1 { Layout::Column(column) } else { Layout::Lines })
}

/// `line` less its number, and less the numbers in any later columns, as `score` prints them.
pub(super) fn board_on(line: &str) -> &str {
    if !line.bytes().any(|byte| byte.is_ascii_digit()) {
        return line;
    }
    let is_number = |c: char| c.is_ascii_digit() || c == '"' || c == ' ' || SEPARATORS.contains(&c);
    let numbers = line.trim_end_matches(is_number).len();
    let gap = line[numbers..].find(|c: char| c.is_ascii_digit() || SEPARATORS.contains(&c));
    let end = gap.map(|gap| numbers + gap).filter(|&end| line[end..].starts_with(SEPARATORS));
    without_label(&line[..end.unwrap_or(line.len())])
}

/// Whether `line` could be a row, right above another of its width.
fn starts_block(line: &Line, below: &[Line]) -> bool {
    let (cols, next) = (width(&line.text), &below[0]);
    cols.is_some() && line.number + 1 == next.number && cols == width(&next.text)
}

/// The first line of `sample`, if it seems to start a board of several rows.
fn first_block(sample: &[Line]) -> Option<&Line> {
    /// A line with more cells than this is likelier to be a whole board.
    const WIDEST: usize = 15;
    let mut blocks = sample.chunk_by(|above, line| starts_block(above, std::slice::from_ref(line)));
    let (first, next) = (blocks.next()?, blocks.next());
    let cols = width(&first[0].text).filter(|&cols| cols <= WIDEST)?;
    let is_repeated = next.is_some_and(|next| next.len() > 1);
    (first.len() > 1 && (first.len() == cols || is_repeated)).then_some(&first[0])
}
