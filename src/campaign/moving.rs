//! Moving the campaign on: by an answer, or by letting the computer play.

use super::Campaign;
use super::storing::Draft;
use crate::engine::{Answer, DiceMode, DieAsked, Faces, Giver, Kind, Question};
use crate::model::{Refusal, Turn, words};

impl Campaign {
    /// Answers the open question, as typed or else by the advice.
    pub fn answer(&mut self, typed: Option<&str>) -> Result<(), Refusal> {
        self.change(|campaign, draft| {
            let question = campaign.open_question()?;
            let keys = give(draft, question, typed)?;
            draft.go_on();
            match draft.play.question().filter(|asked| keys.contains(&asked.key)).and_then(|asked| asked.misfit.clone())
            {
                Some(misfit) => Err(misfit),
                None => Ok(Some(summary(draft, question, &keys))),
            }
        })
    }

    fn open_question(&self) -> Result<&Question, Refusal> {
        self.refuse_if_over()?;
        self.question().ok_or_else(|| {
            Refusal::new("No question is open: the campaign is waiting for a battle's result.")
                .hint("Enter one with `anabasis result --winner POWER`, `--draw` or `--auto`.")
        })
    }

    /// The computer answers everything and dices every battle for so many turns, this one included.
    pub fn run(&mut self, turns: Option<Turn>) -> Result<(), Refusal> {
        self.change(|campaign, draft| {
            campaign.refuse_if_over()?;
            let first = campaign.board().turn;
            draft.play.go_on(&draft.desk.seating, turns.map_or(Turn::MAX, |turns| first.saturating_add(turns)));
            let last = draft.play.turn_ends.last().map_or(first, |&(turn, _)| turn);
            let played = if last > first { format!("turns {first} to {last}") } else { format!("turn {first}") };
            Ok(Some(format!("the computer's play of {played}")))
        })
    }

    /// Says who rolls the dice from now on.
    pub fn set_dice(&mut self, dice: DiceMode) -> Result<(), Refusal> {
        self.change(|_, draft| {
            let changed = std::mem::replace(&mut draft.desk.seating.dice, dice) != dice;
            draft.go_on();
            Ok(changed.then(|| "the change of who rolls the dice".to_owned()))
        })
    }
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

fn summary(draft: &Draft, question: &Question, keys: &[String]) -> String {
    let used = |key: &String| draft.play.used.iter().find(|(_, used, _)| used == key).map(|(.., given)| given);
    let said =
        keys.iter().filter_map(|key| match &draft.play.position.answers.get(key).or_else(|| used(key))?.answer {
            Answer::Text(text) => Some(text.clone()),
            Answer::Names(names) => Some(if names.is_empty() { "none".to_owned() } else { words::list(names) }),
            Answer::Advised | Answer::Result(_) => None,
        });
    let said = words::quoted(&said.collect::<Vec<_>>().join(" "));
    match question.kind {
        Kind::Dice(_) => format!("the roll of {said}"),
        _ => format!("the answer {said} to “{}”", words::clipped(&question.prompt, 120)),
    }
}
