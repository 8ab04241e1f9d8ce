//! Periods as files, and a world's own words.

use anabasis::scenario::{Source, built_ins};

use crate::program::Folder;

const VALE: &str = "rules: hispania
period: fantasy
start: Third Age 3018
words: { region: shire, money: silver pennies }
regions: { Vale: { borders: Sinks }, Sinks: { terrain: swamp, borders: Crags }, Crags: { terrain: mountains } }
powers: { Zulus: { holds: Vale }, Gorm: { holds: Crags } }
";

#[test]
fn a_world_has_its_own_calendar_and_its_own_words_for_land_and_money() {
    let folder = Folder::empty();
    folder.write("vale.yaml", VALE).ok("new vale.yaml . --seed 1");
    folder.ok("run --turns 2");
    let told = folder.ok("status") + &folder.ok("log") + &folder.ok("ledger --format md -o -");
    assert!(["Third Age 3019", "hires", "ilver pennies", "the Zulus"].iter().all(|word| told.contains(word)), "{told}");
    assert!(!["erritor", " gold", "Zulus marches"].iter().any(|word| told.contains(word)), "{told}");
}

#[test]
fn a_period_of_ones_own_is_read_kept_in_the_journal_and_checked() {
    let period = "title: The Hussite wars\nextends: ancient\nwithout: [elephants]\n\
        classes: { flailmen: { code: Fl, arm: heavy-foot, worth: 24, counts-as: blades, words: [flails] } }\n";
    let scenario = "rules: aggression\nperiod: hussite.yaml\nregions: { Tabor: { borders: Meissen }, Meissen: {} }\n\
        powers: { Hussites: { holds: Tabor, aggression: 4, army: '1xCv (Gen), 11 flails' }, Saxony: { holds: Meissen } }\n";
    let folder = Folder::empty();
    folder.write("hussite.yaml", period).write("war.yaml", scenario).ok("new war.yaml war --seed 1");
    folder.write("war.yaml", scenario.replace("11 flails", "11 elephants")).refuses("check war.yaml", "elephants");
    std::fs::remove_file(folder.path("war/hussite.yaml")).unwrap();
    assert!(folder.ok("-C war sheet --format md -o -").contains("lailmen"));
}

/// With a period that extends the ancient one by these keys.
fn at_war(period: &str) -> Folder {
    let scenario = "rules: aggression\nperiod: mine.yaml\nregions: { Tabor: { borders: Meissen }, Meissen: {} }\n\
        powers: { Hussites: { holds: Tabor, aggression: 6 }, Saxony: { holds: Meissen } }\n";
    let folder = Folder::empty();
    folder.write("mine.yaml", format!("extends: ancient\n{period}\n")).write("war.yaml", scenario);
    folder
}

#[test]
fn three_named_units_share_a_periods_only_badge() {
    let folder = at_war("badges: [Geese]");
    folder.ok("new war.yaml war --seed 1");
    let sheet = folder.ok("-C war sheet --format md -o -");
    assert!(
        ["Geese of Tabor”", "Geese of Tabor 2”", "Geese of Tabor 3”"].iter().all(|it| sheet.contains(it)),
        "{sheet}"
    );
}

#[test]
fn a_class_that_is_dropped_must_be_replaced_where_the_period_uses_it() {
    at_war("without: [hordes]").refuses("check war.yaml", "“hordes” is under “without”");
    at_war("without: [hordes]\nusual: { militia: spears }").ok("check war.yaml");
}

#[test]
fn the_twentieth_century_is_a_file_and_needs_no_rust() {
    let folder = Folder::empty();
    for file in ["border-war.yaml", "twentieth-century.yaml"] {
        folder.write(file, std::fs::read(format!("examples/{file}")).unwrap());
    }
    folder.ok("new border-war.yaml war --seed 1");
    let sheet = folder.ok("-C war sheet --format md -o -").to_lowercase();
    assert!(
        sheet.contains("tanks") && !["spears", "cavalry", "psiloi"].iter().any(|word| sheet.contains(word)),
        "{sheet}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn no_sheet_or_solo_plan_of_a_later_period_has_an_ancient_word() {
    let folder = Folder::campaign("lace-wars --seed 1");
    for _ in 0..6 {
        let said = (folder.ok("sheet --format md -o -") + &folder.ok("sheet --solo --format md -o -")).to_lowercase();
        let ancient = ["psiloi", "auxilia", "blades", "warband", "phalanx", "chariot", "elephant", "triban", "arrows"];
        assert!(!ancient.iter().any(|word| said.contains(word)), "{said}");
        folder.ok("result --auto");
    }
}

#[test]
fn a_grid_gives_places_by_their_boxes_and_a_defender_has_a_stronghold() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set tabletop=to-the-strongest");
    for _ in 0..5 {
        let said = folder.ok("sheet --format md -o -") + &folder.ok("sheet --solo=both --format md -o -");
        let words: Vec<&str> = said.split([' ', ',', '.', ';']).collect();
        let inches = words.windows(3).filter(|it| it[0].parse::<u32>().is_ok() && it[1] == "in" && it[2] != "10:");
        assert_eq!(Vec::from_iter(inches.map(|it| it.join(" "))), ["6 in square"], "{said}");
        folder.ok("result --auto");
    }
    let folder = Folder::campaign("barrow-kings --seed 1 --set tabletop=hordes-of-the-things --set missions=off");
    assert!(folder.ok("sheet --format md -o -").contains("stronghold"));
}

#[test]
fn a_world_of_every_period_is_sound_under_every_module() {
    let folder = Folder::empty();
    let periods = ["samurai", "pike-and-shot", "horse-and-musket", "colonial", "fantasy"];
    for (period, module) in periods.into_iter().zip(anabasis::rules::modules()) {
        folder.ok(&format!(
            "generate --period {period} --rules {} --seed 1 --regions 12 -o {period}.yaml",
            module.about.name
        ));
        folder.ok(&format!("new {period}.yaml {period} --seed 1"));
        folder.ok(&format!("-C {period} run --turns 4"));
    }
}

#[test]
fn the_three_scenarios_of_other_ages_use_three_modules_and_teppo_are_a_class() {
    let all = built_ins();
    let rules =
        ["roses", "lace-wars", "barrow-kings"].map(|name| &all.iter().find(|it| it.name == name).unwrap().rules);
    assert_eq!(std::collections::BTreeSet::from(rules).len(), 3);
    let sengoku = Source::find("sengoku").unwrap().load(&[]).unwrap().setup;
    assert!(
        sengoku.armies.iter().flat_map(|army| &army.units).any(|unit| sengoku.kinds[unit.kind].troop.name() == "teppo")
    );
}
