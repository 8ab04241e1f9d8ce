//! What a scenario says of its rulers and generals.

use std::collections::HashMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Characters;
use super::book::{Book, SECTION};
use crate::engine::Keys;
use crate::model::{ById, Content, Date, Fate, Id, Leader, LeaderId, PowerId, Refusal, Setup, Year, name, words};
use crate::reading::{Faults, Located, Parsed, Within};

const MOST_TRAITS: usize = 2;
const MOST_PEOPLE: usize = 10_000;
const OLDEST: i32 = 110;

/// A power's ruling house.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct House {
    /// The people whose names it gives.
    pub people: Option<String>,
    /// Or names of its own.
    pub names: Vec<String>,
    pub title: Option<String>,
    pub ruler: Option<String>,
    pub heir: Option<String>,
}

/// Someone whom the scenario names. What it leaves out is made up when he enters.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Person {
    pub name: String,
    pub power: PowerId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub born: Option<Year>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loyalty: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heir: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commands: Option<String>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct Settings {
    /// A file of your own traits and names, such as `characters.yaml`.
    characters_file: Option<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct PowerKeys {
    /// The people whose names its generals bear, such as `roman`, or a list of names of your own.
    names: Vec<Located<String>>,
    /// What its ruler is called, such as `king` or `doge`.
    title: Option<Located<String>>,
    /// Who rules it, if not its first leader. One whom a dated event brings on rules from then.
    ruler: Option<Located<String>>,
    /// Who follows its first ruler.
    heir: Option<Located<String>>,
    /// Its rulers and generals by name, each with the keys of a leader. They are used before any name is made up.
    #[schemars(with = "IndexMap<String, PersonKeys>")]
    characters: IndexMap<Located<String>, PersonKeys>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct PersonKeys {
    /// The year of birth, such as `247 BC`.
    born: Option<Located<Parsed<Date>>>,
    /// One or two traits, such as `bold, lucky`.
    traits: Vec<Located<String>>,
    /// From 1 to 6. A captive changes sides on a die above it.
    loyalty: Option<Within<1, 6>>,
    /// Who follows this ruler.
    heir: Option<Located<String>>,
    /// What this one is called as ruler, such as `queen`.
    title: Option<Located<String>>,
    /// The name of an army that this general takes when it is raised.
    commands: Option<String>,
}

/// The keys, before they are checked.
pub struct Given {
    settings: Settings,
    powers: ById<PowerId, PowerKeys>,
    leaders: ById<LeaderId, PersonKeys>,
}

impl Given {
    pub fn read(keys: &Keys) -> Self {
        Self { settings: keys.house_rules(), powers: keys.each(), leaders: keys.each() }
    }

    pub fn check(self, setup: &Setup, keys: &Keys) -> Characters {
        let file = self.settings.characters_file;
        let fault = |refusal| keys.fault_in_setting("characters_file", refusal);
        let text = file.as_ref().and_then(|file| keys.reader.attachments.text(file).map_err(fault).ok());
        let mut contents = setup.content(SECTION, None);
        contents.extend(file.as_ref().zip(text.as_ref()).map(|(file, text)| Content::whole(file, text)));
        let own_book = (!contents.is_empty()).then(|| Book::with(contents).map_err(fault).ok()).flatten();
        let book = own_book.as_ref().unwrap_or_else(|| Book::ours());
        let leaders = setup.leaders.iter().map(|leader| ((leader.power, name::fold(&leader.name)), leader)).collect();
        let mut roll = Roll { setup, book, faults: &keys.reader.faults, leaders, people: IndexMap::new() };
        for (id, given) in self.leaders.each() {
            roll.describe(setup.leaders[id].power, &setup.leaders[id].name, given);
        }
        let houses = self.powers.each().map(|(power, given)| roll.house(power, given)).collect();
        for (id, leader) in setup.leaders.each() {
            roll.require_born(leader.power, &leader.name, keys.line(id));
        }
        if roll.people.len() > MOST_PEOPLE {
            let cause = format!("There are {} characters, past the limit of {MOST_PEOPLE}.", roll.people.len());
            keys.fault(PowerId::at(0), Refusal::new(cause));
        }
        Characters { houses, people: roll.people.into_values().collect(), file, ..Characters::default() }
    }
}

/// Gathers everyone who is named anywhere.
struct Roll<'a> {
    setup: &'a Setup,
    book: &'a Book,
    faults: &'a Faults,
    /// Both are keyed by power and folded name.
    leaders: HashMap<(PowerId, String), &'a Leader>,
    people: IndexMap<(PowerId, String), Person>,
}

impl Roll<'_> {
    fn house(&mut self, power: PowerId, given: &PowerKeys) -> House {
        for (name, person) in &given.characters {
            if let Some(name) = self.checked(name) {
                self.describe(power, &name, person);
            }
        }
        let mut house = House {
            title: given.title.as_ref().and_then(|title| self.checked(title)),
            ruler: self.mention(power, given.ruler.as_ref()),
            heir: self.mention(power, given.heir.as_ref()),
            ..House::default()
        };
        if let Some(ruler) = given.ruler.as_ref().filter(|_| !self.setup.powers[power].holds.is_empty()) {
            self.require_born(power, &ruler.value, ruler.line);
        }
        match &given.names[..] {
            [people] => {
                house.people =
                    self.faults.ok(people.line, self.book.find_people(&people.value)).map(|it| it.name.clone());
            }
            names => house.names = names.iter().filter_map(|name| self.checked(name)).collect(),
        }
        house
    }

    fn describe(&mut self, power: PowerId, name: &str, given: &PersonKeys) {
        let born = given.born.as_ref().and_then(|born| self.faults.ok(born.line, self.birth(born.value.0.year)));
        let traits = self.traits(&given.traits);
        let title = given.title.as_ref().and_then(|title| self.checked(title));
        self.person(power, name);
        let heir = self.mention(power, given.heir.as_ref());
        if let Some(heir) = given.heir.as_ref().filter(|heir| name::same(&heir.value, name)) {
            self.faults.at(heir.line, Refusal::new(format!("{name} cannot be the heir of {name}.")));
        }
        let person = self.person(power, name);
        person.born = born.or(person.born);
        person.loyalty = given.loyalty.map(|loyalty| loyalty.0 as u8).or(person.loyalty);
        person.heir = heir.or(person.heir.take());
        person.title = title.or(person.title.take());
        person.commands = given.commands.clone().or(person.commands.take());
        if !traits.is_empty() {
            person.traits = traits;
        }
    }

    fn traits(&self, given: &[Located<String>]) -> Vec<String> {
        if let Some(third) = given.get(MOST_TRAITS) {
            self.faults.at(third.line, Refusal::new("Nobody has more than two traits, so that a sheet can hold them."));
        }
        let known = given.iter().filter_map(|typed| self.faults.ok(typed.line, self.book.find_trait(&typed.value)));
        let mut traits: Vec<String> = known.map(|entry| entry.name.clone()).collect();
        traits.dedup();
        traits
    }

    fn birth(&self, born: Year) -> Result<Year, Refusal> {
        let start = self.setup.calendar.start;
        match start.since(born) {
            age if age > OLDEST => {
                let [born, start] = [born, start].map(|year| self.setup.calendar.year(year));
                Err(Refusal::new(format!("Someone born in {born} would be {age} in {start}.")))
            }
            _ => Ok(born),
        }
    }

    /// One whom a dated event brings on may be born later.
    fn require_born(&mut self, power: PowerId, name: &str, line: u32) {
        let start = self.setup.calendar.start;
        let is_awaited = self.leader(power, name).is_some_and(|leader| leader.fate == Fate::Awaited);
        if let Some(born) = self.person(power, name).born.filter(|&born| born > start && !is_awaited) {
            let [born, start] = [born, start].map(|year| self.setup.calendar.year(year));
            self.faults.at(line, Refusal::new(format!("{name} is needed in {start}, but is not born until {born}.")));
        }
    }

    fn leader(&self, power: PowerId, name: &str) -> Option<&Leader> {
        self.leaders.get(&(power, name::fold(name))).copied()
    }

    /// Adds someone who may have no other mention, and gives his name as it was first spelt.
    fn mention(&mut self, power: PowerId, name: Option<&Located<String>>) -> Option<String> {
        let name = self.checked(name?)?;
        Some(self.person(power, &name).name.clone())
    }

    fn person(&mut self, power: PowerId, name: &str) -> &mut Person {
        let spelt = self.leader(power, name).map_or(name, |leader| &leader.name).to_owned();
        self.people.entry((power, name::fold(name))).or_insert_with(|| Person {
            name: spelt,
            power,
            born: None,
            traits: Vec::new(),
            loyalty: None,
            heir: None,
            title: None,
            commands: None,
        })
    }

    fn checked(&self, name: &Located<String>) -> Option<String> {
        self.faults.ok(name.line, name::check(&name.value)).map(|()| words::clipped(name.value.trim(), 80))
    }
}
