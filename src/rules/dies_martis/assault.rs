//! Storming a citadel on the table.

use super::{World, battle, rule, siege, story};
use crate::engine::{Flow, Table};
use crate::model::{Army, ArmyId, Battle, Force, Muster, Outcome, PowerId, RegionId, Role, Side, Sides, Situation};

// Rules assault and storming. A besieger may storm the citadel, once a siege is under way.
pub fn can_begin(world: &World, army: &Army) -> bool {
    siege::can_press(world, army) && siege::is_under_way(world, army)
}

// Rules assault and storming. An assault is fought on the table. The strongest army inside fights beside the walls.
pub fn begin(world: &mut World, table: &mut Table, id: ArmyId) {
    let here = world.board.army(id).region;
    let Some(holder) = world.board.holder(here) else { return };
    let walls = man_the_walls(world, table, holder, here);
    let inside = world.board.own_in(holder, here).max_by_key(|army| army.points());
    let defender = Force::of(holder, inside.into_iter().chain([world.board.army(walls)]));
    let situation = if inside.is_some() { Situation::Assault } else { Situation::Garrison };
    let battle = world.battle(situation, here, Sides { attacker: battle::whole_army(world, id), defender });
    let cause = story::cause_of_assault(world, id, inside.map(|army| army.id));
    world.announce(table, battle, rule::ASSAULT, cause);
}

// Rule storming. The defender has 2,000 points (the setting `walls`) for the walls and townsfolk, for this battle only.
fn man_the_walls(world: &mut World, table: &mut Table, holder: PowerId, here: RegionId) -> ArmyId {
    let name = format!("Walls of {}", story::citadel(world.setup, here));
    let pool = world.rules.settings.walls.0.into();
    let walls = Muster { role: Role::Garrison, pool, ..Muster::new(name, holder, here) };
    world.board.raise(table, walls, rule::STORMING, || "The townsfolk man the walls".to_owned())
}

// Rules storming and siege-roll. A win takes the citadel, a failed assault ends the siege, and a draw does not.
// Rule storming: the attacker stays in the province, for no outcome here moves it.
pub fn conclude(world: &mut World, table: &mut Table, battle: &Battle, outcome: Outcome) -> Flow<()> {
    leave_the_walls(world, table, battle);
    let attacker = battle.forces.attacker.contingents[0].army;
    match outcome.winner() {
        Some(Side::Attacker) => {
            story::citadel_stormed(world, table, world.board.army(attacker));
            siege::capture(world, table, attacker)?;
        }
        Some(Side::Defender) => siege::raise(world, table, battle.key.region),
        None => {}
    }
    Ok(())
}

/// Does nothing unless the battle is an assault.
pub fn leave_the_walls(world: &mut World, table: &mut Table, battle: &Battle) {
    let is_assault = matches!(battle.key.situation, Situation::Assault | Situation::Garrison);
    if let Some(walls) = battle.forces.defender.contingents.last().filter(|_| is_assault) {
        world.board.disband(table, walls.army, rule::STORMING, || "The assault is over".to_owned());
    }
}
