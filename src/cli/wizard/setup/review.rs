//! The whole scenario on one screen. Any line of it can be changed, and none need be.

use super::Interview;
use super::powers::army_in_words;
use crate::campaign::Campaign;
use crate::cli::wizard::prompt::{Asked, Leave, refuse, select_in_brief, until_accepted};
use crate::engine::DiceMode;
use crate::model::words;
use crate::scenario::generator::DraftPower;

#[derive(Clone, Copy)]
enum Line {
    Start,
    Title,
    Year,
    Powers,
    Army(usize),
    Holdings(usize),
    Ruler(usize),
    SaveAs,
}

impl Interview<'_> {
    pub(super) fn review(&mut self, dice: Option<DiceMode>) -> Asked<Campaign> {
        let mut chosen = 0;
        loop {
            self.draft.raise_armies();
            let lines = self.lines();
            let labels: Vec<String> = lines.iter().map(|&line| self.label(line)).collect();
            chosen =
                select_in_brief("Start with these, or choose one to change?", &labels, chosen.min(lines.len() - 1))?;
            match self.act_on(lines[chosen], dice) {
                Ok(Some(campaign)) => return Ok(campaign),
                Ok(None) | Err(Leave::Back) => {}
                Err(Leave::Refused(refusal)) => refuse(&refusal),
                Err(Leave::Quit) => return Err(Leave::Quit),
            }
        }
    }

    /// An imaginary world is shared out evenly, and its file says so.
    fn lines(&self) -> Vec<Line> {
        let powers = || 0..self.draft.powers.len();
        let holdings = powers().filter(|_| self.request.is_none()).map(Line::Holdings);
        let of_powers = powers().map(Line::Army).chain(holdings).chain(powers().map(Line::Ruler));
        [Line::Start, Line::Title, Line::Year, Line::Powers]
            .into_iter()
            .chain(of_powers)
            .chain([Line::SaveAs])
            .collect()
    }

    fn label(&self, line: Line) -> String {
        let draft = &self.draft;
        let of = |what: &str, at: usize, tell: &dyn Fn(&DraftPower) -> String| {
            format!("{what} of {}: {}", draft.powers[at].name, tell(&draft.powers[at]))
        };
        let army = |power: &DraftPower| {
            draft.troops.read_list(&power.army).map_or_else(|it| it.cause, |it| army_in_words(&it))
        };
        let land = |power: &DraftPower| words::list(power.holds.iter().map(|&region| &draft.map.regions[region].name));
        match line {
            Line::Start => "Start the campaign".to_owned(),
            Line::Title => format!("Title: {}", draft.title),
            Line::Year => format!("First year: {}", draft.start),
            Line::Powers => format!("Powers: {}", words::list(draft.powers.iter().map(|power| &power.name))),
            Line::Army(at) => of("Army", at, &army),
            Line::Holdings(at) => of("Land", at, &land),
            Line::Ruler(at) => of("Ruler", at, &|power| power.leader.clone().unwrap_or("to be made up".to_owned())),
            Line::SaveAs => "Save it under a name of my own, and see its map before I start".to_owned(),
        }
    }

    fn act_on(&mut self, line: Line, dice: Option<DiceMode>) -> Asked<Option<Campaign>> {
        let changed = match line {
            Line::Start => return self.start(dice).map(Some),
            Line::SaveAs => return self.save_as(dice).map(Some),
            Line::Title => self.title(),
            Line::Year => until_accepted(|| self.year()),
            Line::Powers => self.powers(),
            Line::Army(at) => self.army(at),
            Line::Holdings(at) => until_accepted(|| self.holdings(at)),
            Line::Ruler(at) => self.ruler(at),
        };
        changed.map(|()| None)
    }
}
