//! Orders that are not written as the form has them.

use super::{club, send};
use crate::program::Folder;

fn roses() -> Folder {
    Folder::campaign("roses --seed 41 --play all")
}

#[test]
fn an_order_that_can_be_read_in_only_one_way_is_taken() {
    let folder = roses();
    for letter in [
        "Ducal Army - move to Gwynedd",
        "Move the Ducal Army to Gwynedd.",
        "Actually, Ducal Army: move to Gwynedd",
        "PS: Ducal Army: move to Gwynedd",
        "Ducal Army: move to\nGwynedd",
    ] {
        let said = folder.write("a.txt", letter).ok("orders a.txt --dry-run");
        assert!(said.contains("Ducal Army: move to Gwynedd (AD 1460)"), "{said}");
    }
}

#[test]
fn a_shopping_list_may_run_on_into_the_next_line() {
    let said = send(&roses(), "York: pick units for Ducal Army, 2 Billmen,\n2 Mounted spears, 1 Men-at-arms\nBob");
    assert!(said.contains("buy 2 Billmen, buy 2 Mounted spears, buy Men-at-arms"), "{said}");
}

#[test]
fn a_line_that_looks_like_an_order_is_a_fault_and_chat_is_not() {
    let folder = roses();
    let letter = |line: &str| folder.write("a.txt", format!("York: done\n\n{line}"));
    for line in [
        "Army of March - attack Somerset",
        "Dukes: move to Gwynedd",
        "Dukes: hold",
        "If he comes south this year, Ducal Army: hold",
        "I want the Ducal Army to move north",
        "2 Mounted spears, 1 Men-at-arms",
    ] {
        letter(line).refuses("orders a.txt", "looks like an order");
    }
    letter("Ducal Army: move to Gwynedd?").refuses("orders a.txt", "question mark");
    letter("Hi Ref\nHold on, more soon.\nLancaster had better watch out").ok("orders a.txt");
}

#[test]
fn every_reply_names_the_armies_that_are_left_without_an_order() {
    let said = send(&roses(), "Ducal Army: hold");
    assert!(said.contains("Left without an order: Army of the March."), "{said}");
}

#[test]
fn a_change_of_mind_after_an_order_is_a_fault_and_before_any_is_chat() {
    let folder = roses();
    for words in [
        "\nActually no, scratch that last one, keep him at home.",
        "\nOn second thoughts, better not",
        "\nIGNORE THAT!",
        "\nKeep him at home instead",
        "\nInstead, Army of the March: hold",
        " (no, cancel that)",
    ] {
        let letter = format!("Ducal Army: move to Gwynedd{words}");
        folder.write("a.txt", letter).refuses("orders a.txt", "may take back an order");
    }
    send(&folder, "Scratch that, I have changed my mind.\nInstead, Ducal Army: hold");
}

#[test]
fn a_new_army_answers_to_its_leaders_name_in_the_letter_that_raises_it() {
    let folder = Folder::campaign("hispania-rome --seed 1 --play all");
    let said = send(&folder, "Carthage: raise an army in Turdetania\nHasdrubal: hold");
    assert!(said.contains("Army of Hasdrubal: hold"), "{said}");
}

#[test]
fn part_of_a_generals_name_is_met_with_the_whole() {
    club().write("a.txt", "Scipio: sail to Libya").refuses("orders a.txt", "Did you mean Scipio Aemilianus?");
}

#[test]
fn a_single_purchase_is_read_back_with_its_comma() {
    let said = send(&roses(), "York: pick units for Ducal Army, buy 1 Billmen");
    assert!(said.contains("Ducal Army, buy Billmen"), "{said}");
}
