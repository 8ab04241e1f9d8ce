//! Armies and their units.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{ArmyId, KindId, LeaderId, Points, PowerId, Quality, RegimentId, RegionId, Troop, words};

/// A line of a price list: what every unit of this kind is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct UnitKind {
    /// What its units are called: "Libyan spearmen".
    pub name: String,
    /// Their class.
    pub troop: Troop,
    /// How well they are trained.
    pub quality: Quality,
    /// The points of one unit.
    pub cost: Points,
}

impl UnitKind {
    // Rule opening: a unit with no price of its own has `Troop::worth`, our price for its troop type.
    /// Regular troops under their own name, at our own price.
    pub fn plain(troop: Troop) -> Self {
        Self { name: troop.words(), troop, quality: Quality::Regular, cost: troop.worth() }
    }
}

/// No two units of one power are equal.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Unit {
    /// Its place in [`Setup::kinds`](super::Setup::kinds).
    pub kind: KindId,
    /// Makes it "the 3rd Libyan spearmen". The only one of its kind is 0, and counts as the 1st.
    pub number: u32,
    /// Whether the general is with it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub general: bool,
    /// Its record, once it has one. Rules need only carry it along, and it plays no part in equality.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regiment: Option<RegimentId>,
}

/// All at once, because rosters are searched often and are full of units of one kind.
impl PartialEq for Unit {
    fn eq(&self, other: &Self) -> bool {
        (self.kind == other.kind) & (self.number == other.number) & (self.general == other.general)
    }
}

impl Unit {
    /// The first of its kind, until [`Board::number`](super::Board::number) gives it its own number.
    pub fn of(kind: KindId) -> Self {
        Self { kind, number: 1, general: false, regiment: None }
    }
}

/// Whether an army marches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Marches and fights.
    #[default]
    Field,
    /// Never leaves its region, and is not counted among a power's armies.
    Garrison,
}

/// An army about to be raised.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Muster {
    /// A number is added if its power has an army of this name already.
    pub name: Arc<str>,
    /// Its owner.
    pub power: PowerId,
    /// Where it starts.
    pub region: RegionId,
    /// Whether it marches.
    pub role: Role,
    /// Who commands it.
    pub leader: Option<LeaderId>,
    /// Its roster.
    pub units: Vec<Unit>,
    /// Points that are tied to no unit.
    pub pool: Points,
    /// The [career](Army::career) that it carries on, if it was disbanded only to be raised again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub formerly: Option<ArmyId>,
}

impl Muster {
    /// A field army with no leader and no troops yet.
    pub fn new(name: impl Into<Arc<str>>, power: PowerId, region: RegionId) -> Self {
        let name = name.into();
        Self { name, power, region, role: Role::Field, leader: None, units: Vec::new(), pool: 0, formerly: None }
    }
}

/// A short list of armies, which needs no allocation.
pub type ArmyIds = SmallVec<[ArmyId; 8]>;

/// Its name, owner and strength change only through the ledger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Army {
    /// Never used again once the army is disbanded.
    pub id: ArmyId,
    /// Where it stands.
    pub region: RegionId,
    /// Whether it marches.
    pub role: Role,
    /// Who commands it.
    pub leader: Option<LeaderId>,
    pub(super) name: Arc<str>,
    pub(super) power: PowerId,
    pub(super) units: Vec<Unit>,
    pub(super) pool: Points,
    pub(super) points: Points,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) formerly: Option<ArmyId>,
}

impl Army {
    /// Unique within its power.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name within a sentence: "the Army of Sicily", but "Legio I".
    pub fn called(&self) -> String {
        words::the(&self.name)
    }

    /// The id that it was first raised under. It outlasts a new army list or a change of sides, and a name does not
    /// pass it on.
    pub fn career(&self) -> ArmyId {
        self.formerly.unwrap_or(self.id)
    }

    /// To go through some armies while changing the board.
    pub fn ids<'a>(armies: impl IntoIterator<Item = &'a Self>) -> ArmyIds {
        armies.into_iter().map(|army| army.id).collect()
    }

    /// Its owner.
    pub fn power(&self) -> PowerId {
        self.power
    }

    /// Its roster.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// Its points that are tied to no unit.
    pub fn pool(&self) -> Points {
        self.pool
    }

    /// The cost of its units, and its pool.
    pub fn points(&self) -> Points {
        self.points
    }
}
