//! A list, for a dictionary and for a word search.

#![no_main]

use gridlex::wordsearch::{self, Words};
use gridlex::{Dictionary, Options};
use gridlex_fuzz::{assert_solvers_agree_on, file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    // A compiled dictionary has a target of its own.
    if !bytes.starts_with(b"\x89GLX")
        && let Ok(dictionary) = Dictionary::from_bytes(bytes)
    {
        check_dictionary(&dictionary);
    }
    let (theirs, ours) = (file(bytes), file(b"C A T\nX O X\nX X W\n"));
    for (grid, list, clues) in
        [(&theirs, &ours, false), (&ours, &theirs, false), (&ours, &theirs, true)]
    {
        let mut words = Words::default();
        (words.from, words.clues) = (Some(list.path().into()), clues);
        for solution in
            wordsearch::solve_all(grid.path(), &words, &Options::default()).into_iter().flatten()
        {
            let size = solution.grid.size();
            let mut cells = solution.found.iter().flat_map(|word| word.cells());
            assert!(cells.all(|cell| cell.row() < size.rows() && cell.col() < size.cols()));
        }
    }
}

fn check_dictionary(dictionary: &Dictionary) {
    assert!(dictionary.words().all(|word| dictionary.contains(word)));
    let saved = file(b"");
    dictionary.save(saved.path()).unwrap();
    assert!(Dictionary::verify(saved.path()).unwrap().words().eq(dictionary.words()));
    assert_solvers_agree_on(dictionary);
}
