//! `gridlex dict`

use std::path::PathBuf;

use crate::flags::{Flags, Part};
use crate::terminal::print;
use gridlex::options::Declaration;
use gridlex::{Dictionary, Options, OutputFile, Result, escaped};

/// Compile, describe or check a dictionary
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlex dict build words.txt --out words.glx")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Compile word lists into one .glx file
    #[command(
        after_help = "Example:\n  gridlex dict build /usr/share/dict/words --drop-names --out words.glx"
    )]
    #[command(mut_arg("dict", |arg| arg.hide(true).conflicts_with("lists")))]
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
        #[command(flatten)]
        words: Flags<Options, Words>,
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
        words: Flags<Options, Words>,
    },
    /// Check that a compiled dictionary is whole, and that its index matches its words
    #[command(after_help = "Example:\n  gridlex dict verify words.glx")]
    Verify {
        /// The .glx file
        file: PathBuf,
    },
}

struct Words;

impl Part for Words {
    fn has(option: &Declaration) -> bool {
        Options::is_for_words(option)
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.action {
            Action::Build { mut lists, out, force, words } => {
                let mut options = words.get();
                options.dict = Some(lists.remove(0).into());
                options.add_words.extend(lists.into_iter().map(Into::into));
                let dictionary = options.words().build_into(OutputFile::claim(&out, force)?)?;
                print(format!("{}: {}\n", escaped(out.display()), dictionary.fingerprint()))
            }
            Action::Info { file, json, words } => {
                let mut options = words.get();
                options.dict = file.map(Into::into).or(options.dict);
                let info = options.open_dictionary()?.info();
                print(if json { info.to_json() } else { info.to_string() })
            }
            Action::Verify { file } => print(format!(
                "{}: ok, {}\n",
                escaped(file.display()),
                Dictionary::verify(&file)?.fingerprint()
            )),
        }
    }
}
