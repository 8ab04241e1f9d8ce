use std::path::Path;

use super::Done;
use super::screen::{BOLD, Screen};
use crate::campaign::Campaign;
use crate::engine::{Module, Tabulation};
use crate::rules::{self, modules};
use crate::scenario;

/// Show the rules in force, each marked as published or as our own house rule
#[derive(clap::Args)]
pub struct Rules {
    /// A rule module; by default, this campaign's
    module: Option<String>,
}

impl Rules {
    pub fn run(self, folder: &Path) -> Done {
        let mut screen = Screen::new();
        match self.module {
            Some(name) => rulebook(&mut screen, rules::module(&name)?, None),
            None if Campaign::exists_in(folder) => {
                let campaign = Campaign::open(folder)?;
                rulebook(&mut screen, campaign.module(), Some(&campaign.setup().house_rules));
            }
            None => {
                let rows = modules()
                    .map(|module| [module.about.name, module.about.title, module.about.summary].map(str::to_owned));
                let table = Tabulation::new("Rule modules", ["Name", "Title", "What it is"]).rows(rows);
                screen.table(&table).gap().line("`anabasis rules NAME` shows a module's rules.");
            }
        }
        screen.print()
    }
}

pub fn rulebook(screen: &mut Screen, module: Module, settings: Option<&serde_json::Value>) {
    let about = module.about;
    screen.heading(about.title).line(about.credit);
    screen.line("A published rule is the author's, in our words. A house rule is ours, and fills a gap in theirs.");
    for rule in about.all_rules() {
        let switch = settings
            .and_then(|settings| settings[rule.id].as_bool())
            .map(|on| if on { " It is on." } else { " It is off." });
        screen
            .gap()
            .styled(BOLD, "", format!("{}{}", rule.heading(), switch.unwrap_or_default()))
            .item("  ", rule.text);
    }
    screen.table(&scenario::settings(module, settings));
}
