//! A campaign is never lost, half changed, or quietly wrong.

mod own_files;
mod photographs;
mod storage;

use std::process::Stdio;
use std::time::Instant;

use anabasis::campaign::{Campaign, ResultEntry};
use rusqlite::Connection;

use crate::program::Folder;

#[test]
fn a_process_killed_at_any_moment_leaves_the_campaign_before_or_after() {
    let folder = Folder::campaign("successors --seed 5");
    let before = folder.status();
    let began = Instant::now();
    folder.ok("run --turns 3");
    let whole = began.elapsed();
    let after = folder.status();
    folder.ok("undo");
    for tenth in 0..=24 {
        let mut child = folder.command("run --turns 3").stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole * tenth / 20);
        child.kill().unwrap();
        child.wait().unwrap();
        if folder.status() != before {
            assert_eq!(folder.status(), after);
            folder.ok("undo");
        }
    }
}

#[test]
fn commands_at_once_all_take_effect() {
    let folder = Folder::campaign("successors --seed 5");
    let children: Vec<_> =
        (0..6).map(|_| folder.command("result --draw").stdout(Stdio::null()).spawn().unwrap()).collect();
    assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
    assert_eq!(folder.ok("log").matches("fight to a draw").count(), 6);
}

#[test]
fn a_window_that_has_gone_stale_enters_nothing() {
    let folder = Folder::club();
    let mut stale = Campaign::open(&folder.path("")).unwrap();
    folder.ok("result --draw");
    assert!(stale.record(None, &ResultEntry::default()).unwrap_err().cause.contains("moved on in another window"));
    assert!(stale.record(None, &ResultEntry::default()).unwrap() > 1);
}

#[test]
fn a_locked_journal_is_refused_and_can_still_be_read() {
    let folder = Folder::club();
    let other = Connection::open(folder.path("journal.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let output = folder.run("result --draw");
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("locked"));
    assert_eq!(folder.status()["battles"][0]["id"], 1);
}

#[test]
fn a_damaged_journal_names_restore_which_sets_it_aside() {
    let cut_short = |bytes: &mut Vec<u8>| bytes.truncate(bytes.len() / 2);
    let overwritten = |bytes: &mut Vec<u8>| bytes[..64].fill(b'x');
    let altered = |bytes: &mut Vec<u8>| *bytes = String::from_utf8_lossy(bytes).replace("holder", "holdir").into();
    for damage in [cut_short, overwritten, altered, Vec::clear] {
        let folder = Folder::club();
        let start = folder.status();
        folder.ok("result --draw");
        let mut bytes = std::fs::read(folder.path("journal.db")).unwrap();
        damage(&mut bytes);
        folder.write("journal.db", &bytes).refuses("status", "anabasis restore");
        folder.refuses("result --draw", "damaged");
        let aside = set_aside(&folder.ok("restore"));
        assert_eq!((folder.status(), std::fs::read(folder.path(aside)).unwrap()), (start, bytes));
    }
}

#[test]
fn one_backup_is_taken_a_day_and_five_are_kept() {
    let folder = Folder::club();
    (1..=7).for_each(|day| _ = folder.write(&format!("backups/journal-2001-01-0{day}.db"), "old"));
    folder.write("backups/mine.db", "not ours").ok("result --draw");
    folder.ok("result --draw");
    assert_eq!(folder.ok("restore --list").matches("journal-").count(), 5);
    assert!(folder.path("backups/mine.db").exists() && !folder.path("backups/journal-2001-01-03.db").exists());
}

#[test]
fn a_newer_format_is_refused_untouched() {
    let folder = Folder::club();
    Connection::open(folder.path("journal.db")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    folder.refuses("result --draw", "saved by a newer Anabasis");
    Folder::club()
        .refuses(&format!("restore \"{}\"", folder.path("journal.db").display()), "saved by a newer Anabasis");
}

#[test]
fn the_journal_alone_opens_the_campaign() {
    let folder = Folder::club();
    let elsewhere = Folder::empty();
    folder.ok("result --auto");
    assert_eq!(
        elsewhere.write("journal.db", std::fs::read(folder.path("journal.db")).unwrap()).status(),
        folder.status()
    );
    elsewhere.ok("reload");
    assert_eq!(elsewhere.read("campaign.yaml"), folder.read("campaign.yaml"));
}

#[test]
fn an_export_comes_back_unchanged() {
    let folder = Folder::club();
    for line in [
        "map --format png --width 100 -o photo.png",
        "result --draw --photo photo.png --note \"Ça va\"",
        "run --turns 2",
        "undo",
        "export",
    ] {
        folder.ok(line);
    }
    folder.ok("import export.json again");
    assert_eq!(folder.ok("-C again export -o -"), folder.read("export.json"));
    assert_eq!(folder.ok("-C again redo").lines().next(), folder.ok("redo").lines().next());
    assert_eq!(folder.ok("-C again report --turn 1 -o -"), folder.ok("report --turn 1 -o -"));
    for (true_words, forged) in [("\"Rome\"", "\"Roma\""), ("fight to a draw", "run away")] {
        folder.write("forged.json", folder.read("export.json").replace(true_words, forged));
        folder.refuses("import forged.json third", "not a whole, unaltered export");
    }
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_is_refused_and_loses_nothing() {
    let folder = Folder::campaign("successors --seed 5");
    folder.ok("result --draw");
    let before = folder.status();
    for line in ["run", "report", "new successors other"] {
        let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {line}");
        let output = std::process::Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_anabasis")])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("Free some space"),
            "{line}: {output:?}"
        );
        assert_eq!(folder.status(), before);
    }
    assert!(!folder.path("other").exists() && !folder.path("reports/turn-1.html").exists());
}

#[test]
fn the_days_first_change_may_be_larger_than_sqlites_cache() {
    let folder = Folder::club();
    let (picture, end) = include_bytes!("../cases/files/gps.jpg").split_last_chunk::<2>().unwrap();
    for number in 1..=4 {
        folder.write(&format!("{number}.jpg"), [picture, &vec![number; 900 << 10], end].concat());
    }
    folder.ok("result --draw --photo 1.jpg --photo 2.jpg --photo 3.jpg --photo 4.jpg");
    assert_eq!(folder.ok("restore --list").matches("journal-").count(), 1);
}

#[test]
fn a_folder_that_takes_no_backup_is_refused_and_loses_nothing() {
    Folder::club().write("backups", "a file in the way").refuses("result --draw", "cannot be saved");
}

/// Spoils a page that play does not read.
fn damage_unnoticed(folder: &Folder) {
    let journal = Connection::open(folder.path("journal.db")).unwrap();
    let sql = "SELECT (rootpage - 1) * (SELECT * FROM pragma_page_size) FROM sqlite_schema WHERE name = 'photos'";
    let at: u32 = journal.query_row(sql, [], |row| row.get(0)).unwrap();
    let mut bytes = std::fs::read(folder.path("journal.db")).unwrap();
    bytes[at as usize] = 0xff;
    folder.write("journal.db", bytes);
}

#[test]
fn damage_that_the_days_check_finds_stops_play_and_pushes_no_backup_out() {
    let folder = Folder::club();
    let sound = std::fs::read(folder.path("journal.db")).unwrap();
    (1..=5).for_each(|day| _ = folder.write(&format!("backups/journal-2001-01-0{day}.db"), &sound));
    damage_unnoticed(&folder);
    (0..2).for_each(|_| assert!(folder.refuses("result --draw", "is damaged").contains("anabasis restore")));
    assert_eq!(folder.ok("restore --list").matches("journal-2001").count(), 5);
    folder.ok("restore");
    folder.ok("result --draw");
}

#[test]
fn with_no_backup_to_go_back_to_it_is_announced_and_play_can_go_on() {
    let folder = Folder::club();
    damage_unnoticed(&folder);
    folder.refuses("result --draw", "enter it again and play goes on");
    folder.ok("result --draw");
    assert!(folder.ok("status").contains("The journal is damaged"));
}

#[test]
fn status_mentions_a_sync_programs_conflicted_copy() {
    let folder = Folder::club();
    folder.ok("result --draw");
    folder.ok("restore");
    assert!(!folder.write("journal notes.txt", "").ok("status").contains("conflicted"));
    let copies = [
        "journal (Ann's conflicted copy 2027-01-02).db",
        "journal.sync-conflict-20270102-101500-ABCDEFG.db",
        "journal-LAPTOP.db",
        "journal 2.db",
        "campaign (conflicted copy).yaml",
    ];
    for copy in copies {
        assert!(
            folder.write(copy, "").ok("status").contains(&format!("{copy} looks like a conflicted copy")),
            "{copy}"
        );
    }
    assert_eq!(folder.status()["cautions"].as_array().unwrap().len(), copies.len());
}

#[test]
fn restoring_can_itself_be_taken_back() {
    let folder = Folder::club();
    folder.ok("result --draw");
    let played = folder.status();
    let aside = set_aside(&folder.ok("restore"));
    assert_ne!(folder.status(), played);
    folder.ok(&format!("restore {aside}"));
    assert_eq!(folder.status(), played);
    folder.refuses("restore nowhere.db", "There is no file");
    folder.refuses("restore campaign.yaml", "not a sound journal");
}

#[cfg(unix)]
#[test]
fn a_private_file_stays_private_when_it_is_written_again() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::club();
    let path = folder.write("secrets.csv", "").path("secrets.csv");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
    folder.ok("ledger --referee --format csv -o secrets.csv");
    assert!(folder.read("secrets.csv").contains("turn,date,power"));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

fn set_aside(said: &str) -> String {
    said.lines().find_map(|line| line.split_once("is now ")).unwrap().1.trim_end_matches('.').to_owned()
}
