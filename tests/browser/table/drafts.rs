//! What a club's player has begun outlasts the page, and whatever others do meanwhile.

use serde_json::{Value, json};

use crate::Folder;
use crate::chromium::Chromium;

/// With a browser, and the link of Carthage's player.
fn club() -> (Folder, Chromium, String) {
    let folder = Folder(tempfile::TempDir::new().unwrap());
    folder.run(&["new", "hispania-rome", ".", "--seed", "41", "--play", "all", "--set", "fog=on"]);
    folder.run(&["players", "Carthage=Alice", "Spanish=Bob", "Rome=Chen"]);
    let browser = Chromium::start(390, 844);
    browser.open(&format!("{}club", folder.serve(true)));
    let link = browser.value("document.querySelector('.card:has([value=Carthage]) .address a').href");
    (folder, browser, link.as_str().unwrap().to_owned())
}

fn texts(browser: &Chromium, selector: &str) -> Value {
    browser.value(&format!("[...document.querySelectorAll({})].map(it => it.textContent)", json!(selector)))
}

#[test]
fn a_changed_plan_is_kept_until_it_is_given_or_begun_again() {
    let (folder, browser, alice) = club();
    let hold = || {
        [".card:has(h3 small) [name=change]", "[name=answer][value=hold]", ".question .primary"]
            .iter()
            .for_each(|it| browser.click(it));
        texts(&browser, ".clause b")
    };
    browser.open(&alice);
    let advised = texts(&browser, ".clause b");
    let changed = hold();
    assert_ne!(changed, advised);
    browser.open(&alice);
    browser.wait_for("document.querySelector('.agenda [data-start-again]')");
    assert_eq!(texts(&browser, ".clause b"), changed);
    browser.click("[data-start-again]");
    browser.open(&alice);
    assert_eq!(
        (texts(&browser, ".clause b"), browser.value("localStorage[localStorage.key(0)]")),
        (advised, json!("[]"))
    );
    hold();
    browser.open(&alice);
    browser.wait_for("document.querySelector('.agenda [data-start-again]')");
    browser.click(".agenda .primary");
    let campaign = folder.campaign();
    let given = campaign.referee().waiting_orders(campaign.referee().find_power("Carthage").unwrap());
    assert!(given.iter().any(|order| order.ends_with("hold")), "{given:?}");
    assert_eq!(browser.value("localStorage[localStorage.key(0)]"), "[]");
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
fn unsent_orders_are_kept_until_they_are_sent() {
    let (_folder, browser, alice) = club();
    browser.open(&format!("{alice}orders"));
    browser.click("[data-order]");
    let picked = texts(&browser, "[aria-pressed=true]");
    browser.open(&format!("{alice}orders"));
    assert_eq!((texts(&browser, "[aria-pressed=true]"), browser.text().contains("not yet sent")), (picked, true));
    browser.click("[action=orders] .primary");
    assert!(browser.text().contains("These orders are in") && !browser.text().contains("not yet sent"));
}

/// Carthage wins battle 1 without loss, and has battle 2 still to fight.
fn club_with_a_second_battle() -> (Folder, Chromium, String) {
    let (folder, browser, alice) = club();
    let referee = folder.serve(true);
    for power in ["Carthage", "Spanish", "Rome"] {
        browser.open(&format!("{referee}orders?power={power}"));
        browser.click("[data-order$='Hispania Citerior']");
        browser.click("[action=orders] .primary");
    }
    folder.run(&["result", "1", "--winner", "Carthage", "--lost", "Carthage=none", "--lost", "Rome=none"]);
    while folder.campaign().referee().question().is_some() {
        folder.run(&["answer", "--auto"]);
    }
    browser.open(&format!("{alice}battle?id=2"));
    (folder, browser, alice)
}

#[test]
fn a_slip_keeps_the_ticks_of_the_units_that_a_correction_leaves_and_names_the_others() {
    let (folder, browser, alice) = club_with_a_second_battle();
    browser.click("[name=verdict][value=draw]");
    for (side, unit) in [("attacker", 2), ("defender", 8), ("defender", 12)] {
        browser.click(&format!("[name={side}-units-lost][value='{unit}']"));
    }
    let ticked = || browser.value("[...document.querySelectorAll('.losses :checked')].map(it => it.dataset.about)");
    let before = ticked();
    folder.run(&["amend", "1", "--lost", "Carthage=4,5,8,9,10", "--yes"]);
    let is_kept = || {
        assert_eq!(ticked(), json!([before[0], before[2]]));
        assert_eq!(texts(&browser, "#draft-changed:not([hidden]) li"), json!([before[1]]));
        assert!(!browser.text().contains("This is the slip as you left it"));
    };
    browser.click(".slip .primary");
    is_kept();
    browser.open(&format!("{alice}battle?id=2"));
    is_kept();
}

#[test]
fn a_players_slip_can_still_be_sent_once_the_referee_has_entered_the_battle() {
    let (folder, browser, alice) = club_with_a_second_battle();
    browser.click("[name=verdict][value=draw]");
    browser.fill("[name=note]", "We held the ford");
    folder.run(&["result", "2", "--auto"]);
    browser.open(&format!("{alice}battle?id=2"));
    [".slip .primary", "[action=propose] .primary"].into_iter().for_each(|step| browser.click(step));
    assert_eq!(texts(&browser, ".proposal blockquote"), json!(["We held the ford"]));
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
fn ticks_on_units_that_share_a_name_come_back_exactly_or_not_at_all() {
    let folder = Folder::new("roses", &[]);
    let browser = Chromium::start(390, 844);
    let page = format!("{}battle?id=1", folder.serve(false));
    let ticked = || texts(&browser, ".losses :checked + span b");
    let tick_the_last_namesake = || {
        let place = browser.value(
            "[...document.querySelectorAll('[name=attacker-units-lost]')].findLast((unit, at, all) =>
                !unit.checked && all.slice(0, at).some(it => !it.checked && it.dataset.about == unit.dataset.about)).value",
        );
        browser.click(&format!("[name=attacker-units-lost][value={place}]"));
        ticked()
    };
    browser.open(&page);
    browser.click("[name=verdict][value=draw]");
    let before = tick_the_last_namesake();
    browser.open(&page);
    assert_eq!(ticked(), before);
    browser.click(".slip .primary");
    browser.value("history.back()");
    browser.wait_for("document.querySelector('#draft-kept:not([hidden])')");
    assert_eq!(ticked(), before);

    [".slip .primary", "[action=result] .primary"].into_iter().for_each(|step| browser.click(step));
    browser.open(&format!("{page}&correcting=yes"));
    let corrected = tick_the_last_namesake();
    browser.open(&format!("{page}&correcting=yes"));
    assert_eq!(ticked(), corrected);

    // As if the slip had been begun for another army.
    browser.value("localStorage['slips /'] = localStorage['slips /'].replace(/[0-9a-f]{32}-/g, 'other-')");
    browser.open(&format!("{page}&correcting=yes"));
    assert_eq!((ticked(), texts(&browser, "#draft-changed li").as_array().unwrap().len()), (json!([]), 2));
}

#[test]
fn back_leads_from_a_change_to_the_plan_and_changing_a_slip_leads_to_the_slip() {
    let (_folder, browser, alice) = club();
    browser.open(&alice);
    browser.click("[name=change]");
    browser.value("history.back()");
    browser.wait_for("document.querySelector('.agenda')");

    let (_folder, browser, _) = club_with_a_second_battle();
    ["[name=verdict][value=draw]", ".slip .primary", "[formaction=battle]"]
        .into_iter()
        .for_each(|it| browser.click(it));
    let top = browser.value("document.querySelector('#who-won').getBoundingClientRect().top").as_f64().unwrap();
    assert!((-1.0..844.0).contains(&top), "{top}");
}

#[test]
fn a_pick_on_the_change_page_is_totalled_and_outlasts_a_reload() {
    let folder = Folder(tempfile::TempDir::new().unwrap());
    folder.run(&["new", "roses", ".", "--seed", "1", "--play", "York"]);
    let browser = Chromium::start(390, 844);
    browser.open(&folder.serve(false));
    ["[name=change][value='0.0']", "[value^='pick units for']", ".question .primary", "[name=change][value='0.1']"]
        .into_iter()
        .for_each(|step| browser.click(step));
    browser.value("document.querySelectorAll('.count input').forEach(it => it.value = 0)");
    browser.fill("[name=count-1]", "1");
    let is_totalled = "/^1 picked. Making/.test(document.querySelector('#total').textContent)";
    browser.wait_for(is_totalled);
    browser.open(browser.value("location.href").as_str().unwrap());
    browser.wait_for(is_totalled);
    assert!(!browser.scrolls_sideways());
    browser.click(".question .primary");
    assert_eq!(browser.value("[location.search, !!document.querySelector('.agenda')]"), json!(["", true]));
    assert_eq!(browser.complaints(), [""; 0]);
}
