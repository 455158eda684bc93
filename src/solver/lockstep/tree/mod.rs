//! The growth tree: the words, arranged so that paths grow outwards from their rarest part.
//!
//! A node stands for a string of tiles, read in either direction, and a child adds one tile at
//! either end. So `stop` and `pots` share a node, and `quiz` may be reached as z, iz, uiz, quiz.
//!
//! [`route`] chooses how each word is reached, with the help of [`cover`], and [`grow`] lays the
//! routes out as [`node`]s.

mod cover;
mod grow;
mod node;
mod route;

pub(super) use node::{CODE_BITS, MAX_CHILDREN, Node, Word};

use super::codes::Codes;
use crate::Result;
use crate::base::store::{Format, Mapped};
use crate::solver::Problem;
use crate::solver::spellings::Spellings;

/// Its one section is the entries. Any change to the way that the tree is grown raises the version.
const FORMAT: Format =
    Format { name: "growth tree", magic: *b"\x89GLT\r\n\x1a\n", version: 2, sections: 1 };

/// The longest list that a dictionary takes, with sixteen tiles to each word.
const MAX_MILLION_TILES: usize = 80;

/// A tree that keeps the invariants of [`node`].
pub(super) struct Tree(Mapped);

impl Tree {
    pub fn open(problem: &Problem, codes: &Codes) -> Result<Self> {
        let build = || {
            let Codes { tiles, frequencies, .. } = codes;
            let spellings = Spellings::within(problem, tiles, MAX_MILLION_TILES)?;
            let routes = route::routes(&spellings, frequencies)?;
            let entries = grow::grow(&spellings, routes, codes)?;
            drop(spellings);
            Ok(FORMAT.pack(&[bytemuck::cast_slice(&entries)]))
        };
        problem.table(&FORMAT, &format!("{:?}", codes.rivals), build, |file| {
            let tree = Self(file);
            let is_sound = tree.is_sound(problem.dictionary.word_count());
            is_sound.then_some(tree).ok_or_else(|| FORMAT.damaged("an index is out of range"))
        })
    }

    fn is_sound(&self, word_count: usize) -> bool {
        let entries = self.nodes();
        let is_word = |entry: &Node| (entry.link as usize) < word_count;
        let is_sound = |node: &Node| {
            usize::from(node.children) <= MAX_CHILDREN
                && entries.get(node.word_range()).is_some_and(|words| words.iter().all(is_word))
        };
        let is_bare = |entry: &Node| entry.is_leaf() && !entry.is_word();
        entries.first().is_some_and(is_sound)
            && entries[1..]
                .iter()
                .all(|entry| if entry.code() == 0 { is_bare(entry) } else { is_sound(entry) })
    }

    /// All the entries, with the root first.
    pub fn nodes(&self) -> &[Node] {
        self.0.section(0)
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes().len()
    }
}
