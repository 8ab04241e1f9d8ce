//! The wizard: the same campaign, by menus.

mod agenda;
mod battle;
mod companion;
mod drafts;
mod forms;
mod history;
mod menus;
mod orders;
mod prompt;
mod question;
mod roll;
pub mod setup;
mod slip;
mod start;
mod ticking;

use std::io::{IsTerminal, stderr, stdin};
use std::path::Path;

use self::menus::MenuItem;
use self::prompt::{Asked, Leave, confirm, menu, refuse, select};
use super::documents::show_document;
use super::screen::{DIM, Screen, progress};
use super::{Dice, Done};
use crate::campaign::{Campaign, Span, View};
use crate::engine::DiceMode;
use crate::extras::options;
use crate::model::{PowerId, Refusal, Turn, words};
use crate::report::{self, Edition, Markup, Rulebook};

/// Start the wizard, which leads you through a campaign by menus
#[derive(clap::Args)]
pub struct Play {
    /// Who rolls the dice from now on
    #[arg(long)]
    pub(super) dice: Option<Dice>,
}

impl Play {
    pub fn run(self, folder: &Path) -> Done {
        if !has_terminal() {
            let hint = match Campaign::exists_in(folder) {
                true => "Use `anabasis status`, then `anabasis result --winner POWER` or `anabasis answer TEXT`.",
                false => "Start a campaign with `anabasis new SCENARIO DIR`; `anabasis scenarios` lists them.",
            };
            return Err(Refusal::new("The wizard needs a terminal.").hint(hint));
        }
        let dice = self.dice.map(DiceMode::from);
        let campaign =
            if Campaign::exists_in(folder) { Ok(Campaign::open(folder)?) } else { start::start(folder, dice) };
        match campaign.and_then(|campaign| Wizard { campaign }.run(dice)) {
            Err(Leave::Refused(refusal)) => Err(refusal),
            _ => Ok(()),
        }
    }
}

/// It serves until the program is stopped, so it comes back only with a refusal.
fn to_the_browser(folder: &Path) -> Leave {
    super::serve::for_the_wizard(folder).map_or_else(Leave::Refused, |()| Leave::Quit)
}

fn has_terminal() -> bool {
    stdin().is_terminal() && stderr().is_terminal()
}

/// With no terminal, the answer is no.
pub fn confirms(question: &str) -> bool {
    has_terminal() && matches!(select(question, &["No", "Yes"], 0), Ok(1))
}

/// Says what would happen, and asks. With no terminal there is nobody to ask, and the command itself is the answer.
pub fn confirm_at_a_terminal(effects: &[String], question: &str) -> Done {
    if !has_terminal() {
        return Ok(());
    }
    Screen::new().items("", effects).print()?;
    if confirms(question) { Ok(()) } else { Err(Refusal::new("Nothing was changed.")) }
}

struct Wizard {
    campaign: Campaign,
}

impl Wizard {
    fn view(&self) -> View<'_> {
        self.campaign.at_the_keyboard()
    }

    fn run(mut self, dice: Option<DiceMode>) -> Asked<()> {
        dice.map_or(Ok(()), |dice| self.campaign.set_dice(dice))?;
        self.recall()?;
        let mut action = self.view().question().map(|_| MenuItem::Question);
        loop {
            let chosen = match action.map_or_else(|| self.main_menu(), Ok) {
                // The journal is gone or damaged, so there is no menu to come back to.
                Err(Leave::Refused(refusal)) => return Err(Leave::Refused(refusal)),
                chosen => chosen,
            };
            action = match chosen.and_then(|action| self.act(action)) {
                Ok(moved_on) => self.view().question().filter(|_| moved_on).map(|_| MenuItem::Question),
                Err(Leave::Back) => None,
                Err(Leave::Refused(refusal)) => {
                    refuse(&refusal);
                    None
                }
                Err(Leave::Quit) => break,
            };
        }
        let folder = self.campaign.folder();
        let place = if folder.is_current_folder() { String::new() } else { format!(" in {folder}") };
        Screen::new()
            .line(format!("\nAll that you confirmed is saved{place}. Run `anabasis` here to carry on."))
            .print_anyway();
        Ok(())
    }

    /// Where the story stood.
    fn recall(&self) -> Done {
        let status = self.view().status()?;
        let mut screen = Screen::new();
        screen.line("").title(self.view());
        if self.view().undoable().is_none() {
            screen.line(&self.view().setup().about).latest(self.view(), &status, "The story opens")?;
        } else {
            screen.last_news(self.view(), &status, "Where you left off")?.standings(self.view());
        }
        screen.paragraphs(&status.cautions);
        screen.battles(self.view(), &status, usize::from(status.question.is_none())).gap().print()
    }

    fn main_menu(&mut self) -> Asked<MenuItem> {
        self.campaign.refresh()?;
        menus::main(self.view(), &self.view().status()?)
    }

    /// Says whether the campaign has moved on.
    fn act(&mut self, action: MenuItem) -> Asked<bool> {
        let turn = self.view().board().turn;
        let played = self.view().played_powers();
        let mut screen = Screen::new();
        match action {
            MenuItem::Question => question::ask(&mut self.campaign)?,
            MenuItem::Battle(number) => battle::fight(&mut self.campaign, number)?,
            MenuItem::SkipAhead => _ = screen.line(self.campaign.skip_ahead()?.why),
            MenuItem::DiceTheRest => _ = self.campaign.dice_computers_battles()?,
            MenuItem::Correct => {
                battle::correct(&mut self.campaign)?;
                return self.recall().map(|()| true).map_err(Leave::from);
            }
            MenuItem::Reload => {
                screen.difference(&self.campaign.reload(&[], true)?).gap().print()?;
                confirm("Is it to be in force from now on?", "Yes")?;
                self.campaign.reload(&[], false)?;
            }
            MenuItem::Redo => _ = screen.line(format!("Redone: {}.", self.campaign.redo()?)),
            MenuItem::Undo => {
                screen.line(format!("Undone: {}.", self.campaign.undo()?));
                screen.items("", self.view().orders_lost_to_undo()).title(self.view()).gap().print()?;
                return Ok(true);
            }
            MenuItem::Dice(dice) => self.campaign.set_dice(dice)?,
            MenuItem::TakeAPower => self.take_a_power()?,
            MenuItem::Instructions => agenda::instruct(&mut self.campaign)?,
            MenuItem::Roll => return roll::browse(&mut self.campaign).map(|()| false),
            MenuItem::Referee => forms::referee(&mut self.campaign)?,
            MenuItem::Collection => return forms::collection(&mut self.campaign).map(|()| false),
            MenuItem::Orders => {
                return orders::attend(&mut self.campaign).and_then(|()| self.tell(screen, turn)).map(|()| true);
            }
            MenuItem::More => return menus::more(self.view()).and_then(|action| self.act(action)),
            MenuItem::Browser => return Err(to_the_browser(self.campaign.folder().path())),
            MenuItem::Quit => return Err(Leave::Quit),
            look => return self.look(look).map(|()| false),
        }
        self.tell(screen, turn)?;
        match played[..] {
            [fallen] if self.view().played_powers().is_empty() && !self.view().is_over() => {
                menus::after_a_fall(self.view(), fallen)?.map_or(Ok(true), |action| self.act(action))
            }
            _ => Ok(true),
        }
    }

    fn take_a_power(&mut self) -> Asked<()> {
        let campaign = self.view();
        let played = campaign.played_powers();
        let mut powers = campaign.board().powers_on_map();
        powers.retain(|&power| !played.contains(&power) && campaign.can_win(power));
        let setup = campaign.setup();
        let entry = |power: PowerId| {
            let name = &setup.powers[power].name;
            let size = words::count(campaign.board().regions_of(power).count(), campaign.module().about.region);
            (name.clone(), format!("{name} ({})", setup.terms.say(size)))
        };
        let taken = menu("Which power will you play?", &powers.into_iter().map(entry).collect::<Vec<_>>())?;
        // A solo player's old power goes to the computer. A referee's players keep theirs.
        let seats = setup.powers.each().filter(|&(power, _)| campaign.is_played(power) && played.len() <= 1);
        let given_up = seats.map(|(_, power)| (power.name.clone(), "computer".to_owned()));
        let changes: Vec<_> = given_up.chain([(taken, "person".to_owned())]).collect();
        let mut ticked = options::of(setup);
        start::offer_decisions(&mut ticked)?;
        let settings = options::changes(setup, &ticked);
        self.campaign.hand_over(&changes)?;
        if !settings.is_empty() {
            self.campaign.set(&settings)?;
        }
        Ok(())
    }

    /// What a change brought about.
    fn tell(&self, mut screen: Screen, turn_before: Turn) -> Asked<()> {
        let status = self.view().status()?;
        screen.line("").latest(self.view(), &status, "What happened")?;
        if status.finished {
            screen.standings(self.view());
        }
        if status.turn > turn_before || status.finished {
            screen.gap().styled(DIM, "", format!("Turn {turn_before} is over. The menu can write the latest report."));
            screen.title(self.view());
        }
        if status.question.is_none() {
            screen.battles(self.view(), &status, 0);
        }
        Ok(screen.gap().print()?)
    }

    fn look(&self, at: MenuItem) -> Asked<()> {
        let campaign = self.view();
        let turn = self.view().board().turn;
        let mut screen = Screen::new();
        let recent = || campaign.stories(&Span::Turns(turn - 1..=turn));
        screen.line("");
        match at {
            MenuItem::Report => {
                show_document(&self.campaign, |campaign| report::turn_report(campaign, Edition::Latest, Markup::Html))?
            }
            MenuItem::BattleReport(number) => battle::write_up(&self.campaign, number)?,
            MenuItem::Chronicle => show_document(&self.campaign, |campaign| report::chronicle(campaign, Markup::Html))?,
            MenuItem::Map => show_document(&self.campaign, |campaign| {
                let _working = progress(None);
                report::map_document(campaign, None, report::MapFormat::Png(None))
            })?,
            MenuItem::Story => _ = screen.stories(&recent()?),
            MenuItem::SetAside => _ = screen.table(&campaign.set_aside_table()?),
            MenuItem::Rules => _ = screen.rulebook(&Rulebook::of(campaign.module(), Some(campaign.setup()))),
            MenuItem::Why => return history::explain(campaign, &recent()?),
            MenuItem::History => return history::search(campaign),
            _ => _ = screen.standings(campaign).armies(campaign),
        }
        Ok(screen.gap().print()?)
    }
}
