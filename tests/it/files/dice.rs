//! Dice files and alphabets.

use gridlex::{Dice, Tile};

use crate::support::Sandbox;

/// The dice in a file, or the error.
fn read(file: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("dice.txt", file);
    Dice::read(sandbox.path("dice.txt"))
        .map_or_else(|it| it.to_string(), |it| Vec::from(it).join(" "))
}

#[test]
fn capitals_mark_a_face_of_two_letters() {
    assert_eq!(read("AAEEGN\nRNLQuDE\nAnErHeInQuTh\nhimnQuu"), {
        "aaeegn rnl[qu]de [an][er][he][in][qu][th] himn[qu]u"
    });
    assert_eq!(read("Aaeegn\nAbbjoo\nAßEIOU\nHIMNQU"), "aaeegn abbjoo aßeiou himnqu");
}

#[test]
fn a_bare_qu_that_makes_a_face_too_many_is_an_error() {
    for file in ["himnquu\nabjoqum\naaeegn\neiosst", "HIMNQUU\nABJOQUM", "himnquu,aaeegn,eiosst"] {
        assert!(read(file).ends_with("write a Qu face as [qu], and two faces as [q][u]"), "{file}");
    }
    assert_eq!(read("himn[q][u]u\nh i m n q u u\naaeegn"), "himnquu himnquu aaeegn");
}

#[test]
fn dice_may_share_a_line_or_be_numbered() {
    let dice = Vec::from(Dice::named("new").unwrap());
    let spaced = Dice::named("new").unwrap().faces().to_vec().into_iter();
    let spaced = spaced.map(|die| die.iter().map(Tile::as_str).collect::<Vec<_>>().join(" "));
    let numbered = |form: fn(usize, &str) -> String| -> String {
        dice.iter().zip(1..).map(|(die, number)| form(number, die)).collect()
    };
    for file in [
        dice.join(","),
        dice.join(", ").to_uppercase(),
        dice.join(" "),
        format!("Boggle pieces\n\n{}", dice.join("\n")),
        format!("New Boggle dice\n\"{}\"", dice.join("\";\"")),
        dice.chunks(4).map(|four| four.join("\t") + "\n").collect(),
        spaced.collect::<Vec<_>>().join(", "),
        numbered(|number, die| format!("Die {number}: {die}\n")),
        "die,faces\n".to_owned() + &numbered(|number, die| format!("{number},{die}\n")),
        "Dice\n".to_owned() + &numbered(|number, die| format!("{number}. {die}\n")),
    ] {
        assert_eq!(read(&file), dice.join(" "), "{file}");
    }
    assert_eq!(read("Abcd\n\nefgh\nijkl\nmnop"), "abcd efgh ijkl mnop");
    assert_eq!(read("a, b, qu, ing"), "ab[qu][ing]");
}

#[test]
fn a_range_holds_only_letters_that_words_use() {
    let tiles = |text| Tile::parse_alphabet(text, None).map(|tiles| tiles.len());
    for (alphabet, count) in [("α-ω", 24), ("Α-Ω", 24), ("ö-ø", 2), ("ā-ą", 3), ("a-c, [th] a", 5)]
    {
        assert_eq!(tiles(alphabet).unwrap(), count, "{alphabet}");
    }
    assert!(["z-a", "a-", "-a", "a--c"].into_iter().all(|text| tiles(text).is_err()));
    let batch = "batch --size 1x1 --exhaustive --alphabet α-ω --json";
    assert_eq!(Sandbox::new().run(batch).json()["boards"], 24);
}

#[test]
fn a_saved_result_keeps_a_final_sigma_among_its_letters() {
    let sandbox = Sandbox::with_words("σοσ οσο");
    sandbox.write("old.json", include_str!("../../samples/batch-v1-final-sigma.json"));
    let merged = sandbox.run("merge old.json --json").json();
    assert_eq!(merged["config"]["letters"]["uniform"], "οπρςσ");
    assert!(merged["top"].to_string().contains('ς'));
    sandbox.run("batch --dict words.txt --out old.json --resume").ok();
}
