//! Results as people read them: text, charts, HTML and PDF. Nothing here prints.

pub(crate) mod batch;
pub(crate) mod bench;
pub(crate) mod layout;
pub(crate) mod markup;
pub(crate) mod puzzle;
pub(crate) mod search;
pub(crate) mod solution;
pub(crate) mod study;
pub(crate) mod tail;
