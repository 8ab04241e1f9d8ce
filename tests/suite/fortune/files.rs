//! A file of cards and events, and what `check` makes of it.

use super::at_peace;
use crate::program::Folder;
use crate::trial::source;

fn manuals_example() -> String {
    let page = std::fs::read_to_string("docs/fortune.md").unwrap();
    page.split("```yaml\n").skip(1).map(|block| block.split("```").next().unwrap()).collect()
}

#[test]
fn the_manuals_examples_are_sound_and_check_says_them_back() {
    let folder = Folder::empty();
    let said =
        folder.write("mine.yaml", manuals_example()).ok("check dies-martis --set include=mine.yaml --set fortune=on");
    let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
    let india = "A house rule for India: each winter from 137 BC, on 2 or more, until it has happened once.";
    assert!(said.contains(india) && said.contains("2 cards of your own"), "{said}");
}

#[test]
fn the_journal_keeps_the_file_and_reload_takes_a_change_to_it() {
    let folder = Folder::empty();
    let rule = |news| format!("events:\n  - {{ each: turn, times: always, news: {news} }}\n");
    folder.write("mine.yaml", rule("It rains.")).ok("new six-kingdoms war --seed 1 --set include=mine.yaml");
    for copy in ["mine.yaml", "war/mine.yaml"] {
        std::fs::remove_file(folder.path(copy)).unwrap();
    }
    folder.ok("-C war reload --set turns=7");
    folder.ok("-C war run --turns 1");
    folder.write("war/mine.yaml", rule("It snows.")).ok("-C war reload");
    folder.ok("-C war run --turns 1");
    let chronicle = folder.ok("-C war chronicle --format md -o -");
    assert!(chronicle.matches("It rains.").count() >= 2 && chronicle.contains("It snows."), "{chronicle}");
}

#[test]
fn a_hundred_files_of_cards_may_be_included() {
    let folder = Folder::empty();
    let files: Vec<String> = (1..=100).map(|number| format!("cards{number}.yaml")).collect();
    for (number, file) in files.iter().enumerate() {
        folder.write(file, format!("cards:\n  Rain {number}:\n    news: It rains.\n"));
    }
    let said = folder.ok(&format!("check six-kingdoms --set fortune=on --set include={}", files.join(",")));
    assert!(said.contains("100 cards of your own"), "{said}");
}

#[test]
fn a_fault_in_the_file_is_shown_with_its_own_line() {
    let folder = Folder::empty();
    folder.write("mine.yaml", "cards:\n  Rain:\n    news: It rains.\n    trops: -10%\n");
    folder.refuses("check six-kingdoms --set include=mine.yaml", "mine.yaml, line 4: “trops” is not a key");
    folder.refuses("check mine.yaml", "include=FILE");
}

#[test]
fn faults_are_in_a_players_words() {
    for (written, fault) in [
        ("events: [{ each: winter, on: 7 }]", "“7” is not a roll that one die can make"),
        ("events: [{ on: 4, news: Rain. }]", "“each: winter”"),
        ("events: [{ each: month }]", "“month” is not one of the choices"),
        ("events: [{ from: 137 }]", "could be BC or AD"),
        ("events: [{ turn: 2, troops: -10% }]", "does not say whom it concerns"),
        ("events: [{ turn: 2, power: Rome, troops: -2 }]", "Write a gain as 10%"),
        ("events: [{ turn: 2, power: Rome, troops: -100% }]", "Give from -90% to 100%"),
        ("events: [{ turn: 2, power: [Rome, Gaols], gold: 1 }]", "Gauls"),
        ("cards: { Rain: { troops: 5% } }", "This card has no “news”"),
        ("cards: { Rain: { news: '{king} is wet.' } }", "“{king}” cannot be filled in"),
        ("cards: { Rain: { news: 'Wet for {move}.' } }", "“{move}” cannot be used in its “news”"),
        ("cards: { Rain: { news: Wet., when: { army: besiegin } } }", "besieging"),
        ("cards: { Rain: { news: Wet., choices: { sulk: {} } } }", "needs from 2 to 6"),
        ("cards: { Rain: { news: Wet., battle: { edge: 1 } } }", "“rule” is missing"),
        ("without_cards: Camp feever", "Camp fever"),
    ] {
        let refusal = source(&at_peace("hispania", written)).load(&[]).err().expect(written).to_string();
        assert!(refusal.contains(fault) && refusal.contains("has 1 fault."), "{written}: {refusal}");
    }
}

#[test]
fn what_can_never_happen_gets_advice() {
    for (written, advice) in [
        ("events: [{ from: 10 BC, on: 2, news: Late. }]", "will never happen"),
        ("cards: { Rain: { news: Wet. } }", "while “fortune” is off"),
        ("events: [{ turn: 2, power: Rome, taxes: 5% }]", "These rules have no taxes"),
    ] {
        let given = source(&at_peace("aggression", written)).load(&[]).unwrap().advice;
        assert!(given.len() == 1 && given[0].contains(advice), "{written}: {given:?}");
    }
}
