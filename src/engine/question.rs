//! Questions: as rules put them, lazily, and as front ends are handed them.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Faces;
use crate::model::{Army, BattleKey, Points, PowerId, Refusal, RegionId, Setup, Terms};

/// What a question or a die is about. With its topic, it makes the key under which the answer is kept.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A power as a whole.
    Power(PowerId),
    /// A region.
    Region(RegionId),
    /// One army.
    Army(&'a Army),
    /// One battle.
    Battle(BattleKey),
    /// Anything else that has a lasting name.
    Named(&'a str),
}

impl Subject<'_> {
    /// By name, as a key holds it.
    pub fn spelt(self, setup: &Setup) -> String {
        match self {
            Self::Power(power) => setup.powers[power].name.clone(),
            Self::Region(region) => setup.region(region).to_owned(),
            Self::Army(army) => format!("{}/{}", setup.powers[army.power()].name, army.name()),
            Self::Battle(battle) => battle.spelt(setup),
            Self::Named(name) => name.to_owned(),
        }
    }
}

/// Who is asked what.
#[derive(Clone, Copy)]
pub struct Ask<'a> {
    /// The power that decides.
    pub power: PowerId,
    /// The kind of question. Journals keep it, so it never changes.
    pub topic: &'static str,
    /// What it is about.
    pub subject: Subject<'a>,
    /// The question in a sentence, built only if a person is asked.
    pub prompt: &'a dyn Fn() -> String,
    /// It asks what happened on the table, which only a person knows, whoever moves the power.
    pub of_witness: bool,
    pub(super) of_referee: bool,
    pub(super) is_extras_order: bool,
    pub(super) note: &'a dyn Fn() -> String,
    pub(super) urgency: &'a dyn Fn() -> Option<String>,
}

impl<'a> Ask<'a> {
    /// A decision for a power.
    pub fn new(power: PowerId, topic: &'static str, subject: Subject<'a>, prompt: &'a dyn Fn() -> String) -> Self {
        Self {
            power,
            topic,
            subject,
            prompt,
            of_witness: false,
            of_referee: false,
            is_extras_order: false,
            note: &String::new,
            urgency: &|| None,
        }
    }

    /// Adds a paragraph under the prompt, such as the odds.
    #[must_use]
    pub fn note(self, note: &'a dyn Fn() -> String) -> Self {
        Self { note, ..self }
    }

    /// Whenever this gives a reason, in a sentence, the player is asked in spite of any standing instruction.
    #[must_use]
    pub fn urgent(self, urgency: &'a dyn Fn() -> Option<String>) -> Self {
        Self { urgency, ..self }
    }

    /// Makes it one that the power's own player may not answer at a club.
    pub(super) fn of_referee(self) -> Self {
        Self { of_referee: true, ..self }
    }

    /// Makes an extra's question one of the turn's orders, which is sealed with the module's.
    pub(crate) fn among_the_orders(self) -> Self {
        Self { is_extras_order: true, ..self }
    }

    /// Makes it a question of what happened on the table.
    #[must_use]
    pub fn of_witness(self) -> Self {
        Self { of_witness: true, ..self }
    }
}

/// An option as a player sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Label {
    /// Its words, which a player may also type.
    pub name: String,
    /// What the journal keeps of it, if that is not its name.
    #[serde(skip)]
    pub key: Option<String>,
    /// What it does, costs or risks.
    pub detail: String,
    /// Other words that choose it.
    pub aliases: Vec<String>,
    /// Where it is on the map.
    pub region: Option<RegionId>,
    /// It does nothing, or nothing more. Written orders take it when they are silent.
    pub idle: bool,
    /// It starts a battle or a war, or gives something up for good. A player's staff never take it unasked.
    pub grave: bool,
}

impl Label {
    /// An option with only its words.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// The option to do nothing, or nothing more: "hold", "done".
    pub fn idle(name: impl Into<String>) -> Self {
        Self { idle: true, ..Self::new(name) }
    }

    /// Makes "Latium" read as an order, "move to Latium". It still answers to its bare names.
    #[must_use]
    pub fn after(self, verb: &str) -> Self {
        let in_full = self.aliases.iter().map(|alias| format!("{verb} {alias}"));
        let aliases = self.spellings().map(str::to_owned).chain(in_full).collect();
        let key = self.key.as_ref().map(|key| format!("{verb} {key}"));
        Self { name: format!("{verb} {}", self.name), key, aliases, ..self }
    }

    /// A region, which the map lights up.
    pub fn region(setup: &Setup, id: RegionId) -> Self {
        let region = &setup.map.regions[id];
        Self { aliases: region.aliases.clone(), region: Some(id), ..Self::new(&region.name) }
    }

    /// A power, by any of its names.
    pub fn power(setup: &Setup, id: PowerId) -> Self {
        Self { aliases: setup.powers[id].aliases.clone(), ..Self::new(&setup.powers[id].name) }
    }

    /// An army, which the map shows where it stands.
    pub fn army(army: &Army) -> Self {
        Self { region: Some(army.region), ..Self::new(army.name()) }
    }

    /// Adds what it does, costs or risks.
    #[must_use]
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Says whether it is [grave](Self::grave).
    #[must_use]
    pub fn grave(self, grave: bool) -> Self {
        Self { grave, ..self }
    }

    /// The same option in other words. Saved campaigns and written orders still know it by its first ones.
    #[must_use]
    pub fn reworded(mut self, name: impl Into<String>) -> Self {
        let first = std::mem::replace(&mut self.name, name.into());
        self.aliases.push(first.clone());
        self.key.get_or_insert(first);
        self
    }

    /// What the journal keeps of it, which never changes.
    pub fn key(&self) -> &str {
        self.key.as_ref().unwrap_or(&self.name)
    }

    /// Its name, and any detail in brackets.
    pub fn in_full(&self) -> String {
        if self.detail.is_empty() { self.name.clone() } else { format!("{} ({})", self.name, self.detail) }
    }

    /// Its name, and then its aliases.
    pub fn spellings(&self) -> impl Iterator<Item = &str> + Clone {
        std::iter::once(&self.name).chain(&self.aliases).map(String::as_str)
    }
}

/// What a module thinks of an option, from what that power may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The computer takes the option with the highest.
    pub score: i32,
    /// A sentence for the report, should the computer take this option; or empty.
    pub why: &'static str,
}

impl Advice {
    /// For an option that only takes back what was said. The expert never tries it, or it might do so for ever.
    pub const TAKES_BACK: Self = Self { score: i32::MIN, why: "" };

    /// A score, with the reason for it.
    pub fn new(score: i32, why: &'static str) -> Self {
        Self { score, why }
    }
}

impl From<i32> for Advice {
    fn from(score: i32) -> Self {
        Self::new(score, "")
    }
}

/// A decision. Its options are the only test of what is legal, so there is always at least one.
pub struct Choice<'a, T> {
    /// Who is asked what.
    pub ask: Ask<'a>,
    /// Everything that is legal.
    pub options: &'a [T],
    /// How each is shown.
    pub label: &'a dyn Fn(T) -> Label,
    /// What the computer thinks of each.
    pub advice: &'a dyn Fn(T) -> Advice,
    /// The rule that forbids something typed which is no option, if there is one.
    pub refusal: &'a dyn Fn(&str) -> Option<String>,
}

/// For a choice that has nothing to add when it refuses an answer.
pub const NO_REASON: &dyn Fn(&str) -> Option<String> = &|_| None;

/// A [`Choice`] as a source sees it, whatever its options are.
pub trait Menu {
    fn ask(&self) -> Ask<'_>;
    fn size(&self) -> usize;
    fn label(&self, at: usize) -> Label;
    fn advice(&self, at: usize) -> Advice;
    fn refusal(&self, typed: &str) -> Option<String>;

    fn labels(&self) -> Vec<Label> {
        (0..self.size()).map(|at| self.label(at)).collect()
    }

    fn all_advice(&self) -> Vec<Advice> {
        (0..self.size()).map(|at| self.advice(at)).collect()
    }
}

impl<T: Copy> Menu for Choice<'_, T> {
    fn ask(&self) -> Ask<'_> {
        self.ask
    }

    fn size(&self) -> usize {
        self.options.len()
    }

    fn label(&self, at: usize) -> Label {
        (self.label)(self.options[at])
    }

    fn advice(&self, at: usize) -> Advice {
        (self.advice)(self.options[at])
    }

    fn refusal(&self, typed: &str) -> Option<String> {
        (self.refusal)(typed)
    }
}

/// A question whose answer is a number.
pub struct Amount<'a> {
    /// Who is asked what.
    pub ask: Ask<'a>,
    /// The numbers that are legal.
    pub range: RangeInclusive<Points>,
    /// The number that the computer gives.
    pub advice: &'a dyn Fn() -> Points,
}

/// What play is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Question {
    pub key: String,
    /// Its first die's, if it asks for dice. Empty if an extra asks it.
    pub topic: &'static str,
    /// What it is about, by name, as written orders are addressed.
    pub subject: String,
    /// None for dice that are nobody's own.
    pub power: Option<PowerId>,
    pub prompt: String,
    pub note: String,
    /// Why the player must be asked, whatever was left to the staff.
    pub urgency: Option<String>,
    pub kind: Kind,
    pub of_witness: bool,
    pub is_extras_order: bool,
    /// Why the answer that was given to it does not fit.
    pub misfit: Option<Refusal>,
}

impl Question {
    /// In a world's own words. Options keep their names, by which they are typed and stored.
    pub(super) fn in_terms(mut self, terms: &Terms) -> Self {
        let details = match &mut self.kind {
            Kind::OneOf { options, .. } | Kind::SomeOf { options, .. } => &mut options[..],
            Kind::Number { .. } | Kind::Dice(_) => &mut [],
        };
        let misfit = self.misfit.iter_mut().map(|misfit| &mut misfit.cause);
        let texts = [&mut self.prompt, &mut self.note].into_iter().chain(&mut self.urgency).chain(misfit);
        texts
            .chain(details.iter_mut().map(|it| &mut it.detail))
            .for_each(|text| *text = terms.say(std::mem::take(text)));
        self
    }

    /// Whether it is a power's to decide, rather than a matter of dice or of what happened on the table.
    pub fn is_decision(&self) -> bool {
        !self.of_witness && !matches!(self.kind, Kind::Dice(_))
    }

    pub fn needs_cards(&self) -> bool {
        matches!(&self.kind, Kind::Dice(dice) if dice.iter().any(|die| matches!(die.faces, Faces::Cards(_))))
    }

    /// How often it has come up for its subject this turn, this time included.
    pub fn repeats(&self) -> u32 {
        self.key.rsplit('|').next().and_then(|count| count.parse().ok()).unwrap_or(1)
    }

    /// None for a number, or for dice.
    pub fn options(&self) -> &[Label] {
        self.kind.options()
    }

    /// The power for which the expert can search it.
    pub(crate) fn searchable_for(&self) -> Option<PowerId> {
        self.power.filter(|_| self.is_decision())
    }

    /// The name of the army that it is about, if that is one of the deciding power's.
    pub fn army(&self, setup: &Setup) -> Option<&str> {
        self.subject.strip_prefix(&setup.powers[self.power?].name)?.strip_prefix('/')
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Kind {
    OneOf { options: Vec<Label>, advised: usize, advice: Vec<Advice> },
    SomeOf { options: Vec<Label>, count: RangeInclusive<usize>, advised: Vec<usize>, advice: Vec<Advice> },
    Number { range: RangeInclusive<Points>, advised: Points },
    Dice(Vec<DieAsked>),
}

impl Kind {
    pub(super) fn options(&self) -> &[Label] {
        match self {
            Self::OneOf { options, .. } | Self::SomeOf { options, .. } => options,
            Self::Number { .. } | Self::Dice(_) => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct DieAsked {
    pub key: String,
    pub label: String,
    pub faces: Faces,
}
