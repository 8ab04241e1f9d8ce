//! One battle's own report.

use anabasis::campaign::{BattleFile, Fate, Span};
use anabasis::report::{self, Markup};
use resvg::tiny_skia::Pixmap;

use crate::desk::every_scenario;
use crate::program::Folder;

#[test]
fn every_scenarios_report_has_its_cause_its_generals_and_its_result_in_that_order() {
    for (name, mut campaign) in every_scenario(false) {
        campaign.run(Some(2)).unwrap();
        let view = campaign.referee();
        let battles = view.battles(&Span::ALL).unwrap();
        let was_fought = |file: &&BattleFile| matches!(file.fate, Fate::Decided { .. }) && !file.is_a_stand_off();
        let Some(file) = battles.iter().find(was_fought) else { continue };
        let Fate::Decided { summary, .. } = &file.fate else { continue };
        let page = report::battle_report(view, file.number, Markup::LoneMarkdown).unwrap();
        let page = String::from_utf8(page.bytes).unwrap().replace('\\', "");
        let card = view.card(file).unwrap();
        let opening = &file.why.split('.').next().unwrap()[1..];
        let generals = card.forces.iter().filter_map(|force| force.leader.as_deref());
        assert!(["## The field", "## The mission"].iter().all(|part| !page.contains(part)), "{name}: {page}");
        let parts = [&card.title, opening, "## The armies"].into_iter().chain(generals);
        let mut rest = page.as_str();
        for part in parts.chain([summary.as_str(), "## What it changed"]) {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("{name}: no {part:?} in its place in {page}")).1;
        }
    }
}

#[test]
fn its_markdown_has_png_pictures_and_the_photographs_beside_it_and_the_players_words_stay_text() {
    let folder = Folder::club();
    folder.write("game.jpg", include_bytes!("../cases/files/gps.jpg"));
    folder.ok("result 1 --draw --score 3-2 --photo game.jpg --note \"<b>Close</b>\n\n# Very\"");
    folder.ok("report --battle 1 --format md");
    let markdown = folder.read("reports/battle-1-report.md");
    for picture in ["march.png", "field.png", "photo-1.jpeg"].map(|name| format!("battle-1-report-{name}")) {
        let bytes = std::fs::read(folder.path("reports").join(&picture)).unwrap();
        assert!(markdown.contains(&picture) && (picture.ends_with("jpeg") || Pixmap::decode_png(&bytes).is_ok()));
    }
    assert!(markdown.contains("\\<b\\>Close\\</b\\>\n\n\\# Very") && markdown.contains("3-2"), "{markdown}");
    let page = folder.ok("report --battle 1 -o -");
    assert!(page.contains("&lt;b&gt;Close") && !page.contains("<svg") && !page.contains("class="));
}

#[test]
fn a_battle_that_bad_weather_stopped_is_a_stand_off_in_every_document() {
    let folder = Folder::campaign("decimo --seed 77");
    folder.ok("run --turns 3");
    for format in ["md", "html"] {
        let page = folder.ok(&format!("report --battle 3 --format {format} -o -"));
        assert!(["Stand-off in Qadim", "Bad weather keeps", "D8 shows 4"].iter().all(|it| page.contains(it)), "{page}");
        for words in ["Battle of", "was fought", "armies meet", "; fair", "The mission", "The losses", "turned back"] {
            assert!(!page.contains(words), "{words}\n{page}");
        }
    }
    assert!(folder.ok("report --turn 2 --format md -o -").contains("Battle 3: Stand-off in Qadim"));
    let next = folder.json("log --turn 3 --search \"Nemetians Qadimites\" --json");
    let next = next.as_array().unwrap().iter().find_map(|event| event["battle"].as_u64()).unwrap();
    assert!(!folder.ok(&format!("report --battle {next} --format md -o -")).contains("They last met"));
}

#[test]
fn a_game_that_was_played_has_its_mission_and_lists_like_units_together_whatever_their_division() {
    let folder = Folder::campaign("decimo --seed 77");
    let is_feigned = |battle: &&serde_json::Value| battle["mission"] == "Feigned flight";
    let id = folder.status()["battles"].as_array().unwrap().iter().find(is_feigned).unwrap()["id"].clone();
    folder.ok(&format!("result {id} --draw --lost Nemetians=none --lost Qadimites=none"));
    folder.ok("run --turns 1");
    let page = folder.ok(&format!("report --battle {id} --format md -o -"));
    assert!(page.contains("3 × Temple guards") && !page.contains("3rd temple"), "{page}");
    assert!(page.contains("## The mission: Feigned flight") && !page.contains("How the dice fell"), "{page}");
}

#[test]
fn a_battle_that_has_no_result_has_no_report() {
    let folder = Folder::club();
    folder.refuses("report --battle 1", "Battle 1 has no result yet");
    folder.refuses("report --battle 99", "There is no battle 99");
}

#[test]
fn the_verdict_is_not_cut_short_at_an_abbreviation() {
    let scenario = "rules: aggression
regions: { St. Albans: { borders: [Latium] }, Latium: {} }
house_rules: { attacks: 0 }
powers: { Gauls: { holds: St. Albans }, Rome: { holds: Latium } }
events: [{ turn: 1, power: Rome, attacks: [St. Albans] }]
";
    let folder = Folder::empty();
    folder.write("saints.yaml", scenario).ok("new saints.yaml . --seed 1");
    folder.ok("result 1 --draw");
    let page = folder.ok("report --battle 1 --format md -o -");
    assert!(page.contains("**Rome and the Gauls fight to a draw in St. Albans.**"), "{page}");
}
