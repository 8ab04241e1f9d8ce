//! Letters that come while play waits for one player's answer.

use super::send;
use crate::program::Folder;

/// Spring 150 BC. Rome has declared war on Carthage.
fn at_war(settings: &str) -> Folder {
    let powers = "--play Rome --play Carthage --play Macedon";
    let folder = Folder::campaign(&format!("dies-martis --seed 27 --set fog=thick {settings} {powers}"));
    folder.ok("players Rome=Alice Carthage=Bob Macedon=Chen");
    folder.ok("orders --default hold");
    send(&folder, "Rome: declare war on Carthage");
    folder.ok("orders --close");
    folder
}

/// Carthage is asked where it raids.
fn before_a_raid() -> Folder {
    let folder = at_war("--set raids=on");
    folder.ok("orders --close");
    folder
}

/// Winter 149 BC, and the reply to the last letter. Rome is asked whether it accepts Carthage's offer.
fn offered_peace() -> (Folder, String) {
    let folder = at_war("");
    (0..3).for_each(|_| drop(folder.ok("orders --close")));
    folder.ok("result 1 --auto");
    send(&folder, "Carthage: offer peace to Rome");
    send(&folder, "Rome: no orders");
    let reply = send(&folder, "Macedon: no orders");
    (folder, reply)
}

#[test]
fn a_reply_holds_no_others_question_and_the_referees_news_is_set_apart() {
    let said = send(&before_a_raid(), "Reserve Army: hold");
    assert!(!said.contains("raid") && !said.contains("REFEREE"), "{said}");

    let (folder, last) = offered_peace();
    let (reply, news) = last.split_once("FOR THE REFEREE ONLY").unwrap();
    assert!(!reply.contains("peace") && news.contains("offers peace"), "{last}");
    let said = send(&folder, "Army of Pella: hold");
    assert!(!said.contains("peace") && !said.contains("advice"), "{said}");
}

fn won_in_byzacium() -> Folder {
    let folder = at_war("");
    folder.ok("edit position \"Army of Sicily\" Byzacium --reason Landing");
    send(&folder, "Army of Carthage: move to Byzacium");
    folder.ok("orders --close");
    folder.ok("result 1 --winner Rome --left Rome=1700 --left Carthage=1620");
    folder
}

/// A correction has Rome lose the battle of Byzacium, which its army went on to subdue. It is asked where to retreat.
fn corrected() -> Folder {
    let folder = won_in_byzacium();
    send(&folder, "Army of Sicily: subdue Byzacium");
    folder.ok("orders --close");
    folder.ok("amend 1 --winner Carthage --yes");
    folder
}

fn form(folder: &Folder, power: &str) -> String {
    folder.ok(&format!("form --for {power} --format md -o -"))
}

#[test]
fn a_letter_replaces_an_order_that_a_correction_has_made_impossible() {
    let folder = corrected();
    folder.ok("answer retreat to Sicilia Poeni");
    send(&folder, "Army of Sicily: recruit");
    assert_eq!(folder.status()["turn"], 4);
    assert!(!form(&folder, "Rome").contains("not carried out"));
}

#[test]
fn a_player_whose_order_stops_play_is_told_why_and_the_referee_is_told_whom_to_chase() {
    let refused = at_war("");
    send(&refused, "Army of Sicily: move to Bruttium");
    refused.ok("edit position \"Army of Sicily\" Liguria --reason Storm");
    refused.ok("orders --close");
    let misfit = corrected();
    misfit.ok("answer retreat to Sicilia Poeni");
    for (folder, reason) in [(refused, "Bruttium” (Spring 150 BC) was not carried out"), (misfit, "cannot subdue")] {
        let own = form(&folder, "Rome");
        assert!(own.contains("Play is waiting for you") && own.contains(reason), "{own}");
        assert!(folder.ok("orders").lines().any(|line| line.contains("Alice") && line.contains("MUST ANSWER")));
        for others in [form(&folder, "Macedon"), folder.ok("orders --for Macedon")] {
            assert!(!others.contains("waiting for you") && !others.contains(reason), "{others}");
        }
    }
}

#[test]
fn an_offer_of_peace_is_answered_by_its_own_players_letter() {
    let (folder, _) = offered_peace();
    folder.write("a.txt", "Rome: acept").refuses("orders a.txt", "“refuse” and “accept”");
    folder.write("a.txt", "Carthage: accept").refuses("orders a.txt", "1 fault");
    assert!(send(&folder, "Orders for Spring 149 BC\nRome: accept").contains("Rome: accept (Winter 149 BC)"));
    assert!(folder.ok("log").contains("Carthage makes peace with Rome"));
    assert!(folder.ok("orders").lines().any(|line| line.contains("Alice") && line.contains("NOT SENT")));
    folder.ok("undo");
    send(&folder, "Army of Hispania: recruit\nRome: refuse");
    assert!(folder.ok("log").contains("Rome refuses") && folder.ok("orders").contains("Army of Hispania: recruit"));
}

#[test]
fn a_retreat_is_ordered_by_a_letter_to_the_army_or_its_power() {
    let folder = corrected();
    let said =
        folder.write("a.txt", "Army of Calabria: retreat to Sicilia Poeni").refuses("orders a.txt", "not answer");
    assert!(!said.contains("too late"), "{said}");
    folder.write("a.txt", "Army of Sicily: retreat to Latium").refuses("orders a.txt", "cannot retreat to Latium");
    for name in ["Army of Sicily", "Rome"] {
        send(&folder, &format!("{name}: retreat to Sicilia Graeca"));
        assert!(super::is_in(&folder, "Army of Sicily", "Sicilia Graeca"));
        folder.ok("undo");
    }
}

#[test]
fn a_player_is_told_how_a_corrected_result_stands_now() {
    let folder = corrected();
    let report = || folder.ok("report --for Macedon --format md -o -");
    folder.ok("amend 1 --winner Rome --yes");
    assert!(report().contains("It now stands as won by Rome."));
    folder.ok("amend 1 --left Rome=1650 --yes");
    assert!(report().contains("It still stands as won by Rome, but"));
}

#[test]
fn a_sealed_order_is_still_queried_when_play_has_come_back_from_a_correction_long_ago() {
    let folder = won_in_byzacium();
    while folder.status()["turn"] != 6 {
        folder.ok(if folder.status()["battles"][0].is_null() { "orders --close" } else { "result --auto" });
    }
    send(&folder, "Army of Sicily: subdue Byzacium");
    folder.ok("amend 1 --winner Carthage --yes");
    folder.ok("answer retreat to Sicilia Poeni");
    assert!(form(&folder, "Rome").contains("may now fail"), "{}", form(&folder, "Rome"));
}

#[test]
fn a_voyage_that_a_correction_has_kept_is_listed_with_its_goal() {
    let folder = won_in_byzacium();
    send(&folder, "Army of Calabria: sail to Byzacium");
    folder.ok("orders --close");
    send(&folder, "Rome: no orders");
    folder.ok("amend 1 --winner Carthage --yes");
    let listed = folder.ok("orders").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(listed.contains("Army of Calabria: sail to Byzacium"), "{listed}");
}

#[test]
fn a_players_report_says_that_a_result_was_corrected() {
    let folder = corrected();
    let is_told = |format: &str| {
        folder.ok(&format!("report --for Macedon --format {format} -o -")).contains("corrected the result of battle 1.")
    };
    assert!(is_told("md") && is_told("html"));
    folder.ok("undo");
    assert!(!is_told("md"));
}

#[test]
fn closing_the_orders_says_whose_answer_it_cannot_give() {
    let said = offered_peace().0.refuses("orders --close", "Alice (Rome)");
    assert!(said.contains("anabasis answer"), "{said}");
}

#[test]
fn a_correction_names_the_players_with_sealed_orders_and_their_forms_warn_them() {
    let folder = won_in_byzacium();
    send(&folder, "Army of Sicily: subdue Byzacium");
    assert!(!folder.ok("amend 1 --note Rain").contains("sealed orders"));
    assert!(!form(&folder, "Rome").contains("look at them again"));
    assert!(folder.ok("amend 1 --winner Carthage --dry-run").contains("sealed orders were written before"));
    let said = folder.ok("amend 1 --winner Carthage --yes");
    assert!(said.contains("Rome) to look again"), "{said}");
    folder.ok("answer retreat to Sicilia Poeni");
    let warned = form(&folder, "Rome");
    assert!(warned.contains("look at them again") && warned.contains("subdue Byzacium” may now fail"), "{warned}");
    assert!(!form(&folder, "Macedon").contains("look at them again"));
    send(&folder, "Army of Sicily: recruit");
    assert!(!form(&folder, "Rome").contains("look at them again"));
}
