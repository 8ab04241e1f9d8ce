//! A unit's part in a battle, read from its arm and traits.

use super::book::Troops;
use crate::model::{Arm, Trait, Troop};
use crate::tabletop::TableUnit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Line,
    /// Foot who shoot from the line.
    Shooters,
    Horse,
    LightFoot,
    LightHorse,
    Engines,
    Levies,
    /// A general who keeps his own unit back.
    General,
}

impl Role {
    pub fn of(troop: Troop) -> Self {
        match troop.arm() {
            Arm::Ships => Self::Line,
            _ if troop.has(Trait::Untrained) || troop.has(Trait::Baggage) => Self::Levies,
            Arm::Mounted if troop.has(Trait::Skirmishes) => Self::LightHorse,
            Arm::Mounted if !troop.has(Trait::Frontal) => Self::Horse,
            Arm::Train if troop.has(Trait::Shoots) => Self::Engines,
            _ if troop.has(Trait::Agile) || troop.has(Trait::Skirmishes) => Self::LightFoot,
            _ if troop.has(Trait::Shoots) => Self::Shooters,
            _ => Self::Line,
        }
    }

    /// The role that most of these units have.
    pub fn of_most(units: &[&TableUnit]) -> Self {
        let roles = || units.iter().map(|unit| Self::of(unit.troop));
        roles().min_by_key(|&role| (roles().filter(|&other| other != role).count(), role)).unwrap_or(Self::Line)
    }

    pub fn stands_in_line(self) -> bool {
        matches!(self, Self::Line | Self::Shooters)
    }

    pub fn is_mounted(self) -> bool {
        matches!(self, Self::Horse | Self::LightHorse)
    }
}

/// What some units are, as a plan's part asks for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub role: Role,
    /// Whether they make up their group's line, whatever their role.
    pub is_line: bool,
    pub skirmishes: bool,
    pub flies: bool,
}

impl Kind {
    pub const LINE: Self = Self { role: Role::Line, is_line: true, skirmishes: false, flies: false };

    /// Whether two kinds with one task can be given one order.
    pub fn moves_with(self, other: Self) -> bool {
        let manner =
            |kind: Self| (kind.role.is_mounted(), kind.role == Role::Shooters, kind.role == Role::General, kind.flies);
        manner(self) == manner(other)
    }

    pub fn is(self, troops: Troops) -> bool {
        match troops {
            Troops::Line => self.is_line,
            Troops::Shooters => self.role == Role::Shooters,
            Troops::Horse => self.role == Role::Horse,
            Troops::LightHorse => self.role == Role::LightHorse,
            Troops::LightFoot => self.role == Role::LightFoot,
            Troops::Skirmishers => self.skirmishes,
            Troops::Flyers => self.flies,
            Troops::Engines => self.role == Role::Engines,
            Troops::Levies => self.role == Role::Levies,
            Troops::General => self.role == Role::General,
        }
    }
}
