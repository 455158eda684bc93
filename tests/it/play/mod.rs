//! `gridlex play`
