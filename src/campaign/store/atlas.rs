//! The file that keeps the regions' shapes.

use crate::atlas::Atlas;
use crate::campaign::View;
use crate::engine::fingerprint;
use crate::model::Refusal;
use crate::reading;

/// Raised whenever the same map would grow other shapes, so that kept ones are grown again.
const SHAPES: u32 = 2;

const FILE: &str = ".atlas.json";
const LIMIT: u64 = 256 << 20;

impl View<'_> {
    /// The shapes of the regions. They are grown once and kept beside the journal, so that reading never changes it.
    pub fn atlas(&self) -> Result<Atlas, Refusal> {
        let map = &self.setup().map;
        let file = self.folder().join(FILE);
        let grown_from =
            fingerprint(&serde_json::json!([env!("CARGO_PKG_VERSION"), SHAPES, map]).to_string()).to_string();
        let kept = reading::read_bytes(&file, LIMIT).ok();
        let kept = kept.and_then(|bytes| serde_json::from_slice::<(String, Atlas)>(&bytes).ok());
        Ok(kept.filter(|(source, _)| *source == grown_from).map(|(_, atlas)| atlas).unwrap_or_else(|| {
            let atlas = Atlas::grow(map);
            // In a folder that cannot be written to, they are grown each time.
            _ = file.write(serde_json::json!([grown_from, atlas]).to_string().as_bytes());
            atlas
        }))
    }
}
