//! The prover's vectors differ from one processor to another, as `lockstep`'s do.

use gridlex::prove::Prover;
use gridlex::{Dictionary, Generator, Letters, Rules, Tile};

/// The boards of five letters are so few that they are solved, and those of 26 so many that they
/// are bounded. No board reaches 15 with a cell wasted.
#[test]
fn bounds_find_the_boards_that_solving_does() {
    let words = "ant ants east eat eats neat nest net nets sat seat sent set tan tea teas ten";
    let dictionary = Dictionary::from_words(words.split(' ')).unwrap();
    let [bounded, solved] = ["a-z", "aenst"].map(|letters| {
        let letters = Letters::Uniform(Tile::parse_alphabet(letters, None).unwrap());
        let generator = Generator::new("2x3".parse().unwrap(), letters).unwrap();
        Prover::new(&dictionary, &Rules::default(), &generator).at(15).run().unwrap()
    });
    assert!(solved.top().len() > 5);
    assert_eq!(bounded.top(), solved.top());
}
