//! `gridlex dict`

use std::path::PathBuf;

use crate::flags::{Flags, Part};
use crate::terminal::print;
use gridlex::options::Declaration;
use gridlex::{Dictionary, Options, OutputFile, Result, escaped};

/// Compile, describe, print or check a dictionary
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
        /// Text lists, Hunspell .dic files or compiled dictionaries; - is standard input
        #[arg(required = true, value_name = "LIST")]
        lists: Vec<PathBuf>,
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Leave longer words out of the list
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
        max_length: Option<u16>,
        /// Let --out replace a file
        #[arg(long)]
        force: bool,
        #[command(flatten)]
        words: Flags<Options, Words>,
    },
    /// Describe a word list or compiled dictionary
    #[command(after_help = "Example:\n  gridlex dict info words.glx")]
    Info {
        #[command(flatten)]
        list: List,
        /// Print JSON in place of text
        #[arg(long)]
        json: bool,
    },
    /// Print every word of a list or compiled dictionary, one a line
    #[command(after_help = "Example:\n  gridlex dict words /usr/share/hunspell/fr.dic --locale fr")]
    Words(List),
    /// Check that a compiled dictionary is whole, and that its index matches its words
    #[command(after_help = "Example:\n  gridlex dict verify words.glx")]
    Verify {
        /// The .glx file
        file: PathBuf,
    },
}

#[derive(clap::Args)]
struct List {
    /// The list or dictionary [default: the built-in list]
    #[arg(conflicts_with = "dict")]
    file: Option<PathBuf>,
    #[command(flatten)]
    words: Flags<Options, Words>,
}

impl List {
    fn open(self) -> Result<Dictionary> {
        let mut options = self.words.get();
        options.dict = self.file.map(Into::into).or(options.dict);
        options.open_dictionary()
    }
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
            Action::Build { mut lists, out, max_length, force, words } => {
                let mut options = words.get();
                options.dict = Some(lists.remove(0).into());
                options.add_words.extend(lists.into_iter().map(Into::into));
                let words = options.words().max_length(max_length.map(usize::from));
                let dictionary = words.build_into(OutputFile::claim(&out, force)?)?;
                print(format!("{}: {}\n", escaped(out.display()), dictionary.fingerprint()))
            }
            Action::Words(list) => {
                print(list.open()?.words().flat_map(|word| [word, "\n"]).collect::<String>())
            }
            Action::Info { list, json } => {
                let info = list.open()?.info();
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
