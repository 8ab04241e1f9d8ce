//! What the campaign knows of a battle as it is announced: the odds, the season, the marches and the scouting.

use super::book::FAIR;
use super::conditions::Scouting;
use super::{Announcement, Term};
use crate::model::words::Who;
use crate::model::{
    Battle, Commander, Facts, Force, Season, Setup, Side, Sides, Situation, Temperament, Troop, Troops, Unit, name,
};
use crate::tabletop::Profile;

/// By how much one side must outscout the other to be the better.
const CLEAR_LEAD: i32 = 2;
/// So many per cent of light troops are worth a point of scouting.
const LIGHT_TROOPS_A_POINT: u32 = 12;

pub struct Circumstances<'a> {
    pub setup: &'a Setup,
    pub battle: &'a Battle,
    pub season: Season,
    pub weather: &'a str,
    pub losses_count: bool,
    /// The side that has no retreat.
    pub cornered: Option<Side>,
    /// Each side's strength, in per cent of the other's.
    pub odds: Sides<u32>,
    troops: Sides<Vec<Troop>>,
    /// The attacker's scouting less the defender's, with a die for each.
    attackers_lead: i32,
}

impl<'a> Circumstances<'a> {
    /// In fair weather. Where a turn is a year or more, the battle falls in a campaigning season.
    pub fn of(announcement: Announcement<'a>, die: &mut dyn FnMut(u32) -> u32) -> Self {
        let Announcement { setup, profile, battle, losses_count, is_cornered, .. } = announcement;
        let any_season = [Season::Spring, Season::Summer, Season::Summer, Season::Autumn][die(4) as usize - 1];
        let mut facts = Self {
            setup,
            battle,
            season: setup.calendar.date(battle.key.turn).season.unwrap_or(any_season),
            weather: FAIR,
            losses_count,
            cornered: is_cornered.then_some(Side::Defender),
            odds: odds(setup, profile, battle),
            troops: Sides::from_fn(|side| troops(setup, &battle.forces[side])),
            attackers_lead: 0,
        };
        let scores = Sides::from_fn(|side| facts.advantages(side).iter().sum::<i32>() + die(6) as i32);
        facts.attackers_lead = scores.attacker - scores.defender;
        facts
    }

    pub fn powers(&self) -> Sides<Who<'a>> {
        Sides::from_fn(|side| self.setup.who(self.battle.key.powers[side]))
    }

    /// The side that is outnumbered by two to one or more.
    pub fn outmatched(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.odds[side] <= 50)
    }

    pub fn of_side(&self, side: Side) -> Facts<'_> {
        Facts {
            season: Some(self.season),
            country: self.battle.country,
            is_at_home: self.is_at_home(side),
            temperament: self.temperament(side),
            troops: &self.troops[side],
        }
    }

    /// Its commander's, if his traits give him one, or else its power's.
    pub fn temperament(&self, side: Side) -> Temperament {
        match self.commander(side).map(|commander| (commander.daring(), commander.stubbornness())) {
            Some((1.., _)) => Temperament::Bold,
            Some((..=-1, _)) => Temperament::Cautious,
            Some((_, 1..)) => Temperament::Stubborn,
            _ => self.setup.powers[self.battle.key.powers[side]].temperament,
        }
    }

    /// Whether a trait of a side's commander inclines him to a mission.
    pub fn is_favoured(&self, side: Side, mission: &str) -> bool {
        let traits = self.commander(side).into_iter().flat_map(|commander| &commander.traits);
        traits.flat_map(|it| &it.missions).any(|favourite| name::same(mission, favourite))
    }

    fn commander(&self, side: Side) -> Option<&Commander> {
        self.battle.forces[side].commander.as_deref()
    }

    /// Whether the region is one that its power began with.
    pub fn is_at_home(&self, side: Side) -> bool {
        self.setup.powers[self.battle.key.powers[side]].holds.contains(&self.battle.key.region)
    }

    /// Whether part of its force was there already, and part has hurried to join it.
    pub fn is_helped(&self, side: Side) -> bool {
        let contingents = &self.battle.forces[side].contingents;
        let hurried = contingents.iter().filter(|part| self.battle.hurried.iter().any(|(army, _)| *army == part.army));
        (1..contingents.len()).contains(&hurried.count())
    }

    /// Whether a side can put at least so many separate bodies on the table.
    pub fn can_field(&self, side: Side, bodies: usize) -> bool {
        let force = &self.battle.forces[side];
        let is_a_fleet = self.battle.key.situation == Situation::Sea && force.contingents.is_empty();
        let carried = if is_a_fleet { self.setup.powers[force.power].list.len() } else { 0 };
        force.pool() > 0 || carried + fighting(self.setup, self.battle, force).count() >= bodies
    }

    pub fn scouting(&self, side: Side) -> Scouting {
        match if side == Side::Attacker { self.attackers_lead } else { -self.attackers_lead } {
            CLEAR_LEAD.. => Scouting::Better,
            lead if lead <= -CLEAR_LEAD => Scouting::Worse,
            _ => Scouting::Level,
        }
    }

    /// Its points for light troops, for home ground and for its general.
    fn advantages(&self, side: Side) -> [i32; 3] {
        let care = match (self.commander(side), self.temperament(side)) {
            (Some(commander), _) => commander.scouting().into(),
            (None, Temperament::Cautious) => 1,
            (None, Temperament::Bold) => -1,
            _ => 0,
        };
        [
            (Troops::Light.share_of(&self.troops[side]) / LIGHT_TROOPS_A_POINT).min(3) as i32,
            i32::from(self.is_at_home(side)),
            i32::from(self.battle.forces[side].generalship) / 2 + care,
        ]
    }

    /// The chief reason why a side has outscouted the other, as the start of a sentence.
    fn scouting_words(&self, side: Side) -> String {
        let who = self.powers()[side];
        let ours = self.advantages(side);
        let theirs = self.advantages(side.other());
        match (0..ours.len()).filter(|&at| ours[at] > theirs[at]).max_by_key(|&at| ours[at] - theirs[at]) {
            Some(0) => "light troops have kept the enemy blind for days".to_owned(),
            Some(1) => format!("{} people know every path", who.possessive()),
            Some(_) => "one general has outwitted the other".to_owned(),
            None => "a deserter has given away the enemy's plans".to_owned(),
        }
    }

    pub fn term(&self, term: Term, us: Side) -> String {
        let region =
            |region: Option<_>| region.map_or("the next region", |region| self.setup.region(region)).to_owned();
        match term {
            Term::From => region(self.battle.from),
            Term::Help => region(self.battle.hurried.first().map(|&(_, from)| from)),
            Term::Scouting => self.scouting_words(us),
            _ => region(Some(self.battle.key.region)),
        }
    }
}

fn fighting<'a>(setup: &'a Setup, battle: &Battle, force: &'a Force) -> impl Iterator<Item = Unit> + 'a {
    let is_ship = |unit: &Unit| setup.kinds[unit.kind].troop.is_ship();
    let by_ships = battle.key.situation == Situation::Sea && force.units().any(|unit| is_ship(&unit));
    force.units().filter(move |unit| if by_ships { is_ship(unit) } else { setup.kinds[unit.kind].troop.is_fielded() })
}

/// By points or by numbers, whichever is the more uneven. Two whole armies of equal units are a match at any price.
fn odds(setup: &Setup, profile: &Profile, battle: &Battle) -> Sides<u32> {
    let units = Sides::from_fn(|side| Vec::from_iter(fighting(setup, battle, &battle.forces[side])));
    let points = Sides::from_fn(|side| setup.cost(&units[side]) + battle.forces[side].pool());
    let numbers = Sides::from_fn(|side| units[side].len() as i64);
    let per_cent = |of: Sides<i64>| {
        Sides::from_fn(|side| {
            let [ours, theirs] = [side, side.other()].map(|side| of[side].max(1) as u64);
            // Rounded towards even odds, so that 50 and 200 both mean two to one.
            (if ours < theirs { (100 * ours).div_ceil(theirs) } else { 100 * ours / theirs }).min(100_000) as u32
        })
    };
    let is_pooled = battle.forces.iter().any(|force| force.pool() > 0);
    let are_whole = profile.army.equal_units && numbers.iter().all(|&count| count == i64::from(profile.army.usual.0));
    let measures = [(is_pooled || !are_whole).then_some(points), (!is_pooled).then_some(numbers)];
    measures.into_iter().flatten().map(per_cent).min_by_key(|odds| odds.attacker.min(odds.defender)).unwrap_or_default()
}

/// A pool of points is taken to be like its power's typical army.
fn troops(setup: &Setup, force: &Force) -> Vec<Troop> {
    let typical = setup.powers[force.power].list.iter().copied().filter(|_| force.pool() > 0);
    force.units().chain(typical).map(|unit| setup.kinds[unit.kind].troop).collect()
}
