//! The referee's papers: order forms, notices, and each player's pack.

use serde::Serialize;

use super::document::{FOLDER, Press, file_name_of};
use super::turn::turn_of;
use super::{Document, Edition, Ledger, Markup, sheet, turn_report};
use crate::campaign::{Campaign, OrderForm, View, Viewer};
use crate::engine::Tabulation;
use crate::model::{PowerId, Refusal, Season};
use crate::storage::Location;

/// The kinds of file that a pack is made of.
const PACKED: [&str; 7] = ["html", "md", "svg", "jpeg", "png", "gif", "webp"];

#[derive(Serialize)]
struct Form<'a> {
    title: &'a str,
    date: String,
    form: OrderForm,
}

#[derive(Serialize)]
struct Notice<'a> {
    title: &'a str,
    heading: String,
    table: Tabulation,
}

pub fn order_form(campaign: View, power: PowerId, markup: Markup) -> Result<Document, Refusal> {
    let view = Form { title: &campaign.setup().title, date: campaign.dateline(), form: campaign.order_form(power) };
    Press::new(campaign, "orders", markup).secret().print("orders", &view)
}

/// One table as a page.
pub fn notice(campaign: View, stem: &str, mut table: Tabulation, markup: Markup) -> Result<Document, Refusal> {
    let heading = std::mem::take(&mut table.title);
    Press::new(campaign, stem, markup).print("notice", &Notice { title: &campaign.setup().title, heading, table })
}

/// Writes a pack for each power that a person plays, and clears out what is left of earlier ones. Gives their folders.
pub fn packs(campaign: &Campaign, markup: &Markup) -> Result<Vec<Location>, Refusal> {
    let played = campaign.referee().played_powers();
    let mut folders = Vec::new();
    for power in campaign.referee().setup().powers.ids() {
        let campaign = campaign.view(Viewer::Power(power));
        let name = file_name_of(campaign, power);
        let folder = campaign.folder().join(FOLDER).join("packs").join(&name);
        let documents = if played.contains(&power) { pack(campaign, power, markup)? } else { Vec::new() };
        for document in &documents {
            document.save(campaign, Some(folder.join(&document.name).path()))?;
        }
        remove_stale(&folder, &name, &documents)?;
        folders.extend(played.contains(&power).then_some(folder));
    }
    Ok(folders)
}

/// A power's report, ledger, order form and battle sheets.
fn pack(campaign: View, power: PowerId, markup: &Markup) -> Result<Vec<Document>, Refusal> {
    let mut documents = vec![
        turn_report(campaign, Edition::Latest, markup.clone())?,
        Ledger::of(campaign, Some(power), None)?.page(markup.clone())?,
    ];
    // A winter may run on into its spring with no stop at which packs could be sent.
    let before = turn_of(campaign, Edition::Latest)? - 1;
    if before > 0 && campaign.setup().calendar.date(before).season == Some(Season::Winter) {
        documents.push(turn_report(campaign, Edition::Of(before), markup.clone())?);
    }
    if !campaign.is_over() {
        documents.push(order_form(campaign, power, markup.clone())?);
    }
    for file in campaign.open_battles()?.iter().filter(|file| file.battle.key.side_of(power).is_some()) {
        documents.push(sheet(campaign, Some(file.number), markup.clone())?);
    }
    Ok(documents)
}

/// Only files that are named as ours are: whatever the referee has put in the folder stays.
fn remove_stale(folder: &Location, power: &str, documents: &[Document]) -> Result<(), Refusal> {
    let is_fresh = |name: &str| {
        documents.iter().any(|fresh| fresh.name == name || fresh.pictures.iter().any(|(picture, _)| picture == name))
    };
    let is_ours = |file: &Location| {
        let name = file.name();
        ["turn-", "ledger-", "orders-", "battle-"].iter().any(|stem| name.starts_with(stem))
            && name.contains(&format!("-for-{power}"))
            && PACKED.contains(&file.extension().as_str())
    };
    for stale in folder.children().iter().filter(|file| is_ours(file) && !is_fresh(&file.name())) {
        stale
            .remove()
            .map_err(|error| Refusal::new(format!("{stale} is out of date, but cannot be removed: {error}.")))?;
    }
    // This removes only a folder that is empty.
    _ = folder.remove();
    Ok(())
}
