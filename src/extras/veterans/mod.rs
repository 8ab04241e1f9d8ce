//! Veterans: service promotes, and heavy losses dilute. It works on the same rolls as service records.

mod promotion;
mod rule;
mod story;

use serde::{Deserialize, Serialize};

use super::service::{Service, enrolment, record};
use crate::engine::{AboutExtra, Extra, ExtraKind, ExtraWorld, Flow, Keys, Table, Units};
use crate::model::{Battle, Board, Edge, Force, RegimentId, Setup, Side, Sides};

/// The rules under which a name is earned.
pub(super) const FAME: &[&crate::model::Rule] = &[rule::PROMOTION];

/// The lead in stars that tells when a battle is diced.
const TELLING_LEAD: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Veterans {}

impl Extra for Veterans {
    /// The promotions that were taken off the rolls when it was switched off.
    type State = Vec<(RegimentId, u32)>;

    const ABOUT: AboutExtra = AboutExtra {
        name: Setup::VETERANS,
        title: "Veterans",
        summary: "Whether victories and long service promote units, and heavy losses dilute them.",
        kind: ExtraKind::Option,
        rules: rule::ALL,
    };

    fn read(_: &Keys) -> Self {
        Self {}
    }

    fn open(&self, _: &Setup, _: &Board) -> Self::State {
        Vec::new()
    }

    fn switched_off(own: &mut Self::State, board: &mut Board) {
        let promoted = board.rolls().serving().filter(|regiment| regiment.promotions > 0);
        *own = promoted.map(|regiment| (regiment.id, regiment.promotions)).collect();
        own.iter().for_each(|&(id, _)| promotion::set(board, id, 0));
    }

    fn switched_on(own: &mut Self::State, board: &mut Board) {
        own.drain(..).for_each(|(id, promotions)| promotion::set(board, id, promotions));
    }

    fn battle_announced(world: &mut ExtraWorld<Self>, table: &mut Table, battle: &mut Battle) -> Flow<()> {
        if !Service::is_at_work(world.setup, table) {
            enrolment::enrol_forces(world, table, battle);
        }
        battle.edges.extend(edge(world.board, &battle.forces));
        Ok(())
    }

    fn battle_settled(world: &mut ExtraWorld<Self>, table: &mut Table, battle: &Battle) -> Flow<()> {
        let Some(result) = record::fought(battle) else { return Ok(()) };
        if !Service::is_at_work(world.setup, table) {
            record::count_battle(world.board, battle, result);
            if world.module.units != Units::Listed {
                enrolment::close_records(world, |regiment| record::took_part(battle, regiment));
            }
        }
        Side::BOTH.into_iter().for_each(|side| promotion::after_battle(world, table, battle, result, side));
        for at in record::carry_forward(world.board, battle) {
            renew_edge(world.board, at);
        }
        Ok(())
    }

    fn turn_ends(world: &mut ExtraWorld<Self>, table: &mut Table) -> Flow<()> {
        if !Service::is_at_work(world.setup, table) {
            enrolment::close_records(world, |_| true);
        }
        Ok(())
    }
}

// Rule worth, for the open battle at this place on the board.
fn renew_edge(board: &mut Board, at: usize) {
    let edge = edge(board, &board.battles[at].forces);
    let edges = &mut board.battles[at].edges;
    edges.retain(|old| !story::is_ours(old));
    edges.extend(edge);
}

// Rule worth.
fn edge(board: &Board, forces: &Sides<Force>) -> Option<Edge> {
    let stars = Sides::from_fn(|side| forces[side].regiments.iter().map(|regiment| regiment.promotions).sum::<u32>());
    let side = if stars.attacker > stars.defender { Side::Attacker } else { Side::Defender };
    let regions = |side: Side| board.regions_of(forces[side].power).count();
    let tells = stars[side] >= stars[side.other()] + TELLING_LEAD && regions(side) < 2 * regions(side.other());
    (stars[side] > 0).then(|| story::edge(side, tells.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::pins::assert_pinned;

    #[test]
    fn it_stores_what_its_format_says() {
        assert_pinned::<<Veterans as Extra>::State>("veterans-state", 1);
    }
}
