//! Orders that had run when a correction took play back, and that will run again.

use super::round::Round;
use crate::campaign::store::WrittenOrder;
use crate::engine::{Answer, Answers, Giver};
use crate::model::PowerId;

impl Round<'_> {
    /// They wait as answers. Each is given as its player wrote it, if that is still known.
    pub fn orders_to_replay(self, power: PowerId) -> Vec<WrittenOrder> {
        let by_people = self.play.answers_ahead().filter(|(_, given)| given.by == Giver::Person);
        let mut orders: Vec<_> =
            by_people.filter_map(|(key, given)| self.order_begun_by(power, key, &given.answer)).collect();
        orders.sort_by_key(|order| order.turn);
        orders
    }

    /// A key is its turn, topic, subject and count.
    fn order_begun_by(self, power: PowerId, key: &str, answer: &Answer) -> Option<WrittenOrder> {
        let [_, topic, subject, _] = key.split('|').collect::<Vec<_>>()[..] else { return None };
        let (owner, name) = subject.split_once('/').unwrap_or((subject, subject));
        if owner != self.play.now.setup().powers[power].name || !matches!(answer, Answer::Text(_)) {
            return None;
        }
        let begun = WrittenOrder { turn: Answers::turn_of(key), line: format!("{name}: {}", answer.text()) };
        let mut written = self.desk.written.get(&power).into_iter().flatten();
        let whole = written.find(|order| order.turn == begun.turn && order.line.starts_with(&begun.line));
        whole.cloned().or(self.play.now.orders().contains(&topic).then_some(begun))
    }
}
