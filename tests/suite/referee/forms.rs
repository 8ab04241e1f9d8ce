//! The referee's forms, and the making of a scenario, in the browser.

use anabasis::campaign::Options;
use tempfile::TempDir;

use super::BORDER;
use crate::served::{Link, Response, Table, between, serve};
use crate::trial::source;

fn table(club: bool) -> Table {
    Table::of(source(BORDER), Options { play: vec!["all".into()], ..Options::default() }, club)
}

fn send(link: &Link, action: &str, hidden: &[(&str, &str)], answers: &[(&str, &str)]) -> Response {
    let names: Vec<String> = answers.iter().map(|(key, _)| format!("field/{key}")).collect();
    let fields = answers.iter().zip(&names).flat_map(|(&(key, value), name)| [("asked", key), (&**name, value)]);
    link.post(action, &Vec::from_iter(hidden.iter().copied().chain(fields)))
}

fn fill(table: &Table, form: &str, answers: &[(&str, &str)]) -> Response {
    send(&table.host, "form", &[("form", form), ("edition", &table.edition().to_string())], answers)
}

#[test]
fn every_form_on_the_desk_opens_and_only_for_the_referee() {
    let table = table(true);
    let desk = table.host.read("referee");
    let forms: Vec<&str> =
        desk.split("href=\"form?form=").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(forms.len() >= 24, "{forms:?}");
    forms.iter().for_each(|form| _ = table.host.read(&format!("form?form={form}")));
    let player = table.host.of("Red");
    assert_eq!([player.get("referee").status, player.post("form", &[("form", "news")]).status], [403, 403]);
}

#[test]
fn an_edit_is_made_once_and_a_refused_one_keeps_what_was_typed() {
    let table = table(false);
    let edition = table.edition().to_string();
    let raise = |name| {
        [
            ("power", "Red"),
            ("region", "Gap"),
            ("name", name),
            ("points", "900"),
            ("army", ""),
            ("reason", "<b>Levied</b>"),
        ]
    };
    let refused = fill(&table, "raise", &raise("First")).body;
    assert!(refused.contains("is taken") && refused.contains("value=\"900\"") && !refused.contains("<b>Levied"));
    assert_eq!(fill(&table, "raise", &raise("Third")).status, 303);
    let stale = send(&table.host, "form", &[("form", "raise"), ("edition", &edition)], &raise("Fourth"));
    assert!(stale.body.contains("has changed since"));
    assert_eq!(table.campaign().referee().board().armies().len(), 5);
    assert_eq!(
        fill(&table, "owner", &[("region", "Gap"), ("region", "Far"), ("power", "Red"), ("reason", "Sold")]).status,
        303
    );
    assert_eq!(table.campaign().referee().status().unwrap().powers[0].regions.len(), 4);
}

#[test]
fn a_house_rule_is_chosen_and_then_given_its_value() {
    let table = table(false);
    assert!(fill(&table, "house-rule", &[("setting", "scoring.camp")]).body.contains("What is “Scoring, camp” to be?"));
    assert_eq!(fill(&table, "house-rule", &[("setting", "scoring.camp"), ("value/scoring.camp", "2")]).status, 303);
    assert_eq!(table.campaign().referee().setup().scoring.unwrap().camp, 2);
}

#[test]
fn a_word_with_two_meanings_is_asked_about_before_an_army_joins_the_collection() {
    let table = table(false);
    let army = [("name", "Hittites"), ("list", "9 chariots, 3 spears")];
    let asked = fill(&table, "add-army", &army).body;
    let key = between(&asked, &["Which are your “chariots”?", "name=\"field/"], "\"");
    assert_eq!(fill(&table, "add-army", &[army[0], army[1], (&key, "heavy-chariots")]).status, 303);
    let collection = table.campaign().collection().unwrap().unwrap();
    let troops = collection.armies()[0].list.troops();
    assert_eq!(
        Vec::from_iter(troops.iter().map(|(troop, count)| (troop.name(), *count))),
        [("heavy-chariots", 9), ("spears", 3)]
    );
}

#[test]
fn a_napoleonic_scenario_under_rules_of_ones_own_is_made_and_begun() {
    let folder = TempDir::new().unwrap();
    let site = Link(serve(folder.path(), false));
    let mut answers =
        vec![("rules", "hispania"), ("period", "horse-and-musket"), ("tabletop", "other"), ("land", "typed")];
    assert!(send(&site, "scenario", &[], &answers).body.contains("How wide is one unit?"));
    answers.extend([
        ("rule-set", "Eagles"),
        ("table", "6x4 ft"),
        ("frontage", "6 in"),
        ("pace", "9 in"),
        ("units", "12"),
        ("breaks", "1/3"),
    ]);
    answers.extend([
        ("map", "Leon: Castile\r\nCastile: Aragon\r\nAragon"),
        ("powers", "2"),
        ("name/0", "Spain"),
        ("name/1", "France"),
    ]);
    answers.extend([
        ("holds/0", "Leon"),
        ("army/0/horse-and-musket", "8 line infantry, 2 hussars"),
        ("ruler/0", "Cuesta"),
    ]);
    answers.extend([("holds/1", "Leon"), ("army/1/horse-and-musket", "9 line infantry"), ("ruler/1", "")]);
    answers.extend([("title", "../The Ulcer"), ("year/horse-and-musket", "1808")]);
    assert!(send(&site, "scenario", &[], &answers).body.contains("Leon is ticked for two powers."));
    answers.iter_mut().filter(|(key, _)| *key == "holds/1").for_each(|(_, holds)| *holds = "Aragon");
    let made = send(&site, "scenario", &[], &answers);
    assert_eq!(made.header("Location"), Some("/new?scenario=the-ulcer.yaml"), "{}", made.body);
    assert_eq!(site.post("new", &[("scenario", "the-ulcer.yaml"), ("folder", "spain")]).status, 303);
    assert!(site.read("campaigns/spain/").contains("1808"));
    assert!(site.get("new?scenario=../the-ulcer.yaml").body.contains("There is no such scenario."));
}
