//! The turn report.

use serde::Serialize;

use super::document::Press;
use super::moment::{Figure, Moment, TurnMaps};
use super::narrative::{Account, Narrator, Passages};
use super::standings::Standings;
use super::theatres::{News, Theatre};
use super::threads::Threads;
use super::{Document, Markup};
use crate::campaign::{Annal, BattleCard, BattleFile, Fate, LedgerRow, Snapshot, Span, Story, View, Viewer};
use crate::engine::Tabulation;
use crate::model::{self, Refusal, Rule, Turn, words};

/// Which turn a report is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// As it stood at its end, and never any different.
    Of(Turn),
    /// This turn or, until one of its battles is decided, the last one with a look at what comes next.
    Latest,
}

#[derive(Serialize)]
struct TurnReport {
    title: String,
    turn: Turn,
    date: String,
    headline: String,
    /// The battles whose results have lately been corrected, for a player to be told.
    corrected: Vec<(u32, String)>,
    /// The greatest theatre's.
    map: Option<String>,
    /// The key map, and any other that belongs to no section.
    maps: TurnMaps,
    sections: Vec<Section>,
    /// The sections' paragraphs, and their battles.
    story: Vec<String>,
    fought: Vec<Account>,
    standings: Tabulation,
    powers: Standings,
    tables: Vec<Tabulation>,
    accounts: Option<Tabulation>,
    /// What has happened since the turn ended.
    since: Vec<String>,
    next_date: String,
    to_fight: Vec<Fixture>,
    /// Who must decide what.
    question: Option<String>,
    dice: Vec<Workings>,
    credit: &'static str,
}

#[derive(Serialize)]
struct Section {
    title: String,
    powers: String,
    figures: Vec<Figure>,
    passages: Passages,
}

#[derive(Serialize)]
struct Fixture {
    card: BattleCard,
    ground: String,
    proviso: Option<String>,
}

#[derive(Serialize)]
struct Workings {
    /// None under fog, where a gap in the numbers would give a secret away.
    id: Option<u32>,
    text: String,
    rule: String,
    lines: Vec<String>,
}

pub fn turn_report(campaign: View, edition: Edition, markup: Markup) -> Result<Document, Refusal> {
    let setup = campaign.setup();
    let present = campaign.board().turn;
    let turn = turn_of(campaign, edition)?;
    let looks_ahead = edition == Edition::Latest || turn == present;
    let mut press = Press::new(campaign, &format!("turn-{turn}"), markup);
    let mut narrator = Narrator::default();
    let moment = Moment::of(campaign, turn)?;
    let annals = campaign.annals(turn..=if looks_ahead { present } else { turn })?;
    let open = if looks_ahead { campaign.open_battles()? } else { Vec::new() };
    let news_of = |turn: Turn| annals.of_turn(turn).iter().filter(|it| it.is_news() && !announces(it, &open));
    let game = &moment.after;
    let is_last = game.board().ending.is_some();
    let news = News { setup, battles: &moment.battles, events: news_of(turn).collect(), is_last };
    let theatres = news.theatres();
    let mut maps = moment.maps(&mut press, &open)?;
    let map = maps.theatres.first().map(|figure| figure.picture.clone());
    let section = |theatre: &Theatre| section(&mut press, &mut narrator, theatre, &moment.battles, &mut maps);
    let sections: Vec<Section> = theatres.iter().map(section).collect::<Result<_, _>>()?;
    let since = Threads::of(news_of(turn + 1)).in_order();
    let powers = Standings::of(campaign, game, Some(&moment.before));
    let quiet = if turn == present { "The armies gather" } else { "All is quiet" };
    let is_for_a_player = matches!(campaign.viewer(), Viewer::Power(_));
    let view = TurnReport {
        title: setup.title.clone(),
        turn,
        date: setup.calendar.span(turn),
        headline: news.headline(&theatres).unwrap_or_else(|| quiet.to_owned()),
        corrected: if looks_ahead && is_for_a_player { campaign.corrected_battles()? } else { Vec::new() },
        map,
        maps,
        story: sections.iter().flat_map(|section| section.passages.paragraphs()).collect(),
        fought: sections.iter().flat_map(|section| section.passages.accounts()).collect(),
        sections,
        standings: powers.table.clone(),
        powers,
        tables: tables(campaign, game, turn)?,
        accounts: accounts(campaign, turn)?,
        since: narrator.passages(&mut press, &since, &[])?.paragraphs().collect(),
        next_date: setup.calendar.span(present),
        to_fight: open.iter().map(|file| fixture(campaign, file)).collect::<Result<_, _>>()?,
        question: who_must_decide(campaign).filter(|_| looks_ahead),
        dice: annals.of_turn(turn).iter().filter_map(|event| workings(campaign, &event.story)).collect(),
        credit: campaign.module().about.credit,
    };
    press.print("report", &view)
}

pub(super) fn turn_of(campaign: View, edition: Edition) -> Result<Turn, Refusal> {
    let present = campaign.board().turn;
    if let Edition::Of(turn) = edition {
        return campaign.turn(Some(turn));
    }
    let is_under_way =
        campaign.battles(&Span::Turns(present..=present))?.iter().any(|file| matches!(file.fate, Fate::Decided { .. }));
    Ok(if is_under_way || campaign.is_over() { present } else { (present - 1).max(1) })
}

/// What brings on a battle that is still to be fought is told with that battle.
fn announces(event: &Annal, open: &[BattleFile]) -> bool {
    open.iter().any(|file| file.battle.key.turn == event.story.turn && file.why.contains(&event.story.text))
}

/// It takes the maps that show its regions, unless an earlier section has.
fn section(
    press: &mut Press,
    narrator: &mut Narrator,
    theatre: &Theatre,
    battles: &[BattleFile],
    maps: &mut TurnMaps,
) -> Result<Section, Refusal> {
    let shows_it = |figure: &mut Figure| theatre.regions.iter().any(|region| figure.regions.contains(region));
    Ok(Section {
        title: theatre.title.clone(),
        powers: theatre.powers.clone(),
        figures: maps.theatres.extract_if(.., shows_it).collect(),
        passages: narrator.passages(press, &theatre.told, battles)?,
    })
}

fn fixture(campaign: View, file: &BattleFile) -> Result<Fixture, Refusal> {
    campaign.card(file).map(|card| Fixture { ground: card.ground(), proviso: card.proviso(), card })
}

fn who_must_decide(campaign: View) -> Option<String> {
    let who = campaign.setup().who(campaign.question()?.power?);
    Some(words::capitalised(&format!("{} a decision to make.", who.does("have"))))
}

/// The armies, and the module's own tables.
pub fn tables(campaign: View, game: &Snapshot, turn: Turn) -> Result<Vec<Tabulation>, Refusal> {
    let tables = campaign.armies_table(game).into_iter().chain(campaign.tables(game, turn)?);
    Ok(tables.map(without_empty_columns).collect())
}

fn without_empty_columns(mut table: Tabulation) -> Tabulation {
    for column in (0..table.columns.len()).rev() {
        if !table.rows.is_empty() && table.rows.iter().all(|row| row.get(column).is_some_and(String::is_empty)) {
            table.columns.remove(column);
            table.rows.iter_mut().for_each(|row| _ = row.remove(column));
        }
    }
    table
}

/// Under rules with no gold and no lasting losses, there is nothing to account for.
fn accounts(campaign: View, turn: Turn) -> Result<Option<Tabulation>, Refusal> {
    let mut rows = if campaign.module().about.armies_march { campaign.ledger(turn..=turn)? } else { Vec::new() };
    rows.sort_by_cached_key(|row| {
        (row.power.clone(), row.account != model::Account::Treasury.name(), row.account.clone())
    });
    let mut table = Tabulation::new("The accounts", ["Power", "Account", "Change", "Balance", "Reason"]);
    let mut above = (String::new(), String::new());
    for LedgerRow { power, account, change, balance, reason, .. } in rows {
        // A power and an account are named where their entries begin.
        let heading = match (power == above.0, account == above.1) {
            (false, _) => [power.clone(), account.clone()],
            (true, false) => [String::new(), account.clone()],
            (true, true) => Default::default(),
        };
        table.rows.push([&heading[..], &[format!("{change:+}"), balance.to_string(), reason]].concat());
        above = (power, account);
    }
    Ok(Some(table).filter(|table| !table.rows.is_empty()))
}

fn workings(campaign: View, story: &Story) -> Option<Workings> {
    (!story.working.is_empty()).then(|| Workings {
        id: Some(story.id).filter(|_| !campaign.is_fogged()),
        text: story.text.clone(),
        rule: campaign.module().about.rule(&story.rule).map(Rule::heading).unwrap_or_default(),
        lines: story.working.clone(),
    })
}
