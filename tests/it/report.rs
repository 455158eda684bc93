//! `gridlex report`
