//! What every module must do, checked on one of its scenarios. Each check panics at the first fault.

#[doc(hidden)]
mod audit;
mod extras;
mod lives;
#[doc(hidden)]
mod player;
#[cfg(test)]
mod tests;

#[doc(hidden)]
pub use audit::{audited_play, books_add_up};
pub use extras::check_extras;
#[doc(hidden)]
pub use player::{Move, Player};

use crate::campaign::{Campaign, Fate, Options, ResultEntry, Span, Verdict};
use crate::engine::{DiceMode, Level, Record, Recorder, Stream, common};
use crate::model::{Outcome, Side, Turn};
use crate::scenario::{Scenario, Source};

/// How many answers and results the checks that play by hand go through.
const MOVES: usize = 120;

/// Every check, under one seed.
pub fn check(source: &Source, seed: u64) {
    Case::of(source, seed).check();
}

/// What is checked, and how far.
#[doc(hidden)]
pub struct Case<'a> {
    source: &'a Source,
    /// House rules, as `KEY=VALUE`.
    changes: Vec<String>,
    seed: u64,
    moves: usize,
}

impl<'a> Case<'a> {
    pub fn of(source: &'a Source, seed: u64) -> Self {
        Self { source, changes: Vec::new(), seed, moves: MOVES }
    }

    pub fn moves(self, moves: usize) -> Self {
        Self { moves, ..self }
    }

    pub fn check(&self) {
        self.play_by_computer(Level::Random);
        self.play_by_computer(Level::Standard);
        reopening_equals_playing_straight_through(self);
        undo_and_the_same_move_give_the_same_state(self);
        results_in_any_order_agree(self);
        a_result_by_hand_equals_the_same_by_dice(self);
        asking_for_dice_changes_nothing_else(self);
        a_fork_sees_no_secret(self);
    }

    fn scenario(&self) -> Scenario {
        self.source.clone().load(&self.changes).expect("the scenario loads")
    }

    /// How many turns the computer plays.
    fn turns(&self) -> Turn {
        self.moves as Turn / 3
    }

    fn play_by_computer(&self, level: Level) {
        audited_play(&self.scenario(), level, self.seed, self.turns());
    }

    fn start(&self, played: bool, dice: DiceMode) -> Campaign {
        let play = if played { vec!["all".to_owned()] } else { Vec::new() };
        let options =
            Options { seed: Some(self.seed), play, dice, changes: self.changes.clone(), ..Options::default() };
        Campaign::in_memory(self.source.clone(), &options).expect("the campaign starts")
    }

    /// Heads the message of a failure.
    fn what(&self, check: &str) -> String {
        format!("{} {:?}, seed {}: {check}", self.source.file, self.changes, self.seed)
    }
}

/// All that a campaign is and has been.
#[doc(hidden)]
pub fn whole(campaign: &Campaign) -> String {
    let stories = campaign.referee().stories(&Span::ALL);
    let ledger = campaign.referee().ledger(0..=Turn::MAX);
    format!("{}\n{:?}\n{stories:#?}\n{ledger:#?}", campaign.game().save(), campaign.referee().question())
}

fn assert_same(one: &str, other: &str, what: &str) {
    if let Some(at) =
        one.chars().zip(other.chars()).position(|(one, other)| one != other).or((one != other).then_some(0))
    {
        let near = |text: &str| text.chars().skip(at.saturating_sub(300)).take(600).collect::<String>();
        panic!("{what}:\n…{}…\ndiffers from\n…{}…", near(one), near(other));
    }
}

#[doc(hidden)]
pub fn reopening_equals_playing_straight_through(case: &Case) {
    let dice = if case.seed.is_multiple_of(2) { DiceMode::Roll } else { DiceMode::Ask };
    let mut straight = case.start(true, dice);
    let mut reopened = case.start(true, dice);
    let mut player = Player::new(case.seed);
    for _ in 0..case.moves {
        let Some(next) = player.next_move(&straight) else { break };
        next.make(&mut straight);
        next.make(&mut reopened);
        reopened.refresh().expect("the journal reopens");
    }
    assert_same(&whole(&straight), &whole(&reopened), &case.what("reopening"));
    books_add_up(straight.referee().board(), &straight.referee().entries(0..=Turn::MAX).expect("the ledger is read"));
}

#[doc(hidden)]
pub fn undo_and_the_same_move_give_the_same_state(case: &Case) {
    let mut campaign = case.start(true, DiceMode::Roll);
    let mut player = Player::new(case.seed);
    let state = |campaign: &Campaign| {
        format!("{}{:?}", campaign.game().save(), serde_json::to_string(&campaign.referee().status().ok()))
    };
    for _ in 0..case.moves / 2 {
        let Some(next) = player.next_move(&campaign) else { break };
        let before = state(&campaign);
        let what = case.what(&format!("undoing {next:?}"));
        next.make(&mut campaign);
        let after = state(&campaign);
        campaign.undo().expect("a move can be undone");
        assert_same(&before, &state(&campaign), &what);
        campaign.redo().expect("a move can be redone");
        assert_same(&after, &state(&campaign), &what);
        campaign.undo().expect("a move can be undone again");
        next.make(&mut campaign);
        assert_same(&after, &state(&campaign), &what);
    }
}

#[doc(hidden)]
pub fn results_in_any_order_agree(case: &Case) {
    let mut campaign = case.start(false, DiceMode::Roll);
    let mut player = Player::new(case.seed);
    for _ in 0..case.moves / 10 {
        let open = campaign.referee().open_battles().expect("the battles are read");
        let mut results: Vec<Move> = open.iter().map(|file| player.result(&campaign, file)).collect();
        let mut first = None;
        for order in (0..3).rev() {
            let entered = results.iter().filter(|result| result.try_make(&mut campaign)).count();
            let state = campaign.game().save();
            assert_same(
                first.get_or_insert_with(|| state.clone()),
                &state,
                &case.what(&format!("the order of {results:?}")),
            );
            (0..if order > 0 { entered } else { 0 }).for_each(|_| _ = campaign.undo().expect("a result can be undone"));
            results.reverse();
            results.rotate_left(usize::from(order == 1).min(open.len()));
        }
    }
}

#[doc(hidden)]
pub fn a_result_by_hand_equals_the_same_by_dice(case: &Case) {
    let mut campaign = case.start(false, DiceMode::Roll);
    let state = |campaign: &Campaign| campaign.game().save().replace("\"diced\"", "\"fought\"");
    for _ in 0..case.moves / 6 {
        let Ok(number) = campaign.record(None, &ResultEntry::default()) else { break };
        let diced = state(&campaign);
        let file = campaign.referee().battle(Some(number)).expect("the battle is read");
        let Fate::Decided { result, .. } = &file.fate else { panic!("a firm battle is diced at once") };
        if result.outcome == Outcome::CalledOff {
            continue;
        }
        let name = |side: Side| campaign.referee().setup().powers[file.battle.key.powers[side]].name.clone();
        let mut entry = ResultEntry {
            verdict: result.outcome.winner().map_or(Verdict::Draw, |side| Verdict::Winner(name(side))),
            ..ResultEntry::default()
        };
        for side in Side::BOTH {
            let force = &file.battle.forces[side];
            let losses = &result.losses[side];
            let lost = force
                .units()
                .zip(1..)
                .filter(|(unit, _)| losses.units.contains(unit))
                .map(|(_, number): (_, u32)| format!("#{number}"));
            entry.lost.push((name(side), lost.collect::<Vec<_>>().join(",")));
            entry.general_fell.push((name(side), losses.general));
            if campaign.referee().form(&file.battle).points {
                entry.left.push((
                    name(side),
                    (force.points_left(campaign.referee().setup(), &losses.units).end() - losses.pool).to_string(),
                ));
            }
        }
        campaign.undo().expect("a result can be undone");
        campaign.record(Some(number), &entry).expect("a diced result can be entered by hand");
        assert_same(&diced, &state(&campaign), &case.what(&format!("battle {number} by hand")));
    }
}

#[doc(hidden)]
pub fn asking_for_dice_changes_nothing_else(case: &Case) {
    let played = |dice: DiceMode| {
        let mut campaign = case.start(false, dice);
        for _ in 0..case.moves.div_ceil(20) {
            while campaign.answer(None).is_ok() {}
            _ = campaign.record(None, &ResultEntry::default());
        }
        while campaign.answer(None).is_ok() {}
        whole(&campaign)
    };
    assert_same(&played(DiceMode::Roll), &played(DiceMode::Ask), &case.what("asking for dice"));
}

#[doc(hidden)]
pub fn a_fork_sees_no_secret(case: &Case) {
    let campaign = case.start(false, DiceMode::Roll);
    let fork = campaign.fork();
    let present = campaign.referee().board().turn;
    let mut simulation = fork.simulation(Stream::numbered(case.seed, 0));
    simulation.recorder = Some(Recorder::default());
    simulation.play(&mut *fork.game.fork(), |game| game.board().turn > present + case.turns());
    for (turn, record) in simulation.recorder.unwrap_or_default().records {
        let is_history = matches!(&record, Record::Event(event) if event.rule == common::HISTORY.id);
        assert!(turn <= present || !is_history, "{}: a fork was told {record:?}", case.source.file);
    }
}
