//! Sound input, mangled at random: it is read or refused, and never a crash. `ROUNDS=100` tries 100 times as much.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anabasis::campaign::{Letter, Options, Sender};
use anabasis::conformance::audited_play;
use anabasis::engine::{Label, Level, Stream, pick_some};
use anabasis::model::{Date, Score, Troop, notation, sum};
use anabasis::reading::OwnTroops;
use anabasis::rules::modules;
use anabasis::scenario::Source;
use anabasis::tabletop::{Collection, Length, Size};

use crate::program::Folder;
use crate::shapes;
use crate::trial::{Trial, source};

const CLUB: &str = include_str!("../cases/club.yaml");
const SPLINTERS: &str = "0|1|2|9|-1|500|65536|1000000000|4294967296|99999999999999999999|.|,|;|:|-|–|+|x|×|/|(|)|[|]|{|}|\
    \"|'|#|&a |*a| |\n|\r\n|\t|\u{a0}|é|İ|ß|\u{301}|\u{20000}|or|and|the|no|Gen|none|all";

/// Up to three cuts, splinters and pieces of the text itself, each in a place of its own.
fn mangled(text: &str, dice: &mut Stream) -> String {
    let (mut letters, splinters): (Vec<char>, Vec<&str>) = (text.chars().collect(), SPLINTERS.split('|').collect());
    for _ in 0..dice.die(3) {
        let mut stretch = |longest: usize| {
            let start = dice.lot(letters.len() + 1);
            start..letters.len().min(start + dice.lot(longest))
        };
        let cut = stretch(4);
        let copied = stretch(20);
        let splinter = splinters[dice.lot(splinters.len())];
        let piece = if dice.die(3) == 1 { letters[copied].to_vec() } else { splinter.chars().collect() };
        letters.splice(cut, piece);
    }
    letters.into_iter().collect()
}

pub fn rounds() -> usize {
    std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

fn mangle(samples: &[impl AsRef<str>], tries: usize, read: impl Fn(&str)) {
    let mut dice = Stream::numbered(1, 0);
    let texts = samples.iter().cycle().take(rounds() * tries).map(|sample| mangled(sample.as_ref(), &mut dice));
    let failures: Vec<String> =
        texts.filter(|text| catch_unwind(AssertUnwindSafe(|| read(text))).is_err()).take(5).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn an_army_list_has_one_general_and_from_1_to_500_units() {
    let cases: Vec<serde_json::Value> = serde_json::from_str(include_str!("../cases/army-lists.json")).unwrap();
    let lists = cases.iter().map(|case| case["text"].as_str().unwrap());
    let lists: Vec<&str> = lists.chain(["4xRiflemen, 2 Sikh Riflemen (Ps) or Impi", "Impi:\nImpi x 3 (Gen)"]).collect();
    let mut own = OwnTroops::default();
    own.add("Riflemen", Troop::ancient("bows")).and_then(|()| own.add("Impi", Troop::ancient("warband"))).unwrap();
    mangle(&lists, 1000, |text| match own.read_list(text) {
        Ok(list) => {
            assert!((1..=notation::MOST_UNITS).contains(&list.units()));
            assert_eq!(list.items.iter().filter(|item| item.general).count(), 1);
        }
        Err(_) => assert!(own.stranger(text).is_none_or(|name| text.contains(name))),
    });
}

#[test]
fn dates_scores_sums_and_lengths_read_back_what_they_write() {
    fn reads_back<T: std::str::FromStr + std::fmt::Display + PartialEq>(text: &str) {
        assert!(text.parse::<T>().ok().is_none_or(|value| value.to_string().parse().ok() == Some(value)));
    }
    let samples = ["spring 147 BC", "AD 600", "4G-1C", "2,220-450", "6x4 ft", "1.2m by 90 cm", "40 mm", "12.5 in"];
    mangle(&samples, 4000, |text| {
        [reads_back::<Date>, reads_back::<Score>, reads_back::<Length>, reads_back::<Size>]
            .iter()
            .for_each(|check| check(text));
        assert!(sum::read(text).ok().is_none_or(|total| sum::read(&total.to_string()) == Ok(total)));
    });
}

#[test]
fn picks_are_on_the_list_and_none_is_there_twice() {
    let roster = ["Guard", "1st spears", "2nd spears", "Scouts"].map(Label::new);
    mangle(&["1, 3-4", "guard; 2 x Scouts", "#1 and 2nd spears"], 2000, |text| {
        let picks = pick_some(text, &roster).unwrap_or_default();
        assert!(picks.is_sorted_by(|one, next| one < next) && picks.iter().all(|&at| at < roster.len()));
    });
}

#[test]
fn a_collection_reads_back_as_it_is_written() {
    let file = "table: 6x4 ft\ntroops: { Impi: warband }\narmies:\n  Zulus: 8 Impi, 2xPs\n  Gauls:\n    - 2 x cavalry\n\
                terrain: 2 woods, a river";
    let read = |text: &str| Collection::read("collection.yaml", text, OwnTroops::default());
    mangle(&[file], 400, |text| {
        if let Ok(collection) = read(text) {
            let again = read(&collection.write()).unwrap();
            let lists =
                |collection: &Collection| Vec::from_iter(collection.armies().iter().map(|army| army.list.troops()));
            assert_eq!(
                (lists(&again), again.table, &again.terrain),
                (lists(&collection), collection.table, &collection.terrain)
            );
        }
    });
}

#[test]
fn orders_are_read_back_or_their_faults_are_named() {
    for (scenario, orders) in [
        ("hispania", "From: Bob\n1. Hamilcar: move to Lusitania (neutral)\n> Carthage: done\n--\n"),
        ("dies-martis", "Rome: declare war on the Gauls\nArmy of Sicily: detach 500\nReserve Army: sail to Corsica"),
    ] {
        let campaign =
            Trial::from(scenario, &Options { play: vec!["all".into()], seed: Some(1), ..Options::default() }).campaign;
        mangle(&[orders], 25, |text| match campaign.read_orders(&[Letter::typed("mail", text)], Sender::Unstated) {
            Ok(read) => assert!(!read[0].orders.is_empty()),
            Err(refusal) => assert!(refusal.cause.contains("fault")),
        });
    }
}

fn is_played_or_refused(source: Source) {
    match source.load(&[]) {
        Ok(scenario) => _ = audited_play(&scenario, Level::Random, 1, 3),
        Err(refusal) => assert!(refusal.cause.contains("fault")),
    }
}

#[test]
fn a_scenario_is_played_or_refused() {
    let more = "    treasury: 100\n    armies: { Host: { in: Gaul, points: 900 }, Band: { roster: 2xWb } }\n\
                house_rules: { turns: 4 }\nevents:\n- { turn: 2, power: Rome, gold: -50, gains: Gaul, war: Gauls }\n";
    let under = |rules: &str| CLUB.replace("aggression\n", &format!("{rules}\n")) + more;
    let scenarios: Vec<String> = modules().map(|module| under(module.about.name)).collect();
    mangle(&scenarios, 200, |text| is_played_or_refused(source(text)));
}

#[test]
fn a_spreadsheet_or_a_profile_is_played_or_refused() {
    let files = [
        ("prices.csv", "Name,Troop,Quality,Cost\nGuard,Cv,elite,34\nLevy,hordes,,12\n"),
        ("roster.csv", "Name;Count\nGuard (general);1\nLevy;6\n"),
        (
            "regions.csv",
            "name,lat,lon,borders,places\nKent,51.2,0.8,Essex,{ Dover: { kind: citadel } }\nEssex,51.8,0.5,,\n",
        ),
        ("mine.yaml", include_str!("../../campaigns/tabletop/hail-caesar.yaml")),
    ];
    let text = "rules: hispania\ntabletop: mine.yaml\nregions: regions.csv\n\
                powers: { A: { holds: Kent, prices: prices.csv, army: roster.csv }, B: { holds: Essex } }";
    let folder = files.iter().fold(Folder::empty(), |folder, (name, text)| {
        folder.write(name, text);
        folder
    });
    let source = Source { file: folder.path("kent.yaml").display().to_string(), text: text.to_owned() };
    assert!(source.clone().load(&[]).is_ok());
    for (name, sound) in files {
        mangle(&[sound], 50, |text| {
            folder.write(name, text);
            is_played_or_refused(source.clone());
            if let Ok(campaign) = anabasis::campaign::Campaign::in_memory(
                source.clone(),
                &Options { seed: Some(1), ..Options::default() },
            ) {
                assert!(
                    campaign
                        .referee()
                        .open_battles()
                        .unwrap()
                        .iter()
                        .all(|file| campaign.referee().table_game(file).is_ok())
                );
            }
        });
        folder.write(name, sound);
    }
}

/// The YAML examples on a page of the manual.
fn examples_in(page: &str) -> Vec<String> {
    let page = std::fs::read_to_string(format!("docs/{page}.md")).unwrap();
    page.split("```yaml\n").skip(1).map(|block| block.split("```").next().unwrap().to_owned()).collect()
}

/// The club's scenario names the file with these `keys`. A campaign that starts must give its papers and play on.
fn gives_papers_or_is_refused(keys: &str, samples: &[String]) {
    let start = |text: &str| {
        let folder = Folder::empty();
        folder.write("club.yaml", format!("{CLUB}\n{keys}\n")).write("mine.yaml", text);
        let output = folder.run("new club.yaml war --seed 1");
        if output.status.success() {
            shapes::supply(&source(CLUB), &folder.path("war"));
            for line in ["sheet", "sheet --solo", "run --turns 2", "report"] {
                folder.ok(&format!("-C war {line}"));
            }
        } else {
            assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
        }
        output.status.success()
    };
    assert!(start(&samples[0]), "the sound file is refused");
    mangle(samples, 8, |text| _ = start(text));
}

#[test]
fn missions_and_plans_of_ones_own_are_played_or_refused() {
    gives_papers_or_is_refused("missions: mine.yaml", &examples_in("missions"));
    gives_papers_or_is_refused("plans: mine.yaml", &examples_in("solo"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn periods_and_traits_of_ones_own_are_played_or_refused() {
    gives_papers_or_is_refused("period: mine.yaml", &[examples_in("periods")[1].replace("elephants, ", "")]);
    gives_papers_or_is_refused("house_rules: { characters_file: mine.yaml }", &examples_in("characters")[1..]);
}

#[test]
fn cards_of_ones_own_are_played_or_refused() {
    let cards = examples_in("fortune")[1].replace("[Carthage, Egypt]", "Gauls");
    gives_papers_or_is_refused("include: mine.yaml\nhouse_rules: { fortune: yes, fortune_chance: 100 }", &[cards]);
}

#[test]
fn a_mail_is_read_back_or_its_faults_are_named() {
    let mails = ["apple-html", "attached", "flowed", "gmail-forward", "outlook-html-french", "thunderbird-inline"];
    let mails = mails.map(|name| std::fs::read(format!("tests/cases/mail/{name}.eml")).unwrap());
    let options = Options { play: vec!["Rome".into()], seed: Some(1), ..Options::default() };
    let campaign = Trial::from("dies-martis", &options).campaign;
    let folder = Folder::empty();
    mangle(&mails.each_ref().map(|mail| String::from_utf8_lossy(mail)), 30, |text| {
        let letter = Letter::read(folder.write("orders.eml", text).path("orders.eml").as_path());
        match letter.and_then(|letter| campaign.read_orders(&[letter], Sender::Unstated)) {
            Ok(read) => assert!(!read[0].orders.is_empty()),
            Err(refusal) => assert!(!refusal.cause.is_empty()),
        }
    });
}
