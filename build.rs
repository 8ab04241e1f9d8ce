//! Parses the YAML files in `campaigns/` once, so that no command has to.

#[path = "src/reading/yaml.rs"]
mod yaml;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // The program holds all that is in both folders.
    println!("cargo::rerun-if-changed=campaigns\ncargo::rerun-if-changed=templates");
    let mut trees = Vec::new();
    for file in yaml_files(Path::new("campaigns"))? {
        let text = fs::read_to_string(&file)?;
        let tree = yaml::parse(&text).map_err(|error| format!("{}: {error}", file.display()))?;
        trees.push((text, serde_json::to_string(&tree)?));
    }
    trees.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("trees.rs"), format!("{trees:?}"))?)
}

fn yaml_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        match entry?.path() {
            path if path.is_dir() => files.extend(yaml_files(&path)?),
            path => files.extend(path.extension().is_some_and(|end| end == "yaml").then_some(path)),
        }
    }
    Ok(files)
}
