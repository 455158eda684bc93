//! The library's options as flags.

use std::marker::PhantomData;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::terminal;
use gridlex::options::{Declaration, Declared, Kind, Value, as_flag};
use gridlex::{Input, Options};

/// Any command takes this one, before its name too.
const GLOBAL: &str = "encoding";

/// The flags for those options of `T` that are in `P`.
pub struct Flags<T, P = All>(pub T, PhantomData<P>);

pub trait Part {
    fn has(option: &Declaration) -> bool;
}

pub struct All;

impl Part for All {
    fn has(_: &Declaration) -> bool {
        true
    }
}

impl<T: AsMut<Options>, P> Flags<T, P> {
    /// The options, with their notes going to the terminal.
    pub fn get(mut self) -> T {
        self.0.as_mut().notes = terminal::notes();
        self.0
    }
}

impl<T: Declared + Default + Clone, P: Part> clap::Args for Flags<T, P> {
    fn augment_args(command: Command) -> Command {
        let mut options = T::default().declarations();
        options.retain(P::has);
        add(command, &options)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Declared + Default + Clone, P: Part> clap::FromArgMatches for Flags<T, P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(T::default(), PhantomData);
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        let values = values(matches, self.0.declarations().into_iter().filter(P::has));
        let misuse = |error: gridlex::Error| {
            clap::Error::raw(ErrorKind::ValueValidation, error.spelled(as_flag))
        };
        self.0.set(values).map_err(misuse)
    }
}

pub fn add(command: Command, options: &[Declaration]) -> Command {
    let own = options.iter().filter(|option| option.name != GLOBAL);
    command.args(own.map(|option| flag(option, options)))
}

pub fn global() -> Arg {
    let option = Options::default().declarations().into_iter().find(|it| it.name == GLOBAL);
    flag(&option.expect("it is declared"), &[]).global(true).help_heading(None).display_order(900)
}

/// What was typed for those of `options` that were given.
pub fn values(
    matches: &ArgMatches,
    options: impl IntoIterator<Item = Declaration>,
) -> Vec<(&'static str, Value)> {
    let each = |Declaration { name, kind, .. }| {
        let values: Vec<Value> = match kind {
            Kind::Flag => Vec::from_iter(matches.get_flag(name).then_some(true.into())),
            Kind::Input | Kind::Output => {
                matches.get_many::<PathBuf>(name)?.map(|path| Input::from(path).into()).collect()
            }
            _ => matches.get_many::<String>(name)?.map(|text| text.as_str().into()).collect(),
        };
        Some(values.into_iter().map(move |value| (name, value)))
    };
    options.into_iter().filter_map(each).flatten().collect()
}

fn flag(option: &Declaration, others: &[Declaration]) -> Arg {
    let rivals = others.iter().filter(|other| option.excludes(other)).map(|other| other.name);
    let mut flag = Arg::new(option.name)
        .help(option.help(as_flag))
        .help_heading(option.heading.filter(|_| !option.is_positional))
        .conflicts_with_all(rivals);
    flag = option.needs.into_iter().fold(flag, Arg::requires);
    if !option.is_positional {
        flag = flag.long(option.name.replace('_', "-"));
    }
    if option.kind == Kind::Flag {
        return flag.action(ArgAction::SetTrue);
    }
    flag = match option.is_required && option.is_saved() {
        true => flag.required_unless_present("resume"),
        false => flag.required(option.is_required),
    };
    flag.value_name(option.value_name)
        .action(if option.repeats { ArgAction::Append } else { ArgAction::Set })
        .allow_negative_numbers(!option.is_positional)
        .value_parser(parser(option.clone()))
}

/// It only checks, so that a bad value is a fault of usage. What a value means may depend on the locale.
fn parser(option: Declaration) -> ValueParser {
    match option.kind {
        Kind::Input | Kind::Output => value_parser!(PathBuf),
        _ if !option.choices.is_empty() => PossibleValuesParser::new(option.choices).into(),
        _ => ValueParser::new(move |text: &str| {
            option.check(text).map(|()| text.to_owned()).map_err(|error| error.spelled(as_flag))
        }),
    }
}

/// For a command whose result is text unless it is told otherwise.
#[derive(clap::Args)]
pub struct Json {
    /// Print JSON in place of text
    #[arg(long, help_heading = "Output")]
    pub json: bool,
}
