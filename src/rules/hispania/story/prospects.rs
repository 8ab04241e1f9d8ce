//! What an army would find in a territory, who else could come, and its chances. It tells only what its power knows.

use crate::model::{Army, Fog, RegionId, Role, words};
use crate::rules::hispania::World;
use crate::rules::hispania::advice::{Appraiser, Intervener};
use crate::rules::hispania::movement::Occupation;

/// Whose it is, what it pays, and who stands there.
pub fn describe(world: &World, army: &Army, region: RegionId) -> String {
    let setup = world.setup;
    let board = &*world.board;
    let power = army.power();
    let holder = board.holder(region);
    let is_home = holder.is_some_and(|holder| world.rules.homelands[holder].is_home(region));
    let whose = match holder {
        None => "neutral".to_owned(),
        Some(holder) if holder == power => if is_home { "your home" } else { "yours" }.to_owned(),
        Some(holder) => format!("{} {}", if is_home { "a home of" } else { "held by" }, setup.who(holder)),
    };
    let others = board.armies_in(region).filter(|other| other.id != army.id).map(|other| {
        let side = if other.power() == power { "own" } else { "enemy" };
        let what = if other.role == Role::Garrison { "garrison" } else { "army" };
        format!("; {side} {what}, {}", board.strength_in_words(setup, power, other))
    });
    format!("{whose}, {} gold a year{}", world.rules.incomes[region], others.collect::<String>())
}

/// The same, with what may come of standing there when this year's battles are fought.
pub fn prospects(world: &World, army: &Army, region: RegionId) -> String {
    let occupation = Occupation::of(world);
    prospects_by(&Appraiser::new(world, &occupation, army.power(), [region], [Some(army.id), None]), army, region)
}

pub fn prospects_by(appraiser: &Appraiser, army: &Army, region: RegionId) -> String {
    let world = appraiser.world;
    let is_guessed = world.setup.fog != Fog::Off;
    let about = if is_guessed { "perhaps " } else { "" };
    let (now, at_worst) = appraiser.chances_of_winning(region, army.points());
    let mut text = describe(world, army, region);
    if let Some(chance) = now {
        text += &format!(": a battle, {about}{chance}% to win");
    }
    let interveners: Vec<String> =
        appraiser.interveners(region).map(|foe| could_do(world, &foe, region, is_guessed)).collect();
    match at_worst {
        Some(chance) => format!("{text}; {}: then {about}{chance}% to win", words::list(interveners)),
        None if now.is_some() => text,
        None if world.board.holds(army.power(), region) => format!("{text}; no enemy can come, as the armies stand"),
        None if army.points() < world.rules.smallest_army() => format!("{text}; the army is too weak to take it"),
        None => format!("{text}; taken without a battle, as the armies stand"),
    }
}

fn could_do(world: &World, foe: &Intervener, region: RegionId, is_guessed: bool) -> String {
    let points = format!("{} {} points", if is_guessed { "perhaps" } else { "up to" }, foe.most_points);
    match foe.army {
        Some(army) if army.region == region => format!("{} can be reinforced ({points})", army.called()),
        Some(army) => format!("{} can come ({points})", army.called()),
        None => format!("{} can raise an army ({points})", world.who(foe.power)),
    }
}
