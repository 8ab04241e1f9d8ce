use std::path::Path;

use super::Done;
use super::screen::{Screen, print_json};
use crate::campaign::{Campaign, Search, Span, Story, View};
use crate::model::{Refusal, words};

/// Take back the last command, and all that followed from it
///
/// The dice are not rolled again: the same answers will bring the same results.
#[derive(clap::Args)]
pub struct Undo;

/// Bring back what was just undone
#[derive(clap::Args)]
pub struct Redo;

/// List what has happened, each event with its number for `anabasis why`
#[derive(clap::Args)]
pub struct Log {
    /// Only this turn
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Only what happened in this region, with all who have held it
    #[arg(long)]
    region: Option<String>,
    /// Only this army's history; name it, or give POWER/NAME
    #[arg(long)]
    army: Option<String>,
    /// Only this general's history
    #[arg(long)]
    general: Option<String>,
    /// Only what concerns this power
    #[arg(long)]
    power: Option<String>,
    /// Only events that have all these words in them, in their date or in their battle's name
    #[arg(long, value_name = "WORDS")]
    search: Option<String>,
    /// Under fog of war, include what a solo player's power does not know
    #[arg(long)]
    referee: bool,
    /// List instead what was typed of battles and is not in force: undone, replaced, or left without its battle
    #[arg(long, conflicts_with_all = ["turn", "region", "army", "general", "power", "search"])]
    set_aside: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Show the rule, the dice and the modifiers behind an event or a battle
#[derive(clap::Args)]
pub struct Why {
    /// An event's number from the log, or `battle` and a battle's number
    #[arg(required = true, num_args = 1..=2)]
    id: Vec<String>,
    /// Under fog of war, include what a solo player's power does not know
    #[arg(long)]
    referee: bool,
}

impl Undo {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open_locked(folder)?;
        let undone = campaign.undo()?;
        let mut screen = Screen::new();
        screen.line(format!("Undone: {undone}. `anabasis redo` brings it back."));
        screen.items("", campaign.referee().orders_lost_to_undo()).print_on_resuming(&campaign)
    }
}

impl Redo {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open_locked(folder)?;
        let redone = campaign.redo()?;
        Screen::new().line(format!("Redone: {redone}.")).print_after_change(&campaign)
    }
}

impl Log {
    pub fn run(self, folder: &Path) -> Done {
        let campaign = Campaign::open(folder)?;
        let campaign = reader(&campaign, self.referee);
        if self.set_aside {
            return if self.json {
                print_json(&campaign.set_aside(0)?)
            } else {
                Screen::new().table(&campaign.set_aside_table()?).print()
            };
        }
        let search = Search {
            region: self.region.as_deref(),
            army: self.army.as_deref(),
            general: self.general.as_deref(),
            power: self.power.as_deref(),
            words: self.search.as_deref(),
            turn: self.turn,
        };
        if search.is_plain() {
            let stories = campaign.stories(&Span::Turns(campaign.turns(self.turn)?))?;
            return self.print(&mut Screen::new(), &stories, "Nothing has happened yet.");
        }
        let findings = campaign.search(search)?;
        let mut screen = Screen::new();
        screen.findings(&findings);
        let stories: Vec<Story> = findings.events.into_iter().map(|event| event.story).collect();
        self.print(&mut screen, &stories, "No event fits.")
    }

    fn print(&self, screen: &mut Screen, stories: &[Story], if_none: &str) -> Done {
        if self.json {
            return print_json(&stories);
        }
        screen.by_turn(stories, if_none).print()
    }
}

impl Why {
    pub fn run(self, folder: &Path) -> Done {
        let campaign = Campaign::open(folder)?;
        let campaign = reader(&campaign, self.referee);
        let typed = self.id.concat().to_lowercase();
        let digits = typed.trim_start_matches(|c: char| !c.is_ascii_digit());
        let explanations = match (&typed[..typed.len() - digits.len()], digits.parse()) {
            ("" | "#" | "e" | "event", Ok(event)) => vec![campaign.why(event)?],
            ("b" | "battle", Ok(battle)) => campaign.why_battle(battle)?,
            _ => {
                return Err(Refusal::new(format!(
                    "{} is not an event or a battle.",
                    words::quoted(&self.id.join(" "))
                ))
                .hint("Give an event's number from `anabasis log`, or ask `anabasis why battle N`."));
            }
        };
        explanations.iter().fold(&mut Screen::new(), Screen::explanation).print()
    }
}

fn reader(campaign: &Campaign, as_referee: bool) -> View<'_> {
    if as_referee { campaign.referee() } else { campaign.at_the_keyboard() }
}
