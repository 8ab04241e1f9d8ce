//! Rendering through Tera. Every value is escaped for the kind of file that the template makes.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use include_dir::{Dir, File, include_dir};
use serde::Serialize;
use tera::{Context, Tera};

use crate::campaign::TEMPLATES_FOLDER;
use crate::model::{Refusal, name};
use crate::reading::read_text;
use crate::storage::Location;

const LIMIT: u64 = 1 << 20;
/// Like the pictures, it is made without a campaign's folder.
pub(super) const FORECAST: &str = "forecast.html";

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The templates for one kind of file.
pub struct Templates {
    tera: Tera,
}

impl Templates {
    /// Ours that end in `.html`, `.md` or `.svg`.
    pub fn of_kind(extension: &'static str) -> Result<Self, Refusal> {
        Self::for_campaign(extension, None)
    }

    /// Ours, less any that the campaign's own `templates` folder replaces.
    pub fn for_campaign(extension: &'static str, campaign: Option<&Location>) -> Result<Self, Refusal> {
        let is_kind = |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension));
        let ours = BUILT_IN.files().filter(|file| is_kind(file.path()));
        let mut sources: BTreeMap<String, String> = ours.filter_map(named).collect();
        let theirs = campaign.into_iter().flat_map(|folder| folder.join(TEMPLATES_FOLDER).children());
        // A name that begins with a dot is an editor's or a Mac's own file.
        for file in theirs.filter(|file| is_kind(file.path()) && !file.name().starts_with('.')) {
            sources.insert(file.name().to_lowercase(), read_text(&file, LIMIT)?);
        }
        Self::of(extension, sources)
    }

    /// The browser table's pages, which share the documents' components.
    pub fn of_the_table() -> Result<Self, Refusal> {
        let shared =
            ["parts.html", "careers.html", "story.html"].into_iter().filter_map(|name| BUILT_IN.get_file(name));
        let pages = BUILT_IN.get_dir("web").into_iter().flat_map(Dir::files).chain(shared);
        Self::of("html", pages.filter_map(named).filter(|(name, _)| name.ends_with(".html")).collect())
    }

    /// One of ours that a campaign can replace, as it is written.
    pub fn source(name: &str) -> Result<&'static str, Refusal> {
        let files = BUILT_IN.files().filter_map(|file| Some((file.contents_utf8()?, file.path().to_str()?)));
        let replaceable = files.filter(|(_, name)| !name.ends_with(".svg") && *name != FORECAST);
        name::find(name, "a template that a campaign can replace", replaceable.collect::<Vec<_>>())
    }

    fn of(extension: &'static str, sources: BTreeMap<String, String>) -> Result<Self, Refusal> {
        let mut tera = Tera::new();
        tera.autoescape_on([extension]);
        if extension == "md" {
            tera.set_escape_fn(escape_markdown);
        }
        tera.add_raw_templates(sources).map_err(broken)?;
        Ok(Self { tera })
    }

    pub fn render(&self, template: &str, view: &impl Serialize) -> Result<String, Refusal> {
        self.tera.render(template, &Context::from_serialize(view).map_err(broken)?).map_err(broken)
    }
}

fn named(file: &File) -> Option<(String, String)> {
    Some((file.path().file_name()?.to_str()?.to_owned(), file.contents_utf8()?.to_owned()))
}

fn broken(error: tera::Error) -> Refusal {
    Refusal::new(format!("A template is broken.\n{error}"))
        .hint("Mend it, or remove it from the campaign's templates folder.")
}

fn escape_markdown(text: &str, out: &mut dyn Write) -> io::Result<()> {
    if text.parse::<i64>().is_ok() {
        return out.write_all(text.as_bytes());
    }
    let digits = text.chars().take_while(char::is_ascii_digit).count();
    for (at, letter) in text.chars().enumerate() {
        let opens_a_block = at == 0 && "-+=".contains(letter) || at > 0 && at == digits && ".)".contains(letter);
        match letter {
            '\n' | '\r' => out.write_all(b" ")?,
            _ if opens_a_block || "\\`*_[]<>|#&~$".contains(letter) => write!(out, "\\{letter}")?,
            _ => write!(out, "{letter}")?,
        }
    }
    Ok(())
}
