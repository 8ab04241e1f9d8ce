use super::*;
use crate::model::Year;
use crate::tabletop::fixtures::{Fixture, GAULS, ROMANS, owning};

#[test]
fn armies_and_terrain_may_be_laid_out_in_any_way() {
    let terrain = BTreeMap::from([(Feature::Wood, 2), (Feature::GentleHill, 3), (Feature::River, 1)]);
    for text in [
        "armies:\n  Gauls: 2xCv, 8xWb\nterrain: 2 woods, three hills and a river",
        "armies:\n  Gauls:\n    - 2 cavalry\n    - Warband: 8\nterrain:\n  Woods: 2\n  hills: 3\n  river:",
        "Armies:\r\n  Gauls: |\r\n    2xCv\r\n    8xWb\r\nTerrain: [forest x2, 3x gentle hill, stream]",
    ] {
        let collection = owning(text);
        assert_eq!((collection.armies[0].list.units(), collection.terrain.as_ref()), (10, Some(&terrain)), "{text}");
    }
}

#[test]
fn bridges_and_fords_come_with_the_river() {
    assert_eq!(owning("terrain: a river, a stone bridge and 2 fords"), owning("terrain: a river"));
}

#[test]
fn what_is_left_out_sets_no_limit() {
    assert_eq!(owning(&Collection::default().write()), Collection::default());
    assert_eq!(owning("terrain: none").terrain, Some(BTreeMap::new()));
}

#[test]
fn every_fault_is_shown_with_its_line() {
    let text =
        "frontage: 2 mm\narmies:\n  Gauls:\n    - 2xCv\n    - 8 dragons\n  Romans:\nterrain:\n  woods: 2\n  hils: 1";
    let refusal = Collection::read("mine.yaml", text, Default::default()).unwrap_err().cause;
    for fault in ["line 1: A unit cannot", "line 5: “dragons”", "line 6: The army list has no", "line 9: “hils: 1”"]
    {
        assert!(refusal.contains(fault), "{refusal}");
    }
    assert!(
        Collection::read("mine.yaml", "\ntable: big", Default::default()).unwrap_err().cause.contains("line 2: “big”")
    );
}

#[test]
fn a_written_collection_reads_back_the_same() {
    let mut collection = owning("table: 6x4 ft\nfrontage: 60 mm");
    collection.terrain = Some(Feature::ALL.iter().copied().zip(1..).collect());
    for (name, list) in [
        ("Gauls", "1xCv (Gen), 8xWb"),
        ("No", "Blades: 4 # \"old\""),
        ("1066: Σπάρτη & co", "Left wing:\n- 2xCv\n\n4\tSp"),
        ("null", "2*4 Blades"),
    ] {
        collection.add_army(name, list).unwrap();
    }
    assert_eq!(owning(&collection.write()), collection);
}

#[test]
fn two_armies_cannot_share_a_name() {
    let mut collection = owning("armies:\n  Gauls: 8xWb");
    assert!(collection.add_army("the GAULS", "2xCv").unwrap_err().cause.contains("already"));
    assert!(collection.remove_army("gauls").is_some() && collection.add_army("Gauls", "2xCv").is_ok());
}

/// The army that plays a power with Gallic troops, against Rome in 280 BC.
fn playing(power: &str, enemy: &str, owned: &[(&str, &str)]) -> String {
    let mut fixture = Fixture::new("dba", GAULS, ROMANS);
    fixture.setup.calendar.start = Year::bc(280);
    fixture.setup.powers.iter_mut().zip([power, enemy]).for_each(|(each, name)| each.name = name.to_owned());
    let mut collection = Collection::default();
    owned.iter().chain([&(enemy, ROMANS)]).for_each(|(name, list)| collection.add_army(name, list).unwrap());
    fixture.game_with(&collection).armies.attacker.units[0].figures.clone().unwrap().army
}

#[test]
fn stand_ins_are_of_the_right_time_and_place() {
    const LESS_ALIKE: &str = "2xCv, 8xAx, 2xPs";
    for (power, wrong, right) in [
        ("Galatians", "Vikings", "Ancient Spanish"),
        ("Galatians", "Han Chinese", "Thracians"),
        ("Galatians", "Samurai", "Ancient Britons"),
        ("Egypt", "New Kingdom Egyptians", "Seleucids"),
        ("Ombara", "Blue army, AD 1066", "Red army, 300 BC"),
    ] {
        assert_eq!(playing(power, "Rome", &[(wrong, GAULS), (right, LESS_ALIKE)]), right);
    }
}

#[test]
fn in_an_imaginary_world_only_troops_and_names_choose_stand_ins() {
    let owned = [("Thracians", "2xCv, 8xAx, 2xPs"), ("Vikings", GAULS)];
    assert_eq!(playing("Ombara", "Velm", &owned), "Vikings");
    assert_eq!(playing("Ombara", "Velm", &[owned[1], ("Ombarans", "2xCv, 10xBw")]), "Ombarans");
}

#[test]
fn a_collection_has_up_to_200_armies_with_names_of_up_to_80_letters_and_bases_from_10_mm_to_1_m() {
    let is_read = |text: String| Collection::read("mine.yaml", &text, Default::default()).is_ok();
    let armies = |count: usize| (0..count).fold("armies:\n".to_owned(), |text, at| text + &format!("  A{at}: 2xCv\n"));
    assert_eq!([200, 201].map(armies).map(is_read), [true, false]);
    assert_eq!([80, 81].map(|length| is_read(format!("armies:\n  {}: 2xCv", "A".repeat(length)))), [true, false]);
    assert_eq!([9, 10, 1000, 1001].map(|mm| is_read(format!("frontage: {mm} mm"))), [false, true, true, false]);
}
