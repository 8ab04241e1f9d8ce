//! Written orders: `ARMY: move to PLACE`, in the words of the wizard's own questions.
//!
//! With two players or more, play is held at a turn's first order until everyone's are in ([`round`]). Until then each
//! power's orders are only rehearsed, alone ([`rehearsal`]), whether they come in a letter ([`filing`]) or as answers
//! ([`prompt`]). Then the rules reach them one by one, and settle any clash ([`obeying`]).
//! A question that comes up on the way can be answered by letter too ([`reply`]), but only once ([`repeats`]).
//!
//! An [`agenda`] is a power's coming questions on one screen. The [`agenda_builder`] answers them by the advice and
//! the player's [`standing`] instructions. What cannot be played at once waits as written orders.

mod agenda;
mod agenda_builder;
mod dates;
mod filing;
mod letter;
mod line;
mod obeying;
mod phrasing;
mod picks;
mod prompt;
mod reading;
mod rehearsal;
mod repeats;
mod replayed;
mod reply;
mod round;
mod settings;
mod standing;
mod ticks;
mod undone;
mod undone_plan;
mod wording;
mod writer;

use std::cell::OnceCell;
use std::collections::BTreeSet;

use serde::Serialize;

pub(in crate::campaign) use agenda::{Agenda, Clause, Item, Origin, Reach};
pub use agenda::{Keep, Revision};
pub use letter::Letter;
pub(in crate::campaign) use prompt::{Prompt, Prompts};
pub(in crate::campaign) use rehearsal::Rehearsal;
pub(in crate::campaign) use repeats::coded_note;
pub use settings::OrderSettings;
pub(in crate::campaign) use standing::duty_of;
pub(in crate::campaign) use wording::{answered, counted_line, follow, is_meant_for, only_option, unfinished};

use self::filing::{Filing, Replacing};
use self::line::Addressed;
use crate::campaign::Campaign;
use crate::campaign::commands::draft::Draft;
use crate::campaign::store::{DefaultOrders, Order};
use crate::model::{Action, PowerId, Refusal, Turn, words};
use crate::reading::Faults;

/// How the summary of a command that took letters begins.
const SUMMARY: &str = "the orders of ";

/// Whom a letter may speak for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// The player that it is from or, if it has no sender, the power of its first order.
    Unstated,
    Power(PowerId),
    /// The referee has gathered everyone's orders in it.
    Everyone,
    /// A power's order form for a turn, filled in. It takes the place of all that power's earlier orders.
    Form(PowerId, Turn),
}

/// What was understood of one letter.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ReadBack {
    pub file: String,
    pub powers: Vec<String>,
    /// The players of those powers.
    pub players: BTreeSet<String>,
    /// Each order in the rules' own words, and the turn that it is for.
    pub orders: Vec<String>,
    /// What it does to earlier orders, and which may clash.
    pub notes: Vec<String>,
    /// Each with its line number.
    pub passed_over: Vec<(u32, String)>,
}

impl ReadBack {
    /// With any words that were not read, and the question that it stops short of.
    fn add_order(&mut self, order: &Order, when: &str, ignored: Option<String>, unanswered: Option<String>) {
        let ignored = ignored.map(|words| format!(". These words were ignored: “{words}”")).unwrap_or_default();
        let rest = unanswered.map(|prompt| format!(". It stops short, so this will be asked when it runs: {prompt}"));
        self.orders.push(format!("{} ({when}){ignored}{}", wording::counted_line(order), rest.unwrap_or_default()));
    }
}

/// A letter's place in its list, and what was understood of it or its faults.
type Filed = (usize, Result<ReadBack, Refusal>);

impl Campaign {
    /// Takes every letter or, if any has a fault, none.
    pub fn take_orders(&mut self, letters: &[Letter], sender: Sender) -> Result<Vec<ReadBack>, Refusal> {
        let mut read_backs = Vec::new();
        self.change(|campaign, draft| {
            read_backs = campaign.file_letters(draft, letters, sender)?;
            draft.go_on();
            Ok(Some(format!("{SUMMARY}{}", words::list(read_backs.iter().flat_map(|letter| &letter.powers)))))
        })?;
        Ok(read_backs)
    }

    /// What taking them would understand.
    pub fn read_orders(&self, letters: &[Letter], sender: Sender) -> Result<Vec<ReadBack>, Refusal> {
        self.file_letters(&mut self.draft(), letters, sender)
    }

    /// The places in the list of the letters that have no fault.
    pub fn sound_letters(&self, letters: &[Letter], sender: Sender) -> Vec<usize> {
        let filed = self.file_each(&mut self.draft(), letters, sender).unwrap_or_default();
        filed.into_iter().filter_map(|(at, outcome)| outcome.is_ok().then_some(at)).collect()
    }

    /// Takes back all of a power's sealed orders, so that it is awaited again.
    pub fn withdraw_orders(&mut self, power: PowerId) -> Result<(), Refusal> {
        self.refuse_if_over()?;
        self.change_desk(|campaign, desk| {
            let round = campaign.round();
            let who = campaign.setup().who(power);
            let from = if round.is_released() { desk.released + 1 } else { round.turn() };
            if desk.waiting(power, from).next().is_none() && !desk.has_ordered(power, from) {
                return Err(match round.is_released() {
                    true => round::late(campaign.setup(), desk.released),
                    false => Refusal::new(words::capitalised(&format!("{} no orders to withdraw.", who.does("have")))),
                });
            }
            desk.forget_orders(power, from);
            Ok(format!("the withdrawal of {} orders", who.possessive()))
        })
    }

    /// Stops waiting for this turn's orders: those that are in are carried out, and the other powers do the default.
    pub fn close_orders(&mut self) -> Result<(), Refusal> {
        self.close_orders_with(None)
    }

    /// The same, with a new default if one is given.
    pub fn close_orders_with(&mut self, default: Option<DefaultOrders>) -> Result<(), Refusal> {
        self.refuse_if_over()?;
        self.change_desk(|campaign, desk| {
            let turn = campaign.board().turn;
            let when = campaign.setup().calendar.span(turn);
            let is_stalled = desk.closed >= turn || campaign.round().is_beyond_closing();
            if let Some(awaited) = campaign.referee().awaited_person().filter(|_| is_stalled) {
                let cause = format!("Orders for {when} are closed already. {awaited}");
                return Err(Refusal::new(cause).action(Action::Answer));
            }
            if desk.closed >= turn {
                return Err(Refusal::new(format!("Orders for {when} are closed already.")).action(Action::SeeStatus));
            }
            desk.default = default.unwrap_or(desk.default);
            desk.closed = turn;
            desk.release(turn);
            Ok(format!("the closing of orders for {when}"))
        })
    }

    fn file_each(&self, draft: &mut Draft, letters: &[Letter], sender: Sender) -> Result<Vec<Filed>, Refusal> {
        self.refuse_if_over()?;
        let present = self.board().turn;
        draft.desk.orders.retain(|order| order.turn + 1 >= present);
        let file = |at: usize| {
            let letter = &letters[at];
            let faults = Faults::default();
            let read_back = self.file_letter(draft, letter, sender, &faults);
            (at, if faults.is_empty() { Ok(read_back) } else { Err(faults.refusal(&letter.file, &letter.mail.text)) })
        };
        Ok(letter::as_sent(letters).into_iter().map(file).collect())
    }

    fn file_letters(&self, draft: &mut Draft, letters: &[Letter], sender: Sender) -> Result<Vec<ReadBack>, Refusal> {
        let mut read_backs = Vec::new();
        let mut refusals = Vec::new();
        for (_, outcome) in self.file_each(draft, letters, sender)? {
            match outcome {
                Ok(read_back) => read_backs.push(read_back),
                Err(refusal) => refusals.push(refusal),
            }
        }
        if refusals.is_empty() {
            return Ok(read_backs);
        }
        let causes: Vec<&str> = refusals.iter().map(|refusal| refusal.cause.as_str()).collect();
        let action = refusals.iter().find_map(|refusal| refusal.action).unwrap_or(Action::SeeOrderForm);
        Err(Refusal::new(causes.join("\n\n")).hint("No order was taken.").action(action))
    }

    fn file_letter(&self, draft: &mut Draft, letter: &Letter, sender: Sender, faults: &Faults) -> ReadBack {
        let Some(writer) = faults.ok(0, self.writer_of(letter, sender)) else { return ReadBack::default() };
        let mut contents = self.contents(letter, sender, writer.as_ref(), faults);
        if contents.orders.is_empty() && faults.is_empty() {
            faults.at(0, letter.has_no_order());
        }
        let mut read_back =
            ReadBack { file: letter.file.clone(), passed_over: contents.passed_over, ..ReadBack::default() };
        let replacing = if matches!(sender, Sender::Form(..)) { Replacing::All } else { Replacing::Named };
        read_back.powers = powers_of(&contents.orders).map(|power| self.setup().who(power).to_string()).collect();
        let view = self.referee();
        let player = |power| view.player(power).map_or_else(|| view.player_and_power(power), str::to_owned);
        read_back.players = powers_of(&contents.orders).map(player).collect();
        let first_power = powers_of(&contents.orders).next();
        let is_for_this_question = self.take_codes(&mut contents.orders, faults) || matches!(sender, Sender::Form(..));
        let reply = self.take_reply(&mut contents.orders);
        if let Some(reply) = reply.as_ref().filter(|_| !is_for_this_question) {
            faults.ok(reply.line, self.refuse_if_repeated(&reply.order));
        }
        let reply = reply.map(|reply| self.readdressed(reply));
        if let Some(reply) = &reply {
            faults.ok(reply.line, self.play_reply(draft, &reply.order, &mut read_back));
        }
        let earlier = draft.desk.orders.clone();
        let desk = &mut draft.desk;
        for power in powers_of(&contents.orders) {
            let own: Vec<&Addressed> = contents.orders.iter().filter(|line| line.order.power == power).collect();
            let is_known = sender != Sender::Unstated || writer.is_some();
            let has_secrets = self.round().is_sealed() && desk.waiting(power, self.board().turn).next().is_some();
            let may_quote = is_known || !has_secrets;
            let reply = reply.as_ref().map(|reply| &reply.order).filter(|reply| reply.power == power);
            let side_questions = OnceCell::new();
            Filing {
                play: &self.play,
                desk,
                power,
                reply,
                may_quote,
                faults,
                read_back: &mut read_back,
                side_questions,
            }
            .file(&own, replacing);
        }
        draft.overrule_replayed_orders(&earlier);
        let named = contents.dated_by_subject.filter(|_| !faults.is_empty());
        if let Some(doubt) = named.zip(first_power).and_then(|(turn, power)| self.doubtful_subject(turn, power)) {
            faults.at(0, doubt);
        }
        read_back
    }
}

fn powers_of(lines: &[Addressed]) -> impl Iterator<Item = PowerId> {
    lines.iter().map(|line| line.order.power).collect::<BTreeSet<_>>().into_iter()
}
