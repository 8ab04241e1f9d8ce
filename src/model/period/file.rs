//! A period as its file gives it, and the checks that make a [`Period`] of it.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::class::Class;
use super::{Arm, Country, Duty, Period, Troop};
use crate::model::notation;
use crate::model::notation::singular;
use crate::model::{Points, Refusal, Terms, Terrain, name, words};

const DUTIES: [Duty; 6] = [Duty::Line, Duty::Skirmishers, Duty::Professionals, Duty::Militia, Duty::Siege, Duty::Ships];
const MOST_CLASSES: usize = 100;
const WORTHS: std::ops::RangeInclusive<Points> = 1..=1000;

/// The keys of a period's file. `docs/periods.md` describes them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct PeriodFile {
    pub(super) title: String,
    pub(super) about: String,
    pub(super) extends: Option<String>,
    pub(super) start: Option<u16>,
    classes: IndexMap<String, Class>,
    without: Vec<String>,
    pub(super) codes_that_begin_names: Vec<String>,
    pub(super) not_codes: Vec<String>,
    pub(super) weapons: Vec<String>,
    pub(super) grades: Vec<String>,
    pub(super) namesakes: Vec<String>,
    pub(super) headings: Vec<String>,
    pub(super) arm_words: BTreeMap<String, Vec<Arm>>,
    by_weapon: BTreeMap<String, BTreeMap<String, String>>,
    doubtful: BTreeMap<String, Vec<String>>,
    usual: BTreeMap<Duty, String>,
    usual_army: IndexMap<String, Points>,
    mercenaries: Vec<String>,
    countries: BTreeMap<Terrain, Country<String>>,
    pub(super) commands_by_arm: Option<bool>,
    pub(super) terrain: BTreeMap<String, String>,
    terms: BTreeMap<String, String>,
    pub(super) ranks: Vec<String>,
    pub(super) badges: Vec<String>,
    #[serde(skip_serializing)]
    #[schemars(skip)]
    missions: Section,
    #[serde(skip_serializing)]
    #[schemars(skip)]
    solo: Section,
    #[serde(skip_serializing)]
    #[schemars(skip)]
    characters: Section,
    #[serde(skip_serializing)]
    #[schemars(skip)]
    fortune: Section,
}

/// A part of the file that is read by whatever it is for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "IgnoredAny")]
struct Section;

impl From<IgnoredAny> for Section {
    fn from(_: IgnoredAny) -> Self {
        Self
    }
}

impl PeriodFile {
    /// Checks the file. Every class must count as one of `ancient`, unless this is the ancient period itself.
    pub(super) fn build(self, ancient: Option<&Period>) -> Result<Period, Refusal> {
        let base = self.extends.as_deref().map(Period::built_in).transpose()?;
        let classes = self.classes(base, ancient)?;
        let file = match base {
            Some(base) => self.over(&base.file),
            None => self,
        };
        file.check_nothing_is_missing()?;
        check_codes(&classes)?;
        let find = |name: &String| file.class_in_use(name, &classes);
        let all = |names: &[String]| names.iter().map(find).collect::<Result<Vec<_>, _>>();
        let usual = file.usual.iter().map(|(&duty, name)| Ok((duty, find(name)?)));
        let usual_army = file.usual_army.iter().map(|(name, &share)| Ok((find(name)?, share.clamp(1, 1000))));
        let doubtful = file.doubtful.iter().map(|(word, meanings)| Ok((singular(word), all(meanings)?)));
        let countries = file.countries.iter().map(|(&terrain, country)| {
            Ok((terrain, Country { levy: find(&country.levy)?, armies: country.armies.clone() }))
        });
        let mut armed = Vec::new();
        for (bearer, weapons) in &file.by_weapon {
            for (weapon, class) in weapons {
                armed.push((format!("{bearer} {weapon}"), find(class)?));
            }
        }
        let mut period = Period {
            named: by_name(&classes)?,
            longest_name: classes.iter().flat_map(|troop| troop.names()).map(super::words_in).max().unwrap_or(0),
            doubtful: doubtful.collect::<Result<_, Refusal>>()?,
            usual: usual.collect::<Result<_, Refusal>>()?,
            usual_army: usual_army.collect::<Result<_, Refusal>>()?,
            mercenaries: all(&file.mercenaries)?,
            countries: countries.collect::<Result<_, Refusal>>()?,
            terms: Terms::new(file.terms.clone()),
            classes,
            file,
        };
        armed.iter().for_each(|(name, troop)| period.add_name(name, *troop));
        base.into_iter().try_for_each(|base| period.drop_armies_that_it_lacks(base))?;
        Ok(period)
    }

    fn drops(&self, class: &str) -> bool {
        self.without.iter().any(|dropped| name::same(dropped, class))
    }

    /// A class that one of its tables names.
    fn class_in_use(&self, typed: &str, classes: &[Troop]) -> Result<Troop, Refusal> {
        if self.drops(typed) {
            let cause = format!("{} is under “without”, but the period still uses it.", words::quoted(typed));
            return Err(Refusal::new(cause).hint(
                "Give “usual”, “usual-army”, “mercenaries”, “countries” or “by-weapon” anew, wherever the period that \
             this extends names it.",
            ));
        }
        find_class(typed, "a class of this period", classes)
    }

    /// Those of the period that it extends keep their places.
    fn classes(&self, base: Option<&Period>, ancient: Option<&Period>) -> Result<Vec<Troop>, Refusal> {
        let mut classes: Vec<Troop> = base.into_iter().flat_map(Period::classes).collect();
        if self.classes.len() > MOST_CLASSES {
            return Err(Refusal::new(format!("There are more classes than the limit of {MOST_CLASSES}.")));
        }
        for (typed, class) in &self.classes {
            let name = name::fold(typed).replace(' ', "-");
            check_class(typed, class)?;
            let earlier = classes.iter().position(|troop| troop.name() == name);
            let inherited = earlier.map(|at| classes[at].counts_as());
            let counts_as = ancient.map(|ancient| counts_as(typed, class, ancient, inherited)).transpose()?;
            let class = Class { counts_as: counts_as.map(|troop| troop.name().to_owned()), ..class.clone() };
            match earlier {
                Some(at) => classes[at] = Troop::new(name, classes[at].index(), class, counts_as),
                None => {
                    let index = classes.last().map_or(0, |last| last.index() + 1);
                    classes.push(Troop::new(name, index, class, counts_as));
                }
            }
        }
        for typed in &self.without {
            let dropped = find_class(typed, "a class of the period that this extends", &classes)?;
            classes.retain(|&troop| troop != dropped);
        }
        Ok(classes)
    }

    /// Words are added to the base's, tables are laid over its tables, and anything else replaces what it has.
    fn over(self, base: &Self) -> Self {
        fn both<T: IntoIterator + FromIterator<T::Item> + Clone>(base: &T, own: T) -> T {
            base.clone().into_iter().chain(own).collect()
        }
        fn either<T: Default + PartialEq + Clone>(base: &T, own: T) -> T {
            if own == T::default() { base.clone() } else { own }
        }

        let mut doubtful = base.doubtful.clone();
        doubtful.retain(|_, meanings| !meanings.iter().any(|class| self.drops(class)));
        Self {
            title: either(&base.title, self.title),
            start: self.start.or(base.start),
            codes_that_begin_names: both(&base.codes_that_begin_names, self.codes_that_begin_names),
            not_codes: both(&base.not_codes, self.not_codes),
            weapons: both(&base.weapons, self.weapons),
            grades: both(&base.grades, self.grades),
            namesakes: both(&base.namesakes, self.namesakes),
            headings: both(&base.headings, self.headings),
            arm_words: both(&base.arm_words, self.arm_words),
            by_weapon: both(&base.by_weapon, self.by_weapon),
            doubtful: both(&doubtful, self.doubtful),
            usual: both(&base.usual, self.usual),
            usual_army: either(&base.usual_army, self.usual_army),
            mercenaries: either(&base.mercenaries, self.mercenaries),
            countries: both(&base.countries, self.countries),
            commands_by_arm: self.commands_by_arm.or(base.commands_by_arm),
            terrain: both(&base.terrain, self.terrain),
            terms: both(&base.terms, self.terms),
            ranks: either(&base.ranks, self.ranks),
            badges: either(&base.badges, self.badges),
            ..self
        }
    }

    fn check_nothing_is_missing(&self) -> Result<(), Refusal> {
        let has_armies = |terrain| self.countries.get(terrain).is_some_and(|country| !country.armies.is_empty());
        let missing = |what: String| {
            Err(Refusal::new(what).hint("Add it, or begin with “extends:” and the built-in period that is most alike."))
        };
        if let Some(duty) = DUTIES.iter().find(|duty| !self.usual.contains_key(duty)) {
            return missing(format!("“usual” has no {}.", format!("{duty:?}").to_lowercase()));
        }
        if self.usual_army.is_empty() {
            return missing("“usual-army” has no troops.".to_owned());
        }
        match has_armies(&Terrain::Arable) {
            true => Ok(()),
            false => missing("“countries” has no army for arable country.".to_owned()),
        }
    }
}

impl Period {
    /// Those of the period that it extends which have a class that it is without.
    fn drop_armies_that_it_lacks(&mut self, base: &Self) -> Result<(), Refusal> {
        let inherited = Terrain::ALL.into_iter().flat_map(|terrain| base.armies(terrain));
        let lost: Vec<String> = match self.file.without.is_empty() {
            true => Vec::new(),
            false => inherited.filter(|army| notation::read_in(self, army).is_err()).cloned().collect(),
        };
        self.countries.values_mut().for_each(|country| country.armies.retain(|army| !lost.contains(army)));
        match self.armies(Terrain::Arable).is_empty() {
            true => Err(Refusal::new("Without those classes, “countries” has no army for arable country.")),
            false => Ok(()),
        }
    }
}

fn check_class(name: &str, class: &Class) -> Result<(), Refusal> {
    let name = words::quoted(name);
    let is_a_code = |code: &String| (1..=5).contains(&code.len()) && code.chars().all(|it| it.is_ascii_alphabetic());
    if !std::iter::once(&class.code).chain(&class.other_codes).all(is_a_code) {
        return Err(Refusal::new(format!("A code of {name} is not from one to five letters.")));
    }
    match WORTHS.contains(&class.worth) {
        true => Ok(()),
        false => Err(Refusal::new(format!("The worth of {name} is not {}.", words::span(&WORTHS)))),
    }
}

fn find_class(typed: &str, what: &str, classes: &[Troop]) -> Result<Troop, Refusal> {
    let exact = classes.iter().find(|troop| troop.name() == typed);
    exact
        .map_or_else(|| name::find(typed, what, classes.iter().map(|&troop| (troop, troop.name()))), |&troop| Ok(troop))
}

fn counts_as(name: &str, class: &Class, ancient: &Period, inherited: Option<Troop>) -> Result<Troop, Refusal> {
    match &class.counts_as {
        Some(typed) => find_class(typed, "an ancient class", &ancient.classes),
        None => inherited.ok_or_else(|| {
            Refusal::new(format!("{} does not say what it counts as.", words::quoted(name)))
                .hint("Add “counts-as:” and the ancient class that is most like it.")
        }),
    }
}

/// By the singular of each name and other word, none of which may stand for two classes.
fn by_name(classes: &[Troop]) -> Result<HashMap<String, Troop>, Refusal> {
    meanings(classes, |troop| troop.names().map(|name| (singular(name), name)))
}

fn check_codes(classes: &[Troop]) -> Result<(), Refusal> {
    meanings(classes, |troop| troop.codes().map(|code| (code.to_ascii_lowercase(), code))).map(|_| ())
}

/// `spellings` gives a class's words, each in the form that is compared and as it is written.
fn meanings<I: Iterator<Item = (String, &'static str)>>(
    classes: &[Troop],
    spellings: impl Fn(Troop) -> I,
) -> Result<HashMap<String, Troop>, Refusal> {
    let mut meanings = HashMap::new();
    for &troop in classes {
        for (form, written) in spellings(troop) {
            let other = *meanings.entry(form).or_insert(troop);
            if other != troop {
                let written = words::quoted(written);
                return Err(Refusal::new(format!("{written} means both {} and {}.", other.words(), troop.words())));
            }
        }
    }
    Ok(meanings)
}
