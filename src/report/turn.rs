//! The turn report.

use serde::Serialize;

use super::document::Press;
use super::{Document, Markup};
use crate::campaign::{BattleCard, BattleFile, Campaign, Fate, LedgerRow, Span, Standing, Story};
use crate::engine::{Game, Tabulation, Weight};
use crate::model::{Decided, Refusal, Rule, Side, Turn, words};

/// Which turn a report is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// As it stood at its end, and never any different.
    Of(Turn),
    /// This turn or, until one of its battles is decided, the last one with a look at what comes next.
    Latest,
}

#[derive(Serialize)]
struct View {
    title: String,
    turn: Turn,
    date: String,
    headline: String,
    map: Option<String>,
    /// What happened outside battles, in paragraphs.
    story: Vec<String>,
    fought: Vec<Account>,
    standings: Tabulation,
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

/// A battle that has been decided.
#[derive(Serialize)]
pub(super) struct Account {
    pub id: u32,
    pub title: String,
    /// "Fought on the table", "Diced".
    pub how: &'static str,
    pub sides: String,
    /// Why it came about, the result, and what followed.
    pub text: String,
    pub note: Option<String>,
    pub photos: Vec<String>,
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

pub fn turn_report(campaign: &Campaign, edition: Edition, markup: Markup) -> Result<Document, Refusal> {
    let (setup, present) = (campaign.setup(), campaign.board().turn);
    let turn = turn_of(campaign, edition)?;
    let looks_ahead = edition == Edition::Latest || turn == present;
    let mut press = Press::new(campaign, &format!("turn-{turn}"), markup);
    let (before, game) = (campaign.game_before(turn)?, campaign.game_after(turn)?);
    let (stories, battles) =
        (campaign.stories(&Span::Turns(turn..=turn))?, campaign.battles(&Span::Turns(turn..=turn))?);
    let open = if looks_ahead { campaign.open_battles()? } else { Vec::new() };
    let since =
        if looks_ahead && turn < present { campaign.stories(&Span::Turns(present..=present))? } else { Vec::new() };
    let fought: Vec<Account> =
        battles.iter().filter_map(|file| account(&mut press, file, &stories).transpose()).collect::<Result<_, _>>()?;
    let fixture = |file: &BattleFile| {
        campaign.card(file).map(|card| Fixture { ground: card.ground(), proviso: card.proviso(), card })
    };
    let view = View {
        title: setup.title.clone(),
        turn,
        date: setup.calendar.span(turn),
        headline: headline(&stories, game.board().ending.is_some(), turn == present),
        map: press.drawing("map", || {
            super::picture::turn_map(campaign, turn, &*before, &*game, battles.iter().chain(&open))
        })?,
        story: paragraphs(&stories, &battles),
        fought,
        standings: standings(campaign, &*before, &*game),
        tables: campaign.armies_table(&*game).into_iter().chain(campaign.tables(&*game, turn)?).collect(),
        accounts: accounts(campaign, turn)?,
        since: paragraphs(&since, &open),
        next_date: setup.calendar.span(present),
        to_fight: open.iter().map(fixture).collect::<Result<_, _>>()?,
        question: campaign
            .question()
            .filter(|_| looks_ahead)
            .and_then(|question| question.power)
            .map(|power| words::capitalised(&format!("{} a decision to make.", setup.who(power).does("have")))),
        dice: stories.iter().filter(|story| !story.working.is_empty()).map(|story| workings(campaign, story)).collect(),
        credit: campaign.module().about.credit,
    };
    press.print("report", &view)
}

fn turn_of(campaign: &Campaign, edition: Edition) -> Result<Turn, Refusal> {
    let present = campaign.board().turn;
    if let Edition::Of(turn) = edition {
        return campaign.turn(Some(turn));
    }
    let is_under_way =
        campaign.battles(&Span::Turns(present..=present))?.iter().any(|file| matches!(file.fate, Fate::Decided { .. }));
    Ok(if is_under_way || campaign.is_over() { present } else { (present - 1).max(1) })
}

/// The campaign's end; or else the last great thing that a battle did, or that happened at all.
pub(super) fn headline(stories: &[Story], is_last: bool, is_under_way: bool) -> String {
    let rank = |story: &&Story| (story.weight, story.battle.is_some());
    let best = if is_last {
        stories.iter().rfind(|story| story.weight == Weight::Headline)
    } else {
        stories.iter().rev().max_by_key(rank)
    };
    match best.filter(|story| story.weight > Weight::Detail) {
        Some(story) => words::clipped(
            story.text.split_inclusive(". ").next().unwrap_or_default().trim_end_matches([' ', '.']),
            140,
        ),
        None if is_under_way => "The armies gather".to_owned(),
        None => "All is quiet".to_owned(),
    }
}

/// The events that belong to no battle, a few sentences to a paragraph. Great news opens one of its own.
pub(super) fn paragraphs(stories: &[Story], battles: &[BattleFile]) -> Vec<String> {
    const LONG_ENOUGH: usize = 320;
    let mut paragraphs: Vec<String> = Vec::new();
    let is_told_later = |story: &Story| {
        battles.iter().any(|file| !matches!(file.fate, Fate::Cancelled(_)) && file.why.contains(&story.text))
    };
    for story in
        stories.iter().filter(|story| story.battle.is_none() && story.weight > Weight::Detail && !is_told_later(story))
    {
        match paragraphs.last_mut().filter(|last| last.len() < LONG_ENOUGH && story.weight < Weight::Headline) {
            Some(last) => *last += &format!(" {}", story.with_reason()),
            None => paragraphs.push(story.with_reason()),
        }
    }
    paragraphs
}

pub(super) fn account(press: &mut Press, file: &BattleFile, stories: &[Story]) -> Result<Option<Account>, Refusal> {
    let Fate::Decided { result, note, photos, .. } = &file.fate else { return Ok(None) };
    let (campaign, id) = (press.campaign, file.number);
    let told = stories.iter().filter(|story| story.battle == Some(id) && story.weight > Weight::Detail);
    let mut pictures = Vec::new();
    for (&photo, number) in photos.iter().zip(1..) {
        pictures.extend(press.photo(&format!("battle-{id}-{number}"), campaign.photo(photo)?));
    }
    let [attacker, defender] = Side::BOTH.map(|side| campaign.force_card(&file.battle.forces[side]).in_brief());
    Ok(Some(Account {
        id,
        title: words::capitalised(&file.battle.key.title(campaign.setup())),
        how: match result.decided {
            Decided::Fought => "Fought on the table",
            Decided::Diced => "Diced",
            Decided::Ruled => "Ruled by the referee",
        },
        sides: format!("{attacker}, against {defender}"),
        text: told.map(Story::with_reason).collect::<Vec<_>>().join(" "),
        note: note.clone(),
        photos: pictures,
    }))
}

/// With what each power won and lost in the turn.
fn standings(campaign: &Campaign, before: &dyn Game, after: &dyn Game) -> Tabulation {
    let (mut table, earlier) = (Standing::table(campaign, after), Standing::of(before));
    table.columns.insert(table.columns.len() - 1, "This turn".to_owned());
    for (row, now) in table.rows.iter_mut().zip(Standing::ranked(after)) {
        let then = earlier.iter().find(|then| then.id == now.id).map_or(&[][..], |then| &then.regions);
        let change = |verb: &str, these: &[String], those: &[String]| {
            let regions = words::list(these.iter().filter(|region| !those.contains(region)));
            (!regions.is_empty()).then(|| format!("{verb} {regions}"))
        };
        let changes: Vec<String> =
            [change("won", &now.regions, then), change("lost", then, &now.regions)].into_iter().flatten().collect();
        row.insert(row.len() - 1, words::capitalised(&changes.join("; ")));
    }
    table
}

/// Under rules with no gold and no lasting losses, there is nothing to account for.
fn accounts(campaign: &Campaign, turn: Turn) -> Result<Option<Tabulation>, Refusal> {
    let mut rows = if campaign.module().about.armies_march { campaign.ledger(turn..=turn)? } else { Vec::new() };
    rows.sort_by(|one, other| one.power.cmp(&other.power));
    let cells = |row: &LedgerRow| {
        [
            row.power.clone(),
            row.account.clone(),
            format!("{:+}", row.change),
            row.balance.to_string(),
            row.reason.clone(),
        ]
    };
    Ok((!rows.is_empty()).then(|| {
        Tabulation::new("The accounts", ["Power", "Account", "Change", "Balance", "Reason"])
            .rows(rows.iter().map(cells))
    }))
}

fn workings(campaign: &Campaign, story: &Story) -> Workings {
    let rule = campaign.module().about.rule(&story.rule).map(Rule::heading).unwrap_or_default();
    Workings {
        id: Some(story.id).filter(|_| !campaign.is_fogged()),
        text: story.text.clone(),
        rule,
        lines: story.working.clone(),
    }
}
