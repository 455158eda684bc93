//! A batch in two shards, through the public API alone. The first is watched, stopped and resumed.
//! Then the two are merged, and reported as a page.
//!
//! ```sh
//! cargo run --release --example jobs [FOLDER]
//! ```

use std::ops::ControlFlow;
use std::path::PathBuf;

use gridlex::job::{JobResult, Runner, Shard};
use gridlex::report::Report;
use gridlex::results::{AnyResult, Merger};
use gridlex::{Notes, Options, batch};

const BOARDS: u64 = 600_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = match std::env::args_os().nth(1) {
        Some(folder) => PathBuf::from(folder),
        None => tempfile::tempdir()?.keep(),
    };
    let files = [folder.join("first.json"), folder.join("second.json")];

    // The watcher runs on this thread, ten times a second, and may stop the job.
    let runner = Runner::new().out(&files[0]).force(true).on_progress(|progress| {
        println!("{progress}");
        if progress.done > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let stopped = runner.run(shard(0)?)?.into_result()?;
    println!("stopped after {} boards", stopped.boards());

    // The file holds the dice, the seed and the shard, so nothing need be said again.
    let runner = Runner::new().out(&files[0]).resume(true);
    let first = runner.run(batch::Options::default())?.into_result()?;
    assert_eq!(first.boards(), BOARDS / 2);

    // This could be another machine.
    Runner::new().out(&files[1]).force(true).run(shard(1)?)?.into_result()?;

    let mut merger = Merger::new(&Options::default());
    for file in &files {
        merger.add(file.display(), AnyResult::open(file)?)?;
    }
    let whole = merger.finish()?.require_whole()?;
    whole.save(folder.join("whole.json"))?;

    let page = folder.join("report.html");
    std::fs::write(&page, Report::new([("whole.json", whole)])?.html()?)?;
    println!("wrote {}", page.display());
    Ok(())
}

/// One half of the rolls of the `new` dice.
fn shard(index: u64) -> gridlex::Result<batch::Options> {
    let mut options = batch::Options::default();
    options.common.dice = Some("new".into());
    options.common.notes = Notes::new(|note| eprintln!("{note}"));
    options.selection.boards = Some(BOARDS.into());
    options.selection.seed = Some(1);
    options.selection.shard = Some(Shard::new(index, 2)?);
    Ok(options)
}
