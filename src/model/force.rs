//! What one side brings to a battle.

use std::ops::RangeInclusive;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Army, ArmyId, Commander, LeaderId, Points, PowerId, Regiment, Setup, Unit, part_of};

/// What one side brings, fixed when the battle is announced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Force {
    /// Whose it is.
    pub power: PowerId,
    /// Who commands it.
    pub leader: Option<LeaderId>,
    /// Who commands it in the story, in a campaign with characters. No module's rules read him.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commander: Option<Arc<Commander>>,
    /// One for each of its armies.
    pub contingents: Vec<Contingent>,
    /// From 1, shaken, to 5, exultant. Rules that keep no morale leave it at 3.
    pub morale: u8,
    /// Its commander's skill, from 1 to 6. Rules that rate no leaders leave it at 2.
    pub generalship: u8,
    /// Its units' records as they came to the battle, if records are kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regiments: Vec<Regiment>,
    /// Each of its armies whose [career](Army::career) began under another id, with that id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub careers: Vec<(ArmyId, ArmyId)>,
}

/// One army's part of a force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Contingent {
    /// The army that it comes from.
    pub army: ArmyId,
    /// That army's name, which outlasts it.
    pub name: Arc<str>,
    /// The units that it brings.
    pub units: Vec<Unit>,
    /// The points that it brings besides.
    pub pool: Points,
}

impl Force {
    /// These armies, whole, under the first leader among them.
    pub fn of<'a>(power: PowerId, armies: impl IntoIterator<Item = &'a Army>) -> Self {
        let mut force = Self {
            power,
            leader: None,
            commander: None,
            contingents: Vec::new(),
            morale: 3,
            generalship: 2,
            regiments: Vec::new(),
            careers: Vec::new(),
        };
        for army in armies {
            force.leader = force.leader.or(army.leader);
            force.careers.extend(army.formerly.map(|career| (army.id, career)));
            let name = army.name.clone();
            let units = army.units.clone();
            force.contingents.push(Contingent { army: army.id, name, units, pool: army.pool });
        }
        force
    }

    /// The [career](Army::career) of one of its armies.
    pub fn career_of(&self, army: ArmyId) -> ArmyId {
        self.careers.iter().find(|&&(id, _)| id == army).map_or(army, |&(_, career)| career)
    }

    /// The record of one of its units.
    pub fn regiment_of(&self, unit: Unit) -> Option<&Regiment> {
        self.regiments.iter().find(|regiment| regiment.unit == Some(unit))
    }

    /// Army by army.
    pub fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.contingents.iter().flat_map(|contingent| contingent.units.iter().copied())
    }

    /// Whether its general is with this unit. Armies that have joined have only one general.
    pub(crate) fn is_with_general(&self, unit: Unit) -> bool {
        unit.general && self.units().find(|unit| unit.general) == Some(unit)
    }

    /// Its points that are tied to no unit.
    pub fn pool(&self) -> Points {
        self.contingents.iter().map(|contingent| contingent.pool).sum()
    }

    /// Shares out points that were lost from the pool among its armies, by what each brought.
    pub fn shares(&self, mut lost: Points) -> impl Iterator<Item = (ArmyId, Points)> {
        let mut pool = self.pool();
        self.contingents.iter().map(move |contingent| {
            let share = part_of(lost, contingent.pool, pool);
            (lost, pool) = (lost - share, pool - contingent.pool);
            (contingent.army, share)
        })
    }

    /// What it can have left after losing these units. The others count in full, so any more falls on the pool.
    pub fn points_left(&self, setup: &Setup, lost: &[Unit]) -> RangeInclusive<Points> {
        let most = self.points(setup) - setup.cost(lost);
        most - self.pool()..=most
    }

    /// The cost of its units, and its pool.
    pub fn points(&self, setup: &Setup) -> Points {
        self.contingents.iter().map(|contingent| setup.cost(&contingent.units) + contingent.pool).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Id, KindId};

    #[test]
    fn of_two_armies_that_have_joined_only_the_first_has_the_general() {
        let [first, second] = [1, 2].map(|number| Unit { number, general: true, ..Unit::of(KindId::at(0)) });
        let contingent =
            |(at, unit)| Contingent { army: ArmyId::at(at), name: "Army".into(), units: vec![unit], pool: 0 };
        let contingents = [(0, first), (1, second)].map(contingent).into();
        let force = Force { contingents, ..Force::of(PowerId::at(0), []) };
        assert_eq!([first, second].map(|unit| force.is_with_general(unit)), [true, false]);
    }
}
