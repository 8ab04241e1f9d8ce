//! Hubris: Land, Naval and Overseas Campaigns in the Hellenistic world.
//!
//! **Source.** The campaign rules of Morgane Gouyon-Rety's *Hubris: Twilight of the Hellenistic World* (GMT Games), as
//! told in "The Hubris Histories". All three kinds of Campaign are here.
//!
//! **Settings.** `scenario/settings.rs` has the length and shape of a turn, and the costs, ratings and Victory Points
//! behind our house rules.
//!
//! **Left out.** The rest of the board game: diplomacy, administration, cards, and those special abilities of
//! leaders that the text does not name. A turn of our own stands in for it.
//!
//! `rule.rs` gives each rule's title, text and id. A function that applies a rule names its id in a comment.
//!
//! | File, in the order of play | Rules |
//! |---|---|
//! | `scenario/` | any-map |
//! | `turn`, `activation` | turn |
//! | `events` | revolts |
//! | `tax` | tax |
//! | `shipbuilding`, `bill` | costs |
//! | `army_campaign` | land-campaign, overseas, targeted, strategos, muster |
//! | `naval_campaign` | naval-campaign |
//! | `muster`, `bill`, `launch` | muster, logistics |
//! | `reactions` | appoint, emergency-muster, withdraw, strengthen |
//! | `sea_reactions` | interdict, sea-support |
//! | `voyage`, `raids` | naval-campaign, overseas, raid |
//! | `interception`, `sea_battle` | interception, sea-battle, undecisive, squadrons |
//! | `invasion`, `battle/checks`, `battle/fight` | battle, rough, hits, victory |
//! | `invasion`, `battle/resolver` | small-fights, on-the-table, hubris-dice |
//! | `battle/aftermath` | dispersal, undecisive |
//! | `options`, `sieges`, `plunder` | options, siege, subjugation, places, plunder |
//! | `diplomacy` | peace, war |
//! | `score` | renown, victory-points |
//!
//! | File, at any time | Rules |
//! |---|---|
//! | `satrapy` | control |
//! | `counter` | muster |
//! | `court`, `forces` | strategos, no-leader, children |
//! | `fleets` | squadrons |
//! | `options`, `sieges`, `sea_reactions`, `interception`, `diplomacy` | routine |
//!
//! `planning` asks a Campaign's questions in order, from the lists that `open_campaigns` keeps. `advice/` is the
//! computer's judgement, and `story/` is what a player reads.

mod activation;
mod advice;
mod army_campaign;
mod battle;
mod bill;
mod counter;
mod court;
mod diplomacy;
mod events;
mod fleets;
mod forces;
mod interception;
mod invasion;
mod launch;
mod muster;
mod naval_campaign;
mod open_campaigns;
mod options;
mod planning;
mod plunder;
mod raids;
mod reactions;
mod referee;
mod rule;
mod satrapy;
mod scenario;
mod score;
mod sea_battle;
mod sea_reactions;
mod shipbuilding;
mod sieges;
mod state;
mod story;
mod tax;
mod turn;
mod upgrades;
mod voyage;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::battle::BattleDice;
use self::counter::Counter;
use self::court::Ratings;
use self::fleets::SeaData;
use self::satrapy::{PlaceData, Satrapy};
use self::scenario::{Settings, UnpreparedKeys};
use self::score::PowerData;
use self::state::{Phase, State};
use crate::engine::{
    self, About, Dial, Flow, Form, Judge, Keys, Leadership, Lends, Resolver, Rules, Table, Tabulation, Topic, Upgrade,
};
use crate::model::{
    ArmyId, Battle, BattleResult, Board, ById, Entry, EventId, Force, KindId, LeaderId, PlaceId, PowerId, Refusal,
    RegionId, SeaId, Setup, Turn, Year,
};

type World<'a> = engine::World<'a, Hubris>;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct Hubris {
    settings: Settings,
    satrapies: ById<RegionId, Satrapy>,
    #[serde(rename = "sites")]
    places: ById<PlaceId, PlaceData>,
    #[serde(rename = "waters")]
    seas: ById<SeaId, SeaData>,
    #[serde(rename = "realms")]
    powers: ById<PowerId, PowerData>,
    leaders: ById<LeaderId, Ratings>,
    /// Each counter is the only unit of its kind.
    counters: ById<KindId, Option<Counter>>,
    /// The Satrapy that each dated event sets in revolt.
    #[serde(rename = "risings")]
    revolts: ById<EventId, Option<RegionId>>,
    dice: BattleDice,
    /// The scenario's keys, until they have been made into the above.
    #[serde(skip)]
    unprepared: UnpreparedKeys,
}

impl Rules for Hubris {
    type State = State;

    const ABOUT: About = About {
        name: "hubris",
        title: "Hubris",
        summary: "Kings muster, march, sail and besiege, and their enemies react. Every talent counts.",
        credit: "The campaign rules of Morgane Gouyon-Rety's “Hubris: Twilight of the Hellenistic World” (GMT Games), \
                 as told in “The Hubris Histories”. This is not that game, and its makers have not endorsed it.",
        rules: rule::ALL,
        offered: &[],
        confided_news: &[rule::EMERGENCY],
        winning: Some(rule::VICTORY_POINTS),
        region: "Satrapy",
        money: "talents",
        score: "Victory Point",
        armies_march: true,
        musters_each_winter: false,
        declares_war: true,
        keeps_sieges: false,
        has_alliances: false,
        has_raids: true,
        units: engine::Units::Counters,
        leadership: Leadership::Own,
        form: Form { units: Some("broken"), verdict: Some(JUDGE), ..Form::WINNER_ONLY },
        start: Year::bc(220),
        tabletop: "dba",
        calculator: Some(battle::CALCULATOR),
        lends: Lends { resolver: Some(|| Box::new(BattleDice::Lent)), ..Lends::NOTHING },
    };

    const LENT_RULES: &[&crate::model::Rule] = &[rule::BORROWED, rule::BATTLE, rule::ROUGH, rule::HITS, rule::VICTORY];

    // Rule dispersal: no loss is for good.
    const RECOVERS_LOSSES: bool = true;

    const ORDERS: &[&str] = &["action"];

    const TOPICS: &[Topic] = story::TOPICS;

    const CALLS_OFF_BATTLES: bool = true;

    const UPGRADES: &[Upgrade] = upgrades::ALL;

    fn read(keys: &Keys) -> Self {
        Self { settings: keys.house_rules(), unprepared: UnpreparedKeys::read(keys), ..Self::default() }
    }

    fn prepare(&mut self, setup: &mut Setup, keys: &Keys) {
        scenario::prepare(self, setup, keys);
    }

    fn open(&self, setup: &Setup, board: &mut Board) -> State {
        let mut own = State::default();
        scenario::lay_out(&mut World::new(setup, self, board, &mut own));
        own
    }

    // Rule turn: the opening comes first, then the activations, with each Campaign played to its end.
    fn step(world: &mut World, table: &mut Table) -> Flow<()> {
        world.own.phase = match std::mem::replace(&mut world.own.phase, Phase::Activation) {
            Phase::Opening => turn::open(world, table),
            Phase::Activation => turn::next_activation(world, table)?,
            Phase::Reactions(invasion) => invasion::advance(world, table, invasion)?,
            Phase::Battle(invasion) => invasion::fight(world, table, invasion)?,
            Phase::Options(invasion) => invasion::take_options(world, table, &invasion)?,
            Phase::NavalCampaign(voyage) => voyage::make_naval_campaign(world, table, &voyage)?,
        };
        Ok(())
    }

    fn dials(world: &World) -> Vec<Dial<Self>> {
        referee::dials(world)
    }

    fn objection(world: &World, before: &Board) -> Option<Refusal> {
        referee::objection(world, before)
    }

    fn follow_edit(world: &mut World, _: &mut Table, _: &Board) {
        referee::follow_edit(world);
    }

    fn battle_called_off(world: &mut World, table: &mut Table, _: &Battle) -> Flow<()> {
        referee::battle_called_off(world, table);
        Ok(())
    }

    fn force(world: &World, armies: &[ArmyId]) -> Force {
        referee::force(world, armies)
    }

    fn settle_forces(world: &mut World, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
        battle::settle(world, table, battle, result)
    }

    fn resolver(&self) -> &dyn Resolver {
        &self.dice
    }

    fn score(world: &World, power: PowerId) -> i32 {
        score::victory_points(world, power)
    }

    // Rule victory-points: only a kingdom wins.
    fn can_win(&self, _: &Setup, power: PowerId) -> bool {
        self.powers[power].is_kingdom()
    }

    fn tables(world: &World, _: Turn, _: &[(Turn, Entry)]) -> Vec<Tabulation> {
        story::turn_tables(world)
    }

    fn is_cornered(world: &World, battle: &Battle) -> bool {
        forces::exits(world, battle.key.powers.defender, battle.key.region).is_empty()
    }

    fn briefing(world: &World, battle: &Battle) -> Vec<Tabulation> {
        story::battle_tables(world, battle)
    }

    // Rule on-the-table: each unit is a command of four elements (`elements_per_unit`), or fewer in a large battle. See
    // `each` in `Scale::choose` in tabletop/army/scale.rs.
    fn elements_per_unit(&self) -> Option<u32> {
        Some(self.settings.elements_per_unit.0 as u32)
    }
}

// Rule on-the-table: the rule for who wins, as the players are told it.
// Rule on-the-table: players may overrule it. `overruled_verdict` in campaign/view/slip/checks.rs only queries that.
const JUDGE: Judge = Judge {
    decide: battle::verdict_of_the_table,
    words: "A lost command is Routed. If only one side is wholly Routed, it loses; if not, the side with more Routed; \
            and then the side with more Elite units Routed. Otherwise it is a draw.",
};
