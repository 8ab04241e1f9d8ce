use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::screen::{BOLD, DIM, Screen, shell_word};
use super::{Done, actions, wizard};
use crate::campaign::{Campaign, DefaultOrders, Letter, OrderSettings, ReadBack, Sender, Viewer};
use crate::model::{Refusal, Turn, words};

/// How many passed-over lines of each file are shown.
const SHOWN: usize = 100;

/// Take written orders, or with no file, show who has not sent any
///
/// One order a line, as `ARMY: move to PLACE` or `POWER: declare war on POWER`. Greetings, signatures and quoted
/// replies are passed over. Orders stay sealed until everyone's are in, and until then a later file replaces an
/// earlier one for the same army.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("act").args(["files", "close", "withdraw", "reader"]))]
#[command(group = clap::ArgGroup::new("settings").multiple(true).conflicts_with_all(["files", "withdraw", "reader"]))]
pub struct Orders {
    /// Text files, pasted mail or .eml files; - is standard input
    files: Vec<PathBuf>,
    /// The power, or its player, that they speak for; by default, the player that a mail is from, or the first order's
    #[arg(long, value_name = "POWER", requires = "files")]
    from: Option<String>,
    /// The files may hold orders for every power
    #[arg(long, conflicts_with = "from", requires = "files")]
    everyone: bool,
    /// Read the orders back, and take none
    #[arg(long, requires = "files")]
    dry_run: bool,
    /// Show this power's own orders, and nobody else's
    #[arg(long = "for", value_name = "POWER")]
    reader: Option<String>,
    /// Take back this power's orders, so that it is waited for again
    #[arg(long, value_name = "POWER")]
    withdraw: Option<String>,
    /// Wait no longer: the orders that are in are carried out, and the other powers do the default
    #[arg(long)]
    close: bool,
    /// Close them without being asked to confirm
    #[arg(long, requires = "close")]
    yes: bool,
    /// When orders are due, such as 2027-03-09, or `none`
    #[arg(long, value_name = "DAY", group = "settings", conflicts_with = "close")]
    deadline: Option<String>,
    /// What a power that sends none does
    #[arg(long, group = "settings")]
    default: Option<Fallback>,
    /// Whether orders are held until everyone's are in; with `no`, the players move in turn
    #[arg(long, value_name = "yes|no", group = "settings", conflicts_with = "close", hide_possible_values = true)]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    sealed: Option<bool>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Fallback {
    /// The computer moves for it
    Computer,
    /// Its armies stay where they are
    Hold,
}

impl Orders {
    pub fn run(self, folder: &Path) -> Done {
        let default = self.default.map(|default| match default {
            Fallback::Computer => DefaultOrders::Computer,
            Fallback::Hold => DefaultOrders::Hold,
        });
        let settings = OrderSettings { deadline: self.deadline.clone(), default, sealed: self.sealed };
        match &self.withdraw {
            _ if !self.files.is_empty() => self.take(folder),
            _ if self.close => self.close(folder, default),
            _ if settings != OrderSettings::default() => change_settings(folder, &settings),
            Some(power) => withdraw(folder, power),
            None => self.show(folder),
        }
    }

    fn show(&self, folder: &Path) -> Done {
        let campaign = Campaign::open(folder)?;
        let reader = self.reader.as_ref().map(|power| campaign.referee().find_power_or_player(power)).transpose()?;
        let view = campaign.view(reader.map_or(Viewer::Referee, Viewer::Power));
        let mut screen = Screen::new();
        screen.table(&view.orders_table());
        if let Some(undone) = reader.map(|power| view.undone_orders(power)).filter(|undone| !undone.is_empty()) {
            screen.gap().line("An undo took back these orders, which can be sent again:").items("  ", &undone);
        }
        screen.print()
    }

    fn take(&self, folder: &Path) -> Done {
        let read =
            |file: &PathBuf| if file == Path::new("-") { Letter::pasted(std::io::stdin()) } else { Letter::read(file) };
        let letters = self.files.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let mut campaign = Campaign::open_locked(folder)?;
        let mut screen = Screen::new();
        let stated = self.from.as_ref().map(|power| campaign.referee().find_power_or_player(power)).transpose()?;
        let sender = stated.map_or(if self.everyone { Sender::Everyone } else { Sender::Unstated }, Sender::Power);
        if self.dry_run {
            read_back_each(&mut screen, &campaign.read_orders(&letters, sender)?);
            return screen.gap().line("A dry run: no order was taken.").print();
        }
        let before = Pause::of(&campaign);
        let taken = campaign.take_orders(&letters, sender);
        let taken = taken.map_err(|refusal| self.naming(&campaign.sound_letters(&letters, sender), folder, refusal))?;
        read_back_each(&mut screen, &taken);
        reply(&mut screen, &campaign, &before)
    }

    /// Ends a refusal with the sound letters that the faulty ones have kept out, and the command that takes them.
    fn naming(&self, sound: &[usize], folder: &Path, refusal: Refusal) -> Refusal {
        if sound.is_empty() || sound.len() == self.files.len() {
            return refusal;
        }
        let files: Vec<String> = sound.iter().map(|&at| self.files[at].display().to_string()).collect();
        let (has, them) = if files.len() == 1 { ("has", "it") } else { ("have", "them") };
        let cause: Vec<String> = [refusal.cause].into_iter().chain(refusal.action.map(actions::as_command)).collect();
        Refusal::new(cause.join("\n")).hint(format!(
            "No order was taken, not even from {}, which {has} no fault. To take {them}: `{}`",
            words::list(&files),
            self.command_for(&files, folder)
        ))
    }

    /// This command, with other files.
    fn command_for(&self, files: &[String], folder: &Path) -> String {
        let folder = folder.display().to_string();
        let mut command = vec!["anabasis"];
        if folder != "." {
            command.extend(["-C", &folder]);
        }
        command.push("orders");
        command.extend(files.iter().map(String::as_str));
        command.extend(self.from.iter().flat_map(|power| ["--from", power]));
        command.extend(self.everyone.then_some("--everyone"));
        command.into_iter().map(shell_word).collect::<Vec<_>>().join(" ")
    }

    fn close(&self, folder: &Path, default: Option<DefaultOrders>) -> Done {
        if !self.yes
            && let Some(effect) = Campaign::open(folder)?.referee().effect_of_closing_with(default)
        {
            wizard::confirm_at_a_terminal(&[effect], "Close the orders?")?;
        }
        let mut campaign = Campaign::open_locked(folder)?;
        campaign.close_orders_with(default)?;
        Screen::new().table(&campaign.view(Viewer::Public).orders_table()).print_after_change(&campaign)
    }
}

fn withdraw(folder: &Path, power: &str) -> Done {
    let mut campaign = Campaign::open_locked(folder)?;
    let power = campaign.referee().find_power_or_player(power)?;
    let before = Pause::of(&campaign);
    campaign.withdraw_orders(power)?;
    reply(Screen::new().line(campaign.referee().withdrawal(power)), &campaign, &before)
}

fn change_settings(folder: &Path, settings: &OrderSettings) -> Done {
    let mut campaign = Campaign::open_locked(folder)?;
    campaign.change_order_settings(settings)?;
    Screen::new().table(&campaign.view(Viewer::Public).orders_table()).print()
}

/// Where play stands. A letter that is only filed leaves it as it was.
#[derive(PartialEq)]
struct Pause {
    turn: Turn,
    /// Its key. None while orders are held.
    question: Option<String>,
    is_held: bool,
}

impl Pause {
    fn of(campaign: &Campaign) -> Self {
        let public = campaign.view(Viewer::Public);
        let question = public.question().map(|question| question.key.clone());
        Self { turn: public.board().turn, question, is_held: public.awaited_orders().is_some() }
    }
}

/// Ends a player's reply with what all may know. If play has moved on, the referee's news follows under a rule.
fn reply(screen: &mut Screen, campaign: &Campaign, before: &Pause) -> Done {
    let public = campaign.view(Viewer::Public);
    screen.table(&public.orders_table());
    if campaign.at_the_keyboard().viewer() != Viewer::Referee {
        return screen.print_after_change(campaign);
    }
    if Pause::of(campaign) != *before {
        return end_reply(screen).print_after_change(campaign);
    }
    let advice = "Nothing is carried out until all are in, or the referee closes the orders.";
    screen.paragraphs(public.awaited_orders().map(|awaited| format!("{awaited} {advice}"))).print_anyway();
    Ok(())
}

pub(super) fn end_reply(screen: &mut Screen) -> &mut Screen {
    banner(screen, "FOR THE REFEREE ONLY: send on nothing below")
}

fn banner<'a>(screen: &'a mut Screen, text: &str) -> &'a mut Screen {
    let rule = "=".repeat(40);
    screen.heading(&rule).styled(BOLD, "", text).styled(BOLD, "", &rule)
}

/// Where several players' orders are read back, each part is headed with who may see it.
fn read_back_each(screen: &mut Screen, letters: &[ReadBack]) {
    let players: BTreeSet<&String> = letters.iter().flat_map(|letter| &letter.players).collect();
    if players.len() < 2 {
        return letters.iter().for_each(|letter| read_back(screen, letter));
    }
    for letter in letters {
        let heading = match letter.players.len() {
            1 => format!("FOR {} ALONE: send this part to nobody else", words::list(&letter.players).to_uppercase()),
            _ => "FOR NO PLAYER: this part holds several players' orders".to_owned(),
        };
        read_back(banner(screen, &heading), letter);
    }
    banner(screen, "FOR ANY PLAYER");
}

pub(super) fn read_back(screen: &mut Screen, letter: &ReadBack) {
    screen.heading(format!("{}: orders of {}", letter.file, words::list(&letter.powers)));
    screen.items("  ", &letter.orders).items("  ", &letter.notes);
    for (line, text) in letter.passed_over.iter().take(SHOWN) {
        screen.styled(DIM, "  ", format!("Passed over line {line}: {text}"));
    }
    if let Some(more) = letter.passed_over.len().checked_sub(SHOWN).filter(|&more| more > 0) {
        screen.styled(DIM, "  ", format!("Passed over {more} more."));
    }
}
