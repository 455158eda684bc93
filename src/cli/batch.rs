//! `gridlex batch`

#[derive(clap::Args)]
pub(super) struct Args {}

impl Args {
    pub fn run(self) -> crate::Result<()> {
        Err(crate::error::invalid!("grid is not built yet"))
    }
}
