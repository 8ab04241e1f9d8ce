//! An army's move.

use super::{as_known, troops_in_brief};
use crate::engine::{Label, Table, Weight};
use crate::model::{Army, Crossing, Id, RegionId, words};
use crate::rules::decimo::march::{self, Order};
use crate::rules::decimo::{World, advice, relations, rule, siege, supply, troops};
use crate::rules::shared::region_after;

pub fn order_prompt(world: &World, army: &Army) -> String {
    let stance = match world.board.siege(army.region) {
        Some(siege) if siege.besieger == army.id => "is besieging",
        _ if siege::is_besieged(world, army) => "is besieged in",
        _ => "is in",
    };
    let place = world.setup.region(army.region);
    let troops = troops_in_brief(world, army);
    let morale = troops::morale(world, army.id);
    format!("{} {stance} {place}, with {troops} at morale {morale} of 5. What are its orders?", army.called())
}

pub fn order_label(world: &World, army: &Army, order: Order) -> Label {
    match order {
        Order::Hold => Label::idle("hold").detail(match world.board.siege(army.region) {
            Some(siege) if siege.besieger == army.id => {
                format!(
                    "press the siege: {} on a die takes it, and a failure costs a unit",
                    or_more(siege::needed(world, siege))
                )
            }
            Some(siege) if siege::is_besieged(world, army) => {
                format!(
                    "stand siege: {} on the enemy's die takes the walls, and destroys the army",
                    or_more(siege::needed(world, siege))
                )
            }
            _ => describe(world, army, army.region),
        }),
        Order::Sally => Label::new("sally")
            .detail(format!(
                "attack {}; a win ends the siege; {}",
                defenders(world, army, army.region),
                odds(world, army, army.region)
            ))
            .grave(true),
        Order::Move { to, from } => {
            let way = match world.setup.map.crossing(from, to) {
                _ if from != army.region => format!("through {}; ", world.setup.region(from)),
                Some(Crossing::Sea) => "by sea; ".to_owned(),
                _ => String::new(),
            };
            let label = Label::region(world.setup, to).after("move to").detail(way + &describe(world, army, to));
            label.grave(world.board.has_enemy_in(army.power(), to))
        }
    }
}

/// Why an army's orders cannot be left to a standing answer.
pub fn order_alarm(world: &World, army: &Army) -> Option<String> {
    let power = army.power();
    let mut foes = world.board.field_armies().filter(|foe| world.board.at_war(power, foe.power()));
    let invader = foes.find(|foe| world.board.holds(power, foe.region))?;
    Some(format!("{} is in {}.", invader.called(), world.setup.region(invader.region)))
}

/// Whose Triban it is, and what awaits the army there.
fn describe(world: &World, army: &Army, triban: RegionId) -> String {
    let whose = match world.board.holder(triban) {
        Some(holder) if holder == army.power() => "our own".to_owned(),
        Some(holder) => world.who(holder).possessive(),
        None => "nobody's".to_owned(),
    };
    let facts = [
        Some(format!("{whose}, {}", world.setup.map.regions[triban].terrain.name())),
        world.board.siege(triban).map(|_| "under siege".to_owned()),
        bystanders(world, army, triban),
        (!supply::supplies(world, army.power(), triban)).then(|| hunger(world)),
        if world.board.has_enemy_in(army.power(), triban) {
            Some(format!("facing {}; {}", defenders(world, army, triban), odds(world, army, triban)))
        } else {
            let lays_siege = world.board.siege(triban).is_none() && siege::may_besiege(world, army.power(), triban);
            lays_siege
                .then(|| format!("no defender as yet, so {} on a die takes it", or_more(siege::roll_needed(false, 0))))
        },
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

/// Other realms' armies there that are not the army's enemies.
fn bystanders(world: &World, army: &Army, triban: RegionId) -> Option<String> {
    let is_a_bystander =
        |other: &&Army| other.power() != army.power() && !world.board.at_war(army.power(), other.power());
    let names = words::list(world.board.armies_in(triban).filter(is_a_bystander).map(Army::called));
    (!names.is_empty()).then(|| format!("beside {names}"))
}

/// "a 6", "5 or more".
pub fn or_more(needed: u32) -> String {
    if needed == 6 { "a 6".to_owned() } else { format!("{needed} or more") }
}

fn hunger(world: &World) -> String {
    let losses = (1..=6).map(|die| world.rules.settings.tables.supply.at(die + supply::OUT_OF_SUPPLY).0);
    format!("out of supply, which costs up to {} a season", words::count(losses.max().unwrap_or(0), "unit"))
}

/// Against the enemies in a Triban, as far as they are known.
pub fn odds(world: &World, army: &Army, triban: RegionId) -> String {
    let is_comrade = |other: &Army| other.power() == army.power() && other.id != army.id;
    let company = if world.board.armies_in(triban).any(is_comrade) { "with the army there" } else { "alone" };
    format!(
        "{company}, about {}% to win by dice, before hunger, ground and edges",
        advice::chance_of_winning(world, army, triban)
    )
}

fn defenders(world: &World, army: &Army, triban: RegionId) -> String {
    words::list(world.board.enemies_in(army.power(), triban).map(|foe| {
        let known = as_known(world, army.power(), foe);
        if world.board.holds(foe.power(), triban) { known } else { format!("{}: {known}", world.who(foe.power())) }
    }))
}

pub fn order_refusal(world: &World, army: &Army, typed: &str) -> Option<String> {
    if march::is_pinned(world, army) {
        return Some(pinned(world, army));
    }
    let to = region_after(world.setup, "move to", typed)?;
    let who = world.who(army.power());
    let place = world.setup.region(to);
    let subject = army.called();
    Some(match world.board.holder(to) {
        _ if siege::is_besieged(world, army) => format!("{subject} is besieged, and can only hold or sally."),
        _ if to == army.region => format!("{subject} is already in {place}. To stay there, say “hold”."),
        _ if march::may_enter(world, army.power(), to) => {
            format!("{subject} cannot reach {place}: {}.", why_out_of_reach(world, army, to))
        }
        Some(holder) if !world.board.at_war(army.power(), holder) => {
            format!(
                "{subject} cannot enter {place}: {} neither at war nor allied with {}.",
                who.does("are"),
                world.who(holder)
            )
        }
        _ => format!("{subject} cannot enter {place}: {} on the defensive.", who.does("stand")),
    })
}

/// What is in the way at each Triban that lies between, if any does.
fn why_out_of_reach(world: &World, army: &Army, to: RegionId) -> String {
    let map = &world.setup.map;
    let obstacle = |between: RegionId| {
        let name = world.setup.region(between);
        let crossings = [map.crossing(army.region, between)?, map.crossing(between, to)?];
        Some(if !march::may_enter(world, army.power(), between) {
            format!("it may not enter {name}")
        } else if world.board.has_enemy_in(army.power(), between) {
            format!("the enemy army in {name} ends the move")
        } else if crossings.contains(&Crossing::Sea) {
            format!("the way through {name} has a sea crossing, which is a whole move")
        } else {
            format!("{name} is {} country, which ends the move", map.regions[between].terrain.name())
        })
    };
    match words::list(map.regions[army.region].links.iter().filter_map(|link| obstacle(link.to))) {
        obstacles if obstacles.is_empty() => "a move is two Tribans, and that is further".to_owned(),
        obstacles => obstacles,
    }
}

pub fn marches(world: &World, table: &mut Table, army: &Army, to: RegionId, from: RegionId) {
    let setup = world.setup;
    let power = army.power();
    let is_friendly = world.board.holder(to).is_some_and(|holder| relations::are_friends(world, power, holder));
    let is_quiet = is_friendly && !world.board.has_enemy_in(power, to);
    let text = || {
        let through = if from == army.region { String::new() } else { format!(" by way of {}", setup.region(from)) };
        if let Some(leader) =
            army.leader.filter(|leader| !is_friendly && (leader.index() + to.index()).is_multiple_of(2))
        {
            let name = &world.board.leaders[leader].name;
            let who = world.who(power);
            let army =
                if name.contains(who.name) { "an army".to_owned() } else { format!("{} army", who.possessive()) };
            let by_sea = if setup.map.crossing(from, to) == Some(Crossing::Sea) { " by sea" } else { "" };
            return format!("{name} leads {army}{by_sea} into {}{through}.", setup.region(to));
        }
        let verb = match setup.map.crossing(from, to) {
            Some(Crossing::Sea) => "sails to",
            _ if is_quiet => "marches to",
            _ if is_friendly => world.vary(to, &["hurries to the defence of", "marches to the aid of"]),
            _ => world.vary(to, &["invades", "marches into", "advances into"]),
        };
        format!("{} {verb} {}{through}.", army.called(), setup.region(to))
    };
    table.tell_as(Weight::news_if(!is_quiet || table.is_played(power)), rule::MOVEMENT, text);
}

pub fn prepares_to_sally(world: &World, table: &mut Table, army: &Army) {
    table.tell_as(Weight::news_if(table.is_played(army.power())), rule::RELIEF, || {
        format!("{} prepares to sally out of {}.", army.called(), world.setup.region(army.region))
    });
}

fn pinned(world: &World, army: &Army) -> String {
    let place = world.setup.region(army.region);
    format!("{} cannot leave {place}: an enemy has marched against it before it could move.", army.called())
}

/// It is told only where a person moves the army.
pub fn is_pinned(world: &World, table: &mut Table, army: &Army) {
    if table.is_played(army.power()) {
        table.tell(rule::MARCHES, || pinned(world, army));
    }
}
