//! Checking one power's new orders against what it may know, and putting them among its sealed ones.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::ReadBack;
use super::line::Addressed;
use super::rehearsal::{OrderOutcome, Rehearsal, Rehearsed};
use super::round::{Round, is_winter, late};
use super::wording::{counted_line, is_on_offer};
use crate::campaign::store::{Desk, Order, OrderState};
use crate::engine::{Play, Question};
use crate::model::{PowerId, Refusal, Setup, Turn, name, words};
use crate::reading::Faults;

/// In place of an order, these take back the earlier ones. A power's takes back its armies' too, unless the letter
/// gives new orders.
const CANCELLATIONS: [&str; 2] = ["cancel", "no orders"];
/// So many faulty orders are tried again, each without the rest of its letter.
const MOST_RETRIES: usize = 20;

/// Which of a power's earlier orders a letter takes the place of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replacing {
    /// Those for the armies that it names, and for the power if it names that. A raid replaces only a raid.
    Named,
    All,
}

pub struct Filing<'a> {
    pub play: &'a Play,
    pub desk: &'a mut Desk,
    pub power: PowerId,
    /// The same letter's answer to the open question, which its orders may count on.
    pub reply: Option<&'a Order>,
    /// Whether the reply may show the power's earlier orders. A letter from nobody known is told none.
    pub may_quote: bool,
    pub faults: &'a Faults,
    pub read_back: &'a mut ReadBack,
    /// Found when they are first needed.
    pub side_questions: OnceCell<Vec<Question>>,
}

impl Filing<'_> {
    pub fn file(mut self, lines: &[&Addressed], replacing: Replacing) {
        let window = match self.round().window(self.power) {
            Ok(window) => window,
            Err(late) => return lines.iter().for_each(|new| self.faults.at(new.line, self.untimely(new, &late))),
        };
        let mut new: Vec<(u32, Order)> = Vec::new();
        for line in lines {
            let Some(turn) = self.faults.ok(line.line, self.first_turn_of(line, &window)) else { continue };
            match is_cancellation(&line.order) {
                true if new.iter().any(|(_, order)| are_for_one_army(order, &line.order)) => {
                    self.faults.at(line.line, second_order(&line.order));
                }
                true => self.read_back.orders.push(format!("{}: no orders", line.order.name)),
                false => new.push((line.line, Order { turn, ..line.order.clone() })),
            }
        }
        let cancels_all = new.is_empty() && lines.iter().any(|line| !line.order.is_for_an_army());
        let replaced = self.take_out(lines, if cancels_all { Replacing::All } else { replacing }, &window);
        self.note_standing(lines);
        self.rehearse(new, &window);
        self.note_dropped(&replaced);
        self.mark_sent(*window.start());
        self.desk.note_written(self.power, *window.start());
    }

    /// Between one turn's orders and the next's, an order is late unless it is dated for a turn to come.
    fn untimely(&self, line: &Addressed, late: &Refusal) -> Refusal {
        let Some(turn) = line.dated.filter(|&turn| turn > self.desk.released) else { return late.clone() };
        let [dated, present] = [turn, self.round().turn()].map(|turn| self.setup().calendar.span(turn));
        Refusal::new(format!("Orders for {dated} are not open yet: {present} is still being played."))
            .hint("Send them again once that turn has opened.")
    }

    fn round(&self) -> Round<'_> {
        Round { play: self.play, desk: self.desk }
    }

    fn setup(&self) -> &Setup {
        self.play.now.setup()
    }

    /// The first turn that an order can be for. An army's order on a winter's form is for the spring.
    fn first_turn_of(&self, line: &Addressed, window: &RangeInclusive<Turn>) -> Result<Turn, Refusal> {
        let setup = self.setup();
        let mut turn = line.dated.unwrap_or(*window.start());
        let is_closed = turn < *window.start() || !self.round().is_open_to(self.power, &line.order.subject, turn);
        if is_winter(setup, turn) && is_closed && line.order.is_for_an_army() {
            turn += 1;
        }
        if turn > *window.end() {
            let [dated, open] = [turn, *window.start()].map(|turn| setup.calendar.span(turn));
            return Err(Refusal::new(format!("Orders for {dated} are not open yet: the open turn is {open}.")));
        }
        match window.contains(&turn) && self.round().is_open_to(self.power, &line.order.subject, turn) {
            true => Ok(turn),
            false => Err(late(setup, turn)),
        }
    }

    /// Gives the earlier orders that the letter takes the place of.
    fn take_out(&mut self, lines: &[&Addressed], replacing: Replacing, window: &RangeInclusive<Turn>) -> Vec<Order> {
        let side_question = |order: &Order| self.side_question(order, window);
        let replaces = |new: &Order, old: &Order| {
            new.subject == old.subject
                && (old.is_for_an_army() || is_cancellation(new) || side_question(new) == side_question(old))
        };
        let is_replaced = |order: &Order| {
            let is_named = replacing == Replacing::All || lines.iter().any(|new| replaces(&new.order, order));
            let is_live = window.contains(&order.turn) && !matches!(order.state, OrderState::Lapsed(_));
            order.power == self.power
                && is_named
                && is_live
                && self.round().is_open_to(self.power, &order.subject, order.turn)
        };
        let (replaced, kept) = self.desk.orders.iter().cloned().partition(is_replaced);
        self.desk.orders = kept;
        replaced
    }

    /// Only a new order can be a fault. An earlier one that no longer works is pointed out.
    fn rehearse(&mut self, new: Vec<(u32, Order)>, window: &RangeInclusive<Turn>) {
        let waiting = self.desk.waiting(self.power, self.round().turn());
        let earlier: Vec<Order> = waiting.filter(|order| order.turn <= *window.end()).cloned().collect();
        let all = earlier.iter().chain(new.iter().map(|(_, order)| order));
        let mut outcomes = self.outcomes(all, window).into_iter();
        for (order, outcome) in earlier.iter().zip(outcomes.by_ref()) {
            let warning = |doubt: Refusal| match self.may_quote {
                true => format!("The earlier order “{}” may now fail. {doubt}", counted_line(order)),
                false => "An earlier order may now fail.".to_owned(),
            };
            self.read_back.notes.extend(outcome.err().map(warning));
        }
        let mut retries = if earlier.len() + new.len() > 1 { MOST_RETRIES } else { 0 };
        for ((line, order), outcome) in new.iter().zip(outcomes) {
            match outcome {
                Ok(rehearsed) => self.add(order, rehearsed),
                Err(clash) if retries > 0 => {
                    retries -= 1;
                    let has_rival = new.iter().any(|(at, other)| at != line && self.are_rivals(order, other, window));
                    self.faults.ok(*line, self.try_alone(order, clash, has_rival, window));
                }
                Err(fault) => self.faults.at(*line, self.explained(order, fault, window)),
            }
        }
    }

    /// Whether two orders are for one army, or answer one side question, such as where to raid.
    fn are_rivals(&self, one: &Order, other: &Order, window: &RangeInclusive<Turn>) -> bool {
        let side_question = |order: &Order| self.side_question(order, window);
        are_for_one_army(one, other) || side_question(one).is_some_and(|side| side_question(other) == Some(side))
    }

    /// Which of the power's side questions an order answers, if any.
    fn side_question(&self, order: &Order, window: &RangeInclusive<Turn>) -> Option<usize> {
        let find = || Rehearsal::of(self.play, self.power, Vec::new()).side_questions(*window.end());
        let is_answered = |side: &Question| side.subject == order.subject && is_on_offer(side, &order.text());
        self.side_questions.get_or_init(find).iter().position(is_answered)
    }

    fn outcomes<'o>(
        &'o self,
        orders: impl Iterator<Item = &'o Order>,
        window: &RangeInclusive<Turn>,
    ) -> Vec<OrderOutcome> {
        let all = self.reply.into_iter().chain(orders).cloned().collect();
        Rehearsal::of(self.play, self.power, all).outcomes(window).split_off(self.reply.iter().len())
    }

    fn explained(&self, order: &Order, fault: Refusal, window: &RangeInclusive<Turn>) -> Refusal {
        let may_need_another = order.is_for_an_army() && fault.hint.is_none() && !self.faults.is_full();
        match may_need_another.then(|| self.order_needed_before(order, window)).flatten() {
            Some(first) => fault.hint(format!("Give the order “{}” too.", first.line())),
            None => self.reminded(order, fault),
        }
    }

    /// An order of the power's that would let an army's be carried out.
    fn order_needed_before(&self, order: &Order, window: &RangeInclusive<Turn>) -> Option<Order> {
        let mut about =
            Rehearsal::of(self.play, self.power, Vec::new()).orders_about(&order.name, *window.end()).into_iter();
        about.find(|first| self.outcomes([first, order].into_iter(), window).iter().all(Result::is_ok))
    }

    /// A faulty order of the power's own may have been meant for the question that play is waiting at.
    fn reminded(&self, order: &Order, fault: Refusal) -> Refusal {
        let may_be_a_reply = self.may_quote && !order.is_for_an_army() && !self.play.is_at_an_order();
        match self.round().awaited_answer(self.power).filter(|_| may_be_a_reply) {
            Some(awaited) => fault.hint(awaited),
            None => fault,
        }
    }

    /// An order that only the power's other orders stand in the way of is taken: they may run in another sequence.
    /// One that has a rival in its letter is not, unless it only repeats that.
    fn try_alone(
        &mut self,
        order: &Order,
        clash: Refusal,
        has_rival: bool,
        window: &RangeInclusive<Turn>,
    ) -> Result<(), Refusal> {
        let alone = self.outcomes(std::iter::once(order), window).remove(0);
        let rehearsed = alone.map_err(|_| self.explained(order, clash.clone(), window))?;
        if has_rival {
            let is_the_same = |taken: &Order| taken.subject == order.subject && taken.answers == rehearsed.answers;
            let is_repeated = self.desk.waiting(self.power, rehearsed.turn).any(is_the_same);
            return if is_repeated { Ok(()) } else { Err(second_order(order)) };
        }
        let why = if self.may_quote { format!(" {clash}") } else { String::new() };
        self.read_back.notes.push(format!("“{}” may clash with another of these orders.{why}", counted_line(order)));
        self.add(order, rehearsed);
        Ok(())
    }

    fn add(&mut self, order: &Order, Rehearsed { turn, answers, ignored, unanswered }: Rehearsed) {
        let order = Order { turn, answers, ..order.clone() };
        let when = self.setup().calendar.span(turn);
        self.read_back.add_order(&order, &when, ignored, unanswered);
        self.desk.add_orders([order]);
    }

    /// Names the earlier orders that the letter leaves as they were.
    fn note_standing(&mut self, new: &[&Addressed]) {
        let mut replayed = self.round().orders_to_replay(self.power);
        replayed.retain(|order| !new.iter().any(|new| order.is_for(&new.order.name)));
        let waiting = self.desk.waiting(self.power, self.round().turn()).map(counted_line);
        let standing = replayed.into_iter().map(|order| order.line).chain(waiting);
        let lines = words::list(standing.map(|line| format!("“{line}”")));
        if self.may_quote && !lines.is_empty() {
            self.read_back.notes.push(format!("Still ordered: {lines}."));
        }
    }

    fn note_dropped(&mut self, replaced: &[Order]) {
        if self.may_quote {
            let dropped = replaced.iter().filter(|order| !self.desk.orders.contains(order));
            self.read_back.notes.extend(dropped.map(|order| format!("No longer ordered: “{}”.", counted_line(order))));
        } else if !replaced.is_empty() {
            let earlier = words::count(replaced.len(), "earlier order");
            self.read_back
                .notes
                .push(format!("This replaces {earlier}, not shown because no player is named as its sender."));
        }
    }

    /// Names the armies that have no order, up to the turn `last`.
    fn note_idle_armies(&mut self, last: Turn) {
        let orders: Vec<Order> = self.desk.waiting(self.power, self.round().turn()).cloned().collect();
        let all = self.reply.cloned().into_iter().chain(orders).collect();
        let mut idle = Rehearsal::of(self.play, self.power, all).idle_armies(last);
        let replayed = self.round().orders_to_replay(self.power);
        idle.retain(|army| !replayed.iter().any(|order| order.turn <= last && order.is_for(army)));
        if !idle.is_empty() {
            self.read_back.notes.push(format!("Left without an order: {}.", words::list(&idle)));
        }
    }

    /// A winter's letter speaks for the spring too if it gives an army its order.
    fn mark_sent(&mut self, first: Turn) {
        let for_armies = self.desk.waiting(self.power, first).filter(|order| order.is_for_an_army());
        let last = for_armies.map(|order| order.turn).min().unwrap_or(first);
        if last > first {
            let spring = self.setup().calendar.span(last);
            self.read_back.notes.push(format!("These are the orders for {spring} too: it will not wait for more."));
        }
        let is_settled = last <= self.desk.released;
        if self.may_quote && !is_settled {
            self.note_idle_armies(last);
        }
        let sent = self.desk.sent.entry(self.power).or_default();
        *sent = if is_settled { last.max(*sent) } else { last };
    }
}

fn is_cancellation(order: &Order) -> bool {
    CANCELLATIONS.contains(&name::fold(&order.text()).as_str())
}

fn are_for_one_army(one: &Order, other: &Order) -> bool {
    one.is_for_an_army() && one.subject == other.subject
}

fn second_order(order: &Order) -> Refusal {
    Refusal::new(format!("The letter has another order for {}, and they cannot both be carried out.", order.name))
        .hint("Keep the one that is meant, and take the other out.")
}
