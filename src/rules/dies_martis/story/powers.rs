//! What powers do: dated events, war and peace, taxes, provinces and capitals.

use super::names::{citadel, named};
use super::prospects::clauses;
use crate::engine::{Label, Table, Weight};
use crate::model::{Army, ArmyId, Points, PowerId, RegionId, words};
use crate::rules::dies_martis::diplomacy::Diplomacy;
use crate::rules::dies_martis::{World, capitals, forces, powers, relations, routes, rule};
use crate::rules::shared::tell_player;

pub fn seizes(world: &World, table: &mut Table, power: PowerId, province: RegionId) {
    table.tell(rule::RISINGS, || {
        let from = world.board.holder(province).map(|holder| format!(" from {}", world.who(holder)));
        format!("{} {}{}.", world.who(power).does("seize"), world.setup.region(province), from.unwrap_or_default())
    });
}

pub fn legions_allowed(world: &World, table: &mut Table, power: PowerId) {
    table.tell(rule::LEGIONS, || format!("{} may now raise professional legions.", world.who(power)));
}

pub fn takes_the_field(world: &World, table: &mut Table, army: ArmyId) {
    table.tell(rule::RISINGS, || {
        format!("{} gathers in {}.", named(world, army), world.setup.region(world.board.army(army).region))
    });
}

pub fn civil_war_begins(world: &World, table: &mut Table, state: PowerId, rebels: PowerId, provinces: &[RegionId]) {
    table.tell_as(Weight::Headline, rule::CIVIL_WAR, || {
        let provinces = world.setup.regions(provinces.iter().copied());
        let rebels = world.who(rebels);
        format!("{} torn by civil war. {provinces} will follow {rebels}.", world.who(state).does("are"))
    });
}

/// Before the provinces change hands.
pub fn civil_war_ends(world: &World, table: &mut Table, state: PowerId, rebels: PowerId, victor: PowerId) {
    table.tell_as(Weight::Headline, rule::CIVIL_WAR, || {
        let verdict = world.who(rebels).does(if victor == rebels { "win" } else { "lose" });
        let whole = format!("{verdict} the civil war, and {} whole again.", world.who(state).does("are"));
        let provinces = || world.board.regions_of(rebels);
        let verb = if provinces().count() == 1 { "returns" } else { "return" };
        match world.setup.regions(provinces()).as_str() {
            "" => whole,
            provinces => format!("{whole} {provinces} {verb} to {}.", world.who(state)),
        }
    });
}

pub fn diplomacy_prompt(world: &World, power: PowerId) -> String {
    let foes = words::list(world.board.enemies_of(power).map(|foe| world.who(foe)));
    let state = if foes.is_empty() { "at peace".to_owned() } else { format!("at war with {foes}") };
    format!("It is winter, and {} {state}. Is there war to declare, or peace to offer?", world.who(power).does("are"))
}

pub fn diplomacy_label(world: &World, power: PowerId, option: Diplomacy) -> Label {
    let (verb, other, detail) = match option {
        Diplomacy::Done => return Label::idle("done").detail("no further change until next winter"),
        Diplomacy::DeclareWar(other) => ("declare war on", other, prospect_of_war(world, power, other)),
        Diplomacy::OfferPeace(other) => {
            ("offer peace to", other, format!("if it is accepted, {}", terms_of_peace(world, power, other)))
        }
    };
    let mut label = Label::power(world.setup, other);
    label.aliases.extend(world.who(other).plural.then(|| world.who(other).to_string()));
    label.after(verb).detail(detail).grave(option == Diplomacy::DeclareWar(other))
}

fn prospect_of_war(world: &World, power: PowerId, other: PowerId) -> String {
    let place = if routes::are_neighbours(world, power, other) { "a neighbour" } else { "not on your borders" };
    let provinces = words::count(world.board.regions_of(other).count(), "province");
    let armies = || world.board.armies_of(other);
    let points = match armies().all(|army| world.board.sees(world.setup, power, army)) {
        true => armies().map(Army::points).reduce(|sum, points| sum + points),
        false => None,
    };
    let points = points.map(|points| format!(", {points} points in all")).unwrap_or_default();
    let risk = if world.board.active[other] { "may invade you" } else { "only defends itself" };
    format!("{place}, with {provinces} and {}{points}; {risk}", words::count(armies().count(), "force"))
}

fn terms_of_peace(world: &World, power: PowerId, foe: PowerId) -> String {
    let standing = match relations::gains(world, power, foe) {
        0 => String::new(),
        gains => {
            let way = if gains > 0 { "up" } else { "down" };
            format!(", which leaves you {} {way}", words::count(gains.abs(), "province"))
        }
    };
    format!("each keeps what it holds{standing}; armies go home, and sieges end")
}

pub fn declares_war(world: &World, table: &mut Table, power: PowerId, foe: PowerId) {
    table.tell_as(Weight::Headline, rule::WAR, || {
        format!("{} war on {}.", world.who(power).does("declare"), world.who(foe))
    });
}

pub fn peace_prompt(world: &World, power: PowerId, foe: PowerId) -> String {
    format!("{} peace to {}. What is the answer?", world.who(power).does("offer"), world.who(foe))
}

pub fn peace_label(world: &World, power: PowerId, foe: PowerId, accepts: bool) -> Label {
    match accepts {
        true => {
            let own_offer = diplomacy_label(world, power, Diplomacy::OfferPeace(foe)).name;
            Label { aliases: vec![own_offer], ..Label::new("accept").detail(terms_of_peace(world, power, foe)) }
        }
        false => Label::idle("refuse").detail("the war goes on, and either side can offer peace next winter"),
    }
}

pub fn peace_answered(world: &World, table: &mut Table, power: PowerId, foe: PowerId, accepts: bool) {
    let asks = world.who(power);
    let answers = world.who(foe);
    if accepts {
        table.tell_as(Weight::Headline, rule::PEACE, || format!("{} peace with {answers}.", asks.does("make")));
    } else {
        table.tell(rule::PEACE, || format!("{} for peace, but {}.", asks.does("ask"), answers.does("refuse")));
    }
}

pub fn gathers_taxes(world: &World, table: &mut Table, power: PowerId, gold: Points, provinces: Points) {
    if provinces > 0 {
        tell_player(table, power, rule::TAX_RATE, || {
            let provinces = words::count(provinces, "province");
            format!("{} {gold} gold in taxes from {provinces}.", world.who(power).does("gather"))
        });
    }
}

/// Before the province changes hands.
pub fn subdues(world: &World, table: &mut Table, power: PowerId, province: RegionId) {
    let who = world.who(power);
    let place = world.setup.region(province);
    match world.board.holder(province).map(|holder| world.who(holder)) {
        None => table.tell(rule::SUBDUING, || format!("{} {place}.", who.does("annex"))),
        Some(loser) if world.setup.powers[power].holds.contains(&province) => {
            table.tell(rule::SUBDUING, || format!("{} {place} back from {loser}.", who.does("win")));
        }
        Some(loser) => table.tell_as(Weight::Headline, rule::SUBDUING, || {
            format!("{} {place} from {loser}.", who.does(world.vary(province, &["take", "wrest", "seize"])))
        }),
    }
}

/// It is news only if no province is left.
pub fn loses_province(world: &World, table: &mut Table, loser: PowerId) {
    if world.board.regions_of(loser).next().is_none() {
        table.tell(rule::CAPITALS, || format!("It was {} last province.", world.who(loser).possessive()));
    }
}

pub fn capital_prompt(world: &World, power: PowerId) -> String {
    format!("{} a capital. Where?", world.who(power).does("need"))
}

pub fn capital_label(world: &World, power: PowerId, province: RegionId) -> Label {
    let map = &world.setup.map;
    let is_exposed = map
        .neighbours(province)
        .filter_map(|next| world.board.holder(next))
        .any(|holder| world.board.at_war(power, holder));
    let safety = match forces::is_safe(world.board, power, province) {
        false => "an enemy is there, so no troops can be raised",
        true if is_exposed => "beside an enemy's land",
        true => "behind the front",
    };
    let walls = map.citadel(province).map(|_| format!("it has the citadel of {}", citadel(world.setup, province)));
    Label::region(world.setup, province).detail(clauses([Some(safety.to_owned()), walls]))
}

pub fn capital_moves(world: &World, table: &mut Table, power: PowerId, capital: RegionId) {
    table.tell_as(Weight::news_if(!powers::is_minor(world, power)), rule::CAPITALS, || {
        let verb = if capitals::first(world, power) == Some(capital) { "returns" } else { "moves" };
        format!("{} capital {verb} to {}.", world.who(power).possessive(), world.setup.region(capital))
    });
}

pub fn power_falls(world: &World, table: &mut Table, power: PowerId) {
    table.tell_as(Weight::Headline, rule::CAPITALS, || format!("{} no more.", world.who(power).does("are")));
}
