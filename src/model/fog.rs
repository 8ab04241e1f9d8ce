//! Fog of war: what a power knows of the others.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Army, ArmyId, Board, Id, Points, PowerId, RegionId, Setup, Unit};

/// The most units that an unseen army is taken to have. Each such army numbers them in a block of this size.
const MOST_RECKONED_UNITS: u32 = 1000;

/// Where armies stand, and who holds what, is always known to all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Fog {
    /// Everything is open.
    #[default]
    #[serde(alias = "no", alias = "false", alias = "none")]
    Off,
    /// Others' gold and orders are hidden, and so is the strength of an army that is not near.
    #[serde(alias = "yes", alias = "true", alias = "light")]
    On,
    /// As `on`, but an army's strength is hidden until it is met in battle.
    Thick,
}

impl Board {
    /// Whether a power knows an army's strength. Near means in or beside one of its regions or armies.
    pub fn sees(&self, setup: &Setup, observer: PowerId, army: &Army) -> bool {
        self.is_in_sight(setup, observer, army) && (army.power() == observer || !self.is_guessed(army))
    }

    fn is_in_sight(&self, setup: &Setup, observer: PowerId, army: &Army) -> bool {
        let is_watched = |region: RegionId| {
            self.holds(observer, region) || self.armies_in(region).any(|own| own.power() == observer)
        };
        match setup.fog {
            Fog::Off => true,
            _ if army.power() == observer => true,
            Fog::On => setup.map.around(army.region).any(is_watched),
            Fog::Thick => false,
        }
    }

    /// Guessed units may have passed to another army.
    fn is_guessed(&self, army: &Army) -> bool {
        let has_guessed_units = || army.units.iter().any(|unit| unit.number >= MOST_RECKONED_UNITS);
        !self.guessed.is_empty() && (self.guessed.binary_search(&army.career()).is_ok() || has_guessed_units())
    }

    /// Whether the power would by now see an army that this board only guesses at.
    pub(crate) fn has_a_guess_in_sight(&self, setup: &Setup, observer: PowerId) -> bool {
        self.armies.iter().any(|army| self.is_in_sight(setup, observer, army) && !self.sees(setup, observer, army))
    }

    /// Whether the power sees the army, or it is in a battle, whose forces are public.
    pub(crate) fn knows(&self, setup: &Setup, observer: PowerId, army: &Army) -> bool {
        self.sees(setup, observer, army) || self.is_engaged(army.id)
    }

    /// An army's points as a power reckons them, for advice. One that it cannot see is taken to be like its own.
    pub fn reckon(&self, setup: &Setup, observer: PowerId, army: &Army) -> Points {
        if self.sees(setup, observer, army) {
            return army.points();
        }
        let own = self.armies().iter().filter(|own| own.power() == observer && own.role == army.role);
        own.clone().map(Army::points).sum::<Points>() / own.count().max(1) as Points
    }

    /// Puts a power's reckoning in place of all that it cannot see, so that a search on this board learns no secret.
    /// The `known` armies keep their true strength.
    pub fn forget_secrets(&mut self, setup: &Setup, observer: PowerId, known: &[ArmyId]) {
        if setup.fog == Fog::Off {
            return;
        }
        let gold = self.treasuries[observer];
        self.treasuries.fill(gold);

        let unseen = self.unknown_armies(setup, observer, known);
        let reckoned: Vec<_> = unseen.map(|army| (army.id, self.reckon(setup, observer, army).max(1))).collect();
        for (id, points) in reckoned {
            let army = self.army_mut(id);
            let list = &setup.powers[army.power].list;
            let units =
                if army.pool == 0 { (points * list.len() as Points / setup.cost(list).max(1)).max(1) } else { 0 };
            let numbered = list
                .iter()
                .cycle()
                .zip(MOST_RECKONED_UNITS * (1 + id.index() as u32)..)
                .map(|(&unit, number)| Unit { number, ..unit });
            army.units = numbered.take(units.min(MOST_RECKONED_UNITS.into()) as usize).collect();
            army.pool = if army.units.is_empty() { points } else { 0 };
            army.points = army.pool + setup.cost(&army.units);
        }
    }

    /// The same for a rehearsal, whose words are shown. A guessed army stays unseen, however near it comes.
    pub(crate) fn hide_secrets(&mut self, setup: &Setup, observer: PowerId, known: &[ArmyId]) {
        let mut guessed: Vec<_> = self.unknown_armies(setup, observer, known).map(Army::career).collect();
        guessed.sort();
        self.forget_secrets(setup, observer, known);
        self.guessed = guessed;
    }

    fn unknown_armies(&self, setup: &Setup, observer: PowerId, known: &[ArmyId]) -> impl Iterator<Item = &Army> {
        self.armies.iter().filter(move |army| !self.knows(setup, observer, army) && !known.contains(&army.id))
    }

    /// Empties every treasury and army, which leaves only what fog never hides.
    pub(crate) fn keep_only_what_is_public(&mut self) {
        self.treasuries.fill(0);
        self.rolls = Default::default();
        for id in Army::ids(self.armies()) {
            let army = self.army_mut(id);
            army.units.clear();
            army.pool = 0;
            army.points = 0;
        }
    }

    /// An army's strength as a power is told it: "410 points", or "strength unknown".
    pub fn strength_in_words(&self, setup: &Setup, observer: PowerId, army: &Army) -> String {
        if self.sees(setup, observer, army) {
            format!("{} points", army.points())
        } else {
            "strength unknown".to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Authority, Books, Entry, MOST_POINTS, Muster, Power, Region, Rule, Troop, UnitKind};

    struct Unkept<'a>(&'a Setup);

    impl Books for Unkept<'_> {
        fn setup(&self) -> &Setup {
            self.0
        }

        fn enter(&mut self, _: impl FnOnce() -> Entry) {}
    }

    #[test]
    fn an_unseen_army_is_reckoned_like_ones_own_up_to_a_thousand_units() {
        let mut setup = Setup { fog: Fog::Thick, ..Setup::default() };
        let region = setup.map.regions.add(Region::default());
        let spears = Unit::of(setup.kind(UnitKind { cost: 25, ..UnitKind::plain(Troop::ancient("spears")) }));
        let [us, them] = [(); 2].map(|()| setup.powers.add(Power { list: vec![spears], ..Power::default() }));
        let rule = Rule { id: "", authority: Authority::House, title: "", text: "" };
        for (pool, units) in [(300, 12), (MOST_POINTS, 1000)] {
            let mut board = Board::opening(&setup);
            board.raise(&mut Unkept(&setup), Muster { pool, ..Muster::new("Ours", us, region) }, &rule, String::new);
            let unseen = Muster { units: vec![spears], ..Muster::new("Theirs", them, region) };
            let unseen = board.raise(&mut Unkept(&setup), unseen, &rule, String::new);
            board.forget_secrets(&setup, us, &[]);
            assert_eq!(board.army(unseen).units().len(), units);
        }
    }

    #[test]
    fn a_rehearsal_never_tells_a_guessed_strength_however_near_the_army_comes() {
        let mut setup = Setup { fog: Fog::On, ..Setup::default() };
        let [here, far] = [(); 2].map(|()| setup.map.regions.add(Region::default()));
        let [us, them] = [(); 2].map(|()| setup.powers.add(Power::default()));
        let rule = Rule { id: "", authority: Authority::House, title: "", text: "" };
        let mut board = Board::opening(&setup);
        let [ours, theirs] = [(us, here), (them, far)].map(|(power, region)| {
            let muster = Muster { pool: 300, ..Muster::new("Army", power, region) };
            board.raise(&mut Unkept(&setup), muster, &rule, String::new)
        });
        board.hide_secrets(&setup, us, &[]);
        assert!(!board.has_a_guess_in_sight(&setup, us));
        board.move_army(ours, far);
        assert!(board.has_a_guess_in_sight(&setup, us));
        assert_eq!(board.strength_in_words(&setup, us, board.army(theirs)), "strength unknown");
    }
}
