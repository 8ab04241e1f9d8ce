//! Where an army goes when it must give ground.

use smallvec::SmallVec;

use super::troops::{self, the};
use super::{World, advice, march, rule, siege, supply};
use crate::engine::{Ask, Choice, Flow, Label, Subject, Table};
use crate::model::{ArmyId, PowerId, RegionId, name};

/// The Tribans next to this one that would accept the realm's army.
pub fn refuges(world: &World, power: PowerId, triban: RegionId) -> impl Iterator<Item = RegionId> {
    let next_door = world.setup.map.regions[triban].links.iter().map(|link| link.to);
    next_door.filter(move |&to| supply::supplies(world, power, to) && is_clear(world, power, to))
}

fn is_clear(world: &World, power: PowerId, triban: RegionId) -> bool {
    troops::foes(world.board, power, triban).next().is_none()
}

pub fn refusal(world: &World, typed: &str) -> Option<String> {
    let typed = name::fold(typed);
    let to = world.setup.find_region(typed.strip_prefix("retreat to ").unwrap_or(&typed)).ok()?;
    Some(format!(
        "{} will not do: a retreat is to a neighbouring Triban of the realm or of an ally, with no enemy in it.",
        world.setup.region(to)
    ))
}

// Rule retreats, for a beaten defender.
pub fn retire(world: &mut World, table: &mut Table, id: ArmyId) -> Flow<()> {
    let army = world.board.army(id);
    match choose_refuge(world, table, id)? {
        Some(to) => withdraw(world, table, id, to),
        None if world.board.holds(army.power(), army.region) => {
            let place = world.setup.region(army.region);
            table.tell(rule::RETREATS, || format!("With nowhere to go, {} shuts itself up in {place}.", the(army)));
        }
        None => troops::disperse(world, table, id, rule::RETREATS, "with nowhere to retreat to"),
    }
    Ok(())
}

// Rule retreats, for an attacker that has not won.
pub fn go_back(world: &mut World, table: &mut Table, id: ArmyId, from: Option<RegionId>) -> Flow<()> {
    let army = world.board.army(id);
    let (power, place) = (army.power(), world.setup.region(army.region));
    if from.is_none() && world.board.holds(power, army.region) {
        table.tell(rule::RETREATS, || format!("{} goes back behind the walls of {place}.", the(army)));
        return Ok(());
    }
    let back = from.filter(|&from| march::may_enter(world, power, from) && is_clear(world, power, from));
    match back.map_or_else(|| choose_refuge(world, table, id), |back| Ok(Some(back)))? {
        Some(to) => withdraw(world, table, id, to),
        None => troops::disperse(world, table, id, rule::RETREATS, "with nowhere to retreat to"),
    }
    Ok(())
}

fn choose_refuge(world: &World, table: &mut Table, id: ArmyId) -> Flow<Option<RegionId>> {
    let army = world.board.army(id);
    let options: SmallVec<[RegionId; 8]> = refuges(world, army.power(), army.region).collect();
    if options.is_empty() {
        return Ok(None);
    }
    let whose = |to: RegionId| world.board.holder(to).map(|holder| world.who(holder).possessive()).unwrap_or_default();
    table
        .choose(Choice {
            ask: Ask::new(army.power(), "retreat", Subject::Region(army.region), &|| {
                format!("{} must leave {}. Where does it go?", the(army), world.setup.region(army.region))
            }),
            options: &options,
            label: &|to| Label::region(world.setup, to).after("retreat to").detail(whose(to)),
            advice: &|to| advice::refuge(world, army.power(), to).into(),
            refusal: &|typed| refusal(world, typed),
        })
        .map(Some)
}

fn withdraw(world: &mut World, table: &mut Table, id: ArmyId, to: RegionId) {
    let verb = world.vary(id, &["falls back to", "withdraws to", "retires to"]);
    table.tell(rule::RETREATS, || format!("{} {verb} {}.", the(world.board.army(id)), world.setup.region(to)));
    siege::give_up(world, table, id);
    world.board.army_mut(id).region = to;
}
