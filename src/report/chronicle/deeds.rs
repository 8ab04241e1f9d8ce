//! The battles and conquests that wars and reigns are made of, and how they add up.

use std::collections::HashMap;

use crate::campaign::{Annal, Annals, BattleFile, Fate};
use crate::engine::Transfer;
use crate::model::{BattleResult, Decided, Outcome, PowerId, RegionId, Turn};

#[derive(Clone, Copy)]
pub enum Deed<'a> {
    Battle(Fight<'a>),
    Conquest(Turn, Transfer),
}

#[derive(Clone, Copy)]
pub struct Fight<'a> {
    pub file: &'a BattleFile,
    pub result: &'a BattleResult,
}

/// In order. A conquest follows the turn's last battle for its region, or else all of the turn's battles.
pub fn all<'a>(battles: &'a [BattleFile], annals: &Annals) -> Vec<Deed<'a>> {
    let fights = battles.iter().filter_map(Fight::of).filter(|fight| fight.result.outcome != Outcome::CalledOff);
    let conquests = annals.transfers().map(|(turn, transfer)| Deed::Conquest(turn, transfer));
    let mut deeds: Vec<(usize, Deed)> = fights.map(Deed::Battle).enumerate().collect();
    let last_battles: HashMap<_, _> = deeds.iter().map(|&(at, deed)| ((deed.turn(), deed.region()), at)).collect();
    let place = |deed: Deed| last_battles.get(&(deed.turn(), deed.region())).copied().unwrap_or(usize::MAX);
    deeds.extend(conquests.map(|deed| (place(deed), deed)));
    deeds.sort_by_key(|&(at, deed)| (deed.turn(), at));
    deeds.into_iter().map(|(_, deed)| deed).collect()
}

impl<'a> Fight<'a> {
    pub fn of(file: &'a BattleFile) -> Option<Self> {
        if let Fate::Decided { result, .. } = &file.fate { Some(Self { file, result }) } else { None }
    }

    pub fn winner(self) -> Option<PowerId> {
        self.result.outcome.winner().map(|side| self.file.battle.key.powers[side])
    }

    /// Whether it was fought on the table, or a player has kept anything of it.
    pub fn is_a_players(self) -> bool {
        let has_keepsakes =
            matches!(&self.file.fate, Fate::Decided { note, photos, .. } if note.is_some() || !photos.is_empty());
        has_keepsakes || self.result.decided == Decided::Fought
    }
}

impl<'a> Deed<'a> {
    pub fn turn(self) -> Turn {
        match self {
            Self::Battle(fight) => fight.file.battle.key.turn,
            Self::Conquest(turn, _) => turn,
        }
    }

    pub fn region(self) -> RegionId {
        match self {
            Self::Battle(fight) => fight.file.battle.key.region,
            Self::Conquest(_, transfer) => transfer.region,
        }
    }

    pub fn fight(self) -> Option<Fight<'a>> {
        if let Self::Battle(fight) = self { Some(fight) } else { None }
    }

    /// The attacker and the defender, or the new owner and the old.
    pub fn powers(self) -> [Option<PowerId>; 2] {
        match self {
            Self::Battle(fight) => {
                [fight.file.battle.key.powers.attacker, fight.file.battle.key.powers.defender].map(Some)
            }
            Self::Conquest(_, transfer) => [transfer.to, transfer.from],
        }
    }

    pub fn involves(self, power: PowerId) -> bool {
        self.powers().contains(&Some(power))
    }

    /// For a power that has a part in it: 1 for a victory or a gain, -1 for a defeat or a loss, and 0 for a draw.
    pub fn fortune(self, power: PowerId) -> i32 {
        match self {
            Self::Battle(fight) => fight.winner().map_or(0, |winner| if winner == power { 1 } else { -1 }),
            Self::Conquest(_, transfer) => {
                i32::from(transfer.to == Some(power)) - i32::from(transfer.from == Some(power))
            }
        }
    }

    /// The number of the last event in which the rules tell of it.
    pub fn event(self, annals: &Annals) -> Option<u32> {
        let tells_it = |event: &&Annal| match self {
            Self::Battle(fight) => event.story.battle == Some(fight.file.number) && !event.story.is_an_extras(),
            Self::Conquest(_, transfer) => event.transfers.iter().any(|it| it.region == transfer.region),
        };
        annals.of_turn(self.turn()).iter().rfind(tells_it).map(|event| event.story.id)
    }

    /// How much it adds to a chapter's claim to be told.
    pub fn interest(self) -> usize {
        self.fight().map_or(1, |fight| if fight.is_a_players() { 8 } else { 2 })
    }
}

pub fn fights<'a>(deeds: &[Deed<'a>]) -> impl DoubleEndedIterator<Item = Fight<'a>> + Clone {
    deeds.iter().filter_map(|deed| deed.fight())
}

pub fn interest(deeds: &[Deed]) -> usize {
    deeds.iter().map(|deed| deed.interest()).sum()
}

pub fn victories(deeds: &[Deed], power: PowerId) -> usize {
    fights(deeds).filter(|fight| fight.winner() == Some(power)).count()
}

/// How many battles a power wins, draws and loses, each with its verb, unless it is none.
pub fn tally(deeds: &[Deed], power: PowerId) -> Vec<(&'static str, usize)> {
    let count = |fortune| fights(deeds).filter(|&fight| Deed::Battle(fight).fortune(power) == fortune).count();
    [("win", count(1)), ("draw", count(0)), ("lose", count(-1))].into_iter().filter(|&(_, count)| count > 0).collect()
}

/// The regions that a power is left with and did not have, and those that it had and has lost.
pub fn won_and_lost(deeds: &[Deed], power: PowerId) -> [Vec<RegionId>; 2] {
    let mut balances = indexmap::IndexMap::<RegionId, i32>::new();
    for deed in deeds.iter().filter(|deed| deed.fight().is_none()) {
        *balances.entry(deed.region()).or_default() += deed.fortune(power);
    }
    [1, -1].map(|sign| balances.iter().filter(|(_, it)| it.signum() == sign).map(|(&region, _)| region).collect())
}

pub fn land_gained(deeds: &[Deed], power: PowerId) -> i32 {
    let [won, lost] = won_and_lost(deeds, power);
    won.len() as i32 - lost.len() as i32
}

/// 1 if they leave a power better off, by land or else by battles; -1 if worse; and otherwise 0.
pub fn verdict(deeds: &[Deed], power: PowerId) -> i32 {
    match land_gained(deeds, power) {
        0 => deeds.iter().filter(|deed| deed.fight().is_some()).map(|deed| deed.fortune(power)).sum::<i32>().signum(),
        gained => gained.signum(),
    }
}
