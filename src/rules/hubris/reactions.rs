//! What a targeted power may do on land about a Campaign.

use smallvec::SmallVec;

use super::advice::{self, DefenceAdvice};
use super::forces::{self, Units};
use super::invasion::Invasion;
use super::{World, counter, court, rule, satrapy, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{LeaderId, PlaceId, Points, PowerId, Rule};

/// A targeted power, and the Campaign against it.
#[derive(Clone, Copy)]
pub struct Reaction<'i> {
    pub invasion: &'i Invasion,
    pub power: PowerId,
}

// Rule targeted: a targeted power's reactions on land, in order.
pub fn on_land(world: &mut World, table: &mut Table, invasion: &Invasion, power: PowerId) -> Flow<()> {
    let reaction = Reaction { invasion, power };
    let locals: Units = counter::based_in(world, power, invasion.target).collect();
    reaction.appoint(world, table, &locals)?;
    reaction.emergency_muster(world, table, &locals)?;
    reaction.withdraw(world, table)?;
    reaction.strengthen(world, table)
}

impl Reaction<'_> {
    pub fn ask<'a>(self, topic: &'static str, prompt: &'a dyn Fn() -> String) -> Ask<'a> {
        Ask::new(self.power, topic, Subject::Region(self.invasion.target), prompt)
    }

    fn advice<'w>(&'w self, world: &'w World) -> DefenceAdvice<'w> {
        DefenceAdvice::new(world, self.invasion, self.power)
    }

    fn commander(self, world: &World) -> Option<LeaderId> {
        court::commander(world, self.power, self.invasion.target)
    }

    fn has_troops(self, world: &World) -> bool {
        world.board.own_in(self.power, self.invasion.target).any(|army| forces::has_troops(world, army))
    }

    // Rules appoint and readings. A leader is sent from Court only if the power has no `commander` in the Satrapy. He
    // may be sent for its units there, or for local troops that have yet to be called out.
    fn needs_commander(self, world: &World, locals: &Units) -> bool {
        let is_leaderless = self.commander(world).is_none();
        let can_call_out_locals = !locals.is_empty();
        is_leaderless && (self.has_troops(world) || can_call_out_locals)
    }

    // Rule appoint: a targeted power may send a leader from Court, if it `needs_commander`.
    fn appoint(self, world: &mut World, table: &mut Table, locals: &Units) -> Flow<()> {
        if !self.needs_commander(world, locals) {
            return Ok(());
        }
        let options: SmallVec<[Option<LeaderId>; 4]> =
            court::at_court(world, self.power).map(Some).chain([None]).collect();
        let leader = table.choose(Choice {
            ask: self.ask("appoint", &|| story::appoint_prompt(world, self)),
            options: &options,
            label: &|leader| story::appoint_label(world, self, leader),
            advice: &|leader| self.advice(world).commander(leader).into(),
            refusal: NO_REASON,
        })?;
        if let Some(leader) = leader {
            self.send_from_court(world, table, leader, rule::APPOINT);
        }
        Ok(())
    }

    // Rules appoint and strengthen. He comes from Court to the Satrapy, and commands any leaderless units there.
    fn send_from_court(self, world: &mut World, table: &mut Table, leader: LeaderId, rule: &Rule) {
        let target = self.invasion.target;
        world.own.posted.push((leader, target));
        let idle = world.board.own_in(self.power, target).find(|army| army.leader.is_none());
        if let Some((army, units)) = idle.map(|army| (army.id, Units::from_slice(army.units()))) {
            forces::detach(world, table, army, &units, rule, "Given a commander");
            forces::join(world, table, self.power, Some(leader), target, &units, rule);
        }
        story::takes_command(world, table, leader, target, rule);
    }

    // Rules emergency-muster and readings. It may muster any of its local troops, which `counter::based_in` lists.
    // Calling them out is free.
    fn emergency_muster(self, world: &mut World, table: &mut Table, locals: &Units) -> Flow<()> {
        let prompt = || story::emergency_prompt(world, self);
        let choice = Choice {
            ask: self.ask("emergency", &prompt),
            options: locals,
            label: &|unit| story::emergency_label(world, unit),
            advice: &|_| self.advice(world).musters().into(),
            refusal: NO_REASON,
        };
        let units = table.choose_some(choice, 0..=locals.len())?;
        if !units.is_empty() {
            let leader = self.commander(world);
            forces::join(world, table, self.power, leader, self.invasion.target, &units, rule::EMERGENCY);
            story::calls_out(world, table, self.power, &units);
        }
        Ok(())
    }

    // Rule withdraw: it may withdraw its units to a neighbouring Satrapy that it Controls, one of `forces::exits`.
    fn withdraw(self, world: &mut World, table: &mut Table) -> Flow<()> {
        let target = self.invasion.target;
        let armies = forces::army_ids(world, self.power, target);
        if armies.is_empty() {
            return Ok(());
        }
        let exits = forces::exits(world, self.power, target);
        let exit = table.choose(Choice {
            ask: self.ask("withdraw", &|| story::withdraw_prompt(world, self)),
            options: &[None].into_iter().chain(exits.into_iter().map(Some)).collect::<SmallVec<[_; 8]>>(),
            label: &|exit| story::withdraw_label(world, self, exit),
            advice: &|exit| self.advice(world).withdrawal(exit),
            refusal: &|typed| story::withdrawal_refusal(world, self.power, target, typed),
        })?;
        // Rule readings: a power withdraws all its units or none.
        if let Some(exit) = exit {
            let has_troops = self.has_troops(world);
            forces::remove_to(world, table, &armies, exit, rule::WITHDRAW);
            story::withdraws(world, table, self.power, exit, has_troops);
        }
        Ok(())
    }

    // Rule strengthen. It needs a Military leader in the Satrapy, or one sent there from Court.
    fn strengthen(self, world: &mut World, table: &mut Table) -> Flow<()> {
        let is_led = self.commander(world).is_some();
        let can_send_leader = || court::at_court(world, self.power).next().is_some();
        if !is_led && !can_send_leader() {
            return Ok(());
        }
        let cities = self.choose_cities(world, table, is_led)?;
        if cities.is_empty() {
            return Ok(());
        }
        if !is_led {
            let leader = self.choose_engineer(world, table)?;
            self.send_from_court(world, table, leader, rule::STRENGTHEN);
        }
        // Rule strengthen: these Cities have -1 against sieges, in `sieges::objective`.
        world.own.strengthened.extend(&cities);
        story::strengthens(world, table, self.power, &cities);
        // Rules strengthen and costs. It pays 1 talent a City (`defences_cost`).
        let cost = Points::from(world.rules.settings.defences_cost.0) * cities.len() as Points;
        let reason = || format!("Defences of {}", story::place_names(world.setup, cities.iter().copied()));
        world.board.change_gold(table, self.power, -cost, rule::STRENGTHEN, reason);
        story::pays_for_walls(world, table, self.power, cost);
        Ok(())
    }

    // Rules strengthen and costs. Its own Cities, but not its Tribes, as many as it can pay for.
    fn choose_cities(self, world: &World, table: &mut Table, is_led: bool) -> Flow<Vec<PlaceId>> {
        let is_open = |&place: &PlaceId| satrapy::is_city(world, place) && !world.own.strengthened.contains(&place);
        let cities: SmallVec<[PlaceId; 8]> =
            satrapy::places_of(world, self.power, self.invasion.target).filter(is_open).collect();
        let affordable = world.board.treasury(self.power).checked_div(world.rules.settings.defences_cost.0.into());
        let prompt = || story::strengthen_prompt(world, self, is_led);
        let choice = Choice {
            ask: self.ask("strengthen", &prompt),
            options: &cities,
            label: &|city| story::strengthen_label(world, city),
            advice: &|city| self.advice(world).strengthens(city, is_led).into(),
            refusal: NO_REASON,
        };
        table.choose_some(choice, 0..=affordable.map_or(usize::MAX, |most| most as usize))
    }

    fn choose_engineer(self, world: &World, table: &mut Table) -> Flow<LeaderId> {
        table.choose(Choice {
            ask: self.ask("engineer", &story::engineer_prompt),
            options: &court::at_court(world, self.power).collect::<SmallVec<[LeaderId; 4]>>(),
            label: &|leader| story::engineer_label(world, leader),
            advice: &|leader| advice::engineer(world, leader),
            refusal: NO_REASON,
        })
    }
}
