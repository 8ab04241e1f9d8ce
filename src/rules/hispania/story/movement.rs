//! Moves, reactions and retreats.

use std::cell::OnceCell;

use super::{prospects, prospects_by};
use crate::engine::{Label, Table, Weight};
use crate::model::{Army, RegionId, words};
use crate::rules::hispania::advice::Appraiser;
use crate::rules::hispania::movement::{self, Occupation};
use crate::rules::hispania::{World, reaction, retreat, rule};
use crate::rules::shared::region_after;

pub fn move_prompt(world: &World, army: &Army) -> String {
    format!("{} ({} points) is in {}. Where to?", army.called(), army.points(), world.setup.region(army.region))
}

/// The label of each of an army's moves. What the enemy could do is worked out once, when the first is needed.
pub fn move_labels<'a>(
    world: &'a World,
    occupation: &'a Occupation,
    army: &'a Army,
    reach: &'a [RegionId],
) -> impl Fn(RegionId) -> Label + 'a {
    let appraiser = OnceCell::new();
    move |to| {
        let appraise = || Appraiser::new(world, occupation, army.power(), reach.iter().copied(), [Some(army.id), None]);
        let detail = prospects_by(appraiser.get_or_init(appraise), army, to);
        let order = Label::region(world.setup, to).after("move to");
        if to != army.region {
            return order.detail(detail).grave(world.board.armies_in(to).any(|other| other.power() != army.power()));
        }
        let aliases = order.spellings().chain(["stay"]).map(str::to_owned).collect();
        Label { aliases, region: Some(to), ..Label::idle("hold").detail(detail) }
    }
}

/// An enemy army in its power's land is for the player to answer.
pub fn invasion(world: &World, army: &Army) -> Option<String> {
    let is_invader = |other: &&Army| other.power() != army.power() && world.board.holds(army.power(), other.region);
    let invader = world.board.field_armies().find(is_invader)?;
    Some(format!("An enemy army is in {}.", world.setup.region(invader.region)))
}

pub fn move_refusal(world: &World, army: &Army, typed: &str) -> Option<String> {
    let to = region_after(world.setup, "move to", typed)?;
    let power = army.power();
    let smallest = world.rules.smallest_army();
    let who = world.who(power);
    let is_own = world.board.holds(power, to);
    let unopposed = Occupation::empty(world);
    let why = if movement::is_pinned(world, power, army.region) {
        format!("an enemy army pins it in {}", world.setup.region(army.region))
    } else if !is_own && !world.board.active[power] {
        format!("{} only on the defensive", who.does("stand"))
    } else if !is_own && army.points() < smallest {
        format!("it has {}, and an army needs {smallest} to invade", words::count(army.points(), "point"))
    } else if unopposed.reach(world, power, army.region, army.points()).distance(to).is_some() {
        "it must stop where it meets an enemy army, and one bars the way".to_owned()
    } else {
        format!(
            "in one year an army may enter only one territory that {} not hold, and must stop there",
            who.does("do")
        )
    };
    Some(format!("{} cannot reach {}: {why}.", army.called(), world.setup.region(to)))
}

pub fn marches(world: &World, table: &mut Table, army: &Army, to: RegionId) {
    table.tell(rule::MOVEMENT, || {
        let who = world.who(army.power());
        let name = army.called();
        let from = world.setup.region(army.region);
        let place = world.setup.region(to);
        match world.board.holder(to) {
            Some(holder) if holder == army.power() => format!("{} {name} from {from} to {place}.", who.does("move")),
            Some(_) if world.rules.homelands[army.power()].is_home(to) => {
                format!("{} {name} to win back {place}.", who.does("send"))
            }
            Some(_) => format!("{} {place} with {name}.", who.does(world.vary(to, &["invade", "attack", "enter"]))),
            None => format!("{} {name} into {place}.", who.does(world.vary(to, &["send", "march"]))),
        }
    });
}

pub fn is_pinned(world: &World, table: &mut Table, army: &Army) {
    table.tell_as(Weight::Detail, rule::PINNING, || {
        format!("{} is pinned in {}, and must fight.", army.called(), world.setup.region(army.region))
    });
}

pub fn holds(world: &World, table: &mut Table, army: &Army) {
    table.tell(rule::MOVEMENT, || {
        format!("{} {} in {}.", world.who(army.power()).does("keep"), army.called(), world.setup.region(army.region))
    });
}

pub fn reaction_prompt(world: &World, army: &Army, home: RegionId) -> String {
    let from = world.setup.region(army.region);
    format!("{} is invaded. Does {} leave {from} to defend it?", world.setup.region(home), army.called())
}

pub fn reaction_label(world: &World, army: &Army, home: RegionId, to: RegionId) -> Label {
    let label = if to == home { Label::region(world.setup, home).after("defend") } else { Label::idle("stay") };
    let price = if to == home { "gives up its own move, and fights: " } else { "" };
    label.detail(format!("{price}{}", prospects(world, army, to))).grave(to == home)
}

pub fn reaction(world: &World, table: &mut Table, army: &Army, home: RegionId, to: RegionId) {
    table.tell(rule::HOME_REACTION, || {
        let place = world.setup.region(home);
        if to == home {
            let verb = if reaction::set_out(world, army.id) == home { "turns back" } else { "hurries" };
            format!("{} {verb} from {} to defend {place}.", army.called(), world.setup.region(army.region))
        } else {
            format!("{} does not go to the aid of {place}.", army.called())
        }
    });
}

pub fn goes_back(world: &World, table: &mut Table, army: &Army, to: RegionId) {
    table.tell(rule::DRAWS, || format!("{} goes back to {}.", army.called(), world.setup.region(to)));
}

pub fn why_no_retreat(world: &World, army: &Army, to: RegionId, is_barred: &dyn Fn(RegionId) -> bool) -> String {
    let setup = world.setup;
    let power = army.power();
    if setup.map.crossing(army.region, to).is_none() {
        format!("a retreat must be to a territory beside {}", setup.region(army.region))
    } else if !retreat::is_open(world, power, to) || is_barred(to) {
        "it is in enemy hands".to_owned()
    } else if !world.rules.homelands[power].is_homeward(&setup.map, army.region, to) {
        "a retreat must lead towards an original home".to_owned()
    } else {
        "an army must fall back on its own land, where it can, before neutral land".to_owned()
    }
}

/// With nowhere to go, it is destroyed.
pub fn retreats(world: &World, table: &mut Table, army: &Army, to: Option<RegionId>) {
    match to {
        Some(to) => table.tell(rule::RETREAT, || {
            let verb = world.vary(army.region, &["retreats", "falls back"]);
            format!("{} {verb} to {}.", army.called(), world.setup.region(to))
        }),
        None => table.tell_as(Weight::Headline, rule::LINE_OF_RETREAT, || {
            format!("{} is cut off in {}, and is destroyed.", army.called(), world.setup.region(army.region))
        }),
    }
}

/// The ledger's reason.
pub fn cut_off() -> String {
    "Cut off and destroyed".to_owned()
}
