//! The source of answers in real play: what the journal holds, then the computer and the campaign's own dice.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::decision::{Decision, OneOf, SomeOf};
use super::{
    Amount, Answer, Answers, Ask, DiceMode, DieAsked, Flow, Given, Giver, Kind, Level, Menu, Pause, PlayMode, Question,
    Recorder, Report, Source, Stream, Subject, Taken, Throw,
};
use crate::model::{BattleKey, Points, PowerId, Refusal, Setup, Turn, words};

/// How often each topic has come up for each subject this turn.
pub type Counts = BTreeMap<String, u32>;

/// One attempt at one step.
pub struct LiveSource<'a> {
    pub setup: &'a Setup,
    pub mode: PlayMode<'a>,
    /// The computer answers for everyone and dices every battle.
    pub unattended: bool,
    /// How many steps came before this one.
    pub step: usize,
    pub counts: &'a Counts,
    pub answers: &'a mut Answers,
    pub recorder: &'a mut Recorder,
    pub attempt: Attempt,
}

#[derive(Default)]
pub struct Attempt {
    pub counts: Counts,
    /// The keys of the answers that it used.
    pub used: Vec<String>,
    /// The same answers in order, for a fork to follow.
    pub trail: Vec<Taken>,
    pub question: Option<Question>,
    /// The extra whose hook is running. Its topics are kept apart from the module's.
    extra: Option<&'static str>,
}

/// Whether an answer's key is for this topic and subject.
pub fn is_key_of(key: &str, topic: &str, subject: &str) -> bool {
    let stem = key.split_once('|').and_then(|(_, rest)| rest.rsplit_once('|'));
    stem.and_then(|(stem, _)| stem.split_once('|')) == Some((topic, subject))
}

/// What there is to go on for a question.
enum Basis {
    Given(Answer, Giver),
    Computer(Level, Giver),
    Nothing,
}

impl LiveSource<'_> {
    fn key(&mut self, topic: &str, subject: Subject) -> String {
        let extra = self.attempt.extra.map(|name| format!("{name}/")).unwrap_or_default();
        let stem = format!("{extra}{topic}|{}", subject.spelt(self.setup));
        let before = self.counts.get(&stem).copied().unwrap_or(0);
        let count = self.attempt.counts.entry(stem.clone()).or_insert(before);
        *count += 1;
        format!("{}|{stem}|{count}", self.recorder.turn)
    }

    fn stream(&self, key: &str) -> Stream {
        Stream::keyed(self.mode.seating.seed, key)
    }

    fn basis(&self, key: &str, ask: Ask) -> Basis {
        let seat = self.mode.seating.seats[ask.power];
        let is_persons = seat.played || ask.of_witness;
        match self.answers.get(key) {
            Some(Given { answer: Answer::Advised, by, .. }) => Basis::Computer(Level::Standard, *by),
            Some(given) => Basis::Given(given.answer.clone(), given.by),
            None if is_persons && !self.unattended || self.is_watched(ask) => Basis::Nothing,
            None if ask.of_witness => Basis::Computer(Level::Standard, Giver::Computer),
            None if seat.level == Level::Expert => Basis::Nothing,
            None => Basis::Computer(seat.level, Giver::Computer),
        }
    }

    fn is_watched(&self, ask: Ask) -> bool {
        self.mode.watched.iter().any(|&(power, last)| power == ask.power && self.recorder.turn <= last)
    }

    /// Records an answer in its proper spelling. One that was already there keeps its giver and reason.
    fn take(&mut self, key: String, answer: Answer, by: Giver, why: &str, taken: impl Into<Option<Taken>>) {
        let why = (by == Giver::Computer && !why.is_empty()).then(|| self.setup.terms.say(why));
        let given = self.answers.0.entry(key.clone()).or_insert(Given { answer: Answer::Advised, by, order: 0, why });
        given.answer = answer;
        if given.why.is_some() {
            self.recorder.reason.clone_from(&given.why);
        }
        self.attempt.used.push(key);
        if self.attempt.question.is_none() {
            self.attempt.trail.extend(taken.into());
        }
    }

    /// Finds a decision's answer: reads what was given, lets the computer decide, or pauses with a question.
    fn decide<D: Decision>(&mut self, key: String, decision: &D) -> Flow<D::Value> {
        let ask = decision.ask();
        let mut stream = self.stream(&key);
        let mut decide = |level: Level| decision.decide(level, &mut stream);
        let ((value, why), by) = match self.basis(&key, ask) {
            Basis::Computer(level, by) => (decide(level), by),
            Basis::Nothing => return Err(self.ask(key, decision, decide(Level::Standard).0, None)),
            Basis::Given(answer, by) => match decision.read(&answer) {
                Ok(value) => ((value, ""), by),
                Err(misfit) if by == Giver::Person && (!self.unattended || self.is_watched(ask)) => {
                    return Err(self.ask(key, decision, decide(Level::Standard).0, Some(misfit)));
                }
                Err(_) => {
                    self.answers.0.remove(&key);
                    return self.decide(key, decision);
                }
            },
        };
        let (answer, taken) = decision.keep(&value);
        self.take(key, answer, by, why, taken);
        Ok(value)
    }

    fn ask<D: Decision>(&mut self, key: String, decision: &D, advised: D::Value, misfit: Option<Refusal>) -> Pause {
        let ask = decision.ask();
        let question = Question {
            key,
            topic: self.own_topic(ask.topic),
            subject: ask.subject.spelt(self.setup),
            power: Some(ask.power).filter(|_| !ask.of_referee),
            prompt: words::capitalised(&(ask.prompt)()),
            note: words::capitalised(&(ask.note)()),
            urgency: (ask.urgency)().map(|reason| words::capitalised(&reason)),
            kind: decision.kind(advised),
            of_witness: ask.of_witness,
            is_extras_order: ask.is_extras_order,
            misfit,
        };
        self.attempt.question = Some(question.in_terms(&self.setup.terms));
        Pause
    }

    fn own_topic(&self, topic: &'static str) -> &'static str {
        if self.attempt.extra.is_none() { topic } else { "" }
    }

    /// Adds a die to the handful that the player is asked for.
    fn ask_for_die(&mut self, key: String, throw: &Throw, misfit: Option<Refusal>) -> Pause {
        let power = match throw.subject {
            Subject::Power(power) => Some(power),
            Subject::Army(army) => Some(army.power()),
            _ => None,
        };
        let first = Question {
            key: key.clone(),
            topic: self.own_topic(throw.topic),
            subject: String::new(),
            power,
            prompt: String::new(),
            note: String::new(),
            urgency: None,
            kind: Kind::Dice(Vec::new()),
            of_witness: false,
            is_extras_order: false,
            misfit: None,
        };
        let question = self.attempt.question.get_or_insert(first);
        question.misfit = question.misfit.take().or(misfit);
        question.power = question.power.filter(|&first| Some(first) == power);
        if let Kind::Dice(dice) = &mut question.kind {
            dice.push(DieAsked { key, label: words::capitalised(&(throw.label)()), faces: throw.faces });
            let verb = if matches!(throw.faces, super::Faces::Cards(_)) { "Draw" } else { "Roll" };
            question.prompt = match dice.len() {
                1 => format!("{verb} a {}.", throw.faces.name()),
                count => format!("{verb} a {} for each of these {count}, in order.", throw.faces.name()),
            };
        }
        Pause
    }
}

impl Source for LiveSource<'_> {
    /// A question with one option is not put to a person, but a written order is still checked against it.
    fn one_of(&mut self, menu: &dyn Menu) -> Flow<usize> {
        let ask = menu.ask();
        let is_forced = menu.size() == 1;
        let key = self.key(if is_forced { "forced" } else { ask.topic }, ask.subject);
        if is_forced && !self.is_watched(ask) {
            self.attempt.used.push(key);
            return Ok(0);
        }
        if self.mode.rehearsed_from.is_some() && !self.is_played(ask.power) && self.answers.get(&key).is_none() {
            let idle = (0..menu.size()).map(|at| menu.label(at)).find(|option| option.idle);
            idle.into_iter().for_each(|idle| self.answers.give(key.clone(), Answer::Text(idle.name), Giver::Computer));
        }
        self.decide(key, &OneOf(menu))
    }

    fn some_of(&mut self, menu: &dyn Menu, count: RangeInclusive<usize>) -> Flow<Vec<usize>> {
        let key = self.key(menu.ask().topic, menu.ask().subject);
        self.decide(key, &SomeOf(menu, count))
    }

    fn number(&mut self, amount: &Amount) -> Flow<Points> {
        let key = self.key(amount.ask.topic, amount.ask.subject);
        self.decide(key, amount)
    }

    fn face(&mut self, throw: &Throw) -> Flow<u32> {
        let key = self.key(throw.topic, throw.subject);
        let asks = self.mode.seating.dice == DiceMode::Ask && !self.unattended;
        let face = match self.answers.get(&key).map(|given| &given.answer) {
            Some(Answer::Text(typed)) => match throw.faces.read(typed) {
                Ok(face) => face,
                Err(misfit) if asks => return Err(self.ask_for_die(key, throw, Some(misfit))),
                Err(_) => self.stream(&key).face(throw.faces),
            },
            None if asks => return Err(self.ask_for_die(key, throw, None)),
            _ => self.stream(&key).face(throw.faces),
        };
        self.take(key, Answer::Text(throw.faces.show(face)), Giver::Chance, "", Taken::Face(face));
        Ok(face)
    }

    fn lot(&mut self, topic: &'static str, subject: Subject, count: usize) -> usize {
        let key = self.key(topic, subject);
        let kept = self.answers.get(&key).and_then(|given| given.answer.text().parse().ok());
        let at = kept.filter(|&at| at < count).unwrap_or_else(|| self.stream(&key).lot(count));
        self.take(key, Answer::Text(at.to_string()), Giver::Chance, "", Taken::One(at));
        at
    }

    fn report(&mut self, awaited: &[BattleKey]) -> Flow<(BattleKey, Report)> {
        let entered =
            awaited.iter().filter_map(|&battle| Some((battle, self.answers.report(&battle.spelt(self.setup))?)));
        let first = entered.min_by_key(|(_, (order, _))| *order).map(|(battle, (_, report))| (battle, report.clone()));
        let diced = awaited.first().filter(|_| self.unattended).map(|&battle| (battle, Report::default()));
        let (battle, report) = first.or(diced).ok_or(Pause)?;
        let answer = Answer::Result(Box::new(report.clone()));
        self.take(
            battle.spelt(self.setup),
            answer,
            Giver::Computer,
            "",
            Taken::Result(battle, Box::new(report.clone())),
        );
        Ok((battle, report))
    }

    fn dice_at_once(&mut self, battle: BattleKey) {
        let key = battle.spelt(self.setup);
        if self.answers.get(&key).is_none() {
            self.answers.give(key, Answer::diced(), Giver::Computer);
        }
    }

    fn set_aside(&mut self, battle: BattleKey) -> bool {
        let key = battle.spelt(self.setup);
        let waiting = self.answers.get(&key).is_some();
        self.attempt.used.push(key);
        waiting
    }

    fn is_played(&self, power: PowerId) -> bool {
        self.mode.seating.seats[power].played
    }

    fn foresees(&self, turn: Turn) -> bool {
        turn <= self.mode.horizon
    }

    fn is_ahead_of_play(&self) -> bool {
        let is_past = |(step, key)| self.step > step || self.attempt.used.iter().any(|used| used == key);
        self.mode.rehearsed_from.is_some_and(is_past)
    }

    fn switch_to(&mut self, extra: Option<&'static str>) {
        self.attempt.extra = extra;
    }

    fn recorder(&mut self) -> Option<&mut Recorder> {
        Some(self.recorder)
    }
}
