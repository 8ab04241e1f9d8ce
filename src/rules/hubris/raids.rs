//! Raids from the sea.

use smallvec::SmallVec;

use super::voyage::Voyage;
use super::{World, advice, diplomacy, fleets, forces, plunder, rule, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Table};
use crate::model::{PowerId, RegionId, SeaId};

// Rule raid: up to four in a Campaign.
pub const MOST_IN_A_CAMPAIGN: usize = 4;
// Rule overseas: escorts may raid one Satrapy.
pub const MOST_BY_ESCORTS: usize = 1;

// Rule raid: the fleet may plunder Satrapies on the coast that have no combat unit in them.
pub fn targets<'w>(world: &'w World, power: PowerId, sea: SeaId) -> impl Iterator<Item = RegionId> + 'w {
    world.rules.seas[sea].shores.iter().copied().filter(move |&shore| {
        let has_combat_unit = || world.board.armies_in(shore).any(|army| forces::has_troops(world, army));
        !is_own_or_at_peace(world, power, shore) && plunder::has_booty(world, shore) && !has_combat_unit()
    })
}

// Rules places and war. A fleet cannot plunder a Satrapy that its power Controls, and peace bars a raid.
fn is_own_or_at_peace(world: &World, power: PowerId, shore: RegionId) -> bool {
    world.board.holder(shore).is_some_and(|master| master == power || diplomacy::at_peace(world, power, master))
}

// Rule raid: in each sea the fleet declares which Satrapies it will plunder, up to the `most` that it has left.
pub fn declare(world: &World, table: &mut Table, voyage: &Voyage, leg: usize, most: usize) -> Flow<Vec<RegionId>> {
    let sea = voyage.route[leg];
    let squadrons = fleets::led_by(world, voyage.leader).len();
    if squadrons == 0 || most == 0 {
        return Ok(Vec::new());
    }
    let prompt = || story::raids_prompt(world, voyage.leader, sea, most);
    let choice = Choice {
        ask: Ask::new(voyage.power, "raids", fleets::subject(world, sea), &prompt),
        options: &targets(world, voyage.power, sea).collect::<SmallVec<[RegionId; 8]>>(),
        label: &|shore| story::raid_label(world, voyage.power, shore, squadrons),
        advice: &advice::raid(world, voyage.power, &voyage.route[leg..], squadrons, most),
        refusal: NO_REASON,
    };
    table.choose_some(choice, 0..=most)
}

/// Makes the raids that were declared, and says how many were made.
pub fn make(world: &mut World, table: &mut Table, voyage: &Voyage, shores: &[RegionId], is_first: bool) -> usize {
    let squadrons = fleets::led_by(world, voyage.leader).len();
    if shores.is_empty() || squadrons == 0 {
        return 0;
    }
    story::raids(world, table, voyage.leader, shores, is_first);
    for &shore in shores {
        // Rule raid: a raid is an Act of War against the power in Control.
        if let Some(master) = world.board.holder(shore) {
            diplomacy::act_of_war(world, table, voyage.power, master);
        }
        // Rule raid: the Satrapy is plundered for 3 talents a squadron, which is `plunder::TALENTS_A_UNIT`.
        plunder::ravage(world, table, voyage.power, shore, squadrons, rule::RAID);
    }
    shores.len()
}
