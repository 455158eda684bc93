use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::io::Write;
use std::process::Command;

use super::*;
use crate::base::text::{is_letter, normalize};

/// The words of letters alone that a pair makes, in their own case.
fn words(aff: &[u8], dic: &[u8], reading: Reading) -> Result<BTreeSet<String>> {
    let (dic, aff) = (File { name: "x.dic", bytes: dic }, File { name: "x.aff", bytes: aff });
    let mut words = BTreeSet::new();
    read(dic, aff, &reading, &mut |entry| {
        if let Entry::Word(word) | Entry::Form(word) | Entry::Annotated(word) = entry {
            words.extend(Some(word.to_owned()).filter(|word| word.chars().all(is_letter)));
        }
        Ok(())
    })?;
    Ok(words)
}

/// An `.aff` and a `.dic`, with `;` between their lines, and all the words that they make.
const CASES: [(&str, &str, &str); 17] = [
    (
        "SFX S Y 3;SFX S y ies [^aeiou]y;SFX S 0 s [aeiou]y;SFX S 0 s [^y]",
        "fly/S;toy/S",
        "flies fly toy toys",
    ),
    (
        "PFX R Y 1;PFX R 0 re .;PFX U N 1;PFX U 0 un d.;SFX S Y 1;SFX S 0 es",
        "do/RUS;go/U",
        "do does go redo redoes undo",
    ),
    (
        "SFX A Y 1;SFX A 0 able/SU .;SFX S Y 1;SFX S 0 s/A .;PFX U Y 1;PFX U 0 un .",
        "do/A",
        "do doable doables undoable undoables",
    ),
    ("PFX P Y 1;PFX P 0 re/S .;SFX S Y 1;SFX S 0 s .", "do/P", "do redo redos"),
    ("FLAG long;SFX Ab Y 1;SFX Ab 0 s .;SFX bA Y 1;SFX bA 0 x .", "cat/xxAbAA", "cat cats"),
    ("FLAG num;SFX 12 Y 1;SFX 12 0 s .;SFX 1 Y 1;SFX 1 0 x .", "cat/7,12", "cat cats"),
    ("FLAG UTF-8;SFX é Y 1;SFX é é ées é;SFX è Y 1;SFX è 0 x .", "né/é", "né nées"),
    (
        "AF 2;AF A;AF S # two;SFX A Y 1;SFX A 0 er/2 .;SFX S Y 1;SFX S 0 s .",
        "do/1;ho/2",
        "do doer doers ho hos",
    ),
    (
        "NEEDAFFIX n;SFX S Y 2;SFX S 0 0 .;SFX S 0 s .;SFX E Y 1;SFX E r z/nS r",
        "chat/nS;par/nE",
        "chat chats paz pazs",
    ),
    (
        "FORBIDDENWORD !;SFX S Y 1;SFX S 0 s .",
        "man/S;mans/!;teh/!S;tehs;ox/S;ox/!",
        "man ox oxs tehs",
    ),
    ("ONLYINCOMPOUND c;SFX S Y 2;SFX S 0 s/c .;SFX S 0 en .", "arbeit/S;un/cS", "arbeit arbeiten"),
    (
        "CIRCUMFIX x;NEEDAFFIX n;PFX G Y 1;PFX G 0 ge/xn .;SFX T Y 2;SFX T en t/xG en;SFX T en e/G en",
        "sagen/T",
        "gesagt sage sagen",
    ),
    ("SFX S Y 1;SFX S go went go", "go/S;ago/S", "ago awent go"),
    ("FULLSTRIP;SFX S Y 1;SFX S go went go", "go/S", "go went"),
    (
        "COMPLEXPREFIXES;PFX A Y 1;PFX A 0 a/B .;PFX B Y 1;PFX B 0 be .;SFX S Y 1;SFX S 0 s .",
        "t/AS",
        "at ats beat beats t ts",
    ),
    ("ICONV 1;ICONV ij ĳ;OCONV 1;OCONV ĳ ij;SFX S Y 1;SFX S 0 en .", "tĳd/S;bijou", "tijd tijden"),
    ("IGNORE h;WARN w;FORBIDWARN;SFX S Y 1;SFX S 0 ish .", "chat/S po:noun;rare/w", "cat catis"),
];

fn files(aff: &str, dic: &str) -> [String; 2] {
    [format!("SET UTF-8;{aff};"), format!("9;{dic};")].map(|file| file.replace(';', "\n"))
}

#[test]
fn each_feature_gives_its_words_and_a_limit_of_length_loses_no_shorter_one() {
    for (aff, dic, expected) in CASES {
        let [aff, dic] = files(aff, dic);
        for longest in 1..12 {
            let reading = Reading { max_length: Some(longest), ..Reading::default() };
            let made = words(aff.as_bytes(), dic.as_bytes(), reading).unwrap();
            let fits = |word: &&str| word.chars().count() <= longest;
            let made: Vec<_> = made.iter().map(String::as_str).filter(fits).collect();
            assert_eq!(made, expected.split(' ').filter(fits).collect::<Vec<_>>(), "{aff}");
        }
    }
}

#[test]
fn words_past_a_limit_of_length_are_not_made() {
    let [aff, dic] = files(CASES[2].0, CASES[2].1);
    let reading = Reading { max_length: Some(6), ..Reading::default() };
    assert_eq!(
        words(aff.as_bytes(), dic.as_bytes(), reading).unwrap(),
        ["do", "doable"].map(String::from).into()
    );
}

#[test]
fn a_flag_may_be_any_byte_and_a_pair_with_no_set_is_latin_1() {
    let read = |aff: &[u8], dic: &[u8]| words(aff, dic, Reading::default()).map(Vec::from_iter);
    assert_eq!(
        read(b"SET UTF-8\nSFX \xff Y 1\nSFX \xff 0 s .", b"1\ncat/\xff").unwrap(),
        ["cat", "cats"]
    );
    assert_eq!(
        read(b"SFX S Y 1\r\nSFX S 0 \xe9 .\r\n", b"1\r\n\xe9t/S\r\n").unwrap(),
        ["ét", "été"]
    );
    for (aff, dic, cause) in [
        (&b"SET UTF-8"[..], &b"2\ncat\n\xe9t\xe9"[..], "x.dic, line 3: this is not UTF-8"),
        (b"SET ISCII-DEVANAGARI", b"1\ncat", "no known encoding"),
        (b"\nSFX S Y", b"1\ncat", "x.aff, line 2: expected a heading"),
        (b"SFX S Y 2\nSFX S 0 s .\nSFX T Y 1", b"1\ncat", "x.aff, line 3: expected another affix"),
    ] {
        let error = read(aff, dic).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// Those of `words` that the `hunspell` program accepts without forming compounds.
fn accepted<'a>(aff: &[u8], dic: &[u8], words: &[&'a str]) -> Vec<&'a str> {
    let folder = tempfile::tempdir().unwrap();
    let lines = aff.split_inclusive(|&byte| byte == b'\n');
    let aff: Vec<_> = lines.filter(|line| !line.starts_with(b"COMPOUND")).collect();
    fs::write(folder.path().join("x.aff"), aff.concat()).unwrap();
    fs::write(folder.path().join("x.dic"), dic).unwrap();
    let mut list = fs::File::create(folder.path().join("words")).unwrap();
    writeln!(list, "{}", words.join("\n")).unwrap();
    let mut hunspell = Command::new("hunspell");
    hunspell.args(["-i", "UTF-8", "-d", "./x", "-l", "words"]).env("LC_ALL", "C.UTF-8");
    let output = hunspell.env("HOME", folder.path()).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let refused: HashSet<_> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    words.iter().copied().filter(|word| !refused.contains(word)).collect()
}

#[test]
#[ignore = "needs hunspell"]
fn hunspell_agrees_on_each_feature() {
    let wrong = "flys toies undoes ungo undo dos catx catsx dosx par paz mans teh arbeits uns sagt \
        gesagen gesage went bet bijou rare";
    for (aff, dic, expected) in CASES {
        let ([aff, dic], mut expected) = (files(aff, dic), Vec::from_iter(expected.split(' ')));
        let tried = BTreeSet::from_iter(expected.iter().copied().chain(wrong.split(' ')));
        expected.sort_unstable();
        assert_eq!(
            accepted(aff.as_bytes(), dic.as_bytes(), &Vec::from_iter(tried)),
            expected,
            "{aff}"
        );
    }
}

#[test]
#[ignore = "needs Debian's hunspell, hunspell-en-us, hunspell-fr, wamerican and wfrench"]
fn hunspell_agrees_on_english_and_french() {
    for (name, plain, least) in [("en_US", "american-english", 100_000), ("fr", "french", 400_000)]
    {
        let [aff, dic] =
            ["aff", "dic"].map(|it| fs::read(format!("/usr/share/hunspell/{name}.{it}")).unwrap());
        let made = words(&aff, &dic, Reading::default()).unwrap();
        assert!(made.len() > least, "{name}: {} words", made.len());
        let sample = made.iter().step_by(made.len() / 20_000).map(String::as_str);
        let sample: Vec<_> = sample.collect();
        assert_eq!(accepted(&aff, &dic, &sample).len(), sample.len(), "{name}");

        let held: HashSet<_> = made.iter().map(|word| normalize(word)).collect();
        let plain = fs::read_to_string(format!("/usr/share/dict/{plain}")).unwrap();
        let is_lacking =
            |word: &&str| word.chars().all(is_letter) && !held.contains(&normalize(word));
        let lacking: Vec<_> = plain.lines().filter(is_lacking).collect();
        assert_eq!(accepted(&aff, &dic, &lacking), [""; 0], "{name}");
    }
}
