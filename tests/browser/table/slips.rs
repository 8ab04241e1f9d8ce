//! A slip loses nothing that was put on it.

use anabasis::campaign::Slip;
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::Folder;
use crate::chromium::Chromium;

/// Every field of the slip on the page, as it would be sent.
fn on_the_page(browser: &Chromium) -> Value {
    browser.value(
        "[...new FormData(document.querySelector('.slip'))]
            .filter(([name, value]) => value && !['correcting', 'seal'].includes(name)).map(pair => pair.join('=')).sort()",
    )
}

fn recorded(folder: &Folder, battle: u32) -> Slip {
    let campaign = folder.campaign();
    campaign.referee().recorded_slip(&campaign.referee().battle(Some(battle)).unwrap()).unwrap().unwrap()
}

/// A server of its own, which can be stopped, and its address.
fn start_server(folder: &Folder, port: &str) -> (Child, String) {
    let mut serve = Command::new(env!("CARGO_BIN_EXE_anabasis"));
    let mut server =
        serve.args(["serve", "--port", port]).current_dir(&folder.0).stdout(Stdio::piped()).spawn().unwrap();
    let link = BufReader::new(server.stdout.as_mut().unwrap()).lines().nth(1).unwrap().unwrap().trim().to_owned();
    (server, link)
}

fn click_each(browser: &Chromium, steps: &[&str]) {
    steps.iter().for_each(|step| browser.click(step));
}

/// Ticks the first units of each side, and gives a score, a note and two photographs.
fn fill_in(browser: &Chromium, folder: &Folder) {
    browser.click("[name=verdict][value=attacker]");
    for (side, losses) in [("attacker", 3), ("defender", 5)] {
        (1..=losses).for_each(|unit| browser.click(&format!("[name={side}-units-lost][value='{unit}']")));
    }
    browser.fill("[name=score]", "5-3");
    browser.fill("[name=note]", "The elephants held.\nThen it rained.");
    for (name, width) in [("one.png", 40), ("two.png", 60)] {
        RgbaImage::from_pixel(width, 20, Rgba([0, 0, 0, 0])).save(folder.0.path().join(name)).unwrap();
        browser.upload("[type=file]", &folder.0.path().join(name));
    }
}

#[test]
fn a_full_slip_opens_as_it_was_recorded_after_undo_and_for_a_correction() {
    let folder = Folder::new("hispania", &[]);
    let browser = Chromium::start(390, 844);
    let page = format!("{}battle?id=1", folder.serve(false));
    browser.open(&page);
    fill_in(&browser, &folder);
    browser.wait_for("document.querySelectorAll('.photos img').length == 2");
    let mut typed = on_the_page(&browser);
    assert_eq!(typed.as_array().unwrap().len(), 1 + 1 + 8 + 1 + 1 + 2);
    // The attacker's first unit is the general's, so the record also says that he fell.
    typed.as_array_mut().unwrap().insert(0, json!("attacker-fate=fell"));
    click_each(&browser, &[".slip .primary", "[action=result] .primary", "[formaction=undo]"]);
    browser.open(&page);
    assert_eq!((on_the_page(&browser), browser.text().contains("as it was before the undo")), (typed.clone(), true));
    click_each(&browser, &[".slip .primary", "[action=result] .primary"]);
    let first = recorded(&folder, 1);
    let ledger = || folder.run(&["ledger"]);
    let first_ledger = ledger();

    browser.open(&format!("{page}&correcting=yes"));
    assert_eq!(on_the_page(&browser), typed);
    browser.fill("[name=score]", "5-2");
    browser.click(".slip .primary");
    assert!(browser.text().contains("Score: 5-2, in place of 5-3.") && browser.text().contains("but 3 are ticked"));
    browser.click("[action=amend] .primary");
    let mut expected = first.clone();
    expected.report.score = Some("5-2".parse().unwrap());
    assert_eq!((recorded(&folder, 1), ledger()), (expected.clone(), first_ledger));

    browser.open(&format!("{page}&correcting=yes"));
    browser.fill("[name=note]", "");
    click_each(&browser, &["[value=defender]", "[name=photo]", ".slip .primary"]);
    assert!(
        browser.text().contains("Note: left blank") && browser.text().contains("Taken off the slip: 1 photograph.")
    );
    browser.click("[action=amend] .primary");
    let last = recorded(&folder, 1);
    assert_eq!((&last.report.lost, last.report.score), (&first.report.lost, expected.report.score));
    assert_eq!((last.note, &last.photos[..]), (None, &first.photos[1..]));
    let photo = image::load_from_memory(&folder.campaign().referee().photo(last.photos[0]).unwrap().bytes).unwrap();
    assert!(photo.width() == 60 && photo.to_luma8().get_pixel(5, 5).0[0] > 250, "what was transparent is white");
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
fn a_half_filled_slip_survives_back_a_reload_the_sheet_a_choice_of_field_and_a_restart() {
    let folder = Folder::new("hispania", &["--set", "choose_field=yes"]);
    let browser = Chromium::start(390, 844);
    let (mut server, link) = start_server(&folder, "0");
    browser.open(&format!("{link}battle?id=1"));
    fill_in(&browser, &folder);
    browser.wait_for("document.querySelectorAll('.photos img').length == 2");
    let typed = on_the_page(&browser);
    let is_kept = |after: &str| {
        browser.wait_for("document.querySelector('#draft-kept:not([hidden])')");
        assert_eq!(on_the_page(&browser), typed, "after {after}");
        browser.value("document.querySelector('#draft-kept').hidden = true");
    };
    browser.click(".slip .primary");
    assert!(browser.text().contains("costs the campaign"), "{}", browser.text());
    browser.value("history.back()");
    is_kept("Back from the preview");
    browser.click("[action=field] [value='3']");
    is_kept("choosing a field");
    browser.open(&format!("{link}sheet?id=1"));
    browser.value("history.back()");
    while browser.value("!document.querySelector('.photos img')") == true {}
    assert_eq!(on_the_page(&browser), typed, "after the sheet");
    server.kill().unwrap();
    server.wait().unwrap();
    let (mut server, _) = start_server(&folder, link.trim_end_matches('/').rsplit(':').next().unwrap());
    browser.open(&format!("{link}battle?id=1"));
    is_kept("a restart");
    click_each(&browser, &[".slip .primary", "[action=result] .primary"]);
    assert_eq!(recorded(&folder, 1).photos.len(), 2);
    assert_eq!(browser.value("JSON.parse(localStorage.getItem('slips /'))"), json!([]));
    server.kill().unwrap();
    server.wait().unwrap();
}

#[test]
fn a_photograph_that_is_still_being_shrunk_is_waited_for() {
    let folder = Folder::new("six-kingdoms", &[]);
    let browser = Chromium::start(390, 844);
    browser.open(&format!("{}battle?id=1", folder.serve(false)));
    let file = folder.0.path().join("game.png");
    RgbaImage::new(30, 20).save(&file).unwrap();
    browser.value(
        "(decode => window.createImageBitmap = file => new Promise(go => window.release = go).then(() => decode(file)))
            (createImageBitmap.bind(window)) && null",
    );
    browser.click("[value=draw]");
    browser.upload("[type=file]", &file);
    browser.value("document.querySelector('.slip .primary').click()");
    assert!(browser.text().contains("still being added: 1"));
    browser.value("release()");
    browser.wait_for("document.querySelector('[action=result]')");
    browser.click("[action=result] .primary");
    assert_eq!(recorded(&folder, 1).photos.len(), 1);
}
