//! The wizard, through a real terminal.
#![cfg(unix)]

use rexpect::session::{PtySession, spawn_command};

use crate::program::Folder;

const DOWN: &str = "\x1b[B";
const ESC: &str = "\x1b";

struct Terminal(PtySession);

impl Terminal {
    /// It ends by showing whether the terminal still echoes.
    fn open(folder: &Folder, flags: &str) -> Self {
        let mut command = std::process::Command::new("sh");
        let script = format!("stty cols 120 rows 50 echo; \"$0\" {flags}; echo \"exit $?\"; stty -a");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_anabasis")]).current_dir(folder.path("")).env("NO_COLOR", "1");
        Self(spawn_command(command, Some(60_000)).unwrap())
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.0.exp_string(text).unwrap();
        self
    }

    /// Waits for a prompt, and types keys at it.
    #[track_caller]
    fn at(&mut self, prompt: &str, keys: &str) -> &mut Self {
        self.sees(&format!("? {prompt}")).0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    fn leaves_soundly(&mut self) {
        self.sees("All that you confirmed is saved").sees("exit 0").sees(" icanon").sees(" echo ");
    }
}

#[test]
fn a_game_with_the_companion_ends_at_its_slip() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set missions=off");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("What now?", "\r").at("Who won?", "with the companion\r").at("Whom shall the companion play?", "\r");
    terminal.sees("He deploys first").at("What next?", "\r").sees("Turn 1").at("What next?", "tick losses\r");
    terminal.at("Mercia's losses", "\r").at("East Anglia's losses", &format!("{DOWN} ").repeat(4));
    terminal.0.send("\r").unwrap();
    terminal.0.flush().unwrap();
    terminal.sees("East Anglia is broken");
    terminal.at("What next?", "\r").at("Who won?", "\r").sees("4-0");
}

#[test]
fn three_answers_give_the_first_battle_and_four_its_result() {
    let folder = Folder::empty();
    let mut terminal = Terminal::open(&folder, "");
    terminal
        .at("Which campaign?", "six kingdoms\r")
        .at("Which power is yours?", "\r")
        .at("What shall its folder", "\r");
    terminal.sees("Battle 1:").sees("Attacker").sees("Ground");
    terminal.at("What now?", "\r").at("Who won?", "\r").at("The score and a note", "4G-2 The fyrd broke\r");
    terminal.sees("This will be recorded").at("Is that right?", "\r").sees("Battle 1 is recorded.");
    terminal.at("What now?", "\x03").leaves_soundly();
    let report = folder.ok("-C six-kingdoms report --format md -o -");
    assert!(report.contains("4G-2") && report.contains("> The fyrd broke"), "{report}");
}

#[test]
fn an_option_is_one_tick_away() {
    let folder = Folder::empty();
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("Which campaign?", "the successors\r").at("Which power is yours?", "options\r");
    terminal.at("Which options?", "fortune \r").sees("Fortune on").0.send("\r").unwrap();
    terminal.0.flush().unwrap();
    terminal.at("What shall its folder", "\r").at("What now?", "\x03").leaves_soundly();
    assert!(folder.ok("-C successors rules").contains("An extra: Fortune"));
}

#[test]
fn another_mission_is_taken_and_its_ending_is_the_result() {
    let folder = Folder::campaign("six-kingdoms --seed 1");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("What now?", "\r").at("Who won?", "another mission\r").at("Which mission?", &format!("{DOWN}\r"));
    terminal.at("Who won?", "\r").at("The score and a note", "\r").sees("How did it end?");
    terminal.at("Is that right?", "\r").at("What now?", "\x03").leaves_soundly();
    assert!(folder.ok("report --turn 1 --format md -o -").contains("”, which ended “"));
}

#[test]
fn esc_goes_back_and_the_wizard_gives_the_same_state_as_flags() {
    let by_wizard = Folder::club();
    let by_flags = Folder::club();
    let mut terminal = Terminal::open(&by_wizard, "play");
    terminal
        .at("What now?", "\r")
        .at("Who won?", "\r")
        .at("The score", "\r")
        .at("Is that right?", ESC)
        .at("The score", ESC);
    terminal.at("Who won?", &format!("{DOWN}\r")).at("The score", "\r").at("Is that right?", "\r").sees("is recorded");
    terminal.at("What now?", ESC).leaves_soundly();
    by_flags.ok(&format!("result --winner {}", by_flags.side("defender")));
    assert_eq!(by_wizard.status(), by_flags.status());
}

#[test]
fn ctrl_c_abandons_an_unconfirmed_result_and_undo_is_offered() {
    let folder = Folder::club();
    let start = folder.status();
    folder.ok("result --draw");
    let mut terminal = Terminal::open(&folder, "");
    terminal.sees("What came of battle 1").at("What now?", "undo\r").sees("Undone: the result of battle 1 (drawn)");
    terminal
        .at("What now?", "\r")
        .at("Who won?", "\r")
        .at("The score", "\r")
        .at("Is that right?", "\x03")
        .leaves_soundly();
    assert_eq!(folder.status(), start);
}

#[test]
fn a_half_filled_slip_outlasts_the_terminal() {
    let folder = Folder::club();
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("What now?", "\r").at("Who won?", "nobody\r").at("The score", "2-2 Night fell\r");
    terminal.at("Is that right?", "\x03").leaves_soundly();
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("What now?", "\r").sees("opens as you left it").at("Who won?", "\r").at("The score", "\r");
    terminal.at("Is that right?", "\r").at("What now?", "\x03").leaves_soundly();
    let report = folder.ok("report --battle 1 --format md -o -");
    assert!(["draw", "2-2", "Night fell"].iter().all(|words| report.contains(words)), "{report}");
}

#[test]
fn a_plan_opens_after_an_undo_with_the_players_own_changes() {
    let folder = Folder::campaign("hispania --seed 1 --play Carthage");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("The staff's plan", "Army of Hamilcar (\r").at("The Army of Hamilcar", "hold\r");
    terminal.at("The staff's plan", "\r").at("The staff's plan", ESC).at("What now?", "undo\r");
    terminal.sees("Undone").sees("Your choice.").0.send_control('c').unwrap();
    terminal.leaves_soundly();
}

#[test]
fn the_players_own_dice_are_typed_in() {
    let folder = Folder::campaign(&format!("\"{}\" --dice ask --set attacks=1", crate::program::CLUB));
    let mut terminal = Terminal::open(&folder, "--dice ask");
    terminal.at("Your roll:", "1 1 1 1 1 9\r").sees("is not on a D6").at("Your roll:", "1 1 1 1 1 6\r");
    terminal.sees("into Latium").at("What now?", "\x03").leaves_soundly();
}

#[test]
fn an_earlier_result_is_corrected_as_amend_would() {
    let by_wizard = Folder::club();
    let by_flags = Folder::club();
    let defender = by_flags.side("defender");
    by_wizard.ok("result --draw");
    let mut terminal = Terminal::open(&by_wizard, "");
    terminal.at("What now?", "more\r").at("What would you like?", "correct\r").at("Which result was wrong?", "\r");
    // The draw is offered first, and the defender is just above it.
    terminal.at("Who won?", "\x1b[A\r").at("The score", "\r").at("Make the correction?", "\r");
    terminal.sees("Battle 1 is corrected.").at("What now?", "\x03").leaves_soundly();
    by_flags.ok(&format!("result --winner {defender}"));
    assert_eq!(by_wizard.status(), by_flags.status());
}

#[test]
fn a_question_leads_to_undo_and_the_computers_battles_are_diced_together() {
    let folder = Folder::campaign("hispania --seed 1 --play Carthage");
    let start = folder.status();
    folder.ok("answer done");
    let mut terminal = Terminal::open(&folder, "");
    terminal
        .at("The Army of Hamilcar", "undo\r")
        .at("What now?", "undo\r")
        .at("The staff's plan", "\x03")
        .leaves_soundly();
    assert_eq!(folder.status(), start);

    let folder = Folder::campaign("successors --seed 1");
    Terminal::open(&folder, "")
        .at("What now?", "dice all\r")
        .sees("Turn 1 is over")
        .at("What now?", "\x03")
        .leaves_soundly();
    assert!(folder.status()["turn"] == 2 && folder.ok("undo").contains("the dicing of"));
}

#[test]
fn a_plan_is_changed_and_given_and_an_army_is_left_to_the_staff_and_taken_back() {
    let folder = Folder::campaign("hispania --seed 1 --play Carthage");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("The staff's plan", "Army of Hamilcar (\r").at("The Army of Hamilcar", "always give\r");
    terminal.at("Which answer", "hold\r").at("The staff's plan", "\r").sees("keeps the Army of Hamilcar in Turdetania");
    terminal.at("The staff's plan", ESC).at("What now?", "(1 in force)\r").at("What is done", "Hamilcar\x1b[D\r");
    terminal.at("The staff's plan", "\x03").leaves_soundly();
    assert!(!folder.ok("staff --list").contains("always “"));
}

#[test]
fn the_history_is_searched_by_power_and_then_by_words_and_an_event_is_explained() {
    let folder = Folder::campaign("hispania --seed 1");
    folder.ok("run --turns 2");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("What now?", "more\r").at("What would you like?", "search\r").at("Look for what?", "one power\r");
    terminal.at("Which power?", "carthage\r").sees("Turn 4, 233 BC").at("And now?", "words\r");
    terminal.at("Which words?", "zebra\r").sees("No event fits.").at("And now?", "words\r");
    terminal.at("Which words?", "destroyed\r").sees("Turn 3, 234 BC").at("And now?", "why\r");
    terminal.at("Which event?", "\r").sees("D6").at("And now?", ESC).at("What now?", "\x03").leaves_soundly();
}

#[test]
fn a_strange_troop_type_is_asked_about_and_keeps_its_name() {
    let folder = Folder::club();
    let mut terminal = Terminal::open(&folder, "");
    terminal
        .at("What now?", "more\r")
        .at("What would you like?", "figures\r")
        .at("What would you like to change?", "\r");
    terminal
        .at("What is it called?", "Iberians\r")
        .at("What is in it?", "2xCv, 6 scutarii\r")
        .at("What do", "auxilia\r");
    terminal.sees("Iberians (8 units)").at("What would you like to change?", "\x03").leaves_soundly();
    assert!(folder.read("collection.yaml").contains("troops:\n  scutarii: auxilia"));
}

const LAST_STAND: &str = "rules: dies-martis
regions: { Rock: { borders: Plain }, Plain: { borders: Hills }, Hills: {} }
powers: { Rome: { holds: Rock }, Veii: { holds: Plain }, Tibur: { holds: Hills, active: no } }
events: [{ turn: 2, power: Veii, gains: Rock }]";

#[test]
fn a_player_whose_power_falls_is_told_and_may_take_another() {
    let folder = Folder::empty();
    folder.write("last.yaml", LAST_STAND).ok("new last.yaml . --play Rome --seed 1");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("", "\r").sees("Rome is no more");
    terminal.at("Rome is out of the war", "\r").at("Which power will you play?", "Veii\r");
    terminal.at("What now?", "\x03").leaves_soundly();
    assert!(folder.ok("players").contains("Veii   a person"));
}

#[test]
fn a_unit_is_named_on_the_slip_and_renamed_from_its_page() {
    let folder = Folder::campaign("six-kingdoms --seed 1");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("What now?", "\r").at("Who won?", "\r").at("The score and a note", "\r");
    terminal.at("Is that right?", "distinguished\r").at("Which unit distinguished itself?", "\r");
    terminal.sees("The slip says").at("Is that right?", "\r");
    terminal.at("What now?", "more:\r").at("What would you like?", "the roll\r").at("Whose page?", "(unit\r");
    terminal.sees("1 battle").at("And now?", "rename\r").at("What shall it be called?", " Reborn\r");
    terminal.sees("a new name").at("What now?", "leave\r").leaves_soundly();
    assert!(folder.ok("roll").contains(" Reborn"));
}

#[test]
fn numbers_that_are_typed_at_a_list_of_ticks_count_or_are_refused() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set missions=off");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("What now?", "\r").at("Who won?", "with the companion\r").at("Whom shall the companion play?", "\r");
    terminal.sees("He deploys first").at("What next?", "\r").sees("Turn 1").at("What next?", "tick losses\r");
    terminal.at("Mercia's losses", "40\r").sees("names no line").at("Mercia's losses", "7\r");
    terminal.at("East Anglia's losses", "2, 3,5-6\r").sees("East Anglia is broken");
    terminal.at("What next?", "\r").at("Who won?", "\r").sees("4-1");
}

#[test]
fn a_mistyped_score_is_refused_and_the_note_is_read_back() {
    let folder = Folder::club();
    let mut terminal = Terminal::open(&folder, "play");
    terminal.at("What now?", "\r").at("Who won?", "\r").at("The score", "4-O He slips by\r").sees("is not a score");
    terminal.at("The score", &format!("{}4 - 0 He slips by\r", "\x7f".repeat(15)));
    terminal.sees("What was the score?").sees("4-0").sees("What is the note?").sees("He slips by");
}

#[test]
fn choosing_targets_is_among_the_options() {
    let folder = Folder::empty();
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("Which campaign?", "six kingdoms\r").at("Which power is yours?", "options\r");
    terminal.at("Which options?", "a target\r").sees("and Choosing a target").at("Which options?", "\r");
    terminal.sees("Choosing a target on").0.send("\r").unwrap();
    terminal.0.flush().unwrap();
    terminal.at("What shall its folder", "\r").at("What now?", "\x03").leaves_soundly();
}

#[test]
fn a_solo_player_is_told_whom_he_is_at_war_with() {
    let folder = Folder::campaign("lace-wars --seed 11387674558703355760 --play Eisenmark");
    Terminal::open(&folder, "").sees("Eisenmark is at war with ");
}

#[test]
fn whoever_takes_a_side_is_offered_its_decisions_and_sees_which_battles_are_his() {
    let folder = Folder::empty();
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("Which campaign?", "six kingdoms\r").at("Which power is yours?", "Mercia\r");
    terminal.at("These rules give your power nothing to decide", "\r").at("What shall its folder", "\r").sees("Turn 1");
    assert!(folder.ok("-C six-kingdoms rules").contains("Choosing a target"));
    let folder = Folder::campaign("six-kingdoms --seed 1 --play Mercia");
    Terminal::open(&folder, "").sees("Battle 1 (yours): ");
}

#[test]
fn a_list_of_troops_to_buy_shows_its_running_total() {
    let folder = Folder::campaign("hispania --seed 3120315371198259863 --play Carthage");
    folder.ok("answer \"pick units for Army of Hamilcar\"");
    let mut terminal = Terminal::open(&folder, "");
    terminal.at("The staff's plan", &format!("{DOWN}\r")).at("This list, making", "Elephants\r");
    terminal.at("How many of", "9\r").sees("This list will not do yet");
}
