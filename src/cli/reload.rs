use std::path::Path;

use super::Done;
use super::screen::Screen;
use crate::campaign::Campaign;

/// Take the changes in campaign.yaml from now on: a house rule, a new region, an event
#[derive(clap::Args)]
pub struct Reload {
    /// Change a house rule besides, or `tabletop`, `fog` or `choose_field`
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Show the difference, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Reload {
    pub fn run(self, folder: &Path) -> Done {
        let (mut campaign, mut screen) = (Campaign::open_locked(folder)?, Screen::new());
        let reload = campaign.reload(&self.set, self.dry_run)?;
        if reload.difference.is_empty() {
            return screen.line("campaign.yaml is the scenario that is in force already.").print();
        }
        screen.heading("The difference");
        reload.difference.iter().for_each(|line| _ = screen.item("  ", line));
        reload.remarks.iter().for_each(|remark| _ = screen.gap().line(remark));
        if self.dry_run {
            return screen.gap().line("A dry run: nothing has changed.").print();
        }
        screen.gap().line("It is in force from now on. `anabasis undo` takes it back.").aftermath(&mut campaign)
    }
}
