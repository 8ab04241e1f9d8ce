//! The ways in which a letter says which turn it is for.

use std::collections::HashMap;

use super::line::LineReader;
use crate::model::{Calendar, Turn, name};

/// A date that is further ahead is taken for ordinary words.
const TURNS_AHEAD: Turn = 8;
/// So is a higher number, for which the calendar has no date.
const HIGHEST_TURN: Turn = 100_000;
/// No date has more words, or fewer characters.
const MOST_WORDS: usize = 6;
const SHORTEST: usize = 3;
const ERAS: [&str; 4] = ["ad", "bc", "ce", "bce"];

/// Every turn so far and a few more, by its folded date.
pub struct Dates {
    as_printed: HashMap<String, Turn>,
    /// By its whole span or its first year, with no era.
    shortened: HashMap<String, Turn>,
}

impl Dates {
    pub fn of(calendar: &Calendar, present: Turn) -> Self {
        let turns = 1..=present + TURNS_AHEAD;
        let short = |turn| [calendar.span(turn), calendar.when(turn)].map(|date| (without_era(&date), turn));
        Self {
            as_printed: turns.clone().map(|turn| (name::fold(&calendar.span(turn)), turn)).collect(),
            shortened: turns.flat_map(short).collect(),
        }
    }

    /// The turn of "Orders for Spring 150 BC" or "Turn 2 orders", or of one of an order form's own headings.
    pub fn of_heading(&self, line: &str, reader: &LineReader) -> Option<Turn> {
        let line = line.trim_matches(['#', '*', '_', '.', ':', ' ']).to_lowercase();
        let headed = || {
            let (lead, date) = line.rsplit_once(", ")?;
            let turn = self.turn_of(date)?;
            (reader.knows(lead) || lead.contains(&format!("turn {turn} of "))).then_some(turn)
        };
        self.turn_of(&line).or_else(|| self.beside_orders(&line)).or_else(headed)
    }

    /// The latest turn that a mail's subject names anywhere, as "Re: Roses 1460" does.
    pub fn of_subject(&self, subject: &str) -> Option<Turn> {
        let words: Vec<&str> =
            subject.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).collect();
        let phrases =
            |length| words.windows(length).map(|phrase| phrase.join(" ")).filter(|phrase| phrase.len() >= SHORTEST);
        (1..=MOST_WORDS).flat_map(phrases).filter_map(|phrase| self.even_if_shortened(&phrase)).max()
    }

    /// Takes the date off an order that was copied from a read-back: "hold (Spring 150 BC)".
    pub fn take_from(&self, order: &mut String) -> Option<Turn> {
        let (words, date) = order.strip_suffix(')')?.rsplit_once(" (")?;
        let turn = *self.as_printed.get(&name::fold(date))?;
        order.truncate(words.len());
        Some(turn)
    }

    /// Beside the word "orders", a bare year is plainly a date.
    fn beside_orders(&self, line: &str) -> Option<Turn> {
        let (before, after) = line.split_once("orders")?;
        let after = after.rsplit_once(" for ").map_or(after, |(_, date)| date).trim_start_matches([':', ',']);
        self.even_if_shortened(after).or_else(|| self.even_if_shortened(before).filter(|_| after.is_empty()))
    }

    fn even_if_shortened(&self, date: &str) -> Option<Turn> {
        self.turn_of(date).or_else(|| self.shortened.get(&without_era(date)).copied())
    }

    fn turn_of(&self, date: &str) -> Option<Turn> {
        let folded = name::fold(date);
        let numbered = || folded.strip_prefix("turn ")?.parse().ok().filter(|turn| (1..=HIGHEST_TURN).contains(turn));
        self.as_printed.get(&folded).copied().or_else(numbered)
    }
}

fn without_era(date: &str) -> String {
    name::fold(date).split(' ').filter(|word| !ERAS.contains(word)).collect::<Vec<_>>().join(" ")
}
