//! The staff's plan: many answers on one screen.

use anabasis::campaign::Options;
use anabasis::campaign::{Campaign, Keep, Revision, Viewer};
use anabasis::scenario::Source;

use crate::program::Folder;
use crate::served::{Table, between};

const CARTHAGE: &str = "hispania --seed 1 --play Carthage";

fn open(folder: &Folder) -> Campaign {
    Campaign::open(&folder.path("")).unwrap()
}

fn place_of(folder: &Folder, army: &str) -> String {
    let armies = folder.status()["armies"].as_array().unwrap().clone();
    armies.into_iter().find(|found| found["name"] == army).unwrap()["region"].as_str().unwrap().to_owned()
}

#[test]
fn a_plan_does_what_its_answers_would_one_by_one_and_is_undone_as_one() {
    for new in [CARTHAGE, "hubris --seed 1 --play Macedon"] {
        let [planned, typed] = [(); 2].map(|()| Folder::campaign(new));
        let start = planned.status();
        let agenda = open(&planned).referee().agenda(&Revision::default()).unwrap();
        assert!(agenda.saves_answers());
        planned.ok("answer --all");

        let mut campaign = open(&typed);
        for clause in agenda.items.iter().flat_map(|item| &item.clauses).filter(|clause| !clause.is_fixed) {
            let taken = clause.tallies.iter().filter(|(_, count)| *count > 0).map(|(option, _)| option.name.as_str());
            if !clause.is_a_list {
                campaign.answer(Some(&taken.collect::<Vec<_>>().join(", "))).unwrap();
            }
            while clause.is_a_list
                && campaign.referee().question().is_some_and(|open| open.topic == clause.question.topic)
            {
                campaign.answer(None).unwrap();
            }
        }
        assert_eq!(open(&planned).game().save(), campaign.game().save(), "{new}");
        planned.ok("undo");
        assert_eq!(planned.status(), start);
    }
}

#[test]
fn an_order_is_changed_by_number_or_army_and_a_bad_change_loses_nothing() {
    let folder = Folder::campaign(CARTHAGE);
    folder.refuses("answer --all \"Army of Hamilcar=move to Aquitania\"", "cannot reach Aquitania");
    folder.refuses("answer --all 9=hold", "not an order of the plan");
    folder.refuses("answer --all hold", "which order");
    assert!(folder.ok("answer --all 1=done --dry-run").contains("keep 200 gold"));
    folder.ok("answer --all 1=done \"Army of Hamilcar=move to Lusitania\"");
    assert_eq!(place_of(&folder, "Army of Hamilcar"), "Lusitania");
    assert!(!folder.ok("status --json").contains("Army of Hasdrubal"));
}

const LEGIONS: &str = "rules: dies-martis
regions: { A: { borders: [B, C] }, B: { borders: D }, C: { borders: D }, D: { borders: E }, E: {} }
powers:
  Rome: { holds: [A, B, C, D], armies: { First: { in: A, points: 2000 }, Second: { in: B, points: 2000 }, Third: { in: C, points: 2000 } } }
  Veii: { holds: E, armies: { Host: { in: E, points: 2000 } } }";

/// At the first army's order of the spring.
fn legions() -> Folder {
    let folder = Folder::empty();
    folder.write("legions.yaml", LEGIONS).ok("new legions.yaml . --play Rome --seed 1");
    while open(&folder).referee().question().unwrap().topic != "action" {
        folder.ok("answer done");
    }
    folder
}

#[test]
fn armies_that_act_in_a_drawn_order_are_all_ordered_at_once() {
    let folder = legions();
    folder.ok("answer --all \"First=move to B\" \"Second=move to A\" \"Third=move to A\"");
    assert_eq!(["First", "Second", "Third"].map(|army| place_of(&folder, army)), ["B", "A", "A"]);
}

#[test]
fn an_order_that_is_put_off_is_asked_for_in_its_turn() {
    let folder = legions();
    let mut campaign = open(&folder);
    let view = campaign.referee();
    let turn = view.board().turn;
    let hold = |agenda, item| view.revised(&agenda, (item, 0), &["hold".to_owned()], None).unwrap();
    let agenda = (0..3).fold(view.agenda(&Revision::default()).unwrap(), hold);
    let put_off = agenda.items[1].name.clone();
    let agenda = view.revised(&agenda, (1, 0), &[], Some(Keep::Later)).unwrap();
    campaign.accept_agenda(Viewer::Referee, &agenda.revision).unwrap();
    assert_eq!(campaign.referee().board().turn, turn);
    assert_eq!(campaign.referee().question().unwrap().subject, format!("Rome/{put_off}"));
}

/// Two people move in turn, and are at war. None unless Veii's army acts between two of Rome's.
fn between_romes_armies(seed: u32) -> Option<(Folder, String)> {
    let folder = Folder::empty();
    folder.write("legions.yaml", LEGIONS).ok(&format!("new legions.yaml . --play all --seed {seed}"));
    folder.ok("orders --sealed no");
    let mut campaign = open(&folder);
    while let Some(question) = campaign.referee().question().filter(|question| question.topic != "action") {
        let war = question.options().iter().find(|option| option.name.starts_with("declare war"));
        let answer = war.or(question.options().iter().find(|option| option.idle)).unwrap().name.clone();
        campaign.answer(Some(&answer)).unwrap();
    }
    let agenda = campaign.referee().agenda(&Revision::default()).filter(|agenda| agenda.items.len() == 3)?;
    let army = agenda.items[1..].iter().map(|item| item.name.clone()).find(|name| name != "First")?;
    folder.ok(&format!("answer --all 1=hold 2=hold 3=hold \"{army}=move to D\""));
    (folder.status()["question"]["power"] == "Veii" && place_of(&folder, &army) != "D").then_some((folder, army))
}

#[test]
fn an_order_that_would_now_start_a_fight_is_put_to_its_player_again() {
    let (folder, army) = (1..20).find_map(between_romes_armies).unwrap();
    assert!(open(&folder).view(Viewer::Public).agenda(&Revision::default()).is_none());
    folder.ok("answer move to D");
    let status = folder.status();
    assert!(status["battles"][0].is_null() && status["question"]["key"].as_str().unwrap().contains(&army));
    assert!(status["question"]["misfit"].as_str().unwrap().contains("now risks more"));
}

const THREE_KINGS: &str = "rules: dies-martis
start: autumn 150 BC
regions: { A: { borders: [M, C] }, M: { borders: N }, N: { borders: B }, B: {}, C: {} }
powers: { Rome: { holds: A, enemies: Veii }, Veii: { holds: B }, Tibur: { holds: C } }";

#[test]
fn a_list_goes_on_after_another_power_has_replied_to_part_of_it() {
    for players in ["Rome=Ann", "Rome=Ann Tibur=Bo"] {
        let folder = Folder::empty();
        folder.write("kings.yaml", THREE_KINGS).ok("new kings.yaml . --play Rome --seed 1");
        folder.ok("run --turns 1");
        folder.ok(&format!("players {players}"));
        folder.ok("answer --all \"1=offer peace to Veii, declare war on Tibur\"");
        while folder.status()["turn"] == 2 {
            folder.ok("answer done");
        }
        assert!(folder.ok("log").contains("Rome declares war on Tibur"), "{players}");
    }
}

#[test]
fn a_sealed_plan_moves_nothing_and_shows_to_nobody_until_all_are_in() {
    let folder = Folder::campaign("hispania --seed 1 --play all");
    folder.ok("players Carthage=Ann Spanish=Bo");
    let mut campaign = open(&folder);
    let [ann, bo] = ["Carthage", "Spanish"].map(|name| Viewer::Power(campaign.referee().find_power(name).unwrap()));
    let seen_by_bo =
        |campaign: &Campaign| serde_json::to_string(&campaign.view(bo).agenda(&Revision::default())).unwrap();
    let board = campaign.game().save();
    let unseen = seen_by_bo(&campaign);

    let plan = campaign.view(ann).agenda(&Revision::default()).unwrap();
    let plan = campaign.view(ann).revised(&plan, (1, 0), &["Lusitania".to_owned()], None).unwrap();
    campaign.accept_agenda(ann, &plan.revision).unwrap();
    assert!(campaign.game().save() == board && seen_by_bo(&campaign) == unseen);
    assert!(campaign.view(ann).question().is_none() && campaign.referee().awaited_powers().len() == 1);

    campaign.accept_agenda(bo, &Revision::default()).unwrap();
    assert!(folder.ok("log").contains("Army of Hamilcar into Lusitania"));
}

#[test]
fn a_plan_is_changed_and_given_in_the_browser_once() {
    let options = Options { play: vec!["Carthage".into()], ..Options::default() };
    let table = Table::of(Source::find("hispania").unwrap(), options, false);
    let field =
        |page: &str, name: &str| between(page, &[&format!("name=\"{name}\" value=\"")], "\"").replace("&quot;", "\"");
    let post = |page: &str, more: &[(&str, &str)]| {
        table
            .host
            .post("plan", &[&[("seal", &*field(page, "seal")), ("revision", &*field(page, "revision"))], more].concat())
    };
    let edition = table.edition();
    let form = post(&table.host.read(""), &[("change", "1.0")]).body;
    assert!(form.contains("Where to?") && form.contains("Back to the plan"));
    let refused = post(&form, &[("changed", "1.0"), ("answer", "move to Aquitania")]);
    assert!(
        refused.status == 422 && refused.body.contains("cannot reach") && refused.body.contains("Back to the plan")
    );
    let plan = post(&form, &[("changed", "1.0"), ("answer", "hold"), ("always", "yes")]).body;
    assert!(plan.contains("Always so, from now on.") && table.edition() == edition);
    assert_eq!([post(&plan, &[]).status, post(&plan, &[]).status], [303, 409]);

    assert!(table.host.read("staff").contains("always “hold”"));
    assert_eq!(table.host.post("staff", &[("seal", &table.host.seal("staff", "staff"))]).status, 303);
    assert!(table.campaign().referee().instructions().is_empty());
}

#[test]
fn a_results_own_consequences_come_first() {
    let folder = Folder::campaign("successors --seed 1");
    let status = folder.status();
    let battle = status["battles"].as_array().unwrap().iter().find(|battle| battle["firm"] == true).unwrap();
    let said = folder.ok(&format!("result {} --draw", battle["id"]));
    let own = between(&said, &[&format!("What came of battle {}\n", battle["id"])], "\n\n");
    assert!(own.contains("fight to a draw"), "{said}");
}

/// York's orders are in, and Lancaster's are awaited.
fn roses() -> Folder {
    let folder = Folder::campaign("roses --seed 7 --set fog=on --play York --play Lancaster");
    folder.ok("players York=Alice Lancaster=Bob");
    let york =
        "York: reinforce Army of the March\nDucal Army: move to Wiltshire\nArmy of the March: move to Lancashire";
    folder.write("york.txt", york).ok("orders york.txt");
    folder
}

const LANCASTER: &str =
    "answer --all \"1=reinforce Northern Host\" \"Northern Host=hold\" \"Percy Retinue=move to Durham\"";

#[test]
fn after_an_undo_the_plan_gives_the_players_own_orders_again() {
    let picked = "answer --all \"1=pick units for Northern Host; 2 x Billmen\" 2=done \"Northern Host=hold\"";
    for given in [LANCASTER, picked, "orders letter.txt"] {
        let folder = roses();
        folder.write("letter.txt", "Lancaster: reinforce Northern Host\nPercy Retinue: move to Durham").ok(given);
        let log = folder.ok("log --referee");
        folder.ok("undo");
        assert!(folder.ok("answer --all").contains("undo"));
        let again = folder.ok("log --referee");
        assert!(again.contains("York attacks") && log.starts_with(&again), "{given}: {again}");
    }
}

#[test]
fn an_undone_order_gives_way_to_a_change_or_if_it_no_longer_fits() {
    let folder = roses();
    folder.ok(LANCASTER);
    folder.ok("undo");
    folder.ok("edit gold Lancaster -350 --reason Fine");
    folder.ok("answer --all \"Percy Retinue=hold\"");
    assert_eq!(["Northern Host", "Percy Retinue"].map(|army| place_of(&folder, army)), ["Yorkshire", "Northumberland"]);
}

#[test]
fn a_plan_words_the_open_question_from_the_real_position() {
    let folder = roses();
    folder.ok(LANCASTER);
    let campaign = open(&folder);
    let bob = campaign.view(Viewer::Power(campaign.referee().find_power("Lancaster").unwrap()));
    let plan = bob.agenda(&Revision::default()).unwrap();
    let first = &plan.items[0].clauses[0];
    assert_eq!(first.card.lines, bob.question_card().unwrap().lines);
    assert!(first.detail.contains("enemy army, 553 points"), "{}", first.detail);
    let stayed = bob.revised(&plan, (0, 0), &["stay".to_owned()], None).unwrap();
    assert!(stayed.items[0].clauses[1].card.lines[0].detail.contains("enemy army, 553 points"));
}

#[test]
fn a_clubs_referee_is_told_that_a_plan_would_be_given_in_its_players_place() {
    let table = Table::awaiting_orders();
    let page = table.host.read("");
    assert!(page.contains("waiting for a decision from") && page.contains("Give these orders for the player"));
    assert!(table.host.read("?singly=yes").contains("Confirm for the player"));
    assert!(["", "?singly=yes"].iter().all(|page| !table.host.of("Rome").read(page).contains("for the player")));
}

const YORK: &str = "roses --seed 7 --play York";

fn knights(count: u32) -> String {
    format!("\"1=pick units for Ducal Army; {count} x Household knights\"")
}

#[test]
fn a_line_that_its_player_has_changed_or_confirmed_outlasts_a_change_to_another() {
    let folder = Folder::campaign(YORK);
    let plan = |changes: String| folder.ok(&format!("answer --all {} {changes} --dry-run", knights(2)));
    assert!(plan(format!("2=done {}", knights(3))).contains("Spending: done"));
    assert!(plan(knights(3)).contains("403 points): move to Warwickshire"));
    let confirmed = plan(format!("\"Ducal Army=move to Devon\" {}", knights(3)));
    assert!(confirmed.contains("403 points): move to Devon"), "{confirmed}");
    assert!(plan("\"1=pick units for Ducal Army\"".to_owned()).contains("2 x Household knights"));
}

#[test]
fn after_an_undo_a_solo_players_plan_opens_as_it_was_given() {
    let folder = Folder::campaign(YORK);
    let march = "\"2=pick units for Army of the March; 2 x Billmen\" 3=done \"Ducal Army=hold\"";
    folder.ok(&format!("answer --all {} {march}", knights(2)));
    let given = open(&folder).game().save();
    folder.ok("undo");
    let changed = folder.ok(&format!("answer --all {} --dry-run", knights(3)));
    assert!(changed.contains("units: 2 x Billmen (") && changed.contains("before the undo"), "{changed}");
    assert!(folder.ok("answer --all 1=done --dry-run").contains("): hold"));
    assert!(!folder.ok(&format!("answer --all {} --dry-run", knights(8))).contains("2 x Billmen ("));
    folder.ok("answer --all");
    assert!(open(&folder).game().save() == given);
}

#[test]
fn after_an_undo_a_plan_has_the_orders_that_were_still_waiting() {
    let (folder, army) = (1..20).find_map(between_romes_armies).unwrap();
    folder.ok("undo");
    let plan = open(&folder).referee().agenda(&Revision::default()).unwrap();
    for item in plan.items {
        assert_eq!(item.clauses[0].said, if item.name == army { "move to D" } else { "hold" });
    }
}

#[test]
fn a_list_that_is_too_dear_is_told_how_far_over_it_is() {
    Folder::campaign(YORK).refuses(&format!("answer --all {}", knights(30)), "over by 22 x Household knights");
}
