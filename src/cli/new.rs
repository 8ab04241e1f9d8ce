use std::path::{Path, PathBuf};

use super::screen::Screen;
use super::{Dice, Done};
use crate::campaign::{Campaign, Options};
use crate::scenario::{self, Source};

/// Start a campaign in a folder of its own
///
/// With no --play, the computer moves every power and you fight the battles. It never overwrites a campaign.
#[derive(clap::Args)]
pub struct New {
    /// A built-in scenario (see `anabasis scenarios`), or a scenario file
    scenario: String,
    /// The folder to keep it in
    dir: PathBuf,
    /// A power that a person moves, or `all`; repeat it for several
    #[arg(long, value_name = "POWER")]
    play: Vec<String>,
    /// How well the computer plays a power, or `all`: random, standard or expert
    #[arg(long, value_name = "POWER=LEVEL")]
    level: Vec<String>,
    /// Who rolls the dice
    #[arg(long, default_value = "roll")]
    dice: Dice,
    /// Change a house rule (`anabasis rules MODULE` lists them), or `tabletop`, `fog`, `choose_field`, `missions`, `weather` or `include`
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Play the author's game alone, with no missions, weather, extras or options
    #[arg(long)]
    as_published: bool,
    /// The same seed gives the same dice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl New {
    pub fn run(self, folder: &Path) -> Done {
        let folder = super::within(folder, self.dir);
        let source = Source::find(&self.scenario)?;
        let published =
            if self.as_published { scenario::as_published(&source.clone().load(&self.set)?) } else { Vec::new() };
        let changes = [published, self.set].concat();
        let options = Options { seed: self.seed, play: self.play, levels: self.level, dice: self.dice.into(), changes };
        let (campaign, advice) = Campaign::start(source, &options, &folder)?;
        let mut screen = Screen::new();
        screen
            .line(format!("The campaign is in {}. {}", folder.display(), campaign.referee().setup().about).trim_end());
        screen.paragraphs(advice).print_after_change(&campaign)
    }
}
