//! PDFs as other programs read them.

use std::process::Command;

use unicode_normalization::UnicodeNormalization;

use super::sheets::{make, pages};
use super::strings;
use crate::support::{Ran, Sandbox};

/// From Debian's fonts-freefont-otf. It has CFF outlines, and shapes Devanagari.
const CFF: &str = "/usr/share/fonts/opentype/freefont/FreeSerif.otf";

/// What a program prints, which must have no complaint.
fn tool(sandbox: &Sandbox, line: &str) -> String {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(sandbox.path(""));
    let ran = Ran::of(command, "");
    assert_eq!(ran.stderr, "", "{line}");
    ran.ok()
}

/// Saves a sound `a.pdf`. Returns the rows of its grid, and the name and type of each of its fonts.
fn checked(sandbox: &Sandbox, options: &str) -> (Vec<String>, Vec<String>) {
    let made = make(sandbox, &format!("{options} --out a.pdf"));
    tool(sandbox, "qpdf --check a.pdf");
    // Only drawing the pages reads the outlines.
    tool(sandbox, "pdftoppm -r 20 a.pdf page");
    let font = |line: &str| {
        let (font, flags) = line.rsplit_once("Identity-H").unwrap();
        assert!(flags.trim().starts_with("yes yes yes"), "embedded, a subset, and copied: {line}");
        font.split_once('+').unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let mut fonts: Vec<_> = tool(sandbox, "pdffonts a.pdf").lines().skip(2).map(font).collect();
    fonts.sort();
    (strings(&made["grid"]), fonts)
}

#[test]
#[ignore = "needs qpdf, poppler-utils and fonts-freefont-otf"]
fn a_pdf_in_either_kind_of_font_is_sound_and_has_the_text_of_the_svg() {
    let sandbox = Sandbox::new();
    sandbox.write("serif.ttf", dejavu::serif::regular());
    for (font, embedded) in [
        ("", "DejaVuSans CID TrueType"),
        ("--font serif.ttf", "DejaVuSerif CID TrueType"),
        (&format!("--font {CFF}"), "FreeSerif-Identity-H CID Type 0C"),
    ] {
        let options = format!(
            "'fiancée: Says (\\\"oui\\\") & <smiles>' 'ёж: Колючий' --clues --key --grid-lines {font}"
        );
        assert_eq!(checked(&sandbox, &options).1, [embedded]);
        make(&sandbox, &format!("{options} --out a.svg"));
        let text = tool(&sandbox, "pdftotext -raw a.pdf -");
        let copied = text.split_terminator('\x0c').map(|it| it.replace(char::is_whitespace, ""));
        assert_eq!(copied.collect::<Vec<_>>(), pages(&sandbox, "a.svg"));
    }
}

#[test]
#[ignore = "needs qpdf, poppler-utils and fonts-freefont-otf"]
fn shaped_and_right_to_left_words_are_copied_as_they_were_typed() {
    let sandbox = Sandbox::new();
    let cff = &format!("--font {CFF}");
    for (words, font) in [
        ("שלום חתול ספר", ""),
        ("שלום חתול ספר", cff),
        ("كِتَاب مدرسة سلام", ""),
        ("كتاب مدرسة سلام", cff),
        ("किताब पानी मित्र", cff),
    ] {
        let (rows, _) = checked(&sandbox, &format!("{words} --no-key {font}"));
        let text = tool(&sandbox, "pdftotext a.pdf -");
        assert!(words.split(' ').all(|word| text.contains(word)), "{words} in {text}");
        assert!(rows.concat().nfd().all(|letter| text.nfd().any(|it| it == letter)), "{text}");
    }
}
