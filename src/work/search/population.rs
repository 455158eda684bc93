//! The best boards that a restart's climbs have ended on, no two of them alike.

use super::space::{Cells, Space};
use crate::base::random::Random;

/// Members differ in more than this share of the open cells, however they are turned. Without
/// that, copies of the first good board would soon be all that there is.
const APART: f64 = 0.25;
/// A climb from a board closer than this to a member would only lead back to it.
const NEW: f64 = 0.2;

pub(super) struct Population<'a> {
    space: &'a Space,
    capacity: usize,
    /// Best first.
    members: Vec<Member>,
}

struct Member {
    value: u64,
    /// The board in each of its orientations.
    images: Vec<Cells>,
}

impl<'a> Population<'a> {
    pub fn new(space: &'a Space, capacity: usize) -> Self {
        Self { space, capacity, members: Vec::new() }
    }

    /// Takes a board in place of those that are like it, unless one of them is as good.
    pub fn add(&mut self, cells: &Cells, value: u64) {
        let space = self.space;
        let is_like = |member: &Member| member.distance(space, cells) <= APART;
        let place = self.members.partition_point(|member| member.value >= value);
        if !self.members[..place].iter().any(is_like) {
            self.members.retain(|member| !is_like(member));
            self.members.insert(place, Member { value, images: space.images(cells).collect() });
            self.members.truncate(self.capacity);
        }
    }

    pub fn is_new(&self, cells: &Cells) -> bool {
        self.members.iter().all(|member| member.distance(self.space, cells) >= NEW)
    }

    /// A member, and the orientations of another if there is one.
    pub fn parents(&self, random: &mut Random) -> Option<(&Cells, Option<&[Cells]>)> {
        let count = self.members.len();
        let first = random.below(count.max(1));
        let board = &self.members.get(first)?.images[0];
        let other = (count > 1).then(|| (first + 1 + random.below(count - 1)) % count);
        Some((board, other.map(|other| &self.members[other].images[..])))
    }
}

impl Member {
    /// The share of the open cells in which `cells` differs from the closest orientation.
    fn distance(&self, space: &Space, cells: &Cells) -> f64 {
        let differences =
            |image: &Cells| image.iter().zip(cells).map(|(a, b)| u8::from(a != b)).sum::<u8>();
        f64::from(self.images.iter().map(differences).min().unwrap_or(0)) / space.open.len() as f64
    }
}
