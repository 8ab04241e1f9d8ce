//! Which regions, powers, armies and generals an event is about.
//!
//! They are read from its sentences, so it works alike for every module, and for events of every format.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::careers::General;
use crate::campaign::store::journal::RecordKind;
use crate::campaign::{Span, Story, View};
use crate::model::{Account, Entry, PowerId, Refusal, RegionId, Turn, words};

/// After these, a name that a power shares with a region or a city means the place.
const BEFORE_A_PLACE: [&str; 8] =
    ["in ", "In ", "into ", "siege to ", "siege of ", "walls of ", "storms ", "sallies from "];
/// A unit's name may hold a region's, and says nothing of where it is.
const ABOUT_UNITS: &str = "service/";

pub type ArmyName = (PowerId, Arc<str>);

/// Each list is in the order of the sentence, with no repeats.
#[derive(Clone, Debug, Default)]
pub struct Mentions {
    pub regions: Vec<RegionId>,
    /// With those of its armies, its generals and its battle.
    pub powers: Vec<PowerId>,
    pub armies: Vec<ArmyName>,
    pub generals: Vec<(General, Arc<str>)>,
}

/// Everything that one name can stand for.
#[derive(Default)]
struct Meanings {
    power: Option<PowerId>,
    region: Option<RegionId>,
    /// The region of a city or a tribe.
    place: Option<RegionId>,
    armies: Vec<ArmyName>,
    /// The earliest first.
    generals: Vec<Person>,
}

struct Person {
    general: General,
    name: Arc<str>,
    power: Option<PowerId>,
    since: Turn,
}

/// The campaign's names by their first letters, the longest first.
pub struct NameIndex(HashMap<char, Vec<(String, Meanings)>>);

#[derive(Default)]
struct Names(BTreeMap<String, Meanings>);

impl Names {
    fn of(&mut self, name: &str) -> &mut Meanings {
        self.0.entry(words::capitalised(name.strip_prefix("The ").unwrap_or(name))).or_default()
    }

    fn indexed(self) -> NameIndex {
        let mut index = HashMap::<char, Vec<_>>::new();
        for (name, meanings) in self.0 {
            if let Some(first) = name.chars().next() {
                index.entry(first).or_default().push((name, meanings));
            }
        }
        index.values_mut().for_each(|names| names.sort_by_key(|(name, _)| Reverse(name.len())));
        NameIndex(index)
    }
}

impl View<'_> {
    /// The names that had been heard by the end of a turn.
    pub(super) fn name_index(&self, turn: Turn) -> Result<NameIndex, Refusal> {
        let setup = self.setup();
        let mut names = Names::default();
        setup.powers.each().for_each(|(id, power)| names.of(&power.name).power = Some(id));
        setup.map.regions.each().for_each(|(id, region)| names.of(&region.name).region = Some(id));
        setup.map.places.iter().for_each(|place| names.of(&place.name).place = Some(place.region));
        for army in self.army_names(turn)? {
            names.of(&army.1).armies.push(army.clone());
        }
        for person in self.people(turn)? {
            names.of(&person.name).generals.push(person);
        }
        Ok(names.indexed())
    }

    /// Every army has stood on the map, so no name is a secret.
    pub(super) fn army_names(&self, turn: Turn) -> Result<BTreeSet<ArmyName>, Refusal> {
        let entries = self.campaign.journal.records::<Entry>(RecordKind::Entry, &Span::Turns(0..=turn))?;
        let past = entries.into_iter().filter_map(|row| match row.body.account {
            Account::Army(name) => Some((row.body.power, name)),
            Account::Treasury => None,
        });
        let board = self.campaign.board();
        let present = board.armies().iter().filter(|_| turn >= board.turn);
        Ok(past.chain(present.map(|army| (army.power(), army.name().into()))).collect())
    }

    /// The characters, and then those of the module's leaders who are not among them.
    fn people(&self, turn: Turn) -> Result<Vec<Person>, Refusal> {
        let mut characters = BTreeMap::new();
        for row in self.milestones(&Span::Turns(0..=turn))? {
            let character = row.body.character;
            let general = General::Character(character.id);
            let person = Person { general, name: character.name.clone(), power: None, since: row.turn };
            characters.entry((character.id, character.name)).or_insert(person).power = Some(character.power);
        }
        let known: BTreeSet<Arc<str>> = characters.keys().map(|(_, name)| name.clone()).collect();
        let leaders = self.campaign.board().leaders.each().filter(|(_, leader)| !known.contains(&leader.name));
        let leaders = leaders.map(|(id, leader)| Person {
            general: General::Leader(id),
            name: leader.name.clone(),
            power: None,
            since: 0,
        });
        Ok(characters.into_values().chain(leaders).collect())
    }
}

impl NameIndex {
    pub fn mentions(&self, story: &Story) -> Mentions {
        let text = &story.text;
        let mut mentions = Mentions::default();
        let mut speaker = None;
        let mut at = 0;
        while let Some(letter) = text[at..].chars().next() {
            let (before, rest) = text.split_at(at);
            let opens_a_word = !before.ends_with(char::is_alphanumeric);
            let Some((name, meanings)) = opens_a_word.then(|| self.name_at(letter, rest)).flatten() else {
                at += letter.len_utf8();
                continue;
            };
            at += name.len();
            speaker = mentions.note(story, meanings, before, &text[at..], speaker).or(speaker);
        }
        if story.rule.starts_with(ABOUT_UNITS) {
            mentions.regions.clear();
        }
        if let Some(key) = story.battle_key {
            add(&mut mentions.regions, key.region);
            key.powers.iter().for_each(|&power| add(&mut mentions.powers, power));
        }
        mentions
    }

    fn name_at(&self, letter: char, text: &str) -> Option<&(String, Meanings)> {
        let is_there =
            |name: &str| text.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
        self.0.get(&letter)?.iter().find(|(name, _)| is_there(name))
    }
}

impl Mentions {
    /// Whether any army or general is among them.
    pub fn names_an_actor(&self) -> bool {
        !self.armies.is_empty() || !self.generals.is_empty()
    }

    /// Whether the two have a region, an army or a general in common.
    pub fn overlap(&self, other: &Self) -> bool {
        self.regions.iter().any(|region| other.regions.contains(region))
            || self.armies.iter().any(|army| other.armies.contains(army))
            || self.generals.iter().any(|general| other.generals.contains(general))
    }

    /// Notes one name, and gives the power that it stands for or belongs to. `speaker` is the last such power.
    fn note(
        &mut self,
        story: &Story,
        meanings: &Meanings,
        before: &str,
        after: &str,
        speaker: Option<PowerId>,
    ) -> Option<PowerId> {
        let (region, power) = meanings.place_or_power(story, before, after);
        let army = meanings.army(story, speaker);
        let person = meanings.generals.iter().rfind(|it| it.since <= story.turn).or(meanings.generals.first());
        let power = power.or(army.map(|army| army.0)).or(person.and_then(|person| person.power));
        region.into_iter().for_each(|region| add(&mut self.regions, region));
        army.into_iter().for_each(|army| add(&mut self.armies, army.clone()));
        person.into_iter().for_each(|person| add(&mut self.generals, (person.general, person.name.clone())));
        power.inspect(|&power| add(&mut self.powers, power))
    }
}

impl Meanings {
    /// "Armenia" may be either. Where the sentence does not say, it is both.
    fn place_or_power(&self, story: &Story, before: &str, after: &str) -> (Option<RegionId>, Option<PowerId>) {
        let (Some(region), Some(power)) = (self.region.or(self.place), self.power) else {
            return (self.region.or(self.place), self.power);
        };
        if after.starts_with('\'') {
            return (None, Some(power));
        }
        if BEFORE_A_PLACE.iter().any(|words| before.ends_with(words)) {
            return (Some(region), None);
        }
        match story.battle_key {
            Some(key) if key.side_of(power).is_none() => (Some(region), None),
            Some(_) => (None, Some(power)),
            None => (self.region.filter(|_| !before.ends_with("of ")), Some(power)),
        }
    }

    /// Several powers may each have a 3rd Army.
    fn army(&self, story: &Story, speaker: Option<PowerId>) -> Option<&ArmyName> {
        let fights = |power| story.battle_key.is_some_and(|key| key.side_of(power).is_some());
        let spoken_of = self.armies.iter().find(|army| Some(army.0) == speaker);
        spoken_of.or_else(|| self.armies.iter().find(|army| self.armies.len() == 1 || fights(army.0)))
    }
}

pub(super) fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
