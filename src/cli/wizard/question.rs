//! The open question, whatever its kind.

use super::prompt::{Asked, Leave, select, text, tick};
use crate::campaign::{Campaign, QuestionCard};
use crate::cli::screen::{Screen, refuse};
use crate::engine::{Kind, Label};

/// Asks until the answer is taken, or the question is no longer the open one.
pub fn ask(campaign: &mut Campaign) -> Asked<()> {
    let question = campaign.question().ok_or(Leave::Back)?.clone();
    let card = campaign.question_card().ok_or(Leave::Back)?;
    if let Some(misfit) = &card.misfit {
        Screen::new().line(misfit).print()?;
    }
    while campaign.question().is_some_and(|open| open.key == question.key) {
        let typed = prompt(campaign, &question.kind, &card, question.of_witness)?;
        match campaign.answer(typed.as_deref()) {
            Ok(()) => return Ok(()),
            Err(refusal) => _ = refuse(&refusal),
        }
    }
    Err(Leave::Back)
}

/// None leaves the dice to the program.
fn prompt(campaign: &Campaign, kind: &Kind, card: &QuestionCard, of_witness: bool) -> Asked<Option<String>> {
    let lines: Vec<String> = card.lines.iter().map(Label::in_full).collect();
    Ok(match kind {
        Kind::OneOf { options, advised, .. } => loop {
            let staff = (!of_witness && options.len() > 1).then(|| "Ask my staff".to_owned());
            match options.get(select(&card.prompt, &lines.iter().chain(&staff).collect::<Vec<_>>(), *advised)?) {
                Some(option) => break Some(option.name.clone()),
                None => Screen::new().table(&campaign.ask_the_staff()?).gap().print()?,
            }
        },
        Kind::SomeOf { advised, .. } => Some(tick(&card.prompt, &lines, if of_witness { &[] } else { advised })?),
        Kind::Number { .. } => Some(text(&card.prompt, &card.help, card.advice.as_deref().filter(|_| !of_witness))?),
        Kind::Dice(_) => {
            Screen::new().question(card).print()?;
            let typed = text("Your roll:", &format!("{} Enter alone leaves it to the program.", card.help), None)?;
            Some(typed).filter(|typed| !typed.is_empty())
        }
    })
}
