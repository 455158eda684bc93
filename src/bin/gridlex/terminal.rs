//! Results go to standard output; notes, errors and progress go to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex};

use console::{Term, style};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use gridlex::options::as_flag;
use gridlex::{Error, Notes, Result, escaped};

/// The bars on the screen, which a note must not run into.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Writes `text` to standard output at once. Unlike `print!`, it does not panic on a closed pipe.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref())
        .and_then(|()| out.flush())
        .map_err(|error| Error::io("standard output", error))
}

pub fn note(message: impl Display) {
    write_aside(escaped(message));
}

fn write_aside(message: impl Display) {
    // There is nowhere left to report a failure to write to standard error.
    BARS.suspend(|| writeln!(io::stderr(), "{message}")).ok();
}

/// Shows the library's notes, and a bar while it solves a large board.
pub fn notes() -> Notes {
    let bar = Mutex::new(None);
    Notes::spelled(as_flag, |text| note(text)).on_progress(move |share| {
        let mut bar = bar.lock().expect("drawing does not panic");
        bar.get_or_insert_with(|| progress_bar(1000)).set_position((1000.0 * share) as u64);
        bar.take_if(|_| share >= 1.0);
    })
}

pub fn error(message: impl Display) {
    write_aside(format_args!("{} {}", style("error:").for_stderr().red().bold(), escaped(message)));
}

/// Whether standard output may be coloured: it is a terminal, and `NO_COLOR` is not set.
pub fn has_colour() -> bool {
    io::stdout().is_terminal() && console::colors_enabled()
}

/// The columns to wrap standard output at.
pub fn width() -> usize {
    Term::stdout().size_checked().map_or(80, |(_, columns)| usize::from(columns).clamp(20, 100))
}

/// A bar of `length` steps, followed by a message. It is drawn only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24.cyan/blue} {percent:>3}% {msg}");
    let bar = ProgressBar::new(length).with_style(style.expect("the template is valid"));
    BARS.add(bar.with_finish(ProgressFinish::AndClear))
}

/// As [`progress_bar`], for work of unknown length.
pub fn spinner() -> ProgressBar {
    BARS.add(ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear))
}
