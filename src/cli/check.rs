use super::Done;
use super::screen::{Screen, print_json};
use crate::extras;
use crate::model::words;
use crate::scenario::{self, Source, advise};

/// Check a scenario file, and show each fault with its line
///
/// A sound one may get advice, on what is legal but probably not meant.
#[derive(clap::Args)]
pub struct Check {
    file: String,
    /// Check it with this setting, as `new` takes it: include=my-rules.yaml checks a file of cards and events
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

/// Print the scenario format as JSON Schema, for an editor
#[derive(clap::Args)]
pub struct Schema;

impl Check {
    pub fn run(self) -> Done {
        let scenario = Source::find(&self.file)?.load(&self.set)?;
        let setup = &scenario.setup;
        let about = scenario.module.about;
        let sizes = [
            (setup.map.regions.len(), about.region),
            (setup.powers.len(), "power"),
            (setup.events.len(), "dated event"),
        ];
        let sizes = setup.terms.say(words::list(sizes.map(|(size, noun)| words::count(size, noun))));
        let calendar = &setup.calendar;
        let mut screen = Screen::new();
        screen.line(format!("{} is sound: {}, under the {} rules.", self.file, setup.title, about.title));
        screen.line(format!(
            "It has {sizes}, and lasts {} from {}.",
            words::count(calendar.last_turn, "turn"),
            calendar.opening()
        ));
        for sentence in extras::all().flat_map(|extra| extra.describe(setup)) {
            screen.line(sentence);
        }
        let advice = advise(&scenario);
        screen.paragraphs(advice.iter().map(|advice| format!("Advice: {advice}"))).print()
    }
}

impl Schema {
    pub fn run(self) -> Done {
        print_json(&scenario::schema())
    }
}
