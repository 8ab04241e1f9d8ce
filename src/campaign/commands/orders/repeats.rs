//! Keeping a letter that is read twice from answering a second question.
//!
//! The form gives each question a code, which ties an answer to it. An answer with no code is refused if one of its
//! power's recent letters could have given it.

use super::SUMMARY;
use super::line::Addressed;
use crate::campaign::Campaign;
use crate::campaign::store::journal::{self, Command};
use crate::campaign::store::{Order, SavedState};
use crate::engine::{Answer, Answers, Giver, Question, fingerprint};
use crate::model::{Action, PowerId, Refusal};
use crate::reading::Faults;

/// With no vowel or digit, a code is never a word or a date.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 4;
const OPENING: &str = "(question ";

/// What a letter has answered to a question that came up in play.
struct EarlierReply {
    answerer: String,
    answer: Answer,
}

fn code(question: &Question) -> String {
    let base = LETTERS.len() as u128;
    let digits = std::iter::successors(Some(fingerprint(&question.key)), |rest| Some(rest / base));
    digits.take(LENGTH).map(|digit| char::from(LETTERS[(digit % base) as usize])).collect()
}

/// An option's note on the form, with its question's code first.
pub fn coded_note(question: &Question, note: &str) -> String {
    let joint = if note.is_empty() { "" } else { "; " };
    format!("question {}{joint}{note}", code(question))
}

/// Takes the code out of an order's words.
fn take_code(text: &mut String) -> Option<String> {
    let start = text.to_ascii_lowercase().find(OPENING)?;
    let (code, rest) = text[start + OPENING.len()..].split_at_checked(LENGTH)?;
    let code = Some(code.to_ascii_uppercase()).filter(|code| code.bytes().all(|letter| LETTERS.contains(&letter)))?;
    let rest = rest.strip_prefix(')').map(str::to_owned).or_else(|| Some(format!("({}", rest.strip_prefix("; ")?)))?;
    *text = format!("{}{rest}", &text[..start]).trim_end().to_owned();
    Some(code)
}

/// Picks are kept by name, but may have been typed by number.
fn may_be_typed_alike(one: &Answer, other: &Answer) -> bool {
    one == other || matches!((one, other), (Answer::Names(_), Answer::Names(_)))
}

impl Campaign {
    /// Takes the codes out of a letter, with each line whose question is not open. Says if the open one's was there.
    pub(super) fn take_codes(&self, lines: &mut Vec<Addressed>, faults: &Faults) -> bool {
        let mut is_coded = false;
        lines.retain_mut(|line| {
            let Some(given) = take_code(&mut line.order.answers[0]) else { return true };
            let is_open = self.round().awaited_question(line.order.power).is_some_and(|open| code(open) == given);
            if !is_open {
                let cause = format!("This answers question {given}, which is not the open one.");
                faults.at(line.line, Refusal::new(cause).action(Action::SeeOrderForm));
            }
            is_coded |= is_open;
            is_open
        });
        is_coded
    }

    /// For an answer to the open question that has no code.
    pub(super) fn refuse_if_repeated(&self, reply: &Order) -> Result<(), Refusal> {
        let Some((question, followed)) = self.play.question().zip(self.round().follow(reply).ok()) else {
            return Ok(());
        };
        let Some(answer) = followed.play.answer_to(&question.key) else { return Ok(()) };
        let names = [&*reply.name, self.round().answerer(reply.power, question)];
        let is_repeated = |earlier: &EarlierReply| {
            let is_from_the_same = !reply.is_for_an_army() || names.contains(&&*earlier.answerer);
            may_be_typed_alike(&earlier.answer, answer) && is_from_the_same
        };
        if !self.recent_replies(reply.power)?.iter().any(is_repeated) {
            return Ok(());
        }
        let cause = "A letter has given this answer to an earlier question, so this may be the same letter again.";
        let how = format!("To give it again, write “{} ({})”.", reply.line(), coded_note(question, ""));
        Err(Refusal::new(cause).hint(format!("The question is now: {} {how}", question.prompt)))
    }

    /// Those of this turn and the last.
    fn recent_replies(&self, power: PowerId) -> journal::Result<Vec<EarlierReply>> {
        let mut replies = Vec::new();
        for [before, command] in self.journal.line()?.array_windows() {
            if command.summary.starts_with(SUMMARY) && before.turn + 1 >= self.board().turn {
                replies.extend(self.reply_in(command, before, power)?);
            }
        }
        Ok(replies)
    }

    fn reply_in(&self, letters: &Command, before: &Command, power: PowerId) -> journal::Result<Option<EarlierReply>> {
        let paused = self.paused_after(before.clone())?;
        let round = paused.round();
        let Some(question) = round.awaited_question(power).filter(|open| !round.play.is_an_order(open)) else {
            return Ok(None);
        };
        let mut steps: Vec<Answers> = self.journal.answers(letters.id)?;
        steps.push(self.journal.saved_state::<SavedState>(letters.id)?.answers);
        let given = steps.iter().find_map(|step| step.get(&question.key)).filter(|given| given.by == Giver::Person);
        let answerer = round.answerer(power, question).to_owned();
        Ok(given.map(|given| EarlierReply { answerer, answer: given.answer.clone() }))
    }
}
