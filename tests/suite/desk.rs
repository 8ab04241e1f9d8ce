//! The referee's desk: corrections, edits, reloading and the club's tables.

use anabasis::campaign::{Campaign, Change, Edit, Fate, Letter, Options, ResultEntry, Sender, Span, Verdict};
use anabasis::conformance::{Move, Player, whole};
use anabasis::engine::Stream;
use anabasis::model::Id;
use anabasis::scenario::Source;

use crate::extent;
use crate::program::Folder;
use crate::referee::some_edit;
use crate::trial::{Trial, source, won_by};

pub fn every_scenario(play_all: bool) -> impl Iterator<Item = (String, Campaign)> {
    extent::scenarios().into_iter().map(move |scenario| {
        let options =
            Options { seed: Some(3), play: Vec::from_iter(play_all.then(|| "all".to_owned())), ..Options::default() };
        (scenario.name.clone(), Trial::from(&scenario.name, &options).campaign)
    })
}

fn news(text: &str) -> Edit {
    Edit { change: Change::News, reason: text.to_owned() }
}

#[test]
fn amending_a_result_to_itself_changes_nothing_and_undo_restores_a_real_amendment() {
    for (name, mut campaign) in every_scenario(false) {
        let mut player = Player::new(1);
        let mut results = Vec::new();
        for count in 0..8 {
            let Some(next) = player.next_move(&campaign) else { break };
            next.make(&mut campaign);
            results.extend(if let Move::Result(number, entry) = next { Some((number, entry)) } else { None });
            _ = if count == 3 {
                campaign.edit(news("A comet is seen."))
            } else if count == 5 {
                campaign.run(Some(1))
            } else {
                Ok(())
            };
        }
        let before = whole(&campaign);
        for (number, entry) in results.iter().take(3) {
            let (amendment, is_done) =
                campaign.amend(anabasis::campaign::Viewer::Referee, *number, entry, |_| true).unwrap();
            assert!(
                is_done && amendment == Default::default() && whole(&campaign) == before,
                "{name}, battle {number}: {amendment:?}"
            );
        }
        let file = campaign.referee().battle(Some(results[0].0)).unwrap();
        for power in file.battle.key.powers.iter() {
            campaign
                .amend(
                    anabasis::campaign::Viewer::Referee,
                    file.number,
                    &won_by(&campaign.referee().setup().powers[*power].name),
                    |_| true,
                )
                .unwrap();
            campaign.undo().unwrap();
            assert!(whole(&campaign) == before, "{name}");
        }
    }
}

const RAIDS: &str = "rules: aggression
house_rules: { attacks: 0, turns: 4 }
regions: { Gaul: { borders: Latium }, Latium: { borders: Samnium }, Samnium: { borders: Apulia }, Apulia: {} }
powers: { Gauls: { holds: Gaul }, Rome: { holds: Latium }, Samnites: { holds: Samnium }, Tarentum: { holds: Apulia } }
events:
- { turn: 1, power: Gauls, attacks: Latium }
- { turn: 1, power: Rome, attacks: Samnium }
- { turn: 2, power: Tarentum, attacks: Samnium }
- { turn: 3, power: Samnites, attacks: Apulia }
";

#[test]
fn an_amendment_names_the_open_battle_that_it_calls_off() {
    let folder = Folder::empty();
    folder.write("raids.yaml", RAIDS).ok("new raids.yaml . --seed 1");
    folder.ok("result 1 --draw");
    let said = folder.ok("amend 1 --winner Gauls");
    assert!(said.contains("are now off\n  - Battle 2, the battle in Samnium"), "{said}");
}

#[test]
fn an_amendment_names_the_stars_that_it_takes_away() {
    let folder = Folder::empty();
    folder.ok("new sengoku . --seed 4464639773996547126 --play Takeda");
    folder.ok("result 1 --winner Takeda --score 4G-1");
    let said = folder.ok("amend 1 --score 4G-3");
    assert!(said.contains("(Takeda) unstarred, not marked ★."), "{said}");
}

#[test]
fn an_amendment_names_the_fought_battle_that_it_voids_and_keeps_the_rest() {
    let folder = Folder::empty();
    folder.write("raids.yaml", RAIDS).ok("new raids.yaml . --seed 1");
    for line in ["result 1 --draw --note \"A close thing\"", "result 2 --draw", "result 3 --draw --note Kept"] {
        folder.ok(line);
    }
    // Rome, beaten at home, could not then have attacked Samnium.
    assert!(folder.ok("amend 1 --winner Gauls --dry-run").contains("now void\n  - Battle 2, the battle in Samnium"));
    folder.refuses("amend 1 --winner Gauls", "--yes");
    let said = folder.ok("amend 1 --winner Gauls --yes");
    assert!(said.contains("Latium is held by the Gauls, not Rome."), "{said}");
    assert!(said.contains("Battle 1 is corrected, which takes battle 2 off the record."), "{said}");
    let chronicle = folder.ok("chronicle --format md -o -");
    assert!(
        chronicle.contains("> A close thing")
            && chronicle.contains("> Kept")
            && folder.status()["battles"][0]["id"] == 4
    );
    folder.refuses("amend 4 --draw", "no result to correct");
}

#[test]
fn a_later_result_waits_behind_a_new_battle_and_then_stands() {
    let mut trial = Trial::from(RAIDS, &Options { seed: Some(1), ..Options::default() });
    trial.won_by("Gauls").drawn().campaign.edit(news("A comet is seen.")).unwrap();
    let (amendment, _) = trial
        .campaign
        .amend(
            anabasis::campaign::Viewer::Referee,
            1,
            &ResultEntry { verdict: Verdict::Draw, ..Default::default() },
            |_| true,
        )
        .unwrap();
    assert_eq!((amendment.in_doubt.len(), trial.battles()), (1, vec!["Rome v Samnites in Samnium".to_owned()]));
    assert!(!trial.log().contains("comet"));
    trial.drawn().told("A comet is seen.");
    assert!(matches!(trial.campaign.referee().battle(Some(3)).unwrap().fate, Fate::Decided { .. }));
}

#[test]
fn an_edit_is_logged_with_its_reason_and_undone() {
    let folder = Folder::club();
    let before = folder.status();
    folder.refuses("edit gold Rome 50", "needs a reason");
    folder.refuses("edit gold Rome +50 --reason Tribute", "Aggression Rating has no gold");
    folder.refuses(&format!("edit owner \"{}\" nobody --reason Plague", folder.side("region")), "open battle");
    assert_eq!(folder.status(), before);

    let folder = Folder::campaign("dies-martis --seed 1 --play all");
    let before = folder.status();
    folder.refuses("edit gold Rome -99999 --reason Tribute", "out of range");
    folder.ok("edit gold Rome +50 --reason \"A good harvest\"");
    let is_the_edit = |line: &str| line.contains("Rome,treasury,50,") && line.ends_with("The referee: A good harvest");
    assert!(folder.ok("ledger --format csv -o -").lines().any(is_the_edit));
    folder.ok("undo");
    assert_eq!(folder.status(), before);
}

#[test]
fn reload_takes_a_new_region_rule_and_event_and_status_notices_the_file() {
    let folder = Folder::club();
    folder.ok("result --draw");
    let yaml = folder
        .read("campaign.yaml")
        .replace("regions:\n", "house_rules: { turns: 20 }\nregions:\n  Illyria: { borders: Epirus }\n");
    folder.write(
        "campaign.yaml",
        format!("{yaml}  Teuta: {{ holds: Illyria }}\nevents:\n- {{ turn: 2, news: Pirates! }}\n"),
    );
    assert!(folder.ok("status").contains("not in force until"));
    assert!(
        folder.ok("reload --dry-run").contains("+ Illyria: { borders: Epirus }") && folder.status()["last_turn"] == 10
    );
    folder.ok("reload");
    let status = folder.status();
    assert!(
        status["last_turn"] == 20
            && status["powers"][6]["regions"][0] == "Illyria"
            && status["powers"][0]["regions"][0] == "Latium"
    );
    folder.ok("run --turns 2");
    assert!(folder.ok("log").contains("Pirates!") && folder.ok("chronicle -o -").contains("Illyria"));
    folder.write("campaign.yaml", yaml.replace("Numidia", "Libya")).refuses("reload", "Numidia is gone");
}

#[test]
fn every_module_plays_on_after_gaining_a_region_and_a_power() {
    let club = Source::find(crate::program::CLUB).unwrap().text;
    for module in anabasis::rules::modules() {
        let yaml = club.replace("rules: aggression", &format!("rules: {}", module.about.name));
        let mut campaign = Trial::from(&yaml, &Options { seed: Some(1), ..Options::default() }).campaign;
        let grown =
            yaml.replace("regions:\n", "regions:\n  Illyria: { borders: Epirus }\n") + "  Teuta: { holds: Illyria }\n";
        campaign
            .reload_from(source(&grown), &[], false)
            .unwrap_or_else(|refusal| panic!("{}: {refusal}", module.about.name));
        campaign.run(Some(8)).unwrap();
        assert!(
            !campaign.referee().stories(&Span::ALL).unwrap().is_empty() && campaign.referee().setup().powers.len() == 7
        );
    }
}

#[test]
fn the_club_night_lists_a_provisional_battle_with_those_that_it_waits_for() {
    let night = Folder::campaign("six-kingdoms --seed 1").ok("night --format md -o -");
    assert!(night.contains("| after battle 2 |  | 3 | Picts (anyone) |"), "{night}");
}

#[test]
fn the_league_counts_fought_battles_and_nobody_is_at_two_tables() {
    let folder = Folder::empty();
    folder.write(
        "raids.yaml",
        RAIDS
            .replace("turn: 2, power: Tarentum, attacks: Samnium", "turn: 1, power: Tarentum, attacks: Samnium")
            .replace("- { turn: 1, power: Rome, attacks: Samnium }\n", ""),
    );
    folder.ok("new raids.yaml . --seed 1");
    folder.ok("players Gauls=Alice Tarentum=alice Rome=Bob");
    let night = folder.ok("night --format md -o -");
    assert!(
        night.contains("| 1 | 1 | 1 | Gauls (Alice) | Rome (Bob) |")
            && night.contains("| 2 | 1 | 2 | Tarentum (Alice) | Samnites (Bob, standing in) |"),
        "{night}"
    );
    folder.ok("result 1 --winner Gauls");
    folder.ok("result 2 --auto");
    assert!(
        folder.ok("league --format md -o -").contains("| Alice | 1 | 1 | 0 | 0 | 3 |\n| Bob | 1 | 0 | 0 | 1 | 0 |")
    );
}

#[test]
fn a_correction_keeps_the_score_even_if_it_changes_the_winner() {
    let folder = Folder::empty();
    folder.write("raids.yaml", RAIDS).ok("new raids.yaml . --seed 1");
    folder.ok("result 1 --winner Rome --score 4-1 --general-fell Gauls");
    let before = folder.ok("log");
    folder.ok("amend 1 --note \"In the rain\"");
    assert!(folder.ok("log") == before && folder.ok("chronicle --format md -o -").contains("> In the rain"));
    folder.ok("amend 1 --draw");
    assert!(before.contains("4-1") && folder.ok("log").contains("a draw in Latium, 4-1"));
}

#[test]
fn a_correction_shows_a_solo_player_nothing_that_the_fog_hides() {
    let said = |fog: &str| {
        let folder = Folder::campaign(&format!("dies-martis --seed 1 --play India --set fog={fog}"));
        folder.ok("run --turns 3");
        let file = Campaign::open(&folder.path("")).unwrap().referee().battle(Some(1)).unwrap();
        let sides =
            file.battle.key.powers.iter().map(|power| folder.status()["powers"][power.index()]["name"].to_string());
        let left: String = sides.map(|power| format!(" --left {}=1000\"", power.trim_end_matches('"'))).collect();
        folder.ok(&format!("amend 1 --draw {left} --dry-run")).replace("points left", "")
    };
    assert!(said("off").contains(" points") && !said("thick").contains(" points"));
}

#[test]
fn a_setting_takes_the_place_of_an_earlier_one_and_a_changed_spreadsheet_is_noticed() {
    let folder = Folder::empty();
    folder.write("powers.csv", "name,holds\nA,Kent\nB,Essex\n");
    folder
        .write("kent.yaml", "rules: aggression\nregions: { Kent: { borders: Essex }, Essex: {} }\npowers: powers.csv");
    folder.ok("new kent.yaml . --set turns=5");
    assert!(folder.ok("reload --set turns=5").contains("nothing new"));
    for turns in [6, 5] {
        assert!(folder.ok(&format!("reload --set turns={turns}")).contains(&format!("+ turns={turns}")));
        assert_eq!(folder.status()["last_turn"], turns);
    }
    assert_eq!(folder.write("powers.csv", "name,holds\nA,Kent\nB,Essex\nC,\n").status()["scenario_changed"], true);
    assert!(folder.ok("reload").contains("+ C, (in powers.csv)") && folder.status()["scenario_changed"] == false);
}

/// One of the things that a referee does, at random. It may well be refused.
fn meddle(campaign: &mut Campaign, player: &mut Player, dice: &mut Stream) -> String {
    let powers = campaign.referee().board().powers_on_map();
    let power = powers[dice.lot(powers.len())];
    let name = campaign.referee().setup().powers[power].name.clone();
    let done = match dice.die(16) {
        1 => campaign.edit(Edit { change: some_edit(campaign, dice), reason: "A test".to_owned() }),
        2 => campaign.run(Some(1)),
        3 => campaign.close_orders(),
        4 => campaign.hand_over(&[(name, ["Alice", "computer"][dice.lot(2)].to_owned())]),
        5 => campaign.set(&[["fog=on", "fog=off", "tabletop=points"][dice.lot(3)].to_owned()]).map(drop),
        6 => campaign.undo().map(drop),
        7 => campaign.dice_computers_battles().map(drop),
        8 => campaign
            .amend(anabasis::campaign::Viewer::Referee, dice.die(4), &ResultEntry::default(), |_| true)
            .map(drop),
        9 => {
            let parts = campaign.referee().order_form(power).parts;
            let order = |at: usize| {
                format!("{}: {}\n", parts[at].name, parts[at].choices[dice.lot(parts[at].choices.len())].name)
            };
            let orders: String = (0..parts.len().min(2)).map(order).collect();
            campaign.take_orders(&[Letter::typed("orders", &orders.replace('…', ""))], Sender::Power(power)).map(drop)
        }
        _ => {
            player.next_move(campaign).inspect(|next| next.make(campaign));
            Ok(())
        }
    };
    done.map_or_else(|refusal| refusal.cause, |()| campaign.referee().undoable().unwrap_or_default().to_owned())
}

#[test]
fn whatever_a_referee_has_done_the_campaign_reopens_and_survives_a_correction_that_changes_nothing() {
    const SCENARIOS: [&str; 5] = ["hispania", "dies-martis", "six-kingdoms", "decimo", "hubris"];
    // The later seeds each correct a campaign that has been corrected before.
    for seed in (0..5 * crate::mangling::rounds() as u64).chain([41, 136, 203, 243]) {
        let options = Options { seed: Some(seed), ..Options::default() };
        let mut campaign = Trial::from(SCENARIOS[seed as usize % 5], &options).campaign;
        let mut player = Player::new(seed);
        let mut dice = Stream::numbered(seed, 7);
        let deeds: Vec<String> = (0..30).map(|_| meddle(&mut campaign, &mut player, &mut dice)).collect();
        let before = whole(&campaign);
        campaign.refresh().unwrap();
        assert!(whole(&campaign) == before, "seed {seed}, reopened: {deeds:#?}");
        let amended = campaign.amend(
            anabasis::campaign::Viewer::Referee,
            1,
            &ResultEntry { verdict: Verdict::Unchanged, ..ResultEntry::default() },
            |_| true,
        );
        assert!(whole(&campaign) == before, "seed {seed}: {amended:?} after {deeds:#?}");
    }
}
