//! The line that the player types on, with readline's keys.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use tui_input::{Input, InputRequest};

/// What a key asks for beyond editing.
pub(super) enum Action {
    Submit(String),
    /// Down by this many pages.
    Scroll(isize),
    Redraw,
    EndOfInput,
    Interrupt,
    Suspend,
}

#[derive(Default)]
pub(super) struct Editor {
    input: Input,
    history: Vec<String>,
    /// How far back in the history the line is from.
    recalled: usize,
}

impl Editor {
    pub fn press(&mut self, key: KeyEvent) -> Option<Action> {
        use KeyCode::*;
        if key.kind == KeyEventKind::Release {
            return None;
        }
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (Enter, _) | (Char('j'), true) => return self.submit(),
            (Char('c'), true) => return Some(Action::Interrupt),
            (Char('d'), true) if self.input.value().is_empty() => return Some(Action::EndOfInput),
            (Char('z'), true) => return Some(Action::Suspend),
            (Char('l'), true) => return Some(Action::Redraw),
            (PageUp, _) => return Some(Action::Scroll(-1)),
            (PageDown, _) => return Some(Action::Scroll(1)),
            (Up, _) | (Char('p'), true) => self.recall(self.recalled + 1),
            (Down, _) | (Char('n'), true) => self.recall(self.recalled.checked_sub(1)?),
            (Esc, _) => self.clear(),
            _ => _ = self.input.handle(edit(key)?),
        }
        None
    }

    pub fn clear(&mut self) {
        self.input.reset();
        self.recalled = 0;
    }

    /// The line, scrolled to keep the cursor within `width`, and the cursor's column in it.
    pub fn visible(&self, width: usize) -> (String, usize) {
        let scroll = self.input.visual_scroll(width);
        let mut rest = self.input.value().chars();
        let mut skipped = 0;
        while skipped < scroll
            && let Some(c) = rest.next()
        {
            skipped += console::measure_text_width(c.encode_utf8(&mut [0; 4]));
        }
        (rest.collect(), self.input.visual_cursor().saturating_sub(scroll))
    }

    fn submit(&mut self) -> Option<Action> {
        let line = self.input.value().trim().to_owned();
        self.clear();
        if line.is_empty() {
            return None;
        }
        self.history.push(line.clone());
        Some(Action::Submit(line))
    }

    fn recall(&mut self, steps: usize) {
        if let Some(place) = self.history.len().checked_sub(steps) {
            self.input = Input::new(self.history.get(place).cloned().unwrap_or_default());
            self.recalled = steps;
        }
    }
}

fn edit(key: KeyEvent) -> Option<InputRequest> {
    use {InputRequest::*, KeyCode::*};
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|held| key.modifiers.contains(held));
    Some(match (key.code, control, alt) {
        // Windows reports AltGr, which types many letters, as Ctrl with Alt.
        (Char(c), ..) if control == alt && !c.is_control() => InsertChar(c),
        (Backspace, _, true) | (Char('w'), true, _) => DeletePrevWord,
        (Backspace, ..) | (Char('h'), true, _) => DeletePrevChar,
        (Delete, ..) | (Char('d'), true, _) => DeleteNextChar,
        (Left, true, _) | (Char('b'), _, true) => GoToPrevWord,
        (Right, true, _) | (Char('f'), _, true) => GoToNextWord,
        (Left, ..) | (Char('b'), true, _) => GoToPrevChar,
        (Right, ..) | (Char('f'), true, _) => GoToNextChar,
        (Home, ..) | (Char('a'), true, _) => GoToStart,
        (End, ..) | (Char('e'), true, _) => GoToEnd,
        (Char('u'), true, _) => DeleteFromStart,
        (Char('k'), true, _) => DeleteTillEnd,
        (Char('y'), true, _) => Yank,
        _ => return None,
    })
}
