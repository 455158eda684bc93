//! The game on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{Parser, Screen};

use super::assert_says;
use crate::support::Sandbox;

/// Only keeps a broken game from hanging the tests.
const STALLED: Duration = Duration::from_secs(120);

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    child: Box<dyn Child + Send + Sync>,
    first_modes: String,
    _sandbox: Sandbox,
}

impl Terminal {
    fn play(options: &str) -> Self {
        Self::play_through(&[], options)
    }

    /// `runner` is a command that is given the game's as its arguments.
    fn play_through(runner: &[&str], options: &str) -> Self {
        let sandbox = Sandbox::with_words("tea eat eta teas");
        let plain = sandbox.command(&format!("play --dict words.txt --board te/sa {options}"));
        let mut command = CommandBuilder::from_argv(runner.iter().map(Into::into).collect());
        command.get_argv_mut().push(plain.get_program().into());
        command.args(plain.get_args());
        command.cwd(sandbox.path(""));
        plain.get_envs().for_each(|(name, value)| command.env(name, value.unwrap()));
        command.env("TERM", "xterm");
        command.env("NO_COLOR", "1");

        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = modes(&*pty.master);
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        let (keyboard, parser) = (pty.master.take_writer().unwrap(), Parser::default());
        let mut terminal = Self {
            master: pty.master,
            keyboard,
            output,
            parser,
            child,
            first_modes,
            _sandbox: sandbox,
        };
        terminal.wait_for("Score: 0 / 4");
        terminal
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn resize_screen(&mut self, rows: u16, cols: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
    }

    fn resize(&mut self, rows: u16, cols: u16) {
        self.resize_screen(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Takes in more of the game's output. Says whether there was any.
    #[track_caller]
    fn receive(&mut self) -> bool {
        match self.output.recv_timeout(STALLED) {
            Err(RecvTimeoutError::Timeout) => {
                self.child.kill().unwrap();
                panic!("the game has stalled:\n{}", self.parser.screen().contents())
            }
            received => received.map(|bytes| self.parser.process(&bytes)).is_ok(),
        }
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &Screen {
        // The cursor is hidden while a frame is half drawn.
        while !self.parser.screen().contents().contains(text) || self.parser.screen().hide_cursor()
        {
            assert!(self.receive(), "{text:?} never showed:\n{}", self.parser.screen().contents());
        }
        self.parser.screen()
    }

    /// Checks the status and that the terminal is as it was, and returns what is left on it.
    #[track_caller]
    fn ends_with(mut self, status: u32) -> String {
        self.resize_screen(60, 80);
        while self.receive() {}
        assert_eq!(self.child.wait().unwrap().exit_code(), status);
        assert_eq!(modes(&*self.master), self.first_modes);
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        screen.contents()
    }
}

fn modes(pty: &dyn MasterPty) -> String {
    format!("{:?}", pty.get_termios().unwrap().local_flags)
}

/// The letters in reverse video, row by row.
fn lit(screen: &Screen) -> String {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
    let cells: Vec<_> = cells.collect();
    assert!(cells.iter().all(|cell| cell.fgcolor() == vt100::Color::Default), "NO_COLOR is set");
    cells.iter().filter(|cell| cell.inverse()).map(|cell| cell.contents().trim()).collect()
}

#[test]
fn a_whole_game_with_line_editing_and_lit_paths() {
    let mut terminal = Terminal::play("");
    // Types "exa", mends it with Left and Backspace, and adds the t after Ctrl-A.
    terminal.press("exa\x1b[D\x7f\x01t\r");
    let screen = terminal.wait_for("Score: 1 / 4");
    assert!(screen.alternate_screen());
    assert_eq!(lit(screen), "TEA");

    terminal.press("\x1b[As\r");
    assert_eq!(lit(terminal.wait_for("teas: 1 point")), "TESA");

    terminal.press(":rotate\r:quit\r:show eat\r");
    let screen = terminal.wait_for("eat is lit");
    assert_eq!(lit(screen), "TAE");
    assert_says(&screen.contents(), &["Missed, 3 letters", "eat", "rarer: eta"]);

    terminal.press(":quit\r");
    assert_says(&terminal.ends_with(0), &["You gave up.", "Score: 2 / 4", "rarer: eta"]);
}

#[test]
fn every_way_out_restores_the_terminal() {
    for (keys, status) in [("te\x03", 130), ("\x04", 0)] {
        let mut terminal = Terminal::play("");
        terminal.press(keys);
        assert_says(&terminal.ends_with(status), &["You gave up.", "Missed"]);
    }
    let terminal = Terminal::play("");
    crate::support::signal("TERM", terminal.child.process_id().unwrap());
    assert_says(&terminal.ends_with(130), &["You gave up."]);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_resumed() {
    let shell = ["sh", "-m", "-c", r#""$@"; echo stopped with $?; read line; fg"#, "sh"];
    let mut terminal = Terminal::play_through(&shell, "");
    terminal.press("te\x1a");
    assert!(!terminal.wait_for("stopped with 14").alternate_screen());
    assert_eq!(modes(&*terminal.master), terminal.first_modes);

    terminal.press("\n");
    assert!(terminal.wait_for("> te").alternate_screen());
    terminal.press("a\r");
    terminal.wait_for("Score: 1 / 4");
    terminal.press("\x04");
    terminal.ends_with(0);
}

#[test]
fn the_clock_runs_with_no_key_pressed() {
    let mut terminal = Terminal::play("--time 300ms");
    terminal.wait_for("Time is up.");
    terminal.press("\x04");
    assert_says(&terminal.ends_with(0), &["Time is up."]);
}

#[test]
fn the_layout_follows_the_window() {
    let mut terminal = Terminal::play("");
    terminal.resize(9, 30);
    assert_says(&terminal.wait_for("3:0/3 4:0/1").contents(), &["T E", "S A", ">"]);
    terminal.resize(5, 20);
    terminal.wait_for("Enlarge");
    terminal.resize(24, 80);
    terminal.wait_for("Letters");
    terminal.press("\x04");
    terminal.ends_with(0);
}

#[test]
fn plain_lines_can_be_had_on_a_terminal() {
    let mut terminal = Terminal::play("--plain");
    assert!(!terminal.wait_for("Type a word").alternate_screen());
    terminal.press("\x04");
    assert_says(&terminal.ends_with(0), &["You gave up."]);
}
