//! What the targets in `fuzz/` run. Each reads any bytes, and uses whatever it accepts.
//!
//! Refusing the bytes is always fine. A panic is a fault.

use xxhash_rust::xxh3::xxh3_64;

use crate::base::store::json::Saved;
use crate::base::text::Lines;
use crate::model::board::read_board;
use crate::play::wordsearch::list;
use crate::report;
use crate::report::{Report, Table};
use crate::work::bench::Recording;
use crate::work::job::JobResult;
use crate::work::results::{AnyResult, Merger};
use crate::{Board, Dice, Dictionary, Generator, Letters, Options, Result, Rules, Size};

/// Board text, as a file and as an argument. A board must read back from its printed form.
pub fn board(bytes: &[u8]) {
    let file = lines(bytes).and_then(|lines| read_board(lines, None));
    let file = file.and_then(|(size, tiles)| Board::new(size, tiles));
    let text = String::from_utf8_lossy(bytes);
    for board in [file, text.parse(), Board::parse(&text, Size::new(2, 3).ok())].iter().flatten() {
        assert_eq!(&board.to_string().parse::<Board>().expect("it was printed"), board);
    }
}

/// A list, for a puzzle, beside a grid and for a dictionary. A dictionary must pass `dict verify`.
pub fn word_list(bytes: &[u8]) {
    for clues in [false, true] {
        lines(bytes).and_then(|lines| list::read(lines, None, clues)).ok();
    }
    String::from_utf8_lossy(bytes).parse::<crate::wordsearch::Grid>().ok();
    if let Ok(dictionary) = Dictionary::from_bytes(bytes) {
        assert!(dictionary.words().all(|word| dictionary.contains(word)));
        dictionary.check_index().expect("it was just compiled");
    }
}

/// A dice file. The dice must roll, and read back from a saved result.
pub fn dice(bytes: &[u8]) {
    let Ok(dice) = lines(bytes).and_then(Dice::from_lines) else { return };
    assert_eq!(Dice::try_from(Vec::from(dice.clone())).expect("they were printed"), dice);
    let size = dice.size().unwrap_or(Size::new(1, 1).expect("one cell is a size"));
    if let Ok(generator) = Generator::new(size, Letters::Dice(dice)) {
        assert_eq!(generator.board(1, 0).size(), size);
    }
}

/// A `.glx` file, whose checksum is first repaired so that the checks behind it are reached.
pub fn dictionary(bytes: &[u8]) {
    let mut bytes = bytes.to_vec();
    let Some((header, body)) = bytes.split_at_mut_checked(24) else { return };
    header[16..].copy_from_slice(&xxh3_64(body).to_le_bytes());
    let Ok(dictionary) = Dictionary::from_bytes(&bytes) else { return };
    let board = "te[qu]/asi/été".parse().expect("it is a board");
    report::Solved::new(board, &dictionary, &Rules::default()).to_text(80);
    dictionary.skipped().to_string();
    dictionary.check_index().ok();
}

/// Saved results, one a line, through all that `merge`, `report` and `bench --compare` derive.
pub fn saved_result(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let saved: Vec<_> =
        text.lines().flat_map(|line| Saved::new("fuzz".into(), line.into())).collect();

    let results: Vec<_> = saved.iter().flat_map(AnyResult::from_saved).collect();
    // With these words no tail is run again, which could take any time.
    let options =
        Options { dictionary: Dictionary::from_words(["fuzz"]).ok(), ..Options::default() };
    let mut merger = Merger::new(&options);
    let merged = results.iter().try_for_each(|result| merger.add("fuzz", result.clone()));
    for result in results.iter().chain(&merged.and_then(|()| merger.finish()).ok()) {
        report::text(result, 80);
        result.missing();
        let again = AnyResult::from_json(&result.to_json());
        assert!(again.is_ok() || matches!(result, AnyResult::Tail(_)), "it was just written");
    }

    for earlier in saved.iter().flat_map(Saved::parse::<Recording>) {
        for table in &earlier.workloads {
            report::bench::workload(&earlier, table, Some(&earlier));
        }
    }

    if let Ok(report) = Report::new(results.into_iter().map(|result| ("fuzz", result))) {
        report.html().ok();
        for table in Table::ALL {
            report.csv(table);
        }
    }
}

fn lines(bytes: &[u8]) -> Result<Lines<'_>> {
    Lines::new("fuzz", bytes)
}
