//! The source of answers in real play: what the journal holds, then the computer and the campaign's own dice.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::picking::{pick_one, pick_some};
use super::{
    Amount, Answer, Answers, Ask, DiceMode, DieAsked, Flow, Given, Giver, Kind, Label, Level, Menu, Pause, Question,
    Report, Scribe, Seating, Source, Stream, Subject, Taken, Throw,
};
use crate::model::{BattleKey, Points, PowerId, Refusal, Setup, Turn, name, sum, words};

/// How often each topic has come up for each subject this turn.
pub type Counts = BTreeMap<String, u32>;

/// One attempt at one step.
pub struct Sitting<'a> {
    pub setup: &'a Setup,
    pub seating: &'a Seating,
    /// The computer answers for everyone and dices every battle.
    pub unattended: bool,
    pub counts: &'a Counts,
    pub answers: &'a mut Answers,
    pub scribe: &'a mut Scribe,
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
}

/// What there is to go on for a question.
enum Footing {
    Given(Answer),
    Computer(Level, Giver),
    Nothing,
}

impl Sitting<'_> {
    fn key(&mut self, topic: &str, subject: Subject) -> String {
        let stem = format!("{topic}|{}", subject.spelt(self.setup));
        let before = self.counts.get(&stem).copied().unwrap_or(0);
        let count = self.attempt.counts.entry(stem.clone()).or_insert(before);
        *count += 1;
        format!("{}|{stem}|{count}", self.scribe.turn)
    }

    fn stream(&self, key: &str) -> Stream {
        Stream::keyed(self.seating.seed, key)
    }

    fn footing(&self, key: &str, ask: Ask) -> Footing {
        let seat = self.seating.seats[ask.power];
        match self.answers.get(key) {
            Some(Given { answer: Answer::Advised, by, .. }) => Footing::Computer(Level::Standard, *by),
            Some(given) => Footing::Given(given.answer.clone()),
            None if !self.unattended && (seat.played || ask.of_witness) => Footing::Nothing,
            None if ask.of_witness => Footing::Computer(Level::Standard, Giver::Computer),
            None => Footing::Computer(seat.level, Giver::Computer),
        }
    }

    /// Records an answer in its proper spelling. One that was already there keeps its giver and reason.
    fn take(&mut self, key: String, answer: Answer, by: Giver, why: &str, taken: Taken) {
        let why = (by == Giver::Computer && !why.is_empty()).then(|| why.to_owned());
        let given = self.answers.0.entry(key.clone()).or_insert(Given { answer: Answer::Advised, by, order: 0, why });
        given.answer = answer;
        if given.why.is_some() {
            self.scribe.reason.clone_from(&given.why);
        }
        self.attempt.used.push(key);
        if self.attempt.question.is_none() {
            self.attempt.trail.push(taken);
        }
    }

    /// Finds a decision's answer: `read` what was given, let the computer `decide`, or pause with a question.
    fn decide<T>(
        &mut self,
        ask: Ask,
        read: impl FnOnce(&Answer) -> Result<T, Refusal>,
        decide: impl Fn(Level, &mut Stream) -> (T, &'static str),
        keep: impl FnOnce(&T) -> (Answer, Taken),
        kind: impl FnOnce(T, &'static str) -> Kind,
    ) -> Flow<T> {
        let key = self.key(ask.topic, ask.subject);
        let found = match self.footing(&key, ask) {
            Footing::Given(answer) => read(&answer).map(|value| ((value, ""), Giver::Person)).map_err(Some),
            Footing::Computer(level, by) => Ok((decide(level, &mut self.stream(&key)), by)),
            Footing::Nothing => Err(None),
        };
        let ((value, why), by) = match found {
            Ok(found) => found,
            Err(_) if self.unattended => {
                self.answers.0.remove(&key);
                (decide(Level::Standard, &mut self.stream(&key)), Giver::Computer)
            }
            Err(misfit) => {
                let (advised, why) = decide(Level::Standard, &mut self.stream(&key));
                let (power, prompt) = (Some(ask.power), words::capitalised(&(ask.prompt)()));
                let (kind, of_witness) = (kind(advised, why), ask.of_witness);
                self.attempt.question = Some(Question { key, power, prompt, kind, of_witness, misfit });
                return Err(Pause);
            }
        };
        let (answer, taken) = keep(&value);
        self.take(key, answer, by, why, taken);
        Ok(value)
    }

    /// Adds a die to the handful that the player is asked for.
    fn ask_for_die(&mut self, key: String, throw: &Throw, misfit: Option<Refusal>) -> Pause {
        let power = match throw.subject {
            Subject::Power(power) => Some(power),
            Subject::Army(army) => Some(army.power()),
            _ => None,
        };
        let (prompt, kind) = (String::new(), Kind::Dice(Vec::new()));
        let first = Question { key: key.clone(), power, prompt, kind, of_witness: false, misfit: None };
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

impl Source for Sitting<'_> {
    fn one_of(&mut self, menu: &dyn Menu) -> Flow<usize> {
        if menu.size() == 1 {
            return Ok(0);
        }
        self.decide(
            menu.ask(),
            |answer| read_one(menu, text_of(answer)),
            |level, stream| level.one_of(menu, stream),
            |&at| (Answer::Text(menu.label(at).name), Taken::One(at)),
            |advised, why| Kind::OneOf { options: menu.labels(), advised, why },
        )
    }

    fn some_of(&mut self, menu: &dyn Menu, count: RangeInclusive<usize>) -> Flow<Vec<usize>> {
        self.decide(
            menu.ask(),
            |answer| read_some(&menu.labels(), answer, &count),
            |level, stream| (level.some_of(menu, &count, stream), ""),
            |picks| (Answer::Names(picks.iter().map(|&at| menu.label(at).name).collect()), Taken::Some(picks.clone())),
            |advised, _| Kind::SomeOf { options: menu.labels(), count: count.clone(), advised },
        )
    }

    fn number(&mut self, amount: &Amount) -> Flow<Points> {
        self.decide(
            amount.ask,
            |answer| sum::read_within(text_of(answer), &amount.range),
            |level, stream| (level.number(amount, stream), ""),
            |&number| (Answer::Text(number.to_string()), Taken::Number(number)),
            |advised, _| Kind::Number { range: amount.range.clone(), advised },
        )
    }

    fn face(&mut self, throw: &Throw) -> Flow<u32> {
        let key = self.key(throw.topic, throw.subject);
        let asks = self.seating.dice == DiceMode::Ask && !self.unattended;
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
        let kept = self.answers.get(&key).and_then(|given| text_of(&given.answer).parse().ok());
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

    fn set_aside(&mut self, battle: BattleKey) -> bool {
        let key = battle.spelt(self.setup);
        let waiting = self.answers.get(&key).is_some();
        self.attempt.used.push(key);
        waiting
    }

    fn is_played(&self, power: PowerId) -> bool {
        self.seating.seats[power].played
    }

    fn foresees(&self, _: Turn) -> bool {
        true
    }

    fn scribe(&mut self) -> Option<&mut Scribe> {
        Some(self.scribe)
    }
}

fn text_of(answer: &Answer) -> &str {
    match answer {
        Answer::Text(text) => text,
        _ => "",
    }
}

fn read_one(menu: &dyn Menu, typed: &str) -> Result<usize, Refusal> {
    let options = menu.labels();
    pick_one(typed, &options).ok_or_else(|| {
        let unknown = name::unknown(typed, "one of the choices", options.iter().map(|option| option.name.as_str()));
        let cause = menu.refusal(typed).map_or(unknown.cause, |rule| words::capitalised(&rule));
        Refusal { cause, ..unknown }
    })
}

fn read_some(options: &[Label], answer: &Answer, count: &RangeInclusive<usize>) -> Result<Vec<usize>, Refusal> {
    let picks = match answer {
        Answer::Names(names) => super::picking::pick_names(names, options)?,
        _ => pick_some(text_of(answer), options)?,
    };
    if count.contains(&picks.len()) {
        return Ok(picks);
    }
    let wanted = if count.start() == count.end() {
        count.end().to_string()
    } else {
        format!("{} to {}", count.start(), count.end())
    };
    Err(Refusal::new(format!("That is {}, and the rules call for {wanted}.", picks.len())))
}
