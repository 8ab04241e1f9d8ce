//! Taking a battle's result.

use super::setting_up::TABLE_MARK;
use super::{BattleFile, Campaign, Fate, Photo};
use crate::engine::{Answer, Form, Giver, Inquiry, Label, Report, pick_some, unit_labels};
use crate::model::{Battle, Outcome, Refusal, Score, Setup, Side, Situation, sum, words};
use crate::tabletop;

/// How a result's command is summed up.
pub(super) const SUMMARY: &str = "the result of battle";
const LONGEST_NOTE: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    Winner(String),
    Draw,
    #[default]
    Dice,
}

/// A result as it is typed. Each pair is a side's name and what is said of it.
#[derive(Clone, Debug, Default)]
pub struct ResultEntry {
    pub verdict: Verdict,
    pub lost: Vec<(String, String)>,
    pub left: Vec<(String, String)>,
    pub general_fell: Vec<(String, bool)>,
    pub score: Option<String>,
    pub note: Option<String>,
    pub photos: Vec<Photo>,
    /// By the referee, not on the table.
    pub ruled: bool,
}

impl Campaign {
    /// What this campaign's rules need to be told of a battle.
    pub fn form(&self, battle: &Battle) -> Form {
        self.module.about.form.of(battle)
    }

    /// A battle by its number, or else the first open one, provided that it still needs a result.
    pub fn undecided(&self, number: Option<u32>) -> Result<BattleFile, Refusal> {
        let file = self.battle(number)?;
        let (number, correct) = (
            file.number,
            format!("Take it back with `anabasis undo`, or correct it with `anabasis amend {}`.", file.number),
        );
        match &file.fate {
            Fate::Open => Ok(file),
            Fate::Waiting => {
                Err(Refusal::new(format!("Battle {number} already has a result, which is waiting its turn."))
                    .hint(correct))
            }
            Fate::Decided { summary, .. } => {
                Err(Refusal::new(format!("Battle {number} already has a result. {summary}")).hint(correct))
            }
            Fate::Cancelled(why) => Err(Refusal::new(format!("Battle {number} was cancelled. {why}"))
                .hint("`anabasis status` lists the open battles.")),
        }
    }

    /// Records a result, and gives the battle's number.
    pub fn record(&mut self, number: Option<u32>, entry: &ResultEntry) -> Result<u32, Refusal> {
        let mut recorded = 0;
        self.change(|campaign, draft| {
            let file = campaign.undecided(number)?;
            let report = campaign.keep_photos(campaign.read_result(&file, entry)?, entry)?;
            let summary = format!("{SUMMARY} {} ({})", file.number, campaign.verdict(&file.battle, &report));
            let key = file.battle.key.spelt(campaign.setup());
            draft.play.position.answers.give(key, Answer::Result(Box::new(report)), Giver::Person);
            draft.go_on();
            recorded = file.number;
            Ok(Some(summary))
        })?;
        Ok(recorded)
    }

    /// Says that a battle's result is in, and what it waits for, if anything.
    pub fn receipt(&self, number: u32) -> Result<String, Refusal> {
        let file = self.battle(Some(number))?;
        let after: Vec<u32> = file.battle.after.iter().map(|&key| self.number(key)).collect::<Result<_, _>>()?;
        let after = words::list(after.iter().map(|number| format!("battle {number}")));
        Ok(match file.fate {
            Fate::Waiting if !after.is_empty() => {
                format!("Battle {number} is recorded. It stands unless {after} changes who fights.")
            }
            Fate::Decided { .. } if self.board().battle(file.battle.key).is_some() && self.question().is_none() => {
                format!(
                    "Battle {number} is recorded. What it changes on the map follows once the other open battles are in."
                )
            }
            _ => format!("Battle {number} is recorded."),
        })
    }

    /// Under rules in which the losses say who won: their verdict, if the player has overruled it.
    pub fn second_opinion(&self, file: &BattleFile, report: &Report) -> Option<String> {
        let proposed = self
            .form(&file.battle)
            .proposal(self.setup(), &file.battle, report)
            .filter(|&proposed| Some(proposed) != report.outcome)?;
        let verdict = self.verdict(&file.battle, &Report { outcome: Some(proposed), ..Report::default() });
        Some(format!("By the rules' order of victory, these losses would make it {verdict}. You may overrule that."))
    }

    /// What the rules will ask about a battle that is fought on the table, besides who won.
    pub fn inquiries(&self, battle: &Battle) -> Vec<Inquiry> {
        self.form(battle).inquiries(self.setup(), battle)
    }

    pub(super) fn keep_photos(&self, mut report: Report, entry: &ResultEntry) -> Result<Report, Refusal> {
        for photo in &entry.photos {
            report.photos.push(self.journal.add_photo(&photo.media_type, &photo.bytes)?);
        }
        Ok(report)
    }

    /// "won by Rome", "drawn" or "diced".
    pub fn verdict(&self, battle: &Battle, report: &Report) -> String {
        match report.outcome.map(Outcome::winner) {
            Some(Some(side)) => format!("won by {}", self.setup().who(battle.key.powers[side])),
            Some(None) => "drawn".to_owned(),
            None => "diced".to_owned(),
        }
    }

    /// Checks a typed result against the battle.
    pub fn read_result(&self, file: &BattleFile, entry: &ResultEntry) -> Result<Report, Refusal> {
        let battle = &file.battle;
        let reader = ResultReader { setup: self.setup(), battle, form: self.form(battle) };
        let outcome = match &entry.verdict {
            Verdict::Winner(name) => Some(Outcome::Won(reader.side(name)?)),
            Verdict::Draw => Some(Outcome::Draw),
            Verdict::Dice => None,
        };
        let mut report =
            Report { outcome, ruled: entry.ruled, note: note(entry.note.as_deref())?, ..Report::default() };
        let Some(outcome) = outcome else {
            return match entry.lost.len() + entry.left.len() + entry.general_fell.len() + entry.score.iter().len() {
                0 => Ok(report),
                _ => Err(Refusal::new("A diced battle takes no losses or score: the dice give them.")),
            };
        };
        report.score = entry.score.as_deref().map(|score| reader.score(score, outcome)).transpose()?;
        for (side, lost) in &entry.lost {
            match lost
                .trim()
                .strip_prefix([TABLE_MARK, 't'])
                .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            {
                Some(_) => reader.lost_on_the_table(reader.side(side)?, lost, &self.table_game(file)?, &mut report)?,
                None => reader.lost(reader.side(side)?, lost, &mut report)?,
            }
        }
        entry.left.iter().try_for_each(|(side, left)| reader.left(reader.side(side)?, left, &mut report))?;
        for (side, fell) in &entry.general_fell {
            report.general_fell[reader.side(side)?] = Some(*fell);
        }
        Ok(report)
    }
}

fn note(typed: Option<&str>) -> Result<Option<String>, Refusal> {
    let note: String = typed.unwrap_or_default().trim().chars().filter(|&c| c == '\n' || !c.is_control()).collect();
    match note.chars().count() {
        0 => Ok(None),
        1..=LONGEST_NOTE => Ok(Some(note)),
        _ => Err(Refusal::new("The note is longer than the limit of 10,000 characters.")),
    }
}

struct ResultReader<'a> {
    setup: &'a Setup,
    battle: &'a Battle,
    form: Form,
}

impl ResultReader<'_> {
    fn side(&self, typed: &str) -> Result<Side, Refusal> {
        let key = self.battle.key;
        let power = self.setup.find_power(
            typed,
            &format!("a side in the {}", key.title(self.setup)),
            key.powers.iter().copied(),
        )?;
        Ok(if power == key.powers.attacker { Side::Attacker } else { Side::Defender })
    }

    fn whose(&self, side: Side) -> String {
        words::capitalised(&self.setup.who(self.battle.key.powers[side]).possessive())
    }

    fn given_twice(&self, side: Side) -> Refusal {
        Refusal::new(format!("{} losses are given twice.", self.whose(side)))
            .hint("Give them once, with commas between.")
    }

    /// Under rules that keep losses only for the story, no more can be lost than were there.
    fn check_count(&self, side: Side, count: u32) -> Result<(), Refusal> {
        let units = self.battle.forces[side].units().count();
        let counts_units = self.form == Form::WINNER_ONLY && self.battle.key.situation != Situation::Sea;
        if counts_units && count as usize > units {
            return Err(Refusal::new(format!(
                "{} army has only {units} units, so it cannot lose {count}.",
                self.whose(side)
            )));
        }
        Ok(())
    }

    fn score(&self, typed: &str, outcome: Outcome) -> Result<Score, Refusal> {
        let score: Score = typed.parse()?;
        Side::BOTH
            .into_iter()
            .try_for_each(|side| self.check_count(side, score.suffered_by(side, outcome).elements.into()))?;
        Ok(score)
    }

    fn lost(&self, side: Side, typed: &str, report: &mut Report) -> Result<(), Refusal> {
        if report.lost[side].is_some() || report.lost_count[side].is_some() {
            return Err(self.given_twice(side));
        }
        let force = &self.battle.forces[side];
        match sum::read(typed) {
            Ok(lost) if self.form.points && force.units().next().is_none() => {
                let left =
                    force.points(self.setup) - sum::read_within(&lost.to_string(), &(0..=force.points(self.setup)))?;
                return self.left(side, &left.to_string(), report);
            }
            Ok(count) if self.form == Form::WINNER_ONLY && typed.trim().parse::<u32>().is_ok() => {
                report.lost_count[side] = Some(count as u32);
                return self.check_count(side, count as u32);
            }
            _ => {}
        }
        let labels = unit_labels(self.setup, force);
        let picks = pick_some(typed, &labels).map_err(|refusal| Refusal {
            cause: format!("{} losses: {}", self.whose(side), refusal.cause),
            ..refusal
        })?;
        report.lost[side] = Some(picks.into_iter().map(|at| labels[at].name.clone()).collect());
        Ok(())
    }

    /// `T1, T4-6`, or `T0` for none: units as the sheet numbers them, turned back into the campaign's.
    fn lost_on_the_table(
        &self,
        side: Side,
        typed: &str,
        game: &tabletop::Game,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let (army, force) = (&game.armies[side], &self.battle.forces[side]);
        let labels: Vec<Label> = army.units.iter().map(|unit| Label::new(&unit.name)).collect();
        let picks = pick_some(&typed.replace([TABLE_MARK, 't'], ""), &labels)?;
        let losses = army.losses(&picks.into_iter().map(|at| army.units[at].number).collect::<Vec<_>>());
        if report.lost[side].replace(losses.units.iter().map(|&unit| self.setup.unit_name(unit)).collect()).is_some() {
            return Err(self.given_twice(side));
        }
        report.left[side] = self.form.points.then(|| force.points_left(self.setup, &losses.units).end() - losses.pool);
        report.general_fell[side] = losses.general.then_some(true);
        Ok(())
    }

    fn left(&self, side: Side, typed: &str, report: &mut Report) -> Result<(), Refusal> {
        if !self.form.points {
            return Err(Refusal::new("These rules do not count the points left after this battle.")
                .hint("Give the units that were lost instead."));
        }
        let (force, whose) = (&self.battle.forces[side], self.whose(side));
        let (brought, left) = (force.points(self.setup), sum::read(typed)?);
        if !(0..=brought).contains(&left) {
            return Err(Refusal::new(format!("{whose} army brought {brought} points, so it cannot have {left} left.")));
        }
        if let Some(range) = report
            .named_units(self.setup, self.battle, side)
            .map(|lost| force.points_left(self.setup, &lost))
            .filter(|range| !range.contains(&left))
        {
            return Err(Refusal::new(format!(
                "{whose} army cannot have {left} points left: a unit counts in full unless it is lost."
            ))
            .hint(format!("With those losses it has from {} to {}.", range.start(), range.end())));
        }
        report.left[side].replace(left).map_or(Ok(()), |_| Err(self.given_twice(side)))
    }
}
