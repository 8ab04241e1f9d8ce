//! One battle's page: its forces, its story, and its slip as it was last filled in.

use serde::Serialize;

use super::companion;
use super::fields::{Fields, seal};
use super::proposals::{self, ProposalView};
use super::reply::{Answered, Denial, Reply};
use super::result::ReadBack;
use super::slip::{SlipView, WebSlip};
use super::visit::{Explained, Visit};
use crate::campaign::{BattleCard, BattleFile, Fate, LikelyStake, Slip};
use crate::model::{Refusal, RegionId, Sides, Turn};
use crate::report;

/// What every page about a battle opens with.
#[derive(Serialize)]
pub struct Heading {
    pub card: BattleCard,
    region: RegionId,
    turn: Turn,
}

impl Heading {
    pub fn of(visit: &Visit, file: &BattleFile) -> Result<Self, Refusal> {
        Ok(Self { card: visit.view().card(file)?, region: file.battle.key.region, turn: file.battle.key.turn })
    }
}

#[derive(Serialize)]
struct BattlePage {
    #[serde(flatten)]
    heading: Heading,
    ground: String,
    /// Each army as its sheet has it, where that is not as the campaign does.
    converted: Sides<Option<ConvertedArmy>>,
    odds: String,
    proviso: Option<String>,
    solo: bool,
    /// What the link to the companion says, if there is one.
    companion: Option<&'static str>,
    /// What became of it, unless it is open.
    fate: Option<String>,
    /// What was recorded of it, or was set aside when it was cancelled.
    recorded: Option<ReadBack>,
    stories: Vec<Explained>,
    correctable: bool,
    has_report: bool,
    proposals: Vec<ProposalView>,
    disputes: Vec<String>,
    /// Those that this visitor may choose from.
    fields: Vec<String>,
    /// Likewise.
    missions: Vec<String>,
    /// The mission and the weather, and why.
    mission: String,
    slip: Option<OpenSlip>,
}

#[derive(Serialize)]
struct ConvertedArmy {
    size: String,
    troops: Vec<String>,
}

#[derive(Serialize)]
struct OpenSlip {
    #[serde(flatten)]
    view: SlipView,
    /// What the browser keeps it under while it is half filled in.
    draft: String,
    /// Stands for what the companion has filled in, if it has.
    played: Option<String>,
    /// Whether it is as the visitor has just sent it, ticks and all, and so newer than any that the browser has kept.
    is_sent_back: bool,
    /// Why it is not blank.
    origin: Option<&'static str>,
}

#[derive(Serialize)]
struct Stakes {
    stakes: Vec<LikelyStake>,
}

pub fn show(visit: &Visit) -> Answered {
    let campaign = visit.view();
    let file = campaign.battle(visit.fields.number("id")?)?;
    let heading = Heading::of(visit, &file)?;
    let card = &heading.card;
    let is_open = file.fate == Fate::Open;
    let correctable = visit.is_referee() && file.has_result();
    let is_correcting = correctable && visit.fields.get("correcting").is_some();
    let takes_slips = is_open || file.has_result() && !visit.is_referee();
    let has_slip = is_correcting || takes_slips && may_report(visit, &file).is_ok();
    let (fate, stories) = match &file.fate {
        Fate::Open => (None, Vec::new()),
        Fate::Waiting => (Some(campaign.receipt(file.number)?), Vec::new()),
        Fate::Decided { summary: text, .. } | Fate::Cancelled(text) => {
            (Some(text.clone()), campaign.why_battle(file.number)?)
        }
    };
    let recorded = if is_open || is_correcting { None } else { campaign.recorded_slip(&file)? };
    let may_choose = is_open && file.fields.len() > 1 && is_defender(visit, &file);
    let game = campaign.table_game(&file).ok();
    let converted = |side| {
        let game = game.as_ref().filter(|game| campaign.is_converted(&file.battle, side, &game.armies[side]))?;
        let troops = report::army_listing(campaign, &file, card, game, side).troops();
        Some(ConvertedArmy { size: game.armies[side].size.clone(), troops })
    };
    let page = BattlePage {
        ground: game.as_ref().map_or_else(|| card.ground(), |game| card.ground_of(&game.plan)),
        converted: Sides::from_fn(converted),
        odds: card.odds_in_words(),
        proviso: card.proviso().filter(|_| is_open),
        solo: is_open && visit.is_referee() && campaign.has_solo_plan(&file.battle),
        companion: companion::invitation(visit, &file)?,
        fate,
        recorded: recorded.map(|slip| ReadBack::of(campaign, &file, &slip)).transpose()?,
        stories: stories.iter().map(|why| visit.explained(&why.story)).collect(),
        correctable,
        has_report: matches!(file.fate, Fate::Decided { .. }),
        proposals: proposals::views(visit, &file)?,
        disputes: campaign.past_disputes(&file)?,
        fields: if may_choose { report::fields(&file) } else { Vec::new() },
        missions: if is_open && visit.is_referee() && file.offers.len() > 1 {
            report::missions(&file)
        } else {
            Vec::new()
        },
        mission: card.mission_in_words(),
        slip: has_slip.then(|| open_slip(visit, &file)).transpose()?,
        heading,
    };
    visit.page("battle", page)
}

/// What a win would most likely mean to each side. It takes hundreds of trials, so the page fetches it afterwards.
/// By then the battle may have its result, and nothing is at stake.
pub fn stakes(visit: &Visit) -> Answered {
    let file = visit.view().battle(visit.fields.number("id")?)?;
    let stakes = if file.fate == Fate::Open { visit.view().likely_stakes(&file.battle) } else { Vec::new() };
    visit.page("stakes", Stakes { stakes })
}

pub fn may_report(visit: &Visit, file: &BattleFile) -> Result<(), Denial> {
    match visit.player.is_none_or(|power| file.battle.key.side_of(power).is_some()) {
        true => Ok(()),
        false => Err(Denial::forbidden(Refusal::new("Only those who fight a battle have a say in its result."))),
    }
}

fn is_defender(visit: &Visit, file: &BattleFile) -> bool {
    visit.player.is_none_or(|power| power == file.battle.key.powers.defender)
}

/// The slip that a visitor's form starts from: a player's own proposal, the companion's, or what was recorded.
pub fn remembered(visit: &Visit, file: &BattleFile) -> Result<Option<Slip>, Refusal> {
    let played = if companion::may_use(visit, file) { visit.view().solo_slip(file)? } else { None };
    let sent = last_sent(visit, file)?;
    Ok(if visit.player.is_some() { sent.or(played) } else { played.or(sent) })
}

/// A player's own proposal, or what was recorded.
fn last_sent(visit: &Visit, file: &BattleFile) -> Result<Option<Slip>, Refusal> {
    let Some(power) = visit.player else { return visit.view().recorded_slip(file) };
    let mut proposals = visit.view().proposals(file.battle.key)?.into_iter();
    Ok(proposals.find(|(_, proposal)| proposal.power == power).map(|(_, proposal)| proposal.slip))
}

/// It changes with what was last sent, so that a half-filled slip never hides a later one.
pub fn draft_key(visit: &Visit, file: &BattleFile) -> Result<String, Refusal> {
    let is_no_correction = file.fate == Fate::Open || !visit.is_referee();
    Ok(seal((&visit.view().setup().title, file.battle.key, is_no_correction, last_sent(visit, file)?)))
}

fn open_slip(visit: &Visit, file: &BattleFile) -> Result<OpenSlip, Refusal> {
    let form = WebSlip::of(visit.view(), file)?;
    let is_sent_back = visit.fields.get("verdict").is_some();
    let remembered = remembered(visit, file)?;
    let is_the_companions = remembered.is_some() && remembered == visit.view().solo_slip(file)?;
    let played = is_the_companions.then(|| seal(&remembered));
    let remembered = remembered.filter(|_| !is_sent_back);
    let origin = remembered.as_ref().map(|_| match &file.fate {
        _ if is_the_companions => "The companion has filled this in. Change whatever is wrong.",
        _ if !visit.is_referee() => "This is the slip that you last sent.",
        Fate::Open => "This is the slip as it was before the undo.",
        _ => "This is the slip as it was recorded. Change only what was wrong.",
    });
    let fields: Fields = match remembered {
        Some(slip) => form.fields(&slip)?,
        None if is_sent_back => visit.fields.clone(),
        None => Fields::default(),
    };
    let is_sent_back = is_sent_back && fields.has_seal(&form.seal());
    Ok(OpenSlip { view: form.view(&fields), draft: draft_key(visit, file)?, played, is_sent_back, origin })
}

pub fn choose_field(visit: &mut Visit) -> Answered {
    let file = visit.view().undecided(visit.fields.number("id")?).map_err(Denial::stale)?;
    if !is_defender(visit, &file) {
        return Err(Denial::forbidden(Refusal::new("Only the defender chooses the field.")));
    }
    visit.fields.check_seal(&WebSlip::of(visit.view(), &file)?.seal())?;
    visit.campaign.choose_field(Some(file.number), visit.fields.number("field")?.unwrap_or_default())?;
    Ok(Reply::see(format!("battle?id={}", file.number)))
}

pub fn choose_mission(visit: &mut Visit) -> Answered {
    let file = visit.view().undecided(visit.fields.number("id")?).map_err(Denial::stale)?;
    visit.fields.check_seal(&WebSlip::of(visit.view(), &file)?.seal())?;
    visit.campaign.choose_mission(Some(file.number), visit.fields.text("mission"))?;
    Ok(Reply::see(format!("battle?id={}", file.number)))
}
