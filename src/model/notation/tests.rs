use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

use super::*;
use crate::model::PeriodChoice;

/// "2Cv 4Bd": each item's count and code.
fn counted(text: &str) -> String {
    match read(text) {
        Ok(list) => {
            list.items.iter().map(|item| format!("{}{}", item.count, item.troop.code())).collect::<Vec<_>>().join(" ")
        }
        Err(refusal) => refusal.cause,
    }
}

fn assert_all(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, wanted)| (text, counted(text), wanted));
    let wrong: Vec<_> = found.filter(|(_, found, wanted)| found != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn names(text: &str) -> Vec<String> {
    read(text).unwrap().items.into_iter().map(|item| item.name.unwrap_or_default()).collect()
}

#[test]
fn lists_from_blogs_and_notes_have_the_right_counts() {
    #[derive(Deserialize)]
    struct Case {
        text: String,
        troops: Option<BTreeMap<Troop, u32>>,
        names: Option<String>,
    }
    let cases: Vec<Case> = serde_json::from_str(include_str!("../../../tests/cases/army-lists.json")).unwrap();
    for Case { text, troops, names } in cases {
        match read(&text) {
            Ok(list) => assert_eq!(Some(list.troops().into_iter().collect()), troops, "{text}"),
            Err(refusal) => assert!(names.is_some_and(|name| refusal.cause.contains(&name)), "{text}: {refusal}"),
        }
    }
}

#[test]
fn a_count_is_written_in_many_ways() {
    let ways = "2xBd|2 X Bd|2×Bd|2*Bd|2 xBd|Bd x 2|Bdx2|4Bdx2|Bd (x2)|Bd (2)|Bd 2x|x2 Bd|Blades: 2|Blades - 2|2 Bd|\
                two blades|2blades|a pair of blades|2 x 4Bd|2 x 4 Bd|2*4 Blades|2 4Bd|2 units of Bd|Bd (2 elements)|\
                2xBd (56 pts)|**2xBd**|hastati 2xBd|Hastati: 2x4Bd|2 x 3/4 Bd|2x Legio X (Bd)|2xBd 10th Legion";
    assert_all(&ways.split('|').map(|text| (text, "2Bd")).collect::<Vec<_>>());
    assert_all(&[("twenty-four pikes, twenty one bows, a dozen camels", "24Pk 21Bw 12Cm")]);
}

#[test]
fn a_joined_digit_is_figures_unless_the_list_shows_otherwise() {
    assert_all(&[
        ("4Bd", "1Bd"),
        ("3Cv, 4Bd, 4Bd, 2Ps", "1Cv 1Bd 1Bd 1Ps"),
        ("2xCv 4Bd 2Ps 1El", "2Cv 1Bd 1Ps 1El"),
        ("1Cv 4Bd 2Ps", "1Cv 4Bd 2Ps"),
        ("4 Bd, 4 Sp, 4 Ax", "4Bd 4Sp 4Ax"),
        ("nobles (3Cv), hoplites (4Sp)", "1Cv 1Sp"),
    ]);
}

#[test]
fn items_part_at_commas_lines_bullets_and_spaces() {
    assert_all(&[
        ("Cv El 2xPk", "1Cv 1El 2Pk"),
        ("Cv x2 Bd x4 Ps", "2Cv 4Bd 1Ps"),
        ("hoplites x6 cavalry x2", "6Sp 2Cv"),
        ("3 knights 4 spears and an elephant", "3Kn 4Sp 1El"),
        ("2xKn and El + 3 Ps", "2Kn 1El 3Ps"),
        ("2xSp Thebans and archers", "2Sp"),
        ("knights (Kn) and archers (Bw)", "1Kn 1Bw"),
        ("1. Cv\n2. 4 x Bd\n3) two Ps", "1Cv 4Bd 2Ps"),
        ("• 2 Cv • 3 Bd", "2Cv 3Bd"),
        ("light horse\nknights\nwar wagon", "1LH 1Kn 1WWg"),
        ("\u{feff}2\u{a0}x\u{a0}Cv “Companions”\r\n4 x Pk\r\n", "2Cv 4Pk"),
        ("4 spears. An elephant.", "4Sp 1El"),
        ("Cavalry: 2 cataphracts", "2Kn"),
        ("Romans (1xCv, 4xBd)", "1Cv 4Bd"),
    ]);
}

#[test]
fn a_line_may_wrap_inside_an_item() {
    assert_all(&[
        ("2 x Cv, 3 x horse\narchers, 1 x El", "2Cv 3LH 1El"),
        ("2 x Cretan archers\r\n(Ps)", "2Ps"),
        ("1 x Cv, 6 x Sp Theban\nhoplites, 2 x Ps", "1Cv 6Sp 2Ps"),
        ("3 x Sp\nor Ps", "3Sp"),
        ("3 x Cv (including\ngeneral), 4\nx Bd", "3Cv 4Bd"),
        ("three elements\nof cavalry", "3Cv"),
    ]);
}

#[test]
fn spreadsheet_rows_are_items() {
    assert_all(&[
        ("2\tCv\tCompanions\n6\t4Pk\tPhalanx", "2Cv 6Pk"),
        ("Cv\t2\tCompanions\nHoplites\t6\tSp\nEl\t0", "2Cv 6Sp"),
        ("Unit\tType\tQty\tPoints\nHastati\tBd\t4\t112\nVelites\tPs\t2\t32\nTotal\t\t6\t144", "4Bd 2Ps"),
        ("Type,Count\nBlades,4\nPsiloi,2", "4Bd 2Ps"),
        ("| Qty | Type |\n|---|---|\n| 4 | Bd |", "4Bd"),
    ]);
}

#[test]
fn a_code_outranks_a_name() {
    assert_all(&[
        ("peltasts (Ps)", "1Ps"),
        ("2 archers or slingers (Ps)", "2Ps"),
        ("2xKn El Cid's guard", "2Kn"),
        ("2 Knights of St John", "2Kn"),
        ("2 levy spears", "2Sp"),
        ("2 Numidian light cavalry", "2LH"),
    ]);
}

#[test]
fn a_weapon_describes_its_bearer() {
    assert_all(&[
        ("2 knights with spears, 3 skirmishers armed with bows", "2Kn 3Ps"),
        ("2 bow cavalry, 4 archers carrying spears", "2Cv 4Bw"),
        ("3 light infantry with bows", "3Ps"),
        ("2 Spears (hoplites), 3 Bows (skirmishers)", "2Sp 3Bw"),
        ("3 guards with bows (Bw)", "3Bw"),
        ("2 mounted crossbowmen (Cv)", "2Cv"),
    ]);
}

#[test]
fn sizes_prices_and_qualities_are_not_counts() {
    assert_all(&[
        ("2 regiments of 24 pikemen and 1 battery of 2 catapults", "2Pk 1Art"),
        ("3 cavalry squadrons, 2 squadrons", "3Cv 2Sq"),
        ("2xKn @2AP 4xSp @ 2 pts each 1xPs", "2Kn 4Sp 1Ps"),
        ("Cavalry\n- 2 knights\n- 1 light horse", "2Kn 1LH"),
        ("1x3CvGen, 2xBd", "1Cv 2Bd"),
    ]);
    assert_eq!(names("3 x Cavalry, veteran\n4 x Spearmen, deep"), ["veteran cavalry", "deep Spearmen"]);
}

#[test]
fn a_slash_before_a_count_parts_items_unless_commas_do() {
    assert_all(&[
        ("2xCv/6xSp/4xPs", "2Cv 6Sp 4Ps"),
        ("3 knights / 2 Sp/Ps / elephant", "3Kn 2Sp 1El"),
        ("1xCv, 2xSp/2xPs", "1Cv 2Sp"),
        ("2 x Cv/Kn/LH", "2Cv"),
    ]);
}

#[test]
fn names_are_the_players_own_words() {
    assert_eq!(names("6x Sp Theban or Argive hoplites, 3 knights"), ["Theban or Argive hoplites", ""]);
    assert_eq!(names("Eumenes (CinC) & guard (3Kn) x 2\n6*4 Spears (citizens)"), ["Eumenes & guard", "citizens"]);
    assert_eq!(names("4 x hillmen (3/4Ax) or levy (7Hd), six of hoplites, 1xCv (Gen)"), ["hillmen", "hoplites", ""]);
}

#[test]
fn a_choice_counts_as_its_first_and_keeps_the_others() {
    for text in ["3x Sp or Ps", "3x Sp or 3x Ps", "3 x Sp/Ps", "3 spears, or slingers", "3 x foot (4Sp or 2Ps)"] {
        let items = read(text).unwrap().items;
        let found: Vec<_> = items.iter().map(|item| (item.count, item.troop, &item.alternatives[..])).collect();
        assert_eq!(found, [(3, Troop::ancient("spears"), &[Troop::ancient("psiloi")][..])], "{text}");
    }
}

#[test]
fn exactly_one_item_has_the_general() {
    let marks =
        "Gen|(General)|(1 general)|(including general)|CinC|C-in-C|(C in C)|, one of them the general|incl. gen";
    for mark in marks.split('|') {
        let list = read(&format!("4xBd, 3xCv {mark}, 1xKn (Gen)")).unwrap();
        let found: Vec<_> = list.items.iter().map(|item| (item.count, item.general)).collect();
        assert_eq!(found, [(4, false), (3, true), (1, false)], "{mark}");
    }
    assert!(read("4xBd, 3xCv").unwrap().items[0].general);
}

#[test]
fn headings_totals_and_camps_are_passed_over() {
    let text = "Later Hoplite Greek\nII/5 450-275 BC\nCavalry:\n2xCv\nLeft wing\n6xSp (8 elements)\n1x Camp\nTotal: 8";
    let list = read(text).unwrap();
    assert_eq!(list.troops(), [(Troop::ancient("cavalry"), 2), (Troop::ancient("spears"), 6)]);
    let asides = "Later Hoplite Greek|II/5 450-275 BC|Cavalry:|Left wing|(8 elements)|1x Camp|Total: 8";
    assert_eq!(list.passed_over.join("|"), asides);
    assert_all(&[("Romans: 1xCv, 4xBd, 2 camp followers", "1Cv 4Bd 2CF"), ("2xCv, 4xBd = 6 elements", "2Cv 4Bd")]);
}

#[test]
fn what_is_in_doubt_is_refused_by_name_with_a_hint() {
    for (text, named) in [
        ("2xCv, 6Pk", "6Pk"),
        ("2 x 4 Kn, 4 Pk", "4 Pk"),
        ("2xCv, 3 dragons", "dragons"),
        ("2xCv\nDragons\n4xBd", "Dragons"),
        ("Hopiltes\n2xCv", "Hopiltes"),
        ("3xSp or Px", "Px"),
        ("2 chariots", "chariots"),
        ("2-4 Bd", "2-4"),
        ("1.5xBd", "1.5"),
        ("Name,Type,Count\nHastati,Bd,4.5", "4.5"),
        ("some archers", "some"),
        ("4 levy spearmen", "levy spearmen"),
        ("3 knights and archers", "knights and archers"),
        ("6xSp (2 hoplites, 4 militia)", "2 hoplites"),
        ("4\tBd\t112", "112"),
        ("1x General, 4xBd", "General"),
        ("3 mounted crossbowmen", "mounted"),
        ("4 light spearmen", "light"),
        ("3 nobles with spears", "nobles with spears"),
        ("2xSp / 2xPs", "slash"),
        ("1xCv, 2xBd/1xEl", "slash"),
        ("6Pk/2Cv/4Ps", "slash"),
        ("4 spearmen, levy", "levy"),
        ("Cavalry\n3 x light cavalry", "Cavalry"),
        ("8 spears including 2 blades", "2 blades"),
        ("3 knights with an elephant", "elephant"),
        ("3 knights plus slingers", "slingers"),
        ("3 knights, elephant\n4 spears\n2 bows", "elephant"),
        ("4 regiments of 16 pikemen and 8 archers", "4 regiments"),
        ("2 Mtd crossbowmen", "Mtd"),
        ("3 levy javelinmen", "javelinmen"),
        ("Allied Cavalry\n2 knights", "Allied Cavalry"),
        ("He fielded elephants with 2 knights", "elephants"),
        ("veteran, 2xBd", "veteran"),
        ("1xCv (Gen, 4xBd", "(Gen"),
    ] {
        let refusal = read(text).expect_err(text);
        assert!(refusal.cause.contains(named) && refusal.hint.is_some(), "{text}: {refusal}");
    }
}

#[test]
fn a_sentence_around_a_list_is_passed_over() {
    for (text, units, passed_over) in [
        ("The Gauls fielded 3 knights and 2 bows", "3Kn 2Bw", "The Gauls fielded"),
        ("The Knights of Rhodes brought 4 spears, 2 bows", "4Sp 2Bw", "The Knights of Rhodes brought"),
        ("Burgundy - 3 knights, 2 bows", "3Kn 2Bw", "Burgundy"),
        ("Corps 2 - Competent\n3 knights\nCorps 3\n2 bows", "3Kn 2Bw", "Corps 2 - Competent|Corps 3"),
        ("Brigade Commander SR8, 3 knights\nGeneral Ashby (9)", "3Kn", "Brigade Commander SR8|General Ashby (9)"),
        ("3 knights, 2 bows\nThat was all that I had painted", "3Kn 2Bw", "That was all that I had painted"),
    ] {
        assert_eq!((&*counted(text), &*read(text).unwrap().passed_over.join("|")), (units, passed_over));
    }
}

#[test]
fn a_note_on_an_item_adds_no_units() {
    assert_all(&[
        ("8 spears incl 2 veterans, 2 bows", "8Sp 2Bw"),
        ("5 knights, two of them raw, and 3 cavalry, 1 with bows", "5Kn 3Cv"),
        ("6 x Blades - legionaries, or archers with swords\n2 x Psiloi - boys", "6Bd 2Ps"),
        ("2 x Knights, the king's own\n4 x Spears, townsmen\n3 x Cavalry, bow", "2Kn 4Sp 3Cv"),
        ("2 x Cv, El\n4 x Sp\n3 x Bw", "2Cv 1El 4Sp 3Bw"),
        ("2 Kn - 4 Sp - 2 Ps", "2Kn 4Sp 2Ps"),
        ("3 x peltasts - psiloi", "3Ps"),
    ]);
    assert!(read("4xBd, 3xCv, two of them with generals").unwrap().items[1].general);
}

#[test]
fn a_name_may_be_cut_short_or_turned_round() {
    assert_all(&[
        ("2 Mtd MAA, 3 Ft Knights, 1 Lt Cav", "2Kn 3Bd 1LH"),
        ("2 Cavalry (light)\n3 cavalry, light", "2LH 3LH"),
        ("2 cataphract cavalry and 4 Hoplite's", "2Kn 4Sp"),
        ("3 warbands along with a unit of slingers", "3Wb 1Ps"),
        ("Romans:\nFoot Men at Arms\n2 x Bw", "1Bd 2Bw"),
    ]);
}

#[test]
fn each_period_has_its_own_words() {
    for (period, text, wanted) in [
        ("pike-and-shot", "six Pike & Shotte, 2 Croat horse, 1 light gun", "6Rgt 2LH 1LG"),
        ("pike-and-shot", "2x4BW", "2Sh"),
        ("horse-and-musket", "2 Guard hussars, 3 Light Inf, 1 horse battery, 4 battalions", "2LC 3LI 1HA 4Inf"),
        ("colonial", "2 Sikh cavalry, 4 Tribal (fierce) infantry, 1 Gatling gun", "2Cv 4Tr 1MG"),
        ("fantasy", "1 hero on a griffin (aerial hero), 1 dragon, 2 goblins on wolves (riders)", "1AHr 1Dr 2Rdr"),
    ] {
        let list = read_in(Period::built_in(period).unwrap(), text).unwrap();
        let found: Vec<_> = list.items.iter().map(|item| format!("{}{}", item.count, item.troop.code())).collect();
        assert_eq!(found.join(" "), wanted);
    }
}

#[test]
fn a_name_that_only_borrows_a_word_for_troops_is_refused() {
    let fantasy = |text: &str| read_in(Period::built_in("fantasy").unwrap(), text);
    let borrowed = "Troll Slayers|Dragon Princes|Witch Hunters|Wolf Guard|Giant Crabs|giant bears|Sons of the Grey Wolf|\
                    Slayers of Trolls|Knight killers";
    for name in borrowed.split('|') {
        let refusal = fantasy(&format!("2 spears, 2 {name}")).expect_err(name);
        assert!(refusal.cause.contains(name) && refusal.cause.contains("named after"), "{refusal}");
    }
    for (name, code) in [
        ("Troll Slayers (Wb)", "Wb"),
        ("Troll Slayers (warband)", "Wb"),
        ("Stone Trolls", "Bh"),
        ("Trolls of the North", "Bh"),
        ("packs of wolves", "Bst"),
        ("giant wolves", "Bst"),
        ("bat swarms", "Fl"),
        ("bear riders", "Rdr"),
    ] {
        assert_eq!(fantasy(&format!("2 {name}")).unwrap().items[0].troop.code(), code, "{name}");
    }
    assert!(read("2 elephant escorts").is_err());
    assert_all(&[("2 Knights Templar, 1 elephant corps, 3 hoplite mercenaries", "2Kn 1El 3Sp")]);
}

#[test]
fn a_count_after_a_name_is_refused_where_it_may_be_figures_or_lack_its_comma() {
    for text in [
        "Knights x6, Archers x12",
        "Knights (6)\nSpearmen (24)\nCatapult",
        "Knights x6 @ 6 points\nSlingers x6 @ 2 points",
        "Knights x6 Archers",
    ] {
        assert!(read(text).expect_err(text).cause.contains("Knights"), "{text}");
    }
    assert_all(&[
        ("Knights x6, Archers x6", "6Kn 6Bw"),
        ("Knights x2 @ 4, Spears x6 @ 2", "2Kn 6Sp"),
        ("Kn x6, Bw x12", "6Kn 12Bw"),
        ("6 x Knights, 12 x Archers", "6Kn 12Bw"),
        ("Knights x6 / Archers x4", "6Kn 4Bw"),
    ]);
}

#[test]
fn empty_and_oversized_lists_are_refused() {
    assert_eq!(read("500xBd").unwrap().units(), MOST_UNITS);
    for (text, cause) in [
        (" \n", "no units"),
        ("1x Camp", "no units"),
        ("500xBd, Cv", "500 units"),
        ("99999999999999999999xBd, 4294967295xCv", "500 units"),
        (&"Bd ".repeat(30_000), "64 KB"),
    ] {
        assert!(read(text).unwrap_err().cause.contains(cause), "{cause}");
    }
}

#[test]
fn every_spelling_names_its_troop_in_any_case() {
    for period in PeriodChoice::all().map(|choice| choice.get()) {
        for (kind, spelling) in period.classes().flat_map(|kind| kind.spellings().map(move |it| (kind, it))) {
            assert_eq!(period.troop(&spelling.to_uppercase()), Some(kind), "{spelling}");
            assert_eq!(read_in(period, &format!("2 x {spelling}")).unwrap().troops(), [(kind, 2)], "{spelling}");
        }
    }
    let singulars = ["legionary", "Pikeman", "horse archer", "levies", "P"].map(|word| Period::ancient().troop(word));
    assert_eq!(
        singulars,
        [
            Some(Troop::ancient("blades")),
            Some(Troop::ancient("pikes")),
            Some(Troop::ancient("light-horse")),
            Some(Troop::ancient("hordes")),
            None
        ]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_refused_or_read_as_a_sound_list(
        text in r"(4|2|0|99999999999|x|×|Bd|El|or|and|Gen|II|AD|light|horse|camp|total|one|of|with|them|incl|Corps|knights| - |é|[ ,:/()\t\n\r.*-]|\PC){0,24}"
    ) {
        if let Ok(list) = read(&text) {
            prop_assert!((1..=MOST_UNITS).contains(&list.units()));
            prop_assert_eq!(list.items.iter().filter(|item| item.general).count(), 1);
        }
    }
}
