//! A general through a game: each turn's news, stance and orders follow from his plan, his dice and the reports so far.

use std::cmp::Reverse;

use super::bodies::{Body, Job};
use super::book::{Aim, Change, Cue, Hiding, Stance, Task};
use super::change::TURNS_OF_RETREAT;
use super::deploy::Deployment;
use super::general::Roll;
use super::opponent::Opponent;
use super::orders::{News, Order, Voice};
use super::report::{Contact, Tick, TurnReport};
use super::tally::Tally;
use crate::model::words;
use crate::tabletop::profile::Counts;

/// What is added to the urgency of troops that have just appeared, and of those that the enemy presses.
const JUST_COME: i32 = 3;
const PRESSED: i32 = 2;

/// One turn of one side.
#[derive(Clone, Debug)]
pub struct Move {
    pub news: Vec<News>,
    pub stance: Stance,
    pub stance_words: String,
    /// The most urgent first.
    pub orders: Vec<Order>,
    pub notes: Vec<String>,
    /// The units of his late groups that have yet to come on.
    pub awaited: Vec<u32>,
    /// Whether he gives up the battle at the end of this turn.
    pub concedes: bool,
}

pub struct Conduct<'a, 'o> {
    opponent: &'o Opponent<'a>,
    deployment: &'o Deployment,
    turn: u32,
    aim: Aim,
    changes: Vec<Change>,
    changed_in: u32,
    cues: Vec<Cue>,
    /// For each body, the turn in which it came on, or 0 if it began there.
    came: Vec<Option<u32>>,
    /// The tasks whose news has been given.
    announced: Vec<&'a Task>,
}

impl<'a, 'o> Conduct<'a, 'o> {
    pub fn new(opponent: &'o Opponent<'a>, deployment: &'o Deployment) -> Self {
        let is_there = |body: &Body| body.hidden.is_none() && body.group.entry().is_none();
        Self {
            opponent,
            deployment,
            turn: 0,
            aim: opponent.plan.aim,
            changes: Vec::new(),
            changed_in: 0,
            cues: Vec::new(),
            came: opponent.bodies.iter().map(|body| is_there(body).then_some(0)).collect(),
            announced: Vec::new(),
        }
    }

    /// The next turn's move, given how things stood at the end of the last.
    pub fn next(&mut self, report: &TurnReport) -> Move {
        let opponent = self.opponent;
        let tally = Tally { table: opponent.table(), report };
        self.turn += 1;
        self.take_cues(report);
        let mut news = self.bring_on_late_groups(tally);
        let has_all =
            opponent.bodies.iter().zip(&self.came).all(|(body, came)| came.is_some() || body.hidden.is_some());
        let change = opponent.change(self.turn, self.aim, &self.changes, tally, has_all).filter(|_| self.turn > 1);
        if let Some(change) = change {
            self.aim = change.aim(self.aim);
            self.changes.push(change);
            self.changed_in = self.turn;
        }
        let voice = opponent.voice(self.aim, report);
        let tidings = change.map(|change| opponent.solo.book.tidings(change));
        news.extend(tidings.map(|tidings| voice.news(&tidings.news, tidings.record.as_ref())));
        news.extend(self.spring_secrets(report));
        let orders = self.orders(&voice, tally, &mut news);
        let stance = self.stance(tally, !news.is_empty());
        Move {
            news,
            stance,
            stance_words: voice.say(opponent.solo.book.stance(stance), None),
            orders,
            notes: voice.standing_orders(self.turn).into_iter().chain(self.broken_commands(tally)).collect(),
            awaited: self.awaited(),
            concedes: self.aim == Aim::Retire && self.turn + 1 >= self.changed_in + TURNS_OF_RETREAT,
        }
    }

    fn awaited(&self) -> Vec<u32> {
        let bodies = self.opponent.bodies.iter().zip(&self.came);
        let late = bodies.filter(|(body, came)| came.is_none() && body.group.entry().is_some());
        late.flat_map(|(body, _)| body.units.clone()).collect()
    }

    fn take_cues(&mut self, report: &TurnReport) {
        let cues = [
            (Cue::AfterNear, self.cues.contains(&Cue::Near)),
            (Cue::Near, report.contact > Contact::Apart || report.has_fighting()),
            (Cue::Fighting, report.has_fighting()),
            (Cue::Signal, self.turn >= self.opponent.signal()),
        ];
        self.cues.extend(cues.into_iter().filter(|(_, is_given)| *is_given).map(|(cue, _)| cue));
    }

    fn bring_on_late_groups(&mut self, tally: Tally) -> Vec<News> {
        let opponent = self.opponent;
        let table = opponent.table();
        let brief = opponent.survey.brief();
        let holds = |tests: &[_]| !tests.is_empty() && tally.are_true(tests);
        let mut news = Vec::new();
        for (at, group) in table.groups(opponent.side()).into_iter().enumerate() {
            let Some(entry) = group.entry() else { continue };
            let die = opponent.general.dice(Roll::Arrival { turn: self.turn, group: at }).between(1, 6) as u32;
            let score =
                if holds(&brief.help_is_barred_if) { 0 } else { die + 2 * u32::from(holds(&brief.help_is_sooner_if)) };
            let comes =
                self.turn >= entry.latest() || self.turn >= entry.turn && entry.roll.is_some_and(|it| score >= it);
            let waiting =
                opponent.bodies.iter().zip(&mut self.came).filter(|(body, came)| body.group == group && came.is_none());
            if comes && waiting.map(|(_, came)| *came = Some(self.turn)).count() > 0 {
                let units = table.numbering[opponent.side()].labels(&group.units);
                news.push(News {
                    now: format!("Bring on the {} ({units}) now, on {}.", group.name, entry.stretch.words),
                    record: Some(format!("{} {} came up", table.who(opponent.side()).possessive(), group.name)),
                });
            }
        }
        news
    }

    fn spring_secrets(&mut self, report: &TurnReport) -> Vec<News> {
        let opponent = self.opponent;
        let mut news = Vec::new();
        for (body, came) in opponent.bodies.iter().zip(&mut self.came).filter(|(_, came)| came.is_none()) {
            let Some(hiding) = body.hidden else { continue };
            let lane = body.ground.map(|piece| opponent.survey.lane(piece.bounds.centre()[0]));
            let is_approached = hiding == Hiding::Ambush && report.contact > Contact::Apart && report.pressure == lane;
            let is_needed = hiding != Hiding::FlankMarch && !self.changes.is_empty();
            if self.cues.contains(&hiding.cue()) || is_approached || is_needed {
                *came = Some(self.turn);
                news.push(opponent.unveil(body, hiding));
            }
        }
        news
    }

    fn orders(&mut self, voice: &Voice<'a, '_>, tally: Tally, news: &mut Vec<News>) -> Vec<Order> {
        let opponent = self.opponent;
        let present = opponent.bodies.iter().zip(self.came.clone()).filter_map(|(body, came)| {
            Some((body, came?, self.under_orders(body, tally))).filter(|(.., units)| !units.is_empty())
        });
        let present: Vec<(&Body, u32, Vec<u32>)> = present.collect();
        // Orders speak of "the line", so when that is gone the largest body takes its place.
        let is_the_line = |body: &Body| body.kind.is_line && (body.post.is_in_the_line() || !self.changes.is_empty());
        let leader = (0..present.len()).min_by_key(|&at| Reverse(present[at].2.len()));
        let leader = leader.filter(|_| !present.iter().any(|(body, ..)| is_the_line(body)));
        let mut orders = Vec::new();
        for (at, (body, came, units)) in present.into_iter().enumerate() {
            let keeps_to_the_plan = self.changes.is_empty() || body.hidden.is_some() && self.aim != Aim::Retire;
            let job = match body.job {
                Job::Task(first) if keeps_to_the_plan && leader != Some(at) => {
                    let task = opponent.solo.book.task_after(first, &self.cues);
                    news.extend(self.announce(voice, task));
                    Job::Task(task)
                }
                _ => voice.usual_job(body, leader == Some(at) || self.changes.last().is_some_and(|it| it.is_all_out())),
            };
            let mut order = voice.order(body, units, job);
            order.urgency +=
                JUST_COME * i32::from(came == self.turn) + PRESSED * i32::from(self.is_pressed(body, tally.report));
            orders.push(order);
        }
        orders.sort_by_key(|order| (Reverse(order.urgency), Reverse(order.units.len())));
        orders.dedup_by(|later, earlier| earlier.absorb(later));
        orders
    }

    fn announce(&mut self, voice: &Voice, task: &'a Task) -> Option<News> {
        let news = task.news.as_ref().filter(|_| !self.announced.iter().any(|&it| std::ptr::eq(it, task)))?;
        self.announced.push(task);
        Some(voice.news(news, task.record.as_ref()))
    }

    /// Whether it deployed where the enemy now presses.
    fn is_pressed(&self, body: &Body, report: &TurnReport) -> bool {
        let own = || self.deployment.positions.iter().filter(|position| body.units.contains(&position.number));
        let there = own().filter(|it| Some(self.opponent.survey.lane(it.bounds.centre()[0])) == report.pressure);
        report.contact > Contact::Apart && 2 * there.count() > own().count()
    }

    /// Its units that are still on the table, and not in a broken command.
    fn under_orders(&self, body: &Body, tally: Tally) -> Vec<u32> {
        let side = self.opponent.side();
        let is_gone = |unit: u32| tally.report.has(Tick::Lost(side, unit)) || tally.report.has(Tick::Left(side, unit));
        let is_routed =
            |unit: u32| self.commands_rout() && tally.broken_commands(side).any(|it| it.units.contains(&unit));
        body.units.iter().copied().filter(|&unit| !is_gone(unit) && !is_routed(unit)).collect()
    }

    fn commands_rout(&self) -> bool {
        self.opponent.table().profile.victory.counts == Counts::Commands
    }

    fn broken_commands(&self, tally: Tally) -> Option<String> {
        let broken: Vec<&str> = tally.broken_commands(self.opponent.side()).map(|command| &*command.name).collect();
        (self.commands_rout() && !broken.is_empty())
            .then(|| format!("Broken, and moving only as your rulebook says: {}.", words::list(broken)))
    }

    /// He is not wary in the very turn that he springs something, or that help comes.
    fn stance(&self, tally: Tally, has_news: bool) -> Stance {
        let opponent = self.opponent;
        let side = opponent.side();
        let lead = (tally.losses(side.other()) as i32 - tally.losses(side) as i32) / opponent.losses_a_step() as i32;
        let die = opponent.general.dice(Roll::Stance { turn: self.turn }).between(1, 6) as i32;
        let rolled = die + opponent.general.daring + lead.clamp(-Stance::MOST_FOR_LOSSES, Stance::MOST_FOR_LOSSES);
        let least = if has_news { Stance::WARY + 1 } else { rolled };
        self.changes.last().and_then(|change| change.stance()).unwrap_or(Stance::of(rolled.max(least)))
    }
}
