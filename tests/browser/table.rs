//! What the script adds: the live map, and keeping up with others.

mod drafts;
mod slips;

use anabasis::campaign::Fate;
use anabasis::engine::Kind;
use anabasis::model::{Id, Outcome, RegionId, Side};
use resvg::tiny_skia::Pixmap;
use serde_json::{Value, json};

use crate::Folder;
use crate::chromium::Chromium;

const CHOOSING: [&str; 4] = ["--play", "all", "--set", "choose_targets=yes"];
const MAP: &str = "document.querySelector('.glass:not([aria-busy]) svg')";
const DOWN: &str = "\u{e015}";
const ENTER: &str = "\u{e007}";

/// With the mouse, at a point where the region can be seen. Says whether there is one.
pub fn click_region(browser: &Chromium, region: RegionId) -> bool {
    let point = point_in(browser, region);
    point.is_array().then(|| browser.drag(&point, &point)).is_some()
}

/// Null if it cannot be seen.
pub fn point_in(browser: &Chromium, region: RegionId) -> Value {
    browser.wait_for(MAP);
    browser.value(&format!(
        "[...document.querySelectorAll('[data-region=\"{}\"]')].values().flatMap(shape => {{
            const box = shape.getBoundingClientRect(), steps = [5, 4, 6, 3, 7, 2, 8, 1, 9];
            const at = (x, y) => [box.x + box.width * x / 10, box.y + box.height * y / 10].map(Math.round);
            const hit = point => document.elementsFromPoint(...point).find(under => under.dataset.region) === shape;
            return steps.flatMap(x => steps.map(y => at(x, y))).values().filter(hit);
        }}).next().value",
        region.index()
    ))
}

#[test]
fn a_phone_closes_in_on_the_legal_regions_and_a_click_on_one_chooses_it() {
    let folder = Folder::new("six-kingdoms", &CHOOSING);
    let browser = Chromium::start(390, 844);
    browser.open(&folder.serve(false));
    let Kind::OneOf { options, .. } = folder.campaign().referee().question().unwrap().kind.clone() else {
        panic!("no choice")
    };
    let mut legal: Vec<usize> = options.iter().filter_map(|option| option.region).map(Id::index).collect();
    legal.sort_unstable();
    browser.wait_for(MAP);
    assert_eq!(browser.value("[...document.querySelectorAll('.lit')].map(lit => +lit.dataset.region)"), json!(legal));
    assert_eq!(browser.value("document.querySelector('.glass').classList.contains('zoomed')"), true);
    for (option, region) in options.iter().filter_map(|option| Some((option, option.region?))) {
        assert!(click_region(&browser, region));
        assert_eq!(browser.value("document.querySelector(':checked').value"), json!(option.name));
    }
}

#[test]
fn the_keyboard_alone_moves_the_map_and_answers_and_the_view_is_kept() {
    let folder = Folder::new("six-kingdoms", &CHOOSING);
    let browser = Chromium::start(1440, 900);
    browser.open(&folder.serve(false));
    browser.wait_for(MAP);
    browser.press(".glass", "0");
    let view = |part: &str| {
        browser.value(&format!("document.querySelector('.glass svg').viewBox.baseVal.{part}")).as_f64().unwrap()
    };
    let whole = view("width");
    browser.press(".glass", "++");
    let left = view("x");
    let top = view("y");
    browser.press(".glass", DOWN);
    browser.drag(&json!([400, 400]), &json!([300, 400]));
    assert!(view("x") > left && view("y") > top);
    browser.press(":checked", DOWN);
    let chosen = browser.value("document.querySelector(':checked').value");
    browser.press(":checked", ENTER);
    assert!(folder.campaign().referee().undoable().unwrap().contains(chosen.as_str().unwrap()));
    assert!(view("width") < whole / 2.0);
}

#[test]
fn a_page_follows_the_terminal_unless_that_would_lose_what_was_typed() {
    let folder = Folder::new("six-kingdoms", &[]);
    let browser = Chromium::start(1440, 900);
    let link = folder.serve(false);
    browser.open(&link);
    folder.run(&["result", "--draw"]);
    browser.wait_for("document.querySelector('[formaction=undo]')");
    browser.open(&format!("{link}battle"));
    browser.fill("[name=note]", "Half written");
    folder.run(&["undo"]);
    browser.wait_for("!document.querySelector('#moved-on').hidden");
    assert_eq!(browser.value("document.querySelector('[name=note]').value"), "Half written");
}

#[test]
fn a_player_sends_orders_and_proposes_a_result_that_the_referee_confirms_and_undoes() {
    let folder = Folder::new("hispania", &["--play", "all"]);
    let browser = Chromium::start(390, 844);
    let referee = folder.serve(true);
    let visit_as = |power: &str, page: &str| {
        browser.open(&format!("{referee}club"));
        let card = format!(
            "[...document.querySelectorAll('.card')].find(card => card.innerText.startsWith({}))",
            json!(power)
        );
        browser.open(&format!("{}{page}", browser.value(&format!("{card}.querySelector('a').href")).as_str().unwrap()));
    };
    visit_as(&folder.campaign().referee().question_card().unwrap().power.unwrap(), "orders");
    browser.click("[data-order]");
    browser.click("[action=orders] .primary");
    assert!(folder.campaign().referee().undoable().unwrap().starts_with("the orders of"));
    browser.open(&format!("{referee}orders"));
    ["[action=close] button", "[action=close] .primary"].into_iter().for_each(|step| browser.click(step));
    assert!(folder.campaign().referee().undoable().unwrap().starts_with("the closing of orders"));
    while folder.campaign().referee().question().is_some() {
        folder.run(&["answer", "--auto"]);
    }

    let card = folder.campaign().referee().status().unwrap().battles.remove(0);
    let page = format!("battle?id={}", card.id);
    let fate = || folder.campaign().referee().battle(Some(card.id)).unwrap().fate;
    visit_as(&card.defender, &page);
    ["[value=draw]", ".slip .primary", "[action=propose] .primary"].into_iter().for_each(|step| browser.click(step));
    assert_eq!(fate(), Fate::Open);
    browser.open(&format!("{referee}{page}"));
    [".proposal .primary", "[action=result] .primary"].into_iter().for_each(|step| browser.click(step));
    assert!(matches!(fate(), Fate::Decided { summary, .. } if summary.contains("draw")));
    browser.click("[formaction=undo]");
    assert_eq!(fate(), Fate::Open);
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
fn a_large_photograph_is_made_small_and_stays_with_its_result_through_a_correction() {
    let folder = Folder::new("six-kingdoms", &[]);
    let browser = Chromium::start(390, 844);
    let link = folder.serve(false);
    let file = |name: &str| folder.0.path().join(name);
    Pixmap::new(3200, 800).unwrap().save_png(file("game.png")).unwrap();
    browser.open(&format!("{link}battle?id=1"));
    browser.upload("[type=file]", &file("campaign.yaml"));
    browser.wait_for("document.body.innerText.includes('campaign.yaml is not a picture')");
    browser.upload("[type=file]", &file("game.png"));
    browser.wait_for("document.querySelector('.photos img')");
    ["[value=draw]", ".slip .primary", "[action=result] .primary"].into_iter().for_each(|step| browser.click(step));
    browser.open(&format!("{link}battle?id=1"));
    for step in ["[href*=correcting]", "[value=defender]", ".slip .primary", "[action=amend] .primary"] {
        browser.click(step);
    }
    let campaign = folder.campaign();
    let Fate::Decided { result, photos, .. } = campaign.referee().battle(Some(1)).unwrap().fate else {
        panic!("it is open")
    };
    let size = imagesize::blob_size(&campaign.referee().photo(photos[0]).unwrap().bytes).unwrap();
    assert_eq!((result.outcome, size.width, size.height), (Outcome::Won(Side::Defender), 1600, 400));
    assert_eq!(browser.complaints(), [""; 0]);
}
