//! The regions' shapes of each scenario, grown once for all tests, because that takes seconds in a test build.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use anabasis::campaign::{Campaign, Options};
use anabasis::scenario::Source;

const FILE: &str = ".atlas.json";

type Shapes = Arc<OnceLock<Vec<u8>>>;

/// By the scenario's text.
static GROWN: Mutex<BTreeMap<String, Shapes>> = Mutex::new(BTreeMap::new());

/// Puts them in a campaign's folder, as its first map would. The program grows others if its map is not this one.
pub fn supply(source: &Source, folder: &Path) {
    let shapes = GROWN.lock().unwrap().entry(source.text.clone()).or_default().clone();
    std::fs::write(folder.join(FILE), shapes.get_or_init(|| grow(source))).unwrap();
}

fn grow(source: &Source) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let (campaign, _) = Campaign::start(source.clone(), &Options::default(), folder.path()).unwrap();
    campaign.referee().atlas().unwrap();
    std::fs::read(folder.path().join(FILE)).unwrap()
}
