use std::path::Path;

use super::Done;
use super::screen::{Screen, print_json};
use crate::campaign::Campaign;

/// Show where the campaign stands, what happened last, and what to do next
#[derive(clap::Args)]
pub struct Status {
    /// Show every open battle in full, not only the first
    #[arg(long)]
    all: bool,
    /// Print the referee's view as JSON
    #[arg(long)]
    json: bool,
}

impl Status {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open(folder)?;
        let status = campaign.status()?;
        if self.json {
            return print_json(&status);
        }
        campaign.viewer = campaign.at_the_keyboard();
        let mut screen = Screen::new();
        screen
            .title(&campaign)
            .recollection(&campaign, &status, "What happened last")?
            .standings(&campaign)
            .armies(&campaign);
        screen.open_business(&campaign, &status, if self.all { usize::MAX } else { 1 }).print()
    }
}
