//! The staff's plan: shown, changed a clause at a time, and accepted. Until then its changes travel in the form, and
//! the browser keeps them.

use serde::Serialize;

use super::fields::seal;
use super::question::{self, QuestionForm, QuestionView};
use super::reply::{Answered, Denial, Reply};
use super::table;
use super::visit::Visit;
use crate::campaign::{AgendaCard, ClauseCard, Revision};
use crate::model::{Refusal, words};

#[derive(Serialize)]
pub struct AgendaView {
    agenda: AgendaCard,
    seal: String,
    revision: String,
    is_changed: bool,
    /// What the browser keeps its changes under.
    draft: String,
    /// Whether it has the changes that the visitor has just sent, which are newer than any that the browser has kept.
    is_sent_back: bool,
    misfit: Option<String>,
    /// Who is awaited, for a club's referee, who would be giving these in a player's place.
    unsent: Option<String>,
}

/// What the form for one clause carries back to the plan.
#[derive(Serialize)]
pub struct Revising {
    revision: String,
    at: String,
    may_wait: bool,
    is_a_list: bool,
}

/// With the changes that the form held when it was shown.
pub fn as_sent(visit: &Visit) -> Option<AgendaCard> {
    visit.view().agenda(&serde_json::from_str(visit.fields.text("revision")).unwrap_or_default())
}

fn seal_of(agenda: &AgendaCard) -> String {
    let clauses = agenda.items.iter().flat_map(|item| &item.clauses);
    seal(clauses.map(|clause| (&clause.question.key, &clause.said)).collect::<Vec<_>>())
}

/// The clause that a field names as `ITEM.CLAUSE`.
fn named<'a>(visit: &Visit, field: &str, agenda: &'a AgendaCard) -> Option<((usize, usize), &'a ClauseCard)> {
    let (item, clause) = visit.fields.get(field)?.split_once('.')?;
    let at: (usize, usize) = (item.parse().ok()?, clause.parse().ok()?);
    Some((at, agenda.items.get(at.0)?.clauses.get(at.1)?)).filter(|_| visit.fields.has_seal(&seal_of(agenda)))
}

/// The plan after the change that was posted, if one was.
fn changed(visit: &Visit, agenda: &AgendaCard) -> Result<Option<AgendaCard>, Refusal> {
    let fields = visit.fields;
    let Some((at, clause)) = named(visit, "changed", agenda).filter(|_| fields.get("back").is_none()) else {
        return Ok(None);
    };
    let typed = match clause.is_a_list && fields.get("keep").is_none() {
        true => Some(clause.list_of(question::counts(fields, clause)?)),
        false => question::typed(fields, &clause.question)?,
    };
    visit.view().revised(agenda, at, typed.as_slice(), question::keep(fields)).map(Some)
}

/// The plan, or the form for the clause that is being changed.
pub fn view(visit: &Visit, sent: AgendaCard, misfit: Option<String>) -> QuestionView {
    let change = changed(visit, &sent);
    let is_refused = change.is_err();
    let agenda = change.ok().flatten().unwrap_or(sent);
    let revision = serde_json::to_string(&agenda.revision).expect("a revision is plain JSON");
    let undone = visit.player.map(|power| visit.view().undone_orders(power));
    let draft = seal((&visit.view().setup().title, visit.view().board().turn, &agenda.heading, undone));
    let seal = seal_of(&agenda);
    let Some((at, clause)) = named(visit, if is_refused { "changed" } else { "change" }, &agenda) else {
        let is_changed = agenda.revision != Revision::default();
        let is_sent_back = !visit.fields.all("revision").is_empty();
        let awaited = || visit.view().awaited_orders().or_else(|| visit.view().awaited_answer());
        let unsent = (visit.site.gate.club && visit.is_referee()).then(awaited).flatten();
        let view = AgendaView { agenda, seal, revision, is_changed, draft, is_sent_back, misfit, unsent };
        return QuestionView::Planned(Box::new(view));
    };
    let mut form = QuestionForm::of(clause, seal, is_refused.then_some(visit.fields));
    form.referral.clone_from(&clause.referral);
    let may_wait = agenda.items[at.0].may_wait && at.1 == 0;
    form.revising =
        Some(Revising { revision, at: format!("{}.{}", at.0, at.1), may_wait, is_a_list: clause.is_a_list });
    QuestionView::Asked(Box::new(form))
}

/// What the rules make of a list that is still being picked: what it comes to, or why it will not do.
pub fn total(visit: &Visit) -> Answered {
    let agenda = as_sent(visit).ok_or_else(Denial::no_such_page)?;
    let ((item, clause), _) = named(visit, "changed", &agenda).ok_or_else(Denial::no_such_page)?;
    let detail = |plan: AgendaCard| Some(plan.items.get(item)?.clauses.get(clause)?.detail.clone());
    let total = changed(visit, &agenda).map(|plan| plan.and_then(detail).unwrap_or_default());
    Ok(Reply::text(total.map_or_else(|refusal| refusal.cause, |total| words::capitalised(&total))))
}

pub fn post(visit: &mut Visit) -> Answered {
    let agenda = as_sent(visit);
    visit.fields.check_seal(&agenda.as_ref().map(seal_of).unwrap_or(seal(())))?;
    let agenda = agenda.ok_or_else(Denial::no_such_page)?;
    if ["change", "changed"].iter().any(|field| visit.fields.get(field).is_some()) {
        changed(visit, &agenda)?;
        return table::show(visit);
    }
    visit.campaign.accept_agenda(visit.viewer, &agenda.revision)?;
    if visit.site.gate.club {
        visit.site.tell("./", ["The orders are given.".to_owned()])
    } else {
        Ok(Reply::see("./"))
    }
}
