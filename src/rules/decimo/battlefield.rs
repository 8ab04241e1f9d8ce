//! The ground that a battle is fought on, and a great leader's say in it.

use super::tables::{Ground, Renown};
use super::{World, advice, leaders, story};
use crate::engine::{Ask, Choice, Deck, Flow, NO_REASON, Subject, Table, Throw};
use crate::model::{Army, RegionId, Sides, Terrain};

pub fn ground(world: &World, table: &mut Table, triban: RegionId, armies: Sides<&Army>) -> Flow<Ground> {
    // Rule battlefield: woods, mountains, desert and steppe have their own ground (`Ground::of`). Elsewhere a die
    // gives it.
    let ground = match world.setup.map.regions[triban].terrain {
        Terrain::Arable | Terrain::Littoral => roll(world, table, triban)?,
        terrain => Ground::of(terrain),
    };
    // Rules leaders-ground and whose-ground. A great leader may roll for the ground, and the new roll stands.
    if leader_rolls(world, table, more_famous(world, armies), ground)? {
        roll(world, table, triban)
    } else {
        Ok(ground)
    }
}

// Rule battlefield: the die for the ground.
fn roll(world: &World, table: &mut Table, triban: RegionId) -> Flow<Ground> {
    let die = table.roll(Throw::d6("battlefield", Subject::Region(triban), &|| story::ground_die(world, triban)))?;
    Ok(*world.rules.settings.tables.ground.at(die))
}

// Rule whose-ground: only the more famous leader may roll, or the defender if they are equal.
fn more_famous<'a>(world: &World, Sides { attacker, defender }: Sides<&'a Army>) -> &'a Army {
    if leaders::fame(world, attacker.leader) > leaders::fame(world, defender.leader) { attacker } else { defender }
}

fn leader_rolls(world: &World, table: &mut Table, army: &Army, ground: Ground) -> Flow<bool> {
    let Some(leader) = army.leader else { return Ok(false) };
    let triban = army.region;
    let needs_card = match (leaders::renown(world, leader), Ground::of(world.setup.map.regions[triban].terrain)) {
        // Rule leaders-ground: in woods or mountains a legendary leader may roll for the ground instead.
        (Renown::Legendary, Ground::Hilly | Ground::Wooded) => false,
        // Rule leaders-ground: in woods or mountains a famous leader needs a red card.
        (Renown::Famous, Ground::Hilly | Ground::Wooded) => true,
        // Rule leaders-ground: elsewhere a legendary leader needs a red card to roll again.
        (Renown::Legendary, Ground::Open) => true,
        _ => return Ok(false),
    };
    let prompt = || story::ground_prompt(world, leader, triban, ground);
    let seeks = table.choose(Choice {
        ask: Ask::new(army.power(), "ground", Subject::Region(triban), &prompt),
        options: &[false, true],
        label: &|seeks| story::ground_label(world, seeks, needs_card),
        advice: &|seeks| advice::ground(world, army, (!seeks).then_some(ground)),
        refusal: NO_REASON,
    })?;
    let label = || story::scouting_card(world, leader);
    // Rule leaders-ground: a leader who needs a card rolls only if it is red.
    let rolls = seeks
        && (!needs_card || table.draw(&mut Deck::default(), "scouting", Subject::Region(triban), &label)?.is_red());
    if rolls {
        story::rolls_for_ground(world, table, leader);
    }
    Ok(rolls)
}
