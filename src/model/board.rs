//! The state of the war that every module shares. It holds balances, not history, and is cheap to clone.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::armies::Armies;
use super::pairs::Pairs;
use super::rulings::Rulings;
use super::scoring::Prestige;
use super::{
    Army, ArmyId, Battle, BattleKey, ById, Cast, Fate, Force, Leader, LeaderId, PlaceId, Points, PowerId, RegionId,
    Role, Rolls, SeaId, Setup, Turn,
};

/// Who holds what, and where the armies stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Board {
    /// The turn being played.
    pub turn: Turn,
    /// Who holds each region.
    pub holdings: ById<RegionId, Holding>,
    /// Whose side each place is on, if anyone's.
    pub places: ById<PlaceId, Option<Alignment>>,
    /// Whether each power may attack. An inactive one only defends.
    pub active: ById<PowerId, bool>,
    /// The scenario's leaders, and then any that the rules have raised.
    pub leaders: ById<LeaderId, Leader>,
    /// The rulers and generals of the story, whom no module's rules read.
    #[serde(default, skip_serializing_if = "Cast::is_empty")]
    pub cast: Arc<Cast>,
    /// Each power's squadrons in each sea.
    pub fleets: Vec<Fleet>,
    /// The sieges under way.
    pub sieges: Vec<Siege>,
    /// Announced and not yet closed, in order of announcement.
    pub battles: Vec<Battle>,
    /// Every battle announced this turn, so that a repeat gets a key of its own.
    pub announced: Vec<BattleKey>,
    /// None until the campaign is over.
    pub ending: Option<Ending>,
    wars: Pairs,
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    alliances: Pairs,
    #[serde(default, skip_serializing_if = "Rulings::is_empty")]
    pub(crate) rulings: Rulings,
    #[serde(default, skip_serializing_if = "Prestige::is_empty")]
    pub(crate) prestige: Prestige,
    pub(super) treasuries: ById<PowerId, Points>,
    pub(super) armies: Armies,
    pub(super) armies_raised: usize,
    /// Shared between forks until one changes them.
    #[serde(default, skip_serializing_if = "Rolls::is_empty")]
    pub(super) rolls: Arc<Rolls>,
    /// In a rehearsal, the careers of the armies whose strength is a guess, in order.
    #[serde(skip)]
    pub(super) guessed: Vec<ArmyId>,
}

/// Who has a region.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Holding {
    /// Who controls the region.
    pub holder: Option<PowerId>,
    /// In a tributary, the native power that pays the holder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<PowerId>,
}

impl Holding {
    /// A power's own region, and no tributary.
    pub fn outright(power: PowerId) -> Self {
        Self { holder: Some(power), subject: None }
    }

    /// The power whose people live there: the subject of a tributary, or else the holder.
    pub fn native(self) -> Option<PowerId> {
        self.subject.or(self.holder)
    }
}

/// Whose side a place is on, and whether by garrison or by alliance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Alignment {
    /// The power that it sides with.
    pub power: PowerId,
    /// Whether it is held by a garrison, and not as an ally.
    pub garrisoned: bool,
}

/// One power's ships in one sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Fleet {
    /// Its owner.
    pub power: PowerId,
    /// Where it is.
    pub sea: SeaId,
    /// Its size.
    pub squadrons: u32,
}

/// An army before a region's walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Siege {
    /// Where it is.
    pub region: RegionId,
    /// The army outside.
    pub besieger: ArmyId,
    /// How many turns it has been pressed.
    pub rounds: u32,
}

/// How the campaign ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Ending {
    /// None if the campaign is drawn.
    pub winner: Option<PowerId>,
}

impl Board {
    /// The map at the start. Gold and armies are yet to come, through the ledger.
    pub fn opening(setup: &Setup) -> Self {
        let mut board = Self {
            turn: 1,
            holdings: setup.map.regions.map(|_| Holding::default()),
            places: setup.map.places.map(|_| None),
            active: setup.powers.map(|power| power.active),
            leaders: setup.leaders.clone(),
            cast: Arc::default(),
            fleets: Vec::new(),
            sieges: Vec::new(),
            battles: Vec::new(),
            announced: Vec::new(),
            ending: None,
            wars: Pairs::default(),
            alliances: Pairs::default(),
            rulings: Rulings::default(),
            prestige: Prestige::default(),
            treasuries: setup.powers.map(|_| 0),
            armies: Armies::default(),
            armies_raised: 0,
            guessed: Vec::new(),
            rolls: Arc::default(),
        };
        for (id, power) in setup.powers.each() {
            power.holds.iter().for_each(|&region| board.holdings[region].holder = Some(id));
            power.subject.iter().for_each(|&region| board.holdings[region].subject = Some(id));
            power.enemies.iter().for_each(|&enemy| board.set_war(id, enemy, true));
        }
        board
    }

    /// Who controls a region.
    pub fn holder(&self, region: RegionId) -> Option<PowerId> {
        self.holdings[region].holder
    }

    /// Whether a power controls a region, as its own or as a tributary.
    pub fn holds(&self, power: PowerId, region: RegionId) -> bool {
        self.holder(region) == Some(power)
    }

    /// Makes a region a power's own, and gives who held it.
    pub fn hand_over(&mut self, region: RegionId, power: PowerId) -> Option<PowerId> {
        std::mem::replace(&mut self.holdings[region], Holding::outright(power)).holder
    }

    /// The power that holds every region, if one does.
    pub fn sole_holder(&self) -> Option<PowerId> {
        self.holdings.first()?.holder.filter(|&first| self.holdings.iter().all(|other| other.holder == Some(first)))
    }

    /// What a power controls, tributaries included.
    pub fn regions_of(&self, power: PowerId) -> impl Iterator<Item = RegionId> + Clone {
        self.holdings.each().filter(move |(_, holding)| holding.holder == Some(power)).map(|(region, _)| region)
    }

    /// A power's gold.
    pub fn treasury(&self, power: PowerId) -> Points {
        self.treasuries[power]
    }

    /// Every army, garrisons included.
    pub fn armies(&self) -> &[Army] {
        &self.armies
    }

    /// Every army but the garrisons.
    pub fn field_armies(&self) -> impl Iterator<Item = &Army> + Clone {
        self.armies.iter().filter(|army| army.role == Role::Field)
    }

    /// A power's field armies.
    pub fn armies_of(&self, power: PowerId) -> impl Iterator<Item = &Army> + Clone {
        self.armies.of_power(power).filter(|army| army.role == Role::Field)
    }

    /// Every army in a region, garrisons included.
    pub fn armies_in(&self, region: RegionId) -> impl Iterator<Item = &Army> + Clone {
        self.armies.in_region(region)
    }

    /// A power's field armies in a region.
    pub fn own_in(&self, power: PowerId, region: RegionId) -> impl Iterator<Item = &Army> + Clone {
        self.armies_in(region).filter(move |army| army.power == power && army.role == Role::Field)
    }

    /// The armies in a region that are at war with a power.
    pub fn enemies_in(&self, power: PowerId, region: RegionId) -> impl Iterator<Item = &Army> + Clone {
        self.armies_in(region).filter(move |army| self.at_war(power, army.power))
    }

    /// Whether any army in a region is at war with a power.
    pub fn has_enemy_in(&self, power: PowerId, region: RegionId) -> bool {
        self.enemies_in(power, region).next().is_some()
    }

    /// The army, unless it has been disbanded.
    pub fn find_army(&self, id: ArmyId) -> Option<&Army> {
        self.armies.find(id).map(|at| &self.armies[at])
    }

    /// An army that is on the map. Panics if it has been disbanded.
    pub fn army(&self, id: ArmyId) -> &Army {
        &self.armies[self.army_index(id)]
    }

    /// Puts an army in a region, with no check that the move is legal.
    pub fn move_army(&mut self, id: ArmyId, to: RegionId) {
        self.armies.relocate(self.army_index(id), to);
    }

    /// Gives an army a leader, or takes him away.
    pub fn set_leader(&mut self, id: ArmyId, leader: Option<LeaderId>) {
        self.army_mut(id).leader = leader;
    }

    pub(super) fn army_mut(&mut self, id: ArmyId) -> &mut Army {
        self.armies.edit(self.army_index(id))
    }

    pub(super) fn army_index(&self, id: ArmyId) -> usize {
        self.armies.find(id).expect("rules name only armies that exist")
    }

    /// A power's serving leaders.
    pub fn leaders_of(&self, power: PowerId) -> impl DoubleEndedIterator<Item = LeaderId> + Clone {
        let serves = move |leader: &Leader| leader.power == power && leader.fate == Fate::Serving;
        self.leaders.each().filter(move |(_, leader)| serves(leader)).map(|(id, _)| id)
    }

    /// Kills or captures a leader, which leaves his army without one.
    pub fn lose_leader(&mut self, leader: LeaderId, fate: Fate) {
        self.leaders[leader].fate = fate;
        for army in Army::ids(self.armies.iter().filter(|army| army.leader == Some(leader))) {
            self.set_leader(army, None);
        }
    }

    /// Takes a leader from his army, and makes him serve this power.
    pub fn turn_leader(&mut self, leader: LeaderId, power: PowerId) {
        self.lose_leader(leader, Fate::Serving);
        self.leaders[leader].power = power;
    }

    /// Each pair of powers at war, the lower id first.
    pub fn wars(&self) -> &[(PowerId, PowerId)] {
        &self.wars.pairs
    }

    /// Whether two powers are at war with each other.
    pub fn at_war(&self, one: PowerId, other: PowerId) -> bool {
        self.wars.between(one, other)
    }

    /// The powers that a power is at war with.
    pub fn enemies_of(&self, power: PowerId) -> impl Iterator<Item = PowerId> + Clone {
        let ends = self.wars().iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        ends.filter(move |&(own, _)| own == power).map(|(_, enemy)| enemy)
    }

    /// Whether a power is at war with anyone.
    pub fn is_at_war(&self, power: PowerId) -> bool {
        self.enemies_of(power).next().is_some()
    }

    /// War and peace are always mutual. A war ends any alliance between the two.
    pub fn set_war(&mut self, one: PowerId, other: PowerId, war: bool) {
        self.wars.set(one, other, war);
        if war {
            self.alliances.set(one, other, false);
        }
    }

    /// Each pair of allies, the lower id first.
    pub fn alliances(&self) -> &[(PowerId, PowerId)] {
        &self.alliances.pairs
    }

    /// Whether two powers are allies.
    pub fn are_allied(&self, one: PowerId, other: PowerId) -> bool {
        !self.alliances.is_empty() && self.alliances.between(one, other)
    }

    /// An alliance ends any war between the two.
    pub fn set_alliance(&mut self, one: PowerId, other: PowerId, allied: bool) {
        self.alliances.set(one, other, allied);
        if allied {
            self.wars.set(one, other, false);
        }
    }

    // Rule passage: a power may pass through an ally's land as if it were its own.
    /// Whether a power's armies may pass through a region as friends: it is their own, or an ally's.
    pub fn gives_passage(&self, power: PowerId, region: RegionId) -> bool {
        self.holder(region).is_some_and(|holder| holder == power || self.are_allied(holder, power))
    }

    /// An army's name; or `POWER/NAME`, if another power has one of that name.
    pub fn name_among_powers(&self, setup: &Setup, army: &Army) -> String {
        match self.armies.iter().any(|other| other.name == army.name && other.id != army.id) {
            true => format!("{}/{}", setup.powers[army.power].name, army.name),
            false => army.name.to_string(),
        }
    }

    /// Whether an army is in a battle that is announced and not yet closed.
    pub fn is_engaged(&self, army: ArmyId) -> bool {
        self.battle_of(army).is_some()
    }

    /// The open battle that an army is in.
    pub fn battle_of(&self, army: ArmyId) -> Option<&Battle> {
        let brings_it = |force: &Force| force.contingents.iter().any(|part| part.army == army);
        self.battles.iter().find(|battle| battle.forces.iter().any(brings_it))
    }

    /// Whether a region has an army that is neither this power's nor an ally's.
    pub fn has_stranger_in(&self, power: PowerId, region: RegionId) -> bool {
        self.armies_in(region).any(|army| army.power != power && !self.are_allied(army.power, power))
    }

    /// The siege of a region.
    pub fn siege(&self, region: RegionId) -> Option<&Siege> {
        self.sieges.iter().find(|siege| siege.region == region)
    }

    /// The siege that an army is pressing.
    pub fn siege_by(&self, army: ArmyId) -> Option<&Siege> {
        self.sieges.iter().find(|siege| siege.besieger == army)
    }

    /// Lifts any siege of a region.
    pub fn end_siege(&mut self, region: RegionId) {
        self.sieges.retain(|siege| siege.region != region);
    }

    /// A battle that is announced and not yet closed.
    pub fn battle(&self, key: BattleKey) -> Option<&Battle> {
        self.battles.iter().find(|battle| battle.key == key)
    }

    /// Whether any announced battle is still without a result.
    pub fn awaits_results(&self) -> bool {
        self.battles.iter().any(|battle| battle.result.is_none())
    }

    /// The powers that have a region or an army. One that only a dated event will raise stays a secret.
    pub fn powers_on_map(&self) -> Vec<PowerId> {
        let mut seen = self.active.map(|_| false);
        let holders = self.holdings.iter().flat_map(|holding| [holding.holder, holding.subject]).flatten();
        holders.chain(self.armies.iter().map(Army::power)).for_each(|power| seen[power] = true);
        seen.ids().filter(|&power| seen[power]).collect()
    }

    /// Whether it has no land, no place and no army.
    pub(crate) fn is_in_exile(&self, power: PowerId) -> bool {
        self.places.iter().flatten().all(|place| place.power != power) && !self.powers_on_map().contains(&power)
    }
}
