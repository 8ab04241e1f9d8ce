//! Tonight's battle on one leaf: the game on the front, and the campaign's own tables on the back.

mod fit;
mod records;
mod story;

use serde::Serialize;

pub(super) use self::story::{lands, last_news, past, premise};
use super::army_listing::{ArmyListing, army_listing};
use super::document::Press;
use super::{Document, Markup, battle_map, plan};
use crate::campaign::{BattleCard, BattleFile, Fate, SlipLine, View};
use crate::engine::Tabulation;
use crate::model::{Outcome, Refusal, Region, Side, words};
use crate::tabletop::mission::Offer;
use crate::tabletop::{Battlefield, Game};

/// How many effects each outcome lists, besides those that are certain.
const MOST_EFFECTS: usize = 3;

#[derive(Serialize)]
struct Sheet {
    title: String,
    date: String,
    card: BattleCard,
    story: Vec<String>,
    plan: Option<String>,
    /// The map of the march.
    march: Option<String>,
    game: Game,
    hosts: Vec<ArmyListing>,
    briefing: Vec<Tabulation>,
    stakes: Vec<Stake>,
    /// That it is provisional or, if it is no longer open, what became of it.
    standing: Option<String>,
    slip: Vec<SlipLine>,
    score_counts: String,
    /// Whether the slip can name a unit that distinguished itself.
    has_records: bool,
    /// The rule set, the table, the country and the day, in a sentence.
    setting: String,
    /// What else the players may know: how the weaker side can win, and the other missions on offer.
    advice: Vec<String>,
    #[serde(flatten)]
    fit: fit::Fit,
}

#[derive(Serialize)]
struct Stake {
    heading: String,
    effects: Vec<String>,
}

pub fn sheet(campaign: View, number: Option<u32>, markup: Markup) -> Result<Document, Refusal> {
    let file = campaign.battle(number)?;
    let card = campaign.card(&file)?;
    let game = campaign.table_game(&file)?;
    let slip = campaign.slip(&file)?;
    let mut press = Press::new(campaign, &format!("battle-{}", file.number), markup);
    let is_open = file.fate == Fate::Open;
    let mut view = Sheet {
        title: campaign.setup().title.clone(),
        date: campaign.setup().calendar.span(file.battle.key.turn),
        story: story::so_far(campaign, &file)?,
        plan: None,
        march: None,
        hosts: Side::BOTH.map(|side| army_listing(campaign, &file, &card, &game, side)).into(),
        briefing: campaign.briefing(&file.battle),
        stakes: if is_open { stakes(campaign, &file) } else { Vec::new() },
        standing: match &file.fate {
            Fate::Open => card.proviso(),
            Fate::Waiting => Some("Its result has been entered.".to_owned()),
            Fate::Decided { summary: text, .. } | Fate::Cancelled(text) => Some(text.clone()),
        },
        slip: if is_open { slip } else { Vec::new() },
        score_counts: game.score_counts(),
        has_records: file.battle.forces.iter().any(|force| !force.regiments.is_empty()),
        setting: setting(&card, &game, &campaign.setup().map.regions[file.battle.key.region]),
        advice: advice(&card, &game, is_open),
        fit: fit::Fit::default(),
        card,
        game,
    };
    view.fit = fit::Fit::of(&view);
    let printed = view.fit.plan_width.into();
    view.plan = press.drawing("field", || plan::draw_for_print(&view.game.plan, &view.card, printed))?;
    view.march = press.drawing("march", || battle_map::for_a_sheet(campaign, &file))?;
    press.print("sheet", &view)
}

pub(super) fn setting(card: &BattleCard, game: &Game, region: &Region) -> String {
    let country = match &region.terrain_word {
        _ if game.plan.at_sea => String::new(),
        Some(word) if region.terrain == game.plan.country => format!(", in {} country ({word})", region.terrain.name()),
        _ => format!(", in {} country", game.plan.country.name()),
    };
    let weather = card.weather.to_lowercase();
    let day = card.season.map(|season| format!(" {}; {weather}.", words::capitalised(season))).unwrap_or_default();
    format!("{}, on {}{country}.{day}", game.rules, game.plan.table)
}

fn advice(card: &BattleCard, game: &Game, is_open: bool) -> Vec<String> {
    let is_uneven = card.forces.attacker.size != card.forces.defender.size;
    let hint =
        game.mission.turns.filter(|_| is_uneven).map(|_| format!("For the weaker side: {}", game.mission.weaker_side));
    let others = words::either(card.other_missions.iter().map(|name| words::quoted(name)));
    let others = (is_open && !others.is_empty()).then(|| format!("You may take {others} instead, with a new sheet."));
    hint.into_iter().chain(others).collect()
}

fn stakes(campaign: View, file: &BattleFile) -> Vec<Stake> {
    let stake = |outcome: Outcome| {
        let winner = outcome.winner().map(|side| campaign.setup().who(file.battle.key.powers[side]).does("win"));
        let mut effects = campaign.stakes(&file.battle, outcome);
        let certain = effects.iter().filter(|effect| effect.is_certain()).count();
        let endings = effects[certain..].iter().filter(|effect| effect.ends_the_campaign()).count();
        effects.truncate(MOST_EFFECTS.max(certain) + endings);
        let effects: Vec<String> = effects.iter().map(|effect| effect.in_words()).collect();
        let effects = if effects.is_empty() { vec!["Nothing changes on the map.".to_owned()] } else { effects };
        Stake { heading: format!("If {}", winner.unwrap_or("it is a draw".to_owned())), effects }
    };
    [Outcome::Won(Side::Attacker), Outcome::Draw, Outcome::Won(Side::Defender)].map(stake).into()
}

/// The fields that the defender may choose from, in words, with the chosen one marked.
pub fn fields(file: &BattleFile) -> Vec<String> {
    let line = |field: &Battlefield| {
        format!(
            "{}{}",
            words::capitalised(&field.describe().join("; ")),
            if *field == file.field { " (as it stands)" } else { "" }
        )
    };
    file.fields.iter().map(line).collect()
}

/// The missions that the players may choose from, each with its reason, and the chosen one marked.
pub fn missions(file: &BattleFile) -> Vec<String> {
    let line = |offer: &Offer| {
        let why = if offer.why.is_empty() { "The rule set's ordinary game." } else { &offer.why };
        format!("{}{}. {why}", offer.mission, if *offer == file.mission { " (as it stands)" } else { "" })
    };
    file.offers.iter().map(line).collect()
}
