//! The deal, and what a card or an event does. Events are used where a test needs an effect on a known turn.

use anabasis::campaign::{Options, Span};
use anabasis::model::{Id, PowerId, Side};

use super::{at_peace, by_computer, dates_of};
use crate::program::Folder;
use crate::trial::Trial;

/// Rome attacks Gaul in turns 2 and 3, with 10 units against 10.
fn war(events: &str) -> String {
    let attacks = "  - { turn: 2, power: Rome, attacks: Gaul }\n  - { turn: 3, power: Rome, attacks: Gaul }";
    at_peace("aggression", &format!("events:\n{attacks}\n{events}")).replace("8xWb", "8xBd")
}

fn played(scenario: &str) -> Trial {
    Trial::with(scenario, &[])
}

fn rome() -> PowerId {
    PowerId::at(0)
}

const GUIDE: &str =
    "  - { turn: 1, name: A guide, power: Rome, battle: { edge: 1, rule: '{us see} {move} further than {them}.' } }";

#[test]
fn an_edge_is_on_the_sheet_of_the_next_battle_and_of_no_other() {
    let folder = Folder::empty();
    folder.write("war.yaml", war(GUIDE)).ok("new war.yaml war --seed 1");
    let sheet = || folder.ok("-C war sheet --format md -o -");
    assert!(sheet().contains("**A guide.** Rome sees ") && sheet().contains(" further than the Gauls."), "{}", sheet());
    folder.ok("-C war result --draw");
    assert!(!sheet().contains("A guide"));
}

/// Two of the ten are held back. That leaves Rome more than 15% stronger, which is +1 on two dice against two: it wins
/// the 575 throws in 1,296 that it would have won, and the 146 that would have been ties.
#[test]
fn an_edge_tilts_the_odds_and_the_dice() {
    assert_eq!(played(&war("")).status().battles[0].odds.of_winning(Side::Attacker), 44);
    let mut trial = played(&war(GUIDE));
    assert_eq!(trial.status().battles[0].odds.of_winning(Side::Attacker), 56);
    assert_eq!(trial.status().battles[0].edges, ["A guide (+1 for Rome)"]);
    trial.diced().roll("3 3 3 3").told("A guide (+1 for Rome): about 15% of the Gauls' force");
    assert_eq!(trial.holds("Rome"), ["Latium", "Etruria", "Gaul"]);
}

#[test]
fn the_news_of_an_edge_names_its_battle_and_leaves_its_rule_to_the_sheet() {
    let mut trial = played(&war(GUIDE));
    trial.told("Rome has an edge in the battle in Gaul, from “A guide”.");
    assert!(trial.log().contains("That gives Rome an edge in the next battle.\n"), "{}", trial.log());
}

#[test]
fn an_edge_waits_for_the_side_that_it_names_and_lapses_after_three_turns() {
    let edges = |scenario: &str| played(scenario).campaign.referee().board().battles[0].edges.len();
    assert_eq!(edges(&war(&GUIDE.replace("edge: 1", "edge: 1, we are: defender"))), 0);
    let attack_in = |turn| war(GUIDE).replace("turn: 3", "turn: 5").replace("turn: 2", turn);
    assert_eq!(["turn: 3", "turn: 4"].map(|turn| edges(&attack_in(turn))), [1, 0]);
}

/// The Gauls' own attack comes first in the turn, and if it succeeds Rome cannot make its attack.
#[test]
fn an_edge_whose_battle_is_called_off_waits_for_another() {
    let guide = GUIDE.replace("edge: 1", "edge: 1, we are: attacker");
    let raid = "events:\n  - { turn: 2, power: Gauls, attacks: Etruria }";
    let mut trial = played(
        &war(&guide)
            .replace("events:", raid)
            .replace("turn: 3, power: Rome, attacks: Gaul", "turn: 3, power: Rome, attacks: Etruria"),
    );
    assert_eq!(trial.battles(), ["Gauls v Rome in Etruria", "Rome v Gauls in Gaul?"]);
    trial.won_by("Gauls").told("is off");
    let edges: Vec<String> = trial.status().battles.into_iter().flat_map(|battle| battle.edges).collect();
    assert_eq!(edges, ["A guide (+1 for Rome)"], "{}", trial.log());
}

#[test]
fn troops_are_points_or_units_or_an_edge_as_the_rules_keep_them() {
    let plague = "events: [{ turn: 2, name: Plague, power: Rome, troops: -20% }]";
    let after = |scenario: &str| {
        let mut trial = by_computer(scenario);
        _ = trial.campaign.run(Some(2));
        trial
    };
    let pooled = at_peace("dies-martis", plague).replace("army: '2xCv, 8xBd'", "armies: { Host: { points: 2000 } }");
    after(&pooled).told("The Host loses 400 points.");
    let by_units = after(&at_peace("hispania", plague));
    let ledger = by_units.campaign.referee().ledger(2..=2).unwrap();
    assert!(format!("{ledger:?}").contains("Plague") && by_units.log().contains(" loses "), "{}", by_units.log());
    after(&at_peace("aggression", plague)).told("20% of Rome's units, and at least one, as under strength");
}

/// Rome's two homes pay 100 each, and its treasury is empty as the first year opens.
#[test]
fn a_share_of_taxes_that_cannot_be_paid_comes_out_of_the_next_income() {
    let scenario = |events| at_peace("hispania", &format!("house_rules: {{ home_income: 100 }}\n{events}"));
    let settled = |events| {
        let mut trial = played(&scenario(events));
        trial.roll("6 1");
        (trial.log(), trial.campaign.referee().board().treasury(rome()))
    };
    let fine = "events: [{ turn: 1, power: Rome, taxes: -25% }]";
    assert!(settled(fine).0.contains("Rome owes 50 gold"));
    assert_eq!([settled("").1, settled(fine).1], [200, 150]);
}

const LORD: &str = "events:
  - turn: 1
    name: A doubtful lord
    power: Rome
    when: { in: Etruria }
    news: The lord of {region} is writing to {them}.
    choices:
      bribe him: { taxes: -25% }
      watch him: { troops: -10% }
      trust him:
        gamble: { on: 4, then: { news: He is true. }, otherwise: { region: changes sides } }";

#[test]
fn a_choice_offers_what_these_rules_allow_and_says_what_each_costs_and_risks() {
    let lines = |rules| {
        let question = played(&at_peace(rules, LORD)).status().question.unwrap();
        assert_eq!(question.prompt, "A doubtful lord: what does Rome do?");
        question.lines.iter().map(|line| line.in_full()).collect::<Vec<_>>()
    };
    let trust = "trust him (50% chance: Etruria goes over to the Gauls)";
    assert_eq!(lines("aggression"), ["watch him (10% of the units fight under strength in the next battle)", trust]);
    assert!(lines("hispania")[0].starts_with("bribe him (costs "));
}

#[test]
fn a_gamble_takes_a_real_die() {
    for (die, holds) in [("4", 2), ("3", 1)] {
        let mut trial = played(&at_peace("aggression", LORD));
        trial.answer("trust him").roll(die);
        assert_eq!(trial.holds("Rome").len(), holds);
    }
}

#[test]
fn the_computer_takes_the_least_loss() {
    let mut trial = by_computer(&at_peace("aggression", LORD));
    trial.told("The lord of Etruria is writing to the Gauls.").told("Rome chooses “watch him”.");
}

fn with_deck(cards: &str, chance: u32) -> String {
    let settings =
        format!("house_rules: {{ fortune: on, fortune_chance: {chance}, turns: 9, single_years: 9, attacks: 0 }}");
    at_peace("aggression", &format!("{settings}\nwithout_cards: all\ncards:\n{cards}")).replace("active: no,", "")
}

#[test]
fn each_power_has_a_card_before_any_has_a_second_and_none_in_the_first_turn() {
    let trial = by_computer(&with_deck("  Rain: { news: 'Rain falls on {us}.' }", 50));
    assert_eq!(dates_of(&trial, "Rain"), (142..=149).rev().map(|year| format!("{year} BC")).collect::<Vec<_>>());
    assert_eq!(dates_of(&trial, "Rain falls on Rome").len(), 4);
}

#[test]
fn a_card_is_drawn_only_where_it_fits_and_only_so_often() {
    let cards = "  Snow: { when: { country: hilly }, news: 'Snow falls on {us}.' }
  Mine: { news: Silver., taxes: 10% }
  Druids: { power: Gauls, times: 2, from: 145 BC, news: 'Druids visit {us}.' }";
    let trial = by_computer(&with_deck(cards, 100));
    assert_eq!(["Snow", "Snow falls on Rome", "Silver"].map(|news| dates_of(&trial, news).len()), [8, 8, 0]);
    assert_eq!(dates_of(&trial, "Druids visit the Gauls"), ["145 BC", "144 BC"]);
}

#[test]
fn under_fog_a_rival_reads_the_news_but_not_the_numbers() {
    let events = "fog: on\nevents: [{ turn: 1, power: Rome, taxes: 50%, news: Rome finds silver. }]";
    let trial = Trial::from(&at_peace("hispania", events), &Options { play: vec!["all".into()], ..Options::default() });
    let told = |power| {
        let stories = trial.campaign.view(anabasis::campaign::Viewer::Power(PowerId::at(power))).stories(&Span::ALL);
        ["finds silver", "Rome gains"].map(|words| stories.iter().flatten().any(|story| story.text.contains(words)))
    };
    assert_eq!([told(0), told(1)], [[true, true], [true, false]]);
}

#[test]
fn a_general_who_dies_of_a_card_commands_no_more() {
    let scenario = war("  - { turn: 2, power: Rome, news: '{general} eats oysters.', general: dies }");
    let mut trial =
        Trial::from(&scenario.replace("Etruria], active", "Etruria], leader: Fabius, active"), &Options::default());
    trial.told("Fabius eats oysters.");
    let commander = trial.status().battles[0].forces.attacker.leader.clone();
    assert!(commander.is_some_and(|name| name != "Fabius"), "{}", trial.log());
}
