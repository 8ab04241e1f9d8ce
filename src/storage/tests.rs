//! What every storage must do alike.

use std::io;

use super::{Blocks, Entry, FileChange, Location, Memory, Mirror, Readers, Settlement};

fn in_each(test: impl Fn(Location)) {
    test(Memory::default().root());
    test(tempfile::tempdir().unwrap().path().into());
}

fn text(file: &Location) -> String {
    io::read_to_string(file.open().unwrap()).unwrap()
}

fn names(folder: &Location) -> Vec<String> {
    folder.children().iter().map(Location::name).collect()
}

#[test]
fn a_file_makes_its_folders_and_has_one_resolved_path() {
    in_each(|root| {
        ["war/b/x.txt", "war/a.txt"].iter().for_each(|name| root.join(name).write(b"text").unwrap());
        assert_eq!(names(&root.join("war")), ["a.txt", "b"]);
        let entries = ["war/b", "war/a.txt", "war/c"].map(|name| root.join(name).entry());
        assert_eq!(entries, [Some(Entry::Folder), Some(Entry::File), None]);
        assert_eq!(root.join("war/b/../a.txt").resolved().path(), root.join("war/a.txt").resolved().path());
        assert!(root.join("war/b").remove().is_err() && root.join("war/b").write(b"").is_err());
    });
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    in_each(|root| {
        let file = root.join("a.txt");
        file.write(b"old").unwrap();
        let failed = file.write_with(Readers::Usual, &mut |out| out.write_all(b"n").and(Err(io::Error::other("full"))));
        assert!(failed.is_err());
        assert_eq!((text(&file), names(&root)), ("old".to_owned(), vec!["a.txt".to_owned()]));
    });
}

#[test]
fn renaming_replaces_nothing_and_loses_nothing() {
    in_each(|root| {
        ["a", "b"].iter().for_each(|name| root.join(name).write(name.as_bytes()).unwrap());
        assert!(root.join("a").rename(&root.join("b")).is_err());
        root.join("a").rename(&root.join("c")).unwrap();
        assert_eq!(root.children().iter().map(text).collect::<Vec<_>>(), ["b", "a"]);
    });
}

#[test]
fn a_database_that_is_kept_is_an_sqlite_file() {
    in_each(|root| {
        let file = root.join("a.db");
        assert!(file.open_database().is_err());
        file.write(b"").unwrap();
        for sql in ["CREATE TABLE t (n); INSERT INTO t VALUES (3)", "INSERT INTO t VALUES (4)"] {
            let database = file.open_database().unwrap();
            database.execute_batch(sql).unwrap();
            file.keep_database(&database).unwrap();
        }
        assert_eq!(file.open_database().unwrap().query_row("SELECT sum(n) FROM t", [], |row| row.get(0)), Ok(7));
        let mut header = [0; 6];
        file.open().unwrap().read_exact(&mut header).unwrap();
        assert_eq!(&header, b"SQLite");
    });
}

#[test]
fn a_mirror_asks_for_a_file_with_its_neighbours_and_drops_the_work_that_missed_it() {
    let mut mirror = Mirror::default();
    mirror.reset(["war/a.txt", "war/b.txt", "war/c.db", "war/old/d.txt", "e.txt"].map(Into::into));
    let root = mirror.memory().root();
    assert_eq!(names(&root.join("war")), ["a.txt", "b.txt", "c.db", "old"]);
    assert!(root.join("e.txt").is_there() && mirror.settle() == Settlement::Store(Vec::new()));

    root.join("new.txt").write(b"half done").unwrap();
    assert!(root.join("war/a.txt").rename(&root.join("moved.txt")).is_err());
    assert_eq!(mirror.settle(), Settlement::Fetch(vec!["war/a.txt".into(), "war/b.txt".into()]));
    assert!(!root.join("new.txt").is_there());
    mirror.fill("war/a.txt".into(), b"here");
    assert_eq!(text(&root.join("war/a.txt")), "here");
    assert_eq!(mirror.settle(), Settlement::Store(Vec::new()));
}

#[test]
fn a_mirror_stores_only_the_blocks_that_have_changed() {
    let mut mirror = Mirror::default();
    let mut bytes = vec![1; 3 * Blocks::SIZE + 5];
    mirror.reset(["gone".into()]);
    mirror.fill("long".into(), &bytes);
    bytes[2 * Blocks::SIZE - 1] = 2;
    bytes.push(3);
    for at in [2 * Blocks::SIZE - 1, bytes.len() - 1] {
        mirror.memory().change("long".as_ref(), |file| file.write_at(at, &bytes[at..=at])).unwrap();
    }
    mirror.memory().root().join("gone").remove().unwrap();
    let block = |number: usize| (number * Blocks::SIZE, bytes.chunks(Blocks::SIZE).nth(number).unwrap().to_vec());
    let changes = vec![
        FileChange { path: "gone".into(), length: None, blocks: Vec::new() },
        FileChange { path: "long".into(), length: Some(bytes.len()), blocks: vec![block(1), block(3)] },
    ];
    assert_eq!(mirror.settle(), Settlement::Store(changes));
    assert_eq!(mirror.settle(), Settlement::Store(Vec::new()));
}

#[test]
fn blocks_are_written_read_and_cut_as_one_run_of_bytes_is_and_a_copy_keeps_its_own() {
    let places = [0, 1, Blocks::SIZE - 1, Blocks::SIZE, 2 * Blocks::SIZE + 7];
    for (offset, length, cut) in
        places.into_iter().flat_map(|a| places.into_iter().flat_map(move |b| places.map(|c| (a, b, c))))
    {
        let mut plain = vec![1; Blocks::SIZE + 3];
        let mut blocks = Blocks::from(&plain[..]);
        let copy = blocks.clone();
        blocks.write_at(offset, &vec![2; length]);
        plain.resize(plain.len().max(offset + length), 0);
        plain[offset..offset + length].fill(2);
        blocks.resize(cut + 2);
        plain.resize(cut + 2, 0);
        let mut read = vec![9; length];
        let count = blocks.read_at(offset, &mut read);
        assert!(read[..count] == plain[offset.min(plain.len())..(offset + length).min(plain.len())]);
        assert!(blocks.to_vec() == plain && copy.to_vec() == vec![1; Blocks::SIZE + 3]);
    }
}
