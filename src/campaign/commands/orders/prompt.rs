//! Giving sealed orders by answering questions. Each player is asked from a rehearsal of their own.

use std::sync::OnceLock;

use super::rehearsal::Rehearsal;
use super::round::Round;
use super::wording::{follow, only_option};
use crate::campaign::store::{Desk, Order, OrderState};
use crate::campaign::{Campaign, Viewer};
use crate::engine::{Play, Question};
use crate::model::{ById, PowerId, Refusal};

/// The next question that a power must answer before its orders are in.
pub struct Prompt {
    pub power: PowerId,
    pub question: Question,
    rehearsal: Rehearsal,
    /// The order that the answer would complete, by its place among the power's waiting ones.
    completes: Option<usize>,
}

/// Each power's prompt, worked out when it is first needed.
#[derive(Default)]
pub struct Prompts(OnceLock<ById<PowerId, OnceLock<Option<Prompt>>>>);

impl Prompt {
    pub fn of(round: Round, power: PowerId) -> Option<Self> {
        let turn = round.turn();
        if round.desk.has_ordered(power, turn) {
            return None;
        }
        let orders: Vec<Order> = round.desk.waiting(power, turn).cloned().collect();
        let mut rehearsal = Rehearsal::of(round.play, power, orders.clone());
        // The order that was tried last, and the step that it was tried in.
        let mut last: Option<(usize, usize)> = None;
        // The places of those that an extra has taken. They leave the power's other orders still to give.
        let mut for_extras = Vec::new();
        while let Some(question) = rehearsal.question(turn) {
            let step = rehearsal.play.steps();
            if let Some(at) = rehearsal.obey(&question) {
                let is_taken = rehearsal.play.question().is_none_or(|next| next.key != question.key);
                last = is_taken.then_some((at, step));
                for_extras.extend((is_taken && question.is_extras_order).then_some(at));
                continue;
            }
            last = last.filter(|&(at, then)| then == step && orders[at].subject == question.subject);
            let is_an_order = rehearsal.play.is_at_an_order();
            let is_unordered =
                || (0..orders.len()).all(|at| orders[at].subject != question.subject || for_extras.contains(&at));
            if only_option(&question).is_none() && (last.is_some() || is_an_order && is_unordered()) {
                let completes = last.filter(|_| !is_an_order).map(|(at, _)| at);
                return Some(Self { power, question, rehearsal, completes });
            }
            rehearsal.pass(&question);
        }
        None
    }

    /// The rehearsal, paused at the question.
    pub fn play(&self) -> &Play {
        &self.rehearsal.play
    }

    /// Files an answer as a sealed order, or as the rest of one.
    pub fn answer(&self, play: &Play, desk: &mut Desk, typed: &str) -> Result<(), Refusal> {
        let answers = follow(self.play(), self.rehearsal.mode(), &[typed.to_owned()])?.answers;
        if answers.is_empty() {
            return Err(Refusal::new("No answer was given."));
        }
        self.file(play, desk, vec![order_of(play, self.power, &self.question, answers)]);
        Ok(())
    }

    /// Files sealed orders, of which the first answers the question.
    pub fn file(&self, play: &Play, desk: &mut Desk, mut orders: Vec<Order>) {
        let power = self.power;
        let turn = play.now.board().turn;
        let mut waiting = desk.orders.iter_mut().filter(|order| order.power == power && order.is_waiting(turn));
        if let Some(unfinished) = self.completes.and_then(|at| waiting.nth(at)) {
            unfinished.answers.extend(orders.remove(0).answers);
        }
        desk.add_orders(orders);
        desk.note_written(power, turn);
        if Self::of(Round { play, desk }, power).is_none() {
            desk.answered.insert(power, turn);
        }
    }
}

/// This turn's order that begins by answering the question.
pub fn order_of(play: &Play, power: PowerId, question: &Question, answers: Vec<String>) -> Order {
    Order {
        power,
        turn: play.now.board().turn,
        subject: question.subject.clone(),
        name: question.army(play.now.setup()).unwrap_or(&question.subject).to_owned(),
        answers,
        state: OrderState::Waiting,
        is_wary: false,
    }
}

impl Campaign {
    pub(in crate::campaign) fn round(&self) -> Round<'_> {
        Round { play: &self.play, desk: &self.desk }
    }

    /// None if the power's orders are in, or it has none to give. It means something only while orders are held.
    pub(in crate::campaign) fn prompt_of(&self, power: PowerId) -> Option<&Prompt> {
        let prompts = self.prompts.0.get_or_init(|| self.setup().powers.map(|_| OnceLock::new()));
        let is_played = self.desk.seating.seats[power].played;
        prompts[power].get_or_init(|| is_played.then(|| Prompt::of(self.round(), power))?).as_ref()
    }

    /// Whether this viewer's answers are kept as sealed orders, rather than played.
    pub(in crate::campaign) fn seals_answers_of(&self, viewer: Viewer) -> bool {
        self.round().is_held() && !(viewer == Viewer::Referee && self.round().is_hot_seat())
    }

    /// The referee is asked for the first power that is awaited.
    pub(in crate::campaign) fn prompt_for(&self, viewer: Viewer) -> Option<&Prompt> {
        match viewer {
            _ if !self.seals_answers_of(viewer) => None,
            Viewer::Public => None,
            Viewer::Power(power) => self.prompt_of(power),
            Viewer::Referee => {
                let first = self.play.question().and_then(|question| question.power);
                first.into_iter().chain(self.round().played_powers()).find_map(|power| self.prompt_of(power))
            }
        }
    }
}
