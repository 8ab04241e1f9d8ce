//! What a scenario can say under these rules, and what is assumed where it says nothing.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Decimo;
use super::relations::WAR;
use super::strength::FULL_ARMY;
use super::tables::Tables;
use crate::engine::{Keys, Upgrade};
use crate::model::{Board, ById, EventId, PowerId, Refusal, RegionId, Setup, Terrain, Unit};
use crate::reading::{Roster, Within};
use crate::rules::shared::Turns;

type FamePoints = Within<0, 1000>;
type Regulars = Within<0, 24>;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// How many seasons the campaign lasts.
    pub turns: Turns,
    /// Relations at the start, where the scenario gives none.
    pub relations: Within<0, 6>,
    /// Whether the neighbours on the worst terms go to war when no others are at war.
    pub restless: bool,
    /// The entitlement of a Triban that is not a seat and has no list of its own.
    pub regulars: Regulars,
    /// The most armies that a realm can have.
    pub most_armies: Within<1, 10>,
    /// The most regulars that one army takes in the winter muster.
    pub largest_army: Within<12, 48>,
    /// A new leader's points of fame.
    pub starting_fame: FamePoints,
    /// The points that a leader gains for a victory.
    pub victory_fame: Within<0, 100>,
    /// The points that a leader gains for capturing a Triban.
    pub capture_fame: Within<0, 100>,
    /// The highest roll on which a leader's death splits a kingdom.
    pub civil_war: Within<0, 6>,
    /// The highest roll on which a realm with one Triban left gets peace from a larger enemy.
    pub terms: Within<0, 6>,
    /// The highest roll on which a fallen realm rises again in its old seat.
    pub risings: Within<0, 6>,
    /// Whether a fallen realm comes back only once, by a rising or a civil war.
    pub one_rising: bool,
    /// Whether a war begun in winter escapes that winter's card, and a peace made then escapes `restless`.
    pub steady_winters: bool,
    /// The fewest Tribans that an empire has.
    pub least_empire: Within<0, 100>,
    /// Whether no unit is worth less than a horde.
    pub unit_floor: bool,
    /// Whether the losses at the end of autumn are missing from the next muster.
    pub lasting_losses: bool,
    pub tables: Tables,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            turns: Within(40),
            // Rule any-map: realms start unfriendly (5).
            relations: Within(5),
            // Rule wars: if no neighbours are at war, a pair go to war, unless this is turned off.
            restless: true,
            // Rule any-map: any other Triban gives 4 regulars.
            regulars: Within(4),
            // Rule muster: up to 3 armies.
            most_armies: Within(3),
            // Rule muster: up to 24 regulars in an army.
            largest_army: Within(24),
            // Rule fame: a new leader starts unknown.
            starting_fame: Within(10),
            // Rule fame: 2 for a victory.
            victory_fame: Within(2),
            // Rule fame: 1 for a Triban captured.
            capture_fame: Within(1),
            // Rule succession: a kingdom splits on 1 or 2.
            civil_war: Within(2),
            // Rule terms: a realm that sues is heard on 1 to 5.
            terms: Within(5),
            // Rule risings: a fallen realm rises on 1 or 2.
            risings: Within(2),
            // Rule risings: `one_rising` is on.
            one_rising: true,
            // Rule wars: `steady_winters` is on.
            steady_winters: true,
            // Rule capture: an empire needs 3 Tribans.
            least_empire: Within(3),
            unit_floor: false,
            lasting_losses: true,
            tables: Tables::default(),
        }
    }
}

/// Format 2 brought these house rules, which a campaign of format 1 plays without.
pub const TO_FORMAT_2: Upgrade = Upgrade {
    settings: |rules| {
        ["terms", "risings", "least_empire"].into_iter().for_each(|key| rules["settings"][key] = 0.into());
        ["one_rising", "steady_winters"].into_iter().for_each(|key| rules["settings"][key] = false.into());
    },
    state: |_| {},
};

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ScenarioKeys {
    /// Names for new leaders, which are used in order.
    pub leader_names: Vec<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct TribanKeys {
    /// Whether its people are raiders or traders.
    people: Option<People>,
    /// Its own army list, if not that of the realm that holds it at the start.
    army: Option<Roster>,
    /// How many regulars it gives its realm.
    regulars: Option<Regulars>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PowerKeys {
    /// Its relations with other realms at the start, by name: from 0, strong allies, to 7, war.
    #[schemars(with = "BTreeMap<String, Within<0, 7>>")]
    pub relations: BTreeMap<PowerId, Within<0, 7>>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct LeaderKeys {
    /// His points of fame at the start.
    pub fame: Option<FamePoints>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EventKeys {
    /// These Tribans start a civil war against their realm. The rebels are `power`, or else the first one's natives.
    pub revolt: Vec<RegionId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum People {
    #[serde(alias = "raider")]
    Raiders,
    #[serde(alias = "trader")]
    Traders,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Triban {
    pub people: People,
    /// The realm whose land it is at the start.
    pub native: Option<PowerId>,
    /// Empty if it has no list of its own.
    pub list: Vec<Unit>,
    /// None for as many as its list has, up to a full army.
    regulars: Option<usize>,
}

impl Triban {
    // Rules any-map and muster. A seat, or a Triban with its own list, gives as many regulars as that has, up to 12.
    pub fn entitlement(&self, list: &[Unit]) -> usize {
        self.regulars.unwrap_or(list.len().min(FULL_ARMY))
    }
}

pub fn tribans(settings: &Settings, setup: &mut Setup, keys: &Keys) -> ById<RegionId, Triban> {
    let natives = Board::opening(setup).holdings.map(|holding| holding.native());
    let triban = |(id, given): (RegionId, &TribanKeys)| {
        let list = given.army.as_ref().map(|army| army.units(keys.reader, setup, &[])).unwrap_or_default();
        let is_seat = natives[id].is_some_and(|native| setup.powers[native].seat() == Some(id));
        let has_own_list = !list.is_empty();
        // Rule any-map: a Triban that is no seat and has no list of its own gives fewer (4, the setting `regulars`).
        let usual_regulars = if is_seat || has_own_list { None } else { Some(settings.regulars) };
        let regulars = given.regulars.or(usual_regulars);
        // Rule any-map: the people of arable, littoral and tropical Tribans are traders, and the rest raiders.
        let people = given.people.unwrap_or(match setup.map.regions[id].terrain {
            Terrain::Arable | Terrain::Littoral | Terrain::Tropical => People::Traders,
            Terrain::Forest | Terrain::Hilly | Terrain::Steppe | Terrain::Dry => People::Raiders,
        });
        Triban { people, native: natives[id], list, regulars: regulars.map(|regulars| regulars.0 as usize) }
    };
    keys.each::<RegionId, TribanKeys>().each().map(triban).collect()
}

/// The scenario's armies keep their names and leaders, but their troops come from the first winter's muster.
pub fn empty_the_armies(setup: &mut Setup, keys: &Keys) {
    for army in &mut setup.armies {
        if army.pool > 0 || army.units != setup.powers[army.power].list {
            let advice = Refusal::new(format!("These rules do not use the roster or points of {}.", army.name));
            keys.advise(army.power, advice.hint("Troops come from each Triban's “army” and “regulars”."));
        }
        army.units.clear();
        army.pool = 0;
    }
}

pub fn check_relations(powers: &ById<PowerId, PowerKeys>, setup: &Setup, keys: &Keys) {
    for (id, power) in powers.each() {
        for (&other, &level) in &power.relations {
            let are_enemies = setup.powers[id].enemies.contains(&other) || setup.powers[other].enemies.contains(&id);
            let theirs = powers[other].relations.get(&id).filter(|_| other < id).map(|theirs| theirs.0);
            let clash = [theirs, are_enemies.then_some(WAR.into())].into_iter().flatten().find(|&said| said != level.0);
            let one = setup.who(id);
            let two = setup.who(other);
            if other == id {
                keys.fault(id, Refusal::new(format!("“relations” names {one}, whose relations they are.")));
            } else if let Some(said) = clash {
                let cause = format!("Relations between {one} and {two} are given as both {said} and {}.", level.0);
                keys.fault(id, Refusal::new(cause).hint("They are mutual, so give them once. Enemies are at 7."));
            }
        }
    }
}

impl Decimo {
    pub(super) fn rebels(&self, setup: &Setup, event: EventId) -> Option<PowerId> {
        let first = *self.events[event].revolt.first()?;
        setup.events[event].power.or(self.tribans[first].native)
    }

    pub(super) fn check_revolts(&self, setup: &Setup, keys: &Keys) {
        for (id, event) in self.events.each() {
            if !event.revolt.is_empty() && self.rebels(setup, id).is_none() {
                let fault = Refusal::new("This revolt does not say who the rebels are.");
                keys.fault(id, fault.hint("Add “power:” and a name."));
            }
        }
    }
}
