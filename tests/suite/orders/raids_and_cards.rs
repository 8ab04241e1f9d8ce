//! Sealed orders in a year that has raids, cards and questions of its own.

use super::{is_in, send};
use crate::program::Folder;

const POWERS: [&str; 4] = ["York", "Nevilles", "Beauforts", "Lancaster"];

fn roses(settings: &str) -> Folder {
    let folder = Folder::campaign(&format!("roses --seed 1 --set fog=on {settings} --play all"));
    folder.ok("players York=Alice Lancaster=Bob Nevilles=Chen Beauforts=Dana");
    folder
}

fn send_none(folder: &Folder, powers: &[&str]) {
    powers.iter().for_each(|power| drop(send(folder, &format!("{power}: no orders"))));
}

/// In 1461 Lancaster draws a card.
fn second_year(settings: &str) -> Folder {
    let folder = roses(settings);
    send_none(&folder, &POWERS);
    folder
}

fn form(folder: &Folder, power: &str) -> String {
    folder.ok(&format!("form --for {power} --format md -o -"))
}

fn line(folder: &Folder, power: &str, order: &str) -> String {
    form(folder, power).lines().find(|line| line.contains(order)).unwrap().to_owned()
}

fn must_answer(folder: &Folder, player: &str) -> bool {
    folder.ok("orders").lines().any(|line| line.contains(player) && line.contains("MUST ANSWER"))
}

#[test]
fn the_answer_to_a_card_leaves_the_sealed_orders_as_they_are() {
    for settings in ["", "--set raids=on"] {
        let folder = second_year(settings);
        send(&folder, "Lancaster: reinforce Northern Host");
        send_none(&folder, &POWERS[..3]);
        let said = send(&folder, &line(&folder, "Lancaster", "grant him a manor**"));
        assert!(!said.contains("replaces"), "{said}");
        send(&folder, "Nevilles: offer a pension");
        assert!(folder.status()["turn"] == 3);
        assert!(form(&folder, "Lancaster").contains("The Northern Host (598 points)"));
    }
}

#[test]
fn the_answer_to_a_card_is_not_the_turns_orders_and_cannot_carry_one_out() {
    let folder = second_year("");
    folder.write("a.txt", "Lancaster: grant him a manor and reinforce Northern Host").refuses("orders a.txt", "fault");
    send(&folder, "Lancaster: grant him a manor");
    assert!(folder.ok("orders").lines().any(|line| line.contains("Bob") && line.contains("NOT SENT")));
}

#[test]
fn a_raid_and_the_spending_are_changed_apart() {
    let folder = second_year("--set raids=on");
    send(&folder, "York: raid Wiltshire\nYork: reinforce Ducal Army");
    send(&folder, "York: raid Warwickshire");
    assert!(folder.ok("orders").contains("York: reinforce Ducal Army; York: raid Warwickshire"));
    send(&folder, "York: reinforce Army of the March");
    assert!(folder.ok("orders").contains("  York: raid Warwickshire; York: reinforce Army of the March"));
    send(&folder, "York: cancel");
    assert!(!folder.ok("orders").contains("York: r"));
}

#[test]
fn a_raid_is_on_every_raiders_form_and_stays_sealed_until_all_are_in() {
    let folder = second_year("--set raids=on");
    for power in ["York", "Nevilles"] {
        send(&folder, &line(&folder, power, ": raid Wiltshire** (4 or more"));
    }
    assert!(!folder.ok("log").contains("Wiltshire"));
    send_none(&folder, &POWERS[2..]);
    assert!(folder.ok("log").contains("York raids Wiltshire"));
}

#[test]
fn a_player_who_answers_the_raid_at_the_keyboard_is_still_asked_to_spend() {
    let folder = second_year("--set raids=on");
    folder.ok("answer raid Wiltshire");
    folder.ok("answer reinforce Ducal Army");
    assert!(folder.ok("orders").contains("York: raid Wiltshire; York: reinforce Ducal Army"));
}

#[test]
fn a_form_counts_on_no_card_or_raid_to_come_and_says_that_its_figures_are_expected() {
    let without_cards = second_year("--set raids=on --set fortune=off");
    let folder = second_year("--set raids=on");
    send(&folder, "York: raid Wiltshire");
    for power in POWERS {
        assert_eq!(line(&folder, power, "What is to be done"), line(&without_cards, power, "What is to be done"));
        assert_eq!(form(&folder, power).matches("only what is expected").count(), 1);
    }
    assert!(!form(&roses(""), "York").contains("only what is expected"));
}

#[test]
fn picking_units_lists_their_prices_and_is_asked_for_if_the_order_names_none() {
    let folder = roses("");
    let order = line(&folder, "Lancaster", "pick units for Percy Retinue …");
    assert!(order.contains("buy Billmen (") && order.contains("marks"), "{order}");
    let said = send(&folder, &order);
    assert!(said.contains("stops short") && !said.contains("ignored"), "{said}");
    send_none(&folder, &POWERS[..3]);
    assert!(must_answer(&folder, "Bob"));
    send(&folder, "Lancaster: buy 2 Billmen\nLancaster: buy Men-at-arms");
    assert!(folder.status()["turn"] == 2 && folder.ok("ledger --for Lancaster").contains("2 × Billmen"));
}

#[test]
fn a_sealed_forms_odds_reckon_that_every_other_power_may_still_move() {
    for settings in ["", "--set raids=on"] {
        let hold = line(&roses(settings), "Beauforts", "Portcullis: hold");
        assert!(hold.contains("% to win if "), "{hold}");
    }
}

#[test]
fn a_player_who_has_sent_a_letter_is_asked_whether_to_hurry_home() {
    let folder = roses("");
    send(&folder, "Army of the March: move to Somerset");
    send_none(&folder, &POWERS[1..]);
    assert!(must_answer(&folder, "Dana"));
    send(&folder, "Western Array: defend Somerset");
    assert!(is_in(&folder, "Western Array", "Somerset"));
}

#[test]
fn a_line_copied_from_the_form_has_no_words_ignored_though_its_odds_have_changed() {
    let folder = roses("");
    let order = line(&folder, "York", "Army of the March: move to Somerset");
    let said = send(&folder, &format!("York: reinforce Army of the March\n{order}"));
    assert!(!said.contains("ignored"), "{said}");
}

#[test]
fn a_die_that_comes_to_nothing_tells_no_other_power_of_a_disloyal_general() {
    let folder =
        Folder::campaign("roses --seed 7 --set fog=on --set raids=on --play York --play Lancaster --play Nevilles");
    folder.ok("run --turns 2");
    let die = "“A turned coat” for Lancaster";
    let is_told = |power: &str| folder.ok(&format!("report --format md -o - --for {power}")).contains(die);
    assert!(is_told("Lancaster") && !is_told("York"));
}

#[test]
fn a_garrison_answers_under_its_own_name_so_that_one_mail_surrenders_only_one_home() {
    let folder = roses("");
    folder.ok("edit position \"Ducal Army\" Gloucestershire --reason March");
    send(&folder, "Portcullis: move to Pembroke");
    send(&folder, "Northern Host: move to Shropshire");
    send_none(&folder, &POWERS[..2]);
    let answer = line(&folder, "York", ": surrender**");
    folder.write("a.txt", "York: surrender").refuses("orders a.txt", "“Garrison");
    assert!(send(&folder, &answer).contains("Garrison of Pembroke: surrender (AD 1460)"));
    folder.write("a.txt", &answer).refuses("orders a.txt", "1 fault");
    assert!(must_answer(&folder, "Alice") && form(&folder, "York").contains("Garrison of Shropshire: surrender"));
}

#[test]
fn a_purchase_is_read_back_by_count_and_refused_for_its_price() {
    let folder = roses("");
    let order = |units: &str| format!("York: pick units for Ducal Army, {units}");
    for units in ["buy 12 Billmen", "buy 20 Billmen", "buy 10 Billmen and buy 2 Men-at-arms, buy Billmen"] {
        folder.write("a.txt", order(units)).refuses("orders a.txt", "marks, and only");
    }
    let good = order("buy 3 Billmen, buy Men-at-arms");
    assert!(send(&folder, &good).contains(&good));
}
