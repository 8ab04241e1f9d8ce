//! The start page: carry on with a campaign nearby, or start one. Nothing that is sent is ever taken as a path.
//!
//! Each campaign has a path of its own, so two tabs can show two campaigns and a form cannot reach the wrong one.

use std::cmp::Reverse;

use serde::Serialize;

use super::copies::progress_in_words;
use super::fields::{Fields, encoded};
use super::forms::{FormPage, filled_from};
use super::gate::Call;
use super::pages::Surround;
use super::reply::{Answered, Denial, Reply};
use super::site::Site;
use crate::campaign::{Campaign, JOURNAL_FILE, Options, Progress};
use crate::engine::DiceMode;
use crate::extras::options::{self, Tick};
use crate::model::{Power, Refusal, Setup, words};
use crate::reading::form::{Field, Filled, FormCard, Pick};
use crate::reading::read_text;
use crate::scenario::generator::{RuleSet, questions};
use crate::scenario::{self, BuiltIn, Scenario, Source, built_ins, by_period};
use crate::storage::Location;
use crate::tabletop::Profile;

pub const PAGE: &str = "campaigns";
const NEW: &str = "new";
const LONGEST_NAME: usize = 80;
const LONGEST_DETAIL: usize = 110;

#[derive(Serialize)]
struct StartPage {
    /// The one that was last played comes first.
    nearby: Vec<Begun>,
    /// Each period's title, and its scenarios.
    periods: Vec<(&'static str, Vec<BuiltIn>)>,
    /// The scenario files in that folder.
    own: Vec<Nearby>,
    kept_in: String,
}

#[derive(Serialize)]
struct Nearby {
    name: String,
    path: String,
}

#[derive(Serialize)]
struct Begun {
    #[serde(flatten)]
    campaign: Nearby,
    title: Option<String>,
    progress: Option<String>,
}

#[derive(Serialize)]
struct NewPage<'a> {
    scenario: &'a str,
    title: &'a str,
    about: &'a str,
    /// The campaign rules' title, and whose they are.
    rules: &'a str,
    credit: &'a str,
    winning: Option<&'a str>,
    powers: Vec<Pick>,
    tabletop: Field,
    /// The six questions, once other rules are chosen.
    rule_set: FormPage<'a>,
    played: Vec<&'a str>,
    own_dice: bool,
    options: Vec<Tick>,
    folder: String,
    seed: &'a str,
}

/// Whether a path is the start page's even when the served folder holds a campaign.
pub fn owns(path: &str) -> bool {
    [PAGE, NEW, super::scenario::PAGE].contains(&path)
}

pub fn serve(site: &Site, call: &Call) -> Answered {
    let Call { is_post, path, fields, .. } = call;
    if let Some(reply) = super::files::serve(site, call, &site.folder(), path) {
        return reply;
    }
    match (is_post, path.as_str()) {
        (false, "" | PAGE) => show(site, fields),
        (false, NEW) => form(site, fields, None),
        (true, NEW) => begin(site, fields).or_else(|denial| form(site, fields, Some(&denial))),
        (_, super::scenario::PAGE) => super::scenario::serve(site, &parent_of_campaigns(site), fields, *is_post),
        _ if path.starts_with(PAGE) => Err(Denial::new(404, Refusal::new("There is no such campaign here."))),
        _ => Err(Denial::no_such_page()),
    }
}

/// The folder of the campaign whose table has this path.
pub fn folder_at(site: &Site, path: &str) -> Option<Location> {
    let parent = parent_of_campaigns(site);
    nearby(&parent).into_iter().find(|campaign| campaign.path == path).map(|campaign| parent.join(campaign.name))
}

/// The served folder or, if that is itself a campaign, the one above it: a campaign is never put inside another.
fn parent_of_campaigns(site: &Site) -> Location {
    let folder = site.folder().resolved();
    if Campaign::exists_in(&folder) { folder.parent() } else { folder }
}

fn nearby(parent: &Location) -> Vec<Nearby> {
    let names = Campaign::within(parent).into_iter().map(|folder| folder.name());
    names.map(|name| Nearby { path: path_of(&name), name }).collect()
}

fn begun(parent: &Location) -> Vec<Begun> {
    let journal = |campaign: &Nearby| parent.join(&campaign.name).join(JOURNAL_FILE);
    let progress = |campaign: &Nearby| Progress::in_journal(&journal(campaign));
    let mut campaigns: Vec<_> = nearby(parent).into_iter().map(|campaign| (progress(&campaign), campaign)).collect();
    campaigns.sort_by_key(|(progress, _)| Reverse(progress.as_ref().map(|it| (it.changed, it.turn))));
    let in_words = |progress: Progress| words::capitalised(&progress_in_words(&progress, parent));
    let listed = |(progress, campaign): (Option<Progress>, Nearby)| Begun {
        title: Campaign::title_in_journal(&journal(&campaign)),
        progress: progress.map(in_words),
        campaign,
    };
    campaigns.into_iter().map(listed).collect()
}

pub fn path_of(name: &str) -> String {
    format!("/{PAGE}/{}/", encoded(name))
}

fn show(site: &Site, fields: &Fields) -> Answered {
    let parent = parent_of_campaigns(site);
    let kept_in = parent.name();
    let own =
        own_scenarios(&parent).map(|(file, _)| Nearby { path: encoded(&file.name()), name: file.name() }).collect();
    let view = StartPage { nearby: begun(&parent), periods: by_period(), own, kept_in };
    let notice = site.notice(fields.text("notice"));
    Ok(site.pages.render("start", view, Surround { notice, ..Surround::default() })?)
}

/// Each file that names a rule module, with its text.
fn own_scenarios(parent: &Location) -> impl Iterator<Item = (Location, String)> {
    let files = parent.children().into_iter().filter(|file| ["yaml", "yml"].contains(&&*file.extension()));
    let read = |file: Location| read_text(&file, scenario::LIMIT).ok().map(|text| (file, text));
    let names_rules =
        |line: &str| line.split_once(':').is_some_and(|(key, _)| key.trim_end().eq_ignore_ascii_case("rules"));
    files.filter_map(read).filter(move |(_, text)| text.lines().any(names_rules))
}

/// One of ours, or one of the files beside the campaigns.
fn chosen(site: &Site, fields: &Fields) -> Result<Scenario, Refusal> {
    let parent = parent_of_campaigns(site);
    let name = fields.text("scenario");
    if built_ins().iter().any(|scenario| scenario.name == name) {
        return Source::find(name)?.load(&[]);
    }
    let (file, text) = own_scenarios(&parent)
        .find(|(file, _)| file.name() == name)
        .ok_or(Refusal::new("There is no such scenario."))?;
    Source { file: file.path().display().to_string(), text }.load_in(parent, None, &[])
}

fn form(site: &Site, fields: &Fields, denial: Option<&Denial>) -> Answered {
    let scenario = chosen(site, fields)?;
    let setup = &scenario.setup;
    let about = scenario.module.about;
    let free_name = || scenario.free_folder_name(&parent_of_campaigns(site));
    let tabletop = tabletop(&scenario, fields)?;
    let filled = filled_from(fields);
    let (six_questions, _) = other_rules(&tabletop, &filled);
    let view = NewPage {
        scenario: fields.text("scenario"),
        title: &setup.title,
        about: &setup.about,
        rules: about.title,
        credit: about.credit,
        winning: about.winning.map(|rule| rule.text),
        powers: sides(&scenario),
        tabletop,
        rule_set: FormPage::of(&six_questions, &filled, NEW),
        played: fields.all("play"),
        own_dice: fields.text("dice") == "ask",
        options: ticked(setup, fields),
        folder: fields.get("folder").map_or_else(free_name, str::to_owned),
        seed: fields.text("seed"),
    };
    Ok(site.pages.render("new", view, Surround { denial, is_referee: true, ..Surround::default() })?)
}

/// The powers that can be played, each with what it starts with.
fn sides(scenario: &Scenario) -> Vec<Pick> {
    let setup = &scenario.setup;
    let playable = scenario.playable_powers();
    let side = |power: &Power| {
        let regions = words::count(power.holds.len(), scenario.module.about.region);
        let names = words::list(power.holds.iter().map(|&region| setup.region(region)));
        Pick::named(&power.name).detail(words::clipped(&format!("{regions}: {names}"), LONGEST_DETAIL))
    };
    setup.powers.iter().filter(|power| playable.contains(&power.name.as_str())).map(side).collect()
}

/// The question of the rule set. It holds what was sent, if that is on offer, and otherwise the scenario's own.
fn tabletop(scenario: &Scenario, fields: &Fields) -> Result<Field, Refusal> {
    let setup = &scenario.setup;
    let profile = scenario.own_profile.clone().map_or_else(|| Profile::built_in(&setup.tabletop), Ok)?;
    let field = questions::another_tabletop(setup, &profile, Vec::new());
    let sent = fields.text("tabletop");
    Ok(if field.picks.iter().any(|pick| pick.value == sent) { field.usual(sent) } else { field })
}

/// The six questions, if other rules are chosen, and those rules once they are described.
fn other_rules(tabletop: &Field, filled: &Filled) -> (FormCard, Option<RuleSet>) {
    let mut form = FormCard::default();
    let is_other = tabletop.usual == questions::OTHER_RULES;
    let rules = is_other.then(|| questions::rule_set(&mut form, filled, &RuleSet::default())).flatten();
    (form, rules)
}

/// A browser sends nothing for an empty box, so the form also says which boxes it showed.
fn ticked(setup: &Setup, fields: &Fields) -> Vec<Tick> {
    let mut options = options::of(setup);
    for option in options.iter_mut().filter(|option| fields.all("offered").contains(&option.name)) {
        option.is_on = fields.all("option").contains(&option.name);
    }
    options
}

fn begin(site: &Site, fields: &Fields) -> Answered {
    let name = fields.text("folder").trim();
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || " -_'’,&!()".contains(letter));
    if !is_plain || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        let refusal = Refusal::new(format!("A campaign cannot be called {}.", words::quoted(name)));
        return Err(refusal
            .hint(format!("Use up to {LONGEST_NAME} letters, digits, spaces, apostrophes and hyphens."))
            .into());
    }
    let scenario = chosen(site, fields)?;
    let tabletop = tabletop(&scenario, fields)?;
    let filled = filled_from(fields);
    let (six_questions, described) = other_rules(&tabletop, &filled);
    six_questions.fault.clone().map_or(Ok(()), Err)?;
    if six_questions.unanswered(&filled).is_some() {
        return form(site, fields, None);
    }
    let Scenario { setup, source, .. } = scenario;
    let is_another_of_ours = tabletop.usual != setup.tabletop && described.is_none();
    let rule_set = is_another_of_ours.then(|| format!("tabletop={}", tabletop.usual));
    let options = Options {
        changes: options::changes(&setup, &ticked(&setup, fields)).into_iter().chain(rule_set).collect(),
        play: fields.all("play").into_iter().map(str::to_owned).collect(),
        dice: if fields.text("dice") == "ask" { DiceMode::Ask } else { DiceMode::Roll },
        seed: fields.number("seed")?,
        ..Options::default()
    };
    let (campaign, _) =
        Campaign::start_with(source, &options, described.as_ref(), parent_of_campaigns(site).join(name))?;
    campaign.referee().atlas()?;
    Ok(Reply::see(path_of(name)))
}
