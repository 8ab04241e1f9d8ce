//! One power's orders, tried ahead of time on what that power may know.
//!
//! A rehearsal is given no other power's orders. It runs on other dice, with no card or dated event to come, with what
//! fog hides replaced by a guess, and with everyone else standing still. So nothing that comes of it depends on a
//! secret.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::obeying::{left_open, order_for};
use super::prompt::order_of;
use super::round::{is_winter, late};
use super::wording::{answered, follow, idle_answer, is_meant_for, only_option};
use crate::campaign::store::Order;
use crate::engine::{Answer, DiceMode, Giver, Play, PlayMode, Question, Seat, Seating, pick_names};
use crate::model::{PowerId, Refusal, RegionId, Turn, words};

/// Far enough to reach next winter.
const TURNS_AHEAD: Turn = 4;
/// A rehearsal gives up after so many answers.
const MOST_ANSWERS: usize = 4000;

pub struct Rehearsal {
    pub play: Play,
    power: PowerId,
    seating: Seating,
    watched: [(PowerId, Turn); 1],
    present: Turn,
    /// The step and the question's key at which play really stands.
    real_pause: (usize, String),
    /// Where the power's armies really stand.
    real_places: Vec<(String, RegionId)>,
    /// The first later turn to have asked anything, and whether its armies are sure to stand as they really do.
    later_turn: Option<(Turn, bool)>,
    orders: Vec<Order>,
    outcomes: Vec<Option<OrderOutcome>>,
    answers: usize,
}

/// What comes of an order, or why it cannot be carried out.
pub type OrderOutcome = Result<Rehearsed, Refusal>;

#[derive(Clone)]
pub struct Rehearsed {
    pub turn: Turn,
    /// In the rules' own words.
    pub answers: Vec<String>,
    pub ignored: Option<String>,
    /// What the rules must still ask, if the order stops short.
    pub unanswered: Option<String>,
}

impl Rehearsal {
    /// Each order is tried from its own turn on.
    pub fn of(play: &Play, power: PowerId, orders: Vec<Order>) -> Self {
        let seats = play.now.setup().powers.ids().map(|id| Seat { played: id == power, ..Seat::default() }).collect();
        let mut rehearsal = Self {
            play: play.as_known_to(power),
            power,
            seating: Seating { seed: 0, dice: DiceMode::Roll, seats },
            watched: [(power, Turn::MAX)],
            present: play.now.board().turn,
            real_pause: (play.steps(), play.question().map(|open| open.key.clone()).unwrap_or_default()),
            real_places: places(play, power),
            later_turn: None,
            outcomes: vec![None; orders.len()],
            orders,
            answers: 0,
        };
        rehearsal.play = answered(&rehearsal.play, rehearsal.mode(), None);
        rehearsal
    }

    pub fn mode(&self) -> PlayMode<'_> {
        PlayMode {
            halt_at: self.present + TURNS_AHEAD + 1,
            horizon: self.present,
            watched: &self.watched,
            rehearsed_from: Some((self.real_pause.0, &self.real_pause.1)),
            ..PlayMode::of(&self.seating)
        }
    }

    pub fn turn(&self) -> Turn {
        self.play.now.board().turn
    }

    /// The power's next question, unless that comes after the turn `last`. Battles on the way are diced.
    pub fn question(&mut self, last: Turn) -> Option<Question> {
        while self.turn() <= last && self.answers < MOST_ANSWERS {
            match self.play.question().cloned() {
                Some(question) if question.power == Some(self.power) && !question.of_witness => {
                    self.note_later_turn();
                    return Some(question);
                }
                Some(question) => self.pass(&question),
                None => {
                    let battle = self.play.open_battles().find(|battle| battle.is_firm())?;
                    self.give(battle.key.spelt(self.play.now.setup()), Answer::diced());
                }
            }
        }
        None
    }

    fn note_later_turn(&mut self) {
        if self.turn() > self.present && self.later_turn.is_none() {
            let is_as_it_was = !self.is_past_a_muster() && places(&self.play, self.power) == self.real_places;
            self.later_turn = Some((self.turn(), is_as_it_was));
        }
    }

    /// Whether every army has been raised and placed anew, by dice and orders that are not the real ones.
    fn is_past_a_muster(&self) -> bool {
        let game = &self.play.now;
        game.about().musters_each_winter && (self.present..self.turn()).any(|turn| is_winter(game.setup(), turn))
    }

    /// Whether the question is about an army whose place, enemies or very existence the dice have yet to settle.
    pub fn is_guesswork(&self, question: &Question) -> bool {
        let has_drifted = self.later_turn.is_some_and(|(turn, is_as_it_was)| self.turn() >= turn && !is_as_it_was);
        has_drifted && question.army(self.play.now.setup()).is_some()
    }

    /// Whether real play would show the power an army before this question, which is not part of an order.
    pub fn awaits_a_sighting(&self) -> bool {
        let game = &self.play.now;
        !self.play.is_within_an_order() && game.board().has_a_guess_in_sight(game.setup(), self.power)
    }

    /// The subject, the name and every spelling of each army that could be given an order by the end of this turn.
    pub fn armies(mut self, last: Turn) -> Vec<(String, String, Vec<String>)> {
        let mut armies = Vec::new();
        while let Some(question) = self.question(last) {
            if let Some(name) = question.army(self.play.now.setup()) {
                let board = self.play.now.board();
                let army = board.armies_of(self.power).find(|army| army.name() == name);
                let spellings = army.map_or_else(|| vec![name.to_owned()], |army| board.names_of(army).collect());
                armies.push((question.subject.clone(), name.to_owned(), spellings));
            }
            if self.obey(&question).is_none() {
                self.pass(&question);
            }
        }
        armies
    }

    /// The names of the armies that have a choice by the end of this turn, and no order.
    pub fn idle_armies(mut self, last: Turn) -> BTreeSet<String> {
        let mut idle = BTreeSet::new();
        while let Some(question) = self.question(last) {
            let has_a_choice = self.play.is_at_an_order() && only_option(&question).is_none();
            let is_idle = has_a_choice && self.orders.iter().all(|order| order.subject != question.subject);
            idle.extend(question.army(self.play.now.setup()).filter(|_| is_idle).map(str::to_owned));
            if self.obey(&question).is_none() {
                self.pass(&question);
            }
        }
        idle
    }

    /// The orders that the power could give about one of its armies by the end of this turn, such as to recall it.
    pub fn orders_about(mut self, army: &str, last: Turn) -> Vec<Order> {
        let mut orders = Vec::new();
        while let Some(question) = self.question(last) {
            let about = question.options().iter().filter(|option| option.name.ends_with(army));
            orders.extend(about.map(|option| order_of(&self.play, self.power, &question, vec![option.name.clone()])));
            self.pass(&question);
        }
        orders.retain(|order| !order.is_for_an_army());
        orders
    }

    /// The power's questions up to the end of this turn that are not the module's orders, such as where to raid.
    pub fn side_questions(mut self, last: Turn) -> Vec<Question> {
        let mut questions = Vec::new();
        while let Some(question) = self.question(last) {
            self.pass(&question);
            questions.extend((!self.play.is_a_modules_order(&question)).then_some(question));
        }
        questions
    }

    /// The army or power to which an order for this question would be addressed.
    pub fn addressee<'q>(&self, question: &'q Question) -> &'q str {
        question.army(self.play.now.setup()).unwrap_or(&question.subject)
    }

    /// Tries the order that is meant for the question, if there is one, and gives its place in the list.
    pub fn obey(&mut self, question: &Question) -> Option<usize> {
        let at = order_for(&self.play, self.untried())?;
        let turn = self.turn();
        let followed = match self.is_guesswork(question) {
            true => Err(self.too_early(&self.orders[at])),
            false => follow(&self.play, self.mode(), &self.orders[at].answers),
        };
        self.outcomes[at] = Some(followed.map(|followed| {
            let others = self.untried().filter(|&(other, _)| other != at);
            let unanswered = left_open(&self.play, &followed.play, others).map(|question| question.prompt.clone());
            self.play = followed.play;
            Rehearsed { turn, answers: followed.answers, ignored: followed.ignored, unanswered }
        }));
        Some(at)
    }

    /// Does nothing if it may, and otherwise takes the advice.
    pub fn pass(&mut self, question: &Question) {
        self.give(question.key.clone(), idle_answer(question).unwrap_or(Answer::Advised));
    }

    /// Answers the open question, and says whether nothing else was rolled or decided before the next one.
    pub fn answer(&mut self, question: &Question, typed: &str) -> Result<bool, Refusal> {
        let play = self.after(question, typed)?;
        let is_alone = play.used.len() + play.answers_in_step() == self.play.answers_in_step() + 1;
        self.play = play;
        self.answers += 1;
        Ok(is_alone)
    }

    /// A stored answer as its player would type it, if the open question takes it.
    pub fn as_typed(&self, answer: &Answer, question: &Question) -> Option<String> {
        let options = question.options();
        let typed = match answer {
            Answer::Names(names) => words::places(&pick_names(names, options).ok()?),
            Answer::Text(text) if options.is_empty() => text.clone(),
            _ => options.iter().find(|option| option.key() == answer.text())?.name.clone(),
        };
        self.after(question, &typed).is_ok().then_some(typed)
    }

    fn after(&self, question: &Question, typed: &str) -> Result<Play, Refusal> {
        let mut play = self.play.bare();
        play.position.answers.give(question.key.clone(), Answer::Text(typed.to_owned()), Giver::Person);
        play.go_on(self.mode());
        play.question().and_then(|question| question.misfit.clone()).map_or(Ok(play), Err)
    }

    fn give(&mut self, key: String, answer: Answer) {
        let mut play = self.play.bare();
        play.position.answers.give(key, answer, Giver::Computer);
        play.go_on(self.mode());
        self.play = play;
        self.answers += 1;
    }

    fn untried(&self) -> impl Iterator<Item = (usize, &Order)> + Clone {
        self.orders.iter().enumerate().filter(|&(at, order)| self.outcomes[at].is_none() && order.turn <= self.turn())
    }

    /// What would come of each order in these turns.
    pub fn outcomes(mut self, turns: &RangeInclusive<Turn>) -> Vec<OrderOutcome> {
        // What the rules said of an order at its subject's first question, in case no later one takes it.
        let mut doubts: Vec<Option<Refusal>> = vec![None; self.orders.len()];
        while let Some(question) = self.question_for_an_order(*turns.end()) {
            if self.obey(&question).is_some() {
                continue;
            }
            for (at, order) in self.untried().filter(|(_, order)| order.subject == question.subject) {
                doubts[at] = doubts[at].take().or_else(|| self.doubt(order));
            }
            self.pass(&question);
        }
        self.find_winter_orders(*turns.start());
        let when = self.play.now.setup().calendar.span(*turns.end());
        let settle = |((outcome, doubt), order): ((Option<OrderOutcome>, Option<Refusal>), &Order)| {
            let unasked = || Refusal::new(format!("{} has nothing more to decide in {when}.", order.name));
            outcome.unwrap_or_else(|| Err(doubt.unwrap_or_else(unasked)))
        };
        self.outcomes.into_iter().zip(doubts).zip(&self.orders).map(settle).collect()
    }

    /// Why the open question does not take an order that is not meant for it.
    fn doubt(&self, order: &Order) -> Option<Refusal> {
        let refusal = follow(&self.play, self.mode(), &order.answers).err()?;
        let referee = (!order.is_for_an_army()).then_some("For anything else, such as an alliance, ask the referee.");
        let hints: Vec<&str> = refusal.hint.as_deref().into_iter().chain(referee).collect();
        Some(Refusal { hint: (!hints.is_empty()).then(|| hints.join(" ")), ..refusal })
    }

    fn question_for_an_order(&mut self, last: Turn) -> Option<Question> {
        self.outcomes.iter().any(Option::is_none).then(|| self.question(last))?
    }

    /// An order that only next winter would take was meant for the last one.
    fn find_winter_orders(&mut self, first: Turn) {
        let setup = self.play.now.setup().clone();
        let Some(winter) = (first.saturating_sub(3).max(1)..first).find(|&turn| is_winter(&setup, turn)) else {
            return;
        };
        while let Some(question) = self.question_for_an_order(winter + 4) {
            let is_meant = |order: &Order| order.subject == question.subject && is_meant_for(&question, &order.text());
            for (outcome, order) in self.outcomes.iter_mut().zip(&self.orders) {
                if outcome.is_none() && self.play.now.board().turn == winter + 4 && is_meant(order) {
                    *outcome = Some(Err(late(&setup, winter).hint("It can be given again next winter.")));
                }
            }
            self.pass(&question);
        }
    }

    fn too_early(&self, order: &Order) -> Refusal {
        let when = self.play.now.setup().calendar.span(self.turn());
        Refusal::new(format!("It is not yet known where {} will stand in {when}, or what it will face.", order.name))
            .hint("Give its order when that turn opens.")
    }
}

fn places(play: &Play, power: PowerId) -> Vec<(String, RegionId)> {
    play.now.board().armies_of(power).map(|army| (army.name().to_owned(), army.region)).collect()
}
