//! The types of Python's keywords follow from the declarations. `GRIDLEX_UPDATE=1 cargo test
//! python_types` writes them anew.

use gridlex::AnyJob;
use gridlex::batch::GenerateOptions;
use gridlex::batch::listed::ScoreOptions;
use gridlex::job::SaveOptions;
use gridlex::options::{Declaration, Declared, Kind};
use gridlex::report::puzzle::{MakeOptions, PuzzleOptions};
use gridlex::report::{ReportOptions, SolvedOptions};
use gridlex::results::MergeOptions;
use gridlex::{Options, dice, wordsearch};

const HEAD: &str = r#""""The keywords of each call, for type checkers. tests/it/python_types.rs writes this file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import IO, TYPE_CHECKING, TypeAlias, TypedDict

if TYPE_CHECKING:
    from ._gridlex import Dictionary

Path: TypeAlias = str | os.PathLike[str]
# A path, or what a file would hold.
Input: TypeAlias = Path | bytes | IO[str] | IO[bytes]
# A count or seconds, or text such as "10M" or "15m".
Number: TypeAlias = float | str
# The parts of one value: (4, 5) for "4x5".
Parts: TypeAlias = int | Sequence[int | str]
"#;

/// Each command that Python has, with its options.
pub fn commands() -> Vec<(&'static str, Vec<Declaration>)> {
    let job = |job: AnyJob| {
        (job.command(), [job.declarations(), SaveOptions::default().declarations()].concat())
    };
    let others = [
        ("solve", SolvedOptions::default().declarations()),
        ("puzzle", PuzzleOptions::default().declarations()),
        ("score", ScoreOptions::default().declarations()),
        ("generate", GenerateOptions::default().declarations()),
        ("merge", MergeOptions::default().declarations()),
        ("report", ReportOptions::default().declarations()),
        ("dice show", dice::ShowOptions::default().declarations()),
        ("wordsearch make", MakeOptions::default().declarations()),
        ("wordsearch solve", wordsearch::SolveOptions::default().declarations()),
    ];
    AnyJob::all().into_iter().map(job).chain(others).collect()
}

fn line(option: &Declaration) -> String {
    let one = match option.kind {
        Kind::Flag => "bool",
        Kind::Number => "Number",
        Kind::Input if option.name == "dict" => "Input | Dictionary",
        Kind::Input => "Input",
        Kind::Output => "Path",
        _ => "str",
    };
    let more = match option.joint {
        _ if option.repeats => format!(" | Sequence[{one}]"),
        Some(_) => " | Parts".into(),
        None => String::new(),
    };
    format!("    {}: {one}{more}\n", if option.name == "from" { "from_" } else { option.name })
}

#[test]
fn they_are_up_to_date() {
    let common = Options::default().declarations();
    let words = common.iter().filter(|option| Options::is_for_words(option)).cloned().collect();
    let (mut text, mut classes) = (HEAD.to_owned(), vec![("TypedDict".to_owned(), Vec::new())]);
    for (command, mut options) in
        [("word", words), ("common", common)].into_iter().chain(commands())
    {
        // These are parameters of their own, since they say what is returned or worked on.
        options.retain(|it| {
            !["json", "canonical"].contains(&it.name) && (!it.is_positional || it.name == "file")
        });
        let lines: Vec<_> = options.iter().map(line).collect();
        let holds =
            |(_, base): &&(String, Vec<String>)| base.iter().all(|line| lines.contains(line));
        let (base, inherited) = classes.iter().take(3).rfind(holds).unwrap();
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        let name = command.split(' ').map(capitalised).collect::<String>() + "Options";
        text += &format!("\n\nclass {name}({base}, total=False):\n");
        text.extend(lines.iter().filter(|line| !inherited.contains(line)).cloned());
        classes.push((name, lines));
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/python/gridlex/_options.py");
    if std::env::var_os("GRIDLEX_UPDATE").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "run this test with GRIDLEX_UPDATE=1");
}
