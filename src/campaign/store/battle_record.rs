//! A battle's entries in the journal. An announcement fixes its mission, weather, battlefield and name.
//!
//! Rules never look at those, so simulations are spared working them out.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::journal::{Journal, RecordKind, Row, SlipKind, Span};
use super::{Charter, Slip};
use crate::engine::{BattleNews, Form, Stage, Stream, fingerprint};
use crate::model::{Battle, BattleKey, Outcome, Refusal, Turn};
use crate::rules;
use crate::tabletop::mission::{Announcement, Book, Name, Offer, Staging, Uses};
use crate::tabletop::{Battlefield, Profile};

/// News of a battle as the journal keeps it.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(in crate::campaign) struct BattleRecord {
    pub news: BattleNews,
    /// One, or three for the defender to choose from. They are laid for the campaign's choice of mission.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<Battlefield>,
    /// The rule set that they were laid for.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub tabletop: String,
    /// An announcement has one, unless it was first made in journal format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Likewise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub staging: Option<Staging>,
}

/// Makes the records of one command's battles.
pub(in crate::campaign) struct BattleRecorder<'a> {
    journal: &'a Journal,
    charter: &'a Charter,
    seed: u64,
    /// Most commands announce no battle, and need not read these.
    sources: OnceCell<Result<(Profile, Cow<'static, Book>), Refusal>>,
    /// The names that it has given, each with its battle's number. The journal may not have them yet.
    given: Vec<(String, u32)>,
}

impl<'a> BattleRecorder<'a> {
    pub fn new(journal: &'a Journal, charter: &'a Charter, seed: u64) -> Self {
        Self { journal, charter, seed, sources: OnceCell::new(), given: Vec::new() }
    }

    pub fn store(&mut self, command: i64, turn: Turn, number: u32, news: &BattleNews) -> Result<(), Refusal> {
        let body = self.record(news, number)?;
        self.journal.add_record(command, RecordKind::Battle, Row { turn, number, body })?;
        for (name, body) in self.given.drain(..) {
            self.journal.add_record(command, RecordKind::Name, Row { turn, number: index_of(&name), body })?;
        }
        Ok(())
    }

    pub fn record(&mut self, news: &BattleNews, number: u32) -> Result<BattleRecord, Refusal> {
        let bare =
            BattleRecord { news: news.clone(), fields: Vec::new(), tabletop: String::new(), name: None, staging: None };
        let Stage::Announced { ref battle, is_cornered, .. } = news.stage else { return Ok(bare) };
        let first: Option<BattleRecord> = self.journal.first_record(RecordKind::Battle, number)?;
        if let Some(first) = first.filter(|first| first.staging.is_none() && !first.fields.is_empty()) {
            return Ok(BattleRecord { news: bare.news, ..first });
        }
        // A correction may change the forces, but not the mission or the field of a game that was played.
        let played = battle_as_played(self.journal, number)?.filter(|(played, _)| battle.has_the_armies_of(played));
        let (battle, is_cornered) = played.as_ref().map_or((battle, is_cornered), |(then, was)| (then, *was));
        let setup = &*self.charter.setup;
        let (profile, book) = self.sources()?;
        let losses_count = rules::module(&setup.rules)?.about.form.of(battle) != Form::WINNER_ONLY;
        let serial = self.seed % 1000 + u64::from(number);
        let mut dice = self.dice("mission", battle.key);
        let announcement = Announcement { setup, profile, battle, losses_count, is_cornered, serial };
        let staging = Staging::draw(book, announcement, &mut |sides| dice.die(sides));
        let fields = self.fields(battle, &staging.offers[0])?;
        let uses = |name: &str| self.uses(name, number);
        let name = Name::choose(book, setup, battle.key, &fields[0].sights(), &mut |sides| dice.die(sides), &uses)?;
        self.given.push((name.base.clone(), number));
        let name = Some(name.to_string());
        Ok(BattleRecord { fields, tabletop: setup.tabletop.clone(), name, staging: Some(staging), ..bare })
    }

    /// The fields for a mission, under the rule set in force.
    pub fn fields(&self, battle: &Battle, offer: &Offer) -> Result<Vec<Battlefield>, Refusal> {
        let (profile, book) = self.sources()?;
        let wants = book.mission(&offer.mission).wants(offer.us);
        let mut dice = self.dice("battlefield", battle.key);
        let mut die = |sides| dice.die(sides);
        let lay = |_| Battlefield::lay_for(profile, battle.country, battle.key.situation, &wants, &mut die);
        Ok((0..if self.charter.setup.choose_field { 3 } else { 1 }).map(lay).collect())
    }

    fn sources(&self) -> Result<&(Profile, Cow<'static, Book>), Refusal> {
        let read = || Ok((self.charter.profile()?, Book::of(&self.charter.setup)?));
        self.sources.get_or_init(read).as_ref().map_err(Refusal::clone)
    }

    fn dice(&self, purpose: &str, key: BattleKey) -> Stream {
        Stream::keyed(self.seed, &format!("{purpose}|{}", key.spelt(&self.charter.setup)))
    }

    /// By battles other than this one.
    fn uses(&self, name: &str, number: u32) -> Result<Uses, Refusal> {
        let index = index_of(name);
        let stored = self.journal.records::<u32>(RecordKind::Name, &Span::Numbers(index..=index))?;
        let given = self.given.iter().filter(|(given, _)| given == name).map(|&(_, battle)| battle);
        let battles: BTreeSet<u32> =
            stored.iter().map(|row| row.body).chain(given).filter(|&it| it != number).collect();
        let entries =
            |&battle: &u32| self.journal.records::<Entry>(RecordKind::Battle, &Span::Numbers(battle..=battle));
        let latest = battles.last().map(entries).transpose()?.and_then(|mut rows| rows.pop());
        let came_to_blows =
            |stage| matches!(stage, Stage::Decided { result, .. } if result.outcome != Outcome::CalledOff);
        let fought = latest.is_some_and(|row| came_to_blows(row.body.news.stage));
        Ok(Uses { count: battles.len(), fought })
    }
}

/// A battle as it stood when it was last fought on the table, and whether its defender was cornered.
pub(in crate::campaign) fn battle_as_played(journal: &Journal, number: u32) -> Result<Option<(Battle, bool)>, Refusal> {
    let entered =
        journal.slips::<Slip>(Some(number))?.into_iter().rfind(|row| !row.undone && row.kind == SlipKind::Result);
    let game = entered.filter(|row| row.slip.report.outcome.is_some() && !row.slip.report.ruled);
    let Some(command) = game.and_then(|row| row.command) else { return Ok(None) };
    let announcement = |entry: Entry| match entry.news.stage {
        Stage::Announced { battle, is_cornered, .. } => Some((battle, is_cornered)),
        _ => None,
    };
    Ok(journal.battle_records_at(number, command)?.into_iter().find_map(announcement))
}

/// A record, read without its battlefields.
#[derive(Deserialize)]
struct Entry {
    news: BattleNews,
}

fn index_of(name: &str) -> u32 {
    let hash = fingerprint(name);
    (hash ^ hash >> 32 ^ hash >> 64 ^ hash >> 96) as u32
}
