//! Battles are announced as soon as they are known, and awaited later.

use smallvec::SmallVec;

use super::{Flow, Rules, Stage, Table, World, common, result};
use crate::model::{Battle, BattleKey, BattleResult, Decided, Force, RegionId, Rule, Side, Sides, Situation, words};

impl<R: Rules> World<'_, R> {
    /// A firm battle in the region's own kind of country, ready to be announced.
    pub fn battle(&self, situation: Situation, region: RegionId, forces: Sides<Force>) -> Battle {
        let powers = Sides::from_fn(|side| forces[side].power);
        let first = BattleKey { turn: self.board.turn, situation, region, powers, count: 0 };
        let count = self.board.announced.iter().filter(|&&key| BattleKey { count: 0, ..key } == first).count() as u32;
        let (key, country) = (BattleKey { count, ..first }, self.setup.map.regions[region].terrain);
        Battle { key, country, from: None, forces, after: Vec::new(), result: None }
    }

    /// Fixes a battle's forces. `why` tells in a sentence or two how it comes about.
    pub fn announce(&mut self, table: &mut Table, battle: Battle, rule: &Rule, why: impl Fn() -> String) -> BattleKey {
        let key = battle.key;
        debug_assert!(key.powers.attacker != key.powers.defender, "a power fights itself");
        let before = table.turn_to(Some(key));
        table.tell(rule, &why);
        table.turn_to(before);
        table.battle_news(&battle, || Stage::Announced { battle: battle.clone(), why: words::capitalised(&why()) });
        self.board.announced.push(key);
        self.board.battles.push(battle);
        key
    }

    /// Waits for whichever firm battle has a result, and gives it that result. There must be one to wait for.
    ///
    /// The step should then settle only that battle's own forces, so that the order of results cannot matter.
    pub fn await_result(&mut self, table: &mut Table) -> Flow<BattleKey> {
        let firm = self.board.battles.iter().filter(|battle| battle.is_firm() && battle.result.is_none());
        let awaited: SmallVec<[BattleKey; 8]> = firm.map(|battle| battle.key).collect();
        assert!(!awaited.is_empty(), "the rules await a result, but no firm battle is open");
        let (key, report) = table.source.report(&awaited)?;
        table.about(key);
        let at = self.battle_index(key);
        let battle = &self.board.battles[at];
        let (result, rule) = match report.outcome {
            Some(outcome) => (report.complete(outcome, R::ABOUT.form, self.setup, table, battle)?, common::RESULT),
            None => {
                let diced = self.rules.resolver().resolve(self.setup, table, battle)?;
                let (outcome, mut losses) = (diced.outcome, diced.losses);
                for side in Side::BOTH {
                    losses[side].units.sort_by_key(|&lost| battle.forces[side].units().position(|unit| unit == lost));
                }
                (BattleResult { outcome, losses, decided: Decided::Diced, score: None }, diced.rule)
            }
        };
        let summary = || words::capitalised(&result::summary(self.setup, self.board, battle, &result));
        table.tell(rule, summary);
        let (note, photos) = (report.note, report.photos);
        table.battle_news(battle, || Stage::Decided { result: result.clone(), summary: summary(), note, photos });
        self.board.battles[at].result = Some(result);
        Ok(key)
    }

    /// Takes a battle off the board once the rules have done with it.
    pub fn close_battle(&mut self, key: BattleKey) -> Battle {
        let battle = self.board.battles.remove(self.battle_index(key));
        self.board.battles.iter_mut().for_each(|later| later.after.retain(|&earlier| earlier != key));
        battle
    }

    /// Calls off a battle that will not be fought as announced. `why` follows a colon.
    pub fn cancel_battle(&mut self, table: &mut Table, key: BattleKey, rule: &Rule, why: impl Fn() -> String) {
        let battle = self.close_battle(key);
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

    /// Says which earlier battles could still change this one. With none, it is firm.
    pub fn depends_on(&mut self, key: BattleKey, after: Vec<BattleKey>) {
        let at = self.battle_index(key);
        self.board.battles[at].after = after;
    }

    fn battle_index(&self, key: BattleKey) -> usize {
        self.board.battles.iter().position(|battle| battle.key == key).expect("rules name only open battles")
    }
}
