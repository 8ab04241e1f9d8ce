//! The battle on which a war or a reign turned.

use super::deeds::{self, Deed, Fight};
use super::phrases;
use super::record::Record;
use crate::campaign::{Annal, Annals, View};
use crate::model::{PowerId, RegionId, Side, Turn, words};

/// A conquest within so many turns of a victory is taken for its result.
const CONQUEST_WITHIN: Turn = 3;
/// The tide has turned only if it had run the other way by two deeds, and by one in so many of them all.
const EBB_IN: usize = 8;

pub struct TurningPoint<'a> {
    /// In order. The turning point is at `at`.
    deeds: &'a [Deed<'a>],
    at: usize,
    hero: PowerId,
    /// As [`deeds::verdict`] gives it.
    verdict: i32,
    /// Whether things had been going the other way.
    is_a_reversal: bool,
}

impl<'a> TurningPoint<'a> {
    /// If the tide turned, it is the first battle to go the new way. Otherwise it is the victory that did most or,
    /// if there was none, the last conquest.
    pub fn of(campaign: View, deeds: &'a [Deed<'a>], hero: PowerId) -> Self {
        let verdict = deeds::verdict(deeds, hero);
        let leads = deeds.iter().scan(0, |lead, deed| {
            *lead += deed.fortune(hero) * verdict;
            Some(*lead)
        });
        let depth = 2.max(deeds.len() / EBB_IN) as i32;
        let ebb =
            leads.enumerate().filter(|&(_, lead)| lead <= -depth).min_by_key(|&(at, lead)| (lead, deeds.len() - at));
        let battles = || (0..deeds.len()).filter(|&at| deeds[at].fight().is_some());
        let with_the_verdict = || battles().filter(|&at| deeds[at].fortune(hero) * verdict > 0);
        let reversal = ebb.and_then(|(ebb, _)| with_the_verdict().find(|&at| at > ebb));
        let cost = |at: usize| deeds[at].fight().map_or(0, |fight| losers_share_lost(campaign, fight));
        let greatest =
            with_the_verdict().rev().max_by_key(|&at| (land_gained_after(deeds, at, hero) * verdict, cost(at)));
        let conquest = || deeds.iter().rposition(|deed| deed.fortune(hero) * verdict > 0);
        let hardest = || battles().rev().max_by_key(|&at| cost(at));
        let at = reversal.or(greatest).or_else(conquest).or_else(hardest).unwrap_or(0);
        Self { deeds, at, hero, verdict, is_a_reversal: reversal.is_some() }
    }

    pub fn fight(&self) -> Option<Fight<'a>> {
        self.deeds.get(self.at)?.fight()
    }

    pub fn in_words(&self, campaign: View, annals: &Annals) -> String {
        let Some(&deed) = self.deeds.get(self.at) else { return "No battle is fought.".to_owned() };
        let when = phrases::when(&campaign.setup().calendar, deed.turn());
        let Some(fight) = deed.fight() else {
            let tells_it = |event: &&Annal| event.transfers.iter().any(|it| it.region == deed.region());
            let told =
                annals.of_turn(deed.turn()).iter().find(tells_it).map(|it| words::first_sentence(&it.story.text).0);
            let conquest = told.map(|text| format!("{when}, {}", words::continued(text)));
            return phrases::sentences([Some("No battle decides it".to_owned()), conquest]);
        };
        let lead_in = match self.is_a_reversal {
            true => format!("Then, {when},"),
            false if self.is_even() => format!("The hardest fight comes {when}, when"),
            false => format!("{when},"),
        };
        let battle = format!("{lead_in} {}", phrases::battle(campaign, fight));
        let setup = campaign.setup();
        let prize = self
            .prize()
            .map(|(taker, region)| format!("The victory gives {} to {}", setup.region(region), setup.who(taker)));
        phrases::sentences([
            self.until_then(campaign),
            Some(battle),
            toll(campaign, fight),
            prize,
            self.since(campaign),
        ])
    }

    /// The winner and the region, if the battle itself took it.
    fn prize(&self) -> Option<(PowerId, RegionId)> {
        let fight = self.fight()?;
        let key = fight.file.battle.key;
        let winner = fight.winner()?;
        let &Deed::Conquest(turn, transfer) = self.deeds.get(self.at + 1)? else { return None };
        (turn == key.turn && transfer.region == key.region && transfer.to == Some(winner))
            .then_some((winner, key.region))
    }

    fn is_even(&self) -> bool {
        self.verdict == 0 && deeds::fights(self.deeds).count() > 1
    }

    fn until_then(&self, campaign: View) -> Option<String> {
        if self.is_even() {
            return Some("Neither side keeps the upper hand for long".to_owned());
        }
        let who = campaign.setup().who(self.hero);
        let record = Record { campaign, deeds: &self.deeds[..self.at], hero: self.hero, is_to_come: false };
        record.in_words().filter(|_| self.is_a_reversal).map(|record| format!("At first {who} {record}"))
    }

    /// The later battles are left out unless they go the same way.
    fn since(&self, campaign: View) -> Option<String> {
        let deeds = &self.deeds[self.at + 1 + usize::from(self.prize().is_some())..];
        let record = Record { campaign, deeds, hero: self.hero, is_to_come: true };
        let gained = deeds::land_gained(deeds, self.hero);
        let is_the_peak = self.verdict > 0 && gained < 0;
        let record = match record.bears_out(self.verdict) || is_the_peak {
            true => record.in_words(),
            false => record.of_land().filter(|_| gained * self.verdict > 0),
        }?;
        let goes_on = campaign.setup().who(self.hero).does("go");
        Some(format!("{}{goes_on} on to {record}", if is_the_peak { "It does not last: " } else { "" }))
    }
}

/// The land that changes hands soon after a battle, and before the next that goes otherwise.
fn land_gained_after(deeds: &[Deed], at: usize, hero: PowerId) -> i32 {
    let battle = deeds[at];
    let is_in_its_wake = |deed: &&Deed| {
        deed.turn() <= battle.turn() + CONQUEST_WITHIN
            && (deed.fight().is_none() || deed.fortune(hero) == battle.fortune(hero))
    };
    deeds[at + 1..].iter().take_while(is_in_its_wake).filter(|it| it.fight().is_none()).map(|it| it.fortune(hero)).sum()
}

/// In a draw, the attacker's.
fn losers_share_lost(campaign: View, Fight { file, result }: Fight) -> i64 {
    result.share_lost(campaign.setup(), &file.battle.forces, result.outcome.loser().unwrap_or(Side::Attacker))
}

fn toll(campaign: View, fight: Fight) -> Option<String> {
    let side = fight.result.outcome.loser()?;
    let whose = campaign.setup().who(fight.file.battle.key.powers[side]).possessive();
    let general = if fight.result.losses[side].general { ", and its general is struck down" } else { "" };
    let share = Some(losers_share_lost(campaign, fight)).filter(|&share| share > 0)?;
    let fate = if share < 100 { format!("loses {share}% of its strength") } else { "is wholly broken".to_owned() };
    Some(format!("{whose} army {fate}{general}"))
}
