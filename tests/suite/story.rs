//! A true story in order, a chronicle that is a history, and finding out why.

use anabasis::campaign::{Campaign, Fate, Options, Span};
use anabasis::engine::Weight;
use anabasis::report::{self, Edition, Markup};
use anabasis::scenario::Source;

use crate::extent;
use crate::program::Folder;
use crate::saves::saved;
use crate::served::{Table, between};
use crate::trial::{Trial, won_by};

/// The Reds attack in every turn, and the Gauls only defend.
const WAR: &str = "
rules: aggression
start: AD 600
house_rules: { turns: 3, single_years: 3, characters: no }
regions:
  Redland: { borders: [Ash, Birch] }
  Ash: {}
  Birch: {}
  Isle: {}
powers:
  Reds: { holds: [Redland], active: no, army: 12 x Sp }
  Gauls: { holds: [Ash, Birch], active: no, army: 12 x Sp }
  Greens: { holds: [Isle], active: no, army: 12 x Sp }
events:
  - { date: AD 600, power: Reds, attacks: Ash }
  - { date: AD 601, power: Reds, attacks: Birch }
";

fn played(scenario: &str, seed: u64, turns: u32) -> Campaign {
    let mut campaign = Trial::from(scenario, &Options { seed: Some(seed), ..Options::default() }).campaign;
    campaign.run(Some(turns)).unwrap();
    campaign
}

/// The story of a turn's report, without its headline or its tables.
fn story(campaign: &Campaign, turn: u32) -> String {
    let report = report::turn_report(campaign.referee(), Edition::Of(turn), Markup::LoneMarkdown).unwrap();
    between(&String::from_utf8(report.bytes).unwrap().replace('\\', ""), &["\n"], "## Standings")
}

fn chronicle(campaign: &Campaign) -> String {
    String::from_utf8(report::chronicle(campaign.referee(), Markup::LoneMarkdown).unwrap().bytes).unwrap()
}

/// As a whole word, and not within a title such as "Army of Sicily".
fn names(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        let mut before = text[..at].split(' ').rev().skip(1);
        let previous = before.next().unwrap_or_default();
        let is_in_a_title = previous.starts_with(char::is_uppercase) && previous != "In"
            || previous == "of" && before.next() != Some("siege");
        let after = &text[at + name.len()..];
        let runs_on = after.starts_with(char::is_alphabetic) || after.chars().nth(1).is_some_and(char::is_uppercase);
        !is_in_a_title && !runs_on
    })
}

/// The words of its last sentence that no reason, before or after, can change.
fn core(text: &str) -> &str {
    let last = text.trim_end_matches('.').rsplit(". ").next().unwrap();
    &last[last.chars().next().unwrap().len_utf8()..]
}

#[test]
fn a_report_tells_all_the_news_and_never_an_effect_before_its_cause() {
    let mut pairs = 0;
    for (scenario, seed) in extent::scenarios().iter().zip(1..) {
        let campaign = played(&scenario.name, seed, 5);
        let view = campaign.referee();
        let setup = view.setup();
        let regions = setup.map.regions.iter().map(|region| &region.name);
        let regions: Vec<_> = regions.filter(|&name| setup.powers.iter().all(|power| power.name != *name)).collect();
        for turn in 1..view.board().turn.min(6) {
            let page = story(&campaign, turn);
            let mut events = view.stories(&Span::Turns(turn..=turn)).unwrap();
            events.retain(|it| it.weight > Weight::Detail && !it.is_bookkeeping && !it.rule.starts_with("service/"));
            let untold = events.iter().find(|event| !page.contains(core(&event.text)));
            assert!(untold.is_none(), "{}, turn {turn}: {untold:?}\n{page}", scenario.name);
            events.retain(|event| page.matches(core(&event.text)).count() == 1);
            for (at, cause) in events.iter().enumerate() {
                let places: Vec<_> = regions.iter().filter(|name| names(&cause.text, name)).collect();
                let effects = events[at + 1..].iter().filter(|later| {
                    cause.battle.is_some() && cause.battle == later.battle
                        || places.iter().any(|name| names(&later.text, name))
                });
                for effect in effects {
                    let [first, second] = [cause, effect].map(|event| page.find(core(&event.text)));
                    assert!(first < second, "{}: “{}” precedes “{}”\n{page}", scenario.name, effect.text, cause.text);
                    pairs += 1;
                }
            }
        }
    }
    assert!(pairs > 500, "only {pairs} pairs were tried");
}

#[test]
fn the_theatre_of_a_game_that_was_played_comes_first_and_gives_the_headline() {
    let folder = Folder::campaign("successors --seed 1");
    let battles = folder.status()["battles"].as_array().unwrap().clone();
    let last = battles.iter().rfind(|battle| battle["firm"] == true).unwrap();
    folder.ok(&format!("result {} --draw", last["id"]));
    folder.ok("run --turns 1");
    let report = folder.ok("report --turn 1 --format md -o -");
    let region = last["region"].as_str().unwrap();
    assert!(report.lines().next().unwrap().ends_with(&format!("fight to a draw in {region}")), "{report}");
    assert!(between(&report, &["\n## "], "\n## ").contains(last["title"].as_str().unwrap()), "{report}");
}

#[test]
fn spending_is_left_to_the_ledger_and_each_reason_joins_its_sentence_once() {
    let campaign = played("hispania", 1, 3);
    let page = story(&campaign, 3);
    let events = campaign.referee().stories(&Span::Turns(3..=3)).unwrap();
    assert!(events.iter().any(|event| event.text.contains("gold to bring")) && !page.contains("gold to bring"));
    let reasons: Vec<_> = events.iter().filter(|it| !it.is_bookkeeping).filter_map(|it| it.reason.as_ref()).collect();
    assert!(!reasons.is_empty());
    for reason in reasons {
        assert!(!page.contains(reason) && page.matches(core(reason)).count() == 1, "{reason}\n{page}");
    }
}

#[test]
fn where_one_campaign_is_fought_at_a_time_a_withdrawal_is_told_between_the_invasion_and_the_siege() {
    let campaign = played("hubris", 2, 7);
    let mut withdrawals = 0;
    for events in campaign.referee().stories(&Span::Turns(1..=7)).unwrap().chunk_by(|one, next| one.turn == next.turn) {
        let news: Vec<_> = events.iter().filter(|it| it.weight > Weight::Detail && !it.is_bookkeeping).collect();
        for pair in news.windows(2).filter(|pair| pair[1].text.contains("without a fight")) {
            let page = story(&campaign, pair[0].turn);
            let gaps = page.split(core(&pair[0].text)).skip(1).filter_map(|rest| rest.split_once(core(&pair[1].text)));
            assert!(gaps.into_iter().any(|(gap, _)| gap.matches('.').count() == 1), "{pair:#?}\n{page}");
            withdrawals += 1;
        }
    }
    assert!(withdrawals > 0);
}

fn conquest() -> Folder {
    let folder = Folder::empty();
    folder.write("war.yaml", WAR).ok("new war.yaml . --seed 1");
    folder.ok("result --winner Reds --note \"A fine day\"");
    folder.ok("result --winner Reds");
    folder
}

#[test]
fn a_war_is_a_chapter_with_its_name_cause_turning_point_map_and_outcome() {
    let folder = conquest();
    let page = folder.ok("chronicle --format md -o -");
    for words in [
        "1. [The Fall of the Gauls](#chapter-1), AD 600 to AD 601",
        "**The cause.** The Reds hold one area, and the Gauls two. The Reds ",
        "The Reds win both battles.",
        "**The turning point.** In AD 600, the Reds ",
        "The victory gives Ash to the Reds. The Reds go on to win the next battle and take Birch.",
        "**The outcome.** After two years, the Reds have taken Ash and Birch. The Gauls have no land left.",
        "> A fine day",
    ] {
        assert!(page.contains(words), "{words}\n{page}");
    }
    let chapter = between(&folder.ok("chronicle -o -"), &["id=\"chapter-1\""], "</section>");
    assert!(chapter.contains("<svg") && chapter.contains("href=\"#contents\""));
}

#[test]
fn a_powers_land_is_counted_as_it_stood_at_a_moment_within_a_turn() {
    let mut trial = Trial::new(
        &WAR.replace("AD 601, power: Reds", "AD 600, power: Greens").replace("Isle: {}", "Isle: { borders: [Birch] }"),
    );
    trial.won_by("Reds").won_by("Greens");
    let view = trial.campaign.referee();
    let annals = view.annals(1..=1).unwrap();
    let gauls = view.setup().powers.ids().nth(1).unwrap();
    let conquests = annals.events.iter().filter(|event| !event.transfers.is_empty());
    let held: Vec<_> = conquests.map(|event| annals.held_when_told(gauls, 1, &event.story.text)).collect();
    assert_eq!(held, [Some(2), Some(1)]);
}

#[test]
fn a_realm_that_falls_to_two_enemies_at_once_gives_its_name_to_one_war() {
    let scenario =
        WAR.replace("Isle: {}", "Isle: { borders: [Birch] }").replace("AD 601, power: Reds", "AD 600, power: Greens");
    let mut trial = Trial::new(&scenario);
    for battle in trial.status().battles {
        trial.campaign.record(Some(battle.id), &won_by(&battle.attacker)).unwrap();
    }
    let page = chronicle(&trial.campaign);
    assert!(trial.holds("Gauls").is_empty() && page.contains("The Fall of the Gauls"), "{page}");
    assert!(page.contains("The War for ") && !page.contains("Second"), "{page}");
}

#[test]
fn land_that_a_dated_event_gives_away_makes_no_war() {
    let scenario = WAR.replace("attacks: Ash", "gains: Isle");
    let page = chronicle(&played(&scenario, 1, 3));
    assert!(page.contains("Isle") && !page.contains("against the Greens"), "{page}");
}

#[test]
fn a_chronicle_leaves_out_who_moves_first_and_the_blurb_and_tells_the_end_last() {
    let campaign = played("hispania", 2, 9);
    let page = chronicle(&campaign);
    for words in ["first move", "move first", "moves first", "first in the field", "Two powers, nine years"] {
        assert!(!page.contains(words), "{words}\n{page}");
    }
    let end = between(&page, &["to stop him. **"], "**");
    assert!(
        between(&page, &["## Contents", &format!("\n{end}")], "\n## ").trim().lines().all(|line| line.starts_with('<')),
        "{page}"
    );
}

#[test]
fn a_power_that_is_out_has_no_more_events() {
    let campaign = played("roses", 63, 10);
    let events = campaign.referee().stories(&Span::ALL).unwrap();
    let out = events.iter().position(|it| it.text.starts_with("York has no homeland left")).unwrap();
    assert!(
        events[out..].iter().all(|it| !it.text.contains("Burgundy sends York")) && campaign.referee().board().turn > 10
    );
}

#[test]
fn a_stored_campaigns_events_do_not_lapse() {
    let folder = saved("hispania-played");
    let campaign = Campaign::open(&folder.path("")).unwrap();
    assert_eq!(campaign.referee().setup().house_rules["events_lapse"], false);
}

#[test]
fn a_fortune_card_is_told_whole_and_before_the_battle_in_which_it_tells() {
    let campaign = played("six-kingdoms", 31, 8);
    let card = "its captain names a price to the Picts.";
    for page in [story(&campaign, 4), chronicle(&campaign)] {
        let sequel = between(&page, &[card], "#");
        assert!(sequel.contains("The company takes it"), "{page}");
        assert!(!page.split(card).next().unwrap().contains("from “Mercenaries for hire”"), "{page}");
    }
}

#[test]
fn a_chronicle_leaves_out_cancelled_battles_and_what_belies_a_turning_point() {
    let campaign = played("six-kingdoms", 31, 8);
    assert!(story(&campaign, 1).contains(" is off: "));
    let page = chronicle(&campaign);
    for words in [" is off: ", "on to lose the next battle.", "any land. No peace is ever made.\n- "] {
        assert!(!page.contains(words), "{words}\n{page}");
    }
    assert!(page.contains("upper hand for long. The hardest fight comes in AD 635–639, when Wessex"), "{page}");
}

#[test]
fn a_realm_that_rises_and_falls_again_comes_to_its_end() {
    let page = chronicle(&played("decimo", 77, 60));
    assert!(page.contains("The End of the Pelagonians") && !page.contains("Second Fall"), "{page}");
    assert!(page.contains("The Pelagonians have no Triban left, and will not rise again."), "{page}");
}

#[test]
fn a_dated_event_is_no_treaty_and_is_told_with_its_effects() {
    assert!(!chronicle(&played("successors", 8, 6)).contains("any land. Antigonus claims"));
    assert!(!chronicle(&played("roses", 8, 12)).contains("** Lancaster gains 60 marks."));
}

#[test]
fn a_war_that_wins_the_campaign_outright_ends_with_that() {
    let outcome = between(&chronicle(&played("hispania", 14, 9)), &["**The outcome.**"], "\n");
    assert!(outcome.ends_with("Carthage has no homeland left, and the Spanish win the campaign."), "{outcome}");
}

#[test]
fn a_proconsul_has_years_of_office_and_a_chief_a_reign() {
    let page = chronicle(&played("hispania-rome", 31, 9));
    for words in ["The Years of Lentulus", "Lentulus is still in office.", "The Reign of Istolatius"] {
        assert!(page.contains(words), "{words}\n{page}");
    }
}

#[test]
fn a_name_that_a_power_shares_with_its_king_or_its_land_is_not_said_twice() {
    let page = chronicle(&played("successors", 63, 10));
    for slip in
        ["king of Antigonus", ", king, ", ", is king. ", "from Pontus, and the whole land", "Bithynia's own again"]
    {
        assert!(!page.contains(slip), "{slip}\n{page}");
    }
}

#[test]
fn a_realms_fall_is_told_before_its_armies_disperse_and_beside_its_last_loss() {
    let campaign = played("decimo", 77, 24);
    let events = campaign.referee().stories(&Span::ALL).unwrap();
    let falls: Vec<_> = events.iter().filter(|event| event.text.ends_with("and the realm falls.")).collect();
    assert!(!falls.is_empty());
    let history = chronicle(&campaign);
    for fall in falls {
        let realm = &fall.text["The ".len()..fall.text.find(" have").unwrap()];
        let report = story(&campaign, fall.turn);
        assert!(!report.split(&fall.text).next().unwrap().contains(&format!("{realm} disperses")), "{report}");
        let years: Vec<&str> = history.split("\n**AD ").filter(|year| year.contains(&fall.text)).collect();
        assert!(years.iter().all(|year| year.contains(&format!("from the {realm}"))), "{years:?}");
    }
}

#[test]
fn a_chronicle_names_every_battle_and_each_of_its_links_leads_somewhere() {
    for (scenario, turns) in [("successors", 6), ("hispania", 9), ("decimo", 16), ("hubris", 5), ("dies-martis", 24)] {
        let campaign = played(scenario, 2, turns);
        let page = chronicle(&campaign).replace('\\', "");
        for file in campaign.referee().battles(&Span::ALL).unwrap() {
            let is_decided = matches!(&file.fate, Fate::Decided { result, .. } if result.outcome.winner().is_some());
            assert!(!is_decided || page.contains(&file.title), "{scenario}: {}", file.title);
        }
        let targets: Vec<&str> = page.split("](#").skip(1).map(|rest| rest.split(')').next().unwrap()).collect();
        assert!(targets.len() > 1 && targets.iter().all(|id| page.contains(&format!("id=\"{id}\""))), "{scenario}");
        for slip in ["  ", " .", " ,", "..", ". the ", "Id("] {
            assert!(!between(&page, &["## Contents"], "## Standings").contains(slip), "{scenario}: “{slip}”\n{page}");
        }
    }
}

#[test]
fn a_chronicle_is_the_same_from_the_turns_summaries_alone_as_from_their_saved_games_alone() {
    let pages = ["turn_ends", "records WHERE kind = 'summary'"].map(|rows| {
        let folder = Folder::campaign("six-kingdoms --seed 1");
        folder.ok("run --turns 4");
        let journal = rusqlite::Connection::open(folder.path("journal.db")).unwrap();
        assert_eq!(journal.execute(&format!("DELETE FROM {rows}"), []), Ok(4));
        folder.ok("chronicle --format md -o -")
    });
    assert_eq!(pages[0], pages[1]);
}

#[test]
fn templates_that_were_written_for_paragraphs_and_accounts_still_tell_everything() {
    let folder = conquest();
    let parts = "{{ it.headline }}{% for text in it.story %}{{ text }}{% endfor %}{% for one in it.fought %}{{ one.text }}{% endfor %}";
    folder.write("templates/report.html", parts.replace("it.", "") + "{{ map | safe }}{{ standings.title }}");
    folder
        .write("templates/chronicle.html", format!("{{% for it in chapters %}}{{{{ it.date }}}}{parts}{{% endfor %}}"));
    let report = folder.ok("report --turn 1 -o -");
    assert!(["as a tributary", "<svg", "Standings"].iter().all(|words| report.contains(words)), "{report}");
    assert_eq!(folder.ok("chronicle -o -").matches("as a tributary").count(), 2);
}

#[test]
fn history_is_searched_by_region_power_and_words() {
    let folder = conquest();
    let ash = folder.ok("log --region ash");
    assert!(ash.contains("The start  Gauls") && ash.contains("AD 600     Reds") && !ash.contains("Birch"), "{ash}");
    assert!(folder.ok("log --power Greens").contains("No event fits."));
    let found = folder.json("log --search \"TRIBUTARY birch\" --json");
    assert!(found.as_array().unwrap().len() == 1 && found[0]["turn"] == 2, "{found}");
    folder.refuses("log --region Bircj", "Did you mean Birch?");
}

#[test]
fn an_armys_and_a_generals_history_hold_their_battles_and_no_namesakes() {
    let folder = Folder::campaign("dies-martis --seed 1");
    folder.ok("run --turns 12");
    let texts = |filter: &str| folder.json(&format!("log {filter} --json")).as_array().unwrap().clone();
    let whole = texts("");
    let of =
        |power: &str| whole.iter().filter(move |it| it["text"].as_str().unwrap().contains(power)).collect::<Vec<_>>();
    let egypts = texts("--army \"Egypt/3rd Army\"");
    assert!(!of("Egypt's 3rd Army").is_empty() && of("Egypt's 3rd Army").iter().all(|it| egypts.contains(it)));
    assert!(of("Macedon raises").iter().all(|it| !egypts.contains(it)));
    folder.refuses("log --army \"3rd Army\"", "More than one power");
    let general = folder.json("roll --json")[0].clone();
    let key = general["key"].as_str().unwrap();
    let his = texts(&format!("--general {key}"));
    let battles = folder.json(&format!("roll {key} --json"))["battles"].as_array().unwrap().clone();
    assert!(!battles.is_empty() && battles.iter().all(|battle| his.iter().any(|it| it["battle"] == battle["id"])));
    assert!(his.len() < whole.len() / 4);
}

#[test]
fn why_a_capture_happened_leads_to_the_dice_of_its_battle() {
    let mut trial = Trial::new(WAR);
    trial.diced().roll("6 6 1 1");
    let view = trial.campaign.referee();
    let capture = view.stories(&Span::ALL).unwrap().into_iter().find(|it| it.text.contains("tributary")).unwrap();
    let causes = view.why(capture.id).unwrap().causes;
    assert!(causes.iter().flat_map(|it| &it.working).any(|line| line == "The totals are 12 and 2: a margin of 10"));
}

#[test]
fn a_diced_battles_working_ends_with_the_points_that_were_lost() {
    let legions = Source::find("dies-martis").unwrap().text.replace("108 BC", "150 BC");
    let campaign = played(&legions, 1, 30);
    let mut with_units = 0;
    for event in campaign.referee().stories(&Span::ALL).unwrap().iter().filter(|it| it.rule == "dice-battle") {
        for loss in event.text.split(" points").filter_map(|part| part.rsplit(' ').next()?.parse::<u32>().ok()) {
            let ends_with_it = |line: &String| line.trim_end_matches(" points").ends_with(&format!(" {loss}"));
            assert!(event.working.iter().any(ends_with_it), "{event:#?}");
        }
        with_units += usize::from(event.working.iter().any(|line| line.starts_with("Units fall whole")));
    }
    assert!(with_units > 0, "no legion fought");
}

#[test]
fn powers_rank_by_strength_and_the_fallen_are_left_to_a_note() {
    let report = conquest().ok("report --turn 2 --format md -o -");
    let standings = between(&report, &["## Standings"], "\n## ");
    let powers: Vec<&str> = standings.lines().filter_map(|line| line.split(" | ").next()?.strip_prefix("| ")).collect();
    assert_eq!(powers, ["Power", "Reds", "Greens"]);
    assert!(standings.contains("With no land: the Gauls."), "{standings}");
}

#[test]
fn the_ledger_page_takes_one_power_from_its_opening_balances_to_its_closing_ones() {
    let options = Options { seed: Some(1), ..Options::default() };
    let table = Table::of(Source::find("hispania").unwrap(), options, false);
    let mut campaign = table.campaign();
    campaign.run(Some(3)).unwrap();
    let view = campaign.referee();
    let carthage = view.find_power("Carthage").unwrap();
    let [opening, closing] = [2, 3].map(|turn| view.after(turn).unwrap().board().treasury(carthage).to_string());
    let page = table.host.read("ledger?power=Carthage&turn=3");
    let figure = |line: &str| between(&page, &["Treasury", line, "figure\">"], "<");
    assert_eq!([figure("Opening balance"), figure("Closing balance")], [opening, closing]);
    assert!(page.contains("Army of Hamilcar") && !page.contains("Army of Istolatius"));
}

#[test]
fn every_link_of_a_history_page_leads_to_a_history_and_no_page_speaks_of_the_terminal() {
    for scenario in ["six-kingdoms", "hispania", "decimo", "hubris", "dies-martis"] {
        let table = Table::of(Source::find(scenario).unwrap(), Options { seed: Some(1), ..Options::default() }, false);
        table.campaign().run(Some(2)).unwrap();
        let pages = ["history?turn=2", "standings", "ledger", "rules", "roll"].map(|it| table.host.read(it));
        for page in &pages {
            assert!(!page.contains('`') && !page.contains("anabasis "), "{scenario}: {page}");
        }
        for kind in ["region", "general", "army"] {
            let start = format!("href=\"history?{kind}=");
            let Some((_, rest)) = pages[0].split_once(&start) else { continue };
            let history = table.host.read(&format!("history?{kind}={}", rest.split('"').next().unwrap()));
            assert!(history.contains("class=\"dated\""), "{scenario}, {kind}: {history}");
        }
        assert!(pages[0].contains("history?region=") && pages[1].contains("history?region="), "{scenario}");
    }
}

#[test]
fn no_reign_turns_on_a_battle_that_the_last_ruler_fought() {
    for seed in 0..6 {
        let campaign = played("sengoku", seed, 8);
        for chapter in chronicle(&campaign).split("\n## ").filter(|it| it.contains("**The accession.**")) {
            let accession = between(chapter, &["**The accession.**"], "**");
            let Some((_, succeeded)) = accession.split_once(" succeeds ") else { continue };
            let last = succeeded.split(" as ").next().unwrap();
            assert!(
                !between(chapter, &["**The turning point.**"], "**").contains(&format!("under {last} ")),
                "{chapter}"
            );
        }
    }
}

#[test]
fn dicing_several_battles_tells_who_won_each_however_much_follows() {
    let options = Options { seed: Some(11387674558703355760), play: vec!["Eisenmark".into()], ..Options::default() };
    let mut campaign = Trial::from("lace-wars", &options).campaign;
    while campaign.referee().question().is_some() {
        campaign.answer_and_keep(campaign.referee().viewer(), None, None).unwrap();
    }
    let open: Vec<u32> = campaign.referee().open_battles().unwrap().iter().map(|file| file.number).collect();
    campaign.run(Some(2)).unwrap();
    let view = campaign.referee();
    let news = view.latest(20).unwrap();
    assert!(news.is_cut && open.len() > 1);
    for number in open {
        let Fate::Decided { summary, .. } = view.battle(Some(number)).unwrap().fate else { continue };
        assert!(news.stories.iter().chain(&news.consequences).any(|story| story.text == summary), "{summary}");
    }
}

#[test]
fn a_theatre_is_named_for_its_lesser_scenes_and_powers_too() {
    let folder = Folder::campaign("hubris --seed 11 --set fog=on");
    folder.ok("result 1 --draw --lost Macedon=none --lost Ptolemies=none");
    folder.ok("run --turns 1");
    let report = folder.ok("report --turn 1 -o -");
    for theatre in report.split("<section class=\"theatre\">").skip(1) {
        let (heading, story) = theatre.split("</section>").next().unwrap().split_once("</h2>").unwrap();
        let story = story.split_once("class=\"prose\"").unwrap().1;
        for region in ["Seleukis", "Karia", "Babylonia"] {
            let is_invaded = story.contains(&format!("into {region}")) && heading.contains("<small>");
            assert!(!is_invaded || heading.contains(region) || heading.contains("beyond"), "{heading}: {region}");
        }
    }
}
