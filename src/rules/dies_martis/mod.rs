//! Dies Martis: a club campaign of seasons, sieges and armies that are kept as points.
//!
//! **Source.** "Dies Martis Campaign 150 BC" (caliban-somewhen.blogspot.com).
//!
//! **Settings.** `scenario/settings.rs` has the campaign's length, the figures behind our house rules, the computer's
//! pace of conquest, and one option, `rearguard`.
//!
//! **Left out.** None of the published text. Its map, rate of tax, sea distances and list of events were not
//! published, so ours stand in for them.
//!
//! `rule.rs` gives each rule's title, text and id. A function that applies a rule names its id in a comment.
//!
//! | File, in the order of play | Rules |
//! |---|---|
//! | `scenario/` | any-map |
//! | `season` | first-winter, seasons, battles, victory |
//! | `events` | events, risings |
//! | `diplomacy`, `relations` | war, peace |
//! | `taxes` | taxes, tax-rate |
//! | `levy` | detachments, levies, legions |
//! | `order_of_armies` | seasons, order |
//! | `action`, `standing_orders` | seasons, standing-orders |
//! | `movement`, `sailing` | moving, marches, sailing, voyages |
//! | `recruiting` | recruiting, recruits |
//! | `reinforcing` | reinforcing, detachments |
//! | `conquest` | subduing, conquest |
//! | `battle`, `rearguard`, `retreat` | stand, defenders, sea-retreat, rearguard |
//! | `aftermath` | losses, aftermath |
//! | `siege`, `assault` | sieges, siege-roll, assault, storming |
//! | `booty` | thirds, booty, assimilation |
//! | `capitals` | capitals |
//!
//! | File, at any time | Rules |
//! |---|---|
//! | `powers` | powers, minors |
//! | `forces` | strength, levies |
//! | `lists` | lists, shares |
//! | `legions` | legions, promotion, legion-cost |
//! | `civil_war` | civil-war |
//!
//! `advice/` is the computer's judgement and `setbacks` its memory. `story/` is what a player reads, `routes/` finds
//! ways across the map, `referee` takes the referee's edits, and `upgrades` brings stored campaigns up to date.

mod action;
mod advice;
mod aftermath;
mod assault;
mod battle;
mod booty;
mod capitals;
mod civil_war;
mod conquest;
mod diplomacy;
mod events;
mod forces;
mod legions;
mod levy;
mod lists;
mod movement;
mod order_of_armies;
mod powers;
mod rearguard;
mod recruiting;
mod referee;
mod reinforcing;
mod relations;
mod retreat;
mod routes;
mod rule;
mod sailing;
mod scenario;
mod season;
mod setbacks;
mod siege;
mod standing_orders;
mod story;
mod taxes;
mod upgrades;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::civil_war::CivilWar;
use self::powers::StartingPower;
use self::relations::Relation;
use self::routes::RouteCache;
use self::sailing::Landing;
use self::scenario::{EventKeys, Settings, UnpreparedKeys};
use self::setbacks::Setback;
use self::standing_orders::StandingOrder;
use crate::engine::{
    self, About, Dial, Flow, Form, Keys, Leadership, Lends, Resolver, Rules, Table, Tabulation, Topic, Upgrade,
};
use crate::model::{
    ArmyId, Battle, BattleResult, Board, ById, Entry, EventId, Force, Holding, KindId, PowerId, Refusal, RegionId,
    SeaId, Setup, Turn, Year,
};
use crate::tabletop::RosterLine;

type World<'a> = engine::World<'a, DiesMartis>;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct DiesMartis {
    settings: Settings,
    #[serde(rename = "realms")]
    powers: ById<PowerId, StartingPower>,
    #[serde(rename = "script")]
    events: ById<EventId, EventKeys>,
    /// The provinces on each sea area.
    shores: ById<SeaId, Vec<RegionId>>,
    /// One kind of unit for each grade of legion, from raw upwards.
    legions: Vec<KindId>,
    #[serde(skip)]
    routes: RouteCache,
    #[serde(skip)]
    unprepared: UnpreparedKeys,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct State {
    phase: Phase,
    /// None for a power that is not on the map.
    capitals: ById<PowerId, Option<RegionId>>,
    /// The powers whose capital the referee has moved, so that it does not return to the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    moved_capitals: Vec<PowerId>,
    /// The armies that have yet to act this season.
    to_act: Vec<ArmyId>,
    /// What each rolled for its place in that order, if dice decide it.
    order_rolls: Vec<(ArmyId, i32)>,
    /// Those that will act once the open battles are over.
    waiting: Vec<ArmyId>,
    /// The provinces that have given recruits this season.
    drained: Vec<RegionId>,
    orders: Vec<(ArmyId, StandingOrder)>,
    landings: Vec<Landing>,
    setbacks: Vec<Setback>,
    /// In order of their powers.
    #[serde(rename = "dealings")]
    relations: Vec<Relation>,
    /// The powers that can raise legions.
    professional: Vec<PowerId>,
    civil_wars: Vec<CivilWar>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
enum Phase {
    #[default]
    Events,
    /// War and peace in winter, and levies in other seasons, from this place in the list of powers.
    Councils(usize),
    Actions,
    Battles,
    Close,
}

impl Rules for DiesMartis {
    type State = State;

    const ABOUT: About = About {
        name: "dies-martis",
        title: "Dies Martis",
        summary: "Armies kept as points march season by season, with taxes, sieges and wars. A battle most weeks.",
        credit: "“Dies Martis Campaign 150 BC”, caliban-somewhen.blogspot.com.",
        rules: rule::ALL,
        offered: &[],
        confided_news: &[],
        winning: Some(rule::VICTORY),
        region: "province",
        money: "gold",
        score: "province",
        armies_march: true,
        musters_each_winter: false,
        declares_war: true,
        keeps_sieges: true,
        has_alliances: false,
        has_raids: false,
        units: engine::Units::Graded,
        leadership: Leadership::Open,
        form: Form { units: Some("broken"), points: true, generals: false, verdict: None },
        start: Year::bc(150),
        tabletop: "points",
        calculator: None,
        lends: Lends::NOTHING,
    };

    const ORDERS: &[&str] = &["diplomacy", "levy", "action"];

    const TOPICS: &[Topic] = story::TOPICS;

    const CALLS_OFF_BATTLES: bool = true;

    const UPGRADES: &[Upgrade] = &[upgrades::TO_2];

    fn read(keys: &Keys) -> Self {
        let settings = keys.house_rules();
        Self { settings, unprepared: UnpreparedKeys::read(keys), events: keys.each(), ..Self::default() }
    }

    fn prepare(&mut self, setup: &mut Setup, keys: &Keys) {
        scenario::prepare(self, setup, keys);
    }

    fn open(&self, setup: &Setup, board: &mut Board) -> State {
        // Rule any-map: a tributary is a province like any other.
        board.holdings.iter_mut().for_each(|holding| *holding = Holding { subject: None, ..*holding });
        // Rule legion-cost: a scenario says who may raise legions from the start.
        let professional = setup.powers.ids().filter(|&power| self.powers[power].legions).collect();
        State { capitals: self.powers.map(|power| power.capital), professional, ..State::default() }
    }

    fn grow(own: &mut State, opening: State) {
        own.capitals.grow(opening.capitals);
    }

    fn step(world: &mut World, table: &mut Table) -> Flow<()> {
        match world.own.phase {
            Phase::Events => season::open(world, table),
            Phase::Councils(next) => season::next_council(world, table, next),
            Phase::Actions => season::next_army(world, table),
            Phase::Battles => season::fight(world, table),
            Phase::Close => season::close(world, table),
        }
    }

    fn dials(world: &World) -> Vec<Dial<Self>> {
        referee::dials(world)
    }

    fn objection(world: &World, before: &Board) -> Option<Refusal> {
        referee::objection(world, before)
    }

    fn follow_edit(world: &mut World, _: &mut Table, before: &Board) {
        referee::follow_edit(world, before);
    }

    fn battle_called_off(world: &mut World, table: &mut Table, battle: &Battle) -> Flow<()> {
        assault::leave_the_walls(world, table, battle);
        Ok(())
    }

    fn settle_forces(world: &mut World, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
        aftermath::take_losses_and_pay_off(world, table, battle, result)
    }

    fn resolver(&self) -> &dyn Resolver {
        &self.settings.dice_battle
    }

    // Rules minors and victory. Minor states cannot win: `World::leaders` (src/engine/world.rs) leaves them out.
    fn can_win(&self, _: &Setup, power: PowerId) -> bool {
        !self.powers[power].minor
    }

    fn tables(world: &World, turn: Turn, _: &[(Turn, Entry)]) -> Vec<Tabulation> {
        story::turn_tables(world, turn)
    }

    fn is_cornered(world: &World, battle: &Battle) -> bool {
        retreat::is_cut_off(world, battle.key.powers.defender, battle.key.region)
    }

    fn briefing(world: &World, battle: &Battle) -> Vec<Tabulation> {
        story::battle_tables(world, battle)
    }

    // Rules lists and shares. Only points are kept, so troops are suggested afresh for each battle.
    fn suggested_troops(&self, _: &Setup, force: &Force) -> Vec<RosterLine> {
        self.powers[force.power].list.roster(force.pool())
    }
}
