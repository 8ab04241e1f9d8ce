//! Written orders.

mod decimo;
mod forms;
mod hubris;
mod mail;
mod mid_turn;
mod packs;
mod phrasing;
mod raids_and_cards;
mod second_thoughts;

use anabasis::campaign::{Campaign, Letter, Options, Sender, Span};
use anabasis::scenario::Source;

use crate::desk::every_scenario;
use crate::program::Folder;
use crate::served::{Table, between};
use crate::trial::Trial;

fn spain() -> Folder {
    let folder = Folder::campaign("hispania --seed 1 --play all");
    folder.ok("players Carthage=Alice Spanish=Bob");
    folder
}

fn is_in(folder: &Folder, army: &str, region: &str) -> bool {
    folder.status()["armies"].as_array().unwrap().iter().any(|card| card["name"] == army && card["region"] == region)
}

const MAIL: &str = "From: Alice Smith <alice@example.org>\r
To: referee@example.org\r
Subject: Re: orders\r
Content-Type: text/plain; charset=iso-8859-1\r
Content-Transfer-Encoding: quoted-printable\r
\r
Hi Pat,\r
\r
Sorry these are late: caf=E9 was shut.\r
  1. army of HAMILCAR:  Move to =\r
lusitania.\r
\r
On Monday, Pat wrote:\r
> Army of Hamilcar: move to Celtiberia\r
-- \r
Alice\r
Army of Hamilcar: best army in Spain\r
";

#[test]
fn an_untidy_mail_is_read_back_and_its_other_lines_are_listed() {
    let folder = spain();
    let said = folder.write("alice.eml", MAIL).ok("orders alice.eml");
    assert!(said.contains("orders of Carthage\n  Army of Hamilcar: move to Lusitania (236 BC)\n"), "{said}");
    assert!(
        said.contains("Passed over line 3: Sorry these are late: café was shut.")
            && said.contains("> Army of Hamilcar"),
        "{said}"
    );
    assert!(folder.ok("orders").lines().any(|line| line.contains("Bob") && line.contains("NOT SENT")));
    folder.ok("orders --default hold");
    folder.ok("orders --close");
    assert!(
        is_in(&folder, "Army of Hamilcar", "Lusitania")
            && is_in(&folder, "Army of Istolatius", "Gallaecia")
            && folder.status()["turn"] == 2
    );
}

#[test]
fn every_fault_is_named_with_its_line_and_nothing_is_taken() {
    let folder = spain();
    let orders = "Hamilcar: move to Lusitnia\nArmy of Hamilkar: hold\nArmy of Istolatius: hold\nArmy of Hamilcar hold\nHamilcar: move to Gallaecia\n";
    let said = folder
        .write("good.txt", "Army of Istolatius: hold")
        .write("bad.txt", orders)
        .refuses("orders good.txt bad.txt", "bad.txt has 5 faults");
    for words in [
        "Did you mean move to Lusitania",
        "Did you mean Army of Hamilcar?",
        "this one is for the Spanish",
        "has no colon",
        "line 5",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
    folder.write("chat.txt", "See you on Tuesday").refuses("orders chat.txt", "no order in it");
    let full = format!("Hamilcar: hold\n>{}", "x".repeat((10 << 20) - 16));
    folder.write("full.txt", full).ok("orders full.txt --dry-run");
    folder.write("huge.txt", vec![b'x'; (10 << 20) + 1]).refuses("orders huge.txt", "limit of 10 MB");
}

#[test]
fn orders_wait_for_their_turn_a_later_file_replaces_them_and_run_obeys_them() {
    let folder = spain();
    let is_first = folder.status()["question"]["power"] == "Carthage";
    let (army, home) =
        if is_first { ("Army of Istolatius", "Aquitania") } else { ("Army of Hamilcar", "Hispania Ulterior") };
    folder.write("first.txt", format!("{army}: move to Lusitania")).ok("orders first.txt");
    folder.write("second.txt", format!("{army}: move to {home}")).ok("orders second.txt");
    assert!(!is_in(&folder, army, home) && !folder.ok("orders").contains("Lusitania"));
    folder.ok("run --turns 1");
    assert!(folder.ok("log --turn 1").contains(home) && !folder.ok("orders").contains(home));
}

#[test]
fn an_order_that_has_become_impossible_is_put_to_the_referee() {
    let folder = spain();
    let is_first = folder.status()["question"]["power"] == "Carthage";
    let army = if is_first { "Army of Istolatius" } else { "Army of Hamilcar" };
    let far = "Gallia Cisalpina";
    folder.write("orders.txt", format!("{army}: move to Lusitania")).ok("orders orders.txt");
    folder.ok(&format!("edit position \"{army}\" \"{far}\" --reason \"Blown off course\""));
    folder.ok("orders --default hold");
    assert!(
        folder.ok("orders --close").contains(&format!("The order “{army}: move to Lusitania” cannot be carried out."))
    );
    folder.ok("answer hold");
    assert!(folder.ok("orders").contains("was not carried out"));
    assert!(is_in(&folder, army, far) && folder.status()["turn"] == 2);
}

#[test]
fn whatever_a_form_offers_is_taken_alone_or_together() {
    for (name, campaign) in every_scenario(true).filter(|(_, campaign)| campaign.referee().takes_orders()) {
        let Some(power) = campaign.referee().question().and_then(|question| question.power) else { continue };
        let take = |text: &str| {
            let read = campaign.read_orders(&[Letter::typed("form", text)], Sender::Power(power));
            read.unwrap_or_else(|refusal| panic!("{name}: {refusal}")).remove(0)
        };
        let mut last_choices = Vec::new();
        for part in campaign.referee().order_form(power).parts.iter().take(3) {
            let line = |choice: &str| format!("{}: {choice}", part.name);
            for choice in part.choices.iter().take(2).chain(part.choices.last()) {
                let order = line(&choice.name.replace('…', choice.endings.first().map_or("", String::as_str)));
                assert!(
                    take(&order).orders[0].replace(',', "").starts_with(order.replace(',', "").trim()),
                    "{name}: {order}"
                );
            }
            last_choices.push(line(&part.choices.last().unwrap().name));
        }
        assert!(last_choices.is_empty() || take(&last_choices.join("\n")).orders.len() == last_choices.len(), "{name}");
    }
}

#[test]
fn decimos_winter_form_offers_nothing_for_an_army_that_is_yet_to_be_raised() {
    let options = Options { seed: Some(1), play: vec!["all".into()], ..Options::default() };
    let campaign = Trial::from("decimo", &options).campaign;
    let view = campaign.referee();
    let armies: Vec<String> = view.status().unwrap().armies.into_iter().map(|army| army.name).collect();
    for form in view.played_powers().into_iter().map(|power| view.order_form(power)) {
        assert!(form.parts.iter().all(|part| part.name == form.power || armies.contains(&part.name)), "{form:?}");
    }
}

fn rome() -> Folder {
    Folder::campaign("dies-martis --seed 1 --play Rome")
}

#[test]
fn an_order_may_be_copied_from_the_form_or_written_as_a_sentence() {
    let orders = "Rome: declares war on the Gauls, please.\nArmy of Sicily: recruit (150 more points)\n";
    let said = rome().write("alice.txt", orders).ok("orders alice.txt --dry-run");
    assert!(said.contains("Rome: declare war on Gauls (Winter") && said.contains("Sicily: recruit (Spring"), "{said}");
}

#[test]
fn an_order_that_is_too_long_too_short_or_half_addressed_is_pointed_out() {
    let folder = rome();
    let said =
        folder.write("a.txt", "Army of Sicily: recruit hard\nCalabria: hold").refuses("orders a.txt", "2 faults");
    assert!(said.contains("no use for “hard”") && said.contains("Did you mean Army of Calabria?"), "{said}");
    assert!(folder.write("b.txt", "Army of Sicily: sail to").ok("orders b.txt --dry-run").contains("It stops short"));
}

#[test]
fn a_winters_form_has_every_armys_choices_for_the_spring_and_shows_which_need_an_object() {
    let form = Folder::campaign("dies-martis --seed 1 --play Egypt").ok("form --for Egypt --format md -o -");
    assert!(form.contains("Army of Alexandria: sail to …") && form.contains("Army of Syria: detach …"), "{form}");
}

#[test]
fn an_earlier_mail_that_is_quoted_without_marks_gives_no_orders() {
    let html = "From: alice@example.org\r\nContent-Type: text/html\r\n\r\n<div>Hi</div><ul><li><b>Hamilcar:</b> move to \
                Lusitania&nbsp;</li></ul><div>Alice</div><blockquote><div>Hamilcar: hold</div></blockquote>";
    let pasted = "Hamilcar: move to Lusitania\n\nOn Monday, Pat wrote:\nHamilcar: hold\n";
    let folder = spain();
    for (file, mail) in [("alice.eml", html), ("alice.txt", pasted)] {
        let said = folder.write(file, mail).ok(&format!("orders {file} --dry-run"));
        assert!(said.contains("move to Lusitania (236 BC)") && !said.contains("hold (23"), "{said}");
    }
}

#[test]
fn the_referee_is_told_whose_orders_are_awaited_and_closing_them_ends_the_deadline() {
    let folder = spain();
    assert!(folder.ok("status").contains("have sent no orders") && folder.ok("status").contains("orders --close"));
    assert!(folder.ok("orders --deadline \"9 March 2027\"").contains("due on Tuesday 9 March 2027"));
    assert!(!folder.ok("orders --close").contains("due on"));
}

#[test]
fn a_deadline_needs_its_year_in_full() {
    let folder = spain();
    folder.refuses("orders --deadline \"9 March 27\"", "is not a day");
    folder.refuses("orders --deadline 09-03-27", "is not a day");
    assert!(folder.ok("orders --deadline \"9 March 2027 \"").contains("due on Tuesday 9 March 2027"));
}

#[test]
fn a_heading_with_a_number_that_no_turn_can_have_is_passed_over() {
    let folder = spain();
    let said = folder.write("a.txt", "Orders for turn 4294967295\nCarthage: no orders").ok("orders a.txt --dry-run");
    assert!(said.contains("Passed over line 1"), "{said}");
}

/// Winter 150 BC. Carthage is asked first, and Rome has no war yet.
pub fn club() -> Folder {
    let folder = Folder::campaign("dies-martis --seed 1 --set fog=on --play Rome --play Carthage --play Macedon");
    folder.ok("players Rome=Alice Carthage=Bob Macedon=Chen");
    folder.ok("orders --default hold");
    folder
}

pub fn send(folder: &Folder, letter: &str) -> String {
    folder.write("letter.txt", letter).ok("orders letter.txt")
}

#[test]
fn nothing_is_carried_out_until_all_are_in_and_second_thoughts_replace_the_first() {
    let folder = club();
    let log = folder.ok("log --referee");
    send(&folder, "Carthage: declare war on Numidians");
    let said = send(&folder, "From: Bob <b@example.org>\n\nCarthage: declare war on Egypt");
    assert!(said.contains("No longer ordered: “Carthage: declare war on Num"), "{said}");
    send(&folder, "Rome: no orders");
    assert_eq!(folder.ok("log --referee"), log);
    assert!(folder.ok("orders --for Carthage").contains("Egypt") && !folder.ok("orders --for Rome").contains("Egypt"));
    send(&folder, "Macedon: done");
    let log = folder.ok("log --referee");
    assert!(
        log.contains("Carthage declares war on Egypt") && !log.contains("Carthage declares war on the Num"),
        "{log}"
    );
    assert_eq!(folder.status()["turn"], 2);
}

#[test]
fn a_power_that_withdraws_its_orders_is_waited_for_again() {
    let folder = club();
    folder.refuses("orders --withdraw Rome", "Rome has no orders to withdraw");
    send(&folder, "Rome: declare war on Carthage\nArmy of Sicily: recruit");
    folder.refuses("orders --sealed no", "sent as sealed ones");
    folder.ok("orders --withdraw Rome");
    send(&folder, "Carthage: done");
    assert!(send(&folder, "Macedon: done").contains("Alice (Rome) has sent no orders for Winter 150 BC"));
    assert!(!folder.ok("orders").contains("declare"));
}

#[test]
fn two_powers_may_declare_war_on_each_other() {
    let folder = club();
    for letter in ["Rome: declare war on Macedon", "Macedon: declare war on Rome", "Carthage: done"] {
        send(&folder, letter);
    }
    assert_eq!(folder.status()["turn"], 2);
    assert_eq!(folder.ok("log").matches("Rome declares war on Macedon").count(), 1);
    let form = folder.ok("form --for Macedon --format md -o -");
    assert!(form.contains("was not carried out. Macedon is already at war with Rome."), "{form}");
}

#[test]
fn a_late_order_is_refused_with_its_text_and_its_player_is_asked_for_the_open_turn() {
    let folder = club();
    folder.ok("orders --close");
    let late = "too late: orders for Winter 150 BC are closed";
    let said = folder.write("late.txt", "Rome: declare war on Carthage").refuses("orders late.txt", late);
    assert!(said.contains("Rome: declare war on Carthage"), "{said}");
    assert!(folder.ok("status").contains("Alice (Rome)"));
    // An army's order on the winter's form was always for the spring.
    assert!(send(&folder, "Orders for Winter 150 BC\nArmy of Sicily: recruit").contains("recruit (Spring 150 BC)"));
    folder.write("early.txt", "Orders for turn 3\nArmy of Sicily: hold").refuses("orders early.txt", "not open yet");
    folder.ok("orders --close");
    folder.ok("run --turns 1");
    for dated in ["Orders for Spring 150 BC\nArmy of Sicily: hold", "Army of Sicily: hold (Spring 150 BC)"] {
        folder.write("late.txt", dated).refuses("orders late.txt", "too late: orders for Spring 150 BC");
    }
}

#[test]
fn no_order_is_taken_for_the_next_turn_while_this_ones_battles_are_open() {
    let folder = spain();
    send(&folder, "Army of Hamilcar: move to Lusitania");
    send(&folder, "Army of Istolatius: move to Lusitania");
    assert_eq!(folder.status()["battles"].as_array().unwrap().len(), 1);
    folder.write("a.txt", "Army of Hamilcar: hold").refuses("orders a.txt", "too late: orders for 236 BC are closed");
    folder
        .write("a.txt", "Orders for 235 BC\nArmy of Hamilcar: hold")
        .refuses("orders a.txt", "235 BC are not open yet");
    folder.refuses("orders --withdraw Carthage", "too late");
    assert!(folder.ok("form --for Carthage --format md -o -").contains("Orders for 235 BC can be sent once"));
}

#[test]
fn an_answer_for_a_player_is_sealed_too_unless_the_club_moves_in_turn() {
    let folder = club();
    let is_at_war = || folder.ok("log --referee").contains("Carthage declares war on Egypt");
    folder.ok("answer declare war on Egypt");
    folder.ok("answer done");
    assert!(!is_at_war() && folder.status()["question"]["power"] == "Rome");
    folder.ok("answer --auto");
    while folder.status()["turn"] == 1 {
        folder.ok("answer done");
    }
    assert!(is_at_war());

    let in_turn = club();
    in_turn.ok("orders --sealed no");
    assert!(in_turn.ok("answer declare war on Egypt").contains("Carthage declares war on Egypt"));
}

#[test]
fn undo_seals_the_orders_again_and_run_obeys_them() {
    let folder = club();
    send(&folder, "Rome: declare war on Macedon\nArmy of Sicily: recruit");
    folder.ok("orders --close");
    folder.ok("undo");
    assert!(folder.ok("orders").contains("declare war on Macedon") && !folder.ok("log").contains("Rome declares"));
    folder.ok("run --turns 2");
    let log = folder.ok("log --referee");
    assert!(log.matches("Rome declares").count() == 1 && !folder.ok("orders").contains("recruit"), "{log}");
}

#[test]
fn a_solo_players_orders_run_at_once() {
    let folder = rome();
    assert!(send(&folder, "Rome: declare war on Macedon").contains("Rome declares war on Macedon"));
    let both = Folder::campaign("hispania --seed 1 --play all");
    both.ok("players all=Alice");
    let first = both.status()["question"]["power"].as_str().unwrap().to_owned();
    send(&both, &format!("{first}: no orders"));
    assert_ne!(both.status()["question"]["power"], first);
}

#[test]
fn the_read_back_shows_the_words_that_were_ignored() {
    let said = send(&club(), "Army of Sicily: recruit (only if Carthage attacks)");
    assert!(said.contains("ignored: “(only if Carthage attacks)”"), "{said}");
}

#[test]
fn waiting_orders_outlast_a_correction_and_are_no_fault_of_anothers_letter() {
    let folder = Folder::campaign("hispania-rome --seed 101 --play all --set fog=thick");
    folder.ok("run --turns 1");
    folder.ok("players Rome=Alice Carthage=Bob Spanish=Chen");
    let last_choice = |power: &str| {
        let campaign = Campaign::open(&folder.path("")).unwrap();
        let part = campaign.referee().order_form(campaign.referee().find_power(power).unwrap()).parts.pop().unwrap();
        format!("{}: {}", part.name, part.choices.last().unwrap().name)
    };
    let secret = last_choice("Spanish");
    send(&folder, &secret);
    let battles = Campaign::open(&folder.path("")).unwrap().referee().battles(&Span::ALL).unwrap();
    folder.ok(&format!("amend {} --draw --yes", battles.last().unwrap().number));
    assert!(folder.ok("orders --for Spanish").replace('\n', " ").contains(secret.split(':').next().unwrap()));
    assert!(!send(&folder, &last_choice("Rome")).contains(&secret));
}

/// The same club, in the browser.
pub fn served_club() -> Table {
    let play = ["Rome", "Carthage", "Macedon"].map(str::to_owned).to_vec();
    let table = Table::of(Source::find("dies-martis").unwrap(), Options { play, ..Options::default() }, true);
    let players = [("Rome", "Alice"), ("Carthage", "Bob"), ("Macedon", "Chen")];
    table.campaign().hand_over(&players.map(|(power, player)| (power.to_owned(), player.to_owned()))).unwrap();
    table
}

#[test]
fn a_form_in_the_browser_is_replaced_whole_withdrawn_or_refused_as_late_with_its_text() {
    let table = served_club();
    let rome = table.host.of("Rome");
    let post =
        |form: &str, orders: &str| rome.post(form, &[("seal", &rome.seal("orders", "orders")), ("orders", orders)]);
    let in_the_box = |page: &str| between(page, &["<textarea", ">"], "</textarea>");
    post("orders", "Rome: declare war on Egypt\nArmy of Sicily: recruit");
    post("orders", "Army of Sicily: hold");
    assert_eq!(in_the_box(&rome.read("orders")), "Army of Sicily: hold\n");
    assert_eq!((post("withdraw", "").status, &*in_the_box(&rome.read("orders"))), (303, ""));

    let terms = [("deadline", "9 March 2027"), ("default", "hold"), ("sealed", "yes")];
    assert_eq!([rome.post("terms", &terms).status, table.host.post("terms", &terms).status], [403, 303]);
    assert!(rome.read("orders").contains("due on Tuesday 9 March 2027. If a power sends none, its armies stay"));

    let winter = rome.seal("orders", "orders");
    let seal = table.host.seal("orders", "close");
    let asked = table.host.post("close", &[("seal", &seal)]);
    assert!(asked.body.contains("Alice (Rome)") && table.edition().to_string() == seal);
    assert_eq!(table.host.post("close", &[("seal", &seal), ("confirmed", "yes")]).status, 303);
    let late = rome.post("orders", &[("seal", &winter), ("orders", "Rome: declare war on Egypt")]);
    assert!(late.body.contains("too late") && in_the_box(&late.body) == "Rome: declare war on Egypt");
}

#[test]
fn an_army_that_a_waiting_order_raises_is_on_its_own_powers_form_and_can_be_ordered() {
    let folder = spain();
    send(&folder, "Spanish: raise an army in Gallaecia");
    assert!(folder.ok("form --for Spanish --format md -o -").contains("Army of Indortes: hold"));
    let said =
        folder.write("a.txt", "Army of Indortes: hold").refuses("orders a.txt --from Carthage", "is not an army");
    assert!(said.contains("Choose from Army of Hamilcar, Army of Istolatius, Carthage or Spanish."), "{said}");
    assert!(folder.ok("orders a.txt --from Spanish").contains("Army of Indortes: hold (236 BC)"));
}

#[test]
fn the_default_can_be_set_as_the_orders_are_closed() {
    let folder = spain();
    folder.ok("orders --default hold --close");
    assert!(is_in(&folder, "Army of Istolatius", "Gallaecia") && folder.status()["turn"] == 2);
}

#[test]
fn a_letter_buys_units_by_the_count() {
    let folder = Folder::campaign("roses --seed 1 --play all");
    for joint in [", ", "\nYork: "] {
        let said =
            folder.write("a.txt", format!("York: pick units for Ducal Army{joint}buy 4 Billmen and 2 x Welsh spears"));
        let said = said.ok("orders a.txt --dry-run");
        assert!(said.contains("buy 4 Billmen, buy 2 Welsh spears"), "{said}");
    }
}

#[test]
fn an_order_that_the_rules_lack_is_sent_to_the_referee_and_one_that_they_forbid_is_not_taken_for_a_slip() {
    let folder = club();
    folder.write("a.txt", "Rome: ally with Macedon").refuses("orders a.txt", "ask the referee");
    folder.ok("edit war Rome Carthage --reason Sicily");
    let said = folder.write("a.txt", "Rome: declare war on Carthage").refuses("orders a.txt", "already at war");
    assert!(!said.contains("Did you mean"), "{said}");
}

#[test]
fn a_failed_order_is_on_its_players_page_once() {
    let table = served_club();
    for letter in ["Rome: declare war on Macedon", "Macedon: declare war on Rome", "Carthage: done"] {
        table.campaign().take_orders(&[Letter::typed("letter", letter)], Sender::Unstated).unwrap();
    }
    let pages = ["Rome", "Macedon"].map(|power| table.host.of(power).read("orders")).concat();
    assert_eq!(pages.matches("was not carried out").count(), 1);
}

#[test]
fn a_ledger_that_fog_empties_names_the_flags_that_show_it() {
    assert!(club().ok("ledger --power Carthage").contains("--referee"));
}
