//! The open question, whatever its kind.

use super::agenda;
use super::prompt::{Asked, Leave, refuse, select_in_full, text, tick_numbers};
use crate::campaign::{Campaign, Keep, QuestionCard, View};
use crate::cli::screen::Screen;
use crate::engine::{Kind, Label, Question};
use crate::model::words;

pub const MENU: &str = "Not yet: the menu, for undo, the map, the standings or leaving";

/// An answer as it would be typed, or none for the advice; and what is to be kept of it.
pub type Reply = (Option<String>, Option<Keep>);

/// How a question is put.
pub struct QuestionPrompt<'a> {
    pub question: &'a Question,
    pub card: &'a QuestionCard,
    /// The options that are chosen at first.
    pub chosen: Vec<usize>,
    /// The same, for a number.
    pub typed: Option<&'a str>,
    /// Whether it is the question that play is waiting for, so that the expert can look ahead from it.
    pub is_open: bool,
    pub may_wait: bool,
    /// The last line of its list, which leaves it.
    pub way_back: &'a str,
}

#[derive(Clone, Copy)]
enum Line {
    Option(usize),
    Rule,
    Expert,
    Keep(Keep),
    Back,
}

/// Asks until the answer is taken, or the question is no longer the open one.
pub fn ask(campaign: &mut Campaign) -> Asked<()> {
    let view = campaign.at_the_keyboard();
    let question = view.question().ok_or(Leave::Back)?.clone();
    let card = view.question_card().ok_or(Leave::Back)?;
    Screen::new().items("", [&card.misfit, &view.awaited_orders()].into_iter().flatten()).print()?;
    let agenda = view.agenda(&super::drafts::plan(view));
    let referral = agenda.as_ref().and_then(|agenda| agenda.items[0].clauses[0].referral.clone());
    // Only a menu has a line for the rule, so ticks and numbers are reached through the plan.
    if let Some(agenda) = agenda.filter(|agenda| agenda.saves_answers() || card.kind != "one-of") {
        return agenda::review(campaign, agenda);
    }
    Screen::new().items("", [&referral, &card.sealed].into_iter().flatten()).print()?;
    let prompt = QuestionPrompt {
        question: &question,
        card: &card,
        chosen: match &question.kind {
            Kind::OneOf { advised, .. } => vec![*advised],
            Kind::SomeOf { advised, .. } if !card.of_witness => advised.clone(),
            _ => Vec::new(),
        },
        typed: card.advice.as_deref().filter(|_| !card.of_witness),
        is_open: true,
        may_wait: false,
        way_back: MENU,
    };
    while campaign.at_the_keyboard().question().is_some_and(|open| open.key == question.key) {
        let (typed, keep) = prompt.ask(campaign.at_the_keyboard())?;
        match campaign.answer_and_keep(campaign.referee().viewer(), typed.as_deref(), keep) {
            Ok(()) => return Ok(()),
            Err(refusal) => refuse(&refusal),
        }
    }
    Err(Leave::Back)
}

impl QuestionPrompt<'_> {
    pub fn ask(&self, campaign: View) -> Asked<Reply> {
        let card = self.card;
        if !matches!(self.question.kind, Kind::Dice(_)) {
            Screen::new().items("", &card.notes).print()?;
        }
        let typed = match &self.question.kind {
            Kind::OneOf { .. } => return self.choose(campaign),
            Kind::Dice(_) => return self.roll(),
            Kind::SomeOf { .. } => {
                tick_numbers(&card.prompt, &Vec::from_iter(card.lines.iter().map(Label::in_full)), &self.chosen)?
            }
            Kind::Number { .. } => text(&card.prompt, &card.help, self.typed)?,
        };
        Ok((Some(typed), None))
    }

    fn choose(&self, campaign: View) -> Asked<Reply> {
        let name = |at: usize| Some(self.card.lines[at].name.clone());
        loop {
            match self.select(&self.card.prompt, &self.lines())? {
                Line::Option(at) => return Ok((name(at), None)),
                Line::Keep(Keep::Always) => match self.select("Which answer, from now on?", &self.options()) {
                    Ok(Line::Option(at)) => return Ok((name(at), Some(Keep::Always))),
                    Err(Leave::Quit) => return Err(Leave::Quit),
                    _ => {}
                },
                Line::Keep(keep) => return Ok((None, Some(keep))),
                Line::Rule => Screen::new().rules(self.card.rules).gap().print()?,
                Line::Expert => Screen::new().table(&campaign.ask_the_staff()?).gap().print()?,
                Line::Back => return Err(Leave::Back),
            }
        }
    }

    fn select(&self, prompt: &str, lines: &[(Line, String)]) -> Asked<Line> {
        let first = self.card.ranking.iter().position(|at| self.chosen.contains(at)).unwrap_or(0);
        Ok(lines[select_in_full(prompt, &Vec::from_iter(lines.iter().map(|(_, text)| text)), first)?].0)
    }

    fn options(&self) -> Vec<(Line, String)> {
        self.card.ranking.iter().map(|&at| (Line::Option(at), self.card.lines[at].in_full())).collect()
    }

    fn lines(&self) -> Vec<(Line, String)> {
        let card = self.card;
        let titles = words::list(card.rules.iter().map(|rule| rule.title));
        let offer = |is_offered: bool, line: Line, text: &str| is_offered.then(|| (line, text.to_owned()));
        let others = [
            offer(!card.rules.is_empty(), Line::Rule, &format!("? The rule: {titles}")),
            offer(
                self.is_open && !card.of_witness && card.lines.len() > 1,
                Line::Expert,
                "Ask my staff for the chances",
            ),
            offer(self.may_wait, Line::Keep(Keep::Later), "Ask me when its turn comes"),
            offer(card.takes_always, Line::Keep(Keep::Always), "Always give the same answer…"),
            card.staff_offer.clone().map(|offer| (Line::Keep(Keep::Staff), offer)),
            offer(true, Line::Back, self.way_back),
        ];
        self.options().into_iter().chain(others.into_iter().flatten()).collect()
    }

    fn roll(&self) -> Asked<Reply> {
        let card = self.card;
        Screen::new().question(card).print()?;
        let always = if card.staff_offer.is_some() { ", and “always” does from now on" } else { "" };
        let rule = if card.rules.is_empty() { "" } else { " ? shows the rule." };
        let help = format!("{} Enter alone leaves it to the program{always}.{rule} Esc is for the menu.", card.help);
        loop {
            match text("Your roll:", &help, None)?.as_str() {
                "" => return Ok((None, None)),
                "?" => Screen::new().rules(card.rules).gap().print()?,
                always if always.eq_ignore_ascii_case("always") => return Ok((None, Some(Keep::Staff))),
                typed => return Ok((Some(typed.to_owned()), None)),
            }
        }
    }
}
