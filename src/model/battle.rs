//! A battle from its announcement to its result.

use std::ops::{Index, IndexMut, RangeInclusive};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Army, ArmyId, Commander, Crossing, Edge, LeaderId, Mishap, Points, PowerId, Regiment, RegimentId, RegionId, Score,
    Setup, Terrain, Turn, Unit, part_of,
};

/// One of the two sides of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The side that brought the battle on.
    Attacker,
    /// The side that was attacked.
    Defender,
}

impl Side {
    /// The attacker first.
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    /// Its enemy.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Sides<T> {
    /// The attacker's value.
    pub attacker: T,
    /// The defender's value.
    pub defender: T,
}

impl<T> Sides<T> {
    /// Makes the attacker's value, then the defender's.
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        Self { attacker: make(Side::Attacker), defender: make(Side::Defender) }
    }

    /// As [`from_fn`](Self::from_fn), stopping at the first error.
    pub fn try_from_fn<E>(mut make: impl FnMut(Side) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { attacker: make(Side::Attacker)?, defender: make(Side::Defender)? })
    }

    /// The attacker's value, then the defender's.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        [&self.attacker, &self.defender].into_iter()
    }
}

impl<T> Sides<Option<T>> {
    /// Whether neither side has a value.
    pub fn is_blank(&self) -> bool {
        self.iter().all(Option::is_none)
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Attacker => &self.attacker,
            Side::Defender => &self.defender,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        }
    }
}

/// How the armies come to meet, which shapes the game on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Situation {
    /// In the open.
    Field,
    /// The attacker comes by sea.
    Landing,
    /// Over a river or a strait.
    Crossing,
    /// The attacker has risen against the region's holder.
    Revolt,
    /// The attacker comes to raise a siege.
    Relief,
    /// The attacker breaks out of a siege.
    Sally,
    /// The attacker storms walls.
    Assault,
    /// The defender covers a retreat.
    Rearguard,
    /// A garrison with no army to help it.
    Garrison,
    /// Between fleets.
    Sea,
}

impl Situation {
    const ALL: [Self; 10] = [
        Self::Field,
        Self::Landing,
        Self::Crossing,
        Self::Revolt,
        Self::Relief,
        Self::Sally,
        Self::Assault,
        Self::Rearguard,
        Self::Garrison,
        Self::Sea,
    ];

    /// Goes before "in Sicily". Journal keys hold it, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Field => "battle",
            Self::Landing => "landing",
            Self::Crossing => "crossing",
            Self::Revolt => "revolt",
            Self::Relief => "relief",
            Self::Sally => "sally",
            Self::Assault => "assault",
            Self::Rearguard => "rearguard action",
            Self::Garrison => "garrison's stand",
            Self::Sea => "sea battle",
        }
    }

    /// How armies meet when the attacker has come this way.
    pub fn after(crossing: Option<Crossing>) -> Self {
        match crossing {
            Some(Crossing::Sea) => Self::Landing,
            Some(Crossing::Strait) => Self::Crossing,
            Some(Crossing::Land) | None => Self::Field,
        }
    }

    /// Whether two field armies meet, and not fleets or a lone garrison.
    pub fn is_army_against_army(self) -> bool {
        !matches!(self, Self::Garrison | Self::Sea)
    }
}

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

/// A battle that has been announced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Battle {
    /// What identifies it.
    pub key: BattleKey,
    /// The kind of country that its field is laid in.
    pub country: Terrain,
    /// Where the attacker came from.
    pub from: Option<RegionId>,
    /// What each side brings.
    pub forces: Sides<Force>,
    /// The earlier battles that could still change or cancel this one.
    pub after: Vec<BattleKey>,
    /// None until it is decided.
    pub result: Option<BattleResult>,
    /// The defending armies that marched in this turn to help, each with the region that it came from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hurried: Vec<(ArmyId, RegionId)>,
    /// What cards, events and traits have given each side.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edges: Vec<Edge>,
    /// The mission that the referee has chosen for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<String>,
}

impl Battle {
    /// Whether no earlier battle can still change it.
    pub fn is_firm(&self) -> bool {
        self.after.is_empty()
    }

    /// None until it is decided.
    pub fn outcome(&self) -> Option<Outcome> {
        self.result.as_ref().map(|result| result.outcome)
    }
}

/// What one side brings, fixed when the battle is announced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Force {
    /// Whose it is.
    pub power: PowerId,
    /// Who commands it.
    pub leader: Option<LeaderId>,
    /// Who commands it in the story, in a campaign with characters. No module's rules read him.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commander: Option<Arc<Commander>>,
    /// One for each of its armies.
    pub contingents: Vec<Contingent>,
    /// From 1, shaken, to 5, exultant. Rules that keep no morale leave it at 3.
    pub morale: u8,
    /// Its commander's skill, from 1 to 6. Rules that rate no leaders leave it at 2.
    pub generalship: u8,
    /// Its units' records as they came to the battle, if records are kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regiments: Vec<Regiment>,
    /// Each of its armies whose [career](Army::career) began under another id, with that id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub careers: Vec<(ArmyId, ArmyId)>,
}

/// One army's part of a force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Contingent {
    /// The army that it comes from.
    pub army: ArmyId,
    /// That army's name, which outlasts it.
    pub name: Arc<str>,
    /// The units that it brings.
    pub units: Vec<Unit>,
    /// The points that it brings besides.
    pub pool: Points,
}

impl Force {
    /// These armies, whole, under the first leader among them.
    pub fn of<'a>(power: PowerId, armies: impl IntoIterator<Item = &'a Army>) -> Self {
        let mut force = Self {
            power,
            leader: None,
            commander: None,
            contingents: Vec::new(),
            morale: 3,
            generalship: 2,
            regiments: Vec::new(),
            careers: Vec::new(),
        };
        for army in armies {
            force.leader = force.leader.or(army.leader);
            force.careers.extend(army.formerly.map(|career| (army.id, career)));
            let name = army.name.clone();
            let units = army.units.clone();
            force.contingents.push(Contingent { army: army.id, name, units, pool: army.pool });
        }
        force
    }

    /// The [career](Army::career) of one of its armies.
    pub fn career_of(&self, army: ArmyId) -> ArmyId {
        self.careers.iter().find(|&&(id, _)| id == army).map_or(army, |&(_, career)| career)
    }

    /// The record of one of its units.
    pub fn regiment_of(&self, unit: Unit) -> Option<&Regiment> {
        self.regiments.iter().find(|regiment| regiment.unit == Some(unit))
    }

    /// Army by army.
    pub fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.contingents.iter().flat_map(|contingent| contingent.units.iter().copied())
    }

    /// Its points that are tied to no unit.
    pub fn pool(&self) -> Points {
        self.contingents.iter().map(|contingent| contingent.pool).sum()
    }

    /// Shares out points that were lost from the pool among its armies, by what each brought.
    pub fn shares(&self, mut lost: Points) -> impl Iterator<Item = (ArmyId, Points)> {
        let mut pool = self.pool();
        self.contingents.iter().map(move |contingent| {
            let share = part_of(lost, contingent.pool, pool);
            (lost, pool) = (lost - share, pool - contingent.pool);
            (contingent.army, share)
        })
    }

    /// What it can have left after losing these units. The others count in full, so any more falls on the pool.
    pub fn points_left(&self, setup: &Setup, lost: &[Unit]) -> RangeInclusive<Points> {
        let most = self.points(setup) - setup.cost(lost);
        most - self.pool()..=most
    }

    /// The cost of its units, and its pool.
    pub fn points(&self, setup: &Setup) -> Points {
        self.contingents.iter().map(|contingent| setup.cost(&contingent.units) + contingent.pool).sum()
    }
}

/// Who won a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// By this side.
    Won(Side),
    /// It was fought, and nobody won.
    Draw,
    /// Bad weather or the like kept the armies apart. Rules with no word for it take it as a draw.
    CalledOff,
}

impl Outcome {
    /// None unless it was won.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Draw | Self::CalledOff => None,
        }
    }

    /// None unless it was won.
    pub fn loser(self) -> Option<Side> {
        self.winner().map(Side::other)
    }
}

/// Where a result came from. The rules treat all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Decided {
    /// On the table.
    Fought,
    /// By the campaign's dice.
    Diced,
    /// By the referee, without a game.
    Ruled,
}

/// What came of a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BattleResult {
    /// Who won.
    pub outcome: Outcome,
    /// What each side lost.
    pub losses: Sides<Losses>,
    /// Where the result came from.
    pub decided: Decided,
    /// The game's score, if the players gave one.
    pub score: Option<Score>,
    /// What the players said became of a general who fell.
    #[serde(default, skip_serializing_if = "Sides::is_blank")]
    pub fates: Sides<Option<Mishap>>,
    /// The unit that the players said had distinguished itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub distinguished: Option<RegimentId>,
    /// The units that fell, and that a borrowed recovery has taken off the losses.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub recovered: Sides<Vec<Unit>>,
}

fn is_nobody(units: &Sides<Vec<Unit>>) -> bool {
    units.iter().all(Vec::is_empty)
}

impl BattleResult {
    /// One with no score, in which no unit stood out.
    pub fn new(outcome: Outcome, losses: Sides<Losses>, decided: Decided) -> Self {
        Self {
            outcome,
            losses,
            decided,
            score: None,
            fates: Sides::default(),
            distinguished: None,
            recovered: Sides::default(),
        }
    }
}

/// What one side lost in a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Losses {
    /// The units that were lost, by name.
    pub units: Vec<Unit>,
    /// Units that were counted but not named, under rules that keep losses only for the story.
    pub unnamed: u32,
    /// Points lost from the pool, over and above the units.
    pub pool: Points,
    /// Whether its general fell.
    pub general: bool,
}
