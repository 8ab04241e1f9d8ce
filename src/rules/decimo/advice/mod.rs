//! What the computer thinks of each choice, from what its realm may know. A Triban is worth 100.

mod chances;
mod orders;

use self::chances::{Chances, DEFEAT, HUNGER, danger, strength, worth_keeping};
pub use self::orders::on_orders;
use super::World;
use super::meeting::Defence;
use super::realms::Lands;
use super::relations::{FAIR, WAR};
use super::strength::MOST_IN_BATTLE;
use super::tables::Ground;
use crate::engine::Advice;
use crate::model::{Army, Points, PowerId, RegionId};

// Rule muster: how many armies a realm has when it does not choose.
/// As many as would each have about a full battle line.
pub fn number_of_armies(regulars: usize) -> usize {
    ((regulars + MOST_IN_BATTLE / 2) / MOST_IN_BATTLE).max(1)
}

/// In per cent, against the enemies in a Triban, on its usual ground and with both sides in a good position.
pub fn chance_of_winning(world: &World, army: &Army, triban: RegionId) -> i32 {
    Chances::seen_with(100, world, army, triban).win
}

/// The units that are worth least on this ground stay out.
pub fn reserve(worth: Points) -> Advice {
    (-worth as i32).into()
}

/// A realm's own Tribans are best, and the more so where they face the enemy.
pub fn refuge(world: &World, power: PowerId, triban: RegionId) -> i32 {
    let is_enemy = |to: RegionId| world.board.holder(to).is_some_and(|holder| world.board.at_war(power, holder));
    if world.board.holds(power, triban) { 1 + i32::from(world.setup.map.neighbours(triban).any(is_enemy)) } else { 0 }
}

pub fn defence(world: &World, army: &Army, defence: Defence) -> Advice {
    let power = army.power();
    let triban = army.region;
    let at_risk =
        |is_defended: bool, army: i32| danger(world, triban, is_defended) * (worth_keeping(world, power) + army) / 100;
    match defence {
        Defence::Battle => {
            let chances = Chances::of(world, army, triban);
            (chances.worth(0) - chances.lose * at_risk(false, 0) / 100).into()
        }
        Defence::Siege => Advice::new(-at_risk(true, DEFEAT) - HUNGER, "The enemy is too strong to meet in the field."),
        Defence::Retreat(to) => {
            Advice::new(refuge(world, power, to) - at_risk(false, 0), "The army is worth more than the Triban.")
        }
    }
}

/// How an army stands against the enemies in its Triban: on this ground, or on whatever a die may give.
pub fn ground(world: &World, army: &Army, ground: Option<Ground>) -> Advice {
    let share = |ground: Ground| {
        let ours = strength(world, army, [army].into_iter(), ground);
        ours * 1000 / (ours + strength(world, army, world.board.enemies_in(army.power(), army.region), ground))
    };
    let by_die = (1..=6).map(|die| ground.unwrap_or(*world.rules.settings.tables.ground.at(die)));
    (by_die.map(share).sum::<Points>() as i32 + i32::from(ground.is_some())).into()
}

/// Raiders pick on the weak, spare their allies, and seek no second war unless they are bold.
pub fn raid(world: &World, lands: &Lands, raider: PowerId, victim: PowerId, level: u8) -> Advice {
    let lead = (lands[raider].len() as i32 - lands[victim].len() as i32).clamp(-4, 4);
    let appetite = 3 * lead + (world.temperament(raider).daring() - 100) / 5;
    match level {
        WAR if lands[raider].len() == 1 && lead < 0 => (-10).into(),
        WAR => Advice::new(6, "They are enemies already."),
        ..=FAIR => (-20).into(),
        _ if world.board.is_at_war(raider) => {
            Advice::new(appetite + i32::from(level) - 6, "There is plunder to be had.")
        }
        _ => Advice::new(appetite + 2 * i32::from(level), "There is plunder to be had."),
    }
}
