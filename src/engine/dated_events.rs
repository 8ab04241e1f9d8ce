//! Dated events: what they do under any rules.

use super::common::HISTORY;
use super::{Rules, Table, Weight, World};
use crate::model::{Board, Changes, EventId, Fate, Leader, LeaderId, Muster, PowerId, Rule, Unit, words};

impl<R: Rules> World<'_, R> {
    // Rule history: an event happens in the turn in which its date falls. Each module asks for them as a turn opens.
    /// This turn's events: those of its date, and those that dice have brought about. A fork is given no secret one.
    pub fn due_events(&self, table: &Table) -> Vec<EventId> {
        let turn = self.board.turn;
        let dated = self.setup.events.each().filter(|(_, event)| event.turn == turn && table.foresees(turn));
        let diced = self.extras.iter().flat_map(|extras| extras.due_events(turn));
        dated.map(|(id, _)| id).chain(diced).collect()
    }

    /// Tells an event's news and applies its shared effects. The module applies its own.
    pub fn happen(&mut self, table: &mut Table, id: EventId) {
        self.happen_with(table, id, &self.setup.events[id].changes);
    }

    // Rule history: an event stays secret until it happens. Only here is its news told, and its changes made.
    /// The same, with only those of its shared effects that the module does not apply itself.
    pub(crate) fn happen_with(&mut self, table: &mut Table, id: EventId, changes: &Changes) {
        let event = &self.setup.events[id];
        // News of a death is stale if the man has died already in the story.
        let news = event.news.as_ref().filter(|_| !event.dies.is_some_and(|leader| self.board.cast.has_lost(leader)));
        if let Some(news) = news {
            table.quote(Weight::Headline, HISTORY, || news.clone());
        }
        // If the scenario gives its own news, our sentences are only details.
        let weight = Weight::news_if(event.news.is_none());
        // Rule script: an event changes a power's army list, by `reform_army`.
        if let Some((power, list)) = event.power.zip(event.list.as_ref()) {
            self.reform_army(table, power, list);
            let units = || self.setup.units_in_brief(list.iter().copied());
            table.confide_as(weight, power, HISTORY, || {
                format!("{} army is now {}.", self.who(power).possessive(), units())
            });
        }
        let cause = Cause { rule: HISTORY, weight, reason: event.news.as_deref().unwrap_or("A dated event") };
        cause.apply(self.board, table, event.power, changes);
    }

    // Rule script: the new list replaces the units of the power's first army that has any.
    fn reform_army(&mut self, table: &mut Table, power: PowerId, list: &[Unit]) {
        let army = self.board.armies_of(power).find(|army| !army.units().is_empty()).map(|army| army.id);
        if let Some(army) = army {
            let old = self.board.disband(table, army, HISTORY, || "The old army list is given up".to_owned());
            let army = self.board.raise(table, Muster { units: Vec::new(), ..old }, HISTORY, || "Carried over".into());
            let mut units = list.to_vec();
            self.board.number(power, &mut units);
            let reason = || format!("New army list: {}", self.setup.units_in_brief(list.iter().copied()));
            self.board.enlist(table, army, &units, HISTORY, reason);
        }
    }
}

/// The event or card that makes some [`Changes`].
#[derive(Clone, Copy)]
pub(crate) struct Cause<'a> {
    pub rule: &'a Rule,
    /// Of the sentences that tell the changes.
    pub weight: Weight,
    /// For the ledger.
    pub reason: &'a str,
}

impl Cause<'_> {
    // Rule history: what an event can change under every module.
    pub fn apply(self, board: &mut Board, table: &mut Table, power: Option<PowerId>, changes: &Changes) {
        // Rule script: a king dies on the event's date.
        if let Some(leader) = changes.dies.filter(|&leader| board.leaders[leader].fate != Fate::Dead) {
            board.lose_leader(leader, Fate::Dead);
            if !self.reason.contains(&format!("{} dies", board.leaders[leader].name)) {
                self.tell_of(board, table, leader, |name| format!("{name} dies."));
            }
        }
        if let Some(power) = power {
            self.apply_to_power(board, table, power, changes);
        }
    }

    fn apply_to_power(self, board: &mut Board, table: &mut Table, power: PowerId, changes: &Changes) {
        let setup = table.setup;
        let who = setup.who(power);
        if !changes.gains.is_empty() {
            changes.gains.iter().for_each(|&region| _ = board.hand_over(region, power));
            table.tell(self.rule, || format!("{} {}.", who.does("gain"), setup.regions(changes.gains.iter().copied())));
        }
        if let Some(leader) = changes.leader {
            appoint(board, power, leader);
            self.tell_of(board, table, leader, |name| format!("{name} takes command for {who}."));
        }
        let can_defect =
            |leader: &Leader| leader.power != power && matches!(leader.fate, Fate::Serving | Fate::Captive);
        if let Some(leader) = changes.defects.filter(|&leader| can_defect(&board.leaders[leader])) {
            let from = setup.who(board.leaders[leader].power);
            board.turn_leader(leader, power);
            self.tell_of(board, table, leader, |name| format!("{name} leaves {from} for {who}."));
        }
        if let Some(active) = changes.active {
            board.active[power] = active;
            self.tell(table, || {
                if active { who.does("take") + " the field." } else { who.does("stand") + " on the defensive." }
            });
        }
        let gold = changes.gold.max(-board.treasury(power));
        if gold != 0 {
            board.change_gold(table, power, gold, self.rule, || self.reason.to_owned());
            let verb = if gold > 0 { "gain" } else { "lose" };
            table.confide(power, self.rule, || format!("{} {} gold.", who.does(verb), gold.abs()));
        }
        for (others, war, state) in [(&changes.war, true, "at war"), (&changes.peace, false, "at peace")] {
            if !others.is_empty() {
                others.iter().for_each(|&other| board.set_war(power, other, war));
                let others = || words::list(others.iter().map(|&other| setup.who(other)));
                self.tell(table, || format!("{} {state} with {}.", who.does("are"), others()));
            }
        }
    }

    /// Nothing is told of one who has died already in the story.
    fn tell_of(self, board: &Board, table: &mut Table, leader: LeaderId, text: impl FnOnce(&str) -> String) {
        if !board.cast.has_lost(leader) {
            self.tell(table, || text(&board.leaders[leader].name));
        }
    }

    fn tell(self, table: &mut Table, text: impl FnOnce() -> String) {
        table.tell_as(self.weight, self.rule, text);
    }
}

/// The leader takes an army that has no leader, or a power's only one.
fn appoint(board: &mut Board, power: PowerId, leader: LeaderId) {
    board.leaders[leader].fate = Fate::Serving;
    let only = board.armies_of(power).count() == 1;
    let army = board.armies_of(power).find(|army| only || army.leader.is_none()).map(|army| army.id);
    if let Some(army) = army {
        board.set_leader(army, Some(leader));
    }
}
