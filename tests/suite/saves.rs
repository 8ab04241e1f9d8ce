//! Campaigns saved in every released format must open and play on. Never write these files anew.

use crate::program::Folder;

#[test]
fn every_saved_campaign_opens_as_it_was_left_and_plays_on() {
    let mut modules = Vec::new();
    for save in std::fs::read_dir("tests/saves").unwrap().map(|entry| entry.unwrap().path()) {
        let folder = Folder::empty();
        folder.write("journal.db", std::fs::read(save.join("journal.db")).unwrap());
        let (left, status): (serde_json::Value, _) =
            (serde_json::from_slice(&std::fs::read(save.join("left.json")).unwrap()).unwrap(), folder.status());
        for (pointer, value) in left.as_object().unwrap() {
            assert_eq!(status.pointer(pointer), Some(value), "{} at {pointer}", save.display());
        }
        for line in [
            "undo",
            "redo",
            "run --turns 2",
            "log",
            "ledger",
            "amend 1 --draw --dry-run",
            "report --turn 1 --format md -o -",
        ] {
            folder.ok(line);
        }
        modules.push(status["rules"].as_str().unwrap().to_owned());
    }
    assert!(anabasis::rules::modules().all(|module| modules.iter().any(|saved| saved == module.about.name)));
}
