//! Finds the things that a scenario names, and gives each its id.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use super::reload::{in_order, names};
use super::schema;
use crate::engine::{HOUSE_RULES, Module, SCENARIO};
use crate::model::{ById, EventId, Id, LeaderId, PlaceId, PowerId, Refusal, RegionId, SeaId, Setup, name, words};
use crate::reading::{Fault, Node, Reader, Value};
use crate::rules::modules;

pub use crate::model::name::check as check_name;

pub const MOST_EVENTS: usize = 10_000;

pub struct Tree<'a> {
    root: &'a Node,
    pub regions: ById<RegionId, Named<'a>>,
    pub places: ById<PlaceId, (RegionId, Named<'a>)>,
    pub seas: ById<SeaId, Named<'a>>,
    pub powers: ById<PowerId, Named<'a>>,
    pub leaders: ById<LeaderId, (PowerId, Named<'a>)>,
    pub events: ById<EventId, &'a Node>,
    /// Stands in for keys that were not given.
    blank: Node,
}

pub struct Named<'a> {
    pub name: String,
    pub line: u32,
    /// None if it was only listed by name.
    keys: Option<&'a Node>,
}

impl<'a> Tree<'a> {
    /// None if a part is missing or past its limit.
    pub fn of(root: &'a Node, earlier: Option<&Setup>, reader: &mut Reader) -> Option<Self> {
        let [old_regions, old_places, old_seas, old_powers, old_leaders] =
            earlier.map_or(Default::default(), |setup| names(setup).map(Some));
        let regions = in_order(named(root.get("regions")), |region| &region.name, old_regions);
        let powers = in_order(named(root.get("powers")), |power| &power.name, old_powers);
        let places = regions.each().flat_map(|(id, region)| named(region.get("places")).map(move |place| (id, place)));
        let places = in_order(places, |(_, place)| &place.name, old_places);
        let seas = in_order(named(root.get("seas")), |sea| &sea.name, old_seas);
        let events = root.get("events").map(|events| match events.value {
            Value::List(_) | Value::Empty => events.children(),
            _ => std::slice::from_ref(events),
        });
        let events: ById<_, _> = events.unwrap_or_default().iter().collect();
        let leaders = in_order(leaders(&powers, &events).into_iter(), |(_, leader)| &leader.name, old_leaders);
        let tree = Self { root, regions, places, seas, powers, leaders, events, blank: Node::default() };
        tree.is_within_limits(reader).then(|| tree.named_to(reader))
    }

    fn is_within_limits(&self, reader: &Reader) -> bool {
        let armies = self.powers.iter().map(|power| power.get("armies").map_or(1, |armies| armies.children().len()));
        let sizes = [
            ("regions", self.regions.len(), 1..=2000),
            ("powers", self.powers.len(), 2..=200),
            ("armies", armies.sum(), 0..=2000),
            ("seas", self.seas.len(), 0..=2000),
            ("places", self.places.len(), 0..=10_000),
            ("leaders", self.leaders.len(), 0..=10_000),
            ("events", self.events.len(), 0..=MOST_EVENTS),
        ];
        let faults = sizes.into_iter().filter(|(_, size, limits)| !limits.contains(size)).map(|(key, size, limits)| {
            let cause = match size > *limits.end() {
                true => format!("There are {size} {key}, past the limit of {}.", limits.end()),
                false => format!("A scenario needs at least {} under “{key}”, and this has {size}.", limits.start()),
            };
            reader.faults.at(self.root.get(key).map_or(0, |node| node.line), Refusal::new(cause));
        });
        let sound = faults.count() == 0;
        if !sound {
            reader.unknown_keys(self.root, &mut |_, _, fault| reader.faults.add(fault));
        }
        sound
    }

    fn named_to(self, reader: &mut Reader) -> Self {
        tell_names(reader, "a region on this map", self.regions.each());
        tell_names(reader, "a sea area on this map", self.seas.each());
        tell_names(reader, "a power in this scenario", self.powers.each());
        tell_names(reader, "a place on this map", self.places.each().map(|(id, (_, place))| (id, place)));
        tell_names(reader, "a leader in this scenario", self.leaders.each().map(|(id, (_, leader))| (id, leader)));
        self
    }

    pub fn keys<'b>(&'b self, named: &'b Named) -> &'b Node {
        named.keys.unwrap_or(&self.blank)
    }

    pub fn parts(&self) -> HashMap<&'static str, Vec<&Node>> {
        HashMap::from([
            (SCENARIO, vec![self.root]),
            (HOUSE_RULES, vec![self.root.get("house_rules").unwrap_or(&self.blank)]),
            (RegionId::TYPE, self.regions.iter().map(|region| self.keys(region)).collect()),
            (PlaceId::TYPE, self.places.iter().map(|(_, place)| self.keys(place)).collect()),
            (SeaId::TYPE, self.seas.iter().map(|sea| self.keys(sea)).collect()),
            (PowerId::TYPE, self.powers.iter().map(|power| self.keys(power)).collect()),
            (LeaderId::TYPE, self.leaders.iter().map(|(_, leader)| self.keys(leader)).collect()),
            (EventId::TYPE, self.events.to_vec()),
        ])
    }

    /// A key that nothing took is a fault, unless another module would have taken it.
    pub fn unknown_keys(&self, reader: &Reader, module: Module) {
        let parts = self.parts();
        parts.values().flatten().for_each(|node| _ = reader.read::<Nothing>(node));
        let part_of: HashMap<*const Node, &'static str> = parts
            .iter()
            .flat_map(|(part, nodes)| nodes.iter().map(move |node| (std::ptr::from_ref(*node), *part)))
            .collect();
        let mut advised = HashSet::new();
        let users = LazyCell::new(users_of_keys);
        reader.unknown_keys(self.root, &mut |map, key, fault| {
            let part = part_of.get(&std::ptr::from_ref(map)).copied().filter(|_| key.line > 0);
            match part.and_then(|part| Some((part, users.get(&(part, name::fold(&key.key)))?))) {
                None => reader.faults.add(if part.is_some() { of_its_column(fault, reader) } else { fault }),
                Some((part, user)) if advised.insert((part, name::fold(&key.key))) => {
                    let key_name = words::quoted(&key.key);
                    let here = module.about.title;
                    let advice = format!("The {here} rules do not use {key_name}, here or below. The {user} rules do.");
                    reader.faults.advise(key.line, Refusal::new(advice));
                }
                Some(_) => {}
            }
        });
    }
}

/// A spreadsheet's unknown column is one fault, however many rows it has.
fn of_its_column(fault: Fault, reader: &Reader) -> Fault {
    let Some(line) = reader.faults.headings_above(fault.line) else { return fault };
    let spare = "If the column is only for your own use, start its heading with #.";
    let hint = fault.refusal.hint.as_ref().map_or(spare.to_owned(), |hint| format!("{hint} {spare}"));
    Fault { line, refusal: fault.refusal.hint(hint) }
}

/// Marks a map as one whose every key must be taken, even if no struct is read from it.
#[derive(serde::Deserialize)]
struct Nothing {}

/// For each module's own key in each part of a scenario, that module's title.
fn users_of_keys() -> HashMap<(&'static str, String), &'static str> {
    let of_module = |module: Module| {
        schema::keys_of(module).into_iter().map(move |(part, key)| ((part, name::fold(&key)), module.about.title))
    };
    modules().flat_map(of_module).collect()
}

impl<'a> Named<'a> {
    fn get(&self, key: &str) -> Option<&'a Node> {
        self.keys?.get(key)
    }
}

pub fn names_in(node: Option<&Node>) -> impl Iterator<Item = String> {
    named(node).map(|named| named.name)
}

/// The entries of a map, or the names in a list.
fn named(node: Option<&Node>) -> impl Iterator<Item = Named<'_>> {
    let listed = |line: u32, name: &str| Named { name: name.trim().to_owned(), line, keys: None };
    let bare = node.and_then(|node| Some((node.line, node.text()?)));
    let bare = bare.into_iter().flat_map(move |(line, names)| {
        names.split([',', ';', '\n']).filter(|name| !name.trim().is_empty()).map(move |name| listed(line, name))
    });
    let children = node.map(Node::children).unwrap_or_default().iter().flat_map(|child| match child.value {
        Value::Map(_) if child.key.is_empty() => child.children(),
        _ => std::slice::from_ref(child),
    });
    bare.chain(children.map(move |child| match child.text() {
        Some(name) if child.key.is_empty() => listed(child.line, name),
        _ => Named { name: child.key.clone(), line: child.line, keys: Some(child) },
    }))
}

/// Those under the powers, then any that only a dated event names.
fn leaders<'a>(powers: &ById<PowerId, Named<'a>>, events: &[&'a Node]) -> Vec<(PowerId, Named<'a>)> {
    let one = |node: Option<&Node>| Some(Named { name: node?.text()?.to_owned(), line: node?.line, keys: None });
    let mut leaders: Vec<(PowerId, Named)> = Vec::new();
    for (id, power) in powers.each() {
        leaders.extend(named(power.get("leaders")).map(|leader| (id, leader)));
    }
    let mut known: HashSet<(PowerId, String)> =
        leaders.iter().map(|(id, leader)| (*id, name::fold(&leader.name))).collect();
    let power_ids: HashMap<String, PowerId> =
        powers.each().flat_map(|(id, power)| spellings(power).map(move |(name, _)| (name::fold(&name), id))).collect();
    let of_armies = powers.each().flat_map(|(id, power)| {
        let armies = power.get("armies").map(Node::children).unwrap_or_default();
        std::iter::once(power.get("leader"))
            .chain(armies.iter().map(|army| army.get("leader")))
            .map(move |node| (id, node))
    });
    let of_events = events
        .iter()
        .filter_map(|event| Some((*power_ids.get(&name::fold(event.get("power")?.text()?))?, event.get("leader"))));
    for (id, node) in of_armies.chain(of_events) {
        leaders
            .extend(one(node).filter(|leader| known.insert((id, name::fold(&leader.name)))).map(|leader| (id, leader)));
    }
    leaders
}

fn spellings(thing: &Named) -> impl Iterator<Item = (String, u32)> {
    std::iter::once((thing.name.clone(), thing.line))
        .chain(named(thing.get("aliases")).map(|alias| (alias.name, alias.line)))
}

fn tell_names<'a, I: Id>(reader: &mut Reader, what: &'static str, things: impl Iterator<Item = (I, &'a Named<'a>)>) {
    let names: Vec<_> =
        things.flat_map(|(id, thing)| spellings(thing).map(move |(name, line)| (id, name, line))).collect();
    for (_, name, line) in &names {
        reader.faults.ok(*line, check_name(name));
    }
    reader.name_ids(what, names);
}
