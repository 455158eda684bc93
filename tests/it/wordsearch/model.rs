//! The public types.

use gridlex::wordsearch::{Grid, Location, Orientation, Word};

#[test]
fn orientations_have_their_names_and_steps() {
    for (orientation, (name, down, right)) in Orientation::ALL.into_iter().zip(super::STEPS) {
        assert_eq!(orientation.to_string(), name);
        assert_eq!(name.to_lowercase().parse::<Orientation>().unwrap(), orientation);
        assert_eq!(orientation.step(), (down, right));
        assert_eq!(orientation.reversed().step(), (-down, -right));
    }
}

#[test]
fn a_location_is_never_negative() {
    assert_eq!(Location::default().to_string(), "(0,0)");
    let mut location = Location::new(-3, 5);
    assert_eq!((location.row(), location.col()), (0, 5));
    location.set_row(3);
    location.set_col(-1);
    assert_eq!(location, "( 3, -9 )".parse().unwrap());
}

#[test]
fn a_word_reads_back_as_it_prints() {
    let mut word: Word = "ZEBRA/HR@(3,5)".parse().unwrap();
    assert_eq!(word.orientation(), Some(Orientation::HR));
    assert_eq!(word.location(), Some(Location::new(3, 5)));
    assert_eq!(word.cells().last(), Some(Location::new(3, 9)));
    assert_eq!(word.to_string(), "ZEBRA/HR@(3,5)");

    word.set_location(None);
    assert_eq!((word.to_string(), word.cells().count()), ("ZEBRA".into(), 0));
    assert_eq!("ZEBRA".parse::<Word>().unwrap(), Word::new("ZEBRA"));
    for text in ["", "/HR@(0,0)", "ZEBRA/HR", "ZEBRA/UP@(0,0)", "ZEBRA/HR@(0)", "ZEBRA/HR@(0,x)"] {
        assert!(text.parse::<Word>().is_err(), "{text}");
    }
}

#[test]
fn a_grid_takes_only_words_that_agree_with_it() {
    let mut grid: Grid = "cxt\nxxx\n...".parse().unwrap();
    let before = grid.clone();
    for word in ["CAT/HR@(0,0)", "CAT/HR@(2,1)", "CAT/VU@(9,9)", "horse"] {
        assert!(grid.place(word.parse().unwrap()).is_err(), "{word}");
    }
    assert_eq!(grid, before);

    assert_eq!(grid.place("Cat".into()).unwrap().to_string(), "CAT/HR@(2,0)");
    assert_eq!(grid.to_string(), "C X T\nX X X\nC A T\n");
    assert_eq!(grid.solution(), ". . .\n. . .\nC A T\n");
    assert_eq!(grid.word_list(), "Cat\n");
}
