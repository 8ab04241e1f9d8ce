//! A scenario's events that wait for a die or a condition, or that do more than a plain dated event can.
//!
//! The module still carries out each event, with its own keys, among its dated ones. Here it is only found to be due.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::play::Occasion;
use super::script::{Course, Script};
use super::values::{Moment, Need, Times};
use super::when::{Target, When};
use super::{World, rule, story, wording};
use crate::engine::{Flow, Subject, Table, Throw, Weight};
use crate::model::{Calendar, Changes, EventId, PowerId, Season, Setup, Turn};

pub const UNNAMED: &str = "House rule";

/// Under an event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EventKeys {
    /// What its die, its edge and the ledger call it.
    pub name: Option<String>,
    /// How often it is tried, if not each turn.
    pub each: Option<Each>,
    /// The least that a die must show for it to happen: 4, or 17 on a D20.
    pub on: Option<Need>,
    #[serde(rename = "*")]
    #[schemars(flatten)]
    pub script: Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Each {
    Turn,
    Year,
    Winter,
    Spring,
    Summer,
    Autumn,
}

impl Each {
    /// The season of each year in which it falls, under rules that have seasons.
    pub fn season(self) -> Option<Season> {
        match self {
            Self::Turn => None,
            Self::Year | Self::Winter => Some(Season::Winter),
            Self::Spring => Some(Season::Spring),
            Self::Summer => Some(Season::Summer),
            Self::Autumn => Some(Season::Autumn),
        }
    }
}

impl EventKeys {
    /// Whether the engine's dated events can do all that it says.
    pub fn is_plainly_dated(&self) -> bool {
        let news = self.script.course.effects.news.as_deref();
        !self.is_tried_again()
            && self.on.is_none()
            && self.script.when == When::default()
            && self.script.is_plain()
            && !news.is_some_and(wording::has_blanks)
    }

    fn is_tried_again(&self) -> bool {
        let Script { from, until, times, .. } = self.script;
        self.each.is_some() || from.is_some() || until.is_some() || times.is_some()
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct HouseEvent {
    pub id: EventId,
    /// What its dice and its count are kept under. It outlasts a change to its news, or to its place in the list.
    pub key: Arc<str>,
    pub name: Arc<str>,
    pub each: Each,
    pub on: Option<Need>,
    pub script: Script,
}

impl HouseEvent {
    /// Takes an event out of the calendar, unless its one date is before the start. Its plain effects stay with it,
    /// and so does news that is only about its power, so that the module can still let the whole of it lapse.
    pub fn take(setup: &mut Setup, id: EventId, keys: EventKeys, earlier: &[Self]) -> Option<Self> {
        let is_tried_again = keys.is_tried_again();
        let EventKeys { name, each, on, mut script } = keys;
        let event = &mut setup.events[id];
        let date = Some(std::mem::take(&mut event.turn)).filter(|&turn| turn > 0).map(Moment::Turn);
        script.from = script.from.or(date);
        if !is_tried_again {
            script.until = Some(date?);
        }

        let who = event.power.map(|power| setup.powers[power].who());
        let news = event.news.take();
        event.news = news.as_ref().filter(|_| script.is_plain()).and_then(|news| wording::of_a_power(news, who));
        script.course.effects.news = news.filter(|_| event.news.is_none());
        script.course.effects.changes = Changes::default();

        let what = name.clone().or(script.from.map(|from| from.to_string())).unwrap_or_default();
        let stem = format!("{}/{what}/", who.map_or("", |who| who.name));
        let twins = earlier.iter().filter(|other| other.key.starts_with(&stem)).count();
        let key = format!("{stem}{}", twins + 1).into();
        let name = name.as_deref().unwrap_or(UNNAMED).into();
        Some(Self { id, key, name, each: each.unwrap_or(Each::Turn), on, script })
    }

    pub fn times(&self) -> Times {
        self.script.times.unwrap_or(Times::AtMost(1))
    }

    pub fn falls_in(&self, calendar: &Calendar, turn: Turn) -> bool {
        let seasons = self.each.season().zip(calendar.date(turn).season);
        self.script.is_in_time(calendar, turn) && seasons.is_none_or(|(wanted, season)| wanted == season)
    }

    /// Whether its news and effects are played as a card's are, and so need a region or an army.
    fn is_played_here(&self) -> bool {
        self.script.course != Course::default() || !self.script.choices.is_empty()
    }

    fn targets(&self, world: &World, power: PowerId) -> Vec<Target> {
        let needs_a_rival = self.script.course.effects.need_a_rival();
        self.script.when.targets(world, power).filter(|target| !needs_a_rival || target.rival.is_some()).collect()
    }

    fn is_ready(&self, world: &World) -> bool {
        let holds = |power| {
            !self.is_played_here() && self.script.when.holds_off_the_map(world, power)
                || !self.targets(world, power).is_empty()
        };
        self.falls_in(&world.setup.calendar, world.board.turn)
            && world.own.may_happen(&self.key, self.times())
            && world.setup.events[self.id].power.is_none_or(holds)
    }
}

// Rule events. The turn's dice are rolled together.
pub fn try_those_due(world: &mut World, table: &mut Table) -> Flow<()> {
    let setup = world.setup;
    let ready: Vec<&HouseEvent> = world.extra.events.iter().filter(|event| event.is_ready(world)).collect();
    let rolls = table.handful(ready, |table, event| {
        let Some(need) = event.on else { return Ok(true) };
        let label = || story::event_die(setup, event, need);
        let die = table.roll(Throw::d6("event", Subject::Named(&event.key), &label).sided(need.sides))?;
        let happens = die >= need.least as i32;
        let text = || story::event_is_diced(setup, event, happens);
        // The die is rolled only if the condition holds, and that may be the power's secret.
        match setup.events[event.id].power.filter(|_| !happens && event.script.when != When::default()) {
            Some(power) => table.confide_as(Weight::Detail, power, rule::EVENTS, text),
            None => table.tell_as(Weight::Detail, rule::EVENTS, text),
        }
        Ok(happens)
    })?;
    rolls.into_iter().filter(|&(_, happens)| happens).try_for_each(|(event, _)| happen(world, table, event))
}

fn happen(world: &mut World, table: &mut Table, event: &HouseEvent) -> Flow<()> {
    world.own.count(&event.key, event.times());
    world.own.due.push((world.board.turn, event.key.clone()));
    let power = world.setup.events[event.id].power.filter(|_| event.is_played_here());
    let targets = power.map(|power| event.targets(world, power)).unwrap_or_default();
    let Some(&target) = targets.get(table.lot("target", Subject::Named(&event.key), targets.len())) else {
        return Ok(());
    };
    let HouseEvent { name, script, .. } = event;
    Occasion { name, script, target, is_a_card: false }.play(world, table)
}
