//! Kingdoms that split, and fallen realms that rise again.

use smallvec::SmallVec;

use super::realms::{self, Lands};
use super::relations::WAR;
use super::{World, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{PowerId, RegionId, Routes};

// Rule risings: on a low roll (1 or 2, the setting `risings`), a fallen realm takes back its old seat and is at war
// with its master.
pub fn risings(world: &mut World, table: &mut Table) -> Flow<()> {
    let rises_on = world.rules.settings.risings.0;
    for (power, seat) in world.setup.powers.each().filter_map(|(id, power)| Some((id, *power.holds.first()?))) {
        if rises_on > 0 && may_rise(world, power, seat) {
            let label = || story::rising_die(world, power, seat, rises_on);
            if table.roll(Throw::d6("rising", Subject::Power(power), &label))? <= rises_on {
                let master = world.board.hand_over(seat, power);
                world.own.risen.insert(power);
                story::rises_again(world, table, power, seat, master);
                master.into_iter().for_each(|master| world.own.relations.set(world.board, power, master, WAR));
            } else {
                story::stays_quiet(world, table, seat);
            }
        }
    }
    Ok(())
}

// Rule risings: an inactive realm does not rise, nor does a Triban from which the master is ruled.
fn may_rise(world: &World, power: PowerId, old_seat: RegionId) -> bool {
    let Some(master) = world.board.holder(old_seat) else { return false };
    let has_fallen = || !realms::has_land(world, power);
    let master_is_ruled_from_it = || realms::lands(world)[master][0] == old_seat;
    world.board.active[power] && has_fallen() && !has_had_its_rising(world, power) && !master_is_ruled_from_it()
}

// Rule risings: with `one_rising`, the dice bring a realm back only once, by a rising or a civil war.
pub fn has_had_its_rising(world: &World, power: PowerId) -> bool {
    world.rules.settings.one_rising && world.own.risen.contains(&power)
}

// Rule succession: in the winter after a leader's death, a kingdom that holds a fallen realm's land may split.
pub fn successions(world: &mut World, table: &mut Table) -> Flow<()> {
    for power in std::mem::take(&mut world.own.bereaved) {
        let lands = realms::lands(world);
        let claims = claims(world, &lands, power);
        let holds_old_land = !claims.is_empty();
        if holds_old_land && splits(world, table, power)? {
            let (rebels, old_land) = claims[table.lot("claimant", Subject::Power(power), claims.len())];
            let tribans = rebel_half(world, &lands[power], old_land);
            secede(world, table, rebels, &tribans);
            // Rule risings: a civil war after a leader's death counts as the realm's one coming back.
            world.own.risen.insert(rebels);
            realms::crown(world, table, rebels, tribans.len());
        }
    }
    Ok(())
}

// Rule succession: the kingdom splits on a low roll (1 or 2, the setting `civil_war`).
fn splits(world: &World, table: &mut Table, power: PowerId) -> Flow<bool> {
    let splits_on = world.rules.settings.civil_war.0;
    if splits_on == 0 {
        return Ok(false);
    }
    let label = || story::succession_die(world, power, splits_on);
    let splits = table.roll(Throw::d6("succession", Subject::Power(power), &label))? <= splits_on;
    if !splits {
        story::holds_together(world, table, power);
    }
    Ok(splits)
}

// Rule succession: the old land of active, fallen realms that the kingdom holds, its own seat apart.
/// The realm's Tribans that once belonged to one now fallen that has yet to rise, each with that realm.
fn claims(world: &World, lands: &Lands, power: PowerId) -> SmallVec<[(PowerId, RegionId); 8]> {
    let has_fallen = |native: PowerId| lands[native].is_empty();
    let may_return =
        |&native: &PowerId| has_fallen(native) && world.board.active[native] && !has_had_its_rising(world, native);
    let claim =
        |&triban: &RegionId| world.rules.tribans[triban].native.filter(may_return).map(|native| (native, triban));
    let all_but_the_seat = lands[power].iter().skip(1);
    all_but_the_seat.filter_map(claim).collect()
}

// Rule succession: the fallen realm rises with up to half of the kingdom's Tribans, those nearest to its old land, but
// never the seat.
fn rebel_half(world: &World, land: &[RegionId], old_land: RegionId) -> Vec<RegionId> {
    let map = &world.setup.map;
    let board = &*world.board;
    let seat = land[0];
    let kingdom = board.holder(old_land);
    let may_join = |&triban: &RegionId| triban != seat && board.holder(triban) == kingdom;
    let nearest = Routes::spread(map.regions.len(), [old_land], |here, _| map.linked(here).filter(may_join));
    nearest.reached().iter().copied().take(land.len() / 2).collect()
}

// Rules civil-wars and succession. The Tribans go to the rebels, at war with their masters.
/// Gives whether any Triban changed hands.
pub fn secede(world: &mut World, table: &mut Table, rebels: PowerId, tribans: &[RegionId]) -> bool {
    let mut risen = Vec::new();
    let mut masters = Vec::new();
    for &triban in tribans {
        let master = world.board.hand_over(triban, rebels);
        risen.extend((master != Some(rebels)).then_some(triban));
        if let Some(master) = master.filter(|master| *master != rebels && !masters.contains(master)) {
            world.own.relations.set(world.board, rebels, master, WAR);
            masters.push(master);
        }
    }
    story::rising(world, table, rebels, &risen, &masters);
    !risen.is_empty()
}
