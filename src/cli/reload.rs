use std::path::Path;

use super::Done;
use super::screen::Screen;
use crate::campaign::{self, Campaign};

/// Take the changes in campaign.yaml from now on: a house rule, a new region, an event
#[derive(clap::Args)]
pub struct Reload {
    /// Change a house rule besides, or a setting such as `tabletop`, `fog` or `missions`
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Show the difference, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Reload {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open_locked(folder)?;
        let mut screen = Screen::new();
        let restored = if self.dry_run { None } else { campaign.bring_back_scenario()? };
        screen.items("", restored.map(|file| format!("{file} was missing, and has been written again.")));
        let reload = campaign.reload(&self.set, self.dry_run)?;
        if reload.difference.is_empty() {
            return screen.line("There is nothing new: all of it is in force already.").print();
        }
        screen.difference(&reload);
        if self.dry_run {
            return screen.gap().line("A dry run: nothing has changed.").print();
        }
        screen.gap().line("It is in force from now on. `anabasis undo` takes it back.").print_after_change(&campaign)
    }
}

impl Screen {
    pub fn difference(&mut self, reload: &campaign::Reload) -> &mut Self {
        self.heading("The difference").items("  ", &reload.difference).paragraphs(&reload.remarks)
    }
}
