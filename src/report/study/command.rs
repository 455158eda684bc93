//! The commands that make a result again.

use super::setting::Setting;
use super::subject::Subject;
use crate::model::generator::tile_run;
use crate::report::markup::shell_command;
use crate::work::batch::{DEFAULT_TOP, Source, Summary};
use crate::work::tail::Record;
use crate::{Fingerprint, Letters, Rules, Size};

/// Stand for files whose paths no result keeps.
pub(super) const WORDS: &str = "WORDS.txt";
pub(super) const BOARDS: &str = "BOARDS.txt";

impl Subject {
    /// Lines for a POSIX shell.
    pub fn commands(&self, builtin: &Fingerprint) -> Vec<String> {
        let mut commands = Vec::new();
        if let Some(batch) = &self.batch {
            let command = |words, file: &str| self.setting.command(words, file, builtin);
            commands = batch_commands(batch, &self.files[0], command);
        }
        if let (Some(tail), Some(file)) = (&self.tail, self.files.last()) {
            commands.push(self.setting.command(tail_words(tail), file, builtin));
        }
        commands
    }
}

/// One command, or one for each range of boards and a last that merges them.
fn batch_commands(
    batch: &Summary,
    file: &str,
    command: impl Fn(Vec<String>, &str) -> String,
) -> Vec<String> {
    let config = batch.config();
    let part = |range: &std::ops::Range<u64>, file: &str| {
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
        command(words(&line), file)
    };
    if let [whole] = config.ranges() {
        return vec![part(whole, file)];
    }
    let files: Vec<_> =
        (0..config.ranges().len()).map(|part| format!("part-{part}.json")).collect();
    let parts = config.ranges().iter().zip(&files).map(|(range, file)| part(range, file));
    let merge = [words("gridlex merge"), files.clone()].concat();
    parts.chain([shell_command(saving(merge, file))]).collect()
}

fn tail_words(tail: &Record) -> Vec<String> {
    let config = &tail.config;
    words(&format!(
        "tail --at {} --seed {} --replicates {} --population {}",
        config.goal,
        config.seed,
        config.replicates.max(2),
        config.population
    ))
}

impl Setting {
    /// `gridlex` with these `arguments`, the options for all that is not a default, and `--out`.
    fn command(&self, arguments: Vec<String>, file: &str, builtin: &Fingerprint) -> String {
        let mut line = [words("gridlex"), arguments].concat();
        let mut option = |name: &str, value: String| line.extend([name.into(), value]);
        let (mut pipe, mut usual) = (String::new(), (Some(Size::default()), Rules::default()));
        let is_qu = self.letters == Some(Letters::default().with_qu());
        match &self.letters {
            Some(Letters::Dice(dice)) => {
                usual = (dice.size(), dice.rules());
                option("--dice", dice.name().unwrap_or("-").into());
                if dice.name().is_none() {
                    let faces = dice.faces().iter().map(|die| tile_run::print(die));
                    pipe = format!("printf '%s\\n' {} | ", shell_command(faces));
                }
            }
            Some(letters @ Letters::Uniform(tiles)) if !is_qu && *letters != Letters::default() => {
                option("--alphabet", tile_run::print(tiles));
            }
            _ => {}
        }
        if let Some(size) = self.size.filter(|&size| Some(size) != usual.0) {
            option("--size", size.to_string());
        }
        let values = |rules: &Rules| {
            let lengths = rules.lengths();
            [lengths.start().to_string(), lengths.end().to_string(), rules.scoring().to_string()]
        };
        let names = ["--min-length", "--max-length", "--scoring"];
        for ((name, value), usual) in
            names.into_iter().zip(values(&self.rules)).zip(values(&usual.1))
        {
            if value != usual {
                option(name, value);
            }
        }
        if self.dictionary != *builtin {
            option("--dict", WORDS.into());
        }
        line.extend(is_qu.then(|| "--qu".into()));
        pipe + &shell_command(saving(line, file))
    }
}

fn saving(mut words: Vec<String>, file: &str) -> Vec<String> {
    let folder = if file.starts_with('-') { "./" } else { "" };
    words.extend(["--out".into(), format!("{folder}{file}")]);
    words
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(String::from).collect()
}
