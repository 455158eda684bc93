//! `gridlex grid`
