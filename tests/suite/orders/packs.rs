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
fn under_fog_only_its_own_power_learns_of_a_voyage_that_failed() {
    let folder = after_a_failed_voyage();
    for (power, is_told) in [("rome", true), ("carthage", false)] {
        let report = folder.read(&format!("reports/packs/{power}/turn-2-for-{power}.md"));
        for words in ["stays in port", "Army of Sicily in Sicilia"] {
            assert_eq!(report.contains(words), is_told, "{words}: {report}");
        }
    }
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
