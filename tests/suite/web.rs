//! The browser table, over loopback: its guards, stale pages, and what a club's links may do.

mod in_browser;
mod proposals;

use anabasis::campaign::{Campaign, Fate, Letter, Options, ResultEntry, Sender, Span, Verdict, Viewer};
use anabasis::engine::DiceMode;
use anabasis::model::{Outcome, Side};
use anabasis::scenario::Source;
use tempfile::TempDir;

use crate::extent;
use crate::served::{Link, Table, between, request, serve};

const READING: [&str; 10] =
    ["", "map.svg", "standings", "history", "ledger", "ledger.csv", "rules", "report", "chronicle", "pulse"];
const REFEREES_FORMS: [&str; 16] = [
    "reload",
    "terms",
    "rename",
    "result",
    "review",
    "amend",
    "close",
    "undo",
    "redo",
    "skip",
    "delegate",
    "dice",
    "turn-down",
    "seat",
    "renew",
    "revoke",
];

#[test]
fn every_page_of_every_scenario_is_shown_under_a_strict_policy_and_changes_nothing() {
    for scenario in extent::scenarios() {
        let options = Options { play: vec!["all".into()], dice: DiceMode::Ask, ..Options::default() };
        let table = Table::of(Source::find(&scenario.name).unwrap(), options, false);
        table.campaign().run(Some(2)).unwrap();
        let journal = || std::fs::read(table.folder.path().join("journal.db")).unwrap();
        let before = journal();
        let battles = table.campaign().referee().battles(&Span::ALL).unwrap();
        let of_battles = battles.iter().take(1).flat_map(|file| ["battle", "sheet"].map(|page| (page, file.number)));
        let orders = table.campaign().referee().takes_orders().then_some("orders");
        let pages = READING.into_iter().chain(orders).map(str::to_owned);
        for page in pages.chain(of_battles.map(|(page, id)| format!("{page}?id={id}"))) {
            let response = table.host.get(&page);
            assert_eq!(response.status, 200, "{} /{page}: {}", scenario.name, response.body);
            let policy = response.header("Content-Security-Policy").unwrap();
            assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
        }
        for form in REFEREES_FORMS {
            assert_eq!(table.host.get(&format!("{form}?seal={}", table.edition())).status, 404);
        }
        assert!(before == journal(), "reading {} wrote to its journal", scenario.name);
    }
}

#[test]
fn a_document_may_use_its_own_styles_and_no_script() {
    let response = Table::at_war(false).host.get("report");
    let policy = response.header("Content-Security-Policy").unwrap();
    assert!(policy.contains("style-src 'sha256-") && !policy.contains("script-src"), "{policy}");
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    for club in [false, true] {
        let table = Table::at_war(club);
        let undo = format!("{}undo", table.host.0);
        let edition = table.edition();
        let foreign = [
            ("Host", "other.example"),
            ("Origin", "http://other.example"),
            ("Origin", "null"),
            ("Sec-Fetch-Site", "cross-site"),
        ];
        for header in foreign {
            assert_eq!(request("POST", &undo, &[header], &format!("seal={edition}")).status, 403, "{header:?}");
        }
        assert_eq!(request("GET", &table.host.0, &foreign[..1], "").status, 403);
        assert_eq!(table.edition(), edition);
        let own = table.host.0.split('/').take(3).collect::<Vec<_>>().join("/");
        assert_eq!(request("POST", &undo, &[("Origin", &own)], &format!("seal={edition}")).status, 303);
    }
}

#[test]
fn no_file_is_served_by_its_path() {
    let table = Table::at_war(true);
    for path in ["journal.db", "club.json", "campaign.yaml", "../club.json", "%2e%2e/club.json"] {
        assert_eq!(table.host.get(path).status, 404, "{path}");
    }
}

#[test]
fn a_body_past_the_limit_is_refused_unread() {
    let url = format!("{}orders", Table::played(false).host.0);
    let response = request("POST", &url, &[("Content-Length", "999999999")], "");
    assert!(response.status == 413 && response.body.contains("256 KB"));
}

#[test]
fn only_photographs_may_take_a_form_past_the_limit_of_its_text() {
    let table = Table::at_war(false);
    let battle = table.campaign().referee().battle(None).unwrap().number;
    let seal = table.host.slip_seal(battle);
    let long = "x".repeat(300 << 10);
    let send = |form, field| table.host.slip(form, battle, &seal, &[("verdict", "draw"), (field, &long)]);
    assert_eq!(send("result", "note").status, 413);
    let spoilt = send("photo", "photo");
    assert!(spoilt.status == 422 && spoilt.body.contains("did not arrive whole"));
    assert_eq!(table.campaign().referee().battle(Some(battle)).unwrap().fate, Fate::Open);
}

#[test]
fn a_correction_is_reviewed_first_and_refused_if_anything_has_happened_since() {
    let table = Table::at_war(false);
    let battle = table.campaign().referee().battle(None).unwrap().number;
    table.host.slip("result", battle, &table.host.slip_seal(battle), &[("verdict", "draw")]);
    let seal = table.host.seal(&format!("battle?id={battle}&correcting=yes"), "review");
    let edition = table.edition();
    let send = |form: &str, edition: i64| {
        let slip = [("verdict", "defender"), ("correcting", "yes"), ("edition", &edition.to_string())];
        table.host.slip(form, battle, &seal, &slip)
    };
    assert!(send("review", edition).body.contains("Yes, correct it") && table.edition() == edition);
    table.campaign().record(None, &Default::default()).unwrap();
    let stale = send("amend", edition);
    let edition = table.edition();
    assert!(stale.status == 409 && stale.body.contains("value=\"defender\" checked"));
    assert_eq!([send("amend", edition).status, send("amend", edition).status], [303, 409]);
    let Fate::Decided { result, .. } = table.campaign().referee().battle(Some(battle)).unwrap().fate else {
        panic!("open")
    };
    assert_eq!(result.outcome, Outcome::Won(Side::Defender));
}

#[test]
fn the_computers_own_battles_are_diced_by_one_click_and_a_persons_are_left() {
    let options = Options { play: vec!["Pyrrhus".into()], ..Options::default() };
    let table = Table::of(Source::find("successors").unwrap(), options, false);
    assert!(table.host.read("").contains("formaction=\"delegate\""));
    assert_eq!(table.host.post("delegate", &[("seal", &table.edition().to_string())]).status, 303);
    let page = table.host.read("");
    assert!(page.contains("Pyrrhus against Rome") && !page.contains("formaction=\"delegate\""));
}

#[test]
fn the_rules_page_has_what_is_borrowed() {
    let mut source = Source::find("hispania").unwrap();
    source.text += "\nborrow: {battles: decimo}\n";
    assert!(Table::of(source, Options::default(), false).host.read("rules").contains("Borrowed from DECIMO"));
}

#[test]
fn a_second_click_answers_nothing_and_undoes_nothing() {
    let table = Table::played(false);
    for (form, more) in [("answer", ("auto", "yes")), ("answer", ("auto", "yes")), ("undo", ("", ""))] {
        let seal = table.host.seal("", form);
        assert_eq!(table.host.post(form, &[("seal", &seal), more]).status, 303);
        let edition = table.edition();
        assert_eq!(table.host.post(form, &[("seal", &seal), more]).status, 409);
        assert_eq!(table.edition(), edition);
    }
}

#[test]
fn a_page_that_the_terminal_has_overtaken_is_refused_and_shows_back_what_was_typed() {
    let table = Table::at_war(false);
    let battle = table.campaign().referee().battle(None).unwrap().number;
    let seal = table.host.slip_seal(battle);
    let pulse = table.host.read("pulse");
    table.campaign().record(None, &Default::default()).unwrap();
    let edition = table.edition();
    let refused = table.host.slip("result", battle, &seal, &[("verdict", "draw"), ("note", "A long <b>day")]);
    assert_eq!((refused.status, table.edition()), (409, edition));
    assert!(refused.body.contains("already has a result") && refused.body.contains("A long &lt;b&gt;day"));
    assert_ne!(table.host.read("pulse"), pulse);
}

#[test]
fn a_refused_slip_comes_back_filled_in() {
    let table = Table::at_war(false);
    let battle = table.campaign().referee().battle(None).unwrap().number;
    let slip = [("verdict", "defender"), ("score", "lots"), ("note", "The camp fell.")];
    let refused = table.host.slip("preview", battle, &table.host.slip_seal(battle), &slip);
    assert_eq!(refused.status, 422);
    for kept in ["value=\"defender\" checked", "value=\"lots\"", ">The camp fell.</textarea>", "role=\"alert\""] {
        assert!(refused.body.contains(kept), "{kept} is not in {}", refused.body);
    }
}

#[test]
fn twenty_clients_at_once_each_clicking_twice_enter_twenty_results() {
    let pairs = |line: &dyn Fn(u32, char, char) -> String| -> String {
        (0..30).flat_map(|pair| [line(pair, 'A', 'B'), line(pair, 'B', 'A')]).collect()
    };
    let regions = pairs(&|pair, one, other| format!("  Land {one}{pair}: {{borders: [Land {other}{pair}]}}\n"));
    let powers = pairs(&|pair, one, _| format!("  Power {one}{pair}: {{holds: [Land {one}{pair}], aggression: 4}}\n"));
    let yaml = format!("rules: aggression\nhouse_rules: {{attacks: 24}}\nregions:\n{regions}powers:\n{powers}");
    // Founded after the server has started, so that nobody waits for this map to be grown.
    let folder = TempDir::new().unwrap();
    let table = Table { host: Link(serve(folder.path(), false)), folder };
    let options = Options { seed: Some(1), ..Options::default() };
    Campaign::start(crate::trial::source(&yaml), &options, table.folder.path()).unwrap();
    let open = table.campaign().referee().open_battles().unwrap();
    let slips: Vec<(u32, String)> =
        open[..20].iter().map(|file| (file.number, table.host.slip_seal(file.number))).collect();
    let mut statuses: Vec<u16> = std::thread::scope(|scope| {
        let host = &table.host;
        let click = |(battle, seal): &(u32, String)| {
            let battle = *battle;
            let seal = seal.clone();
            scope.spawn(move || host.slip("result", battle, &seal, &[("verdict", "draw")]).status)
        };
        let clicks: Vec<_> = slips.iter().chain(&slips).map(click).collect();
        clicks.into_iter().map(|click| click.join().unwrap()).collect()
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [[303; 20], [409; 20]].concat());
    assert!(
        slips.iter().all(|(battle, _)| table.campaign().referee().battle(Some(*battle)).unwrap().fate != Fate::Open)
    );
}

#[test]
fn a_slip_that_is_open_still_holds_when_its_army_has_fought_another_battle() {
    let yaml = "rules: aggression\nstart: AD 100\nregions:\n  Middle: {borders: [West, East]}\n  West:\n  East:\n\
                powers:\n  Centre: {holds: [Middle]}\n  Left: {holds: [West]}\n  Right: {holds: [East]}\n\
                events:\n  - {date: AD 100, power: Left, attacks: Middle}\n  - {date: AD 100, power: Centre, attacks: East}\n";
    let table = Table::of(crate::trial::source(yaml), Options { seed: Some(1), ..Options::default() }, false);
    let seals = [1, 2].map(|battle| table.host.slip_seal(battle));
    for (battle, seal) in (1..).zip(seals) {
        assert_eq!(table.host.slip("result", battle, &seal, &[("verdict", "draw")]).status, 303);
    }
}

#[test]
fn stakes_that_are_fetched_after_the_result_are_empty() {
    let table =
        Table::of(Source::find("six-kingdoms").unwrap(), Options { seed: Some(1), ..Options::default() }, false);
    assert!(table.host.read("stakes?id=1").contains("At stake"));
    table.host.slip("result", 1, &table.host.slip_seal(1), &[("verdict", "draw")]);
    let late = table.host.get("stakes?id=1");
    assert_eq!((late.status, late.body.trim()), (200, ""));
}

#[test]
fn a_club_shows_nothing_without_a_link() {
    let table = Table::played(true);
    for token in ["", "0", &"0".repeat(32), &table.host.token()[..31]] {
        let stranger = Link(table.host.0.replace(table.host.token(), token));
        for page in READING {
            let response = stranger.get(page);
            assert!(response.status == 403 && !response.body.contains(&table.campaign().referee().setup().title));
        }
    }
}

#[test]
fn a_player_can_use_none_of_the_referees_pages_and_is_shown_no_link() {
    let table = Table::at_war(true);
    let card = table.campaign().referee().status().unwrap().battles.remove(0);
    let player = table.host.of(&card.attacker);
    let other = table.host.of(&card.defender);
    let edition = table.edition();
    for form in REFEREES_FORMS {
        assert_eq!(player.post(form, &[("seal", &edition.to_string())]).status, 403, "{form}");
    }
    assert_eq!([player.get("club").status, player.get("solo").status], [403, 403]);
    assert_eq!(table.edition(), edition);
    for page in READING.into_iter().chain(["battle", "sheet"]).map(|page| player.read(page)) {
        assert!([&table.host, &other, &player].iter().all(|link| !page.contains(link.token())));
    }
}

#[test]
fn a_question_is_shown_to_and_answered_by_its_own_power_alone() {
    let table = Table::played(true);
    let question = table.campaign().referee().question_card().unwrap();
    let power = question.power.unwrap();
    let own = table.host.of(&power);
    let other = table.host.of(&table.power_other_than(&[&power]));
    assert!(own.read("").contains("name=\"answer\"") && !other.read("?staff=yes").contains("name=\"answer\""));
    let seal = own.seal("", "answer");
    let edition = table.edition();
    let answer = [("seal", &*seal), ("answer", &*question.options[0])];
    let refused = other.post("answer", &answer);
    assert!(refused.status == 403 && !refused.body.contains("name=\"answer\"") && table.edition() == edition);
    assert_eq!(own.post("answer", &answer).status, 303);
}

#[test]
fn a_player_gives_and_reads_only_their_own_orders() {
    let options = Options { play: vec!["all".into()], ..Options::default() };
    let table = Table::of(Source::find("hispania").unwrap(), options, true);
    let campaign = table.campaign();
    let asked = campaign.referee().question().unwrap().power;
    let mut forms = campaign
        .referee()
        .played_powers()
        .into_iter()
        .filter(|&power| Some(power) != asked)
        .map(|power| campaign.referee().order_form(power));
    let form = forms.find(|form| !form.parts.is_empty()).unwrap();
    let part = form.parts.iter().find(|part| part.name != form.power).unwrap();
    let order = format!("{}: {}", part.name, part.choices.iter().find(|choice| choice.idle).unwrap().name);
    let own = table.host.of(&form.power);
    let other = table.host.of(&table.power_other_than(&[&form.power]));
    let send = |link: &Link, seal: &str| link.post("orders", &[("seal", seal), ("orders", &order)]);
    let forged = send(&other, &other.seal("orders", "orders"));
    let seal = own.seal("orders", "orders");
    assert!(forged.status == 422 && table.edition() == campaign.referee().edition());
    let taken = [0, 1].map(|_| (send(&own, &seal).status, table.edition()));
    assert!(taken[0].0 == 303 && taken[1] == taken[0], "a double tap is taken once: {taken:?}");
    let is_listed = |link: &Link| link.read("orders").contains(&format!("<td>{order}</td>"));
    assert_eq!([&own, &table.host, &other].map(is_listed), [true, true, false]);
}

#[test]
fn a_link_outlasts_a_restart_but_not_revoking_or_a_change_of_player() {
    let table = Table::played(true);
    let names: Vec<String> =
        table.campaign().referee().status().unwrap().powers.into_iter().map(|power| power.name).collect();
    let [revoked, replaced, kept] = [0, 1, 2].map(|at| table.host.of(&names[at]));
    let seal = between(&table.host.read("club"), &[&format!("<h3>{}</h3>", names[0]), "\"seal\" value=\""], "\"");
    assert_eq!(table.host.post("revoke", &[("power", &names[0]), ("seal", &seal)]).status, 303);
    for player in ["Arsinoe", "Berenice"] {
        table.campaign().hand_over(&[(names[1].clone(), player.to_owned())]).unwrap();
    }
    assert_eq!([&revoked, &replaced, &kept].map(|link| link.get("").status), [403, 403, 200]);
    let again = Link(serve(table.folder.path(), true));
    let status = |link: &Link| Link(again.0.replace(again.token(), link.token())).get("").status;
    assert_eq!([&revoked, &replaced, &kept, &table.host].map(status), [403, 403, 200, 200]);
}

#[test]
fn under_fog_a_player_reads_no_event_or_account_that_is_anothers_secret() {
    let mut secrets_kept = 0;
    for scenario in extent::scenarios() {
        let options = Options { play: vec!["all".into()], changes: vec!["fog=on".into()], ..Options::default() };
        let table = Table::of(Source::find(&scenario.name).unwrap(), options, true);
        let mut campaign = table.campaign();
        campaign.run(Some(1)).unwrap();
        let all = campaign.referee().stories(&Span::Turns(1..=1)).unwrap();
        let power = campaign.referee().played_powers()[0];
        let known = campaign.view(Viewer::Power(power)).stories(&Span::ALL).unwrap();
        let name = &campaign.referee().setup().powers[power].name;
        let player = table.host.of(name);
        let pages = ["", "history?turn=1", "report?turn=1", "chronicle"].map(|page| player.read(page)).concat();
        let is_secret = |text: &str| !text.contains('\'') && known.iter().all(|story| !story.text.contains(text));
        let history = table.host.read("history?turn=1");
        for secret in all.iter().filter(|story| is_secret(&story.text)) {
            assert!(history.contains(&secret.text) && !pages.contains(&secret.text), "{}", secret.text);
        }
        let rows =
            |link: &Link| link.read("ledger.csv?secrets=yes").lines().skip(1).map(str::to_owned).collect::<Vec<_>>();
        assert!(rows(&player).iter().all(|row| row.contains(&format!(",{name},"))));
        secrets_kept += rows(&table.host).len() - rows(&player).len();
    }
    assert!(secrets_kept > 0);
}

#[test]
fn a_missing_battle_is_not_the_end_of_a_campaign_that_awaits_orders() {
    let table = Table::awaiting_orders();
    table.campaign().take_orders(&[Letter::typed("A letter", "Rome: no orders")], Sender::Everyone).unwrap();
    let refused = table.host.of("Rome").get("battle?id=1").body;
    assert!(refused.contains("There is no battle 1.") && refused.contains("have sent no orders"), "{refused}");
    assert!(!refused.contains("campaign is over"));
}

#[test]
fn a_slip_that_cannot_be_taken_is_shown_back_in_words_with_its_photograph() {
    let table = Table::of(Source::find("hispania").unwrap(), Options::default(), false);
    let card = table.campaign().referee().status().unwrap().battles.remove(0);
    let (seal, photo) = (table.host.slip_seal(card.id), table.host.add_photo(card.id));
    let first_unit = between(&table.host.read("battle"), &["name=\"attacker-units-lost\"", "1. "], "<");
    table.campaign().record(Some(card.id), &Default::default()).unwrap();
    let slip = [("verdict", "defender"), ("attacker-units-lost", "1"), ("photo", &photo)];
    let shown =
        |battle| between(&table.host.slip("preview", battle, &seal, &slip).body, &["You had entered"], "</div>");
    let overtaken = shown(card.id);
    assert!([&card.defender, &first_unit, &photo].iter().all(|said| overtaken.contains(*said)), "{overtaken}");
    let gone = shown(99);
    assert!(["a win for the defender", "by their numbers", &photo].iter().all(|said| gone.contains(said)), "{gone}");
}

#[test]
fn an_undo_and_a_correction_are_announced_as_what_they_are() {
    let table = Table::at_war(false);
    let banner = || between(&table.host.read(""), &["id=\"moved-on\"", ">"], " <a");
    let battle = table.campaign().record(None, &Default::default()).unwrap();
    assert_eq!(banner(), "There is news since this page was shown.");
    let draw = ResultEntry { verdict: Verdict::Draw, ..ResultEntry::default() };
    table.campaign().amend(Viewer::Referee, battle, &draw, |_| true).unwrap();
    assert_eq!(banner(), "An earlier result has been corrected.");
    table.campaign().undo().unwrap();
    assert_eq!(banner(), "The last entry has been undone.");
}

#[test]
fn a_player_is_told_when_orders_were_closed_without_theirs() {
    let table = Table::awaiting_orders();
    table.campaign().take_orders(&[Letter::typed("A letter", "Rome: no orders")], Sender::Everyone).unwrap();
    assert!(table.host.of("Rome").read("").contains("See the orders"));
    table.campaign().close_orders().unwrap();
    let is_told =
        |power| table.host.of(power).read("").contains("without yours. When a power has sent none, the computer");
    assert_eq!(["Spanish", "Rome"].map(is_told), [true, false]);
}

#[test]
fn a_winner_who_lost_enough_to_break_is_queried_unless_the_loser_did_too() {
    let changes = vec!["missions=off".into(), "tabletop=dba".into()];
    let table = Table::of(Source::find("hispania").unwrap(), Options { changes, ..Options::default() }, false);
    let is_queried = |(winners, losers)| {
        let lost = |field, count| ["2", "3", "4", "5"].into_iter().take(count).map(move |number| (field, number));
        let losses = lost("attacker-units-lost", winners).chain(lost("defender-units-lost", losers));
        let slip: Vec<_> = losses.chain([("verdict", "attacker")]).collect();
        table.host.slip("preview", 1, &table.host.slip_seal(1), &slip).body.contains("enough units lost to break")
    };
    assert_eq!([(4, 3), (4, 4), (3, 2)].map(is_queried), [true, false, false]);
}

#[test]
fn the_referees_documents_are_public_unless_he_asks_and_secret_ones_say_so() {
    let options = Options { play: vec!["all".into()], changes: vec!["fog=on".into()], ..Options::default() };
    let table = Table::of(Source::find("hispania-rome").unwrap(), options, true);
    table.campaign().run(Some(2)).unwrap();
    let rome = table.host.of("Rome");
    for page in ["report?turn=1", "chronicle?", "sheet?id=1", "report?battle=1"] {
        let own = format!("{page}&secrets=yes");
        assert!(!table.host.read(page).contains("Secret. For"), "{page}");
        assert!(table.host.read(&own).contains("Secret. For the referee alone."), "{page}");
        assert!(rome.read(&own).contains("Secret. For Rome alone.") && rome.read(&own) == rome.read(page), "{page}");
    }
    let public = anabasis::report::turn_report(
        table.campaign().view(Viewer::Public),
        anabasis::report::Edition::Of(1),
        anabasis::report::Markup::Html,
    );
    assert!(table.host.read("report?turn=1").into_bytes() == public.unwrap().bytes);
    assert!(table.host.read("ledger.csv").len() < table.host.read("ledger.csv?secrets=yes").len());
    for page in ["history", "ledger", "battle?id=1"] {
        assert!(table.host.read(page).contains("secrets=yes") && !rome.read(page).contains("secrets=yes"), "{page}");
    }
}

#[test]
fn a_link_is_replaced_only_once_the_referee_has_been_told_whose_it_is() {
    let table = Table::awaiting_orders();
    let rome = table.host.of("Rome");
    let seal = between(&table.host.read("club"), &["<h3>Rome</h3>", "\"seal\" value=\""], "\"");
    let asked = table.host.post("renew", &[("power", "Rome"), ("seal", &seal)]).body;
    assert!(asked.contains("of Rome has now stops working") && rome.get("").status == 200, "{asked}");
    assert_eq!(table.host.submit(&asked, "renew").status, 303);
    assert_eq!(rome.get("").status, 403);
}
