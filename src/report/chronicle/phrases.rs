//! The words that a chronicle uses again and again: for dates, land and battles.

use super::deeds::Fight;
use crate::campaign::View;
use crate::model::{Calendar, Outcome, Pace, RegionId, Side, Turn, words};

/// More regions than this are counted, and only the first few named.
const MOST_NAMED: usize = 6;

/// "150 BC to 141 BC".
pub fn dates(calendar: &Calendar, first: Turn, last: Turn) -> String {
    let from = calendar.year_of(first);
    let to = match calendar.pace {
        Pace::Seasons => calendar.year_of(last),
        Pace::Years { .. } => calendar.year(calendar.date(last + 1).year.minus(1)),
    };
    if from == to { from } else { format!("{from} to {to}") }
}

/// "nine years", "two seasons".
pub fn length(calendar: &Calendar, first: Turn, last: Turn) -> String {
    let (count, unit) = match (calendar.pace, last + 1 - first) {
        (Pace::Seasons, seasons @ ..4) => (seasons, "season"),
        (Pace::Seasons, seasons) => ((seasons + 1) / 4, "year"),
        _ => (calendar.date(last + 1).year.years_from(calendar.date(first).year), "year"),
    };
    if count == 1 { words::a(unit) } else { words::spelt_count(count as usize, unit) }
}

/// "in spring 149 BC", to go within a sentence.
pub fn when(calendar: &Calendar, turn: Turn) -> String {
    match calendar.date(turn).season {
        Some(season) => format!("in {} {}", season.name(), calendar.year_of(turn)),
        None => format!("in {}", calendar.span(turn)),
    }
}

/// "three provinces", in the rules' and the world's own word.
pub fn land(campaign: View, count: usize) -> String {
    let noun = campaign.module().about.region;
    campaign.setup().terms.say(if count == 0 { "no land".to_owned() } else { words::spelt_count(count, noun) })
}

pub fn regions(campaign: View, regions: &[RegionId]) -> String {
    let named = |count: usize| campaign.setup().regions(regions.iter().copied().take(count));
    match regions.len() {
        ..=MOST_NAMED => named(MOST_NAMED),
        count => format!("{}, among them {}", land(campaign, count), named(MOST_NAMED / 2)),
    }
}

/// "Rome under Cato routs the Gauls under Brennus at the Battle of Clusium, in Etruria", with no full stop.
pub fn battle(campaign: View, Fight { file, result }: Fight) -> String {
    let setup = campaign.setup();
    let key = file.battle.key;
    let who = |side: Side| setup.who(key.powers[side]);
    let led = |side: Side| match file.battle.forces[side].commander_name(campaign.board()) {
        Some(general) if !general.contains(who(side).name) => format!("{} under {general}", who(side)),
        _ => who(side).to_string(),
    };
    let region = setup.region(key.region);
    let place = if file.title.contains(region) { String::new() } else { format!(" in {region}") };
    let field = format!("the {}{place}", file.title);
    let [attacker, defender] = Side::BOTH.map(led);
    match result.outcome {
        Outcome::Won(side) => {
            let ways: &[&str] = if result.is_crushing(setup, &file.battle.forces) {
                &["rout", "crush"]
            } else {
                &["defeat", "beat", "overcome"]
            };
            let verb = who(side).verb(words::vary(file.number as usize, ways));
            format!("{} {verb} {} at {field}", led(side), led(side.other()))
        }
        Outcome::Draw => format!("{attacker} and {defender} fight to a draw at {field}"),
        Outcome::CalledOff => format!("bad weather keeps {attacker} and {defender} apart in {region}"),
    }
}

/// Each with a capital and a full stop, unless it has its own.
pub fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    let whole = |text: String| {
        let stop = if text.ends_with(['.', '!', '?', '”', '"']) { "" } else { "." };
        words::capitalised(&text) + stop
    };
    all.into_iter().flatten().map(whole).collect::<Vec<_>>().join(" ")
}
