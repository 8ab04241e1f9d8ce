//! The table's templates, stylesheet and script, all of which are inside the program.

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use tera::{Context, Tera};

use super::fields::{Fields, seal};
use super::reply::{Denial, HTML, Reply};
use crate::model::Refusal;
use crate::report::Templates;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/web");
const SCRIPT: &str = include_str!("../../templates/web/table.js");

pub struct Pages {
    tera: Tera,
    /// The reports' own, and then the table's.
    stylesheet: String,
    /// Goes in the address of the stylesheet and the script, so that browsers may keep them.
    version: String,
}

impl Pages {
    pub fn new() -> Result<Self, Refusal> {
        let ours = FILES.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
        let templates = ours.filter(|(name, _)| name.ends_with(".html"));
        let mut tera = Tera::new();
        tera.autoescape_on([".html"]);
        tera.add_raw_templates(templates.chain([("parts.html", Templates::source("parts.html")?)])).map_err(broken)?;
        let stylesheet = [Templates::source("style.html")?, include_str!("../../templates/web/table.css")].concat();
        Ok(Self { tera, version: seal((&stylesheet, SCRIPT)), stylesheet })
    }

    pub fn asset(&self, name: &str) -> Option<Reply> {
        match name {
            "table.css" => Some(Reply::of("text/css; charset=utf-8", &*self.stylesheet).lasting()),
            "table.js" => Some(Reply::of("text/javascript; charset=utf-8", SCRIPT).lasting()),
            _ => None,
        }
    }

    /// A page, with a refusal at its head if there has been one.
    pub fn render(&self, name: &str, mut view: Value, denial: Option<&Denial>) -> Result<Reply, Refusal> {
        view["version"] = json!(self.version);
        view["page"] = json!(name);
        view["refusal"] =
            json!(denial.map(|Denial { refusal, .. }| json!({"cause": refusal.cause, "hint": refusal.hint})));
        let context = Context::from_serialize(&view).map_err(broken)?;
        let page = self.tera.render(&format!("{name}.html"), &context).map_err(broken)?;
        Ok(Reply::of(HTML, page).status(denial.map_or(200, |denial| denial.status)))
    }

    /// A refusal on a page of its own. One who has been let in is shown what they sent, and the way back.
    pub fn refusal(&self, denial: &Denial, sent: Option<(&Fields, &str)>) -> Reply {
        let view = json!({"entered": sent.map(|(fields, _)| fields.entered()), "home": sent.map(|(_, home)| home)});
        self.render("refusal", view, Some(denial)).unwrap_or_else(|broken| Reply::text(broken.cause).status(500))
    }
}

fn broken(error: tera::Error) -> Refusal {
    Refusal::new(format!("This page cannot be made.\n{error}"))
}
