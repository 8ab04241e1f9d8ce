//! Battles are announced as soon as they are known, and awaited later.

use smallvec::SmallVec;

use super::{Diced, Flow, Resolver, Rules, Stage, Table, World, borrowing, common, prestige, result};
use crate::model::{
    Battle, BattleKey, BattleResult, Decided, Force, Outcome, Points, RegionId, Rule, Setup, Side, Sides, Situation,
    words,
};

impl<R: Rules> World<'_, R> {
    /// A firm battle in the region's own kind of country, ready to be announced.
    pub fn battle(&self, situation: Situation, region: RegionId, forces: Sides<Force>) -> Battle {
        let powers = Sides::from_fn(|side| forces[side].power);
        let first = BattleKey { turn: self.board.turn, situation, region, powers, count: 0 };
        let count = self.board.announced.iter().filter(|&&key| BattleKey { count: 0, ..key } == first).count() as u32;
        let key = BattleKey { count, ..first };
        let country = self.setup.map.regions[region].terrain;
        Battle {
            key,
            country,
            from: None,
            forces,
            after: Vec::new(),
            result: None,
            hurried: Vec::new(),
            mission: None,
            edges: Vec::new(),
        }
    }

    /// Fixes a battle's forces. `why` tells in a sentence or two how it comes about.
    pub fn announce(&mut self, table: &mut Table, battle: Battle, rule: &Rule, why: impl Fn() -> String) -> BattleKey {
        let key = battle.key;
        debug_assert!(key.powers.attacker != key.powers.defender, "a power fights itself");
        let before = table.replace_battle(Some(key));
        table.tell(rule, &why);
        table.replace_battle(before);
        let why = || words::capitalised(&self.setup.terms.say(why()));
        let news =
            || Stage::Announced { battle: battle.clone(), why: why(), is_cornered: R::is_cornered(self, &battle) };
        table.battle_news(&battle, news);
        self.board.announced.push(key);
        self.board.battles.push(battle);
        if let Some(extras) = &mut self.extras {
            extras.announced.push(key);
        }
        key
    }

    // Rule result: results may be entered in any order, since every firm battle that has none is awaited at once.
    fn awaited_battles(&self) -> SmallVec<[BattleKey; 8]> {
        // Rule arranged: it is fought before anything else, so no other result is taken while it is open.
        if let Some(arranged) = &self.board.rulings.arranged {
            return arranged.key.into_iter().collect();
        }
        let undecided = self.board.battles.iter().filter(|battle| battle.result.is_none());
        // Rule result: a provisional battle is not firm, so its result waits for the battles that it depends on.
        undecided.filter(|battle| battle.is_firm()).map(|battle| battle.key).collect()
    }

    /// Waits for whichever firm battle has a result, and gives it that result. There must be one to wait for.
    ///
    /// The step should then settle only that battle's own forces, so that the order of results cannot matter.
    pub fn await_result(&mut self, table: &mut Table) -> Flow<BattleKey> {
        if let Some(extras) = &mut self.extras {
            extras.announce_battles(self.board, table)?;
        }
        let awaited = self.awaited_battles();
        assert!(!awaited.is_empty(), "the rules await a result, but no firm battle is open");
        let (key, report) = table.source.report(&awaited)?;
        table.about(key);
        let at = self.battle_index(key);
        let battle = &self.board.battles[at];
        let setup = self.setup;
        let board = &*self.board;
        let fate = R::ABOUT.form.units.filter(|_| R::RECOVERS_LOSSES);
        let summary = |result: &BattleResult| {
            words::capitalised(&result::summary(setup, board, battle, result, R::ABOUT.form, fate))
        };
        // Rule result: a battle is fought on the table or ruled by the referee, and so has an `outcome`, or else it is
        // diced. Each gives the same kind of `BattleResult`, which is all that the module sees of it.
        let mut result = match report.outcome {
            Some(outcome) => {
                let result = report.complete(outcome, R::ABOUT.form, setup, table, battle)?;
                table.tell(common::RESULT, || summary(&result));
                result
            }
            None => self.dice_and_tell(table, battle, summary)?,
        };
        table.battle_news(battle, || Stage::Decided { result: result.clone(), summary: summary(&result) });
        if let Some(recovery) = borrowing::recovery(setup, battle) {
            recovery.reduce(setup, table, battle, &mut result)?;
        }
        if setup.scoring.is_some() {
            let battle = battle.clone();
            prestige::score_battle(setup, self.board, table, &battle, &result);
        }
        self.board.battles[at].result = Some(result);
        Ok(key)
    }

    /// With the resolver that the scenario borrows, or else the module's own.
    fn dice_and_tell(
        &self,
        table: &mut Table,
        battle: &Battle,
        summary: impl Fn(&BattleResult) -> String,
    ) -> Flow<BattleResult> {
        let dice = |resolver: &(dyn Resolver + '_), table: &mut Table| {
            let (result, rule) = diced(resolver, self.setup, table, battle)?;
            table.tell(rule, || summary(&result));
            Ok(result)
        };
        match borrowing::resolver(self.setup, battle) {
            Some(loan) => loan.apply(table, |resolver, table| dice(resolver, table)),
            None => dice(self.rules.resolver(), table),
        }
    }

    /// One step towards the end of a round of firm battles. While any result is awaited, it takes one and lets
    /// `settle_forces` settle that battle's own forces. After that it closes the earliest battle, for `conclude` to
    /// change the map. So the order in which results are entered cannot matter.
    pub fn fight_on(
        &mut self,
        table: &mut Table,
        settle_forces: impl FnOnce(&mut Self, &mut Table, &Battle, &BattleResult) -> Flow<()>,
        conclude: impl FnOnce(&mut Self, &mut Table, &Battle, Outcome) -> Flow<()>,
    ) -> Flow<()> {
        if self.board.awaits_results() {
            return self.take_result(table, settle_forces).map(drop);
        }
        let Some(key) = self.board.battles.first().map(|earliest| earliest.key) else { return Ok(()) };
        let battle = self.close_battle(key);
        table.about(key);
        conclude(self, table, &battle, battle.outcome().expect("no result is awaited"))
    }

    /// Awaits a result, and hands it to `settle` with its battle, which is off the board meanwhile.
    pub fn take_result(
        &mut self,
        table: &mut Table,
        settle: impl FnOnce(&mut Self, &mut Table, &Battle, &BattleResult) -> Flow<()>,
    ) -> Flow<BattleKey> {
        let key = self.await_result(table)?;
        let at = self.battle_index(key);
        let battle = self.board.battles.remove(at);
        let flow = settle(self, table, &battle, battle.result.as_ref().expect("its result has just come"));
        self.board.battles.insert(at, battle);
        flow.map(|()| key)
    }

    /// Takes a battle off the board once the rules have finished with it.
    pub fn close_battle(&mut self, key: BattleKey) -> Battle {
        let battle = self.remove_battle(key);
        if let Some(extras) = self.extras.as_mut().filter(|_| battle.result.is_some()) {
            extras.closed.push(battle.clone());
        }
        battle
    }

    fn remove_battle(&mut self, key: BattleKey) -> Battle {
        let battle = self.board.battles.remove(self.battle_index(key));
        self.board.battles.iter_mut().for_each(|later| later.after.retain(|&earlier| earlier != key));
        battle
    }

    /// Calls off a battle that will not be fought as announced. `why` follows a colon.
    pub fn cancel_battle(&mut self, table: &mut Table, key: BattleKey, rule: &Rule, why: impl Fn() -> String) {
        let battle = self.remove_battle(key);
        // Rule result: a module cancels a provisional battle if earlier ones change who fights, or how the attacker
        // comes (`bring_up_to_date` in src/rules/aggression/battles.rs). Any result that was entered for it is set
        // aside.
        let set_aside = table.source.set_aside(key) || battle.result.is_some();
        let setup = self.setup;
        let text = || {
            let Sides { attacker, defender } = Sides::from_fn(|side| setup.who(key.powers[side]));
            let result = if set_aside { " The result that was entered for it is set aside." } else { "" };
            format!("The {} between {attacker} and {defender} is off: {}.{result}", key.title(setup), why())
        };
        table.tell(rule, text);
        table.battle_news(&battle, || Stage::Cancelled { why: text() });
    }

    // Rule result: a battle is provisional while it depends on others. `remove_battle` strikes each from the list.
    /// Says which earlier battles could still change this one. With none, it is firm.
    pub fn depends_on(&mut self, key: BattleKey, after: Vec<BattleKey>) {
        let at = self.battle_index(key);
        self.board.battles[at].after = after;
    }

    fn battle_index(&self, key: BattleKey) -> usize {
        self.board.battles.iter().position(|battle| battle.key == key).expect("rules name only open battles")
    }
}

/// A battle's result by dice, with losses in the roster's order, and the rule that gave it.
fn diced(
    resolver: &dyn Resolver,
    setup: &Setup,
    table: &mut Table,
    battle: &Battle,
) -> Flow<(BattleResult, &'static Rule)> {
    let as_diced = battle.as_diced(setup);
    if let Some((side, per_cent)) = battle.handicap() {
        table.working(|| handicap_in_words(setup, battle, &as_diced.forces[side], side, per_cent));
    }
    let Diced { outcome, mut losses, rule } = resolver.resolve(setup, table, &as_diced)?;
    for side in Side::BOTH {
        let mut roster = battle.forces[side].units();
        let lost = &mut losses[side].units;
        if !lost.iter().all(|&lost| roster.any(|unit| unit == lost)) {
            lost.sort_by_cached_key(|&lost| battle.forces[side].units().position(|unit| unit == lost));
        }
    }
    Ok((BattleResult::new(outcome, losses, Decided::Diced), rule))
}

fn handicap_in_words(setup: &Setup, battle: &Battle, left: &Force, side: Side, per_cent: Points) -> String {
    let edges = words::list(battle.edges_in_words(setup));
    let idle = battle.forces[side].points(setup) - left.points(setup);
    let whose = setup.who(left.power).possessive();
    format!("{edges}: about {per_cent}% of {whose} force, or {}, takes no part", words::count(idle, "point"))
}
