//! Traits and names, as data: ours, and those of a player's file.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::model::{Content, Date, Id, PersonalTrait, PowerId, Refusal, Setup, Year, name, words};
use crate::reading::{self, Faults, Located, Parsed, Within};
use crate::tabletop::mission::Wording;

/// Of a period's file.
pub const SECTION: &str = "characters";
const LONGEST_RULE: usize = 160;
const LONGEST_WORD: usize = 40;

pub const OUR_TRAITS: &str = include_str!("../../../campaigns/characters/traits.yaml");
pub const OUR_PEOPLES: &str = include_str!("../../../campaigns/characters/names.yaml");

static OURS: LazyLock<Book> = LazyLock::new(|| read_ours(OUR_TRAITS));
/// Apart, because every battle needs traits, and few commands need a new name.
static OUR_NAMES: LazyLock<Book> = LazyLock::new(|| read_ours(OUR_PEOPLES));

fn read_ours(text: &str) -> Book {
    let mut book = Book::default();
    book.add(reading::from_yaml("characters", text, |_: &File, _| {}).unwrap_or_else(|refusal| panic!("{refusal}")));
    book
}

#[derive(Clone, Default)]
pub struct Book {
    pub traits: Vec<TraitEntry>,
    /// Those of the player's file.
    peoples: Vec<People>,
    /// Those of the period, if it has its own.
    of_the_period: Vec<People>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    traits: IndexMap<Located<String>, TraitEntry>,
    peoples: IndexMap<Located<String>, People>,
    /// Traits that nobody is given by chance.
    without: Vec<Located<String>>,
}

#[derive(Clone, Deserialize)]
pub struct TraitEntry {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub is_dropped: bool,
    pub rule: String,
    /// Chance gives nobody two traits of one group.
    pub group: Option<String>,
    #[serde(default)]
    daring: Within<-2, 2>,
    #[serde(default)]
    guile: Within<-2, 2>,
    #[serde(default)]
    stubbornness: Within<-2, 2>,
    #[serde(default)]
    scouting: Within<-2, 2>,
    /// Added to the die for his fate.
    #[serde(default)]
    pub luck: Within<-2, 2>,
    #[serde(default)]
    missions: Vec<String>,
    #[serde(default)]
    pub bynames: Vec<String>,
}

/// The names that one people gives, and where and when it lived.
#[derive(Clone, Deserialize)]
pub struct People {
    #[serde(skip)]
    pub name: String,
    /// Words that the name of a power of this people may hold.
    #[serde(default)]
    powers: String,
    from: Option<Parsed<Date>>,
    to: Option<Parsed<Date>>,
    lat: Option<f64>,
    lon: Option<f64>,
    pub title: Option<String>,
    /// Whether its rulers are chosen, and not born.
    #[serde(default)]
    pub elected: bool,
    pub names: Vec<String>,
    /// One of these follows each name.
    #[serde(default)]
    pub surnames: Vec<String>,
}

impl TraitEntry {
    pub fn on_the_table(&self) -> PersonalTrait {
        PersonalTrait {
            name: self.name.as_str().into(),
            daring: self.daring.0 as i8,
            guile: self.guile.0 as i8,
            stubbornness: self.stubbornness.0 as i8,
            scouting: self.scouting.0 as i8,
            missions: self.missions.clone(),
        }
    }
}

impl People {
    fn lives_in(&self, year: Year) -> bool {
        self.from.is_none_or(|from| from.0.year <= year) && self.to.is_none_or(|to| year <= to.0.year)
    }

    /// "Romans" and "New Rome" both hold a word of the Romans'.
    fn is_named_in(&self, folded: &str) -> bool {
        let holds = |word: &str| folded.split(' ').any(|held| held == word || held.strip_suffix('s') == Some(word));
        holds(&self.name) || self.powers.split_whitespace().any(holds)
    }
}

impl Book {
    pub fn ours() -> &'static Self {
        &OURS
    }

    /// Ours, with the period's and then a player's file laid over them.
    pub fn with(contents: Vec<Content>) -> Result<Self, Refusal> {
        let mut book = OURS.clone();
        for content in contents {
            book.add(reading::content(content, check)?);
            if content.section.is_some() {
                book.of_the_period.splice(..0, book.peoples.drain(..));
            }
        }
        Ok(book)
    }

    fn add(&mut self, file: File) {
        for (Located { value: name, .. }, entry) in file.traits {
            self.traits.retain(|earlier| !name::same(&earlier.name, &name));
            self.traits.push(TraitEntry { name, ..entry });
        }
        for (Located { value: name, .. }, people) in file.peoples {
            self.peoples.push(People {
                name: name::fold(&name),
                powers: name::fold(&people.powers.replace(',', " ")),
                ..people
            });
        }
        for entry in &mut self.traits {
            entry.is_dropped |= file.without.iter().any(|dropped| name::same(&entry.name, &dropped.value));
        }
    }

    pub fn find_trait(&self, typed: &str) -> Result<&TraitEntry, Refusal> {
        name::find(typed, "a trait", self.traits.iter().map(|entry| (entry, entry.name.as_str())))
    }

    /// None for a trait that has since been taken out of the players' file.
    pub fn named_trait(&self, name: &str) -> Option<&TraitEntry> {
        self.traits.iter().find(|entry| entry.name == name)
    }

    /// The player's first, which hide ours of the same name.
    pub fn peoples(&self) -> impl Iterator<Item = &People> + Clone {
        self.peoples.iter().chain(&self.of_the_period).chain(&OUR_NAMES.peoples)
    }

    pub fn find_people(&self, typed: &str) -> Result<&People, Refusal> {
        name::find(typed, "a people whose names are known", self.peoples().map(|people| (people, people.name.as_str())))
    }

    /// The people of the period that a power's name suggests, or else the nearest to its seat, or else any.
    pub fn guess_people(&self, setup: &Setup, id: PowerId) -> &People {
        let power = &setup.powers[id];
        let usual = if self.of_the_period.is_empty() { &OUR_NAMES.peoples } else { &self.of_the_period };
        let of_period = Vec::from_iter(self.peoples.iter().chain(usual).filter(|it| it.lives_in(setup.calendar.start)));
        let spellings: Vec<String> = [&power.name].into_iter().chain(&power.aliases).map(|it| name::fold(it)).collect();
        let is_named = |people: &&People| spellings.iter().any(|spelling| people.is_named_in(spelling));
        let named = || of_period.iter().copied().find(is_named).or_else(|| self.peoples().find(is_named));
        let nearest = || {
            let seat = setup.map.regions[*power.holds.iter().chain(&power.subject).next()?].at?;
            let distance = |people: &People| {
                let north = people.lat? - seat.lat;
                let east = (people.lon? - seat.lon) * 0.75;
                Some((100.0 * (north * north + east * east)) as u64)
            };
            of_period.iter().filter_map(|&it| Some((distance(it)?, it))).min_by_key(|it| it.0).map(|it| it.1)
        };
        let any = || of_period.iter().copied().cycle().nth(id.index());
        named().or_else(nearest).or_else(any).unwrap_or(&usual[0])
    }
}

fn check(file: &File, faults: &Faults) {
    let word = |line: u32, word: &str| {
        if name::fold(word).is_empty() || word.contains(char::is_control) || word.chars().count() > LONGEST_WORD {
            let cause = format!("{} is not a name of up to {LONGEST_WORD} characters.", words::quoted(word));
            faults.at(line, Refusal::new(cause));
        }
    };
    for (name, entry) in &file.traits {
        [&name.value].into_iter().chain(&entry.bynames).for_each(|it| word(name.line, it));
        faults.ok(name.line, entry.rule.parse::<Wording>());
        if !(1..=LONGEST_RULE).contains(&entry.rule.trim().chars().count()) {
            let cause = format!("A trait's rule must have from 1 to {LONGEST_RULE} characters, to fit on the sheet.");
            faults.at(name.line, Refusal::new(cause));
        }
    }
    for (name, people) in &file.peoples {
        let names = people.names.iter().chain(&people.surnames);
        [&name.value].into_iter().chain(&people.title).chain(names).for_each(|it| word(name.line, it));
        if people.names.is_empty() {
            faults.at(name.line, Refusal::new(format!("{} has an empty list of names.", words::quoted(&name.value))));
        }
    }
    for dropped in file.without.iter().filter(|it| !file.traits.keys().any(|own| name::same(&own.value, &it.value))) {
        faults.ok(dropped.line, OURS.find_trait(&dropped.value));
    }
}
