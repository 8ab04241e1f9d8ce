//! The built program, run in a scratch folder as a user would run it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anabasis::scenario::Source;
use serde_json::Value;

use crate::shapes;

pub const CLUB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/club.yaml");

pub struct Folder(tempfile::TempDir);

/// Splits at spaces, except within "quotes".
pub fn words(line: &str) -> Vec<String> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(|(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .map(str::to_owned)
        .collect()
}

impl Folder {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a campaign in it: `new` is what follows the command's name, less the folder.
    pub fn campaign(new: &str) -> Self {
        let folder = Self::empty();
        folder.ok(&format!("new {new} ."));
        shapes::supply(&Source::find(&words(new)[0]).unwrap(), folder.0.path());
        folder
    }

    pub fn club() -> Self {
        Self::campaign(&format!("\"{CLUB}\" --seed 1"))
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_anabasis"));
        command.args(words(line)).current_dir(self.0.path()).stdin(Stdio::null());
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// It exits 1, says `cause`, and leaves the journal as it was to the byte.
    #[track_caller]
    pub fn refuses(&self, line: &str, cause: &str) -> String {
        let journal = || std::fs::read(self.path("journal.db")).ok();
        let before = journal();
        let output = self.run(line);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(cause), "{line}: {:?}: {said}", output.status);
        assert!(before == journal(), "{line} was refused, but changed the journal");
        said
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(line)).unwrap()
    }

    #[track_caller]
    pub fn status(&self) -> Value {
        self.json("status --json")
    }

    /// One side of the first open battle.
    #[track_caller]
    pub fn side(&self, side: &str) -> String {
        self.status()["battles"][0][side].as_str().expect("an open battle").to_owned()
    }
}
