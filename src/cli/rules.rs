use std::path::Path;

use super::Done;
use super::screen::{BOLD, Screen};
use crate::campaign::Campaign;
use crate::engine::{Module, Tabulation, lenders};
use crate::model::{Mechanism, Rule, Setup};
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
                rulebook(&mut screen, campaign.module(), Some(campaign.setup()));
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

/// With a campaign's setup, it has the settings in force and whatever is borrowed.
pub fn rulebook(screen: &mut Screen, module: Module, setup: Option<&Setup>) {
    let (about, settings) = (module.about, setup.map(|setup| &setup.house_rules));
    screen.heading(about.title).line(about.credit);
    screen.line("A published rule is the author's, in our words. A house rule is ours, and fills a gap in theirs.");
    for rule in about.all_rules() {
        show_rule(screen, rule, settings.and_then(|settings| settings[rule.id].as_bool()));
    }
    for (mechanism, lender) in setup.into_iter().flat_map(lenders) {
        screen
            .heading(format!("Borrowed from {}: {}", lender.about.title, mechanism.doing()))
            .line(lender.about.credit);
        screen.line(match mechanism {
            Mechanism::Battles => "A battle on land is diced by these rules, in place of any above.",
            Mechanism::Recovery => {
                "After a battle on land, the units that return by these rules are not counted as lost."
            }
        });
        lender.lent_rules.iter().for_each(|rule| show_rule(screen, rule, None));
    }
    screen.table(&scenario::settings(module, settings));
}

fn show_rule(screen: &mut Screen, rule: &Rule, is_on: Option<bool>) {
    let switch = is_on.map_or("", |on| if on { " It is on." } else { " It is off." });
    screen.gap().styled(BOLD, "", format!("{}{switch}", rule.heading())).item("  ", rule.text);
}
