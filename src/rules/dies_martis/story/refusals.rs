//! The rule that forbids an order which is not among the choices.

use super::actions::action_words;
use super::names::{citadel, named};
use crate::model::{Army, PowerId, RegionId, name};
use crate::rules::dies_martis::action::Action;
use crate::rules::dies_martis::forces::{self, SMALLEST_FORCE, can_fight};
use crate::rules::dies_martis::movement::{self, Obstacle};
use crate::rules::dies_martis::{
    World, capitals, civil_war, conquest, legions, powers, recruiting, routes, sailing, siege,
};

const TOO_WEAK: &str = "it takes 1,500 points to attack or to go alone into enemy land";

pub fn action_refusal(world: &World, army: &Army, options: &[Action], typed: &str) -> Option<String> {
    let typed = name::fold(typed);
    let who = named(world, army.id);
    let (verb, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
    let goal = world.setup.find_region(rest.strip_prefix("to ").unwrap_or(rest)).ok();
    if forces::is_shut_in(world, army) {
        let citadel = citadel(world.setup, army.region);
        return Some(format!("{who} is shut up in {citadel}. It can only hold, or sally if it has 1,500 points."));
    }
    let is_offered = |&action: &Action| {
        action_words(world, army, action).spellings().any(|name| name.split(' ').next() == Some(verb))
    };
    let cause = match (verb, goal) {
        (_, None) if options.iter().any(is_offered) => return None,
        ("move" | "invade" | "attack", Some(goal)) => return Some(march_refusal(world, army, goal)),
        ("sail", Some(goal)) => {
            return voyage_refusal(world, army, goal).or_else(|| Some(in_two_parts(world, verb, goal)));
        }
        ("march", Some(goal)) => {
            return far_march_refusal(world, army, goal).or_else(|| Some(in_two_parts(world, verb, goal)));
        }
        ("subdue" | "annex" | "besiege" | "assault" | "storm", _) => why_not_taken(world, army, verb, goal),
        ("sail", None) if rest.is_empty() || rest == "to" => "it must start on a coast, with an open one to go to",
        ("attack" | "sally", None) if !can_fight(army) => "it takes 1,500 points",
        ("attack" | "sally", None) => "no enemy army stands in the open in its province",
        ("recruit" | "rest", _) if forces::room(army) == 0 => "no army may have more than 2,500 points",
        ("recruit" | "rest", _) if recruiting::room(world, army) == 0 => {
            "a minor state recruits no higher than 2,000 points and 10 for each province"
        }
        ("recruit" | "rest", _) => "no province of its own, in or beside it, has recruits to give this season",
        ("reinforce", _) => "the other force must be in the same province, with fewer than 2,500 points",
        ("detach", _) => "both parts need 250 points, and its power must be allowed another force",
        ("train", _) => "that takes a raw legion, a safe province of its own, and 1 gold for each figure",
        _ => return world.setup.find_region(&typed).ok().map(|goal| march_refusal(world, army, goal)),
    };
    Some(format!("{who} cannot {verb}: {cause}."))
}

fn in_two_parts(world: &World, verb: &str, goal: RegionId) -> String {
    format!("That order comes in two parts: answer “{verb} to” now, and then “{}”.", world.setup.region(goal))
}

/// Why an army cannot take the province where it stands.
fn why_not_taken(world: &World, army: &Army, verb: &str, goal: Option<RegionId>) -> &'static str {
    let power = army.power();
    let here = army.region;
    match verb {
        _ if goal.is_some_and(|goal| goal != here) => "it must already stand in that province",
        _ if world.board.holds(power, here) => "its own power holds this province",
        _ if !can_fight(army) => "it takes 1,500 points",
        _ if forces::first_foe(world, power, here).is_some() => "the enemy army here must be driven off first",
        _ if conquest::lies_open(world, power, here) => {
            "no citadel is held against it here, so the province can be subdued"
        }
        _ if !siege::has_citadel_to_take(world, army) => {
            "it needs a war with the holder, and no other power's siege here"
        }
        "assault" | "storm" => "a siege must be laid first",
        _ => "the citadel must fall first, to a siege or an assault",
    }
}

fn march_refusal(world: &World, army: &Army, goal: RegionId) -> String {
    let too_far = "an army moves up to three provinces within its own land, or one outside it, and never past an enemy";
    let cause = obstacle_in_words(world, army, goal, movement::obstacle(world, army, goal))
        .unwrap_or_else(|| too_far.to_owned());
    cannot(world, army, "move", goal, &cause)
}

/// None if it can sail there.
pub fn voyage_refusal(world: &World, army: &Army, goal: RegionId) -> Option<String> {
    let has_passage = routes::voyages_from(world, army.region).iter().any(|voyage| voyage.to == goal);
    let no_passage = || (!has_passage).then(|| why_no_passage(world, army.region, goal));
    let cause = obstacle_in_words(world, army, goal, sailing::obstacle(world, army, goal)).or_else(no_passage)?;
    Some(cannot(world, army, "sail", goal, &cause))
}

fn why_no_passage(world: &World, from: RegionId, to: RegionId) -> String {
    let map = &world.setup.map;
    let seas = map.voyages(map.regions[from].coasts.iter().copied(), |_| true);
    match map.regions[to].coasts.iter().filter_map(|&sea| seas.distance(sea)).min() {
        Some(beyond) => format!(
            "that is {} sea areas, and a voyage crosses {} at most; “march to” goes in stages, by friendly coasts",
            beyond + 1,
            world.rules.settings.longest_voyage.0
        ),
        None => "a voyage goes from coast to coast, with no march before or after".to_owned(),
    }
}

/// None if it can set out.
pub fn far_march_refusal(world: &World, army: &Army, goal: RegionId) -> Option<String> {
    let no_way = || {
        routes::first_leg_towards(world, army, goal)
            .is_none()
            .then(|| "every way is shut by neutral land, an enemy army or too wide a sea".to_owned())
    };
    let cause = obstacle_in_words(world, army, goal, movement::obstacle(world, army, goal)).or_else(no_way)?;
    Some(cannot(world, army, "march", goal, &cause))
}

fn cannot(world: &World, army: &Army, verb: &str, goal: RegionId, cause: &str) -> String {
    format!("{} cannot {verb} to {}: {cause}.", named(world, army.id), world.setup.region(goal))
}

fn obstacle_in_words(world: &World, army: &Army, goal: RegionId, obstacle: Option<Obstacle>) -> Option<String> {
    if goal == army.region {
        return Some("it is there already".to_owned());
    }
    let who = world.who(army.power());
    Some(match obstacle? {
        Obstacle::AtPeaceWith(holder) => {
            format!("{} not at war with {}, and war is declared only in winter", who.does("are"), world.who(holder))
        }
        Obstacle::Inactive => format!("{} only on the defensive", who.does("fight")),
        Obstacle::Battle => "a battle there closes the province until it is fought".to_owned(),
        Obstacle::TooWeak => TOO_WEAK.to_owned(),
        Obstacle::CapitalOf(holder) => {
            format!("it holds {} capital, where no enemy may land", world.who(holder).possessive())
        }
    })
}

pub fn levy_refusal(world: &World, power: PowerId, typed: &str) -> Option<String> {
    let typed = name::fold(typed);
    let cause = match capitals::of(world, power) {
        _ if !typed.starts_with("raise") => return None,
        _ if world.board.treasury(power) < SMALLEST_FORCE => "it takes at least 250 gold".to_owned(),
        _ if typed.contains("legion") && !legions::are_allowed(world, power) => {
            "there are no professional legions to be had".to_owned()
        }
        _ if typed.contains("legion") => "legions come four in a season at most, and need gold and room".to_owned(),
        Some(capital) if !forces::is_safe(world.board, power, capital) => "an enemy is at the capital".to_owned(),
        _ if typed.contains(" for ") => "the army must be at the capital, with fewer than 2,500 points".to_owned(),
        _ if forces::may_add_force(world, power) => return None,
        _ => format!("the provinces support only {} forces", forces::most_forces(world, power)),
    };
    Some(format!("{} cannot raise those troops: {cause}.", world.who(power)))
}

pub fn diplomacy_refusal(world: &World, power: PowerId, typed: &str) -> Option<String> {
    let typed = name::fold(typed);
    let (wants_war, rest) = match typed.strip_prefix("declare war on ") {
        Some(rest) => (true, rest),
        None => (false, typed.strip_prefix("offer peace to ")?),
    };
    let known = world.setup.powers.ids().filter(|&other| other != power && powers::is_on_map(world, other));
    let other = world.setup.find_power(rest, "a power", known).ok()?;
    let who = world.who(power);
    let whom = world.who(other);
    Some(match (wants_war, world.board.at_war(power, other)) {
        (true, true) => format!("{} already at war with {whom}.", who.does("are")),
        (false, false) => format!("{} not at war with {whom}.", who.does("are")),
        _ if world.board.are_allied(power, other) => format!("{} allied with {whom}.", who.does("are")),
        _ if civil_war::is_between(world, power, other) => "A civil war is fought to the end.".to_owned(),
        (true, _) if !powers::can_be_attacked(world, other) => {
            format!("{} no part in the campaign yet, and cannot be attacked.", whom.does("take"))
        }
        _ => format!("{who} and {whom} have had their dealings for this winter."),
    })
}
