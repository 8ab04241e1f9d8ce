//! The table's templates, stylesheet, scripts and fonts, all of which are inside the program.

use serde::Serialize;

use super::actions::Remedy;
use super::copies::CopyStatus;
use super::entered::Entered;
use super::fields::{Fields, seal};
use super::reply::{Denial, HTML, Reply};
use crate::model::Refusal;
use crate::report::Templates;
use crate::report::map::FONTS;

const SCRIPTS: [(&str, &str); 9] = [
    ("host.js", include_str!("../../templates/web/host.js")),
    ("forms.js", include_str!("../../templates/web/forms.js")),
    ("drafts.js", include_str!("../../templates/web/drafts.js")),
    ("table.js", include_str!("../../templates/web/table.js")),
    ("dom.js", include_str!("../../templates/web/dom.js")),
    ("map.js", include_str!("../../templates/web/map.js")),
    ("orders.js", include_str!("../../templates/web/orders.js")),
    ("question.js", include_str!("../../templates/web/question.js")),
    ("photos.js", include_str!("../../templates/web/photos.js")),
];
/// The reports' own, and then the table's.
const STYLESHEET: &str = concat!(
    include_str!("../../templates/style.html"),
    include_str!("../../templates/story-style.html"),
    include_str!("../../templates/web/table.css"),
    include_str!("../../templates/web/companion.css")
);

pub struct Pages {
    templates: Templates,
    /// Begins the path of the stylesheet, the scripts and the fonts, so that browsers may keep them.
    version: String,
    /// Whether the campaigns are kept by the browser itself.
    pub in_browser: bool,
}

/// The bar and the notices round every page of a campaign.
#[derive(Serialize)]
pub struct Frame<'a> {
    pub title: &'a str,
    pub dateline: String,
    /// Whose link this is, in a club.
    pub reader: Option<&'a str>,
    pub referee: bool,
    /// Whether the reader is a referee whose own documents hold more than the public ones.
    pub has_secrets: bool,
    pub club: bool,
    pub edition: String,
    pub pulse: String,
    /// What to say of the last change, if it was an undo or a correction.
    pub reversal: Option<&'static str>,
    pub takes_orders: bool,
    /// None unless the browser keeps the campaign.
    pub copy: Option<CopyStatus>,
}

/// All that is on a page besides its own view.
#[derive(Default)]
pub struct Surround<'a> {
    /// None outside a campaign.
    pub frame: Option<Frame<'a>>,
    pub notice: Vec<String>,
    pub denial: Option<&'a Denial>,
    /// Whether the reader can put a refusal right, or must ask the referee.
    pub is_referee: bool,
    /// A refused form that the page cannot show filled in again.
    pub entered: Entered,
}

/// What a page that holds only a refusal offers.
#[derive(Default, Serialize)]
pub struct WaysBack<'a> {
    /// The path of the table that the visitor was at.
    pub table: Option<&'a str>,
    pub has_start_page: bool,
    #[serde(skip)]
    pub is_referee: bool,
    #[serde(skip)]
    pub sent: Option<&'a Fields>,
}

/// What a template is given: the fields of the page's own view, and these.
#[derive(Serialize)]
struct Page<'a, V> {
    #[serde(flatten)]
    view: V,
    page: &'a str,
    version: &'a str,
    in_browser: bool,
    frame: Option<Frame<'a>>,
    notice: Vec<String>,
    refusal: Option<RefusalView<'a>>,
}

#[derive(Serialize)]
struct RefusalView<'a> {
    cause: &'a str,
    hint: Option<&'a str>,
    remedy: Option<Remedy>,
    entered: Entered,
}

impl Pages {
    pub fn new(in_browser: bool) -> Result<Self, Refusal> {
        let version = format!("v{}", seal((STYLESHEET, SCRIPTS)));
        Ok(Self { templates: Templates::of_the_table()?, version, in_browser })
    }

    pub fn asset(&self, path: &str) -> Option<Reply> {
        let reply = match path.strip_prefix(&self.version)?.strip_prefix('/')? {
            "table.css" => Reply::of("text/css; charset=utf-8", STYLESHEET),
            "garamond.otf" => Reply::of("font/otf", FONTS[0]),
            "garamond-italic.otf" => Reply::of("font/otf", FONTS[1]),
            name => Reply::of("text/javascript; charset=utf-8", SCRIPTS.iter().find(|script| script.0 == name)?.1),
        };
        Some(reply.lasting())
    }

    /// A page, with a refusal at its head if there has been one.
    pub fn render(&self, name: &str, view: impl Serialize, surround: Surround) -> Result<Reply, Refusal> {
        let Surround { frame, notice, denial, entered, is_referee } = surround;
        let refusal = denial.map(|Denial { refusal, .. }| RefusalView {
            cause: &refusal.cause,
            hint: refusal.hint.as_deref(),
            remedy: refusal.action.map(|action| Remedy::of(action, is_referee, self.in_browser)),
            entered,
        });
        let page =
            Page { view, page: name, version: &self.version, in_browser: self.in_browser, frame, notice, refusal };
        let html = self.templates.render(&format!("{name}.html"), &page)?;
        Ok(Reply::of(HTML, html).status(denial.map_or(200, |denial| denial.status)))
    }

    /// A refusal on a page of its own.
    pub fn refusal(&self, denial: &Denial, ways_back: WaysBack) -> Reply {
        let WaysBack { is_referee, sent, .. } = ways_back;
        let entered = sent.map(Entered::of).unwrap_or_default();
        let surround = Surround { denial: Some(denial), is_referee, entered, ..Surround::default() };
        self.render("refusal", ways_back, surround).unwrap_or_else(|broken| Reply::text(broken.cause).status(500))
    }
}
