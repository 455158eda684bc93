//! Drawn shapes, as people save them.

use super::strings;
use crate::support::{Ran, Sandbox};

fn from_drawing(drawing: impl AsRef<[u8]>, options: &str) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("shape.txt", drawing);
    sandbox.run(&format!("wordsearch make cat --shape shape.txt --json --seed 1 {options}"))
}

fn outline(ran: Ran) -> String {
    strings(&ran.json()["grid"]).join("/").replace(char::is_alphabetic, "#")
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
