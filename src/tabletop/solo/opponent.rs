//! A general with his plan: drawn by chance among those that are sound, and the likelier the better it suits him.

use super::bodies::{Body, Muster};
use super::book::{Aim, BattlePlan, Weight};
use super::general::Roll;
use super::goal::Goal;
use super::report::{Lane, TurnReport};
use super::survey::Survey;
use super::tally::Tally;
use super::{General, Solo, SoloTable, Stakes};
use crate::model::{Side, Situation, name};
use crate::tabletop::mission::Moment;

/// What a plan's chance is multiplied by, for each step between its daring and the general's; and again for guile.
const LIKING: [usize; 5] = [14, 6, 2, 1, 1];
/// The per cent that each step of daring adds to the odds as he sees them.
const ODDS_A_STEP: i32 = 12;

pub struct Opponent<'a> {
    pub solo: &'a Solo,
    pub survey: Survey<'a>,
    pub general: &'a General,
    pub plan: BattlePlan,
    pub bodies: Vec<Body<'a>>,
    /// The other plans that were sound, each with its weight, and this one's.
    pub choices: Vec<(String, usize)>,
}

impl<'a> Opponent<'a> {
    /// He keeps to a plan that he has `begun` with, as long as it is still sound.
    pub fn draw(solo: &'a Solo, side: Side, begun: Option<&str>) -> Self {
        let survey = Survey { table: &solo.table, side };
        let general = &solo.generals[side];
        let aims = aims(survey, general);
        let muster = |aim: Aim, plan: Option<&'a BattlePlan>| {
            let goal = Goal::of(survey, general, aim, &TurnReport::default());
            let is_sound = plan.is_none_or(|plan| goal.allows(survey, &plan.when));
            let parts = plan.map_or(&[][..], |plan| &plan.parts);
            is_sound.then(|| Muster { solo, survey, aim, goal: &goal }.bodies(parts)).flatten()
        };
        let weighed = |plan: &'a BattlePlan| {
            let &(_, inclination) = aims.iter().find(|(aim, _)| *aim == plan.aim)?;
            let liking = |his: i32, its: i32| LIKING[his.abs_diff(its) as usize];
            let liking = liking(general.daring, plan.daring.0) * liking(general.guile, plan.guile.0);
            let weight = plan.chance.0 as usize * liking * inclination;
            Some((plan, muster(plan.aim, Some(plan)).filter(|_| weight > 0)?, weight))
        };
        let mut sound: Vec<(&BattlePlan, Vec<Body>, usize)> = solo.book.plans().filter_map(weighed).collect();
        let weights = unpredictable(sound.iter().map(|(.., weight)| *weight).collect());
        let choices = sound.iter().zip(&weights).map(|((plan, ..), &weight)| (plan.name.clone(), weight)).collect();
        let kept = sound.iter().position(|(plan, ..)| begun.is_some_and(|it| name::same(it, &plan.name)));
        let drawn = || general.dice(Roll::Plan).weighted(&Vec::from_iter(weights.iter().copied().enumerate()));
        let (plan, bodies) = match kept.or_else(drawn).map(|at| sound.swap_remove(at)) {
            Some((plan, bodies, _)) => (plan.clone(), bodies),
            None => (BattlePlan::plain(aims[0].0), muster(aims[0].0, None).unwrap_or_default()),
        };
        Self { solo, survey, general, plan, bodies, choices }
    }

    pub fn table(&self) -> &'a SoloTable {
        self.survey.table
    }

    pub fn side(&self) -> Side {
        self.survey.side
    }

    pub fn goal(&self, aim: Aim, report: &TurnReport) -> Goal {
        Goal::of(self.survey, self.general, aim, report)
    }

    /// "Penda", or "Mercia's general".
    pub fn name(&self) -> String {
        self.general.name.clone().unwrap_or_else(|| format!("{} general", self.table().whose(self.side())))
    }

    /// The side of the plan where he puts his strength, given where he has seen the enemy's.
    pub fn strong_side(&self, weight: Option<Lane>) -> Lane {
        let mut dice = self.general.dice(Roll::Wing);
        if let [only] = self.survey.open_flanks()[..]
            && self.plan.when.open_flanks.0 > 0
        {
            return only;
        }
        match (weight, self.survey.open_side()) {
            (Some(lane @ (Lane::Left | Lane::Right)), _) if self.plan.weight == Weight::Meets => lane,
            (Some(lane @ (Lane::Left | Lane::Right)), _) => lane.opposite(),
            (_, Some(open)) if !dice.one_in(5) => open,
            _ => dice.pick(&[Lane::Left, Lane::Right]),
        }
    }

    /// The turn in which whatever waits for his signal begins.
    pub fn signal(&self) -> u32 {
        let [first, last] = [Moment::Early, Moment::Midway].map(|moment| self.table().turn(moment) as usize - 1);
        self.general.dice(Roll::Signal).between(first.max(2), last.max(3)) as u32
    }

    /// The side edge that a flank march goes to.
    pub fn flank(&self) -> Lane {
        let flanks = self.survey.dry_flanks();
        let open = self.survey.open_side().filter(|open| flanks.contains(open));
        let choices: Vec<Lane> = flanks.into_iter().chain(open).collect();
        if choices.is_empty() { Lane::Left } else { self.general.dice(Roll::Flank).pick(&choices) }
    }
}

/// The aims that he would consider, each with how much he inclines to it.
fn aims(survey: Survey, general: &General) -> Vec<(Aim, usize)> {
    let table = survey.table;
    if !table.mission.is_pitched() {
        return vec![(survey.brief().aim.unwrap_or_else(|| aim_by_the_endings(survey)), 1)];
    }
    let is_besieged = matches!(table.game.situation, Situation::Garrison | Situation::Rearguard);
    let seeming_odds = survey.odds() as i32 + ODDS_A_STEP * general.daring;
    match (general.stakes, seeming_odds) {
        _ if survey.side == Side::Defender && (is_besieged || survey.barrier().is_some()) => vec![(Aim::Hold, 1)],
        (Stakes::MustWin, _) | (_, 150..) => vec![(Aim::Attack, 1)],
        _ if survey.side == Side::Attacker && survey.barrier().is_some() => vec![(Aim::Attack, 1)],
        (Stakes::PreserveArmy, _) | (_, ..85) => vec![(Aim::Hold, 1)],
        (_, ..110) => vec![(Aim::Hold, 3), (Aim::Attack, 1)],
        _ => vec![(Aim::Attack, 2), (Aim::Hold, 1)],
    }
}

/// For a mission that gives him none.
fn aim_by_the_endings(survey: Survey) -> Aim {
    let at_nightfall = Tally { table: survey.table, report: &TurnReport::default() }.at_nightfall();
    match at_nightfall.honours {
        Some(side) if side == survey.side => Aim::Hold,
        _ if survey.table.game.mission.layout.exit.as_ref().is_some_and(|exit| exit.side == survey.side) => Aim::Leave,
        None if survey.side == Side::Defender => Aim::Hold,
        _ => Aim::Attack,
    }
}

/// However well one plan suits a general, it has at most two chances in five, if there are three to choose from.
fn unpredictable(mut weights: Vec<usize>) -> Vec<usize> {
    for _ in 0..4 * usize::from(weights.len() > 2) {
        let total: usize = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight = (*weight).min((2 * (total - *weight)).div_ceil(3)));
    }
    weights
}
