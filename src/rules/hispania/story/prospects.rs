//! What an army would find in a territory, who else could come, and its chances. It tells only what its power knows.

use crate::model::{Army, Fog, RegionId, Role};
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
    format!("{whose}, {} gold{}", world.rules.incomes[region], others.collect::<String>())
}

/// The same, with what may come of standing there when this year's battles are fought.
pub fn prospects(world: &World, army: &Army, region: RegionId) -> String {
    let occupation = Occupation::of(world);
    prospects_by(&Appraiser::new(world, &occupation, army.power(), [region], [Some(army.id), None]), army, region)
}

pub fn prospects_by(appraiser: &Appraiser, army: &Army, region: RegionId) -> String {
    let world = appraiser.world;
    let about = if world.setup.fog == Fog::Off { "" } else { "perhaps " };
    let (now, at_worst) = appraiser.chances_of_winning(region, army.points());
    let text = describe(world, army, region);
    match (now, at_worst) {
        (Some(now), None) => format!("{text}: {about}{now}% to win"),
        (Some(now), Some(worst)) => format!("{text}: {about}{now}% to win, or {worst}% {}", threat(appraiser, region)),
        (None, Some(worst)) => format!("{text}; {about}{worst}% to win {}", threat(appraiser, region)),
        _ if world.board.holds(army.power(), region) => format!("{text}; safe as the armies stand"),
        _ if army.points() < world.rules.smallest_army() => format!("{text}; too weak to take it"),
        _ => format!("{text}; no battle as the armies stand"),
    }
}

/// The worst that the enemy can do: by name if there is only one way, and otherwise counted.
fn threat(appraiser: &Appraiser, region: RegionId) -> String {
    let foes: Vec<Intervener> = appraiser.interveners(region).collect();
    let [foe] = &foes[..] else { return format!("if {} enemy armies come", foes.len()) };
    match foe.army {
        Some(army) if army.region == region => format!("if {} is reinforced", army.called()),
        Some(army) => format!("if {} comes", army.called()),
        None => format!("if {} an army", appraiser.world.who(foe.power).does("raise")),
    }
}
