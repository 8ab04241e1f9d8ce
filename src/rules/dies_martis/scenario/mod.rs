//! A scenario's own keys, and the position that they open with.

mod events;
mod lists;
mod settings;

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::events::{EventKeys, NewArmy};
use self::lists::ListKeys;
pub use self::settings::Settings;
use super::forces::{self, LARGEST_ARMY, SMALLEST_FORCE};
use super::lists::List;
use super::powers::StartingPower;
use super::{DiesMartis, legions};
use crate::engine::Keys;
use crate::model::{ById, Map, Pace, PowerId, Refusal, RegionId, Setup, name};
use crate::reading::Located;

// Rule powers: what a scenario says of a power. Its provinces and armies are read in src/scenario/powers.rs, where
// `muster` gives a power with no `armies` key one army, a minor state too. An empty province has none.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct PowerKeys {
    /// Say yes for a minor state, which only defends and cannot win.
    minor: bool,
    /// The province of its capital, if not the first that it holds.
    capital: Option<RegionId>,
    /// Its army list by percentage: one of those under `lists`.
    list: Option<Located<String>>,
    /// Whether it can raise professional legions from the start.
    legions: bool,
    /// The powers that the computer would soonest make war on, when it moves this one.
    rivals: Vec<PowerId>,
}

/// The keys that are done with once the scenario is prepared.
#[derive(Default)]
pub struct UnpreparedKeys {
    lists: ListKeys,
    powers: ById<PowerId, PowerKeys>,
}

impl UnpreparedKeys {
    pub fn read(keys: &Keys) -> Self {
        Self { lists: keys.scenario(), powers: keys.each() }
    }
}

pub fn prepare(rules: &mut DiesMartis, setup: &mut Setup, keys: &Keys) {
    // Rule first-winter: a turn is a season. `Calendar::first_season` is winter, unless the scenario starts in another.
    setup.calendar.pace = Pace::Seasons;
    // Rule victory: the last turn comes from the setting `turns` or `last_year`.
    match rules.settings.last_turn(setup) {
        Ok(turn) => setup.calendar.last_turn = turn,
        Err(refusal) => keys.fault_in_setting("last_year", refusal),
    }
    rules.unprepared.lists.check(keys);
    rules.powers = setup.powers.ids().map(|power| starting_power(&rules.unprepared, setup, keys, power)).collect();
    // Rule minors: minor states start inactive.
    setup.powers.iter_mut().zip(rules.powers.iter()).for_each(|(power, start)| power.active &= !start.minor);
    rules.legions = legions::kinds(setup, rules.settings.legion_points.0.into());
    rules.shores = setup.map.shores();
    setup.means.taxes = setup.map.regions.map(|_| rules.settings.tax.0.into());
    setup.means.largest_army = Some(LARGEST_ARMY);
    name_provinces_by_their_places(&mut setup.map);
    size_armies(setup);
    events::check(rules, setup, keys);
}

fn starting_power(unprepared: &UnpreparedKeys, setup: &Setup, keys: &Keys, power: PowerId) -> StartingPower {
    let given = &unprepared.powers[power];
    let holds = &setup.powers[power].holds;
    if let Some(capital) = given.capital.filter(|capital| !holds.contains(capital)) {
        let cause = format!("{} cannot be the capital of a power that does not hold it.", setup.region(capital));
        keys.fault(power, Refusal::new(cause).hint("Add it to “holds”, or name another capital."));
    }
    let named =
        given.list.as_ref().and_then(|name| keys.reader.faults.ok(name.line, unprepared.lists.find(&name.value)));
    // Rule any-map: unless the scenario names one, a capital is the first province that its power holds.
    let capital = given.capital.or(holds.first().copied());
    // Rule any-map: a power with no list by percentage takes the shares of its own army list.
    let list = named.unwrap_or_else(|| List::from_roster(setup, &setup.powers[power].list));
    StartingPower { minor: given.minor, capital, legions: given.legions, rivals: given.rivals.clone(), list }
}

/// So that "march to Numantia" finds Celtiberia.
fn name_provinces_by_their_places(map: &mut Map) {
    let names = map.regions.iter().flat_map(|province| province.aliases.iter().chain([&province.name]));
    let mut taken: HashSet<String> = names.map(|known| name::fold(known)).collect();
    for place in map.places.iter().filter(|place| taken.insert(name::fold(&place.name))) {
        map.regions[place.region].aliases.push(place.name.clone());
    }
}

// Rules strength and any-map. An army has the published strength (`forces::opening_strength`), unless it is given from
// 250 to 2,500 points and no units.
fn size_armies(setup: &mut Setup) {
    setup.armies.retain(|army| !setup.powers[army.power].holds.is_empty());
    for army in &mut setup.armies {
        let keeps_given_points = (SMALLEST_FORCE..=LARGEST_ARMY).contains(&army.pool) && army.units.is_empty();
        if !keeps_given_points {
            army.pool = forces::opening_strength(setup.powers[army.power].holds.len());
        }
        // Rule lists: only an army's points are recorded, and not its troops.
        army.units.clear();
    }
}
