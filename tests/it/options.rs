//! Options are declared once, and all that takes or names them follows from that.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use gridlex::AnyJob;
use gridlex::batch::{self, GenerateOptions};
use gridlex::job::{JobResult, SaveOptions};
use gridlex::options::{Declaration, Declared};
use gridlex::report::puzzle::{MakeOptions, PuzzleOptions};
use gridlex::report::{ReportOptions, SolvedOptions};
use gridlex::results::MergeOptions;
use gridlex::{Input, Options, Settings, wordsearch};

use crate::support::{Sandbox, outside_run};

fn declared<T: Declared + Default + Clone>() -> Vec<Declaration> {
    T::default().declarations()
}

fn sources(folder: &Path) -> String {
    let text =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| text(&entry.unwrap().path())).collect()
}

#[test]
fn messages_name_only_options_that_exist() {
    let jobs = AnyJob::all().into_iter().map(|job| job.declarations());
    let others = [
        declared::<SaveOptions>(),
        declared::<SolvedOptions>(),
        declared::<PuzzleOptions>(),
        declared::<GenerateOptions>(),
        declared::<MergeOptions>(),
        declared::<ReportOptions>(),
        declared::<MakeOptions>(),
        declared::<wordsearch::SolveOptions>(),
    ];
    let known: BTreeSet<_> = jobs.chain(others).flatten().map(|option| option.name).collect();
    let text = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let named = text.split('⟨').skip(1).filter_map(|rest| rest.split([' ', '⟩']).next());
    let named: BTreeSet<_> =
        named.filter(|name| name.starts_with(|c: char| c.is_ascii_lowercase())).collect();
    assert!(named.contains("min_length"));
    assert_eq!(&named - &known, BTreeSet::new());
}

#[test]
fn each_client_spells_a_setting_in_its_own_way() {
    let mut options = batch::Options::default();
    options.top = Some(1 << 20);
    let error = options.run().unwrap_err();
    assert_eq!(error.details().remedy.as_deref(), Some("lower `top`"));
    Sandbox::new().run("batch --top 1M").fails(1, "lower --top");
}

#[test]
fn options_that_exclude_each_other_are_refused_however_they_are_given() {
    let mut options = batch::Options::default();
    (options.from, options.selection.seed) = (Some(Input::bytes("boards", "ab/cd")), Some(1));
    assert_eq!(options.run().unwrap_err().to_string(), "`seed` cannot be used with `from`");
    let both = vec![("dice", "new".into()), ("alphabet", "ab".into())];
    assert!(Options::default().set(both).unwrap_err().to_string().contains("cannot be used"));
    let sandbox = Sandbox::new();
    sandbox.write("both.toml", "dice = 'new'\nweights = 'scrabble'");
    sandbox.run("generate --rules both.toml").fails(1, "--dice cannot be used with --weights");
    sandbox.run("generate --dice new --weights scrabble").fails(2, "cannot be used with");
}

#[test]
fn text_in_memory_gives_what_its_file_does() {
    let letters = [("dice", "aet\nste\nnat\nsea\n"), ("weights", "a 3\ne 5\nt 2\ns 1\nn 1\n")];
    for (drawn, text) in letters {
        let files = [
            (drawn, text),
            ("dict", "tea\neat\nseat\nnet\n"),
            ("add_words", "ant\n"),
            ("remove_words", "eat\n"),
            ("values", "a 1\ne 2\nt 3\ns 4\nn 5\n"),
            ("shape", "###\n#..\n"),
            ("rules", "max-length = 3\n"),
        ];
        let (sandbox, mut command) =
            (Sandbox::new(), "batch --seed 1 --boards 300 --json".to_owned());
        let mut values = vec![("seed", "1".into()), ("boards", "300".into())];
        for (name, text) in files {
            sandbox.write(name, text);
            command += &format!(" --{} {name}", name.replace('_', "-"));
            values.push((name, Input::bytes(name, text).into()));
        }
        let mut options = batch::Options::default();
        options.set(values).unwrap();
        let summary = options.run().unwrap();
        assert!(summary.score().max() > Some(0));
        let json = serde_json::from_str(&summary.to_json()).unwrap();
        assert_eq!(outside_run(json), outside_run(sandbox.run(&command).json()));
    }
}

#[test]
fn a_rules_file_takes_every_option_for_boards_and_words_and_no_other() {
    let refusal = |text: &str| {
        let mut options = Options::default();
        options.rules = Some(Input::bytes("game.toml", text));
        Settings::new(&options).unwrap_err().to_string()
    };
    for option in declared::<Options>() {
        let is_taken = Options::is_for_boards(&option) || Options::is_for_words(&option);
        let message = refusal(&format!("{} = [true, 1]", option.name.replace('_', "-")));
        assert_eq!(message.contains("there is no option"), !is_taken, "{message}");
    }
    assert!(refusal("threads = 2").contains("min-length, max-length"));
}
