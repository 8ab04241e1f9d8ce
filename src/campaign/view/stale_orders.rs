//! Sealed orders that were written before a correction changed the position.

use crate::campaign::View;
use crate::campaign::commands::{Rehearsal, counted_line};
use crate::campaign::store::{Desk, Order, SavedState};
use crate::model::{PowerId, Turn, words};

impl View<'_> {
    /// The players whose sealed orders are older than the last correction.
    pub(in crate::campaign) fn players_with_stale_orders(&self) -> Vec<String> {
        let Some(then) = self.desk_at_last_correction() else { return Vec::new() };
        let powers = self.played_powers().into_iter().filter(|&power| self.has_stale_orders(power, &then));
        powers.map(|power| self.player_and_power(power)).collect()
    }

    /// What such a player's form and table tell them.
    pub fn stale_order_warnings(&self, power: PowerId) -> Vec<String> {
        let is_stale = |then: &Desk| self.may_read_orders(power) && self.has_stale_orders(power, then);
        if self.desk_at_last_correction().filter(is_stale).is_none() {
            return Vec::new();
        }
        let advice = "A result has been corrected since you first sent orders, so look at them again.";
        std::iter::once(advice.to_owned()).chain(self.orders_now_refused(power)).collect()
    }

    fn first_sealed_turn(&self) -> Turn {
        self.campaign.board().turn.max(self.campaign.desk.released + 1)
    }

    /// Having sent “no orders” counts too.
    fn has_stale_orders(&self, power: PowerId, then: &Desk) -> bool {
        let now = &self.campaign.desk;
        let turn = self.first_sealed_turn();
        let were_in = then.has_ordered(power, turn) && now.has_ordered(power, turn);
        were_in && then.written.get(&power) == now.written.get(&power)
            || now.waiting(power, turn).any(|order| then.orders.contains(order))
    }

    /// Damage to the journal only leaves it out.
    fn desk_at_last_correction(&self) -> Option<Desk> {
        let correction = self.campaign.round().is_sealed().then(|| self.last_correction().ok())???;
        Some(self.campaign.journal.saved_state::<SavedState>(correction.id).ok()?.desk)
    }

    fn orders_now_refused(&self, power: PowerId) -> Vec<String> {
        let round = self.campaign.round();
        let Ok(window) = round.window(power) else { return Vec::new() };
        let orders: Vec<Order> = self.own_orders(power).filter(|order| order.turn <= *window.end()).cloned().collect();
        let outcomes = Rehearsal::of(round.play, power, orders.clone()).outcomes(&window);
        let refused = orders.iter().zip(outcomes).filter_map(|(order, outcome)| Some((order, outcome.err()?)));
        refused
            .map(|(order, why)| format!("“{}” may now fail. {}", counted_line(order), words::capitalised(&why.cause)))
            .collect()
    }
}
