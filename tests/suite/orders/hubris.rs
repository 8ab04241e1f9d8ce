//! Orders under rules in which a power acts several times a turn.

use anabasis::campaign::{Campaign, Revision, Viewer};

use super::send;
use crate::program::Folder;

const BABYLONIA: &str = "Seleucids: land campaign in Babylonia under Antiochos III with Royal Army";

/// The first battle is drawn, and the turn's orders are awaited.
fn kingdoms() -> Folder {
    let folder = Folder::campaign("hubris --seed 11 --set fog=on");
    folder.ok("players Macedon=Alice Seleucids=Bob Ptolemies=Chen");
    folder.ok("result 1 --draw --lost Macedon=none --lost Ptolemies=none");
    folder
}

fn after_orders(seleucids: &str) -> Folder {
    let folder = kingdoms();
    for letter in ["Macedon: no orders", "Ptolemies: no orders", seleucids] {
        send(&folder, letter);
    }
    folder
}

/// Takes the advice on all that comes before an activation, and gives that question.
fn next_activation(folder: &Folder) -> String {
    loop {
        let prompt = folder.status()["question"]["prompt"].as_str().unwrap().to_owned();
        if prompt.contains("activation") {
            return prompt;
        }
        folder.ok("answer --auto");
    }
}

#[test]
fn a_player_is_asked_for_the_activations_that_a_letter_leaves_out() {
    let folder = after_orders(BABYLONIA);
    let asked = next_activation(&folder);
    assert!(asked.contains("Seleucids") && asked.contains("2nd activation"), "{asked}");
    send(&folder, "Seleucids: pass");
    assert!(next_activation(&folder).contains("3rd activation"));
    assert_eq!(folder.status()["turn"], 1);
    send(&folder, "Seleucids: no orders");
    assert!(folder.status()["turn"] == 2 || folder.status()["question"]["prompt"].to_string().contains("peace"));
}

fn plan_of_macedon(folder: &Folder) -> String {
    let mut campaign = Campaign::open(&folder.path("")).unwrap();
    let macedon = campaign.referee().find_power("Macedon").unwrap();
    campaign.accept_agenda(Viewer::Power(macedon), &Revision::default()).unwrap();
    campaign.referee().waiting_orders(macedon).remove(0)
}

#[test]
fn a_plan_keeps_its_picks_by_name_and_can_be_sent_again_as_a_letter() {
    let folder = kingdoms();
    let order = plan_of_macedon(&folder);
    assert!(order.contains("Peloponnesos against ") && !order.contains('1'), "{order}");
    send(&folder, &order);
    let campaign = Campaign::open(&folder.path("")).unwrap();
    assert_eq!(campaign.referee().waiting_orders(campaign.referee().find_power("Macedon").unwrap()), [order]);
}

#[test]
fn a_player_is_not_told_of_orders_missed_in_a_turn_that_a_correction_has_undone() {
    let folder = after_orders("Seleucids: no orders");
    while folder.status()["turn"] == 1 {
        folder.ok("answer --auto");
    }
    folder.ok("orders --close");
    folder.ok("amend 1 --winner Macedon --yes");
    let campaign = Campaign::open(&folder.path("")).unwrap();
    let view = campaign.referee();
    assert_eq!((view.board().turn, view.missed_orders(view.find_power("Macedon").unwrap())), (1, None));
}

#[test]
fn a_defenders_plan_stops_where_the_invader_comes_into_sight_and_shows_no_guessed_army() {
    let folder = Folder::campaign("hubris --seed 41 --set fog=on --play Macedon --play Seleucids --play Ptolemies");
    folder.ok("players Macedon=Alice Seleucids=Bob Ptolemies=Chen");
    let mut campaign = Campaign::open(&folder.path("")).unwrap();
    let mut shown = Vec::new();
    while campaign.referee().question().is_some() {
        let plan = campaign.referee().agenda(&Revision::default()).unwrap();
        shown.extend(plan.items.iter().flat_map(|item| &item.clauses).map(|clause| clause.card.prompt.clone()));
        campaign.accept_agenda(Viewer::Referee, &Revision::default()).unwrap();
    }
    shown.retain(|prompt| prompt.starts_with("Philippos V is invading"));
    let is_before_sighting = |prompt: &String| prompt.contains("in unknown strength") && !prompt.contains("stand?");
    assert!(!shown.is_empty() && shown.iter().all(is_before_sighting), "{shown:#?}");
}

#[test]
fn a_correction_that_stops_short_of_an_armys_march_does_not_call_it_lost() {
    let folder = Folder::campaign("hubris --seed 41 --set fog=on --play Macedon --play Seleucids --play Ptolemies");
    folder.ok("players Macedon=Alice Seleucids=Bob Ptolemies=Chen");
    while folder.status()["question"].is_object() {
        folder.ok("answer --all");
    }
    folder.ok("result 1 --winner Ptolemies");
    while !folder.ok("log --referee").contains("Antiochos III") {
        folder.ok("answer --auto");
    }
    let said = folder.ok("amend 1 --winner Macedon --yes").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said.contains("goes back to an earlier moment") && !said.contains("(Seleucids) is"), "{said}");
}
