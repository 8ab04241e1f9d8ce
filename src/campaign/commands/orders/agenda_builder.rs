//! Drawing up an agenda, by rehearsing a power's questions on what it may know.

use std::collections::VecDeque;

use super::agenda::{Agenda, Clause, Item, Origin, Reach, Revision};
use super::rehearsal::Rehearsal;
use super::round::Round;
use super::standing::Instructed;
use super::undone::UndoneOrders;
use super::undone_plan::UndonePlan;
use super::wording::{is_remark, left_over, next_answer, only_option};
use crate::campaign::{Campaign, Viewer};
use crate::engine::{Giver, Kind, Label, Question, Topic, pick_one, pick_some};
use crate::model::{PowerId, Refusal, name, sum, words};

/// The most things that a list may name.
const LONGEST_LIST: usize = 500;

/// A change that the rules do not take.
pub struct Misfit {
    /// As the revision has it.
    pub key: String,
    pub refusal: Refusal,
}

pub struct AgendaBuilder<'a> {
    round: Round<'a>,
    /// The question that is really open. The rehearsal's copy of it rests on guesses, and on other dice.
    open: &'a Question,
    power: PowerId,
    reach: Reach,
    rehearsal: Rehearsal,
    /// They come before the advice.
    undone: UndoneOrders,
    /// Whether the player has changed the item that is being drawn up.
    is_changed: bool,
    /// Whether nothing was rolled, and nobody else decided, since the last answer; and since the first.
    is_unbroken: bool,
    is_certain: bool,
}

impl Campaign {
    /// None unless the question is the viewer's own decision, and can be rehearsed.
    pub(in crate::campaign) fn agenda(&self, viewer: Viewer, revision: &Revision) -> Result<Option<Agenda>, Misfit> {
        let is_sealed = self.prompt_for(viewer).is_some();
        let view = self.view(viewer);
        let own = view.question().filter(|open| open.power.is_some_and(|power| view.may_read_orders(power)));
        let Some(open) = own else { return Ok(None) };
        let mut undone_plan = self.undone_plan(open);
        undone_plan.retain(|key, _| !revision.answers.contains_key(key));
        loop {
            let Some(builder) = AgendaBuilder::at(self.round(), open, is_sealed) else { return Ok(None) };
            let undone = self.undone_this_turn(builder.power);
            match builder.after_undo(undone).agenda(revision, &undone_plan) {
                // The advice takes the place of an undone order that no longer fits.
                Err(misfit) if undone_plan.contains_key(&misfit.key) => undone_plan.remove(&misfit.key),
                drawn => return drawn.map(Some),
            };
        }
    }
}

impl<'a> AgendaBuilder<'a> {
    pub fn at(round: Round<'a>, open: &'a Question, is_sealed: bool) -> Option<Self> {
        let power = open.power.filter(|_| open.is_decision())?;
        let reach = if is_sealed { Reach::Sealed } else { Reach::of(round, power) };
        let mut rehearsal =
            Rehearsal::of(round.play, power, round.desk.waiting(power, round.turn()).cloned().collect());
        loop {
            let question = rehearsal.question(round.turn())?;
            if question.key == open.key {
                return Some(Self {
                    round,
                    open,
                    power,
                    reach,
                    rehearsal,
                    undone: UndoneOrders::default(),
                    is_changed: false,
                    is_unbroken: true,
                    is_certain: true,
                });
            }
            if !is_sealed {
                return None;
            }
            if rehearsal.obey(&question).is_none() {
                rehearsal.pass(&question);
            }
        }
    }

    pub(super) fn after_undo(self, undone: UndoneOrders) -> Self {
        Self { undone, ..self }
    }

    pub(super) fn agenda(mut self, revision: &Revision, undone_plan: &UndonePlan) -> Result<Agenda, Misfit> {
        let goes_on = self.reach == Reach::Sealed || self.rehearsal.play.is_a_modules_order(self.open);
        let mut items = Vec::new();
        // Each item's topic and subject, and the step that asked for it.
        let mut drawn = Vec::new();
        let mut next = self.own_question();
        while let Some(question) = next {
            drawn.push((question.topic, question.subject.clone(), self.rehearsal.play.steps()));
            let key = question.key.clone();
            let undone = undone_plan.get(&key);
            let typed = revision.answers.get(&key).or(undone).cloned().unwrap_or_default();
            let mut item = self.item(question, typed.into()).map_err(|refusal| Misfit { key, refusal })?;
            for clause in item.clauses.iter_mut().filter(|clause| undone.is_some() && clause.origin.is_own()) {
                clause.origin = Origin::Undone;
            }
            items.push(item);
            next = goes_on.then(|| self.next_order(&drawn)).flatten();
        }
        Ok(Agenda { power: self.power, reach: self.reach, items })
    }

    /// The first item alone.
    pub fn first_item(mut self) -> Option<Item> {
        self.item(self.own_question()?, VecDeque::new()).ok()
    }

    fn own_question(&self) -> Option<Question> {
        let is_own = |question: &&Question| question.power == Some(self.power) && question.is_decision();
        self.rehearsal.play.question().filter(is_own).map(|question| self.as_asked(question))
    }

    /// The open question has its real words and advice.
    fn as_asked(&self, rehearsed: &Question) -> Question {
        let is_open = rehearsed.key == self.open.key && rehearsed.options().len() == self.open.options().len();
        if is_open { Question { misfit: None, ..self.open.clone() } } else { rehearsed.clone() }
    }

    /// The agenda ends with the turn, at its first battle, or where the power's own order comes round again.
    fn next_order(&mut self, drawn: &[(&str, String, usize)]) -> Option<Question> {
        let turn = self.round.turn();
        loop {
            self.rehearsal.play.question()?;
            let question = self.rehearsal.question(turn).filter(|_| self.is_certain || self.reach != Reach::Certain)?;
            let step = self.rehearsal.play.steps();
            let is_for_an_army = question.army(self.rehearsal.play.now.setup()).is_some();
            let comes_again = drawn
                .iter()
                .any(|(topic, subject, then)| *topic == question.topic && *subject == question.subject && *then < step);
            if comes_again && !is_for_an_army {
                return None;
            }
            if self.rehearsal.obey(&question).is_some() {
                self.is_certain = false;
            } else if let Some(only) = only_option(&question) {
                self.answer(&question, &only.name).ok()?;
            } else if self.rehearsal.play.is_at_an_order() && !comes_again && !self.is_ordered(&question) {
                return Some(question);
            } else {
                self.rehearsal.pass(&question);
                self.is_certain = false;
            }
        }
    }

    /// Whether an army has a written order, even one that has just failed in the rehearsal.
    fn is_ordered(&self, question: &Question) -> bool {
        let turn = self.round.turn();
        let mut orders = self.round.desk.waiting(self.power, turn);
        orders.any(|order| order.turn == turn && order.is_for_an_army() && order.subject == question.subject)
    }

    fn item(&mut self, first: Question, mut typed: VecDeque<String>) -> Result<Item, Refusal> {
        self.is_changed = !typed.is_empty();
        if self.is_changed {
            self.undone.replace(&self.rehearsal, &first);
        }
        let is_certain = self.is_certain;
        // A written order can only answer questions about its own subject.
        let subject = (!is_certain || self.reach == Reach::Sealed).then(|| first.subject.clone());
        let step = self.rehearsal.play.steps();
        let is_left = self.round.instructed(&first) == Some(Instructed::Staff);
        let now = &self.rehearsal.play.now;
        let army = now.board().armies_of(self.power).find(|army| Some(army.name()) == first.army(now.setup()));
        let army = army.map(|army| (army.region, army.points()));
        let mut clauses = Vec::new();
        let mut next = Some(first);
        while let Some(question) = next {
            clauses.push(self.clause(question, &mut typed, is_left)?);
            next = self.sequel(step).filter(|next| {
                !self.rehearsal.play.is_at_an_order() && subject.as_ref().is_none_or(|subject| next.subject == *subject)
            });
        }
        let rest: Vec<&str> = typed.iter().flat_map(|part| part.split_whitespace()).collect();
        if is_remark(&rest) { Ok(Item { clauses, is_certain, army }) } else { Err(left_over(&rest)) }
    }

    /// The question that follows from the last answer alone, within its step.
    fn sequel(&self, step: usize) -> Option<Question> {
        let follows = self.is_unbroken && self.rehearsal.play.steps() == step;
        self.own_question().filter(|_| follows && !self.rehearsal.awaits_a_sighting())
    }

    /// `is_left` if its whole item is left to the staff.
    fn clause(&mut self, question: Question, typed: &mut VecDeque<String>, is_left: bool) -> Result<Clause, Refusal> {
        let instructed = self.round.instructed(&question).or(is_left.then_some(Instructed::Staff));
        let is_a_list = Topic::find(self.rehearsal.play.now.setup(), question.topic).is_a_list()
            && matches!(question.kind, Kind::OneOf { .. });
        let own = if is_a_list { typed.pop_front() } else { first_answer(&question, typed) };
        let origin = if own.is_some() { Origin::Player } else { Origin::Advice };
        let mut clause = Clause { question, answers: Vec::new(), taken: Vec::new(), offered: None, origin };
        if is_a_list {
            self.fill_list(&mut clause, own.as_deref().map(listed).transpose()?)?;
        } else {
            let question = clause.question.clone();
            let fixed = instructed.as_ref().and_then(Instructed::answer);
            let answer = own.or_else(|| self.earlier_answer(&mut clause, &question)).or(fixed);
            self.take(&mut clause, &question, &answer.or_else(|| question.advice()).unwrap_or_default())?;
        }
        let is_an_order = self.rehearsal.play.is_an_order(&clause.question);
        if let Some(given) = instructed.filter(|_| clause.origin == Origin::Advice) {
            clause.origin = given.origin(&clause, is_an_order);
        }
        Ok(clause)
    }

    /// Takes what is wanted, in whatever order the rules allow, or else what is advised.
    fn fill_list(&mut self, clause: &mut Clause, mut wanted: Option<Vec<String>>) -> Result<(), Refusal> {
        let step = self.rehearsal.play.steps();
        let mut offered = Vec::<Label>::new();
        let mut next = Some(clause.question.clone());
        while let Some(question) = next {
            let is_new = |option: &&Label| !option.idle && offered.iter().all(|old| old.key() != option.key());
            offered.extend(question.options().iter().filter(is_new).cloned().collect::<Vec<_>>());
            let answer = match &mut wanted {
                Some(wanted) => next_wanted(&question, wanted)?,
                None => self.earlier_answer(clause, &question).or_else(|| question.advice()).unwrap_or_default(),
            };
            self.take(clause, &question, &answer).map_err(|refusal| {
                let over = wanted.iter().flatten().chain([&answer]);
                let is_listed = pick_one(&answer, &offered).is_some();
                if is_listed { Refusal::new(refusal.cause).hint(too_long_by(over)) } else { refusal }
            })?;
            let is_done = clause.taken.last().is_some_and(|option| option.idle);
            // Another power may reply between one pick and the next, as to an offer of peace.
            let goes_on = !is_done && self.rehearsal.play.steps() == step;
            next = self.own_question().filter(|next| goes_on && next.topic == question.topic);
        }
        clause.offered = Some(offered);
        match wanted.as_deref() {
            Some(over @ [first, ..]) => {
                Err(Refusal::new(format!("There is no room for {} too.", words::quoted(first))).hint(too_long_by(over)))
            }
            _ => Ok(()),
        }
    }

    /// What the player said to it before an undo or a correction, unless the item has been changed since.
    fn earlier_answer(&mut self, clause: &mut Clause, question: &Question) -> Option<String> {
        if self.is_changed {
            return None;
        }
        let is_instructed = self.round.instructed(question).is_some();
        let undone = self.undone.answer(&self.rehearsal, question, is_instructed).map(|it| (it, Origin::Undone));
        let (answer, origin) = undone.or_else(|| Some((self.kept_answer(question)?, Origin::Kept)))?;
        clause.origin = origin;
        Some(answer)
    }

    fn kept_answer(&self, question: &Question) -> Option<String> {
        let mut kept = self.round.play.answers_ahead();
        let (_, given) = kept.find(|(key, given)| **key == question.key && given.by == Giver::Person)?;
        self.rehearsal.as_typed(&given.answer, question)
    }

    fn take(&mut self, clause: &mut Clause, question: &Question, typed: &str) -> Result<(), Refusal> {
        self.answer(question, typed)?;
        let options = question.options();
        let (answer, taken) = match question.kind {
            Kind::SomeOf { .. } => {
                let picks = pick_some(typed, options)?;
                (words::places(&picks), picks)
            }
            Kind::Number { .. } => (sum::read(typed)?.to_string(), Vec::new()),
            _ => pick_one(typed, options).map(|at| (options[at].name.clone(), vec![at])).unwrap_or_default(),
        };
        let key = if only_option(question).is_some() { String::new() } else { question.key.clone() };
        clause.answers.push((key, answer));
        clause.taken.extend(taken.into_iter().map(|at| options[at].clone()));
        Ok(())
    }

    fn answer(&mut self, question: &Question, typed: &str) -> Result<(), Refusal> {
        self.is_unbroken = self.rehearsal.answer(question, typed)?;
        self.is_certain &= self.is_unbroken;
        Ok(())
    }
}

/// Takes a question's answer off what was typed, which may run on into the next one's: "sail to Sicilia".
fn first_answer(question: &Question, typed: &mut VecDeque<String>) -> Option<String> {
    let part = typed.front()?.clone();
    let words: Vec<&str> = part.split_whitespace().collect();
    let is_whole = !matches!(question.kind, Kind::OneOf { .. }) || pick_one(&part, question.options()).is_some();
    match (!is_whole && !words.is_empty()).then(|| next_answer(question, &words)).flatten() {
        Some((answer, taken)) if taken < words.len() => {
            typed[0] = words[taken..].join(" ");
            Some(answer)
        }
        Some((answer, _)) => typed.pop_front().and(Some(answer)),
        None if !is_whole && only_option(question).is_some() => None,
        None => typed.pop_front(),
    }
}

/// "2 x spearmen, slingers", or the same with one on each line, as a name for each that is wanted.
fn listed(typed: &str) -> Result<Vec<String>, Refusal> {
    let mut wanted = Vec::new();
    for part in typed.split(if typed.contains('\n') { '\n' } else { ',' }).map(str::trim) {
        let (count, name) = name::counted(part);
        if wanted.len().saturating_add(count as usize) > LONGEST_LIST {
            return Err(Refusal::new(format!("{} is more than a list can take.", words::quoted(part))));
        }
        if !["", "none", "nothing"].contains(&name::fold(name).as_str()) {
            wanted.extend(std::iter::repeat_n(name.to_owned(), count as usize));
        }
    }
    Ok(wanted)
}

fn too_long_by<'a>(over: impl IntoIterator<Item = &'a String>) -> String {
    let mut counts = indexmap::IndexMap::<&String, usize>::new();
    over.into_iter().for_each(|name| *counts.entry(name).or_default() += 1);
    let over = words::list(counts.iter().map(|(name, count)| format!("{count} x {name}")));
    format!("The list is over by {over}. Take something off it.")
}

/// The first that is on offer now. One that is not is answered all the same, for the rules to say why.
fn next_wanted(question: &Question, wanted: &mut Vec<String>) -> Result<String, Refusal> {
    let options = question.options();
    if wanted.is_empty() {
        let too_few = || Refusal::new(format!("The rules call for more than that. {}", question.prompt));
        return options.iter().find(|option| option.idle).map(|idle| idle.name.clone()).ok_or_else(too_few);
    }
    Ok(wanted.remove(wanted.iter().position(|name| pick_one(name, options).is_some()).unwrap_or(0)))
}
