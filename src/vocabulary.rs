//! Common and offensive words.
