//! The dice of one battle, on land or at sea.

use smallvec::SmallVec;

use super::checks::{Class, ClassCounts, verdict};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table, Throw};
use crate::model::{KindId, Outcome, PowerId, Setup, Side, Sides};
use crate::rules::hubris::advice;
use crate::rules::hubris::story::{self, FightWords};

#[derive(Clone, Copy)]
pub struct Fighter {
    pub class: Class,
    /// None for one of several that are alike and have no name.
    pub kind: Option<KindId>,
    /// Its place in the caller's own list.
    pub at: usize,
}

pub type Fighters = SmallVec<[Fighter; 8]>;

pub struct Fight<'a> {
    pub setup: &'a Setup,
    pub subject: Subject<'a>,
    pub powers: Sides<PowerId>,
    pub ratings: Sides<i32>,
    pub fighters: Sides<Fighters>,
    pub defenders_first: bool,
    pub words: FightWords,
}

fn count(fighters: &[Fighter]) -> ClassCounts {
    fighters.iter().map(|fighter| fighter.class).collect()
}

impl Fight<'_> {
    /// The outcome, and the units that each side has had Routed.
    pub fn resolve(&self, table: &mut Table) -> Flow<(Outcome, Sides<Fighters>)> {
        let routed = if self.defenders_first { self.strike_in_turn(table)? } else { self.strike_at_once(table)? };
        // Rule victory: `verdict` decides it, from the units Routed.
        Ok((verdict(Sides::from_fn(|side| count(&self.fighters[side]).damage(count(&routed[side])))), routed))
    }

    // Rule battle: every combat unit of both sides rolls, and then each commander shares out the hits that he takes.
    fn strike_at_once(&self, table: &mut Table) -> Flow<Sides<Fighters>> {
        let hits = self.strike(table, |_, _| true)?;
        Sides::try_from_fn(|side| self.take_hits(table, side, hits[side.other()]))
    }

    // Rule rough: the defenders strike first, and only the units that they do not Rout strike back.
    fn strike_in_turn(&self, table: &mut Table) -> Flow<Sides<Fighters>> {
        story::defenders_go_first(table);
        let first = self.strike(table, |side, _| side == Side::Defender)?;
        let routed_attackers = self.take_hits(table, Side::Attacker, first.defender)?;
        let is_routed = |fighter: Fighter| routed_attackers.iter().any(|routed| routed.at == fighter.at);
        let reply = self.strike(table, |side, fighter| side == Side::Attacker && !is_routed(fighter))?;
        let routed_defenders = self.take_hits(table, Side::Defender, reply.attacker)?;
        Ok(Sides { attacker: routed_attackers, defender: routed_defenders })
    }

    // Rule battle. Every unit that `strikes` rolls a die, for `Class::hits` at its commander's Battle Rating.
    /// The hits that each side scores.
    pub fn strike(&self, table: &mut Table, strikes: impl Fn(Side, Fighter) -> bool) -> Flow<Sides<u32>> {
        let all = Side::BOTH.into_iter().flat_map(|side| self.fighters[side].iter().map(move |&unit| (side, unit)));
        let rolls = table.handful(all.filter(|&(side, unit)| strikes(side, unit)), |table, (side, unit)| {
            let label = || story::battle_die(self, side, unit);
            table.roll(Throw::d6("battle die", self.subject, &label))
        })?;
        let mut hits = Sides::default();
        rolls.iter().for_each(|&((side, unit), die)| hits[side] += unit.class.hits(self.ratings[side], die));
        Ok(hits)
    }

    // Rules battle and hits. A commander shares out his hits one unit at a time, until the rest can Rout nothing.
    fn take_hits(&self, table: &mut Table, side: Side, taken: u32) -> Flow<Fighters> {
        let mut standing = self.fighters[side].clone();
        let mut routed = Fighters::new();
        let mut hits = taken;
        let hits_to_rout_all: u32 = standing.iter().map(|unit| unit.class.toughness()).sum();
        if hits >= hits_to_rout_all {
            std::mem::swap(&mut standing, &mut routed);
        }
        while let Some(at) = self.choose_routed(table, side, hits, &standing)? {
            let unit = standing.remove(at);
            hits -= unit.class.toughness();
            routed.push(unit);
        }
        story::takes_hits(self, table, side, taken, &routed);
        Ok(routed)
    }

    // Rules battle and hits. A hit may go unused only if it can Rout nothing, so the commander cannot decline.
    /// None if these hits can Rout nothing. Of units that are alike, only the first is offered.
    fn choose_routed(&self, table: &mut Table, side: Side, hits: u32, standing: &[Fighter]) -> Flow<Option<usize>> {
        let is_first_alike = |&at: &usize| {
            !standing[..at].iter().any(|unit| (unit.class, unit.kind) == (standing[at].class, standing[at].kind))
        };
        let can_be_routed = |&at: &usize| standing[at].class.toughness() <= hits;
        let options: SmallVec<[usize; 8]> = (0..standing.len()).filter(can_be_routed).filter(is_first_alike).collect();
        if options.is_empty() {
            return Ok(None);
        }
        let chosen = table.choose(Choice {
            ask: Ask::new(self.powers[side], "hits", self.subject, &|| story::hits_prompt(self, side, hits)),
            options: &options,
            label: &|at| story::hits_label(self, standing[at]),
            advice: &|at| advice::rout(self.setup, standing[at], count(standing).routed_by(hits)),
            refusal: NO_REASON,
        })?;
        Ok(Some(chosen))
    }
}
