//! Setting a battle up with what the player owns, and bringing its losses back from the table.

use crate::campaign::{BattleFile, View};
use crate::model::{Arm, Battle, Force, Refusal, Side, Sides, Unit};
use crate::tabletop::mission::{Book, Offer};
use crate::tabletop::{self, Battlefield, Collection, Meeting, Numbering, Profile, Reckoning, TableArmy, TableUnit};

/// The rule set and the collection that battles are set up with.
pub struct Tabletop {
    pub profile: Profile,
    pub collection: Option<Collection>,
}

impl View<'_> {
    pub fn tabletop(&self) -> Result<Tabletop, Refusal> {
        Ok(Tabletop { profile: self.profile()?, collection: self.campaign.collection()? })
    }

    /// Looks at a battle as it would be met on this tabletop.
    pub fn meet<T>(
        &self,
        tabletop: &Tabletop,
        battle: &Battle,
        field: &Battlefield,
        look: impl FnOnce(&Meeting) -> T,
    ) -> T {
        let rosters = Sides::from_fn(|side| self.campaign.game().suggested_troops(&battle.forces[side]));
        look(&Meeting {
            collection: tabletop.collection.as_ref(),
            rosters: Sides::from_fn(|side| &rosters[side][..]),
            per_counter: self.campaign.game().elements_per_unit(),
            ..Meeting::new(self.setup(), battle, field, &tabletop.profile)
        })
    }

    pub fn table_game(&self, file: &BattleFile) -> Result<tabletop::Game, Refusal> {
        self.staged(file, |meeting| meeting.game())
    }

    /// Looks at a battle with its mission and weather, under its own rule set and with the player's collection.
    pub(super) fn staged<T>(&self, file: &BattleFile, look: impl FnOnce(&Meeting) -> T) -> Result<T, Refusal> {
        let charter = self.campaign.charter(file.charter)?;
        let tabletop = Tabletop { profile: charter.profile()?, collection: self.campaign.collection()? };
        let book = Book::of(&charter.setup)?;
        let Offer { mission, us, .. } = &file.mission;
        let verdict = self.form(&file.battle).verdict.map(|judge| judge.words);
        let reckoning = if file.is_of_format_1() { Reckoning::Shares } else { Reckoning::Prices };
        let staged = |meeting: &Meeting| {
            look(&Meeting { book: &book, mission, us: *us, weather: &file.weather, verdict, reckoning, ..*meeting })
        };
        Ok(self.meet(&tabletop, &file.battle, &file.field, staged))
    }

    /// Whether what stands on the table is neither the campaign's own units, nor commands of them, nor its points.
    pub fn is_converted(&self, battle: &Battle, side: Side, army: &TableArmy) -> bool {
        let force = &battle.forces[side];
        if force.pool() > 0 {
            return !army.in_campaign_points;
        }
        force.units().next().is_some() && self.roster_numbers(force, army).is_none()
    }

    /// Units go by their numbers on the campaign's roster if they have them, and otherwise by the table's.
    pub fn numbering(&self, battle: &Battle, side: Side, army: &TableArmy) -> Numbering {
        match self.roster_numbers(&battle.forces[side], army) {
            Some(numbers) => Numbering { mark: "", numbers },
            None => Numbering { mark: "T", numbers: army.units.iter().map(|unit| unit.number).collect() },
        }
    }

    /// Each unit's number on the campaign's roster, if each is one of those or is in the command that stands for one.
    fn roster_numbers(&self, force: &Force, army: &TableArmy) -> Option<Vec<u32>> {
        let counters = self.commands_as_units(army);
        let by_commands = (1..army.units.len()).contains(&counters.len()) && !force.contingents.is_empty();
        let stands_for = |unit: &TableUnit| match by_commands {
            true => counters.get(unit.command? as usize - 1).copied(),
            false => <[Unit; 1]>::try_from(army.losses(&[unit.number]).units).ok().map(|[own]| own),
        };
        let on_the_roster = |unit: &TableUnit| {
            let own = stands_for(unit)?;
            force.units().position(|unit| unit == own).map(|at| at as u32 + 1)
        };
        let fielded = force.units().filter(|unit| self.setup().kinds[unit.kind].troop.is_fielded()).count();
        let on_the_table = if by_commands { counters.len() } else { army.units.len() };
        (force.pool() == 0 && on_the_table == fielded).then(|| army.units.iter().map(on_the_roster).collect())?
    }

    /// The campaign's unit that each command stands for, if each stands for just one.
    pub fn commands_as_units(&self, army: &TableArmy) -> Vec<Unit> {
        let only = |numbers: &[u32]| <[Unit; 1]>::try_from(army.losses(numbers).units).ok().map(|[unit]| unit);
        army.commands.iter().map(|command| only(&command.units)).collect::<Option<_>>().unwrap_or_default()
    }

    /// The defender's choice, or else the field that suits its troops: broken ground for the lighter army.
    pub(in crate::campaign) fn chosen_field<'a>(
        &self,
        battle: &Battle,
        fields: &'a [Battlefield],
    ) -> Option<&'a Battlefield> {
        if fields.len() < 2 {
            return fields.first();
        }
        let light = |side: Side| {
            battle.forces[side]
                .units()
                .filter(|unit| self.setup().kinds[unit.kind].troop.arm() == Arm::LightFoot)
                .count()
        };
        let liking = if light(Side::Defender) >= light(Side::Attacker) { 1 } else { -1 };
        let hard_going = |field: &&Battlefield| {
            liking * field.pieces().iter().filter(|piece| piece.feature.going().is_hard()).count() as i32
        };
        let chosen = self.campaign.desk.fields.get(&battle.key.spelt(self.setup())).and_then(|&at| fields.get(at));
        chosen.or_else(|| fields.iter().max_by_key(hard_going))
    }
}
