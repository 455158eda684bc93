//! Naming a setting in a message, for each client to spell in its own way.
//!
//! The library writes `⟨min_length⟩`, or with a value, `⟨columns all⟩`.

/// How a client writes the setting with this name, and perhaps this value.
pub type Spelling = fn(&str, Option<&str>) -> String;

/// As a Rust program would know it.
pub(crate) fn as_field(name: &str, value: Option<&str>) -> String {
    value.map_or_else(|| format!("`{name}`"), |value| format!("`{name}` = {value}"))
}

/// As the command writes it: `--min-length`, or `--columns all`.
pub fn as_flag(name: &str, value: Option<&str>) -> String {
    let flag = format!("--{}", name.replace('_', "-"));
    value.map_or_else(|| flag.clone(), |value| format!("{flag} {value}"))
}

/// `message`, with each setting that it names written by `spelling`.
pub(crate) fn spelled(message: &str, spelling: Spelling) -> String {
    let mut pieces = message.split('⟨');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match setting(piece) {
            Some((name, value, rest)) => text.extend([&spelling(name, value), rest]),
            None => text.extend(["⟨", piece]),
        }
    }
    text
}

/// An error or a note as it is shown: [`spelled`], and on one line that a terminal will not obey.
pub(crate) fn shown(message: &str, spelling: Spelling) -> String {
    super::escape::escaped(spelled(message, spelling))
}

/// The name and value of the setting that `piece` starts with, and the text after them.
fn setting(piece: &str) -> Option<(&str, Option<&str>, &str)> {
    let (inside, rest) = piece.split_once('⟩')?;
    let (name, value) = inside.split_once(' ').map_or((inside, None), |(a, b)| (a, Some(b)));
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    is_name.then_some((name, value, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_settings_are_spelled() {
        let text = spelled("⟨É⟩ ⟨ needs ⟨min_length⟩ or ⟨columns all⟩⟩", as_field);
        assert_eq!(text, "⟨É⟩ ⟨ needs `min_length` or `columns` = all⟩");
    }
}
