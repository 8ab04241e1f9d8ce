//! A game with the companion, on a phone.

use anabasis::campaign::Fate;
use anabasis::model::{Outcome, Side};
use serde_json::json;

use crate::Folder;
use crate::chromium::Chromium;

const NEXT: &str = "[value=next]";

/// The controls that would have to be scrolled to.
const OUT_OF_REACH: &str = "[...document.querySelectorAll('.dock :is(label, button, summary)')].filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.checkVisibility() && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length";

fn lose(browser: &Chromium, list: usize, units: &[usize]) {
    if browser.value("document.querySelector('.tick-lists').open") == false {
        browser.click(".tick-lists summary");
    }
    assert_eq!(browser.value(OUT_OF_REACH), 0);
    units.iter().for_each(|unit| browser.click(&format!("[name=list-{list}][value='{unit}']")));
}

#[test]
fn a_game_is_played_by_taps_outlasts_the_browser_and_ends_with_its_slip_filled_in() {
    let folder = Folder::new("six-kingdoms", &["--set", "missions=off"]);
    let secrets: serde_json::Value =
        serde_json::from_str(&folder.run(&["sheet", "1", "--solo=both", "--json"])).unwrap();
    let plan = secrets[0]["plan"].as_str().unwrap();
    let address = folder.serve(false);
    let browser = Chromium::start(390, 844);
    browser.open(&format!("{address}battle?id=1"));
    browser.click("[href='companion?id=1']");
    browser.click("[value=attacker]");
    assert!(browser.text().contains("the weight of your army?"));
    browser.click("[name=question-1][value='1']");
    browser.click(NEXT);
    assert!(browser.text().contains("Now set his army out"));
    browser.click(NEXT);

    // The player defends, and so moves first.
    assert_eq!(browser.value("document.querySelector('.commands').checkVisibility()"), false);
    browser.click(".sealed summary");
    assert_eq!(browser.value("document.querySelector('.commands').checkVisibility()"), true);
    browser.click("[name=question-1][value='3']");
    lose(&browser, 1, &[3, 4]);
    browser.click(NEXT);
    lose(&browser, 1, &[]);
    assert!(!browser.scrolls_sideways() && !browser.value("document.body.innerHTML").to_string().contains(plan));
    let small =
        "[...document.querySelectorAll('.taps label')].filter(it => Math.min(it.offsetWidth, it.offsetHeight) < 44)";
    assert_eq!(browser.value(&format!("{small}.length")), 0);
    assert_eq!(browser.complaints(), [""; 0]);
    drop(browser);

    let browser = Chromium::start(390, 844);
    browser.open(&format!("{address}companion?id=1"));
    assert!(browser.text().contains("End turn 2"), "{}", browser.text());
    browser.click("[value=back]");
    assert!(browser.text().contains("End turn 1"));
    lose(&browser, 1, &[4, 5]);
    browser.click(NEXT);
    lose(&browser, 1, &[6, 7]);
    lose(&browser, 2, &[3]);
    browser.click(NEXT);
    assert!(browser.text().contains("The game is over"), "{}", browser.text());
    browser.click(".reasons summary");
    assert!(browser.text().contains(&format!("plan was to {plan}")));

    browser.click(".dock .primary");
    assert!(browser.text().contains("The companion has filled this in"));
    assert_eq!(browser.value("document.querySelector('[name=score]').value"), "4-1");
    browser.click(".slip .primary");
    browser.click("[action=result] .primary");
    let Fate::Decided { result, .. } = folder.campaign().referee().battle(Some(1)).unwrap().fate else {
        panic!("open")
    };
    assert_eq!(result.outcome, Outcome::Won(Side::Defender));
    assert_eq!(browser.complaints(), [""; 0]);
}

/// At the first turn of battle 1, whose slip has a note. Gives the table's address.
fn begun() -> (Folder, Chromium, String) {
    let folder = Folder::new("six-kingdoms", &["--set", "missions=off"]);
    let address = folder.serve(false);
    let browser = Chromium::start(390, 844);
    browser.open(&format!("{address}battle?id=1"));
    browser.fill("[name=note]", "Rain");
    ["[href='companion?id=1']", "[value=attacker]", NEXT, NEXT].into_iter().for_each(|step| browser.click(step));
    (folder, browser, address)
}

#[test]
fn the_companion_fills_in_the_result_and_leaves_the_rest_of_a_slip_as_it_was() {
    let (_folder, browser, address) = begun();
    let slip = || browser.value("['note', 'score'].map(name => document.querySelector(`[name=${name}]`).value)");
    let end = |lost: &[usize]| {
        lose(&browser, 1, lost);
        [".tick-lists summary", "[value=stop]", ".dock .primary"].into_iter().for_each(|step| browser.click(step));
    };
    end(&[3, 4, 5, 6]);
    assert_eq!(slip(), json!(["Rain", "4-0"]));
    assert!(browser.text().contains("The companion has filled this in"));
    browser.fill("[name=score]", "4-2");
    browser.open(&format!("{address}battle?id=1"));
    assert_eq!(slip(), json!(["Rain", "4-2"]));

    browser.open(&format!("{address}companion?id=1"));
    browser.click("[value=back]");
    end(&[7]);
    assert_eq!(slip(), json!(["Rain", "5-0"]));
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
fn a_turns_ticks_and_answers_are_kept_until_it_is_ended() {
    let (_folder, browser, address) = begun();
    let chosen = || browser.value("[...document.querySelectorAll('.dock :checked')].map(it => it.name + it.value)");
    browser.click("[name=question-1][value='3']");
    lose(&browser, 1, &[3, 4]);
    let before = chosen();
    browser.open(&format!("{address}companion?id=1"));
    assert_eq!(chosen(), before);
    browser.click(NEXT);
    assert!(browser.text().contains("End turn 2") && !browser.text().contains("as you left it"));
    assert_eq!(browser.complaints(), [""; 0]);
}
