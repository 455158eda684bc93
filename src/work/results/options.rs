//! A merge as a user asks for it.

use std::ops::ControlFlow;
use std::path::PathBuf;

use super::{AnyResult, Merger};
use crate::base::error::invalid;
use crate::base::host::files;
use crate::base::order::Order;
use crate::options::{flag, group, option, options};
use crate::work::job::{Finished, OUTPUT, Progress};
use crate::{Input, Options, OutputFile, Result};

options! {
    /// The options of `gridlex merge`.
    pub struct MergeOptions {
        /// They serve only to run again the replicates of tails that were saved without them.
        pub common: Options = group().only(|it| Options::is_for_words(it) || it.name == "threads"),
        /// Saved results; a folder stands for the `.json` files in it.
        pub files: Vec<Input> = option("FILE").positional().required(),
        /// Merge although shards are missing, into a result that is marked as partial.
        pub partial: bool = flag(),
        /// Give the expected best of this many boards too; may be repeated.
        pub best_of: Vec<f64> = option("N"),
        /// Save the result in this file too.
        pub out: Option<PathBuf> = option("FILE").under(OUTPUT),
        /// Let ⟨out⟩ replace a file.
        pub force: bool = flag().under(OUTPUT).needs("out"),
    }
}

impl MergeOptions {
    /// Merges the files, and saves the result. `watch` is called before each, and if it breaks the
    /// merge fails.
    pub fn run(
        &self,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Finished<AnyResult>> {
        // A result may be merged in place, since the merge holds all that it did.
        let claim = |path| OutputFile::claim(path, self.force)?.apart_from(self.common.inputs());
        let mut out = self.out.as_ref().map(claim).transpose()?;
        let (files, mut merger) = (unfolded(&self.files)?, Merger::new(&self.common));
        for (done, file) in (0..).zip(&files) {
            if watch(&Progress::new(done, "results", Some(done as f64 / files.len() as f64)))
                .is_break()
            {
                return Err(invalid!(Incomplete, "the merge was stopped"));
            }
            merger.add(file, AnyResult::open(file)?)?;
        }
        let merged = merger.finish()?.with_best_of(&self.best_of)?;
        let merged = if self.partial { merged } else { merged.require_whole()? };
        if let Some(missing) = merged.missing() {
            self.common.notes.add(format_args!("missing or unfinished: {missing}"));
        }
        Ok(Finished::saved(merged, out.as_mut()))
    }
}

/// The results that `inputs` name: a folder stands for the `.json` files in it, by name.
pub(crate) fn unfolded(inputs: &[Input]) -> Result<Vec<Input>> {
    let each = |input: &Input| {
        let Some(folder) = input.path().filter(|path| files::is_folder(path)) else {
            return Ok(vec![input.clone()]);
        };
        let mut paths = files::list(folder)?;
        paths.retain(|path| path.extension() == Some("json".as_ref()));
        paths.order_by(Ord::cmp);
        if paths.is_empty() {
            return Err(invalid!("{input}: there is no .json file in this folder"));
        }
        Ok(paths.into_iter().map(Input::from).collect())
    };
    Ok(inputs.iter().map(each).collect::<Result<Vec<_>>>()?.concat())
}
