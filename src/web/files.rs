//! The files that a browser keeps, in a campaign's folder or beside the campaigns: seeing, adding and removing them.
//!
//! These pages work for a campaign that will not open, since they lead to its backups.

use std::cmp::Reverse;

use serde::Serialize;

use super::confirmation::{self, Confirmation};
use super::fields::{Fields, encoded};
use super::gate::Call;
use super::pages::Surround;
use super::reply::{Answered, Denial, Reply};
use super::site::Site;
use super::visit::Visit;
use super::{copies, start};
use crate::campaign::{
    Arrival, BattleFile, Campaign, Fate, Handed, JOURNAL_FILE, LARGEST_COPY, Progress, SET_ASIDE, Span,
};
use crate::model::{Refusal, words};
use crate::reading::read_bytes;
use crate::storage::Location;

pub const PAGE: &str = "files";

#[derive(Serialize)]
struct FilesPage {
    /// None for the files beside the campaigns.
    campaign: Option<String>,
    journal: &'static str,
    /// Earlier journals, the newest first.
    backups: Vec<Listed>,
    files: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    name: String,
    /// Its name, for a link.
    query: String,
    label: String,
}

struct Folder<'a> {
    site: &'a Site,
    fields: &'a Fields,
    location: &'a Location,
}

/// None if the page is not one of these.
pub fn serve(site: &Site, call: &Call, location: &Location, page: &str) -> Option<Answered> {
    let folder = site.pages.in_browser.then_some(Folder { site, fields: &call.fields, location })?;
    Some(match (call.is_post, page) {
        (false, PAGE) => folder.show(),
        (false, "file") => folder.download(),
        (false, "copy") => copies::save(location),
        (true, "copied") => copies::note(location, &call.fields),
        (true, "add") => folder.add(call.files),
        (true, "remove") => folder.remove(),
        (true, "restore") if folder.is_a_campaign() => folder.restore(),
        (true, "discard") if folder.is_a_campaign() => folder.discard(),
        _ => return None,
    })
}

impl Folder<'_> {
    fn is_a_campaign(&self) -> bool {
        Campaign::exists_in(self.location)
    }

    fn name_of(&self, file: &Location) -> String {
        file.path().strip_prefix(self.location.resolved().path()).unwrap_or(file.path()).display().to_string()
    }

    /// Not those that are made again at need, nor those of the campaigns within.
    fn files(&self) -> Vec<Location> {
        let campaigns = Campaign::within(self.location);
        let is_own = |file: &Location| campaigns.iter().all(|campaign| !file.path().starts_with(campaign.path()));
        self.location.descendants().into_iter().filter(|it| is_own(it) && !self.name_of(it).starts_with('.')).collect()
    }

    /// The name that was sent is matched against the list, and never taken as a path.
    fn chosen(&self) -> Result<Location, Denial> {
        let found = self.files().into_iter().find(|file| self.name_of(file) == self.fields.text("name"));
        found.ok_or_else(|| Denial::new(404, Refusal::new("That file is no longer here.")))
    }

    /// Within the campaign's frame, or else under the reason why it will not open.
    fn page(&self, name: &str, view: impl Serialize) -> Answered {
        let denial = match self.is_a_campaign().then(|| Campaign::open(self.location)) {
            Some(Ok(campaign)) => return Visit::at_the_keyboard(self.site, self.fields, campaign).page(name, view),
            Some(Err(refusal)) => Some(Denial::new(200, Refusal { action: None, ..refusal })),
            None => None,
        };
        let notice = self.site.notice(self.fields.text("notice"));
        Ok(self.site.pages.render(name, view, Surround { notice, denial: denial.as_ref(), ..Surround::default() })?)
    }

    fn show(&self) -> Answered {
        let all = self.files().into_iter().filter(|file| self.name_of(file) != JOURNAL_FILE);
        let (mut backups, files): (Vec<_>, Vec<_>) = all.partition(|file| file.extension() == "db");
        backups.reverse();
        backups.sort_by_cached_key(|backup| Reverse(Progress::in_journal(backup).map(|progress| progress.changed)));
        let listed =
            |file: &Location, label| Listed { name: self.name_of(file), query: encoded(&self.name_of(file)), label };
        let backups = backups.iter().map(|backup| listed(backup, self.backup_label(backup))).collect();
        let files = files.iter().map(|file| listed(file, self.name_of(file))).collect();
        let campaign = self.is_a_campaign().then(|| self.location.name());
        self.page(PAGE, FilesPage { campaign, journal: JOURNAL_FILE, backups, files })
    }

    /// "at turn 3, after …", or its name if it will not open.
    fn held_by(&self, backup: &Location) -> String {
        match Progress::in_journal(backup) {
            Some(progress) => format!("at {}", copies::progress_in_words(&progress, backup)),
            None => format!("in {}", self.name_of(backup)),
        }
    }

    fn backup_label(&self, backup: &Location) -> String {
        let what = if backup.name().starts_with(SET_ASIDE) { "What you went back from" } else { "The campaign" };
        format!("{what}, {}", self.held_by(backup))
    }

    fn download(&self) -> Answered {
        let file = self.chosen()?;
        Ok(Reply::download(&file.name(), read_bytes(&file, LARGEST_COPY)?))
    }

    fn add(&self, handed: &[Handed]) -> Answered {
        let start_page = format!("/{}", start::PAGE);
        match Arrival::of(handed, &self.site.folder(), self.location)? {
            Arrival::Campaigns(folders) => {
                let page = if let [(only, _)] = &folders[..] { start::path_of(&only.name()) } else { start_page };
                self.site.tell(&page, folders.iter().map(|(folder, namesake)| arrived(folder, namesake.as_ref())))
            }
            Arrival::Files(files) => {
                let said = |(file, earlier): &(Location, Option<Location>)| {
                    let kept = earlier.iter().map(|it| format!(" The earlier one is kept as {}.", self.name_of(it)));
                    format!("{} has been added.{}", self.name_of(file), kept.collect::<String>())
                };
                self.site.tell(if self.is_a_campaign() { "./" } else { &start_page }, files.iter().map(said))
            }
        }
    }

    /// None once the player has said yes.
    fn ask(&self, form: &'static str, question: &'static str, effects: Vec<String>) -> Option<Answered> {
        let asked = Confirmation { question, effects, form, yes: "Yes", back: PAGE };
        (!confirmation::is_given(self.fields)).then(|| self.page("confirmation", asked.page(self.fields, &["name"])))
    }

    fn remove(&self) -> Answered {
        let file = self.chosen()?;
        let name = self.name_of(&file);
        if name == JOURNAL_FILE {
            return self.discard();
        }
        let effect = format!("{name} will be gone from this browser. That cannot be undone.");
        self.ask("remove", "Remove this file?", vec![effect]).unwrap_or_else(|| {
            remove(&file)?;
            self.site.tell(PAGE, [format!("{name} has been removed.")])
        })
    }

    fn restore(&self) -> Answered {
        let backup = self.chosen()?;
        let then = self.held_by(&backup);
        let now = self.held_by(&self.location.join(JOURNAL_FILE));
        let effects = vec![
            format!("The campaign will be as it was {then}."),
            format!("It is now {now}. That is kept among the backups, as “What you went back from”."),
        ];
        self.ask("restore", "Go back to this backup?", effects).unwrap_or_else(|| {
            Campaign::restore(self.location, Some(backup))?;
            self.site.tell("./", [format!("The campaign is as it was {then}.")])
        })
    }

    fn discard(&self) -> Answered {
        let name = words::quoted(&self.location.name());
        let copy = match Campaign::open(self.location).ok().and_then(|campaign| campaign.last_copy()) {
            Some(copy) if copy.is_current => "Your last copy holds all of it. Be sure that you still have that copy.",
            Some(_) => "It has changed since your last copy was saved, and those changes will be lost.",
            None => "No copy of it has been saved, so it will be lost.",
        };
        let effect = format!("{name} will be gone from this browser, with its backups. That cannot be undone.");
        self.ask("discard", "Remove this campaign?", vec![effect, copy.to_owned()]).unwrap_or_else(|| {
            self.location.descendants().iter().try_for_each(remove)?;
            self.site.tell(&format!("/{}", start::PAGE), [format!("{name} has been removed.")])
        })
    }
}

fn remove(file: &Location) -> Result<(), Refusal> {
    file.remove().map_err(|error| Refusal::new(format!("{file} cannot be removed: {error}.")))
}

/// Says where a copy has been put and, if it has a namesake, how far each of the two has got.
fn arrived(folder: &Location, namesake: Option<&Location>) -> String {
    let said = format!("The campaign is now in this browser, as {}.", words::quoted(&folder.name()));
    let comparison = namesake.and_then(|other| {
        let name = words::quoted(&other.name());
        Some(format!(" It is at {}. {name}, which was here already, is at {}.", progress(folder)?, progress(other)?))
    });
    said + &comparison.unwrap_or_default()
}

/// "turn 3, with 8 results". None if the campaign will not open.
fn progress(folder: &Location) -> Option<String> {
    let campaign = Campaign::open(folder).ok()?;
    let view = campaign.at_the_keyboard();
    let has_a_result = |file: &&BattleFile| matches!(file.fate, Fate::Decided { .. } | Fate::Waiting);
    let results = view.battles(&Span::ALL).ok()?.iter().filter(has_a_result).count();
    Some(format!("turn {}, with {}", view.board().turn, words::count(results, "result")))
}
