//! Making a scenario, which is kept as a file beside the campaigns.

use super::fields::{Fields, encoded};
use super::forms::{FormPage, filled_from};
use super::pages::Surround;
use super::reply::{Answered, Denial, Reply};
use super::site::Site;
use crate::campaign::stem_for_title;
use crate::model::Refusal;
use crate::scenario::generator::{Draft, fresh_seed, scenario_form};
use crate::storage::Location;

pub const PAGE: &str = "scenario";

pub fn serve(site: &Site, folder: &Location, fields: &Fields, is_post: bool) -> Answered {
    let filled = filled_from(fields);
    let (form, draft) = scenario_form(&filled, fresh_seed());
    let fault = match draft.filter(|_| is_post).map(|draft| keep(draft, folder)) {
        Some(Ok(file)) => return Ok(Reply::see(format!("/new?scenario={}", encoded(&file)))),
        Some(Err(fault)) => Some(fault),
        None => form.fault.clone(),
    };
    let denial = fault.map(Denial::from);
    let surround = Surround { denial: denial.as_ref(), is_referee: true, ..Surround::default() };
    Ok(site.pages.render("form", FormPage::of(&form, &filled, "/scenario"), surround)?)
}

/// Gives its file's name. Nothing is replaced, and nothing is left of a scenario that is refused.
fn keep(mut draft: Draft, folder: &Location) -> Result<String, Refusal> {
    let profile =
        draft.rule_set.clone().map(|rules| write(folder, &rules.file_name(), &rules.to_string())).transpose()?;
    profile.iter().for_each(|profile| draft.tabletop = profile.name());
    let name = format!("{}.yaml", stem_for_title(&draft.title));
    let source = draft.source(&name);
    let kept = source.clone().load_in(folder.clone(), None, &[]).and_then(|_| write(folder, &name, &source.text));
    kept.map(|file| file.name()).inspect_err(|_| profile.iter().for_each(|profile| _ = profile.remove()))
}

/// Under this name, or the first like it with a number that is free.
fn write(folder: &Location, name: &str, text: &str) -> Result<Location, Refusal> {
    let stem = Some(name.trim_end_matches(".yaml")).filter(|stem| !stem.is_empty()).unwrap_or("scenario");
    let file = folder.free_name(stem, ".yaml");
    file.write(text.as_bytes()).map_err(|error| Refusal::new(format!("{file} cannot be written: {error}.")))?;
    Ok(file)
}
