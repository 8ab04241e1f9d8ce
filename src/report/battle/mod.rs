//! One battle's own report, to post or to print.

mod armies;
mod story;

use serde::Serialize;

use self::armies::Army;
use self::story::BattleStory;
use super::document::Press;
use super::{Document, Markup, battle_map, map, plan, sheet};
use crate::campaign::{BattleCard, BattleFile, Fate, Photo, Span, View};
use crate::model::{Action, BattleResult, Decided, Refusal, Side, Turn, words};
use crate::tabletop::Game;

/// How wide the plan is shown, in pixels.
const PLAN_WIDTH: u32 = 480;
/// A picture has so many pixels to each hundred that it is shown in, which keeps it sharp in print.
const SHARPNESS: u32 = 150;
/// The last game is offered for so many turns.
const FRESH: Turn = 8;

#[derive(Serialize)]
struct BattleReport<'a> {
    title: &'a str,
    date: String,
    card: BattleCard,
    /// The battle's name, unless it never came to blows.
    heading: String,
    /// Who won, in a sentence.
    verdict: String,
    /// How it was decided.
    how: String,
    #[serde(flatten)]
    story: BattleStory,
    march: Option<Picture>,
    /// The attacker's, then the defender's.
    armies: [Army; 2],
    setting: String,
    /// Only a game that was played had one.
    plan: Option<Picture>,
    game: Game,
    was_played: bool,
    is_a_stand_off: bool,
    /// The name of the mission's ending, if the result was given as one.
    ending: Option<&'a str>,
    score: Option<String>,
    record: Option<String>,
    /// The player's note: paragraphs, each of lines.
    note: Vec<Vec<&'a str>>,
    photos: Vec<String>,
    credit: &'static str,
}

#[derive(Serialize)]
struct Picture {
    source: String,
    /// At which to show it, in pixels.
    width: u32,
}

pub fn battle_report(campaign: View, number: u32, markup: Markup) -> Result<Document, Refusal> {
    let setup = campaign.setup();
    let file = campaign.battle(Some(number))?;
    let Fate::Decided { result, summary, ending, note, photos } = &file.fate else {
        return Err(unfought(campaign, &file)?);
    };
    let card = campaign.card(&file)?;
    let game = campaign.table_game(&file)?;
    let was_played = file.was_played();
    let mut press = Press::new(campaign, &format!("battle-{number}-report"), markup);
    let mut sources = Vec::new();
    for (&photo, count) in photos.iter().zip(1..) {
        sources.extend(press.photo(&format!("photo-{count}"), campaign.photo(photo)?));
    }
    let field = || picture(&mut press, "field", Some(PLAN_WIDTH), || plan::draw(&game.plan, &card, &[]));
    let plan = was_played.then(field).transpose()?.flatten();
    let view = BattleReport {
        title: &setup.title,
        date: setup.calendar.span(file.battle.key.turn),
        heading: file.heading(setup),
        verdict: format!("{}.", words::first_sentence(summary).0),
        how: how(&card, &game, result),
        story: BattleStory::of(campaign, &file, summary)?,
        march: picture(&mut press, "march", None, || battle_map::for_a_report(campaign, &file))?,
        armies: Side::BOTH.map(|side| Army::of(campaign, &file, &card, &game, result, side)),
        setting: sheet::setting(&card, &game, &setup.map.regions[file.battle.key.region]),
        plan,
        was_played,
        is_a_stand_off: file.is_a_stand_off(),
        ending: ending.as_deref(),
        score: result.score.filter(|_| !campaign.is_score_overruled(&file)).map(|score| score.to_string()),
        record: if was_played { campaign.solo_record(number)? } else { None },
        note: note.as_deref().map(paragraphs).unwrap_or_default(),
        photos: sources,
        credit: campaign.module().about.credit,
        card,
        game,
    };
    press.print("battle-report", &view)
}

/// Of the battles that were fought on the table lately, the one whose result was told last.
pub fn last_game(campaign: View) -> Result<Option<BattleFile>, Refusal> {
    let present = campaign.board().turn;
    let mut games = campaign.battles(&Span::Turns(present.saturating_sub(FRESH)..=present))?;
    games.retain(BattleFile::was_played);
    let Some(turn) = games.last().map(|file| file.battle.key.turn) else { return Ok(None) };
    let stories = campaign.stories(&Span::Turns(turn..=turn))?;
    let told = |file: &BattleFile| {
        stories.iter().position(|story| matches!(&file.fate, Fate::Decided { summary, .. } if *summary == story.text))
    };
    Ok(games.into_iter().max_by_key(|file| (file.battle.key.turn, told(file))))
}

fn unfought(campaign: View, file: &BattleFile) -> Result<Refusal, Refusal> {
    let number = file.number;
    let (cause, hint) = match &file.fate {
        Fate::Cancelled(why) => ("was never fought", why.clone()),
        Fate::Waiting => ("is not settled yet", campaign.receipt(number)?),
        _ => ("has no result yet", "Fight it or dice it first.".to_owned()),
    };
    Ok(Refusal::new(format!("Battle {number} {cause}, so it has no report.")).hint(hint).action(Action::SeeStatus))
}

fn how(card: &BattleCard, game: &Game, result: &BattleResult) -> String {
    match result.decided {
        Decided::Fought if game.mission.endings.is_empty() => "Fought on the table as a pitched battle".to_owned(),
        Decided::Fought => format!("Fought on the table as {}", words::quoted(&card.mission)),
        Decided::Diced => "Decided by the campaign's dice".to_owned(),
        Decided::Ruled => "Ruled by the referee".to_owned(),
    }
}

/// As a PNG, since blogs and forums refuse SVG. A map is shown at the width that it was lettered for.
fn picture(
    press: &mut Press,
    name: &str,
    width: Option<u32>,
    draw: impl FnOnce() -> Result<String, Refusal>,
) -> Result<Option<Picture>, Refusal> {
    if !press.has_pictures() {
        return Ok(None);
    }
    let svg = draw()?;
    let width = width.unwrap_or_else(|| map::own_width(&svg));
    let png = Photo { media_type: "image/png".to_owned(), bytes: map::png(&svg, width * SHARPNESS / 100)? };
    Ok(press.photo(name, png).map(|source| Picture { source, width }))
}

fn paragraphs(note: &str) -> Vec<Vec<&str>> {
    let lines: Vec<&str> = note.lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(<[_]>::to_vec).collect()
}
