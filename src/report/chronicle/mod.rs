//! The whole story: a chapter for each great war and reign, each power's fortunes, the map through the years, and
//! the careers of generals, armies and units.

mod chapter;
mod contents;
mod course;
mod deeds;
mod episodes;
mod hero;
mod phrases;
mod record;
mod score_chart;
mod summary;
mod turning_point;
mod wars;

use serde::Serialize;

use self::chapter::{Chapter, LesserWar, Writer};
use self::contents::Contents;
use self::course::Length;
use self::summary::Summariser;
use super::careers::{Gallery, Listing};
use super::document::Press;
use super::moment::{self, Mapmaker};
use super::standings::Standings;
use super::{Document, Markup, events, map, sheet};
use crate::campaign::{BattleFile, Span, View};
use crate::engine::Tabulation;
use crate::model::{Refusal, Turn};

/// Each map that the reader can step to costs two saved games.
const MOST_FRAMES: usize = 12;
/// A campaign with more news than this is told in brief.
const TOLD_IN_FULL: usize = 250;

#[derive(Serialize)]
struct Chronicle<'a> {
    title: String,
    about: String,
    /// The battles from before the campaign was brought in from paper.
    so_far: Vec<String>,
    dates: String,
    outcome: String,
    hero: Option<String>,
    chart: Option<String>,
    map: Option<String>,
    /// The dates that the map steps through.
    frames: Vec<String>,
    chapters: Vec<Chapter>,
    lesser_wars: Vec<LesserWar>,
    /// Whether it is told in brief. A page then folds away what few will read through.
    is_long: bool,
    standings: Tabulation,
    powers: Standings,
    /// The gallery's tables, without their links.
    careers: Vec<Tabulation>,
    gallery: Gallery<'a>,
    credit: &'static str,
}

pub fn chronicle(campaign: View, markup: Markup) -> Result<Document, Refusal> {
    let setup = campaign.setup();
    let present = campaign.board().turn;
    let annals = campaign.annals(1..=present)?;
    let battles = campaign.battles(&Span::ALL)?;
    let reigns = campaign.reigns()?;
    let deeds = deeds::all(&battles, &annals);
    let wars = wars::all(setup, &annals, &deeds);
    let contents = Contents::of(campaign, &annals, &deeds, &wars, &reigns).with_news(&annals, &wars, &battles);
    let summariser = Summariser { campaign, annals: &annals, wars: &wars };
    let is_long = annals.events.iter().filter(|event| event.is_news()).count() > TOLD_IN_FULL;
    let length = if is_long { Length::InBrief } else { Length::InFull };
    let frames = frames(present, if markup == Markup::Html { MOST_FRAMES } else { 1 });
    let mut press = Press::new(campaign, "chronicle", markup);
    let mapmaker = press.has_pictures().then(|| Mapmaker::of(campaign)).transpose()?;
    let ending = events::last_word(annals.of_turn(present).iter()).filter(|_| campaign.is_over());
    let writer = Writer { summariser, contents: &contents, battles: &battles, length, ending, mapmaker };
    let careers = campaign.careers(&battles)?;
    let gallery = Gallery::of(&careers, Listing::Fighters)?;
    let powers = Standings::of(campaign, &campaign.now(), None);
    let view = Chronicle {
        title: setup.title.clone(),
        about: sheet::premise(setup).to_owned(),
        so_far: setup.so_far.battles.clone(),
        dates: phrases::dates(&setup.calendar, 1, present),
        outcome: ending.map_or("The campaign goes on".to_owned(), events::headline) + ".",
        hero: hero::paragraph(campaign, &battles)?,
        chart: press.drawing("fortunes", || score_chart::draw(campaign, &annals))?,
        map: press.drawing("map", || map_through(campaign, &frames, &battles))?,
        frames: frames.iter().map(|&turn| setup.calendar.span(turn)).collect(),
        chapters: writer.chapters(&mut press)?,
        lesser_wars: contents.lesser_wars.iter().map(|war| LesserWar::of(summariser, war)).collect(),
        is_long,
        standings: powers.table.clone(),
        powers,
        careers: gallery.tables(),
        gallery,
        credit: campaign.module().about.credit,
    };
    press.print("chronicle", &view)
}

/// Turns that are evenly spaced, from the first to the present.
fn frames(present: Turn, most: usize) -> Vec<Turn> {
    let steps = present.min(most as Turn) - 1;
    (0..=steps).rev().map(|back| present - (present - 1) * back / steps.max(1)).collect()
}

fn map_through(campaign: View, turns: &[Turn], battles: &[BattleFile]) -> Result<String, Refusal> {
    let ends = |&turn: &Turn| Ok((turn, campaign.before(turn)?, campaign.after(turn)?));
    let games: Vec<_> = turns.iter().map(ends).collect::<Result<_, Refusal>>()?;
    let scenes = games
        .iter()
        .map(|(turn, before, after)| moment::scene(campaign, *turn, before, after, of_turn(battles, *turn)));
    map::draw_series(campaign.setup(), &campaign.atlas()?, &scenes.collect::<Vec<_>>())
}

fn of_turn(battles: &[BattleFile], turn: Turn) -> &[BattleFile] {
    let first_of = |turn: Turn| battles.partition_point(|file| file.battle.key.turn < turn);
    &battles[first_of(turn)..first_of(turn + 1)]
}
