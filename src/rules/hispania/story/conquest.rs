//! Territories change hands, and powers fall.

use crate::engine::{Table, Weight};
use crate::model::{PowerId, RegionId, Rule, Setup, words};
use crate::rules::hispania::{World, rule};

pub fn territory_kept(world: &World, table: &mut Table, region: RegionId) {
    let place = world.setup.region(region);
    match world.board.holder(region) {
        Some(holder) => table.tell(rule::BATTLES, || format!("{} {place}.", world.who(holder).does("hold"))),
        None => table.tell(rule::DRAWS, || format!("{place} stays neutral.")),
    }
}

pub fn territory_taken(
    world: &World,
    table: &mut Table,
    rule: &Rule,
    region: RegionId,
    victor: PowerId,
    loser: Option<PowerId>,
) {
    table.tell_as(Weight::Headline, rule, || {
        let who = world.who(victor);
        let place = world.setup.region(region);
        let is_home_of = |power: PowerId| world.rules.homelands[power].is_home(region);
        match loser {
            _ if is_home_of(victor) => format!("{} back the homeland of {place}.", who.does("win")),
            Some(loser) if is_home_of(loser) => {
                format!("{} {place}, a homeland of {}.", who.does("capture"), world.who(loser))
            }
            Some(loser) => format!("{} {place} from {}.", who.does("take"), world.who(loser)),
            None => format!("{} {place}.", who.does("take")),
        }
    });
}

pub fn garrison_disbanded(table: &mut Table, home: &str) {
    table.tell(rule::GARRISONS, || format!("The garrison of {home} is disbanded, never to be formed again."));
}

pub fn disbanded_on_loss_of(what: &str) -> String {
    format!("Disbanded on the loss of {what}")
}

pub fn out_of_the_war(world: &World, table: &mut Table, power: PowerId) {
    table.tell_as(Weight::Headline, rule::DOWNFALL, || {
        format!("{}, and {} out of the war.", homeless(world.setup, &[power]), world.who(power).verb("are"))
    });
}

pub fn lands_turn_neutral(world: &World, table: &mut Table, lands: &[RegionId]) {
    if !lands.is_empty() {
        table.tell(rule::DOWNFALL, || format!("Nobody now holds {}.", world.setup.regions(lands.iter().copied())));
    }
}

pub fn held_in_vain(world: &World, table: &mut Table, power: PowerId, land: RegionId) {
    let place = world.setup.region(land);
    table.tell(rule::DOWNFALL, || format!("{}, so nobody now holds {place}.", homeless(world.setup, &[power])));
}

pub fn last_power_wins(setup: &Setup, winner: PowerId, fallen: &[PowerId]) -> String {
    format!("{}, and {} the campaign.", homeless(setup, fallen), setup.who(winner).does("win"))
}

pub fn all_have_fallen(setup: &Setup, table: &mut Table, fallen: &[PowerId]) {
    table.tell(rule::DOWNFALL, || format!("{}, so the territories are counted.", homeless(setup, fallen)));
}

fn homeless(setup: &Setup, fallen: &[PowerId]) -> String {
    let verb = if let [power] = *fallen { setup.who(power).verb("have") } else { "have".to_owned() };
    format!("{} {verb} no homeland left", words::list(fallen.iter().map(|&power| setup.who(power))))
}
