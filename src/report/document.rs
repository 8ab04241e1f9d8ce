//! A finished document, and the pictures that go in it or beside it.

use std::io;
use std::path::Path;

use serde::Serialize;

use super::Templates;
use crate::campaign::{Campaign, Photo, View, Viewer};
use crate::model::{Id, PowerId, Refusal, name};
use crate::reading::is_input;
use crate::storage::{Entry, Location};

pub(super) const FOLDER: &str = "reports";
/// A template is given a photograph's number between two of these, since rendering makes several copies of each value.
const PHOTO_MARK: &str = "\0photo\0";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Markup {
    /// One file, with its pictures inside.
    Html,
    /// With its pictures beside it, in files whose names begin with `stem`, or else with its own name.
    Markdown { stem: Option<String> },
    /// With nowhere to put pictures.
    LoneMarkdown,
}

#[derive(Clone, Debug)]
pub struct Document {
    /// Its usual name, with its extension.
    pub name: String,
    pub bytes: Vec<u8>,
    /// The files that belong beside it, by name.
    pub pictures: Vec<(String, Vec<u8>)>,
}

impl Document {
    pub(super) fn plain(campaign: View, stem: &str, extension: &str, bytes: Vec<u8>) -> Self {
        Self { name: format!("{}.{extension}", stem_for_reader(campaign, stem)), bytes, pictures: Vec::new() }
    }

    /// Writes it to `path`, or else to the campaign's reports folder, and says where.
    pub fn save(&self, campaign: View, path: Option<&Path>) -> Result<Location, Refusal> {
        let usual = || campaign.folder().join(FOLDER).join(&self.name);
        let file = path.map_or_else(usual, |path| destination(campaign.folder().at(path), &self.name));
        refuse_another_kind(&file, &self.name)?;
        let pictures = self.pictures.iter().map(|(name, bytes)| (file.parent().join(name), bytes));
        let files: Vec<_> = [(file.clone(), &self.bytes)].into_iter().chain(pictures).collect();
        files.iter().try_for_each(|(file, _)| campaign.refuse_to_overwrite(file))?;
        files.iter().try_for_each(|(file, bytes)| file.write(bytes).map_err(|error| unwritten(file, &error)))?;
        Ok(file)
    }
}

/// Whole or not at all, and never over a campaign's own files.
pub fn write_file(file: impl Into<Location>, bytes: &[u8]) -> Result<(), Refusal> {
    let file = file.into();
    Campaign::refuse_to_overwrite(&file)?;
    file.write(bytes).map_err(|error| unwritten(&file, &error))
}

/// The file that the player named or, if that is a folder, the file of the usual name in it.
pub fn destination(named: Location, usual_name: &str) -> Location {
    if named.entry() == Some(Entry::Folder) { named.join(usual_name) } else { named }
}

/// A page is never meant to replace a scenario, a spreadsheet or a picture.
pub fn refuse_another_kind(file: &Location, usual_name: &str) -> Result<(), Refusal> {
    let extension = file.extension();
    if is_input(file) && !usual_name.ends_with(&extension) && file.is_there() {
        let refusal = Refusal::new(format!("{file} is another kind of file, and would be lost."));
        return Err(refusal.hint(format!("Name another, such as {usual_name}.")));
    }
    Ok(())
}

pub fn unwritten(file: &Location, error: &io::Error) -> Refusal {
    Refusal::new(format!("{file} cannot be written: {error}.")).hint("Free some space, or name another place for it.")
}

/// A power's name in the names of its files. No two powers have the same.
pub(super) fn file_name_of(campaign: View, power: PowerId) -> String {
    name::for_files(campaign.setup().powers.iter().map(|power| power.name.as_str())).swap_remove(power.index())
}

/// A private document never takes a public one's name.
fn stem_for_reader(campaign: View, stem: &str) -> String {
    match campaign.viewer() {
        Viewer::Public => stem.to_owned(),
        Viewer::Referee => format!("{stem}-referee"),
        Viewer::Power(power) => format!("{stem}-for-{}", file_name_of(campaign, power)),
    }
}

/// The line that heads a document which is not for everyone.
fn secret_mark(campaign: View) -> Option<String> {
    match campaign.viewer() {
        Viewer::Public => None,
        Viewer::Referee => Some("Secret. For the referee alone.".to_owned()),
        Viewer::Power(power) => Some(format!("Secret. For {} alone.", campaign.setup().who(power))),
    }
}

/// What every document's template is given.
#[derive(Serialize)]
struct Marked<'a, T> {
    secret: Option<String>,
    #[serde(flatten)]
    view: &'a T,
}

/// A document being made.
pub(super) struct Press<'a> {
    pub campaign: View<'a>,
    markup: Markup,
    stem: String,
    is_secret: bool,
    pictures: Vec<(String, Vec<u8>)>,
    /// Those that go inside the page.
    photos: Vec<Photo>,
}

impl<'a> Press<'a> {
    pub fn new(campaign: View<'a>, stem: &str, markup: Markup) -> Self {
        let stem = stem_for_reader(campaign, stem);
        Self { campaign, markup, stem, is_secret: campaign.holds_secrets(), pictures: Vec::new(), photos: Vec::new() }
    }

    /// For what is secret even with no fog, as orders are.
    pub fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// The SVG itself for HTML, and its file's name for Markdown. It is drawn only if there is somewhere to put it.
    pub fn drawing(
        &mut self,
        name: &str,
        draw: impl FnOnce() -> Result<String, Refusal>,
    ) -> Result<Option<String>, Refusal> {
        Ok(match self.markup {
            Markup::Html => Some(draw()?),
            Markup::Markdown { .. } => self.beside(&format!("{name}.svg"), draw()?.into_bytes()),
            Markup::LoneMarkdown => None,
        })
    }

    pub fn has_pictures(&self) -> bool {
        self.markup != Markup::LoneMarkdown
    }

    /// What an image's source should be.
    pub fn photo(&mut self, name: &str, photo: Photo) -> Option<String> {
        if self.markup != Markup::Html {
            return self.beside(&format!("{name}.{}", photo.media_type.trim_start_matches("image/")), photo.bytes);
        }
        self.photos.push(photo);
        Some(format!("{PHOTO_MARK}{}{PHOTO_MARK}", self.photos.len() - 1))
    }

    fn with_photos(&self, page: &str) -> Vec<u8> {
        let room: usize = self.photos.iter().map(|photo| photo.bytes.len() * 3 / 2).sum();
        let mut bytes = Vec::with_capacity(page.len() + room);
        for (at, part) in page.split(PHOTO_MARK).enumerate() {
            match part.parse().ok().and_then(|number: usize| self.photos.get(number)).filter(|_| at % 2 == 1) {
                Some(photo) => bytes.extend_from_slice(photo.data_url().as_bytes()),
                None => bytes.extend_from_slice(part.as_bytes()),
            }
        }
        bytes
    }

    fn beside(&mut self, name: &str, bytes: Vec<u8>) -> Option<String> {
        let Markup::Markdown { stem } = &self.markup else { return None };
        let name = format!("{}-{name}", stem.as_ref().unwrap_or(&self.stem));
        self.pictures.push((name.clone(), bytes));
        Some(name)
    }

    pub fn print(self, template: &str, view: &impl Serialize) -> Result<Document, Refusal> {
        let extension = if self.markup == Markup::Html { "html" } else { "md" };
        let secret = secret_mark(self.campaign).filter(|_| self.is_secret);
        let text = Templates::for_campaign(extension, Some(self.campaign.folder()))?
            .render(&format!("{template}.{extension}"), &Marked { secret, view })?;
        Ok(Document {
            name: format!("{}.{extension}", self.stem),
            bytes: self.with_photos(&text),
            pictures: self.pictures,
        })
    }
}
