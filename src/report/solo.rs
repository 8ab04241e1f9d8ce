//! The solo opponent's page: a deployment, a stance by dice, and his orders and secrets under a fold.

use serde::Serialize;

use super::army_listing::{ArmyListing, army_listing};
use super::document::Press;
use super::{Document, Markup, plan};
use crate::campaign::{BattleCard, BattleFile, View};
use crate::engine::Tabulation;
use crate::model::{Refusal, Side, words};
use crate::tabletop::companion::Page;
use crate::tabletop::{Paper, Plan, Position, Secrets};

#[derive(Serialize)]
struct Solo<'a> {
    title: &'a str,
    card: &'a BattleCard,
    /// The first of the `sides`.
    #[serde(flatten)]
    first: &'a SidePage,
    sides: &'a [SidePage],
    how: &'static str,
}

#[derive(Serialize)]
struct SidePage {
    power: String,
    host: ArmyListing,
    /// Whether `host` lists the campaign's counters, and not the units that are drawn.
    is_by_counters: bool,
    paper: Paper,
    /// A picture of each of the paper's deployments, and the first of them.
    plans: Vec<Option<String>>,
    plan: Option<String>,
    reactions: Tabulation,
    orders: Summary,
}

/// The whole plan in the open, for a player's own template.
#[derive(Serialize)]
struct Summary {
    title: String,
    reasons: Vec<String>,
    deployment: Vec<String>,
    orders: Vec<String>,
}

/// For the side that is named, or `both`; or else the one that nobody plays.
pub fn solo_page(
    campaign: View,
    number: Option<u32>,
    power: Option<&str>,
    markup: Markup,
) -> Result<Document, Refusal> {
    let file = campaign.battle(number)?;
    let card = campaign.card(&file)?;
    let solo = campaign.solo(&file)?;
    let game = &solo.table.game;
    let played = campaign.solo_sides(&file.battle, power)?;
    let mut press = Press::new(campaign, &format!("battle-{}-solo", file.number), markup);
    let mut names = std::iter::once("field".to_owned()).chain((2..).map(|number| format!("field-{number}")));
    let mut sides = Vec::new();
    for side in Side::BOTH.into_iter().filter(|&side| played[side]) {
        let paper = solo.paper(side);
        let pictures = paper.deployments.iter().zip(&mut names);
        let plans = pictures.map(|(it, name)| press.drawing(&name, || deployed(&game.plan, &card, &it.positions)));
        let plans: Vec<Option<String>> = plans.collect::<Result<_, _>>()?;
        sides.push(SidePage {
            power: game.armies[side].name.clone(),
            host: army_listing(campaign, &file, &card, game, side),
            is_by_counters: !campaign.commands_as_units(&game.armies[side]).is_empty(),
            plan: plans[0].clone(),
            reactions: stances(&paper),
            orders: summary(solo.secrets(side), &paper),
            plans,
            paper,
        });
    }
    press.print(
        "solo",
        &Solo { title: &campaign.setup().title, card: &card, first: &sides[0], sides: &sides, how: Page::HOW },
    )
}

/// The plan as SVG, with units on it.
pub fn deployed(plan: &Plan, card: &BattleCard, positions: &[Position]) -> Result<String, Refusal> {
    plan::draw(plan, card, &Vec::from_iter(positions.iter().map(|unit| (unit, unit.label.clone()))))
}

/// The same as a file of its own.
pub fn deployment_picture(campaign: View, file: &BattleFile, positions: &[Position]) -> Result<Document, Refusal> {
    let picture = deployed(&campaign.table_game(file)?.plan, &campaign.card(file)?, positions)?;
    Ok(Document::plain(campaign, &format!("battle-{}-deployment", file.number), "svg", picture.into_bytes()))
}

fn stances(paper: &Paper) -> Tabulation {
    let rows = paper.stances.iter().map(|row| [row.score.clone(), row.name.to_owned(), row.text.clone()]);
    Tabulation::new("His stance", ["Score", "Stance", "What he risks"]).rows(rows).note(&paper.stance_roll)
}

fn summary(secrets: Secrets, paper: &Paper) -> Summary {
    Summary {
        title: words::capitalised(&secrets.plan),
        reasons: secrets.reasons,
        deployment: paper.deployments[0].lines(),
        orders: secrets.orders.iter().map(|order| format!("{}: {}", order.who, order.text)).collect(),
    }
}
