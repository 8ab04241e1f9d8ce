//! Every battle's file: its announcement, its battlefield and its fate.

use std::collections::btree_map::{BTreeMap, Entry};

use indexmap::IndexMap;

use crate::campaign::store::journal::{RecordKind, Row};
use crate::campaign::store::{BattleRecord, BattleRecorder, Charter};
use crate::campaign::{Slip, Span, View};
use crate::engine::{Record, Stage};
use crate::model::{
    Action, Battle, BattleKey, BattleResult, Decided, Outcome, Refusal, Season, Setup, Side, Turn, words,
};
use crate::tabletop::Battlefield;
use crate::tabletop::mission::{FAIR, Offer, Staging};

#[derive(Clone, Debug)]
pub struct BattleFile {
    pub number: u32,
    pub battle: Battle,
    /// "Second Battle of Hatfield".
    pub title: String,
    pub why: String,
    /// Whether the defender had no retreat when it was announced.
    pub is_cornered: bool,
    /// None for a battle that was announced in journal format 1.
    pub season: Option<Season>,
    pub weather: String,
    /// The mission that is to be played.
    pub mission: Offer,
    /// The campaign's choice of mission, and then what the players may take instead.
    pub offers: Vec<Offer>,
    pub field: Battlefield,
    /// Those that the defender could choose from, the chosen one among them.
    pub fields: Vec<Battlefield>,
    pub fate: Fate,
    /// The charter that it is set up under: the one in force until it has a result.
    pub(super) charter: i64,
}

impl BattleFile {
    /// Whether one has been entered, even if it is not yet in force.
    pub fn has_result(&self) -> bool {
        matches!(self.fate, Fate::Waiting | Fate::Decided { .. })
    }

    /// Whether it was fought on the table.
    pub fn was_played(&self) -> bool {
        matches!(&self.fate, Fate::Decided { result, .. } if result.decided == Decided::Fought)
    }

    /// Whether it has a result, in which bad weather kept the armies apart.
    pub fn is_a_stand_off(&self) -> bool {
        matches!(&self.fate, Fate::Decided { result, .. } if result.outcome == Outcome::CalledOff)
    }

    /// Its title, unless it never came to blows.
    pub fn heading(&self, setup: &Setup) -> String {
        match self.is_a_stand_off() {
            true => format!("Stand-off in {}", setup.region(self.battle.key.region)),
            false => self.title.clone(),
        }
    }

    /// Whether it was announced in journal format 1.
    pub fn is_of_format_1(&self) -> bool {
        self.season.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly every battle is decided")]
pub enum Fate {
    Open,
    /// Its result is entered, and waits for an earlier battle or an answer.
    Waiting,
    Decided {
        result: BattleResult,
        summary: String,
        /// The mission's, if the result was given as one.
        ending: Option<String>,
        note: Option<String>,
        photos: Vec<i64>,
    },
    Cancelled(String),
}

impl View<'_> {
    pub fn number(&self, key: BattleKey) -> Result<u32, Refusal> {
        Ok(self.campaign.journal.battle_number(&key.spelt(self.setup()))?)
    }

    /// In order of announcement.
    pub fn battles(&self, span: &Span) -> Result<Vec<BattleFile>, Refusal> {
        let mut files: IndexMap<u32, BattleFile> = IndexMap::new();
        let mut recorder = BattleRecorder::new(&self.campaign.journal, &self.campaign.charter, self.seating().seed);
        let mut charters = BTreeMap::new();
        for Row { number, body, .. } in self.filed(span, &mut recorder)? {
            let fate = match body.news.stage {
                Stage::Announced { .. } => {
                    files.extend(self.announced(number, body, &mut charters)?.map(|file| (number, file)));
                    continue;
                }
                Stage::Decided { result, summary } => {
                    let Slip { ending, note, photos, .. } = self.slip_in_force(number)?.unwrap_or_default();
                    Fate::Decided { result, summary, ending, note, photos }
                }
                Stage::Cancelled { why } => Fate::Cancelled(why),
            };
            files.entry(number).and_modify(|file| file.fate = fate);
        }
        Ok(files.into_values().collect())
    }

    fn charter_of(&self, number: u32, key: BattleKey) -> Result<i64, Refusal> {
        let is_undecided = self.campaign.board().battle(key).is_some_and(|battle| battle.result.is_none());
        let is_open = is_undecided && self.campaign.play.waiting_report(key).is_none();
        let earlier = if is_open { None } else { self.campaign.journal.charter_of_battle(number)? };
        Ok(earlier.unwrap_or(self.campaign.head.charter))
    }

    /// Whether the player's own profile in this charter is not as it was when the battle was announced.
    fn has_another_profile(&self, number: u32, id: i64, charter: &Charter) -> Result<bool, Refusal> {
        if charter.own_profile.is_none() {
            return Ok(false);
        }
        match self.campaign.journal.charter_of_announcement(number)? {
            Some(then) if then != id => Ok(self.campaign.charter(then)?.own_profile != charter.own_profile),
            _ => Ok(false),
        }
    }

    /// `charters` keeps those that have been read.
    fn announced(
        &self,
        number: u32,
        record: BattleRecord,
        charters: &mut BTreeMap<i64, Charter>,
    ) -> Result<Option<BattleFile>, Refusal> {
        let BattleRecord { news, fields, tabletop, name, staging } = record;
        let Stage::Announced { mut battle, why, is_cornered } = news.stage else { return Ok(None) };
        let (season, weather, offers) = match staging {
            Some(Staging { season, weather, offers }) => (Some(season), weather, offers),
            None => (None, FAIR.to_owned(), vec![Offer::pitched()]),
        };
        let taken = self.campaign.desk.missions.get(&battle.key.spelt(self.setup()));
        let chosen = offers.iter().position(|offer| Some(&offer.mission) == taken).unwrap_or(0);
        let on_the_board = self.campaign.board().battle(battle.key);
        let id = self.charter_of(number, battle.key)?;
        let charter = match charters.entry(id) {
            Entry::Occupied(read) => read.into_mut(),
            Entry::Vacant(unread) => unread.insert(self.campaign.charter(id)?),
        };
        // If the players changed rule sets before they fought it, it needs a field that is legal under the new one.
        let is_outdated = tabletop != charter.setup.tabletop || self.has_another_profile(number, id, charter)?;
        let recorder = BattleRecorder::new(&self.campaign.journal, charter, self.seating().seed);
        let fields = if is_outdated || chosen > 0 { recorder.fields(&battle, &offers[chosen])? } else { fields };
        let Some(field) = self.chosen_field(&battle, &fields).cloned() else { return Ok(None) };
        // Whether a battle is firm, and its units' records, change as others are fought, so they are read from the board.
        battle.after = on_the_board.map(|battle| battle.after.clone()).unwrap_or_default();
        if let Some(now) = on_the_board {
            battle.edges.clone_from(&now.edges);
            for side in Side::BOTH {
                battle.forces[side].regiments.clone_from(&now.forces[side].regiments);
            }
        }
        self.campaign.board().rolls().apply_names(&mut battle);
        Ok(Some(BattleFile {
            number,
            title: name.unwrap_or_else(|| words::capitalised(&battle.key.title(self.setup()))),
            fate: if self.campaign.play.waiting_report(battle.key).is_some() { Fate::Waiting } else { Fate::Open },
            mission: offers[chosen].clone(),
            battle,
            why,
            is_cornered,
            season,
            weather,
            offers,
            field,
            fields,
            charter: id,
        }))
    }

    /// With those of the open step, which are not in the journal yet.
    fn filed(&self, span: &Span, recorder: &mut BattleRecorder) -> Result<Vec<Row<BattleRecord>>, Refusal> {
        let mut rows = self.campaign.journal.records(RecordKind::Battle, span)?;
        for &(turn, ref record) in self.campaign.play.records() {
            if let Record::Battle(news) = record {
                let number = self.number(news.key)?;
                let row = Row { turn, number, body: recorder.record(news, number)? };
                rows.extend(span.contains(&row).then_some(row));
            }
        }
        Ok(rows)
    }

    /// The latest battle of an earlier turn that was decided and that each test picks out, within living memory.
    pub fn last_battles<const N: usize>(
        &self,
        before: Turn,
        tests: [&dyn Fn(BattleKey) -> bool; N],
    ) -> Result<[Option<BattleFile>; N], Refusal> {
        const LIVING_MEMORY: Turn = 120;
        const TURNS_AT_A_TIME: Turn = 10;
        let mut found = [const { None }; N];
        let oldest = before.saturating_sub(LIVING_MEMORY).max(1);
        for last in (oldest..before).rev().step_by(TURNS_AT_A_TIME as usize) {
            let files = self.battles(&Span::Turns((last + 1).saturating_sub(TURNS_AT_A_TIME)..=last))?;
            let decided =
                files.iter().filter(|file| matches!(file.fate, Fate::Decided { .. }) && !file.is_a_stand_off());
            for (found, test) in found.iter_mut().zip(tests).filter(|(found, _)| found.is_none()) {
                *found = decided.clone().rfind(|file| test(file.battle.key)).cloned();
            }
            if found.iter().all(Option::is_some) {
                break;
            }
        }
        Ok(found)
    }

    /// Those without a result: the firm ones first, and among them the players' own.
    pub fn open_battles(&self) -> Result<Vec<BattleFile>, Refusal> {
        let turn = self.campaign.board().turn;
        Ok(self.open_among(self.battles(&Span::Turns(turn..=turn))?))
    }

    pub(in crate::campaign) fn open_among(&self, mut files: Vec<BattleFile>) -> Vec<BattleFile> {
        let is_played = |file: &BattleFile| self.seating().has_a_person_in(file.battle.key);
        files.retain(|file| file.fate == Fate::Open);
        let arranged = self.campaign.board().rulings.arranged.as_ref().and_then(|arranged| arranged.key);
        files.sort_by_key(|file| (Some(file.battle.key) != arranged, !file.battle.is_firm(), !is_played(file)));
        files
    }

    /// A battle by its number, or else the first open one.
    pub fn battle(&self, number: Option<u32>) -> Result<BattleFile, Refusal> {
        if let Some(number) = number
            && let Some(file) = self.battles(&Span::Numbers(number..=number))?.pop()
        {
            return Ok(file);
        }
        let mut open = self.open_battles()?;
        if number.is_none() && !open.is_empty() {
            return Ok(open.remove(0));
        }
        let refusal = Refusal::new(match number {
            None => "No battle is open.".to_owned(),
            Some(number) if self.campaign.journal.battle_key(number).is_ok() => {
                format!("There is no battle {number} now: an undo or a correction has taken it back.")
            }
            Some(number) => format!("There is no battle {number}."),
        });
        Err(match self.question() {
            _ if !open.is_empty() => refusal
                .hint(format!("Open now: {}.", words::list(open.iter().map(|file| format!("battle {}", file.number))))),
            Some(_) => refusal.hint("A question comes first.").action(Action::Answer),
            None if self.is_over() => refusal.hint("The campaign is over."),
            None => refusal
                .hint(self.awaited_orders().unwrap_or("Play is waiting for somebody else.".to_owned()))
                .action(Action::SeeStatus),
        })
    }
}
