//! Where the turn's orders stand. Who has sent theirs is known to all; what they say, only to their writer.

use std::sync::Arc;

use serde::Serialize;

use crate::campaign::commands::counted_line;
use crate::campaign::store::{Order, OrderState, WrittenOrder};
use crate::campaign::{DefaultOrders, View, Viewer};
use crate::engine::{Tabulation, fingerprint};
use crate::model::{PowerId, Refusal, name, words};

/// How orders are taken, as it now stands.
#[derive(Clone, Debug, Serialize)]
pub struct OrderTerms {
    pub deadline: Option<String>,
    pub default: DefaultOrders,
    pub sealed: bool,
}

impl View<'_> {
    /// Whether these rules ask anything that a letter can answer.
    pub fn has_written_orders(&self) -> bool {
        !self.campaign.game().orders().is_empty()
    }

    /// Whether these rules have anything to order, and there is anyone to order it.
    pub fn takes_orders(&self) -> bool {
        self.has_written_orders() && !self.is_over() && !self.played_powers().is_empty()
    }

    pub fn order_terms(&self) -> OrderTerms {
        let desk = &self.campaign.desk;
        OrderTerms { deadline: desk.deadline.clone(), default: desk.default, sealed: !desk.unsealed }
    }

    /// "Orders are due on Tuesday 9 March 2027. If a power sends none, the computer moves for it."
    pub fn deadline(&self) -> String {
        let desk = &self.campaign.desk;
        let due = desk.deadline.as_ref().map(|day| format!("Orders are due on {day}. ")).unwrap_or_default();
        format!("{due}If a power sends none, {}.", desk.default.in_words())
    }

    /// The powers for whose orders play is being held. None at a keyboard that moves every power in turn.
    pub fn awaited_powers(&self) -> Vec<PowerId> {
        let mut powers = if self.campaign.seals_answers_of(self.viewer) { self.played_powers() } else { Vec::new() };
        powers.retain(|&power| self.campaign.prompt_of(power).is_some());
        powers
    }

    /// "Alice (Rome) and Chen (Macedon) have sent no orders for Spring 150 BC."
    pub fn awaited_orders(&self) -> Option<String> {
        let powers = self.awaited_powers();
        let who = |&power: &PowerId| self.player_and_power(power);
        let verb = if powers.len() == 1 { "has" } else { "have" };
        let when = self.setup().calendar.span(self.campaign.board().turn);
        let sentence = format!("{} {verb} sent no orders for {when}.", words::list(powers.iter().map(who)));
        (!powers.is_empty()).then(|| words::capitalised(&sentence))
    }

    /// "Alice (Rome)".
    pub fn player_and_power(&self, power: PowerId) -> String {
        match self.player(power) {
            Some(player) => format!("{player} ({})", self.setup().powers[power].name),
            None => format!("the player of {}", self.setup().who(power)),
        }
    }

    /// Whose answer play has stopped for. What they are asked is not for all to know.
    pub(in crate::campaign) fn awaited_person(&self) -> Option<String> {
        let round = self.campaign.round();
        if round.play.question().is_some_and(|question| question.is_decision() && question.power.is_none()) {
            return Some("Play is waiting for the referee's ruling.".to_owned());
        }
        let power = self.played_powers().into_iter().find(|&power| round.awaited_question(power).is_some())?;
        Some(format!(
            "Play is waiting for an answer from {}, whose form has the question.",
            self.player_and_power(power)
        ))
    }

    /// Who must answer the open question, for someone who is not to be told what it is.
    pub fn awaited_answer(&self) -> Option<String> {
        let question = self.question()?;
        let awaited = match question.power.filter(|_| question.is_decision()) {
            Some(power) => format!("a decision from {}", self.player_and_power(power)),
            None if question.of_witness => "the referee to enter what happened on the table".to_owned(),
            None if question.is_decision() => "the referee's ruling".to_owned(),
            None => "the referee to enter dice or cards".to_owned(),
        };
        Some(format!("Play is waiting for {awaited}."))
    }

    /// What closing this turn's orders would do; none if there is nothing left to close.
    pub fn effect_of_closing(&self) -> Option<String> {
        self.effect_of_closing_with(None)
    }

    /// The same, with a new default if one is given.
    pub fn effect_of_closing_with(&self, default: Option<DefaultOrders>) -> Option<String> {
        let desk = &self.campaign.desk;
        let turn = self.campaign.board().turn;
        let is_open = self.takes_orders() && desk.closed < turn && !self.campaign.round().is_released();
        is_open.then(|| {
            let awaited = self.awaited_orders().map(|awaited| awaited + " ").unwrap_or_default();
            let default = default.unwrap_or(desk.default).in_words();
            format!("{awaited}The orders that are in are carried out at once. If a power has sent none, {default}.")
        })
    }

    /// What to tell a power that had sent nothing when this turn's orders or the last's were closed.
    pub fn missed_orders(&self, power: PowerId) -> Option<String> {
        let desk = &self.campaign.desk;
        let turn = self.campaign.board().turn;
        let is_recent = desk.closed > 0 && (desk.closed..=desk.closed + 1).contains(&turn);
        (is_recent && !(desk.closed..=turn + 1).any(|turn| desk.has_ordered(power, turn))).then(|| {
            let when = self.setup().calendar.span(desk.closed);
            let default = desk.default.in_words();
            format!("The referee closed the orders for {when} without yours. When a power has sent none, {default}.")
        })
    }

    /// Who has sent orders and who has not, with those that the reader may see.
    pub fn orders_table(&self) -> Tabulation {
        let setup = self.setup();
        let powers = self.played_powers();
        let shows_orders = powers.iter().any(|&power| self.may_read_orders(power));
        let columns = ["Power", "Player", "Orders", "Still to be carried out"];
        let width = columns.len() - usize::from(!shows_orders);
        let row = |&power: &PowerId| {
            let name = setup.powers[power].name.clone();
            let player = self.player(power).unwrap_or_default().to_owned();
            let state = self.state_of_orders(power).to_owned();
            [name, player, state, self.dated_orders(power).join("; ")].into_iter().take(width)
        };
        let failures = powers.iter().flat_map(|&power| {
            let whose = words::capitalised(&self.player_and_power(power));
            self.failed_orders(power).into_iter().map(move |failure| format!("{whose}: {failure}"))
        });
        Tabulation::new(format!("Orders for {}", setup.calendar.span(self.campaign.board().turn)), &columns[..width])
            .rows(powers.iter().map(row))
            .note(
                self.awaited_person()
                    .into_iter()
                    .chain([self.deadline()])
                    .chain(failures)
                    .collect::<Vec<_>>()
                    .join("\n"),
            )
    }

    /// While orders are held, a number that changes with all that a player may know, and not with another's secret.
    pub(super) fn edition_while_held(&self) -> Option<i64> {
        let campaign = self.campaign;
        (self.viewer != Viewer::Referee && campaign.round().is_held()).then(|| {
            let seats = (self.seating().dice, &campaign.desk.tenures);
            let position = (campaign.head.charter, campaign.event_count(), campaign.play.now.save());
            fingerprint(&format!("{position:?}{seats:?}{:?}", self.orders_table())) as i64
        })
    }

    fn state_of_orders(&self, power: PowerId) -> &'static str {
        let round = self.campaign.round();
        match round.turn() {
            _ if round.awaited_question(power).is_some() => "MUST ANSWER",
            turn if round.desk.has_ordered(power, turn) => "sent",
            turn if round.desk.closed >= turn => "none, and closed",
            _ if round.is_released() || round.is_held() && self.campaign.prompt_of(power).is_none() => "none needed",
            _ => "NOT SENT",
        }
    }

    fn readable_orders(&self, power: PowerId) -> impl Iterator<Item = &Order> {
        let may_read = self.may_read_orders(power);
        self.campaign.desk.orders.iter().filter(move |order| may_read && order.power == power)
    }

    /// A power's orders that are still to be carried out, if the reader may see them.
    pub(super) fn own_orders(&self, power: PowerId) -> impl Iterator<Item = &Order> {
        self.readable_orders(power).filter(|order| order.is_waiting(self.campaign.board().turn))
    }

    /// The same, each as a letter would give it.
    pub fn waiting_orders(&self, power: PowerId) -> Vec<String> {
        self.own_orders(power).map(Order::line).collect()
    }

    /// The same, after those that a correction will play again, with the date of each that is for a later turn.
    pub(super) fn dated_orders(&self, power: PowerId) -> Vec<String> {
        let dated = |(turn, line)| match turn == self.campaign.board().turn {
            true => line,
            false => format!("{line} ({})", self.setup().calendar.span(turn)),
        };
        let replayed =
            self.campaign.round().orders_to_replay(power).into_iter().filter(|_| self.may_read_orders(power));
        let waiting = self.own_orders(power).map(|order| (order.turn, counted_line(order)));
        replayed.map(|order| (order.turn, order.line)).chain(waiting).map(dated).collect()
    }

    /// A power's orders for the open turn that an undo took back, until it sends others. Damage to an undone entry
    /// of the journal only leaves them out.
    pub fn undone_orders(&self, power: PowerId) -> Vec<String> {
        self.may_read_orders(power).then(|| self.campaign.undone_orders(power).ok()).flatten().unwrap_or_default()
    }

    /// The same, among those that the undo left standing: all that the power had ordered.
    pub fn orders_before_undo(&self, power: PowerId) -> Vec<String> {
        self.may_read_orders(power).then(|| self.campaign.orders_before_undo(power).ok()).flatten().unwrap_or_default()
    }

    /// What to tell a power whose orders an undo took back, while their turn has yet to open again.
    pub fn undone_orders_ahead(&self, power: PowerId) -> Vec<String> {
        let orders = self.may_read_orders(power).then(|| self.campaign.undone_orders_ahead(power).ok());
        let notice = |orders: &[WrittenOrder]| {
            let when = self.setup().calendar.span(orders[0].turn);
            let lines = words::list(orders.iter().map(|order| format!("“{}”", order.line)));
            format!("An undo took back the orders for {when}: {lines}. They can be sent again when that turn opens.")
        };
        orders.flatten().unwrap_or_default().chunk_by(|one, next| one.turn == next.turn).map(notice).collect()
    }

    /// What to say after an undo, if it has left players' orders to be sent again.
    pub fn orders_lost_to_undo(&self) -> Option<String> {
        let mut powers = self.played_powers();
        powers.retain(|&power| !self.undone_orders(power).is_empty() || !self.undone_orders_ahead(power).is_empty());
        let whose = words::list(powers.iter().map(|&power| self.setup().who(power)));
        (!powers.is_empty()).then(|| {
            format!(
                "The orders of {whose} are no longer in, and must be sent again. To mend an earlier result and keep \
                 them, redo, and then correct that result."
            )
        })
    }

    /// What to tell a power that has just withdrawn its orders.
    pub fn withdrawal(&self, power: PowerId) -> String {
        let round = self.campaign.round();
        if !round.is_released() {
            return "The orders are withdrawn.".to_owned();
        }
        let [closed, open] = [0, 1].map(|ahead| self.setup().calendar.span(round.desk.released + ahead));
        let kept = words::list(self.own_orders(power).map(|order| format!("“{}”", counted_line(order))));
        let kept = if kept.is_empty() { kept } else { format!(": {kept}") };
        format!(
            "The orders for {open} are withdrawn. Those for {closed} are closed and are being carried out, so they \
             stay{kept}."
        )
    }

    /// A power, by its own name or its player's.
    pub fn find_power_or_player(&self, typed: &str) -> Result<PowerId, Refusal> {
        let mut held = self.played_powers();
        held.retain(|&power| self.player(power).is_some_and(|player| name::fold(player) == name::fold(typed)));
        self.find_power(typed).or_else(|unknown| match held[..] {
            [] => Err(unknown),
            [power] => Ok(power),
            _ => {
                let powers = words::list(held.iter().map(|&power| self.setup().who(power)));
                Err(Refusal::new(format!("{} plays {powers}.", words::quoted(typed))).hint("Name the power."))
            }
        })
    }

    /// A sentence on each of a power's orders, in this turn or the last, that was not carried out or no longer fits,
    /// and on those for later turns that were undone.
    pub fn failed_orders(&self, power: PowerId) -> Vec<String> {
        let turn = self.campaign.board().turn;
        let failure = |order: &Order| {
            let reason = match &order.state {
                OrderState::Lapsed(reason) | OrderState::Refused(reason) => reason.clone(),
                OrderState::Waiting if order.turn < turn => self.why_never_reached(order),
                _ => return None,
            };
            let when = self.setup().calendar.span(order.turn);
            Some(format!("“{}” ({when}) was not carried out. {reason}", counted_line(order)))
        };
        let failures = self.readable_orders(power).filter(|order| order.turn + 1 >= turn).filter_map(failure);
        let asked = self.campaign.round().awaited_question(power).filter(|_| self.may_read_orders(power));
        let misfit = asked.and_then(|question| self.card_of(question).misfit);
        failures.chain(misfit).chain(self.undone_orders_ahead(power)).collect()
    }

    /// For an order whose question never came: the last that its power heard of its army in that turn.
    fn why_never_reached(&self, order: &Order) -> String {
        if !order.is_for_an_army() {
            return format!("The rules did not offer {} that choice in that turn.", self.setup().who(order.power));
        }
        let annals = self.campaign.view(Viewer::Power(order.power)).annals(order.turn..=order.turn);
        let is_its_army = |(power, name): &(PowerId, Arc<str>)| *power == order.power && **name == *order.name;
        let mut events = annals.iter().flat_map(|annals| &annals.events);
        match events.rfind(|event| event.mentions.armies.iter().any(is_its_army)) {
            Some(event) => format!("The army's turn to act never came. The last news of it then: {}", event.story.text),
            None => "The rules gave the army no move in that turn.".to_owned(),
        }
    }
}
