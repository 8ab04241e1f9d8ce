//! Finding a plan again that was played at once, and that an undo has just taken back.

use std::collections::{BTreeMap, HashMap};

use super::agenda::{Item, Revision};
use super::agenda_builder::AgendaBuilder;
use super::undone::UndoneOrders;
use crate::campaign::Campaign;
use crate::campaign::store::{Order, SavedState, WrittenOrder, journal};
use crate::engine::{Answer, Answers, Giver, Question};

/// By the key of an item's first question, its answers as a revision gives them.
pub type UndonePlan = BTreeMap<String, Vec<String>>;

impl Campaign {
    /// Empty unless the undone command began at this question. Damage to the journal only leaves it out.
    pub(super) fn undone_plan(&self, open: &Question) -> UndonePlan {
        let rehearsed = |undone| {
            let builder = AgendaBuilder::at(self.round(), open, false)?.after_undo(undone);
            builder.agenda(&Revision::default(), &UndonePlan::new()).ok()
        };
        let agenda = self.undone_command(open).ok().flatten().and_then(rehearsed);
        agenda.iter().flat_map(|agenda| &agenda.items).filter_map(own_answers).collect()
    }

    /// The answers that it played, and the orders that it left waiting. A single answer is simply asked for again.
    fn undone_command(&self, open: &Question) -> journal::Result<Option<UndoneOrders>> {
        let power = open.power.filter(|_| !self.round().is_sealed());
        let Some((power, command)) = power.zip(self.journal.undone_after(self.head.id)?) else { return Ok(None) };
        let turn = self.board().turn;
        let after: SavedState = self.journal.saved_state(command.id)?;
        let steps: Vec<Answers> = self.journal.answers(command.id)?;
        let given = steps.iter().chain([&after.answers]).flat_map(Answers::iter);
        let is_new = |key: &str| self.play.position.answers.get(key).is_none();
        let played: HashMap<String, Answer> = given
            .filter(|(key, given)| given.by == Giver::Person && is_new(key))
            .map(|(key, given)| (key.clone(), given.answer.clone()))
            .collect();
        let is_new = |order: &&Order| order.turn == turn && !self.desk.orders.contains(order);
        let waiting = after.desk.waiting(power, turn).filter(is_new);
        let waiting: Vec<_> = waiting.map(|order| WrittenOrder { turn, line: order.line() }).collect();
        let is_a_plan = played.contains_key(&open.key) && played.len() + waiting.len() > 1;
        Ok(is_a_plan.then(|| UndoneOrders::of_a_plan(played, waiting)))
    }
}

fn own_answers(item: &Item) -> Option<(String, Vec<String>)> {
    let last = item.clauses.iter().rposition(|clause| clause.origin.is_own())?;
    Some((item.question().key.clone(), item.clauses[..=last].iter().map(|clause| clause.typed()).collect()))
}
