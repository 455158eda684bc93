#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridlex::fuzzing::saved_result(bytes));
