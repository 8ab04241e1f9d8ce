//! Searching the history, by one filter after another.

use super::prompt::{Asked, Leave, menu, refuse, text};
use crate::campaign::{Career, CareerKind, Search, Span, Story, View};
use crate::cli::screen::Screen;
use crate::model::{Refusal, words};

/// Only so many of the latest events are listed.
const MOST_SHOWN: usize = 40;

#[derive(Clone, Copy)]
enum Step {
    Words,
    Power,
    Region,
    General,
    Army,
    Earlier,
    Why,
    Afresh,
    Leave,
}

#[derive(Default)]
struct Enquiry {
    words: Option<String>,
    power: Option<String>,
    region: Option<String>,
    general: Option<String>,
    army: Option<String>,
    /// What was last found, up to the end of what is shown.
    found: Vec<Story>,
}

pub fn search(campaign: View) -> Asked<()> {
    let mut enquiry = Enquiry::default();
    loop {
        let step = menu(if enquiry.search().is_plain() { "Look for what?" } else { "And now?" }, &enquiry.steps())?;
        let taken = match step {
            Step::Leave => return Ok(()),
            step => enquiry.take(campaign, step),
        };
        match taken {
            Ok(()) | Err(Leave::Back) => {}
            Err(Leave::Refused(refusal)) => refuse(&refusal),
            Err(leave) => return Err(leave),
        }
    }
}

impl Enquiry {
    fn search(&self) -> Search<'_> {
        Search {
            words: self.words.as_deref(),
            power: self.power.as_deref(),
            region: self.region.as_deref(),
            general: self.general.as_deref(),
            army: self.army.as_deref(),
            turn: None,
        }
    }

    fn steps(&self) -> Vec<(Step, &'static str)> {
        let has_begun = !self.search().is_plain();
        let steps = [
            (!self.found.is_empty(), Step::Why, "Why did one of these happen?"),
            (self.found.len() > MOST_SHOWN, Step::Earlier, "Show earlier events"),
            (true, Step::Words, "Only events with certain words"),
            (true, Step::Power, "Only one power"),
            (true, Step::Region, "Only one region, with all who have held it"),
            (true, Step::General, "Only one general"),
            (true, Step::Army, "Only one army"),
            (has_begun, Step::Afresh, "Start a new search"),
            (true, Step::Leave, "Back to the campaign"),
        ];
        steps.into_iter().filter(|step| step.0).map(|(_, step, label)| (step, label)).collect()
    }

    fn take(&mut self, campaign: View, step: Step) -> Asked<()> {
        let setup = campaign.setup();
        match step {
            Step::Words => {
                let help = "Each must be in the event, its date or its battle's name";
                self.words = Some(text("Which words?", help, None)?).filter(|typed| !typed.is_empty());
            }
            Step::Power => {
                let known = campaign.ranking(&campaign.now());
                self.power = Some(one_of("Which power?", known.iter().map(|it| &it.name))?);
            }
            Step::Region => self.region = Some(one_of("Which region?", setup.map.regions.iter().map(|it| &it.name))?),
            Step::General => self.general = Some(career(campaign, CareerKind::General, "Which general?")?),
            Step::Army => self.army = Some(career(campaign, CareerKind::Army, "Which army?")?),
            Step::Earlier => {
                self.found.truncate(self.found.len() - MOST_SHOWN);
                return self.list(&mut Screen::new());
            }
            Step::Why => return explain(campaign, self.shown()),
            Step::Afresh | Step::Leave => *self = Self::default(),
        }
        self.look(campaign)
    }

    fn look(&mut self, campaign: View) -> Asked<()> {
        if self.search().is_plain() {
            self.found.clear();
            return Ok(());
        }
        let findings = campaign.search(self.search())?;
        let mut screen = Screen::new();
        screen.line("").findings(&findings);
        self.found = findings.events.into_iter().map(|event| event.story).collect();
        self.list(&mut screen)
    }

    fn shown(&self) -> &[Story] {
        &self.found[self.found.len().saturating_sub(MOST_SHOWN)..]
    }

    fn list(&self, screen: &mut Screen) -> Asked<()> {
        let earlier = self.found.len() - self.shown().len();
        let note = (earlier > 0).then(|| format!("Not shown: {}.", words::count(earlier, "earlier event")));
        screen.by_turn(self.shown(), "No event fits.").gap().paragraphs(note);
        Ok(screen.gap().print()?)
    }
}

/// Asks which of these events, the latest first, and gives its rule and its dice.
pub fn explain(campaign: View, stories: &[Story]) -> Asked<()> {
    let events: Vec<(u32, &str)> = stories.iter().rev().map(|story| (story.id, &*story.text)).collect();
    let explanation = campaign.why(menu("Which event?", &events)?)?;
    Ok(Screen::new().line("").explanation(&explanation).gap().print()?)
}

fn one_of<'a>(question: &str, names: impl Iterator<Item = &'a String>) -> Asked<String> {
    let mut entries: Vec<(&String, &String)> = names.map(|name| (name, name)).collect();
    entries.sort();
    Ok(menu(question, &entries)?.clone())
}

/// A general by his key, since he may have a namesake, or an army by its name and its power's.
fn career(campaign: View, kind: CareerKind, question: &str) -> Asked<String> {
    let battles = campaign.battles(&Span::ALL)?;
    let careers = campaign.careers(&battles)?;
    let of_the_kind = careers.all.iter().filter(|career| career.kind == kind);
    let entry = |career: &Career| {
        let typed = if kind == CareerKind::Army { career.in_full() } else { career.key.clone() };
        (typed, format!("{} ({})", career.name, career.power))
    };
    let mut entries: Vec<(String, String)> = of_the_kind.map(entry).collect();
    entries.sort_by(|one, other| one.1.cmp(&other.1));
    entries.dedup();
    if entries.is_empty() {
        return Err(Refusal::new("This campaign has had none so far.").into());
    }
    menu(question, &entries)
}
