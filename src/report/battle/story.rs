//! A battle's events, sorted into its cause, its course, its honours and what followed.

use serde::Serialize;

use crate::campaign::{Annal, BattleFile, Story, View};
use crate::engine::Weight;
use crate::extras;
use crate::model::Refusal;
use crate::report::narrative::Narrator;
use crate::report::sheet;

/// In letters.
const LONGEST_NEWS: usize = 1000;
/// So many of the events that led up to a battle are told.
const LONGEST_APPROACH: usize = 4;

#[derive(Serialize)]
pub struct BattleStory {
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

impl BattleStory {
    /// `summary` is the event that gave the result.
    pub fn of(campaign: View, file: &BattleFile, summary: &str) -> Result<Self, Refusal> {
        let turn = file.battle.key.turn;
        let annals = campaign.annals(turn..=turn)?;
        let stories = || annals.events.iter().map(|event| &event.story);
        let announces = |story: &&Story| file.why.contains(&story.text);
        let announcement = stories().find(|story| story.text == file.why && story.battle == Some(file.number));
        let own = stories().filter(|story| story.battle == Some(file.number) && !announces(story));
        let (honours, told): (Vec<_>, Vec<_>) = own.partition(|story| extras::is_of_fame(&story.rule));
        let is_among_the_rules = |story: &Story| file.was_played() && extras::is_of_an_edge(&story.rule);
        let is_news = |story: &&Story| story.weight > Weight::Detail && !is_among_the_rules(story);
        let told: Vec<&Story> = told.into_iter().filter(|it| is_news(it) || it.text == summary).collect();
        let (course, aftermath) = told.split_at(told.iter().position(|it| it.text == summary).map_or(0, |at| at + 1));
        let mut narrator = Narrator::default();
        let mut cause: Vec<String> = approach(&annals.events, file).into_iter().map(|it| narrator.tell(it)).collect();
        cause.push(announcement.map_or_else(|| file.why.clone(), |story| narrator.tell(story)));
        let sequel = conquest(&annals.events, file).map(|story| story.text.clone());
        Ok(Self {
            background: background(campaign, file)?,
            cause: cause.join(" "),
            dice: course.last().filter(|_| !file.was_played()).map(|it| it.working.clone()).unwrap_or_default(),
            course: if course.is_empty() { vec![summary.to_owned()] } else { texts(course) },
            honours: texts(&honours),
            changes: texts(aftermath).into_iter().chain(sequel).chain([outlook(campaign, file)?]).collect(),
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
fn approach<'a>(events: &'a [Annal], file: &BattleFile) -> Vec<&'a Story> {
    let key = file.battle.key;
    let before = events.iter().position(|event| event.story.battle == Some(file.number)).unwrap_or(0);
    let here = events[..before].iter().rev().filter(|it| it.is_news() && it.mentions.regions.contains(&key.region));
    let is_theirs = |event: &&Annal| {
        let is_told_again = file.why.contains(&event.story.text);
        !is_told_again && event.mentions.powers.iter().any(|&power| key.side_of(power).is_some())
    };
    let latest = here.take_while(|event| event.story.battle.is_none()).filter(is_theirs).take(LONGEST_APPROACH);
    let mut told: Vec<&Story> = latest.map(|event| &event.story).collect();
    told.reverse();
    told
}

/// The region's fall later in the turn, where a siege and not the battle brings it about.
fn conquest<'a>(events: &'a [Annal], file: &BattleFile) -> Option<&'a Story> {
    let mut later = events.iter().skip_while(|event| event.story.battle != Some(file.number));
    let fall = later.find(|event| event.transfers.iter().any(|transfer| transfer.region == file.battle.key.region))?;
    fall.story.battle.is_none().then_some(&fall.story)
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
    let when = match (key.turn < campaign.board().turn, campaign.is_over()) {
        (true, _) => "As the turn ends",
        (false, true) => "At the end",
        (false, false) => "As things stand",
    };
    Ok(format!("{when}, {}.", sheet::lands(campaign, key, &campaign.after(key.turn)?)))
}
