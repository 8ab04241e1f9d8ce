//! The powers: their names, their land, their armies and their rulers.

use std::time::{Duration, Instant};

use super::Interview;
use crate::cli::army::not_counted;
use crate::cli::screen::Screen;
use crate::cli::wizard::forms;
use crate::cli::wizard::prompt::{Asked, Leave, mended, refuse, select, text, ticks};
use crate::model::notation::{ArmyList, Item};
use crate::model::{RegionId, words};
use crate::scenario::generator::{
    Draft, DraftPower, MOST_POWERS, WorldRequest, generate_for, questions, room_for_powers, usual_powers,
};

/// An empty line that comes sooner than this after its prompt is part of a paste, and does not end it.
const PASTED: Duration = Duration::from_millis(40);

impl Interview<'_> {
    pub(super) fn powers(&mut self) -> Asked<()> {
        let regions = self.request.map_or(self.draft.map.regions.len(), |request| request.regions);
        let room = if self.request.is_some() { room_for_powers(regions) } else { 2..=regions.min(MOST_POWERS) };
        let usual = usual_powers(regions);
        let help = format!("Their names, with commas between; or only how many. Enter alone makes {usual}");
        let known: Vec<&str> = self.draft.powers.iter().map(|power| &*power.name).collect();
        let known = known.join(", ") + if known.last().is_some_and(|last| last.contains(" and ")) { "," } else { "" };
        let read = |typed: &str| Ok(questions::read_powers(typed, &room, usual)?);
        let (count, names) = mended("Which powers are at war?", &help, &known, read)?;
        let named: Vec<DraftPower> = names.into_iter().map(|name| self.named(name)).collect::<Asked<_>>()?;
        let has_land = self.draft.powers.len() == count && self.draft.powers.iter().all(|it| !it.holds.is_empty());
        match self.request {
            Some(request) => {
                if !has_land {
                    self.draft = generate_for(self.draft.clone(), WorldRequest { powers: Some(count), ..request })?;
                }
                self.draft.rename_powers(named);
            }
            None if has_land => self.draft.rename_powers(named),
            None => {
                self.draft.powers = named;
                self.draft.share_out_land(count);
                self.draft.seat_powers_by_name();
                self.draft.name_powers_for_their_seats();
            }
        }
        Ok(())
    }

    /// The power that has this name already, or a new one.
    fn named(&self, name: String) -> Asked<DraftPower> {
        if let Some(known) = self.draft.powers.iter().find(|power| power.name == name) {
            return Ok(known.clone());
        }
        let [as_one, as_many] = [false, true].map(|plural| words::Who { name: &name, plural }.does("attack"));
        let is_in_doubt = name.ends_with('s') && !words::looks_plural(&name);
        let plural = is_in_doubt && select("Which is right?", &[as_one, as_many], 0)? == 1;
        Ok(DraftPower { name, plural, ..DraftPower::default() })
    }

    /// A region may be taken from another power.
    pub(super) fn holdings(&mut self, at: usize) -> Asked<()> {
        let question = questions::holdings(&self.draft, at).question;
        let Draft { map, powers, .. } = &self.draft;
        let all: Vec<RegionId> = map.regions.ids().collect();
        let label = |region: &RegionId| match powers.iter().position(|power| power.holds.contains(region)) {
            Some(holder) if holder != at => {
                format!("{} (now held by {})", map.regions[*region].name, powers[holder].name)
            }
            _ => map.regions[*region].name.clone(),
        };
        let held: Vec<usize> = (0..all.len()).filter(|&place| powers[at].holds.contains(&all[place])).collect();
        let said = |picks: &[usize]| words::list(picks.iter().map(|&place| &map.regions[all[place]].name));
        let picks = ticks(&question, &Vec::from_iter(all.iter().map(label)), &held, &said)?;
        Ok(self.draft.give_land(at, picks.into_iter().map(|place| all[place]).collect())?)
    }

    pub(super) fn army(&mut self, at: usize) -> Asked<()> {
        let field = questions::army(&self.draft, at);
        let Draft { powers, troops: own, .. } = &mut self.draft;
        let power = &mut powers[at];
        let mut read = |typed: &str| -> Asked<_> {
            let settled = forms::settle_list(own, typed)?;
            Ok((own.read_list(&settled)?, settled))
        };
        let first = pasted(&field.question, &field.usual)?;
        let (list, typed) = match read(&first) {
            Err(Leave::Refused(refusal)) => {
                refuse(&refusal);
                mended(&field.question, "Mend the list, and press Enter", &first.replace('\n', "; "), read)?
            }
            read => read?,
        };
        power.army = typed;
        Ok(Screen::new().item("  ", format!("{}.", army_in_words(&list))).items("  ", not_counted(&list)).print()?)
    }

    pub(super) fn ruler(&mut self, at: usize) -> Asked<()> {
        let field = questions::ruler(&self.draft, at);
        let mut others = self.draft.powers.clone();
        others.remove(at);
        let read = |typed: &str| Ok(questions::ruler_and_heir(typed, &others)?);
        let power = &mut self.draft.powers[at];
        [power.leader, power.heir] = mended(&field.question, &field.help, &field.usual, read)?;
        Ok(())
    }
}

/// "3 units: 1 × artillery and 2 × Old Guard (guards)".
pub fn army_in_words(list: &ArmyList) -> String {
    let item = |Item { count, troop, name, general, .. }: &Item| {
        let general = if *general && *count == 1 { " with the general" } else { "" };
        match name {
            Some(name) => format!("{count} × {name} ({}){general}", troop.words()),
            None => format!("{count} × {}{general}", troop.words()),
        }
    };
    format!("{}: {}", words::count(list.units(), "unit"), words::list(list.items.iter().map(item)))
}

/// Any number of lines, or else `usual`.
fn pasted(question: &str, usual: &str) -> Asked<String> {
    let shown = usual.replace('\n', ", ");
    let mut all = text(question, "Type or paste its list, or press Enter for this one", Some(&shown))?;
    if all == shown {
        return Ok(usual.to_owned());
    }
    loop {
        let asked = Instant::now();
        let line = match text("…and:", "More of the list, or an empty line if that is all", None) {
            Err(Leave::Back) => return pasted(question, usual),
            line => line?,
        };
        if line.is_empty() && asked.elapsed() > PASTED {
            return Ok(all.trim_end().to_owned());
        }
        all = format!("{all}\n{line}");
    }
}
