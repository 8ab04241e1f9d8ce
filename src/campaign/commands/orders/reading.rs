//! A letter as dated orders: whom it speaks for, which lines are orders, and which turn each says it is for.

use std::cell::LazyCell;
use std::collections::HashMap;

use super::line::{Addressed, LineReader};
use super::writer::Writer;
use super::{Letter, Sender};
use crate::campaign::Campaign;
use crate::model::{Refusal, Turn, name, words};
use crate::reading::Faults;

const MOST_ORDERS: usize = 2000;
/// A date that is further ahead is taken for ordinary words.
const TURNS_AHEAD: Turn = 8;
/// So is a higher number, for which the calendar has no date.
const HIGHEST_TURN: Turn = 100_000;
const LONGEST_HEADING: usize = 300;

#[derive(Default)]
pub struct Contents {
    pub orders: Vec<Addressed>,
    /// Each with its line number.
    pub passed_over: Vec<(u32, String)>,
}

/// Every turn so far and a few more, by its folded date.
type Dates = HashMap<String, Turn>;

impl Campaign {
    /// A date holds for the orders below it.
    pub(super) fn contents(
        &self,
        letter: &Letter,
        sender: Sender,
        writer: Option<&Writer>,
        faults: &Faults,
    ) -> Contents {
        let mut dated = if let Sender::Form(_, turn) = sender { Some(turn) } else { None };
        let mut reader = LineReader::new(self, sender, writer);
        let dates = LazyCell::new(|| self.dates());
        let mut contents = Contents { passed_over: letter.other_lines(), ..Contents::default() };
        for line in letter.own_lines() {
            let may_be_dated = line.text.len() <= LONGEST_HEADING && line.text.contains(char::is_numeric);
            if let Some(turn) = may_be_dated.then(|| heading_date(&line.text, &dates, &reader)).flatten() {
                dated = Some(turn);
                continue;
            }
            match reader.order(&line.text, line.number, faults) {
                Some(order) => contents.orders.extend(faults.ok(line.number, order).map(|mut addressed| {
                    let own_date = may_be_dated.then(|| take_date(&mut addressed.order.answers[0], &dates)).flatten();
                    Addressed { dated: own_date.or(dated), ..addressed }
                })),
                None => contents.passed_over.push((line.number, words::clipped(&line.text, 100))),
            }
            if contents.orders.len() > MOST_ORDERS {
                let cause = format!("There are more orders than the limit of {MOST_ORDERS}.");
                faults.at(line.number, Refusal::new(cause));
                return Contents::default();
            }
        }
        contents.passed_over.sort_by_key(|&(line, _)| line);
        contents
    }

    fn dates(&self) -> Dates {
        let calendar = &self.setup().calendar;
        (1..=self.board().turn + TURNS_AHEAD).map(|turn| (name::fold(&calendar.span(turn)), turn)).collect()
    }
}

/// The turn of "Orders for Spring 150 BC" or "Orders for turn 2", or of one of an order form's own headings.
fn heading_date(line: &str, dates: &Dates, reader: &LineReader) -> Option<Turn> {
    let line = line.trim_matches(['#', '*', '_', '.', ':', ' ']).to_lowercase();
    let turn_of = |text: &str| {
        let folded = name::fold(text);
        let numbered = || folded.strip_prefix("turn ")?.parse().ok().filter(|turn| (1..=HIGHEST_TURN).contains(turn));
        dates.get(&folded).copied().or_else(numbered)
    };
    let announced = || {
        let (lead, date) = line.rsplit_once(" for ")?;
        turn_of(date).filter(|_| lead.split(' ').any(|word| word == "orders"))
    };
    let headed = || {
        let (lead, date) = line.rsplit_once(", ")?;
        let turn = turn_of(date)?;
        (reader.knows(lead) || lead == "orders" || lead.contains(&format!("turn {turn} of "))).then_some(turn)
    };
    turn_of(&line).or_else(announced).or_else(headed)
}

/// Takes the date off an order that was copied from a read-back: "hold (Spring 150 BC)".
fn take_date(order: &mut String, dates: &Dates) -> Option<Turn> {
    let (words, date) = order.strip_suffix(')')?.rsplit_once(" (")?;
    let turn = *dates.get(&name::fold(date))?;
    order.truncate(words.len());
    Some(turn)
}
