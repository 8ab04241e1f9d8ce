//! Scripted history: fixed attacks, revolts and changes of rating.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::attack::{Attack, Cause};
use super::settings::Rating;
use super::{Aggression, World, outcome, story, targets};
use crate::engine::{Keys, Table};
use crate::model::{EventId, PowerId, RegionId, Setup, Unit};
use crate::rules::shared::reforms;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EventKeys {
    /// The power attacks the first of these areas that it can reach.
    attacks: Vec<RegionId>,
    /// This area revolts. The rebels are `power`, if given, and otherwise its native power.
    revolt: Option<RegionId>,
    /// The power's Aggression Rating from now on.
    aggression: Option<Rating>,
}

pub fn check(rules: &Aggression, setup: &Setup, keys: &Keys) {
    for (id, event) in rules.script.each() {
        if !event.attacks.is_empty() || event.aggression.is_some() {
            keys.require_power(setup, id);
        }
    }
}

/// Applies this turn's dated events, and gives the attacks that they call for.
// Rules script and scripted-attacks. Each event that is due happens, unless its battle is impossible.
pub fn history(world: &mut World, table: &mut Table) -> Vec<Attack> {
    let mut attacks = Vec::new();
    for id in world.due_events(table) {
        match impossible_battle(world, id) {
            Some(area) => story::history_diverges(world, table, area),
            None => attacks.extend(carry_out(world, table, id)),
        }
    }
    attacks
}

// Rule scripted-attacks: an event whose attack or revolt has become impossible does not happen. Gives its area.
fn impossible_battle(world: &World, id: EventId) -> Option<RegionId> {
    let event = &world.rules.script[id];
    let cannot_attack = !event.attacks.is_empty() && invasion(world, id).is_none();
    let cannot_revolt = event.revolt.is_some() && revolt(world, id).is_none();
    event.revolt.or(event.attacks.first().copied()).filter(|_| cannot_attack || cannot_revolt)
}

// Rule script: an event's attack, revolt and rating.
fn carry_out(world: &mut World, table: &mut Table, id: EventId) -> impl Iterator<Item = Attack> + use<> {
    let invasion = invasion(world, id);
    let revolt = revolt(world, id);
    world.happen(table, id);
    reforms::note(&mut world.own.reforms, world.setup, id);
    let event = &world.setup.events[id];
    // Rule script: an event may change a power's rating.
    if let Some((power, rating)) = event.power.zip(world.rules.script[id].aggression) {
        world.own.ratings[power].base = rating.0;
        story::rating_scripted(world, table, power);
    }
    if let Some(revolt) = revolt {
        world.board.holdings[revolt.target].subject = Some(revolt.attacker);
    }
    // Rule collapse: an event too can take a power's last free area.
    world.setup.powers.ids().for_each(|power| outcome::collapse(world, table, power));
    revolt.into_iter().chain(invasion)
}

// Rule script: a power that has yet to field an army will field the last list that an event gave it.
pub fn army_list(world: &World, power: PowerId) -> Vec<Unit> {
    reforms::army_list(&world.own.reforms, world.setup, power).to_vec()
}

// Rules script and scripted-attacks. A fixed attack aims at the first target in reach, even if the power is inactive or
// is attacking that area already.
fn invasion(world: &World, id: EventId) -> Option<Attack> {
    let power = world.setup.events[id].power?;
    let target = world.rules.script[id].attacks.iter().find(|&&area| targets::can_reach(world, power, area))?;
    Some(Attack { event: Some(id), ..Attack::new(power, *target, Cause::Scripted) })
}

// Rules script and scripted-attacks. A fixed revolt: it needs rebels, and another power holding the area.
fn revolt(world: &World, id: EventId) -> Option<Attack> {
    let area = world.rules.script[id].revolt?;
    let holding = world.board.holdings[area];
    let rebels = world.setup.events[id].power.or(holding.subject)?;
    let is_held_by_another = holding.holder? != rebels;
    is_held_by_another.then_some(Attack { event: Some(id), ..Attack::new(rebels, area, Cause::ScriptedRevolt) })
}
