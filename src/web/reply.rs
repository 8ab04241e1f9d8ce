//! What goes back to the browser, and under what policy.

use base64::Engine;
use http::{Response, StatusCode};
use sha2::{Digest, Sha256};

use super::fields::encoded;
use crate::model::Refusal;

const BASE_POLICY: &str = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'";
const PAGE_POLICY: &str = "style-src 'self'; script-src 'self'; connect-src 'self'; img-src 'self' data:; font-src 'self'; form-action 'self'";
pub const HTML: &str = "text/html; charset=utf-8";

/// A refusal with its HTTP status.
pub struct Denial {
    pub status: u16,
    pub refusal: Refusal,
}

impl Denial {
    const STALE: u16 = 409;

    pub fn new(status: u16, refusal: Refusal) -> Self {
        Self { status, refusal }
    }

    pub fn forbidden(refusal: Refusal) -> Self {
        Self::new(403, refusal)
    }

    pub fn no_such_page() -> Self {
        Self::new(404, Refusal::new("There is no such page."))
    }

    /// The form was about something that is no longer open.
    pub fn stale(refusal: Refusal) -> Self {
        Self::new(Self::STALE, refusal)
    }

    pub fn is_stale(&self) -> bool {
        self.status == Self::STALE
    }

    /// Says why a form is stale: the undo or correction, if that was the last thing done.
    pub fn explained(mut self, reversal: Option<&str>) -> Self {
        if self.is_stale() {
            let otherwise = "It may have been dealt with already, by you or by somebody else.";
            self.refusal.hint = Some(match (reversal, self.refusal.hint.take()) {
                (Some(reversal), Some(hint)) => format!("{reversal} {hint}"),
                (None, Some(hint)) => hint,
                (_, None) => format!("{} Look at where it stands now.", reversal.unwrap_or(otherwise)),
            });
        }
        self
    }
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::new(422, refusal)
    }
}

pub type Answered = Result<Reply, Denial>;

pub struct Reply {
    status: u16,
    body: Vec<u8>,
    /// What it may load or do.
    allowed: String,
    caching: &'static str,
    headers: Vec<(&'static str, String)>,
}

impl Reply {
    pub fn of(media_type: &str, body: impl Into<Vec<u8>>) -> Self {
        let headers = vec![("Content-Type", media_type.to_owned())];
        Self { status: 200, body: body.into(), allowed: PAGE_POLICY.to_owned(), caching: "no-store", headers }
    }

    pub fn text(text: String) -> Self {
        Self::of("text/plain; charset=utf-8", text)
    }

    /// A report or a sheet. It may use just the styles and pictures within it, and no script.
    pub fn document(html: Vec<u8>) -> Self {
        let text = String::from_utf8_lossy(&html).replace("\r\n", "\n");
        let styles = text.split("<style").skip(1).filter_map(|rest| rest.split_once('>')?.1.split_once("</style>"));
        let hash = |(style, _): (&str, &str)| {
            format!(" 'sha256-{}'", base64::engine::general_purpose::STANDARD.encode(Sha256::digest(style)))
        };
        let allowed = format!("style-src{}; img-src data:; form-action 'none'", styles.map(hash).collect::<String>());
        Self { allowed, ..Self::of(HTML, html) }
    }

    /// For a document that is to be pasted elsewhere, and so has its styles on its elements.
    pub fn with_inline_styles(self) -> Self {
        Self { allowed: self.allowed + "; style-src-attr 'unsafe-inline'", ..self }
    }

    /// For the browser to save under this name.
    pub fn download(name: &str, bytes: Vec<u8>) -> Self {
        let disposition = format!("attachment; filename*=UTF-8''{}", encoded(name).replace('+', "%20"));
        Self::of("application/octet-stream", bytes).header("Content-Disposition", disposition)
    }

    pub fn see(page: impl Into<String>) -> Self {
        Self::text(String::new()).status(303).header("Location", page.into())
    }

    pub fn status(self, status: u16) -> Self {
        Self { status, ..self }
    }

    /// For a file whose address changes whenever it does.
    pub fn lasting(self) -> Self {
        Self { caching: "max-age=31536000, immutable", ..self }
    }

    pub fn header(mut self, name: &'static str, value: String) -> Self {
        self.headers.push((name, value));
        self
    }

    pub fn into_response(self) -> Response<Vec<u8>> {
        let guards = [
            ("Content-Security-Policy", format!("{BASE_POLICY}; {}", self.allowed)),
            ("Cache-Control", self.caching.to_owned()),
            ("Referrer-Policy", "same-origin".to_owned()),
            ("X-Content-Type-Options", "nosniff".to_owned()),
            ("Cross-Origin-Resource-Policy", "same-origin".to_owned()),
        ];
        let headers = self.headers.into_iter().chain(guards);
        let head =
            headers.fold(Response::builder().status(self.status), |head, (name, value)| head.header(name, value));
        head.body(self.body).unwrap_or_else(|_| {
            let mut response = Response::default();
            *response.status_mut() = StatusCode::INTERNAL_SERVER_ERROR;
            response
        })
    }
}
