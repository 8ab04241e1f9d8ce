//! The manual's reference pages come from the code. `UPDATE=1` writes them anew.

use std::fmt::Write;

use anabasis::engine::Tabulation;
use anabasis::rules::modules;
use anabasis::scenario::{reference, settings};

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
        ends_with(&format!("docs/rules/{}.md", module.about.name), &page);
    }
}

#[test]
fn the_scenario_page_lists_every_shared_key() {
    ends_with("docs/scenarios.md", &reference(None).iter().map(|table| markdown(table, "###")).collect::<String>());
}
