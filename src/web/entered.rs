//! What was entered on a refused form, to be shown back when the form itself is gone.

use serde::Serialize;

use super::fields::{Fields, PHOTO};
use super::slip::{self, WebSlip};
use crate::campaign::{Slip, View};
use crate::model::words;

#[derive(Default, Serialize)]
pub struct Entered {
    lines: Vec<String>,
    /// By their handles.
    photos: Vec<String>,
}

impl Entered {
    /// From the form alone.
    pub fn of(fields: &Fields) -> Self {
        let line = |(name, values): (&str, Vec<&str>)| {
            let typed = values.join(", ");
            slip::field_in_words(name, &typed).unwrap_or_else(|| {
                format!("{}: {typed}", words::capitalised(&name.trim_start_matches("field/").replace('-', " ")))
            })
        };
        let handles = fields.all(PHOTO).into_iter().filter(|photo| !photo.starts_with("data:"));
        Self { lines: fields.entered().into_iter().map(line).collect(), photos: handles.map(str::to_owned).collect() }
    }

    /// A slip is read back by its powers' and units' names, if its battle still has the same forces.
    pub fn in_campaign(campaign: View, fields: &Fields) -> Self {
        let plain = Self::of(fields);
        Self { lines: slip_in_words(campaign, fields).unwrap_or(plain.lines), ..plain }
    }
}

fn slip_in_words(campaign: View, fields: &Fields) -> Option<Vec<String>> {
    let file = campaign.battle(Some(fields.number("id").ok()??)).ok()?;
    let form = WebSlip::of(campaign, &file).ok().filter(|form| fields.has_seal(&form.seal()))?;
    let slip = form.read(fields, Slip::default()).ok()?;
    let verdict = format!("Result: {}", campaign.verdict(&file.battle, &slip.report));
    let answers = campaign.slip_form(&file).ok()?.read_back(&slip);
    let answers = answers.into_iter().map(|(question, answer)| format!("{question} {answer}"));
    Some([verdict].into_iter().chain(answers).chain(slip.note.map(|note| format!("Note: {note}"))).collect())
}
