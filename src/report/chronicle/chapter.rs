//! One war or one reign, ready to be shown.

use std::collections::HashSet;

use serde::Serialize;

use super::contents::{ChapterPlan, Contents, Theme};
use super::course::{self, Entry, Length};
use super::deeds::Fight;
use super::phrases;
use super::summary::Summariser;
use super::turning_point::TurningPoint;
use super::wars::War;
use crate::campaign::{Annal, BattleFile};
use crate::model::{Character, PowerId, Refusal, Setup, Turn, words};
use crate::report::document::Press;
use crate::report::moment::{Figure, Mapmaker};
use crate::report::narrative::Account;

/// A chapter's map is framed to so many of the regions that were most fought over.
const MOST_FRAMED: usize = 12;

#[derive(Default, Serialize)]
pub struct Chapter {
    /// "war" or "reign"; or "annals", for the events that are in no other chapter.
    kind: &'static str,
    /// Its first.
    turn: Turn,
    date: String,
    /// Its name.
    headline: String,
    /// "Rome against Carthage", "King of Macedon".
    about: String,
    cause: String,
    fighting: String,
    turning_point: String,
    /// The number of that battle.
    #[serde(skip)]
    turns_on: Option<u32>,
    outcome: String,
    figure: Option<Figure>,
    /// A reign's wars that have chapters, each with that chapter's number.
    wars: Vec<(usize, String)>,
    course: Vec<Entry>,
    /// Whether a player fought any of its battles.
    is_played: bool,
    /// All its paragraphs, and all its accounts.
    story: Vec<String>,
    fought: Vec<Account>,
}

pub struct Writer<'a> {
    pub summariser: Summariser<'a>,
    pub contents: &'a Contents<'a>,
    pub battles: &'a [BattleFile],
    pub length: Length,
    /// The event that says how the campaign ended.
    pub ending: Option<&'a Annal>,
    /// None if there is nowhere to put pictures.
    pub mapmaker: Option<Mapmaker<'a>>,
}

impl Writer<'_> {
    pub fn chapters(&self, press: &mut Press) -> Result<Vec<Chapter>, Refusal> {
        let mut chapters = Vec::new();
        for (plan, number) in self.contents.chapters.iter().zip(1..) {
            chapters.push(self.chapter(press, plan, number, &chapters)?);
        }
        let headline = if chapters.is_empty() { "The Annals" } else { "The Rest of the Story" }.to_owned();
        let date = phrases::dates(&press.campaign.setup().calendar, 1, press.campaign.board().turn);
        let rest = Chapter { kind: "annals", turn: 1, date, headline, ..Chapter::default() };
        let rest = self.with_course(press, rest, &self.contents.rest)?;
        chapters.extend((!rest.course.is_empty()).then_some(rest));
        Ok(chapters)
    }

    fn chapter(
        &self,
        press: &mut Press,
        plan: &ChapterPlan,
        number: usize,
        earlier: &[Chapter],
    ) -> Result<Chapter, Refusal> {
        let campaign = press.campaign;
        let turning_point = TurningPoint::of(campaign, &plan.deeds, plan.hero());
        let turns_on = turning_point.fight().map(|fight| fight.file.number);
        let told_already = turning_point.fight().zip(earlier.iter().find(|chapter| chapter.turns_on == turns_on));
        let reference = told_already.map(|(fight, chapter)| {
            format!("The {}, which is told under {}.", fight.file.title, words::quoted(&chapter.headline))
        });
        let chapter = Chapter {
            turns_on,
            turn: plan.first,
            date: phrases::dates(&campaign.setup().calendar, plan.first, plan.last),
            fighting: self.summariser.fighting(&plan.deeds, plan.hero()),
            turning_point: reference.unwrap_or_else(|| turning_point.in_words(campaign, self.summariser.annals)),
            figure: self.figure(press, plan, number, turning_point.fight())?,
            ..self.of_its_theme(plan)
        };
        self.with_course(press, chapter, &plan.events)
    }

    fn of_its_theme(&self, plan: &ChapterPlan) -> Chapter {
        let setup = self.summariser.campaign.setup();
        match plan.theme {
            Theme::War(war) => Chapter {
                kind: "war",
                headline: war.name.clone(),
                about: sides(self.summariser, war),
                cause: self.summariser.cause_of_war(war),
                outcome: self.summariser.outcome_of_war(war),
                ..Chapter::default()
            },
            Theme::Reign(reign) => Chapter {
                kind: "reign",
                headline: format!(
                    "The {} of {}",
                    if reign.is_elective { "Years" } else { "Reign" },
                    reign.ruler.full_name()
                ),
                about: office(setup, &reign.ruler),
                cause: self.summariser.accession(reign),
                outcome: self.summariser.outcome_of_reign(reign, plan.last),
                wars: self.wars_in(plan),
                ..Chapter::default()
            },
        }
    }

    fn wars_in(&self, reign: &ChapterPlan) -> Vec<(usize, String)> {
        let is_in_it =
            |war: &War| war.powers.contains(&reign.hero()) && war.first <= reign.last && war.last >= reign.first;
        let link = |(plan, number): (&ChapterPlan, usize)| match plan.theme {
            Theme::War(war) if is_in_it(war) => Some((number, words::continued(&war.name))),
            _ => None,
        };
        self.contents.chapters.iter().zip(1..).filter_map(link).collect()
    }

    /// The land that was fought over, as it was held at the end, with the turning point marked.
    fn figure(
        &self,
        press: &mut Press,
        plan: &ChapterPlan,
        number: usize,
        turning_point: Option<Fight>,
    ) -> Result<Option<Figure>, Refusal> {
        let Some(mapmaker) = &self.mapmaker else { return Ok(None) };
        let campaign = press.campaign;
        let marked = turning_point.map(|fight| fight.file);
        let mut regions = plan.regions();
        regions.truncate(MOST_FRAMED);
        regions.extend(marked.map(|file| file.battle.key.region).filter(|region| !regions.contains(region)));
        let game = campaign.after(plan.last)?;
        let figure = mapmaker.regions(press, &format!("chapter-{number}"), &game, &regions, marked)?;
        let mark = marked.map(|file| format!(", with the {} marked", file.title)).unwrap_or_default();
        let title = format!("Who holds what {}{mark}", phrases::when(&campaign.setup().calendar, plan.last));
        Ok(figure.map(|figure| Figure { title, ..figure }))
    }

    fn with_course(&self, press: &mut Press, mut chapter: Chapter, events: &[&Annal]) -> Result<Chapter, Refusal> {
        let is_the_end = |event: &&Annal| self.ending.is_some_and(|end| end.story.id == event.story.id);
        let (end, before): (Vec<&Annal>, Vec<&Annal>) = events.iter().copied().partition(is_the_end);
        chapter.course = course::entries(press, &before, self.battles, self.length)?;
        if let (Some(end), Some(last)) = (end.first(), chapter.course.last_mut()) {
            last.passages.write(&end.story.text, false);
        }
        let numbers: HashSet<u32> = events.iter().filter_map(|event| event.story.battle).collect();
        let files = self.battles.iter().filter(|file| numbers.contains(&file.number));
        chapter.is_played = files.filter_map(Fight::of).any(Fight::is_a_players);
        let summary = [&chapter.cause, &chapter.fighting, &chapter.turning_point, &chapter.outcome];
        let dated = |entry: &Entry| {
            entry.passages.paragraphs().map(|text| format!("{}. {text}", entry.date)).collect::<Vec<_>>()
        };
        let summary = summary.into_iter().filter(|text| !text.is_empty()).cloned();
        chapter.story = summary.chain(chapter.course.iter().flat_map(dated)).collect();
        chapter.fought = chapter.course.iter().flat_map(|entry| entry.passages.accounts()).collect();
        Ok(chapter)
    }
}

/// A war that has no chapter, in a line.
#[derive(Serialize)]
pub struct LesserWar {
    name: String,
    date: String,
    about: String,
    /// Whether its name says who fought it.
    names_its_sides: bool,
    outcome: String,
}

impl LesserWar {
    pub fn of(summariser: Summariser, war: &War) -> Self {
        let is_named = |&power: &PowerId| war.name.contains(&summariser.campaign.setup().who(power).to_string());
        Self {
            names_its_sides: war.powers.iter().all(is_named),
            name: war.name.clone(),
            date: phrases::dates(&summariser.campaign.setup().calendar, war.first, war.last),
            about: sides(summariser, war),
            outcome: summariser.outcome_of_war(war),
        }
    }
}

fn sides(summariser: Summariser, war: &War) -> String {
    let [one, other] = war.powers.map(|power| summariser.campaign.setup().who(power));
    words::capitalised(&format!("{one} against {other}"))
}

/// Some powers are named for their rulers.
fn office(setup: &Setup, ruler: &Character) -> String {
    let title = words::capitalised(ruler.title.as_deref().unwrap_or("ruler"));
    let who = setup.who(ruler.power);
    if ruler.name.contains(who.name) { title } else { format!("{title} of {who}") }
}
