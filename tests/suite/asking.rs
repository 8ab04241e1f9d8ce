//! Asking less: the staff's plan, standing instructions, and how many answers a battle costs.

mod instructions;
mod plans;

use std::collections::{BTreeMap, BTreeSet};

use anabasis::campaign::{Campaign, ResultEntry, Revision, Verdict, Viewer};

use crate::program::Folder;

/// What a careful player was asked.
#[derive(Debug, Default)]
pub struct Tally {
    /// One for each screen that is accepted, and each result that is entered.
    pub answers: u32,
    /// The player's own.
    pub battles: u32,
    /// By the topic of each screen's first question.
    pub screens: BTreeMap<String, u32>,
    /// The topics that name no rule, and those with an option that does not say what it does.
    pub unexplained: BTreeSet<String>,
}

impl Tally {
    pub fn per_battle(&self) -> f64 {
        f64::from(self.answers) / f64::from(self.battles)
    }

    fn count(&mut self, topic: &str) {
        self.answers += 1;
        *self.screens.entry(topic.to_owned()).or_default() += 1;
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |mut sum, tally| {
            sum.answers += tally.answers;
            sum.battles += tally.battles;
            tally.screens.into_iter().for_each(|(topic, count)| *sum.screens.entry(topic).or_default() += count);
            sum.unexplained.extend(tally.unexplained);
            sum
        })
    }
}

/// Plays one power for so many turns, reading and accepting every screen. Only others' battles are left to the staff.
/// `new` is what follows that command's name.
pub fn careful_play(new: &str, turns: u32) -> Tally {
    let folder = Folder::campaign(new);
    let mut campaign = Campaign::open(&folder.path("")).unwrap();
    let mut tally = Tally::default();
    let mut duties = campaign.referee().duties();
    duties.retain(|duty| duty.name == "Battles that no player is in");
    campaign.instruct(&[], &duties).unwrap();
    tally.count("instructions");
    while campaign.referee().board().turn <= turns && !campaign.referee().is_over() {
        match campaign.referee().question().map(|question| question.topic) {
            Some(topic) => {
                tally.count(topic);
                answer(&mut campaign, &mut tally);
            }
            None => fight(&mut campaign, &mut tally),
        }
    }
    tally
}

fn answer(campaign: &mut Campaign, tally: &mut Tally) {
    let Some(agenda) = campaign.referee().agenda(&Revision::default()) else { return campaign.answer(None).unwrap() };
    for clause in agenda.items.iter().flat_map(|item| &item.clauses) {
        let topic = clause.question.topic;
        if clause.card.rules.is_empty() && !topic.is_empty() {
            tally.unexplained.insert(format!("{topic}: no rule"));
        }
        let bare = clause.question.options().iter().find(|option| option.detail.is_empty());
        tally.unexplained.extend(bare.map(|option| format!("{topic}: {}", option.name.split(' ').next().unwrap())));
    }
    campaign.accept_agenda(Viewer::Referee, &agenda.revision).unwrap();
    assert!(tally.answers < 2000, "{tally:?}");
}

fn fight(campaign: &mut Campaign, tally: &mut Tally) {
    let view = campaign.referee();
    let open = view.open_battles().unwrap();
    let is_own = |powers: &[_]| powers.iter().any(|&power| view.is_played(power));
    let own = open.iter().filter(|file| file.battle.is_firm());
    match own
        .map(|file| (file.number, file.battle.key.powers))
        .find(|(_, powers)| is_own(&[powers.attacker, powers.defender]))
    {
        Some((number, _)) => {
            campaign.record(Some(number), &ResultEntry { verdict: Verdict::Dice, ..ResultEntry::default() }).unwrap();
            tally.battles += 1;
            tally.count("result");
        }
        None => {
            assert!(campaign.dice_computers_battles().unwrap() > 0);
            tally.count("others' battles");
        }
    }
}

/// Of each module, a power that is in the thick of its war, and enough turns for several battles.
const CAMPAIGNS: [(&str, u32); 5] = [
    ("six-kingdoms --play Mercia --set choose_targets=yes", 10),
    ("hispania --play Carthage", 9),
    ("dies-martis --play Rome", 16),
    ("decimo --play Skarnings", 16),
    ("hubris --play Macedon", 11),
];

#[test]
#[ignore = "slow: .ci/run runs it"]
fn in_every_module_a_battle_costs_at_most_15_answers_and_every_option_is_explained() {
    assert_eq!(CAMPAIGNS.len(), anabasis::rules::modules().count());
    let play = |(new, turns)| (new, (1..=2).map(|seed| careful_play(&format!("{new} --seed {seed}"), turns)).sum());
    let tallies: [(&str, Tally); 5] = CAMPAIGNS.map(play);
    println!("{tallies:?}");
    for (new, tally) in tallies {
        assert!(tally.per_battle() <= 15.0 && tally.unexplained.is_empty(), "{new}: {tally:?}");
    }
}
