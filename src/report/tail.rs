//! A tail estimate as terminal text.
