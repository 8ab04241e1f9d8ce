//! The open question, ready to be shown.

use std::cmp::Reverse;

use serde::Serialize;

use crate::campaign::View;
use crate::campaign::commands::{Prompt, counted_line, duty_of};
use crate::campaign::store::{Duty, SavedState};
use crate::engine::{Kind, Label, Question, Shape, Tabulation, Topic};
use crate::model::{Action, Refusal, Rule, words};
use crate::opponent;

const PACK_NEEDED: &str = "This needs a pack of 52 playing cards. If you have none to hand, let the program draw.";

#[derive(Clone, Debug, Serialize)]
pub struct QuestionCard {
    pub power: Option<String>,
    pub prompt: String,
    /// What can be answered. For a number, the advised one; for one die, its faces.
    pub options: Vec<String>,
    pub kind: &'static str,
    /// Each option in full, or each die that is called for.
    pub lines: Vec<Label>,
    /// What `answer --auto` would say; none for dice.
    pub advice: Option<String>,
    /// How to answer, in a sentence.
    pub help: String,
    /// Why an answer in the journal or a written order does not fit, if that is why it is asked.
    pub misfit: Option<String>,
    /// Whether it asks what happened on the table, so that the advice is only an estimate.
    pub of_witness: bool,
    pub key: String,
    /// Says that the answer will be kept as a sealed order, if it will.
    pub sealed: Option<String>,
    /// What a player who has not read the rules must know to answer, a paragraph each.
    pub notes: Vec<String>,
    pub rules: &'static [&'static Rule],
    /// Why the staff advise as they do, if they say.
    pub reason: Option<String>,
    /// The places of the lines, in the order in which they are best shown.
    pub ranking: Vec<usize>,
    /// The offer to leave it to the staff from now on, if it can be.
    pub staff_offer: Option<String>,
    /// Whether an answer can be given for always.
    pub takes_always: bool,
}

impl<'a> View<'a> {
    /// What play is waiting for. While orders are held, it is the next thing that this viewer has to order, if any.
    pub fn question(&self) -> Option<&'a Question> {
        match self.campaign.seals_answers_of(self.viewer) {
            true => self.campaign.prompt_for(self.viewer).map(|prompt| &prompt.question),
            false => self.campaign.play.question(),
        }
    }

    pub fn question_card(&self) -> Option<QuestionCard> {
        let card = self.card_of(self.question()?);
        Some(QuestionCard {
            misfit: card.misfit.clone().or_else(|| self.refused_order()).or_else(|| self.dropped_question()),
            sealed: self.campaign.prompt_for(self.viewer).map(|_| {
                let when = self.setup().calendar.span(self.campaign.board().turn);
                format!("The answer is kept as a sealed order, until everyone's orders for {when} are in.")
            }),
            ..card
        })
    }

    /// Any question, whether it is open or only rehearsed.
    pub(super) fn card_of(&self, question: &Question) -> QuestionCard {
        let Question { power, prompt, kind, misfit, of_witness, key, note, .. } = question;
        let topic = Topic::find(self.setup(), question.topic);
        let (name, options) = match kind {
            Kind::OneOf { options, .. } => ("one-of", names(options)),
            Kind::SomeOf { options, .. } => ("some-of", names(options)),
            Kind::Number { advised, .. } => ("number", vec![advised.to_string()]),
            Kind::Dice(dice) => ("dice", dice[0].faces.all()),
        };
        let misfit = misfit
            .as_ref()
            .map(|misfit| format!("The answer that was given no longer fits. {}", words::capitalised(&misfit.cause)));
        let battle = self.battle_witnessed(question).and_then(|number| self.battle(Some(number)).ok());
        let battle = battle.map(|file| format!("This is about battle {}, the {}.", file.number, file.title));
        let pack = if question.needs_cards() { PACK_NEEDED } else { "" };
        let notes = [battle.as_deref().unwrap_or_default(), pack, note, &self.setup().terms.say(topic.help)];
        let staff_offer = self.staff_offer(question, topic);
        QuestionCard {
            power: power.map(|power| self.setup().powers[power].name.clone()),
            prompt: prompt.clone(),
            options,
            kind: name,
            lines: lines(kind),
            advice: question.advice(),
            help: help(kind) + self.of_table_numbers(question),
            misfit,
            of_witness: *of_witness,
            key: key.clone(),
            sealed: None,
            notes: notes.into_iter().filter(|note| !note.is_empty()).map(str::to_owned).collect(),
            rules: topic.rules,
            reason: reason(kind).map(|reason| self.setup().terms.say(reason)),
            ranking: ranking(kind, topic),
            takes_always: staff_offer.is_some() && matches!(kind, Kind::OneOf { .. }) && !topic.is_a_list(),
            staff_offer,
        }
    }

    fn of_table_numbers(&self, question: &Question) -> &'static str {
        match self.losses_asked(question).is_some_and(|(file, side)| self.has_table_numbers(&file, side)) {
            true => " Those are this list's numbers; give the sheet's with their T, as in “T1, T4-6”.",
            false => "",
        }
    }

    fn staff_offer(&self, question: &Question, topic: Topic) -> Option<String> {
        Some(match duty_of(&self.campaign.play, question)? {
            (None, _) if question.needs_cards() => "Always draw these for me".to_owned(),
            (None, _) => "Always roll these for me".to_owned(),
            (_, Duty::Army(army)) => format!("Leave {} to my staff, until it needs me", words::the(&army)),
            _ => format!("Leave “{}” to my staff, until it needs me", words::capitalised(topic.title)),
        })
    }

    /// Says so if the question that was open when the campaign was saved is not the one that the rules now ask.
    fn dropped_question(&self) -> Option<String> {
        let saved: SavedState = self.campaign.journal.saved_state(self.campaign.head.id).ok()?;
        (saved.asked? != self.campaign.play.question()?.key).then(|| {
            "A rule has been mended since this campaign was saved, so this is asked in place of the question that was open."
                .to_owned()
        })
    }

    /// The expert's best few answers to the open question, the best first.
    pub fn ask_the_staff(&self) -> Result<Tabulation, Refusal> {
        let question = self.open_question()?;
        let power = question
            .searchable_for()
            .ok_or_else(|| Refusal::new("The staff advise only on a power's own decisions."))?;
        let row = |prospect: opponent::Prospect| {
            let chance = (200 * prospect.wins / prospect.futures.max(1)).div_ceil(2);
            [
                question.kind.spelling(&prospect.answer),
                format!("{chance}%"),
                format!("{:.1}", prospect.score),
                prospect.futures.to_string(),
            ]
        };
        let score =
            self.setup().terms.say(words::capitalised(&words::plural(self.module().about.score_in(self.setup()))));
        let calendar = &self.setup().calendar;
        let horizon = match opponent::horizon(calendar, self.board().turn) {
            turn if turn > calendar.last_turn => "the end of the campaign".to_owned(),
            turn => format!("the start of {}", calendar.span(turn)),
        };
        let note = format!(
            "The figures are for {horizon}: the chance of leading or having won, and your likely score. The usual \
             advice stays first unless another choice does better by more than luck would."
        );
        let play = self.campaign.prompt_for(self.viewer).map_or(&self.campaign.play, Prompt::play);
        let prospects = opponent::search(&play.fork(self.seating()), power, question.kind.candidates());
        Ok(Tabulation::new("Your staff advise, the best first", ["Choice", "Chance", &score, "Futures tried"])
            .rows(prospects.into_iter().take(4).map(row))
            .note(note))
    }

    /// Why the open question is being asked although there was an order for it.
    fn refused_order(&self) -> Option<String> {
        let (order, reason) = self.campaign.desk.refused_order(self.question()?, self.campaign.board().turn)?;
        self.may_read_orders(order.power)
            .then(|| format!("The order “{}” cannot be carried out. {reason}", counted_line(order)))
    }

    pub(in crate::campaign) fn open_question(&self) -> Result<&'a Question, Refusal> {
        self.campaign.refuse_if_over()?;
        self.question().ok_or_else(|| match self.campaign.round().is_held() {
            true => Refusal::new("No question is open: the campaign is waiting for the others' orders."),
            false => Refusal::new("No question is open: the campaign is waiting for a battle's result.")
                .action(Action::EnterResult),
        })
    }
}

fn names(options: &[Label]) -> Vec<String> {
    options.iter().map(|option| option.name.clone()).collect()
}

fn reason(kind: &Kind) -> Option<&'static str> {
    let Kind::OneOf { advised, advice, .. } = kind else { return None };
    Some(advice[*advised].why).filter(|why| !why.is_empty())
}

fn ranking(kind: &Kind, topic: Topic) -> Vec<usize> {
    let mut places: Vec<usize> = (0..lines(kind).len()).collect();
    if let (Kind::OneOf { advised, advice, .. }, Shape::Ranked) = (kind, topic.shape) {
        places.sort_by_key(|&at| (at != *advised, Reverse(advice[at].score)));
    }
    places
}

fn lines(kind: &Kind) -> Vec<Label> {
    match kind {
        Kind::OneOf { options, .. } | Kind::SomeOf { options, .. } => options.clone(),
        Kind::Number { .. } => Vec::new(),
        Kind::Dice(dice) => dice.iter().map(|die| Label::new(&die.label)).collect(),
    }
}

impl Question {
    /// The advised answer, as it would be typed; none for dice.
    pub(in crate::campaign) fn advice(&self) -> Option<String> {
        Some(match &self.kind {
            Kind::OneOf { options, advised, .. } => options[*advised].name.clone(),
            Kind::SomeOf { advised, .. } => words::places(advised),
            Kind::Number { advised, .. } => advised.to_string(),
            Kind::Dice(_) => return None,
        })
    }
}

fn help(kind: &Kind) -> String {
    match kind {
        Kind::OneOf { .. } => "Give its name or its number.".to_owned(),
        Kind::SomeOf { count, .. } => {
            let none = if *count.start() == 0 { ", or say “none”" } else { "" };
            format!("Give {} by number, as in “1, 4-6”{none}.", words::span(count))
        }
        Kind::Number { range, .. } if range.end() - range.start() > 100 => {
            format!("Give a number {}, or a sum such as {}-100.", words::span(range), range.end())
        }
        Kind::Number { range, .. } => format!("Give a number from {} to {}.", range.start(), range.end()),
        Kind::Dice(dice) if dice.len() == 1 => "Type what it shows.".to_owned(),
        Kind::Dice(_) => "Type what they show, with spaces between.".to_owned(),
    }
}
