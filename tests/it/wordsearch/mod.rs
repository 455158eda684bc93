//! `gridlex wordsearch`
