//! What each province is worth going to, for one army.

use super::diplomacy::{means_to_destroy, wants_more_from};
use super::sphere::Sphere;
use super::{friendly_neighbours, odds_in, threats};
use crate::engine::Advice;
use crate::model::{Army, Points, PowerId, RegionId};
use crate::rules::dies_martis::forces::{self, SMALLEST_ARMY, can_fight};
use crate::rules::dies_martis::{World, battle, capitals, civil_war, powers, retreat, routes, siege};

/// The least odds at which an army attacks, at home and abroad.
const ODDS_AT_HOME: Points = 80;
pub const ODDS_ABROAD: Points = 85;

pub struct Goals<'a, 'w> {
    world: &'a World<'w>,
    army: &'a Army,
    /// An army that is not ready for the offensive only defends.
    is_ready: bool,
    sphere: Sphere<'a, 'w>,
    capital_in_danger: Option<RegionId>,
}

impl<'a, 'w> Goals<'a, 'w> {
    pub fn of(world: &'a World<'w>, army: &'a Army, is_ready: bool) -> Self {
        let capital_in_danger = threats::capital_in_danger(world, army.power());
        Self { world, army, is_ready, sphere: Sphere::of(world, army.power()), capital_in_danger }
    }

    /// None if it is not worth going to.
    pub fn worth(&self, province: RegionId) -> Option<Advice> {
        let world = self.world;
        let odds = odds_in(world, self.army, province);
        let is_next_door = || world.setup.map.neighbours(self.army.region).any(|next| next == province);
        if self.guards_the_capital() && !(odds.is_some() && is_next_door()) {
            return None;
        }
        if world.board.holds(self.army.power(), province) {
            return self.defence(province, odds);
        }
        match odds {
            _ if !self.is_ready => None,
            Some(odds) if odds < ODDS_ABROAD || self.is_spared(province) => None,
            Some(odds) => self.attack(province, odds),
            None => self.conquest(province),
        }
    }

    /// It is the only army in a capital that is in danger.
    pub fn guards_the_capital(&self) -> bool {
        self.capital_in_danger == Some(self.army.region) && !self.has_other_army_in(self.army.region)
    }

    fn has_other_army_in(&self, province: RegionId) -> bool {
        self.world.board.own_in(self.army.power(), province).any(|own| own.id != self.army.id && can_fight(own))
    }

    fn defence(&self, province: RegionId, odds: Option<Points>) -> Option<Advice> {
        let world = self.world;
        let is_capital = capitals::of(world, self.army.power()) == Some(province);
        let (urgency, why) = match odds {
            Some(odds) if odds < ODDS_AT_HOME => return None,
            Some(_) if is_capital => (6, "The capital must be saved."),
            Some(_) if self.nearer_armies(province) >= 2 => return None,
            Some(_) if world.board.siege(province).is_some() => (4, ""),
            Some(_) => (2, "The invader must be driven out."),
            None if self.capital_in_danger == Some(province) && !self.has_other_army_in(province) => {
                (2, "The capital is in danger.")
            }
            None => return None,
        };
        Some(Advice::new(urgency * world.temperament(self.army.power()).tenacity(), why))
    }

    /// With nothing to win there, it goes only for an enemy on its frontier that will stand and fight.
    fn attack(&self, province: RegionId, odds: Points) -> Option<Advice> {
        let zeal = if self.would_stand(province) { 60 } else { 20 };
        let is_on_frontier = || friendly_neighbours(self.world, self.army.power(), province) > 0;
        match self.conquest(province) {
            Some(Advice { score, why }) => Some(Advice::new(score + zeal, why)),
            None => (odds < 110 && self.would_stand(province) && is_on_frontier()).then(|| zeal.into()),
        }
    }

    fn would_stand(&self, province: RegionId) -> bool {
        let world = self.world;
        let power = self.army.power();
        let stands = |foe| battle::must_stand(world.board.reckon(world.setup, power, foe), self.army.points());
        forces::foes_in(world, power, province).any(stands)
    }

    /// Only rebels and rivals are hunted down in their last refuge. Other powers are beaten in battle, or left be.
    fn is_spared(&self, province: RegionId) -> bool {
        let world = self.world;
        let power = self.army.power();
        let is_at_bay = |foe: &Army| {
            world.board.holds(foe.power(), province)
                && !means_to_destroy(world, power, foe.power())
                && retreat::refuges(world, foe).is_empty()
        };
        !self.would_stand(province) && forces::foes_in(world, power, province).all(is_at_bay)
    }

    /// What taking a province is worth. It is less for being far from the capital, or nearer to another army.
    fn conquest(&self, province: RegionId) -> Option<Advice> {
        if self.has_other_army_in(province) {
            return None;
        }
        let Advice { score, why } = match self.world.board.holder(province) {
            Some(holder) if self.world.board.are_allied(self.army.power(), holder) => return None,
            Some(holder) => self.conquest_from(holder, province)?,
            None => self.annexation(province)?,
        };
        let nearer = self.nearer_armies(province);
        let is_needed = nearer < if self.world.board.holder(province).is_some() { 3 } else { 1 };
        is_needed.then(|| Advice::new(score * 10 / (8 + self.sphere.remoteness(province)) / (1 + nearer), why))
    }

    fn annexation(&self, province: RegionId) -> Option<Advice> {
        let world = self.world;
        let power = self.army.power();
        let is_wanted = !powers::is_minor(world, power) && self.sphere.would_annex(province);
        let worth = 35 + 10 * friendly_neighbours(world, power, province).min(3);
        is_wanted.then(|| (worth * world.temperament(power).greed() / 100).into())
    }

    fn conquest_from(&self, holder: PowerId, province: RegionId) -> Option<Advice> {
        let world = self.world;
        let power = self.army.power();
        let is_capital = capitals::of(world, holder) == Some(province);
        let beside = friendly_neighbours(world, power, province).min(3);
        let usual = if beside > 0 { 70 + 15 * beside } else { 50 };
        let is_too_weak =
            world.setup.map.citadel(province).is_some() && self.army.points() < SMALLEST_ARMY + siege::PAYMENT;
        match world.board.siege(province).map(|siege| world.board.army(siege.besieger).power()) {
            Some(besieger) if besieger != power => None,
            Some(_) => Some(Advice::new(300, "The siege needs fresh troops.")),
            None if is_too_weak => None,
            None if capitals::first(world, power) == Some(province) => {
                Some(Advice::new(600, "The old capital must be won back."))
            }
            None if world.setup.powers[power].holds.contains(&province) => Some((usual + 80).into()),
            None if !self.sphere.would_invade(holder, province) || !wants_more_from(world, power, holder) => None,
            None if is_capital && civil_war::is_between(world, power, holder) => {
                Some(Advice::new(300, "The capital will decide the war."))
            }
            None if is_capital => Some(Advice::new(usual + 40, "Its object is the enemy's capital.")),
            None => Some(usual.into()),
        }
    }

    /// How many of its power's armies are nearer, and have nothing to do where they stand.
    fn nearer_armies(&self, province: RegionId) -> i32 {
        let world = self.world;
        let distance = |army: &Army| routes::distances_from(world, province).distance(army.region).unwrap_or(u16::MAX);
        let is_free = |army: &&Army| super::is_ready(world, army) && world.board.holds(army.power(), army.region);
        let free = world.board.armies_of(self.army.power()).filter(is_free);
        free.filter(|other| distance(other) < distance(self.army)).count() as i32
    }
}
