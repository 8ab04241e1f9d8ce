//! Which of the player's figures play which units. No element is used twice.

use indexmap::IndexMap;
use serde::Serialize;

use super::{Collection, OwnedArmy};
use crate::model::notation::Item;
use crate::model::words::Who;
use crate::model::{Side, Sides, Troop, name};
use crate::tabletop::Profile;
use crate::tabletop::army::{self, TableArmy, Unlikeness, unlikeness};

/// The element that plays a unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Figures {
    /// The name of one of the player's armies.
    pub army: String,
    pub troop: Troop,
    /// "Gauls' warband", if it is not simply the same type from the army that plays this side.
    pub stand_in: Option<String>,
}

/// Like elements of one army.
struct Tray<'a> {
    army: usize,
    item: &'a Item,
    left: u32,
}

impl Collection {
    /// How many elements could stand on the table in such a battle.
    pub(in crate::tabletop) fn elements(&self, at_sea: bool) -> usize {
        self.trays(at_sea).iter().map(|tray| tray.left as usize).sum()
    }

    fn trays(&self, at_sea: bool) -> Vec<Tray<'_>> {
        let items = self.armies.iter().enumerate().flat_map(|(at, army)| army.list.items.iter().map(move |i| (at, i)));
        let mut trays = IndexMap::new();
        for (army, item) in
            items.filter(|(_, i)| if at_sea { i.troop == Troop::Squadron } else { i.troop.is_fielded() })
        {
            trays.entry((army, item.troop, &item.alternatives)).or_insert(Tray { army, item, left: 0 }).left +=
                item.count;
        }
        trays.into_values().collect()
    }

    /// Gives every unit its figures, of which there must be enough. Returns how well they look the part, in per cent.
    pub(in crate::tabletop) fn cast(
        &self,
        armies: &mut Sides<TableArmy>,
        powers: Sides<Who>,
        profile: &Profile,
        at_sea: bool,
    ) -> usize {
        let mut trays = self.trays(at_sea);
        let leads = self.leads(armies, &trays);
        let mut marks = Vec::new();
        for (side, troop, tray, (unlike, plays_as)) in offers(armies, &trays, leads, profile) {
            let tray = &mut trays[tray];
            let waiting = armies[side].units.iter_mut().filter(|unit| unit.troop == troop && unit.figures.is_none());
            for unit in waiting.take(tray.left as usize) {
                let army = self.armies[tray.army].name.clone();
                let is_stand_in = unlike != Unlikeness::Same || tray.army != leads[side];
                let stand_in = is_stand_in.then(|| format!("{} {}", possessive(&army), plays_as.words()));
                unit.figures = Some(Figures { army, troop: plays_as, stand_in });
                tray.left -= 1;
                marks.push(mark(unlike));
            }
        }
        for side in Side::BOTH {
            armies[side].stand_ins = sentences(&armies[side], &self.armies[leads[side]], powers[side]);
        }
        marks.iter().sum::<usize>() / marks.len().max(1)
    }

    /// The two armies, different if there are two, that best play the two sides.
    fn leads(&self, armies: &Sides<TableArmy>, trays: &[Tray]) -> Sides<usize> {
        let owned: Vec<&[Tray]> = trays.chunk_by(|one, other| one.army == other.army).collect();
        let merits = Sides::from_fn(|side| {
            let merit = |trays: &&[Tray]| merit(&armies[side], &self.armies[trays[0].army].name, trays);
            owned.iter().map(merit).collect::<Vec<_>>()
        });
        let pairs = (0..owned.len()).flat_map(|one| (0..owned.len()).map(move |other| (one, other)));
        let best =
            pairs.rev().max_by_key(|&(one, other)| (one != other, merits.attacker[one] + merits.defender[other]));
        best.map_or_else(Sides::default, |(one, other)| Sides {
            attacker: owned[one][0].army,
            defender: owned[other][0].army,
        })
    }
}

fn mark(unlike: Unlikeness) -> usize {
    [100, 75, 60, 45, 20][unlike as usize]
}

/// An army of the same name comes first; then the one with most of the right troops.
fn merit(army: &TableArmy, name: &str, trays: &[Tray]) -> usize {
    let mut left: Vec<u32> = trays.iter().map(|tray| tray.left).collect();
    let mut merit = if is_namesake(name, &army.name) { 100 * army.units.len() } else { 0 };
    for unit in &army.units {
        let choices = (0..trays.len()).filter(|&at| left[at] > 0);
        if let Some((unlike, at)) = choices.map(|at| (unlikeness(trays[at].item.troop, unit.troop), at)).min() {
            left[at] -= 1;
            merit += mark(unlike);
        }
    }
    merit
}

/// "Polybian Romans" and "Rome"; "Carthaginians" and "Carthage".
fn is_namesake(one: &str, other: &str) -> bool {
    let (one, other) = (name::fold(one), name::fold(other));
    let share_a_stem = |one: &str, other: &str| {
        let stem = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
        stem >= (one.len().min(other.len()).saturating_sub(2)).max(3)
    };
    one == other || one.split(' ').any(|word| other.split(' ').any(|other| share_a_stem(word, other)))
}

/// Every way to play a side's troop type from a tray, the best first. Figures of the army that plays the enemy
/// come last, since mixed armies are hard to tell apart.
fn offers(
    armies: &Sides<TableArmy>,
    trays: &[Tray],
    leads: Sides<usize>,
    profile: &Profile,
) -> Vec<(Side, Troop, usize, (Unlikeness, Troop))> {
    let kinds: Vec<String> = Troop::ALL.iter().map(|&troop| profile.troop_name(troop)).collect();
    let mut offers = Vec::new();
    for side in Side::BOTH {
        for &troop in Troop::ALL.iter().filter(|&&troop| armies[side].units.iter().any(|unit| unit.troop == troop)) {
            let unlike = |owned: Troop| match kinds[owned as usize] == kinds[troop as usize] {
                true => (Unlikeness::Same, owned),
                false => (unlikeness(owned, troop), owned),
            };
            for (at, Tray { item, .. }) in trays.iter().enumerate() {
                let best = item.alternatives.iter().map(|&other| unlike(other)).fold(unlike(item.troop), Ord::min);
                offers.push((side, troop, at, best));
            }
        }
    }
    offers.sort_by_key(|&(side, troop, at, (unlike, plays_as))| {
        let stranger = match trays[at].army {
            army if army == leads[side] => 0,
            army if army == leads[side.other()] => 100,
            _ => 30,
        };
        (100 - mark(unlike) + stranger, plays_as != troop, trays[at].item.alternatives.len())
    });
    offers
}

fn possessive(name: &str) -> String {
    format!("{name}{}", if name.ends_with('s') { "'" } else { "'s" })
}

fn sentences(army: &TableArmy, lead: &OwnedArmy, power: Who) -> Vec<String> {
    let mut stand_ins: IndexMap<(&str, &str), Vec<u32>> = IndexMap::new();
    for unit in &army.units {
        if let Some(Figures { stand_in: Some(figures), .. }) = &unit.figures {
            stand_ins.entry((figures, &unit.kind)).or_default().push(unit.number);
        }
    }
    let is_itself = name::fold(&lead.name) == name::fold(power.name);
    let first = (!is_itself && !army.units.is_empty()).then(|| format!("Use your {} for {power}.", lead.name));
    let others = stand_ins.into_iter().map(|((figures, kind), numbers)| {
        let part = if figures.ends_with(&format!("s {kind}")) || figures.ends_with(&format!("' {kind}")) {
            "too".to_owned()
        } else {
            format!("as {kind}")
        };
        format!("Use your {figures} {part} ({}).", army::numbers(numbers))
    });
    first.into_iter().chain(others).collect()
}
