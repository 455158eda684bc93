//! `gridlex::batch`, as it was released.

use super::*;

const _: fn(&Dictionary, &Rules, &Generator, u64) -> batch::Batch = batch::Batch::new;
const _: fn(&Dictionary, &Rules, &Generator) -> Result<batch::Batch> = batch::Batch::exhaustive;
const _: fn(batch::Batch, Range<u64>) -> batch::Batch = batch::Batch::boards;
const _: fn(batch::Batch, usize) -> batch::Batch = batch::Batch::top;
const _: fn(batch::Batch, bool) -> batch::Batch = batch::Batch::word_stats;
const _: fn(batch::Batch, solver::Strategy) -> batch::Batch = batch::Batch::strategy;
const _: fn(batch::Batch) -> Result<batch::Summary> = batch::Batch::run;
const _: fn(batch::Batch) -> Result<batch::Job> = batch::Batch::start;
const _: fn(batch::Batch, batch::Summary) -> Result<batch::Job> = batch::Batch::resume;
implements!(batch::Batch: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

fn batch_config_fields(
    batch::Config { source, rules, dictionary, top, word_stats, .. }: batch::Config,
) {
    let _: (batch::Source, Rules, Fingerprint, usize, bool) =
        (source, rules, dictionary, top, word_stats);
}
const _: fn(&batch::Config) -> &[Range<u64>] = batch::Config::ranges;
implements!(batch::Config: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

fn batch_source_variants(it: batch::Source) {
    match it {
        batch::Source::Seeded { seed, size, letters, .. } => {
            is::<(u64, Size, Letters)>((seed, size, letters))
        }
        batch::Source::Exhaustive { size, letters, .. } => is::<(Size, Letters)>((size, letters)),
        batch::Source::Listed { size, fingerprint, .. } => {
            is::<(Option<Size>, String)>((size, fingerprint))
        }
        _ => {}
    }
}
const _: fn(&batch::Source) -> Option<u64> = batch::Source::seed;
const _: fn(&batch::Source) -> Option<Size> = batch::Source::size;
const _: fn(&batch::Source) -> Option<&Letters> = batch::Source::letters;
implements!(batch::Source: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

const _: fn(&batch::Job) = batch::Job::solve;
const _: fn(&batch::Job) = batch::Job::stop;
const _: fn(&batch::Job) -> u64 = batch::Job::solved;
const _: fn(&batch::Job) -> u64 = batch::Job::total;
const _: fn(&batch::Job) -> batch::Summary = batch::Job::summary;
implements!(batch::Job: Send, Sync);

const _: fn(&batch::Summary) -> &batch::Config = batch::Summary::config;
const _: fn(&batch::Summary) -> u64 = batch::Summary::boards;
const _: fn(&batch::Summary) -> bool = batch::Summary::is_partial;
const _: fn(&batch::Summary) -> bool = batch::Summary::is_census;
const _: fn(&batch::Summary) -> &stats::Distribution = batch::Summary::score;
const _: fn(&batch::Summary) -> &stats::Distribution = batch::Summary::words;
const _: fn(&batch::Summary) -> &stats::Distribution = batch::Summary::longest;
fn batch_summary_words_by_length(it: &batch::Summary) -> impl Iterator<Item = (usize, u128)> {
    batch::Summary::words_by_length(it)
}
const _: fn(&batch::Summary) -> &[batch::Entry] = batch::Summary::top;
const _: fn(&batch::Summary) -> &[batch::Entry] = batch::Summary::records;
const _: fn(&batch::Summary) -> Vec<stats::BestOf> = batch::Summary::best_of;
const _: fn(&batch::Summary) -> Vec<(&str, u64)> = batch::Summary::word_stats;
fn batch_summary_merge(
    summaries: impl IntoIterator<Item = batch::Summary>,
) -> Result<batch::Summary> {
    batch::Summary::merge(summaries)
}
fn batch_summary_open(path: impl AsRef<Path>) -> Result<batch::Summary> {
    batch::Summary::open(path)
}
const _: fn(&str) -> Result<batch::Summary> = batch::Summary::from_json;
const _: fn(&batch::Summary) -> String = batch::Summary::to_json;
implements!(batch::Summary: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Serialize, DeserializeOwned);

fn batch_entry_fields(batch::Entry { index, board, score, words, .. }: batch::Entry) {
    let _: (u64, Board, u64, u32) = (index, board, score, words);
}
implements!(batch::Entry: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned);
