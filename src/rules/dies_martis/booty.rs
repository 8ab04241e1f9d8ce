//! Armies that are caught with nowhere to go, and what their victors make of them.

use super::forces::{self, room};
use super::{World, advice, civil_war, legions, powers, rule, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table, reprieve};
use crate::model::{Army, ArmyId, Fate, Points, Rule};

/// What a victor gains: points for its army, and gold for its treasury.
#[derive(Clone, Copy)]
pub struct Booty {
    pub points: Points,
    pub gold: Points,
}

impl Booty {
    // Rule booty: whatever would take an army past 2,500 points goes to the treasury.
    /// The army claims part of the whole, and the treasury has the rest.
    fn split(army: &Army, whole: Points, claim: Points) -> Self {
        let points = claim.min(room(army));
        Self { points, gold: whole - points }
    }
}

// Rules stand, aftermath and thirds. With no retreat an army is destroyed. Only a minor state's gives booty.
pub fn cornered(world: &mut World, table: &mut Table, armies: &[ArmyId], victor: ArmyId) -> Flow<()> {
    // Rules assimilation and civil-war. In a civil war, a cornered army goes over instead.
    if is_civil_war(world, armies[0], victor) {
        assimilate(world, table, armies, victor);
        return Ok(());
    }
    let is_minor = powers::is_minor(world, world.board.army(armies[0]).power());
    story::cornered(world, table, armies, victor);
    let worth = destroy(world, table, armies, victor);
    if is_minor { share_out(world, table, victor, worth) } else { Ok(()) }
}

// Rules thirds and booty. Armies caught in a citadel give booty, whether it is stormed or falls to a siege.
pub fn taken_with_citadel(world: &mut World, table: &mut Table, armies: &[ArmyId], victor: ArmyId) -> Flow<()> {
    let Some(&first) = armies.first() else { return Ok(()) };
    // Rules assimilation and civil-war. In a civil war, an army caught in a citadel goes over instead.
    if is_civil_war(world, first, victor) {
        assimilate(world, table, armies, victor);
        return Ok(());
    }
    let here = world.board.army(first).region;
    let power = world.board.army(first).power();
    // Rule reprieve: before an army is destroyed with a fallen stronghold, the referee is first asked.
    if let Some(to) = reprieve(world.board, table, power, here, &|| story::all_named(world, armies))? {
        armies.iter().for_each(|&army| forces::relocate(world, table, army, to));
        return Ok(());
    }
    story::lost_with_citadel(world, table, armies, victor);
    let worth = destroy(world, table, armies, victor);
    share_out(world, table, victor, worth)
}

fn is_civil_war(world: &World, one: ArmyId, other: ArmyId) -> bool {
    civil_war::is_between(world, world.board.army(one).power(), world.board.army(other).power())
}

/// Returns the points that they were worth.
fn destroy(world: &mut World, table: &mut Table, armies: &[ArmyId], victor: ArmyId) -> Points {
    let place = world.setup.region(world.board.army(victor).region);
    let worth = armies.iter().map(|&army| world.board.army(army).points()).sum();
    for &army in armies {
        forces::disband(world, table, army, rule::STANDING, || format!("Destroyed in {place}"));
    }
    worth
}

// Rules thirds and booty. A third of the points joins the victor as booty, a third goes to its treasury, and the rest
// is lost. Thirds are rounded down.
fn share_out(world: &mut World, table: &mut Table, victor: ArmyId, worth: Points) -> Flow<()> {
    let army = world.board.army(victor);
    let third = worth / 3;
    let both_shares = 2 * third;
    // Rules thirds and booty. The victor chooses whether to hoard all the loot, and so take both shares for its army.
    let booty = |hoards: bool| Booty::split(army, both_shares, if hoards { both_shares } else { third });
    let has_room_to_hoard = booty(true).points > booty(false).points;
    let hoards = table.choose(Choice {
        ask: Ask::new(army.power(), "booty", Subject::Region(army.region), &|| story::booty_prompt(world, victor)),
        options: if has_room_to_hoard { &[false, true] } else { &[false] },
        label: &|hoards| story::booty_label(hoards, booty(hoards)),
        advice: &|hoards| advice::hoarding(world, army, third, hoards),
        refusal: NO_REASON,
    })?;
    let booty = booty(hoards);
    story::booty_shared(world, table, victor, hoards, booty);
    award(world, table, victor, booty, rule::THIRDS, "Booty won");
    Ok(())
}

// Rules assimilation and civil-war. A trapped army gives up its general and always goes over.
fn assimilate(world: &mut World, table: &mut Table, armies: &[ArmyId], victor: ArmyId) {
    story::goes_over(world, table, armies, victor);
    for &army in armies {
        let beaten = forces::disband(world, table, army, rule::ASSIMILATION, || "Goes over to the enemy".to_owned());
        if let Some(leader) = beaten.leader {
            world.board.lose_leader(leader, Fate::Captive);
        }
        // Rule assimilation: its legions and points join the victor's army, and what does not fit goes to the treasury.
        let mut rest = beaten.pool;
        for legion in beaten.units {
            match world.setup.cost(&[legion]) {
                cost if cost > room(world.board.army(victor)) => rest += cost,
                _ => legions::enrol(world, table, victor, legion, rule::ASSIMILATION, "comes over"),
            }
        }
        let booty = Booty::split(world.board.army(victor), rest, rest);
        award(world, table, victor, booty, rule::ASSIMILATION, "Troops won over");
    }
}

// Rule thirds: the booty joins the victor's army, and the gold goes to its treasury.
fn award(world: &mut World, table: &mut Table, id: ArmyId, booty: Booty, rule: &Rule, what: &str) {
    let power = world.board.army(id).power();
    let place = world.setup.region(world.board.army(id).region);
    world.board.change_pool(table, id, booty.points, rule, || format!("{what} in {place}"));
    world.board.change_gold(table, power, booty.gold, rule, || format!("{what} in {place}"));
}
