//! Orders that are replaced, undone, withdrawn or left unfinished, and who may do that.

use anabasis::campaign::{Campaign, Letter, Sender};

use super::{club, send, served_club};
use crate::program::Folder;
use crate::served::between;

fn mail(from: &str, orders: &str) -> String {
    format!("From: {from}\nSubject: Orders\n\n{orders}\n")
}

fn unwrapped(said: &str) -> String {
    said.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Spring 150 BC, with gold for Carthage to spend.
fn rich_spring() -> Folder {
    let folder = club();
    folder.ok("edit gold Carthage +325 --reason Tribute");
    folder.ok("orders --close");
    folder
}

fn in_the_box(page: &str) -> String {
    between(page, &["<textarea", ">"], "</textarea>")
}

#[test]
fn a_former_players_mail_is_refused_and_a_letter_with_no_sender_is_told_no_secret() {
    let folder = club();
    folder.ok("players Macedon=Dana --yes");
    send(&folder, &mail("Dana <dana@example.org>", "Macedon: declare war on Rome"));
    folder.write("chen.txt", mail("Chen <chen@dana.example.org>", "Macedon: declare war on Egypt"));
    let said = folder.refuses("orders chen.txt", "from Chen, who does not play Macedon");
    assert!(!said.contains("on Rome"), "{said}");
    assert!(folder.ok("orders chen.txt --from Dana --dry-run").contains("on Rome"));
    for letter in ["Macedon: declare war on Egypt", "Macedon: no orders"] {
        let said = send(&folder, letter);
        assert!(said.contains("replaces 1 earlier order") && !said.contains("No longer ordered"), "{said}");
    }
}

#[test]
fn a_mail_speaks_only_for_its_writers_powers_under_any_of_their_names() {
    let folder = club();
    folder.ok("players --rename Bob=Robert");
    folder.write("bob.txt", mail("Bob <bob@example.org>", "Army of Sicily: recruit"));
    folder.refuses("orders bob.txt", "this one is for Rome");
    assert!(send(&folder, &mail("Bob <bob@example.org>", "Carthage: no orders")).contains("orders of Carthage"));
    folder.ok("players Macedon=Robert --yes");
    folder.refuses("orders bob.txt", "from Robert, who does not play Rome");
    folder.refuses("orders bob.txt --from Robert", "Name the power");
}

#[test]
fn the_computer_never_finishes_an_order() {
    for going_on in ["orders --close --yes", "run --turns 1"] {
        let folder = rich_spring();
        match going_on {
            "run --turns 1" => send(&folder, "Carthage: raise a new force"),
            _ => folder.ok("answer raise a new force"),
        };
        folder.ok(going_on);
        let log = folder.ok("log --referee");
        assert!(!log.contains("Carthage raises"), "{log}");
        let said = unwrapped(&folder.ok("orders --for Carthage"));
        assert!(said.contains("was not carried out. It stopped short"), "{said}");
    }
}

#[test]
fn undone_orders_are_shown_to_their_player_until_replaced_even_if_they_had_run() {
    let folder = club();
    let order = "Rome: declare war on Egypt";
    for letter in ["Carthage: done", "Macedon: done", order] {
        send(&folder, letter);
    }
    folder.ok("undo");
    folder.ok("orders --deadline 2027-03-09");
    for command in ["orders --for", "form --format md -o - --for", "form --format html -o - --for"] {
        let said = folder.ok(&format!("{command} Rome"));
        assert!(said.split_once(" undo").is_some_and(|(_, rest)| rest.contains(order)), "{said}");
        assert!(!folder.ok(&format!("{command} Macedon")).contains(order));
    }
    folder.ok("orders --withdraw Macedon");
    send(&folder, "Rome: no orders");
    assert!(!folder.ok("orders --for Rome").contains(order));
}

#[test]
fn the_box_keeps_orders_that_came_from_elsewhere_or_were_undone() {
    let table = served_club();
    let rome = table.host.of("Rome");
    let seal = rome.seal("orders", "orders");
    table.campaign().take_orders(&[Letter::typed("letter", "Army of Sicily: recruit")], Sender::Unstated).unwrap();
    let stale = rome.post("orders", &[("seal", &seal), ("orders", "Rome: declare war on Egypt")]);
    assert!(stale.status == 409 && stale.body.contains("changed elsewhere"));
    assert_eq!(in_the_box(&stale.body), "Army of Sicily: recruit\nRome: declare war on Egypt");

    table.campaign().undo().unwrap();
    let page = rome.read("orders");
    assert!(page.contains("An undo took back") && in_the_box(&page) == "Army of Sicily: recruit\n");
    assert!(!table.host.of("Macedon").read("orders").contains("An undo took back"));
}

#[test]
fn a_letter_for_an_army_that_is_yet_to_be_raised_is_asked_for_its_sender() {
    let folder = rich_spring();
    send(&folder, "Carthage: raise a new force 300");
    folder.write("a.txt", "2nd Army: recruit").refuses("orders a.txt", "--from");
    assert!(folder.ok("orders a.txt --from Bob").contains("2nd Army: recruit (Spring"));
}

#[test]
fn a_winters_letter_names_its_idle_armies_and_its_springs_orders_are_listed_with_their_date() {
    let folder = club();
    let said = unwrapped(&send(&folder, "Rome: declare war on Egypt\nArmy of Sicily: recruit"));
    let idle = between(&said, &["Left without an order:"], ".");
    assert!(idle.contains("Army of Calabria") && !idle.contains("Sicily"), "{said}");
    let listed = unwrapped(&folder.ok("orders"));
    assert!(listed.contains("on Egypt; ") && listed.contains("(Spring"), "{listed}");
}

/// Winter 149 BC, with Rome and Carthage at war.
fn winter_at_war() -> Folder {
    let folder = club();
    folder.ok("run --turns 3");
    folder.ok("edit war Carthage Rome --reason Sicily");
    folder.ok("run --turns 1");
    folder
}

#[test]
fn two_offers_of_peace_make_it() {
    let folder = winter_at_war();
    for letter in ["Macedon: done", "Rome: offer peace to Carthage", "Carthage: offer peace to Rome"] {
        send(&folder, letter);
    }
    let log = folder.ok("log --referee");
    assert!(log.contains("Carthage makes peace with Rome") || log.contains("Rome makes peace with Carthage"), "{log}");
    assert!(!folder.ok("form --for Alice --format md -o -").contains("not carried out"));
}

#[test]
fn a_question_that_comes_up_in_play_is_on_its_players_form_alone() {
    let folder = winter_at_war();
    for letter in ["Macedon: done", "Rome: done", "Carthage: offer peace to Rome"] {
        send(&folder, letter);
    }
    let form = |power: &str| folder.ok(&format!("form --for {power} --format md -o -"));
    assert!(["Play is waiting for you", "“refuse” and “accept”"].iter().all(|words| form("Rome").contains(words)));
    assert!(!form("Macedon").contains("waiting for you"));
}

#[test]
fn a_date_is_understood_as_people_write_it() {
    let folder = Folder::campaign("roses --seed 1 --play all");
    let power = folder.status()["question"]["power"].as_str().unwrap().to_owned();
    folder.ok("run --turns 1");
    for date in ["Orders for 1460", "Orders for 1460 AD", "Turn 1 orders", "1460 orders:", "Orders, AD 1460"] {
        folder.write("late.txt", format!("{date}\n{power}: done")).refuses("orders late.txt", "too late");
    }
}

#[test]
fn an_order_to_part_of_a_name_is_queried_and_not_passed_over() {
    let folder = Folder::campaign("hispania --seed 1 --play all");
    folder.ok("edit raise Carthage Turdetania --name \"Mago's Host\" --points 200 --reason Levy");
    folder.write("a.txt", "Carthage: done\nHost: hold").refuses("orders a.txt", "Mago's Host");
}

#[test]
fn an_edit_that_fog_keeps_from_the_news_is_confirmed() {
    assert!(unwrapped(&club().ok("edit gold Rome 77 --reason Loot")).contains("to 77"));
}

#[test]
fn an_undo_says_whose_orders_must_be_sent_again() {
    let folder = club();
    send(&folder, "Macedon: declare war on Rome");
    assert!(unwrapped(&folder.ok("undo")).contains("The orders of Macedon are no longer in"));
}

#[test]
fn a_withdrawal_says_which_orders_stay_because_they_are_running() {
    let folder = winter_at_war();
    for letter in ["Macedon: declare war on Sakas\nArmy of Pella: hold", "Rome: done", "Carthage: offer peace to Rome"]
    {
        send(&folder, letter);
    }
    let said = unwrapped(&folder.ok("orders --withdraw Macedon"));
    assert!(said.contains("for Spring 149 BC are withdrawn. Those for Winter 149 BC are closed"), "{said}");
    assert!(said.contains("so they stay: “Macedon: declare war on Sakas”."), "{said}");
}

#[test]
fn undone_orders_that_raise_an_army_and_move_it_can_be_sent_again() {
    let folder = Folder::campaign("hispania-rome --seed 41 --play all --set fog=on");
    folder.ok("players Rome=Alice Carthage=Bob Spanish=Chen");
    send(&folder, "Carthage: no orders");
    send(&folder, "Spanish: no orders");
    folder.ok("answer --all");
    let log = folder.ok("log --referee");
    folder.ok("undo");
    let listed = folder.ok("orders --for Rome");
    let (_, undone) = listed.split_once("sent again:").unwrap();
    assert!(send(&folder, undone).contains("Army of Varus: "), "{undone}");
    assert_eq!(folder.ok("log --referee"), log);
}

#[test]
fn no_orders_sent_alone_takes_back_the_armies_orders_too() {
    for words in ["no orders", "cancel"] {
        let folder = club();
        send(&folder, "Rome: declare war on Egypt\nArmy of Sicily: recruit");
        send(&folder, &format!("Rome: {words}\nArmy of Calabria: hold"));
        assert!(folder.ok("orders --for Rome").contains("Army of Sicily: recruit"));
        let said = send(&folder, &mail("Alice <alice@example.org>", &format!("Rome: {words}")));
        assert!(said.contains("No longer ordered: “Army of Sicily: recruit”"), "{said}");
        assert!(!folder.ok("orders --for Rome").contains("Army of"));
    }
}

#[test]
fn an_undo_lists_only_the_orders_that_it_took_back_and_the_box_keeps_the_rest() {
    let table = served_club();
    for text in ["Army of Sicily: recruit\nArmy of Calabria: hold", "Army of Sicily: hold"] {
        table.campaign().take_orders(&[Letter::typed("letter", text)], Sender::Unstated).unwrap();
    }
    table.campaign().undo().unwrap();
    let mut undone = Vec::new();
    let played = table.campaign().referee().played_powers();
    played.into_iter().for_each(|power| undone.extend(table.campaign().referee().order_form(power).undone));
    assert_eq!(undone, ["Army of Sicily: hold"]);
    assert_eq!(in_the_box(&table.host.of("Rome").read("orders")), "Army of Calabria: hold\nArmy of Sicily: hold\n");
}

#[test]
fn a_mail_from_no_player_is_refused_unread_until_the_referee_says_whose_it_is() {
    let folder = club();
    folder.write("a.txt", mail("R J Smith <rjs71@example.org>", "Rome: declare war on Egypt"));
    let said = folder.refuses("orders a.txt", "has no player's name");
    assert!(said.contains("--from") && !said.contains("Rome"), "{said}");
    assert!(folder.ok("orders a.txt --from Alice").contains("on Egypt (Winter"));
}

#[test]
fn two_orders_in_one_letter_that_cannot_both_run_are_refused_unless_they_are_the_same() {
    let folder = Folder::campaign("roses --seed 41 --play all");
    for second in ["hold", "cancel"] {
        let letter = format!("Ducal Army: move to Lancashire\nNo wait, scratch that.\nDucal Army: {second}");
        folder.write("a.txt", letter).refuses("orders a.txt", "another order for Ducal Army");
    }
    let said = send(&folder, "Ducal Army: hold\nDucal Army: stay");
    assert_eq!(said.matches("Ducal Army: hold").count(), 1, "{said}");
}

#[test]
fn mails_that_are_taken_together_are_taken_as_they_were_sent() {
    for end in ["eml", "txt"] {
        let folder = club();
        for (file, time, order) in [("newer", "09:30:00 -0500", "hold"), ("older", "12:00:00 +0000", "recruit")] {
            let mail = format!("From: Alice\nDate: Mon, 4 Jan 2027 {time}\n\nArmy of Sicily: {order}");
            folder.write(&format!("{file}.{end}"), mail);
        }
        folder.ok(&format!("orders newer.{end} older.{end}"));
        assert!(folder.ok("orders --for Rome").contains("Army of Sicily: hold"));
    }
}

#[test]
fn a_date_in_a_mails_subject_holds_unless_its_body_gives_another() {
    let folder = Folder::campaign("roses --seed 41 --play all");
    folder.ok("players York=Bob");
    folder.ok("run --turns 1");
    for file in ["a.eml", "a.txt"] {
        let write = |subject: &str, date: &str| {
            folder.write(file, format!("From: Bob\nSubject: {subject}\n\n{date}\nYork: no orders"))
        };
        for subject in ["Orders for 1460", "Re: Roses 1460", "Re: Turn 1 report"] {
            let said = write(subject, "").refuses(&format!("orders {file}"), "too late");
            assert!(unwrapped(&said).contains("put the line “Orders for AD 1461”"), "{said}");
            write(subject, "Orders for 1461").ok(&format!("orders {file} --dry-run"));
        }
        write("Re: 1460 report, and 1461", "").ok(&format!("orders {file} --dry-run"));
    }
}

#[test]
fn purchases_are_counted_wherever_they_are_quoted_and_the_form_says_what_replaces_them() {
    let folder = Folder::campaign("roses --seed 41 --play all");
    folder.ok("players York=Bob");
    send(&folder, "York: pick units for Ducal Army, 3 Billmen");
    let form = folder.ok("form --for York --format md -o -");
    assert!(form.contains("buy 3 Billmen") && form.contains("repeat any that you still want"), "{form}");
    let said = unwrapped(&send(&folder, &mail("Bob", "York: done")));
    assert!(said.contains("No longer ordered: “York: pick units for Ducal Army, buy 3 Billmen”"), "{said}");
}

#[test]
fn an_order_to_an_army_under_a_standing_order_is_told_to_recall_it() {
    let folder = rich_spring();
    send(&folder, "Army of Sicily: stand guard");
    folder.ok("orders --close");
    folder.write("a.txt", "Army of Sicily: recruit").refuses("orders a.txt", "Rome: recall Army of Sicily");
}

#[test]
fn a_correction_lists_the_orders_that_will_run_again_and_no_failure_that_it_discards() {
    let folder = Folder::campaign("roses --seed 41 --play all");
    folder.write("a.txt", "Ducal Army: move to Warwickshire\nRagged Staff: move to Warwickshire");
    folder.ok("orders a.txt --everyone");
    folder.ok("orders --default hold --close");
    folder.ok("result 1 --winner York --lost York=none --lost Nevilles=none");
    send(&folder, "Army of the March: move to Pembroke");
    send(&folder, "Northern Host: move to Durham");
    folder.ok("edit position \"Northern Host\" Kent --reason Storm");
    folder.ok("orders --close");
    folder.ok("answer hold");
    assert!(unwrapped(&folder.ok("orders")).contains("cannot reach Durham"));
    folder.ok("amend 1 --winner Nevilles --yes");
    let listed = unwrapped(&folder.ok("orders"));
    assert!(listed.contains("move to Pembroke (AD 1461)") && !listed.contains("cannot reach"), "{listed}");
    assert!(!folder.ok("orders --for Lancaster").contains("Pembroke"));
}

#[test]
fn orders_that_arrive_while_a_page_is_drawn_are_not_taken_for_undone_ones() {
    let table = served_club();
    let mut letters = ["Rome: declare war on Egypt", "Macedon: declare war on Egypt"].into_iter();
    let undone = Campaign::read(&table.folder.path().into(), |campaign| {
        let letter = Letter::typed("letter", letters.next().unwrap());
        table.campaign().take_orders(&[letter], Sender::Unstated)?;
        campaign.referee().redoable()
    });
    assert_eq!(undone.unwrap(), None);
}

#[test]
fn a_player_is_told_of_undone_orders_for_a_turn_to_come_and_has_them_back_when_it_opens() {
    let table = served_club();
    let rome = table.host.of("Rome");
    let order = "Army of Sicily: recruit";
    let write = |letter| table.campaign().take_orders(&[Letter::typed("letter", letter)], Sender::Unstated).unwrap();
    let winter = ["Carthage: done", "Macedon: done", "Rome: declare war on Egypt"];
    for letter in winter.into_iter().chain([order]) {
        write(letter);
    }
    for _ in 0..2 {
        table.campaign().undo().unwrap();
    }
    for page in ["", "orders"] {
        assert!(rome.read(page).contains("An undo took back the orders for Spring 150 BC"), "{page}");
        assert!(!table.host.of("Macedon").read(page).contains(order));
    }
    write("Rome: done");
    assert_eq!(in_the_box(&rome.read("orders")).trim(), order);
}
