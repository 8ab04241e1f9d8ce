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
