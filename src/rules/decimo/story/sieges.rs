//! Sieges.

use super::lot_falls_on;
use crate::engine::{Table, Weight};
use crate::model::{Army, Fog, PowerId, RegionId, Setup, Siege, Unit};
use crate::rules::decimo::{World, rule, siege};

pub fn lays_siege(world: &World, table: &mut Table, army: &Army) {
    table.tell(rule::SIEGES, || {
        let verb = world.vary(army.region, &["lays siege to", "sits down before the walls of", "besieges"]);
        format!("{} {verb} {}.", army.called(), world.setup.region(army.region))
    });
}

pub fn siege_die(world: &World, triban: RegionId, needed: u32) -> String {
    format!("The siege of {} ({needed} or more takes it)", world.setup.region(triban))
}

/// All know that a failure costs a unit. Under fog, only the besieger's ledger says which.
pub fn siege_repulsed(world: &World, table: &mut Table, triban: RegionId, besieger: &Army, fallen: &[Unit]) {
    if world.setup.fog == Fog::Off {
        lot_falls_on(world.setup, table, fallen);
    }
    table.tell(rule::SIEGES, || {
        let verb = world.vary(triban, &["holds out against", "throws back", "defies"]);
        format!("{} {verb} {}, which loses a unit.", world.setup.region(triban), besieger.called())
    });
}

/// Before it changes hands.
pub fn triban_taken(world: &World, table: &mut Table, captor: PowerId, triban: RegionId) {
    table.tell_as(Weight::Headline, rule::SIEGES, || {
        let place = world.setup.region(triban);
        let loser = world.board.holder(triban).filter(|&holder| world.who(holder).name != place);
        let from = loser.map(|holder| format!(" from {}", world.who(holder))).unwrap_or_default();
        format!("{} {place}{from}.", world.who(captor).does(world.vary(triban, &["take", "capture", "win"])))
    });
}

pub fn garrison_destroyed(world: &World, table: &mut Table, army: &Army) {
    table.tell(rule::SIEGES, || {
        format!("{} is destroyed in the fall of {}.", army.called(), world.setup.region(army.region))
    });
}

pub fn destroyed_in(setup: &Setup, triban: RegionId) -> String {
    format!("Destroyed in the fall of {}", setup.region(triban))
}

pub fn relief_fails(world: &World, table: &mut Table, triban: RegionId) {
    table.working(|| {
        let needed = world.board.siege(triban).map_or(0, |siege| siege::needed(world, siege));
        format!("This season it falls on a roll of {needed} or more")
    });
    table.tell(rule::RELIEF, || format!("The attempt to break the siege of {} fails.", world.setup.region(triban)));
}

pub fn siege_broken(world: &World, table: &mut Table, triban: RegionId) {
    table.tell_as(Weight::Headline, rule::RELIEF, || format!("The siege of {} is broken.", world.setup.region(triban)));
}

pub fn siege_given_up(world: &World, table: &mut Table, triban: RegionId) {
    table.tell(rule::RELIEF, || format!("The siege of {} is given up.", world.setup.region(triban)));
}

pub fn siege_lifted(world: &World, table: &mut Table, triban: RegionId) {
    table.tell(rule::RELIEF, || format!("The siege of {} is lifted.", world.setup.region(triban)));
}

pub fn winter_ends_sieges(world: &World, table: &mut Table, sieges: &[Siege]) {
    for siege in sieges {
        table.tell(rule::RELIEF, || {
            let besieger = world.board.find_army(siege.besieger).map_or("the besiegers".to_owned(), Army::called);
            format!("The coming of winter ends the siege of {} by {besieger}.", world.setup.region(siege.region))
        });
    }
}
