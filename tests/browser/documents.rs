//! Every built-in scenario's documents and pages, on a phone and on paper.

use anabasis::scenario::built_ins;

use crate::Folder;
use crate::chromium::Chromium;

const PAPERS: [(&str, (f64, f64)); 2] = [("A4", (8.27, 11.69)), ("Letter", (8.5, 11.0))];

/// Each scenario with a battle to set up, after a turn's play unless that ends it.
fn campaigns() -> impl Iterator<Item = (String, Folder)> {
    built_ins().into_iter().map(|scenario| {
        let folder = Folder::new(&scenario.name, &[]);
        folder.run(&["run", "--turns", "1"]);
        if folder.campaign().open_battles().unwrap().is_empty() {
            folder.run(&["undo"]);
        }
        (scenario.name, folder)
    })
}

/// Writes a document, and gives its address.
fn write(folder: &Folder, command: &[&str]) -> String {
    let file = folder.0.path().join(format!("{}.html", command.concat()));
    folder.run(&[command, &["-o", file.to_str().unwrap()]].concat());
    format!("file://{}", file.display())
}

/// What is wrong with a page on a phone. It may fetch only what begins with `own`.
fn faults(browser: &Chromium, url: &str, own: &str) -> Vec<String> {
    browser.open(url);
    browser.wait_for("!document.querySelector('.glass:not(:has(svg))')");
    let requests = browser.requests();
    assert!(requests.iter().any(|fetched| fetched == url), "{url} is not among {requests:?}");
    let fetched = requests.into_iter().filter(|url| !url.starts_with(own)).map(|url| format!("fetches {url}"));
    let sideways = browser.scrolls_sideways().then(|| "scrolls sideways".to_owned());
    browser.complaints().into_iter().chain(fetched).chain(sideways).collect()
}

#[test]
fn written_documents_open_on_a_phone_with_no_error_request_or_sideways_scroll() {
    let (browser, mut found) = (Chromium::start(390, 844), Vec::new());
    for (name, folder) in campaigns() {
        for document in ["report", "chronicle", "sheet"] {
            let url = write(&folder, &[document]);
            found.extend(faults(&browser, &url, &url).iter().map(|fault| format!("{name}, {document}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn served_pages_and_documents_suit_a_phone_and_keep_to_their_policy() {
    let (browser, mut found) = (Chromium::start(390, 844), Vec::new());
    for (name, folder) in campaigns() {
        let link = folder.serve(true);
        let site = link.split_inclusive('/').take(3).collect::<String>();
        for page in ["", "battle", "standings", "history", "ledger", "rules", "club", "report", "chronicle", "sheet"] {
            let faults = faults(&browser, &format!("{link}{page}"), &site);
            found.extend(faults.iter().map(|fault| format!("{name}, /{page}: {fault}")));
        }
        browser.open("about:blank");
        browser.requests();
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_sheet_prints_on_one_page_of_a4_and_of_letter() {
    let (browser, mut found) = (Chromium::start(1440, 900), Vec::new());
    for (name, folder) in campaigns() {
        let battles = folder.campaign().open_battles().unwrap();
        assert!(!battles.is_empty(), "{name} has no battle open");
        for number in battles.iter().take(4).map(|file| file.number.to_string()) {
            browser.open(&write(&folder, &["sheet", &number]));
            let pages = PAPERS.map(|(paper, size)| (paper, browser.printed_pages(size)));
            let wrong = pages.iter().filter(|(_, pages)| *pages != 1);
            found.extend(wrong.map(|(paper, pages)| format!("{name}, battle {number}: {pages} pages of {paper}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
