//! `gridlex search`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use super::options::{self, GameOptions, OutputOptions, ThreadOptions, seed_or_new};
use super::score::read_boards;
use super::terminal::{self, note};
use super::{interrupt, values};
use crate::base::store::Destination;
use crate::base::text::{self, grouped};
use crate::work::search::{Objective, Pattern, Progress, Records, Search};
use crate::{Board, Result, report};

const SAVE_EVERY: Duration = Duration::from_secs(2);

/// Look for record boards
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex search --time 10s
  gridlex search --size 5 --objective words --time 15m --out best.json
  gridlex search --dice new --word birthday --exclude z
  gridlex search --pattern 'a???/????/????/???z'")]
pub(super) struct Args {
    /// Stop after this long, as in 90s, 15m or 2h [default: 60s, or no limit with --evaluations]
    #[arg(long, value_name = "D", value_parser = values::duration)]
    time: Option<Duration>,
    /// Stop on finding a board with this many points, or words if they are the objective
    #[arg(long, value_name = "SCORE", value_parser = values::count64)]
    target: Option<u64>,
    /// Stop after solving this many boards: a fixed budget, which repeats with --seed
    #[arg(long, value_name = "N", value_parser = values::count64, visible_alias = "budget", alias = "evals")]
    evaluations: Option<u64>,
    /// What to find most of: score or words [default: score]
    #[arg(long)]
    objective: Option<Objective>,
    /// How many of the best boards to keep [default: 10]
    #[arg(long, value_name = "K")]
    top: Option<usize>,
    /// The seed [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Start from the boards in this file, one a line, in place of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Carry on from --out, whose settings stand for any that are not given
    #[arg(long, requires = "out", conflicts_with = "force")]
    resume: bool,
    #[command(flatten)]
    threads: ThreadOptions,
    /// A board with ? for each cell that is free
    #[arg(long, value_name = "BOARD", help_heading = "Constraints")]
    pattern: Option<String>,
    /// Keep these letters off the board, as in es or s-z
    #[arg(long, value_name = "LETTERS", help_heading = "Constraints")]
    exclude: Option<String>,
    /// A word that the board must hold; may be repeated
    #[arg(long, help_heading = "Constraints")]
    word: Vec<String>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let out = self.output.out.as_deref();
        let earlier =
            out.filter(|out| self.resume && out.exists()).map(Records::open).transpose()?;
        let destination =
            out.map(|out| Destination::claim(out, self.output.force || earlier.is_some()));
        let destination = Mutex::new(destination.transpose()?);
        self.threads.start()?;
        let search = self.limited(self.search(earlier)?);
        let records = watch(&search, &destination)?;

        let best = records
            .top()
            .first()
            .map(|best| records.0.config.settings.objective.rank(best.score, best.words).0);
        if let Some(target) = self.target.filter(|&target| best < Some(target)) {
            note(format_args!("the target of {} was not reached", grouped(target)));
        }
        deliver(&records, self.output.json, destination.into_inner().expect("no worker panics"))?;
        if interrupt::happened() && out.is_some() {
            note("interrupted; add --resume to carry on");
        }
        Ok(())
    }

    /// What to look for: as the options say, or else as the `earlier` result has it.
    fn search(&self, earlier: Option<Records>) -> Result<Search> {
        let saved = earlier.as_ref().map(|earlier| &earlier.0.config);
        let settings = saved.map(|config| &config.settings);
        let mut game = self.game.clone();
        let pattern = self.pattern.as_ref().map(|text| Pattern::parse(text, game.board.size));
        let pattern = pattern.transpose().map_err(|error| error.at("--pattern"))?;
        game.board.size = pattern.as_ref().map(Pattern::size).or(game.board.size);
        let starts =
            self.from.as_deref().map(|path| read_boards(path, &game.setup()?)).transpose()?;
        game.board.size = game.board.size.or(starts.iter().flatten().next().map(Board::size));
        let setup = match settings {
            Some(saved) => game.setup_over(saved.size, &saved.letters, &saved.rules)?,
            None => game.setup()?,
        };
        let generator = setup.generator()?;
        let dictionary = game.words.dictionary_for(&generator)?;
        let mut search = Search::new(&dictionary, &setup.rules, &generator)
            .objective(self.objective.or(settings.map(|saved| saved.objective)).unwrap_or_default())
            .top(self.top.or(saved.map(|saved| saved.top)).unwrap_or(Search::DEFAULT_TOP))
            .seed(seed_or_new(self.seed.or(saved.map(|saved| saved.seeds[0].seed))))
            .starts(starts.unwrap_or_default());

        let pattern = pattern.map(|pattern| pattern.map(|tile| setup.tile(tile)));
        search = pattern
            .or(settings.and_then(|saved| saved.pattern.clone()))
            .into_iter()
            .fold(search, Search::pattern);
        search = match &self.exclude {
            Some(letters) => {
                search.exclude(options::tiles(letters).map_err(|error| error.at("--exclude"))?)
            }
            None => search.exclude(settings.iter().flat_map(|saved| saved.exclude.clone())),
        };
        let saved_words =
            settings.iter().filter(|_| self.word.is_empty()).flat_map(|saved| &saved.words);
        for word in self.word.iter().chain(saved_words) {
            search = search.word(&if game.words.fold_accents {
                text::fold_accents(word).into()
            } else {
                word.clone()
            });
        }
        Ok(earlier.into_iter().fold(search, Search::resume))
    }

    fn limited(&self, search: Search) -> Search {
        let search = self.time.into_iter().fold(search, Search::time);
        let search = self.evaluations.into_iter().fold(search, Search::evaluations);
        self.target.into_iter().fold(search, Search::target)
    }
}

/// Runs `search` behind a progress bar, saving as it goes, until it ends or Ctrl-C.
fn watch(search: &Search, destination: &Mutex<Option<Destination>>) -> Result<Records> {
    const TICKS: f64 = 1000.0;
    interrupt::catch();
    let bar = terminal::progress_bar(TICKS as u64);
    let (shown, saved) = (Mutex::new(Duration::ZERO), Mutex::new(Duration::ZERO));
    search.run_with(|progress| {
        let is_due = |last: &Mutex<Duration>, period| {
            let due = last.try_lock().ok().filter(|last| progress.elapsed() >= **last + period);
            due.map(|mut last| *last = progress.elapsed()).is_some()
        };
        if is_due(&shown, Duration::from_millis(100)) {
            bar.set_position((progress.spent() * TICKS) as u64);
            bar.set_message(status(progress));
        }
        if is_due(&saved, SAVE_EVERY)
            && let Ok(Some(file)) = destination.try_lock().as_deref_mut()
            && let Err(error) =
                progress.records().and_then(|records| file.write(records.to_json().as_bytes()))
        {
            bar.suspend(|| note(format_args!("{error}; will try again")));
        }
        if interrupt::happened() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

fn status(progress: &Progress) -> String {
    let seconds = progress.elapsed().as_secs_f64();
    let rate = grouped((progress.evaluated() as f64 / seconds) as u64);
    let left = Duration::from_secs((seconds * (1.0 / progress.spent() - 1.0)).min(1e9) as u64);
    format!(
        "best {}, {rate} boards a second, {:#} left",
        grouped(progress.best()),
        indicatif::HumanDuration(left)
    )
}

pub(super) fn deliver(
    records: &Records,
    as_json: bool,
    mut destination: Option<Destination>,
) -> Result<()> {
    terminal::deliver(&records.to_json(), as_json, destination.as_mut(), || {
        report::search::text(records)
    })
}
