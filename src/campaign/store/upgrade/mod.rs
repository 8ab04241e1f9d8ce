//! Bringing a journal from an earlier format to the present one: once, after a backup, and in one transaction.

#[cfg(test)]
mod pins;
mod to_2;

use serde_json::Value;

use super::journal::{FORMAT, Journal, Result, Stored};
use crate::engine::{ExtraModule, Module, Upgrade};
use crate::model::{Refusal, Setup};
use crate::{extras, rules};

/// The step that leads to each format after the first. It runs once that format's tables have been made.
const STEPS: [fn(&Journal) -> Result<()>; FORMAT as usize - 1] = [to_2::step];

/// A module or an extra, as far as it numbers what it stores.
pub struct Part {
    name: &'static str,
    upgrades: &'static [Upgrade],
    /// Where its settings lie in a charter, and its state in a saved game, as JSON pointers.
    settings: String,
    state: String,
}

impl Part {
    pub fn module(module: Module) -> Self {
        Self {
            name: module.about.name,
            upgrades: module.upgrades,
            settings: "/setup/module".to_owned(),
            state: "/own".to_owned(),
        }
    }

    fn extra(extra: ExtraModule) -> Self {
        let name = extra.about.name;
        let settings = format!("/setup/extras/{name}");
        Self { name, upgrades: extra.upgrades, settings, state: format!("/extras/{name}/own") }
    }

    fn named(name: &str) -> Result<Self> {
        match extras::all().find(|extra| extra.about.name == name) {
            Some(extra) => Ok(Self::extra(extra)),
            None => Ok(Self::module(rules::module(name)?)),
        }
    }

    /// Notes that the journal holds each extra that a setup has on, in its present format.
    pub fn register_extras(journal: &Journal, setup: &Setup) -> Result<()> {
        extras::all().filter(|extra| extra.is_on(setup)).try_for_each(|extra| Self::extra(extra).register(journal))
    }

    /// Notes that the journal holds this part in its present format.
    pub fn register(&self, journal: &Journal) -> Result<()> {
        journal.set_part_format(self.name, Upgrade::format_after(self.upgrades))
    }

    fn steps_from(&self, format: u32) -> Result<&'static [Upgrade]> {
        self.upgrades.get(format.saturating_sub(1) as usize..).ok_or_else(|| {
            Refusal::new(format!("This campaign was saved by a newer Anabasis, whose {} rules differ.", self.name))
                .hint("Install the newer Anabasis. The campaign has not been touched.")
                .into()
        })
    }

    fn upgrade(&self, journal: &Journal, format: u32) -> Result<()> {
        let within = |json: &mut Value, pointer: &str, change: fn(&mut Value)| {
            json.pointer_mut(pointer).into_iter().for_each(change);
        };
        for step in self.steps_from(format)? {
            journal.rewrite(Stored::Charter, |charter| {
                within(charter, &self.settings, step.settings);
                self.list_new_settings(charter);
            })?;
            for games in [Stored::Position, Stored::TurnEnd] {
                journal.rewrite(games, |game| within(game, &self.state, step.state))?;
            }
        }
        self.register(journal)
    }

    /// What a step has added under `settings` joins the house rules in force, so that it is shown and kept.
    fn list_new_settings(&self, charter: &mut Value) {
        let settings = charter.pointer(&format!("{}/settings", self.settings)).cloned();
        if let Some((in_force, settings)) = charter.pointer_mut("/setup/house_rules").zip(settings) {
            add_missing(in_force, settings);
        }
    }
}

fn add_missing(group: &mut Value, additions: Value) {
    if let (Value::Object(group), Value::Object(additions)) = (group, additions) {
        for (key, value) in additions {
            add_missing(group.entry(key).or_insert_with(|| value.clone()), value);
        }
    }
}

/// A journal that may not be written to is upgraded in memory, and can then only be read.
pub fn up_to_date(journal: Journal) -> Result<Journal> {
    if is_up_to_date(&journal)? {
        return Ok(journal);
    }
    if journal.is_read_only()? {
        let copy = up_to_date(journal.copy()?)?;
        return copy.forbid_changes().map(|()| copy);
    }
    journal.lock()?;
    // Another program may have upgraded it while this one waited for the lock.
    if !is_up_to_date(&journal)? {
        journal.back_up_before_upgrade()?;
        upgrade(&journal)?;
    }
    journal.commit().map(|()| journal)
}

fn is_up_to_date(journal: &Journal) -> Result<bool> {
    if journal.format()? < FORMAT {
        return Ok(false);
    }
    let mut steps = 0;
    for (name, format) in journal.part_formats()? {
        steps += Part::named(&name)?.steps_from(format)?.len();
    }
    Ok(steps == 0)
}

fn upgrade(journal: &Journal) -> Result<()> {
    for format in journal.format()? + 1..=FORMAT {
        journal.add_tables_of(format)?;
        STEPS[format as usize - 2](journal)?;
    }
    journal.part_formats()?.iter().try_for_each(|(name, format)| Part::named(name)?.upgrade(journal, *format))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{Campaign, Options, Span};
    use crate::scenario::Source;

    fn played() -> Campaign {
        let mut campaign = Campaign::in_memory(
            Source::find("six-kingdoms").unwrap(),
            &Options { seed: Some(1), ..Options::default() },
        )
        .unwrap();
        campaign.run(Some(2)).unwrap();
        campaign
    }

    /// Puts all that a module stores one level deeper, as if it had always been so.
    const WRAP: Upgrade = Upgrade {
        settings: |settings| *settings = serde_json::json!({ "old": settings.take() }),
        state: |state| *state = serde_json::json!({ "old": state.take() }),
    };
    const UNWRAP: Upgrade = Upgrade {
        settings: |settings| *settings = settings["old"].take(),
        state: |state| *state = state["old"].take(),
    };

    #[test]
    fn a_modules_steps_run_once_each_on_its_settings_and_on_every_saved_state() {
        let campaign = played();
        let history = |campaign: &Campaign| {
            let view = campaign.referee();
            (view.stories(&Span::ALL).unwrap(), view.after(1).unwrap().board().clone(), campaign.game().save())
        };
        let before = history(&campaign);
        let part = Part::module(campaign.module);
        let format = Upgrade::format_after(part.upgrades);
        let with = |more: &[Upgrade]| Part {
            upgrades: [part.upgrades, more].concat().leak(),
            ..Part::module(campaign.module)
        };
        with(&[WRAP]).upgrade(&campaign.journal, format).unwrap();
        assert!(campaign.referee().after(1).is_err());
        let newer = up_to_date(campaign.journal.copy().unwrap()).err().map(Refusal::from).unwrap();
        assert!(newer.cause.contains("a newer Anabasis"), "{newer}");

        with(&[WRAP, UNWRAP]).upgrade(&campaign.journal, format + 1).unwrap();
        assert!(campaign.journal.part_formats().unwrap().contains(&(part.name.to_owned(), format + 2)));
        part.register(&campaign.journal).unwrap();
        assert_eq!(history(&Campaign::load(campaign.journal).unwrap()), before);
    }

    #[test]
    fn a_question_that_a_mended_rule_has_dropped_is_asked_anew_and_that_is_said() {
        let options = Options {
            play: vec!["all".to_owned()],
            seed: Some(1),
            dice: crate::engine::DiceMode::Ask,
            ..Options::default()
        };
        let campaign = Campaign::in_memory(Source::find("six-kingdoms").unwrap(), &options).unwrap();
        assert_eq!(campaign.referee().question_card().unwrap().misfit, None);
        campaign.journal.rewrite(Stored::SavedState, |saved| saved["asked"] = "1|dropped|Mercia|1".into()).unwrap();
        let reopened = Campaign::load(campaign.journal).unwrap();
        assert!(reopened.referee().question_card().unwrap().misfit.unwrap().contains("has been mended"));
    }
}
