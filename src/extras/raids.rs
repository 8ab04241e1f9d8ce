//! Raids, for rules that have gold and no raids of their own: a raid takes gold, and no land.

use serde::{Deserialize, Serialize};

use crate::engine::{
    AboutExtra, Advice, Ask, Choice, Extra, ExtraKind, ExtraWorld, Flow, Keys, Label, NO_REASON, Subject, Table, Throw,
    Weight,
};
use crate::model::words::Who;
use crate::model::{Board, Fog, Id, Points, PowerId, RegionId, Season, Setup, words};

mod rule {
    crate::rule_list! {
        RAIDS: House "raids", "Raids",
            "Once a year, as summer or the turn opens, an active power may raid one region of an enemy's that has no \
             army in it and lies next to an army of its own. On 4 or more it takes a year's tax of that region from \
             the enemy's treasury, as far as that goes. On a 1 the raiders are caught, and half as much is paid the \
             other way to ransom them. No land changes hands. Rules that keep no gold, or have raids of their own, \
             are left as they are.";
    }
}

const SUCCEEDS_ON: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Luck {
    Succeeds,
    Fails,
    Caught,
}

type World<'a> = ExtraWorld<'a, Raids>;

#[derive(Serialize, Deserialize)]
pub struct Raids {}

impl Extra for Raids {
    type State = ();

    const ABOUT: AboutExtra = AboutExtra {
        name: "raids",
        title: "Raids",
        summary: "Whether armies raid their unguarded neighbours for gold, under rules that have gold and no raids.",
        kind: ExtraKind::Option,
        rules: rule::ALL,
    };

    fn read(_: &Keys) -> Self {
        Self {}
    }

    fn open(&self, _: &Setup, _: &Board) {}

    fn turn_opens(world: &mut World, table: &mut Table) -> Flow<()> {
        let is_the_season = world.setup.calendar.date(world.board.turn).season.is_none_or(|it| it == Season::Summer);
        if !is_the_season || world.module.has_raids {
            return Ok(());
        }
        for power in world.board.powers_on_map() {
            // A rehearsal counts on no booty and no ransom.
            if let Some(region) = choose(world, table, power)?.filter(|_| !table.is_ahead_of_play()) {
                raid(world, table, power, region)?;
            }
        }
        Ok(())
    }
}

/// A year's tax, as far as its holder's treasury goes.
pub fn usual_booty(setup: &Setup, board: &Board, region: RegionId) -> Points {
    board.holder(region).map_or(0, |holder| tax(setup, region).min(board.treasury(holder)))
}

/// Fog hides how far the treasury goes.
fn booty_in_sight(world: &World, region: RegionId) -> Points {
    if world.setup.fog == Fog::Off { usual_booty(world.setup, world.board, region) } else { tax(world.setup, region) }
}

fn tax(setup: &Setup, region: RegionId) -> Points {
    setup.means.taxes.get(region.index()).copied().unwrap_or(0)
}

fn targets(world: &World, power: PowerId) -> Vec<RegionId> {
    let board = &*world.board;
    let is_prey = |&region: &RegionId| {
        board.holder(region).is_some_and(|holder| world.module.are_enemies(board, power, holder))
            && board.armies_in(region).next().is_none()
            && booty_in_sight(world, region) > 0
    };
    let near =
        board.armies_of(power).filter(|_| board.active[power]).flat_map(|army| world.setup.map.neighbours(army.region));
    near.filter(is_prey).collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

fn choose(world: &World, table: &mut Table, power: PowerId) -> Flow<Option<RegionId>> {
    let options: Vec<_> = std::iter::once(None).chain(targets(world, power).into_iter().map(Some)).collect();
    if options.len() == 1 {
        return Ok(None);
    }
    let who = world.setup.who(power);
    let tax = |region| tax(world.setup, region);
    table.choose(Choice {
        ask: Ask::new(power, "raid", Subject::Power(power), &|| {
            format!("Where {} {who} raid this year?", who.verb("do"))
        })
        .among_the_orders(),
        options: &options,
        label: &|target| match target {
            None => Label::idle("nowhere").detail("nothing is gained or risked"),
            Some(region) => Label::region(world.setup, region).after("raid").detail(offer(world, power, region)),
        },
        advice: &|target| Advice::from(target.map_or(0, |region| tax(region).min(1_000_000) as i32)),
        refusal: NO_REASON,
    })
}

/// What a raid may win and lose, as far as the raider knows.
fn offer(world: &World, raider: PowerId, region: RegionId) -> String {
    let booty = booty_in_sight(world, region);
    let (takes, up_to) = match world.setup.fog {
        Fog::Off => (format!("{booty} gold"), ""),
        _ => (format!("only gold that they have left unspent, if any, and {booty} at most"), "up to "),
    };
    match ransom(world, raider, booty) {
        0 => format!("{SUCCEEDS_ON} or more takes {takes}; a 1 costs nothing"),
        ransom => format!("{SUCCEEDS_ON} or more takes {takes}; a 1 costs {up_to}{ransom}"),
    }
}

fn ransom(world: &World, raider: PowerId, booty: Points) -> Points {
    (booty / 2).min(world.board.treasury(raider))
}

// Rule raids.
fn raid(world: &mut World, table: &mut Table, raider: PowerId, region: RegionId) -> Flow<()> {
    let setup = world.setup;
    let Some(victim) = world.board.holder(region) else { return Ok(()) };
    let place = setup.region(region);
    let label = || format!("The raid on {place} ({SUCCEEDS_ON} or more: booty; 1: caught)");
    let booty = usual_booty(setup, world.board, region);
    let (luck, gain) = match table.roll(Throw::d6("raid", Subject::Power(raider), &label))? {
        SUCCEEDS_ON.. => (Luck::Succeeds, booty),
        1 => (Luck::Caught, -ransom(world, raider, booty)),
        _ => (Luck::Fails, 0),
    };
    let changes = [(raider, gain), (victim, -gain)];
    for (power, change) in changes {
        world.board.change_gold(table, power, change, rule::RAIDS, || format!("The raid on {place}"));
    }
    let weight = Weight::news_if(table.is_played(raider) || table.is_played(victim));
    let public_sum = (setup.fog == Fog::Off).then_some(gain.abs());
    table.tell_as(weight, rule::RAIDS, || {
        format!("{} {place}, {}.", words::capitalised(&setup.who(raider).does("raid")), outcome(luck, public_sum))
    });
    if public_sum.is_none() && luck != Luck::Fails {
        for (power, change) in changes {
            let weight = if change == 0 && power == victim { Weight::Detail } else { weight };
            table.confide_as(weight, power, rule::RAIDS, || reckoning(setup.who(power), place, change));
        }
    }
    Ok(())
}

/// With no sum, it does not say whether any gold has changed hands.
fn outcome(luck: Luck, sum: Option<Points>) -> String {
    match (luck, sum) {
        (Luck::Fails, _) | (Luck::Succeeds, Some(0)) => "and nothing comes of it".to_owned(),
        (Luck::Succeeds, None) => "and the raiders get safely home".to_owned(),
        (Luck::Succeeds, Some(sum)) => format!("and the raiders come home with {sum} gold"),
        (Luck::Caught, None) => "but the raiders are caught".to_owned(),
        (Luck::Caught, Some(0)) => "but the raiders are caught, and no ransom is paid".to_owned(),
        (Luck::Caught, Some(sum)) => format!("but the raiders are caught, and ransomed for {sum} gold"),
    }
}

fn reckoning(who: Who, place: &str, change: Points) -> String {
    match change {
        ..0 => format!("The raid on {place} costs {who} {} gold.", -change),
        0 => format!("The raid on {place} leaves {} treasury as it was.", who.possessive()),
        _ => format!("The raid on {place} brings {who} {change} gold."),
    }
}
