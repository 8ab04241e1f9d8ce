//! The referee's word: changes made outside the rules, each with its reason.

mod appointments;
mod armies;
mod battles;
mod powers;
mod referee;
mod rename;

use self::referee::{Made, Referee};
use super::draft::Draft;
use crate::campaign::store::Operation;
use crate::campaign::{Campaign, Change, Edit};
use crate::engine::{DialCard, Game, Setting, Table, Weight, common::REFEREE};
use crate::model::{Fog, Refusal, words};

impl Campaign {
    pub fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.change(|campaign, draft| {
            campaign.refuse_if_over()?;
            // Rule referee: an edit needs a reason.
            let reason = crate::scenario::prose(&edit.reason);
            if !(1..=2000).contains(&reason.chars().count()) {
                return Err(Refusal::new("A reason, or a piece of news, must have from 1 to 2,000 characters."));
            }
            let edit = Edit { reason, change: campaign.prepare(draft, edit.change)? };
            let summary = draft.edit(&edit)?;
            draft.operation = Some(Operation::Edit(campaign.board().turn, edit));
            draft.go_on();
            Ok(Some(format!("the referee's edit ({})", words::clipped(summary.trim_end_matches('.'), 100))))
        })
    }

    /// What is done for a new change, and not when a correction makes it again. Only the journal knows battles'
    /// numbers, and keeps the scenario.
    fn prepare(&self, draft: &mut Draft, change: Change) -> Result<Change, Refusal> {
        match &change {
            Change::CallOff { battle } => {
                let number = battle
                    .trim()
                    .parse()
                    .map_err(|_| Refusal::new(format!("{} is not a battle's number.", words::quoted(battle))))?;
                let key = self.referee().undecided(Some(number))?.battle.key;
                return Ok(Change::CallOff { battle: key.spelt(self.setup()) });
            }
            Change::Gold { .. } if !self.setup().means.has_gold() => {
                let rules = self.game().about().title;
                return Err(Refusal::new(format!("{rules} has no gold, so there is no treasury to change.")));
            }
            Change::Found { name, .. } if self.setup().power_named(name).is_err() => {
                self.add_power(draft, name.trim())?
            }
            _ => {}
        }
        Ok(change)
    }
}

impl Draft {
    // Rule referee: a change is made, and told with its reason.
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<String, Refusal> {
        let charter = &self.charter;
        let paused = self.play.now.board().clone();
        self.play.try_to_intervene(|game, table| {
            let before = game.board().clone();
            let about = game.about();
            let made = match &edit.change {
                Change::Set { what, whose, value } => set(game, table, [what, whose, value])?,
                change => {
                    let board = game.board_mut();
                    let reason = &edit.reason;
                    let mut referee =
                        Referee { charter, setup: &charter.setup, about, paused: &paused, board, table, reason };
                    match change {
                        Change::Rename { unit, name } => return referee.rename(unit, name),
                        Change::News => return Ok(referee.news()),
                        change => referee.make(change)?,
                    }
                }
            };
            let (what, private_to) = made;
            let text = || format!("By the referee's ruling, {what}: {}.", edit.reason.trim_end_matches('.'));
            match private_to {
                Some(power) => table.confide(power, REFEREE, text),
                None => table.tell(REFEREE, text),
            }
            game.accept_edit(table, &before).map(|()| what)
        })
    }

    /// After a correction. If it can no longer be made, the log says so.
    pub(in crate::campaign) fn edit_again(&mut self, edit: &Edit) {
        if let Err(refusal) = self.edit(edit) {
            let fog = self.charter.setup.fog;
            let text = || no_longer_applies(edit, &refusal, fog);
            self.play.intervene(|_, table| table.tell_as(Weight::Detail, REFEREE, text));
        }
    }
}

/// Everyone reads it. Under fog it leaves out the refusal, which may tell of gold or strength, and a secret edit's reason.
fn no_longer_applies(edit: &Edit, refusal: &Refusal, fog: Fog) -> String {
    let which = match &edit.change {
        _ if fog == Fog::Off => return format!("The referee's edit, “{}”, no longer applies. {refusal}", edit.reason),
        Change::Gold { power, .. } => format!("edit of the treasury of {power}"),
        Change::Points { army, .. } | Change::AddUnits { army, .. } | Change::RemoveUnits { army, .. } => {
            format!("edit of the strength of {army}")
        }
        Change::Rename { .. } => "renaming of a unit".to_owned(),
        _ => format!("edit, “{}”,", edit.reason),
    };
    format!("The referee's {which} no longer applies.")
}

/// A dial that changes an army would change it under a battle's feet, so none of those may differ afterwards.
fn set(game: &mut dyn Game, table: &mut Table, typed: [&str; 3]) -> Made {
    let dials = game.dials();
    let setting = Setting::read(&dials, typed)?;
    let before = game.board().clone();
    game.turn_dial(table, setting);
    if let Some(army) =
        before.armies().iter().find(|army| before.is_engaged(army.id) && game.board().find_army(army.id) != Some(army))
    {
        return Err(referee::fixed_by_a_battle(army.name()));
    }
    let dial = &dials[setting.dial];
    let DialCard { what, whose, value, .. } = dial;
    Ok((format!("“{what}” goes from {value} to {} for {}", dial.spelt(setting.to), whose.replace('/', ", ")), None))
}

impl Referee<'_, '_> {
    // Rule referee: the referee may change anything on the map. Each kind of change has its own function.
    fn make(&mut self, change: &Change) -> Made {
        match change {
            Change::Gold { power, amount } => self.gold(self.power(power)?, amount),
            Change::Prestige { power, amount } => self.prestige(self.power(power)?, amount),
            Change::Owner { region, power } => self.owner(&self.regions(region)?, power),
            Change::War { power, other, war } => self.war(self.two_powers(power, other)?, *war),
            Change::Alliance { power, other, allied } => self.alliance(self.two_powers(power, other)?, *allied),
            Change::Raid { power, region, gold } => {
                self.raid(self.power(power)?, self.setup.find_region(region)?, gold)
            }
            Change::Found { name, regions } => self.found(self.power(name)?, &self.regions(regions)?),
            Change::End { power, heir } => self.end(self.power(power)?, heir),
            Change::Raise { power, region, name, points, army } => {
                self.raise(self.power(power)?, self.region(region)?, name, [points, army])
            }
            Change::Disband { army } => self.disband(self.army(army)?),
            Change::Split { army, name, points, units } => self.split(self.army(army)?, name, [points, units]),
            Change::Merge { army, into } => self.merge(self.army(army)?, self.army(into)?),
            Change::Points { army, amount } => self.points(self.army(army)?, amount),
            Change::AddUnits { army, units } => self.add_units(self.army(army)?, units),
            Change::RemoveUnits { army, units } => self.remove_units(self.army(army)?, units),
            Change::Position { army, region } => self.position(self.army(army)?, self.region(region)?),
            Change::Siege { army, region, rounds } => self.siege(self.army(army)?, region, rounds),
            Change::Lift { region } => self.lift(self.region(region)?),
            Change::Leader { army, leader } => self.leader(self.army(army)?, leader),
            Change::Side { leader, power } => self.change_sides(leader, self.power(power)?),
            Change::Kill { leader } => self.kill(leader),
            Change::Free { leader } => self.free(leader),
            Change::Appoint { power, name, post } => self.give_post(self.power(power)?, name.trim(), post),
            Change::Retreat { army, region } => self.retreat(army, self.setup.find_region(region)?),
            Change::Slip { army, region } => self.slip_away(army, self.setup.find_region(region)?),
            Change::CallOff { battle } => self.call_off(battle),
            Change::Battle { attackers, defenders, region, mission } => {
                self.arrange([attackers, defenders], region, mission)
            }
            Change::Set { .. } | Change::Rename { .. } | Change::News => unreachable!("the draft makes these itself"),
        }
    }
}
