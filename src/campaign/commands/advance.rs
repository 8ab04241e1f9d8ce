//! Moving the campaign on: by an answer, or by letting the computer play.

use super::draft::Draft;
use super::orders;
use crate::campaign::store::Operation;
use crate::campaign::{Campaign, Keep, Viewer};
use crate::engine::{Answer, DieAsked, Faces, Giver, Kind, Play, PlayMode, Question, pick_one};
use crate::model::{Refusal, Turn, words};

/// A long run is stored in stretches of so many turns, so that a correction need not replay it all.
const STRETCH: Turn = 20;

impl Campaign {
    /// Answers the open question, as typed or else by the advice. A whole order answers several: "move to Latium".
    pub fn answer(&mut self, typed: Option<&str>) -> Result<(), Refusal> {
        self.answer_as(Viewer::Referee, typed)
    }

    /// Answers the question that this viewer is shown. While orders are held, the answer is kept as a sealed one.
    pub fn answer_as(&mut self, viewer: Viewer, typed: Option<&str>) -> Result<(), Refusal> {
        self.answer_and_keep(viewer, typed, None)
    }

    /// The same, and makes a standing instruction of it.
    pub fn answer_and_keep(&mut self, viewer: Viewer, typed: Option<&str>, keep: Option<Keep>) -> Result<(), Refusal> {
        self.change(|campaign, draft| {
            let question = campaign.view(viewer).open_question()?;
            let typed = typed.map(|typed| campaign.view(viewer).in_roster_numbers(question, typed)).transpose()?;
            let typed = typed.as_deref();
            let summary = match campaign.prompt_for(viewer) {
                Some(prompt) => {
                    prompt.answer(&campaign.play, &mut draft.desk, &in_words(question, typed))?;
                    format!("a sealed order of {}", campaign.setup().who(prompt.power))
                }
                None => draft.answer(&campaign.play, question, typed)?,
            };
            keep.map_or(Ok(()), |keep| draft.keep(question, keep, &in_words(question, typed)))?;
            draft.go_on();
            Ok(Some(summary))
        })
    }

    /// The computer answers everything and dices every battle for so many turns, this one included.
    pub fn run(&mut self, turns: Option<Turn>) -> Result<(), Refusal> {
        self.change(|campaign, draft| {
            campaign.refuse_if_over()?;
            let first = campaign.board().turn;
            let end = turns.map_or(Turn::MAX, |turns| first.saturating_add(turns));

            for from in (first..end).step_by(STRETCH as usize) {
                let halt = Some(from + STRETCH).filter(|&halt| halt < end);
                draft.go_on_until(end, halt.unwrap_or(Turn::MAX));
                draft.operation = Some(Operation::Run(from..halt.unwrap_or(end)));
                if halt.is_none() || draft.play.now.board().ending.is_some() {
                    break;
                }
                draft.store(&campaign.journal, String::new(), None, 0)?;
            }
            let last = draft.play.turn_ends.last().map_or(first, |&(turn, ..)| turn);
            let played = if last > first { format!("turns {first} to {last}") } else { format!("turn {first}") };
            Ok(Some(format!("the computer's play of {played}")))
        })
    }
}

impl Draft {
    /// Plays an answer to the question at which `before` is paused, and sums it up.
    fn answer(&mut self, before: &Play, question: &Question, typed: Option<&str>) -> Result<String, Refusal> {
        let keys = give(self, question, typed)?;
        self.desk.lapse_refused_orders(&question.subject);
        self.resume(0, Turn::MAX);
        let asked_again = self.play.question().filter(|asked| keys.contains(&asked.key));
        let said = match (asked_again.and_then(|asked| asked.misfit.clone()), typed) {
            (None, _) => said(self, question, &keys),
            (Some(_), Some(order)) if orders::is_meant_for(question, order) => {
                let watched = self.round().watched(0);
                let halt_at = self.desk.edit_due();
                let mode = PlayMode { watched: &watched, halt_at, ..PlayMode::of(&self.desk.seating) };
                let followed = orders::follow(before, mode, &[order.to_owned()])?;
                self.play = followed.play;
                followed.answers.join(" ")
            }
            (Some(misfit), _) => return Err(misfit),
        };
        Ok(match question.kind {
            Kind::Dice(_) => format!("the roll of {}", words::quoted(&said)),
            _ => format!("the answer {} to “{}”", words::quoted(&said), words::clipped(&question.prompt, 120)),
        })
    }
}

/// An answer as an order would give it: the advice spelt out, and an option by its name rather than its number.
fn in_words(question: &Question, typed: Option<&str>) -> String {
    let Some(typed) = typed else { return question.advice().unwrap_or_default() };
    let numbered = match &question.kind {
        Kind::OneOf { options, .. } if typed.trim().parse::<usize>().is_ok() => {
            pick_one(typed, options).map(|at| &options[at])
        }
        _ => None,
    };
    numbered.map_or(typed, |option| &option.name).to_owned()
}

/// Puts the answer under its key, or each die under its own, and gives the keys.
fn give(draft: &mut Draft, question: &Question, typed: Option<&str>) -> Result<Vec<String>, Refusal> {
    let answers: Vec<(String, Answer)> = match (&question.kind, typed) {
        (Kind::Dice(dice), None) => dice.iter().map(|die| (die.key.clone(), Answer::Advised)).collect(),
        (Kind::Dice(dice), Some(typed)) => dice.iter().map(|die| die.key.clone()).zip(faces(typed, dice)?).collect(),
        (_, typed) => {
            vec![(question.key.clone(), typed.map_or(Answer::Advised, |typed| Answer::Text(typed.trim().to_owned())))]
        }
    };
    let keys = answers.iter().map(|(key, _)| key.clone()).collect();
    answers.into_iter().for_each(|(key, answer)| draft.play.position.answers.give(key, answer, Giver::Person));
    Ok(keys)
}

/// As many of the dice as were typed: `3 5 1`, `3,5,1` or `351`.
fn faces(typed: &str, dice: &[DieAsked]) -> Result<Vec<Answer>, Refusal> {
    let one_digit = dice.len() > 1 && dice.iter().all(|die| matches!(die.faces, Faces::Die(..10)));
    let faces: Vec<&str> = match typed.trim() {
        digits if one_digit && digits.bytes().all(|byte| byte.is_ascii_digit()) => digits.matches(|_| true).collect(),
        spaced => spaced.split([' ', ',', ';', '\t']).filter(|face| !face.is_empty()).collect(),
    };
    if !(1..=dice.len()).contains(&faces.len()) {
        return Err(Refusal::new(format!("That is {}, and the rules call for {}.", faces.len(), dice.len()))
            .hint("Type one for each, in order, with spaces between."));
    }
    Ok(faces.into_iter().map(|face| Answer::Text(face.to_owned())).collect())
}

/// The answers in their proper spelling.
fn said(draft: &Draft, question: &Question, keys: &[String]) -> String {
    let options = question.options();
    let worded =
        |key: &String| options.iter().find(|option| option.key() == key).map_or(key, |option| &option.name).clone();
    let used = |key: &String| draft.play.used.iter().find(|(_, used, _)| used == key).map(|(.., given)| given);
    let said =
        keys.iter().filter_map(|key| match &draft.play.position.answers.get(key).or_else(|| used(key))?.answer {
            Answer::Text(text) => Some(worded(text)),
            Answer::Names(names) => {
                Some(if names.is_empty() { "none".to_owned() } else { words::list(names.iter().map(worded)) })
            }
            Answer::Advised | Answer::Result(_) => None,
        });
    said.collect::<Vec<_>>().join(" ")
}
