//! Carrying out the referee's rulings on battles, in steps of their own between the module's.

use super::common::{ARRANGED, REFEREE};
use super::retreat::Retreat;
use super::{Flow, Rules, Subject, Table, World};
use crate::model::{
    ArmyId, ArmyIds, ArrangedBattle, Battle, BattleKey, BattleResult, Outcome, RegionId, Side, Sides, words,
};

pub(super) fn step<R: Rules>(world: &mut World<R>, table: &mut Table) -> Flow<()> {
    if let Some((key, why)) = world.board.rulings.called_off.pop() {
        return call_off(world, table, key, &why);
    }
    match world.board.rulings.arranged.clone() {
        Some(arranged @ ArrangedBattle { key: Some(key), .. }) => fight(world, table, &arranged, key),
        Some(arranged) => {
            announce(world, table, arranged);
            Ok(())
        }
        None => Ok(()),
    }
}

// Rule referee: a battle that was called off is taken from the board, and the module is told.
fn call_off<R: Rules>(world: &mut World<R>, table: &mut Table, key: BattleKey, why: &str) -> Flow<()> {
    let Some(battle) = world.board.battle(key).cloned() else { return Ok(()) };
    table.about(key);
    world.cancel_battle(table, key, REFEREE, || why.to_owned());
    match world.board.rulings.arranged.take_if(|arranged| arranged.key == Some(key)) {
        Some(_) => Ok(()),
        None => R::battle_called_off(world, table, &battle),
    }
}

// Rule arranged: its forces are fixed, and it is announced.
fn announce<R: Rules>(world: &mut World<R>, table: &mut Table, mut arranged: ArrangedBattle) {
    let region = arranged.region;
    let ids = |side: Side| arranged.armies[side].iter().map(|&(army, _)| army).collect::<ArmyIds>();
    let forces = Sides::from_fn(|side| R::force(world, &ids(side)));
    let has_marched = |&(_, from): &(ArmyId, RegionId)| from != region && R::ABOUT.armies_march;
    let battle = Battle {
        from: arranged.armies.attacker.iter().copied().find(has_marched).map(|(_, from)| from),
        hurried: arranged.armies.defender.iter().copied().filter(has_marched).collect(),
        country: arranged.country,
        mission: arranged.mission.clone(),
        ..world.battle(arranged.situation, region, forces)
    };
    let setup = world.setup;
    let Sides { attacker, defender } = Sides::from_fn(|side| setup.who(battle.key.powers[side]));
    let why = || format!("{} {defender} in {}.", attacker.does("meet"), setup.region(region));
    arranged.key = Some(world.announce(table, battle, ARRANGED, why));
    world.board.rulings.arranged = Some(arranged);
}

// Rule arranged: its losses count as any others do (the module's `settle_forces`), and it takes no land.
fn fight<R: Rules>(world: &mut World<R>, table: &mut Table, arranged: &ArrangedBattle, key: BattleKey) -> Flow<()> {
    world.take_result(table, R::settle_forces)?;
    let before = world.board.clone();
    let attacker_won = world.close_battle(key).outcome() == Some(Outcome::Won(Side::Attacker));
    world.board.rulings.arranged = None;
    // Rule arranged: if the attacker wins, the defenders give ground; if not, the attackers do.
    let yielding = &arranged.armies[if attacker_won { Side::Defender } else { Side::Attacker }];
    // Rule arranged: under rules whose armies do not march, nobody moves.
    for &(army, from) in yielding.iter().filter(|_| R::ABOUT.armies_march) {
        give_ground(world, table, army, arranged.region, from)?;
    }
    R::follow_edit(world, table, &before);
    Ok(())
}

// Rule arranged: an army goes back the way it came, or else to a neighbouring region of its own with no enemy in it, or
// else stays.
fn give_ground<R: Rules>(
    world: &mut World<R>,
    table: &mut Table,
    id: ArmyId,
    here: RegionId,
    came_from: RegionId,
) -> Flow<()> {
    let board = &*world.board;
    let Some(army) = board.find_army(id).filter(|army| army.region == here) else { return Ok(()) };
    let power = army.power();
    let is_refuge = |&to: &RegionId| board.holds(power, to) && !board.has_stranger_in(power, to);
    let marched_in = came_from != here;
    let exits: Vec<RegionId> =
        if marched_in { vec![came_from] } else { world.setup.map.linked(here).filter(is_refuge).collect() };
    let retreat = Retreat {
        power,
        subject: Subject::Army(army),
        troops: &|| army.called(),
        from: here,
        exits: &exits,
        detail: &|_| "your own, with no enemy in it".to_owned(),
        merit: &|_| 0,
        forbids: &|_| "it must be a neighbouring region of its own, with no enemy in it".to_owned(),
    };
    let to = retreat.choose(world.setup, board, table)?;
    table.tell(ARRANGED, || match to {
        Some(to) => format!("{} falls back to {}.", army.called(), world.setup.region(to)),
        None => format!("{} has nowhere to go, and stays in {}.", army.called(), world.setup.region(here)),
    });
    to.into_iter().for_each(|to| world.board.move_army(id, to));
    Ok(())
}

// Rule arranged: its losses, under a module with no `settle_forces` of its own.
/// What a result does to its armies, unless the module says otherwise.
pub(super) fn strike_off_losses<R: Rules>(
    world: &mut World<R>,
    table: &mut Table,
    battle: &Battle,
    result: &BattleResult,
) {
    let setup = world.setup;
    let reason = || words::capitalised(&format!("lost in the {}", battle.key.title(setup)));
    let losses_carry_over = setup.means.largest_army.is_some();
    for side in Side::BOTH.into_iter().filter(|_| losses_carry_over) {
        let losses = &result.losses[side];
        for (army, share) in battle.forces[side].shares(losses.pool) {
            world.board.change_pool(table, army, -share, ARRANGED, reason);
            world.board.strike_off(table, army, &losses.units, ARRANGED, reason);
            if world.board.army(army).points() == 0 {
                world.board.disband(table, army, ARRANGED, reason);
            }
        }
    }
}
