//! Any job of the list.

use super::job::{Finished, Job, ListedJob, ListedResult, Runner, Work};
use crate::options::{self, Declared, Field};
use crate::results::AnyResult;
use crate::work::each_job;
use crate::{Input, Options, Result, Threads};

macro_rules! any_job {
    ($($name:ident: $job:ty => $result:ty,)+) => {
        /// The options of any job, for a client that takes them by name.
        ///
        /// ```
        /// use gridlex::AnyJob;
        /// use gridlex::job::Runner;
        /// use gridlex::options::Declared;
        ///
        /// let mut job = AnyJob::all().into_iter().find(|job| job.command() == "batch").unwrap();
        /// job.set(vec![("boards", "500".into())])?;
        /// assert!(job.run(Runner::new())?.to_json().contains(r#""boards":500"#));
        /// # Ok::<(), gridlex::Error>(())
        /// ```
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub enum AnyJob {
            $(#[doc = concat!("Of `", stringify!($name), "`.")] $name($job),)+
        }

        impl AnyJob {
            /// One of each, with all its options left out.
            pub fn all() -> Vec<Self> {
                vec![$(Self::$name(Default::default())),+]
            }

            /// The words that follow `gridlex`: `batch`, `dice design`.
            pub fn command(&self) -> &'static str {
                match self { $(Self::$name(_) => <$job>::COMMAND,)+ }
            }

            /// What it does, in one line.
            pub fn about(&self) -> &'static str {
                match self { $(Self::$name(_) => <$job>::ABOUT,)+ }
            }

            /// Arguments for its command.
            pub fn examples(&self) -> &'static [&'static str] {
                match self { $(Self::$name(_) => <$job>::EXAMPLES,)+ }
            }

            /// Has `runner` run it.
            pub fn run(self, runner: Runner) -> Result<Finished<AnyResult>> {
                match self { $(Self::$name(job) => Ok(runner.run(job)?.map(AnyResult::$name)),)+ }
            }
        }

        impl Declared for AnyJob {
            fn fields(&mut self) -> Vec<Field<'_>> {
                match self { $(Self::$name(job) => job.fields(),)+ }
            }
        }

        impl AsMut<Options> for AnyJob {
            fn as_mut(&mut self) -> &mut Options {
                match self { $(Self::$name(job) => job.as_mut(),)+ }
            }
        }

        $(
            impl $job {
                /// Does the work. A [`Runner`] can also watch, stop, save and resume it.
                pub fn run(self) -> Result<$result> {
                    Runner::new().run(self)?.into_result()
                }
            }

            impl Job for $job {
                type Output = $result;

                fn threads(&self) -> Threads {
                    self.common.threads
                }

                fn inputs(&self) -> Vec<Input> {
                    [options::inputs(self), self.common.inputs()].concat()
                }

                fn begin(self, earlier: Option<$result>) -> Result<Box<dyn Work<$result>>> {
                    begin(self, earlier)
                }
            }
        )+
    };
}

each_job!(any_job);

fn begin<R: ListedResult>(
    mut job: impl ListedJob<R>,
    earlier: Option<R>,
) -> Result<Box<dyn Work<R>>> {
    *job.as_mut() = job.as_mut().resolved()?;
    options::check(&mut job)?;
    earlier.iter().try_for_each(|earlier| earlier.settings().lend(&mut job))?;
    job.start(earlier)
}
