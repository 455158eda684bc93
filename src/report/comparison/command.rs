//! The commands that make a result again.

use super::dataset::Dataset;
use super::setting::Setting;
use crate::model::generator::tile_run;
use crate::report::markup::{flags, rule_options, shell_command};
use crate::work::batch::{DEFAULT_TOP, Source, Summary};
use crate::work::tail::Estimate;
use crate::{Fingerprint, Letters, Rules, Size, Weights};

/// Stand for files whose paths no result keeps.
pub(super) const WORDS: &str = "WORDS.txt";
pub(super) const BOARDS: &str = "BOARDS.txt";

impl Dataset {
    /// Lines for a POSIX shell.
    pub fn commands(&self, builtin: &Fingerprint) -> Vec<String> {
        let batch = self.batch.as_ref().map(batch_parts).zip(self.files.first());
        let tail = self.tail.as_ref().map(tail_parts).zip(self.files.last());
        let commands = |(parts, file): (_, &String)| self.setting.commands(parts, file, builtin);
        batch.into_iter().chain(tail).flat_map(commands).collect()
    }
}

/// The arguments for each range of boards.
fn batch_parts(batch: &Summary) -> Vec<String> {
    let config = batch.config();
    let part = |range: &std::ops::Range<u64>| {
        let mut line = match &config.source {
            Source::Seeded { seed, .. } => format!("batch --seed {seed}"),
            Source::Exhaustive { .. } => "batch --exhaustive".into(),
            Source::Listed { .. } => format!("batch --from {BOARDS}"),
        };
        if config.source.letters().is_some() && !batch.is_census() {
            line += &format!(" --boards {}", range.end - range.start);
            line.extend((range.start > 0).then(|| format!(" --start {}", range.start)));
        }
        line.extend((config.top != DEFAULT_TOP).then(|| format!(" --top {}", config.top)));
        line.extend(config.word_stats.then_some(" --word-stats"));
        line.extend(config.tile_stats.then_some(" --tile-stats"));
        line.extend(config.best_of.iter().map(|n| format!(" --best-of {n}")));
        line
    };
    config.ranges().iter().map(part).collect()
}

/// The arguments for each seed.
fn tail_parts(tail: &Estimate) -> Vec<String> {
    let part = |seed: u64, replicates: u64, population: usize| {
        let (at, replicates) = (tail.config.goal, replicates.max(2));
        format!("tail --at {at} --seed {seed} --replicates {replicates} --population {population}")
    };
    match &tail.pooled_seeds()[..] {
        [] => vec![part(tail.config.seed, tail.config.replicates, tail.config.population)],
        seeds => seeds.iter().map(|seed| part(seed.seed, seed.count, seed.population)).collect(),
    }
}

impl Setting {
    /// One command, or one for each of the `parts` and a last that merges them.
    fn commands(&self, parts: Vec<String>, file: &str, builtin: &Fingerprint) -> Vec<String> {
        if let [whole] = &parts[..] {
            return vec![self.command(words(whole), file, builtin)];
        }
        let name = |(number, part): (usize, &String)| format!("{}-{number}.json", words(part)[0]);
        let files: Vec<_> = parts.iter().enumerate().map(name).collect();
        let parts =
            parts.iter().zip(&files).map(|(part, file)| self.command(words(part), file, builtin));
        let merge = [words("gridlex merge"), files.clone()].concat();
        parts.chain([shell_command(saving(merge, file))]).collect()
    }

    /// `gridlex` with these `arguments`, the options for all that is not a default, and `--out`.
    fn command(&self, arguments: Vec<String>, file: &str, builtin: &Fingerprint) -> String {
        let mut line = [words("gridlex"), arguments].concat();
        let mut option = |name: &str, value: String| line.extend([name.into(), value]);
        let (mut pipe, mut usual) = (String::new(), (Some(Size::default()), Rules::default()));
        let is_qu = self.letters == Some(Letters::default().with_qu());
        // What is folded cannot be told from the list alone.
        let locale = self.dictionary.locale.filter(|locale| !locale.0.fold.is_empty());
        locale.iter().for_each(|locale| option("--locale", locale.to_string()));
        let is_usual = is_qu || self.letters == Some(Letters::default());
        match &self.letters {
            // Another list may bring other letters.
            _ if is_usual && self.dictionary != *builtin => option("--alphabet", "a-z".into()),
            Some(Letters::Dice(dice)) => {
                usual = (dice.size(), dice.rules());
                option("--dice", dice.name().unwrap_or("-").into());
                if dice.name().is_none() {
                    pipe = piped(dice.faces().iter().map(|die| tile_run::print(die)));
                }
            }
            Some(Letters::Uniform(tiles)) if !is_usual => {
                option("--alphabet", tile_run::print(tiles));
            }
            Some(Letters::Weighted(weights))
                if *weights == Weights::scrabble() && locale.is_none() =>
            {
                option("--weights", "scrabble".into());
            }
            Some(Letters::Weighted(weights)) => {
                option("--weights", "-".into());
                pipe = piped(
                    weights.tickets().iter().map(|(tile, weight)| format!("{tile}={weight}")),
                );
            }
            _ => {}
        }
        if let Some(size) = self.size.filter(|&size| Some(size) != usual.0) {
            option("--size", size.to_string());
        }
        self.shape.iter().for_each(|shape| option("--shape", shape.to_string()));
        line.extend(flags(rule_options(&self.rules, usual.1), |_| true));
        if self.dictionary != *builtin {
            line.extend(["--dict".into(), WORDS.into()]);
        }
        line.extend(is_qu.then(|| "--qu".into()));
        pipe + &shell_command(saving(line, file))
    }
}

/// The start of a pipeline that feeds these `lines` to a command.
fn piped(lines: impl Iterator<Item = String>) -> String {
    format!("printf '%s\\n' {} | ", shell_command(lines))
}

fn saving(mut words: Vec<String>, file: &str) -> Vec<String> {
    let folder = if file.starts_with('-') { "./" } else { "" };
    words.extend(["--out".into(), format!("{folder}{file}")]);
    words
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(String::from).collect()
}
