//! The commands, as scripts and players rely on them.

use serde_json::{Value, json};

use crate::extent;
use crate::program::{CLUB, Folder};

#[test]
fn a_campaign_plays_to_its_end_by_results_alone() {
    for folder in [Folder::club(), Folder::campaign(extent::either("six-kingdoms --seed 2", "successors --seed 2"))] {
        let verdicts = ["attacker", "defender", "attacker"].into_iter().cycle();
        let mut status = folder.status();
        for side in verdicts {
            let Some(winner) = status["battles"][0][side].as_str() else { break };
            folder.ok(&format!("result --winner \"{winner}\""));
            status = folder.status();
        }
        assert_eq!(
            (&status["finished"], &status["question"], &status["battles"]),
            (&json!(true), &Value::Null, &json!([]))
        );
        folder.refuses("result --auto", "No battle is open");
    }
}

#[test]
fn status_has_the_fields_that_scripts_rely_on() {
    let status = Folder::club().status();
    let top = ["title", "rules", "turn", "date", "finished"].map(|field| status[field].clone());
    assert_eq!(json!(top), json!(["The Western Sea", "aggression", 1, "280 BC", false]));
    assert_eq!(
        (&status["powers"][1]["regions"], &status["powers"][1]["treasury"]),
        (&json!(["Magna Graecia", "Epirus"]), &json!(0))
    );
    // 2 cavalry at 28, 5 blades at 28, 2 spears at 25, auxilia at 22 and 2 psiloi at 16.
    let army = ["name", "power", "region", "points"].map(|field| status["armies"][0][field].clone());
    assert_eq!(json!(army), json!(["Army of Rome", "Rome", "Latium", 300]));
    let battle = &status["battles"][0];
    assert!(
        battle["id"] == 1
            && battle["firm"] == true
            && battle["region"].is_string()
            && battle["attacker"] != battle["defender"]
    );
}

#[test]
fn a_wrong_name_score_or_battle_is_refused_with_a_hint() {
    let folder = Folder::club();
    let attacker = folder.side("attacker");
    folder.refuses(&format!("result --winner {attacker}x"), &format!("Did you mean {attacker}?"));
    folder.refuses(&format!("result --winner {attacker} --score 4:x"), "is not a score");
    folder.refuses(&format!("result --winner {attacker} --lost {attacker}=99"), "99");
    folder.refuses(&format!("result --winner {attacker} --photo nowhere.jpg"), "nowhere.jpg");
    folder.refuses(
        &format!("result --winner {attacker} --photo campaign.yaml"),
        "campaign.yaml is not one that a browser can show",
    );
    folder.refuses("result 99 --draw", "There is no battle 99");
    folder.refuses("answer 3", "No question is open");
    folder.refuses("undo", "nothing to undo");
    assert_eq!(folder.run("result").status.code(), Some(2));
}

#[test]
fn a_second_result_for_a_battle_is_refused() {
    let folder = Folder::club();
    folder.ok("result 1 --draw");
    folder.refuses("result 1 --auto", "Battle 1 already has a result");
}

#[test]
fn a_dry_run_tells_the_result_and_changes_nothing() {
    let folder = Folder::club();
    let before = folder.status();
    let attacker = folder.side("attacker");
    let told = folder.ok(&format!("result --winner {attacker} --dry-run"));
    assert_eq!(folder.status(), before);
    let done = folder.ok(&format!("result --winner {attacker}"));
    let mut certain =
        told.split("This may follow").next().unwrap().lines().filter_map(|line| line.strip_prefix("  - ")).peekable();
    assert!(certain.peek().is_some() && certain.all(|effect| done.contains(effect)), "{told}\n{done}");
}

#[test]
fn undo_takes_back_a_whole_run_and_battles_keep_their_numbers() {
    let folder = Folder::campaign("six-kingdoms --seed 4 --set turns=60");
    let start = folder.status();
    folder.ok("run --turns 45");
    let later = folder.status();
    folder.ok("undo");
    assert_eq!(folder.status(), start);
    folder.ok("redo");
    assert_eq!((folder.status(), &later["turn"]), (later.clone(), &json!(46)));
    folder.ok("undo");
    folder.ok("run --turns 45");
    assert_eq!(folder.status(), later);
    folder.refuses("redo", "nothing to redo");
}

#[test]
fn why_shows_the_dice_and_whose_rule_it_is() {
    let folder = Folder::club();
    folder.ok("result --auto");
    assert!(
        folder.ok("why 1").contains("Aggression Rating, making")
            && folder.ok("why 1").contains("Rule 1: Who attacks (published)")
    );
    assert!(folder.ok("why battle 1").contains("Dicing a battle (house)"));
    assert_eq!(folder.json("log --json")[0]["id"], 1);
    assert!(folder.ok("rules").contains("Choosing a target (option). It is off."));
}

#[test]
fn own_dice_are_asked_for_and_checked() {
    let folder = Folder::campaign(&format!("\"{CLUB}\" --dice ask --set attacks=1"));
    assert_eq!(folder.status()["question"]["prompt"], "Roll a D6 for each of these 6, in order.");
    folder.refuses("answer 1 1 7 1 1 1", "“7” is not on a D6");
    folder.refuses("answer 1 1 1 1 1 1 1", "the rules call for 6");
    folder.ok("answer 111116");
    assert_eq!((folder.side("attacker"), folder.side("defender")), ("Gauls".into(), "Rome".into()));
}

#[test]
fn new_never_overwrites_and_leaves_nothing_when_refused() {
    let folder = Folder::club();
    folder.refuses("new successors .", "already a campaign");
    folder.write("mine/campaign.yaml", "my work").refuses("new successors mine", "would be overwritten");
    folder.refuses("new sucessors other", "Did you mean successors?");
    folder.refuses("new successors other --play Rom", "Did you mean Rome?");
    folder.refuses("new successors other --set atacks=2", "Did you mean attacks?");
    assert!(!folder.path("other").exists() && folder.read("mine/campaign.yaml") == "my work");
}

#[test]
fn with_no_terminal_the_wizard_names_the_commands() {
    Folder::empty().refuses("", "anabasis new SCENARIO DIR");
    Folder::club().refuses("play", "--winner");
    Folder::empty().refuses("status", "no campaign in this folder");
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let folder = Folder::club();
    for line in ["rules", "status --json", "report -o -", "result --auto"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(line).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
fn army_reads_the_lists_that_players_type() {
    let folder = Folder::empty();
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../cases/army-lists.json")).unwrap() {
        let output = folder.command("army --json").arg(case["text"].as_str().unwrap()).output().unwrap();
        match case["names"].as_str() {
            Some(name) => {
                assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(name))
            }
            None => assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["troops"], case["troops"]),
        }
    }
}

#[test]
fn next_dices_lopsided_battles_but_never_a_players_own() {
    let lopsided = std::fs::read_to_string(CLUB).unwrap().replace("5xBd", "50xBd");
    for (play, is_diced) in [("", true), ("--play Rome", false)] {
        let folder = Folder::empty();
        folder.write("giant.yaml", format!("{lopsided}events:\n- {{ turn: 1, power: Rome, attacks: Gaul }}\n"));
        folder.ok(&format!("new giant.yaml . --seed 1 {play}"));
        let said = folder.ok("next");
        assert_eq!(folder.status()["battles"][0]["id"] != 1, is_diced, "{said}");
        assert!(said.contains(if is_diced { "is worth setting up" } else { "is your own" }), "{said}");
    }
}

#[test]
fn a_forecast_adds_up_and_does_not_depend_on_the_threads() {
    let folder = Folder::empty();
    let [one, two] =
        [1, 2].map(|threads| folder.json(&format!("forecast six-kingdoms --runs 200 --threads {threads} --json")));
    let won: f64 = one["wins"].as_object().unwrap().values().map(|share| share.as_f64().unwrap()).sum();
    assert_eq!(one, two);
    assert!((won + one["draws"].as_f64().unwrap() - 1.0).abs() < 1e-9 && one["runs"] == 200 && one["turns"] == 8.0);
    let compared = folder.json("forecast six-kingdoms --runs 20 --compare attacks=0,1 --json");
    assert!(compared["compared_with"]["forecast"]["battles"] == 0.0 && compared["battles"].as_f64() > Some(6.0));
    folder.ok("forecast six-kingdoms --runs 20 -o forecast.html");
    assert!(folder.read("forecast.html").contains("Who meets whom"));
}

#[test]
fn completions_the_man_page_and_the_schema_are_printed() {
    let folder = Folder::empty();
    assert!(folder.ok("completions bash").contains("--winner") && folder.ok("manual").contains("ANABASIS EDIT GOLD"));
    assert_eq!(
        folder.json("schema")["properties"]["powers"]["additionalProperties"]["properties"]["aggression"]["maximum"],
        6
    );
}

#[test]
fn a_score_that_looks_back_to_front_is_queried() {
    let folder = Folder::club();
    let said =
        |score: &str| folder.ok(&format!("result --winner {} --score {score} --dry-run", folder.side("attacker")));
    assert!(said("2-4").contains("is it 4-2?") && !said("2G-3").contains("is it"));
}

#[test]
fn status_recalls_the_last_news_after_a_command_that_brought_none() {
    let folder = Folder::club();
    folder.ok("result --draw");
    folder.ok("orders --default hold");
    assert!(folder.ok("status").contains("fight to a draw"));
}

#[test]
fn an_army_list_may_be_64_kb_long() {
    let folder = Folder::empty();
    for (length, is_read) in [(64 << 10, true), ((64 << 10) + 1, false)] {
        let list = folder.write("list.txt", format!("2xBd{}", " ".repeat(length - 4))).path("list.txt");
        let output = folder.command("army -").stdin(std::fs::File::open(list).unwrap()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("limit of 64 KB"), !is_read);
        assert_eq!(output.status.success(), is_read);
    }
}

#[test]
fn a_slip_of_place_or_spelling_is_named_and_not_acted_on() {
    let club = Folder::club();
    let above = Folder::empty();
    above.ok("new six-kingdoms britain");
    above.refuses("status", "the one in britain");
    above.write("notes.txt", "").refuses("new six-kingdoms notes.txt", "is a file, not a folder");
    above.refuses("new six-kingdoms other --set turns=0", "--set: 0 is out of range");
    above.refuses("import britain/journal.db other", "is a journal, not an export");
    club.refuses("players Rome=comptuer", "Did you mean computer?");
    assert_eq!(above.run("--dice ask new six-kingdoms other").status.code(), Some(2));
}

#[test]
fn help_groups_the_commands_by_who_uses_them() {
    let folder = Folder::empty();
    for flag in ["--help", "-h", "help"] {
        let help = folder.ok(flag);
        let group = |heading: &str| help.split("\n\n").find(|part| part.starts_with(heading)).unwrap().to_owned();
        for (heading, command) in [("For players", "sheet"), ("For referees", "orders"), ("For authors", "check")] {
            assert!(group(heading).contains(&format!("\n  {command} ")), "{help}");
        }
    }
    assert!(folder.ok("help sheet").contains("Usage: anabasis sheet"));
    assert_eq!(folder.run("shete").status.code(), Some(2));
}

#[test]
fn the_sheets_table_numbers_answer_for_losses_and_plain_ones_are_not_taken_for_them() {
    let at_a_battle = || {
        let folder = Folder::campaign("roses --play York --seed 1");
        folder.ok("answer --all");
        folder
    };
    let [asked, told] = [at_a_battle(), at_a_battle()];
    told.refuses("result --winner York --lost York=2,5", "the sheet's numbers begin with T");
    told.ok("result --winner York --lost York=T2,T5 --lost Beauforts=none");
    assert!(asked.ok("result --winner York").contains("This is about battle 1"));
    asked.ok("answer T2,T5");
    asked.ok("answer none");
    assert_eq!(asked.ok("log"), told.ok("log"));
}

#[test]
fn a_result_that_waits_for_an_earlier_battle_is_not_awaited_and_not_yet_in_the_heros_record() {
    let folder = Folder::campaign("six-kingdoms --seed 1");
    let hero = || folder.ok("chronicle --format md -o -").lines().find(|it| it.contains("The hero")).map(str::to_owned);
    let mut waited = 0;
    for _ in 0..25 {
        let open = folder.status()["battles"].as_array().unwrap().clone();
        for awaited in open.iter().flat_map(|battle| battle["after"].as_array().unwrap()) {
            assert!(open.iter().any(|battle| battle["id"] == *awaited), "{awaited} has been fought");
        }
        let firm = open.iter().filter(|battle| battle["firm"] == true);
        let Some(last) = firm.max_by_key(|battle| battle["id"].as_u64()) else { break };
        let before = hero();
        let said = folder.ok(&format!("result {} --winner {}", last["id"], last["attacker"]));
        if said.contains("What it changes on the map follows") && before.is_some() {
            assert_eq!(hero(), before);
            waited += 1;
        }
    }
    assert!(waited > 0);
}

#[test]
fn a_score_says_what_it_counts_and_one_that_looks_like_points_is_queried() {
    let folder = Folder::campaign("barrow-kings --seed 17890379068780873993 --play Dwarves");
    let preview = |score| folder.ok(&format!("result 1 --winner Aldermark --score {score} --dry-run"));
    assert!(preview("12-4").contains("Did you give points?"), "{}", preview("12-4"));
    assert!(!preview("6-2").contains("Did you give points?"));
    for score in ["16-4", "x"] {
        folder.refuses(&format!("result 1 --winner Aldermark --score {score}"), "destroyed, not points");
    }
    assert!(folder.ok("sheet 1 --format md -o -").contains("destroyed, not points"));
}

#[test]
fn a_score_that_the_ticks_overrule_is_left_out_of_the_story() {
    for (score, is_told) in [("4-2", false), ("6-1", true)] {
        let folder = Folder::campaign("roses --seed 1460");
        folder.ok(&format!("result 1 --winner Nevilles --lost Beauforts=2-7 --lost Nevilles=2 --score {score}"));
        for told in [folder.ok("log"), folder.ok("report --battle 1 --format md -o -")] {
            assert_eq!(told.contains(score), is_told, "{told}");
        }
    }
}

#[test]
fn an_ending_that_the_ticks_do_not_bear_out_is_queried() {
    let folder = Folder::campaign("roses --seed 1460");
    let is_queried = |flags| folder.ok(&format!("result 2 --dry-run --ending {flags}")).contains("do not bear out");
    assert!(is_queried("Scattered --lost Beauforts=none --lost York=none"));
    assert!(!is_queried("Scattered --lost Beauforts=T2-6 --lost York=none"));
    assert!(is_queried("Scattered --lost Beauforts=T2-5 --lost York=T0"));
    assert!(!is_queried("Scattered"));
    assert!(!is_queried("\"Hill stormed\" --lost Beauforts=none --lost York=none"));
}

/// Macedon brings 2,200 points, and the Illyrians 2,020. Each breaks at half.
#[test]
fn points_that_do_not_bear_out_the_winner_or_the_ending_are_queried() {
    let folder = Folder::campaign("dies-martis --seed 27");
    let said = |flags: &str| {
        folder.ok(&format!("result 1 --dry-run {flags}")).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let left = "--left Macedon=1930 --left Illyrians=880";
    assert!(said(&format!("--winner Illyrians {left}")).contains("with 1140 points lost against 270"));
    assert!(!said(&format!("--winner Macedon {left}")).contains("way round"));
    folder.ok("field --mission \"Break through\"");
    let is_queried = |left| {
        said(&format!("--ending \"The line is broken\" --left Macedon=1930 --left Illyrians={left}"))
            .contains("calls for a broken army")
    };
    assert!(is_queried(1500) && !is_queried(1010));
}

/// Battle 3 waits for battle 2, in which East Anglia fights. Battle 1 is between two other powers.
#[test]
fn a_battle_is_not_said_to_be_provisional_for_a_reason_that_has_passed() {
    let folder = Folder::campaign("six-kingdoms --play Mercia --seed 7");
    let said = |line| folder.ok(line).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said("status").contains("East Anglia fights there first"));
    assert!(!said("result 2 --winner \"East Anglia\"").contains("East Anglia fights there first"));
}
