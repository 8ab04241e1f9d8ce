use std::path::Path;

use super::Done;

#[derive(clap::Args)]
pub struct Setup;

#[derive(clap::Args)]
pub struct Generate;

impl Setup {
    pub fn run(self, _: &Path) -> Done {
        Ok(())
    }
}

impl Generate {
    pub fn run(self) -> Done {
        Ok(())
    }
}
