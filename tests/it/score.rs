//! `gridlex score`
