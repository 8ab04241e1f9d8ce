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
        let campaign = Campaign::open(folder)?;
        if self.json {
            return print_json(&campaign.referee().status()?);
        }
        let campaign = campaign.at_the_keyboard();
        let status = campaign.status()?;
        let mut screen = Screen::new();
        screen.title(campaign).last_news(campaign, &status, "What happened last")?.standings(campaign).armies(campaign);
        screen.paragraphs(&status.cautions);
        screen.open_business(campaign, &status, if self.all { usize::MAX } else { 1 }).print()
    }
}
