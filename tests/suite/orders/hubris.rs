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
