//! The ground that a battle is fought on, and a great leader's say in it.

use super::tables::{Ground, Renown};
use super::{World, advice, leaders};
use crate::engine::{Ask, Choice, Deck, Flow, Label, NO_REASON, Subject, Table, Throw};
use crate::model::{Army, RegionId, Side, Sides, Terrain};

// Rules battlefield, leaders-ground and whose-ground.
pub fn ground(world: &World, table: &mut Table, triban: RegionId, armies: Sides<&Army>) -> Flow<Ground> {
    let terrain = world.setup.map.regions[triban].terrain;
    let ground = match terrain {
        Terrain::Arable | Terrain::Littoral => roll(world, table, triban)?,
        _ => Ground::of(terrain),
    };
    let fame = |side: Side| leaders::fame(world, armies[side].leader);
    let army = armies[if fame(Side::Attacker) > fame(Side::Defender) { Side::Attacker } else { Side::Defender }];
    let needs_card = match (leaders::renown(world, army.leader), Ground::of(terrain)) {
        (Renown::Legendary, Ground::Hilly | Ground::Wooded) => false,
        (Renown::Famous, Ground::Hilly | Ground::Wooded) | (Renown::Legendary, Ground::Open) => true,
        _ => return Ok(ground),
    };
    let Some(name) = army.leader.map(|leader| &*world.board.leaders[leader].name) else { return Ok(ground) };
    let seeks = table.choose(Choice {
        ask: Ask::new(army.power(), "ground", Subject::Region(triban), &|| {
            format!(
                "The ground in {} is {}. Does {name} look for another field?",
                world.setup.region(triban),
                ground.name()
            )
        }),
        options: &[false, true],
        label: &|seeks| match (seeks, needs_card) {
            (false, _) => Label::idle("keep the ground"),
            (true, false) => Label::new("roll for the ground").detail(key(world)),
            (true, true) => Label::new("roll for the ground").detail(format!("on a red card; {}", key(world))),
        },
        advice: &|seeks| advice::ground(world, army, (!seeks).then_some(ground)),
        refusal: NO_REASON,
    })?;
    let label = || format!("{name} looks for another field (red: roll for the ground)");
    if !seeks || needs_card && !table.draw(&mut Deck::default(), "scouting", Subject::Region(triban), &label)?.is_red()
    {
        return Ok(ground);
    }
    table.working(|| format!("{name}, a {} leader, rolls for the ground", leaders::renown(world, army.leader).name()));
    roll(world, table, triban)
}

fn key(world: &World) -> String {
    world.rules.settings.tables.ground.key(|ground| ground.name())
}

fn roll(world: &World, table: &mut Table, triban: RegionId) -> Flow<Ground> {
    let label = || format!("The battlefield in {} ({})", world.setup.region(triban), key(world));
    Ok(*world.rules.settings.tables.ground.at(table.roll(Throw::d6("battlefield", Subject::Region(triban), &label))?))
}
