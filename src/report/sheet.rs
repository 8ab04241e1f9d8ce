//! Tonight's battle on one page, and the solo opponent's plan on another.

use indexmap::IndexMap;
use serde::Serialize;

use super::document::Press;
use super::{Document, Markup, plan};
use crate::campaign::{BattleCard, BattleFile, Campaign, Fate, SlipLine, Span, Standing};
use crate::engine::{Tabulation, Weight};
use crate::model::{Outcome, Quality, Refusal, Side, Sides, Unit, words};
use crate::tabletop::{BattlePlan, Battlefield, Command, Game, Stakes, TableArmy, TableUnit};

/// How many turns back the story so far looks, and how many effects each outcome lists.
const MEMORY: u32 = 12;
const MOST_EFFECTS: usize = 3;

#[derive(Serialize)]
struct Sheet {
    title: String,
    date: String,
    card: BattleCard,
    story: Vec<String>,
    plan: Option<String>,
    game: Game,
    hosts: Vec<Host>,
    briefing: Vec<Tabulation>,
    stakes: Vec<Stake>,
    /// That it is provisional or, if it is no longer open, what became of it.
    standing: Option<String>,
    slip: Vec<SlipLine>,
}

/// An army with a box for each unit.
#[derive(Serialize)]
struct Host {
    heading: String,
    breaks_at: String,
    /// One with no name, unless the army has divisions.
    divisions: Vec<Division>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Division {
    name: String,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    /// The numbers by which these units are reported lost.
    boxes: Vec<String>,
    text: String,
}

#[derive(Serialize)]
struct Stake {
    heading: String,
    effects: Vec<String>,
}

#[derive(Serialize)]
struct Solo {
    title: String,
    card: BattleCard,
    power: String,
    plan: Option<String>,
    host: Host,
    orders: BattlePlan,
    reactions: Tabulation,
}

pub fn sheet(campaign: &Campaign, number: Option<u32>, markup: Markup) -> Result<Document, Refusal> {
    let file = campaign.battle(number)?;
    let (card, game, slip) = (campaign.card(&file)?, campaign.table_game(&file)?, campaign.slip(&file)?);
    let (mut press, is_open) =
        (Press::new(campaign, &format!("battle-{}", file.number), markup), file.fate == Fate::Open);
    let view = Sheet {
        title: campaign.setup().title.clone(),
        date: campaign.setup().calendar.span(file.battle.key.turn),
        story: story_so_far(campaign, &file)?,
        plan: press.drawing("field", || plan::draw("field", &game.plan, &names(&card), &[]))?,
        hosts: Side::BOTH.map(|side| host(campaign, &file, &card, &game, side)).into(),
        briefing: campaign.game().briefing(&file.battle),
        stakes: if is_open { stakes(campaign, &file) } else { Vec::new() },
        standing: match &file.fate {
            Fate::Open => card.proviso(),
            Fate::Waiting => Some("Its result has been entered.".to_owned()),
            Fate::Decided { summary: text, .. } | Fate::Cancelled(text) => Some(text.clone()),
        },
        slip: if is_open { slip } else { Vec::new() },
        card,
        game,
    };
    press.print("sheet", &view)
}

fn names(card: &BattleCard) -> Sides<String> {
    Sides::from_fn(|side| words::clipped(&card.forces[side].power, 28))
}

/// Where the two powers stood as the turn opened, their last news, and how the battle comes about.
fn story_so_far(campaign: &Campaign, file: &BattleFile) -> Result<Vec<String>, Refusal> {
    let (setup, key, about) = (campaign.setup(), file.battle.key, campaign.module().about);
    let standings = Standing::of(&*campaign.game_before(key.turn)?);
    let held =
        |side: Side| standings.iter().find(|power| power.id == key.powers[side]).map_or(0, |power| power.regions.len());
    let (attacker, defender) = (setup.who(key.powers.attacker), setup.who(key.powers.defender));
    let lands = format!(
        "{} {}, and {defender} {}.",
        attacker.does("hold"),
        words::count(held(Side::Attacker), about.region),
        held(Side::Defender)
    );
    let earlier = Span::Turns(key.turn.saturating_sub(MEMORY)..=key.turn - 1);
    let stories = campaign.stories(&earlier)?;
    let concerns = |text: &str| [attacker, defender].iter().filter(|who| text.contains(who.name)).count();
    let news = stories
        .iter()
        .filter(|story| story.weight == Weight::Headline && concerns(&story.text) > 0)
        .max_by_key(|story| concerns(&story.text));
    let news = news.map_or_else(
        || "Neither has made great news of late.".to_owned(),
        |story| format!("{}: {}", story.date, words::clipped(&story.text, 160)),
    );
    let opening = Some(setup.about.clone()).filter(|about| key.turn == 1 && !about.is_empty());
    let first_sentence =
        |about: String| words::clipped(about.split_inclusive(". ").take(2).collect::<String>().trim(), 160);
    Ok(vec![opening.map_or(news, first_sentence), words::capitalised(&lands), file.why.clone()])
}

fn host(campaign: &Campaign, file: &BattleFile, card: &BattleCard, game: &Game, side: Side) -> Host {
    let (army, force) = (&game.armies[side], &file.battle.forces[side]);
    let is_converted = campaign.is_converted(&file.battle, side, army) || force.pool() > 0;
    let roster_number =
        |unit: &Unit| force.units().position(|brought| brought == *unit).map_or(0, |at| at + 1).to_string();
    let label = |unit: &TableUnit| match army.losses(&[unit.number]).units.first().filter(|_| !is_converted) {
        Some(own) => roster_number(own),
        None => format!("T{}", unit.number),
    };
    let (counters, members) = (campaign.commands_as_units(army), |command: &Command| units_of(army, command));
    let divisions = if !is_converted && (1..army.units.len()).contains(&counters.len()) {
        let line = |(command, unit): (&Command, &Unit)| Line {
            boxes: vec![roster_number(unit)],
            text: counter(command, &members(command)),
        };
        vec![Division { name: String::new(), lines: army.commands.iter().zip(&counters).map(line).collect() }]
    } else if army.commands.len() > 1 {
        army.commands
            .iter()
            .map(|command| Division { name: command.name.clone(), lines: lines(members(command), label) })
            .collect()
    } else {
        vec![Division { name: String::new(), lines: lines(&army.units, label) }]
    };
    let off_table = (!army.off_table.is_empty()).then(|| format!("Off the table: {}.", words::list(&army.off_table)));
    let role = if side == Side::Attacker { "Attacker" } else { "Defender" };
    let leader = card.forces[side].leader.as_ref().map(|leader| format!(", under {leader}")).unwrap_or_default();
    let (heading, notes) =
        (format!("{role}: {}{leader}", army.name), army.stand_ins.iter().cloned().chain(off_table).collect());
    Host { heading, breaks_at: format!("{}; breaks at {}", army.size, army.breaks_at), divisions, notes }
}

fn units_of<'a>(army: &'a TableArmy, command: &Command) -> Vec<&'a TableUnit> {
    army.units.iter().filter(|unit| command.units.contains(&unit.number)).collect()
}

/// A command that stands for one of the campaign's units.
fn counter(command: &Command, units: &[&TableUnit]) -> String {
    let kinds =
        units.chunk_by(|one, next| one.kind == next.kind).map(|alike| format!("{} × {}", alike.len(), alike[0].kind));
    format!("{}: {}{}", command.name, words::list(kinds), marks(units[0]))
}

/// Units that differ only in their number share a line.
fn lines<'a>(units: impl IntoIterator<Item = &'a TableUnit>, label: impl Fn(&TableUnit) -> String) -> Vec<Line> {
    let mut lines: IndexMap<String, Vec<String>> = IndexMap::new();
    for unit in units {
        let is_ordinal = |word: &str| {
            word.trim_end_matches(char::is_alphabetic).parse().is_ok_and(|number| words::ordinal(number) == word)
        };
        let name = unit
            .name
            .split_once(' ')
            .filter(|(first, _)| is_ordinal(first))
            .map_or(unit.name.as_str(), |(_, rest)| rest);
        let kind = if unit.kind.eq_ignore_ascii_case(name) { String::new() } else { format!(" ({})", unit.kind) };
        lines.entry(format!("{}{kind}{}", words::capitalised(name), marks(unit))).or_default().push(label(unit));
    }
    lines.into_iter().map(|(text, boxes)| Line { boxes, text }).collect()
}

fn marks(unit: &TableUnit) -> String {
    let quality = (unit.quality != Quality::Regular).then(|| unit.quality.name().to_owned());
    let marks =
        [quality, unit.points.map(|points| format!("{points} pts")), unit.general.then(|| "general".to_owned())];
    marks.into_iter().flatten().map(|mark| format!(", {mark}")).collect()
}

fn stakes(campaign: &Campaign, file: &BattleFile) -> Vec<Stake> {
    let stake = |outcome: Outcome| {
        let winner = outcome.winner().map(|side| campaign.setup().who(file.battle.key.powers[side]).does("win"));
        let mut effects = campaign.stakes(&file.battle, outcome);
        effects.truncate(MOST_EFFECTS.max(effects.iter().filter(|effect| effect.is_certain()).count()));
        let effects: Vec<String> = effects.iter().map(|effect| effect.in_words()).collect();
        let effects = if effects.is_empty() { vec!["Nothing changes on the map.".to_owned()] } else { effects };
        Stake { heading: format!("If {}", winner.unwrap_or("it is a draw".to_owned())), effects }
    };
    [Outcome::Won(Side::Attacker), Outcome::Draw, Outcome::Won(Side::Defender)].map(stake).into()
}

/// For the side that is named, or else the one that nobody plays, or else the defender.
pub fn solo_page(
    campaign: &Campaign,
    number: Option<u32>,
    power: Option<&str>,
    markup: Markup,
) -> Result<Document, Refusal> {
    let (file, setup) = (campaign.battle(number)?, campaign.setup());
    let (key, card, game) = (file.battle.key, campaign.card(&file)?, campaign.table_game(&file)?);
    let named =
        power.map(|typed| setup.find_power(typed, "a side in this battle", key.powers.iter().copied())).transpose()?;
    let unplayed = if campaign.seating().seats[key.powers.defender].played { Side::Attacker } else { Side::Defender };
    let side = named.and_then(|power| key.side_of(power)).unwrap_or(unplayed);
    let stakes = match side {
        _ if campaign.module().about.armies_march && card.odds.of_winning(side) < 25 => Stakes::PreserveArmy,
        Side::Attacker => Stakes::MustWin,
        Side::Defender => Stakes::CanDraw,
    };
    let (orders, army) = (game.solo(side, setup.powers[key.powers[side]].temperament, stakes), &game.armies[side]);
    let counters: Vec<_> = orders.positions.iter().map(|unit| (unit, unit.troop.code().to_owned())).collect();
    let mut press = Press::new(campaign, &format!("battle-{}-solo", file.number), markup);
    let plan = press.drawing("field", || plan::draw("field", &game.plan, &names(&card), &counters))?;
    let rolls = orders
        .reactions
        .iter()
        .take(1)
        .flat_map(|reaction| reaction.responses.iter().map(|response| response.roll.clone()));
    let rows = orders.reactions.iter().map(|reaction| {
        std::iter::once(reaction.when)
            .chain(reaction.responses.iter().map(|response| response.action))
            .map(str::to_owned)
    });
    let reactions = Tabulation::new("How it reacts", std::iter::once("When".to_owned()).chain(rolls))
        .rows(rows)
        .note("Roll one die the first time in a turn that each thing happens.");
    let host = host(campaign, &file, &card, &game, side);
    press.print(
        "solo",
        &Solo { title: setup.title.clone(), power: army.name.clone(), card, plan, host, orders, reactions },
    )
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
