//! Events with what each is about, and how the map changed from turn to turn.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::mentions::{Mentions, add};
use crate::campaign::store::journal::RecordKind;
use crate::campaign::{Span, Story, View};
use crate::engine::{Transfer, TurnSummary, Weight};
use crate::model::{PowerId, Refusal, Setup, Turn};

/// How many earlier throws are given as the causes of an event.
const MOST_CAUSES: usize = 3;

/// An event, and whom and what it concerns.
#[derive(Clone, Debug)]
pub struct Annal {
    pub story: Story,
    pub mentions: Mentions,
    /// The powers that it mentions, and those that held its regions as the turn opened.
    pub involved: Vec<PowerId>,
    /// The changes of owner that it tells.
    pub transfers: Vec<Transfer>,
}

/// The history of some turns.
pub struct Annals {
    pub events: Vec<Annal>,
    /// Of those turns, and the one before. Turn 0 is the start.
    summaries: BTreeMap<Turn, TurnSummary>,
}

impl Annal {
    /// Whether it belongs in a story, and not only in the log or the ledger.
    pub fn is_news(&self) -> bool {
        !self.story.is_bookkeeping && (self.story.weight > Weight::Detail || !self.transfers.is_empty())
    }

    /// Such as a treaty or a death, which happens nowhere on the map.
    pub fn is_placeless(&self) -> bool {
        self.mentions.regions.is_empty()
    }

    /// Of the events that name a region, the one that ranks highest is taken to tell its change of owner.
    fn claim_to(&self, setup: &Setup, transfer: Transfer) -> impl Ord + use<> {
        let names_the_owner = transfer.to.or(transfer.from).is_some_and(|power| self.mentions.powers.contains(&power));
        let story = &self.story;
        let rank = (names_the_owner, self.mentions.armies.is_empty(), !story.is_an_extras(), story.weight);
        let is_of_the_region = story.text.contains(setup.region(transfer.region)) && self.mentions.generals.is_empty();
        let names_the_loser = transfer.from.is_some_and(|power| self.mentions.powers.contains(&power));
        (rank, is_of_the_region, names_the_loser, story.battle.is_none())
    }
}

impl Annals {
    /// As a turn ended or, for the present one, as it stands.
    pub fn after(&self, turn: Turn) -> &TurnSummary {
        &self.summaries[&turn]
    }

    pub fn before(&self, turn: Turn) -> &TurnSummary {
        self.after(turn - 1)
    }

    pub fn summaries(&self) -> impl Iterator<Item = (Turn, &TurnSummary)> + Clone {
        self.summaries.iter().map(|(&turn, summary)| (turn, summary))
    }

    /// In order. A region that was lost and won back within one turn has none.
    pub fn transfers(&self) -> impl Iterator<Item = (Turn, Transfer)> {
        self.summaries()
            .skip(1)
            .flat_map(|(turn, now)| now.transfers_since(self.before(turn)).map(move |it| (turn, it)))
    }

    pub fn of_turn(&self, turn: Turn) -> &[Annal] {
        &self.events[self.places_of(turn)]
    }

    /// How many regions a power held when an event of a turn told these words, if one did.
    pub fn held_when_told(&self, power: PowerId, turn: Turn, words: &str) -> Option<usize> {
        let events = self.of_turn(turn);
        let earlier = &events[..events.iter().position(|event| event.story.text.contains(words))?];
        let transfers = || earlier.iter().flat_map(|event| &event.transfers);
        let won = transfers().filter(|transfer| transfer.to == Some(power)).count();
        let lost = transfers().filter(|transfer| transfer.from == Some(power)).count();
        Some(self.before(turn).regions_of(power).count() + won - lost)
    }

    /// The earlier events whose dice led to one: those of its battle or, for a conquest with no dice of its own, the
    /// last that were thrown for the region in this turn and the one before.
    pub fn dice_behind(&self, event: &Annal) -> Vec<&Story> {
        let story = &event.story;
        let is_conquest = !event.transfers.is_empty() || story.weight == Weight::Headline && !story.is_an_extras();
        let is_unexplained = is_conquest && story.working.is_empty() && !story.is_from_outside();
        let is_cause = |earlier: &&Annal| match story.battle {
            Some(_) => earlier.story.battle == story.battle,
            None => is_unexplained && earlier.mentions.regions.iter().any(|it| event.mentions.regions.contains(it)),
        };
        let recent = &self.events[self.places_of(story.turn - 1).start..self.places_of(story.turn).end];
        let thrown = recent.iter().filter(|it| it.story.id < story.id && !it.story.working.is_empty());
        let mut causes: Vec<&Story> =
            thrown.filter(|it| !it.story.is_an_extras()).filter(is_cause).map(|it| &it.story).collect();
        causes.split_off(if story.battle.is_some() { 0 } else { causes.len().saturating_sub(MOST_CAUSES) })
    }

    fn places_of(&self, turn: Turn) -> std::ops::Range<usize> {
        let first_of = |turn: Turn| self.events.partition_point(|event| event.story.turn < turn);
        first_of(turn)..first_of(turn + 1)
    }

    fn attribute_transfers(&mut self, setup: &Setup) {
        for (turn, transfer) in self.transfers().collect::<Vec<_>>() {
            let places = self.places_of(turn);
            let events = self.events[places].iter_mut();
            let naming = events.filter(|it| !it.story.is_bookkeeping && it.mentions.regions.contains(&transfer.region));
            if let Some(event) = naming.max_by_key(|event| event.claim_to(setup, transfer)) {
                event.transfers.push(transfer);
            }
        }
    }
}

impl View<'_> {
    /// Of turns that have begun.
    pub fn annals(&self, turns: RangeInclusive<Turn>) -> Result<Annals, Refusal> {
        let index = self.name_index(*turns.end())?;
        let summaries = self.summaries(turns.start() - 1..=*turns.end())?;
        let annal = |story: Story| {
            let mentions = index.mentions(&story);
            let mut involved = mentions.powers.clone();
            let holders = mentions.regions.iter().filter_map(|&region| summaries[&(story.turn - 1)].holder(region));
            holders.for_each(|holder| add(&mut involved, holder));
            Annal { story, mentions, involved, transfers: Vec::new() }
        };
        let events = self.stories(&Span::Turns(turns))?.into_iter().map(annal).collect();
        let mut annals = Annals { events, summaries };
        annals.attribute_transfers(self.setup());
        Ok(annals)
    }

    /// Journal format 1 kept none, so those of its turns are made from the saved games.
    fn summaries(&self, turns: RangeInclusive<Turn>) -> Result<BTreeMap<Turn, TurnSummary>, Refusal> {
        let stored = self.campaign.journal.records(RecordKind::Summary, &Span::Turns(turns.clone()))?;
        let mut summaries: BTreeMap<Turn, TurnSummary> = stored.into_iter().map(|row| (row.turn, row.body)).collect();
        if turns.contains(&0) {
            summaries.insert(0, TurnSummary::of(&*self.before(1)?.game));
        }
        if turns.contains(&self.campaign.board().turn) {
            summaries.insert(self.campaign.board().turn, TurnSummary::of(self.campaign.game()));
        }
        let missing: Vec<Turn> = turns.filter(|turn| !summaries.contains_key(turn)).collect();
        let mut games = match missing[..] {
            [] => BTreeMap::new(),
            [first, ..] => self.past(first..=missing[missing.len() - 1])?,
        };
        for turn in missing {
            let snapshot = games.remove(&turn).map_or_else(|| self.after(turn), Ok)?;
            summaries.insert(turn, TurnSummary::of(&*snapshot.game));
        }
        Ok(summaries)
    }
}
