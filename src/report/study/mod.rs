//! Charts and tables of saved results.
