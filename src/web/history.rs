//! History: a turn at a time, or all that a region, an army, a general or a power has seen.

use serde::Serialize;

use super::papers::Pager;
use super::reply::Answered;
use super::visit::{Explained, Visit};
use crate::campaign::{Annal, Fate, Findings, Search, Span};
use crate::engine::Tabulation;
use crate::model::{Refusal, RegionId, Turn, words};

/// A page ends with the turn in which it passes so many events.
const PAGE: usize = 200;
/// What a search is made of.
const FIELDS: [&str; 5] = ["region", "army", "general", "power", "q"];

#[derive(Serialize)]
struct HistoryPage<'a> {
    pager: Pager,
    /// What was looked for. Without it, the page is one turn's.
    heading: Option<String>,
    /// The search's fields that the form does not show.
    carried: Vec<(&'a str, &'a str)>,
    words: &'a str,
    power: Option<&'a str>,
    powers: Vec<String>,
    /// Each with the key of its career.
    summaries: Vec<(String, String)>,
    owners: Option<Tabulation>,
    lit: Option<RegionId>,
    /// "12 events".
    count: String,
    turns: Vec<TurnsEvents>,
    /// The addresses of the pages before and after this one.
    earlier: Option<String>,
    later: Option<String>,
    /// Each with its number.
    battles: Vec<(u32, String)>,
}

#[derive(Serialize)]
struct TurnsEvents {
    turn: Turn,
    date: String,
    stories: Vec<Explained>,
}

#[derive(Serialize)]
pub struct HistoryLink {
    name: String,
    address: String,
}

pub fn show(visit: &Visit) -> Answered {
    let campaign = visit.view();
    let pager = Pager::of(visit)?;
    let [region, army, general, power, words] = FIELDS.map(|name| visit.fields.get(name));
    let search = Search { region, army, general, power, words, turn: None };
    let is_plain = search.is_plain();
    let mut found = campaign.search(Search { turn: is_plain.then_some(pager.turn), ..search })?;
    let pages = pages(&found.events);
    let page = visit.fields.number("page")?.unwrap_or(1).clamp(1, pages.len().max(1));
    let view = HistoryPage {
        heading: (!is_plain).then(|| found.subjects.join(": ")),
        carried: FIELDS[..3].iter().filter_map(|&name| Some((name, visit.fields.get(name)?))).collect(),
        words: words.unwrap_or_default(),
        power: power.map(|typed| campaign.find_power(typed)).transpose()?.map(|power| visit.name(power)),
        powers: campaign.standings(&campaign.now()).into_iter().filter(|it| it.known).map(|it| it.name).collect(),
        lit: found.region,
        count: words::count(found.events.len(), "event"),
        turns: by_turn(visit, &found, pages.get(page - 1).copied().unwrap_or_default()),
        earlier: (page > 1).then(|| other_page(visit, page - 1)),
        later: (page < pages.len()).then(|| other_page(visit, page + 1)),
        battles: if is_plain { battles(visit, pager.turn)? } else { Vec::new() },
        summaries: std::mem::take(&mut found.summaries),
        owners: found.owners.take(),
        pager,
    };
    visit.page("history", view)
}

fn pages(mut events: &[Annal]) -> Vec<&[Annal]> {
    let mut pages = Vec::new();
    while let Some(last) = events.get(PAGE - 1).or(events.last()) {
        let (page, rest) = events.split_at(events.partition_point(|event| event.story.turn <= last.story.turn));
        pages.push(page);
        events = rest;
    }
    pages
}

fn by_turn(visit: &Visit, found: &Findings, events: &[Annal]) -> Vec<TurnsEvents> {
    let explained = |event: &Annal| Explained {
        causes: found.annals.dice_behind(event).into_iter().map(|story| visit.explained(story)).collect(),
        links: links(visit, event),
        ..visit.explained(&event.story)
    };
    let of_a_turn = |events: &[Annal]| TurnsEvents {
        turn: events[0].story.turn,
        date: events[0].story.date.clone(),
        stories: events.iter().map(explained).collect(),
    };
    events.chunk_by(|one, next| one.story.turn == next.story.turn).map(of_a_turn).collect()
}

/// To the history of each thing that an event is about.
fn links(visit: &Visit, event: &Annal) -> Vec<HistoryLink> {
    let campaign = visit.view();
    let mentions = &event.mentions;
    let link = |name: &str, field: &str, value: &str| HistoryLink {
        name: name.to_owned(),
        address: address([(field, value)]),
    };
    let regions = mentions.regions.iter().map(|&id| campaign.setup().region(id)).map(|it| link(it, "region", it));
    let armies =
        mentions.armies.iter().map(|(power, name)| link(name, "army", &format!("{}/{name}", visit.name(*power))));
    let generals = mentions.generals.iter().map(|(general, name)| link(name, "general", &general.key()));
    regions.chain(armies).chain(generals).collect()
}

fn battles(visit: &Visit, turn: Turn) -> Result<Vec<(u32, String)>, Refusal> {
    let files = visit.view().battles(&Span::Turns(turn..=turn))?.into_iter();
    let standing = files.filter(|file| !matches!(file.fate, Fate::Cancelled(_)));
    Ok(standing.map(|file| (file.number, file.title)).collect())
}

fn other_page(visit: &Visit, page: usize) -> String {
    format!("{}&page={page}", address(FIELDS.into_iter().filter_map(|name| Some((name, visit.fields.get(name)?)))))
}

pub fn address<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    format!("history?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish())
}
