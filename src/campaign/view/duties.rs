//! What can be left to the staff, and what has been.

use serde::Serialize;

use crate::campaign::View;
use crate::campaign::commands::Rehearsal;
use crate::campaign::store::Duty;
use crate::engine::{DiceMode, Shape, Tabulation, Topic};
use crate::model::{PowerId, words};

#[derive(Clone, Debug, Serialize)]
pub struct DutyCard {
    /// None for dice and battles, which are the referee's.
    pub power: Option<String>,
    pub name: String,
    /// The instruction that is in force, if there is one.
    pub instruction: Option<String>,
    #[serde(skip)]
    pub(in crate::campaign) power_id: Option<PowerId>,
    #[serde(skip)]
    pub(in crate::campaign) duty: Duty,
}

impl DutyCard {
    /// What it means to leave something to the staff.
    pub const TERMS: &str = "The staff follow the advice that each question shows. They come back to you before they \
                             start a battle or a war, when danger threatens, and after four turns in any case.";

    pub fn in_full(&self) -> String {
        self.instruction.as_ref().map_or_else(|| self.name.clone(), |given| format!("{} ({given})", self.name))
    }
}

impl View<'_> {
    /// Those of each power whose orders the viewer may read, and then the table's.
    pub fn duties(&self) -> Vec<DutyCard> {
        let mut powers = self.played_powers();
        powers.retain(|&power| self.may_read_orders(power));
        powers.into_iter().map(Some).chain([None]).flat_map(|power| self.duties_of(power)).collect()
    }

    /// Those of them that have an instruction.
    pub fn instructions(&self) -> Vec<DutyCard> {
        let given = self.campaign.desk.instructions.iter();
        let readable = given.filter(|given| given.power.is_none_or(|power| self.may_read_orders(power)));
        readable.map(|given| self.duty_card(given.power, given.duty.clone())).collect()
    }

    pub fn duties_table(&self, duties: &[DutyCard]) -> Tabulation {
        let row = |card: &DutyCard| {
            let instruction = card.instruction.as_deref().unwrap_or("you are asked");
            [card.power.clone().unwrap_or_default(), card.name.clone(), instruction.to_owned()]
        };
        Tabulation::new("Standing instructions", ["Power", "Army or duty", "Instruction"])
            .rows(duties.iter().map(row))
            .note(DutyCard::TERMS)
    }

    fn duties_of(&self, power: Option<PowerId>) -> Vec<DutyCard> {
        let is_offered = |topic: &&Topic| match topic.shape {
            Shape::Rolled => power.is_none() && self.dice() == DiceMode::Ask,
            _ => power.is_some(),
        };
        let armies = power.into_iter().flat_map(|power| self.armies_to_order(power));
        let topics = Topic::all(self.setup()).iter().filter(is_offered).map(|topic| Duty::Topic(topic.id.to_owned()));
        let battles = power.is_none().then_some(Duty::Battles);
        let given = self.campaign.desk.instructions.iter().filter(|given| given.power == power);
        let mut duties = Vec::new();
        for duty in armies.chain(battles).chain(topics).chain(given.map(|given| given.duty.clone())) {
            if !duties.contains(&duty) {
                duties.push(duty);
            }
        }
        duties.into_iter().map(|duty| self.duty_card(power, duty)).collect()
    }

    /// Those that the rules would ask about in this turn or the next two. Under some rules that is none.
    fn armies_to_order(&self, power: PowerId) -> Vec<Duty> {
        let board = self.campaign.board();
        let asked = Rehearsal::of(&self.campaign.play, power, Vec::new()).armies(board.turn + 2);
        let armies = board.armies_of(power).filter(|army| asked.iter().any(|(_, name, _)| name == army.name()));
        armies.map(|army| Duty::Army(army.name().to_owned())).collect()
    }

    fn duty_card(&self, power: Option<PowerId>, duty: Duty) -> DutyCard {
        let name = match &duty {
            Duty::Army(name) => name.clone(),
            Duty::Battles => "Battles that no player is in".to_owned(),
            Duty::Topic(id) => words::capitalised(Topic::described(self.setup(), id).map_or(id, |topic| topic.title)),
        };
        let instruction = self.campaign.desk.instruction(power, &duty).map(|given| match (&given.always, &duty) {
            (Some(always), _) => format!("always “{}”", always.words),
            (None, Duty::Battles) => "diced".to_owned(),
            (None, _) if power.is_none() => "rolled by the program".to_owned(),
            (None, _) => "left to the staff".to_owned(),
        });
        let power_name = power.map(|power| self.setup().powers[power].name.clone());
        DutyCard { power: power_name, name, instruction, power_id: power, duty }
    }
}
