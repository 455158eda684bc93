//! Sets of dice: the five retail ones, and those read from files.

mod file;

use serde::{Deserialize, Serialize};

use crate::base::error::{invalid, limit};
use crate::base::text::{self, Lines};
use crate::{Error, Result, Rules, Scoring, Size, TextFile, Tile};

const MAX_DICE: usize = 255;
const MAX_FACES: usize = 255;

struct Retail {
    name: &'static str,
    min_length: usize,
    scoring: fn() -> Scoring,
    dice: &'static str,
}

/// The maker publishes no faces; these are as public listings agree, rgamble/WGS among them.
/// Listings of `big` differ on one die: some have dhhlor twice in place of dhlnor twice.
const RETAIL: [Retail; 5] = [
    Retail {
        name: "classic",
        min_length: 3,
        scoring: Scoring::standard,
        dice: "aaciot abilty abjmo[qu] acdemp acelrs adenvz ahmors biforx denosw dknotu eefhiy \
               egintv egkluy ehinps elpstu gilruw",
    },
    Retail {
        name: "new",
        min_length: 3,
        scoring: Scoring::standard,
        dice: "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu \
               ehrtvw eiosst elrtty himn[qu]u hlnnrz",
    },
    Retail {
        name: "big",
        min_length: 4,
        scoring: Scoring::standard,
        dice: "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk[qu]xz ccenst ceiilt \
               ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw \
               iprrry nootuw ooottu",
    },
    Retail {
        name: "master",
        min_length: 4,
        scoring: Scoring::standard,
        dice: "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk[qu]xz ccnstw ceiilt \
               ceilpt ceipst ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw \
               hiprry nootuw ooottu",
    },
    Retail {
        name: "super-big",
        min_length: 4,
        scoring: Scoring::super_big,
        dice: "aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou \
               afirsy [an][er][he][in][qu][th] bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot \
               dhhlor dhhnow dhlnor ehilrs eiilst eilpst eio... emottt ensssu gorrvw hirstv \
               hoprst iprsyy jk[qu]wxz nootuw ooottu",
    },
];

/// Dice, each with its faces, to be shuffled over the cells of a board and rolled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Dice {
    faces: Vec<Vec<Tile>>,
}

impl Dice {
    /// A set of 1 to 255 dice, each of 1 to 255 faces.
    pub fn new(faces: Vec<Vec<Tile>>) -> Result<Self> {
        if faces.is_empty() || faces.iter().any(Vec::is_empty) {
            return Err(invalid!("a set needs at least one die, and a die at least one face"));
        }
        let most = faces.iter().map(Vec::len).fold(faces.len(), usize::max);
        if most > MAX_DICE.min(MAX_FACES) {
            return Err(limit!(
                most,
                MAX_DICE,
                "over the limit of {MAX_DICE} dice of {MAX_FACES} faces"
            )
            .with_remedy("leave some out"));
        }
        Ok(Self { faces })
    }

    /// The retail set `classic`, `new`, `big`, `master` or `super-big`.
    pub fn named(name: &str) -> Option<Self> {
        RETAIL.iter().find(|set| set.name == name).map(Retail::to_dice)
    }

    /// Reads a file of one die a line: `himn[qu]u`, or `H I M N Qu U`.
    pub fn read(file: impl Into<TextFile>) -> Result<Self> {
        Self::from_lines(Lines::open(file)?)
    }

    /// Each die's faces.
    pub fn faces(&self) -> &[Vec<Tile>] {
        &self.faces
    }

    /// The square that the dice fill, if there is one.
    pub(crate) fn size(&self) -> Option<Size> {
        Size::square_of(self.faces.len())
    }

    /// The rules that come in a retail set's box; the default rules for any other set.
    pub(crate) fn rules(&self) -> Rules {
        self.retail().map_or_else(Rules::default, |set| {
            let rules = Rules::default().with_scoring((set.scoring)());
            rules.with_lengths(set.min_length, None).expect("retail lengths are valid")
        })
    }

    /// The name of the retail set with exactly these dice.
    pub(crate) fn name(&self) -> Option<&'static str> {
        self.retail().map(|set| set.name)
    }

    fn retail(&self) -> Option<&'static Retail> {
        RETAIL.iter().find(|set| set.to_dice() == *self)
    }

    pub(crate) fn map(&self, change: impl Fn(Tile) -> Tile) -> Self {
        Self {
            faces: self
                .faces
                .iter()
                .map(|die| die.iter().copied().map(&change).collect())
                .collect(),
        }
    }
}

impl Retail {
    fn to_dice(&self) -> Dice {
        let faces =
            self.dice.split(' ').map(|die| Tile::parse_run(die).expect("retail dice parse"));
        Dice { faces: faces.collect() }
    }
}

/// Reads the faces of a die, or any other list of tiles, unbroken or separated.
pub(crate) fn parse_die(line: &str) -> Result<Vec<Tile>> {
    Tile::parse_row(&text::normalize(line))
}

impl TryFrom<Vec<String>> for Dice {
    type Error = Error;

    fn try_from(dice: Vec<String>) -> Result<Self> {
        Self::new(dice.iter().map(|die| parse_die(die)).collect::<Result<_>>()?)
    }
}

impl From<Dice> for Vec<String> {
    fn from(dice: Dice) -> Self {
        dice.faces.iter().map(|die| die.iter().map(Tile::to_string).collect()).collect()
    }
}
