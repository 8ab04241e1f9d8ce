//! Taking changes to `campaign.yaml` from now on.

use similar::{ChangeTag, TextDiff};

use super::draft::Draft;
use crate::campaign::store::Charter;
use crate::campaign::store::journal::Failure;
use crate::campaign::store::upgrade::Part;
use crate::campaign::{Campaign, SCENARIO_FILE, View};
use crate::engine::common::REFEREE;
use crate::engine::{Seat, Weight};
use crate::model::{Id, Power, Refusal, RegionId, Setup, Turn, name, words};
use crate::reading::{kept, read_bytes, read_text};
use crate::scenario::{self, Source};
use crate::storage::{Location, Memory};

/// What reloading changes.
#[derive(Clone, Debug, Default)]
pub struct Reload {
    /// The file's lines that differ, each after a + or a -, and any house rules set besides.
    pub difference: Vec<String>,
    /// What will not take effect, and any advice on the scenario.
    pub remarks: Vec<String>,
}

impl Campaign {
    /// Takes `campaign.yaml`, and `KEY=VALUE` house rules besides, unless it is only a `trial`.
    pub fn reload(&mut self, changes: &[String], trial: bool) -> Result<Reload, Refusal> {
        let file = self.folder().join(SCENARIO_FILE);
        let text = if file.is_there() { read_text(&file, scenario::LIMIT)? } else { self.scenario_in_force()? };
        self.reload_from(Source { file: file.to_string(), text }, changes, trial)
    }

    /// Changes house rules, and takes nothing from the scenario's files.
    pub fn set(&mut self, changes: &[String]) -> Result<Reload, Refusal> {
        self.set_with(changes, Memory::default().root())
    }

    /// Fights with a profile of the player's own. It is put in this file of the folder, to be changed there.
    pub(super) fn set_profile(&mut self, file: &Location, text: &str) -> Result<Reload, Refusal> {
        let files = Memory::default().root();
        let write = |file: &Location| file.write(text.as_bytes()).map_err(Failure::from);
        write(&files.join(file.name()))?;
        let reload = self.set_with(&[format!("tabletop={}", file.name())], files)?;
        if !read_text(file, scenario::LIMIT).is_ok_and(|there| there == text) {
            write(file)?;
        }
        Ok(reload)
    }

    /// `files` has any that the changes name.
    fn set_with(&mut self, changes: &[String], files: Location) -> Result<Reload, Refusal> {
        let source = Source { file: self.folder().join(SCENARIO_FILE).to_string(), text: self.scenario_in_force()? };
        self.take_scenario(source, files, changes, false)
    }

    pub fn reload_from(&mut self, source: Source, changes: &[String], trial: bool) -> Result<Reload, Refusal> {
        let beside = self.folder().at(&source.file).parent();
        self.take_scenario(source, beside, changes, trial)
    }

    /// Adds a power with nothing yet. It is kept as a setting is, over whatever the scenario's file says.
    pub(super) fn add_power(&self, draft: &mut Draft, name: &str) -> Result<(), Refusal> {
        name::check(name)?;
        if name.contains(['.', '=']) || name::fold(name) == "nobody" {
            return Err(Refusal::new(format!("{} will not do as a new power's name.", words::quoted(name)))
                .hint("Leave out full stops and equals signs."));
        }
        let text = self.scenario_in_force()?;
        let added = vec![format!("powers.{name}.active=yes")];
        let changes = [self.charter.changes.clone(), self.former_defaults(&text), added].concat();
        let source = Source { file: SCENARIO_FILE.to_owned(), text };
        let scenario = source.load_in(Memory::default().root(), Some(self.setup()), &changes)?;
        let charter = Charter { setup: scenario.setup, own_profile: scenario.own_profile, changes };
        let id = self.keep_charter(&charter, &scenario.source.text)?;
        draft.take_charter(charter, id)
    }

    fn scenario_in_force(&self) -> Result<String, Refusal> {
        Ok(self.journal.source(self.head.charter)?)
    }

    // Rule referee: changing the scenario from now on.
    /// A file that it names and that is not in `folder` stays as the journal has it.
    fn take_scenario(
        &mut self,
        source: Source,
        folder: Location,
        set: &[String],
        trial: bool,
    ) -> Result<Reload, Refusal> {
        let mut reload = Reload::default();
        self.change(|campaign, draft| {
            campaign.refuse_if_over()?;
            let in_force = campaign.scenario_in_force()?;
            let edits = difference(&in_force, &source.text);
            let settings: Vec<&String> = set.iter().filter(|new| !campaign.is_set(new)).collect();
            let earlier = [campaign.charter.changes.clone(), campaign.former_defaults(&in_force)].concat();
            let (overruled, kept) = scenario::overruled(besides(earlier, set), &in_force, &source.text);
            let changes = [&kept, set].concat();
            let scenario = source.load_in(folder, Some(campaign.setup()), &changes)?;
            let charter = Charter { setup: scenario.setup, own_profile: scenario.own_profile, changes };
            let edits = [edits, changed_files(campaign.setup(), &charter.setup)].concat();
            let summary = match (&edits[..], &settings[..]) {
                ([], []) => return Ok(None),
                ([], _) => {
                    let changes = settings.iter().map(|change| change_in_words(change, &charter));
                    format!("the change {}", words::list(changes))
                }
                _ => "the change to the scenario".to_owned(),
            };
            reload.difference = [edits, settings.iter().map(|change| format!("+ {change}")).collect()].concat();
            let gives_way = |setting| format!("The setting {setting} gives way to its new value in the file.");
            reload.remarks = overruled.iter().map(gives_way).collect();
            reload.remarks.extend(remarks(campaign.setup(), &charter.setup, campaign.board().turn));
            reload.remarks.extend(scenario.advice);
            let id = if trial { 0 } else { campaign.keep_charter(&charter, &scenario.source.text)? };
            draft.take_charter(charter, id)?;
            draft.go_on();
            Ok((!trial).then_some(summary))
        })?;
        Ok(reload)
    }

    /// The settings in which the campaign keeps a default that this version no longer has.
    fn former_defaults(&self, in_force: &str) -> Vec<String> {
        let source = Source { file: SCENARIO_FILE.to_owned(), text: in_force.to_owned() };
        let today = source.load_in(Memory::default().root(), Some(self.setup()), &self.charter.changes);
        today.map(|today| scenario::restoring(&self.setup().house_rules, &today.setup.house_rules)).unwrap_or_default()
    }

    /// Whether this is the last word on its key.
    fn is_set(&self, change: &String) -> bool {
        self.charter.changes.iter().rfind(|old| key(old) == key(change)) == Some(change)
    }

    fn keep_charter(&self, charter: &Charter, source: &str) -> Result<i64, Refusal> {
        Part::register_extras(&self.journal, &charter.setup)?;
        Ok(self.journal.add_charter(charter, source)?)
    }
}

impl Draft {
    /// A power that is new brings its opening gold and armies.
    pub(in crate::campaign) fn take_charter(&mut self, charter: Charter, id: i64) -> Result<(), Refusal> {
        let old = self.charter.setup.clone();
        let new = charter.setup.clone();
        if new.leaders.len() > old.leaders.len() && self.play.now.board().leaders.len() > old.leaders.len() {
            return Err(Refusal::new("Leaders cannot be added, now that the rules have raised some of their own."));
        }
        self.play.position.game = self.play.position.game.under(new.clone()).map_err(Failure::from)?;
        self.desk.seating.seats.grow(new.powers.map(|_| Seat::default()));
        self.play.intervene(|board, table| {
            table.tell_as(Weight::Detail, REFEREE, || "The scenario is changed from now on.".to_owned());
            let reason = || "Joins the campaign".to_owned();
            new.powers
                .each()
                .skip(old.powers.len())
                .for_each(|(id, power)| board.change_gold(table, id, power.treasury, REFEREE, reason));
            for muster in new.armies.iter().filter(|muster| muster.power.index() >= old.powers.len()) {
                board.raise(table, muster.clone(), REFEREE, reason);
            }
        });
        self.charter = charter;
        self.base.charter = id;
        Ok(())
    }
}

/// The house rules that were set `earlier`, less those that are now set again.
fn besides(mut earlier: Vec<String>, new: &[String]) -> Vec<String> {
    earlier.retain(|old| new.iter().all(|new| key(new) != key(old)));
    earlier
}

/// "to DBA", "of “fog” to on".
fn change_in_words(change: &str, charter: &Charter) -> String {
    let (setting, value) = change.split_once('=').unwrap_or((change, ""));
    match charter.profile().ok().filter(|_| key(change) == "tabletop") {
        Some(profile) => format!("to {}", profile.title),
        None => format!("of {} to {}", words::quoted(setting.trim()), value.trim()),
    }
}

/// Of a `KEY=VALUE` change.
fn key(change: &str) -> String {
    name::fold(change.split('=').next().unwrap_or_default())
}

fn difference(old: &str, new: &str) -> Vec<String> {
    let old: Vec<&str> = old.lines().collect();
    let new: Vec<&str> = new.lines().collect();
    let diff = TextDiff::configure().timeout(std::time::Duration::from_secs(1)).diff_slices(&old, &new);
    let changed = diff.iter_all_changes().filter(|change| change.tag() != ChangeTag::Equal);
    changed.map(|change| format!("{} {}", change.tag(), words::clipped(change.value().trim(), 200))).collect()
}

/// Each spreadsheet, profile or picture that has changed, with the lines that differ.
fn changed_files(old: &Setup, new: &Setup) -> Vec<String> {
    let picture = |setup: &Setup| setup.picture.as_ref().map(|picture| picture.image.data_url());
    let mut lines = Vec::from_iter((picture(old) != picture(new)).then(|| "The picture has changed.".to_owned()));
    for (name, text) in &new.files {
        let edits = old
            .files
            .get(name)
            .map(|earlier| difference(&kept::text(name, earlier), &kept::text(name, text)))
            .unwrap_or_default();
        lines.extend(edits.iter().map(|edit| format!("{edit} (in {name})")));
    }
    lines
}

fn remarks(old: &Setup, new: &Setup, turn: Turn) -> Vec<String> {
    let opening = |setup: &Setup| {
        let powers = setup.powers.iter().take(old.powers.len());
        let armies = setup.armies.iter().filter(|army| army.power.index() < old.powers.len());
        let is_old = |region: &RegionId| region.index() < old.map.regions.len();
        let wealth = |power: &Power| (power.treasury, Vec::from_iter(power.holds.iter().copied().filter(is_old)));
        (powers.map(wealth).collect::<Vec<_>>(), armies.cloned().collect::<Vec<_>>())
    };
    let past_events = |setup: &Setup| setup.events.iter().filter(|event| (1..=turn).contains(&event.turn)).count();
    let remarks = [
        (opening(old) != opening(new)).then_some(
            "What powers held at the start has changed, which is past. A referee's edit changes the present.",
        ),
        (past_events(new) > past_events(old))
            .then_some("A new event is dated in this turn or an earlier one, so it will not happen."),
    ];
    remarks.into_iter().flatten().map(str::to_owned).collect()
}

impl View<'_> {
    /// Whether `campaign.yaml`, or a spreadsheet or profile that it names, differs from the one in force.
    pub fn has_unloaded_changes(&self) -> Result<bool, Refusal> {
        let differs = |name: &str, in_force: &str| {
            let file = read_bytes(self.folder().join(name), scenario::LIMIT);
            file.is_ok_and(|file| !kept::says_the_same(name, in_force, &file))
        };
        Ok(differs(SCENARIO_FILE, &self.campaign.scenario_in_force()?)
            || self.setup().files.iter().any(|(name, text)| differs(name, text)))
    }
}
