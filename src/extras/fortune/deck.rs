//! The cards, ours and the player's, and how they are dealt.

use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::play::{self, Occasion};
use super::script::Script;
use super::values::Times;
use super::when::Target;
use super::{World, check, generals, story};
use crate::engine::{Flow, Stream, Subject, Table};
use crate::model::{PowerId, Refusal, Setup, allows, name};
use crate::reading::{self, Located, Within};

/// How many of the latest cards are passed over, so long as another fits.
const REMEMBERED: usize = 24;

pub const OUR_FILE: &str = include_str!("../../../campaigns/fortune/cards.yaml");

pub static OURS: LazyLock<Vec<(Arc<str>, Card)>> = LazyLock::new(|| {
    let keys: DeckKeys = reading::from_yaml("cards.yaml", OUR_FILE, |_, _| {}).unwrap_or_else(|it| panic!("{it}"));
    keys.named_cards()
});

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Card {
    /// Its weight among the cards that fit, up to 100. Most of ours have 10.
    pub chance: Within<0, 100>,
    /// The powers that can draw it, if not all.
    pub power: Vec<PowerId>,
    #[serde(rename = "*")]
    #[schemars(flatten)]
    pub script: Script,
}

impl Default for Card {
    fn default() -> Self {
        Self { chance: Within(10), power: Vec::new(), script: Script::default() }
    }
}

/// At the top of a scenario.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct DeckKeys {
    /// Fortune cards of your own, by name. One with the name of one of ours replaces it.
    #[schemars(extend("x-folded" = true))]
    pub cards: IndexMap<Located<String>, Card>,
    /// Those of our cards that are never to be drawn, or `all`.
    pub without_cards: Vec<Located<String>>,
}

impl DeckKeys {
    /// What the period's files add to our deck, and take from it.
    pub fn of_the_period(setup: &Setup) -> Result<Self, Refusal> {
        let add = |deck: Self, content| Ok(deck.under(reading::content(content, check::cards)?));
        setup.content("fortune", None).into_iter().try_fold(Self::default(), add)
    }

    /// With later keys laid over these.
    #[must_use]
    pub fn under(mut self, later: Self) -> Self {
        let gone = || later.without_cards.iter().chain(later.cards.keys()).map(|name| name::fold(&name.value));
        self.cards.retain(|name, _| !gone().any(|gone| is_all(&gone) || gone == name::fold(&name.value)));
        self.cards.extend(later.cards);
        self.without_cards.extend(later.without_cards);
        self
    }

    pub fn named_cards(&self) -> Vec<(Arc<str>, Card)> {
        self.cards.iter().map(|(name, card)| (name.value.as_str().into(), card.clone())).collect()
    }

    /// The names of our cards that it drops or replaces.
    pub fn dropped(&self) -> Vec<Arc<str>> {
        let typed: Vec<String> =
            self.without_cards.iter().chain(self.cards.keys()).map(|name| name::fold(&name.value)).collect();
        let drops_all = self.without_cards.iter().any(|name| is_all(&name.value));
        let ours = (!typed.is_empty()).then(|| OURS.iter()).into_iter().flatten().map(|(name, _)| name);
        ours.filter(|name| drops_all || typed.contains(&name::fold(name))).cloned().collect()
    }
}

pub fn is_all(typed: &str) -> bool {
    name::fold(typed) == "all"
}

// Rule cards.
pub fn deal(world: &mut World, table: &mut Table) -> Flow<()> {
    let board = &*world.board;
    let mut waiting = world.setup.powers.map(|_| false);
    board.holdings.iter().filter_map(|holding| holding.holder).for_each(|power| waiting[power] = board.active[power]);
    let mut waiting: Vec<PowerId> = waiting.ids().filter(|&power| waiting[power]).collect();

    let whole = 100 * super::turns_a_year(world.setup) as usize;
    let dice = &mut shuffle(table);
    let count = (waiting.len() * world.extra.settings.fortune_chance.0 as usize + dice.lot(whole)) / whole;
    for _ in 0..count {
        // A rehearsal knows only the cards that have really been drawn.
        if table.is_ahead_of_play() {
            break;
        }
        let power = next_to_draw(&mut world.own.dealt, &mut waiting, dice);
        if let Some((name, card, target)) = draw(world, power, dice) {
            remember(world, name, card);
            table.working(|| story::dealt(world.setup, power, name));
            Occasion { name, script: &card.script, target, is_a_card: true }.play(world, table)?;
        }
    }
    Ok(())
}

/// One lot settles a turn's whole deal, so the journal keeps one answer for it.
fn shuffle(table: &mut Table) -> Stream {
    Stream::numbered(table.lot("shuffle", Subject::Named("deck"), 1 << 30) as u64, 0)
}

// Rule cards: each power has one before any has a second.
fn next_to_draw(dealt: &mut Vec<PowerId>, waiting: &mut Vec<PowerId>, dice: &mut Stream) -> PowerId {
    if waiting.iter().all(|power| dealt.contains(power)) {
        dealt.clear();
    }
    let due: Vec<usize> = (0..waiting.len()).filter(|&at| !dealt.contains(&waiting[at])).collect();
    let power = waiting.remove(due[dice.lot(due.len())]);
    dealt.push(power);
    power
}

// Rule cards. They are turned up by weight until one fits, so that few need be tested.
fn draw<'a>(world: &World<'a>, power: PowerId, dice: &mut Stream) -> Option<(&'a Arc<str>, &'a Card, Target)> {
    let fortune = world.extra;
    let mut pile: Vec<&(Arc<str>, Card)> = OURS.iter().chain(&fortune.cards).collect();
    let mut ours = 0..OURS.len();
    pile.retain(|(name, _)| ours.next().is_none() || !fortune.dropped.contains(name));
    let mut weight: usize = pile.iter().map(|(_, card)| card.chance.0 as usize).sum();
    let mut seen_lately = None;
    while weight > 0 {
        let mut lot = dice.lot(weight) as i32;
        let at = pile.iter().position(|(_, card)| {
            lot -= card.chance.0;
            lot < 0
        })?;
        let (name, card) = pile.swap_remove(at);
        weight -= card.chance.0 as usize;
        let is_recent = world.own.recent.contains(name);
        if !(is_recent && seen_lately.is_some())
            && let Some(target) = target_for(world, name, card, power, dice)
        {
            if !is_recent {
                return Some((name, card, target));
            }
            seen_lately = Some((name, card, target));
        }
    }
    seen_lately
}

fn target_for(world: &World, name: &str, card: &Card, power: PowerId, dice: &mut Stream) -> Option<Target> {
    let script = &card.script;
    let is_allowed = allows(&card.power, &power)
        && script.is_in_time(&world.setup.calendar, world.board.turn)
        && world.own.may_happen(name, script.times.unwrap_or(Times::Always));
    let mut targets: Vec<Target> = is_allowed.then(|| script.when.targets(world, power))?.collect();
    let fits = |&target: &Target| {
        play::is_possible(world, target, &script.course)
            && script.all_effects().all(|effects| generals::can_bear(world, target, effects))
            && play::open_choices(world, target, script).len() >= script.choices.len().min(2)
    };
    std::iter::from_fn(|| (!targets.is_empty()).then(|| targets.swap_remove(dice.lot(targets.len())))).find(fits)
}

fn remember(world: &mut World, name: &Arc<str>, card: &Card) {
    let recent = &mut world.own.recent;
    recent.push(name.clone());
    recent.drain(..recent.len().saturating_sub(REMEMBERED));
    world.own.count(name, card.script.times.unwrap_or(Times::Always));
}
