//! Taking up a campaign where its paper records leave it.

use super::common::SO_FAR;
use super::dial::Setting;
use super::{Rules, Table, Weight, World};
use crate::model::{Army, Refusal, Role, Siege, name};

impl<R: Rules> World<'_, R> {
    // Rule so-far: the campaign opens with the scenario's battles, alliances, scores (prestige and dials), lost
    // garrisons and sieges. It is refused if the rules could not go on from them.
    pub(super) fn apply_story_so_far(&mut self, table: &mut Table) -> Result<(), Refusal> {
        let so_far = &self.setup.so_far;
        if so_far.is_empty() {
            return Ok(());
        }
        let before = self.board.clone();
        so_far.battles.iter().for_each(|battle| table.quote(Weight::Detail, SO_FAR, || battle.clone()));
        so_far.alliances.iter().for_each(|&(one, other)| self.board.set_alliance(one, other, true));
        self.board.prestige.besides.extend(so_far.prestige.iter().copied());
        self.lose_garrisons(table)?;
        so_far.sieges.iter().try_for_each(|(army, rounds)| self.resume_siege(army, *rounds))?;
        for [what, whose, value] in &so_far.dials {
            self.turn_dial(table, Setting::read(&self.dial_cards(), [what, whose, value])?);
        }
        self.accept_edit(table, &before)
    }

    fn lose_garrisons(&mut self, table: &mut Table) -> Result<(), Refusal> {
        for &region in &self.setup.so_far.lost_garrisons {
            let garrisons = Army::ids(self.board.armies_in(region).filter(|army| army.role == Role::Garrison));
            if garrisons.is_empty() {
                return Err(Refusal::new(format!("{} has no garrison to lose.", self.setup.region(region))));
            }
            for garrison in garrisons {
                self.board.disband(table, garrison, SO_FAR, || "Lost before the campaign was brought in".to_owned());
            }
        }
        Ok(())
    }

    fn resume_siege(&mut self, typed: &str, rounds: u32) -> Result<(), Refusal> {
        let army =
            name::find(typed, "an army at the start", self.board.field_armies().map(|army| (army.id, army.name())))?;
        let region = self.board.army(army).region;
        self.board.end_siege(region);
        self.board.sieges.push(Siege { region, besieger: army, rounds });
        Ok(())
    }
}
