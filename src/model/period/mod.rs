//! A period: its troop classes, the words for them, and the troops that are raised when a scenario names none.

mod choice;
mod class;
mod file;
#[cfg(test)]
mod tests;
mod troop;
mod wording;

use std::collections::{BTreeMap, HashMap};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use choice::PeriodChoice;
pub use class::{Arm, Trait};
pub use file::PeriodFile;
pub use troop::Troop;

use super::notation::singular;
use super::{Points, Refusal, Terms, Terrain, Year, name};

/// A period's file, checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    /// With all that it takes from the period that it extends.
    file: PeriodFile,
    classes: Vec<Troop>,
    /// By the singular of each of its names.
    named: HashMap<String, Troop>,
    /// How many words the longest of those names has.
    longest_name: usize,
    /// By the singular of each word that has several meanings.
    doubtful: HashMap<String, Vec<Troop>>,
    terms: Terms,
    usual: BTreeMap<Duty, Troop>,
    usual_army: Vec<(Troop, Points)>,
    mercenaries: Vec<Troop>,
    countries: BTreeMap<Terrain, Country<Troop>>,
}

/// What a rule may need troops for, where the scenario names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Duty {
    /// The ordinary foot of the main line.
    Line,
    /// The cheapest troops worth having.
    Skirmishers,
    /// A standing army's foot.
    Professionals,
    /// Those who only make up the numbers.
    Militia,
    /// Taking towns.
    Siege,
    /// Fighting at sea.
    Ships,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
struct Country<T> {
    levy: T,
    armies: Vec<String>,
}

impl Period {
    /// How many classes the ancient period has, and so how many lines a published table can have.
    pub const ANCIENT_CLASSES: usize = 21;

    /// Its years and wars, in a few words.
    pub fn about(&self) -> &str {
        &self.file.about
    }

    /// "Horse and musket".
    pub fn title(&self) -> &str {
        &self.file.title
    }

    /// The first year of a scenario that gives none. A period that has one writes its years as bare numbers.
    pub fn start(&self) -> Option<Year> {
        self.file.start.map(|year| Year::ad(year.max(1).into()))
    }

    /// What it says in place of some words of our missions, cards, traits and orders.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Kinds of terrain, each with what it calls that kind.
    pub fn terrain(&self) -> &BTreeMap<String, String> {
        &self.file.terrain
    }

    /// The rank of a general with so many victories, if it has ranks.
    pub fn rank(&self, victories: u32) -> Option<&str> {
        const VICTORIES_A_STEP: usize = 2;
        let ranks = &self.file.ranks;
        ranks.get(victories as usize / VICTORIES_A_STEP).or(ranks.last()).map(String::as_str)
    }

    /// What the units that stand for a list or a pool are called after.
    pub fn badges(&self) -> &[String] {
        if self.file.badges.is_empty() { &Self::ancient().file.badges } else { &self.file.badges }
    }

    /// Whether horse and foot are in separate commands, with the guns among the foot.
    pub fn has_commands_by_arm(&self) -> bool {
        self.file.commands_by_arm.unwrap_or(false)
    }

    /// The same period, in which these words of a rule set's have these meanings.
    pub(crate) fn with_words<'a>(&'static self, words: impl Iterator<Item = (&'a str, Troop)>) -> &'static Self {
        let mut words = words.peekable();
        if words.peek().is_none() {
            return self;
        }
        let mut period = self.clone();
        words.for_each(|(word, troop)| period.add_name(word, troop));
        period.kept()
    }

    fn add_name(&mut self, name: &str, troop: Troop) {
        self.named.insert(singular(name), troop);
        self.longest_name = self.longest_name.max(words_in(name));
    }

    /// How many words an army list may take to name troops.
    pub(super) fn longest_name(&self) -> usize {
        // A list may add "with", or write one word as two.
        const SPARE: usize = 2;
        self.longest_name + SPARE
    }

    /// In the order of the file.
    pub fn classes(&self) -> impl ExactSizeIterator<Item = Troop> + Clone {
        self.classes.iter().copied()
    }

    /// The class of exactly this name.
    pub fn class(&self, name: &str) -> Option<Troop> {
        self.classes().find(|troop| troop.name() == name)
    }

    /// The class that one name, code or other word stands for, singular or plural, in any case.
    pub fn troop(&self, word: &str) -> Option<Troop> {
        self.coded(word.trim()).or_else(|| self.named(word))
    }

    /// As [`troop`](Self::troop), with a refusal that suggests a name.
    pub fn find(&self, typed: &str) -> Result<Troop, Refusal> {
        self.troop(typed).ok_or_else(|| name::unknown(typed, "a troop type", self.classes().map(Troop::name)))
    }

    /// The class that is raised for a duty.
    pub fn usual(&self, duty: Duty) -> Troop {
        self.usual[&duty]
    }

    /// The shares in which a power with no army list spends its points.
    pub fn usual_army(&self) -> &[(Troop, Points)] {
        &self.usual_army
    }

    /// The classes that serve for pay.
    pub fn mercenaries(&self) -> &[Troop] {
        &self.mercenaries
    }

    /// The troops native to a kind of country.
    pub fn levy(&self, country: Terrain) -> Troop {
        self.country(country).levy
    }

    /// Army lists that suit a kind of country. There is one at least.
    pub fn armies(&self, country: Terrain) -> &[String] {
        &self.country(country).armies
    }

    fn country(&self, country: Terrain) -> &Country<Troop> {
        let own = self.countries.get(&country).filter(|own| !own.armies.is_empty());
        own.unwrap_or(&self.countries[&Terrain::Arable])
    }

    /// A name for a class that an army list cannot take for a weapon: "spearmen", and not "spears".
    pub(crate) fn bearers_name(&self, troop: Troop) -> String {
        troop.names().find(|name| !self.is_weapon(name)).unwrap_or(troop.name()).replace('-', " ")
    }

    pub(super) fn coded(&self, word: &str) -> Option<Troop> {
        self.classes().find(|troop| troop.codes().any(|code| code.eq_ignore_ascii_case(word)))
    }

    pub(super) fn named(&self, phrase: &str) -> Option<Troop> {
        self.named.get(&singular(phrase)).copied()
    }
}

fn words_in(name: &str) -> usize {
    name.split([' ', '-']).count()
}
