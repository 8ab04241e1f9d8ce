//! Files that a player hands over where there is no folder to put them in: campaigns, and what campaigns read.

use std::path::Path;

use super::archive::{LARGEST_COPY, campaigns_in, unpack};
use super::export::is_carried;
use super::files::{TEMPLATES_FOLDER, stem_for_title};
use super::journal::{self, Failure};
use crate::campaign::Campaign;
use crate::model::Refusal;
use crate::reading::{is_input, read_bytes};
use crate::storage::{Location, Memory};

/// Where a file goes when another takes its name.
const REPLACED_FOLDER: &str = "replaced";

/// A file's path within what was chosen, and its bytes.
pub type Handed = (String, Vec<u8>);

pub enum Arrival {
    /// Each one's new folder, and any campaign that had its name already. None is ever replaced.
    Campaigns(Vec<(Location, Option<Location>)>),
    /// Each file, and where the one that had its name has gone.
    Files(Vec<(Location, Option<Location>)>),
}

impl Arrival {
    /// Campaigns are put in `parent`. If there are none, the files are put in `folder`. A refusal changes nothing.
    pub fn of(handed: &[Handed], parent: &Location, folder: &Location) -> Result<Self, Refusal> {
        let opened = opened(handed)?;
        let campaigns = campaigns(&opened)?;
        if campaigns.is_empty() {
            let files = places(&opened, folder)?;
            return files
                .iter()
                .map(|(file, place)| put(file, place, folder))
                .collect::<Result<_, _>>()
                .map(Self::Files);
        }
        let settle = |campaign: &Campaign| -> Result<_, Refusal> {
            let name = folder_name(campaign);
            let namesake = Some(parent.join(&name)).filter(|folder| Campaign::exists_in(folder));
            let copy = campaign.copy_into(parent.free_name(&name, ""))?;
            copy.note_arrival()?;
            Ok((copy.folder().clone(), namesake))
        };
        campaigns.iter().map(settle).collect::<Result<_, _>>().map(Self::Campaigns)
    }
}

/// A folder in memory, with each ZIP file unpacked.
fn opened(handed: &[Handed]) -> Result<Location, Refusal> {
    let root = Memory::default().root();
    for (name, bytes) in handed {
        match root.join(name) {
            file if file.extension() == "zip" => unpack(name, bytes, &root.join(file.stem()))?,
            file => file.write(bytes).map_err(Failure::from)?,
        }
    }
    Ok(root)
}

/// Less those that a computer adds of itself, such as a Mac's.
fn files_in(opened: &Location) -> Vec<Location> {
    opened.descendants().into_iter().filter(|file| !file.name().starts_with('.')).collect()
}

/// Campaigns' folders or, if there are none, journals and exports that have come alone.
fn campaigns(opened: &Location) -> Result<Vec<Campaign>, Refusal> {
    let folders = campaigns_in(opened);
    if !folders.is_empty() {
        return folders.iter().map(|it| Campaign::open_copy(it, &it.join(journal::FILE).to_string())).collect();
    }
    let alone = |file: &Location| {
        let folder = Memory::default().root();
        if file.extension() == "json" {
            return Campaign::import(file, folder);
        }
        folder.join(journal::FILE).write(&read_bytes(file, LARGEST_COPY)?).map_err(Failure::from)?;
        Campaign::open_copy(&folder, &file.to_string())
    };
    files_in(opened).iter().filter(|file| ["db", "json"].contains(&&*file.extension())).map(alone).collect()
}

fn folder_name(campaign: &Campaign) -> String {
    let own = (!campaign.folder().is_current_folder()).then(|| campaign.folder().name());
    own.filter(|name| !name.starts_with('.')).unwrap_or_else(|| stem_for_title(&campaign.setup().title))
}

/// Each file, and its place in `folder`. The folder that they all came in is left out of their paths.
fn places(opened: &Location, folder: &Location) -> Result<Vec<(Location, Location)>, Refusal> {
    let files = files_in(opened);
    let first = files.first().ok_or_else(|| Refusal::new("There is no file in that."))?;
    let mut above = first.path().ancestors().skip(1);
    let top = above.find(|top| files.iter().all(|file| file.path().starts_with(top))).unwrap_or(Path::new(""));
    let with_place =
        |file: &Location| Ok((file.clone(), place(file.path().strip_prefix(top).unwrap_or(file.path()), folder)?));
    files.iter().map(with_place).collect()
}

fn place(path: &Path, folder: &Location) -> Result<Location, Refusal> {
    let file = folder.join(path);
    let template = format!("{TEMPLATES_FOLDER}/{}", file.name());
    if Campaign::exists_in(folder) && is_carried(&template) {
        return Ok(as_first_saved(folder.join(template)));
    }
    if !is_input(&file) {
        return Err(Refusal::new(format!(
            "{} is not a campaign, a scenario, a spreadsheet or a picture.",
            file.name()
        ))
        .hint("Nothing was added. A template of your own is added on its campaign's Files page."));
    }
    Ok(as_first_saved(file))
}

/// A browser saves a second download as “campaign (1).yaml”, which stands for “campaign.yaml” if that is there.
fn as_first_saved(file: Location) -> Location {
    let stem = file.stem();
    let numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let unnumbered = numbered.filter(|(_, number)| number.parse::<u8>().is_ok()).map(|(stem, _)| stem.trim_end());
    let original = unnumbered.map(|stem| file.parent().join(format!("{stem}.{}", file.extension())));
    original.filter(Location::is_there).unwrap_or(file)
}

fn put(file: &Location, place: &Location, folder: &Location) -> Result<(Location, Option<Location>), Refusal> {
    let bytes = read_bytes(file, LARGEST_COPY)?;
    let is_replaced = read_bytes(place, LARGEST_COPY).is_ok_and(|there| there != bytes);
    let ending = format!(".{}", place.extension());
    let aside = is_replaced.then(|| folder.join(REPLACED_FOLDER).free_name(&place.stem(), &ending));
    aside.iter().try_for_each(|aside| place.rename(aside)).and_then(|()| place.write(&bytes)).map_err(Failure::from)?;
    Ok((place.clone(), aside))
}
