//! One line as a row of fields: plain, from a spreadsheet or in Markdown.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::letters::is_invisible;
use super::{Line, is_letter};

/// What spreadsheets put between fields.
pub(crate) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A line with something on it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// That of its first line.
    pub number: usize,
    /// Less its comment and outer spaces. If a header names its columns, the first that is wanted.
    pub text: String,
    /// What lies between it and the row above.
    pub gap: Gap,
    /// Whether a header or JSON names its fields, which are then the wanted columns in order.
    pub is_named: bool,
    pub(super) separator: Option<char>,
    /// Empty if the text has only to be cut at its separators. Each keeps the space that it starts with, which tells a
    /// comma of prose from one of a table.
    pub(super) fields: Vec<String>,
}

/// What parts two rows. A comment does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    #[default]
    None,
    /// A line of nothing but spaces, separators or dashes.
    Blank,
    /// Markdown's `|---|`, or `+---+`.
    Rule,
}

impl Row {
    /// `text` as it stands, split at its own separator.
    pub fn new(number: usize, text: String) -> Self {
        let separator = separator_of(&text);
        let is_tricky = |&it: &char| it == '|' || text.bytes().any(|byte| b"\"([{".contains(&byte));
        let fields =
            separator.filter(is_tricky).map(|it| split(&text, it, true).0).unwrap_or_default();
        Self { number, text, separator, fields, ..Self::default() }
    }

    /// A row that was not written with a spreadsheet's separators. Its text has tabs for them.
    pub(super) fn of_fields(number: usize, fields: Vec<String>) -> Self {
        let text = fields.join("\t").trim().to_owned();
        Self { number, text, separator: Some('|'), fields, ..Self::default() }
    }

    /// The row on `line`, or else the gap that it makes. Under a header, whose `separator` it is,
    /// a `#` within the row starts no comment and empty fields keep their places.
    pub fn parse(Line { number, text }: Line, separator: Option<char>) -> Result<Self, Gap> {
        if separator.is_none() && is_plain(&text) {
            return Ok(Self { number, text, ..Self::default() });
        }
        let (content, line) = (content_of(&text)?, text.trim());
        let bars = match separator {
            Some('|') => line,
            _ if line.starts_with('|') && line.ends_with('|') => line,
            Some(_) if content.len() == text.len() && !text.contains('"') => {
                return Ok(Self { number, text, separator, ..Self::default() });
            }
            Some(separator) => {
                let fields = split(&text, separator, false).0;
                let (text, separator) = (content.to_owned(), Some(separator));
                return Ok(Self { number, text, separator, fields, ..Self::default() });
            }
            // `[cat, dog]` is a list, and no note.
            None if content.starts_with('[')
                && content.find(']') == Some(content.len() - 1)
                && content.contains(',') =>
            {
                return Ok(Self::new(number, content[1..content.len() - 1].into()));
            }
            None if content.len() == text.len() => return Ok(Self::new(number, text)),
            None => return Ok(Self::new(number, content.into())),
        };
        let bars = bars.strip_prefix('|').unwrap_or(bars);
        let row = Self::of_fields(number, split(bars, '|', true).0);
        if row.text.is_empty() { Err(Gap::Blank) } else { Ok(row) }
    }

    /// Every field, empty or not.
    pub fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        self.raw_fields().map(str::trim)
    }

    fn raw_fields(&self) -> impl Iterator<Item = &str> + Clone {
        let cut = self.text.trim_end_matches(SEPARATORS).split(self.separator.unwrap_or('\0'));
        cut.take(if self.fields.is_empty() { usize::MAX } else { 0 })
            .chain(self.fields.iter().map(String::as_str))
    }

    /// The fields that hold anything.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields().filter(|field| !field.is_empty())
    }

    /// The fields that have letters.
    pub fn lettered(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields().filter(|field| field.contains(is_letter))
    }

    /// Whether commas or semicolons are all that part it, so that they may be those of prose.
    pub fn is_prose(&self) -> bool {
        matches!(self.separator, Some(',' | ';')) && !self.text.starts_with('"')
    }

    /// Whether it was typed with spaces after its commas, as `oak, elm, ash` is.
    pub fn is_typed(&self) -> bool {
        self.text.contains(", ") && self.text.matches(',').count() > 1
    }

    /// One of its fields in its parts, since a typed list may mix commas with semicolons.
    pub fn run<'a>(&self, field: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        parts(field, if self.is_prose() && !self.text.contains('"') { &[',', ';'] } else { &[] })
            .map(str::trim)
    }

    /// Joins the last fields that prose has parted, as in `big, brown`, until `width` are left.
    pub fn narrow(&mut self, width: usize) {
        let is_prose = |field: &String| field.starts_with(' ');
        let Some(separator @ (',' | ';')) =
            self.separator.filter(|_| self.fields().nth(width).is_some())
        else {
            return;
        };
        self.fields = self.raw_fields().map(|it| it.trim_end().into()).collect();
        let length = self.fields.iter().rposition(|it| !it.is_empty()).map_or(1, |last| last + 1);
        let prose = self.fields[1..length].iter().filter(|it| is_prose(it)).count();
        let mut kept = prose.saturating_sub(length.saturating_sub(width));
        self.fields.dedup_by(|field, before| {
            let joins = is_prose(field) && kept.checked_sub(1).map(|it| kept = it).is_none();
            if joins {
                before.push(separator);
                before.push_str(field);
            }
            joins
        });
    }
}

/// Whether `line` is a word or a board with nothing to trim or split, as millions in a file may be.
fn is_plain(line: &str) -> bool {
    // With no early exit within a piece, its bytes are tested side by side.
    let add = |is_plain, byte: &u8| is_plain & (byte.is_ascii_alphabetic() | (*byte == b'/'));
    !line.is_empty() && line.as_bytes().chunks(64).all(|piece| piece.iter().fold(true, add))
}

/// `line` less its comment and outer spaces. If nothing is left, or only a code fence, a rule or
/// Excel's `sep=;`, the gap that it makes.
pub(crate) fn content_of(line: &str) -> Result<&str, Gap> {
    let is_solid = |c: char| c.is_ascii_graphic() || c.is_alphabetic();
    if line.starts_with(char::is_alphanumeric)
        && line.ends_with(is_solid)
        && !line.contains('#')
        && !line.starts_with("sep=")
    {
        return Ok(line);
    }
    let line = line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    // A table may call a column #.
    let is_name = |at| matches!(&line.as_bytes()[at..], [_, b',' | b';', b'A'..=b'z', ..]);
    let starts_comment = |&at: &usize| {
        (at == 0 || line[..at].ends_with(char::is_whitespace) && !line.starts_with('|'))
            && !is_name(at)
    };
    let comment = memchr::memchr_iter(b'#', line.as_bytes()).find(starts_comment);
    let content = line[..comment.unwrap_or(line.len())].trim_end();
    let start =
        content.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c));
    let is_rule = start.chars().all(|c| "-=+|: ".contains(c)) && start.contains(['-', '=']);
    match start {
        // A spreadsheet quotes a comment as it does any other text.
        _ if comment == Some(0) || content.starts_with("\"# ") => Err(Gap::None),
        _ if is_rule && start.contains(['|', '+']) => Err(Gap::Rule),
        _ if is_rule || start.is_empty() => Err(Gap::Blank),
        _ if start.starts_with("```") || start.starts_with("sep=") => Err(Gap::Blank),
        _ => Ok(content),
    }
}

/// What parts the fields of `text`: a tab, else a spaced bar, else the first comma or semicolon
/// that no space follows, else the first.
fn separator_of(text: &str) -> Option<char> {
    if !text.bytes().any(|byte| b",;\t|\"".contains(&byte)) {
        return None;
    }
    let padding = text.trim_end_matches(SEPARATORS).len();
    let mut is_quoted = false;
    let rank = |(at, c): (usize, char)| {
        is_quoted ^= c == '"';
        let rank = match c {
            '\t' => 0,
            '|' if text[..at].ends_with(' ') => 1,
            ',' | ';' => 2 + u8::from(text[at + 1..].starts_with(' ')),
            _ => return None,
        };
        Some(((at >= padding, is_quoted, rank), c))
    };
    let found = text.char_indices().filter_map(rank).min_by_key(|&(rank, _)| rank);
    Some(found.map_or(',', |(_, separator)| separator))
}

/// The fields of `text`, and whether the last one's quotes are still open. In text that `is_typed`
/// a separator within brackets is none, and any may pad the end.
pub(super) fn split(text: &str, separator: char, is_typed: bool) -> (Vec<String>, bool) {
    let text = if is_typed { text.trim_end_matches(SEPARATORS) } else { text };
    let (mut fields, is_open) = match separator {
        '|' => {
            let text = text.replace("\\|", "¦");
            (parts(&text, &['|']).map(|it| unstyled(it).replace('¦', "|")).collect(), false)
        }
        _ if text.contains('"') => split_quoted(text, separator),
        _ if is_typed => (parts(text, &[separator]).map(String::from).collect(), false),
        _ => (text.split(separator).map(String::from).collect(), false),
    };
    for field in &mut fields {
        field.truncate(field.trim_end().len());
        // CSV has no space before a quote, but a typed list may.
        if let Some(inside) = field.strip_prefix(" \"").and_then(|rest| rest.strip_suffix('"')) {
            *field = inside.into();
        }
    }
    (fields, is_open)
}

/// A Markdown `cell` less its emphasis.
fn unstyled(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    ["**", "`"].into_iter().find_map(inside).filter(|it| it.contains(is_letter)).unwrap_or(cell)
}

fn split_quoted(text: &str, separator: char) -> (Vec<String>, bool) {
    thread_local! {
        /// A reader is slow to build, so one is kept for each separator.
        static READERS: RefCell<[Reader; 3]> =
            SEPARATORS.map(|it| ReaderBuilder::new().delimiter(it as u8).build()).into();
    }
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[SEPARATORS.iter().position(|&it| it == separator).unwrap_or(0)];
        reader.reset();
        let line = format!("{text}\n");
        let (mut rest, mut field, mut fields) = (line.as_bytes(), vec![0; line.len()], Vec::new());
        loop {
            let (result, read, written) = reader.read_field(rest, &mut field);
            fields.push(String::from_utf8_lossy(&field[..written]).into_owned());
            rest = &rest[read..];
            if rest.is_empty() {
                return (fields, result == ReadFieldResult::InputEmpty);
            }
        }
    })
}

/// The characters of `text` that lie in no brackets, with their places.
pub(crate) fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    const CLOSING: [char; 3] = [')', ']', '}'];
    let (last, mut is_inside) = (text.rfind(CLOSING).unwrap_or(0), false);
    text.char_indices().filter(move |&(at, c)| {
        is_inside |= matches!(c, '(' | '[' | '{') && at < last;
        let is_outside = !is_inside;
        is_inside &= !CLOSING.contains(&c);
        is_outside
    })
}

/// The parts of `text` between those `separators`, all of ASCII, that lie in no brackets.
pub(crate) fn parts<'a, 'b>(
    text: &'a str,
    separators: &'b [char],
) -> impl Iterator<Item = &'a str> + use<'a, 'b> {
    let ends = outside_brackets(text).filter(|(_, c)| separators.contains(c)).map(|(at, _)| at);
    let mut start = 0;
    ends.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}
