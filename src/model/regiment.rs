//! Units that have a record, and the rolls that keep them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Army, ArmyId, Battle, Board, Id, PowerId, Quality, RegimentId, RegionId, Setup, Turn, Unit, words};

/// A unit with a record. Each battle keeps a copy of those that fought it, so the journal has the rest of its history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Regiment {
    /// Never used again once it is gone.
    pub id: RegimentId,
    /// Whom it last fought for.
    pub power: PowerId,
    /// The [career](Army::career) of the army that it last fought with.
    pub army: ArmyId,
    /// None if it is part of an army's pool of points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unit: Option<Unit>,
    /// Whether it is a counter, which is the same unit whenever it comes back to the map.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_counter: bool,
    /// Only one of the few that stand for a list or a pool has one. It lasts as long as its army.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Arc<str>>,
    /// What a player has called it instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub renamed: Option<Arc<str>>,
    /// How many battles it has fought.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub battles: u32,
    /// How many of them it won.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub won: u32,
    /// In how many it distinguished itself.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub distinctions: u32,
    /// Its last few battle honours, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub honours: Vec<Honour>,
    /// How many grades it stands above its kind.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub promotions: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

fn is_namesake(one: Unit, other: Unit) -> bool {
    one.kind == other.kind && one.number.max(1) == other.number.max(1)
}

/// Where and when a unit won a battle honour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Honour(pub RegionId, pub Turn);

impl Honour {
    /// "Deira (AD 626)".
    pub fn in_words(self, setup: &Setup) -> String {
        format!("{} ({})", setup.region(self.0), setup.calendar.year_of(self.1))
    }
}

impl Regiment {
    /// Its title, or what a player has called it.
    pub fn own_name(&self) -> Option<&str> {
        self.renamed.as_deref().or(self.title.as_deref())
    }

    /// What it is called: "Wolves of Deira", "3rd Libyan spearmen".
    pub fn name(&self, setup: &Setup) -> String {
        self.own_name().map_or_else(|| self.roster_name(setup), str::to_owned)
    }

    /// The name that renaming does not change, by which a slip knows it.
    pub fn roster_name(&self, setup: &Setup) -> String {
        self.unit.map_or_else(|| self.title.as_deref().unwrap_or_default().to_owned(), |unit| setup.unit_name(unit))
    }

    /// Its name within a sentence: "the Wolves of Deira".
    pub fn called(&self, setup: &Setup) -> String {
        words::the(&self.name(setup))
    }

    /// A star for each promotion.
    pub fn stars(&self) -> String {
        "★".repeat(self.promotions as usize)
    }

    /// Its own name in quotes, and its stars, to follow what a roster calls it. It may be empty.
    pub fn marks(&self) -> String {
        let marks = self.own_name().map(words::quoted).into_iter().chain([self.stars()]);
        marks.filter(|mark| !mark.is_empty()).map(|mark| format!(" {mark}")).collect()
    }

    fn is(&self, unit: Unit) -> bool {
        unit.regiment == Some(self.id) || self.is_counter && self.unit == Some(unit)
    }

    /// That of its kind, raised by its promotions.
    pub fn quality(&self, setup: &Setup) -> Quality {
        let of_kind = self.unit.map_or(Quality::Regular, |unit| setup.kinds[unit.kind].quality);
        Quality::ALL[(of_kind as usize + self.promotions as usize).min(Quality::Elite as usize)]
    }
}

/// The regiments that still serve.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rolls {
    enrolled: usize,
    /// In order of id.
    serving: Vec<Arc<Regiment>>,
    /// Every name that a player has given, since a unit's last battle may be older than its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    names: BTreeMap<RegimentId, Arc<str>>,
}

impl Rolls {
    /// Whether no unit has ever had a record.
    pub fn is_empty(&self) -> bool {
        self.enrolled == 0 && self.names.is_empty()
    }

    /// How many units have ever had one.
    pub fn enrolled(&self) -> usize {
        self.enrolled
    }

    /// The oldest first.
    pub fn serving(&self) -> impl DoubleEndedIterator<Item = &Regiment> + ExactSizeIterator + Clone {
        self.serving.iter().map(Arc::as_ref)
    }

    /// The regiment, unless it is gone.
    pub fn find(&self, id: RegimentId) -> Option<&Regiment> {
        self.place_of(id).map(|at| &*self.serving[at])
    }

    /// The record of a unit that is on the board.
    pub fn record_of(&self, unit: Unit) -> Option<&Regiment> {
        unit.regiment.map_or_else(|| self.serving().find(|regiment| regiment.is(unit)), |id| self.find(id))
    }

    fn place_of(&self, id: RegimentId) -> Option<usize> {
        self.serving.binary_search_by_key(&id, |regiment| regiment.id).ok()
    }

    /// Gives a battle's regiments the names that they have now.
    pub fn apply_names(&self, battle: &mut Battle) {
        for regiment in battle.forces.attacker.regiments.iter_mut().chain(&mut battle.forces.defender.regiments) {
            regiment.renamed = self.names.get(&regiment.id).cloned();
        }
    }
}

impl Setup {
    /// The extra under which battles change units' grades.
    pub(crate) const VETERANS: &str = "veterans";

    /// Whether one battle can change the grades that an army brings to the next.
    pub(crate) fn has_veterans(&self) -> bool {
        self.extras.contains_key(Self::VETERANS)
    }
}

impl Board {
    /// The units that have a record and still serve.
    pub fn rolls(&self) -> &Rolls {
        &self.rolls
    }

    /// A regiment to change, unless it is gone.
    pub fn regiment_mut(&mut self, id: RegimentId) -> Option<&mut Regiment> {
        let at = self.rolls.place_of(id)?;
        Some(Arc::make_mut(&mut Arc::make_mut(&mut self.rolls).serving[at]))
    }

    /// Opens a blank record in an army, and gives it to be filled in.
    pub fn enrol(&mut self, army: ArmyId) -> &mut Regiment {
        let power = self.army(army).power;
        let army = self.army(army).career();
        let rolls = Arc::make_mut(&mut self.rolls);
        let id = RegimentId::at(rolls.enrolled);
        rolls.enrolled += 1;
        Arc::make_mut(rolls.serving.push_mut(Arc::new(Regiment {
            id,
            power,
            army,
            unit: None,
            is_counter: false,
            title: None,
            renamed: rolls.names.get(&id).cloned(),
            battles: 0,
            won: 0,
            distinctions: 0,
            honours: Vec::new(),
            promotions: 0,
        })))
    }

    /// Makes a unit of an army carry a record, wherever it goes from now on.
    pub fn attach(&mut self, id: RegimentId, army: ArmyId, unit: Unit) {
        let army = self.army_mut(army);
        army.units.iter_mut().filter(|other| **other == unit).for_each(|unit| unit.regiment = Some(id));
        let power = army.power;
        let career = army.career();
        if let Some(regiment) = self.regiment_mut(id) {
            regiment.power = power;
            regiment.army = career;
            regiment.unit = Some(Unit { regiment: None, ..unit });
        }
    }

    /// The army that a regiment is with. A counter that has gone home is with none.
    pub fn army_with(&self, regiment: &Regiment) -> Option<&Army> {
        self.armies().iter().find(|army| match regiment.title {
            Some(_) => army.career() == regiment.army,
            None => army.units.iter().any(|&unit| regiment.is(unit)),
        })
    }

    /// A regiment with the power, the army and the place on a roster that it has now, and not at its last battle.
    pub fn as_it_stands(&self, regiment: &Regiment) -> Regiment {
        let Some(army) = self.army_with(regiment) else { return regiment.clone() };
        let unit = army.units.iter().copied().find(|&unit| regiment.is(unit)).or(regiment.unit);
        Regiment { power: army.power, army: army.career(), unit, ..regiment.clone() }
    }

    /// After a muster that replaced some of the units that a power had `before`, gives their records to their
    /// namesakes. A promoted unit with no namesake takes the place of the greenest of its kind.
    pub(crate) fn keep_records(&mut self, power: PowerId, before: &[Unit]) {
        let is_serving = |id| self.units_of(power).any(|(_, unit)| unit.regiment == Some(id));
        let mut replaced = before.to_vec();
        replaced.retain(|unit| unit.regiment.is_some_and(|id| !is_serving(id)));
        replaced.sort_by_key(|&unit| Reverse(self.experience(unit)));
        for old in replaced {
            let Some((army, place)) = self.place_for(power, old) else { continue };
            let number = if is_namesake(place, old) { place.number } else { old.number.max(1) };
            let places = self.army_mut(army).units.iter_mut().filter(|unit| **unit == place);
            places.for_each(|unit| *unit = Unit { number, regiment: old.regiment, ..place });
        }
    }

    fn place_for(&self, power: PowerId, old: Unit) -> Option<(ArmyId, Unit)> {
        let alike = || self.units_of(power).filter(|(_, unit)| unit.kind == old.kind);
        let greenest = alike().min_by_key(|&(_, unit)| self.experience(unit));
        let namesake = alike().find(|&(_, unit)| is_namesake(unit, old) && unit.regiment.is_none());
        namesake.or(greenest.filter(|&(_, unit)| self.experience(unit).0 < self.experience(old).0))
    }

    fn units_of(&self, power: PowerId) -> impl Iterator<Item = (ArmyId, Unit)> {
        self.armies_of(power).flat_map(|army| army.units.iter().map(|&unit| (army.id, unit)))
    }

    /// Its promotions and its battles.
    fn experience(&self, unit: Unit) -> (u32, u32) {
        let record = unit.regiment.and_then(|id| self.rolls.find(id));
        record.map_or((0, 0), |regiment| (regiment.promotions, regiment.battles))
    }

    /// Takes regiments off the rolls.
    pub fn close_records(&mut self, gone: &[RegimentId]) {
        if !gone.is_empty() {
            Arc::make_mut(&mut self.rolls).serving.retain(|regiment| !gone.contains(&regiment.id));
        }
    }

    /// Gives a regiment a name of a player's choosing, or with none its old one, in its open battles too.
    pub fn rename(&mut self, id: RegimentId, name: Option<Arc<str>>) {
        let names = &mut Arc::make_mut(&mut self.rolls).names;
        names.remove(&id);
        names.extend(name.clone().map(|name| (id, name)));
        if let Some(regiment) = self.regiment_mut(id) {
            regiment.renamed = name;
        }
        self.battles.iter_mut().for_each(|battle| self.rolls.apply_names(battle));
    }
}
