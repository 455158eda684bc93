//! Packs the long word lists, and notes the compiler's version, which benchmark results record.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let version = Command::new(rustc).arg("--version").output().map(|output| output.stdout);
    let version = String::from_utf8(version.unwrap_or_default()).unwrap_or_default();
    println!("cargo::rustc-env=GRIDLEX_RUSTC={}", version.trim());
    println!("cargo::rerun-if-env-changed=RUSTC");

    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    for name in ["wordnik", "common"] {
        let list = format!("corpora/{name}.txt");
        println!("cargo::rerun-if-changed={list}");
        fs::write(Path::new(&folder).join(name), packed(&fs::read_to_string(list)?))?;
    }
    Ok(())
}

/// In the form that `words/packed.rs` describes.
fn packed(list: &str) -> Vec<u8> {
    let (mut bytes, mut before) = (Vec::new(), "");
    for word in list.lines() {
        assert!(word.len() < 32 && word.bytes().all(|it| it.is_ascii_lowercase()), "{word:?}");
        let shared = before.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
        bytes.push((before.len() - shared) as u8);
        bytes.extend(&word.as_bytes()[shared..]);
        before = word;
    }
    bytes
}
