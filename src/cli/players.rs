use std::path::Path;

use super::screen::Screen;
use super::{Done, wizard};
use crate::campaign::Campaign;

/// Show who moves each power, hand one over, or rename a player
#[derive(clap::Args)]
pub struct Players {
    /// A power or `all`, and a player's name, `person`, `computer`, `random` or `expert`
    #[arg(value_name = "POWER=WHO", value_parser = super::name_and_value)]
    handed: Vec<(String, String)>,
    /// Give a player another name; they keep their powers, results and link
    #[arg(long, value_name = "OLD=NEW", value_parser = super::name_and_value, conflicts_with = "handed")]
    rename: Option<(String, String)>,
    /// Take a power from its player without being asked to confirm
    #[arg(long, requires = "handed")]
    yes: bool,
}

impl Players {
    pub fn run(self, folder: &Path) -> Done {
        match &self.rename {
            Some((old, new)) => rename(folder, old, new),
            None if self.handed.is_empty() => {
                Screen::new().table(&Campaign::open(folder)?.referee().seats_table()).print()
            }
            None => self.hand_over(folder),
        }
    }

    fn hand_over(&self, folder: &Path) -> Done {
        let hand_over = Campaign::open(folder)?.preview_hand_over(&self.handed)?;
        if hand_over.displaces && !self.yes {
            wizard::confirm_at_a_terminal(&hand_over.effects, "Hand it over?")?;
        }
        let mut campaign = Campaign::open_locked(folder)?;
        campaign.hand_over(&self.handed)?;
        Screen::new()
            .items("", &hand_over.effects)
            .table(&campaign.referee().seats_table())
            .print_after_change(&campaign)
    }
}

fn rename(folder: &Path, old: &str, new: &str) -> Done {
    let mut campaign = Campaign::open_locked(folder)?;
    campaign.rename_player(old, new)?;
    Screen::new().table(&campaign.referee().seats_table()).print()
}
