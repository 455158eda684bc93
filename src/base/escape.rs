//! Keeping users' text from acting on a terminal.

/// Whether a terminal would obey `c`: a control, a line break, or an override of direction.
fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with all that a terminal would obey written out, as in `\u{1b}`. Errors, notes
/// and reports come so already.
///
/// ```
/// assert_eq!(gridlex::escaped("café\u{1b}[2J\n"), r"café\u{1b}[2J\n");
/// ```
pub fn escaped(text: impl std::fmt::Display) -> String {
    escaped_lines(text.to_string()).replace('\n', r"\n")
}

/// As [`escaped`], but it keeps its lines.
pub(crate) fn escaped_lines(text: String) -> String {
    replaced(text, |c| c.escape_default().to_string())
}

/// The same JSON, with escapes for what its writer lets through.
pub(crate) fn escaped_json(json: String) -> String {
    replaced(json, |c| format!("\\u{:04x}", u32::from(c)))
}

/// Whether `text` has nothing that a terminal would obey, but for line feeds.
pub(crate) fn is_plain(text: &str) -> bool {
    // Such a character starts with one of these bytes, which are many times quicker to look for.
    let is_suspect = |byte| matches!(byte, 0..=0x09 | 0x0b..=0x1f | 0x7f | 0xc2 | 0xe2);
    !text.bytes().fold(false, |any, byte| any | is_suspect(byte))
        || text.chars().all(|c| c == '\n' || !is_obeyed(c))
}

fn replaced(text: String, escape: fn(char) -> String) -> String {
    if is_plain(&text) {
        return text;
    }
    text.chars().fold(String::new(), |mut shown, c| {
        match c != '\n' && is_obeyed(c) {
            true => shown.push_str(&escape(c)),
            false => shown.push(c),
        }
        shown
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_terminal_obeys_is_escaped_and_nothing_else() {
        for c in '\0'..='\u{3000}' {
            let shown = escaped(c);
            assert_eq!(shown == c.to_string(), !is_obeyed(c), "{c:?}");
            let json = escaped_json(serde_json::to_string(&c).unwrap());
            assert!(!shown.contains(is_obeyed) && !json.contains(is_obeyed), "{c:?}");
            assert_eq!(serde_json::from_str::<char>(&json).unwrap(), c);
        }
    }
}
