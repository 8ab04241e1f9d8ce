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

// Rules raid, war and places. It may raid coasts with no combat unit, but not its own or those of a power at peace.
pub fn targets<'w>(world: &'w World, power: PowerId, sea: SeaId) -> impl Iterator<Item = RegionId> + 'w {
    world.rules.seas[sea].shores.iter().copied().filter(move |&shore| {
        world.board.holder(shore).is_none_or(|master| master != power && !diplomacy::at_peace(world, power, master))
            && plunder::has_booty(world, shore)
            && !world.board.armies_in(shore).any(|army| forces::has_troops(world, army))
    })
}

// Rule raid: the fleet chooses up to `most` Satrapies on the sea at this `leg` of the route.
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
    // Rule raid: no more than it has raids left.
    table.choose_some(choice, 0..=most)
}

// Rule raid. Each is an Act of War against the power in Control. Returns how many were made.
pub fn make(world: &mut World, table: &mut Table, voyage: &Voyage, shores: &[RegionId], is_first: bool) -> usize {
    let squadrons = fleets::led_by(world, voyage.leader).len();
    if shores.is_empty() || squadrons == 0 {
        return 0;
    }
    story::raids(world, table, voyage.leader, shores, is_first);
    for &shore in shores {
        if let Some(master) = world.board.holder(shore) {
            diplomacy::act_of_war(world, table, voyage.power, master);
        }
        plunder::ravage(world, table, voyage.power, shore, squadrons, rule::RAID);
    }
    shores.len()
}
