//! Winter: raising armies, gathering them, and calling on allies.

use crate::engine::{Label, Table, Weight};
use crate::model::{Army, KindId, PowerId, RegionId, Setup, Unit, words};
use crate::rules::decimo::{World, rule};

pub fn armies_prompt(world: &World, power: PowerId, regulars: usize) -> String {
    format!(
        "{} {regulars} regulars for the year's wars. How many armies will they make? Only 16 units fight in a battle, and an army of over 20 loses men in summer.",
        world.who(power).does("have")
    )
}

pub fn armies_label(world: &World, regulars: usize, armies: usize) -> Label {
    let largest = world.rules.settings.largest_army.0 as usize;
    let size = words::count((regulars / armies).min(largest), "regular");
    let detail = if armies == 1 { size } else { format!("at least {size} each") };
    let left_over = match regulars.saturating_sub(armies * largest) {
        0 => String::new(),
        count => format!("; no room for the other {count}"),
    };
    Label::new(words::count(armies, "army")).after("raise").detail(detail + &left_over)
}

pub fn stood_down(table: &mut Table, army: &Army) {
    table.tell_as(Weight::Detail, rule::MUSTER, || format!("{} is stood down.", army.called()));
}

pub fn stood_down_reason() -> String {
    "Stood down for the winter muster".to_owned()
}

pub fn army_name(world: &World, power: PowerId) -> String {
    let who = world.who(power);
    let names = (1..).map(|number| match number {
        1 => format!("Army of {who}"),
        _ => format!("{} Army of {who}", words::ordinal(number)),
    });
    world.board.unused_name(power, names).unwrap_or_default()
}

pub fn raised(world: &World, table: &mut Table, army: &Army) {
    table.tell_as(Weight::Detail, rule::MUSTER, || {
        format!("{} is raised in {}.", army.called(), world.setup.region(army.region))
    });
}

pub fn raised_reason() -> String {
    "Raised".to_owned()
}

pub fn sent_home(setup: &Setup, units: &[Unit]) -> String {
    format!("Sent home: {}", setup.units_in_brief(units.iter().copied()))
}

pub fn mustered(regulars: usize) -> String {
    format!("Mustered: {}", words::count(regulars, "regular"))
}

/// Each place has `share` faces of the die.
pub fn start_die(world: &World, army: &Army, places: &[RegionId], share: usize) -> String {
    let faces = |at: usize| match share {
        1 => (at + 1).to_string(),
        _ => format!("{}-{}", at * share + 1, (at + 1) * share),
    };
    let key = places.iter().enumerate().map(|(at, &place)| format!("{}: {}", faces(at), world.setup.region(place)));
    let again = (share * places.len() < 6).then(|| "otherwise roll again".to_owned());
    format!("Where {} starts ({})", army.called(), key.chain(again).collect::<Vec<_>>().join(", "))
}

pub fn gathers(world: &World, table: &mut Table, army: &Army) {
    table.tell_as(Weight::Detail, rule::STARTING_PLACES, || {
        format!("{} gathers in {}.", army.called(), world.setup.region(army.region))
    });
}

pub fn allys_card(world: &World, power: PowerId, ally: PowerId, at: usize, cards: usize) -> String {
    format!("{} help for {}, card {} of {cards}", world.who(ally).possessive(), world.who(power), at + 1)
}

pub fn matching_card(at: usize, cards: usize) -> String {
    format!("To match by rank, card {} of {cards}", at + 1)
}

pub fn ally_sends(world: &World, table: &mut Table, ally: PowerId, army: &Army, sent: &[KindId]) {
    let sends = || world.who(ally).does("send");
    if sent.is_empty() {
        let text = || format!("{} no help to {} this year.", sends(), world.who(army.power()));
        return table.confide_as(Weight::Detail, army.power(), rule::ALLIES, text);
    }
    table.working(|| {
        let cards = words::count(sent.len(), "card");
        format!("The ranks match for {cards}, and the lot falls on {}", names(world.setup, sent))
    });
    table.confide(army.power(), rule::ALLIES, || {
        format!("{} {} to join {}.", sends(), words::count(sent.len(), "unit"), army.called())
    });
}

pub fn sent_by(setup: &Setup, ally: PowerId, sent: &[KindId]) -> String {
    format!("Sent by {}: {}", setup.who(ally), names(setup, sent))
}

fn names(setup: &Setup, kinds: &[KindId]) -> String {
    words::list(kinds.iter().map(|&kind| &setup.kinds[kind].name))
}
