//! The missions, weather and names that a campaign draws on: ours, and those of a player's file.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use serde::Deserialize;

use super::{Conditions, Mission, PITCHED_BATTLE, Wording, check};
use crate::model::{Content, Refusal, Setup, Situation, name};
use crate::reading::{self, Located, Within};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/campaigns/missions");
/// Each of the other files holds one mission, and is named for it.
const SHARED_FILES: [&str; 3] = ["names.yaml", "situations.yaml", "weather.yaml"];
static OURS: LazyLock<Book> = LazyLock::new(|| {
    let mut book = Book::default();
    FILES.files().filter(|file| is_shared(file)).for_each(|file| book.add(read_ours(file)));
    book
});
static OUR_MISSIONS: LazyLock<Vec<OurMission>> = LazyLock::new(|| {
    FILES.files().filter(|file| !is_shared(file)).map(|file| OurMission { file, read: OnceLock::new() }).collect()
});

/// It is read when it is first needed, since most commands need one mission or none.
struct OurMission {
    file: &'static include_dir::File<'static>,
    read: OnceLock<Mission>,
}

impl OurMission {
    fn is_named(&self, name: &str) -> bool {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        letters(&self.file.path().with_extension("").to_string_lossy()) == letters(name)
    }

    fn get(&self) -> &Mission {
        self.read.get_or_init(|| {
            let (name, mission) = read_ours(self.file).missions.pop().expect("the file holds a mission");
            Mission { name: name.value, ..mission }
        })
    }
}

fn is_shared(file: &include_dir::File) -> bool {
    SHARED_FILES.iter().any(|name| file.path().ends_with(name))
}

fn read_ours(file: &include_dir::File) -> File {
    let text = file.contents_utf8().expect("our files are text");
    let read = reading::from_yaml(&file.path().to_string_lossy(), text, |_: &File, _| {});
    read.unwrap_or_else(|refusal| panic!("{refusal}"))
}

/// The weather that has no effect.
pub const FAIR: &str = "Fair";

#[derive(Clone, Debug, Default)]
pub struct Book {
    /// Those of the player's file.
    own_missions: Vec<Mission>,
    without: Vec<String>,
    pub(super) weather: Vec<Weather>,
    situations: HashMap<Situation, SituationRules>,
    pub(super) epithets: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct File {
    pub missions: IndexMap<Located<String>, Mission>,
    pub weather: IndexMap<Located<String>, Weather>,
    pub situations: IndexMap<Located<Situation>, SituationRules>,
    pub epithets: Vec<String>,
    /// Missions and weather that are never to be drawn.
    pub without: Vec<Located<String>>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Weather {
    #[serde(skip)]
    pub name: String,
    pub chance: Within<0, 100>,
    #[serde(default)]
    pub when: Conditions,
    pub effect: Option<Wording>,
}

/// Written with the attacker as “us”.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct SituationRules {
    pub pitched: Vec<Wording>,
    pub rule: Option<Wording>,
}

impl Book {
    pub fn ours() -> &'static Self {
        &OURS
    }

    /// Ours, with the period's and then the player's laid over them.
    pub fn of(setup: &Setup) -> Result<Cow<'static, Self>, Refusal> {
        let add = |book: Cow<Self>, content| book.with(content).map(Cow::Owned);
        setup.content("missions", setup.missions.file.as_deref()).into_iter().try_fold(Cow::Borrowed(Self::ours()), add)
    }

    /// This book, with a file laid over it.
    pub fn with(&self, content: Content) -> Result<Self, Refusal> {
        let mut book = self.clone();
        book.add(reading::content(content, |file, faults| check::file(file, self, faults))?);
        Ok(book)
    }

    fn add(&mut self, file: File) {
        for (Located { value: name, .. }, mission) in file.missions {
            let name = if name::same(PITCHED_BATTLE, &name) { PITCHED_BATTLE.to_owned() } else { name };
            self.own_missions.retain(|earlier| !name::same(&earlier.name, &name));
            self.own_missions.push(Mission { name, ..mission });
        }
        for (Located { value: name, .. }, weather) in file.weather {
            self.weather.retain(|earlier| !name::same(&earlier.name, &name));
            self.weather.push(Weather { name, ..weather });
        }
        self.situations.extend(file.situations.into_iter().map(|(situation, rules)| (situation.value, rules)));
        if !file.epithets.is_empty() {
            self.epithets = file.epithets;
        }
        self.without.extend(file.without.into_iter().map(|name| name.value));
    }

    pub fn missions(&self) -> Vec<&Mission> {
        let is_replaced = |ours: &OurMission| self.own_missions.iter().any(|own| ours.is_named(&own.name));
        let ours = OUR_MISSIONS.iter().filter(|ours| !is_replaced(ours)).map(OurMission::get);
        ours.chain(&self.own_missions).collect()
    }

    /// Whether a mission or a kind of weather may be drawn.
    pub(super) fn allows(&self, name: &str) -> bool {
        !self.without.iter().any(|dropped| name::same(name, dropped))
    }

    /// A mission that has since been taken out of the player's file gives way to the pitched battle.
    pub fn mission(&self, name: &str) -> &Mission {
        let named = |name: &str| {
            let own = self.own_missions.iter().find(|own| name::same(&own.name, name));
            own.or_else(|| OUR_MISSIONS.iter().find(|ours| ours.is_named(name)).map(OurMission::get))
        };
        named(name).or_else(|| named(PITCHED_BATTLE)).expect("the pitched battle is one of ours")
    }

    pub fn weather(&self, name: &str) -> Option<&Weather> {
        self.weather.iter().find(|weather| weather.name == name)
    }

    /// What a situation adds to a mission's own rules, with the attacker as “us”.
    pub fn situation_rules(&self, situation: Situation, mission: &Mission) -> &[Wording] {
        let rules = self.situations.get(&situation);
        rules.map_or(&[], |rules| if mission.is_pitched() { &rules.pitched } else { rules.rule.as_slice() })
    }
}
