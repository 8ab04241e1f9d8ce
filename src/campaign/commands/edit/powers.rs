//! The referee's changes to powers: their gold, their land, their wars and their being.

use super::referee::{Made, Referee, fixed_by_a_battle, given, total};
use crate::engine::common::REFEREE;
use crate::extras;
use crate::model::{Alignment, Army, Holding, MOST_POINTS, PlaceKind, PowerId, Refusal, RegionId, name, sum, words};

const MOST_PRESTIGE: i64 = 100_000;

impl Referee<'_, '_> {
    pub(super) fn gold(&mut self, power: PowerId, amount: &str) -> Made {
        let now = self.paused.treasury(power);
        let total = total(amount, now, (now - self.board.treasury(power)).max(0)..=MOST_POINTS)?;
        self.board.change_gold(self.table, power, total - now, REFEREE, self.ledger_reason());
        Ok((format!("{} treasury goes from {now} to {total}", self.setup.who(power).possessive()), Some(power)))
    }

    pub(super) fn owner(&mut self, regions: &[RegionId], typed: &str) -> Made {
        let holder = self.holder(typed)?;
        regions.iter().for_each(|&region| self.give(region, holder));
        let holder = holder.map_or("nobody".to_owned(), |holder| self.setup.who(holder).to_string());
        let verb = if regions.len() == 1 { "is" } else { "are" };
        Ok((format!("{} {verb} now held by {holder}", self.setup.regions(regions.iter().copied())), None))
    }

    pub(super) fn war(&mut self, [power, other]: [PowerId; 2], war: bool) -> Made {
        self.board.set_war(power, other, war);
        let state = if war { "war" } else { "peace" };
        Ok((format!("{} and {} are at {state}", self.setup.who(power), self.setup.who(other)), None))
    }

    pub(super) fn prestige(&mut self, power: PowerId, amount: &str) -> Made {
        if self.setup.scoring.is_none() {
            return Err(Refusal::new("This campaign keeps no prestige.")
                .hint("Set one of its house rules first, such as scoring.win=3."));
        }
        let now = self.board.prestige.of(power);
        let total = total(amount, now.into(), -MOST_PRESTIGE..=MOST_PRESTIGE)? as i32;
        *self.board.prestige.besides.entry(power).or_default() += total - now;
        Ok((format!("{} prestige goes from {now} to {total}", self.setup.who(power).possessive()), None))
    }

    pub(super) fn alliance(&mut self, [power, other]: [PowerId; 2], allied: bool) -> Made {
        let both = format!("{} and {}", self.setup.who(power), self.setup.who(other));
        if !allied && !self.board.are_allied(power, other) {
            let hint = self.about.has_alliances.then_some("Under these rules, set their relations instead.");
            let refusal =
                Refusal::new(words::capitalised(&format!("{both} have no alliance of the referee's to end.")));
            return Err(Refusal { hint: hint.map(str::to_owned), ..refusal });
        }
        if self.paused.battles.iter().any(|battle| [power, other].iter().all(|&it| battle.key.side_of(it).is_some())) {
            return Err(fixed_by_a_battle("Their war"));
        }
        self.board.set_alliance(power, other, allied);
        Ok((format!("{both} are {}", if allied { "allies" } else { "allies no longer" }), None))
    }

    /// With no sum given, a year's tax.
    pub(super) fn raid(&mut self, raider: PowerId, region: RegionId, gold: &str) -> Made {
        let place = self.setup.region(region);
        let victim = self.board.holder(region).filter(|&holder| holder != raider);
        let victim = victim
            .ok_or_else(|| Refusal::new(format!("{place} is not another power's, so there is nobody to rob.")))?;
        let most = self
            .board
            .treasury(victim)
            .min(self.paused.treasury(victim))
            .min(MOST_POINTS - self.board.treasury(raider));
        let usual = extras::usual_booty(self.setup, self.board, region).min(most);
        let booty = given(gold).map_or(Ok(usual), |typed| sum::read_within(typed, &(0..=most)))?;
        self.board.change_gold(self.table, victim, -booty, REFEREE, self.ledger_reason());
        self.board.change_gold(self.table, raider, booty, REFEREE, self.ledger_reason());
        let takings = if booty > 0 { format!(", for {booty} {}", self.about.money) } else { String::new() };
        Ok((format!("{} {place}{takings}", self.setup.who(raider).does("raid")), None))
    }

    pub(super) fn found(&mut self, power: PowerId, regions: &[RegionId]) -> Made {
        let who = self.setup.who(power);
        if self.board.regions_of(power).next().is_some() {
            return Err(Refusal::new(words::capitalised(&format!("{} on the map already.", who.does("are"))))
                .hint("Give it more regions, or choose another name."));
        }
        regions.iter().for_each(|&region| self.give(region, Some(power)));
        self.board.active[power] = true;
        Ok((
            format!("{}, with no army yet, in {}", who.does("arise"), self.setup.regions(regions.iter().copied())),
            None,
        ))
    }

    /// Its armies, gold, wars and alliances go with it.
    pub(super) fn end(&mut self, power: PowerId, heir: &str) -> Made {
        let who = self.setup.who(power);
        let heir = self.holder(given(heir).unwrap_or("nobody"))?;
        if heir == Some(power) || !self.board.powers_on_map().contains(&power) {
            return Err(Refusal::new("Name a power that is on the map, and another as its heir."));
        }
        if self.paused.battles.iter().any(|battle| battle.key.side_of(power).is_some()) {
            return Err(fixed_by_a_battle(who.name));
        }
        let lands: Vec<RegionId> = self.board.regions_of(power).collect();
        for land in lands {
            self.give(self.free_region(land)?, heir);
        }
        for army in Army::ids(self.board.armies().iter().filter(|army| army.power() == power)) {
            if self.paused.is_engaged(army) {
                return Err(fixed_by_a_battle(who.name));
            }
            self.board.disband(self.table, army, REFEREE, self.ledger_reason());
        }
        self.board.change_gold(self.table, power, -self.board.treasury(power), REFEREE, self.ledger_reason());
        self.forget(power);
        let heir = heir.map(|heir| format!(", and {} the land", self.setup.who(heir).does("take"))).unwrap_or_default();
        Ok((format!("{} no more{heir}", who.does("are")), None))
    }

    fn forget(&mut self, power: PowerId) {
        self.board.active[power] = false;
        self.board.holdings.iter_mut().for_each(|holding| _ = holding.subject.take_if(|subject| *subject == power));
        self.board.places.iter_mut().for_each(|place| _ = place.take_if(|alignment| alignment.power == power));
        for other in self.setup.powers.ids() {
            self.board.set_war(power, other, false);
            self.board.set_alliance(power, other, false);
        }
    }

    fn holder(&self, typed: &str) -> Result<Option<PowerId>, Refusal> {
        if name::fold(typed) == "nobody" { Ok(None) } else { self.power(typed).map(Some) }
    }

    fn give(&mut self, region: RegionId, holder: Option<PowerId>) {
        self.board.holdings[region] = Holding { holder, subject: None };
        self.board.end_siege(region);
        // Under rules in which places take sides, control follows from them.
        if self.board.places.iter().any(Option::is_some) {
            for &place in &self.setup.map.regions[region].places {
                let garrisoned = self.setup.map.places[place].kind != PlaceKind::Tribe;
                self.board.places[place] = holder.map(|power| Alignment { power, garrisoned });
            }
        }
    }
}
