//! Armies meeting, and giving ground afterwards.

use super::{as_known, odds, or_more, troops_in_brief};
use crate::engine::{Label, Table, unit_label};
use crate::model::{
    Army, ArmyIds, BattleKey, Outcome, Points, PowerId, RegionId, Setup, Side, Sides, Situation, Unit, words,
};
use crate::rules::decimo::meeting::Defence;
use crate::rules::decimo::tables::Ground;
use crate::rules::decimo::{World, rule, siege, troops};
use crate::rules::shared::Retreat;

pub fn defence_prompt(world: &World, armies: &Sides<ArmyIds>) -> String {
    let [invaders, own] =
        Side::BOTH.map(|side| Vec::from_iter(armies[side].iter().map(|&army| world.board.army(army))));
    let names = |armies: &[&Army]| words::list(armies.iter().map(|army| army.called()));
    let place = world.setup.region(own[0].region);
    let foes: Vec<String> = invaders.iter().map(|invader| as_known(world, own[0].power(), invader)).collect();
    let troops: Vec<String> = own.iter().map(|army| troops_in_brief(world, army)).collect();
    let has = if invaders.len() == 1 { "has" } else { "have" };
    let does = if own.len() == 1 { "does" } else { "do" };
    format!(
        "{} {has} invaded {place} ({}). What {does} {} do, with {} at morale {} of 5?",
        names(&invaders),
        foes.join("; and "),
        names(&own),
        troops.join(", and "),
        troops::morale(world, own[0].id)
    )
}

pub fn defence_label(world: &World, army: &Army, defence: Defence) -> Label {
    let needed = |is_defended| or_more(siege::roll_needed(is_defended, 0));
    match defence {
        Defence::Battle => Label::new("give battle")
            .detail(format!("the invader must win to stay; {}", odds(world, army, army.region))),
        Defence::Siege => Label::idle("stand siege").detail(format!(
            "both go hungry; {} on the invader's die, and 1 less each season, takes the walls and destroys the army",
            needed(true)
        )),
        Defence::Retreat(to) => Retreat::order(world.setup, to).detail(format!(
            "saves the army; {} on the invader's die, and 1 less each season, takes {}",
            needed(false),
            world.setup.region(army.region)
        )),
    }
}

pub fn stands_siege(world: &World, table: &mut Table, power: PowerId, triban: RegionId) {
    table.tell(rule::SIEGES, || {
        let who = world.who(power);
        format!("{} battle, and {} the walls of {}.", who.does("decline"), who.verb("man"), world.setup.region(triban))
    });
}

pub fn declines_battle(world: &World, table: &mut Table, power: PowerId, triban: RegionId, to: RegionId) {
    table.tell(rule::SIEGES, || {
        let who = world.who(power);
        let place = world.setup.region(triban);
        format!(
            "{} battle in {place}, and {} back on {}.",
            who.does("decline"),
            who.verb("fall"),
            world.setup.region(to)
        )
    });
}

pub fn reserve_prompt(world: &World, army: &Army, ground: Ground, surplus: usize) -> String {
    let whose = world.who(army.power()).possessive();
    let place = world.setup.region(army.region);
    let units = words::count(surplus, "unit");
    let stay = if surplus == 1 { "stays" } else { "stay" };
    format!("Only 16 of {whose} units can fight on the {} ground in {place}. Which {units} {stay} out?", ground.name())
}

pub fn reserve_label(world: &World, unit: Unit, worth: Points) -> Label {
    let troop = world.setup.kinds[unit.kind].troop.words();
    unit_label(world.setup, unit).detail(format!("{troop}, worth {worth} here"))
}

/// How a battle comes about. Bad weather may yet stop it.
pub fn meeting<'a>(world: &World<'a>, key: BattleKey, ground: Ground) -> impl Fn() -> String + use<'a> {
    let setup = world.setup;
    let is_at_home = world.board.holds(key.powers.defender, key.region);
    move || {
        let attacker = setup.who(key.powers.attacker);
        let defender = setup.who(key.powers.defender);
        let place = setup.region(key.region);
        let meeting = match key.situation {
            Situation::Sally => {
                format!(
                    "{} to sally out of {place} against {} siege lines.",
                    attacker.does("muster"),
                    defender.possessive()
                )
            }
            Situation::Relief => {
                format!("{} to break {} siege of {place}.", attacker.does("come"), defender.possessive())
            }
            _ if is_at_home => format!("{} battle to keep {attacker} out of {place}.", defender.does("offer")),
            _ => format!("{} battle with {defender} in {place}.", attacker.does("seek")),
        };
        format!("{meeting} The ground between the armies is {}.", ground.name())
    }
}

pub fn lost_in(setup: &Setup, battle: BattleKey) -> String {
    format!("Lost in the {}", battle.title(setup))
}

pub fn field_decided(world: &World, table: &mut Table, battle: BattleKey, outcome: Outcome) {
    table.tell(rule::RETREATS, || {
        let attacker = world.who(battle.powers.attacker);
        let place = world.setup.region(battle.region);
        match outcome {
            Outcome::Won(Side::Attacker) => format!("{} the open country of {place}.", attacker.does("command")),
            Outcome::CalledOff => format!("{} attack in {place} is given up.", attacker.possessive()),
            _ => format!("{} attack in {place} is turned back.", attacker.possessive()),
        }
    });
}

/// What an army that retreats to a Triban finds there.
pub fn refuge(world: &World, triban: RegionId) -> String {
    let whose = world.board.holder(triban).map(|holder| world.who(holder).possessive()).unwrap_or_default();
    format!("{whose}, {}; in supply", world.setup.map.regions[triban].terrain.name())
}

pub fn why_no_retreat(_: RegionId) -> String {
    "a retreat is to a neighbouring Triban of the realm or of an ally, with no enemy in it".to_owned()
}

pub fn withdraws(world: &World, table: &mut Table, army: &Army, to: RegionId) {
    table.tell(rule::RETREATS, || {
        let verb = world.vary(army.id, &["falls back to", "withdraws to", "retires to"]);
        format!("{} {verb} {}.", army.called(), world.setup.region(to))
    });
}

pub fn shuts_itself_up(world: &World, table: &mut Table, army: &Army) {
    table.tell(rule::RETREATS, || {
        format!("With nowhere to go, {} shuts itself up in {}.", army.called(), world.setup.region(army.region))
    });
}

pub fn goes_back_inside(world: &World, table: &mut Table, army: &Army) {
    table.tell(rule::RETREATS, || {
        format!("{} goes back behind the walls of {}.", army.called(), world.setup.region(army.region))
    });
}
