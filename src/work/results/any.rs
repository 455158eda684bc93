//! The result of any job of the list.

use super::merger::Merger;
use crate::base::error::{invalid, limit};
use crate::base::store::json::Saved;
use crate::base::text::excerpt;
use crate::work::each_job;
use crate::work::job::{JobResult, ListedJob, ListedResult};
use crate::{Error, Input, Result};

macro_rules! any_result {
    ($($name:ident: $job:ty => $result:ty,)+) => {
        /// The result of any job.
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "results are few, and are matched by value")]
        pub enum AnyResult {
            $(#[doc = concat!("Of `", stringify!($name), "`.")] $name($result),)+
        }

        impl AnyResult {
            /// Reads a saved result of any kind and release, and refuses a damaged one.
            pub fn open(input: impl Into<Input>) -> Result<Self> {
                <Self as JobResult>::open(&input.into())
            }

            /// The command that makes such results: `batch`, `tail` and so on.
            pub fn command(&self) -> &'static str {
                match self { $(Self::$name(_) => <$job>::COMMAND,)+ }
            }

            /// Names the shards or boards that were planned, and that it lacks.
            pub fn missing(&self) -> Option<String> {
                match self { $(Self::$name(result) => result.missing(),)+ }
            }

            pub(super) fn add_to(self, merger: &mut Merger) -> Result<()> {
                match self { $(Self::$name(part) => merger.absorb::<$job, _>(part),)+ }
            }

            pub(super) fn settled(self) -> Result<Self> {
                match self { $(Self::$name(merged) => merged.settled().map(Self::$name),)+ }
            }
        }

        impl JobResult for AnyResult {
            fn open(input: &Input) -> Result<Self> {
                let saved = Saved::open(input)?;
                match saved.format() {
                    $(<$result>::FORMAT => <$result>::from_saved(&saved).map(Self::$name),)+
                    other => Err(of_no_job(input, other)),
                }
            }

            fn to_json(&self) -> String {
                match self { $(Self::$name(result) => result.json(),)+ }
            }

            fn file_text(&self) -> Option<String> {
                match self { $(Self::$name(result) => result.file(),)+ }
            }
        }

        $(
            impl $result {
                /// Reads a saved result of any release, and refuses a damaged one.
                pub fn open(input: impl Into<Input>) -> Result<Self> {
                    Self::read(&input.into())
                }
            }

            impl JobResult for $result {
                fn open(input: &Input) -> Result<Self> {
                    Self::read(input)
                }

                fn to_json(&self) -> String {
                    self.json()
                }

                fn file_text(&self) -> Option<String> {
                    self.file()
                }
            }

            impl From<$result> for AnyResult {
                fn from(result: $result) -> Self {
                    Self::$name(result)
                }
            }

            impl Variant for $result {
                fn within(any: &mut AnyResult) -> Option<&mut Self> {
                    if let AnyResult::$name(result) = any { Some(result) } else { None }
                }
            }
        )+
    };
}

each_job!(any_result);

/// One of the kinds of [`AnyResult`].
pub(super) trait Variant: ListedResult + Into<AnyResult> {
    fn within(any: &mut AnyResult) -> Option<&mut Self>;
}

fn of_no_job(input: &Input, format: &str) -> Error {
    invalid!(Mismatch, "{input}: {} is not the result of a job", excerpt(format)).with_value(format)
}

impl AnyResult {
    /// Adds the best of each of these numbers of `boards` to a batch or a tail.
    pub(super) fn with_best_of(self, boards: &[f64]) -> Result<Self> {
        match self {
            Self::Batch(summary) => match boards.iter().find(|&&boards| boards > u64::MAX as f64) {
                Some(boards) => Err(limit!(
                    boards,
                    u64::MAX,
                    "⟨best_of⟩ is over the limit of 2^64 - 1 for a batch"
                )
                .with_remedy("ask a tail")),
                None => summary.with_best_of(boards.iter().map(|&n| n as u64)).map(Self::Batch),
            },
            Self::Tail(estimate) => estimate.with_best_of(boards.iter().copied()).map(Self::Tail),
            other if boards.is_empty() => Ok(other),
            other => Err(invalid!(Unsupported, "a result of {} has no best of N", other.command())),
        }
    }

    /// This result, unless something is [`missing`](Self::missing).
    pub fn require_whole(self) -> Result<Self> {
        let Some(missing) = self.missing() else { return Ok(self) };
        Err(invalid!(Incomplete, "missing or unfinished: {missing}")
            .with_value(missing)
            .with_remedy("pass ⟨partial⟩ to merge the rest"))
    }
}
