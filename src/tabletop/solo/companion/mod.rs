//! The companion at the table. A game is its [`SoloGame`], and every [`Page`] is worked out afresh from that.

mod form;
mod game;
mod page;
mod record;

pub use self::form::{Item, TickList, TurnForm};
pub use self::game::SoloGame;
use self::game::Step;
pub use self::page::{Page, Stage};
use super::Solo;
use super::conduct::{Conduct, Move};
use super::deploy::Deployment;
use super::opponent::Opponent;
use super::report::{Lane, Tick, TurnReport};
use super::tally::{Finish, Tally};
use crate::model::{Refusal, Side, Sides};
use crate::tabletop::game::distance;

const MOST_TURNS: usize = 100;

/// A game as it stands.
pub struct Companion<'a> {
    solo: &'a Solo,
    game: &'a SoloGame,
    /// The sides that it plays, in the order in which they deploy.
    armies: Vec<Army<'a>>,
    /// How things stood before the first turn, and after each.
    reports: Vec<TurnReport>,
}

struct Army<'a> {
    opponent: Opponent<'a>,
    /// Where he saw the enemy's weight.
    weight: Option<Lane>,
    deployment: Deployment,
    /// One for each turn so far, and for the one in hand.
    moves: Vec<Move>,
}

/// What a finished game puts on the result slip.
pub struct GameResult {
    pub finish: Finish,
    /// By their places in the army on the table, from 1.
    pub lost: Sides<Vec<u32>>,
    pub camp_sacked: Sides<bool>,
    /// Whether it ended as the rule set's own game does, by an army's breaking.
    pub is_fought_out: bool,
}

impl Solo {
    /// A new game, in which the companion plays these sides.
    pub fn begin(&self, sides: Sides<bool>) -> SoloGame {
        let plans = Sides::from_fn(|side| sides[side].then(|| Opponent::draw(self, side, None).plan.name));
        SoloGame { plans, ..SoloGame::default() }
    }

    pub fn companion<'a>(&'a self, game: &'a SoloGame) -> Companion<'a> {
        let weight = game.weight().flatten();
        let opening = TurnReport { pressure: weight, holder: self.first_holder(), ..TurnReport::default() };
        let reports: Vec<TurnReport> = [opening].into_iter().chain(game.reports().into_iter().cloned()).collect();
        let first = self.table.deploys_first();
        let mut armies: Vec<Army> = Vec::new();
        for side in [first, first.other()] {
            let Some(plan) = &game.plans[side] else { continue };
            let opponent = Opponent::draw(self, side, Some(plan));
            let weight = armies.first().map_or(weight, |first| first.opponent.weight_of(&first.deployment));
            let deployment = opponent.deploy(weight);
            let mut conduct = Conduct::new(&opponent, &deployment);
            let moves = reports.iter().map(|report| conduct.next(report)).collect();
            armies.push(Army { opponent, weight, deployment, moves });
        }
        Companion { solo: self, game, armies, reports }
    }

    /// The side whose zone has the only objective in it.
    fn first_holder(&self) -> Option<(Side, u32)> {
        let game = &self.table.game;
        let [objective] = &game.mission.layout.objectives[..] else { return None };
        let mut groups = game.mission.layout.groups.iter().filter(|group| group.entry().is_none());
        let holder = groups.find(|group| distance(group.place(&game.plan.zones), objective.spot()) == 0.0)?;
        self.table.counts_objectives().then_some((holder.side, 1))
    }
}

impl Companion<'_> {
    pub fn stage(&self) -> Stage {
        let answers_the_player = self.player() == Some(self.solo.table.deploys_first());
        match self.game.steps.last() {
            None if answers_the_player => Stage::Weight,
            None | Some(Step::Weight(_)) => Stage::Deployment,
            _ if self.finish().is_some() => Stage::Over,
            _ => Stage::Turn,
        }
    }

    /// The game after the player has filled in this page's form. At the end of a turn he may `stop` it.
    pub fn next(&self, form: &TurnForm, stop: bool) -> Result<SoloGame, Refusal> {
        form.check()?;
        let report = form.report(self.last_report());
        Ok(self.game.with(match self.stage() {
            Stage::Turn if stop => Step::Stop(report),
            Stage::Turn if self.turn() > MOST_TURNS => {
                return Err(
                    Refusal::new(format!("This game has passed the limit of {MOST_TURNS} turns.")).hint("End it here.")
                );
            }
            Stage::Turn => Step::Turn(report),
            Stage::Over => {
                return Err(Refusal::new("The game is over.").hint("Record its result, step back, or play on."));
            }
            _ if stop => {
                return Err(Refusal::new("The game cannot end before its first turn.").hint("Step back instead."));
            }
            Stage::Weight => Step::Weight(report.pressure),
            Stage::Deployment => Step::Begin,
        }))
    }

    /// The places of the form's questions that are worth asking, given its ticks. If the game must end with this turn,
    /// none is asked that only his next orders need.
    pub fn worth_asking(&self, form: &TurnForm, stop: bool) -> Vec<usize> {
        let ends =
            |form: &TurnForm| self.next(form, stop).is_ok_and(|game| self.solo.companion(&game).finish().is_some());
        let ends_anyway = |at: usize| {
            let mut form = form.clone();
            (0..form.questions[at].options.len()).all(|chosen| {
                form.questions[at].chosen = chosen;
                ends(&form)
            })
        };
        let places = 0..form.questions.len();
        let is_last = places.clone().all(ends_anyway);
        places.filter(|&at| !is_last || form.questions[at].is_decisive()).collect()
    }

    /// The game with one more turn, after it seemed to be over.
    pub fn play_on(&self) -> Result<SoloGame, Refusal> {
        match self.stage() {
            Stage::Over => Ok(self.game.with(Step::PlayOn)),
            _ => Err(Refusal::new("The game is not over.")),
        }
    }

    pub fn result(&self) -> Option<GameResult> {
        let tally = self.tally();
        Some(GameResult {
            finish: self.finish()?,
            lost: Sides::from_fn(|side| tally.lost(side).map(|unit| unit.number).collect()),
            camp_sacked: Sides::from_fn(|side| tally.report.has(Tick::Sacked(side))),
            is_fought_out: self.solo.table.mission.is_pitched() && tally.finish(0).is_some(),
        })
    }

    /// The side that a person plays.
    fn player(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.game.plans[side].is_none())
    }

    /// The one in hand, from 1.
    fn turn(&self) -> usize {
        self.reports.len()
    }

    fn last_report(&self) -> &TurnReport {
        &self.reports[self.turn() - 1]
    }

    fn tally(&self) -> Tally<'_> {
        Tally { table: &self.solo.table, report: self.last_report() }
    }

    fn finish(&self) -> Option<Finish> {
        let table = &self.solo.table;
        let step = self.game.steps.last().filter(|step| step.report().is_some())?;
        let played = self.turn() - 1;
        let conceded = || {
            let loser = self.armies.iter().find(|army| army.moves[played - 1].concedes)?.opponent.side();
            Some(Finish::won(table, loser.other(), &format!("{} up the field", table.who(loser).does("give"))))
        };
        let stopped = || matches!(step, Step::Stop(_)).then(|| self.tally().at_nightfall());
        self.tally().finish(played as u32).or_else(conceded).or_else(stopped)
    }
}
