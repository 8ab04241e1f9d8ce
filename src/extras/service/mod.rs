//! Service records: each unit's battles and honours. They are kept on the board's rolls, and change no number.

pub(super) mod enrolment;
pub(super) mod record;
mod rule;
mod story;
mod titles;

use serde::{Deserialize, Serialize};

use crate::engine::{AboutExtra, Extra, ExtraKind, ExtraWorld, Flow, Keys, Table};
use crate::model::{Battle, Board, Setup};

/// The rules under which a name is earned.
pub(super) const FAME: &[&crate::model::Rule] = &[rule::HONOURS, rule::DISTINCTION];

#[derive(Serialize, Deserialize)]
pub struct Service {}

impl Service {
    /// Records are only for a reader, so a simulation keeps none.
    pub fn is_at_work(setup: &Setup, table: &Table) -> bool {
        table.is_recording() && setup.extras.contains_key(Self::ABOUT.name)
    }
}

impl Extra for Service {
    type State = ();

    const ABOUT: AboutExtra = AboutExtra {
        name: "service",
        title: "Service records",
        summary: "Whether units keep a record of their battles and honours, and can be named on a slip.",
        kind: ExtraKind::Story,
        rules: rule::ALL,
    };

    fn read(_: &Keys) -> Self {
        Self {}
    }

    fn open(&self, _: &Setup, _: &Board) {}

    fn battle_announced(world: &mut ExtraWorld<Self>, table: &mut Table, battle: &mut Battle) -> Flow<()> {
        if table.is_recording() {
            enrolment::enrol_forces(world, table, battle);
        }
        Ok(())
    }

    fn battle_settled(world: &mut ExtraWorld<Self>, table: &mut Table, battle: &Battle) -> Flow<()> {
        if let Some(result) = record::fought(battle).filter(|_| table.is_recording()) {
            record::count_battle(world.board, battle, result);
            record::award_honours(world, table, battle, result);
            record::carry_forward(world.board, battle);
            let ended = enrolment::close_records(world, |regiment| record::took_part(battle, regiment));
            story::destroyed(world.setup, table, &ended);
        }
        Ok(())
    }

    fn turn_ends(world: &mut ExtraWorld<Self>, table: &mut Table) -> Flow<()> {
        if table.is_recording() {
            let ended = enrolment::close_records(world, |_| true);
            story::disbanded(world.setup, table, &ended);
        }
        Ok(())
    }
}
