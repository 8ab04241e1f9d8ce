//! The library reaches files and the clock only through `storage`, so a campaign can be kept anywhere.

use std::path::{Path, PathBuf};

use anabasis::campaign::{Campaign, Options, Photo, ResultEntry, backups};
use anabasis::report::{self, Markup};
use anabasis::scenario::Source;
use anabasis::storage::{Location, Memory};
use anabasis::web::Site;

use crate::program::Folder;
use crate::saves::unpacked;

/// The front ends that have a terminal or a socket, and the two sides of the interface that open databases.
const MAY_TOUCH: [&str; 5] = ["src/cli", "src/server", "src/main.rs", "src/storage/disk.rs", "src/storage/memory.rs"];
const TOUCHES: [&str; 22] = [
    "std::fs",
    "fs::File",
    "tempfile",
    "Tcp",
    "std::env",
    "std::process",
    "stdin(",
    "stdout(",
    "stderr(",
    "println!",
    "SystemTime",
    "Instant",
    "Local::now",
    "Utc::now",
    ".exists()",
    ".is_dir()",
    ".is_file()",
    ".read_dir()",
    ".metadata()",
    ".canonicalize()",
    "Connection::open(",
    "open_with_flags",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if MAY_TOUCH.iter().any(|allowed| path.starts_with(allowed)) => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn nothing_below_the_front_ends_touches_a_disk_a_clock_or_a_terminal() {
    // `stored.rs` keeps the tests' own pins of each format.
    let is_for_tests = |file: &PathBuf| {
        file.ends_with("tests.rs") || file.iter().any(|part| part == "tests") || file.ends_with("engine/stored.rs")
    };
    let mut found = Vec::new();
    for file in sources(Path::new("src")).iter().filter(|file| !is_for_tests(file)) {
        let text = std::fs::read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let touching = lines.filter(|line| TOUCHES.iter().any(|touch| line.contains(touch)));
        found.extend(touching.map(|line| format!("{}: {}", file.display(), line.trim())));
    }
    assert!(found.is_empty(), "use storage::Location:\n{}", found.join("\n"));
}

fn on_day(memory: &Memory, day: &str) {
    memory.set_time(format!("{day}T20:00:00+01:00").parse().unwrap());
}

fn started(memory: &Memory) -> Campaign {
    let options = Options { seed: Some(1), ..Options::default() };
    Campaign::start(Source::find("six-kingdoms").unwrap(), &options, memory.root().join("war")).unwrap().0
}

fn dice_a_battle(campaign: &mut Campaign) {
    campaign.record(None, &ResultEntry::default()).unwrap();
}

fn status(campaign: &Campaign) -> serde_json::Value {
    serde_json::to_value(campaign.referee().status().unwrap()).unwrap()
}

#[test]
fn a_campaign_in_memory_has_all_its_files_and_opens_at_the_terminal() {
    let memory = Memory::default();
    let root = memory.root();
    let text = include_str!("../../cases/files/turned.yaml").to_owned();
    root.join("mine/turned.jpg").write(include_bytes!("../../cases/files/turned.jpg")).unwrap();
    let source = Source { file: "mine/turned.yaml".to_owned(), text: text.clone() };
    let (mut campaign, _) = Campaign::start(source, &Options::default(), root.join("war")).unwrap();
    let photos = vec![Photo::from_bytes("gps.jpg", include_bytes!("../../cases/files/gps.jpg")).unwrap()];
    campaign
        .record(None, &ResultEntry { photos, verdict: anabasis::campaign::Verdict::Draw, ..ResultEntry::default() })
        .unwrap();
    root.join("war/campaign.yaml").write(text.replace("Turned", "Upright").as_bytes()).unwrap();
    campaign.reload(&[], false).unwrap();
    root.join("war/templates/chronicle.md").write(b"{{ title }}").unwrap();
    let chronicle = report::chronicle(campaign.referee(), Markup::LoneMarkdown).unwrap();
    chronicle.save(campaign.referee(), None).unwrap();
    assert_eq!(memory.files()[Path::new("war/reports/chronicle-referee.md")], b"Upright");

    let mut export = Vec::new();
    campaign.export(&mut export).unwrap().unwrap();
    root.join("all.json").write(&export).unwrap();
    assert_eq!(status(&Campaign::import(root.join("all.json"), root.join("copy")).unwrap()), status(&campaign));
    let on_disk = Folder::empty();
    assert_eq!(on_disk.write("journal.db", &memory.files()[Path::new("war/journal.db")]).status(), status(&campaign));
    assert!(!Path::new("war").exists() && !Path::new("copy").exists());
}

#[test]
fn a_journal_from_a_disk_is_upgraded_and_served_in_memory() {
    let memory = Memory::default();
    memory.root().join("war/journal.db").write(&unpacked("hispania-played.db")).unwrap();
    let site = Site::open(memory.root().join("war"), "http://127.0.0.1:1", false).unwrap();
    let page = site.respond(&http::Request::get("/").header("host", "127.0.0.1:1").body(Vec::new()).unwrap());
    assert!(page.status() == 200 && String::from_utf8_lossy(page.body()).contains("Hispania, with Rome"));
    assert!(backups(memory.root().join("war"))[0].name().contains("before-upgrade"));
}

#[test]
fn a_backup_dated_in_the_future_takes_its_true_place() {
    let memory = Memory::default();
    let mut campaign = started(&memory);
    let war = memory.root().join("war");
    let days = || backups(&war).iter().map(|backup| backup.name()[8..18].to_owned()).collect::<Vec<_>>();
    for day in ["2027-01-01", "2099-01-01", "2027-01-03"] {
        on_day(&memory, day);
        dice_a_battle(&mut campaign);
    }
    assert_eq!(days(), ["2027-01-03", "2099-01-01", "2027-01-01"]);
    assert_eq!(Campaign::restore(&war, None).unwrap().0.name(), "journal-2027-01-03.db");
    campaign.refresh().unwrap();
    for day in 4..=7 {
        on_day(&memory, &format!("2027-01-0{day}"));
        dice_a_battle(&mut campaign);
    }
    assert_eq!(days(), ["2027-01-07", "2027-01-06", "2027-01-05", "2027-01-04", "2027-01-03"]);
}

#[test]
fn a_campaign_whose_journal_is_replaced_under_it_enters_nothing_and_then_plays_the_new_one() {
    let disk = Folder::empty();
    for root in [Memory::default().root(), Location::from(&disk.path(""))] {
        let options = Options { seed: Some(1), ..Options::default() };
        let (mut open, _) = Campaign::start(Source::find("six-kingdoms").unwrap(), &options, &root).unwrap();
        let at_first = status(&open);
        dice_a_battle(&mut open);
        Campaign::restore(&root, None).unwrap();
        assert!(open.record(None, &ResultEntry::default()).unwrap_err().cause.contains("was not entered"));
        assert_eq!(status(&open), at_first);
        dice_a_battle(&mut open);
        assert_eq!(status(&Campaign::open(&root).unwrap()), status(&open));
        assert_ne!(status(&open), at_first);
    }
}
