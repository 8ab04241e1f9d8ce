//! Nothing that a person typed of a battle is lost by undo or by a correction.

use std::collections::BTreeMap;

use anabasis::campaign::{Campaign, Change, Edit, Fate, Options, ResultEntry, Slip, Verdict, Viewer, Why};
use anabasis::conformance::{Move, Player, whole};
use anabasis::engine::Stream;
use anabasis::model::{Decided, Unit};

use crate::program::Folder;
use crate::trial::Trial;

/// One for each module.
const SCENARIOS: [&str; 5] = ["six-kingdoms", "hispania", "dies-martis", "decimo", "hubris"];

fn start(scenario: &str, seed: u64, play: &[&str]) -> Campaign {
    let play = play.iter().map(|&power| power.to_owned()).collect();
    Trial::from(scenario, &Options { seed: Some(seed), play, ..Options::default() }).campaign
}

fn rounds() -> u64 {
    std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Each result has a note of its own, and every third leaves its losses to be asked for. Gives a result's battle.
fn play_one(campaign: &mut Campaign, player: &mut Player, count: usize) -> Option<u32> {
    let mut next = player.next_move(campaign)?;
    if let Move::Result(_, entry) = &mut next {
        let verdict = entry.verdict.clone();
        if count % 3 == 2 {
            **entry = ResultEntry { verdict, ..ResultEntry::default() };
        }
        entry.note = Some(format!("Note {count}."));
    }
    next.make(campaign);
    if let Move::Result(number, _) = next { Some(number) } else { None }
}

fn slip_of(campaign: &Campaign, battle: u32) -> Option<Slip> {
    let view = campaign.referee();
    let file =
        view.battle(Some(battle)).ok().filter(|file| matches!(file.fate, Fate::Decided { .. } | Fate::Waiting))?;
    view.recorded_slip(&file).unwrap()
}

fn correct_at_random(campaign: &mut Campaign, player: &mut Player, battle: u32) {
    let file = campaign.referee().battle(Some(battle)).unwrap();
    let Move::Result(_, entry) = player.result(campaign, &file) else { unreachable!() };
    campaign.amend(Viewer::Referee, battle, &entry, |_| true).unwrap();
}

fn corrected_and_back(scenario: &str, seed: u64, play: &[&str], moves: usize) -> usize {
    let mut campaign = start(scenario, seed, play);
    let mut player = Player::new(seed);
    let mut battles = Vec::new();
    for count in 0..moves {
        battles.extend(play_one(&mut campaign, &mut player, count));
        if count == moves / 2 {
            _ = campaign.edit(Edit { change: Change::News, reason: "A comet is seen.".to_owned() });
        } else if count == moves * 3 / 4 {
            _ = campaign.run(Some(1));
        }
    }
    let first = whole(&campaign);
    let cancelled = campaign.referee().set_aside(0).unwrap();
    let was_cancelled = |line: &String| cancelled.iter().any(|it| line.starts_with(&format!("Battle {},", it.battle)));
    let mut differed = 0;
    for &battle in battles.iter().step_by(2).take(3) {
        let Some(slip) = slip_of(&campaign, battle) else { continue };
        for _ in 0..=battle % 2 {
            correct_at_random(&mut campaign, &mut player, battle);
        }
        differed += usize::from(whole(&campaign) != first);
        let (review, _) = campaign.amend_slip(Viewer::Referee, battle, &slip, |_| true).unwrap();
        assert!(whole(&campaign) == first, "{scenario}, seed {seed}, battle {battle}: {review:?}");
        assert_eq!(slip_of(&campaign, battle), Some(slip));
        assert!(
            review.set_aside.is_empty() && review.voided.iter().all(was_cancelled),
            "{scenario}, seed {seed}: {review:?}"
        );
    }
    differed
}

#[test]
fn any_result_corrected_and_corrected_back_gives_the_first_history() {
    for scenario in SCENARIOS {
        let differed: usize = (1..=rounds()).map(|seed| corrected_and_back(scenario, seed, &[], 14)).sum();
        assert!(differed > 0, "{scenario}: no correction changed anything");
    }
}

#[test]
fn peoples_decisions_come_back_with_the_first_history() {
    let each = |seed| ["six-kingdoms", "hispania"].map(|scenario| corrected_and_back(scenario, seed, &["all"], 70));
    assert!((1..=rounds()).flat_map(each).sum::<usize>() > 0);
}

#[test]
fn through_any_results_undos_and_corrections_all_that_was_typed_is_in_force_or_listed() {
    for (scenario, seed) in SCENARIOS.into_iter().flat_map(|scenario| (1..=rounds()).map(move |seed| (scenario, seed)))
    {
        let mut campaign = start(scenario, seed, &[]);
        let mut player = Player::new(seed);
        let mut dice = Stream::numbered(seed, 7);
        let mut notes = BTreeMap::new();
        for count in 0..30 {
            let battles: Vec<u32> =
                notes.values().copied().filter(|&battle| slip_of(&campaign, battle).is_some()).collect();
            match dice.die(6) {
                1 => _ = campaign.undo(),
                2 if !battles.is_empty() => {
                    correct_at_random(&mut campaign, &mut player, battles[dice.lot(battles.len())])
                }
                _ => notes.extend(
                    play_one(&mut campaign, &mut player, count).map(|battle| (format!("Note {count}."), battle)),
                ),
            }
        }
        let view = campaign.referee();
        let listed = view.set_aside(0).unwrap();
        for (note, &battle) in &notes {
            let is_listed = listed.iter().any(|aside| aside.battle == battle && aside.said.contains(note));
            let Some(slip) = slip_of(&campaign, battle).filter(|slip| slip.note.as_ref() == Some(note)) else {
                assert!(is_listed, "{scenario}, seed {seed}: {note} of battle {battle} is lost");
                continue;
            };
            let file = view.battle(Some(battle)).unwrap();
            let Fate::Decided { result, .. } = &file.fate else { continue };
            assert_eq!(slip.report.outcome, Some(result.outcome).filter(|_| result.decided != Decided::Diced));
            for side in anabasis::model::Side::BOTH {
                // Another unit of its kind may fall in the place of one that was ticked.
                let kind = |name: String| match name.split_once(' ') {
                    Some((number, kind)) if number.starts_with(char::is_numeric) => kind.to_lowercase(),
                    _ => name.to_lowercase(),
                };
                let mut lost: Vec<String> =
                    result.losses[side].units.iter().map(|&unit| kind(view.setup().unit_name(unit))).collect();
                let Some(ticked) = slip.for_the_rules().lost[side].clone() else { continue };
                let mut ticked: Vec<String> = ticked.into_iter().map(kind).collect();
                lost.sort();
                ticked.sort();
                let is_misfit = listed.iter().any(|aside| (aside.battle, aside.why) == (battle, Why::Misfit));
                assert!(ticked == lost || is_misfit, "{scenario}, seed {seed}, battle {battle}: {ticked:?}, {lost:?}");
            }
        }
    }
}

fn win_with_the_estimated_losses(folder: &Folder, line: &str) {
    folder.ok(line);
    while folder.status()["question"]["of_witness"] == true {
        folder.ok("answer --auto");
    }
}

#[test]
fn a_battle_that_a_correction_voided_comes_back_with_its_note_even_after_more_play() {
    let folder = Folder::campaign("hispania --seed 2");
    win_with_the_estimated_losses(&folder, "result 1 --winner Carthage");
    win_with_the_estimated_losses(&folder, "result 2 --winner Carthage --note \"The elephants held\"");
    let first = folder.ok("log");
    assert!(folder.ok("amend 1 --winner Spanish --yes").contains("Battle 2, the battle in"));
    assert!(folder.ok("log --set-aside").contains("The elephants held"));
    assert!(folder.ok("amend 1 --winner Carthage").contains("stand again\n  - Battle 2"));
    assert_eq!(folder.ok("log"), first);

    folder.ok("amend 1 --winner Spanish --yes");
    let other = folder.status()["battles"][0]["id"].clone();
    folder.ok("result --auto --note \"In the other history\"");
    assert!(folder.ok("amend 1 --winner Carthage --yes").contains(&format!("Battle {other}, the")));
    assert!(folder.ok("log").starts_with(&first));
    assert!(folder.ok("chronicle --format md -o -").contains("> The elephants held"));
}

/// Plays until one power's army is in a second battle, in which it loses all its units. Gives the two battles.
fn two_battles_of_one_army(campaign: &mut Campaign) -> (u32, u32, String) {
    let mut earlier = Vec::new();
    loop {
        let view = campaign.referee();
        let Ok(file) = view.battle(None) else {
            campaign.answer(None).unwrap();
            continue;
        };
        let force = &file.battle.forces.attacker;
        let [power, other] =
            [force.power, file.battle.forces.defender.power].map(|id| view.setup().powers[id].name.clone());
        let again = earlier.iter().find(|(_, army)| *army == force.contingents[0].army).map(|&(battle, _)| battle);
        earlier.push((file.number, force.contingents[0].army));
        let lost =
            vec![(power.clone(), if again.is_some() { "all" } else { "none" }.to_owned()), (other, "none".to_owned())];
        campaign
            .record(None, &ResultEntry { verdict: Verdict::Winner(power.clone()), lost, ..ResultEntry::default() })
            .unwrap();
        if let Some(first) = again {
            return (first, file.number, power);
        }
    }
}

fn attackers_losses(campaign: &Campaign, battle: u32) -> Vec<Unit> {
    let Fate::Decided { result, .. } = campaign.referee().battle(Some(battle)).unwrap().fate else {
        panic!("asked again")
    };
    result.losses.attacker.units
}

#[test]
fn ticks_that_still_fit_are_kept_and_the_rest_are_shown_with_their_battle() {
    let mut campaign = start("hispania", 3, &[]);
    let (first, second, power) = two_battles_of_one_army(&mut campaign);
    let ticked = slip_of(&campaign, second).unwrap().report.lost.attacker.unwrap();
    // The referee's slip for the later battle names a unit that is not in it.
    let mut slip = slip_of(&campaign, second).unwrap();
    slip.report.lost.attacker.as_mut().unwrap().push("99th guards".to_owned());
    let (review, _) = campaign.amend_slip(Viewer::Referee, second, &slip, |_| true).unwrap();
    assert!(review.misfits[0].starts_with(&format!("Battle {second}, ")) && review.misfits[0].contains(&ticked[0]));
    assert!(review.misfits[0].ends_with("fought without 99th guards."), "{review:?}");
    assert_eq!(attackers_losses(&campaign, second).len(), ticked.len());

    let heavier =
        ResultEntry { verdict: Verdict::Unchanged, lost: vec![(power, "all".to_owned())], ..ResultEntry::default() };
    let (review, _) = campaign.amend(Viewer::Referee, first, &heavier, |_| true).unwrap();
    // The army buys the same kinds again, under other numbers.
    assert_eq!([review.voided, review.in_doubt, review.misfits].concat(), [""; 0]);
    assert_eq!(attackers_losses(&campaign, second).len(), ticked.len());
}

#[test]
fn a_tick_for_a_unit_that_now_has_another_number_falls_on_one_of_its_kind() {
    let mut campaign = start("hispania", 3, &[]);
    let (_, second, _) = two_battles_of_one_army(&mut campaign);
    let view = campaign.referee();
    let units: Vec<_> = view.battle(Some(second)).unwrap().battle.forces.attacker.units().collect();
    let last = units.iter().filter(|unit| !unit.general).max_by_key(|unit| unit.number).copied().unwrap();
    let mut slip = slip_of(&campaign, second).unwrap();
    slip.report.lost.attacker = Some(vec![view.setup().unit_name(Unit { number: 99, ..last })]);
    let (review, _) = campaign.amend_slip(Viewer::Referee, second, &slip, |_| true).unwrap();
    assert!(review.misfits.is_empty(), "{review:?}");
    assert_eq!(attackers_losses(&campaign, second), [last]);
}

#[test]
fn a_correction_changes_only_what_it_is_given_and_can_remove_a_note_a_score_or_a_photograph() {
    let folder = Folder::campaign("hispania --seed 3");
    image::RgbImage::new(8, 8).save(folder.path("game.png")).unwrap();
    folder.ok(
        "result 1 --winner Carthage --lost Spanish=T1-5 --lost Carthage=T1-3 --score 5-3 --note Rain --photo game.png",
    );
    let slip = || slip_of(&Campaign::open(&folder.path("")).unwrap(), 1).unwrap();
    let first = slip();
    let said = folder.ok("amend 1 --score 5-2");
    assert!(
        said.contains("Score: 5-2, in place of 5-3.") && said.contains("Carthage lost 2 units, but 3 are ticked"),
        "{said}"
    );
    assert_eq!((slip().report.lost, slip().note), (first.report.lost.clone(), first.note.clone()));
    assert!(
        folder.ok("amend 1 --winner Spanish --photo game.png").contains("It now means 5-2: Carthage loses 5 units")
    );
    assert_eq!((slip().report.lost, slip().report.score.unwrap().to_string()), (first.report.lost, "5-2".to_owned()));
    assert_eq!(slip().photos.len(), 2);
    assert!(
        folder
            .ok("amend 1 --note \"\" --score none --remove-photo 2")
            .contains("Note: left blank, in place of “Rain”.")
    );
    assert_eq!((slip().note, slip().report.score, slip().photos), (None, None, first.photos));
    folder.ok("undo");
    assert_eq!(slip().note.as_deref(), Some("Rain"));
}

#[test]
fn amending_a_note_plays_nothing_again() {
    let folder = Folder::campaign("dies-martis --seed 1");
    folder.ok("run --turns 40");
    let size = || std::fs::metadata(folder.path("journal.db")).unwrap().len();
    let before = size();
    folder.ok("amend 1 --note \"Fought in the rain\"");
    assert!(size() - before < 100_000, "{} bytes were added", size() - before);
    assert!(folder.ok("chronicle --format md -o -").contains("> Fought in the rain"));
}

#[test]
fn a_correction_says_first_whom_it_puts_out_of_the_war() {
    let folder = crate::documents::york_with_dba();
    for (battle, winner, loser) in [(2, "York", "Beauforts"), (3, "Beauforts", "York"), (1, "Nevilles", "Beauforts")] {
        folder.ok(&format!("result {battle} --winner {winner} --lost {winner}=T0 --lost {loser}=T0"));
    }
    let review = folder.ok("amend 3 --winner York --yes");
    let [out, slip] = ["The Beauforts will be out of the war", "What changes on the slip"].map(|it| review.find(it));
    assert!(out.is_some() && out < slip, "{review}");
}

#[test]
fn a_correction_tells_what_becomes_of_scores_and_where_play_then_waits() {
    let folder = Folder::campaign("hubris --seed 11 --set fog=on");
    folder.ok("players Macedon=Alice Seleucids=Bob Ptolemies=Chen");
    folder.ok("result 1 --draw --lost Macedon=none --lost Ptolemies=none");
    let said = folder.ok("amend 1 --winner Macedon --dry-run");
    assert!(said.contains("Victory Points of Macedon come to") && said.contains("Play waits at"), "{said}");
}

/// Battle 3 was fought after Hamilcar marched on Aquitania. Play has gone back to before that year's orders.
fn taken_back_a_year() -> (Folder, serde_json::Value) {
    let folder = Folder::campaign("hispania --play Carthage --seed 41");
    folder.ok("answer --all \"1=reinforce Army of Hamilcar\"");
    folder.ok("answer --all \"Army of Hamilcar=move to Lusitania\"");
    folder.ok("result 2 --winner Carthage --lost Carthage=14 --lost Spanish=1,6,7,8,10,11");
    folder.ok("result 1 --winner Carthage --lost Carthage=2,5,6,7 --lost Spanish=3,4");
    folder.ok("answer --all");
    let third = folder.status()["battles"][0].clone();
    folder.ok("result 3 --winner Spanish --lost Carthage=3,6-12 --lost Spanish=2-4");
    folder.ok("amend 1 --winner Spanish --yes");
    folder.ok("answer --auto");
    (folder, third)
}

fn attacks_this_year(folder: &Folder) -> Vec<String> {
    let log = folder.json("log --json");
    let told = log.as_array().unwrap().iter().filter(|event| event["turn"] == 3);
    let texts = told.map(|event| event["text"].as_str().unwrap().to_owned());
    texts.filter(|text| text.starts_with("Carthage attacks")).collect()
}

#[test]
fn a_plan_shows_the_orders_that_a_correction_has_kept_and_a_change_replaces_one() {
    let (folder, _) = taken_back_a_year();
    let plan = folder.ok("answer --all --dry-run").split_whitespace().collect::<Vec<_>>().join(" ");
    let hamilcar = plan.split("Army of Hamilcar (").nth(1).unwrap().split("Army of Hasdrubal (").next().unwrap();
    assert!(hamilcar.contains("move to Aquitania") && hamilcar.contains("before the correction"), "{plan}");
    folder.ok("answer --all \"Army of Hamilcar=hold\"");
    assert_eq!(attacks_this_year(&folder), ["Carthage attacks Hispania Citerior with the Army of Hasdrubal."]);
}

#[test]
fn a_letter_replaces_an_order_that_a_correction_has_kept_and_names_those_that_stand() {
    let (folder, _) = taken_back_a_year();
    let said = folder.write("orders.txt", "Army of Hamilcar: hold").ok("orders orders.txt");
    assert!(said.contains("Army of Hasdrubal: move to") && !said.contains("without an order"), "{said}");
    assert_eq!(attacks_this_year(&folder), ["Carthage attacks Hispania Citerior with the Army of Hasdrubal."]);
}

#[test]
fn a_game_that_was_played_keeps_its_name_and_mission_when_a_correction_changes_its_forces() {
    let (folder, played) = taken_back_a_year();
    folder.ok("answer --all");
    let campaign = Campaign::open(&folder.path("")).unwrap();
    let now =
        serde_json::to_value(campaign.referee().card(&campaign.referee().battle(Some(3)).unwrap()).unwrap()).unwrap();
    assert_ne!(now["forces"], played["forces"]);
    assert_eq!(
        ["title", "mission", "weather"].map(|key| &now[key]),
        ["title", "mission", "weather"].map(|key| &played[key])
    );
    assert!(now["title"].is_string() && now["mission"].is_string());
}

#[test]
fn a_kept_result_is_said_to_stand_again_and_is_not_given_to_another_army() {
    let (folder, _) = taken_back_a_year();
    let said = |line| folder.ok(line).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said("answer --all").contains("its result from before the correction stands"));
    folder.ok("undo");
    folder.ok("answer --all \"Army of Hamilcar=hold\"");
    assert!(said("result --auto").contains("no longer takes place"));
    folder.ok("undo");
    folder.ok("undo");
    let swapped = said("answer --all \"Army of Hamilcar=hold\" \"Army of Hasdrubal=move to Aquitania\"");
    assert!(swapped.contains("is now between other armies"), "{swapped}");
    assert!(folder.status()["battles"].as_array().unwrap().iter().any(|battle| battle["id"] == 3));
}
