//! An attack: whether it can be made, by which way, and against whom.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{World, battles, provisional, rule, story, targets};
use crate::engine::{Flow, Subject, Table};
use crate::model::{BattleKey, EventId, PowerId, RegionId, Rule, Situation};

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Attack {
    pub attacker: PowerId,
    pub target: RegionId,
    pub cause: Cause,
    /// The area that it is made from; none for a revolt.
    pub from: Option<RegionId>,
    pub at_sea: AtSea,
    pub battle: Option<BattleKey>,
    /// The dated event that calls for it, until its battle is first announced.
    #[serde(skip)]
    pub event: Option<EventId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Cause {
    Rolled,
    Renewed,
    Counterattack,
    Scripted,
    Revolt,
    ScriptedRevolt,
}

/// How far an invasion by sea has got under rule 9.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum AtSea {
    Unrolled,
    Opposed(Option<BattleKey>),
    Landed,
}

impl Attack {
    pub fn new(attacker: PowerId, target: RegionId, cause: Cause) -> Self {
        Self { attacker, target, cause, from: None, at_sea: AtSea::Unrolled, battle: None, event: None }
    }

    pub fn is_by_on(self, attacker: PowerId, target: RegionId) -> bool {
        self.attacker == attacker && self.target == target
    }

    pub fn is_revolt(self) -> bool {
        matches!(self.cause, Cause::Revolt | Cause::ScriptedRevolt)
    }

    pub fn sea_battle(self) -> Option<BattleKey> {
        if let AtSea::Opposed(battle) = self.at_sea { battle } else { None }
    }

    /// The rule that its battle is announced under.
    pub fn rule(self) -> &'static Rule {
        match self.cause {
            Cause::Rolled => rule::TARGETS,
            Cause::Renewed | Cause::Counterattack => rule::FOLLOW_UPS,
            Cause::Scripted | Cause::ScriptedRevolt => rule::SCRIPT,
            Cause::Revolt => rule::REVOLTS,
        }
    }
}

/// Why an attack, or the battle that was announced for it, is off.
#[derive(Clone, Copy)]
pub enum Obstacle {
    AlreadyHeld,
    BeatenAtHome,
    NoRebels,
    NoRoute,
    NewDefender(PowerId),
    NewRoute,
    FleetTurnedBack,
    Allied,
    Ruling,
}

/// Adds an attack to the turn and announces its battles, unless it needs none or cannot be made.
// Rules 5, routes and follow-ups. An area that nobody holds is annexed, and an attack with an `obstacle` lapses.
pub fn declare(world: &mut World, table: &mut Table, mut attack: Attack) -> Flow<()> {
    if world.board.holder(attack.target).is_none() {
        annex(world, table, attack);
    } else if let Some(obstacle) = obstacle(world, attack) {
        abandon(world, table, attack, obstacle);
    } else {
        attack.from = origin(world, table, attack);
        battles::bring_up_to_date(world, table, &mut attack)?;
        provisional::mark(world, attack);
        world.own.attacks.push_back(attack);
    }
    Ok(())
}

// Rules 5, defenders and routes. Each attack is checked again, and fought against whoever then defends the area.
/// Declares every attack that is still to come again, after a battle has changed the map.
pub fn review(world: &mut World, table: &mut Table) -> Flow<()> {
    std::mem::take(&mut world.own.attacks).into_iter().try_for_each(|attack| declare(world, table, attack))
}

// Rule routes: an area that nobody holds is annexed at once.
fn annex(world: &mut World, table: &mut Table, attack: Attack) {
    world.board.hand_over(attack.target, attack.attacker);
    story::annexed(world, table, attack);
}

fn obstacle(world: &World, attack: Attack) -> Option<Obstacle> {
    let Attack { attacker, target, .. } = attack;
    if world.board.holds(attacker, target) {
        Some(Obstacle::AlreadyHeld)
    } else if world.board.gives_passage(attacker, target) {
        Some(Obstacle::Allied)
    // Rule 5: a power that has lost a battle in defence this turn cannot make its own attack.
    } else if world.own.ratings[attacker].lost_a_defence() {
        Some(Obstacle::BeatenAtHome)
    } else if attack.is_revolt() {
        let rebels_are_native = world.board.holdings[target].subject == Some(attacker);
        (!rebels_are_native).then_some(Obstacle::NoRebels)
    } else {
        // Rule routes: an attack lapses if its way is lost before its battle, and it has no other.
        (!targets::can_reach(world, attacker, target)).then_some(Obstacle::NoRoute)
    }
}

fn abandon(world: &mut World, table: &mut Table, mut attack: Attack, obstacle: Obstacle) {
    match attack.battle {
        Some(_) => battles::call_off(world, table, &mut attack, obstacle),
        None => story::no_attack(world, table, attack, obstacle),
    }
}

// Rule routes: by land where there is a choice (the least `Crossing`), and by lot among equals.
fn origin(world: &World, table: &mut Table, attack: Attack) -> Option<RegionId> {
    let keeps_its_way = attack.from.is_some_and(|from| world.board.gives_passage(attack.attacker, from));
    if attack.is_revolt() || keeps_its_way {
        return attack.from;
    }
    let ways = world.setup.map.regions[attack.target]
        .links
        .iter()
        .filter(|link| world.board.gives_passage(attack.attacker, link.to));
    let easiest = ways.clone().map(|link| link.by).min()?;
    let mut best = ways.filter(|link| link.by == easiest);
    let at = table.lot("origin", Subject::Region(attack.target), best.clone().count());
    best.nth(at).map(|link| link.to)
}

// Rules defenders and risings. The native army defends, or the overlord's if the natives attack, as in a revolt.
pub fn defender(world: &World, attack: Attack) -> PowerId {
    let holding = world.board.holdings[attack.target];
    let native = holding.native();
    let overlord = holding.holder;
    let defender = if native == Some(attack.attacker) { overlord } else { native };
    defender.expect("an empty area is annexed")
}

pub fn situation(world: &World, attack: Attack) -> Situation {
    // Rules 9 and risings. An attack over a sea link is a landing (`Situation::after`). A revolt crosses no sea.
    attack.from.map_or(Situation::Revolt, |from| Situation::after(world.setup.map.crossing(from, attack.target)))
}
