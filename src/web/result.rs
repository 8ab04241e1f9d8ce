//! A slip that has been posted: saying what it will change, and then recording it or correcting a result by it.

use serde::Serialize;

use super::battle::{Heading, draft_key, may_report, remembered};
use super::fields::Fields;
use super::reply::{Answered, Denial};
use super::slip::WebSlip;
use super::visit::Visit;
use super::{photos, proposals};
use crate::campaign::{BattleFile, Effect, Fate, Slip, View};
use crate::model::{Refusal, words};

/// What a slip says, in words and pictures.
#[derive(Serialize)]
pub struct ReadBack {
    /// Each question, with its answer.
    lines: Vec<(String, String)>,
    note: Option<String>,
    photos: Vec<String>,
}

impl ReadBack {
    pub fn of(campaign: View, file: &BattleFile, slip: &Slip) -> Result<Self, Refusal> {
        let lines = campaign.slip_form(file).map(|form| form.read_back(slip)).unwrap_or_default();
        Ok(Self { lines, note: slip.note.clone(), photos: photos::sources(campaign, &slip.photos)? })
    }
}

#[derive(Serialize)]
struct PreviewPage {
    #[serde(flatten)]
    heading: Heading,
    verdict: String,
    queries: Vec<String>,
    /// Where the players' proposals stand, for a referee who is about to record a result.
    proposals: Vec<String>,
    /// For a battle that is left to the dice.
    odds: Option<String>,
    read_back: ReadBack,
    /// The form, to be sent on or back.
    slip: Fields,
    draft: String,
    /// Whether it is a player's, for a battle that has its result.
    is_late: bool,
    certain: Vec<String>,
    possible: Vec<String>,
    correction: Option<Correction>,
}

#[derive(Serialize)]
struct Correction {
    lists: Vec<(&'static str, Vec<String>)>,
    is_costly: bool,
    changes_the_campaign: bool,
}

impl PreviewPage {
    fn of(visit: &Visit, file: &BattleFile, slip: &Slip) -> Result<Self, Refusal> {
        let campaign = visit.view();
        let heading = Heading::of(visit, file)?;
        let is_recording = visit.is_referee() && file.fate == Fate::Open;
        let mut form = visit.fields.without("objections");
        form.add("objections", proposals::objections(visit, file)?);
        Ok(Self {
            proposals: if is_recording { proposals::in_words(visit, file)? } else { Vec::new() },
            verdict: words::capitalised(&campaign.verdict(&file.battle, &slip.report)),
            queries: campaign.queries(file, slip),
            odds: slip.report.outcome.is_none().then(|| heading.card.odds_in_words()),
            read_back: ReadBack::of(campaign, file, slip)?,
            slip: form,
            draft: draft_key(visit, file)?,
            is_late: false,
            certain: Vec::new(),
            possible: Vec::new(),
            correction: None,
            heading,
        })
    }
}

/// The form that was posted, written over the slip that it was opened from.
fn read(visit: &Visit, file: &BattleFile) -> Result<Slip, Denial> {
    let form = WebSlip::of(visit.view(), file)?;
    visit.fields.check_seal(&form.seal())?;
    let opened_from = match visit.fields.number("proposal")? {
        Some(id) => Some(visit.view().awaiting_proposal(file, id).map_err(Denial::stale)?.slip),
        None => remembered(visit, file)?,
    };
    let mut slip = form.read(visit.fields, opened_from.unwrap_or_default())?;
    slip.report.ruled = visit.is_referee() && visit.fields.get("ruled").is_some();
    Ok(slip)
}

/// The battle that a slip was posted for, and that slip. Only a player's is taken once the battle has a result.
pub fn posted(visit: &Visit) -> Result<(BattleFile, Slip), Denial> {
    let id = visit.fields.number("id")?;
    let file = if visit.is_referee() { visit.view().undecided(id) } else { visit.view().uncancelled(id) };
    let file = file.map_err(Denial::stale)?;
    may_report(visit, &file)?;
    read(visit, &file).map(|slip| (file, slip))
}

pub fn preview(visit: &mut Visit) -> Answered {
    let (file, slip) = posted(visit)?;
    if file.has_result() {
        return visit
            .page("preview", PreviewPage { is_late: true, odds: None, ..PreviewPage::of(visit, &file, &slip)? });
    }
    let effects = visit.view().preview(file.battle.key, &slip.for_the_rules());
    let certain = effects.iter().filter(|effect| effect.is_certain()).map(Effect::in_words).collect();
    let possible = effects.iter().filter(|effect| !effect.is_certain()).map(Effect::in_words).collect();
    visit.page("preview", PreviewPage { certain, possible, ..PreviewPage::of(visit, &file, &slip)? })
}

pub fn record(visit: &mut Visit) -> Answered {
    let (file, slip) = posted(visit)?;
    if proposals::objections(visit, &file)? != visit.fields.text("objections") {
        let refusal =
            Refusal::new("A player has had more to say since that page was shown, so this is not yet recorded.");
        visit.denial = Some(refusal.hint("Read it below, and confirm again if the result stands.").into());
        return preview(visit);
    }
    visit.campaign.record_slip(file.number, &slip)?;
    visit.site.tell("./", [visit.view().receipt(file.number)?])
}

pub fn review(visit: &mut Visit) -> Answered {
    let file = visit.view().battle(visit.fields.number("id")?)?;
    let slip = read(visit, &file)?;
    let (amendment, _) = visit.campaign.amend_slip(visit.viewer, file.number, &slip, |_| false)?;
    let correction = Correction {
        lists: amendment.lists().into_iter().map(|(heading, lines)| (heading, lines.to_vec())).collect(),
        is_costly: amendment.is_costly(),
        changes_the_campaign: !amendment.changes.is_empty(),
    };
    visit.page("preview", PreviewPage { correction: Some(correction), ..PreviewPage::of(visit, &file, &slip)? })
}

/// What it changes depends on all that has happened since, so nothing may have happened since the review.
pub fn amend(visit: &mut Visit) -> Answered {
    visit.fields.check("edition", &visit.edition())?;
    let file = visit.view().battle(visit.fields.number("id")?)?;
    let slip = read(visit, &file)?;
    let (amendment, _) = visit.campaign.amend_slip(visit.viewer, file.number, &slip, |_| true)?;
    visit.site.tell("./", [format!("{} Undo takes the correction back.", amendment.receipt(file.number))])
}
