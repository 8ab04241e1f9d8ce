//! The keys that give a world its own period, calendar and words. The first two bear on how all the others are read.

use std::path::Path;

use super::format::WordKeys;
use crate::engine::About;
use crate::model::{Content, Era, PeriodChoice, Refusal, Setup, Terms, Terrain, notation, words};
use crate::reading::{self, Attachments, Faults, Node, Reader};
use crate::tabletop::mission::Book;
use crate::tabletop::{Feature, Playbook};

/// A built-in period, or a file among the attachments.
pub(crate) fn period(typed: &str, attachments: &Attachments) -> Result<PeriodChoice, Refusal> {
    let typed = typed.trim();
    if Path::new(typed).extension().is_none() {
        return PeriodChoice::built_in(typed);
    }
    let text = attachments.text(typed)?;
    let file = reading::content(Content::whole(typed, &text), |_, _| {})?;
    let period = PeriodChoice::own(typed, file).and_then(|period| check_period(&period).map(|()| period));
    period.map_err(|refusal| Refusal { cause: format!("{typed}: {}", refusal.cause), ..refusal })
}

pub(super) fn check_period(choice: &PeriodChoice) -> Result<(), Refusal> {
    let period = choice.get();
    period.terrain().keys().try_for_each(|kind| kind.parse::<Feature>().map(drop))?;
    let mut armies = Terrain::ALL.into_iter().flat_map(|country| period.armies(country));
    armies.try_for_each(|army| notation::read_in(period, army).map(drop))
}

/// The era that a start is written in. None for BC and AD.
pub(crate) fn era_of(start: Option<&str>, period: &PeriodChoice) -> Option<Era> {
    let has_bare_years = period.get().start().is_some();
    let written = start.map_or(Some(Era::default()), Era::of);
    written.filter(|era| if era.is_nameless() { has_bare_years } else { !era.looks_common() })
}

/// What the scenario's own words make of the module's.
pub fn terms(own: &WordKeys, about: &About, setup: &Setup) -> Terms {
    let typed = |word: &Option<String>| word.as_deref().map(|word| words::clipped(word.trim(), 30));
    let region = typed(&own.region).map(|word| Terms::of_a_noun(about.region, &word));
    let money =
        typed(&own.money).into_iter().flat_map(|word| [about.money, "gold"].map(|old| Terms::of_money(old, &word)));
    let kinds = setup.kinds.iter().map(|kind| kind.name.as_str());
    let armies = setup.armies.iter().map(|army| &*army.name);
    let names = super::reload::names(setup).into_iter().flatten().chain(kinds).chain(armies);
    Terms::new(region.into_iter().chain(money).flatten()).sparing(names)
}

/// Reads the missions and plans of the players' own files, once the scenario has them.
pub fn check_content(setup: &Setup, root: &Node, faults: &Faults) {
    let line = |key: &str| root.get(key).or(root.get("period")).map_or(0, |node| node.line);
    let has_own_period = setup.period.file().is_some();
    if has_own_period || setup.missions.file.is_some() {
        faults.ok(line("missions"), Book::of(setup));
    }
    if has_own_period || setup.solo.file.is_some() {
        faults.ok(line("plans"), Playbook::of(setup));
    }
}

/// Sets the reader to the scenario's period and era. Its text is kept at once, for the extras that read it.
pub fn prepare(root: &Node, reader: &mut Reader) -> Option<Setup> {
    let mut setup = Setup::default();
    if let Some((line, typed)) = root.get("period").and_then(|node| Some((node.line, node.text()?))) {
        setup.period = reader.faults.ok(line, period(typed, &reader.attachments))?;
    }
    let own = setup.period.file().and_then(|file| Some((file.to_owned(), reader.attachments.text(file).ok()?)));
    setup.files.extend(own);
    let text = |key: &str| root.get(key).and_then(Node::text);
    setup.calendar.era = text("era").map(Era::named).or_else(|| era_of(text("start"), &setup.period));
    reader.era.clone_from(&setup.calendar.era);
    Some(setup)
}
