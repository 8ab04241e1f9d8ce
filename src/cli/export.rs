use std::path::{Path, PathBuf};

use super::Done;
use super::documents::Destination;
use super::screen::Screen;
use crate::campaign::Campaign;

/// Write the whole campaign as one file, with its secrets, photographs, collection and templates
///
/// It is readable JSON or, if the file's name ends in .zip, the campaign's own files, as the one-file app saves them.
#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    destination: Destination,
}

/// Make a campaign again, in a new folder, from an export or from a copy that the one-file app saved
#[derive(clap::Args)]
pub struct Import {
    file: PathBuf,
    dir: PathBuf,
}

impl Export {
    pub fn run(self, folder: &Path) -> Done {
        let campaign = Campaign::open(folder)?;
        if self.destination.has_extension("zip") {
            let archive = campaign.archive()?;
            return self.destination.stream(campaign.referee(), "copy.zip", |out| out.write_all(&archive).map(Ok));
        }
        // Not in the reports folder, which a referee may well share.
        self.destination.stream(campaign.referee(), "export.json", |out| campaign.export(out))
    }
}

impl Import {
    pub fn run(self, folder: &Path) -> Done {
        let campaign = Campaign::import(&self.file, &super::within(folder, self.dir))?;
        Screen::new().print_on_resuming(&campaign)
    }
}
