//! An order's words as the answers to one question after another.

use crate::engine::{Answer, Giver, Kind, Label, Manner, Play, Question};
use crate::model::{Refusal, name, sum, words};

/// Words that may stand between one answer and the next.
const JOINTS: [&str; 12] = ["to", "into", "with", "on", "at", "in", "from", "for", "and", "the", "points", "gold"];

/// The play after the order, and the order in the rules' own words. If any part is refused, none applies.
pub fn follow(play: &Play, manner: Manner, order: &str) -> Result<(Play, String), Refusal> {
    let subject = [play.question().map(|question| question.subject.clone()).unwrap_or_default()];
    let watched = [manner.watched, &subject].concat();
    let manner = Manner { watched: &watched, ..manner };
    let words: Vec<&str> = order.split_whitespace().collect();
    let (mut rest, mut said, mut last) = (&words[..], Vec::new(), None);
    let mut now = answered(play, manner, None);
    while !rest.is_empty() && (said.is_empty() || !rest.iter().all(|word| is_joint(word))) {
        let next = now
            .question()
            .filter(|question| question.subject == subject[0])
            .and_then(|question| next_answer(question, rest));
        let Some((answer, taken)) = next else { return Err(refusal(&now, last, manner, &subject[0], rest)) };
        let after = answered(&now, manner, Some(&answer));
        if let Some(misfit) = after.question().and_then(|question| question.misfit.clone()) {
            return Err(misfit);
        }
        said.push(answer);
        last = Some((std::mem::replace(&mut now, after), rest));
        rest = &rest[taken..];
    }
    Ok((now, said.join(" ")))
}

/// Whether the order begins as one of the question's options does, even if it then goes wrong.
pub fn is_meant_for(question: &Question, order: &str) -> bool {
    let verb = |text: &str| name::fold(text).split(' ').next().map(str::to_owned);
    let words: Vec<&str> = order.split_whitespace().collect();
    let Kind::OneOf { options, .. } = &question.kind else { return false };
    options.iter().any(|option| verb(&option.name) == verb(order)) || longest_option(options, &words).is_some()
}

/// The option to do nothing, if the question has one.
pub fn idle_answer(question: &Question) -> Option<Answer> {
    let Kind::OneOf { options, .. } = &question.kind else { return None };
    options.iter().find(|option| option.idle || options.len() == 1).map(|option| Answer::Text(option.name.clone()))
}

fn is_joint(word: &str) -> bool {
    JOINTS.contains(&word.to_lowercase().as_str())
}

pub fn answered(play: &Play, manner: Manner, answer: Option<&str>) -> Play {
    let mut after = play.again();
    if let Some((question, answer)) = play.question().zip(answer) {
        after.position.answers.give(question.key.clone(), Answer::Text(answer.to_owned()), Giver::Person);
    }
    after.go_on(manner);
    after
}

/// The answer that the words begin with, and how many of them it takes.
fn next_answer(question: &Question, words: &[&str]) -> Option<(String, usize)> {
    let joints = words.iter().take_while(|word| is_joint(word)).count().min(words.len() - 1);
    (0..=joints).find_map(|skipped| {
        let words = &words[skipped..];
        let (answer, taken) = match &question.kind {
            Kind::OneOf { options, .. } => longest_option(options, words)?,
            Kind::Number { .. } => (sum::read(words[0]).ok()?.to_string(), 1),
            Kind::SomeOf { .. } if skipped == joints => (words.join(" "), words.len()),
            _ => return None,
        };
        Some((answer, skipped + taken))
    })
}

fn longest_option(options: &[Label], words: &[&str]) -> Option<(String, usize)> {
    (1..=words.len().min(16)).rev().find_map(|taken| {
        let wanted = name::fold(words[..taken].join(" ").trim_end_matches(','));
        let option = options.iter().find(|option| option.spellings().any(|spelling| name::fold(spelling) == wanted))?;
        Some((option.name.clone(), taken))
    })
}

/// Lets the rules say why. If the words outlasted the questions, the last one took too few: Armenia for Armenia Minor.
fn refusal(now: &Play, last: Option<(Play, &[&str])>, manner: Manner, subject: &str, rest: &[&str]) -> Refusal {
    let is_asked =
        now.question().is_some_and(|question| question.subject == subject && idle_answer(question).is_none());
    let (play, words) = last.as_ref().filter(|_| !is_asked).map_or((now, rest), |(play, words)| (play, *words));
    let misfit = answered(play, manner, Some(&words.join(" "))).question().and_then(|question| question.misfit.clone());
    misfit.unwrap_or_else(|| Refusal::new(format!("The rules have no use for {}.", words::quoted(&rest.join(" ")))))
}
