//! The manual's reference pages come from the code. `UPDATE=1` writes them anew.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anabasis::engine::{Module, Tabulation, common};
use anabasis::model::Rule;
use anabasis::rules::modules;
use anabasis::scenario::{reference, settings};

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

/// Where the rules that hold under every module are marked.
const COMMON_FOLDERS: [&str; 3] = ["src/engine", "src/campaign", "src/model"];

/// Every rule is marked in the code by a comment such as `// Rules siege and relief. ...`.
fn places_in_the_code(module: Module) -> String {
    let own = format!("src/rules/{}", module.about.name.replace('-', "_"));
    let folders = [own.as_str(), "src/rules/shared", "src/tabletop"];
    format!(
        "\n## In the code\n\n<details><summary>For programmers: the functions and numbers that carry each rule</summary>\n\n\
         A comment marks each clause of a rule. This prints them all, with their code, if you put the rule's id for `ID`:\n\n\
         ```text\ngrep -rnE -A14 '// Rules? ([^.:]* )?ID[ ,.:]' {} {}\n```\n\n\
         | Rule | Id | Where |\n|---|---|---|\n{}{}\n</details>\n",
        folders.join(" "),
        COMMON_FOLDERS.join(" "),
        rows(module.about.rules, &folders),
        rows(common::ALL, &COMMON_FOLDERS),
    )
}

/// A row for each rule, with the items in these folders that are marked with it.
fn rows(rules: &[&Rule], folders: &[&str]) -> String {
    let files: Vec<PathBuf> = folders.iter().flat_map(|folder| sources(Path::new(folder))).collect();
    let marks: Vec<_> = files.iter().map(|file| (file, marks_in(&std::fs::read_to_string(file).unwrap()))).collect();
    let mut rows = String::new();
    for rule in rules {
        let in_file = |(file, marks): &(&PathBuf, Vec<(String, String)>)| {
            let mut items: Vec<_> =
                marks.iter().filter(|(id, _)| id == rule.id).map(|(_, item)| item.as_str()).collect();
            items.dedup();
            let path = file.to_string_lossy().replace('\\', "/");
            let name = path.splitn(if path.starts_with("src/rules/") { 4 } else { 2 }, '/').last().unwrap();
            (!items.is_empty()).then(|| format!("[{name}](../../{path}) `{}`", items.join("`, `")))
        };
        let places: Vec<String> = marks.iter().filter_map(in_file).collect();
        assert!(!places.is_empty(), "no code in {folders:?} is marked `// Rule {}`", rule.id);
        writeln!(rows, "| {} | `{}` | {} |", rule.title, rule.id, places.join("; ")).unwrap();
    }
    rows
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each marked rule's id, with the item that follows the comment, or else the function that the comment is in.
fn marks_in(code: &str) -> Vec<(String, String)> {
    let lines: Vec<&str> = code.lines().collect();
    let is_code = |&at: &usize| !["//", "#["].iter().any(|start| lines[at].trim().starts_with(start));
    let mut marks = Vec::new();
    for (at, line) in lines.iter().map(|line| line.trim()).enumerate() {
        let Some(rest) = line.strip_prefix("// Rules ").or(line.strip_prefix("// Rule ")) else { continue };
        let next = (at..lines.len()).find(is_code).unwrap();
        let field = lines[next].trim().trim_start_matches("pub ").split_once(": ").map(|(name, _)| name);
        let field = field.filter(|name| !name.contains([' ', '('])).map(str::to_owned);
        let within = || (0..at).rev().filter(is_code).find_map(|at| declared(&lines[..=at], &["fn"]));
        let item = declared(&lines[..=next], &["fn", "const", "static", "struct", "enum"]);
        let item = item.or(field).or_else(within).unwrap_or_default();
        let ids = rest.split(['.', ':']).next().unwrap().split([' ', ',']).filter(|id| !["", "and"].contains(id));
        marks.extend(ids.map(|id| (id.to_owned(), item.clone())));
    }
    marks
}

/// What the last of these lines declares with one of the keywords. In an `impl`, it is `Type::name`.
fn declared(lines: &[&str], keywords: &[&str]) -> Option<String> {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut words = lines.last()?.trim().split(is_gap).take(5);
    let name = words.find(|word| keywords.contains(word)).and(words.find(|word| *word != "fn"))?;
    let outermost = lines.iter().rfind(|line| line.starts_with(char::is_alphabetic))?;
    let Some(header) = outermost.strip_prefix("impl") else { return Some(name.to_owned()) };
    let after_generics = if header.starts_with('<') { "> " } else { " " };
    let (_, owner) = header.split_once(" for ").or(header.split_once(after_generics))?;
    Some(format!("{}::{name}", owner.split(is_gap).next()?))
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
