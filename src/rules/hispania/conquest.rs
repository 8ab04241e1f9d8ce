//! Territories change hands, and powers fall.

use smallvec::SmallVec;

use super::battles::{self, Contender};
use super::{World, rule, story};
use crate::engine::Table;
use crate::model::{Army, ArmyId, BattleKey, Holding, Outcome, PowerId, RegionId, Role, Rule};

type Powers = SmallVec<[PowerId; 8]>;

// Rule unopposed: a territory is taken without a battle only when the year's battles are over.
pub fn take_territories(world: &mut World, table: &mut Table) {
    let masters = battles::contenders(world);
    take_battlefields(world, table, &masters);
    table.about(None);
    take_unopposed(world, table, &masters);
}

// Rule battles: the winner holds the territory. It goes to whoever keeps the field after the last battle there.
fn take_battlefields(world: &mut World, table: &mut Table, masters: &[Contender]) {
    for at in 0..world.board.battles.len() {
        let key = world.board.battles[at].key;
        let is_last_here = last_battle(world, |region| region == key.region) == Some(key);
        if is_last_here {
            // Rule draws: the master is whoever is left there: the holder or, if both sides leave, a third power.
            let master = masters.iter().find(|master| master.region == key.region).map(|master| master.power);
            let winner = world.board.battles[at].outcome().and_then(Outcome::winner).map(|side| key.powers[side]);
            table.about(key);
            // A winner with no army left still holds it.
            award(world, table, key.region, master.or(winner));
        }
    }
}

// Rules unopposed, armies and under-strength. An unopposed army takes its territory, if it has 200 points
// (`smallest_army`).
fn take_unopposed(world: &mut World, table: &mut Table, masters: &[Contender]) {
    for &Contender { region, power } in masters {
        let can_campaign = |army: &Army| army.region == region && army.points() >= world.rules.smallest_army();
        let is_friendly_land = world.board.gives_passage(power, region);
        if !is_friendly_land && world.board.armies_of(power).any(can_campaign) {
            capture(world, table, power, region, rule::UNOPPOSED);
        }
    }
}

fn last_battle(world: &World, is_wanted: impl Fn(RegionId) -> bool) -> Option<BattleKey> {
    world.board.battles.iter().map(|battle| battle.key).rfind(|key| is_wanted(key.region))
}

// Rules battles and draws. A new master captures the territory. With none, it does not change hands.
fn award(world: &mut World, table: &mut Table, region: RegionId, master: Option<PowerId>) {
    let new_master = master.filter(|&master| !world.board.holds(master, region));
    match new_master {
        Some(victor) => capture(world, table, victor, region, rule::BATTLES),
        None => story::territory_kept(world, table, region),
    }
}

// Rules battles and unopposed. The territory is the victor's until it is taken again, with or without an army in it.
fn capture(world: &mut World, table: &mut Table, victor: PowerId, region: RegionId, rule: &Rule) {
    let loser = world.board.hand_over(region, victor);
    story::territory_taken(world, table, rule, region, victor, loser);
}

// Rule garrisons: when the home is lost, they are gone for good.
pub fn disband_garrison(world: &mut World, table: &mut Table, garrison: ArmyId) {
    let home = world.setup.region(world.board.army(garrison).region);
    story::garrison_disbanded(table, home);
    world.board.disband(table, garrison, rule::GARRISONS, || story::disbanded_on_loss_of(home));
}

// Rule garrisons: they are gone too when a dated event or the referee gives a home away.
pub fn disband_lost_garrisons(world: &mut World, table: &mut Table) {
    let garrisons = world.board.armies().iter().filter(|army| army.role == Role::Garrison);
    let lost = Army::ids(garrisons.filter(|army| !world.board.holds(army.power(), army.region)));
    lost.into_iter().for_each(|garrison| disband_garrison(world, table, garrison));
}

// Rules victory and downfall. A power that holds none of its homes has fallen, and is put out if the war goes on.
pub fn settle_downfalls(world: &mut World, table: &mut Table) {
    let homelands = &world.rules.homelands;
    let has_a_home = |&power: &PowerId| homelands[power].homes_held(world.board, power).next().is_some();
    let (standing, fallen): (Powers, Powers) = world.own.order.iter().copied().partition(has_a_home);
    let war_goes_on = standing.len() > 1;
    for &power in &fallen {
        table.about(last_battle(world, |region| homelands[power].is_home(region)));
        if war_goes_on {
            put_out(world, table, power);
        }
    }
    // Rule victory: capturing both of the enemy's homes wins outright, for then only the captor `has_a_home`.
    if !fallen.is_empty() && !war_goes_on {
        end_the_war(world, table, standing.first().copied(), &fallen);
    }
}

fn end_the_war(world: &mut World, table: &mut Table, last_left: Option<PowerId>, fallen: &[PowerId]) {
    let setup = world.setup;
    match last_left {
        // Rule downfall: the last power left wins.
        Some(winner) => {
            let rule = if setup.powers.len() == 2 { rule::VICTORY } else { rule::DOWNFALL };
            world.finish(table, Some(winner), rule, || story::last_power_wins(setup, winner, fallen));
        }
        // Rule downfall: if the last ones fall together, the most territories wins (src/engine/world.rs).
        None => {
            table.about(None);
            story::all_have_fallen(setup, table, fallen);
            world.finish_on_score(table, rule::DOWNFALL);
        }
    }
}

// Rule downfall: its armies disband and its land turns neutral.
fn put_out(world: &mut World, table: &mut Table, power: PowerId) {
    story::out_of_the_war(world, table, power);
    for army in Army::ids(world.board.armies().iter().filter(|army| army.power() == power)) {
        world.board.disband(table, army, rule::DOWNFALL, || story::disbanded_on_loss_of("every home"));
    }
    let lands: Vec<RegionId> = world.board.regions_of(power).collect();
    lands.iter().for_each(|&land| world.board.holdings[land] = Holding::default());
    let battle_in = |land| last_battle(world, |region| region == land);
    let (fought_over, quiet): (Vec<RegionId>, _) = lands.iter().partition(|&&land| battle_in(land).is_some());
    story::lands_turn_neutral(world, table, &quiet);
    for land in fought_over {
        table.about(battle_in(land));
        story::held_in_vain(world, table, power, land);
    }
}
