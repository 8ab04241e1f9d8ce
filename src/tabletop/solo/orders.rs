//! Putting a general's mind into words: what he calls his troops, and what he tells them.

use indexmap::IndexSet;
use serde::Serialize;

use super::bodies::{Body, Job, Muster};
use super::book::{Aim, Blank, Hiding, Phrase, Post, Task};
use super::goal::Goal;
use super::opponent::Opponent;
use super::report::{Contact, Lane, TurnReport};
use super::role::{Kind, Role};
use super::survey::named;
use crate::model::{Side, Trait, words};
use crate::tabletop::Going;

/// That of a mission's own order, among the tasks' 1 to 9.
const URGENCY_OF_A_DUTY: i32 = 7;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Order {
    /// "Spears (3–8)".
    pub who: String,
    pub text: String,
    /// By their places in the army on the table.
    pub units: Vec<u32>,
    #[serde(skip)]
    pub urgency: i32,
}

impl Order {
    /// Takes in another body's order, if it is the same.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let is_the_same = self.text == other.text;
        if is_the_same {
            let is_named = |group: &str| self.who.split_once(", ").is_some_and(|(own, _)| own == group);
            let within = other.who.split_once(", ").filter(|(group, _)| is_named(group));
            self.who = format!("{}; {}", self.who, within.map_or(&*other.who, |(_, troops)| troops));
            self.units.extend(&other.units);
        }
        is_the_same
    }
}

/// Something that happens as a move begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    pub now: String,
    /// For the battle's report: a clause that follows "In turn 4".
    pub record: Option<String>,
}

/// A general's voice at one moment of the game.
pub struct Voice<'a, 'o> {
    pub opponent: &'o Opponent<'a>,
    aim: Aim,
    goal: Goal,
    contact: Contact,
    threat: Option<Lane>,
}

impl<'a> Opponent<'a> {
    pub fn voice<'o>(&'o self, aim: Aim, report: &TurnReport) -> Voice<'a, 'o> {
        Voice { opponent: self, aim, goal: self.goal(aim, report), contact: report.contact, threat: report.pressure }
    }

    /// Some of a body's units, by what the player can see of them: "Spears (3–8)", "Vanguard, cavalry (1–2)".
    pub fn call(&self, body: &Body, units: &[u32]) -> String {
        let table = self.table();
        let army = &table.game.armies[self.side()];
        let members = || units.iter().map(|&unit| table.unit(self.side(), unit));
        let commands = army.commands.iter().filter(|command| command.units.iter().any(|unit| units.contains(unit)));
        let commands: Vec<&str> = commands.map(|command| &*command.name).collect();
        let kinds: IndexSet<&str> = members().map(|unit| &*unit.kind).collect();
        let troops = match body.kind.role {
            Role::General => "the general".to_owned(),
            _ if army.commands.len() > 1 && commands.len() <= 3 => words::list(commands),
            _ if kinds.len() <= 3 => words::list(kinds),
            _ => "mixed troops".to_owned(),
        };
        let name = match table.groups(self.side()).len() {
            1 => troops,
            _ if body.units.len() == body.group.units.len() => body.group.name.clone(),
            _ => format!("{}, {troops}", body.group.name),
        };
        format!("{} ({})", words::capitalised(&name), table.numbering[self.side()].labels(units))
    }

    /// How hidden troops are brought on.
    pub fn unveil(&self, body: &Body, hiding: Hiding) -> News {
        let table = self.table();
        let who = self.call(body, &body.units);
        let power = table.who(self.side());
        let edge = if self.side() == Side::Defender { "top" } else { "bottom" };
        let (now, record) = match (hiding, body.ground) {
            (Hiding::Ambush, Some(piece)) => {
                let is_agile = body.units.iter().all(|&unit| table.unit(self.side(), unit).troop.has(Trait::Agile));
                let place = match is_agile && piece.going != Going::Good {
                    true => format!("in {}", named(piece)),
                    false => format!("just behind {}, on the side nearer the {edge} edge", named(piece)),
                };
                let record = format!("{power} sprang an ambush from the {}", piece.name.to_lowercase());
                (
                    format!(
                        "An ambush! {who}: place them {place}, or as near as they can be without touching an enemy."
                    ),
                    record,
                )
            }
            (Hiding::FlankMarch, _) => {
                let within = table.game.plan.distance_in_words(table.pace());
                let flank = self.flank().name();
                let now =
                    format!("A flank march! {who}: place them on the {flank} edge, within {within} of its middle.");
                (now, format!("{} flank march arrived", power.possessive()))
            }
            _ => (
                format!(
                    "A hidden reserve! {who}: place them {} behind the line, where it is hardest pressed.",
                    table.game.plan.distance_in_words(table.pace())
                ),
                format!("{} hidden reserve came up", power.possessive()),
            ),
        };
        let command = if hiding == Hiding::Reserve { "" } else { ", and are always in command" };
        News { now: format!("{now} They may move at once{command}."), record: Some(record) }
    }
}

impl<'a> Voice<'a, '_> {
    pub fn say(&self, phrase: &Phrase, body: Option<&Body>) -> String {
        let table = self.opponent.table();
        phrase.in_terms(table.terms).say(|blank| match blank {
            Blank::Us => table.who(self.opponent.side()).to_string(),
            Blank::Goal => self.goal.name.clone(),
            Blank::Target => self.goal.target.clone(),
            Blank::Ground => body.and_then(|body| body.ground).map_or_else(|| self.goal.name.clone(), named),
            Blank::Threat => self.threat.map_or("where the enemy is strongest", Lane::place).to_owned(),
            Blank::HalfMoves(halves) => table.game.plan.distance_in_words(table.pace() * f64::from(halves) / 2.0),
        })
    }

    pub fn news(&self, now: &Phrase, record: Option<&Phrase>) -> News {
        News { now: words::capitalised(&self.say(now, None)), record: record.map(|record| self.say(record, None)) }
    }

    /// What a body does once the plan is dropped. If it `leads`, it does as the line does, whatever it was.
    pub fn usual_job(&self, body: &Body<'a>, leads: bool) -> Job<'a> {
        let Opponent { solo, survey, .. } = *self.opponent;
        let muster = Muster { solo, survey, aim: self.aim, goal: &self.goal };
        let keeps_its_cover = body.post == Post::Cover && self.aim == Aim::Hold && self.opponent.plan.aim == Aim::Hold;
        match body.job {
            Job::Duty(_) => body.job,
            Job::Task(_) => Job::Task(muster.usual_task(
                if leads && body.kind.role != Role::Engines { Kind::LINE } else { body.kind },
                keeps_its_cover,
            )),
        }
    }

    pub fn order(&self, body: &Body, units: Vec<u32>, job: Job) -> Order {
        let (phrase, urgency) = match job {
            Job::Duty(duty) => (duty, URGENCY_OF_A_DUTY),
            Job::Task(task) => (self.phrase(task, body, &units), task.urgency.0),
        };
        let text = words::capitalised(&self.say(phrase, Some(body)));
        Order { who: self.opponent.call(body, &units), text, units, urgency }
    }

    fn phrase<'t>(&self, task: &'t Task, body: &Body, units: &[u32]) -> &'t Phrase {
        let shooting = task.if_it_shoots.as_ref().filter(|_| self.all_shoot(body, units));
        let fighting = task.fighting.as_ref().filter(|_| self.contact == Contact::Fighting);
        let close = shooting.or(fighting).or(task.near.as_ref());
        close.filter(|_| self.contact > Contact::Apart).unwrap_or(&task.order)
    }

    fn all_shoot(&self, body: &Body, units: &[u32]) -> bool {
        let mut troops = units.iter().map(|&unit| self.opponent.table().unit(self.opponent.side(), unit).troop);
        (body.kind.role == Role::Shooters || body.kind.skirmishes)
            && troops.all(|troop| troop.has(Trait::Shoots) || troop.has(Trait::Skirmishes))
    }

    /// What holds for the whole army, beside its orders.
    pub fn standing_orders(&self, turn: u32) -> Vec<String> {
        let opponent = self.opponent;
        let exit = opponent.table().game.mission.layout.exit.as_ref();
        let shut = exit.filter(|exit| exit.side == opponent.side() && turn < exit.opens).map(|exit| {
            format!("The exit opens on turn {}. Until then, troops that reach it turn and face the enemy.", exit.opens)
        });
        opponent.survey.brief().order.iter().map(|order| self.say(order, None)).chain(shut).collect()
    }
}
