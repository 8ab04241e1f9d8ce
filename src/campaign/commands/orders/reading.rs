//! A letter as dated orders: whom it speaks for, which lines are orders, and which turn each says it is for.

use std::cell::LazyCell;

use super::dates::Dates;
use super::line::{Addressed, LineReader, unbulleted};
use super::phrasing::retracts;
use super::ticks::{Mark, marked};
use super::writer::Writer;
use super::{Letter, Sender};
use crate::campaign::Campaign;
use crate::model::{PowerId, Refusal, Turn, words};
use crate::reading::Faults;
use crate::reading::mail::Line;

const MOST_ORDERS: usize = 2000;
const LONGEST_HEADING: usize = 300;

#[derive(Default)]
pub struct Contents {
    pub orders: Vec<Addressed>,
    /// Each with its line number.
    pub passed_over: Vec<(u32, String)>,
    /// The turn that the mail's subject names, if any order has no other date.
    pub dated_by_subject: Option<Turn>,
}

impl Campaign {
    /// The first reading finds the orders that raise armies, so that the second knows those armies.
    pub(super) fn contents(
        &self,
        letter: &Letter,
        sender: Sender,
        writer: Option<&Writer>,
        faults: &Faults,
    ) -> Contents {
        let reader = || LineReader::new(self, sender, writer);
        let first = self.read_lines(letter, sender, reader(), &Faults::default());
        let mut reader = reader();
        if first.orders.len() < letter.own_lines().count() {
            reader.add_armies_raised_by(&first.orders);
        }
        self.read_lines(letter, sender, reader, faults)
    }

    /// A date holds for the orders below it, and the subject's for those above the first.
    fn read_lines(&self, letter: &Letter, sender: Sender, mut reader: LineReader, faults: &Faults) -> Contents {
        let mut dated = if let Sender::Form(_, turn) = sender { Some(turn) } else { None };
        let dates = LazyCell::new(|| Dates::of(&self.setup().calendar, self.board().turn));
        let subject = letter.mail.subject.as_ref().map(|subject| words::clipped(subject, LONGEST_HEADING));
        let in_subject = subject.and_then(|subject| dates.of_subject(&subject));
        let mut contents = Contents { passed_over: letter.other_lines(), ..Contents::default() };
        let has_ticks = letter.own_lines().any(|line| marked(&line.text, &reader).0 == Mark::Tick);
        let mut unticked = Vec::new();
        for line in unwrapped(letter, &reader) {
            let (mark, text) = marked(&line.text, &reader);
            if mark == Mark::EmptyBox && has_ticks {
                contents.passed_over.push((line.number, format!("{} (not ticked)", words::clipped(&line.text, 100))));
                continue;
            }
            unticked.extend((mark == Mark::EmptyBox).then_some(line.number));
            let may_be_dated = line.text.len() <= LONGEST_HEADING && line.text.contains(char::is_numeric);
            if let Some(turn) = may_be_dated.then(|| dates.of_heading(&line.text, &reader)).flatten() {
                dated = Some(turn);
                continue;
            }
            match reader.order(text, line.number, faults) {
                Some(order) => contents.orders.extend(faults.ok(line.number, order).map(|mut addressed| {
                    let own_date = may_be_dated.then(|| dates.take_from(&mut addressed.order.answers[0])).flatten();
                    Addressed { dated: own_date.or(dated), ..addressed }
                })),
                None => contents.passed_over.push((line.number, words::clipped(&line.text, 100))),
            }
            if contents.is_retracted_by(&line) && faults.is_sound(line.number) {
                faults.at(line.number, change_of_mind());
            }
            if contents.orders.len() > MOST_ORDERS {
                let cause = format!("There are more orders than the limit of {MOST_ORDERS}.");
                faults.at(line.number, Refusal::new(cause));
                return Contents::default();
            }
        }
        if let Some(doubtful) = contents.first_with_a_rival(&unticked) {
            faults.at(doubtful.line, nothing_is_ticked(&doubtful.order.name));
            return Contents::default();
        }
        for undated in contents.orders.iter_mut().filter(|order| order.dated.is_none()) {
            undated.dated = in_subject;
            contents.dated_by_subject = in_subject;
        }
        contents.passed_over.sort_by_key(|&(line, _)| line);
        contents
    }

    /// What to add to the faults of a mail whose subject names another turn than the one that its power can write for.
    pub(super) fn doubtful_subject(&self, named: Turn, power: PowerId) -> Option<Refusal> {
        let round = self.round();
        let open = match round.awaited_question(power) {
            Some(_) => round.turn(),
            None => *round.window(power).ok()?.start(),
        };
        let [dated, present] = [named, open].map(|turn| self.setup().calendar.span(turn));
        (named != open && named != round.turn()).then(|| {
            Refusal::new(format!("Its subject says that it is for {dated}.")).hint(format!(
                "If it is meant for {present}, put the line “Orders for {present}” above the orders, or paste them \
                 into a text file by themselves."
            ))
        })
    }
}

impl Contents {
    /// Whether the line that has just been read takes back an order above it, or its own.
    fn is_retracted_by(&self, line: &Line) -> bool {
        self.orders.first().is_some_and(|first| match first.line == line.number {
            true => retracts(&first.order.text()),
            false => retracts(&line.text),
        })
    }

    /// The first order on one of these lines that is not the only one for its army or power.
    fn first_with_a_rival(&self, lines: &[u32]) -> Option<&Addressed> {
        let are_rivals =
            |one: &Addressed, other: &Addressed| one.line != other.line && one.order.subject == other.order.subject;
        let mut listed = self.orders.iter().filter(|one| lines.binary_search(&one.line).is_ok());
        listed.find(|one| self.orders.iter().any(|other| are_rivals(one, other)))
    }
}

/// The writer's own lines, with each order that runs on into the next line made whole.
fn unwrapped(letter: &Letter, reader: &LineReader) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut last = 0;
    for line in letter.own_lines() {
        let runs_on =
            |above: &Line| line.number == last + 1 && reader.continues(marked(&above.text, reader).1, &line.text);
        match lines.last_mut().filter(|above| runs_on(above)) {
            Some(above) => above.text.extend([" ", unbulleted(&line.text)]),
            None => lines.push(line.clone()),
        }
        last = line.number;
    }
    lines
}

fn nothing_is_ticked(name: &str) -> Refusal {
    Refusal::new(format!("No box is ticked, and there is more than one line for {name}."))
        .hint("Put an X before each order that is meant, or take out the boxes and the other lines.")
}

fn change_of_mind() -> Refusal {
    Refusal::new("This may take back an order, so it is not clear what is meant.")
        .hint("Send the letter again with only the orders that you mean, and without these words.")
}
