//! `gridlex tail`
