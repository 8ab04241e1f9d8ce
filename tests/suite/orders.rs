//! Written orders.

use anabasis::campaign::{Letter, Sender};

use crate::desk::every_scenario;
use crate::program::Folder;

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
    let orders = "Hamilcar: move to Lusitnia\nArmy of Hamilkar: hold\nArmy of Istolatius: hold\nArmy of Hamilcar - hold\nHamilcar: move to Gallaecia\n";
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
    let (army, far) = (if is_first { "Army of Istolatius" } else { "Army of Hamilcar" }, "Gallia Cisalpina");
    folder.write("orders.txt", format!("{army}: move to Lusitania")).ok("orders orders.txt");
    folder.ok(&format!("edit position \"{army}\" \"{far}\" --reason \"Blown off course\""));
    folder.ok("orders --default hold");
    assert!(
        folder.ok("orders --close").contains(&format!("The order “{army}: move to Lusitania” cannot be carried out."))
    );
    folder.ok("answer hold");
    assert!(is_in(&folder, army, far) && folder.status()["turn"] == 2);
}

#[test]
fn every_whole_choice_on_an_order_form_is_taken_as_an_order() {
    for (name, campaign) in every_scenario(true).filter(|(_, campaign)| campaign.question().is_some()) {
        let (mut tried, power) = (0, campaign.question().unwrap().power.unwrap());
        for part in campaign.order_form(power).parts.iter().take(3) {
            for choice in part.choices.iter().filter(|choice| !choice.name.ends_with('…')).take(4) {
                let letter = Letter::typed("form", &format!("{}: {}", part.name, choice.name));
                let read = campaign
                    .read_orders(&[letter], Sender::Power(power))
                    .unwrap_or_else(|refusal| panic!("{name}: {refusal}"));
                assert!(read[0].orders[0].starts_with(&format!("{}: {}", part.name, choice.name)), "{name}: {read:?}");
                tried += 1;
            }
        }
        assert!(tried > 0, "{name} has an empty order form");
    }
}

#[test]
fn any_text_is_read_as_orders_or_refused() {
    use proptest::strategy::{Strategy, ValueTree};
    let campaign = crate::trial::Trial::from(
        "hispania",
        &anabasis::campaign::Options { play: vec!["all".into()], seed: Some(1), ..Default::default() },
    )
    .campaign;
    let (mut runner, text) = (
        proptest::test_runner::TestRunner::deterministic(),
        "((Hamilcar|Carthage|move|to|buy|for|Lusitania|1|é|>|--|From)[: \n.]{0,2}){0,9}",
    );
    for _ in 0..150 {
        let letter = Letter::typed("fuzz", &text.new_tree(&mut runner).unwrap().current());
        match campaign.read_orders(&[letter], Sender::Unstated) {
            Ok(read) => assert!(!read[0].orders.is_empty()),
            Err(refusal) => assert!(refusal.cause.contains("fault")),
        }
    }
}
