//! What identifies a battle, and how the journal spells it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{PowerId, RegionId, Setup, Side, Sides, Situation, Turn};

/// How rules know a battle. The journal gives each key its public number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct BattleKey {
    /// When it was announced.
    pub turn: Turn,
    /// How the armies meet.
    pub situation: Situation,
    /// Where it is fought, or off which coast.
    pub region: RegionId,
    /// Who fights it.
    pub powers: Sides<PowerId>,
    /// How many like it were announced before.
    pub count: u32,
}

impl BattleKey {
    /// "battle in Sicily", "sea battle off Sicily".
    pub fn title(self, setup: &Setup) -> String {
        let place = if self.situation == Situation::Sea { "off" } else { "in" };
        format!("{} {place} {}", self.situation.name(), setup.region(self.region))
    }

    /// The key by name, as the journal stores it.
    pub fn spelt(self, setup: &Setup) -> String {
        let Sides { attacker, defender } = Sides::from_fn(|side| &setup.powers[self.powers[side]].name);
        let situation = self.situation.name();
        let region = setup.region(self.region);
        format!("{}|{situation}|{region}|{attacker}|{defender}|{}", self.turn, self.count)
    }

    /// The key that is [`spelt`](Self::spelt) so.
    pub fn read(setup: &Setup, spelt: &str) -> Option<Self> {
        let (turn, rest) = spelt.split_once('|')?;
        let (situation, rest) = rest.split_once('|')?;
        let (names, count) = rest.rsplit_once('|')?;
        let powers = |(attacker, defender): (&str, &str)| {
            Some(Sides { attacker: setup.power_named(attacker).ok()?, defender: setup.power_named(defender).ok()? })
        };
        let (region, powers) = splits_at_a_bar(names).find_map(|(region, rest)| {
            Some((setup.find_region(region).ok()?, splits_at_a_bar(rest).find_map(powers)?))
        })?;
        Some(Self {
            turn: turn.parse().ok()?,
            situation: Situation::ALL.into_iter().find(|known| known.name() == situation)?,
            region,
            powers,
            count: count.parse().ok()?,
        })
    }

    /// The side that a power is on, if it fights here.
    pub fn side_of(self, power: PowerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.powers[side] == power)
    }
}

/// Every way to split a text in two at a `|`, since a name may hold one.
fn splits_at_a_bar(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices('|').map(move |(at, _)| (&text[..at], &text[at + 1..]))
}
