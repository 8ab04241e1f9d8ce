//! Letters that are copied from the order form.

use super::{club, send};
use crate::program::Folder;

#[test]
fn only_the_ticked_lines_of_a_letter_are_orders() {
    let folder = club();
    for tick in ["☒", "[x]", "- [X]", "[ x ]", "[X ]", "X", "x☐", "☐ ✔\u{fe0f}"] {
        let letter = format!("{tick} Rome: declare war on Gauls\n☐ Rome: declare war on Egypt\nArmy of Sicily: hold");
        let said = folder.write("a.txt", letter).ok("orders a.txt --dry-run");
        assert!(said.contains("on Gauls (Winter") && said.contains("hold (Spring"), "{said}");
        assert!(said.contains("on Egypt (not ticked)") && !said.contains("on Egypt (Winter"), "{said}");
    }
}

#[test]
fn an_order_past_the_limit_is_refused_and_not_cut_short() {
    let letter = format!("Rome: declare war on Gauls ({}) and Egypt", "so ".repeat(700));
    club().write("a.txt", letter).refuses("orders a.txt", "limit of 2,000 characters");
}

#[test]
fn with_no_tick_an_empty_box_is_an_order_only_if_it_has_no_rival() {
    let folder = club();
    for first in ["☐ Rome", "Rome"] {
        let letter = format!("{first}: declare war on Gauls\n☐ Rome: declare war on Egypt");
        folder.write("a.txt", letter).refuses("orders a.txt", "No box is ticked");
    }
    assert!(send(&folder, "☐ Rome: declare war on Egypt\n☐ Army of Sicily: hold").contains("on Egypt (Winter"));
}

#[test]
fn the_printed_forms_lists_can_be_copied_whole_and_ticked() {
    let folder = Folder::campaign("roses --seed 1 --play all");
    let form = folder.ok("form --for York --format html -o -");
    let lists = form[form.find("<h2>").unwrap()..].replace("</li>", "\n");
    let text: String = lists.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect();
    let said = send(&folder, &text.replace("☐ Ducal Army: move to Gwynedd", "☒ Ducal Army: move to Gwynedd"));
    assert!(said.contains("orders of York\n  Ducal Army: move to Gwynedd (AD 1460)\n  Left without"), "{said}");
}

#[test]
fn several_units_are_picked_by_ticking_a_line_for_each() {
    let powers = "--play Eisenmark --play Velgoria --play Marienburg";
    let folder = Folder::campaign(&format!("lace-wars --seed 3 --set fog=on {powers}"));
    folder.ok("players Eisenmark=Alice Velgoria=Bob Marienburg=Chen");
    for letter in [
        "Eisenmark: raise 3 armies\nVelgoria: raise 2 armies\nMarienburg: raise 2 armies",
        "Army of Eisenmark: move to Oberau\n2nd Army of Eisenmark: move to Lindenau\nVelgoria: no orders\n\
         Army of Marienburg: move to Oberau\n2nd Army of Marienburg: move to Eisenfeld",
        "Marienburg: give battle",
    ] {
        folder.write("a.txt", letter).ok("orders a.txt --everyone");
    }
    let form = folder.ok("form --for Marienburg --format md -o -");
    let ticked = |count: usize| -> String {
        let boxes = form.lines().filter_map(|line| line.strip_prefix("- **")).enumerate();
        boxes.map(|(at, line)| format!("{} {line}\n", if at < count { "☒" } else { "☐" })).collect()
    };
    folder.write("a.txt", ticked(16)).refuses("orders a.txt", "That is 16, and the rules call for 17");
    let said = send(&folder, &ticked(17));
    assert!(said.contains("Marienburg: 1st fusiliers, 2nd fusiliers, "), "{said}");
}

#[test]
fn a_form_says_that_later_spending_replaces_earlier_and_which_orders_its_figures_count_on() {
    let folder = Folder::campaign("hispania-rome --seed 1 --play all");
    let form = || folder.ok("form --for Rome --format md -o -");
    assert!(form().contains("replace the earlier ones and do not add to them"));
    send(&folder, "Rome: reinforce Army of Lentulus");
    let form = form();
    for words in ["before its own orders, and after those", "Rome has 200 gold", "Lentulus (590 points)"] {
        assert!(form.contains(words), "{words}: {form}");
    }
}
