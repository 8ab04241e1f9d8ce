//! Each clause of a rule is marked in the code by a comment such as `// Rules siege and relief. ...`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anabasis::engine::{Module, common};
use anabasis::model::Rule;

/// Where the rules that hold under every module are marked.
const COMMON_FOLDERS: [&str; 3] = ["src/engine", "src/campaign", "src/model"];
/// Where code that several modules call may carry out a rule of one of them.
const SHARED_PLACES: [&str; 3] = ["src/rules/shared", "src/tabletop", "src/engine"];

struct Mark {
    rules: Vec<String>,
    words: String,
    path: String,
    /// The item that follows the comment, or else the function that the comment is in.
    item: String,
}

/// The last section of a module's page.
pub fn places_in_the_code(module: Module) -> String {
    let own = format!("src/rules/{}", module.about.name.replace('-', "_"));
    format!(
        "\n## In the code\n\n<details><summary>For programmers: where each clause of each rule is carried out</summary>\n\n\
         A rule's clauses follow its sentences, roughly. Find the clause and open its file. The same words stand there \
         as a comment, above the lines that carry it out.\n\
         {}{}\n</details>\n",
        clauses(module.about.rules, &[&[own.as_str()], &SHARED_PLACES[..]].concat()),
        clauses(common::ALL, &[&COMMON_FOLDERS[..], &[own.as_str()]].concat()),
    )
}

/// Each rule's title, and its marks in these folders.
fn clauses(rules: &[&Rule], folders: &[&str]) -> String {
    let files = folders.iter().flat_map(|folder| sources(Path::new(folder)));
    let marks: Vec<Mark> = files.flat_map(|file| marks_in(&file)).collect();
    let mut text = String::new();
    for rule in rules {
        let mut own: Vec<&Mark> = marks.iter().filter(|mark| mark.rules.iter().any(|id| id == rule.id)).collect();
        assert!(!own.is_empty(), "no code in {folders:?} is marked `// Rule {}`", rule.id);
        own.sort_by_cached_key(|mark| nearest_sentence(rule, &mark.words));
        writeln!(text, "\n**{}** (`{}`)\n", rule.title, rule.id).unwrap();
        for Mark { words, path, item, .. } in own {
            writeln!(text, "- {words} [`{item}`](../../{path})").unwrap();
        }
    }
    text
}

/// The place of the rule's sentence that is most like these words, and how unlike it is. The clauses are listed so.
fn nearest_sentence(rule: &Rule, clause: &str) -> (usize, Reverse<usize>) {
    let words = |text: &str| -> HashSet<String> {
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|it| it.len() > 2).map(str::to_lowercase).collect()
    };
    let clause = words(clause);
    let per_cent_shared = |sentence: &str| {
        let sentence = words(sentence);
        100 * sentence.intersection(&clause).count() / sentence.union(&clause).count().max(1)
    };
    let sentences = rule.text.split(". ").map(per_cent_shared).map(Reverse).enumerate();
    sentences.min_by_key(|&(_, likeness)| likeness).unwrap()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn marks_in(file: &Path) -> Vec<Mark> {
    let code = std::fs::read_to_string(file).unwrap();
    let lines: Vec<&str> = code.lines().collect();
    let mark = |at: usize| {
        let line = lines[at].trim();
        let first = line.strip_prefix("// Rules ").or(line.strip_prefix("// Rule "))?;
        let rest = lines[at + 1..].iter().map_while(|line| line.trim().strip_prefix("// "));
        let comment: Vec<&str> = [first].into_iter().chain(rest.take_while(|it| !it.starts_with("Rule"))).collect();
        let comment = comment.join(" ");
        let (ids, words) = comment.split_once(['.', ':']).unwrap();
        let rules = ids.split([' ', ',']).filter(|id| !["", "and"].contains(id)).map(str::to_owned).collect();
        let mut letters = words.trim().chars();
        let words = letters.next().unwrap().to_uppercase().chain(letters).collect();
        Some(Mark { rules, words, path: file.to_string_lossy().replace('\\', "/"), item: item_at(&lines, at) })
    };
    (0..lines.len()).filter_map(mark).collect()
}

fn item_at(lines: &[&str], comment: usize) -> String {
    let is_code = |&at: &usize| !["//", "#["].iter().any(|start| lines[at].trim().starts_with(start));
    let next = (comment..lines.len()).find(is_code).unwrap();
    let field = lines[next].trim().trim_start_matches("pub ").split_once(": ").map(|(name, _)| name);
    let field = field.filter(|name| !name.contains([' ', '('])).map(str::to_owned);
    let within = || (0..comment).rev().filter(is_code).find_map(|at| declared(&lines[..=at], &["fn"]));
    declared(&lines[..=next], &["fn", "const", "static", "struct", "enum"]).or(field).or_else(within).unwrap()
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
