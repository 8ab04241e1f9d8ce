//! How a rule system plugs in.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::game::{self, Opened};
use super::{
    Calculator, Dial, Flow, Form, Keys, Lends, Resolver, Table, Tabulation, Topic, Upgrade, World, common, registry,
    rulings,
};
use crate::model::{ArmyId, Battle, BattleResult, Board, Entry, Force, PowerId, Refusal, Rule, Setup, Turn, Year};
use crate::tabletop::RosterLine;

/// How many turns of the ledger a module's tables are given.
pub const LEDGER_TURNS: Turn = 20;

/// A module, described as data.
#[derive(Clone, Copy)]
pub struct About {
    /// What a scenario writes after `rules:`.
    pub name: &'static str,
    /// Its name as players read it.
    pub title: &'static str,
    /// A sentence or two for someone who is choosing a module.
    pub summary: &'static str,
    /// Whose game it is, and where it was published.
    pub credit: &'static str,
    /// Every rule that its events and ledger entries name.
    pub rules: &'static [&'static Rule],
    /// The options that give a player decisions which are otherwise diced, offered to whoever takes a side.
    /// Each is a setting, on or off, with its rule's id as its key.
    pub offered: &'static [&'static Rule],
    /// The rules whose confided events are news to those who may read them, and not only bookkeeping.
    pub confided_news: &'static [&'static Rule],
    /// The rule that says who wins the campaign, for someone who is choosing a side.
    pub winning: Option<&'static Rule>,
    /// Its word for a region.
    pub region: &'static str,
    /// Its word for money.
    pub money: &'static str,
    /// What its score counts.
    pub score: &'static str,
    /// Whether armies march about the map, rather than stand for a power's army list.
    pub armies_march: bool,
    /// Whether each winter raises and places every army anew, so that no army's order can be given before the spring.
    pub musters_each_winter: bool,
    /// Whether powers fight only those that they are at war with. If not, each is every other's enemy.
    pub declares_war: bool,
    /// Whether its sieges last from turn to turn, on the board.
    pub keeps_sieges: bool,
    /// Whether it has alliances of its own, so that ours are not added.
    pub has_alliances: bool,
    /// The same for raids.
    pub has_raids: bool,
    /// What its units are, for their records.
    pub units: Units,
    /// How far its own rules go with leaders, which is where those of characters stop.
    pub leadership: Leadership,
    /// What a battle's result must say.
    pub form: Form,
    /// The first year, for a scenario that gives none.
    pub start: Year,
    /// The rule set for a scenario that names none.
    pub tabletop: &'static str,
    /// What `calc` runs for it.
    pub calculator: Option<Calculator>,
    /// What scenarios under other rules may borrow.
    pub lends: Lends,
}

/// What a module's units are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    /// The lines of an army list, which are never lost.
    Listed,
    /// Each is raised, and once it is gone another may take its name.
    Raised,
    /// Raised, and promoted by the module's own rules.
    Graded,
    /// Each leaves the map and comes back as the same unit, and armies are gathered afresh from them.
    Counters,
}

/// How far a module's own rules go with leaders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leadership {
    /// They say nothing of who commands, or of what becomes of him.
    Open,
    /// They say only that a general who falls lives.
    Spared,
    /// They appoint leaders and settle their fates.
    Own,
}

/// A rule system. The type that implements it holds its settings and whatever else play never changes.
pub trait Rules: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What it keeps beyond the shared board, and which step is next.
    type State: Clone + Serialize + DeserializeOwned + Send + Sync;

    /// Its name, credit, rules and words.
    const ABOUT: About;

    /// Whether some of the units that fall in a battle come back by its own rules, so that it can borrow no recovery.
    const RECOVERS_LOSSES: bool = Self::ABOUT.lends.recovery.is_some();

    /// The rules that its lent mechanisms follow, for a borrower's rulebook.
    const LENT_RULES: &[&Rule] = Self::ABOUT.rules;

    /// The topics of the questions that written orders answer: a move, but not a retreat.
    const ORDERS: &[&str] = &[];

    /// What a player is told about each kind of question and die that it asks for.
    const TOPICS: &[Topic] = &[];

    /// One step for each change that there has been to what this type or its state stores, the oldest first.
    const UPGRADES: &[Upgrade] = &[];

    /// Whether it can go on when the referee calls off one of its battles. See [`Rules::battle_called_off`].
    const CALLS_OFF_BATTLES: bool = false;

    /// Takes its keys from a scenario, and does nothing else: it is also run on no scenario, to learn them.
    fn read(keys: &Keys) -> Self;

    /// Checks the scenario and fills in what it lacks: the calendar's pace and last turn, at least.
    fn prepare(&mut self, setup: &mut Setup, keys: &Keys);

    /// The state at the start.
    fn open(&self, setup: &Setup, board: &mut Board) -> Self::State;

    /// Makes room for regions, powers and leaders that were added in mid-campaign, as they are in `opening`.
    fn grow(_own: &mut Self::State, _opening: Self::State) {}

    /// One short step: an activation, a battle or a phase.
    fn step(world: &mut World<Self>, table: &mut Table) -> Flow<()>;

    /// How a battle is diced.
    fn resolver(&self) -> &dyn Resolver;

    /// What the standings are ranked by.
    fn score(world: &World<Self>, power: PowerId) -> i32 {
        world.board.regions_of(power).count() as i32
    }

    /// Whether a power is in the running. Minor powers are not.
    fn can_win(&self, _setup: &Setup, _power: PowerId) -> bool {
        true
    }

    /// What a referee may set in its own state.
    fn dials(_world: &World<Self>) -> Vec<Dial<Self>> {
        Vec::new()
    }

    /// Why it could not go on from the board as the referee has changed it. What was so `before` is no objection.
    fn objection(_world: &World<Self>, _before: &Board) -> Option<Refusal> {
        None
    }

    /// Brings its own state into line with a board that the referee has changed.
    fn follow_edit(_world: &mut World<Self>, _table: &mut Table, _before: &Board) {}

    /// Goes on without a battle that the referee has taken off the board. One side has left, if it could.
    fn battle_called_off(_world: &mut World<Self>, _table: &mut Table, _battle: &Battle) -> Flow<()> {
        Ok(())
    }

    /// What these armies bring to a battle that the referee sets up. They fight for the first one's power.
    fn force(world: &World<Self>, armies: &[ArmyId]) -> Force {
        Force::of(world.board.army(armies[0]).power(), armies.iter().map(|&army| world.board.army(army)))
    }

    /// What the result of such a battle does to its armies. Losses are struck off, if armies keep their strength.
    fn settle_forces(world: &mut World<Self>, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
        rulings::strike_off_losses(world, table, battle, result);
        Ok(())
    }

    /// Its own tables for the report on a turn, given the ledger of the last [`LEDGER_TURNS`] up to its end.
    fn tables(_world: &World<Self>, _turn: Turn, _ledger: &[(Turn, Entry)]) -> Vec<Tabulation> {
        Vec::new()
    }

    /// Whether the defender would be lost for want of a retreat, if it were beaten as things stand.
    fn is_cornered(_world: &World<Self>, _battle: &Battle) -> bool {
        false
    }

    /// Its own tables for a battle's sheet.
    fn briefing(_world: &World<Self>, _battle: &Battle) -> Vec<Tabulation> {
        Vec::new()
    }

    /// How many tabletop elements one unit stands for, if that does not follow from its cost.
    fn elements_per_unit(&self) -> Option<u32> {
        None
    }

    /// Troops to put on the table for a force's pool of points. Each line's points are its share of the pool.
    fn suggested_troops(&self, _setup: &Setup, _force: &Force) -> Vec<RosterLine> {
        Vec::new()
    }
}

/// A module as the registry holds it, without its type.
#[derive(Clone, Copy)]
pub struct Module {
    /// Its [`Rules::ABOUT`].
    pub about: &'static About,
    /// Its [`Rules::RECOVERS_LOSSES`].
    pub recovers_losses: bool,
    /// Its [`Rules::CALLS_OFF_BATTLES`].
    pub calls_off_battles: bool,
    /// Its [`Rules::LENT_RULES`].
    pub lent_rules: &'static [&'static Rule],
    /// Its [`Rules::UPGRADES`].
    pub upgrades: &'static [Upgrade],
    /// Its [`Rules::TOPICS`].
    pub topics: &'static [Topic],
    read: fn(&Keys, Option<&mut Setup>),
    game: fn(Arc<Setup>, Option<&str>) -> Opened,
}

impl Module {
    /// The registry's entry for a module.
    pub const fn of<R: Rules>() -> Self {
        Self {
            about: &R::ABOUT,
            recovers_losses: R::RECOVERS_LOSSES,
            calls_off_battles: R::CALLS_OFF_BATTLES,
            lent_rules: R::LENT_RULES,
            upgrades: R::UPGRADES,
            topics: R::TOPICS,
            read: read::<R>,
            game: game::open::<R>,
        }
    }

    /// Takes the module's keys and, if the scenario is sound so far, lets the module complete it.
    pub fn read(&self, keys: &Keys, setup: Option<&mut Setup>) {
        (self.read)(keys, setup);
    }

    /// A campaign before its first step.
    pub fn start(&self, setup: Arc<Setup>) -> Opened {
        (self.game)(setup, None)
    }

    /// A campaign from what [`Game::save`](super::Game::save) gave.
    pub fn resume(&self, setup: Arc<Setup>, saved: &str) -> Opened {
        (self.game)(setup, Some(saved))
    }
}

impl About {
    /// Defaults for a new module: armies are army lists, and only a battle's winner matters.
    pub const PLAIN: Self = Self {
        name: "",
        title: "",
        summary: "",
        credit: "",
        rules: &[],
        offered: &[],
        confided_news: &[],
        winning: None,
        region: "region",
        money: "gold",
        score: "region",
        armies_march: false,
        musters_each_winter: false,
        declares_war: false,
        keeps_sieges: false,
        has_alliances: false,
        has_raids: false,
        units: Units::Listed,
        leadership: Leadership::Open,
        form: Form::WINNER_ONLY,
        start: Year::bc(280),
        tabletop: "dba",
        calculator: None,
        lends: Lends::NOTHING,
    };

    /// What the standings of a campaign under it count.
    pub fn score_in(&self, setup: &Setup) -> &'static str {
        if setup.is_won_by_prestige() { "prestige point" } else { self.score }
    }

    /// Whether two powers would fight if they met.
    pub fn are_enemies(&self, board: &Board, one: PowerId, other: PowerId) -> bool {
        if self.declares_war { board.at_war(one, other) } else { one != other && !board.are_allied(one, other) }
    }

    /// Its own rules, then those that hold under every module.
    pub fn all_rules(&self) -> impl Iterator<Item = &'static Rule> + Clone + use<> {
        self.rules.iter().chain(common::ALL).copied()
    }

    /// By the id that history keeps, which may be that of a rule on loan from another module, or an extra's.
    pub fn rule(&self, id: &str) -> Option<&'static Rule> {
        self.all_rules().find(|rule| rule.id == id).or_else(|| registry::qualified_rule(id))
    }
}

fn read<R: Rules>(keys: &Keys, setup: Option<&mut Setup>) {
    keys.clear_settings();
    let mut rules = R::read(keys);
    if let Some(setup) = setup.filter(|_| keys.reader.faults.is_empty()) {
        rules.prepare(setup, keys);
        keys.add_settings_to(setup);
        setup.module = serde_json::to_value(&rules).expect("a module's fixed data is plain JSON");
    }
}
