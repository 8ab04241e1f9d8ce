//! Which of the player's figures play which units. No element is used twice.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;

use super::peoples::Origin;
use super::{Collection, OwnedArmy};
use crate::model::notation::{Item, singular};
use crate::model::words::Who;
use crate::model::{Side, Sides, Troop, name, words};
use crate::tabletop::Profile;
use crate::tabletop::army::{self, TableArmy, Unlikeness, unlikeness};

/// The element that plays a unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Figures {
    /// The name of one of the player's armies.
    pub army: String,
    #[serde(serialize_with = "Troop::serialize_name")]
    pub troop: Troop,
    /// "Gauls' warband", if it is not simply the same type from the army that plays this side.
    pub stand_in: Option<String>,
}

/// Like elements of one army.
struct Tray<'a> {
    army: usize,
    item: &'a Item,
    /// What they are called, if they are of one of the player's own troop types.
    own_name: Option<&'a str>,
    left: u32,
}

/// How one of the player's armies suits a side, whatever its troops.
#[derive(Clone, Copy)]
struct Aptness {
    is_namesake: bool,
    /// For its time and place, in per cent: from -70 to 30.
    setting: i64,
}

/// A way to play some of a side's units from a tray.
struct Offer {
    side: Side,
    troop: Troop,
    /// What the campaign calls those units.
    called: String,
    tray: usize,
    unlike: Unlikeness,
    plays_as: Troop,
    /// Whether the figures are of those very troops.
    is_exact: bool,
}

/// A unit, by its place in its army, and the offer that plays it.
#[derive(Clone, Copy)]
struct Part<'a> {
    place: usize,
    offer: &'a Offer,
}

impl Collection {
    /// How many elements could stand on the table in such a battle.
    pub(in crate::tabletop) fn elements(&self, at_sea: bool) -> usize {
        self.trays(at_sea).iter().map(|tray| tray.left as usize).sum()
    }

    fn trays(&self, at_sea: bool) -> Vec<Tray<'_>> {
        let items = self.armies.iter().enumerate().flat_map(|(at, army)| army.list.items.iter().map(move |i| (at, i)));
        let mut trays = IndexMap::new();
        for (army, item) in items.filter(|(_, i)| if at_sea { i.troop.is_ship() } else { i.troop.is_fielded() }) {
            let own_name = item.name.as_deref().filter(|name| self.troops.named_in(name).is_some());
            let tray = trays.entry((army, item.troop, &item.alternatives, own_name));
            tray.or_insert(Tray { army, item, own_name, left: 0 }).left += item.count;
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
        let aptness = self.aptness(armies);
        let leads = leads(armies, &trays, &aptness);
        let offers = offers(armies, &trays, leads, &aptness, profile);
        let mut parts = take_offers(&offers, armies, &mut trays);
        exchange_stand_ins(&mut parts, &offers);
        for &Part { place, offer } in &parts {
            let tray = &trays[offer.tray];
            let army = self.armies[tray.army].name.clone();
            let figures = tray.own_name.map_or(offer.plays_as.words(), str::to_owned);
            let is_stand_in = !offer.is_exact || tray.army != leads[offer.side];
            let stand_in = is_stand_in.then(|| format!("{} {figures}", possessive(&army)));
            armies[offer.side].units[place].figures = Some(Figures { army, troop: offer.plays_as, stand_in });
        }
        for side in Side::BOTH {
            armies[side].stand_ins = sentences(&armies[side], &self.armies[leads[side]], powers[side]);
        }
        parts.iter().map(|part| mark(part.offer.unlike)).sum::<usize>() / parts.len().max(1)
    }

    /// Of each of the player's armies, for each side. Time and place count for nothing in an imaginary world.
    fn aptness(&self, armies: &Sides<TableArmy>) -> Sides<Vec<Aptness>> {
        let year = armies.attacker.year;
        let powers = Sides::from_fn(|side| Origin::of(&armies[side].name, year));
        let is_historical = powers.iter().any(Origin::is_historical);
        let owned: Vec<Origin> = self.armies.iter().map(|army| Origin::of(&army.name, year)).collect();
        Sides::from_fn(|side| {
            let aptness = |army: &Origin| Aptness {
                is_namesake: army.is_namesake_of(&powers[side]),
                setting: if is_historical { army.suits(&powers[side], year) } else { 0 },
            };
            owned.iter().map(aptness).collect()
        })
    }
}

impl Tray<'_> {
    /// Whether they are of one of the player's own types, and these units are not of that one.
    fn is_other_than(&self, called: &str) -> bool {
        self.own_name.is_some_and(|own| singular(own) != singular(called))
    }
}

impl Offer {
    fn is_for(&self, troop: Troop, called: &str) -> bool {
        self.troop == troop && self.called == called
    }
}

fn mark(unlike: Unlikeness) -> usize {
    [100, 75, 60, 45, 20][unlike as usize]
}

/// The two armies, different if there are two, that best play the two sides.
fn leads(armies: &Sides<TableArmy>, trays: &[Tray], aptness: &Sides<Vec<Aptness>>) -> Sides<usize> {
    let owned: Vec<&[Tray]> = trays.chunk_by(|one, other| one.army == other.army).collect();
    let merits = Sides::from_fn(|side| {
        let merit = |trays: &&[Tray]| merit(&armies[side], aptness[side][trays[0].army], trays);
        owned.iter().map(merit).collect::<Vec<_>>()
    });
    let pairs = (0..owned.len()).flat_map(|one| (0..owned.len()).map(move |other| (one, other)));
    let best = pairs.rev().max_by_key(|&(one, other)| (one != other, merits.attacker[one] + merits.defender[other]));
    best.map_or_else(Sides::default, |(one, other)| Sides {
        attacker: owned[one][0].army,
        defender: owned[other][0].army,
    })
}

/// An army of the same name comes first. Otherwise its troops are weighed with its time and place.
fn merit(army: &TableArmy, aptness: Aptness, trays: &[Tray]) -> i64 {
    let mut left: Vec<u32> = trays.iter().map(|tray| tray.left).collect();
    let mut merit = if aptness.is_namesake { 100 * army.units.len() as i64 } else { 0 };
    for unit in &army.units {
        let choices = (0..trays.len()).filter(|&at| left[at] > 0);
        if let Some((unlike, at)) = choices.map(|at| (unlikeness(trays[at].item.troop, unit.troop), at)).min() {
            left[at] -= 1;
            merit += (mark(unlike) as i64 + aptness.setting).max(1);
        }
    }
    merit
}

/// Every way to play a side's troop type from a tray, the best first. Figures of the army that plays the enemy
/// come last, since mixed armies are hard to tell apart.
fn offers(
    armies: &Sides<TableArmy>,
    trays: &[Tray],
    leads: Sides<usize>,
    aptness: &Sides<Vec<Aptness>>,
    profile: &Profile,
) -> Vec<Offer> {
    let mut offers = Vec::new();
    for side in Side::BOTH {
        let wanted: BTreeSet<(Troop, &str)> =
            armies[side].units.iter().map(|unit| (unit.troop, unit.called.as_str())).collect();
        for (troop, called) in wanted {
            let kind = profile.troop_name(troop);
            let unlike = |owned: Troop| match profile.troop_name(owned) == kind {
                true => (Unlikeness::Same, owned != troop, owned),
                false => (unlikeness(owned, troop), true, owned),
            };
            for (tray, owned @ Tray { item, .. }) in trays.iter().enumerate() {
                let (unlike, _, plays_as) =
                    item.alternatives.iter().map(|&other| unlike(other)).fold(unlike(item.troop), Ord::min);
                let is_exact = plays_as == troop && !owned.is_other_than(called);
                offers.push(Offer { side, troop, called: called.to_owned(), tray, unlike, plays_as, is_exact });
            }
        }
    }
    offers.sort_by_cached_key(|offer| {
        let tray = &trays[offer.tray];
        let stranger = match tray.army {
            army if army == leads[offer.side] => 0,
            army if army == leads[offer.side.other()] => 100,
            army => 30 - aptness[offer.side][army].setting / 2,
        };
        let cost = 100 - mark(offer.unlike) as i64 + stranger;
        (cost, tray.is_other_than(&offer.called), offer.plays_as != offer.troop, tray.item.alternatives.len())
    });
    offers
}

/// Takes the offers in order, each for as many units as are waiting and its tray has figures for.
fn take_offers<'a>(offers: &'a [Offer], armies: &Sides<TableArmy>, trays: &mut [Tray]) -> Vec<Part<'a>> {
    let mut waiting = Sides::from_fn(|side| Vec::from_iter(armies[side].units.iter().enumerate()));
    let mut parts = Vec::new();
    for offer in offers {
        let tray = &mut trays[offer.tray];
        let wanting = waiting[offer.side].extract_if(.., |(_, unit)| offer.is_for(unit.troop, &unit.called));
        for (place, _) in wanting.take(tray.left as usize) {
            parts.push(Part { place, offer });
            tray.left -= 1;
        }
    }
    parts
}

/// Two stand-ins change places, even between the sides, if each is the very troops that the other plays.
fn exchange_stand_ins<'a>(parts: &mut [Part<'a>], offers: &'a [Offer]) {
    let exact: Vec<&Offer> = offers.iter().filter(|offer| offer.is_exact).collect();
    let better = |part: Part, tray: usize| {
        let Offer { side, troop, called, is_exact, .. } = part.offer;
        exact.iter().copied().find(|it| !is_exact && it.tray == tray && it.side == *side && it.is_for(*troop, called))
    };
    for one in 0..parts.len() {
        for other in 0..one {
            let first = better(parts[one], parts[other].offer.tray);
            if let Some((first, second)) = first.zip(better(parts[other], parts[one].offer.tray)) {
                parts[one].offer = first;
                parts[other].offer = second;
            }
        }
    }
}

fn possessive(name: &str) -> String {
    format!("{name}{}", if name.ends_with('s') { "'" } else { "'s" })
}

fn sentences(army: &TableArmy, lead: &OwnedArmy, power: Who) -> Vec<String> {
    let mut stand_ins: IndexMap<(&str, &str), Vec<u32>> = IndexMap::new();
    for unit in &army.units {
        if let Some(Figures { stand_in: Some(figures), .. }) = &unit.figures {
            stand_ins.entry((figures, &unit.called)).or_default().push(unit.number);
        }
    }
    let is_itself = name::same(&lead.name, power.name);
    let first = (!is_itself && !army.units.is_empty()).then(|| {
        let figures = if words::looks_plural(&lead.name) || lead.name.ends_with('s') { "" } else { " figures" };
        format!("Use your {}{figures} for {power}.", lead.name)
    });
    let others = stand_ins.into_iter().map(|((figures, called), numbers)| {
        let numbered = if numbers.len() == 1 { "no." } else { "nos." };
        format!("For the {called} ({numbered} {}), use your {figures}.", army::numbers(numbers))
    });
    first.into_iter().chain(others).collect()
}
