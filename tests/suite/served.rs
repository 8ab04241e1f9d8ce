//! A campaign served on loopback, and the links that tests visit it by.

#[path = "../browser/client.rs"]
pub mod client;

use anabasis::campaign::{Campaign, Options};
use anabasis::scenario::Source;
use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;

pub use self::client::{Response, request, serve};

/// Somebody's link.
#[derive(Clone)]
pub struct Link(pub String);

impl Link {
    pub fn get(&self, page: &str) -> Response {
        request("GET", &format!("{}{page}", self.0), &[], "")
    }

    #[track_caller]
    pub fn read(&self, page: &str) -> String {
        let response = self.get(page);
        assert_eq!(response.status, 200, "{page}: {}", response.body);
        response.body
    }

    pub fn post(&self, form: &str, fields: &[(&str, &str)]) -> Response {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        request("POST", &format!("{}{form}", self.0), &[], &body)
    }

    /// The seal of the first form on a page that posts to `form`.
    #[track_caller]
    pub fn seal(&self, page: &str, form: &str) -> String {
        between(&self.read(page), &[&format!("action=\"{form}\""), "name=\"seal\" value=\""], "\"")
    }

    pub fn slip(&self, form: &str, battle: u32, seal: &str, more: &[(&str, &str)]) -> Response {
        self.post(form, &[&[("id", &*battle.to_string()), ("seal", seal)], more].concat())
    }

    /// Posts the hidden fields of the first form on a page that posts to `form`.
    pub fn submit(&self, page: &str, form: &str) -> Response {
        let shown = between(page, &[&format!("action=\"{form}\"")], "</form>");
        let field = |input| ["name=\"", "value=\""].map(|mark| between(input, &[mark], "\""));
        let fields: Vec<_> = shown.split("type=\"hidden\"").skip(1).map(field).collect();
        self.post(form, &fields.iter().map(|[name, value]| (&**name, &**value)).collect::<Vec<_>>())
    }

    /// Gives its handle.
    pub fn add_photo(&self, battle: u32) -> String {
        let mut jpeg = std::io::Cursor::new(Vec::new());
        image::RgbImage::new(4, 3).write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
        let photo = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg.into_inner()));
        self.post("photo", &[("id", &battle.to_string()), ("photo", &photo)]).body
    }

    pub fn slip_seal(&self, battle: u32) -> String {
        self.seal(&format!("battle?id={battle}"), "preview")
    }

    /// A player's link, as the referee is shown it.
    pub fn of(&self, power: &str) -> Self {
        Self(between(&self.read("club"), &[&format!("<h3>{power}</h3>"), "class=\"address\"><a href=\""], "\""))
    }

    pub fn token(&self) -> &str {
        self.0.split('/').nth(3).unwrap()
    }
}

#[track_caller]
pub fn between(page: &str, marks: &[&str], end: &str) -> String {
    let rest = marks.iter().try_fold(page, |rest, mark| Some(rest.split_once(mark)?.1));
    rest.unwrap_or_else(|| panic!("no {marks:?} in {page}")).split(end).next().unwrap().replace("&#x2F;", "/")
}

pub struct Table {
    pub folder: TempDir,
    pub host: Link,
}

impl Table {
    pub fn of(source: Source, options: Options, club: bool) -> Self {
        let folder = TempDir::new().unwrap();
        Campaign::start(source.clone(), &Options { seed: Some(1), ..options }, folder.path()).unwrap();
        crate::shapes::supply(&source, folder.path());
        Self { host: Link(serve(folder.path(), club)), folder }
    }

    /// People choose every target, so it opens with a question.
    pub fn played(club: bool) -> Self {
        let play = vec!["all".into()];
        let changes = vec!["choose_targets=yes".into()];
        Self::of(Source::find("six-kingdoms").unwrap(), Options { play, changes, ..Options::default() }, club)
    }

    /// The same, with its questions answered and its battles open.
    pub fn at_war(club: bool) -> Self {
        let table = Self::played(club);
        while table.campaign().referee().question().is_some() {
            table.campaign().answer(None).unwrap();
        }
        table
    }

    /// A club of three, none of whom has sent orders.
    pub fn awaiting_orders() -> Self {
        let options = Options { play: vec!["all".into()], ..Options::default() };
        Self::of(Source::find("hispania-rome").unwrap(), options, true)
    }

    /// As the terminal sees it.
    pub fn campaign(&self) -> Campaign {
        Campaign::open(self.folder.path()).unwrap()
    }

    pub fn edition(&self) -> i64 {
        self.campaign().referee().edition()
    }

    pub fn power_other_than(&self, these: &[&str]) -> String {
        let mut names = self.campaign().referee().status().unwrap().powers.into_iter().map(|power| power.name);
        names.find(|name| !these.contains(&name.as_str())).unwrap()
    }
}
