//! What follows a battle on land.

use smallvec::SmallVec;

use crate::engine::{Flow, Subject, Table};
use crate::model::{Army, ArmyId, Battle, BattleResult, LeaderId, PowerId, RegionId, Rule, Side, Sides, Unit};
use crate::rules::hubris::forces::{self, Units};
use crate::rules::hubris::{World, advice, rule, score, story};
use crate::rules::shared::Retreat;

pub fn settle(world: &mut World, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
    // Rules undecisive and dispersal. With no winner, all units rally, and on land the attacker stays in the Satrapy.
    let Some(winner) = result.outcome.winner() else {
        story::undecisive(world, table, battle.key.region);
        return Ok(());
    };
    let loser = winner.other();
    let mut beaten = BeatenForce::of(world, battle, loser);
    // Rule dispersal: the loser's Routed units are Dispersed. All others rally, so nothing is done to them.
    let is_routed = |unit: Unit| result.losses[loser].units.contains(&unit);
    let dispersed = beaten.disperse(world, table, rule::DISPERSAL, is_routed);
    story::pursuit(world, table, &dispersed);
    story::victors_rally(world, table, battle.key.powers[winner], &result.losses[winner].units);
    beaten.retreat(world, table)?;
    if loser == Side::Defender {
        beaten.recall_lone_leaders(world);
    }
    // Rule renown: it is awarded after every battle that has a winner.
    score::award_renown(world, table, Sides::from_fn(|side| battle.forces[side].leader), winner);
    Ok(())
}

struct BeatenForce {
    power: PowerId,
    region: RegionId,
    armies: SmallVec<[ArmyId; 4]>,
}

impl BeatenForce {
    /// Another of the attacker's Forces that was in the Satrapy took no part.
    fn of(world: &World, battle: &Battle, side: Side) -> Self {
        let power = battle.key.powers[side];
        let region = battle.key.region;
        let took_part = |army: &&Army| side == Side::Defender || army.leader == battle.forces.attacker.leader;
        Self {
            power,
            region,
            armies: world.board.own_in(power, region).filter(took_part).map(|army| army.id).collect(),
        }
    }

    fn disperse(&mut self, world: &mut World, table: &mut Table, rule: &Rule, chosen: impl Fn(Unit) -> bool) -> Units {
        let units = self.armies.iter().flat_map(|&army| forces::disperse(world, table, army, rule, &chosen)).collect();
        self.armies.retain(|&mut army| world.board.find_army(army).is_some());
        units
    }

    // Rule reprieve: these rules destroy no army for good, so the question never comes.
    fn retreat(&mut self, world: &mut World, table: &mut Table) -> Flow<()> {
        if self.armies.is_empty() {
            return Ok(());
        }
        let has_combat_unit = self.armies.iter().any(|&army| forces::has_troops(world, world.board.army(army)));
        if !has_combat_unit {
            // Rule no-leader: a Siege Train that a defeat has left alone is Dispersed.
            let lost = self.disperse(world, table, rule::NO_LEADER, |_| true);
            story::abandons_train(world, table, self.power, &lost);
        } else if let Some(to) = self.choose_exit(world, table)? {
            // Rule dispersal: the rest of the beaten Force retreats to a neighbouring Satrapy that its power Controls,
            // one of `forces::exits`.
            forces::remove_to(world, table, &self.armies, to, rule::DISPERSAL);
            story::retreats(world, table, self.power, to);
        } else {
            // Rule dispersal: it is Dispersed if there is no such Satrapy.
            self.disperse(world, table, rule::DISPERSAL, |_| true);
            story::cannot_retreat(world, table, self.power);
        }
        Ok(())
    }

    fn choose_exit(&self, world: &World, table: &mut Table) -> Flow<Option<RegionId>> {
        let retreat = Retreat {
            power: self.power,
            subject: Subject::Region(self.region),
            troops: &|| story::army_name(world, self.power),
            from: self.region,
            exits: &forces::exits(world, self.power, self.region),
            detail: &|exit| story::refuge_in_words(world, self.power, exit),
            merit: &|exit| advice::refuge(world, self.power, exit),
            forbids: &|_| story::no_exit(world, self.power, self.region),
        };
        retreat.choose(world.setup, world.board, table)
    }

    // Rule no-leader. A beaten leader with no Force returns to Court, by losing his post in the Satrapy.
    fn recall_lone_leaders(&self, world: &mut World) {
        let leaders = &world.board.leaders;
        let is_beaten = |leader: LeaderId, post: RegionId| post == self.region && leaders[leader].power == self.power;
        world.own.posted.retain(|&(leader, post)| !is_beaten(leader, post));
    }
}
