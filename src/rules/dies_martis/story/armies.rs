//! What armies do between battles: moving, recruiting, reinforcing and training.

use super::names::{faces, named};
use crate::engine::{Table, Weight};
use crate::model::{Army, ArmyId, Points, RegionId, Setup, Situation, words};
use crate::rules::dies_martis::forces::can_fight;
use crate::rules::dies_martis::sailing::Voyage;
use crate::rules::dies_martis::standing_orders::{Interruption, StandingOrder};
use crate::rules::dies_martis::{World, rule};
use crate::rules::shared::tell_player;

pub fn order_die(world: &World, id: ArmyId) -> String {
    format!("the place of {} in the order", named(world, id))
}

pub fn order_rolled(world: &World, table: &mut Table) {
    table.tell(rule::ORDER, || {
        let armies = world.own.order_rolls.iter().map(|&(army, roll)| format!("{} ({roll})", named(world, army)));
        format!("The armies act in this order: {}.", words::list(armies))
    });
}

/// Follows "to".
pub(super) fn order_in_words(setup: &Setup, order: StandingOrder) -> String {
    match order {
        StandingOrder::March(goal) => format!("march to {}", setup.region(goal)),
        StandingOrder::Guard => "stand guard".to_owned(),
    }
}

pub fn order_given(world: &World, table: &mut Table, id: ArmyId, order: StandingOrder) {
    table.confide(world.board.army(id).power(), rule::STANDING_ORDERS, || {
        format!("{} is ordered to {}.", named(world, id), order_in_words(world.setup, order))
    });
}

pub fn order_interrupted(world: &World, table: &mut Table, id: ArmyId, cause: Interruption) {
    table.confide(world.board.army(id).power(), rule::STANDING_ORDERS, || {
        let cause = match cause {
            Interruption::EnemyIn(there) => format!("there is an enemy in {}", world.setup.region(there)),
            Interruption::WayShut => "its way is shut".to_owned(),
        };
        format!("{} asks for new orders: {cause}.", named(world, id))
    });
}

/// Before the army moves. It is news if it is an invasion, or a person's army, or comes near a person at war with it.
pub fn arrives(world: &World, table: &mut Table, id: ArmyId, to: RegionId, how: Situation) {
    if !table.is_recording() {
        return;
    }
    let army = world.board.army(id);
    let by_sea = how == Situation::Landing;
    let is_foreign = world.board.holder(to).is_some() && !world.board.gives_passage(army.power(), to);
    let invades = is_foreign && can_fight(army);
    let mut holders = world.setup.map.around(to).filter_map(|near| world.board.holder(near));
    let alarms = holders.any(|holder| table.is_played(holder) && world.board.at_war(holder, army.power()));
    let weight = Weight::news_if(invades || table.is_played(army.power()) || alarms);
    table.tell_as(weight, if by_sea { rule::SAILING } else { rule::MOVING }, || {
        let who = named(world, id);
        let start = world.setup.region(army.region);
        let end = world.setup.region(to);
        match (invades, by_sea) {
            (true, true) => format!("{who} sails from {start} and lands unopposed in {end}."),
            (true, false) => format!("{who} {} {end}.", world.vary(to, &["invades", "marches into", "advances into"])),
            (false, true) => format!("{who} sails from {start} to {end}."),
            (false, false) => format!("{who} marches from {start} to {end}."),
        }
    });
}

pub fn voyage_die(world: &World, id: ArmyId, voyage: Voyage) -> String {
    format!("the voyage of {} (on {} it stays in port)", named(world, id), faces(voyage.fails_on.into()))
}

/// Secret under fog, with its die: even the face would tell how far the army was going.
pub fn kept_in_port(world: &World, table: &mut Table, id: ArmyId) {
    table.confide(world.board.army(id).power(), rule::VOYAGES, || {
        let cause = world.vary(id, &["Storms keep", "Bad omens keep", "Contrary winds keep", "A want of ships keeps"]);
        format!("{cause} {} in {}.", named(world, id), world.setup.region(world.board.army(id).region))
    });
}

/// Before the army moves.
pub fn withdraws(world: &World, table: &mut Table, id: ArmyId, home: RegionId) {
    table.tell(rule::PEACE, || {
        let from = world.setup.region(world.board.army(id).region);
        format!("{} withdraws from {from} to {}.", named(world, id), world.setup.region(home))
    });
}

pub fn recruits(world: &World, table: &mut Table, id: ArmyId, gain: Points) {
    let army = world.board.army(id);
    if gain > 0 {
        tell_player(table, army.power(), rule::RECRUITS, || {
            format!("{} recruits {gain} points, and now has {}.", named(world, id), army.points())
        });
    }
}

pub fn legions_sent_prompt(world: &World, army: &Army) -> String {
    format!("Which legions leave {}?", named(world, army.id))
}

/// `sent` is the worth of the legions that are leaving already.
pub fn points_sent_prompt(world: &World, army: &Army, sent: Points) -> String {
    let besides = if sent > 0 { ", besides those legions" } else { "" };
    format!("How many points leave {}{besides}? It has {} to draw on.", named(world, army.id), army.pool())
}

pub fn reinforces(world: &World, table: &mut Table, giver: ArmyId, taker: ArmyId, points: Points) {
    let army = world.board.army(giver);
    let taker = world.board.army(taker);
    table.confide(army.power(), rule::REINFORCING, || match army.points() {
        0 => format!("{} joins {} with {points} points.", named(world, giver), taker.called()),
        _ => format!("{} hands {points} points to {}.", named(world, giver), taker.called()),
    });
}

pub fn detaches(world: &World, table: &mut Table, id: ArmyId, detachment: ArmyId, points: Points) {
    table.confide(world.board.army(id).power(), rule::DETACHMENTS, || {
        format!("{} detaches {points} points as {}.", named(world, id), world.board.army(detachment).called())
    });
}

pub fn trains(world: &World, table: &mut Table, id: ArmyId, legions: Points, fee: Points) {
    table.confide(world.board.army(id).power(), rule::LEGIONS, || {
        format!("{} trains {} for {fee} gold.", named(world, id), words::count(legions, "legion"))
    });
}
