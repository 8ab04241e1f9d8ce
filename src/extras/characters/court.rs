//! What the rules of characters work on, and what another extra may do to one.

use std::borrow::Cow;

use serde::Deserialize;

use super::book::{Book, People};
use super::keys::{House, Person};
use super::{Characters, command, entrance, leaders, story, succession};
use crate::engine::{About, Extra, ExtraWorld, Leadership, Table, Weight};
use crate::model::{Board, Character, CharacterId, Condition, Id, Milestone, Pace, PowerId, Rule, Setup, Year, name};

/// The characters of a campaign, with all that their rules need.
pub(crate) struct Court<'a> {
    pub(super) setup: &'a Setup,
    pub(super) leadership: Leadership,
    pub(super) scenario: Cow<'a, Characters>,
    pub(super) board: &'a mut Board,
    /// Whether everyone is entering at once, which is no news.
    pub(super) is_opening: bool,
}

/// For other extras. Each change is told under the rule that is given. Heirs and deputies follow by themselves.
impl<'a> Court<'a> {
    /// None in a campaign without characters.
    pub fn of(setup: &'a Setup, module: &About, board: &'a mut Board) -> Option<Self> {
        let scenario = Characters::deserialize(setup.extras.get(Characters::ABOUT.name)?).ok()?;
        Some(Self { setup, leadership: module.leadership, scenario: Cow::Owned(scenario), board, is_opening: false })
    }

    /// Whether a power's rulers are chosen, and not born to it.
    pub fn elects(&self, power: PowerId) -> bool {
        self.people(power).elected
    }

    /// `how` follows his name: "dies of a fever".
    pub fn kill(&mut self, table: &mut Table, id: CharacterId, rule: &Rule, how: &str) {
        self.set_condition(id, Condition::Dead { year: self.year() });
        self.tell(table, &[id], rule, self.weight_of_death(id), || story::death(self, id, how));
    }

    /// `how` follows his name: "is thrown from a horse". He misses battles as one who fell in battle does.
    pub fn wound(&mut self, table: &mut Table, id: CharacterId, rule: &Rule, how: &str) {
        let missed = if self.setup.calendar.pace == Pace::Seasons { 2 } else { 1 };
        self.set_condition(id, Condition::Wounded { until: self.board.turn + missed + 1 });
        self.tell(table, &[id], rule, Weight::News, || story::wound(self, id, how));
    }

    /// A new general with no army, under this name, or else one of the scenario's people or someone made up.
    pub fn add(&mut self, table: &mut Table, power: PowerId, name: Option<&str>) -> CharacterId {
        match name {
            Some(name) => entrance::named(self, table, power, name, None),
            None => entrance::next_general(self, table, power),
        }
    }

    /// Brings on one of the scenario's people, if that is whom the referee has named and he has yet to enter.
    pub fn call_up(&mut self, table: &mut Table, power: PowerId, typed: &str) {
        let is_meant = |person: &&Person| name::same(&person.name, typed);
        let meant = entrance::waiting(self, power).find(is_meant).filter(|person| !entrance::is_a_leader(self, person));
        if let Some(name) = meant.map(|person| person.name.clone()) {
            entrance::named(self, table, power, &name, None);
        }
    }

    /// Puts him on his power's throne. Whoever sat there lives on as a subject.
    pub fn enthrone(&mut self, id: CharacterId) {
        if let Some(present) = self.board.cast.ruler(self.board.cast[id].power).map(|ruler| ruler.id) {
            self.board.cast_mut()[present].title = None;
        }
        succession::crown(self, id);
    }

    /// He goes over to another power, without his army. He must not be a ruler.
    pub fn turn(&mut self, table: &mut Table, id: CharacterId, rule: &Rule, to: PowerId) {
        let from = self.board.cast[id].power;
        self.board.cast_mut().turn(id, to);
        self.tell(table, &[id], rule, Weight::Headline, || story::turns(self, id, from));
    }
}

impl<'a> Court<'a> {
    pub(super) fn in_hook(world: &'a mut ExtraWorld<Characters>) -> Self {
        let scenario = Cow::Borrowed(world.extra);
        let is_opening = world.board.cast.is_empty();
        Self { setup: world.setup, leadership: world.module.leadership, scenario, board: world.board, is_opening }
    }

    /// Follows the module's leaders, buries the dead, and gives every power a ruler and every field army a general.
    pub(super) fn put_in_order(&mut self, table: &mut Table) {
        leaders::follow(self, table);
        succession::bury_the_dead(self, table);
        succession::fill_thrones(self, table);
        command::fill_commands(self, table);
    }

    pub(super) fn year(&self) -> Year {
        self.setup.calendar.date(self.board.turn).year
    }

    pub(super) fn book(&self) -> &Book {
        self.scenario.book(self.setup)
    }

    pub(super) fn house(&self, power: PowerId) -> Option<&House> {
        self.scenario.houses.get(power.index())
    }

    pub(super) fn people(&self, power: PowerId) -> &People {
        let given = self.house(power).and_then(|house| self.book().find_people(house.people.as_ref()?).ok());
        given.unwrap_or_else(|| self.book().guess_people(self.setup, power))
    }

    /// What the scenario says of someone.
    pub(super) fn person(&self, power: PowerId, name: &str) -> Option<&Person> {
        self.scenario.people.iter().find(|person| person.power == power && person.name == name)
    }

    pub(super) fn is_the_modules(&self, character: &Character) -> bool {
        is_the_modules(self.leadership, character)
    }

    pub(super) fn is_fated(&self, character: &Character) -> bool {
        is_fated(self.setup, self.board, character)
    }

    /// A deputy who is lost has no army to return to.
    pub fn set_condition(&mut self, id: CharacterId, condition: Condition) {
        let cast = self.board.cast_mut();
        if cast.iter().any(|other| other.id != id && other.army == cast[id].army && !other.is_dead()) {
            cast[id].army = None;
        }
        cast[id].condition = condition;
    }

    /// Makes a wounded or captive man fit, and gives him back his army.
    pub fn restore(&mut self, id: CharacterId) {
        let cast = self.board.cast_mut();
        cast[id].army.into_iter().for_each(|army| cast.relieve(army));
        cast[id].condition = Condition::Fit;
    }

    /// Whether the reader has had cause to notice him.
    pub(super) fn is_known(&self, character: &Character) -> bool {
        !character.tally.is_empty() || character.is_ruler() && self.person(character.power, &character.name).is_some()
    }

    pub(super) fn weight_of_death(&self, id: CharacterId) -> Weight {
        let character = &self.board.cast[id];
        match self.is_known(character) {
            true if character.is_ruler() && !character.tally.is_empty() || character.byname.is_some() => {
                Weight::Headline
            }
            is_known => Weight::news_if(is_known),
        }
    }

    /// Tells an event, and enters it in the lives of these characters.
    pub(super) fn tell(
        &self,
        table: &mut Table,
        of: &[CharacterId],
        rule: &Rule,
        weight: Weight,
        text: impl Fn() -> String,
    ) {
        table.tell_as(weight, rule, &text);
        of.iter().for_each(|&id| self.note(table, id, &text));
    }

    /// The same, of a matter at court: it is no event once his power is off the map.
    pub(super) fn tell_of_court(
        &self,
        table: &mut Table,
        id: CharacterId,
        rule: &Rule,
        weight: Weight,
        text: impl Fn() -> String,
    ) {
        match self.board.powers_on_map().contains(&self.board.cast[id].power) {
            true => self.tell(table, &[id], rule, weight, text),
            false => self.note(table, id, text),
        }
    }

    /// Enters in a life what needs no event, or has had one from the module.
    pub(super) fn note(&self, table: &mut Table, id: CharacterId, text: impl FnOnce() -> String) {
        table.milestone(|| Milestone { text: text(), character: self.board.cast[id].clone() });
    }
}

/// Whether another extra may kill, wound or turn him: he is fit and in no open battle, and neither the module's own
/// rules nor a dated event has charge of him.
pub(crate) fn may_touch(setup: &Setup, module: &About, board: &Board, character: &Character) -> bool {
    character.is_fit()
        && !board.is_in_battle(character.id)
        && !is_the_modules(module.leadership, character)
        && !is_fated(setup, board, character)
}

/// Whether the module's own rules appoint him and settle his fate.
fn is_the_modules(leadership: Leadership, character: &Character) -> bool {
    leadership == Leadership::Own && character.leader.is_some()
}

/// Whether a dated event that is still to come names him.
fn is_fated(setup: &Setup, board: &Board, character: &Character) -> bool {
    let mut to_come = setup.events.iter().filter(|event| event.turn >= board.turn);
    character.leader.is_some()
        && to_come.any(|event| [event.dies, event.leader, event.defects].contains(&character.leader))
}
