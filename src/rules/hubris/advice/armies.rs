//! Weighing up armies, and what to do about an invader.

use super::VICTORY_POINT;
use crate::engine::{Advice, Odds};
use crate::model::{Army, Duty, LeaderId, PlaceId, PowerId, RegionId, Setup, Sides, Unit};
use crate::rules::hubris::battle::{BattleLine, Class, ClassCounts, Fighter, percentages};
use crate::rules::hubris::counter::{self, Service};
use crate::rules::hubris::invasion::Invasion;
use crate::rules::hubris::{World, court, forces, satrapy, score, turn};

/// The most combat units that the computer takes on a Campaign.
pub const MOST_TROOPS: usize = 6;

pub fn count(world: &World, units: impl IntoIterator<Item = Unit>) -> ClassCounts {
    let troops = units.into_iter().filter(|&unit| counter::fights(world.setup, unit));
    troops.map(|unit| world.rules.dice.class(world.setup, unit.kind)).collect()
}

/// The combat units of some armies, as far as a power knows them.
pub fn known_units<'a>(world: &World, observer: PowerId, armies: impl IntoIterator<Item = &'a Army>) -> ClassCounts {
    let usual_unit =
        world.setup.period().usual(Duty::Line).worth() * i64::from(world.rules.settings.elements_per_unit.0);
    let known = |army: &Army| match world.board.sees(world.setup, observer, army) {
        true => count(world, army.units().iter().copied()),
        false => {
            let units = (world.board.reckon(world.setup, observer, army) / usual_unit).clamp(1, 24);
            std::iter::repeat_n(Class::Regular, units as usize).collect()
        }
    };
    armies.into_iter().flat_map(|army| known(army).each()).collect()
}

/// What a power could field in a Satrapy: its armies there, the locals and the best leader to hand.
pub fn opposition(world: &World, observer: PowerId, power: PowerId, region: RegionId) -> BattleLine {
    let present = known_units(world, observer, world.board.own_in(power, region));
    let units = present.each().chain(count(world, counter::based_in(world, power, region)).each()).collect();
    BattleLine { rating: court::battle_rating(world, likely_commander(world, power, region)), units }
}

/// The leader who is in a Satrapy, or else the best at Court.
pub fn likely_commander(world: &World, power: PowerId, region: RegionId) -> Option<LeaderId> {
    let best = || court::at_court(world, power).max_by_key(|&leader| court::ratings(world, leader).battle);
    court::commander(world, power, region).or_else(best)
}

pub fn defenders_would_strike_first(world: &World, target: RegionId, arrives: bool) -> bool {
    arrives && world.setup.map.regions[target].terrain.is_rough()
}

/// None if the foe has nothing to fight with.
pub fn odds_of_invading(
    world: &World,
    invasion: &Invasion,
    units: impl Iterator<Item = Unit>,
    foe: PowerId,
) -> Option<Odds> {
    let attacker =
        BattleLine { rating: court::battle_rating(world, Some(invasion.leader)), units: count(world, units) };
    let defender = opposition(world, invasion.power, foe, invasion.target);
    let defenders_first = defenders_would_strike_first(world, invasion.target, invasion.arrives());
    (defender.units.total() > 0).then(|| percentages(Sides { attacker, defender }, defenders_first))
}

/// A bystander's army is let alone, unless its power is the master there.
pub fn would_target(world: &World, power: PowerId, rival: PowerId, target: RegionId) -> bool {
    world.board.at_war(power, rival)
        || world.board.holds(rival, target)
        || world.board.own_in(rival, target).next().is_none()
}

pub fn merit(world: &World, leader: LeaderId) -> i32 {
    let ratings = court::ratings(world, leader);
    ratings.battle + ratings.siege + 2 * i32::from(court::is_king(world, leader))
}

/// How good a Satrapy is to fall back to: rich, and with no enemy in it.
pub fn refuge(world: &World, power: PowerId, exit: RegionId) -> i32 {
    let is_occupied = world.board.armies_in(exit).any(|army| army.power() != power);
    1 + world.rules.satrapies[exit].tax as i32 + if is_occupied { 0 } else { 20 }
}

/// A targeted power's view of an invasion.
pub struct DefenceAdvice<'w> {
    world: &'w World<'w>,
    invasion: &'w Invasion,
    power: PowerId,
}

impl<'w> DefenceAdvice<'w> {
    pub fn new(world: &'w World<'w>, invasion: &'w Invasion, power: PowerId) -> Self {
        Self { world, invasion, power }
    }

    fn odds(&self, defender: BattleLine) -> Odds {
        let world = self.world;
        let Invasion { leader, target, .. } = self.invasion;
        let units = known_units(world, self.power, forces::army_of(world, *leader));
        let attacker = BattleLine { rating: court::battle_rating(world, Some(*leader)), units };
        percentages(Sides { attacker, defender }, defenders_would_strike_first(world, *target, self.invasion.arrives()))
    }

    /// With the locals called out.
    pub fn odds_under(&self, leader: Option<LeaderId>) -> Odds {
        let all = opposition(self.world, self.power, self.power, self.invasion.target);
        self.odds(BattleLine { rating: court::battle_rating(self.world, leader), ..all })
    }

    fn present_commander(&self) -> Option<LeaderId> {
        court::commander(self.world, self.power, self.invasion.target)
    }

    pub fn odds_as_it_stands(&self) -> Odds {
        let units = known_units(self.world, self.power, self.world.board.own_in(self.power, self.invasion.target));
        self.odds(BattleLine { rating: court::battle_rating(self.world, self.present_commander()), units })
    }

    /// It takes twice the risk with local troops alone or for its seat, and any risk if it has nowhere to go.
    fn would_stand(&self, odds: Odds) -> bool {
        let world = self.world;
        let target = self.invasion.target;
        let own = world.temperament(self.power);
        let mut units = world.board.own_in(self.power, target).flat_map(Army::units);
        let is_committed = units.clone().next().is_some() || world.rules.powers[self.power].minor;
        let are_locals = units.all(|unit| {
            counter::of(world, unit.kind)
                .is_some_and(|own| own.homes.contains(&target) && own.service != Service::Permanent)
        });
        let is_seat = world.setup.powers[self.power].holds.first() == Some(&target);
        let chance =
            (100 - odds.attacker) * (1 + i32::from(are_locals || is_seat)) * own.daring() * own.tenacity() / 10_000;
        chance >= world.rules.settings.fair_chance.0
            || is_committed && forces::exits(world, self.power, target).is_empty()
    }

    pub fn commander(&self, leader: Option<LeaderId>) -> i32 {
        let odds = self.odds_under(leader);
        if !self.would_stand(odds) {
            return -i32::from(leader.is_some());
        }
        let scores = self.world.rules.powers[self.power].is_kingdom()
            && leader.is_some_and(|own| court::is_king(self.world, own));
        let won = score::renown_at_stake(self.world, Some(self.invasion.leader));
        let renown = if scores { VICTORY_POINT * (won * odds.defender - 2 * odds.attacker) / 100 } else { 0 };
        3 * (100 - odds.attacker) + renown
    }

    pub fn musters(&self) -> i32 {
        i32::from(self.would_stand(self.odds_under(self.present_commander())))
    }

    pub fn withdrawal(&self, exit: Option<RegionId>) -> Advice {
        match exit {
            Some(exit) => Advice::new(refuge(self.world, self.power, exit), "The odds are too long."),
            None => if self.would_stand(self.odds_as_it_stands()) { i32::MAX } else { 0 }.into(),
        }
    }

    /// A King is not sent to mend walls, nor the last general to where he would be cut off, while there is war to wage.
    fn can_spare_a_leader(&self) -> bool {
        let world = self.world;
        let generals = court::at_court(world, self.power).filter(|&leader| !court::is_king(world, leader)).count();
        let is_cut_off = forces::exits(world, self.power, self.invasion.target).is_empty();
        world.rules.powers[self.power].minor
            || generals > usize::from(is_cut_off && turn::acts_again(world, self.power))
            || !is_cut_off && !turn::acts_again(world, self.power)
    }

    /// Not if the army should win anyway, nor if it ties up a leader who is needed, nor with the last talents.
    pub fn strengthens(&self, city: PlaceId, is_led: bool) -> i32 {
        let world = self.world;
        let target = self.invasion.target;
        let is_safe = world.board.own_in(self.power, target).next().is_some() && self.odds_as_it_stands().attacker < 20;
        let can_spare = is_led || self.can_spare_a_leader();
        let cost = i64::from(world.rules.settings.defences_cost.0)
            * satrapy::places_of(world, self.power, target).count() as i64;
        let can_pay = world.rules.powers[self.power].minor || world.board.treasury(self.power) >= 2 * cost;
        let besieger = court::ratings(world, self.invasion.leader);
        let is_at_risk = besieger.siege + besieger.siege_modifier + 1 > world.rules.places[city].stronghold;
        i32::from(!is_safe && can_spare && can_pay && is_at_risk && !world.own.in_revolt.contains(&city))
    }
}

/// The leader who will be missed least.
pub fn engineer(world: &World, leader: LeaderId) -> Advice {
    (-merit(world, leader) - 10 * i32::from(court::is_king(world, leader))).into()
}

// Rule hits: the computer Routs as few units as it may, by `routed_by`.
/// A unit of a class that the odds assume is Routed, and of those the cheapest.
pub fn rout(setup: &Setup, unit: Fighter, usual: ClassCounts) -> Advice {
    let worth = unit.kind.map_or(0, |kind| setup.kinds[kind].troop.worth() as i32);
    Advice::from(if usual[unit.class] > 0 { -worth } else { -1000 - worth })
}
