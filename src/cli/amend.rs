use std::path::Path;

use super::Done;
use super::result::ResultFlags;
use super::screen::Screen;
use super::wizard;
use crate::campaign::{Amendment, Campaign};
use crate::model::Refusal;

/// Correct a past result, and keep all that came after it and still fits
///
/// It shows what changes. If a battle that was fought on the table could be lost, it asks first. One undo takes the
/// whole correction back.
#[derive(clap::Args)]
pub struct Amend {
    /// The battle's number
    id: u32,
    #[command(flatten)]
    result: ResultFlags,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Go ahead even if a fought battle is lost
    #[arg(long, conflicts_with = "dry_run")]
    yes: bool,
}

impl Amend {
    pub fn run(self, folder: &Path) -> Done {
        let (entry, mut campaign, mut screen) = (self.result.entry()?, Campaign::open_locked(folder)?, Screen::new());
        let (amendment, is_done) =
            campaign.amend(self.id, &entry, |found| self.yes || !self.dry_run && !found.is_costly())?;
        show(&mut screen, &amendment);
        if self.dry_run {
            return screen.gap().line("A dry run: nothing has changed.").print();
        }
        if !is_done {
            screen.gap().print()?;
            if !wizard::confirms("Make the correction?") {
                return Err(Refusal::new("Nothing has changed, because a battle that was fought could be lost.")
                    .hint("Add --yes to go ahead."));
            }
            campaign.amend(self.id, &entry, |_| true)?;
        }
        screen
            .gap()
            .line(format!("Battle {} is corrected. `anabasis undo` takes the correction back.", self.id))
            .aftermath(&mut campaign)
    }
}

fn show(screen: &mut Screen, amendment: &Amendment) {
    let lists = [
        ("Battles that were fought, and are now void", &amendment.voided),
        ("Battles that were fought, whose results stand only if they come about again", &amendment.in_doubt),
        ("Answers that no longer fit, and are asked for again if they are needed", &amendment.set_aside),
        ("What changes", &amendment.changes),
    ];
    for (heading, lines) in lists.iter().filter(|(_, lines)| !lines.is_empty()) {
        screen.heading(heading);
        lines.iter().for_each(|line| _ = screen.item("  - ", line));
    }
    if *amendment == Amendment::default() {
        screen.line("The map, the armies and the treasuries stay as they are.");
    }
}
