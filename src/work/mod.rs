//! Long work over many boards.

pub(crate) mod any_job;
pub mod batch;
pub mod bench;
pub mod dice;
pub(crate) mod fit;
pub mod job;
pub mod prove;
pub mod results;
pub mod search;
pub mod tail;

/// The list of jobs, which it hands to the macro `$then`: a name, the options and the result of each.
macro_rules! each_job {
    ($then:ident) => {
        $then! {
            Batch: crate::batch::Batch => crate::batch::Summary,
            Tail: crate::tail::Tail => crate::tail::Estimate,
            Search: crate::search::Search => crate::search::Records,
            Prove: crate::prove::Prover => crate::prove::Proof,
            Design: crate::dice::DesignOptions => crate::dice::Design,
        }
    };
}

pub(crate) use each_job;
