//! `gridlex dict`

use std::path::PathBuf;

use serde::Serialize;

use super::options::WordOptions;
use super::terminal::print;
use crate::base::store::Destination;
use crate::base::store::json::Document;
use crate::base::text::grouped;
use crate::{Dictionary, Fingerprint, Result};

/// Compile, describe or check a dictionary
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlex dict build words.txt --out words.glx")]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Compile word lists into one .glx file
    #[command(
        after_help = "Example:\n  gridlex dict build /usr/share/dict/words --drop-names --out words.glx"
    )]
    Build {
        /// Text lists or compiled dictionaries; - is standard input
        #[arg(required = true, value_name = "LIST")]
        lists: Vec<PathBuf>,
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Let --out replace a file
        #[arg(long)]
        force: bool,
        /// Leave out entries that hold a capital, such as names
        #[arg(long)]
        drop_names: bool,
        /// Read é as e, ñ as n and so on
        #[arg(long)]
        fold_accents: bool,
        #[arg(from_global)]
        encoding: Option<crate::Encoding>,
    },
    /// Describe a word list or compiled dictionary
    #[command(after_help = "Example:\n  gridlex dict info words.glx")]
    Info {
        /// The list or dictionary [default: the built-in list]
        #[arg(conflicts_with = "dict")]
        file: Option<PathBuf>,
        /// Print JSON in place of text
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        words: WordOptions,
    },
    /// Check that a compiled dictionary is whole, and that its index matches its words
    #[command(after_help = "Example:\n  gridlex dict verify words.glx")]
    Verify {
        /// The .glx file
        file: PathBuf,
    },
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.action {
            Action::Build { mut lists, out, force, drop_names, fold_accents, encoding } => {
                let mut destination = Destination::claim(&out, force)?;
                let dict = Some(lists.remove(0));
                let dictionary =
                    WordOptions { dict, add_words: lists, drop_names, fold_accents, encoding }
                        .dictionary()?;
                destination.write(dictionary.bytes())?;
                print(format!("{}: {}\n", out.display(), dictionary.fingerprint()))
            }
            Action::Info { file, json, words } => {
                let info =
                    Info::of(&WordOptions { dict: file.or(words.dict), ..words }.dictionary()?);
                print(if json { info.to_json_line() } else { info.to_text() })
            }
            Action::Verify { file } => print(format!(
                "{}: ok, {}\n",
                file.display(),
                Dictionary::verify(&file)?.fingerprint()
            )),
        }
    }
}

#[derive(Serialize)]
struct Info {
    config: Config,
    words: usize,
    fingerprint: String,
    alphabet: String,
    longest: usize,
    nodes: usize,
    bytes: usize,
}

#[derive(Serialize)]
struct Config {
    dictionary: Fingerprint,
}

impl Document for Info {
    const FORMAT: &'static str = "gridlex-dict-info";
}

impl Info {
    fn of(dictionary: &Dictionary) -> Self {
        Self {
            config: Config { dictionary: dictionary.fingerprint() },
            words: dictionary.word_count(),
            fingerprint: dictionary.fingerprint().fingerprint,
            alphabet: dictionary.alphabet().iter().collect(),
            longest: dictionary.words().map(|word| word.chars().count()).max().unwrap_or(0),
            nodes: dictionary.trie().node_count(),
            bytes: dictionary.bytes().len(),
        }
    }

    fn to_text(&self) -> String {
        let rows = [
            ("Words", grouped(self.words)),
            ("Longest", format!("{} letters", self.longest)),
            ("Alphabet", format!("{} ({})", self.alphabet, self.alphabet.chars().count())),
            ("Trie nodes", grouped(self.nodes)),
            ("Compiled", format!("{} bytes", grouped(self.bytes))),
            ("Fingerprint", self.fingerprint.clone()),
        ];
        rows.map(|(name, value)| format!("{name:<13}{value}\n")).concat()
    }
}
