//! A letter's answer to a question that comes up in play, such as an offer of peace or where to retreat.

use super::ReadBack;
use super::line::Addressed;
use super::round::{Round, is_addressable};
use super::wording::is_meant_for;
use crate::campaign::Campaign;
use crate::campaign::commands::draft::Draft;
use crate::campaign::store::Order;
use crate::engine::{Kind, Question};
use crate::model::Refusal;

impl Round<'_> {
    /// Whether the line is meant for the open question, which is not one of the turn's orders.
    pub(super) fn is_answered_by(self, Addressed { order, dated, .. }: &Addressed) -> bool {
        let is_in_time = dated.is_none_or(|turn| turn >= self.turn());
        self.awaited_question(order.power).is_some_and(|question| {
            let is_meant = !matches!(question.kind, Kind::OneOf { .. }) || is_meant_for(question, &order.text());
            is_in_time && is_meant && !self.play.is_an_order(question) && self.concerns(question, order)
        })
    }

    /// A question about anything but the power or an army is answered by the power, or by its army on the spot.
    fn concerns(self, question: &Question, order: &Order) -> bool {
        let setup = self.play.now.setup();
        if is_addressable(setup, question) {
            return question.subject == order.subject;
        }
        let mut armies = self.play.now.board().armies_of(order.power);
        !order.is_for_an_army()
            || armies.any(|army| army.name() == order.name && setup.region(army.region) == question.subject)
    }
}

impl Campaign {
    /// Takes out the line that answers the open question, if no filed order could reach that question.
    pub(super) fn take_reply(&self, lines: &mut Vec<Addressed>) -> Option<Addressed> {
        self.play.question().filter(|question| !is_addressable(self.setup(), question))?;
        lines.iter().position(|line| self.round().is_answered_by(line)).map(|at| lines.remove(at))
    }

    /// It is played at once, as an answer in the browser is.
    pub(super) fn play_reply(&self, draft: &mut Draft, order: Order, read_back: &mut ReadBack) -> Result<(), Refusal> {
        let round = Round { play: &self.play, desk: &draft.desk };
        let followed = round.follow(&order)?;
        let when = self.setup().calendar.span(round.turn());
        let order = Order { answers: followed.answers, ..order };
        read_back.add_order(&order, &when, followed.ignored, None);
        draft.play = followed.play;
        Ok(())
    }
}
