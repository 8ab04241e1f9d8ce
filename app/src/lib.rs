//! The web front end, hosted in a browser's worker. `script/worker.js` calls it, and `script/types.d.ts` has the shapes.

mod vfs;

use std::path::Path;

use anabasis::campaign::{LARGEST_COPY, MOST_FILES};
use anabasis::storage::{FileChange, Mirror, Settlement};
use anabasis::web::{Attached, Failure, Site};
use http::{Method, Request, Response};
use js_sys::{Array, Object, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

/// The site, and its mirror of the browser's store. After a panic it must be thrown away with its worker.
#[wasm_bindgen]
pub struct Host {
    site: Site,
    mirror: Mirror,
}

#[wasm_bindgen]
impl Host {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
        let mirror = Mirror::default();
        vfs::install(mirror.memory())?;
        Ok(Self { site: Site::in_browser(mirror.memory().root())?, mirror })
    }

    pub fn reset(&mut self, paths: Vec<String>) {
        self.mirror.reset(paths.into_iter().map(Into::into));
    }

    pub fn fill(&mut self, path: String, bytes: &[u8]) {
        self.mirror.fill(path.into(), bytes);
    }

    /// The most bytes and the most files that may be handed over at once.
    pub fn limits() -> Vec<f64> {
        vec![LARGEST_COPY as f64, MOST_FILES as f64]
    }

    /// With a `form`, it is a POST. Gives an `Outcome`.
    pub fn respond(
        &mut self,
        address: &str,
        form: Option<String>,
        names: Vec<String>,
        contents: Vec<Uint8Array>,
    ) -> Result<JsValue, JsError> {
        let files = names.into_iter().zip(contents.iter().map(Uint8Array::to_vec));
        let request = Request::builder()
            .method(if form.is_some() { Method::POST } else { Method::GET })
            .uri(address)
            .header("host", "localhost")
            .extension(Attached(files.collect()))
            .body(form.unwrap_or_default().into_bytes())?;
        self.mirror.memory().set_time(chrono::Local::now().fixed_offset());
        let response = self.site.respond(&request);
        Ok(match self.mirror.settle() {
            Settlement::Fetch(paths) => object([("wanted", list(paths.iter().map(|path| text(path))))]),
            Settlement::Store(changes) => {
                object([("reply", reply(&response)), ("changes", list(changes.iter().map(change)))])
            }
        })
    }

    /// Gives a `Reply`.
    pub fn explain(&self, failure: &str) -> JsValue {
        reply(&self.site.explain(match failure {
            "too many files" => Failure::TooManyFiles,
            "cut short" => Failure::CutShort,
            "unstored" => Failure::Unstored,
            "unread" => Failure::Unread,
            _ => Failure::Panicked,
        }))
    }
}

fn reply(response: &Response<Vec<u8>>) -> JsValue {
    let headers = response.headers().iter();
    let headers = headers.map(|(name, value)| list([name.as_str().into(), value.to_str().unwrap_or_default().into()]));
    object([
        ("status", response.status().as_u16().into()),
        ("headers", list(headers)),
        ("body", bytes(response.body())),
    ])
}

fn change(change: &FileChange) -> JsValue {
    let blocks = change.blocks.iter().map(|(offset, block)| list([(*offset).into(), bytes(block)]));
    object([("path", text(&change.path)), ("length", change.length.into()), ("blocks", list(blocks))])
}

fn text(path: &Path) -> JsValue {
    path.to_string_lossy().as_ref().into()
}

fn bytes(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
}

fn list(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    Array::from_iter(items).into()
}

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> JsValue {
    let entries = list(fields.map(|(name, value)| list([name.into(), value])));
    Object::from_entries(&entries).expect("they are pairs").into()
}
