//! Every strategy gives the reference's answer. These tests need nothing but the library, so that
//! they can run on an emulated processor.

mod agreement;
mod backends;
mod choice;
mod games;
mod proofs;
mod support;
