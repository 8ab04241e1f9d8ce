//! Where a turn's orders stand: whether they are held back, who is awaited, and which turns a letter may be for.

use std::ops::RangeInclusive;

use super::prompt::Prompt;
use super::rehearsal::Rehearsal;
use crate::campaign::store::{Desk, Holder};
use crate::engine::{Play, Question};
use crate::model::{Army, PowerId, Refusal, Season, Setup, Turn, words};

/// The present turn's round of orders.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub play: &'a Play,
    pub desk: &'a Desk,
}

impl<'a> Round<'a> {
    pub fn turn(self) -> Turn {
        self.play.now.board().turn
    }

    /// The powers that people move, less any that is still a secret or has nothing left.
    pub fn played_powers(self) -> Vec<PowerId> {
        let mut powers = self.play.now.board().powers_on_map();
        powers.retain(|&power| self.desk.seating.seats[power].played);
        powers
    }

    /// Orders are sealed where there are two people or more to keep them from.
    pub fn is_sealed(self) -> bool {
        !self.desk.unsealed && self.has_several_players()
    }

    pub fn has_several_players(self) -> bool {
        let holders: Vec<&Holder> = self.played_powers().into_iter().map(|power| self.desk.holder(power)).collect();
        let are_two_people = |pair: &[&Holder]| pair[0] != pair[1] || *pair[0] == Holder::Unnamed;
        holders.windows(2).any(are_two_people)
    }

    /// Whether play stands at the turn's first order, and will until everyone's are in.
    pub fn is_held(self) -> bool {
        let fits = self.play.question().is_some_and(|question| question.misfit.is_none());
        fits && self.play.is_at_an_order() && self.desk.released < self.turn() && self.is_sealed()
    }

    /// Whether this turn's orders have been unsealed, so that they can no longer be changed.
    pub fn is_released(self) -> bool {
        self.desk.released >= self.turn() && self.is_sealed()
    }

    /// Whether everyone's orders are in and running, so that closing them would change nothing.
    pub fn is_beyond_closing(self) -> bool {
        self.is_released() && self.played_powers().into_iter().all(|power| self.desk.has_ordered(power, self.turn()))
    }

    /// With nobody named and nothing sealed, one keyboard moves every power in turn.
    pub fn is_hot_seat(self) -> bool {
        let is_untouched = |power| {
            self.desk.holder(power).name().is_none()
                && !self.desk.has_ordered(power, self.turn())
                && self.desk.waiting(power, self.turn()).next().is_none()
        };
        self.played_powers().into_iter().all(is_untouched)
    }

    /// Whether any power has yet to give an order, while they are held.
    pub fn is_waiting(self) -> bool {
        let is_first_silent = self.play.question().and_then(|question| question.power).is_some_and(|power| {
            !self.desk.has_ordered(power, self.turn()) && self.desk.waiting(power, self.turn()).next().is_none()
        });
        is_first_silent || self.played_powers().into_iter().any(|power| Prompt::of(self, power).is_some())
    }

    /// The open question, if it asks for one of this power's orders.
    fn question_for(self, power: PowerId) -> Option<&'a Question> {
        self.play.question().filter(|question| question.power == Some(power) && self.play.is_an_order(question))
    }

    /// What to say of a rehearsal's figures, until play has reached the module's own orders.
    pub fn caveat(self) -> Option<&'static str> {
        let is_settled = self.play.question().is_some_and(|open| self.play.is_a_modules_order(open));
        (!is_settled).then_some(
            "The figures and the armies' places are only what is expected: dice, raids or cards may yet change them.",
        )
    }

    /// The turns that a power's orders may now be for: the open one and, if that is winter, the spring too.
    pub fn window(self, power: PowerId) -> Result<RangeInclusive<Turn>, Refusal> {
        let setup = self.play.now.setup();
        let turn = self.turn();
        let first = if self.is_held() || self.question_for(power).is_some() {
            turn
        } else if !self.is_released() {
            self.first_turn_with_orders(power)
        } else if is_winter(setup, turn) && self.desk.released == turn {
            turn + 1
        } else {
            let refusal = match self.awaited_question(power) {
                Some(_) => Refusal::new("This does not answer the open question, and no other order can be given now."),
                None => late(setup, self.desk.released),
            };
            return Err(refusal.hint(self.what_play_awaits(power)));
        };
        Ok(first..=first + Turn::from(is_winter(setup, first)))
    }

    /// For a power whose orders have closed.
    fn what_play_awaits(self, power: PowerId) -> String {
        let [present, next] =
            [self.turn(), self.desk.released + 1].map(|turn| self.play.now.setup().calendar.span(turn));
        let correction = (self.turn() < self.desk.released).then(|| {
            format!("A correction has taken play back to {present}; the orders given since then still stand.")
        });
        let awaited =
            self.awaited_answer(power).unwrap_or(format!("Orders for {next} can be sent once that turn has opened."));
        correction.into_iter().chain([awaited]).collect::<Vec<_>>().join(" ")
    }

    /// The open question, if it is this power's and its orders for the turn will not answer it.
    pub fn awaited_question(self, power: PowerId) -> Option<&'a Question> {
        let question =
            self.play.question().filter(|question| question.power == Some(power) && question.is_decision())?;
        let are_orders_past = !self.is_held() && (self.is_released() || self.desk.has_ordered(power, self.turn()));
        (are_orders_past || question.misfit.is_some() || !self.play.is_an_order(question)).then_some(question)
    }

    /// That question in a few sentences. An order's choices are left to the form.
    pub fn awaited_answer(self, power: PowerId) -> Option<String> {
        let question = self.awaited_question(power)?;
        let names: Vec<String> = question.options().iter().map(|option| words::quoted(&option.name)).collect();
        let choices = match names.is_empty() || self.play.is_an_order(question) {
            true => String::new(),
            false => format!(" The choices are {}.", words::list(names)),
        };
        let name = self.answerer(power, question);
        let when = if self.play.is_an_order(question) { "" } else { " The answer is played at once." };
        Some(format!(
            "Play is waiting for you. {}{choices} Answer by letter, as “{name}: …”, or in the browser, or tell the referee.{when}",
            question.prompt
        ))
    }

    /// The name under which a letter answers a question: that of the army or garrison that it is about, or of the
    /// army on the spot, or else its power's. A choice among armies is the power's.
    pub fn answerer(self, power: PowerId, question: &Question) -> &'a str {
        let setup = self.play.now.setup();
        let armies = || self.play.now.board().armies_of(power);
        let is_on_offer = |army: &Army| question.options().iter().any(|option| option.name.ends_with(army.name()));
        let is_about_a_place = !is_addressable(setup, question) && !armies().any(is_on_offer);
        let on_the_spot = armies().find(|army| is_about_a_place && setup.region(army.region) == question.subject);
        self.army_asked(question).or(on_the_spot).map_or(&setup.powers[power].name, |army| army.name())
    }

    /// The field army or garrison that a question is about.
    pub fn army_asked(self, question: &Question) -> Option<&'a Army> {
        let name = question.army(self.play.now.setup())?;
        let mut armies = self.play.now.board().armies().iter();
        armies.find(|army| Some(army.power()) == question.power && army.name() == name)
    }

    /// Once a turn's orders are unsealed, only the one that is being asked for can be given.
    pub fn is_open_to(self, power: PowerId, subject: &str, turn: Turn) -> bool {
        let is_asked = self.question_for(power).is_some_and(|question| question.subject == subject);
        is_asked || !self.is_released() || turn > self.desk.released
    }

    fn first_turn_with_orders(self, power: PowerId) -> Turn {
        let mut rehearsal = Rehearsal::of(self.play, power, Vec::new());
        while let Some(question) = rehearsal.question(Turn::MAX) {
            if rehearsal.play.is_at_an_order() {
                return rehearsal.turn();
            }
            rehearsal.pass(&question);
        }
        self.turn()
    }

    /// Each power whose orders may be carried out, with the last turn that they speak for.
    /// A sealed order is left out, or it could change where play pauses.
    pub fn watched(self, attended_from: Turn) -> Vec<(PowerId, Turn)> {
        let present = self.play.position.game.board().turn;
        let waiting = self.desk.orders.iter().filter(|order| order.is_waiting(present));
        let sent = self.desk.sent.iter().map(|(&power, &last)| (power, last));
        let mut watched: Vec<_> = sent.chain(waiting.map(|order| (order.power, order.turn))).collect();
        watched.retain(|&(_, last)| last >= present);
        if !watched.is_empty() && self.is_sealed() {
            let unsealed = self.desk.released.max(attended_from.saturating_sub(1));
            watched.iter_mut().for_each(|(_, last)| *last = unsealed.min(*last));
        }
        watched
    }
}

/// Whether a question is a decision about its power or one of that power's armies, as orders are.
pub fn is_addressable(setup: &Setup, question: &Question) -> bool {
    let rest = question.power.and_then(|power| question.subject.strip_prefix(&setup.powers[power].name));
    question.is_decision() && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

pub fn is_winter(setup: &Setup, turn: Turn) -> bool {
    setup.calendar.date(turn).season == Some(Season::Winter)
}

pub fn late(setup: &Setup, turn: Turn) -> Refusal {
    Refusal::new(format!("This is too late: orders for {} are closed.", setup.calendar.span(turn)))
}
