//! What players bring of their own: mechanisms from other rules, spreadsheets, a picture and troop types.

use std::fs;
use std::path::Path;

use anabasis::campaign::{Campaign, Options, ResultEntry, Span, Verdict};
use anabasis::engine::{Module, Odds};
use anabasis::model::{Battle, Crossing, Id, PowerId, Setup, Situation, Terrain, Troop};
use anabasis::report::{self, Markup};
use anabasis::rules::{module, modules, register};
use anabasis::scenario::{Scenario, Source};
use resvg::tiny_skia::{Color, Pixmap};
use tempfile::{TempDir, tempdir};

use crate::extent;
use crate::trial::source;

fn club(rules: &str, borrow: &str) -> Source {
    let text = fs::read_to_string("tests/cases/club.yaml").unwrap();
    let others = text.lines().filter(|line| !line.starts_with("rules:")).collect::<Vec<_>>().join("\n");
    source(&format!("rules: {rules}\nborrow: {{ {borrow} }}\n{others}"))
}

#[track_caller]
fn refusal(source: Source) -> String {
    source.load(&[]).err().expect("it is refused").to_string()
}

fn at_first_battle(source: Source) -> (Campaign, Battle) {
    let campaign = Campaign::in_memory(source, &Options { seed: Some(1), ..Options::default() }).unwrap();
    let battle = campaign.referee().battle(None).unwrap().battle;
    (campaign, battle)
}

fn odds(campaign: &Campaign, battle: &Battle) -> Odds {
    campaign.game().resolver().odds(campaign.referee().setup(), battle)
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_allowed_borrowing_passes_the_conformance_suite() {
    let names: Vec<&str> = modules().map(|module| module.about.name).collect();
    let mut allowed = Vec::new();
    for (rules, lender) in names.iter().flat_map(|rules| names.iter().map(move |lender| (rules, lender))) {
        for mechanism in ["battles", "recovery"] {
            let source = club(rules, &format!("{mechanism}: {lender}"));
            if source.clone().load(&[]).is_ok() {
                allowed.push(format!("{rules} {mechanism} {lender}"));
                extent::case(&source, 1).check();
                assert!(at_first_battle(source).1.is_firm());
            }
        }
    }
    let expected = "aggression battles decimo, aggression battles hubris, hispania battles decimo, \
                    hispania battles hubris, dies-martis recovery hispania, dies-martis battles decimo, \
                    dies-martis battles hubris, decimo recovery hispania, decimo battles hubris, hubris battles decimo";
    assert_eq!(allowed.join(", "), expected);
    extent::case(&club("dies-martis", "battles: hubris, recovery: hispania"), 1).check();
}

#[test]
fn a_pairing_that_makes_no_sense_is_refused_with_its_line_and_reason() {
    for (rules, borrow, reason) in [
        ("aggression", "battles: hispania", "lend no way of dicing battles"),
        ("aggression", "battles: hispania", "Borrow it from decimo or hubris."),
        ("decimo", "recovery: hubris", "lend no way of recovering losses"),
        ("decimo", "battles: decimo", "are this scenario's own"),
        ("aggression", "recovery: hispania", "carry no lost units over"),
        ("hubris", "recovery: hispania", "already bring back"),
        ("aggression", "battles: hubriss", "Did you mean hubris?"),
        ("aggression", "sieges: hubris", "is not a key that belongs here"),
    ] {
        let refusal = refusal(club(rules, borrow));
        assert!(refusal.contains("trial.yaml, line 2: ") && refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn borrowed_dice_give_the_odds_on_land_but_not_at_sea() {
    let (own, battle) = at_first_battle(club("aggression", ""));
    let (borrower, _) = at_first_battle(club("aggression", "battles: decimo"));
    let mut on_land = battle.clone();
    let mut at_sea = battle;
    (on_land.key.situation, at_sea.key.situation) = (Situation::Field, Situation::Sea);
    let lent = module("decimo").unwrap().about.lends.resolver.unwrap()();
    assert_eq!(odds(&borrower, &on_land), lent.odds(own.referee().setup(), &on_land));
    assert_ne!(odds(&borrower, &on_land), odds(&own, &on_land));
    assert_eq!(odds(&borrower, &at_sea), odds(&own, &at_sea));
}

#[test]
fn why_gives_the_lenders_rule_even_after_the_loan_has_ended() {
    let (mut campaign, _) = at_first_battle(club("aggression", "battles: decimo"));
    let number = campaign.record(None, &ResultEntry::default()).unwrap();
    campaign.reload_from(club("aggression", ""), &[], false).unwrap();
    let explained = campaign.referee().why_battle(number).unwrap();
    let result = explained.iter().find(|it| it.story.rule == "decimo/diced-battle").expect("DECIMO tells the result");
    assert_eq!(result.rule, module("decimo").unwrap().about.rule("diced-battle"));
    assert_ne!(result.rule, campaign.referee().module().about.rule("diced-battle"));
}

#[test]
fn units_that_are_recovered_stay_with_their_army() {
    let left_after_losing_four = |borrow: &str| {
        let (mut campaign, battle) = at_first_battle(club("decimo", borrow));
        let name = |power: PowerId| campaign.referee().setup().powers[power].name.clone();
        let attacker = name(battle.key.powers.attacker);
        let defender = name(battle.key.powers.defender);
        let entry = ResultEntry {
            verdict: Verdict::Winner(attacker.clone()),
            lost: vec![(attacker.clone(), "#2,#3,#4,#5".into()), (defender.clone(), "none".into())],
            general_fell: vec![(attacker, false), (defender, false)],
            ..ResultEntry::default()
        };
        let number = campaign.record(None, &entry).unwrap();
        let stories = campaign.referee().why_battle(number).unwrap();
        let rolls = stories.iter().filter(|it| it.story.rule.starts_with("hispania/")).flat_map(|it| &it.story.working);
        // "…: returns on 4-6): D6 shows 5"
        let returns = |roll: &&String| roll.chars().last() >= roll.split_once("returns on ").unwrap().1.chars().next();
        let rolled = rolls.clone().count();
        let back = rolls.filter(returns).count();
        let points = stories
            .first()
            .map(|it| it.story.turn)
            .map(|turn| campaign.referee().entries(turn..=turn).unwrap())
            .unwrap();
        let lost = points.iter().filter(|(_, it)| it.power == battle.key.powers.attacker && it.rule == "losses");
        (rolled, back, -lost.map(|(_, entry)| entry.change).sum::<i64>())
    };
    let (none, _, in_full) = left_after_losing_four("");
    let (rolled, back, reduced) = left_after_losing_four("recovery: hispania");
    assert_eq!((none, rolled), (0, 4));
    assert!(back > 0 && reduced < in_full, "{back} return, and {reduced} of {in_full} points are lost");
}

#[test]
fn the_rulebook_shows_what_is_borrowed() {
    let folder = tempdir().unwrap();
    let options = Options { changes: vec!["borrow.battles=hubris".into()], ..Options::default() };
    Campaign::start(club("aggression", ""), &options, folder.path()).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_anabasis"));
    let shown = String::from_utf8(command.arg("-C").arg(folder.path()).arg("rules").output().unwrap().stdout).unwrap();
    let borrowed = shown.split_once("Borrowed from Hubris").expect("a heading").1;
    assert!(borrowed.contains("These dice under other rules") && !borrowed.contains("Sieges"), "{borrowed}");
}

#[test]
fn two_modules_cannot_share_a_name() {
    let first: Module = modules().next().unwrap();
    assert!(register(first).unwrap_err().cause.contains("already a rule module called “aggression”"));
}

const FROM_SHEETS: &str = "rules: aggression\nregions: regions.csv\npowers: powers.csv\n";
const REGIONS: &str = "Name,Lat,Lon,Terrain,Borders\nNatal,-29.6,30.4,hilly,\"Zululand, Transvaal\"\n\
                       Zululand,-28.3,31.4,,Transvaal\nTransvaal,-26.5,29.5,steppe,\n";
const POWERS: &str =
    "Power,Holds,Aggression,Army\nBritish,Natal; Transvaal,2,\"4 x Bw, 2 x Cv\"\nZulus,Zululand,4,6xWb\n";

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn source_in(folder: &TempDir, text: &str) -> Source {
    Source { file: folder.path().join("own.yaml").display().to_string(), text: text.to_owned() }
}

fn from_sheets(regions: &str, powers: &str) -> Result<Scenario, String> {
    let folder = folder_of(&[("regions.csv", regions.as_bytes()), ("powers.csv", powers.as_bytes())]);
    source_in(&folder, FROM_SHEETS).load(&[]).map_err(|refusal| refusal.to_string())
}

fn as_json(setup: &Setup) -> serde_json::Value {
    serde_json::to_value(Setup { files: [].into(), ..setup.clone() }).unwrap()
}

#[test]
fn spreadsheets_give_the_same_scenario_as_typing_it() {
    let typed = "rules: aggression
regions:
  Natal: { lat: -29.6, lon: 30.4, terrain: hilly, borders: [Zululand, Transvaal] }
  Zululand: { lat: -28.3, lon: 31.4, borders: [Transvaal] }
  Transvaal: { lat: -26.5, lon: 29.5, terrain: steppe }
powers:
  British: { holds: [Natal, Transvaal], aggression: 2, army: '4 x Bw, 2 x Cv' }
  Zulus: { holds: [Zululand], aggression: 4, army: 6xWb }";
    let continental = "\u{feff}Regions;;\r\n\r\nNotes;Province;Latitude (°N);Longitude;TERRAIN;Neighbours;\r\n\
                       wet;Natal;-29,6;30,4;Hilly;\"Zululand\nTransvaal\";\r\n;;;;;;\r\n\
                       ;Zululand;-28,3;31,4;;Transvaal;\r\n;Transvaal;-26,5;29,5;steppe\r\n";
    let expected = as_json(&source(typed).load(&[]).unwrap().setup);
    assert_eq!(as_json(&from_sheets(REGIONS, POWERS).unwrap().setup), expected);
    assert_eq!(as_json(&from_sheets(continental, &POWERS.replace(",2,", ",2.0,")).unwrap().setup), expected);
}

#[test]
fn a_cell_may_hold_keys_of_its_own() {
    let regions = "name,sea,places\nNatal,Zululand,\"{ Durban: { kind: citadel } }\"\nZululand,,Ulundi\nTransvaal\n";
    let setup = from_sheets(regions, POWERS).unwrap().setup;
    let [natal, zululand] = ["Natal", "Zululand"].map(|name| setup.find_region(name).unwrap());
    assert_eq!(setup.map.places[setup.map.citadel(natal).unwrap()].name, "Durban");
    assert_eq!(setup.map.crossing(zululand, natal), Some(Crossing::Sea));
}

#[test]
fn a_fault_in_a_spreadsheet_names_its_own_line() {
    for (from, to, fault) in [
        ("steppe", "moonscape", "regions.csv, line 4: “moonscape” is not"),
        ("Terrain", "Terain", "regions.csv, line 1: “terain” is not a key"),
        (",,Transvaal", ",,Transval", "regions.csv, line 3: “Transval” is not a region"),
        ("Zululand,4", "Zululand,9", "powers.csv, line 3: 9 is out of range"),
        ("6xWb", "\"[6xWb\"", "powers.csv, line 3: The cell “[6xWb” cannot be read"),
        ("6xWb\n", "6xWb\nzulus\n", "powers.csv, line 4: “zulus” is given twice: it is on line 3 too"),
        ("6xWb\n", "6xWb\n,Natal\n", "powers.csv, line 4: This row has no name"),
        ("Lon", "Latitude", "regions.csv: The columns “Lat” and “Latitude” mean the same"),
        ("Power,", "Who,", "powers.csv: It has no row of headings"),
    ] {
        let refusal = from_sheets(&REGIONS.replace(from, to), &POWERS.replace(from, to)).err().expect(fault);
        assert!(refusal.contains(fault) && refusal.contains("has 1 fault."), "{refusal}");
    }
}

const PINNED: &str = "rules: aggression
picture: map.png
regions:
  West: { pin: [100, 150], borders: East }
  East: { pin: [300, 150], terrain: forest }
powers:
  Red: { holds: West, colour: '#ff0000', aggression: 6 }
  Blue: { holds: East, colour: '#0000ff' }
";

fn green_picture() -> Vec<u8> {
    let mut picture = Pixmap::new(400, 300).unwrap();
    picture.fill(Color::from_rgba8(0, 200, 0, 255));
    picture.encode_png().unwrap()
}

fn found(from: &TempDir, text: &str, folder: &Path) -> Campaign {
    Campaign::start(source_in(from, text), &Options { seed: Some(1), ..Options::default() }, folder).unwrap().0
}

#[test]
fn owners_are_drawn_at_their_pins_on_the_players_picture() {
    let own = folder_of(&[("map.png", &green_picture())]);
    let folder = tempdir().unwrap();
    let campaign = found(&own, PINNED, folder.path());
    let drawn = Pixmap::decode_png(
        &report::map_document(campaign.referee(), None, report::MapFormat::Png(Some(800))).unwrap().bytes,
    )
    .unwrap();
    // The picture is twice its size, less a margin, and the discs are 44 pixels in radius.
    let colour = |x: u32, y: u32| drawn.pixel(x, y).map(|it| (it.red(), it.green(), it.blue())).unwrap();
    let tinted = |middle: u32, channel: fn((u8, u8, u8)) -> u8| {
        (middle - 40..middle + 40)
            .flat_map(|x| (265..345).map(move |y| (x, y)))
            .filter(|&(x, y)| channel(colour(x, y)) > 50)
            .count()
    };
    assert_eq!([colour(40, 40), colour(400, 500)], [(0, 200, 0); 2]);
    assert!(tinted(207, |(red, _, blue)| red.saturating_sub(blue)) > 3000);
    assert!(tinted(593, |(red, _, blue)| blue.saturating_sub(red)) > 3000);
    let chronicle = String::from_utf8(report::chronicle(campaign.referee(), Markup::Html).unwrap().bytes).unwrap();
    assert_eq!(chronicle.matches(&campaign.referee().setup().picture.as_ref().unwrap().image.data_url()).count(), 1);
}

#[test]
fn the_journal_alone_brings_back_the_picture_and_the_spreadsheets() {
    let regions = b"name,x,y,terrain,borders\nNatal,50,250,dry,Zululand\nZululand,300,200\nTransvaal,90,40\n";
    let files: [(&str, &[u8]); 3] =
        [("map.png", &green_picture()), ("regions.csv", regions), ("powers.csv", POWERS.as_bytes())];
    let first = tempdir().unwrap();
    let second = tempdir().unwrap();
    let mut campaign = found(&folder_of(&files), &format!("{FROM_SHEETS}picture: map.png\n"), first.path());
    let mut json = Vec::new();
    campaign.export(&mut json).unwrap().unwrap();
    let export = folder_of(&[("all.json", &json)]);
    Campaign::import(&export.path().join("all.json"), second.path()).unwrap();
    for (name, bytes) in files {
        assert_eq!([&first, &second].map(|folder| fs::read(folder.path().join(name)).unwrap()), [bytes; 2]);
        fs::remove_file(first.path().join(name)).unwrap();
    }
    campaign.set(&["turns=3".into()]).unwrap();
    let map = &campaign.referee().setup().map;
    let natal = campaign.referee().setup().find_region("Natal").unwrap();
    assert_eq!(
        (campaign.referee().setup().picture.as_ref().unwrap().regions[natal], map.regions[natal].terrain),
        ([50.0, 250.0], Terrain::Dry)
    );
}

#[test]
fn a_bad_picture_or_pin_is_refused_with_its_line() {
    let tiny = Pixmap::new(20, 20).unwrap().encode_png().unwrap();
    let folder = folder_of(&[("map.png", &green_picture()), ("words.png", b"a map"), ("tiny.png", &tiny)]);
    for (from, to, fault) in [
        ("map.png", "words.png", "line 2: The picture words.png is not a PNG or a JPEG"),
        ("map.png", "tiny.png", "line 2: The picture tiny.png is 20 by 20 pixels"),
        ("map.png", "gone.png", "gone.png cannot be read"),
        ("[300, 150]", "[150, 301]", "line 5: 150 across, 301 down is off the picture, which is 400 by 300"),
        ("[300, 150]", "[300]", "line 5: A pin needs two numbers"),
        ("[300, 150]", "[100, 150]", "line 5: East is pinned on the same spot as West"),
        ("pin: [300, 150], ", "", "line 5: East is not pinned"),
    ] {
        let refusal = refusal(source_in(&folder, &PINNED.replace(from, to)));
        assert!(refusal.contains(fault) && refusal.contains("has 1 fault."), "{refusal}");
    }
    assert!(source(&PINNED.replace("picture: map.png", "")).load(&[]).unwrap().advice[0].contains("Pins are not used"));
}

#[test]
fn a_picture_is_taken_up_to_its_limits_and_refused_past_them() {
    let pinned = PINNED.replace("[100, 150]", "[10, 50]").replace("[300, 150]", "[30, 50]");
    let is_taken = |bytes: &[u8]| source_in(&folder_of(&[("map.png", bytes)]), &pinned).load(&[]).is_ok();
    for (width, height, fits) in [
        (100, 100, true),
        (99, 100, false),
        (400, 100, true),
        (401, 100, false),
        (8000, 2000, true),
        (8001, 2001, false),
    ] {
        assert_eq!(is_taken(&Pixmap::new(width, height).unwrap().encode_png().unwrap()), fits, "{width} by {height}");
    }
    let mut padded = green_picture();
    for (bytes, fits) in [(5 << 20, true), ((5 << 20) + 1, false)] {
        padded.resize(bytes, 0);
        assert_eq!(is_taken(&padded), fits);
    }
}

#[test]
fn a_collection_may_be_up_to_256_kb() {
    let folder = crate::program::Folder::club();
    folder.write("collection.yaml", "#".repeat(256 << 10)).ok("collection");
    folder.write("collection.yaml", "#".repeat((256 << 10) + 1)).refuses("collection", "limit of 256 KB");
}

fn colonial(red: &str) -> Source {
    source(&format!(
        "rules: aggression\ntroops: {{ Riflemen: bows, Mounted Riflemen: light horse, 7-pounders: artillery, Militia: spears }}\n\
         regions: {{ A: {{ borders: B }}, B: {{}} }}\npowers:\n  Red: {{ holds: A, {red} }}\n  Blue: {{ holds: B }}"
    ))
}

fn kinds(red: &str) -> Vec<(usize, String, Troop)> {
    let setup = colonial(red).load(&[]).unwrap().setup;
    let lines = Setup::roster_lines(
        setup.powers[PowerId::at(0)].list.iter().map(|&unit| anabasis::model::Unit { general: false, ..unit }),
    );
    lines
        .into_iter()
        .map(|(unit, count)| (count, setup.kinds[unit.kind].name.clone(), setup.kinds[unit.kind].troop))
        .collect()
}

#[test]
fn the_players_own_troop_types_are_read_in_any_notation() {
    for (list, count, name, troop) in [
        ("4 x Riflemen", 4, "Riflemen", Troop::ancient("bows")),
        ("4xriflemen (Gen)", 4, "Riflemen", Troop::ancient("bows")),
        ("one rifleman", 1, "Riflemen", Troop::ancient("bows")),
        ("Riflemen x 3", 3, "Riflemen", Troop::ancient("bows")),
        ("2 Mounted Riflemen", 2, "Mounted Riflemen", Troop::ancient("light-horse")),
        ("2 x Sikh Riflemen", 2, "Sikh Riflemen", Troop::ancient("bows")),
        ("2 x Riflemen (Ps)", 2, "Riflemen", Troop::ancient("psiloi")),
        ("2 x 7-pounders", 2, "7-pounders", Troop::ancient("artillery")),
        ("5 x militia", 5, "Militia", Troop::ancient("spears")),
        ("3 x hoplites", 3, "hoplites", Troop::ancient("spears")),
    ] {
        assert_eq!(kinds(&format!("army: '{list}'")), [(count, name.to_owned(), troop)], "{list}");
    }
    let priced = "prices: { Guards: { troop: Riflemen }, Mounted Riflemen: { cost: 30 } }";
    assert_eq!(
        kinds(priced),
        [
            (1, "Guards".to_owned(), Troop::ancient("bows")),
            (1, "Mounted Riflemen".to_owned(), Troop::ancient("light-horse"))
        ]
    );
}

#[test]
fn a_troop_type_in_doubt_is_refused_in_the_players_own_words() {
    assert!(refusal(colonial("army: 2 x Militia archers")).contains("Militia archers” could be spears or bows."));
    assert!(refusal(colonial("army: 2-4 Riflemen")).contains("Riflemen” does not say just how many"));
    assert!(refusal(colonial("army: 2 x Gatlings")).contains("Types of your own go under “troops”."));
}

#[test]
fn the_players_own_names_reach_the_battle_sheet() {
    let (campaign, _) = at_first_battle(Source::find("sengoku").unwrap());
    let file = campaign.referee().battles(&Span::ALL).unwrap().into_iter().next().unwrap();
    let game = campaign.referee().table_game(&file).unwrap();
    for army in game.armies.iter() {
        assert!(army.units.iter().any(|unit| unit.name.contains("Yari ashigaru")), "{:?}", army.units);
    }
}
