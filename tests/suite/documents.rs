//! Sheets, reports and the ledger: what they say, and what they must not.

use anabasis::campaign::{Campaign, Change, Edit, Options, Span, Verdict, Viewer};
use anabasis::conformance::{Move, Player};
use anabasis::model::{Outcome, PowerId};
use anabasis::report::{self, Edition, Markup};

use crate::desk::every_scenario;
use crate::extent;
use crate::program::{CLUB, Folder};
use crate::trial::Trial;

#[test]
fn names_and_notes_stay_text_in_every_document() {
    let folder = Folder::empty();
    let club = std::fs::read_to_string(CLUB)
        .unwrap()
        .replace("Rome:", "\"=1+<b>R&D</b>|*x*\":")
        .replace("Sicily", "2 Σικελία");
    folder.write("odd.yaml", club).ok("new odd.yaml . --seed 1");
    folder.ok("result --draw --note \"<script>[a](b)\"");
    for line in ["report", "chronicle", "ledger --format html", "map"] {
        let page = folder.ok(&format!("{line} -o -"));
        assert!(page.contains("R&amp;D") && !page.contains("<b>R") && !page.contains("<script"), "{line}");
    }
    let markdown = folder.ok("report --format md -o -");
    assert!(
        markdown.contains(r"\=1+\<b\>R\&D\</b\>\|\*x\*")
            && markdown.contains(r"\<script\>\[a\](b)")
            && markdown.contains("2 Σικελία")
    );
    folder.ok("ledger --format csv");
    assert!(
        folder
            .read("reports/ledger.csv")
            .starts_with("\u{feff}turn,date,power,account,change,balance,reason\n1,280 BC,'=1+<b>")
    );
}

#[test]
fn a_past_turns_report_never_changes_and_its_photo_stays() {
    let folder = Folder::club();
    folder.write("game.jpg", include_bytes!("../cases/files/gps.jpg")).ok("result --draw --photo game.jpg");
    std::fs::remove_file(folder.path("game.jpg")).unwrap();
    folder.ok("run --turns 1");
    let then = folder.ok("report --turn 1 -o -");
    folder.ok("run --turns 3");
    assert!(then == folder.ok("report --turn 1 -o -") && then.contains("base64,/9j/"));
    folder.ok("report --turn 1 --format md");
    let markdown = folder.read("reports/turn-1.md");
    assert!(
        ["turn-1-map.svg", "turn-1-battle-1-1.jpeg"]
            .iter()
            .all(|file| markdown.contains(file) && folder.path("reports").join(file).exists())
    );
    folder.refuses("report --turn 9", "no turn 9");
}

#[test]
fn a_campaigns_own_template_is_used_and_a_broken_one_is_named_with_its_line() {
    let folder = Folder::club();
    folder.write("templates/report.html", "<p>{{ title }}, turn {{ turn }}");
    assert_eq!(folder.ok("report -o -"), "<p>The Western Sea, turn 1");
    folder.write("templates/report.html", "\n\n{{ titel }}").refuses("report", "report.html:3");
    assert!(folder.ok("template report.html").contains("{{ headline }}"));
}

#[test]
fn only_a_template_that_can_be_replaced_is_printed() {
    for name in ["map.svg", "battlefield.svg", "forecast.html"] {
        Folder::empty().refuses(&format!("template {name}"), "not a template that a campaign can replace");
    }
}

#[test]
fn a_report_gives_each_of_the_computers_reasons_once() {
    let mut repeats = 0;
    for (name, mut campaign) in every_scenario(false) {
        campaign.run(Some(2)).unwrap();
        let turn = campaign.referee().board().turn.min(2);
        let report = report::turn_report(campaign.referee(), Edition::Of(turn), Markup::LoneMarkdown).unwrap();
        let report = String::from_utf8(report.bytes).unwrap();
        let stories = campaign.referee().stories(&Span::Turns(turn..=turn)).unwrap();
        let reasons: Vec<&String> = stories.iter().filter_map(|story| story.reason.as_ref()).collect();
        assert!(
            reasons.iter().all(|reason| report.matches(&reason[1..reason.len() - 1]).count() <= 1),
            "{name}: {report}"
        );
        repeats += reasons.len() - reasons.iter().collect::<std::collections::BTreeSet<_>>().len();
    }
    assert!(repeats > 0, "the computer never had the same reason twice");
}

fn papers(campaign: &Campaign, reader: PowerId) -> String {
    let campaign = campaign.view(Viewer::Power(reader));
    let markup = || Markup::LoneMarkdown;
    let mut documents = vec![
        report::turn_report(campaign, Edition::Latest, markup()),
        report::order_form(campaign, reader, markup()),
        report::Ledger::of(campaign, None, None).and_then(|ledger| ledger.page(markup())),
    ];
    if campaign.setup().title == "Hispania" {
        documents.extend([
            report::chronicle(campaign, Markup::Html),
            report::map_document(campaign, None, report::MapFormat::Svg),
        ]);
    }
    documents.into_iter().map(|document| String::from_utf8(document.unwrap().bytes).unwrap()).collect()
}

#[test]
fn no_powers_papers_change_when_only_anothers_secrets_do_nor_hold_the_seed_or_the_future() {
    for scenario in extent::scenarios() {
        let options = Options {
            seed: Some(987_654_321),
            play: vec!["all".into()],
            changes: vec!["fog=thick".into()],
            ..Options::default()
        };
        let mut campaign = Trial::from(&scenario.name, &options).campaign;
        if campaign.referee().setup().calendar.last_turn > 1 {
            campaign.run(Some(1)).unwrap();
        }
        let [reader, other, ..] = campaign.referee().played_powers()[..] else { panic!("two powers") };
        let before = papers(&campaign, reader);
        let power = campaign.referee().setup().powers[other].name.clone();
        let army = campaign
            .referee()
            .board()
            .armies_of(other)
            .map(|army| format!("{power}/{}", army.name()))
            .next()
            .unwrap_or_default();
        let secret = |change| Edit { change, reason: "A hidden hoard".to_owned() };
        let changes = [Change::Gold { power, amount: "+7".into() }, Change::Points { army, amount: "+7".into() }];
        let is_edited = changes.map(|change| campaign.edit(secret(change)).is_ok()).contains(&true);
        assert!(
            before == papers(&campaign, reader) && papers(&campaign, other).contains("hidden hoard") == is_edited,
            "{}",
            scenario.name
        );
        let future = campaign
            .referee()
            .setup()
            .events
            .iter()
            .filter(|event| event.turn > campaign.referee().board().turn)
            .filter_map(|event| event.news.clone());
        assert!(future.chain(["987654321".to_owned()]).all(|secret| !before.contains(&secret)), "{}", scenario.name);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn entering_a_result_does_what_the_stakes_said() {
    for (name, mut campaign) in every_scenario(false) {
        let mut player = Player::new(5);
        let mut promises = Vec::new();
        let mut effects = 0;
        for _ in 0..10 {
            let Ok(file) = campaign.referee().battle(None) else { break };
            let Move::Result(number, mut entry) = player.result(&campaign, &file) else { unreachable!() };
            if entry.verdict == Verdict::Dice {
                entry.verdict = Verdict::Draw;
            }
            let outcome: Outcome = campaign.referee().read_result(&file, &entry).unwrap().outcome.unwrap();
            let stakes = campaign.referee().stakes(&file.battle, outcome);
            effects += stakes.len();
            promises
                .extend(stakes.into_iter().filter(|effect| effect.is_certain()).map(|effect| (number, effect.text)));
            campaign.record(Some(number), &entry).unwrap();
        }
        _ = campaign.run(Some(1));
        let stories = campaign.referee().stories(&Span::ALL).unwrap();
        assert!(effects > 0, "nothing is at stake in {name}");
        for (number, text) in promises {
            assert!(
                stories.iter().any(|story| story.text == text) || text == "The campaign ends.",
                "{name}, battle {number}: {text}"
            );
        }
    }
}

#[test]
fn what_hangs_on_another_open_battle_is_marked_in_the_stakes_and_left_out_of_a_preview() {
    let folder = Folder::campaign("hispania-rome --seed 1");
    folder.ok("run --turns 3");
    let sheet = folder.ok("sheet 8 --format md -o -");
    assert!(sheet.contains("- Depending on other battles: The Spanish have no homeland left"), "{sheet}");
    assert!(sheet.contains("- Carthage captures Gallaecia"), "{sheet}");
    let preview = folder.ok("result 8 --winner Carthage --dry-run");
    let possible = preview.split("This may follow").nth(1).unwrap_or_default();
    assert!(!preview.contains("no homeland left") && possible.matches("  - ").count() <= 4, "{preview}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_sheet_is_the_same_when_reprinted_and_asks_what_the_wizard_will() {
    for (name, campaign) in every_scenario(false) {
        let print =
            || String::from_utf8(report::sheet(campaign.referee(), None, Markup::LoneMarkdown).unwrap().bytes).unwrap();
        let sheet = print();
        let slip = campaign.referee().slip(&campaign.referee().battle(None).unwrap()).unwrap();
        assert!(
            sheet == print()
                && sheet.contains("## The stakes")
                && slip.iter().all(|line| sheet.contains(&line.inquiry.prompt)),
            "{name}"
        );
        assert!(report::solo_page(campaign.referee(), None, None, Markup::Html).unwrap().bytes.len() > 2000);
    }
}

#[test]
fn a_converted_armys_losses_are_ticked_on_the_table_and_come_back() {
    let folder = Folder::campaign("hispania --seed 1 --set tabletop=dba");
    folder.ok("collection --table \"600 mm\" --army \"Romans=2xCv, 5xBd, 2xSp, 1xAx, 2xPs\" --army \"Gauls=1xCv, 2xLCh, 8xWb, 1xPs\"");
    folder.ok("next");
    let sheet = folder.ok("sheet --format md -o -");
    let battle = folder.status()["battles"][0].clone();
    assert!(
        sheet.contains("600 × 600 mm")
            && sheet.contains("your Romans")
            && sheet.contains("units on the table were lost"),
        "{sheet}"
    );
    let elements = sheet.split("### Defender").next().unwrap().matches("☐ T").count();
    let attacker = battle["attacker"].as_str().unwrap();
    let defender = battle["defender"].as_str().unwrap();
    let said = folder.ok(&format!(
        "result {} --winner {defender} --lost {attacker}=T1-{elements} --lost {defender}=T0",
        battle["id"]
    ));
    assert!(said.contains(&format!(" {} units", battle["forces"]["attacker"]["units"])), "{said}");
    folder
        .write("collection.yaml", "table: 600 mm\narmies:\n  Gauls: 8xWx\n")
        .refuses("sheet 1", "collection.yaml, line 3");
}

#[test]
fn by_a_setting_the_defender_chooses_among_three_fields() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set choose_field=yes");
    let grounds = [1, 2, 3].map(|field| {
        (folder.ok(&format!("field --choose {field}")), folder.status()["battles"][0]["terrain"].to_string()).1
    });
    assert!(grounds[0] != grounds[1] && grounds[1] != grounds[2]);
    folder.refuses("field --choose 4", "no field 4");
}

#[test]
fn a_past_battle_keeps_its_chosen_field_when_a_later_one_is_chosen() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set choose_field=yes");
    let chosen = folder.ok("field 1 --choose 1");
    folder.ok("run --turns 1");
    folder.ok("field --choose 2");
    assert_eq!(folder.ok("field 1"), chosen);
}

#[test]
fn each_players_pack_holds_only_their_own_books() {
    let folder = Folder::campaign("hispania --seed 1 --play all --set fog=on");
    folder.ok("packs --format md");
    let report = folder.read("reports/packs/carthage/turn-1-for-carthage.md");
    assert!(report.contains("| Carthage | treasury |") && !report.contains("| Spanish | treasury |"), "{report}");
    assert!(folder.path("reports/packs/spanish/orders-for-spanish.md").exists());
    assert_eq!(
        [folder.ok("ledger -o -").contains("treasury"), folder.ok("ledger --referee -o -").contains("treasury")],
        [false, true]
    );
}

#[test]
fn under_fog_no_board_or_status_that_a_view_gives_holds_anothers_gold_or_strength() {
    let options = Options { seed: Some(1), changes: vec!["fog=thick".into()], ..Options::default() };
    let mut campaign = Trial::from("dies-martis", &options).campaign;
    let rome = campaign.referee().find_power("Rome").unwrap();
    for _ in 0..2 {
        campaign.run(Some(1)).unwrap();
        let view = campaign.view(Viewer::Power(rome));
        let past = view.after(1).unwrap();
        for board in [view.board(), past.board()] {
            assert!(board.armies().len() > 1 && board.armies().iter().all(|army| army.points() == 0));
            assert!(view.setup().powers.ids().all(|power| board.treasury(power) == 0));
        }
        assert_eq!(view.board().turn, campaign.referee().board().turn);
        let status = view.status().unwrap();
        assert!(status.powers.iter().all(|power| power.treasury.is_some() == (power.name == "Rome")));
        assert!(status.armies.iter().all(|army| army.points.is_some() == (army.power == "Rome")));
    }
}

/// York attacks Somerset in battle 2, and Devon in battle 3 with twelve units that DBA regroups as twelve elements.
pub fn york_with_dba() -> Folder {
    let folder = Folder::campaign("roses --seed 1460 --play York");
    folder.ok("answer --all");
    folder.ok("reload --set tabletop=dba");
    folder
}

#[test]
fn an_army_that_is_regrouped_into_as_many_units_is_ticked_by_the_sheets_numbers() {
    let folder = york_with_dba();
    let sheet = folder.ok("sheet 3 --format md -o -");
    assert!(sheet.contains("☐ T2 Household knights") && sheet.contains("York's units on the table"), "{sheet}");
    folder.refuses("result 3 --winner York --lost York=2,5", "the sheet's numbers begin with T");
}

#[test]
fn a_general_falls_only_with_the_part_of_his_unit_that_he_is_with() {
    let folder = york_with_dba();
    let falls = |lost: &str| {
        folder
            .ok(&format!("result 3 --winner York --lost York={lost} --lost Beauforts=T0 --dry-run"))
            .contains("struck down")
    };
    assert_eq!(["T2,T5", "T1"].map(falls), [false, true]);
}

#[test]
fn a_score_is_read_back_in_the_tables_units_where_those_are_not_the_campaigns() {
    let preview = york_with_dba().ok("result 2 --winner York --score 3-1 --lost Beauforts=T2 --lost York=T2 --dry-run");
    assert!(preview.contains("lost 3 elements on the table"), "{preview}");
}

#[test]
fn the_last_result_of_a_turn_is_previewed_with_the_other_captures_and_first_the_end_of_the_campaign() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set turns=1");
    let battles = folder.status()["battles"].as_array().unwrap().clone();
    assert!(!folder.ok("result 1 --draw --dry-run").contains("The campaign ends"));
    folder.ok(&format!("result 1 --winner \"{}\"", folder.side("attacker")));
    for number in 2..battles.len() {
        folder.ok(&format!("result {number} --draw"));
    }
    let preview = folder.ok("result --draw --dry-run");
    assert!(preview.contains("This will be recorded\n  - The campaign ends"), "{preview}");
    assert!(folder.ok("sheet --format md -o -").contains("- The campaign ends"));

    let folder = Folder::campaign("hispania-rome --seed 1");
    folder.ok("run --turns 3");
    folder.ok("result 8 --winner Carthage --lost Carthage=none --lost Spanish=none");
    while folder.status()["battles"].as_array().unwrap().len() > 1 {
        folder.ok("result --auto");
    }
    let preview = folder.ok("result --draw --dry-run");
    assert!(preview.contains("- From another battle: Carthage captures Gallaecia"), "{preview}");
}

#[test]
fn a_chronicle_tells_each_turning_point_once() {
    let folder = Folder::campaign("barrow-kings --seed 1");
    folder.ok("run --turns 5");
    let chronicle = folder.ok("chronicle --format md -o -");
    let is_told = |line: &&str| line.starts_with("**The turning point.**") && line.contains(" at the ");
    let told: Vec<&str> = chronicle.lines().filter(is_told).collect();
    assert_eq!(told.iter().collect::<std::collections::HashSet<_>>().len(), told.len(), "{chronicle}");
    assert!(chronicle.contains("which is told under"), "{chronicle}");
}
