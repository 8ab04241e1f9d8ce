//! Finding a power's orders again after an undo has taken them back.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;

use super::obeying::order_for;
use super::prompt::order_of;
use super::rehearsal::Rehearsal;
use super::wording::{follow, only_option};
use crate::campaign::Campaign;
use crate::campaign::store::{Desk, Order, SavedState, WrittenOrder, journal};
use crate::engine::{Answer, Question};
use crate::model::{PowerId, Turn};

/// A power's undone orders, which are used up as a rehearsal reaches them.
#[derive(Default)]
pub struct UndoneOrders {
    orders: Vec<WrittenOrder>,
    /// The answers that were played at once, by their questions' keys.
    played: HashMap<String, Answer>,
    /// A letter does nothing wherever it is silent.
    is_a_letter: bool,
    /// The answers that are left of the order that was last reached.
    begun: VecDeque<String>,
}

impl UndoneOrders {
    pub fn of_a_plan(played: HashMap<String, Answer>, orders: Vec<WrittenOrder>) -> Self {
        Self { orders, played, ..Self::default() }
    }

    /// What they answer to the rehearsal's open question, unless the order for it no longer fits. A standing
    /// instruction comes before their silence.
    pub fn answer(&mut self, rehearsal: &Rehearsal, question: &Question, is_instructed: bool) -> Option<String> {
        if let Some(answer) = self.played.get(&question.key) {
            return rehearsal.as_typed(answer, question);
        }
        if self.begun.is_empty() {
            let Some(order) = self.take(rehearsal, question) else {
                return self.silence(question).filter(|_| !is_instructed);
            };
            self.begun = follow(&rehearsal.play, rehearsal.mode(), &order.answers).ok()?.answers.into();
        }
        let only = only_option(question);
        self.begun.pop_front_if(|next| only.is_none_or(|only| only.name == *next))
    }

    /// Forgets the order for a question that its player has answered afresh.
    pub fn replace(&mut self, rehearsal: &Rehearsal, question: &Question) {
        if std::mem::take(&mut self.begun).is_empty() {
            self.take(rehearsal, question);
        }
    }

    fn take(&mut self, rehearsal: &Rehearsal, question: &Question) -> Option<Order> {
        let address = format!("{}: ", rehearsal.addressee(question));
        let read = |(at, written): (usize, &WrittenOrder)| {
            let text = written.line.strip_prefix(&address)?.to_owned();
            Some((at, order_of(&rehearsal.play, question.power?, question, vec![text])))
        };
        let mut own: HashMap<usize, Order> = self.orders.iter().enumerate().filter_map(read).collect();
        let at = order_for(&rehearsal.play, (0..self.orders.len()).filter_map(|at| Some((at, own.get(&at)?))))?;
        self.orders.remove(at);
        own.remove(&at)
    }

    fn silence(&self, question: &Question) -> Option<String> {
        question.options().iter().find(|option| option.idle && self.is_a_letter).map(|idle| idle.name.clone())
    }
}

impl Campaign {
    /// All the orders that a power's player last wrote, if that was undone and their turn is still open.
    pub(in crate::campaign) fn orders_before_undo(&self, power: PowerId) -> journal::Result<Vec<String>> {
        Ok(self.undone(power)?.orders.into_iter().map(|order| order.line).collect())
    }

    /// Those of them that the undo took back.
    pub(in crate::campaign) fn undone_orders(&self, power: PowerId) -> journal::Result<Vec<String>> {
        Ok(self.undone_and_missing(power)?.orders.into_iter().map(|order| order.line).collect())
    }

    /// Those that the present turn lacks, for the plan to give again. Damage to the journal only leaves them out.
    pub(super) fn undone_this_turn(&self, power: PowerId) -> UndoneOrders {
        let turn = self.board().turn;
        let mut undone = self.undone_and_missing(power).unwrap_or_default();
        undone.orders.retain(|order| order.turn == turn);
        undone
    }

    fn undone_and_missing(&self, power: PowerId) -> journal::Result<UndoneOrders> {
        let mut undone = self.undone(power)?;
        for waiting in self.desk.waiting(power, self.board().turn) {
            let is_waiting = |order: &WrittenOrder| order.turn == waiting.turn && order.line == waiting.line();
            if let Some(at) = undone.orders.iter().position(is_waiting) {
                undone.orders.remove(at);
            }
        }
        Ok(undone)
    }

    fn undone(&self, power: PowerId) -> journal::Result<UndoneOrders> {
        let round = self.round();
        let window = round.is_sealed().then(|| round.window(power).ok()).flatten();
        let Some(window) = window else { return Ok(UndoneOrders::default()) };
        let last = self.desk_for_this_turn(power)?.filter(|desk| self.is_undone(desk, power));
        let Some(mut desk) = last else { return Ok(UndoneOrders::default()) };
        let is_open = |turn| window.contains(&turn) && turn > self.desk.released;
        let mut orders = desk.written.remove(&power).unwrap_or_default();
        orders.retain(|order| is_open(order.turn));
        let is_a_letter = is_open(round.turn()) && desk.has_sent(power, round.turn());
        Ok(UndoneOrders { orders, is_a_letter, ..UndoneOrders::default() })
    }

    /// The orders that were given in turns to which an undo has left play to come again.
    pub(in crate::campaign) fn undone_orders_ahead(&self, power: PowerId) -> journal::Result<Vec<WrittenOrder>> {
        let mut orders = Vec::new();
        let mut turn = self.board().turn.max(self.desk.released) + 1;
        while self.round().is_sealed() && !self.journal.given_in(turn..=Turn::MAX)?.is_empty() {
            let last = self.desk_as_last_written(power, turn..=turn)?;
            let last = last.filter(|desk| self.is_undone(desk, power) && !self.desk.has_written(power, turn));
            let written = last.and_then(|mut desk| desk.written.remove(&power)).unwrap_or_default();
            orders.extend(written.into_iter().filter(|order| order.turn == turn));
            turn += 1;
        }
        Ok(orders)
    }

    /// Whether it holds other orders than the present desk, from the same player.
    fn is_undone(&self, desk: &Desk, power: PowerId) -> bool {
        let player = |desk: &Desk| desk.tenure(power).map(|tenure| tenure.id);
        desk.written.get(&power) != self.desk.written.get(&power) && player(desk) == player(&self.desk)
    }

    /// The last turn's orders may have been given again since this turn's were undone.
    fn desk_for_this_turn(&self, power: PowerId) -> journal::Result<Option<Desk>> {
        let turn = self.board().turn;
        match self.desk_as_last_written(power, turn.saturating_sub(1)..=turn)? {
            Some(last) if !last.has_written(power, turn) && !last.has_sent(power, turn) => {
                Ok(self.desk_as_last_written(power, turn..=turn)?.or(Some(last)))
            }
            last => Ok(last),
        }
    }

    /// After the latest command of these turns, undone or not, that gave or withdrew the power's orders.
    fn desk_as_last_written(&self, power: PowerId, turns: RangeInclusive<Turn>) -> journal::Result<Option<Desk>> {
        let orders = |desk: &Desk| (desk.written.get(&power).cloned(), desk.sent.get(&power).copied());
        let mut desks: HashMap<i64, Desk> = HashMap::new();
        for command in self.journal.given_in(turns)? {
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
