//! The referee's desk and the collection, whose forms the library describes.

use serde::Serialize;

use super::fields::Fields;
use super::reply::Answered;
use super::visit::Visit;
use crate::campaign::FormGroup;
use crate::reading::form::{Entry, Field, Filled, FormCard};

#[derive(Serialize)]
struct DeskPage {
    groups: Vec<FormGroup>,
    owned: Vec<(&'static str, String)>,
    collection: Vec<FormCard>,
}

/// A form with what each field now holds.
#[derive(Serialize)]
pub struct FormPage<'a> {
    form: &'a FormCard,
    fields: Vec<Shown<'a>>,
    /// The page that it is posted to.
    action: &'static str,
    /// Whether any of its choices can be made on the map.
    has_map: bool,
    /// Whether it asks for both an army and a region.
    can_drag: bool,
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    field: &'a Field,
    text: &'a str,
    chosen: Vec<&'a str>,
    /// Whether the answers that were just sent have brought it up.
    is_next: bool,
}

/// A browser sends nothing for a list with no tick, so the form also says which fields it showed.
pub fn filled_from(fields: &Fields) -> Filled {
    let answer = |key: &str| (key.to_owned(), fields.all(&format!("field/{key}")).join("\n"));
    Filled(fields.all("asked").into_iter().map(answer).collect())
}

impl<'a> FormPage<'a> {
    pub fn of(form: &'a FormCard, filled: &'a Filled, action: &'static str) -> Self {
        let next = form.unanswered(filled).filter(|_| !filled.0.is_empty() && form.fault.is_none());
        let shown = |field: &'a Field| {
            let text = if field.is_answered(filled) { filled.get(&field.key) } else { &field.usual };
            let chosen = if field.entry == Entry::One { vec![text] } else { text.lines().collect() };
            Shown { field, text, chosen, is_next: next.is_some_and(|next| next.key == field.key) }
        };
        let picks = || form.fields.iter().flat_map(|field| &field.picks);
        let has_regions = picks().any(|pick| pick.region.is_some());
        let has_armies = picks().any(|pick| pick.stands_in.is_some());
        let fields = form.fields.iter().map(shown).collect();
        Self { form, fields, action, has_map: has_regions || has_armies, can_drag: has_regions && has_armies }
    }
}

pub fn desk(visit: &Visit) -> Answered {
    let campaign = visit.view();
    let collection = campaign.collection_forms(&Filled::default())?;
    visit.page("referee", DeskPage { groups: campaign.referees_forms(), owned: campaign.owned()?, collection })
}

pub fn show(visit: &Visit) -> Answered {
    let filled = filled_from(visit.fields);
    visit.page("form", FormPage::of(&visit.view().form_card(visit.fields.text("form"), &filled)?, &filled, "form"))
}

/// A form that has grown is shown again. One that was begun before the campaign last changed is not taken.
pub fn submit(visit: &mut Visit) -> Answered {
    let filled = filled_from(visit.fields);
    let form = visit.view().form_card(visit.fields.text("form"), &filled)?;
    form.fault.clone().map_or(Ok(()), Err)?;
    if form.unanswered(&filled).is_some() {
        return show(visit);
    }
    visit.fields.check("edition", &visit.edition())?;
    let done = visit.campaign.submit(&form, &filled)?;
    // Another rule set shows in the battles to fight, and not on the desk.
    visit.site.tell(if form.name == "tabletop" { "./" } else { "referee" }, [done])
}
