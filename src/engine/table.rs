//! How rules get dice, decisions and results, and tell what happened.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::{
    Amount, BattleNews, Card, Choice, Deck, Event, Faces, Menu, Record, Recorder, Report, Stage, Subject, Throw,
    Weight, Working, registry,
};
use crate::model::{Battle, BattleKey, Books, Entry, Points, PowerId, Rule, Setup, Turn, words};

/// There is no answer yet. The step will be run again from its start when there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause;

/// What anything returns that may have to wait for an answer.
pub type Flow<T> = Result<T, Pause>;

/// Where answers come from.
pub trait Source {
    /// The index of one option.
    fn one_of(&mut self, menu: &dyn Menu) -> Flow<usize>;
    /// The indexes of several options.
    fn some_of(&mut self, menu: &dyn Menu, count: RangeInclusive<usize>) -> Flow<Vec<usize>>;
    /// A number within the amount's range.
    fn number(&mut self, amount: &Amount) -> Flow<Points>;
    /// The face of a die or a card, without modifiers.
    fn face(&mut self, throw: &Throw) -> Flow<u32>;
    /// An index below `count`, by chance.
    fn lot(&mut self, topic: &'static str, subject: Subject, count: usize) -> usize;
    /// A result for whichever of these firm battles has one.
    fn report(&mut self, awaited: &[BattleKey]) -> Flow<(BattleKey, Report)>;
    /// Has this battle diced when it is awaited, unless a result for it is there already.
    fn dice_at_once(&mut self, _battle: BattleKey) {}
    /// Drops any result that was waiting for this battle, and says whether there was one.
    fn set_aside(&mut self, battle: BattleKey) -> bool;
    /// Whether a person moves this power.
    fn is_played(&self, power: PowerId) -> bool;
    /// Whether the dated events of this turn may be known.
    fn foresees(&self, turn: Turn) -> bool;
    /// Whether this is a rehearsal that has passed the point where play really stands.
    fn is_ahead_of_play(&self) -> bool {
        false
    }
    /// Gives the dice and questions that follow to this extra, or with none back to the module.
    fn switch_to(&mut self, extra: Option<&'static str>);
    /// Whether extras that change no number must run all the same.
    fn needs_the_story(&self) -> bool {
        true
    }
    /// None if history is not being recorded, so that no sentence is built.
    fn recorder(&mut self) -> Option<&mut Recorder>;
}

/// What a rule asks for dice, decisions and results, and tells events to.
pub struct Table<'a> {
    pub(super) setup: &'a Setup,
    pub(super) source: &'a mut dyn Source,
    is_recording: bool,
    /// Whether a question is open already, so that no other may be put.
    pub(super) is_paused: bool,
}

impl<'a> Table<'a> {
    /// A table whose answers come from this source.
    pub fn new(setup: &'a Setup, source: &'a mut dyn Source) -> Self {
        Self { setup, is_recording: source.recorder().is_some(), is_paused: false, source }
    }

    fn answerer(&mut self) -> Flow<&mut dyn Source> {
        if self.is_paused { Err(Pause) } else { Ok(&mut *self.source) }
    }

    /// One of the options.
    pub fn choose<T: Copy>(&mut self, choice: Choice<T>) -> Flow<T> {
        assert!(!choice.options.is_empty(), "the question “{}” has no options", choice.ask.topic);
        Ok(choice.options[self.answerer()?.one_of(&choice)?])
    }

    /// Several of the options. The computer takes those that are advised above 0.
    pub fn choose_some<T: Copy>(&mut self, choice: Choice<T>, count: RangeInclusive<usize>) -> Flow<Vec<T>> {
        let size = choice.options.len();
        let least = size.min(*count.start());
        let most = size.min(*count.end());
        if least == size || most == 0 {
            return Ok(choice.options[..most].to_vec());
        }
        Ok(self.answerer()?.some_of(&choice, least..=most)?.into_iter().map(|at| choice.options[at]).collect())
    }

    /// A number in the range. If the range holds only one, nobody is asked.
    pub fn number(&mut self, amount: Amount) -> Flow<Points> {
        if amount.range.start() >= amount.range.end() {
            return Ok(*amount.range.start());
        }
        self.answerer()?.number(&amount)
    }

    /// The die with its modifiers. It is shown with the next event that is told.
    pub fn roll(&mut self, throw: Throw) -> Flow<i32> {
        let face = self.answerer()?.face(&throw)?;
        self.write(|recorder| recorder.roll(&throw, face));
        Ok(face as i32 + throw.modifiers.iter().map(|(change, _)| change).sum::<i32>())
    }

    /// Takes a card from the deck. It is shown with the next event that is told.
    pub fn draw(
        &mut self,
        deck: &mut Deck,
        topic: &'static str,
        subject: Subject,
        label: &dyn Fn() -> String,
    ) -> Flow<Card> {
        let face = self.roll(Throw { faces: Faces::Cards(*deck), ..Throw::d6(topic, subject, label) })?;
        Ok(deck.take(face as u32))
    }

    /// Rolls or draws for each item as one handful, so that a player with real dice is asked for them together.
    pub fn handful<T: Copy, R>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut roll: impl FnMut(&mut Self, T) -> Flow<R>,
    ) -> Flow<SmallVec<[(T, R); 16]>> {
        let mut rolled = SmallVec::new();
        let mut flow = Ok(());
        for item in items {
            match roll(self, item) {
                Ok(roll) => rolled.push((item, roll)),
                Err(pause) => flow = Err(pause),
            }
        }
        flow.map(|()| rolled)
    }

    /// An index below `count`, by a chance that is never rolled with real dice: which unit falls, who moves next.
    pub fn lot(&mut self, topic: &'static str, subject: Subject, count: usize) -> usize {
        if count <= 1 { 0 } else { self.source.lot(topic, subject, count) }
    }

    /// Keeps an open battle from waiting for the table. Call it in the step that awaits the result.
    pub fn dice_at_once(&mut self, battle: BattleKey) {
        self.source.dice_at_once(battle);
    }

    /// Whether a person moves this power.
    pub fn is_played(&self, power: PowerId) -> bool {
        self.source.is_played(power)
    }

    /// Whether the scenario's events of this turn may happen. A future is told none that is still secret.
    pub fn foresees(&self, turn: Turn) -> bool {
        self.source.foresees(turn)
    }

    /// Whether this is a rehearsal of one power's orders that has passed the point where play really stands.
    pub(crate) fn is_ahead_of_play(&self) -> bool {
        self.source.is_ahead_of_play()
    }

    /// Whether events are being recorded. In a simulation they are not.
    pub fn is_recording(&self) -> bool {
        self.is_recording
    }

    /// Tells an event as ordinary news. Give a whole sentence; it is built only if events are being recorded.
    pub fn tell(&mut self, rule: &Rule, text: impl FnOnce() -> String) {
        self.tell_as(Weight::News, rule, text);
    }

    /// Tells an event that is greater or smaller than ordinary news.
    pub fn tell_as(&mut self, weight: Weight, rule: &Rule, text: impl FnOnce() -> String) {
        let terms = &self.setup.terms;
        self.quote(weight, rule, || terms.say(text()));
    }

    /// Tells what a scenario's author wrote, with no word of it put into the world's own terms.
    pub(crate) fn quote(&mut self, weight: Weight, rule: &Rule, text: impl FnOnce() -> String) {
        self.write(|recorder| recorder.event(rule, weight, None, &text()));
    }

    /// News of a power's gold, strength or plans, which fog of war hides from the others.
    pub fn confide(&mut self, power: PowerId, rule: &Rule, text: impl FnOnce() -> String) {
        self.confide_as(Weight::News, power, rule, text);
    }

    pub(crate) fn confide_as(&mut self, weight: Weight, power: PowerId, rule: &Rule, text: impl FnOnce() -> String) {
        let terms = &self.setup.terms;
        self.write(|recorder| recorder.event(rule, weight, Some(power), &terms.say(text())));
    }

    /// A line of the sum behind the next event, for `why`.
    pub fn working(&mut self, line: impl FnOnce() -> String) {
        let terms = &self.setup.terms;
        self.write(|recorder| recorder.working.push(Working::Line(words::capitalised(&terms.say(line())))));
    }

    /// Marks the events that follow in this step as this battle's doing.
    pub fn about(&mut self, battle: impl Into<Option<BattleKey>>) {
        self.replace_battle(battle.into());
    }

    /// Gives the battle that events were about before.
    pub(super) fn replace_battle(&mut self, battle: Option<BattleKey>) -> Option<BattleKey> {
        let recorder = if self.is_recording { self.source.recorder() } else { None };
        std::mem::replace(&mut recorder?.battle, battle)
    }

    /// Records the events and entries that `run` makes under the rules of a lending module or an extra.
    pub(super) fn under_rules_of<T>(&mut self, owner: &str, run: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = self.source.recorder().map_or(0, |recorder| recorder.records.len());
        let result = run(self);
        for (_, record) in self.source.recorder().into_iter().flat_map(|recorder| &mut recorder.records[earlier..]) {
            if let Record::Event(Event { rule, .. }) | Record::Entry(Entry { rule, .. }) = record {
                *rule = registry::qualified_id(owner, rule);
            }
        }
        result
    }

    /// Runs an extra's hook, with its own dice and rules, and apart from any working that the module has begun.
    pub(super) fn for_extra(
        &mut self,
        name: &'static str,
        battle: Option<BattleKey>,
        hook: impl FnOnce(&mut Self) -> Flow<()>,
    ) -> Flow<()> {
        let of_module =
            self.source.recorder().map(|recorder| (recorder.reason.take(), std::mem::take(&mut recorder.working)));
        let earlier_battle = self.replace_battle(battle);
        self.source.switch_to(Some(name));
        let flow = self.under_rules_of(name, hook);
        self.source.switch_to(None);
        self.replace_battle(earlier_battle);
        if let Some((recorder, (reason, working))) = self.source.recorder().zip(of_module) {
            debug_assert!(flow.is_err() || recorder.working.is_empty(), "no event explains {:?}", recorder.working);
            recorder.reason = reason;
            recorder.working = working;
        }
        flow
    }

    pub(super) fn battle_news(&mut self, battle: &Battle, stage: impl FnOnce() -> Stage) {
        self.write(|recorder| recorder.add(Record::Battle(Box::new(BattleNews { key: battle.key, stage: stage() }))));
    }

    pub(super) fn write(&mut self, write: impl FnOnce(&mut Recorder)) {
        if self.is_recording
            && let Some(recorder) = self.source.recorder().filter(|recorder| recorder.is_recording())
        {
            write(recorder);
        }
    }
}

impl Books for Table<'_> {
    fn setup(&self) -> &Setup {
        self.setup
    }

    fn enter(&mut self, entry: impl FnOnce() -> Entry) {
        let terms = &self.setup.terms;
        self.write(|recorder| {
            let entry = entry();
            recorder.add(Record::Entry(Entry { reason: words::capitalised(&terms.say(&entry.reason)), ..entry }));
        });
    }
}
