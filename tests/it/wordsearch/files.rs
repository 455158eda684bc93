//! Word files and drawn shapes, as people save them.

use super::{of_words, strings};
use crate::support::{Ran, Sandbox};

fn from_list(list: impl Into<Vec<u8>>) -> Ran {
    Sandbox::new().run_with_input("wordsearch make --json --seed 1", list)
}

fn from_drawing(drawing: impl AsRef<[u8]>, options: &str) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("shape.txt", drawing);
    sandbox.run(&format!("wordsearch make cat --shape shape.txt --json --seed 1 {options}"))
}

fn outline(ran: Ran) -> String {
    strings(&ran.json()["grid"]).join("/").replace(char::is_alphabetic, "#")
}

#[test]
fn every_form_of_list_gives_the_same_words() {
    for list in [
        "bär\nsea lion\nOwl",
        "\u{feff}# pets\r\n\r\nbär \r\nsea lion\r\nOwl\r\n",
        "bär, sea lion, Owl",
        "bär, sea lion,\nOwl",
        "1. bär\n2) sea lion\n- Owl",
        "bär 12\nsea lion\t7\nOwl/S",
        "bär: big\nsea lion - wet\nOwl = wise",
        "sep=,\nPets,\nclue,word\n\"big,\nbrown\",bär\n,sea lion\nwise,Owl",
        "Week 3:\nbär\nsea lion\nOwl",
        "Animals\n\nbär\nsea lion\nOwl",
        "Animals of the world\nbär\nsea lion\nOwl",
        "Our animals;;\n;;\nno;word;clue\n1;\"bär\";big\n2;sea lion;wet\n3;Owl;wise",
    ] {
        assert_eq!(of_words(&from_list(list).json(), "text"), ["bär", "sea lion", "Owl"], "{list}");
    }
    assert_eq!(of_words(&from_list(b"b\xe4r cat owl").json(), "text"), ["bär", "cat", "owl"]);
    assert_eq!(of_words(&from_list("CAT a pet\nSEA LION").json(), "text"), ["CAT", "SEA LION"]);
}

#[test]
fn whatever_is_doubtful_or_left_out_is_noted() {
    for (list, note) in [
        ("Sea lion\ncat", "line 1: read \"Sea lion\" as a word; start a title with #"),
        ("Pets:\ncat", "line 1: skipped \"Pets:\" as a heading"),
        ("cat,pet\ndog,pet", "read only the first word or column of 2 lines"),
        ("cat\n-----\ndog", "skipped 1 item with no letters"),
        ("R2D2", "\"R2D2\" is hidden as RD"),
    ] {
        from_list(list).fails(0, note);
    }
    assert_eq!(from_list("sea lion\ncat").stderr, "");
    from_list("cat,\"pet\ndog,pet").fails(1, "line 1: a quote is never closed");
    from_list("1\n2\n").fails(1, "there is no usable word");
}

#[test]
fn every_form_of_drawing_gives_the_same_shape() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for drawing in [
        Vec::from(".#.\n###\n#.#\n"),
        "\n    *\r\n   ***\r\n   * *\r\n".into(),
        "  x\nx x x\nx   x".into(),
        "My rocket\n# drawn by class 4\n0,1,0\n1,1,1\n1,0,1".into(),
        ";x;\nx;\"x\";x\nx;;x\n;;".into(),
        utf16("\u{feff} █\r███\r█ █"),
    ] {
        assert_eq!(outline(from_drawing(&drawing, "")), ".#./###/#.#", "{drawing:?}");
    }
}

#[test]
fn a_drawing_stretches_to_the_size() {
    from_drawing("#.\n##", "").fails(1, "2x2 has no room for \"cat\"");
    assert_eq!(outline(from_drawing("#.\n##", "--size 4")), "##../##../####/####");
}

#[test]
fn a_bad_drawing_is_refused_with_its_line() {
    from_drawing("###\n#?#", "").fails(1, "shape.txt, line 2: \"?\" is neither");
    from_drawing("...\n", "").fails(1, "the shape has no cells");
    from_drawing("#".repeat(1001), "").fails(1, "limit of 1,000x1,000");
}
