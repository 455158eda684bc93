//! Sorting where speed does not matter.
//!
//! Every call of a slice's own `sort_by` compiles a whole sort, which lengthens the build and the
//! browser's download. These calls share one. They are stable too.

use std::cmp::Ordering;

pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let mut places = places(self.len(), &|a, b| compare(&self[a], &self[b]));
        for at in 0..self.len() {
            while let place = places[at]
                && place != at
            {
                self.swap(at, place);
                places.swap(at, place);
            }
        }
    }
}

/// The place in the order of each of so many items.
fn places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let (mut items, mut places) = (Vec::from_iter(0..count), vec![0; count]);
    items.sort_by(|&a, &b| compare(a, b));
    items.into_iter().enumerate().for_each(|(place, item)| places[item] = place);
    places
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Order;

    proptest! {
        #[test]
        fn it_gives_what_a_stable_sort_does(mut items: Vec<(bool, bool, u8)>) {
            let mut sorted = items.clone();
            sorted.sort_by_key(|&(a, b, _)| (a, b));
            items.order_by_key(|&(a, b, _)| (a, b));
            prop_assert_eq!(items, sorted);
        }
    }
}
