//! What a referee may change, and how the rules go on from it.

use super::attack::{self, AtSea, Obstacle};
use super::settings::HIGHEST_RATING;
use super::{Aggression, World, battles};
use crate::engine::{Dial, Flow, Table};
use crate::model::{Battle, Board, PowerId, Refusal};

pub fn dials(world: &World) -> Vec<Dial<Aggression>> {
    let rating = |power: PowerId| {
        let set = move |world: &mut World, _: &mut Table, base| world.own.ratings[power].base = base;
        Dial::number("rating", world.who(power).name, world.own.ratings[power].base, 0..=HIGHEST_RATING, set)
    };
    world.board.powers_on_map().into_iter().map(rating).collect()
}

pub fn objection(world: &World, before: &Board) -> Option<Refusal> {
    let armies = |board: &Board, power| board.armies_of(power).count();
    let power = world.setup.powers.ids().find(|&power| armies(world.board, power) > armies(before, power).max(1))?;
    let cause = format!("Under these rules {} one army, which fights every battle.", world.who(power).does("have"));
    Some(Refusal::new(cause).hint("Add units to it, or disband it and raise another."))
}

/// The attack is dropped, with any other battle that it was to bring.
pub fn battle_called_off(world: &mut World, table: &mut Table, battle: &Battle) -> Flow<()> {
    let key = Some(battle.key);
    let at = world.own.attacks.iter().position(|attack| attack.battle == key || attack.sea_battle() == key);
    if let Some(mut attack) = at.and_then(|at| world.own.attacks.remove(at)) {
        if attack.battle.take_if(|own| *own == battle.key).is_none() {
            attack.at_sea = AtSea::Landed;
        }
        battles::call_off(world, table, &mut attack, Obstacle::Ruling);
    }
    attack::review(world, table)
}
