//! What the built-in scenario gives when the computer moves every power. `CAMPAIGNS=200` plays that many.

use anabasis::campaign::{Options, Span};
use anabasis::engine::{Fork, Seat, Stream};
use anabasis::scenario::Source;

use crate::asking::{Tally, careful_play};
use crate::trial::Trial;

fn campaigns(usual: u64) -> u64 {
    std::env::var("CAMPAIGNS").map_or(usual, |count| count.parse().unwrap())
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn at_most_8_forces_in_30_years_are_lost_without_a_battle() {
    let runs = campaigns(4);
    let lost: usize = (1..=runs).map(lost_unfought).sum();
    assert!(lost as u64 <= 8 * runs, "{lost} in {runs} campaigns");
}

/// Those that are cornered, lost with a citadel or made to change sides, where no battle was the cause.
fn lost_unfought(seed: u64) -> usize {
    let options = Options { seed: Some(seed), ..Default::default() };
    let mut trial = Trial::from("dies-martis", &options);
    trial.campaign.run(Some(120)).unwrap();
    let stories = trial.campaign.referee().stories(&Span::ALL).unwrap();
    let fates = ["cornered and destroyed", "lost with the citadel", "the beaten general is given up"];
    stories.iter().filter(|story| story.battle.is_none() && fates.iter().any(|fate| story.text.contains(fate))).count()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn fifty_years_give_five_battles_in_two_and_rome_leads_most_often_but_not_always() {
    let scenario = Source::find("dies-martis").unwrap().load(&["turns=200".to_owned()]).unwrap();
    let powers = &scenario.setup.powers;
    let rome = powers.ids().find(|&power| powers[power].name == "Rome").unwrap();
    let fork = Fork::opening(scenario.start(), powers.map(|_| Seat::default()));
    let runs = campaigns(8);
    let mut leads = powers.map(|_| 0);
    let mut battles = Vec::new();
    for seed in 0..runs {
        let mut game = fork.game.fork();
        let mut simulation = fork.simulation(Stream::numbered(seed, 0));
        simulation.play(&mut *game, |_| false);
        battles.append(&mut simulation.fought);
        game.board().ending.unwrap().winner.into_iter().for_each(|winner| leads[winner] += 1);
    }
    let without_rome = battles.iter().filter(|battle| battle.powers.iter().all(|&power| power != rome)).count();
    assert!(battles.len() as u64 >= 125 * runs && without_rome * 4 >= battles.len(), "{}", battles.len());
    // A few campaigns can stray by two either way. Two hundred must meet the goal exactly.
    let luck = if runs < 200 { 2 } else { 0 };
    assert!(leads.iter().all(|&other| other <= leads[rome] + luck), "{leads:?}");
    assert!(leads[rome] * 5 < runs * 4 + luck * 5, "{leads:?}");
}

#[test]
fn a_small_power_too_gives_at_most_15_answers_a_battle_and_every_option_is_explained() {
    let tally: Tally = ["Carthage", "Parthia"]
        .map(|power| careful_play(&format!("dies-martis --seed 1 --play {power}"), 32))
        .into_iter()
        .sum();
    assert!(tally.per_battle() <= 15.0 && tally.unexplained.is_empty(), "{tally:?}");
}
