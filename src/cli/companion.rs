//! The companion by flags, and its page as text, which the wizard shows too.

use std::path::Path;

use super::screen::{Screen, print_json, shell_word};
use super::{Done, name_and_value};
use crate::campaign::{Campaign, Fate, SoloBattle, SoloStep};
use crate::model::{Refusal, name, words};
use crate::tabletop::companion::{Item, Page, Stage, TickList, TurnForm};

/// Play a battle against the solo opponent, a turn at a time
///
/// With no flags, it shows where the game stands. What you do not tick or answer stays as it was. The wizard and the
/// browser ask the same, and carry on the same game.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("step").args(["begin", "next", "stop", "back", "play_on", "record"]))]
#[command(group = clap::ArgGroup::new("report").args(["next", "stop"]))]
pub struct Companion {
    /// The battle's number; by default, the first open one
    id: Option<u32>,
    /// Begin a game, in which it plays the side that nobody plays, or this one, or `both`
    #[arg(long, value_name = "POWER", num_args = 0..=1, require_equals = true)]
    begin: Option<Option<String>>,
    /// Go on: you have deployed, or the turn is over
    #[arg(long)]
    next: bool,
    /// End the game with this turn
    #[arg(long)]
    stop: bool,
    /// An answer to one of the page's questions, such as `fighting` or `left`
    #[arg(long, value_name = "WORDS", requires = "report")]
    answer: Vec<String>,
    /// Tick a power's losses (`Rome=3,4,camp`), those gone by the exit (`exit=1`), or objectives on fire (`fire=2`)
    #[arg(long, value_name = "LIST=ITEMS", value_parser = name_and_value, requires = "report")]
    tick: Vec<(String, String)>,
    /// Take such ticks off again
    #[arg(long, value_name = "LIST=ITEMS", value_parser = name_and_value, requires = "report")]
    untick: Vec<(String, String)>,
    /// Take the last step back
    #[arg(long)]
    back: bool,
    /// Play another turn, although the game seems over
    #[arg(long)]
    play_on: bool,
    /// Record the result of a game that is over
    #[arg(long)]
    record: bool,
    /// Show the solo general's plan and reasons, once the game is over
    #[arg(long)]
    reasons: bool,
    /// Print the page as JSON
    #[arg(long, conflicts_with = "record")]
    json: bool,
}

impl Companion {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open(folder)?;
        let file = campaign.referee().battle(self.id)?;
        if self.record {
            let unfinished = Refusal::new(format!("The companion has no finished game of battle {}.", file.number));
            let slip = campaign.referee().solo_slip(&campaign.referee().undecided(Some(file.number))?)?;
            campaign
                .record_slip(file.number, &slip.ok_or(unfinished.hint("Play it out, or use `anabasis result`."))?)?;
            return Screen::new().line(campaign.at_the_keyboard().receipt(file.number)?).print_after_change(&campaign);
        }
        let mut battle = campaign.referee().solo_battle(&file)?;
        let sides = self.begin.as_ref().map(|typed| campaign.referee().solo_sides(&file.battle, typed.as_deref()));
        if let Some(step) = sides.transpose()?.map(SoloStep::Begin).map(Ok).or_else(|| self.step(&battle)) {
            campaign.step_solo(&battle, &step?)?;
            battle = campaign.referee().solo_battle(&file)?;
        }
        let page = battle.page();
        if self.json {
            return print_json(&page);
        }
        let mut screen = Screen::new();
        let command = format!("anabasis companion {}", file.number);
        match page {
            Some(page) => {
                screen
                    .companion(&page)
                    .paragraphs(page.is_sealed.then_some("You move first. Do so before you read on."));
                if page.stage != Stage::Over || self.reasons {
                    screen.orders(&page);
                }
                if file.fate == Fate::Open {
                    screen.flags(&page, &command);
                }
            }
            None => {
                screen.paragraphs(battle.is_displaced.then_some(SoloBattle::DISPLACED));
                screen.line(format!("The companion has not begun battle {}.", file.number));
                screen.items("", (file.fate == Fate::Open).then(|| format!("To begin: {command} --begin")));
            }
        }
        screen.print()
    }

    fn step(&self, battle: &SoloBattle) -> Option<Result<SoloStep, Refusal>> {
        let form = || battle.page().map_or(Ok(TurnForm::default()), |page| self.filled_in(page.form));
        Some(match self {
            Self { next: true, .. } => form().map(SoloStep::Next),
            Self { stop: true, .. } => form().map(SoloStep::Stop),
            Self { back: true, .. } => Ok(SoloStep::Back),
            Self { play_on: true, .. } => Ok(SoloStep::PlayOn),
            _ => return None,
        })
    }

    fn filled_in(&self, mut form: TurnForm) -> Result<TurnForm, Refusal> {
        for typed in &self.answer {
            let options = form.questions.iter().enumerate().flat_map(|(question, it)| {
                it.options.iter().enumerate().map(move |(at, option)| ((question, at), &*option.label))
            });
            let (question, at) = name::find(typed, "an answer to this page's questions", options)?;
            form.questions[question].chosen = at;
        }
        for (ticked, (list, items)) in
            self.tick.iter().map(|it| (true, it)).chain(self.untick.iter().map(|it| (false, it)))
        {
            let lists = form.lists.iter().enumerate().map(|(at, list)| (at, &*list.key));
            let at = name::find(list, "one of this page's lists", lists)?;
            for typed in items.split(',').filter(|typed| !typed.trim().is_empty()) {
                for item in find_items(&form.lists[at], typed)? {
                    form.lists[at].items[item].ticked = ticked;
                }
            }
        }
        Ok(form)
    }
}

/// A unit's number may be given without the sheet's mark before it, and "3" is all of 3a to 3d.
fn find_items(list: &TickList, typed: &str) -> Result<Vec<usize>, Refusal> {
    let is_meant = |item: &Item| {
        let number = item.key.trim_matches(char::is_alphabetic);
        name::fold(&item.key) == name::fold(typed) || item.is_unit && number == typed.trim()
    };
    let meant: Vec<usize> = (0..list.items.len()).filter(|&at| is_meant(&list.items[at])).collect();
    Some(meant).filter(|meant| !meant.is_empty()).ok_or_else(|| {
        Refusal::new(format!("{} is not on the list {}.", words::quoted(typed.trim()), words::quoted(&list.prompt)))
            .hint(format!("It has {}.", words::list(list.items.iter().map(|item| &item.key))))
    })
}

impl Screen {
    /// All of a page that may be read before the player's own move.
    pub fn companion(&mut self, page: &Page) -> &mut Self {
        self.heading(&page.heading).items("", &page.lead).items("", &page.standing)
    }

    /// The rest: his deployment, his orders, or his reasons.
    pub fn orders(&mut self, page: &Page) -> &mut Self {
        for army in &page.armies {
            self.heading(&army.power);
            self.items("  - ", army.deployment.iter().filter(|_| page.stage == Stage::Deployment));
            self.items("  !  ", &army.news);
            self.items("  ", army.stance.iter().map(|(name, words)| format!("{name}. {words}")));
            self.numbered(army.orders.iter().map(|order| format!("{}: {}", order.who, order.text)));
            self.items("  ", &army.notes).items("  ", &army.reasons);
        }
        self.paragraphs((page.stage == Stage::Turn && page.turn == 1).then_some(Page::HOW));
        self.paragraphs((!page.record.is_empty()).then(|| format!("For the report: {}", page.record.join(" ")))).gap()
    }

    fn flags(&mut self, page: &Page, command: &str) -> &mut Self {
        self.gap();
        for question in &page.form.questions {
            let options = question.options.iter().map(|option| shell_word(&option.label.to_lowercase()));
            let now = &question.options[question.chosen].label;
            self.line(format!("{} --answer {} (now: {})", question.prompt, words::either(options), now.to_lowercase()));
        }
        for list in &page.form.lists {
            let ticked: Vec<&str> = list.items.iter().filter(|item| item.ticked).map(|item| &*item.key).collect();
            let now = if ticked.is_empty() { "none".to_owned() } else { ticked.join(", ") };
            let units =
                list.items.iter().find(|item| item.is_unit).map(|it| format!("units' numbers such as {}", it.key));
            let others = list.items.iter().filter(|item| !item.is_unit).map(|item| words::quoted(&item.key));
            let items = words::list(units.into_iter().chain(others));
            self.line(format!("{}: --tick {}=… takes {items} (now: {now})", list.prompt, shell_word(&list.key)));
        }
        self.line(match page.stage {
            Stage::Over => format!("To record the result: {command} --record. For what he was thinking: --reasons"),
            _ => format!("Then: {command} --next"),
        })
    }
}
