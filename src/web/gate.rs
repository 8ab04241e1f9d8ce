//! Which requests are let in at all: those addressed to us, from our own pages, and of a sensible size.

use std::net::{IpAddr, Ipv4Addr};

use http::header::{HOST, ORIGIN};
use http::{Method, Request};

use super::fields::Fields;
use super::reply::Denial;
use crate::campaign::{Handed, too_much};
use crate::model::{Refusal, words};

/// The most bytes that a request's body may hold. A host need read no further.
pub const LONGEST_BODY: usize = 8 << 20;
const LONGEST_TEXT: usize = 256 << 10;

/// Why a host has no ordinary response to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The body is longer than [`LONGEST_BODY`].
    TooLong,
    /// The body stopped before its end.
    CutShort,
    /// Responding to the request panicked.
    Panicked,
    /// The files that were handed over are past [`LARGEST_COPY`](crate::campaign::LARGEST_COPY) or too many.
    TooManyFiles,
    /// The browser would not store what the request changed, so the host has dropped it.
    Unstored,
    /// The browser would not give back what it has stored.
    Unread,
}

/// The files that a player has chosen or dropped. A host in a browser puts them among a request's extensions.
#[derive(Clone, Default)]
pub struct Attached(pub Vec<Handed>);

pub struct Gate {
    pub club: bool,
    /// "http://192.168.1.20:8401".
    pub address: String,
}

/// A request that has been let in.
pub struct Call<'a> {
    pub is_post: bool,
    /// With no slash before it.
    pub path: String,
    /// The query, or the form that was posted.
    pub fields: Fields,
    pub files: &'a [Handed],
}

impl Gate {
    pub fn new(address: &str, club: bool) -> Result<Self, Refusal> {
        Ok(Self { club, address: read_address(address)? })
    }

    pub fn link(&self, token: &str) -> String {
        format!("{}/{token}/", self.address)
    }

    pub fn admit<'a>(&self, request: &'a Request<Vec<u8>>) -> Result<Call<'a>, Denial> {
        let host = header(request, HOST.as_str()).unwrap_or_default();
        if !self.is_our_host(&host) {
            let refusal = Refusal::new("This request is addressed to another site.");
            return Err(Denial::forbidden(refusal.hint("Use the address that Anabasis gave when it was started.")));
        }
        let is_post = match *request.method() {
            Method::GET | Method::HEAD => false,
            Method::POST => true,
            _ => return Err(Denial::new(405, Refusal::new("The table only shows pages and takes forms."))),
        };
        let is_foreign = match header(request, ORIGIN.as_str()) {
            Some(origin) => origin != format!("http://{host}") && origin != self.address,
            None => is_post && header(request, "sec-fetch-site").is_some_and(|site| site != "same-origin"),
        };
        if is_foreign {
            return Err(Denial::forbidden(Refusal::new("This came from another site's page, so it was not taken.")));
        }
        let path = request.uri().path();
        let query = request.uri().query().unwrap_or_default();
        let fields = if is_post { form(request.body())? } else { Fields::read(query.as_bytes()) };
        let files = request.extensions().get().map_or(&[][..], |Attached(files)| files);
        Ok(Call { is_post, path: path.strip_prefix('/').unwrap_or(path).to_owned(), fields, files })
    }

    /// Unknown names are refused, because anyone can point a name at this computer (DNS rebinding).
    fn is_our_host(&self, host: &str) -> bool {
        let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
        let ip = name.trim_matches(['[', ']']).parse::<IpAddr>();
        name == "localhost"
            || ip.is_ok_and(|ip| self.club || ip == Ipv4Addr::LOCALHOST)
            || self.address.split_once("://").is_some_and(|(_, ours)| ours == host)
    }
}

impl From<Failure> for Denial {
    fn from(failure: Failure) -> Self {
        let (status, cause, hint) = match failure {
            Failure::TooLong => (
                413,
                "That is longer than the limit of 256 KB, or of 8 MB with its photographs.",
                "Shorten it, and send it again.",
            ),
            Failure::CutShort => (400, "Only a part of that arrived.", "Go back, and send it again."),
            Failure::Panicked => (
                500,
                "Anabasis has met a fault of its own, and could not finish that.",
                "A change is saved whole or not at all. Go back, and see where the campaign stands.",
            ),
            Failure::TooManyFiles => return Self::new(413, too_much("That")),
            Failure::Unstored => (
                507,
                "The browser could not store that, so it was not entered. Its store may be full.",
                "All that you entered before is safe. Make room on this device, or remove old backups or a finished \
                 campaign on its Files page. Then try again.",
            ),
            Failure::Unread => (
                503,
                "The browser will not give back what it has stored.",
                "Nothing has been changed. Close the browser and open this again. If that fails, open your last copy.",
            ),
        };
        Self::new(status, Refusal::new(cause).hint(hint))
    }
}

fn header(request: &Request<Vec<u8>>, name: &str) -> Option<String> {
    request.headers().get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).to_lowercase())
}

fn form(body: &[u8]) -> Result<Fields, Failure> {
    let fields = (body.len() <= LONGEST_BODY).then(|| Fields::read(body));
    fields.filter(|fields| fields.length_of_text() <= LONGEST_TEXT).ok_or(Failure::TooLong)
}

fn read_address(typed: &str) -> Result<String, Refusal> {
    let address = typed.trim().trim_end_matches('/').to_lowercase();
    let is_plain = |host: &str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c));
    match address.split_once("://") {
        Some(("http" | "https", host)) if is_plain(host) => Ok(address),
        _ => Err(Refusal::new(format!("{} is not a site's address.", words::quoted(typed)))
            .hint("Write it as https://campaign.example.org, with nothing after the name or the port.")),
    }
}
