//! The players' choices for a battle: another mission, or the defender's field.

use crate::campaign::Campaign;
use crate::model::{Action, Refusal, name, words};
use crate::tabletop::mission::PITCHED_BATTLE;

impl Campaign {
    /// Takes one of the missions on offer, by its name or by its number among them.
    pub fn choose_mission(&mut self, number: Option<u32>, typed: &str) -> Result<(), Refusal> {
        self.change_desk(|campaign, desk| {
            let file = campaign.referee().undecided(number)?;
            let names = file.offers.iter().map(|offer| offer.mission.as_str());
            let is_meant = |&(name, number): &(&str, u32)| {
                let is_pitched = name == PITCHED_BATTLE && name::fold(typed) == "pitched";
                is_pitched || name::fold(name) == name::fold(typed) || typed.trim().parse() == Ok(number)
            };
            let (mission, place) = names.clone().zip(1..).find(is_meant).ok_or_else(|| {
                Refusal::new(format!("{} is not on offer for battle {}.", words::quoted(typed), file.number))
                    .hint(format!("It can be played as {}.", words::either(names.map(words::quoted))))
            })?;
            let key = file.battle.key.spelt(campaign.setup());
            desk.missions.remove(&key);
            desk.missions.extend((place > 1).then(|| (key, mission.to_owned())));
            Ok(format!("the choice of {} for battle {}", words::quoted(mission), file.number))
        })
    }

    /// The defender chooses field 1, 2 or 3.
    pub fn choose_field(&mut self, number: Option<u32>, field: usize) -> Result<(), Refusal> {
        self.change_desk(|campaign, desk| {
            let file = campaign.referee().undecided(number)?;
            if !(1..=file.fields.len()).contains(&field) || file.fields.len() == 1 {
                return Err(Refusal::new(format!("Battle {} has no field {field} to choose.", file.number))
                    .action(Action::OfferFields));
            }
            desk.fields.insert(file.battle.key.spelt(campaign.setup()), field - 1);
            Ok(format!("the choice of field {field} for battle {}", file.number))
        })
    }
}
