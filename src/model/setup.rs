//! A checked scenario: everything that play never changes.

use serde::{Deserialize, Serialize};

use super::words::{self, Who};
use super::{
    ById, Calendar, DatedEvent, EventId, KindId, Leader, LeaderId, Map, Muster, Points, Power, PowerId, Refusal,
    RegionId, Unit, UnitKind, name,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub title: String,
    pub about: String,
    /// The rule module's name.
    pub rules: String,
    /// The rule set that the players fight their battles with.
    pub tabletop: String,
    pub calendar: Calendar,
    pub map: Map,
    pub powers: ById<PowerId, Power>,
    pub leaders: ById<LeaderId, Leader>,
    pub kinds: ById<KindId, UnitKind>,
    pub armies: Vec<Muster>,
    pub events: ById<EventId, DatedEvent>,
    /// The module's settings and tables, which only it can read.
    pub module: serde_json::Value,
}

impl Setup {
    pub fn who(&self, power: PowerId) -> Who<'_> {
        self.powers[power].who()
    }

    /// A region's name.
    pub fn region(&self, region: RegionId) -> &str {
        &self.map.regions[region].name
    }

    /// Regions' names, as a list in a sentence.
    pub fn regions(&self, regions: impl IntoIterator<Item = RegionId>) -> String {
        words::list(regions.into_iter().map(|region| self.region(region)))
    }

    pub fn find_region(&self, typed: &str) -> Result<RegionId, Refusal> {
        let names = self.map.regions.each().flat_map(|(id, region)| named(id, &region.name, &region.aliases));
        name::find(typed, "a region on this map", names)
    }

    /// The power that `typed` names, among these.
    pub fn find_power(
        &self,
        typed: &str,
        what: &str,
        among: impl Iterator<Item = PowerId> + Clone,
    ) -> Result<PowerId, Refusal> {
        name::find(typed, what, among.flat_map(|id| named(id, &self.powers[id].name, &self.powers[id].aliases)))
    }

    /// The id of this kind of unit, which is added if it is new.
    pub fn kind(&mut self, kind: UnitKind) -> KindId {
        let known = self.kinds.each().find(|(_, known)| **known == kind).map(|(id, _)| id);
        known.unwrap_or_else(|| self.kinds.add(kind))
    }

    pub fn unit_name(&self, unit: Unit) -> String {
        let kind = &self.kinds[unit.kind].name;
        match unit.number {
            0 => words::capitalised(kind),
            number => format!("{} {kind}", words::ordinal(number)),
        }
    }

    pub fn cost(&self, units: &[Unit]) -> Points {
        units.iter().map(|unit| self.kinds[unit.kind].cost).sum()
    }
}

fn named<'a, I: Copy>(id: I, name: &'a String, aliases: &'a [String]) -> impl Iterator<Item = (I, &'a str)> + Clone {
    std::iter::once(name).chain(aliases).map(move |name| (id, name.as_str()))
}
