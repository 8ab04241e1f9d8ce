use anabasis::campaign::{Span, Viewer};
use anabasis::model::{Id, PowerId};

use super::{BORDER, at, playing};
use crate::program::Folder;

#[test]
fn an_ally_gives_passage_and_cannot_be_attacked() {
    let folder = playing(BORDER, "");
    folder.edit("alliance Red Blue");
    folder.edit("position Guard Gap");
    folder.order(&[("First", "move to Rear")]);
    assert_eq!(folder.army("First"), at("Rear", 2000));
    folder.edit("alliance Red Blue --end");
    folder.order(&[]);
    assert_eq!(folder.army("First").unwrap().0, "March");
}

#[test]
fn an_allys_land_is_not_offered_advised_or_told_as_a_conquest() {
    let scenario = "rules: dies-martis
start: spring 150 BC
regions: { Home: { borders: [March, Gap] }, March: { borders: Fort }, Fort: { borders: Rear }, Rear: {}, Gap: { borders: Far }, Far: {} }
powers:
  Red: { holds: [Home, March, Gap], enemies: Green, armies: { First: { in: March, points: 2400 } } }
  Blue: { holds: [Fort, Rear], armies: { Guard: { in: Rear, points: 2000 } } }
  Green: { holds: Far, armies: {} }
";
    let folder = Folder::empty();
    folder.write("allies.yaml", scenario).ok("new allies.yaml . --seed 1 --play Red");
    let asked = folder.edit("alliance Red Blue");
    assert!(asked.contains("move to Fort (Blue's capital, and open to you as an ally)"), "{asked}");
    let advice = folder.status()["question"]["advice"].clone();
    assert!(advice != "move to Fort" && advice != "move to Rear", "{advice}");
    assert!(folder.ok("answer \"move to Fort\"").contains("marches from March to Fort"));
}

#[test]
fn an_army_may_sail_to_an_allys_capital() {
    let scenario = "rules: dies-martis
start: spring 150 BC
regions: { Home: { borders: Far, sea: Isle }, Isle: {}, Far: {} }
powers:
  Red: { holds: Home, enemies: Green, armies: { First: { in: Home, points: 2400 } } }
  Blue: { holds: Isle, armies: {} }
  Green: { holds: Far, armies: {} }
";
    let folder = playing(scenario, "");
    folder.edit("alliance Red Blue");
    assert!(folder.ok("answer \"sail to Isle\"").contains("Isle"));
}

#[test]
fn a_declaration_of_war_on_an_ally_is_refused_because_of_the_alliance() {
    let folder = playing(&BORDER.replace("spring 150", "winter 150"), "");
    folder.edit("alliance Red Blue");
    folder.refuses("answer \"declare war on Blue\"", "Red is allied with Blue.");
}

#[test]
fn an_allys_area_is_refused_as_a_target_because_of_the_alliance() {
    let scenario = "rules: aggression
regions: { A: { borders: [B, C, D] }, B: {}, C: {}, D: {} }
house_rules: { attacks: 1, choose_targets: yes }
powers: { Red: { holds: A, aggression: 6 }, Blue: { holds: B, aggression: 0 }, Green: { holds: [C, D], aggression: 0 } }
";
    let folder = playing(scenario, "");
    folder.edit("alliance Red Blue");
    folder.refuses("answer B", "Red cannot attack B: an ally holds it.");
}

#[test]
fn a_contingent_shares_the_losses_and_goes_home() {
    let folder = playing(BORDER, "--set alliances=on");
    folder.edit("alliance Blue Green");
    folder.edit("war Red Green");
    folder.edit("position Host Rear");
    folder.edit("battle First Guard");
    folder.ok("answer \"send troops\"");
    assert_eq!([folder.army("Guard"), folder.army("Host")], [at("Fort", 2400), at("Rear", 1200)]);
    folder.ok("result --winner Blue --left Red=1500 --left Blue=1800");
    assert_eq!([folder.army("Guard"), folder.army("Host")], [at("Fort", 1500), at("Rear", 1500)]);
}

#[test]
fn the_computers_powers_ally_against_a_larger_neighbour() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set alliances=on");
    folder.ok("run");
    assert!(folder.ok("log").contains(" ally against "));
}

/// Red may raid Blue's Fort, whose tax is 100.
fn before_a_raid(treasury: u32, fog: &str) -> Folder {
    let scenario = BORDER.replace("spring 150", "summer 150").replace("Guard: { in: Fort", "Guard: { in: Rear");
    let scenario = scenario.replace("treasury: 400", &format!("treasury: {treasury}"));
    playing(&scenario, &format!("--set raids=on --set tax=100 --set fog={fog} --dice ask"))
}

#[test]
fn under_fog_only_the_two_powers_and_the_referee_learn_what_a_raid_took() {
    for (treasury, die, public, red, blue) in [
        (400, 4, "get safely home.", "brings Red 100 gold", "costs Blue 100 gold"),
        (0, 4, "get safely home.", "leaves Red's treasury as it was", "leaves Blue's treasury as it was"),
        (400, 1, "are caught.", "costs Red 50 gold", "brings Blue 50 gold"),
        (0, 1, "are caught.", "leaves Red's treasury as it was", "leaves Blue's treasury as it was"),
    ] {
        let folder = before_a_raid(treasury, "on");
        folder.ok("answer \"raid Fort\"");
        folder.ok(&format!("answer {die}"));
        let campaign = folder.open();
        let told = |viewer| {
            let stories = campaign.view(viewer).stories(&Span::ALL).unwrap();
            [public, red, blue].map(|news| stories.iter().any(|story| story.text.contains(news)))
        };
        assert_eq!(told(Viewer::Public), [true, false, false]);
        assert_eq!(told(Viewer::Power(PowerId::at(0))), [true, true, false]);
        assert_eq!(told(Viewer::Power(PowerId::at(1))), [true, false, true]);
        assert_eq!(told(Viewer::Referee), [true, true, true]);
    }
}

#[test]
fn a_raid_promises_no_more_than_the_treasury_is_known_to_hold() {
    let offer = |fog| before_a_raid(30, fog).open().referee().status().unwrap().question.unwrap().lines[1].in_full();
    assert_eq!(offer("off"), "raid Fort (4 or more takes 30 gold; a 1 costs 15)");
    assert!(offer("on").contains("only gold that they have left unspent, if any, and 100 at most"));
}

#[test]
fn a_raid_takes_gold_and_no_land() {
    let gold = |folder: &Folder| {
        [0, 1].map(|power| {
            folder
                .open()
                .referee()
                .status()
                .unwrap()
                .powers
                .iter()
                .find(|it| it.name == ["Red", "Blue"][power])
                .unwrap()
                .treasury
                .unwrap()
        })
    };
    for (die, after) in [("4", [200, 300]), ("2", [100, 400]), ("1", [50, 450])] {
        let scenario = BORDER.replace("spring 150", "summer 150").replace("Guard: { in: Fort", "Guard: { in: Rear");
        let folder = playing(&scenario, "--set raids=on --set tax=100 --dice ask");
        folder.ok("answer \"raid Fort\"");
        folder.ok(&format!("answer {die}"));
        assert_eq!(gold(&folder), after);
        assert!(
            folder
                .open()
                .referee()
                .status()
                .unwrap()
                .powers
                .iter()
                .all(|power| power.name != "Red" || power.regions.len() == 2)
        );
    }
    let folder = playing(BORDER, "");
    folder.edit("raid Red Rear --gold 150");
    assert_eq!(gold(&folder), [250, 250]);
    folder.cannot_edit("raid Red Rear --gold 300", "out of range");
}

const PRESTIGE: &str = "rules: aggression
house_rules: { attacks: 0, turns: 1 }
scoring: { win: 0, draw: 0, margin: 1, general: 2, camp: 2, city: 5, victory: yes }
regions: { Gaul: { borders: Latium }, Latium: { borders: Samnium }, Samnium: { borders: [Apulia, Lucania] }, Apulia: {}, Lucania: {} }
powers: { Gauls: { holds: Gaul }, Rome: { holds: Latium }, Samnites: { holds: [Samnium, Apulia, Lucania] } }
events: [{ turn: 1, power: Gauls, attacks: Latium }]
";

#[test]
fn prestige_counts_the_margin_a_general_a_camp_and_a_city_and_can_win_the_campaign() {
    let folder = playing(PRESTIGE, "");
    folder.edit("prestige Rome 1");
    folder.ok("result --winner Gauls --score 4G-1C");
    // The Gauls: 3 for the margin, 2 for the general and 5 for Latium. Rome: 1, and 2 for the camp.
    let league = folder.ok("league --format md -o -");
    assert!(
        league.contains("| Gauls | 1 | 1 | 0 | 0 | 10 |") && league.contains("| Rome | 1 | 0 | 0 | 1 | 3 |"),
        "{league}"
    );
    assert!(folder.ok("log").contains("the Gauls win it with 10 prestige points"));
}
