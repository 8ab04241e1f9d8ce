//! A battle's events, sorted into its cause, its course, its honours and what followed.

use serde::Serialize;

use crate::campaign::{Annal, BattleFile, Story, View};
use crate::engine::Weight;
use crate::extras;
use crate::model::Refusal;
use crate::report::sheet;

/// In letters.
const LONGEST_NEWS: usize = 1000;
/// So many of the events that led up to a battle are told.
const LONGEST_APPROACH: usize = 4;

#[derive(Serialize)]
pub struct Telling {
    /// How the war stood, in paragraphs. The other lists are of sentences.
    background: Vec<String>,
    cause: String,
    /// Up to the result, and with it.
    course: Vec<String>,
    /// The throws and sums behind a diced result.
    dice: Vec<String>,
    honours: Vec<String>,
    changes: Vec<String>,
}

impl Telling {
    /// `summary` is the event that gave the result.
    pub fn of(campaign: View, file: &BattleFile, summary: &str) -> Result<Self, Refusal> {
        let turn = file.battle.key.turn;
        let annals = campaign.annals(turn..=turn)?;
        let stories = || annals.events.iter().map(|event| &event.story);
        let announces = |story: &&Story| file.why.contains(&story.text);
        let announcement = stories().find(|story| story.text == file.why && story.battle == Some(file.number));
        let own = stories().filter(|story| story.battle == Some(file.number) && !announces(story));
        let (honours, told): (Vec<_>, Vec<_>) = own.partition(|story| extras::is_of_fame(&story.rule));
        let told: Vec<&Story> =
            told.into_iter().filter(|it| it.weight > Weight::Detail || it.text == summary).collect();
        let (course, aftermath) = told.split_at(told.iter().position(|it| it.text == summary).map_or(0, |at| at + 1));
        let cause = announcement.map_or_else(|| file.why.clone(), Story::with_reason);
        Ok(Self {
            background: background(campaign, file)?,
            cause: approach(&annals.events, file).into_iter().chain([cause]).collect::<Vec<_>>().join(" "),
            dice: course.last().filter(|_| !file.was_played()).map(|it| it.working.clone()).unwrap_or_default(),
            course: if course.is_empty() { vec![summary.to_owned()] } else { texts(course) },
            honours: texts(&honours),
            changes: texts(aftermath).into_iter().chain([outlook(campaign, file)?]).collect(),
        })
    }
}

fn background(campaign: View, file: &BattleFile) -> Result<Vec<String>, Refusal> {
    let key = file.battle.key;
    let mut now = vec![format!("As the turn opens, {}.", sheet::lands(campaign, key, &campaign.before(key.turn)?))];
    now.extend(sheet::past(campaign, file)?);
    Ok(sheet::last_news(campaign, key, LONGEST_NEWS)?.into_iter().chain([now.join(" ")]).collect())
}

/// What the two sides did about the region in this turn, since any earlier battle there.
fn approach(events: &[Annal], file: &BattleFile) -> Vec<String> {
    let key = file.battle.key;
    let before = events.iter().position(|event| event.story.battle == Some(file.number)).unwrap_or(0);
    let here = events[..before].iter().rev().filter(|it| it.is_news() && it.mentions.regions.contains(&key.region));
    let is_theirs = |event: &&Annal| {
        let is_told_again = file.why.contains(&event.story.text);
        !is_told_again && event.mentions.powers.iter().any(|&power| key.side_of(power).is_some())
    };
    let latest = here.take_while(|event| event.story.battle.is_none()).filter(is_theirs).take(LONGEST_APPROACH);
    let mut told: Vec<String> = latest.map(|event| event.story.with_reason()).collect();
    told.reverse();
    told
}

fn texts(stories: &[&Story]) -> Vec<String> {
    stories.iter().map(|story| story.text.clone()).collect()
}

/// Where the two powers stand, or that it is too soon to say.
fn outlook(campaign: View, file: &BattleFile) -> Result<String, Refusal> {
    let key = file.battle.key;
    if campaign.board().battle(key).is_some() && !campaign.is_over() {
        return Ok("The turn's other battles are still to be settled, and more may come of this one.".to_owned());
    }
    let when = if key.turn < campaign.board().turn { "As the turn ends" } else { "As things stand" };
    Ok(format!("{when}, {}.", sheet::lands(campaign, key, &campaign.after(key.turn)?)))
}
