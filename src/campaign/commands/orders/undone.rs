//! Finding a power's sealed orders again after an undo has taken them back.

use std::collections::HashMap;

use crate::campaign::Campaign;
use crate::campaign::store::{Desk, SavedState, journal};
use crate::model::PowerId;

impl Campaign {
    /// The orders that a power's player last wrote, if they were undone and their turn is still open.
    pub(in crate::campaign) fn undone_orders(&self, power: PowerId) -> journal::Result<Vec<String>> {
        let round = self.round();
        let Some(window) = round.is_sealed().then(|| round.window(power).ok()).flatten() else { return Ok(Vec::new()) };
        let player = |desk: &Desk| desk.tenure(power).map(|tenure| tenure.id);
        let is_undone = |desk: &Desk| desk.written.get(&power) != self.desk.written.get(&power);
        let last =
            self.desk_as_last_written(power)?.filter(|desk| is_undone(desk) && player(desk) == player(&self.desk));
        let orders = last.and_then(|mut desk| desk.written.remove(&power)).unwrap_or_default();
        let open = orders.into_iter().filter(|order| window.contains(&order.turn) && order.turn > self.desk.released);
        Ok(open.map(|order| order.line).collect())
    }

    /// After the latest command of this turn or the last, undone or not, that gave or withdrew the power's orders.
    fn desk_as_last_written(&self, power: PowerId) -> journal::Result<Option<Desk>> {
        let turn = self.board().turn;
        let orders = |desk: &Desk| (desk.written.get(&power).cloned(), desk.sent.get(&power).copied());
        let mut desks: HashMap<i64, Desk> = HashMap::new();
        for command in self.journal.given_in(turn.saturating_sub(1)..=turn)? {
            let Some(previous) = command.previous else { continue };
            let after = desks.remove(&command.id).map_or_else(|| self.desk_after(command.id), Ok)?;
            let before = self.desk_after(previous)?;
            if orders(&after) != orders(&before) {
                return Ok(Some(after));
            }
            desks.insert(previous, before);
        }
        Ok(None)
    }

    fn desk_after(&self, command: i64) -> journal::Result<Desk> {
        Ok(self.journal.saved_state::<SavedState>(command)?.desk)
    }
}
