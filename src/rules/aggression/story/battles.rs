//! How a battle comes about, or why it does not.

use crate::engine::common;
use crate::engine::{Table, Weight};
use crate::model::{Holding, Id, PowerId, Rule, Setup, Situation, words};
use crate::rules::aggression::attack::{Attack, Cause, Obstacle};
use crate::rules::aggression::{World, rule};

pub struct Announcement<'a> {
    pub setup: &'a Setup,
    pub attack: Attack,
    pub defender: PowerId,
    pub situation: Situation,
    pub holding: Holding,
    /// Before this battle is fought. Its announcement is not told again.
    pub may_change_hands: bool,
}

impl Announcement<'_> {
    pub fn at_sea(&self) -> String {
        let attacker = self.setup.who(self.attack.attacker);
        let defender = self.setup.who(self.defender);
        let place = self.setup.region(self.attack.target);
        format!("{} for {place}, and {} fleet puts out to bar the way.", attacker.does("sail"), defender.possessive())
    }

    pub fn on_land(&self) -> String {
        let news = self.attack.event.and_then(|event| self.setup.events[event].news.as_ref());
        news.map_or_else(|| self.approach(), |news| format!("{news} {}", words::capitalised(&self.approach())))
    }

    fn approach(&self) -> String {
        let occasion = self.attack.target.index() + self.attack.attacker.index();
        let attacker = self.setup.who(self.attack.attacker);
        let defender = self.setup.who(self.defender);
        let place = self.setup.region(self.attack.target);
        let Some(from) = self.attack.from.map(|from| self.setup.region(from)) else {
            return format!("{place} rises in revolt: {} up arms against {defender}.", attacker.does("take"));
        };
        let (verb, towards) = match (self.attack.cause, self.situation) {
            (Cause::Renewed, _) => ("renew", "the attack on"),
            (Cause::Counterattack, _) => ("strike", "back at"),
            (_, Situation::Landing) => ("make", "for"),
            (_, Situation::Crossing) => ("cross", "the water into"),
            _ => (words::vary(occasion, &["march", "advance", "push", "sweep"]), "into"),
        };
        let by_sea = if self.situation == Situation::Landing { " by sea" } else { "" };
        let defence = match self.holding.holder.filter(|_| self.holding.subject.is_some()) {
            Some(holder) if holder == self.defender => format!("to free it from {defender}"),
            _ if self.may_change_hands && defender.name == place => {
                "and the land must fight, whoever is its master by then".to_owned()
            }
            _ if self.may_change_hands => format!("and {defender} must defend it, whoever is its master by then"),
            Some(overlord) => {
                format!("where {} as {} tributary", defender.does("fight"), self.setup.who(overlord).possessive())
            }
            None if defender.name == place => "and the whole land takes up arms".to_owned(),
            None => match occasion % 3 {
                0 => format!("and {} to defend it", defender.does("muster")),
                1 => format!("where {} ready to give battle", defender.does("stand")),
                _ => format!("to find {} army barring the way", defender.possessive()),
            },
        };
        let from = if from == attacker.name { String::new() } else { format!(" from {from}") };
        format!("{} {towards} {place}{by_sea}{from}, {defence}.", attacker.does(verb))
    }
}

impl Obstacle {
    pub fn rule(self) -> &'static Rule {
        match self {
            Self::AlreadyHeld | Self::NewDefender(_) => rule::DEFENDERS,
            Self::BeatenAtHome => rule::BEATEN,
            Self::NoRebels => rule::RISINGS,
            Self::NoRoute | Self::NewRoute | Self::Allied => rule::ROUTES,
            Self::FleetTurnedBack => rule::AT_SEA,
            Self::Ruling => common::REFEREE,
        }
    }

    /// To follow a colon.
    pub fn in_words(self, setup: &Setup, attacker: PowerId) -> String {
        let who = setup.who(attacker);
        match self {
            Self::AlreadyHeld => format!("{} it already", who.does("hold")),
            Self::BeatenAtHome => format!("{} just been beaten in defence, and cannot attack", who.does("have")),
            Self::NoRebels => format!("{} no people there", who.does("have")),
            Self::NoRoute => format!("{} lost the way to it", who.does("have")),
            Self::NewDefender(defender) => format!("{} it now", setup.who(defender).does("defend")),
            Self::NewRoute => "the attack must come by another way".to_owned(),
            Self::FleetTurnedBack => "the invasion fleet has turned back".to_owned(),
            Self::Allied => "an ally holds it".to_owned(),
            Self::Ruling => "the referee has called off the attack".to_owned(),
        }
    }
}

pub fn no_attack(world: &World, table: &mut Table, attack: Attack, obstacle: Obstacle) {
    table.tell_as(Weight::Detail, obstacle.rule(), || {
        let place = world.setup.region(attack.target);
        format!("There is no attack on {place}: {}.", obstacle.in_words(world.setup, attack.attacker))
    });
}

pub fn annexed(world: &World, table: &mut Table, attack: Attack) {
    table.tell(rule::ROUTES, || {
        let place = world.setup.region(attack.target);
        format!("{} {place}, which nobody defends.", world.who(attack.attacker).does("annex"))
    });
}

pub fn crossing_die(world: &World, attack: Attack) -> String {
    let place = world.setup.region(attack.target);
    format!("{} crossing to {place} (1-2: a sea battle first)", world.who(attack.attacker).possessive())
}

pub fn army_name(world: &World, power: PowerId) -> String {
    format!("Army of {}", world.who(power))
}

pub fn first_appearance() -> String {
    "Takes the field for the first time".to_owned()
}
