//! The user's own boards: read one a line, solved in piles, and summed up.

mod feed;
mod layout;
mod listing;
mod pile;
mod reader;
mod scorer;

pub(crate) use feed::Feed;
pub(crate) use listing::Listing;
pub(crate) use pile::Pile;
pub(crate) use reader::Reading;
pub(crate) use scorer::Scorer;
