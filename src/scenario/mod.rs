//! From a scenario's YAML to a checked [`Setup`].

mod advice;
mod borrowing;
mod built_in;
mod comments;
mod events;
mod format;
#[doc(hidden)]
pub mod generator;
mod include;
mod map;
mod missions;
mod picture;
mod powers;
mod reload;
mod schema;
mod scoring;
mod settings;
mod sheets;
mod so_far;
mod solo;
mod tree;
mod world;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

#[doc(hidden)]
pub use advice::advise;
#[doc(hidden)]
pub use built_in::BuiltIn;
#[doc(hidden)]
pub use built_in::built_ins;
pub(crate) use built_in::by_period;
pub(crate) use format::prose;
pub(crate) use schema::settable;
#[doc(hidden)]
pub use schema::{reference, schema, settings};
pub(crate) use settings::{overruled, restoring};
pub(crate) use tree::check_name;
pub(crate) use world::{era_of, period};

use self::format::ScenarioKeys;
use self::tree::Tree;
use crate::engine::{Game, Keys, Module};
use crate::model::{
    Authority, Calendar, Pace, Period, PeriodChoice, Refusal, Rule, Scoring, Season, Setup, UnitKind, name, words,
};
use crate::reading::{self, Attachments, Faults, Node, OwnTroops, Reader, Value};
use crate::storage::{Entry, Location};
use crate::tabletop::Profile;
use crate::{extras, rules};

pub(crate) const LIMIT: u64 = 8 << 20;

/// A scenario's text, not yet checked.
#[derive(Clone, Debug)]
pub struct Source {
    /// How messages name it.
    pub file: String,
    /// The YAML.
    pub text: String,
}

#[doc(hidden)]
pub struct Scenario {
    pub source: Source,
    pub module: Module,
    pub setup: Arc<Setup>,
    /// The players' own rule-set profile, if `tabletop` names a file.
    pub own_profile: Option<Profile>,
    /// What is legal but probably not meant.
    pub advice: Vec<String>,
}

impl Source {
    /// A file, or else a built-in scenario.
    pub fn find(name: &str) -> Result<Self, Refusal> {
        let path = Path::new(name);
        if Location::from(path).entry() == Some(Entry::File)
            || path.extension().is_some()
            || path.components().count() > 1
        {
            return Ok(Self { file: name.to_owned(), text: reading::read_text(path, LIMIT)? });
        }
        built_in::scenario(name)
    }

    /// Checks it, with `KEY=VALUE` changes to its house rules. The files that it names are beside it on the disk.
    #[doc(hidden)]
    pub fn load(self, changes: &[String]) -> Result<Scenario, Refusal> {
        let beside = Location::from(Path::new(&self.file)).parent();
        self.load_in(beside, None, changes)
    }

    /// The files that it names are in `folder`. An `earlier` scenario's regions, powers and units keep their ids.
    pub(crate) fn load_in(
        self,
        folder: Location,
        earlier: Option<&Setup>,
        changes: &[String],
    ) -> Result<Scenario, Refusal> {
        let kept = earlier.map(|setup| setup.files.clone()).unwrap_or_default();
        self.load_with(&folder, &kept, earlier, changes)
    }

    /// `kept` has the text of files that it may name and that are not in `folder`.
    pub(crate) fn load_with(
        self,
        folder: &Location,
        kept: &BTreeMap<String, String>,
        earlier: Option<&Setup>,
        changes: &[String],
    ) -> Result<Scenario, Refusal> {
        let new_reader = || Reader::with(Attachments::within(folder.clone()).or_kept(kept.clone()));
        let mut reader = new_reader();
        let Some((module, setup, own_profile)) = read(&self.text, changes, earlier, &mut reader) else {
            let is_sound = || !changes.is_empty() && read(&self.text, &[], earlier, &mut new_reader()).is_some();
            let (file, text) = if is_sound() { ("--set", "") } else { (&*self.file, &*self.text) };
            return Err(reader.faults.refusal(file, text));
        };
        let advice = reader.faults.advice(&self.file, &self.text);
        Ok(Scenario { source: self, module, setup: Arc::new(setup), own_profile, advice })
    }
}

/// The `KEY=VALUE` changes that leave the author's game alone, with nothing of ours but the house rules that fill it out.
#[doc(hidden)]
pub fn as_published(scenario: &Scenario) -> Vec<String> {
    let ours =
        ["missions", "weather", "ruses", "reprieves"].into_iter().chain(scenario.options().map(|option| option.id));
    ours.map(|key| format!("{key}=off")).chain(extras::as_published()).collect()
}

#[doc(hidden)]
impl Scenario {
    /// Its module's options that it turns on.
    pub(crate) fn options(&self) -> impl Iterator<Item = &'static Rule> {
        let is_on = |rule: &&Rule| rule.authority == Authority::Option && self.setup.house_rules[rule.id] == true;
        self.module.about.rules.iter().copied().filter(is_on)
    }

    /// The campaign before its first step.
    pub fn start(&self) -> Box<dyn Game> {
        self.module.start(self.setup.clone()).expect("a module reads back the data that it has just written")
    }

    /// The names of the powers that a player is offered: those that begin on the map, and can win.
    pub fn playable_powers(&self) -> Vec<&str> {
        let game = self.start();
        let playable = self.setup.powers.each().filter(|&(id, power)| !power.holds.is_empty() && game.can_win(id));
        playable.map(|(_, power)| power.name.as_str()).collect()
    }

    /// A name for its campaign's folder that nothing in `parent` has.
    pub fn free_folder_name(&self, parent: &Location) -> String {
        parent.free_name(&parent.at(&self.source.file).stem(), "").name()
    }
}

fn read(
    text: &str,
    changes: &[String],
    earlier: Option<&Setup>,
    reader: &mut Reader,
) -> Option<(Module, Setup, Option<Profile>)> {
    let root = compose(text, changes, earlier, reader)?;
    let blank = world::prepare(&root, reader)?;
    let profile = profile(&root, blank.period(), reader);
    reader.troops = profile.as_ref().map_or(OwnTroops::within(blank.period()), |it| it.vocabulary(blank.period()));
    let top: ScenarioKeys = reader.read(&root)?;
    let module = module(&top, reader);
    let tree = Tree::of(&root, earlier, reader)?;
    powers::own_troops(&top.troops, reader);
    let reader = &*reader;

    let mut setup =
        Setup { map: map::read(&tree, &top, reader), fog: top.fog, choose_field: top.choose_field, ..blank };
    setup.troops = reader.troops.types().map(|(name, counts_as)| (name.to_owned(), counts_as)).collect();
    setup.picture = picture::read(top.picture.as_ref(), &tree, earlier, reader);
    earlier.iter().for_each(|earlier| setup.keep_kinds_of(earlier));
    powers::read(&tree, reader, &mut setup);
    let dates = events::read(&tree, reader, &mut setup);
    powers::appoint_leaders(&mut setup);
    let so_far = root.get("so_far").and_then(|keys| reader.read(keys));
    let module = module?;
    read_head(&top, module, &reader.faults, &mut setup);
    setup.calendar.first_season =
        earlier.map(|earlier| earlier.calendar.first_season).or(first_season(&top)).unwrap_or_default();
    setup.missions = missions::read(&top, reader);
    setup.solo = solo::read(&top, reader);

    // Keys are taken twice: a module should not be asked to complete a scenario whose keys are misspelt.
    let keys = Keys::new(reader, tree.parts());
    module.read(&keys, None);
    extras::all().for_each(|extra| extra.read(&keys, None));
    tree.unknown_keys(reader, module);
    module.read(&keys, Some(&mut setup));
    if !reader.faults.is_empty() {
        return None;
    }
    check_first_season(&top, &reader.faults, &mut setup.calendar);
    events::schedule(&dates, &keys, &mut setup);
    powers::number_opening_units(&mut setup);
    extras::all().for_each(|extra| extra.read(&keys, Some(&mut setup)));
    setup.files = reader.attachments.take();
    setup.terms = world::terms(&top.words, module.about, &setup);
    setup.reprieves = top.reprieves.unwrap_or(true);
    setup.scoring = top.scoring.map(Scoring::from);
    // A referee may raise troops of any class.
    setup.period().classes().for_each(|troop| _ = setup.kind(UnitKind::plain(troop)));
    if let Some(keys) = so_far.as_ref().filter(|_| reader.faults.is_empty()) {
        so_far::read(keys, module, &reader.faults, &mut setup);
    }
    world::check_content(&setup, &root, &reader.faults);
    let own_profile = profile.filter(|_| is_a_file(&setup.tabletop));
    earlier.iter().for_each(|earlier| reload::check(earlier, &setup, &reader.faults));
    reader.faults.is_empty().then_some((module, setup, own_profile))
}

/// The keys at the top whose defaults are the module's.
fn read_head(top: &ScenarioKeys, module: Module, faults: &Faults, setup: &mut Setup) {
    setup.rules = module.about.name.to_owned();
    borrowing::read(&top.borrow, module, faults, setup);
    setup.title = top.title.as_deref().map_or("The Campaign".to_owned(), |title| words::clipped(title, 120));
    setup.about = format::prose(top.about.as_deref().unwrap_or_default());
    let start = top.start.as_ref().map(|start| start.value.0.year);
    setup.calendar.start = start.or(setup.period().start()).unwrap_or(module.about.start);
    setup.tabletop = top.tabletop.as_ref().map_or(usual_tabletop(module, &setup.period), |name| &name.value).to_owned();
}

fn first_season(top: &ScenarioKeys) -> Option<Season> {
    top.start.as_ref()?.value.0.season
}

/// Once the module has said how long its turns are.
fn check_first_season(top: &ScenarioKeys, faults: &Faults, calendar: &mut Calendar) {
    let mut cause = "The campaign has already begun";
    if calendar.pace != Pace::Seasons {
        calendar.first_season = Season::Winter;
        cause = "These rules count in years";
    }
    if first_season(top).is_some_and(|season| season != calendar.first_season) {
        let line = top.start.as_ref().map_or(0, |start| start.line);
        faults.advise(line, Refusal::new(format!("{cause}, so the season is not used.")));
    }
}

/// The file, laid over the map that it names, with the changes laid over both.
fn compose(text: &str, changes: &[String], earlier: Option<&Setup>, reader: &Reader) -> Option<Node> {
    let mut root = Node::parse(text, &reader.faults)?;
    if !matches!(root.value, Value::Map(_)) {
        let hint = "A scenario needs “rules:”, “regions:” and “powers:”. A built-in one is a good start.";
        reader.faults.at(0, Refusal::new("This is not a scenario.").hint(hint));
        return None;
    }
    if include::is_only_for_including(&root) {
        let hint = "Name it in a scenario after “include:”, or in the setting include=FILE, and check that.";
        reader.faults.at(0, Refusal::new("This has cards or events, but is not a whole scenario.").hint(hint));
        return None;
    }
    comments::advise(text, &root, &reader.faults);
    sheets::expand(&mut root, reader)?;
    if let Some((line, map)) = root.get("map").and_then(|map| Some((map.line, map.text()?))) {
        let mut base = built_in::map(map, line, earlier, &reader.faults)?.borrowed();
        base.overlay(root);
        root = base;
    }
    for change in changes {
        root.overlay(reader.faults.ok(0, settings::as_scenario(change))?);
    }
    include::add_files(&mut root, reader)?;
    include::share_out_events(&mut root);
    Some(root)
}

fn module(top: &ScenarioKeys, reader: &Reader) -> Option<Module> {
    let Some(name) = &top.rules else {
        let modules = name::suggestion("", rules::modules().map(|module| module.about.name));
        reader.faults.at(0, Refusal { hint: modules, ..Refusal::new("The key “rules” is missing.") });
        return None;
    };
    reader.faults.ok(name.line, rules::module(&name.value))
}

/// The one that the scenario names. With none, army lists are read by the period's words alone.
fn profile(root: &Node, period: &Period, reader: &Reader) -> Option<Profile> {
    let node = root.get("tabletop")?;
    reader.faults.ok(node.line, named_profile(node.text()?, period, &reader.attachments))
}

/// A built-in profile, or a file among the attachments.
pub(crate) fn named_profile(name: &str, period: &Period, attachments: &Attachments) -> Result<Profile, Refusal> {
    if is_a_file(name) { Profile::read(name, &attachments.text(name)?, period) } else { Profile::built_in(name) }
}

fn is_a_file(name: &str) -> bool {
    Path::new(name).extension().is_some()
}

/// The module's own choice, unless that rule set is not meant for the period.
pub(crate) fn usual_tabletop(module: Module, period: &PeriodChoice) -> &'static str {
    let own = module.about.tabletop;
    let suitable = if period.is_ancient() { Vec::new() } else { Profile::for_period(period) };
    suitable.iter().find(|(name, _)| *name == own).or(suitable.first()).map_or(own, |(name, _)| name)
}
