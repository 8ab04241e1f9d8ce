//! A power's spending: which army gets the gold.

use smallvec::SmallVec;

use super::recruiting::{self, Buyer};
use super::{World, advice, story, transfers};
use crate::engine::{Ask, Choice, Flow, Subject, Table};
use crate::model::{Army, ArmyId, PowerId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlay {
    UsualMix(Buyer),
    HandPicked(Buyer),
    Transfer { from: ArmyId, to: ArmyId },
    Done,
}

// Rules spending and transfers. A power buys and transfers units until it says that it has done.
pub fn spend(world: &mut World, table: &mut Table, power: PowerId) -> Flow<()> {
    // What is done by hand is not offered again, so spending always comes to an end.
    let mut done_by_hand = SmallVec::<[Outlay; 4]>::new();
    loop {
        let mut options = outlays(world, power);
        options.retain(|outlay| !done_by_hand.contains(outlay));
        let outlay = table.choose(Choice {
            ask: Ask::new(power, "spend", Subject::Power(power), &|| story::spending_prompt(world, power)),
            options: &options,
            label: &|outlay| story::outlay_label(world, power, outlay),
            advice: &|outlay| advice::on_outlay(world, power, outlay),
            refusal: &|typed| story::outlay_refusal(world, power, typed),
        })?;
        // Rules spending and transfers. The chosen purchase or transfer is made.
        match outlay {
            Outlay::UsualMix(buyer) => recruiting::buy_usual_mix(world, table, power, buyer),
            Outlay::HandPicked(buyer) => recruiting::pick_units(world, table, power, buyer)?,
            Outlay::Transfer { from, to } => transfers::hand_over(world, table, from, to)?,
            Outlay::Done => return Ok(()),
        }
        // Rules recruiting and transfers. Units are picked once a year for each army, and handed over once each way.
        // Rule recruiting: they may be picked once more as an army is raised, for a `Buyer::NewArmy` is not counted.
        let is_once_a_year = matches!(outlay, Outlay::HandPicked(Buyer::Army(_)) | Outlay::Transfer { .. });
        if is_once_a_year {
            done_by_hand.push(outlay);
        }
    }
}

// Rule recruiting: the usual mix or picked units. It is asked after each purchase, so a new army can be reinforced.
fn outlays(world: &World, power: PowerId) -> SmallVec<[Outlay; 12]> {
    let armies: SmallVec<[&Army; 4]> = world.board.armies_of(power).collect();
    let mut outlays = SmallVec::new();
    for buyer in buyers(world, power, &armies).filter(|&buyer| recruiting::can_buy(world, power, buyer)) {
        if recruiting::has_usual_mix(world, power, buyer) {
            outlays.push(Outlay::UsualMix(buyer));
        }
        outlays.push(Outlay::HandPicked(buyer));
    }
    for from in &armies {
        let takers = armies.iter().filter(|to| transfers::can_hand_over(world, from, to));
        outlays.extend(takers.map(|to| Outlay::Transfer { from: from.id, to: to.id }));
    }
    outlays.push(Outlay::Done);
    outlays
}

fn buyers(world: &World, power: PowerId, armies: &[&Army]) -> impl Iterator<Item = Buyer> {
    // Rules spending, recruiting and under-strength. An army of any size buys, but only in its power's own territory.
    let in_own_land = armies.iter().filter(move |army| world.board.holds(power, army.region));
    let may_raise = may_raise_another(world, armies.len());
    // Rules armies and recruiting. A new army needs an original home that is still held.
    let homes = world.rules.homelands[power].homes_held(world.board, power).filter(move |_| may_raise);
    in_own_land.map(|army| Buyer::Army(army.id)).chain(homes.map(|home| Buyer::NewArmy(home.region)))
}

// Rule armies: a power may build a second army, and have no more than two (`field_armies`).
pub fn may_raise_another(world: &World, armies: usize) -> bool {
    armies < world.rules.settings.field_armies.0 as usize
}
