//! What the last command brought about, cut to what a player will read.

use crate::campaign::{Span, Story, View};
use crate::engine::Weight;
use crate::model::Refusal;

/// How many events are looked through, at each end of a long run.
const FARTHEST: u32 = 200;

#[derive(Default)]
pub struct News {
    /// The battle whose result was just entered, and all that came of it.
    pub battle: Option<u32>,
    pub consequences: Vec<Story>,
    pub stories: Vec<Story>,
    /// Whether lesser news is left to the log.
    pub is_cut: bool,
    /// What became of results that a correction had kept.
    pub kept_games: Vec<String>,
}

impl View<'_> {
    /// A result's consequences whole; then as many of the latest events as `most`. However much has happened since,
    /// as many again that name a player's power, and as many of the battles that the command began by deciding.
    pub fn latest(&self, most: usize) -> Result<News, Refusal> {
        let first = self.campaign.head.events_seen.saturating_add(1);
        let last = self.campaign.event_count();
        let resumed = first.max(last.saturating_sub(FARTHEST));
        let mut stories = self.news_in(first, first.saturating_add(FARTHEST).min(resumed - 1))?;
        stories.extend(self.news_in(resumed, last)?);

        let battle = self.battle_just_decided(&stories);
        let (consequences, stories): (Vec<_>, Vec<_>) =
            stories.into_iter().partition(|story| battle.is_some() && story.battle == battle);
        let kept = self.kept(&stories, most, consequences.first());
        let is_cut = kept.iter().any(|is_kept| !is_kept) || resumed > first.saturating_add(FARTHEST);
        let stories = stories.into_iter().zip(kept).filter_map(|(story, is_kept)| is_kept.then_some(story)).collect();
        Ok(News { battle, consequences, stories, is_cut, kept_games: self.news_of_kept_games()? })
    }

    /// The same or, if the last command brought no news, the few events before it.
    pub fn last_news(&self, most: usize) -> Result<News, Refusal> {
        const FEW: usize = 6;
        let latest = self.latest(most)?;
        if !latest.consequences.is_empty() || !latest.stories.is_empty() {
            return Ok(latest);
        }
        let last = self.campaign.event_count();
        let mut stories = self.news_in(last.saturating_sub(4 * FEW as u32), last)?;
        Ok(News { stories: stories.split_off(stories.len().saturating_sub(FEW)), ..latest })
    }

    fn news_in(&self, first: u32, last: u32) -> Result<Vec<Story>, Refusal> {
        let mut stories = if first <= last { self.stories(&Span::Numbers(first..=last))? } else { Vec::new() };
        stories.retain(|story| story.weight > Weight::Detail);
        Ok(stories)
    }

    /// A result may be completed by later answers, such as the units lost, or the dice for them.
    fn battle_just_decided(&self, stories: &[Story]) -> Option<u32> {
        let summary = &self.campaign.head.summary;
        let entered = self.campaign.head.battle_entered();
        let is_an_answer = summary.starts_with("the answer") || summary.starts_with("the roll");
        let is_open = |number| self.campaign.play.open_battles().any(|open| self.number(open.key) == Ok(number));
        entered.or_else(|| stories.first()?.battle.filter(|&number| is_an_answer && !is_open(number)))
    }

    /// For each story, whether it is kept.
    fn kept(&self, stories: &[Story], most: usize, result: Option<&Story>) -> Vec<bool> {
        let seats = self.seating().seats.each().filter(|(_, seat)| seat.played);
        let played: Vec<&str> = seats.map(|(power, _)| self.setup().who(power).name).collect();
        let opening = result.or(stories.first()).filter(|story| story.battle.is_some());
        let latest = stories.len().saturating_sub(most);
        let earlier = &stories[..latest];
        let own = chief(earlier, most, |story| played.iter().any(|name| story.text.contains(name)));
        let fought =
            chief(earlier, most, |story| story.battle.is_some() && opening.is_some_and(|it| it.turn == story.turn));
        (0..stories.len()).map(|at| at >= latest || own.contains(&at) || fought.contains(&at)).collect()
    }
}

/// The places of the weightiest that are wanted. Among equals, the rules' own come before an extra's.
fn chief(stories: &[Story], most: usize, is_wanted: impl Fn(&Story) -> bool) -> Vec<usize> {
    let mut places: Vec<usize> = (0..stories.len()).filter(|&at| is_wanted(&stories[at])).collect();
    places.sort_by_cached_key(|&at| std::cmp::Reverse((stories[at].weight, !stories[at].is_an_extras(), at)));
    places.truncate(most);
    places
}
