//! Sealed orders: a player's own form, and the referee's desk.

use std::collections::BTreeSet;

use serde::Serialize;

use super::confirmation::{self, Confirmation};
use super::fields::{encoded, seal};
use super::reply::{Answered, Denial};
use super::visit::Visit;
use crate::campaign::{DefaultOrders, Letter, OrderForm, OrderSettings, OrderTerms, ReadBack, Sender, Viewer};
use crate::engine::Tabulation;
use crate::model::{PowerId, Refusal, Turn};

#[derive(Serialize)]
struct OrdersPage {
    /// None at the referee's desk.
    form: Option<OrderForm>,
    desk: Tabulation,
    seal: String,
    /// What the box holds.
    typed: String,
    /// What the browser keeps the box under until it is sent. It changes with the orders that are in.
    draft: String,
    /// Whether the box is as the visitor has just sent it.
    is_sent_back: bool,
    /// Whether that was for an earlier turn, and so is no draft for this one.
    is_late: bool,
    /// What was understood, if the orders were only to be checked.
    checked: Vec<String>,
    referee: Option<RefereeDesk>,
}

#[derive(Serialize)]
struct RefereeDesk {
    /// Those whose forms the referee may fill in.
    powers: Vec<FormLink>,
    can_close: bool,
    terms: OrderTerms,
}

#[derive(Serialize)]
struct FormLink {
    name: String,
    page: String,
}

/// Whose form is meant. The referee may fill in anyone's, or else write for everyone at once.
fn writer(visit: &Visit) -> Result<Option<PowerId>, Refusal> {
    match visit.viewer {
        Viewer::Power(power) => Ok(Some(power)),
        _ => visit.fields.get("power").map(|power| visit.view().find_power(power)).transpose(),
    }
}

/// The form's turn and the orders that it showed. Other players' orders do not change it.
fn seal_of(visit: &Visit, form: Option<&OrderForm>) -> String {
    match form {
        Some(form) => format!("{}-{}", form.turn, seal((&form.waiting, form.sent))),
        None => seal((visit.view().board().turn, visit.view().effect_of_closing().is_some())),
    }
}

fn page_of(visit: &Visit, power: Option<PowerId>) -> String {
    let Some(power) = power.filter(|_| visit.viewer == Viewer::Referee) else { return "orders".to_owned() };
    format!("orders?power={}", encoded(visit.name(power)))
}

pub fn show(visit: &Visit) -> Answered {
    render(visit, Vec::new())
}

fn render(visit: &Visit, checked: Vec<String>) -> Answered {
    let campaign = visit.view();
    if !campaign.has_written_orders() {
        return Err(Denial::new(404, Refusal::new("These rules have nothing to order.")));
    }
    let form = writer(visit)?.map(|power| campaign.order_form(power));
    let typed = in_the_box(visit, form.as_ref());
    let link = |power| FormLink { name: visit.name(power).to_owned(), page: page_of(visit, Some(power)) };
    let referee = (visit.viewer == Viewer::Referee && form.is_none()).then(|| RefereeDesk {
        powers: campaign.played_powers().into_iter().map(link).collect(),
        can_close: campaign.effect_of_closing().is_some(),
        terms: campaign.order_terms(),
    });
    let whose = form.as_ref().map(|form| (&form.power, &form.undone));
    let draft = seal((&campaign.setup().title, whose, seal_of(visit, form.as_ref())));
    let is_sent_back = visit.fields.get("orders").is_some();
    let is_late = form.as_ref().zip(dated(visit)).is_some_and(|(form, turn)| turn < form.turn);
    let seal = seal_of(visit, form.as_ref());
    // A form shows its own question and failed orders.
    let desk = if form.is_some() { campaign.orders_table().note(campaign.deadline()) } else { campaign.orders_table() };
    visit.page("orders", OrdersPage { form, desk, seal, typed, draft, is_sent_back, is_late, checked, referee })
}

/// What was just typed, after any orders that came in meanwhile. Otherwise, the orders that were last sent.
fn in_the_box(visit: &Visit, form: Option<&OrderForm>) -> String {
    let typed = visit.fields.text("orders");
    let is_stale = visit.denial.as_ref().is_some_and(Denial::is_stale);
    let sent: &[String] = match form {
        Some(form) if typed.is_empty() && !form.undone.is_empty() => &form.before_undo,
        Some(form) if typed.is_empty() || is_stale => &form.changeable,
        _ => &[],
    };
    let untyped = sent.iter().filter(|&line| typed.lines().all(|other| other.trim() != line));
    untyped.map(|line| format!("{line}\n")).chain([typed.to_owned()]).collect()
}

fn check_unchanged(visit: &Visit, form: &OrderForm) -> Result<(), Denial> {
    if visit.fields.has_seal(&seal_of(visit, Some(form))) {
        return Ok(());
    }
    let refusal = Refusal::new(
        "These orders were changed elsewhere since that page was shown, so this was not entered.",
    )
    .hint("The box now holds both the orders that are in and what you wrote. Keep those you want, and send them.");
    Err(Denial::stale(refusal))
}

/// The turn that the posted form was shown for.
fn dated(visit: &Visit) -> Option<Turn> {
    visit.fields.text("seal").split_once('-').and_then(|(turn, _)| turn.parse().ok())
}

/// A form from an earlier turn is let through with its date, to be refused as late.
fn sender(visit: &Visit) -> Result<Sender, Denial> {
    let Some(power) = writer(visit)? else {
        return visit.fields.check_seal(&seal_of(visit, None)).map(|()| Sender::Everyone);
    };
    let form = visit.view().order_form(power);
    match dated(visit).filter(|&turn| (1..form.turn).contains(&turn) || turn == form.turn && form.closed.is_some()) {
        Some(turn) => Ok(Sender::Form(power, turn)),
        None => check_unchanged(visit, &form).map(|()| Sender::Form(power, form.turn)),
    }
}

/// An empty form says that the power does nothing.
fn letter(visit: &Visit, sender: Sender) -> Letter {
    let text = match (visit.fields.get("orders"), sender) {
        (None, Sender::Form(power, _)) => format!("{}: no orders", visit.name(power)),
        (typed, _) => typed.unwrap_or_default().to_owned(),
    };
    Letter::typed("The letter", &text)
}

fn in_lines(read_backs: Vec<ReadBack>) -> impl Iterator<Item = String> {
    read_backs.into_iter().flat_map(|letter| {
        let passed_over = letter.passed_over.into_iter().map(|(line, text)| format!("Passed over line {line}: {text}"));
        letter.orders.into_iter().chain(letter.notes).chain(passed_over)
    })
}

/// Whether an old page holds just the orders that are in, as after a double tap.
fn is_sent_already(visit: &Visit, power: PowerId) -> bool {
    let form = visit.view().order_form(power);
    let typed: BTreeSet<&str> =
        visit.fields.text("orders").lines().map(str::trim).filter(|it| !it.is_empty()).collect();
    let is_old = !visit.fields.has_seal(&seal_of(visit, Some(&form)));
    is_old && form.sent && !typed.is_empty() && typed == form.changeable.iter().map(String::as_str).collect()
}

pub fn send(visit: &mut Visit) -> Answered {
    if let Some(power) = writer(visit)?.filter(|&power| is_sent_already(visit, power)) {
        return visit.site.tell(&page_of(visit, Some(power)), ["These orders are in already.".to_owned()]);
    }
    let sender = sender(visit)?;
    let letters = [letter(visit, sender)];
    if visit.fields.get("check").is_some() {
        let read_back = in_lines(visit.campaign.read_orders(&letters, sender)?);
        return render(visit, std::iter::once("Checked, but not yet sent.".to_owned()).chain(read_back).collect());
    }
    let read_back = in_lines(visit.campaign.take_orders(&letters, sender)?);
    visit
        .site
        .tell(&page_of(visit, writer(visit)?), std::iter::once("The orders are taken.".to_owned()).chain(read_back))
}

pub fn withdraw(visit: &mut Visit) -> Answered {
    let power = writer(visit)?.ok_or_else(Denial::no_such_page)?;
    check_unchanged(visit, &visit.view().order_form(power))?;
    visit.campaign.withdraw_orders(power)?;
    visit.site.tell(&page_of(visit, Some(power)), [visit.view().withdrawal(power)])
}

pub fn close(visit: &mut Visit) -> Answered {
    visit.fields.check_seal(&visit.edition())?;
    if let Some(effect) = visit.view().effect_of_closing().filter(|_| !confirmation::is_given(visit.fields)) {
        let effects = vec![effect];
        return Confirmation {
            question: "Close the orders?",
            effects,
            form: "close",
            yes: "Close them",
            back: "orders",
        }
        .show(visit, &["seal"]);
    }
    visit.campaign.close_orders()?;
    visit.site.tell("./", ["Orders are closed.".to_owned()])
}

pub fn change_terms(visit: &mut Visit) -> Answered {
    let fields = visit.fields;
    let default = if fields.text("default") == "hold" { DefaultOrders::Hold } else { DefaultOrders::Computer };
    visit.campaign.change_order_settings(&OrderSettings {
        deadline: Some(fields.get("deadline").unwrap_or("none").to_owned()),
        default: Some(default),
        sealed: Some(fields.text("sealed") != "no"),
    })?;
    visit.site.tell("orders", [visit.view().deadline()])
}
