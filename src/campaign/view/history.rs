//! What has happened: events, their reasons, the ledger and past turns.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::campaign::store::journal::{Command, RecordKind, Row, SlipKind, SlipRow};
use crate::campaign::{Slip, Span, View};
use crate::engine::{Event, Fork, Record, Weight, Working, common};
use crate::model::{Action, BattleKey, Entry, Points, Refusal, Rule, Turn, words};

/// An event, ready to be shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Story {
    pub id: u32,
    pub turn: Turn,
    pub date: String,
    pub text: String,
    pub weight: Weight,
    pub rule: String,
    /// Why the computer chose it.
    pub reason: Option<String>,
    /// The dice and sums behind it.
    pub working: Vec<String>,
    /// The battle whose doing it is.
    pub battle: Option<u32>,
    #[serde(skip)]
    pub battle_key: Option<BattleKey>,
    /// It tells only of a power's spending, takings or orders, which a report leaves to the ledger.
    #[serde(skip)]
    pub is_bookkeeping: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Explanation {
    pub story: Story,
    /// None if a later version has dropped the rule.
    pub rule: Option<&'static Rule>,
    /// The earlier events whose dice brought it about.
    pub causes: Vec<Story>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LedgerRow {
    pub turn: Turn,
    pub date: String,
    pub power: String,
    pub account: String,
    pub change: Points,
    pub balance: Points,
    pub reason: String,
}

impl Story {
    /// The computer's reason, unless dice have had the last word: a storm is not what it meant.
    pub fn motive(&self) -> Option<&str> {
        self.reason.as_deref().filter(|_| self.working.is_empty() || self.battle.is_some())
    }

    pub fn with_reason(&self) -> String {
        self.motive().map_or_else(|| self.text.clone(), |reason| words::because(&self.text, reason))
    }

    pub fn is_an_extras(&self) -> bool {
        self.rule.split_once('/').is_some_and(|(owner, _)| crate::extras::all().any(|extra| extra.about.name == owner))
    }

    /// Whether it carries on the story of the last fortune card, as a choice or its outcome does.
    pub fn follows_a_card(&self) -> bool {
        crate::extras::follows_a_card(&self.rule, &self.working)
    }

    /// Whether it is a dated event's own news.
    pub fn is_tidings(&self) -> bool {
        self.rule == common::HISTORY.id && self.weight == Weight::Headline
    }

    /// Whether it is a scenario's dated event or the referee's word, and not the rules' doing.
    pub fn is_from_outside(&self) -> bool {
        [common::HISTORY.id, common::REFEREE.id].contains(&&*self.rule)
    }
}

impl View<'_> {
    pub(in crate::campaign) fn open_events(&self) -> impl Iterator<Item = Row<Event>> {
        let events = self.campaign.play.records().iter().filter_map(|(turn, record)| match record {
            Record::Event(event) => Some((*turn, event)),
            _ => None,
        });
        events.zip(self.campaign.head.events + 1..).map(|((turn, event), number)| Row {
            turn,
            number,
            body: event.clone(),
        })
    }

    pub fn stories(&self, span: &Span) -> Result<Vec<Story>, Refusal> {
        let mut events: Vec<Row<Event>> = self.campaign.journal.records(RecordKind::Event, span)?;
        events.extend(self.open_events().filter(|row| span.contains(row)));
        events.retain(|row| row.body.private_to.is_none_or(|power| self.may_know(power)));
        events.into_iter().map(|row| self.story(row)).collect()
    }

    fn story(&self, Row { turn, number: id, body: event }: Row<Event>) -> Result<Story, Refusal> {
        let Event { text, rule, weight, working, reason, battle, private_to } = event;
        let mut story = Story {
            id,
            turn,
            date: self.setup().calendar.span(turn),
            text,
            weight,
            rule,
            reason: reason.filter(|_| !self.is_fogged()),
            working: working.iter().map(Working::spelt).collect(),
            battle: battle.map(|key| self.number(key)).transpose()?,
            battle_key: battle,
            is_bookkeeping: false,
        };
        let is_news = self.module().about.confided_news.iter().any(|rule| rule.id == story.rule);
        story.is_bookkeeping = private_to.is_some() && !is_news && !story.is_an_extras() && !story.is_from_outside();
        Ok(story)
    }

    /// The rule and the dice behind an event.
    pub fn why(&self, event: u32) -> Result<Explanation, Refusal> {
        let story = self
            .stories(&Span::Numbers(event..=event))?
            .pop()
            .ok_or_else(|| Refusal::new(format!("There is no event {event} in the log.")).action(Action::SeeLog))?;
        let annals = self.annals(story.turn.saturating_sub(1).max(1)..=story.turn)?;
        let annal = annals.events.iter().find(|annal| annal.story.id == event);
        let causes = annal.map(|annal| annals.dice_behind(annal)).unwrap_or_default();
        Ok(Explanation { causes: causes.into_iter().cloned().collect(), ..self.explain(story) })
    }

    /// Every event of a battle, from its announcement to its aftermath.
    pub fn why_battle(&self, number: u32) -> Result<Vec<Explanation>, Refusal> {
        let file = self.battle(Some(number))?;
        let turn = file.battle.key.turn;
        let is_its =
            |story: &Story| story.battle == Some(number) || file.fate == super::Fate::Cancelled(story.text.clone());
        Ok(self
            .stories(&Span::Turns(turn..=turn))?
            .into_iter()
            .filter(is_its)
            .map(|story| self.explain(story))
            .collect())
    }

    fn explain(&self, story: Story) -> Explanation {
        Explanation { rule: self.module().about.rule(&story.rule), story, causes: Vec::new() }
    }

    pub fn entries(&self, turns: RangeInclusive<Turn>) -> Result<Vec<(Turn, Entry)>, Refusal> {
        let stored = self
            .campaign
            .journal
            .records(RecordKind::Entry, &Span::Turns(turns.clone()))?
            .into_iter()
            .map(|row| (row.turn, row.body));
        let open = self.campaign.play.records().iter().filter_map(|(turn, record)| match record {
            Record::Entry(entry) if turns.contains(turn) => Some((*turn, entry.clone())),
            _ => None,
        });
        Ok(stored.chain(open).filter(|(_, entry): &(Turn, Entry)| self.may_know(entry.power)).collect())
    }

    pub fn ledger(&self, turns: RangeInclusive<Turn>) -> Result<Vec<LedgerRow>, Refusal> {
        let setup = self.setup();
        let row = |(turn, Entry { power, account, change, balance, reason, .. })| {
            let date = setup.calendar.when(turn);
            let power = setup.powers[power].name.clone();
            LedgerRow { turn, date, power, account: account.name().to_owned(), change, balance, reason }
        };
        Ok(self.entries(turns)?.into_iter().map(row).collect())
    }

    /// A turn that has begun, or else the present one.
    pub fn turn(&self, turn: Option<Turn>) -> Result<Turn, Refusal> {
        let present = self.campaign.board().turn;
        match turn.unwrap_or(present) {
            turn if (1..=present).contains(&turn) => Ok(turn),
            turn => Err(Refusal::new(format!("There has been no turn {turn}."))
                .hint(format!("The campaign is in turn {present}."))),
        }
    }

    /// One turn that has begun, or else all of them.
    pub fn turns(&self, turn: Option<Turn>) -> Result<RangeInclusive<Turn>, Refusal> {
        Ok(turn.unwrap_or(1)..=self.turn(turn)?)
    }

    /// What undo would take back, if anything.
    pub fn undoable(&self) -> Option<&str> {
        self.campaign.head.previous.map(|_| self.campaign.head.summary.as_str())
    }

    /// Says that the last command is done.
    pub fn confirmation(&self) -> String {
        format!("Done: {}.", self.campaign.head.summary)
    }

    pub fn redoable(&self) -> Result<Option<String>, Refusal> {
        Ok(self.campaign.journal.undone_after(self.campaign.head.id)?.map(|command| command.summary))
    }

    /// A sentence for anyone to read, if the last thing done was an undo or a correction.
    pub fn reversal(&self) -> Option<&'static str> {
        let head = &self.campaign.head;
        match self.redoable() {
            Ok(Some(_)) => Some("The last entry has been undone."),
            _ => (head.previous != head.parent).then_some("An earlier result has been corrected."),
        }
    }

    /// The latest correction that played history again, unless it was undone or play has since gone far beyond it.
    pub(super) fn last_correction(&self) -> Result<Option<Command>, Refusal> {
        const MOST_TURNS_BACK: Turn = 12;
        let first = self.campaign.board().turn.saturating_sub(MOST_TURNS_BACK);
        let mut wanted = Some(self.campaign.head.id);
        for command in self.campaign.journal.given_in(first..=Turn::MAX)? {
            if Some(command.id) == wanted && command.is_a_replay() {
                return Ok(Some(command));
            } else if Some(command.id) == wanted {
                wanted = command.previous;
            }
        }
        Ok(None)
    }

    /// The battles whose results have been corrected in this turn or the last, in more than a note or a photograph.
    /// Each has a sentence on how it now stands.
    pub fn corrected_battles(&self) -> Result<Vec<(u32, String)>, Refusal> {
        let journal = &self.campaign.journal;
        let mut replays = journal.given_in(self.campaign.board().turn.saturating_sub(1)..=Turn::MAX)?;
        replays.retain(Command::is_a_replay);
        let mut slips = if replays.is_empty() { Vec::new() } else { journal.slips::<Slip>(None)? };
        slips.retain(|row| !row.undone);
        let is_recent = |row: &&SlipRow<Slip>| {
            row.kind == SlipKind::Correction && replays.iter().any(|command| Some(command.id) == row.command)
        };
        let numbers: BTreeSet<u32> = slips.iter().filter(is_recent).map(|row| row.battle).collect();
        let standing = |number| {
            let mut reports = slips.iter().rev().filter(|row| row.battle == number).map(|row| &row.slip.report);
            let now = reports.next()?;
            let verdict = self.verdict(&self.battle(Some(number)).ok()?.battle, now);
            Some(match reports.find(|&before| before != now) {
                Some(before) if before.outcome == now.outcome => {
                    format!("It still stands as {verdict}, but its losses or other details have changed.")
                }
                _ => format!("It now stands as {verdict}."),
            })
        };
        Ok(numbers.into_iter().filter_map(|number| Some((number, standing(number)?))).collect())
    }

    /// The moment before the last result that a person entered, and that battle's number.
    pub fn fork_before_last_result(&self) -> Result<Option<(Fork, u32)>, Refusal> {
        let line = self.campaign.journal.line()?;
        let last = line.array_windows().rev().find_map(|[before, command]| Some((before, command.battle_entered()?)));
        let Some((before, battle)) = last.filter(|(before, _)| before.charter == self.campaign.head.charter) else {
            return Ok(None);
        };
        let draft = self.campaign.paused_after(before.clone())?;
        Ok(Some((draft.play.fork(&draft.desk.seating), battle)))
    }
}
