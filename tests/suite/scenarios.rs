//! Scenario files as people write them, and their faults.

use anabasis::model::Setup;
use anabasis::scenario::Source;

use crate::program::Folder;
use crate::trial::source;

const CLUB: &str = include_str!("../cases/club.yaml");

fn load(yaml: &str) -> Result<String, String> {
    let setup = |setup: &Setup| serde_json::to_string(setup).unwrap();
    source(yaml).load(&[]).map(|scenario| setup(&scenario.setup)).map_err(|refusal| refusal.cause)
}

#[track_caller]
fn is_refused(right: &str, wrong: &str, words: &[&str]) {
    assert!(CLUB.contains(right));
    let said = load(&CLUB.replacen(right, wrong, 1)).unwrap_err();
    assert!(words.iter().all(|word| said.contains(word)) && said.contains("has 1 fault."), "{said}");
}

#[test]
fn each_fault_has_its_line_and_a_suggestion() {
    is_refused("borders: [Gaul,", "borders: [Gual,", &["line 7", "Did you mean Gaul?"]);
    is_refused("terrain: forest", "terrain: forrest", &["line 12", "Did you mean forest?"]);
    is_refused("aggression: 1", "agression: 1", &["line 26", "Did you mean aggression?"]);
    is_refused("aggression: 1", "aggression: 9", &["line 26", "from 0 to 6"]);
    is_refused("aggression: 1", "aggression: high", &["line 26", "not a whole number"]);
    is_refused("6xSp", "6x4Px", &["line 27", "4Px"]);
    is_refused("280 BC", "280", &["line 3", "BC or AD"]);
    is_refused("rules: aggression", "rules: agression", &["line 2", "Did you mean aggression?"]);
    is_refused("tabletop: dba", "tabletop: dbx", &["line 4", "Did you mean dba?"]);
    is_refused("holds: [Sicily]", "holds: [Latium]", &["line 25", "already held by Rome"]);
    is_refused("lat: 45.2", "lat: 145.2", &["line 12", "not on the globe"]);
    is_refused("    holds: [Sicily]", "\tholds: [Sicily]", &["line 25", "tab"]);
    is_refused("[Numidia] }", "[Numidia }", &["line 10", "layout"]);
}

#[test]
fn a_name_given_twice_is_refused_even_in_other_case_or_accents() {
    for twin in ["Gaul", "GAUL", "Gäul"] {
        let said = load(&CLUB.replacen("  Epirus: ", &format!("  {twin}: {{}}\n  Epirus: "), 1)).unwrap_err();
        assert!(said.contains("line 13") && said.contains(&format!("“{twin}” is given twice")), "{said}");
    }
}

#[test]
fn up_to_twenty_faults_are_shown_with_short_quotations() {
    let regions: String = (0..30).map(|at| format!("  R{at}: {{ borders: Nowhere{} }}\n", "e".repeat(300))).collect();
    let said = load(&CLUB.replacen("regions:\n", &format!("regions:\n{regions}"), 1)).unwrap_err();
    assert!(
        said.contains("has 30 faults")
            && said.matches(", line ").count() == 20
            && said.lines().all(|line| line.chars().count() <= 210)
    );
}

#[test]
fn case_brackets_and_the_side_of_a_link_do_not_matter() {
    let untidy = CLUB
        .replace("terrain: arable", "Terrain: ARABLE")
        .replace("Magna Graecia:", "Magna  Graecia:")
        .replace("holds: [Epirus, Magna Graecia]", "HOLDS: epirus, magna  graecia");
    assert_eq!(load(&untidy.replace("terrain: forest", "terrain: forest, borders: Latium")), load(CLUB));
}

#[test]
fn a_file_is_read_alike_however_it_was_saved() {
    let folder = Folder::empty();
    let utf16: Vec<u8> = format!("\u{feff}{CLUB}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{}", CLUB.replace('\n', "\r\n")).into_bytes(), utf16] {
        let path = folder.write("saved.yaml", bytes).path("saved.yaml");
        assert_eq!(load(&Source::find(path.to_str().unwrap()).unwrap().text), load(CLUB));
    }
    assert_eq!(load(&CLUB.replace("  ", "\u{a0} ").replace(": ", ":\u{a0}")), load(CLUB));
    assert!(load(&format!("```yaml\n{CLUB}```\n")).unwrap_err().contains("backticks"));
    folder.write("latin.yaml", b"title: Gr\xe6cia").refuses("check latin.yaml", "Save it again as UTF-8");
}

#[test]
fn only_rules_regions_and_powers_are_required() {
    let folder = Folder::empty();
    folder.write("least.yaml", "rules: aggression\nregions:\n  1805: { borders: No }\n  No:\npowers:\n  A: { holds: 1805 }\n  B: { holds: No }\n");
    folder.ok("new least.yaml .");
    assert!(["1805", "No"].contains(&folder.side("region").as_str()));
    folder.write("none.yaml", "").refuses("check none.yaml", "not a scenario");
}

fn world(regions: usize, powers: usize, armies: usize, units: usize) -> String {
    let mut yaml = "rules: aggression\nregions:\n".to_owned();
    yaml.extend((0..regions).map(|at| format!("  R{at}: {{ borders: R{} }}\n", (at + 1) % regions)));
    yaml += &format!("powers:\n  P0:\n    holds: R0\n    army: {units}xSp\n    armies:\n");
    yaml.extend((powers - 1..armies).map(|at| format!("      A{at}: {{ points: 1 }}\n")));
    yaml.extend((1..powers).map(|at| format!("  P{at}: {{ holds: R{at} }}\n")));
    yaml
}

#[test]
fn each_limit_holds_just_below_and_refuses_just_above() {
    assert!(load(&world(2000, 200, 2000, 500)).is_ok());
    for past in [world(2001, 2, 2, 1), world(300, 201, 300, 1), world(2, 2, 2001, 1), world(2, 2, 2, 501)] {
        assert!(load(&past).unwrap_err().contains("limit"));
    }
    let gold = |gold: u32| load(&CLUB.replace("aggression: 1", &format!("treasury: {gold}")));
    assert!(gold(1_000_000_000).is_ok() && gold(1_000_000_001).unwrap_err().contains("limit"));
    let prices = |kinds: usize| {
        let prices: String = (0..kinds).map(|at| format!("\n      Unit {at}: {{ troop: Sp }}")).collect();
        load(&CLUB.replace("army: 1xCv (Gen), 2xLCh, 8xWb, 1xPs", &format!("prices:{prices}")))
    };
    assert!(prices(500).is_ok() && prices(501).unwrap_err().contains("limit of 500"));
    let folder = Folder::empty();
    let padded = |size: usize| format!("{CLUB}#{}", " ".repeat(size - CLUB.len() - 1));
    folder.write("full.yaml", padded(8 << 20)).ok("check full.yaml");
    folder.write("over.yaml", padded((8 << 20) + 1)).refuses("check over.yaml", "limit of 8 MB");
}

/// Keys that are indented by four spaces after it are Rome's.
const TWO_POWERS: &str = "rules: aggression\nstart: 280 BC\nregions: { North: { borders: South }, South: {} }\n\
    powers:\n  Gauls: { holds: South }\n  Rome:\n    holds: North\n";

/// `NUMBER` becomes the size, and what is between `<` and `>` is repeated so often, with its count for `#`.
fn sized(pattern: &str, size: usize) -> String {
    let text = pattern.replace("NUMBER", &size.to_string());
    let Some((before, rest)) = text.split_once('<') else { return text };
    let (item, after) = rest.split_once('>').unwrap();
    let items: String = (0..size).map(|at| item.replace('#', &at.to_string())).collect();
    [before, &items, after].concat()
}

/// Beside it is a file called `mine.yaml`.
fn load_beside(scenario: &str, mine: &str, changes: &[String]) -> Result<(), String> {
    let folder = Folder::empty();
    let file = folder.write("mine.yaml", mine).path("war.yaml").display().to_string();
    Source { file, text: scenario.to_owned() }.load(changes).map(drop).map_err(|refusal| refusal.cause)
}

#[track_caller]
fn is_the_limit(most: usize, fault: &str, load: impl Fn(usize) -> Result<(), String>) {
    assert_eq!(load(most), Ok(()), "{fault}");
    let said = load(most + 1).expect_err(fault);
    assert!(said.contains(fault), "{said}");
}

#[test]
fn the_limits_of_seas_places_events_cards_and_people_hold_just_below_and_refuse_just_above() {
    for (pattern, most, fault) in [
        ("seas: [<S#, >]", 2000, "2001 seas"),
        ("events: [<{ turn: 1 }, >]", 10_000, "10001 events"),
        ("events: [{ turn: NUMBER }]", 10_000, "from 1 to 10000"),
        ("events: [{ from: turn NUMBER }]", 10_000, "is not a turn"),
        ("events: [{ each: turn, on: 1 on a DNUMBER }]", 100, "one die can make"),
        ("events: [{ turn: 1, power: Rome, troops: NUMBER% }]", 100, "at a stroke"),
        ("events: [{ turn: 1, power: Rome, troops: -NUMBER% }]", 90, "at a stroke"),
        ("events: [{ turn: 1, power: Rome, taxes: NUMBER% }]", 1000, "not a per cent"),
        ("cards: { <C#: { news: Rain. }, > }", 1000, "limit of 1000"),
        ("cards: { <C>: { news: Rain. } }", 40, "will not do as a name"),
        ("cards: { Rain: { news: <x> } }", 400, "limit of 400"),
        ("cards: { Rain: { news: Wet., battle: { edge: 1, rule: <x> } } }", 160, "would not fit on a sheet"),
        ("cards: { Rain: { news: Wet., choices: { <c#: {}, > } } }", 6, "from 2 to 6"),
        ("troops: { <Type#: bows, > }", 500, "limit of 500"),
        ("troops: { <tall >: bows }", 8, "from 1 to 8 words"),
        ("    leaders: [<L#, >]", 10_000, "10001 leaders"),
        ("    leader: <L>", 80, "limit of 80"),
        ("    characters: { <C#: {}, > }", 10_000, "10001 characters"),
        ("    characters: { Numa: { traits: [<bold, >] } }", 2, "more than two traits"),
        ("    characters: { Numa: { born: NUMBER BC } }", 390, "would be 111"),
        ("include: [<mine.yaml, >]", 100, "limit of 100"),
    ] {
        is_the_limit(most, fault, |size| {
            load_beside(&format!("{TWO_POWERS}{}", sized(pattern, size)), "events: []", &[])
        });
    }
    let places = TWO_POWERS.replace("South: {}", "South: { places: [<P#, >] }");
    is_the_limit(10_000, "10001 places", |size| load(&sized(&places, size)).map(drop));
}

#[test]
fn the_limits_of_the_files_that_a_scenario_names_hold_just_below_and_refuse_just_above() {
    const MISSION: &str = "chance: 1, why: Why not., weaker side: Wait., \
        endings: { won: { if: they break, result: us } }, \
        at nightfall: { lost: { result: them } }";
    for (key, pattern, most, fault) in [
        (
            "period",
            "extends: ancient\nclasses: { pikes: { code: Pk, arm: heavy-foot, worth: NUMBER } }",
            1000,
            "The worth of",
        ),
        (
            "period",
            "extends: ancient\nclasses: { flailmen: { code: <F>, arm: heavy-foot, worth: 25, counts-as: blades } }",
            5,
            "one to five letters",
        ),
        ("missions", "missions: { <M#: { MISSION }, > }", 200, "limit of 200"),
        ("missions", "missions: { <M>: { MISSION } }", 40, "is too long"),
        ("missions", "missions: { Raid: { MISSION, rules: [<Run., >] } }", 3, "more than three"),
        (
            "missions",
            "missions: { Raid: { MISSION, objectives: { <o#: { across: 50, up: 50 }, > } } }",
            8,
            "would not fit",
        ),
        ("plans", "plans: { <p#: { aim: hold, chance: 1 }, > }", 200, "limit of 200"),
        ("plans", "plans: { <p>: { aim: hold, chance: 1 } }", 40, "is too long"),
        ("plans", "tasks: { <t#: { urgency: 1, order: Wait. }, > }", 200, "limit of 200"),
        ("plans", "tasks: { t: { urgency: 1, order: <x> } }", 160, "limit of 160"),
        (
            "plans",
            "tasks: { t: { urgency: 1, order: Wait. } }\n\
                plans: { p: { aim: hold, chance: 1, parts: [<{ troops: line, task: t }, >] } }",
            10,
            "too many parts",
        ),
        ("characters_file", "traits: { sly: { rule: <x> } }", 160, "from 1 to 160"),
        ("characters_file", "peoples: { Veii: { names: [<x>] } }", 40, "up to 40"),
    ] {
        let pattern = pattern.replace("MISSION", MISSION);
        is_the_limit(most, fault, |size| {
            load_beside(TWO_POWERS, &sized(&pattern, size), &[format!("{key}=mine.yaml")])
        });
    }
    let comment = |bytes: usize| load_beside(TWO_POWERS, &"#".repeat(bytes), &["include=mine.yaml".to_owned()]);
    is_the_limit(1 << 20, "limit of 1 MB", comment);
}

#[test]
fn a_file_may_be_nested_24_deep() {
    let fault = |depth: usize| load(&format!("a: {}{}", "[".repeat(depth - 1), "]".repeat(depth - 1))).unwrap_err();
    assert_eq!([24, 25].map(|depth| fault(depth).contains("nested too deeply")), [false, true]);
}

#[test]
fn runaway_aliases_and_nesting_are_refused() {
    let bomb: String = (1..30).map(|at| format!("a{at}: &a{at} [{}]\n", format!("*a{},", at - 1).repeat(9))).collect();
    assert!(load(&format!("a0: &a0 [x]\n{bomb}")).unwrap_err().contains("aliases (*name) make it grow past the limit"));
    assert!(load(&format!("a: {}", "[".repeat(100_000))).unwrap_err().contains("recursion limit"));
}

#[test]
fn what_is_given_but_cannot_be_used_gets_advice() {
    let folder = Folder::empty();
    let yaml =
        CLUB.replace("280 BC", "spring 280 BC").replace("army: 1xCv (Gen), 2xLCh, 8xWb, 1xPs", "prices: gauls.csv");
    let said =
        folder.write("gauls.csv", "Name,Troop,Pionts\nNobles,Cv,40\n").write("club.yaml", yaml).ok("check club.yaml");
    assert!(said.contains("the season is not used") && said.contains("gauls.csv has no costs"), "{said}");
}
