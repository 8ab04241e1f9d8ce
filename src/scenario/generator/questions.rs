//! The questions that make a scenario, for the setup wizard and the browser alike.

use std::ops::RangeInclusive;

use super::{Chart, Draft, DraftPower, REGIONS, RuleSet, WorldRequest, army_for};
use crate::model::{Calendar, PeriodChoice, Refusal, Setup, name, sum, words};
use crate::reading::form::{Field, Filled, FormCard, Pick};
use crate::rules;
use crate::scenario::{self, check_name};
use crate::tabletop::{Length, Profile, Share, Size};

pub const IMAGINARY: &str = "imaginary";
pub const TYPED: &str = "typed";
/// The choice of a rule set that the player will describe.
pub const OTHER_RULES: &str = "other";

pub fn rules(draft: &Draft) -> Field {
    let picks =
        rules::modules().map(|module| Pick::new(module.about.name, module.about.title).detail(module.about.summary));
    Field::one("rules", "Which campaign rules?", picks).usual(draft.module.about.name)
}

pub fn period(draft: &Draft) -> Field {
    let picks =
        PeriodChoice::all().map(|period| Pick::new(period.name(), period.get().title()).detail(period.get().about()));
    Field::one("period", "Which period?", picks).usual(draft.period.name())
}

pub fn tabletop(draft: &Draft) -> Field {
    let picks = rule_sets(&draft.period);
    let usual = if draft.rule_set.is_some() { OTHER_RULES } else { &draft.tabletop };
    Field::one("tabletop", "Which rules do you fight the battles with? If yours are not here, choose “other”.", picks)
        .usual(usual)
}

/// The same question for a scenario that has its rule set, which need not be one of ours. `own` are the player's.
pub fn another_tabletop(setup: &Setup, in_force: &Profile, own: Vec<Pick>) -> Field {
    let own = own.into_iter().filter(|pick| pick.value != setup.tabletop);
    let others = rule_sets(&setup.period).filter(|pick| pick.label != in_force.title);
    let picks = std::iter::once(Pick::new(&setup.tabletop, &in_force.title)).chain(own).chain(others);
    Field::one("tabletop", "Which rules do you fight the battles with?", picks).usual(&setup.tabletop)
}

fn rule_sets(period: &PeriodChoice) -> impl Iterator<Item = Pick> {
    let ours = Profile::for_period(period).into_iter().map(|(name, title)| Pick::new(name, title));
    ours.chain([Pick::new(OTHER_RULES, "Other rules: I will answer six questions about them")])
}

/// Adds the six questions, and gives the rule set once they are answered and go together.
pub fn rule_set(form: &mut FormCard, filled: &Filled, usual: &RuleSet) -> Option<RuleSet> {
    fn read<T>(
        form: &mut FormCard,
        filled: &Filled,
        field: Field,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Option<T> {
        form.ask(filled, field).and_then(|typed| form.check(parse(typed)))
    }
    let line =
        |key: &str, question: &str, help: &str, usual: String| Field::line(key, question).help(help).usual(usual);
    let naming = match usual.title.is_empty() {
        true => "The name is for your battle sheets",
        false => "Keep the name to change these rules. Another name makes a new rule set",
    };
    let title = line("rule-set", "What are the rules called?", naming, usual.title.clone());
    let table = line("table", "How big is the table?", "Such as 6x4 ft or 120 x 80 cm", usual.table.to_string());
    let frontage =
        line("frontage", "How wide is one unit?", "In line, such as 6 in or 120 mm", usual.frontage.to_string());
    let pace = line(
        "pace",
        "How far do infantry move in a turn?",
        "Such as 6 in, 10 cm, or 2 BW for two unit widths",
        usual.pace.to_string(),
    );
    let scaling = "An army that the campaign lists unit by unit keeps its own number, \
        unless that is under a third of this or over one and a half times it";
    let units = line("units", "How many units are in a usual army?", scaling, usual.units.to_string());
    let breaks = line(
        "breaks",
        "How much of an army must be lost to beat it?",
        "Such as 1/3, 50% or 4 units",
        usual.breaks_at.to_string(),
    );

    let title = read(form, filled, title, |typed| check_name(typed).map(|()| typed.to_owned()));
    let table = read(form, filled, table, Size::read_as_said);
    let frontage = read(form, filled, frontage, str::parse);
    let pace = read(form, filled, pace, |typed| Length::read_beside(typed, frontage.unwrap_or(usual.frontage)));
    let units = read(form, filled, units, |typed| read_number(typed, &RuleSet::UNITS));
    let breaks_at =
        read(form, filled, breaks, |typed| Share::read_beside(typed, units.unwrap_or(*RuleSet::UNITS.end())));
    let rules = RuleSet {
        title: title?,
        table: table?,
        frontage: frontage?,
        pace: pace?,
        units: units?,
        breaks_at: breaks_at?,
    };
    let faults = rules.faults();
    let is_sound = faults.is_empty();
    faults.into_iter().for_each(|fault| form.refuse(fault));
    is_sound.then_some(rules)
}

pub fn land(charts: &[Chart]) -> Field {
    let ours = [
        Pick::new(IMAGINARY, "An imaginary world, made for me"),
        Pick::new(TYPED, "Regions that I type in, anywhere on Earth or nowhere"),
    ];
    let chart = |chart: &Chart| {
        Pick::new(
            chart.name,
            format!("{} ({})", chart.about.trim_end_matches('.'), words::count(chart.map.regions.len(), "region")),
        )
    };
    Field::one("land", "Where is it fought?", ours.into_iter().chain(charts.iter().map(chart)))
}

pub fn regions(before: Option<WorldRequest>) -> Field {
    number("regions", "How many regions?", &REGIONS, before.map_or(24, |request| request.regions))
}

pub fn powers(room: &RangeInclusive<usize>, usual: usize) -> Field {
    number("powers", "How many powers?", room, usual)
}

/// How many powers there are to be, and their names if more than a number was typed.
/// An "and" parts two names unless a comma follows.
pub fn read_powers(typed: &str, room: &RangeInclusive<usize>, usual: usize) -> Result<(usize, Vec<String>), Refusal> {
    if typed.chars().all(|letter| letter.is_ascii_digit()) {
        return Ok((if typed.is_empty() { usual } else { read_number(typed, room)? }, Vec::new()));
    }
    let mut powers: Vec<DraftPower> = Vec::new();
    let (listed, last) = typed.rsplit_once(" and ").filter(|(_, last)| !last.contains(',')).unwrap_or((typed, ""));
    for name in listed.split(',').chain([last]).map(str::trim).filter(|name| !name.is_empty()) {
        check_name_of(&powers, name)?;
        powers.push(DraftPower { name: name.to_owned(), ..DraftPower::default() });
    }
    if !room.contains(&powers.len()) {
        let cause =
            format!("That is {}, and this map needs {}.", words::count(powers.len(), "power"), words::span(room));
        return Err(Refusal::new(cause).hint("Put a comma between each name and the next."));
    }
    Ok((powers.len(), powers.into_iter().map(|power| power.name).collect()))
}

pub fn name(draft: &Draft, at: usize) -> Field {
    let power = &draft.powers[at];
    let seat = power.holds.first().map(|&seat| &draft.map.regions[seat].name);
    let usual = Some(&power.name).filter(|name| !name.is_empty()).or(seat).cloned().unwrap_or_default();
    Field::line(format!("name/{at}"), format!("What is the {} power called?", words::ordinal(at as u32 + 1)))
        .usual(usual)
}

pub fn check_name_of(earlier: &[DraftPower], typed: &str) -> Result<(), Refusal> {
    check_name(typed)?;
    match earlier.iter().any(|earlier| name::same(&earlier.name, typed)) {
        true => Err(Refusal::new(format!("There is already a power called {typed}."))),
        false => Ok(()),
    }
}

pub fn holdings(draft: &Draft, at: usize) -> Field {
    let power = &draft.powers[at];
    let picks = draft.map.regions.iter().map(|region| Pick::named(&region.name));
    let usual: Vec<&str> = power.holds.iter().map(|&region| &*draft.map.regions[region].name).collect();
    Field::several(format!("holds/{at}"), format!("Which regions are held by {}?", who(power)), picks)
        .usual(usual.join("\n"))
}

pub fn army(draft: &Draft, at: usize) -> Field {
    let power = &draft.powers[at];
    let usual =
        if power.army.is_empty() { army_for(draft.period.get(), &draft.map, &power.holds, at) } else { &power.army };
    let key = format!("army/{at}/{}", draft.period.name());
    Field::lines(key, format!("The army of {}:", who(power))).help("Type or paste its list").usual(usual)
}

pub fn ruler(draft: &Draft, at: usize) -> Field {
    let power = &draft.powers[at];
    let known: Vec<&str> = power.leader.iter().chain(&power.heir).map(String::as_str).collect();
    let help = "A name and, if you wish, the heir's after a comma. Leave it empty, and they are made up";
    Field::line(format!("ruler/{at}"), format!("Who rules {}?", who(power))).help(help).usual(known.join(", "))
}

pub fn ruler_and_heir(typed: &str, earlier: &[DraftPower]) -> Result<[Option<String>; 2], Refusal> {
    let names: Vec<&str> = typed.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
    names.iter().try_for_each(|name| check_name(name))?;
    let is_taken = |name: &str| earlier.iter().flat_map(|it| &it.leader).any(|it| name::same(it, name));
    match names[..] {
        [_, _, _, ..] => Err(Refusal::new("Give two names at most: the ruler's and the heir's.")),
        [ruler, heir] if name::same(ruler, heir) => Err(Refusal::new("The heir needs a name of his own.")),
        [ruler, ..] if is_taken(ruler) => Err(Refusal::new(format!("There is already a ruler called {ruler}."))),
        _ => Ok([0, 1].map(|at| names.get(at).map(|&name| name.to_owned()))),
    }
}

pub fn title(draft: &Draft) -> Field {
    Field::line("title", "What is the campaign called?").usual(&draft.title)
}

pub fn year(draft: &Draft) -> Field {
    let bare = if draft.period.get().start().is_some() { "1805" } else { "280 BC, AD 1066" };
    let help = format!("Such as {bare}, or Third Age 3018 in a world of your own");
    Field::line(format!("year/{}", draft.period.name()), "In what year does it start?").help(help).usual(&draft.start)
}

pub fn check_year(draft: &Draft, typed: &str) -> Result<(), Refusal> {
    Calendar { era: scenario::era_of(Some(typed), &draft.period), ..Calendar::default() }.read(typed).map(drop)
}

pub fn read_number(typed: &str, range: &RangeInclusive<usize>) -> Result<usize, Refusal> {
    Ok(sum::read_within(typed, &(*range.start() as i64..=*range.end() as i64))? as usize)
}

fn number(key: &str, question: &str, range: &RangeInclusive<usize>, usual: usize) -> Field {
    Field::line(key, question).help(format!("A number {}", words::span(range))).usual(usual)
}

fn who(power: &DraftPower) -> words::Who<'_> {
    words::Who { name: &power.name, plural: power.plural || words::looks_plural(&power.name) }
}
