//! The same opponent for one printed page: a deployment, a stance by dice, and notes that say when to read them.
//!
//! The notes and their cues are the same under every plan, so the cues give nothing away.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::bodies::{Body, Job};
use super::book::{Aim, Change, Cue, Stance, Task};
use super::deploy::Deployment;
use super::opponent::Opponent;
use super::orders::{Order, Voice};
use super::report::{Contact, Lane, Tick, TurnReport};
use super::tally::Tally;
use crate::model::words;
use crate::tabletop::mission::Moment;

const NOTHING: &str = "Nothing changes.";

#[derive(Clone, Debug, Serialize)]
pub struct Paper {
    /// "Penda".
    pub general: String,
    pub deploys_first: bool,
    /// One; or two, against the player's weight on the left and on the right.
    pub deployments: Vec<Deployment>,
    /// The units of each command, by their numbers.
    pub commands: Vec<String>,
    /// What holds all game.
    pub standing: Vec<String>,
    /// What is added to the die for his stance.
    pub stance_roll: String,
    pub stances: Vec<StanceRow>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, Serialize)]
pub struct StanceRow {
    pub score: String,
    pub name: &'static str,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Note {
    /// When to read it.
    pub when: String,
    pub news: Vec<String>,
    /// The most urgent first.
    pub orders: Vec<Order>,
}

impl Paper {
    pub(super) fn of(opponent: &Opponent) -> Self {
        let deploys_first = opponent.table().deploys_first() == opponent.side();
        let weights = if deploys_first { &[None][..] } else { &[Some(Lane::Left), Some(Lane::Right)] };
        let mut deployments: Vec<Deployment> = weights.iter().map(|&weight| opponent.deploy(weight)).collect();
        deployments.dedup();
        let voice = opponent.voice(opponent.plan.aim, &TurnReport::default());
        let commands = opponent.table().game.armies[opponent.side()].commands.iter();
        let numbering = &opponent.table().numbering[opponent.side()];
        let row = |stance: Stance| StanceRow {
            score: match stance {
                Stance::Wary => format!("{} or less", Stance::WARY),
                Stance::Steady => format!("{}–{}", Stance::WARY + 1, Stance::BOLD - 1),
                Stance::Bold => format!("{} or more", Stance::BOLD),
            },
            name: stance.name(),
            text: voice.say(opponent.solo.book.stance(stance), None),
        };
        Self {
            general: opponent.name(),
            deploys_first,
            deployments,
            commands: commands.map(|it| format!("{} ({})", it.name, numbering.labels(&it.units))).collect(),
            standing: voice.standing_orders(1),
            stance_roll: stance_roll(opponent),
            stances: Stance::ALL.map(row).to_vec(),
            notes: Writer { opponent }.notes(),
        }
    }
}

fn stance_roll(opponent: &Opponent) -> String {
    let daring = match opponent.general.daring {
        0 => String::new(),
        daring @ 1.. => format!(" and add {daring} for his daring"),
        daring => format!(" and take off {} for his caution", -daring),
    };
    let step = match opponent.losses_a_step() {
        1 => opponent.table().profile.unit.clone(),
        units => opponent.table().profile.units(units),
    };
    format!(
        "Roll a die each turn{daring}. Add 1 for each {step} that you have lost more than he has, or take off 1 for \
         each that he has lost more, up to {}.",
        Stance::MOST_FOR_LOSSES
    )
}

struct Writer<'a, 'o> {
    opponent: &'o Opponent<'a>,
}

impl<'a> Writer<'a, '_> {
    fn notes(&self) -> Vec<Note> {
        use Cue::*;
        let signal = format!("In turn {}", self.opponent.signal());
        let after = Note { when: "After the game".to_owned(), news: self.opponent.reasons(None), orders: Vec::new() };
        let planned = [
            self.all_orders("Before his first move", Contact::Apart, &[]),
            self.all_orders("When the armies are first within a move or a shot", Contact::Near, &[Near]),
            self.new_orders("A turn after note 2", Contact::Near, &[Near, AfterNear]),
            self.all_orders(
                "When they first come to close quarters, or a unit is lost",
                Contact::Fighting,
                &[Near, AfterNear, Fighting],
            ),
            self.new_orders(&signal, Contact::Apart, &[Signal]),
        ];
        planned.into_iter().chain(self.turn_of_fortune()).chain([self.failure(), after]).collect()
    }

    fn task(&self, body: &Body<'a>, cues: &[Cue]) -> Option<&'a Task> {
        let Job::Task(first) = body.job else { return None };
        Some(self.opponent.solo.book.task_after(first, cues))
    }

    fn is_there(body: &Body, cues: &[Cue]) -> bool {
        body.hidden.is_none_or(|hiding| cues.contains(&hiding.cue()))
    }

    /// Whether the last of the cues brings it on, or gives it another task.
    fn is_moved(&self, body: &Body<'a>, cues: &[Cue]) -> bool {
        let before = &cues[..cues.len().saturating_sub(1)];
        let address = |cues| self.task(body, cues).map(std::ptr::from_ref);
        Self::is_there(body, cues) && (!Self::is_there(body, before) || address(cues) != address(before))
    }

    fn all_orders(&self, when: &str, contact: Contact, cues: &[Cue]) -> Note {
        self.note(when, contact, cues, |body| Self::is_there(body, cues))
    }

    fn new_orders(&self, when: &str, contact: Contact, cues: &[Cue]) -> Note {
        let mut note = self.note(when, contact, cues, |body| self.is_moved(body, cues));
        note.news.push(match note.orders[..] {
            [] => NOTHING.to_owned(),
            _ if cues == [Cue::Signal] => "These come first from now on, whatever notes 2 to 4 say.".to_owned(),
            _ => "These come first. The rest keep their orders.".to_owned(),
        });
        note
    }

    fn note(&self, when: &str, contact: Contact, cues: &[Cue], is_listed: impl Fn(&Body<'a>) -> bool) -> Note {
        let opponent = self.opponent;
        let voice = opponent.voice(opponent.plan.aim, &TurnReport { contact, ..TurnReport::default() });
        let mut news = Vec::new();
        for body in opponent.bodies.iter().filter(|body| self.is_moved(body, cues)) {
            let hiding = body.hidden.filter(|hiding| cues.last() == Some(&hiding.cue()));
            news.extend(hiding.map(|hiding| opponent.unveil(body, hiding).now));
            news.extend(self.task(body, cues).and_then(|task| task.news.as_ref()).map(|it| voice.news(it, None).now));
        }
        news.dedup();
        let order =
            |body: &Body<'a>| voice.order(body, body.units.clone(), self.task(body, cues).map_or(body.job, Job::Task));
        let orders = opponent.bodies.iter().filter(|body| is_listed(body)).map(order).collect();
        Note { when: when.to_owned(), news, orders: self.merged(orders) }
    }

    /// Bodies with the same order share a line, and go by their numbers alone.
    fn merged(&self, mut orders: Vec<Order>) -> Vec<Order> {
        orders.sort_by_key(|order| (Reverse(order.urgency), Reverse(order.units.len())));
        let mut by_text: IndexMap<String, Order> = IndexMap::new();
        for order in orders {
            by_text.entry(order.text.clone()).and_modify(|first| first.units.extend(&order.units)).or_insert(order);
        }
        let numbering = &self.opponent.table().numbering[self.opponent.side()];
        let who =
            |units: &[u32]| format!("{} {}", if units.len() == 1 { "Unit" } else { "Units" }, numbering.labels(units));
        by_text.into_values().map(|order| Order { who: who(&order.units), ..order }).collect()
    }

    fn changed(&self, when: String, change: Option<Change>, report: &TurnReport) -> Note {
        let opponent = self.opponent;
        let Some(change) = change else { return Note { when, news: vec![NOTHING.to_owned()], orders: Vec::new() } };
        let voice: Voice = opponent.voice(change.aim(opponent.plan.aim), report);
        let stance =
            change.stance().map(|stance| format!("His stance is {} from now on.", stance.name().to_lowercase()));
        let is_hiding =
            opponent.bodies.iter().any(|body| body.hidden.is_some_and(|hiding| hiding.cue() == Cue::Fighting));
        let unveil = (is_hiding && !report.has_fighting()).then(|| "Read note 4 too, but obey this one.".to_owned());
        let in_sight = opponent.bodies.iter().filter(|body| body.hidden.is_none() || change == Change::SaveTheArmy);
        let orders = in_sight
            .map(|body| voice.order(body, body.units.clone(), voice.usual_job(body, change.is_all_out())))
            .collect();
        let news = voice.news(&opponent.solo.book.tidings(change).news, None).now;
        Note { when, news: [news].into_iter().chain(stance).chain(unveil).collect(), orders: self.merged(orders) }
    }

    /// The one change besides failure that this kind of game can bring.
    fn turn_of_fortune(&self) -> Option<Note> {
        let opponent = self.opponent;
        let table = opponent.table();
        let aim = opponent.plan.aim;
        let report = TurnReport::default();
        let plays_on_if_held_by = |side| {
            let report = TurnReport { holder: Some((side, 1)), ..TurnReport::default() };
            table.counts_objectives() && Tally { table, report: &report }.finish(1).is_none()
        };
        let (when, change) = match aim {
            _ if opponent.may_advance() => {
                let lost = table.profile.units(opponent.winning_at() as usize);
                let idle = format!(", or the armies are still apart in turn {}", table.turn(Moment::Midway));
                let idle = if opponent.is_impatient() { &idle } else { "" };
                (
                    format!("When you have lost {lost}, and more than he has{idle}"),
                    (aim == Aim::Hold).then_some(Change::Advance),
                )
            }
            Aim::Hold if opponent.survey.brief().then == Some(Aim::Attack) => {
                ("When all his late troops have come".to_owned(), Some(Change::Advance))
            }
            Aim::Hold if plays_on_if_held_by(opponent.side().other()) => {
                ("While you hold the objective".to_owned(), Some(Change::Retake))
            }
            Aim::Attack if plays_on_if_held_by(opponent.side()) => {
                ("While he holds the objective".to_owned(), Some(Change::Secure))
            }
            _ => return None,
        };
        Some(self.changed(when, change, &report))
    }

    fn failure(&self) -> Note {
        let opponent = self.opponent;
        let table = opponent.table();
        let losses = opponent.failing_at();
        let ticks =
            table.units(opponent.side()).iter().take(losses as usize).map(|it| Tick::Lost(opponent.side(), it.number));
        let report = TurnReport { ticks: ticks.collect(), contact: Contact::Fighting, ..TurnReport::default() };
        let change = opponent.last_resort(opponent.plan.aim, Tally { table, report: &report });
        let when = format!("When he has lost {}, and more than you", words::count(losses, &table.profile.unit));
        self.changed(when, Some(change), &report)
    }
}
