//! The three kinds of decision in real play: how each is read, decided, kept and asked.

use std::ops::RangeInclusive;

use super::picking::{pick_names, pick_one, pick_some};
use super::{Amount, Answer, Ask, Kind, Level, Menu, Stream, Taken};
use crate::model::{Points, Refusal, name, sum, words};

pub trait Decision {
    type Value;

    fn ask(&self) -> Ask<'_>;
    fn read(&self, answer: &Answer) -> Result<Self::Value, Refusal>;
    /// With the computer's reason.
    fn decide(&self, level: Level, stream: &mut Stream) -> (Self::Value, &'static str);
    /// As the journal keeps it, and as a fork follows it.
    fn keep(&self, value: &Self::Value) -> (Answer, Option<Taken>);
    fn kind(&self, advised: Self::Value) -> Kind;
}

pub struct OneOf<'a>(pub &'a dyn Menu);

impl Decision for OneOf<'_> {
    type Value = usize;

    fn ask(&self) -> Ask<'_> {
        self.0.ask()
    }

    fn read(&self, answer: &Answer) -> Result<usize, Refusal> {
        let typed = answer.text();
        let options = self.0.labels();
        let names = options.iter().map(|option| option.name.as_str());
        pick_one(typed, &options).ok_or_else(|| match self.0.refusal(typed) {
            // What a rule forbids was understood, so it is no slip for a similar choice.
            Some(rule) => Refusal { hint: name::choices(names), ..Refusal::new(words::capitalised(&rule)) },
            None => name::unknown(typed, "one of the choices", names),
        })
    }

    fn decide(&self, level: Level, stream: &mut Stream) -> (usize, &'static str) {
        level.one_of(self.0, stream)
    }

    fn keep(&self, &at: &usize) -> (Answer, Option<Taken>) {
        (Answer::Text(self.0.label(at).key().to_owned()), (self.0.size() > 1).then_some(Taken::One(at)))
    }

    fn kind(&self, advised: usize) -> Kind {
        Kind::OneOf { options: self.0.labels(), advised, advice: self.0.all_advice() }
    }
}

pub struct SomeOf<'a>(pub &'a dyn Menu, pub RangeInclusive<usize>);

impl Decision for SomeOf<'_> {
    type Value = Vec<usize>;

    fn ask(&self) -> Ask<'_> {
        self.0.ask()
    }

    fn read(&self, answer: &Answer) -> Result<Vec<usize>, Refusal> {
        let picks = match answer {
            Answer::Names(names) => pick_names(names, &self.0.labels())?,
            _ => pick_some(answer.text(), &self.0.labels())?,
        };
        if self.1.contains(&picks.len()) {
            return Ok(picks);
        }
        Err(Refusal::new(format!("That is {}, and the rules call for {}.", picks.len(), words::span(&self.1))))
    }

    fn decide(&self, level: Level, stream: &mut Stream) -> (Vec<usize>, &'static str) {
        (level.some_of(self.0, &self.1, stream), "")
    }

    fn keep(&self, picks: &Vec<usize>) -> (Answer, Option<Taken>) {
        (
            Answer::Names(picks.iter().map(|&at| self.0.label(at).key().to_owned()).collect()),
            Some(Taken::Some(picks.clone())),
        )
    }

    fn kind(&self, advised: Vec<usize>) -> Kind {
        Kind::SomeOf { options: self.0.labels(), count: self.1.clone(), advised, advice: self.0.all_advice() }
    }
}

impl Decision for Amount<'_> {
    type Value = Points;

    fn ask(&self) -> Ask<'_> {
        self.ask
    }

    fn read(&self, answer: &Answer) -> Result<Points, Refusal> {
        sum::read_within(answer.text(), &self.range)
    }

    fn decide(&self, level: Level, stream: &mut Stream) -> (Points, &'static str) {
        (level.number(self, stream), "")
    }

    fn keep(&self, &number: &Points) -> (Answer, Option<Taken>) {
        (Answer::Text(number.to_string()), Some(Taken::Number(number)))
    }

    fn kind(&self, advised: Points) -> Kind {
        Kind::Number { range: self.range.clone(), advised }
    }
}
