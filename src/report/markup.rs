//! Keeping users' text as text in the files that we write.

use crate::options::{Declaration, Declared, arguments, as_flag};
use crate::{Options, Rules, escaped};

/// `text` made safe between the tags, or inside a quoted attribute, of HTML or SVG.
pub(crate) fn escape_xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' => escaped += &format!("&#{};", u32::from(c)),
            // XML has no way to write these.
            '\0'..='\u{8}' | '\u{b}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => {
                escaped.push('\u{fffd}')
            }
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A user's `text` on one line, with nothing that a terminal would obey or XML could not hold.
pub(crate) fn printable(text: &str) -> String {
    let is_gap = |c| matches!(c, '\t'..='\r' | '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    escaped(text.replace(is_gap, " "))
}

/// `rows` as a CSV file, in which a spreadsheet finds no formula.
pub(crate) fn csv_file(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let write = |row: Vec<String>| writer.write_record(row.iter().map(|field| guarded(field)));
    let written = rows.into_iter().try_for_each(write);
    let bytes = written.ok().and(writer.into_inner().ok()).expect("writing to memory cannot fail");
    // Without a byte-order mark, Excel takes UTF-8 for the local code page.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}{}", String::from_utf8_lossy(&bytes))
}

/// `field`, with a `'` wherever a formula would start. Quotes are no help, since a spreadsheet that
/// splits at another separator does not see them at the start of a cell.
fn guarded(field: &str) -> String {
    let is_formula = |cell: &str| {
        let is_negative = cell.starts_with('-') && cell.parse().is_ok_and(f64::is_finite);
        let cell = cell.trim_start_matches(|c: char| c == '"' || c.is_whitespace());
        cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_negative
    };
    let mut text = String::new();
    for cell in printable(field).split_inclusive([',', ';', '|', ':']) {
        let mut words = cell.split_inclusive(' ');
        text.extend([if is_formula(cell) { "'" } else { "" }, words.next().unwrap_or_default()]);
        for word in words {
            // Between spaces a sign alone is text, as in `Week 3 - birds`.
            let is_run = word.trim_end().chars().count() > 1 && is_formula(word.trim_end());
            text.extend([if is_run { "'" } else { "" }, word]);
        }
    }
    text
}

/// A command line that a POSIX shell splits back into exactly `words`, once they are [`escaped`].
pub(crate) fn shell_command<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> String {
    let quote = |word: W| {
        let word = escaped(word.as_ref());
        shlex::try_quote(&word).expect("only a NUL cannot be quoted").into_owned()
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// The options that give `rules` in place of the `usual` ones.
pub(crate) fn rule_options(rules: &Rules, usual: Rules) -> Options {
    // Letter values bring a scoring of their own, and are never among the usual rules.
    let usual = rules.values().cloned().into_iter().fold(usual, Rules::with_values);
    Options {
        values: Options::of_rules(rules, None).values,
        ..Options::of_rules(rules, Some(&usual))
    }
}

/// The words of a command line for those of `options` that are given and `wanted`.
pub(crate) fn flags(options: impl Declared, wanted: fn(&Declaration) -> bool) -> Vec<String> {
    let words = |(option, value): (Declaration, Option<String>)| match (
        as_flag(option.name, None),
        value,
    ) {
        // On its own, it would be read as another option.
        (flag, Some(value)) if value.starts_with('-') => vec![format!("{flag}={value}")],
        (flag, value) => [flag].into_iter().chain(value).collect(),
    };
    arguments(options).into_iter().filter(|(option, _)| wanted(option)).flat_map(words).collect()
}
