//! The manual's reference pages come from the code. `UPDATE=1` writes them anew.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anabasis::engine::Tabulation;
use anabasis::rules::modules;
use anabasis::scenario::{reference, settings};

use crate::marks::places_in_the_code;
use crate::program::Folder;

const MARK: &str = "<!-- A test writes the rest of this page from the code. -->\n";

fn markdown(table: &Tabulation, depth: &str) -> String {
    let row = |cells: &[String]| format!("| `{}` | {} |\n", cells[0], cells[1..].join(" | "));
    let rows: String = table.rows.iter().map(|cells| row(cells)).collect();
    format!(
        "\n{depth} {}\n\n| {} |\n|{}\n{rows}",
        table.title,
        table.columns.join(" | "),
        "---|".repeat(table.columns.len())
    )
}

#[track_caller]
fn ends_with(page: &str, generated: &str) {
    let text = std::fs::read_to_string(page).unwrap_or_default();
    let expected = format!("{}{MARK}{generated}", text.split(MARK).next().unwrap());
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(page, &expected).unwrap();
    } else {
        assert!(text == expected, "{page} is out of date: run the tests with UPDATE=1");
    }
}

#[test]
fn each_modules_page_lists_its_rules_settings_and_keys() {
    for module in modules() {
        let mut page = format!("\n## Rules\n\nCredit: {}\n\n", module.about.credit);
        page += "A *published* rule is the author's, in our words. A *house* rule is ours, and fills a gap in theirs. \
                 An *option* is ours too, and is off unless a setting turns it on.\n\n";
        for rule in module.about.all_rules() {
            writeln!(page, "- **{}** {}", rule.heading(), rule.text).unwrap();
        }
        page += &markdown(&settings(module, None), "##");
        page += "\n## Scenario keys\n\nThese come on top of [those that every scenario has](../scenarios.md).\n";
        page.extend(reference(Some(module)).iter().map(|table| markdown(table, "###")));
        page += &places_in_the_code(module);
        ends_with(&format!("docs/rules/{}.md", module.about.name), &page);
    }
}

#[test]
fn the_scenario_page_lists_every_shared_key() {
    ends_with("docs/scenarios.md", &reference(None).iter().map(|table| markdown(table, "###")).collect::<String>());
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let folders = ["docs", "docs/rules"].into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = folders
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into()])
        .filter(|path| path.extension().is_some_and(|end| end == "md"));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

/// A page's blocks run one after another in one folder. Lines that need a person, or cargo, are other tests' business.
#[cfg(unix)]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_command_in_the_manual_runs() {
    let programs = Path::new(env!("CARGO_BIN_EXE_anabasis")).parent().unwrap();
    let is_interactive = |line: &str| {
        let words: Vec<&str> = line.split('#').next().unwrap().split_whitespace().collect();
        words == ["anabasis"] || words.iter().any(|word| ["cargo", "bash", "serve", "setup", "--open"].contains(word))
    };
    std::thread::scope(|scope| {
        for (page, text) in pages() {
            let blocks = text.split("```sh\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines());
            let script: String = blocks.filter(|line| !is_interactive(line)).map(|line| format!("{line}\n")).collect();
            scope.spawn(move || {
                let folder = Folder::empty();
                let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
                let output = Command::new("sh")
                    .args(["-exc", &script])
                    .current_dir(folder.path(""))
                    .env("PATH", path)
                    .output()
                    .unwrap();
                assert!(output.status.success(), "{}: {}", page.display(), String::from_utf8_lossy(&output.stderr));
            });
        }
    });
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            assert!(page.with_file_name(link).exists() || link.is_empty(), "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_scenario_pages_example_is_sound() {
    let page = std::fs::read_to_string("docs/scenarios.md").unwrap();
    let example = page.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(crate::trial::source(example).load(&[]).unwrap().setup.events.len(), 1);
}
