//! The referee's word on battles: where the beaten go, and which are fought at all.

use super::referee::{Made, Referee, given, in_mid_move};
use crate::model::{
    Action, Army, ArmyId, ArrangedBattle, Battle, BattleKey, Crossing, PowerId, Refusal, RegionId, RuledRetreat, Side,
    Sides, Situation, Terrain, name, words,
};
use crate::rules;
use crate::tabletop::Battlefield;
use crate::tabletop::mission::{Book, Mission};

const MOST_ARMIES_A_SIDE: usize = 4;

impl<'a> Referee<'a, '_> {
    // Rule referee: overruling a retreat.
    /// For an army whose battle or retreat is still open, it is kept until the army must go. Any other goes at once.
    pub(super) fn retreat(&mut self, typed: &str, to: RegionId) -> Made {
        let army = self.marching(self.army_named(typed)?)?;
        self.check_refuge(army, to)?;
        let may_yet_retreat = self.paused.is_engaged(army.id) || self.paused.has_stranger_in(army.power(), army.region);
        if !may_yet_retreat {
            return self.position(self.army(typed)?, self.free_region(to)?);
        }
        let turn = self.board.turn;
        self.board.rulings.retreats.retain(|ruling| ruling.turn == turn);
        self.board.rulings.retreats.push(RuledRetreat { turn, power: army.power(), from: army.region, to });
        let [from, to] = [army.region, to].map(|region| self.setup.region(region));
        Ok((format!("{} goes to {to} if it must leave {from}", army.called()), None))
    }

    /// Its power's other armies there go with it.
    pub(super) fn slip_away(&mut self, typed: &str, to: RegionId) -> Made {
        let army = self.marching(self.army_named(typed)?)?;
        self.check_refuge(army, to)?;
        let battle = self.paused.battle_of(army.id).ok_or_else(|| {
            Refusal::new(format!("{} has no battle to slip away from.", army.name())).hint("Move it instead.")
        })?;
        let what = format!("{} slips away to {}", army.called(), self.setup.region(to));
        self.withdraw(battle, &what)?;
        self.send(army.power(), army.region, to);
        Ok((what, None))
    }

    // Rule referee: calling a battle off.
    /// The attacker goes back the way it came.
    pub(super) fn call_off(&mut self, spelt: &str) -> Made {
        let battle = BattleKey::read(self.setup, spelt).and_then(|key| self.paused.battle(key));
        let battle = battle.ok_or(Refusal::new("That battle is not open."))?;
        let key = battle.key;
        self.withdraw(battle, "the referee has so ruled")?;
        match (self.board.rulings.arranged.clone().filter(|it| it.key == Some(key)), battle.from) {
            _ if !self.about.armies_march => {}
            (Some(arranged), _) => {
                arranged.armies.iter().flatten().for_each(|&(army, from)| self.board.move_army(army, from))
            }
            (None, Some(from)) => self.send(key.powers.attacker, key.region, from),
            (None, None)
                if matches!(key.situation, Situation::Assault | Situation::Sally) || self.about.keeps_sieges => {}
            (None, None) => {
                return Err(Refusal::new("The attacker did not march in, and has no way to go back.")
                    .hint("Let one of the armies slip away instead."));
            }
        }
        Ok((format!("the {} is not fought", key.title(self.setup)), None))
    }

    fn withdraw(&mut self, battle: &Battle, why: &str) -> Result<(), Refusal> {
        let is_arranged = self.board.rulings.arranged.as_ref().is_some_and(|it| it.key == Some(battle.key));
        if !is_arranged && !rules::module(&self.setup.rules)?.calls_off_battles {
            return Err(Refusal::new(format!(
                "The {} rules cannot go on without a battle that they have announced.",
                self.about.title
            ))
            .action(Action::RuleOnResult));
        }
        if battle.result.is_some() {
            return Err(Refusal::new("That battle has its result.").hint("Undo or correct the result instead."));
        }
        if self.board.battle(battle.key).is_none() {
            return Err(in_mid_move("The attacker"));
        }
        self.board.rulings.called_off.push((battle.key, why.to_owned()));
        Ok(())
    }

    fn send(&mut self, power: PowerId, from: RegionId, to: RegionId) {
        for army in Army::ids(self.board.own_in(power, from)) {
            self.board.sieges.retain(|siege| siege.besieger != army);
            self.board.move_army(army, to);
        }
    }

    fn check_refuge(&self, army: &Army, to: RegionId) -> Result<(), Refusal> {
        if !self.about.armies_march {
            return Err(Refusal::new("Under these rules armies do not march, so none retreats or slips away.")
                .hint("Call the battle off, or give the region to whom you will."));
        }
        if to == army.region {
            return Err(Refusal::new(format!("{} is in {} now.", army.name(), self.setup.region(to))));
        }
        self.refuse_to_meet(army.power(), to)
    }

    // Rule arranged: the referee sets it up, and the armies are moved there.
    /// It is fought where the first defender stands, unless a region is given.
    pub(super) fn arrange(&mut self, [attackers, defenders]: [&String; 2], region: &str, mission: &str) -> Made {
        if self.board.rulings.arranged.is_some() {
            return Err(
                Refusal::new("A battle that you have set up is still to be fought.").action(Action::EnterResult)
            );
        }
        let ids = Sides { attacker: self.armies(attackers)?, defender: self.armies(defenders)? };
        let armies =
            Sides::try_from_fn(|side| ids[side].iter().map(|&id| self.marching(id)).collect::<Result<Vec<_>, _>>())?;
        let region = self.region(given(region).unwrap_or(self.setup.region(armies.defender[0].region)))?;
        self.check_sides(&armies, region)?;
        let book = Book::of(self.setup)?;
        let missions = book.missions();
        let named = |typed| name::find(typed, "a mission", missions.iter().map(|&mission| (mission, &*mission.name)));
        let mission = given(mission).map(named).transpose()?;
        let (situation, country) = self.ground_for(mission, region, self.way(armies.attacker[0], region))?;
        let powers = Sides::from_fn(|side| armies[side][0].power());
        if self.about.declares_war {
            self.board.set_war(powers.attacker, powers.defender, true);
        }
        let origins = Sides::from_fn(|side| armies[side].iter().map(|army| (army.id, army.region)).collect());
        let marchers: Vec<ArmyId> = armies
            .iter()
            .flatten()
            .filter(|it| self.about.armies_march && it.region != region)
            .map(|it| it.id)
            .collect();
        self.board.sieges.retain(|siege| !marchers.contains(&siege.besieger));
        marchers.into_iter().for_each(|army| self.board.move_army(army, region));
        let mission = mission.map(|mission| mission.name.clone());
        self.board.rulings.arranged =
            Some(ArrangedBattle { armies: origins, region, situation, country, mission, key: None });
        let [attackers, defenders] = Side::BOTH.map(|side| words::list(armies[side].iter().map(|army| army.called())));
        Ok((format!("{attackers} will fight {defenders} in {}", self.setup.region(region)), None))
    }

    fn check_sides(&self, armies: &Sides<Vec<&Army>>, region: RegionId) -> Result<(), Refusal> {
        let board = &*self.board;
        let are_friends =
            |one: &Army, other: &Army| one.power() == other.power() || board.are_allied(one.power(), other.power());
        let in_reach =
            |army: &&&Army| !self.about.armies_march || army.region == region || self.way(army, region).is_some();
        let fights = |army: &&&Army| {
            army.pool() > 0 || army.units().iter().any(|unit| self.setup.kinds[unit.kind].troop.is_fielded())
        };
        let fault = if armies.iter().any(|side| side.len() > MOST_ARMIES_A_SIDE) {
            format!("A side has {MOST_ARMIES_A_SIDE} armies at most.")
        } else if armies.attacker.iter().any(|one| armies.defender.iter().any(|other| are_friends(one, other))) {
            "No army can fight its own power, or an ally.".to_owned()
        } else if let Some(stranger) =
            armies.iter().find_map(|side| side.iter().find(|army| !are_friends(side[0], army)))
        {
            format!("{} is not of its side's power, or of an ally.", stranger.name())
        } else if let Some(far) = armies.iter().flatten().find(|army| !in_reach(army)) {
            format!("{} is not in {}, next to it or across one sea from it.", far.name(), self.setup.region(region))
        } else if let Some(idle) = armies.iter().flatten().find(|army| !fights(army)) {
            format!("{} has no troops that can fight.", idle.name())
        } else if self.setup.means.largest_army.is_some() && armies.iter().any(|side| has_twins(side)) {
            "Two allies have units of one name and number, whose losses could not be told apart.".to_owned()
        } else {
            return Ok(());
        };
        Err(Refusal::new(fault))
    }

    /// How an army that is elsewhere would come into a region.
    fn way(&self, army: &Army, to: RegionId) -> Option<Crossing> {
        let by_sea = self.setup.map.seas_between(army.region, to).next().map(|_| Crossing::Sea);
        self.setup.map.crossing(army.region, to).or(by_sea).filter(|_| self.about.armies_march && army.region != to)
    }

    /// As the attacker comes, and in the region's own country, unless the mission needs something else.
    fn ground_for(
        &self,
        mission: Option<&Mission>,
        region: RegionId,
        way: Option<Crossing>,
    ) -> Result<(Situation, Terrain), Refusal> {
        let own = self.setup.map.regions[region].terrain;
        let Some(mission) = mission else { return Ok((Situation::after(way), own)) };
        let situations = &mission.when.situation;
        let situation = situations.iter().copied().find(|&it| it == Situation::Field).or(situations.first().copied());
        let situation = situation.unwrap_or(Situation::Field);
        let profile = self.charter.profile()?;
        let has_room = |&country: &Terrain| {
            Side::BOTH.iter().all(|&us| Battlefield::can_have(&profile, country, situation, &mission.wants(us)))
        };
        let country = std::iter::once(own).chain(Terrain::ALL).find(has_room).filter(|_| situation != Situation::Sea);
        let cause =
            || format!("{} cannot be laid out for two armies under {}.", words::quoted(&mission.name), profile.title);
        country.map(|country| (situation, country)).ok_or_else(|| Refusal::new(cause()))
    }
}

fn has_twins(side: &[&Army]) -> bool {
    let shares_a_unit =
        |one: &Army, other: &Army| one.id != other.id && one.units().iter().any(|unit| other.units().contains(unit));
    side.iter().any(|one| side.iter().any(|other| shares_a_unit(one, other)))
}
