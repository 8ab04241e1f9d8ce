use std::path::{Path, PathBuf};

use super::Done;
use super::screen::Screen;
use crate::campaign::{Campaign, Photo, ResultEntry, Slip, SlipForm, Verdict};
use crate::model::{Refusal, words};

/// Record a battle's result
///
/// Whatever else the rules need to know becomes the open question, for `anabasis answer`.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("verdict").required(true))]
pub struct Record {
    /// The battle's number; by default, the first open one
    id: Option<u32>,
    #[command(flatten)]
    result: ResultFlags,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(clap::Args)]

pub struct ResultFlags {
    /// Who won
    #[arg(long, value_name = "POWER", group = "verdict")]
    winner: Option<String>,
    /// Nobody won
    #[arg(long, group = "verdict")]
    draw: bool,
    /// How the mission ended, as its sheet names it, such as "got away"
    #[arg(long, value_name = "NAME", group = "verdict")]
    ending: Option<String>,
    /// Dice the battle
    #[arg(long, group = "verdict")]
    auto: bool,
    /// The units that a side lost: numbers on the sheet (Rome=#2, Rome=2,5-7 or Rome=T1,T4), names or types (Rome=2xBd), or Rome=none
    #[arg(long, value_name = "POWER=UNITS", value_parser = super::name_and_value)]
    lost: Vec<(String, String)>,
    /// The points that a side has left; a sum such as 2220-450 will do
    #[arg(long, value_name = "POWER=POINTS", value_parser = super::name_and_value)]
    left: Vec<(String, String)>,
    /// A side whose general fell
    #[arg(long, value_name = "POWER")]
    general_fell: Vec<String>,
    /// A side whose general did not fall
    #[arg(long, value_name = "POWER")]
    general_lived: Vec<String>,
    /// What became of a side's general, in place of a die: wounded, captured or killed
    #[arg(long, value_name = "POWER=FATE", value_parser = super::name_and_value)]
    fate: Vec<(String, String)>,
    /// How many units each side destroyed (never their points), the winner first (after a draw, the attacker): 4-2, or 4G-1C with a general and a camp
    #[arg(long)]
    score: Option<String>,
    /// The one unit that distinguished itself: its name, or its side and its number on the sheet (Rome=3 or Rome=T3)
    #[arg(long, value_name = "UNIT")]
    distinguished: Option<String>,
    /// A few words for the report
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
    /// A picture for the report, which is kept with the campaign
    #[arg(long, value_name = "FILE")]
    photo: Vec<PathBuf>,
    /// The referee decided it, and it was not fought
    #[arg(long, conflicts_with = "auto")]
    ruled: bool,
}

impl ResultFlags {
    pub fn entry(self) -> Result<ResultEntry, Refusal> {
        let Self {
            winner,
            draw,
            ending,
            auto,
            lost,
            left,
            general_fell,
            general_lived,
            fate,
            score,
            distinguished,
            note,
            photo,
            ruled,
        } = self;
        let verdict = match winner.map(Verdict::Winner).or(ending.map(Verdict::Ending)) {
            Some(verdict) => verdict,
            None if draw => Verdict::Draw,
            None if auto => Verdict::Dice,
            None => Verdict::Unchanged,
        };
        let photos = photo.iter().map(Photo::read).collect::<Result<_, _>>()?;
        let said = |sides: Vec<String>, fell| sides.into_iter().map(move |side| (side, fell));
        let general_fell = said(general_fell, true).chain(said(general_lived, false)).collect();
        Ok(ResultEntry {
            verdict,
            lost,
            left,
            general_fell,
            fates: fate,
            score,
            distinguished,
            note,
            photos,
            ruled,
            remove_photos: None,
        })
    }
}

impl Record {
    pub fn run(self, folder: &Path) -> Done {
        let entry = self.result.entry()?;
        let mut campaign = if self.dry_run { Campaign::open(folder)? } else { Campaign::open_locked(folder)? };
        let view = campaign.at_the_keyboard();
        let file = view.undecided(self.id)?;
        let slip = view.read_entry(&file, &entry, Slip::default())?;
        let mut screen = Screen::new();
        if self.dry_run {
            screen.line(format!("A dry run of battle {}: nothing has changed.", file.number));
            if entry.verdict == Verdict::Dice {
                screen.line(format!("The odds are {}.", view.card(&file)?.odds_in_words()));
            }
            let form = view.slip_form(&file)?;
            let caveats = form.queries(&slip).into_iter().chain(form.still_to_ask(&slip));
            let effects = view.preview(file.battle.key, &slip.for_the_rules());
            return screen.read_back(&form, &slip).effects(&effects).paragraphs(caveats).print();
        }
        let queries = view.queries(&file, &slip);
        campaign.record(Some(file.number), &entry)?;
        let view = campaign.at_the_keyboard();
        let file = view.battle(Some(file.number))?;
        let not_taken = view.proposals_not_taken(&file)?.into_iter().map(|(_, proposal)| {
            format!("{} `anabasis log --set-aside` has it.", view.proposal_in_words(&file, &proposal))
        });
        screen.line(view.receipt(file.number)?).items("", not_taken).items("", queries).print_after_change(&campaign)
    }
}

impl Screen {
    pub fn read_back(&mut self, form: &SlipForm, slip: &Slip) -> &mut Self {
        let mut lines = form.read_back(slip);
        lines.extend(slip.note.clone().map(|note| ("What is the note?".to_owned(), note)));
        if !lines.is_empty() {
            self.heading("The slip says");
        }
        self.items("  - ", lines.iter().map(|(asked, said)| format!("{asked} {said}")));
        self.items(
            "  - ",
            slip.photos.first().map(|_| format!("It has {}.", words::count(slip.photos.len(), "photograph"))),
        )
    }
}
