//! Orders as mail programs send them. Each case also quotes orders, which must not be taken.

use std::path::Path;

use anabasis::campaign::{Campaign, Letter, Options, Sender};
use anabasis::scenario::Source;

use super::spain;

const SICILY: &str = "Army of Sicily: move to Bruttium";
const CALABRIA: &str = "Army of Calabria: move to Apulia";

fn club() -> Campaign {
    let options = Options { seed: Some(1), play: vec!["Rome".into(), "Carthage".into()], ..Options::default() };
    let mut campaign = Campaign::in_memory(Source::find("dies-martis").unwrap(), &options).unwrap();
    campaign.hand_over(&[("Rome".to_owned(), "Alice".to_owned())]).unwrap();
    campaign
}

fn letter(name: &str) -> Letter {
    Letter::read(Path::new(&format!("tests/cases/mail/{name}.eml"))).unwrap()
}

#[test]
fn the_writers_own_orders_are_taken_and_no_others() {
    let cases: [(&[&str], &[&str]); 5] = [
        (&[SICILY], &["outlook-german", "gmail-bold-from", "outlook-html-french", "thunderbird-forward"]),
        (&[SICILY], &["yahoo-unmarked", "attached-kinds"]),
        (&[SICILY, CALABRIA], &["html-inline", "html-first-line", "attached", "gb"]),
        (&[SICILY, CALABRIA], &["apple-picture", "apple-html", "thunderbird-inline"]),
        (&[CALABRIA], &["html-bottom"]),
    ];
    let campaign = club();
    let taken = |name: &str| {
        let read =
            campaign.read_orders(&[letter(name)], Sender::Unstated).unwrap_or_else(|why| panic!("{name}: {why}"));
        read[0].orders.iter().map(|order| order.split(" (").next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for (orders, names) in cases {
        names.iter().for_each(|name| assert_eq!(taken(name), orders, "{name}"));
    }
    assert_eq!(taken("flowed"), ["Army of Hispania: move to Gallia Narbonensis"]);
}

#[test]
fn a_mail_with_only_earlier_orders_is_refused_and_says_where_they_are() {
    let campaign = club();
    for (name, lines) in [("outlook-no-new-orders", "lines 3 to 10"), ("gmail-forward", "lines 3 to")] {
        let cause = campaign.read_orders(&[letter(name)], Sender::Unstated).unwrap_err().cause;
        assert!(["no order in it", lines, "(an earlier mail)"].iter().all(|words| cause.contains(words)), "{cause}");
    }
}

#[test]
fn a_long_quotation_and_what_follows_it_are_accounted_for() {
    let text = format!("{SICILY}\n{}Thanks\n-- \nAlice", "> Rome: declare war on Macedon\n".repeat(50));
    let read = club().read_orders(&[Letter::typed("mail", &text)], Sender::Unstated).unwrap().remove(0);
    let last = [
        (11, "> Rome: declare war on Macedon (quoted, as far as line 51)"),
        (52, "Thanks"),
        (53, "-- (a signature)"),
        (54, "Alice (a signature)"),
    ];
    assert_eq!(read.passed_over[9..], last.map(|(line, text)| (line, text.to_owned())));
}

#[test]
fn a_sound_letter_that_a_faulty_one_keeps_out_is_named_with_the_command_that_takes_it() {
    let folder = spain();
    folder.write("a.txt", "Hamilcar: move to Lusitnia").write("b.txt", "Istolatius: hold");
    let said = folder.refuses("orders a.txt b.txt --everyone", "not even from b.txt, which has no fault");
    assert!(said.contains("orders b.txt --everyone`"), "{said}");
    assert!(!folder.refuses("orders a.txt", "No order was taken.").contains("no fault"));
}

#[test]
fn an_early_mail_is_not_told_to_date_itself_for_a_turn_whose_orders_are_closed() {
    let folder = spain();
    let clash = "Hamilcar: move to Lusitania\nIstolatius: move to Lusitania";
    folder.write("a.txt", clash).ok("orders a.txt --everyone");
    folder.write("a.eml", "From: Alice <a@example.org>\nSubject: Orders for 235 BC\n\nHamilcar: hold\n");
    let said = folder.refuses("orders a.eml", "Orders for 235 BC are not open yet");
    assert!(!said.contains("Orders for 236 BC"), "{said}");
}

#[test]
fn replies_to_several_players_are_each_headed_for_their_own_reader() {
    let folder = spain();
    folder.write("a.txt", "Hamilcar: move to Lusitania").write("b.txt", "Istolatius: hold");
    let said = folder.ok("orders a.txt b.txt --dry-run");
    let (alice, bob) = said.split_once("FOR BOB ALONE").unwrap();
    assert!(alice.contains("FOR ALICE ALONE") && !alice.contains("Istolatius") && !bob.contains("Hamilcar"), "{said}");
    folder.write("all.txt", "Hamilcar: hold\nIstolatius: hold");
    assert!(folder.ok("orders all.txt --everyone --dry-run").contains("FOR NO PLAYER"));
    assert!(!folder.ok("orders a.txt").contains("ALONE"));
}

#[test]
fn a_later_letter_from_a_known_player_is_told_which_orders_still_stand() {
    let mut campaign = club();
    campaign.take_orders(&[Letter::typed("first", SICILY)], Sender::Unstated).unwrap();
    let notes = |sender| campaign.read_orders(&[Letter::typed("second", CALABRIA)], sender).unwrap()[0].notes.join(" ");
    let rome = campaign.referee().find_power("Rome").unwrap();
    assert!(notes(Sender::Power(rome)).contains(&format!("Still ordered: “{SICILY}”.")));
    assert!(!notes(Sender::Unstated).contains(SICILY));
}

#[test]
fn a_players_mail_is_never_pointed_to_anothers_armies() {
    let folder = spain();
    let mail = |order: &str| format!("From: Bob <b@example.org>\nSubject: Orders\n\n{order}\n");
    let said = folder.write("b.eml", mail("2nd Army: hold")).refuses("orders b.eml", "is not an army");
    assert!(!said.contains("Hamilcar"), "{said}");
    let said = folder.write("b.eml", mail("Hamilcar: hold")).refuses("orders b.eml", "this one is for Carthage");
    assert!(!said.contains("--everyone"), "{said}");
}
