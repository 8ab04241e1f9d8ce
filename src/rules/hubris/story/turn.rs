//! The turn around the Campaigns: revolts, tax, Control, war and peace.

use super::names::{leader_name, talents};
use crate::engine::{Label, Table, Weight};
use crate::model::{Id, LeaderId, Points, PowerId, RegionId, Setup, words};
use crate::rules::hubris::satrapy::Control;
use crate::rules::hubris::{World, court, rule};
use crate::rules::shared::tell_player;

pub fn revolt_lapses(world: &World, table: &mut Table, region: RegionId) {
    table.tell_as(Weight::Detail, rule::REVOLTS, || {
        format!("History has taken another course: {} has no master to rise against.", world.setup.region(region))
    });
}

pub fn revolts(world: &World, table: &mut Table, region: RegionId, master: PowerId) {
    table.tell(rule::REVOLTS, || {
        format!("{} rises in revolt against {}.", world.setup.region(region), world.who(master))
    });
}

pub fn is_too_young(world: &World, table: &mut Table, child: LeaderId) {
    table.tell(rule::CHILDREN, || {
        let rank = if court::is_king(world, child) { "King" } else { "at Court" };
        format!("{} is {rank}, but is too young to lead an army.", leader_name(world, child))
    });
}

pub fn comes_of_age(world: &World, table: &mut Table, leader: LeaderId) {
    table.tell(rule::CHILDREN, || format!("{} is of age, and can lead an army.", leader_name(world, leader)));
}

pub fn tax_sources(setup: &Setup, yields: &[(RegionId, Points)]) -> String {
    format!("Tax: {}", words::list(yields.iter().map(|&(region, tax)| format!("{} {tax}", setup.region(region)))))
}

pub fn collects_tax(world: &World, table: &mut Table, power: PowerId, total: Points) {
    if !world.rules.powers[power].minor {
        tell_player(table, power, rule::TAX, || {
            let who = world.who(power);
            let treasury = world.board.treasury(power);
            format!("{} {} in tax, and {} {treasury} in all.", who.does("collect"), talents(total), who.verb("have"))
        });
    }
}

pub fn control_changes(
    world: &World,
    table: &mut Table,
    region: RegionId,
    was: Option<(PowerId, Control)>,
    now: Option<(PowerId, Control)>,
) {
    let name = world.setup.region(region);
    match (was, now) {
        (Some((loser, _)), Some((winner, _))) if loser != winner => {
            table.tell_as(Weight::Headline, rule::CONTROL, || {
                format!("{} {name} from {}.", world.who(winner).does("win"), world.who(loser))
            });
        }
        (None, Some((winner, _))) => {
            table.tell_as(Weight::Headline, rule::CONTROL, || {
                format!("{} control of {name}.", world.who(winner).does("gain"))
            });
        }
        (Some((loser, _)), None) => {
            table.tell_as(Weight::Headline, rule::CONTROL, || match region.index() % 2 {
                0 => format!("{name} slips from {} grasp.", world.who(loser).possessive()),
                _ => format!("{} {name}, which is left without a master.", world.who(loser).does("lose")),
            });
        }
        (Some((_, Control::Simple)), Some((master, Control::Full))) => {
            table.tell(rule::CONTROL, || format!("All {name} now obeys {}.", world.who(master)));
        }
        _ => {}
    }
}

pub fn act_of_war(world: &World, table: &mut Table, aggressor: PowerId, victim: PowerId) {
    let are_major = [aggressor, victim].iter().all(|&power| !world.rules.powers[power].minor);
    table.tell_as(Weight::news_if(are_major), rule::TARGETED, || {
        format!("It is an Act of War: {} at war with {}.", world.who(aggressor).does("are"), world.who(victim))
    });
}

pub fn peace_prompt(world: &World, power: PowerId, enemy: PowerId, is_asked: bool) -> String {
    let who = world.who(power);
    match is_asked {
        true => format!("{} peace. Will {who} accept?", world.who(enemy).does("offer")),
        false => format!("The turn is ending. Will {who} offer peace to {}?", world.who(enemy)),
    }
}

pub fn peace_label(world: &World, enemy: PowerId, is_asked: bool, will: bool) -> Label {
    let verb = if is_asked { "accept peace with" } else { "offer peace to" };
    let terms = "each keeps what it holds, and neither can attack, raid or intercept the other until a King dies";
    match will {
        true => {
            // An order to offer peace also accepts it.
            let mut label = Label::power(world.setup, enemy).after(verb);
            label
                .aliases
                .extend(Label::power(world.setup, enemy).after("offer peace to").spellings().map(str::to_owned));
            label.detail(terms).grave(true)
        }
        false => Label::idle("fight on").detail("the war goes on, and either side may attack; it costs nothing itself"),
    }
}

pub fn peace_sworn(world: &World, table: &mut Table, first: LeaderId, second: LeaderId) {
    table.tell_as(Weight::Headline, rule::PEACE, || {
        let [first, second] = [first, second].map(|king| leader_name(world, king));
        format!("{first} and {second} swear a peace, to last while both shall live.")
    });
}

pub fn peace_dies(world: &World, table: &mut Table, one: PowerId, other: PowerId, dead: LeaderId) {
    table.tell(rule::PEACE, || {
        format!("The peace between {} and {} dies with {}.", world.who(one), world.who(other), leader_name(world, dead))
    });
}
