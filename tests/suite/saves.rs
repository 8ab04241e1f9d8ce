//! Campaigns saved in every released format must open and play on. Never write these files anew.

use std::io::Read;

use anabasis::campaign::Campaign;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use crate::program::Folder;

/// Pauses, by journal and name, at which another question is now asked first.
const ASKED_ANEW: &[(&str, &str)] = &[
    // A player who has sent no orders is asked before the referee is.
    ("dies-martis-club", "a refused order"),
];

/// A step that is paused is not stored, but told afresh. So many of these journals' last events now have other words.
const TOLD_ANEW: &[(&str, usize)] = &[("format-2/aggression-dice", 2), ("format-2/decimo-played", 4)];

/// What the version that saved a journal showed of it.
#[derive(Deserialize)]
struct Shown {
    log: Vec<Value>,
    ledger: Vec<String>,
    /// The latest first.
    pauses: Vec<Pause>,
}

#[derive(Deserialize)]
struct Pause {
    at: String,
    /// From the pause before it in the list.
    undos: u32,
    status: Value,
    /// A command that corrects a battle, if one had been decided.
    amend: Option<String>,
}

/// A name with no folder is of format 1.
pub fn unpacked(name: &str) -> Vec<u8> {
    let folder = if name.contains('/') { "" } else { "format-1/" };
    let packed = std::fs::File::open(format!("tests/saves/{folder}{name}.gz")).unwrap();
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(packed).read_to_end(&mut bytes).unwrap();
    bytes
}

/// A folder that holds nothing but one of the saved journals.
pub fn saved(name: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("journal.db", unpacked(&format!("{name}.db")));
    folder
}

fn shown(name: &str) -> Shown {
    serde_json::from_slice(&unpacked(&format!("{name}.json"))).unwrap()
}

/// Later versions may add fields.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (_, Value::Object(then)) => {
            then.iter().for_each(|(key, then)| assert_holds(&now[key], then, &format!("{place}/{key}")));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn assert_same_history(folder: &Folder, name: &str) {
    let Shown { mut log, ledger, pauses } = shown(name);
    let told_anew = TOLD_ANEW.iter().find(|(journal, _)| *journal == name).map_or(0, |&(_, events)| events);
    log.iter_mut().rev().take(told_anew).for_each(|event| _ = event.as_object_mut().unwrap().remove("text"));
    let told = folder.json("log --referee --json");
    assert_holds(&told.as_array().unwrap()[..log.len()].into(), &log.into(), name);
    let accounts = folder.ok("ledger --referee --format csv -o -");
    assert_eq!(accounts.lines().take(ledger.len()).collect::<Vec<_>>(), ledger, "{name}");
    assert_eq!(folder.status()["turn"], pauses[0].status["turn"]);
}

/// Goes back through a journal. At each pause it is as it was left, plays on, and can be corrected.
fn walk(name: &str) {
    let folder = saved(name);
    assert_same_history(&folder, name);
    let undo = |times| {
        let mut campaign = Campaign::open(&folder.path("")).unwrap();
        (0..times).for_each(|_| _ = campaign.undo().unwrap());
    };
    for Pause { at, undos, mut status, amend } in shown(name).pauses {
        undo(undos);
        let now = folder.status();
        if ASKED_ANEW.contains(&(name, &at)) {
            status.as_object_mut().unwrap().remove("question");
        }
        assert_holds(&now, &status, &format!("{name}, “{at}”: "));
        let play_on = if now["question"].is_null() { "result --auto" } else { "answer --auto" };
        for line in [Some(play_on), amend.as_deref()].into_iter().flatten() {
            let output = folder.run(line);
            assert!(output.status.success(), "{name}, “{at}”: {line}: {}", String::from_utf8_lossy(&output.stderr));
            undo(1);
        }
    }
}

#[test]
fn aggression_opens_at_every_pause() {
    ["aggression-played", "aggression-dice", "aggression-own-files"].into_iter().for_each(walk);
}

#[test]
fn hispania_opens_at_every_pause() {
    ["hispania-played", "hispania-dice"].into_iter().for_each(walk);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn dies_martis_opens_at_every_pause() {
    ["dies-martis-played", "dies-martis-dice", "dies-martis-later", "dies-martis-club"].into_iter().for_each(walk);
}

#[test]
fn decimo_opens_at_every_pause() {
    ["decimo-played", "decimo-dice"].into_iter().for_each(walk);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn hubris_opens_at_every_pause() {
    ["hubris-played", "hubris-dice"].into_iter().for_each(walk);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn format_2_opens_at_every_pause() {
    let files = std::fs::read_dir("tests/saves/format-2").unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<String> =
        files.filter_map(|file| Some(format!("format-2/{}", file.to_str()?.strip_suffix(".json.gz")?))).collect();
    assert!(anabasis::rules::modules().all(|module| names.iter().any(|name| name.contains(module.about.name))));
    names.par_iter().for_each(|name| walk(name));
}

#[test]
fn format_2_keeps_sealed_orders_and_a_game_with_the_companion() {
    assert!(saved("format-2/dies-martis-club").ok("orders --for Alice").contains("declare war on Carthage"));
    assert!(saved("format-2/aggression-companion").ok("companion").contains("Turn 1 of 14"));
}

#[test]
fn a_club_keeps_its_players_orders_and_house_rules() {
    let folder = saved("dies-martis-club");
    // Macedon has sent no orders, and is now asked for them first.
    folder.ok("orders --close");
    let misfit = folder.status()["question"]["misfit"].to_string();
    assert!(misfit.contains("Army of Alexandria: detach 1500"), "{misfit}");
    let players = folder.ok("players");
    assert!(["Alice", "Erin", "Chen", "Dana"].iter().all(|name| players.contains(name)), "{players}");
    assert!(folder.ok("rules").lines().any(|line| line.split_whitespace().take(2).eq(["tax", "30"])));
    folder.ok("run --turns 1");
    assert!(folder.ok("chronicle --format md -o -").contains("Fought in the rain"));
}

/// The campaign in `aggression-own-files`, whether it came from the journal or from its export.
fn assert_has_its_own_files(folder: &Folder) {
    assert_same_history(folder, "aggression-own-files");
    let chronicle = folder.ok("chronicle -o -");
    assert!(chronicle.contains("The hill was held to the last.") && chronicle.contains("Won on the left."));
    assert_eq!(chronicle.matches("alt=\"A photograph of battle 1\"").count(), 3);
    assert!(folder.ok("sheet -o -").contains("Our club rules"));
    folder.ok("reload");
    assert!(["mine.yaml", "regions.csv", "map.jpg"].iter().all(|file| folder.path(file).exists()));
    folder.ok("amend 1 --draw --yes");
}

#[test]
fn a_journal_keeps_its_photographs_and_the_files_of_its_scenario() {
    assert_has_its_own_files(&saved("aggression-own-files"));
}

#[test]
fn an_export_is_imported_whole() {
    let folder = Folder::empty();
    folder.write("old.json", unpacked("aggression-own-files.export.json")).ok("import old.json .");
    assert_has_its_own_files(&folder);
}

#[test]
fn a_backup_is_restored() {
    let folder = saved("aggression-own-files");
    folder.write("backups/journal-2026-12-01.db", unpacked("aggression-own-files.backup.db"));
    folder.ok("restore backups/journal-2026-12-01.db");
    let battle = &folder.status()["battles"][0];
    assert_eq!((&battle["id"], &battle["region"]), (&1.into(), &"North".into()));
    folder.ok("result 1 --winner Reds");
    folder.ok("amend 1 --winner Blues --yes");
}

#[test]
fn every_saved_campaign_opens_as_it_was_left_and_plays_on() {
    let mut modules = Vec::new();
    let saves = std::fs::read_dir("tests/saves").unwrap().map(|entry| entry.unwrap().path());
    for save in saves.filter(|save| save.join("left.json").exists()) {
        let folder = Folder::empty();
        folder.write("journal.db", std::fs::read(save.join("journal.db")).unwrap());
        let left: Value = serde_json::from_slice(&std::fs::read(save.join("left.json")).unwrap()).unwrap();
        let status = folder.status();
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
