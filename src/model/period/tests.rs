use std::path::{Path, PathBuf};

use super::*;
use crate::model::notation;

/// The files that hold an author's own table of ancient classes.
const PUBLISHED_TABLES: [&str; 2] = ["decimo/tables.rs", "hispania/recovery.rs"];
/// Classes' names that are also a unit of a fleet, and the id of one of DECIMO's rules.
const ORDINARY_WORDS: [(&str, &str); 2] = [("squadron", ""), ("hordes", "decimo/rule.rs")];

const MUSKETS: &str = "
classes:
  line-infantry: {code: LI, arm: heavy-foot, worth: 25, traits: [shoots], counts-as: spears, words: [fusiliers]}
  dragoons: {code: Dr, arm: mounted, worth: 28, traits: [escort], counts-as: cavalry, basings: [3]}
  frigates: {code: Fr, arm: ships, worth: 30, counts-as: squadron}
usual: {line: line infantry, skirmishers: dragoons, professionals: dragoons, militia: dragoons, siege: dragoons,
  ships: frigates}
usual-army: {line-infantry: 3, dragoons: 1}
mercenaries: [dragoons]
countries:
";

/// The period of [`MUSKETS`], with one change to its text.
fn muskets(old: &str, new: &str) -> Result<Period, Refusal> {
    let countries = Terrain::ALL.map(|terrain| format!("  {}: {{levy: dragoons, armies: [12xLI]}}\n", terrain.name()));
    let text = (MUSKETS.to_owned() + &countries.concat()).replace(old, new);
    serde_saphyr::from_str::<PeriodFile>(&text).unwrap().build(Some(Period::ancient()))
}

#[test]
fn published_tables_have_a_line_for_every_ancient_class() {
    assert_eq!(Period::ancient().classes().len(), Period::ANCIENT_CLASSES);
}

#[test]
fn a_class_is_stored_by_its_name() {
    let troop = Troop::ancient("light-horse");
    assert_eq!(serde_json::to_string(&troop).unwrap(), r#""light-horse""#);
    assert_eq!(serde_json::from_str::<Troop>(r#""light-horse""#).unwrap(), troop);
    assert!(serde_json::from_str::<Troop>(r#""dragons""#).is_err());
}

#[test]
fn a_name_of_any_length_is_read_in_an_army_list() {
    for name in ["royal highland border watch company", "gentlemen of the most honourable band of the old pensioners"] {
        let period = muskets("fusiliers", name).unwrap();
        let list = notation::read_in(&period, &format!("3 x {name}, 2 dragoons")).unwrap();
        assert_eq!(list.items[0].troop.name(), "line-infantry", "{name}");
    }
}

#[test]
fn a_later_class_is_stored_whole() {
    let dragoons = muskets("LI", "LI").unwrap().find("dragoons").unwrap();
    let kept: Troop = serde_json::from_str(&serde_json::to_string(&dragoons).unwrap()).unwrap();
    assert_eq!((kept, kept.worth(), kept.counts_as().name()), (dragoons, 28, "cavalry"));
}

#[test]
fn a_period_that_extends_another_keeps_its_classes_but_for_those_that_it_changes_or_drops() {
    let text = "{extends: ancient, without: [scythed chariots], classes: {
        Fire lancers: {code: FL, arm: light-foot, worth: 20, counts-as: psiloi}, pikes: {code: Pk, arm: heavy-foot, worth: 31}}}";
    let period = serde_saphyr::from_str::<PeriodFile>(text).unwrap().build(Some(Period::ancient())).unwrap();
    let list = notation::read_in(&period, "2 hoplites, 3 fire lancers, 1 x Pk").unwrap().troops();
    let read: Vec<_> = list.iter().map(|&(troop, _)| (troop.name(), troop.worth(), troop.counts_as().name())).collect();
    assert_eq!(read, [("spears", 25, "spears"), ("fire-lancers", 20, "psiloi"), ("pikes", 31, "pikes")]);
    assert!(period.troop("SCh").is_none());
}

#[test]
fn a_later_period_has_its_own_words_and_counts_as_ancient_classes() {
    let period = muskets("LI", "LI").unwrap();
    let list = notation::read_in(&period, "2 x 3Dr (Gen), six fusiliers, 2 line infantry").unwrap().troops();
    let read: Vec<_> = list.iter().map(|&(troop, count)| (count, troop.name(), troop.counts_as().name())).collect();
    assert_eq!(read, [(2, "dragoons", "cavalry"), (8, "line-infantry", "spears")]);
    assert!(period.usual(Duty::Line).has(Trait::Shoots) && !period.usual(Duty::Ships).is_fielded());
    assert!(notation::read_in(&period, "4 hoplites").is_err());
}

#[test]
fn a_fault_in_a_period_is_named() {
    for (old, new, fault) in [
        (", counts-as: cavalry", "", "“dragoons” does not say what it counts as."),
        ("counts-as: cavalry", "counts-as: hussars", "“hussars” is not an ancient class."),
        ("code: Dr", "code: li", "“li” means both line infantry and dragoons."),
        ("[fusiliers]", "[dragoon]", "“dragoons” means both line infantry and dragoons."),
        ("[dragoons]", "[hussars]", "“hussars” is not a class of this period."),
        (" militia: dragoons,", "", "“usual” has no militia."),
        ("code: Dr", "code: D2", "A code of “dragoons” is not from one to five letters."),
        ("[12xLI]", "[]", "“countries” has no army for arable country."),
    ] {
        assert_eq!(muskets(old, new).unwrap_err().cause, fault);
    }
}

#[test]
fn a_period_may_have_100_classes_of_its_own() {
    let is_built = |count: u8| {
        let class = |at: u8| {
            let code = String::from_iter(['Q', char::from(b'a' + at / 26), char::from(b'a' + at % 26)]);
            format!("  class {at}: {{code: {code}, arm: mounted, worth: 20, counts-as: cavalry}}\n")
        };
        let text = format!("extends: ancient\nclasses:\n{}", String::from_iter((0..count).map(class)));
        serde_saphyr::from_str::<PeriodFile>(&text).unwrap().build(Some(Period::ancient())).is_ok()
    };
    assert_eq!([100, 101].map(is_built), [true, false]);
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn no_code_outside_a_published_table_names_a_class() {
    let is_exempt = |path: &Path| {
        path.iter().any(|part| part == "tests")
            || ["tests.rs", "fixtures.rs"].iter().chain(&PUBLISHED_TABLES).any(|end| path.ends_with(end))
    };
    let names = Period::ancient().classes().flat_map(|troop| [troop.name().into(), troop.words(), troop.code().into()]);
    let names: Vec<String> = names.collect();
    for path in sources(Path::new("src")).into_iter().filter(|path| !is_exempt(path)) {
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let is_ordinary = |name: &str| ORDINARY_WORDS.iter().any(|&(word, file)| word == name && path.ends_with(file));
        let named = names.iter().find(|name| code.contains(&format!("\"{name}\"")) && !is_ordinary(name));
        assert_eq!(named, None, "{} names a class: read its arm or its traits", path.display());
        assert!(!code.contains("Troop::ancient("), "{} looks a class up by its name", path.display());
    }
}
