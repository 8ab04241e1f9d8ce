//! What an army would find in a province, and what could befall it there.

use super::names::{citadel, named};
use crate::model::{Army, RegionId, words};
use crate::rules::dies_martis::advice::Threats;
use crate::rules::dies_martis::{World, battle, capitals, forces, recruiting, retreat};

/// Whose it is, what the army could do there, and any danger.
pub fn on_arrival(world: &World, army: &Army, province: RegionId) -> String {
    let foe = forces::first_foe(world, army.power(), province).map(|foe| meeting(world, army, foe));
    let friend = || world.board.own_in(army.power(), province).find(|own| own.id != army.id);
    let company = foe.or_else(|| friend().map(|own| format!("{} is there", own.called())));
    clauses([Some(land(world, army, province)), company, danger(world, army, province)])
}

pub fn clauses<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

fn land(world: &World, army: &Army, province: RegionId) -> String {
    let walls = world.setup.map.citadel(province).map(|_| citadel(world.setup, province));
    let Some(holder) = world.board.holder(province) else { return "empty, and can then be annexed".to_owned() };
    let is_capital = capitals::of(world, holder) == Some(province);
    if holder == army.power() {
        let whose = if is_capital { "your capital" } else { "yours" };
        let walls = walls.map(|walls| format!(", with the citadel of {walls}")).unwrap_or_default();
        return format!("{whose}{walls}{}", recruits_there(world, army, province));
    }
    let who = world.who(holder);
    let whose = if is_capital { format!("{} capital", who.possessive()) } else { format!("held by {who}") };
    match walls {
        _ if world.board.are_allied(army.power(), holder) => format!("{whose}, and open to you as an ally"),
        Some(walls) => format!("{whose}, to be taken by besieging {walls}"),
        None => format!("{whose}, and can then be subdued"),
    }
}

fn recruits_there(world: &World, army: &Army, province: RegionId) -> String {
    match recruiting::usual_recruits(world, army, province) {
        points @ 1.. if !world.board.has_enemy_in(army.power(), province) => {
            format!(", with {points} points a season to recruit")
        }
        _ => String::new(),
    }
}

/// Whether attacking this enemy may bring a battle, as far as the army's power can tell.
pub fn may_stand(world: &World, army: &Army, foe: &Army) -> bool {
    !world.board.sees(world.setup, army.power(), foe) || battle::must_stand(foe.points(), army.points())
}

/// What comes of attacking an enemy.
pub fn meeting(world: &World, army: &Army, foe: &Army) -> String {
    let name = named(world, foe.id);
    if !world.board.sees(world.setup, army.power(), foe) {
        return format!("an attack on {name}, strength unknown, which fights unless it is much weaker");
    }
    let odds = format!("{} points to your {}", foe.points(), army.points());
    match may_stand(world, army, foe) {
        true => format!("a battle with {name}, {odds}"),
        false if retreat::refuges(world, foe).is_empty() => {
            format!("{name}, {odds}, is trapped and lost without a battle")
        }
        false => format!("{name}, {odds}, must give way without a battle"),
    }
}

/// None unless an enemy could force the army out of the province without a battle.
pub fn danger(world: &World, army: &Army, province: RegionId) -> Option<String> {
    let foe = Threats::to(world, army).to_province(province)?;
    let is_trap = retreat::refuges_from(world, army, province).is_empty();
    let fate = if is_trap { "destroy it" } else { "force it back" };
    let strength = world.board.strength_in_words(world.setup, army.power(), foe);
    Some(format!("{}, {strength}, could {fate} without a battle", named(world, foe.id)))
}

/// As a sentence, for the province where the army stands.
pub fn danger_here(world: &World, army: &Army) -> Option<String> {
    danger(world, army, army.region).map(|danger| format!("If it stays, {danger}."))
}

/// Why a player should be asked about an army that is left to the staff.
pub fn emergency(world: &World, army: &Army) -> Option<String> {
    let foe = forces::first_foe(world, army.power(), army.region).filter(|_| forces::can_fight(army));
    let is_here = |foe: &Army| format!("{} is in {}.", named(world, foe.id), world.setup.region(army.region));
    let is_trapped = || Threats::to(world, army).is_trapped();
    foe.map(|foe| words::capitalised(&is_here(foe))).or_else(|| danger_here(world, army).filter(|_| is_trapped()))
}
