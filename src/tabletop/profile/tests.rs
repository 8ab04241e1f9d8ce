use super::*;
use crate::model::{Situation, Terrain};
use crate::tabletop::fixtures::laid;

const DBA: &str = include_str!("../../../campaigns/tabletop/dba.yaml");

#[test]
fn every_built_in_profile_is_sound_and_survives_the_journal() {
    for (text, name) in built_in_files() {
        let profile = Profile::read(name, text, Period::ancient()).unwrap_or_else(|refusal| panic!("{refusal}"));
        assert!(profile.periods.iter().all(|period| Period::built_in(period).is_ok()), "{name}");
        assert_eq!(serde_json::from_str::<Profile>(&serde_json::to_string(&profile).unwrap()).unwrap(), profile);
    }
}

#[test]
fn a_profile_is_found_by_its_name_as_people_type_it() {
    assert_eq!(Profile::built_in("Hail Caesar").unwrap().title, "Hail Caesar");
    assert_eq!(Profile::built_in("Triumph!").unwrap().unit, "stand");
    assert_eq!(Profile::built_in("dbaa").unwrap_err().hint.unwrap(), "Did you mean dba?");
}

#[test]
fn a_fault_is_shown_with_its_line() {
    for (sound, faulty, cause) in [
        ("table: 600 mm", "table: 600", "not the size of a table"),
        ("breaks at: 1/3", "breaks at: 4/3", "not a share"),
        ("from centre: 120 mm", "from centre: 300 mm", "no room to deploy"),
        ("usual: 12", "usual: 20", "not between"),
        ("counts: units", "counts: commands", "have none"),
        ("equal units", "equal unts", "not a key"),
        ("compulsory: shore", "compulsory: 9 shores", "not from 1 to 4"),
        ("optional: dunes,", "optional: doons,", "not a kind of terrain"),
        ("width: 80 mm", "width: 800 mm", "does not fit"),
        ("move: 80 mm", "move: 0", "moves to cross"),
    ] {
        let line = DBA.lines().position(|line| line.contains(sound)).unwrap() + 1;
        let refusal = Profile::read("mine.yaml", &DBA.replace(sound, faulty), Period::ancient()).unwrap_err().cause;
        assert!(refusal.contains(&format!("mine.yaml, line {line}: ")) && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn dba_uses_a_square_of_a_large_table_which_grows_with_the_bases() {
    let dba = Profile::built_in("dba").unwrap();
    let owned = "6x4 ft".parse().unwrap();
    assert_eq!(dba.table_within(owned).to_string(), "800 × 800 mm");
    assert_eq!(dba.with_frontage("60 mm".parse().unwrap()).table_within(owned).to_string(), "1200 × 1200 mm");
}

#[test]
fn the_schema_asks_for_lengths_as_text() {
    let schema = schemars::schema_for!(Profile);
    assert_eq!(schema.pointer("/$defs/Length/type").unwrap(), "string");
}

#[test]
fn a_profile_with_no_terrain_table_camp_or_loss_counts_takes_our_table_and_has_none() {
    let written = include_str!("../../../tests/cases/profile-1.0.yaml");
    let profile = Profile::read("mine.yaml", written, Period::ancient()).unwrap();
    let stored = include_str!("../../../tests/cases/profile-1.0.json");
    assert_eq!(serde_json::from_str::<Profile>(stored).unwrap(), profile);
    assert!(profile.camp.is_none() && profile.loss_words(true).is_empty());
    for country in Terrain::ALL {
        let plan = laid(&profile, country, Situation::Field, 1).plan(&profile, profile.table);
        let hard = plan.pieces.iter().any(|piece| piece.going.is_hard());
        assert!((3..=5).contains(&plan.pieces.len()) && hard && plan.camps.attacker.is_none());
    }
}

#[test]
fn a_share_may_be_in_words() {
    let of_twelve = |typed: &str| typed.parse::<Share>().ok().map(|share| share.of(12));
    assert_eq!(
        ["Half", "a third", "two thirds", "25%", "most"].map(of_twelve),
        [Some(6), Some(4), Some(8), Some(3), None]
    );
}

#[test]
fn dba_words_its_side_limits_and_which_losses_count() {
    let dba = Profile::built_in("dba").unwrap().with_frontage("60 mm".parse().unwrap());
    let plan = laid(&dba, Terrain::Forest, Situation::Field, 0).plan(&dba, dba.table);
    assert_eq!(
        dba.side_limit_words(&plan).unwrap(),
        "only cavalry, light horse, camelry, auxilia and psiloi may deploy within 240 mm of a side edge."
    );
    assert_eq!(
        dba.loss_words(true),
        [
            "Hordes, scythed chariots and camp followers do not count as losses.",
            "A lost general counts as 1 element extra, and a sacked camp as 1 element."
        ]
    );
}

#[test]
fn triumph_has_the_prices_of_its_own_army_lists() {
    let triumph = Profile::built_in("triumph").unwrap();
    let prices = [("Pk", 3), ("Wb", 3), ("WWg", 3), ("Ps", 3), ("Bw", 4), ("LH", 4), ("Hd", 2), ("Bd", 4), ("Art", 3)];
    for (code, price) in prices {
        let troop = code.parse().unwrap();
        assert_eq!(triumph.listed_price(&triumph.troop_name(troop), troop), Some(price), "{code}");
    }
}
