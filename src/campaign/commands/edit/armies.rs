//! The referee's changes to armies and their sieges.

use super::referee::{Made, Referee, given, total};
use crate::engine::common::REFEREE;
use crate::engine::{pick_some, unit_label};
use crate::model::{
    Account, Army, ArmyId, KindId, MOST_POINTS, Muster, Points, PowerId, Refusal, RegionId, Role, Siege, Unit, name,
    notation, sum, words,
};
use crate::reading::OwnTroops;

impl Referee<'_, '_> {
    pub(super) fn points(&mut self, id: ArmyId, amount: &str) -> Made {
        let army = self.paused.army(id);
        if army.pool() == 0 {
            return Err(Refusal::new(format!("{}'s points are those of its units.", army.name()))
                .hint("Add or remove units instead."));
        }
        let total = total(amount, army.points(), army.points() - army.pool() + 1..=MOST_POINTS)?;
        self.board.change_pool(self.table, id, total - army.points(), REFEREE, self.ledger_reason());
        Ok((format!("{} goes from {} to {total} points", army.name(), army.points()), Some(army.power())))
    }

    pub(super) fn add_units(&mut self, id: ArmyId, typed: &str) -> Made {
        let army = self.paused.army(id);
        let mut units = self.listed(army.power(), army.units(), typed)?;
        units.iter_mut().for_each(|unit| unit.general = false);
        self.board.number(army.power(), &mut units);
        self.board.enlist(self.table, id, &units, REFEREE, self.ledger_reason());
        Ok((format!("{} gains {}", army.name(), self.setup.units_in_brief(units)), Some(army.power())))
    }

    pub(super) fn remove_units(&mut self, id: ArmyId, typed: &str) -> Made {
        let army = self.paused.army(id);
        let units = self.picked(army, typed)?;
        if units.is_empty() || self.setup.cost(&units) == army.points() {
            return Err(Refusal::new(format!("Name at least one unit, and leave {} at least one.", army.name())));
        }
        self.board.strike_off(self.table, id, &units, REFEREE, self.ledger_reason());
        Ok((format!("{} loses {}", army.name(), self.setup.units_in_brief(units)), Some(army.power())))
    }

    pub(super) fn position(&mut self, id: ArmyId, region: RegionId) -> Made {
        let army = self.paused.army(id);
        self.refuse_to_meet(army.power(), region)?;
        self.board.move_army(id, region);
        self.board.sieges.retain(|siege| siege.besieger != id);
        Ok((format!("{} is now in {}", army.name(), self.setup.region(region)), None))
    }

    pub(super) fn raise(&mut self, power: PowerId, region: RegionId, name: &str, [points, list]: [&String; 2]) -> Made {
        let who = self.setup.who(power);
        if self.board.regions_of(power).next().is_none() {
            let cause = words::capitalised(&format!("{} no land, and so can keep no army.", who.does("have")));
            return Err(Refusal::new(cause).hint("Give it a region first."));
        }
        self.refuse_to_meet(power, region)?;
        let (mut units, pool) = match (given(points), given(list)) {
            (Some(points), None) => self.bought_with(power, sum::read_within(points, &(1..=MOST_POINTS))?)?,
            (None, Some(list)) => (self.listed(power, &[], list)?, 0),
            _ => return Err(Refusal::new("Give the army either its points or a list of its units.")),
        };
        if !units.iter().any(|unit| unit.general) {
            units.iter_mut().take(1).for_each(|first| first.general = true);
        }
        self.board.number(power, &mut units);
        let muster = Muster { units, pool, ..Muster::new(self.new_name(power, name)?, power, region) };
        let army = self.board.raise(self.table, muster, REFEREE, self.ledger_reason());
        Ok((format!("{} {} in {}", who.does("raise"), self.board.army(army).called(), self.setup.region(region)), None))
    }

    pub(super) fn disband(&mut self, id: ArmyId) -> Made {
        self.board.disband(self.table, id, REFEREE, self.ledger_reason());
        Ok((format!("{} is disbanded", self.paused.army(id).called()), None))
    }

    pub(super) fn split(&mut self, id: ArmyId, name: &str, [points, units]: [&String; 2]) -> Made {
        let army = self.marching(id)?;
        let pool = given(points).map_or(Ok(0), |points| sum::read_within(points, &(0..=army.pool())))?;
        let units = given(units).map_or(Ok(Vec::new()), |typed| self.picked(army, typed))?;
        if !(1..army.points()).contains(&(pool + self.setup.cost(&units))) {
            return Err(Refusal::new(format!(
                "Give the new army some points or units, and leave {} some.",
                army.name()
            )));
        }
        let muster = Muster::new(self.new_name(army.power(), name)?, army.power(), army.region);
        self.board.change_pool(self.table, id, -pool, REFEREE, self.ledger_reason());
        self.board.strike_off(self.table, id, &units, REFEREE, self.ledger_reason());
        let new = self.board.raise(self.table, Muster { units, pool, ..muster }, REFEREE, self.ledger_reason());
        Ok((format!("{} is split off from {}", self.board.army(new).called(), army.called()), None))
    }

    pub(super) fn merge(&mut self, id: ArmyId, into: ArmyId) -> Made {
        let [army, host] = [self.marching(id)?, self.marching(into)?];
        if id == into || army.power() != host.power() {
            return Err(Refusal::new("Name two armies of one power."));
        }
        check_size((army.units().len() + host.units().len()).max(1))?;
        let has_a_general = host.units().iter().any(|unit| unit.general);
        let old = self.board.disband(self.table, id, REFEREE, self.ledger_reason());
        let units: Vec<Unit> =
            old.units.iter().map(|&unit| Unit { general: unit.general && !has_a_general, ..unit }).collect();
        self.board.enlist(self.table, into, &units, REFEREE, self.ledger_reason());
        self.board.change_pool(self.table, into, old.pool, REFEREE, self.ledger_reason());
        self.board.set_leader(into, host.leader.or(old.leader));
        Ok((format!("{} joins {}", army.called(), host.called()), None))
    }

    /// The army goes there, whoever is inside.
    pub(super) fn siege(&mut self, id: ArmyId, region: &str, rounds: &str) -> Made {
        let army = self.marching(id)?;
        let region = self.region(given(region).unwrap_or(self.setup.region(army.region)))?;
        let is_ours = |siege: &&Siege| self.board.army(siege.besieger).power() == army.power();
        let so_far = self.board.siege(region).filter(is_ours).map_or(0, |siege| siege.rounds);
        let rounds =
            given(rounds).map_or(Ok(Points::from(so_far) + 1), |typed| sum::read_within(typed, &(0..=1000)))?;
        self.board.sieges.retain(|siege| siege.besieger != id && siege.region != region);
        self.board.move_army(id, region);
        self.board.sieges.push(Siege { region, besieger: id, rounds: rounds as u32 });
        let turns = words::count(rounds, "turn");
        Ok((format!("{} has besieged {} for {turns}", army.called(), self.setup.region(region)), None))
    }

    pub(super) fn lift(&mut self, region: RegionId) -> Made {
        let place = self.setup.region(region);
        self.board.siege(region).ok_or_else(|| Refusal::new(format!("{place} is not under siege.")))?;
        self.board.end_siege(region);
        Ok((format!("the siege of {place} is lifted"), None))
    }
}

impl<'a> Referee<'a, '_> {
    pub(super) fn marching(&self, id: ArmyId) -> Result<&'a Army, Refusal> {
        let army = self.paused.army(id);
        if army.role == Role::Field {
            Ok(army)
        } else {
            Err(Refusal::new(format!("{} is a garrison, and stays as it is.", army.name())))
        }
    }

    /// Two powers' armies share a region only as allies, in a siege or in a battle.
    pub(super) fn refuse_to_meet(&self, power: PowerId, region: RegionId) -> Result<(), Refusal> {
        let board = &*self.board;
        let is_in_the_siege = board
            .siege(region)
            .is_some_and(|siege| board.holds(power, region) || board.army(siege.besieger).power() == power);
        let is_stranger = |other: &&Army| other.power() != power && !board.are_allied(power, other.power());
        let present = self.paused.armies_in(region).chain(board.armies_in(region));
        match present.filter(|_| !is_in_the_siege && self.about.armies_march).find(is_stranger) {
            Some(other) => Err(Refusal::new(format!("{} is in {}.", other.name(), self.setup.region(region)))
                .hint("Move or disband it first. Or set up a battle or a siege, to bring the two together.")),
            None => Ok(()),
        }
    }

    fn new_name<'n>(&self, power: PowerId, typed: &'n str) -> Result<&'n str, Refusal> {
        let typed = typed.trim();
        name::check(typed)?;
        let own = self.paused.armies().iter().chain(self.board.armies()).filter(|army| army.power() == power);
        match own.map(Army::name).chain([Account::Treasury.name()]).any(|taken| name::fold(taken) == name::fold(typed))
        {
            true => Err(Refusal::new(format!("The name {} is taken.", words::quoted(typed)))),
            false => Ok(typed),
        }
    }

    fn picked(&self, army: &Army, typed: &str) -> Result<Vec<Unit>, Refusal> {
        let labels: Vec<_> = army.units().iter().map(|&unit| unit_label(self.setup, unit)).collect();
        Ok(pick_some(typed, &labels)?.into_iter().map(|at| army.units()[at]).collect())
    }

    /// A pool, where armies are kept as points. Elsewhere, as many units of the power's list as they pay for.
    fn bought_with(&self, power: PowerId, points: Points) -> Result<(Vec<Unit>, Points), Refusal> {
        if self.about.form.points {
            return Ok((Vec::new(), points));
        }
        let mut left = points;
        let list = self.setup.powers[power].list.iter().map(|unit| Unit::of(unit.kind));
        let is_paid_for = |unit: &Unit| {
            left -= self.setup.kinds[unit.kind].cost;
            left >= 0
        };
        let units: Vec<Unit> = list.cycle().take(notation::MOST_UNITS as usize + 1).take_while(is_paid_for).collect();
        check_size(units.len())?;
        Ok((units, 0))
    }

    /// By the names of the power's own kinds of unit, or else as any army list is written.
    fn listed(&self, power: PowerId, serving: &[Unit], typed: &str) -> Result<Vec<Unit>, Refusal> {
        let kinds = &self.setup.kinds;
        let own = &self.setup.powers[power];
        let known: Vec<KindId> =
            own.prices.iter().copied().chain(own.list.iter().chain(serving).map(|unit| unit.kind)).collect();
        let by_name = |(count, name): (u32, &str)| {
            let names = known.iter().map(|&kind| (kind, kinds[kind].name.as_str()));
            let kind = name::find(name, &format!("a kind of unit that {}", own.who().does("have")), names)?;
            Ok((count, Unit::of(kind)))
        };
        let by_class = |item: &notation::Item| {
            let mut all = known.iter().copied().chain(kinds.ids().rev());
            let kind = all.find(|&kind| kinds[kind].troop == item.troop)?;
            Some((item.count, Unit { general: item.general, ..Unit::of(kind) }))
        };
        let lines: Result<Vec<_>, Refusal> = typed.split([',', ';']).map(name::counted).map(by_name).collect();
        let lines = lines.or_else(|unknown| {
            let list = OwnTroops::within(self.setup.period()).and_those_of(self.setup).read_list(typed).ok();
            list.and_then(|list| list.items.iter().map(by_class).collect()).ok_or(unknown)
        })?;
        let added: usize = lines.iter().map(|&(count, _)| count as usize).sum();
        check_size(added).and(check_size(serving.len() + added))?;
        let each =
            |(count, unit): (u32, Unit)| (0..count).map(move |at| Unit { general: unit.general && at == 0, ..unit });
        Ok(lines.into_iter().flat_map(each).collect())
    }
}

fn check_size(units: usize) -> Result<(), Refusal> {
    match (1..=notation::MOST_UNITS as usize).contains(&units) {
        true => Ok(()),
        false => {
            Err(Refusal::new(format!("An army has from 1 to {} units, and that gives {units}.", notation::MOST_UNITS)))
        }
    }
}
