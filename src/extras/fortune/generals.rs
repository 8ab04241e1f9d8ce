//! What a card does to a general. The characters' own rules then find his heir or his deputy.

use super::play::Occasion;
use super::script::{Effects, GeneralEffect};
use super::when::Target;
use super::{World, story};
use crate::engine::Table;
use crate::extras::characters::{Court, may_touch};
use crate::model::Character;

const MOST_LOYAL: u8 = 6;

/// The general of the army that it is about, or with no army the ruler. None if characters are off.
pub fn of<'a>(world: &'a World, target: Target) -> Option<&'a Character> {
    let cast = &world.board.cast;
    target.army.map_or_else(|| cast.ruler(target.power), |army| cast.general(army))
}

/// Whether there is a general to whom this could happen. A newcomer needs none.
pub fn can_bear(world: &World, target: Target, effects: &Effects) -> bool {
    let Some(effect) = effects.general.filter(|effect| !effect.is_a_newcomer()) else { return true };
    let would_turn = |general: &Character| !general.is_ruler() && general.loyalty < MOST_LOYAL;
    let general = of(world, target).filter(|general| effect != GeneralEffect::ChangesSides || would_turn(general));
    general.is_some_and(|general| may_touch(world.setup, world.module, world.board, general))
}

// Rule generals.
pub fn apply(world: &mut World, table: &mut Table, occasion: Occasion, effects: &Effects) {
    let target = occasion.target;
    let rule = occasion.rule();
    let Some(effect) = effects.general.filter(|_| can_bear(world, target, effects)) else { return };
    let general = of(world, target).map(|general| general.id);
    let Some(mut court) = Court::of(world.setup, world.module, world.board) else { return };
    match (effect, general, target.rival) {
        (GeneralEffect::Dies, Some(general), _) => court.kill(table, general, rule, "dies"),
        (GeneralEffect::IsLaidUp, Some(general), _) => court.wound(table, general, rule, "is laid up"),
        (GeneralEffect::ChangesSides, Some(general), Some(rival)) => court.turn(table, general, rule, rival),
        (GeneralEffect::JoinsUs, ..) | (GeneralEffect::JoinsThem, _, Some(_)) => {
            let power = target.rival.filter(|_| effect == GeneralEffect::JoinsThem).unwrap_or(target.power);
            let newcomer = court.add(table, power, None);
            table.tell(rule, || story::takes_service(world.setup, &world.board.cast[newcomer]));
        }
        _ => {}
    }
}
