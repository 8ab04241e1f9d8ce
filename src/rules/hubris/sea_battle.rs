//! The sea battle that follows an interception.

use smallvec::SmallVec;

use super::battle::{Class, Fight, Fighter, Fighters, SEA_RATING};
use super::fleets::{self, Squadron};
use super::interception::SeaForce;
use super::story::{self, FightWords};
use super::{World, advice, score};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Table};
use crate::model::{Outcome, PowerId, SeaId, Side, Sides};

const INTERCEPTED: Side = Side::Attacker;
const INTERCEPTOR: Side = Side::Defender;

/// Whether the Force that was intercepted has lost.
pub fn is_beaten(outcome: Outcome) -> bool {
    outcome.loser() == Some(INTERCEPTED)
}

pub fn class(world: &World, squadron: &Squadron) -> Class {
    squadron.ally.map_or(Class::Regular, |kind| world.rules.dice.class(world.setup, kind))
}

// Rule sea-battle: it is fought like a land battle, at a Battle Rating of 2 (`SEA_RATING`) whoever leads.
// Rule on-the-table: sea battles are always diced.
pub fn fight(world: &mut World, table: &mut Table, interceptor: PowerId, force: SeaForce) -> Flow<Outcome> {
    let powers = Sides { attacker: force.power, defender: interceptor };
    let fight = Fight {
        setup: world.setup,
        subject: fleets::subject(world, force.sea),
        powers,
        ratings: Sides::from_fn(|_| SEA_RATING),
        fighters: Sides::from_fn(|side| fighters(world, powers[side], force.sea)),
        defenders_first: false,
        words: FightWords::SEA_BATTLE,
    };
    let mut leaders =
        Sides::from_fn(|side| fight.fighters[side].iter().find_map(|ship| world.own.squadrons[ship.at].leader));
    leaders[INTERCEPTED] = force.leader.or(leaders[INTERCEPTED]);
    let is_unescorted = fight.fighters[INTERCEPTED].is_empty();
    let (outcome, sunk) = match is_unescorted {
        true => (attack_unescorted(table, &fight)?, Sides::default()),
        false => fight.resolve(table)?,
    };
    story::sea_battle_fought(world, table, powers, outcome, &sunk);
    // Rule sea-battle: a squadron that would be Routed is sunk, on either side.
    fleets::sink(world, sunk.iter().flatten().map(|ship| ship.at).collect());
    if let Some(winner) = outcome.winner() {
        fall_back(world, table, powers[winner.other()], force.sea)?;
        // Rule renown: it is won and lost in a sea battle as on land.
        score::award_renown(world, table, leaders, winner);
    }
    Ok(outcome)
}

// Rule interception: every squadron that the power has in that sea fights.
/// Of those that are alike, the ones with no leader sink first.
fn fighters(world: &World, power: PowerId, sea: SeaId) -> Fighters {
    let squadrons = &world.own.squadrons;
    let mut present = fleets::lying_in(world, power, sea);
    present.sort_by_key(|&at| squadrons[at].leader.is_some());
    present
        .into_iter()
        .map(|at| Fighter { class: class(world, &squadrons[at]), kind: squadrons[at].ally, at })
        .collect()
}

// Rule undecisive. Any hit defeats transports that have no squadron with them.
fn attack_unescorted(table: &mut Table, fight: &Fight) -> Flow<Outcome> {
    let hits = fight.strike(table, |_, _| true)?[INTERCEPTOR];
    Ok(if hits > 0 { Outcome::Won(INTERCEPTOR) } else { Outcome::Draw })
}

// Rule squadrons. Beaten squadrons fall back to a neighbouring Friendly sea if there is one, whatever an ally's limits.
fn fall_back(world: &mut World, table: &mut Table, power: PowerId, sea: SeaId) -> Flow<()> {
    let beaten = fleets::lying_in(world, power, sea);
    let borders = world.setup.map.seas[sea].borders.iter().copied();
    let havens: SmallVec<[SeaId; 4]> = borders.filter(|&next| fleets::is_friendly(world, power, next)).collect();
    if beaten.is_empty() || havens.is_empty() {
        return Ok(());
    }
    let haven = table.choose(Choice {
        ask: Ask::new(power, "haven", fleets::subject(world, sea), &|| story::haven_prompt(world, power)),
        options: &havens,
        label: &|haven| story::sea_label(world, haven),
        advice: &|haven| advice::station(world, power, haven).into(),
        refusal: NO_REASON,
    })?;
    fleets::sail(world, &beaten, haven);
    story::ships_fall_back(world, table, power, haven);
    Ok(())
}
