//! Orders that had run when a correction took play back, and that will run again.

use super::round::Round;
use crate::campaign::commands::draft::Draft;
use crate::campaign::store::{Order, WrittenOrder};
use crate::engine::{Answer, Answers, Giver};
use crate::model::{PowerId, Turn};

impl Round<'_> {
    /// They wait as answers. Each is given as its player wrote it, if that is still known.
    pub fn orders_to_replay(self, power: PowerId) -> Vec<WrittenOrder> {
        let by_people = self.play.answers_ahead().filter(|(_, given)| given.by == Giver::Person);
        let mut orders: Vec<_> =
            by_people.filter_map(|(key, given)| self.order_begun_by(power, key, &given.answer)).collect();
        orders.sort_by_key(|order| order.turn);
        orders
    }

    fn order_begun_by(self, power: PowerId, key: &str, answer: &Answer) -> Option<WrittenOrder> {
        let (topic, subject) = topic_and_subject(key)?;
        let (owner, name) = subject.split_once('/').unwrap_or((subject, subject));
        if owner != self.play.now.setup().powers[power].name || !matches!(answer, Answer::Text(_)) {
            return None;
        }
        let turn = Answers::turn_of(key);
        let goal = answer.text().ends_with(" to").then(|| self.goal_ahead(turn, subject)).flatten();
        let line = format!("{name}: {}{}", answer.text(), goal.map(|goal| format!(" {goal}")).unwrap_or_default());
        let begun = WrittenOrder { turn, line };
        let mut written = self.desk.written.get(&power).into_iter().flatten();
        let whole = written.find(|order| order.turn == begun.turn && order.line.starts_with(&begun.line));
        whole.cloned().or(self.play.now.orders().contains(&topic).then_some(begun))
    }

    /// The region that an army was sent to in a turn, where that is an answer of its own.
    fn goal_ahead(self, turn: Turn, army: &str) -> Option<String> {
        let is_its_own = |key: &str| {
            Answers::turn_of(key) == turn && topic_and_subject(key).is_some_and(|(_, subject)| subject == army)
        };
        let mut answers = self.play.answers_ahead().filter(|(key, _)| is_its_own(key)).map(|(_, it)| it.answer.text());
        let regions = &self.play.now.setup().map.regions;
        answers.find(|text| regions.iter().any(|region| region.name == *text)).map(str::to_owned)
    }
}

impl Draft {
    /// Each order that is not among the `earlier` ones takes the place of its army's or power's in that turn.
    pub(super) fn overrule_replayed_orders(&mut self, earlier: &[Order]) {
        let topics = self.play.now.orders();
        for order in self.desk.orders.iter().filter(|order| !earlier.contains(order)) {
            self.play.forget_answers_ahead(|key| {
                topic_and_subject(key).is_some_and(|(topic, subject)| {
                    let is_an_order = order.is_for_an_army() || topics.contains(&topic);
                    Answers::turn_of(key) == order.turn && subject == order.subject && is_an_order
                })
            });
        }
    }
}

/// A key is its turn, topic, subject and count.
fn topic_and_subject(key: &str) -> Option<(&str, &str)> {
    let [_, topic, subject, _] = key.split('|').collect::<Vec<_>>()[..] else { return None };
    Some((topic, subject))
}
