//! A letter's answer to a question that comes up in play, such as an offer of peace or where to retreat.

use super::ReadBack;
use super::line::Addressed;
use super::picks::{as_one_answer, is_a_pick};
use super::round::{Round, is_addressable};
use super::wording::{is_meant_for, is_on_offer};
use crate::campaign::Campaign;
use crate::campaign::commands::draft::Draft;
use crate::campaign::store::Order;
use crate::engine::{Kind, Question, Topic};
use crate::model::Refusal;

impl Round<'_> {
    /// Whether the line is meant for the open question, which is not one of the turn's orders.
    fn is_answered_by(self, Addressed { order, dated, .. }: &Addressed) -> bool {
        let is_in_time = dated.is_none_or(|turn| turn >= self.turn());
        self.awaited_question(order.power).is_some_and(|question| {
            is_in_time
                && !self.play.is_an_order(question)
                && self.concerns(question, order)
                && self.fits(question, order)
        })
    }

    /// A power's line that shares only its verb with a choice is an order, while orders can be given.
    fn fits(self, question: &Question, order: &Order) -> bool {
        let text = order.text();
        let is_no_order =
            || order.is_for_an_army() || self.play.is_within_an_order() || self.window(order.power).is_err();
        !matches!(question.kind, Kind::OneOf { .. })
            || is_on_offer(question, &text)
            || is_meant_for(question, &text) && is_no_order()
    }

    /// An army or a garrison answers for itself. Anything else is answered by the power, or by its army on the spot.
    fn concerns(self, question: &Question, order: &Order) -> bool {
        let setup = self.play.now.setup();
        if is_addressable(setup, question) {
            return self.answerer(order.power, question) == order.name;
        }
        let mut armies = self.play.now.board().armies_of(order.power);
        !order.is_for_an_army()
            || armies.any(|army| army.name() == order.name && setup.region(army.region) == question.subject)
    }
}

impl Campaign {
    /// Takes out the line that answers the open question. A list, such as of units to buy, may take several.
    pub(super) fn take_reply(&self, lines: &mut Vec<Addressed>) -> Option<Addressed> {
        let question = self.play.question()?;
        let mut reply = lines.remove(lines.iter().position(|line| self.round().is_answered_by(line))?);
        let adds_to_it = |line: &Addressed| match &question.kind {
            Kind::SomeOf { options, .. } => is_a_pick(options, &line.order.text()),
            _ => Topic::find(self.setup(), question.topic).is_a_list(),
        };
        let more = lines.extract_if(.., |line| self.round().is_answered_by(line) && adds_to_it(line));
        reply.order.answers.extend(more.flat_map(|line| line.order.answers));
        if let Kind::SomeOf { options, .. } = &question.kind {
            reply.order.answers = vec![as_one_answer(options, &reply.order.answers)];
        }
        Some(reply)
    }

    /// An answer about a place is the power's, and leaves the army on the spot free for an order of its own.
    pub(super) fn readdressed(&self, mut reply: Addressed) -> Addressed {
        if self.play.question().is_some_and(|question| !is_addressable(self.setup(), question)) {
            reply.order.name.clone_from(&self.setup().powers[reply.order.power].name);
            reply.order.subject.clone_from(&reply.order.name);
        }
        reply
    }

    /// It is played at once, as an answer in the browser is.
    pub(super) fn play_reply(&self, draft: &mut Draft, order: &Order, read_back: &mut ReadBack) -> Result<(), Refusal> {
        let round = Round { play: &self.play, desk: &draft.desk };
        let followed = round.follow(order)?;
        let when = self.setup().calendar.span(round.turn());
        let name = self.play.question().map_or(&*order.name, |open| round.answerer(order.power, open)).to_owned();
        let order = Order { name, answers: followed.answers, ..order.clone() };
        read_back.add_order(&order, &when, followed.ignored, None);
        self.play.question().into_iter().for_each(|open| draft.desk.lapse_refused_orders(&open.subject));
        draft.play = followed.play;
        Ok(())
    }
}
