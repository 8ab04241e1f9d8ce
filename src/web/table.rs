//! The table itself: the map, what is open, and what has just happened.

use kurbo::Size;
use serde::Serialize;

use super::proposals;
use super::question::{self, QuestionView};
use super::reply::{Answered, Reply};
use super::visit::{Explained, Visit};
use crate::campaign::{BattleCard, BattleFile, Fate, Span, Story};
use crate::engine::{DiceMode, Tabulation};
use crate::model::{Refusal, RegionId, Turn, words};
use crate::report::{self, MapFormat};

/// How many events are shown.
const LATEST: usize = 14;

#[derive(Serialize)]
struct TablePage<'a> {
    /// The scenario's introduction, until something has been done.
    about: Option<&'a str>,
    ending: Option<Ending>,
    /// Whether an undo has taken back the visitor's orders.
    has_undone_orders: bool,
    /// The same for turns that have yet to open again, in words.
    undone_ahead: Vec<String>,
    /// That a correction has come since the visitor's orders, and which of them may now fail.
    stale_orders: Vec<String>,
    /// What was done for the visitor, if orders were closed without theirs.
    missed_orders: Option<String>,
    /// The battles whose results have lately been corrected, each with how it stands, for a player to be told.
    corrected: Vec<(u32, String)>,
    /// What became of results that a correction had kept.
    kept_games: Vec<String>,
    /// The players' slips that contradict a result, each with its battle's number.
    protests: Vec<(u32, String)>,
    question: Option<QuestionView>,
    battles: Vec<OpenBattle>,
    /// The battles whose results are in but not yet in force, as a list in words.
    waiting: String,
    /// The battle whose result was just entered, and what came of it.
    decided: Option<u32>,
    consequences: Vec<Explained>,
    /// The number and the title of the last battle that was fought on the table, whose report is offered.
    last_game: Option<(u32, String)>,
    news: Vec<News>,
    /// How many standing instructions are in force, if the visitor can give any.
    instructions: Option<usize>,
    controls: Option<RefereeControls>,
}

#[derive(Serialize)]
struct Ending {
    victor: Option<String>,
    standings: Tabulation,
}

#[derive(Serialize)]
struct OpenBattle {
    card: BattleCard,
    proviso: Option<String>,
    region: RegionId,
    own: bool,
    /// Where each proposed result stands.
    proposals: Vec<String>,
}

/// One turn's events.
#[derive(Serialize)]
struct News {
    turn: Turn,
    date: String,
    is_over: bool,
    stories: Vec<Explained>,
}

#[derive(Serialize)]
struct RefereeControls {
    undo: Option<String>,
    redo: Option<String>,
    skip: bool,
    computers_battles: bool,
    own_dice: bool,
    /// Whether the scenario's file has changed since it was last read.
    unloaded: bool,
    /// What is amiss in the campaign's folder.
    cautions: Vec<String>,
    /// The battles for which a player has sent a note or photographs that the result lacks.
    keepsakes: Vec<u32>,
}

pub fn show(visit: &Visit) -> Answered {
    let campaign = visit.view();
    let turn = campaign.board().turn;
    let open = campaign.open_battles()?;
    let this_turn = campaign.battles(&Span::Turns(turn..=turn))?;
    let waiting = this_turn.iter().filter(|file| file.fate == Fate::Waiting).map(|file| file.number);
    let latest = campaign.last_news(LATEST + open.len())?;
    let given = campaign.instructions().into_iter();
    let view = TablePage {
        about: campaign.undoable().is_none().then_some(&campaign.setup().about),
        ending: ending(visit),
        has_undone_orders: visit.player.is_some_and(|power| !campaign.undone_orders(power).is_empty()),
        undone_ahead: visit.player.map(|power| campaign.undone_orders_ahead(power)).unwrap_or_default(),
        stale_orders: visit.player.map(|power| campaign.stale_order_warnings(power)).unwrap_or_default(),
        missed_orders: visit.player.and_then(|power| campaign.missed_orders(power)),
        corrected: if visit.is_referee() { Vec::new() } else { campaign.corrected_battles()? },
        kept_games: latest.kept_games,
        protests: visit.protests()?,
        question: question::view(visit)?,
        battles: open.iter().map(|file| open_battle(visit, file)).collect::<Result<_, _>>()?,
        waiting: words::list(waiting.map(|number| format!("battle {number}"))),
        decided: latest.battle,
        consequences: latest.consequences.iter().map(|story| visit.explained(story)).collect(),
        last_game: report::last_game(campaign)?.map(|file| (file.number, file.title)),
        news: news(visit, latest.stories, &open),
        instructions: (!campaign.is_over())
            .then(|| given.filter(|duty| duty.power.is_some() || visit.is_referee()).count()),
        controls: visit.is_referee().then(|| controls(visit)).transpose()?,
    };
    visit.page("table", view)
}

/// The whole world, as large as `across` and `down` pixels allow. Without them it is the printed map.
pub fn map(visit: &Visit) -> Answered {
    let turn = visit.fields.number("turn")?;
    let room: Option<(u32, u32)> = visit.fields.number("across")?.zip(visit.fields.number("down")?);
    let svg = match room {
        Some((across, down)) => {
            report::map_for_a_pane(visit.view(), turn, Size::new(across.into(), down.into()))?.into()
        }
        None => report::map_document(visit.view(), turn, MapFormat::Svg)?.bytes,
    };
    Ok(Reply::of("image/svg+xml", svg))
}

fn ending(visit: &Visit) -> Option<Ending> {
    let campaign = visit.view();
    let winner = campaign.board().ending?.winner;
    Some(Ending {
        victor: winner.map(|power| words::capitalised(&campaign.setup().who(power).does("win"))),
        standings: campaign.standings_table(&campaign.now()),
    })
}

fn open_battle(visit: &Visit, file: &BattleFile) -> Result<OpenBattle, Refusal> {
    let card = visit.view().card(file)?;
    let key = file.battle.key;
    Ok(OpenBattle {
        proviso: card.proviso(),
        card,
        region: key.region,
        own: visit.player.is_some_and(|power| key.side_of(power).is_some()),
        proposals: proposals::in_words(visit, file)?,
    })
}

/// An open battle's announcement is left to the list of battles.
fn news(visit: &Visit, mut stories: Vec<Story>, open: &[BattleFile]) -> Vec<News> {
    let campaign = visit.view();
    stories.retain(|story| open.iter().all(|file| !file.why.contains(&story.text)));
    let of_a_turn = |stories: &[Story]| News {
        turn: stories[0].turn,
        date: stories[0].date.clone(),
        is_over: stories[0].turn < campaign.board().turn,
        stories: stories.iter().map(|story| visit.explained(story)).collect(),
    };
    stories.chunk_by(|one, next| one.turn == next.turn).map(of_a_turn).collect()
}

fn controls(visit: &Visit) -> Result<RefereeControls, Refusal> {
    let campaign = visit.view();
    Ok(RefereeControls {
        undo: campaign.undoable().map(str::to_owned),
        redo: campaign.redoable()?,
        skip: campaign.has_lopsided_battle(),
        computers_battles: !campaign.played_powers().is_empty() && !campaign.computers_battles().is_empty(),
        own_dice: campaign.dice() == DiceMode::Ask,
        unloaded: campaign.has_unloaded_changes()?,
        cautions: campaign.cautions(),
        keepsakes: if visit.site.gate.club { proposals::with_keepsakes_to_add(visit)? } else { Vec::new() },
    })
}

pub fn undo(visit: &mut Visit) -> Answered {
    visit.fields.check_seal(&visit.edition())?;
    let undone = format!("Undone: {}.", visit.campaign.undo()?);
    visit.site.tell("./", [undone].into_iter().chain(visit.view().orders_lost_to_undo()))
}

pub fn redo(visit: &mut Visit) -> Answered {
    visit.fields.check_seal(&visit.edition())?;
    visit.site.tell("./", [format!("Redone: {}.", visit.campaign.redo()?)])
}

pub fn skip_ahead(visit: &mut Visit) -> Answered {
    visit.fields.check_seal(&visit.edition())?;
    visit.site.tell("./", [visit.campaign.skip_ahead()?.why])
}

pub fn dice_computers_battles(visit: &mut Visit) -> Answered {
    visit.fields.check_seal(&visit.edition())?;
    let diced = words::count(visit.campaign.dice_computers_battles()?, "battle");
    visit.site.tell("./", [format!("The dice have decided {diced}.")])
}

pub fn change_dice(visit: &mut Visit) -> Answered {
    visit.fields.check_seal(&visit.edition())?;
    let other = if visit.view().dice() == DiceMode::Ask { DiceMode::Roll } else { DiceMode::Ask };
    visit.campaign.set_dice(other)?;
    Ok(Reply::see("./"))
}
