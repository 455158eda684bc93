//! The library's options as TypeScript, which the package is built with.

use gridlex::options::{Declaration, Declared, Kind};
use gridlex::report::SolvedOptions;
use gridlex::report::puzzle::{MakeOptions, PuzzleOptions};
use gridlex::{Options, Result, batch, game, search};

use crate::Keys;
use crate::keys::{as_key, is_taken};

/// An interface for each call.
pub fn typescript(_: Keys) -> Result<Vec<u8>> {
    let mut words = Options::default().declarations();
    words.retain(Options::is_for_words);
    let interfaces = [
        ("WordOptions", words),
        ("SolveOptions", SolvedOptions::default().declarations()),
        ("GenerateOptions", batch::GenerateOptions::default().declarations()),
        ("PlayOptions", game::Options::default().declarations()),
        ("BatchOptions", batch::Batch::default().declarations()),
        ("SearchOptions", search::Search::default().declarations()),
        ("PuzzleOptions", PuzzleOptions::default().declarations()),
        ("WordSearchOptions", MakeOptions::default().declarations()),
    ];
    let mut text = String::from("import type { FileValue, Value } from \"../values.js\";\n");
    for (name, options) in interfaces {
        let keys = options.iter().filter(|it| is_taken(it) && !it.is_positional).map(key);
        text += &format!("export interface {name} {{\n{}}}\n", keys.collect::<String>());
    }
    Ok(text.into())
}

fn key(option: &Declaration) -> String {
    let takes = match option.kind {
        Kind::Flag => "boolean",
        Kind::Input => "FileValue",
        _ => "Value",
    };
    let help = option.help(as_key).replace("*/", "* /");
    format!("  /** {help} */\n  {}?: {takes};\n", as_key(option.name, None))
}
