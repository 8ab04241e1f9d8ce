//! What each player is sent once a turn's orders have run.

use crate::program::Folder;

/// Winter and spring have run together. Rome declared war, and its army failed to sail.
fn after_a_failed_voyage() -> Folder {
    let powers = "--play Rome --play Carthage --play Macedon --play Egypt";
    let folder = Folder::campaign(&format!("dies-martis --seed 12 --set fog=on {powers}"));
    folder.ok("players Rome=Alice Carthage=Bob");
    let orders = "Rome: declare war on Carthage\nArmy of Sicily: sail to Byzacium\nArmy of Carthage: recruit\n\
                  Army of Pella: hold\nArmy of Syria: hold";
    folder.write("a.txt", orders).ok("orders a.txt --everyone");
    folder.ok("packs --format md");
    folder
}

#[test]
fn no_die_tells_where_an_army_that_stayed_in_port_was_going() {
    let report = after_a_failed_voyage().read("reports/packs/carthage/turn-2-for-carthage.md");
    let die = report.lines().find(|line| line.contains("stays in port")).unwrap();
    assert!(die.contains("Army of Sicily") && !die.contains("Byzacium"), "{die}");
}

#[test]
fn a_springs_pack_has_the_winters_news_too() {
    let report = after_a_failed_voyage().read("reports/packs/carthage/turn-1-for-carthage.md");
    assert!(report.contains("war on Carthage"), "{report}");
}

#[test]
fn only_a_winters_form_says_that_its_armies_orders_come_before_the_news() {
    let folder = super::club();
    let warns = || folder.ok("form --for Rome --format md -o -").contains("before you have the winter's news");
    assert!(warns());
    folder.ok("orders --close");
    assert!(!warns());
}
