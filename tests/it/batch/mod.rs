//! `gridlex batch`
