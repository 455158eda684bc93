//! A batch as terminal text.
