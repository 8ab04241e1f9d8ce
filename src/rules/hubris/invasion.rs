//! A Land or Overseas Campaign, from the enemy's reactions to the Options.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::voyage::{self, Voyage};
use super::{
    Phase, World, army_campaign, battle, counter, court, forces, options, reactions, rule, satrapy, sea_reactions,
    story,
};
use crate::engine::{Flow, Table};
use crate::model::{Army, Battle, BattleKey, Force, LeaderId, Outcome, PowerId, RegionId, Side, Sides, Situation};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Invasion {
    pub power: PowerId,
    pub leader: LeaderId,
    pub origin: RegionId,
    pub target: RegionId,
    /// The targeted powers.
    pub foes: Vec<PowerId>,
    pub voyage: Option<Voyage>,
    /// The battle that is being fought, or that has opened the way to the Options.
    pub battle: Option<BattleKey>,
}

impl Invasion {
    // Rules rough and readings. A Force has just come into a Satrapy unless that is its origin.
    pub fn arrives(&self) -> bool {
        self.origin != self.target
    }
}

/// The enemy reacts, and the army gets to its target if it can.
pub fn advance(world: &mut World, table: &mut Table, invasion: Invasion) -> Flow<Phase> {
    // Rule targeted: only the targeted powers react.
    invasion.foes.iter().try_for_each(|&foe| reactions::on_land(world, table, &invasion, foe))?;
    // Rules interdict and overseas. The Campaign ends here if a strait is closed, or its transports are beaten.
    let gets_through = match &invasion.voyage {
        Some(voyage) => voyage::carry(world, table, voyage, &invasion)?,
        None => !sea_reactions::close_strait(world, table, &invasion)?,
    };
    if !gets_through {
        return Ok(Phase::Activation);
    }
    let Some(army) = forces::army_of(world, invasion.leader).map(|army| army.id) else { return Ok(Phase::Activation) };
    // Rule overseas: an army that gets across then fights a Land Campaign.
    world.board.move_army(army, invasion.target);
    Ok(meet_the_enemy(world, table, invasion))
}

// Rule battle: the Campaigning Force fights each enemy power in the Satrapy in turn. `fight` comes back after each win.
pub fn meet_the_enemy(world: &mut World, table: &mut Table, mut invasion: Invasion) -> Phase {
    // Rule no-leader: a Siege Train that is caught alone is Dispersed.
    invasion.foes.iter().for_each(|&foe| forces::lose_lone_train(world, table, foe, invasion.target));
    // Rule options: the Options come when there is no enemy Force left in the Satrapy to fight.
    let Some(battle) = next_battle(world, &invasion) else { return Phase::Options(invasion) };
    if let Some(won) = invasion.battle.take() {
        world.close_battle(won);
    }
    let cause = story::cause_of_battle(world, &battle);
    invasion.battle = Some(world.announce(table, battle, rule::BATTLE, cause));
    Phase::Battle(invasion)
}

// Rule battle: an enemy power is a targeted one. The next that has a Force in the Satrapy fights with all it has there.
/// None if either side has no troops there.
fn next_battle(world: &World, invasion: &Invasion) -> Option<Battle> {
    let target = invasion.target;
    let has_force_there = |&foe: &PowerId| world.board.own_in(foe, target).next().is_some();
    let foe = invasion.foes.iter().copied().find(has_force_there)?;
    let army = forces::army_of(world, invasion.leader).filter(|army| forces::has_troops(world, army))?;
    let forces = Sides {
        attacker: force(world, invasion.power, Some(invasion.leader), [army]),
        defender: force(world, foe, court::commander(world, foe, target), world.board.own_in(foe, target)),
    };
    // Rule rough: a battle has a `from` only if the Force has just come in.
    let from = invasion.arrives().then_some(invasion.origin);
    Some(Battle { from, ..world.battle(situation(world, invasion, foe), target, forces) })
}

fn situation(world: &World, invasion: &Invasion, foe: PowerId) -> Situation {
    if invasion.voyage.is_some() {
        Situation::Landing
    } else if army_campaign::strait(world, invasion.origin, invasion.target).is_some() {
        Situation::Crossing
    } else if satrapy::places_of(world, foe, invasion.target).any(|place| world.own.in_revolt.contains(&place)) {
        Situation::Revolt
    } else {
        Situation::Field
    }
}

// Rule battle: only combat units fight, at their commander's Battle Rating.
pub fn force<'a>(
    world: &World,
    power: PowerId,
    leader: Option<LeaderId>,
    armies: impl IntoIterator<Item = &'a Army>,
) -> Force {
    let mut force =
        Force { leader, generalship: court::battle_rating(world, leader) as u8, ..Force::of(power, armies) };
    force.contingents.iter_mut().for_each(|part| part.units.retain(|&unit| counter::fights(world.setup, unit)));
    force
}

// Rule small-fights: either side has only one combat unit, which is fewer than `table_units`. With that set to 1, no
// fight is small.
fn is_small(world: &World, battle: &Battle) -> bool {
    battle.forces.iter().any(|force| force.units().count() < world.rules.settings.table_units.0 as usize)
}

pub fn fight(world: &mut World, table: &mut Table, invasion: Invasion) -> Flow<Phase> {
    let small_fight = invasion.battle.filter(|&key| world.board.battle(key).is_some_and(|open| is_small(world, open)));
    if let Some(small) = small_fight {
        // Rule small-fights: it is diced at once, by `dice_at_once` in engine/live_source.rs.
        // Rule small-fights: to play it after all, see `Campaign::amend_with` in campaign/commands/amend/mod.rs.
        table.dice_at_once(small);
    }
    let key = world.take_result(table, battle::settle)?;
    let has_won = world.board.battle(key).and_then(Battle::outcome) == Some(Outcome::Won(Side::Attacker));
    if has_won {
        return Ok(meet_the_enemy(world, table, invasion));
    }
    // Rules victory and undecisive. After an undecisive battle or a defeat the Campaign ends, with no Options.
    world.close_battle(key);
    Ok(Phase::Activation)
}

/// The Options, which are the last battle's doing if there was one.
pub fn take_options(world: &mut World, table: &mut Table, invasion: &Invasion) -> Flow<Phase> {
    table.about(invasion.battle);
    options::take(world, table, invasion)?;
    if let Some(won) = invasion.battle {
        world.close_battle(won);
    }
    Ok(Phase::Activation)
}
