use std::path::Path;

use super::Done;
use super::screen::{Screen, progress};
use crate::campaign::Campaign;

/// Let the computer answer everything and dice every battle
#[derive(clap::Args)]
pub struct Run {
    /// How many turns to play, this one included; by default, to the end
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    turns: Option<u32>,
}

/// Play on until there is a battle worth setting up
///
/// It dices the computer's lopsided battles, and tells what happened on the way. It never dices a battle of a power
/// that a person plays.
#[derive(clap::Args)]
pub struct Next;

impl Run {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open_locked(folder)?;
        let spinner = progress(None);
        campaign.run(self.turns)?;
        drop(spinner);
        Screen::new().print_after_change(&campaign)
    }
}

impl Next {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open_locked(folder)?;
        let skipped = campaign.skip_ahead()?;
        let campaign = campaign.at_the_keyboard();
        let mut status = campaign.status()?;
        let mut screen = Screen::new();
        if skipped.diced > 0 {
            screen.latest(campaign, &status, "What happened on the way")?;
        }
        status.battles.sort_by_key(|battle| Some(battle.id) != skipped.battle);
        screen.title(campaign).gap().line(skipped.why).open_business(campaign, &status, 1).print_anyway();
        Ok(())
    }
}
