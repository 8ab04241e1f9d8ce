//! The weekly command: play on until there is a battle worth setting up.

use std::cmp::Reverse;

use crate::campaign::{Campaign, Tabletop, View};
use crate::engine::{Answer, Giver, Play, Stream};
use crate::model::{Battle, BattleKey, Refusal, Turn, words};
use crate::tabletop::Battlefield;

/// An underdog with less chance than this, in per cent, makes a poor evening.
const FAIR_CHANCE: i32 = 15;
/// A battle that fits the player's figures worse than this, out of 100, is not worth setting up.
const FAIR_FIT: u8 = 20;
/// How many turns it looks ahead.
const MOST_TURNS_SKIPPED: Turn = 40;

pub struct Skipped {
    pub diced: u32,
    /// The battle to set up, if that is why it stopped.
    pub battle: Option<u32>,
    /// Why it stopped, in a sentence.
    pub why: String,
}

/// What a firm battle is to the player, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Own,
    Fair,
    Lopsided,
}

impl Campaign {
    /// Dices the computer's lopsided battles until only good ones are open, or a person is needed.
    pub fn skip_ahead(&mut self) -> Result<Skipped, Refusal> {
        let first_turn = self.board().turn;
        let tabletop = self.referee().tabletop()?;
        let diced = self.dice_each("lopsided battle", |campaign, play| {
            campaign
                .referee()
                .next_to_dice(play, &tabletop)
                .filter(|battle| battle.turn < first_turn + MOST_TURNS_SKIPPED)
        })?;
        let mut good: Vec<(Worth, BattleKey)> =
            self.referee().worths(&self.play, &tabletop).filter(|&(worth, _)| worth != Worth::Lopsided).collect();
        good.sort_by_cached_key(|&(worth, key)| {
            (worth, Reverse(self.board().battle(key).map(|battle| self.referee().fit(&tabletop, battle))))
        });
        let best = good.first().copied();
        let battle = best.map(|(_, key)| self.referee().number(key)).transpose()?;
        let why = match best.zip(battle) {
            _ if self.referee().is_over() => "The campaign has ended, so no more battles will come.".to_owned(),
            Some(((Worth::Own, _), number)) => format!("Battle {number} is your own: fight it, or choose to dice it."),
            Some((_, number)) => format!("Battle {number} is worth setting up."),
            None if self.referee().question().is_some() => {
                "There is a question for you before the next battle.".to_owned()
            }
            None => format!("In {MOST_TURNS_SKIPPED} turns, no battle has been even enough to be worth setting up."),
        };
        Ok(Skipped { diced, battle, why })
    }

    /// Dices those, as one command.
    pub fn dice_computers_battles(&mut self) -> Result<u32, Refusal> {
        let battles = self.referee().computers_battles();
        self.dice_each("battle", |_, play| {
            play.open_battles().map(|battle| battle.key).find(|key| battles.contains(key))
        })
    }

    /// Dices one battle after another for as long as there is a `next`, and says how many.
    fn dice_each(&mut self, noun: &str, next: impl Fn(&Self, &Play) -> Option<BattleKey>) -> Result<u32, Refusal> {
        let mut diced = 0;
        self.change(|campaign, draft| {
            while let Some(battle) = next(campaign, &draft.play) {
                draft.play.position.answers.give(battle.spelt(campaign.setup()), Answer::diced(), Giver::Computer);
                draft.go_on();
                diced += 1;
            }
            Ok((diced > 0).then(|| format!("the dicing of {}", words::count(diced, noun))))
        })?;
        Ok(diced)
    }
}

impl View<'_> {
    /// The open battles in which the computer moves both sides.
    pub fn computers_battles(&self) -> Vec<BattleKey> {
        let open = self.campaign.play.open_battles().map(|battle| battle.key);
        open.filter(|&battle| !self.seating().has_a_person_in(battle)).collect()
    }

    /// Whether skipping ahead would do anything.
    pub fn has_lopsided_battle(&self) -> bool {
        self.tabletop().is_ok_and(|tabletop| self.next_to_dice(&self.campaign.play, &tabletop).is_some())
    }

    fn next_to_dice(&self, play: &Play, tabletop: &Tabletop) -> Option<BattleKey> {
        self.worths(play, tabletop)
            .find(|&(worth, _)| worth == Worth::Lopsided && play.question().is_none())
            .map(|(_, key)| key)
    }

    fn worths(&self, play: &Play, tabletop: &Tabletop) -> impl Iterator<Item = (Worth, BattleKey)> {
        play.open_battles().filter(|battle| battle.is_firm()).map(|battle| (self.worth(battle, tabletop), battle.key))
    }

    fn worth(&self, battle: &Battle, tabletop: &Tabletop) -> Worth {
        if self.seating().has_a_person_in(battle.key) {
            return Worth::Own;
        }
        let odds = self.campaign.game().resolver().odds(self.setup(), battle);
        let is_fair = battle.key.situation.is_army_against_army() && odds.attacker.min(odds.defender) >= FAIR_CHANCE;
        if is_fair && self.fit(tabletop, battle) >= FAIR_FIT { Worth::Fair } else { Worth::Lopsided }
    }

    /// How well the player's figures can field it, on a typical field for its country.
    fn fit(&self, tabletop: &Tabletop, battle: &Battle) -> u8 {
        if tabletop.collection.is_none() {
            return 100;
        }
        let mut dice = Stream::numbered(0, 0);
        let field =
            Battlefield::lay(&tabletop.profile, battle.country, battle.key.situation, &mut |sides| dice.die(sides));
        self.meet(tabletop, battle, &field, |meeting| meeting.fit())
    }
}
