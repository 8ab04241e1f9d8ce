use std::path::{Path, PathBuf};

use super::Done;
use super::screen::Screen;
use crate::campaign::{Campaign, backups};

/// Go back to a backup, and set the present journal aside
///
/// A backup is taken before the first change of each day, and the last five are kept in the campaign's folder.
#[derive(clap::Args)]
pub struct Restore {
    /// The backup; by default, the newest sound one
    file: Option<PathBuf>,
    /// List the backups, and change nothing
    #[arg(long, conflicts_with = "file")]
    list: bool,
}

impl Restore {
    pub fn run(self, folder: &Path) -> Done {
        let mut screen = Screen::new();
        if self.list {
            let backups = backups(folder);
            screen.line(if backups.is_empty() { "There are no backups yet." } else { "The newest is first." });
            return screen.items("  ", &backups).print();
        }
        let (backup, aside) = Campaign::restore(&folder.into(), self.file.as_ref().map(Into::into))?;
        screen.line(format!("The campaign is back as it was in {backup}."));
        if let Some(aside) = aside {
            screen.line(format!("The journal that was there is now {aside}."));
            screen.line("If this was a mistake, give that file's name to `anabasis restore`.");
        }
        screen.print_on_resuming(&Campaign::open(folder)?)
    }
}
