//! Carrying orders out, once they are unsealed and the rules reach them.

use super::round::{Round, is_addressable};
use super::wording::{Followed, follow, idle_answer, is_meant_for, is_on_offer, only_option, unfinished};
use crate::campaign::DefaultOrders;
use crate::campaign::commands::draft::Draft;
use crate::campaign::store::{Desk, Order, OrderState};
use crate::engine::{Answer, Giver, Play, PlayMode, Question, Topic};
use crate::model::{Refusal, Turn};

/// The order that the open question calls for. An army has one chance to act, so its order is tried even if it no
/// longer looks like an option.
pub fn order_for<'a>(play: &Play, orders: impl Iterator<Item = (usize, &'a Order)> + Clone) -> Option<usize> {
    let question = play.question()?;
    if !is_addressable(play.now.setup(), question) {
        // Such as an offer of peace, which the power's own offer accepts.
        let is_a_reply = |order: &Order| Some(order.power) == question.power && !order.is_for_an_army();
        let mut replies = orders.filter(|(_, order)| is_a_reply(order));
        return replies.find(|(_, order)| is_on_offer(question, &order.text())).map(|(at, _)| at);
    }
    let mut own = orders.filter(|(_, order)| order.subject == question.subject);
    // A card's choice may share its verb with an order that has nothing to do with it.
    let fits = if play.is_at_an_order() || play.is_within_an_order() { is_meant_for } else { is_on_offer };
    let meant = own.clone().find(|(_, order)| fits(question, &order.text()));
    meant.or_else(|| own.find(|(_, order)| order.is_for_an_army() && play.is_at_an_order())).map(|(at, _)| at)
}

/// The question that an order has stopped short of, unless another order answers it.
pub fn left_open<'a, 'p>(
    before: &Play,
    after: &'p Play,
    others: impl Iterator<Item = (usize, &'a Order)> + Clone,
) -> Option<&'p Question> {
    unfinished(before, after).filter(|_| order_for(after, others).is_none())
}

impl Desk {
    /// The orders that wait for this turn, each with its place.
    fn due(&self, turn: Turn) -> impl Iterator<Item = (usize, &Order)> + Clone {
        self.orders.iter().enumerate().filter(move |(_, order)| order.turn == turn && order.is_waiting(turn))
    }

    /// Unseals a turn's orders. Those that failed are kept for one more turn, for their players to read.
    pub(in crate::campaign) fn release(&mut self, turn: Turn) {
        self.released = self.released.max(turn);
        self.deadline = None;
        self.orders.retain(|order| order.turn + 1 >= turn);
    }

    /// Once its question has been answered in its place, a refused order has been dealt with.
    pub(in crate::campaign) fn lapse_refused_orders(&mut self, subject: &str) {
        for order in self.orders.iter_mut().filter(|order| order.subject == subject) {
            if let OrderState::Refused(reason) = &order.state {
                order.state = OrderState::Lapsed(reason.clone());
            }
        }
    }

    /// The order in whose place this question is being asked, and why.
    pub(in crate::campaign) fn refused_order(&self, question: &Question, turn: Turn) -> Option<(&Order, &str)> {
        self.orders.iter().find_map(|order| match &order.state {
            OrderState::Refused(reason) if order.subject == question.subject && order.turn == turn => {
                Some((order, reason.as_str()))
            }
            _ => None,
        })
    }
}

impl Round<'_> {
    /// The order's own turn is as far as it may take play: what follows may need other orders, or be unattended.
    pub(super) fn follow(self, order: &Order) -> Result<Followed, Refusal> {
        let watched = self.watched(0);
        let mode = PlayMode { watched: &watched, halt_at: self.turn() + 1, ..PlayMode::of(&self.desk.seating) };
        follow(self.play, mode, &order.answers)
    }
}

impl Draft {
    pub(in crate::campaign) fn round(&self) -> Round<'_> {
        Round { play: &self.play, desk: &self.desk }
    }

    /// Moves play on by the orders, or by their silence. If it cannot, a person must.
    pub(in crate::campaign) fn obey_orders(&mut self, is_unattended: bool) -> bool {
        let Some(question) = self.play.question().filter(|question| question.is_decision()).cloned() else {
            return false;
        };
        let turn = self.round().turn();
        if self.round().is_held() {
            let are_all_in = is_unattended || !self.round().is_waiting();
            if are_all_in {
                self.desk.release(turn);
            }
            return are_all_in || self.round().is_hot_seat() && self.follow_instructions(&question);
        }
        if self.desk.refused_order(&question, turn).is_some() {
            return false;
        }
        match order_for(&self.play, self.desk.due(turn)) {
            Some(at) => self.carry_out(at, &question, is_unattended),
            // Only a new order takes the place of an answer that no longer fits.
            None if question.misfit.is_some() => false,
            None => {
                !is_unattended && self.follow_instructions(&question)
                    || self.answer_by_default(&question, is_unattended)
            }
        }
    }

    /// An order that stops short lapses if nobody would be asked for the rest.
    fn carry_out(&mut self, at: usize, question: &Question, is_unattended: bool) -> bool {
        let turn = self.round().turn();
        let is_defaulting = self.desk.closed >= turn && !self.desk.has_ordered(self.desk.orders[at].power, turn);
        match self.round().follow(&self.desk.orders[at]) {
            Ok(followed) if followed.is_grave && self.desk.orders[at].is_wary && !is_unattended => {
                let reason = "Things have changed since it was given, and it now risks more than it did.";
                self.desk.orders[at].state = OrderState::Refused(reason.to_owned());
            }
            Ok(followed) => {
                match left_open(&self.play, &followed.play, self.desk.due(turn).filter(|&(other, _)| other != at)) {
                    Some(rest) if (is_unattended || is_defaulting) && !followed.play.is_at_an_order() => {
                        let reason = format!("It stopped short of the question “{}”", rest.prompt);
                        self.desk.orders[at].state = OrderState::Lapsed(reason);
                    }
                    _ => {
                        self.play = followed.play;
                        self.desk.orders.remove(at);
                    }
                }
            }
            Err(refusal) => self.desk.orders[at].state = failure(&self.desk.orders[at], question, refusal),
        }
        true
    }

    /// A power that has sent a letter does nothing more of what a letter can order, and is asked anything else.
    /// One whose orders are not in when the referee closes them does the default.
    fn answer_by_default(&mut self, question: &Question, is_unattended: bool) -> bool {
        let Some(power) = question.power.filter(|&power| self.desk.seating.seats[power].played) else { return false };
        let turn = self.round().turn();
        let idle = idle_answer(question);
        let ends_an_order = self.play.is_within_an_order() && !self.play.is_at_first_detail();
        let recurs = Topic::find(self.play.now.setup(), question.topic).recurs;
        let answer = match self.desk.default {
            _ if only_option(question).is_some() => idle,
            // A correction has gone back to a turn whose orders were written for another position.
            _ if turn < self.desk.released => None,
            // Only “no orders” gives up the rest of a power's turn.
            _ if recurs && self.desk.has_sent(power, turn) && self.desk.has_written(power, turn) => None,
            _ if self.desk.has_sent(power, turn) => idle.filter(|_| self.play.is_at_an_order() || ends_an_order),
            _ if self.desk.has_ordered(power, turn) || self.desk.closed < turn || is_unattended => None,
            DefaultOrders::Computer => Some(Answer::Advised),
            DefaultOrders::Hold => idle.or(Some(Answer::Advised)),
        };
        answer.map(|answer| self.play.position.answers.give(question.key.clone(), answer, Giver::Computer)).is_some()
    }
}

/// A person is asked for another order, unless there is no choice, or the power's order has been overtaken: as when
/// two declare war on each other.
fn failure(order: &Order, question: &Question, refusal: Refusal) -> OrderState {
    let is_overtaken = !order.is_for_an_army() && !is_on_offer(question, &order.text());
    match is_overtaken || only_option(question).is_some() {
        true => OrderState::Lapsed(refusal.cause),
        false => OrderState::Refused(refusal.cause),
    }
}
