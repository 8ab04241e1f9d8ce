//! DECIMO: a continent of Tribans that runs itself, with supply, allies, sieges and battles by strength tables.
//!
//! Source: John Barnard's rules in Lone Warrior 139 and 140 (Solo Wargamers Association, 2002), after Tony Bath.
//!
//! Settings: the seasons, opening relations, the number and size of armies, fame, civil war, terms, risings,
//! lasting losses and the option unit_floor, in `settings`; and every table, in `tables`.
//!
//! Left out: navies, trade, blight, politicians and chance events. The author's result table was not to be had, so ours
//! stands in for it.
//!
//! | In the order of play | Rules |
//! |---|---|
//! | this file, `settings`, `script` | year, victory, any-map |
//! | `civil_war` | risings, succession, civil-wars |
//! | `diplomacy` | wars, relations, terms |
//! | `muster` | muster |
//! | `gathering` | starting-places, gathering |
//! | `allies` | allies, ally-cards |
//! | `march` | movement, marches |
//! | `supply` | supply, supply-roll, size, autumn, lasting_losses |
//! | `meeting` | meetings, relief, size |
//! | `battlefield` | battlefield, leaders-ground, whose-ground |
//! | `tables`, `strength` | values, ground-effect, table-rows, result-table, strength, least-strength, equal-strengths, other-armies, unit_floor |
//! | `resolver` | position, diced-battle, weather, victor-losses, random-losses |
//! | `aftermath`, `troops`, `leaders` | losses, hordes, morale, fortunes, renown, fame, leader-lost |
//! | `retreat` | retreats |
//! | `siege`, `realms` | sieges, relief, capture, kingdoms |
//!
//! `rule` has each rule's id and text, `advice` the computer's judgement, and `story` the sentences. `relations`
//! stores relations, `bands` and `cell` read the tables, and `calculator` is the `calc` command.

mod advice;
mod aftermath;
mod allies;
mod bands;
mod battlefield;
mod calculator;
mod cell;
mod civil_war;
mod diplomacy;
mod gathering;
mod leaders;
mod march;
mod meeting;
mod muster;
mod realms;
mod referee;
mod relations;
mod resolver;
mod retreat;
mod rule;
mod script;
mod settings;
mod siege;
mod story;
mod strength;
mod supply;
mod tables;
mod troops;

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::march::March;
use self::realms::Crown;
use self::relations::Relations;
use self::settings::{EventKeys, LeaderKeys, PowerKeys, ScenarioKeys, Settings, Triban, TribanKeys};
use self::strength::BattleRules;
use crate::engine::{
    self, About, Dial, Flow, Form, Keys, Leadership, Lends, Resolver, Rules, Table, Tabulation, Topic, Upgrade,
};
use crate::model::{
    ArmyId, Battle, BattleResult, Board, ById, Duty, Entry, EventId, Force, LeaderId, MOST_POINTS, Pace, PowerId,
    Quality, Refusal, RegionId, Season, Setup, Turn, UnitKind, Year,
};
use crate::rules::shared::reforms::Reforms;

type World<'a> = engine::World<'a, Decimo>;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Decimo {
    settings: Settings,
    #[serde(rename = "reckoner")]
    battle_rules: BattleRules,
    scenario: ScenarioKeys,
    tribans: ById<RegionId, Triban>,
    powers: ById<PowerId, PowerKeys>,
    leaders: ById<LeaderId, LeaderKeys>,
    events: ById<EventId, EventKeys>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct State {
    phase: Phase,
    relations: Relations,
    crowns: BTreeMap<PowerId, Crown>,
    /// The points that each leader has gained in play.
    fame: BTreeMap<LeaderId, i32>,
    /// Of the armies that have fought this year.
    morale: BTreeMap<ArmyId, u8>,
    /// This season's, in order.
    marches: Vec<March>,
    /// The realms that have had a leader killed since last winter.
    bereaved: BTreeSet<PowerId>,
    /// The realms that have come back from a fall.
    #[serde(default)]
    risen: BTreeSet<PowerId>,
    /// The realms that have submitted to a besieger.
    #[serde(default)]
    submitted: BTreeSet<PowerId>,
    /// The regulars that will be missing from each realm's next muster.
    missing: BTreeMap<PowerId, usize>,
    /// The dated event that last gave each realm a new army list.
    reforms: Reforms,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
enum Phase {
    #[default]
    Opening,
    Diplomacy,
    Muster,
    Gathering,
    /// The armies that have yet to move.
    Marches(Vec<ArmyId>),
    /// The Tribans with a stranger in them that have yet to be looked at, the next one last.
    Meetings(Vec<RegionId>),
    Battles,
    Sieges,
    Homecoming,
}

impl Rules for Decimo {
    type State = State;

    const ABOUT: About = About {
        name: "decimo",
        title: "DECIMO",
        summary: "A continent that runs itself, with supply, allies and sieges. Fight the battles that catch your eye.",
        credit: "John Barnard's DECIMO, in Lone Warrior 139 and 140 (Solo Wargamers Association, 2002). Its battles \
                 follow Tony Bath.",
        rules: rule::ALL,
        offered: &[],
        confided_news: &[rule::SUPPLY, rule::SIZE, rule::AUTUMN],
        winning: Some(rule::VICTORY),
        region: "Triban",
        money: "gold",
        score: "Triban",
        armies_march: true,
        musters_each_winter: true,
        declares_war: true,
        keeps_sieges: true,
        has_alliances: true,
        has_raids: true,
        units: engine::Units::Raised,
        leadership: Leadership::Own,
        form: Form { units: Some("lost"), points: false, generals: true, verdict: None },
        start: Year::ad(1),
        tabletop: "dba",
        calculator: Some(calculator::CALCULATOR),
        lends: Lends { resolver: Some(|| Box::new(BattleRules::default())), ..Lends::NOTHING },
    };

    const LENT_RULES: &[&crate::model::Rule] = &[
        rule::OTHER_ARMIES,
        rule::POSITION,
        rule::MORALE,
        rule::RENOWN,
        rule::VALUES,
        rule::GROUND_EFFECT,
        rule::STRENGTH,
        rule::LEAST_STRENGTH,
        rule::EQUAL_STRENGTHS,
        rule::RESULT,
        rule::RESULT_TABLE,
        rule::TABLE_ROWS,
        rule::VICTOR_LOSSES,
        rule::RANDOM_LOSSES,
        rule::LEADER_LOST,
        rule::WEATHER,
    ];

    const UPGRADES: &[Upgrade] = &[settings::TO_FORMAT_2];

    const TOPICS: &[Topic] = story::TOPICS;

    const CALLS_OFF_BATTLES: bool = true;

    const ORDERS: &[&str] = &["armies", "move"];

    fn read(keys: &Keys) -> Self {
        let settings: Settings = keys.house_rules();
        // These need the setup, so `prepare` takes them again.
        keys.each::<RegionId, TribanKeys>();
        Self {
            battle_rules: BattleRules {
                tables: settings.tables.clone(),
                unit_floor: settings.unit_floor,
                militia: None,
            },
            settings,
            scenario: keys.scenario(),
            tribans: ById::default(),
            powers: keys.each(),
            leaders: keys.each(),
            events: keys.each(),
        }
    }

    // Rule year: a turn is a season, from winter unless the scenario says otherwise (`date` in model/calendar.rs).
    fn prepare(&mut self, setup: &mut Setup, keys: &Keys) {
        setup.calendar.pace = Pace::Seasons;
        setup.calendar.last_turn = self.settings.turns.0 as Turn;
        setup.means.largest_army = Some(MOST_POINTS);
        // Rule hordes: the militia are hordes.
        let hordes = UnitKind::plain(setup.period().usual(Duty::Militia));
        let militia = UnitKind { name: "militia".to_owned(), quality: Quality::Raw, ..hordes };
        self.battle_rules.militia = Some(setup.kind(militia));
        self.tribans = settings::tribans(&self.settings, setup, keys);
        settings::empty_the_armies(setup, keys);
        settings::check_relations(&self.powers, setup, keys);
        self.check_revolts(setup, keys);
    }

    fn open(&self, setup: &Setup, board: &mut Board) -> State {
        // Rule kingdoms: a realm that starts with two Tribans is a kingdom.
        let kingdoms = setup.powers.each().filter(|(_, power)| power.holds.len() > 1);
        let crowns = kingdoms.map(|(power, _)| (power, Crown::Kingdom)).collect();
        State { relations: Relations::opening(&self.powers, board), crowns, ..State::default() }
    }

    // Rule year: winter is for diplomacy and the muster, and the other seasons are for campaigning.
    fn step(world: &mut World, table: &mut Table) -> Flow<()> {
        world.own.phase = match std::mem::take(&mut world.own.phase) {
            Phase::Opening => {
                // Rule muster: a campaign that starts in another season than winter opens with a muster.
                if world.board.turn == 1 && season(world) != Season::Winter {
                    muster::winter_muster(world, table)?;
                }
                script::open_season(world, table);
                // Rule marches: the armies move in spring, summer and autumn, and not in winter.
                if season(world) == Season::Winter { Phase::Diplomacy } else { Phase::Marches(march::movers(world)) }
            }
            Phase::Diplomacy => {
                let old_wars = diplomacy::last_years_wars(world, table);
                // Rules risings, succession, wars and terms. Every winter, in this order.
                civil_war::risings(world, table)?;
                civil_war::successions(world, table)?;
                diplomacy::winter(world, table, &old_wars)?;
                Phase::Muster
            }
            Phase::Muster => {
                // Rules muster and civil-wars. Every winter, after diplomacy.
                muster::winter_muster(world, table)?;
                Phase::Gathering
            }
            Phase::Gathering => {
                // Rules starting-places, gathering and ally-cards. Every winter, after the muster.
                gathering::starting_places(world, table)?;
                allies::call_allies(world, table)?;
                end_season(world, table)
            }
            Phase::Marches(armies) if armies.is_empty() => {
                // Rule supply: the rolls come after all moves, and before any battle or siege.
                supply::after_moving(world, table)?;
                Phase::Meetings(meeting::invaded(world))
            }
            Phase::Marches(mut armies) => {
                march::next(world, table, &mut armies)?;
                Phase::Marches(armies)
            }
            // Rule meetings: each invaded Triban is looked at once, so it has one battle a season.
            Phase::Meetings(mut tribans) => match tribans.pop() {
                Some(triban) => meeting::meet(world, table, triban).map(|()| Phase::Meetings(tribans))?,
                None => Phase::Battles,
            },
            Phase::Battles if world.board.battles.is_empty() => Phase::Sieges,
            Phase::Battles => {
                world.fight_on(table, aftermath::settle_forces, aftermath::settle_triban)?;
                Phase::Battles
            }
            Phase::Sieges => {
                // Rule sieges: the besiegers roll each season, after the battles.
                siege::press_sieges(world, table)?;
                if season(world) == Season::Autumn { Phase::Homecoming } else { end_season(world, table) }
            }
            Phase::Homecoming => {
                // Rules autumn, relief and year. After autumn the sieges end, and the armies go home.
                siege::break_off_for_winter(world, table);
                supply::march_home(world, table)?;
                end_season(world, table)
            }
        };
        Ok(())
    }

    fn dials(world: &World) -> Vec<Dial<Self>> {
        referee::dials(world)
    }

    fn objection(world: &World, before: &Board) -> Option<Refusal> {
        referee::objection(world, before)
    }

    fn follow_edit(world: &mut World, table: &mut Table, before: &Board) {
        referee::follow_edit(world, table, before);
    }

    fn battle_called_off(world: &mut World, table: &mut Table, battle: &Battle) -> Flow<()> {
        referee::battle_called_off(world, table, battle)
    }

    fn force(world: &World, armies: &[ArmyId]) -> Force {
        meeting::whole_force(world, armies)
    }

    fn settle_forces(world: &mut World, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
        referee::settle_forces(world, table, battle, result)
    }

    fn resolver(&self) -> &dyn Resolver {
        &self.battle_rules
    }

    fn tables(world: &World, _: Turn, _: &[(Turn, Entry)]) -> Vec<Tabulation> {
        vec![story::realms_table(world), story::armies_table(world)]
    }

    fn is_cornered(world: &World, battle: &Battle) -> bool {
        retreat::is_cut_off(world, battle.key.powers.defender, battle.key.region)
    }

    fn briefing(world: &World, battle: &Battle) -> Vec<Tabulation> {
        let sums = story::dicing_tables(&world.rules.battle_rules, world.setup, &battle.as_diced(world.setup));
        [story::commanders_table(world, battle)].into_iter().chain(sums).collect()
    }

    fn elements_per_unit(&self) -> Option<u32> {
        Some(1)
    }
}

fn season(world: &World) -> Season {
    world.setup.calendar.date(world.board.turn).season.unwrap_or(Season::Winter)
}

// Rule victory: a realm that holds every Triban wins as that season ends (`finish_by_conquest` in engine/world.rs).
fn end_season(world: &mut World, table: &mut Table) -> Phase {
    world.own.marches.clear();
    if !world.finish_by_conquest(table, rule::VICTORY) {
        // Rule victory: after the last turn the realm with the most Tribans wins, and a tie is a draw
        // (`finish_on_score` in engine/world.rs, `score` in engine/module.rs).
        world.end_turn(table, rule::VICTORY);
    }
    Phase::Opening
}
