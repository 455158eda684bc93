//! A `.glx` file, whose checksum is first repaired so that the checks behind it are reached.

#![no_main]

use gridlex::{Dictionary, Rules, try_solve};
use gridlex_fuzz::{assert_solvers_agree_on, file};
use xxhash_rust::xxh3::xxh3_64;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    let mut bytes = bytes.to_vec();
    let Some((header, body)) = bytes.split_at_mut_checked(24) else { return };
    header[16..].copy_from_slice(&xxh3_64(body).to_le_bytes());
    let Ok(dictionary) = Dictionary::from_bytes(&bytes) else { return };

    // An index that is wrong may give wrong words until it is verified, but never a panic.
    dictionary.info().to_json();
    try_solve(&"te[qu]/asi/été".parse().unwrap(), &dictionary, &Rules::default()).ok();
    if Dictionary::verify(file(&bytes).path()).is_ok() {
        assert!(dictionary.words().all(|word| dictionary.contains(word)));
        assert_solvers_agree_on(&dictionary);
    }
}
