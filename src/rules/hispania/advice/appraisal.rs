//! What a power expects to come of putting troops in a territory. It reads only what that power may know.
//!
//! Everything is valued in gold. A territory is worth its place in the final count and a few years of its income,
//! and a battle is worth its chances of the territory, less the troops that it may cost.

use smallvec::{SmallVec, smallvec};

use crate::model::{Army, ArmyId, Fog, Id, Points, PowerId, RegionId, Role, Routes, Temperament};
use crate::rules::hispania::movement::Occupation;
use crate::rules::hispania::{World, reaction, retreat, spending, year};

/// In per cent. The chance that one enemy army comes, and that all do: to any territory, and to a home of theirs.
const ENEMY_COMES: [Points; 2] = [25, 25];
const ENEMY_COMES_HOME: [Points; 2] = [40, 50];
/// What a defeat costs an army, and one with no retreat; and what a victory is worth, of the army that it beats.
const TOLL: Points = 15;
const TOLL_IN_A_TRAP: Points = 80;
const SPOILS: Points = 35;
/// A power with the price of so many full armies lying idle fears no losses, and wants a battle for its own sake.
const IDLE_ARMIES: Points = 2;
const BATTLE_FOR_ITS_OWN_SAKE: Points = 150;

pub struct Appraiser<'a> {
    pub world: &'a World<'a>,
    occupation: &'a Occupation,
    pub power: PowerId,
    /// The armies that matter here, but for those whose move is being weighed.
    known_armies: SmallVec<[KnownArmy<'a>; 8]>,
}

struct KnownArmy<'a> {
    /// None for one that an enemy could still raise this year.
    army: Option<&'a Army>,
    power: PowerId,
    region: RegionId,
    /// As reckoned, with all that it could buy before the battles.
    points: Points,
    /// For an enemy that has yet to move.
    reach: Option<Routes<RegionId>>,
}

impl KnownArmy<'_> {
    fn is_field(&self) -> bool {
        self.army.is_none_or(|army| army.role == Role::Field)
    }

    fn is_in(&self, region: RegionId) -> bool {
        self.army.is_some() && self.region == region
    }
}

/// An enemy army that could be in a territory by the time of the battles, or be stronger there than it is.
pub struct Intervener<'a> {
    /// None for one that has yet to be raised.
    pub army: Option<&'a Army>,
    pub power: PowerId,
}

/// A territory as a power sees it. Enemy figures are strengths in that country.
#[derive(Clone, Copy)]
pub struct Appraisal {
    pub region: RegionId,
    pub is_own: bool,
    /// Whether it is a home of its holder's or of this power's.
    pub is_home: bool,
    pub worth: Points,
    /// The points that the power's other field armies there would bring to a battle.
    pub friends: Points,
    garrison: Points,
    pub enemy: Points,
    pub has_enemy_army: bool,
    /// What the strongest enemy army that could still come would add to that, and what all of them would.
    pub threat: Points,
    whole_threat: Points,
    /// Whether an army beaten there would have no retreat.
    is_a_trap: bool,
}

impl<'a> Appraiser<'a> {
    /// Over some territories, for armies that have not yet been placed.
    pub fn new(
        world: &'a World<'a>,
        occupation: &'a Occupation,
        power: PowerId,
        territories: impl IntoIterator<Item = RegionId>,
        unplaced: [Option<ArmyId>; 2],
    ) -> Self {
        let setup = world.setup;
        let board = &*world.board;
        let mut is_near: SmallVec<[bool; 32]> = smallvec![false; setup.map.regions.len()];
        let mut is_neighbour: SmallVec<[bool; 32]> = smallvec![false; setup.powers.len()];
        for region in territories.into_iter().flat_map(|region| setup.map.linked(region).chain([region])) {
            is_near[region.index()] = true;
            board.holder(region).into_iter().for_each(|holder| is_neighbour[holder.index()] = true);
        }
        let incomes = year::incomes(world);
        let largest = world.rules.largest_army();
        // Under fog an enemy's gold is taken to be one year's income.
        let gold = |owner: PowerId| match setup.fog {
            Fog::Off => board.treasury(owner),
            _ => incomes[owner.index()].unwrap_or(0),
        };
        let movers = || world.own.yet_to_move().filter(|&owner| owner != power);
        let moving = |army, owner, region, points| {
            let reach = Some(occupation.reach(world, owner, region, points));
            KnownArmy { army, power: owner, region, points, reach }
        };
        let known = |army: &'a Army| {
            let owner = army.power();
            let points = board.reckon(setup, power, army);
            if army.role != Role::Field || movers().all(|mover| mover != owner) {
                return KnownArmy { army: Some(army), power: owner, region: army.region, points, reach: None };
            }
            let bought = if board.holds(owner, army.region) { gold(owner).min(largest - points).max(0) } else { 0 };
            moving(Some(army), owner, army.region, points + bought)
        };
        let matters = |army: &&Army| {
            (is_near[army.region.index()] || is_neighbour[army.power().index()]) && !unplaced.contains(&Some(army.id))
        };
        let mut known_armies: SmallVec<_> = board.armies().iter().filter(matters).map(known).collect();
        let may_raise = |&owner: &PowerId| {
            is_neighbour[owner.index()]
                && gold(owner) >= world.rules.smallest_army()
                && spending::may_raise_another(world, board.armies_of(owner).count())
        };
        for owner in movers().filter(may_raise) {
            let homes = world.rules.homelands[owner].homes_held(board, owner);
            known_armies.extend(homes.map(|home| moving(None, owner, home.region, gold(owner).min(largest))));
        }
        Self { world, occupation, power, known_armies }
    }

    pub fn temperament(&self) -> Temperament {
        self.world.temperament(self.power)
    }

    pub fn appraise(&self, region: RegionId) -> Appraisal {
        let world = self.world;
        let power = self.power;
        let homelands = &world.rules.homelands;
        let holder = world.board.holder(region);
        let mut appraisal = Appraisal {
            region,
            is_own: holder == Some(power),
            is_home: holder.into_iter().chain([power]).any(|owner| homelands[owner].is_home(region)),
            worth: self.worth(region),
            friends: 0,
            garrison: 0,
            enemy: 0,
            has_enemy_army: false,
            threat: 0,
            whole_threat: 0,
            is_a_trap: false,
        };
        let together = |one, other| world.rules.together(one, other);
        let mut enemy_army = 0;
        for known in self.known_armies.iter().filter(|known| known.is_in(region)) {
            match (known.power == power, known.is_field()) {
                (true, true) => appraisal.friends = together(appraisal.friends, known.points),
                (true, false) => appraisal.garrison += known.points,
                (false, true) => enemy_army = together(enemy_army, self.strength(known.power, known.points, region)),
                (false, false) => appraisal.enemy += self.strength(known.power, known.points, region),
            }
        }
        appraisal.enemy += enemy_army;
        appraisal.has_enemy_army = enemy_army > 0;
        let mut all = enemy_army;
        for known in self.comers(region) {
            let strength = self.strength(known.power, known.points, region);
            appraisal.threat = appraisal.threat.max(together(enemy_army, strength) - enemy_army);
            all = together(all, strength);
        }
        appraisal.whole_threat = all - enemy_army;
        let is_barred = |to| self.occupation.has_enemy_of(power, to);
        appraisal.is_a_trap =
            appraisal.enemy + appraisal.threat > 0 && retreat::exits(world, power, region, is_barred).is_empty();
        appraisal
    }

    fn strength(&self, power: PowerId, points: Points, region: RegionId) -> Points {
        self.world.rules.homelands[power].strength(points, self.world.setup.map.regions[region].terrain)
    }

    /// The enemy armies that are elsewhere, and could come. A power raises one new army, in whichever home serves.
    fn comers(&self, region: RegionId) -> impl Iterator<Item = &KnownArmy<'a>> {
        let mut raiser = None;
        let enemies = self.known_armies.iter().filter(|known| known.power != self.power && known.is_field());
        enemies
            .filter(move |known| !known.is_in(region) && self.could_come(known, region))
            .filter(move |known| known.army.is_some() || raiser.replace(known.power) != Some(known.power))
    }

    /// Those that are there and could be reinforced, and then those that could come.
    pub fn interveners(&self, region: RegionId) -> impl Iterator<Item = Intervener<'a>> {
        let could_grow = move |known: &&KnownArmy| {
            let reckoned = |army| self.world.board.reckon(self.world.setup, self.power, army);
            known.is_in(region) && known.army.is_some_and(|army| known.points > reckoned(army))
        };
        let all = self.known_armies.iter().filter(could_grow).chain(self.comers(region));
        all.map(|known| Intervener { army: known.army, power: known.power })
    }

    /// The chance in per cent that so many points would win a diced battle there: against the enemies that stand there
    /// now, if any do; and against the most that could, if that is more.
    pub fn chances_of_winning(&self, region: RegionId, points: Points) -> (Option<Points>, Option<Points>) {
        let world = self.world;
        let appraisal = self.appraise(region);
        let enemies = world.board.armies_in(region).filter(|army| army.power() != self.power);
        let strength =
            |army: &Army| self.strength(army.power(), world.board.reckon(world.setup, self.power, army), region);
        let (garrison, field) = enemies.fold((0, 0), |(garrison, field), army| match army.role {
            Role::Field => (garrison, world.rules.together(field, strength(army))),
            _ => (garrison + strength(army), field),
        });
        let own =
            self.strength(self.power, world.rules.together(appraisal.friends, points) + appraisal.garrison, region);
        let chance = |enemy| Points::from(world.rules.settings.dice_battle.odds_between(own, enemy).attacker);
        let now = garrison + field;
        let most = appraisal.enemy + appraisal.whole_threat;
        ((now > 0).then(|| chance(now)), (most > now).then(|| chance(most)))
    }

    /// The points that the power's placed armies could bring to a home by hurrying to it.
    pub fn reserves(&self, home: RegionId) -> Points {
        let own = self.known_armies.iter().filter(|known| known.power == self.power && known.is_field());
        let reserves = own.filter(|known| known.region != home && self.could_come(known, home));
        reserves.fold(0, |points, known| self.world.rules.together(points, known.points))
    }

    /// By its move, or by hurrying home.
    fn could_come(&self, known: &KnownArmy, region: RegionId) -> bool {
        let world = self.world;
        let could_hurry = |army: &Army| {
            world.board.holds(known.power, region)
                && world.rules.homelands[known.power].is_home(region)
                && !self.occupation.has_enemy_of(known.power, army.region)
                && reaction::is_near_enough(world, army.region, reaction::set_out(world, army.id), region)
        };
        known
            .reach
            .as_ref()
            .map_or_else(|| known.army.is_some_and(could_hurry), |reach| reach.distance(region).is_some())
    }

    /// What the power gains by having so many more points there.
    pub fn gain(&self, appraisal: &Appraisal, points: Points) -> Points {
        self.value(appraisal, self.world.rules.together(appraisal.friends, points))
            - self.value(appraisal, appraisal.friends)
    }

    /// The enemy comes only if that pays, and may have better things to do.
    fn value(&self, appraisal: &Appraisal, points: Points) -> Points {
        let calm = self.outcome(appraisal, points, appraisal.enemy);
        if appraisal.threat == 0 {
            return calm;
        }
        let harm = |threat| (calm - self.outcome(appraisal, points, appraisal.enemy + threat)).max(0);
        let [one, all] = if appraisal.is_home && !appraisal.is_own { ENEMY_COMES_HOME } else { ENEMY_COMES };
        calm - (harm(appraisal.threat) * one + harm(appraisal.whole_threat) * all) / 100
    }

    fn outcome(&self, appraisal: &Appraisal, points: Points, enemy: Points) -> Points {
        if enemy == 0 || points + appraisal.garrison == 0 {
            let is_held = enemy == 0 && (appraisal.is_own || points >= self.world.rules.smallest_army());
            return if is_held { appraisal.worth } else { 0 };
        }
        let (win, lose) = self.chances(appraisal, points, enemy);
        let keep = if appraisal.is_own { 100 - lose } else { win };
        let toll = if appraisal.is_a_trap { TOLL_IN_A_TRAP } else { TOLL };
        let troops = if self.years_left() > 0 { (win * enemy * SPOILS - lose * points * toll) / 100 } else { 0 };
        let is_restless = self.world.board.treasury(self.power) >= self.hundredths_of_an_army(100 * IDLE_ARMIES);
        let for_its_own_sake = if is_restless && appraisal.has_enemy_army {
            win * self.hundredths_of_an_army(BATTLE_FOR_ITS_OWN_SAKE)
        } else {
            0
        };
        (keep * appraisal.worth + troops + for_its_own_sake) / 100
    }

    /// Of winning and of losing, in per cent, as the power's temperament sees them.
    pub fn chances(&self, appraisal: &Appraisal, points: Points, enemy: Points) -> (Points, Points) {
        let rules = self.world.rules;
        let strength = self.strength(self.power, points + appraisal.garrison, appraisal.region);
        let odds =
            rules.settings.dice_battle.odds_between(strength * Points::from(self.temperament().daring()) / 100, enemy);
        (odds.attacker.into(), odds.defender.into())
    }
}
