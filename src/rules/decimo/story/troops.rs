//! An army's troops, and their losses away from battle.

use crate::engine::{Table, Weight};
use crate::model::{Army, Id, PowerId, Setup, Unit, words};
use crate::rules::decimo::supply::Hardship;
use crate::rules::decimo::troops::{self, Dispersal};
use crate::rules::decimo::{World, leaders};

/// "9 regulars and 3 militia".
pub fn troops_in_brief(world: &World, army: &Army) -> String {
    let regulars = troops::regulars(world, army);
    match army.units().len() - regulars {
        0 => words::count(regulars, "regular"),
        militia => format!("{} and {militia} militia", words::count(regulars, "regular")),
    }
}

/// Another realm's army as this one is told of it. Its leader and its fortunes are common knowledge.
pub fn as_known(world: &World, observer: PowerId, army: &Army) -> String {
    let is_seen = world.board.sees(world.setup, observer, army);
    let size =
        if is_seen { words::count(troops::regulars(world, army), "regular") } else { "strength unknown".to_owned() };
    let renown = words::quoted(leaders::renown(world, army.leader).name());
    format!("{size}, morale {}, leader rated {renown}", troops::morale(world, army.id))
}

/// For [`lost_to`].
pub const WANT_OF_SUPPLY: &str = "want of supply";
pub const A_SIEGE: &str = "a siege";

pub fn supply_die(world: &World, army: &Army) -> String {
    let key = world.rules.settings.tables.supply.key(|units| units.0);
    format!("Units that {} loses in {} (a total of {key})", army.called(), world.setup.region(army.region))
}

pub fn supply_losses(world: &World, table: &mut Table, army: &Army, lost: usize, hardship: Hardship) {
    // Winter makes good the losses of the march home, and a single unit matters only to a player's own army.
    let is_lasting = hardship != Hardship::MarchHome || world.rules.settings.lasting_losses;
    let is_news = is_lasting && (lost > 1 || lost == 1 && table.is_played(army.power()));
    table.confide_as(Weight::news_if(is_news), army.power(), hardship.rule(), || {
        let place = world.setup.region(army.region);
        let units = words::count(lost, "unit");
        let causes = causes(hardship);
        let (cause, because) = causes[(world.board.turn as usize + army.id.index()) % causes.len()];
        match (lost, army.id.index() % 2) {
            (0, _) => format!("{} finds enough to live on in {place}.", army.called()),
            (_, 0) if world.board.armies_of(army.power()).count() == 1 => {
                format!("{cause} costs {} {units} in {place}.", world.who(army.power()))
            }
            _ => format!("In {place}, {} loses {units} {because}.", army.called()),
        }
    });
}

/// Each as the subject of a sentence, and as its end.
fn causes(hardship: Hardship) -> &'static [(&'static str, &'static str)] {
    match hardship {
        Hardship::OutOfSupply => &[
            ("Hunger", "to hunger"),
            ("Desertion", "to hunger and desertion"),
            ("Want of supply", "for want of supply"),
        ],
        Hardship::TooLarge => &[("Camp fever", "to the sickness of a crowded camp")],
        Hardship::MarchHome => &[("The march home", "on the way home")],
    }
}

pub fn lot_falls_on(setup: &Setup, table: &mut Table, units: &[Unit]) {
    if !units.is_empty() {
        table.working(|| format!("The lot falls on {}", setup.units_in_brief(units.iter().copied())));
    }
}

pub fn lost_to(setup: &Setup, cause: &str, units: &[Unit]) -> String {
    format!("Lost to {cause}: {}", setup.units_in_brief(units.iter().copied()))
}

pub fn made_up(militia: usize) -> String {
    format!("Made up to 12 units with {militia} militia")
}

pub fn leaves_the_line(setup: &Setup, unit: Unit) -> String {
    format!("{}: leaves the line", setup.unit_name(unit))
}

pub fn joins_the_general(setup: &Setup, unit: Unit) -> String {
    format!("{}: joins the general", setup.unit_name(unit))
}

pub fn disperses(world: &World, table: &mut Table, army: &Army, why: Dispersal) {
    table.tell(why.rule(), || {
        format!("{} disperses in {}, {}.", army.called(), world.setup.region(army.region), in_words(why))
    });
}

pub fn dispersed(why: Dispersal) -> String {
    format!("Dispersed, {}", in_words(why))
}

fn in_words(why: Dispersal) -> &'static str {
    match why {
        Dispersal::RegularsGone => "with no regulars left",
        Dispersal::CutOff => "with nowhere to retreat to",
        Dispersal::Stranded => "with no way home",
        Dispersal::RealmFallen => "with no realm to fight for",
    }
}
