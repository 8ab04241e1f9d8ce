//! All that is only read: the standings, ledger and rules, and the printed documents.

use serde::Serialize;

use super::reply::{Answered, Reply};
use super::visit::Visit;
use crate::campaign::{Statement, View, Viewer};
use crate::engine::Tabulation;
use crate::model::{Refusal, Turn};
use crate::report::{self, Edition, Ledger, Markup, Rulebook, Standings};

#[derive(Serialize)]
struct StandingsPage {
    powers: Standings,
    tables: Vec<Tabulation>,
}

#[derive(Serialize)]
struct SetAsidePage {
    table: Tabulation,
}

#[derive(Serialize)]
struct LedgerPage<'a> {
    pager: Pager,
    power: &'a str,
    /// Those whose books the reader may see.
    powers: Vec<String>,
    statements: Vec<Statement>,
    /// The accounts that have no entry in the turn.
    unchanged: Vec<Statement>,
    /// Whether fog keeps this power's from the reader.
    is_hidden: bool,
}

/// The heading of a page that is read a turn at a time.
#[derive(Serialize)]
pub struct Pager {
    pub turn: Turn,
    date: String,
    present: Turn,
}

impl Pager {
    /// At the turn that is asked for, or else the present one.
    pub fn of(visit: &Visit) -> Result<Self, Refusal> {
        let campaign = visit.view();
        let turn = campaign.turn(visit.fields.number("turn")?)?;
        Ok(Self { turn, date: campaign.setup().calendar.span(turn), present: campaign.board().turn })
    }
}

pub fn standings(visit: &Visit) -> Answered {
    let campaign = visit.view();
    let now = &campaign.now();
    let mut tables = report::tables(campaign, now, campaign.board().turn)?;
    if campaign.played_powers().len() > 1 {
        tables.push(campaign.league()?);
    }
    visit.page("standings", StandingsPage { powers: Standings::of(campaign, now, None), tables })
}

pub fn set_aside(visit: &Visit) -> Answered {
    visit.page("set-aside", SetAsidePage { table: visit.view().set_aside_table()? })
}

/// Of the power that is asked for; or else the reader's own, a player's, or the leader's.
pub fn ledger(visit: &Visit) -> Answered {
    let campaign = visit.view();
    let pager = Pager::of(visit)?;
    let mut known = campaign.ranking(&campaign.now());
    known.retain(|power| campaign.may_know(power.id));
    let own = if let Viewer::Power(power) = visit.viewer { Some(power) } else { None };
    let usual = own.or(campaign.played_powers().first().copied()).or(known.first().map(|power| power.id));
    let asked = visit.fields.get("power").map(|typed| campaign.find_power(typed)).transpose()?;
    let power = asked.or(usual).ok_or_else(|| Refusal::new("No power has any accounts."))?;
    let (unchanged, statements) =
        campaign.statements(power, pager.turn)?.into_iter().partition(|it| it.entries.is_empty());
    let view = LedgerPage {
        power: visit.name(power),
        powers: known.into_iter().map(|power| power.name).collect(),
        statements,
        unchanged,
        is_hidden: !campaign.may_know(power),
        pager,
    };
    visit.page("ledger", view)
}

/// The referee's documents hold only what every player may know, unless he asks for his own.
fn reader<'a>(visit: &'a Visit) -> View<'a> {
    let is_public = visit.viewer == Viewer::Referee && visit.fields.get("secrets").is_none();
    if is_public { visit.view().public() } else { visit.view() }
}

pub fn spreadsheet(visit: &Visit) -> Answered {
    let csv = Ledger::of(reader(visit), None, None)?.csv(true);
    Ok(Reply::download(&csv.name, csv.bytes))
}

pub fn rules(visit: &Visit) -> Answered {
    visit.page("rules", Rulebook::of(visit.view().module(), Some(visit.view().setup())))
}

pub fn report(visit: &Visit) -> Answered {
    if let Some(number) = visit.fields.number("battle")? {
        return Ok(
            Reply::document(report::battle_report(reader(visit), number, Markup::Html)?.bytes).with_inline_styles()
        );
    }
    let edition = visit.fields.number("turn")?.map_or(Edition::Latest, Edition::Of);
    Ok(Reply::document(report::turn_report(reader(visit), edition, Markup::Html)?.bytes))
}

pub fn chronicle(visit: &Visit) -> Answered {
    Ok(Reply::document(report::chronicle(reader(visit), Markup::Html)?.bytes))
}

pub fn sheet(visit: &Visit) -> Answered {
    Ok(Reply::document(report::sheet(reader(visit), visit.fields.number("id")?, Markup::Html)?.bytes))
}

pub fn solo(visit: &Visit) -> Answered {
    Ok(Reply::document(report::solo_page(reader(visit), visit.fields.number("id")?, None, Markup::Html)?.bytes))
}
