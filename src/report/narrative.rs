//! Events told as prose: paragraphs, and an account of each battle in its place among them.

use std::collections::BTreeSet;

use serde::Serialize;

use super::document::Press;
use super::events::is_result;
use super::threads::Told;
use crate::campaign::{BattleFile, Fate, Story};
use crate::model::{Decided, Refusal, Side, words};

/// In letters: a paragraph that may end when the scene changes, and one that must end.
const LONG_ENOUGH: usize = 120;
const TOO_LONG: usize = 560;

/// A battle that has been decided.
#[derive(Clone, Serialize)]
pub struct Account {
    id: u32,
    title: String,
    /// "Diced", "Fought on the table as “Ambush”".
    how: String,
    sides: String,
    /// Why it came about, the result, and what followed.
    text: String,
    /// How it went on the table, if it was played with the companion.
    record: Option<String>,
    note: Option<String>,
    photos: Vec<String>,
}

/// A paragraph, or else a battle.
#[derive(Default, Serialize)]
pub struct Passage {
    pub text: String,
    pub battle: Option<Account>,
}

#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Passages(Vec<Passage>);

impl Passages {
    /// Adds sentences to the last paragraph, unless that is long enough and they open a new scene.
    pub fn write(&mut self, text: &str, follows: bool) {
        let most = if follows { TOO_LONG } else { LONG_ENOUGH };
        match self.0.last_mut().filter(|last| last.battle.is_none() && last.text.len() < most) {
            Some(paragraph) => paragraph.text += &format!(" {text}"),
            None => self.0.push(Passage { text: text.to_owned(), battle: None }),
        }
    }

    pub fn add(&mut self, battle: Account) {
        self.0.push(Passage { text: String::new(), battle: Some(battle) });
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = String> {
        self.0.iter().filter(|passage| passage.battle.is_none()).map(|passage| passage.text.clone())
    }

    pub fn accounts(&self) -> impl Iterator<Item = Account> {
        self.0.iter().filter_map(|passage| passage.battle.clone())
    }
}

/// Tells one report or one chapter. It gives each of the computer's reasons, and each dated event's news, only once.
#[derive(Default)]
pub struct Narrator {
    reasons_given: BTreeSet<String>,
    /// The dated events that have been told. A battle's announcement may begin with the same words.
    tidings: Vec<String>,
}

impl Narrator {
    pub fn passages(&mut self, press: &mut Press, told: &[Told], battles: &[BattleFile]) -> Result<Passages, Refusal> {
        let mut passages = Passages::default();
        for run in runs(told) {
            match decided_in(press, run, battles) {
                Some(file) => passages.add(self.account(press, run, file)?),
                None => passages.write(&self.tell_all(run), run[0].follows && run[0].event.story.reason.is_none()),
            }
        }
        Ok(passages)
    }

    pub fn account(&mut self, press: &mut Press, run: &[Told], file: &BattleFile) -> Result<Account, Refusal> {
        account(press, file, self.tell_all(run))
    }

    pub fn tell_all(&mut self, run: &[Told]) -> String {
        run.iter().map(|told| self.tell(&told.event.story)).collect::<Vec<_>>().join(" ")
    }

    pub fn tell(&mut self, story: &Story) -> String {
        let after_tidings = |news: &String| story.text.strip_prefix(news)?.strip_prefix(' ');
        let text = self.tidings.iter().find_map(after_tidings).unwrap_or(&story.text).to_owned();
        if story.is_tidings() {
            self.tidings.push(text.clone());
        }
        match story.motive().filter(|&reason| self.reasons_given.insert(reason.to_owned())) {
            Some(reason) => words::because(&text, reason),
            None => text,
        }
    }
}

/// The events of one battle that are told together, or any other event alone.
pub fn runs<'a, 'b>(told: &'b [Told<'a>]) -> impl Iterator<Item = &'b [Told<'a>]> {
    told.chunk_by(|one, next| one.event.story.battle.is_some() && one.event.story.battle == next.event.story.battle)
}

/// The battle whose result is among these events.
pub fn decided_in<'a>(press: &Press, run: &[Told], battles: &'a [BattleFile]) -> Option<&'a BattleFile> {
    battles.iter().find(|file| run.iter().any(|told| is_result(press.campaign.setup(), told.event, file)))
}

fn account(press: &mut Press, file: &BattleFile, text: String) -> Result<Account, Refusal> {
    let Fate::Decided { result, ending, note, photos, .. } = &file.fate else {
        return Err(Refusal::new(format!("Battle {} has not been decided.", file.number)));
    };
    let campaign = press.campaign;
    let id = file.number;
    let mut pictures = Vec::new();
    for (&photo, number) in photos.iter().zip(1..) {
        pictures.extend(press.photo(&format!("battle-{id}-{number}"), campaign.photo(photo)?));
    }
    let [attacker, defender] = Side::BOTH.map(|side| campaign.force_card(&file.battle.forces[side]).in_brief());
    Ok(Account {
        id,
        title: file.heading(campaign.setup()),
        how: match result.decided {
            Decided::Fought => fought(file, ending.as_deref()),
            Decided::Diced => "Diced".to_owned(),
            Decided::Ruled => "Ruled by the referee".to_owned(),
        },
        sides: format!("{attacker}, against {}", words::continued(&defender)),
        text,
        record: if result.decided == Decided::Fought { campaign.solo_record(id)? } else { None },
        note: note.clone(),
        photos: pictures,
    })
}

fn fought(file: &BattleFile, ending: Option<&str>) -> String {
    let mission = (!file.mission.is_pitched()).then(|| format!(" as {}", words::quoted(&file.mission.mission)));
    let ending = ending.map(|ending| format!(", which ended {}", words::quoted(ending)));
    format!("Fought on the table{}{}", mission.unwrap_or_default(), ending.unwrap_or_default())
}
