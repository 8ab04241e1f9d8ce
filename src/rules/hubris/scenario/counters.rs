//! The counters: those that a scenario lists, and those that rule any-map makes from an army list.

use std::collections::{HashMap, HashSet};

use super::UnpreparedKeys;
use super::keys::{CounterKeys, Counters};
use crate::engine::Keys;
use crate::model::{
    Duty, Fate, KindId, LeaderId, Muster, PlaceId, Points, PowerId, Quality, Refusal, RegionId, Setup, UnitKind, name,
    words,
};
use crate::reading::Located;
use crate::rules::hubris::Hubris;
use crate::rules::hubris::battle::BattleDice;
use crate::rules::hubris::counter::{self, Counter, Service};

const USUAL_HIRE: i32 = 2;
const LONGEST_NAME: usize = 80;

struct CounterBuilder<'a> {
    rules: &'a mut Hubris,
    setup: &'a mut Setup,
    legions: Vec<KindId>,
    /// By name, the kinds of unit that the setup had already and that no counter has taken.
    earlier: HashMap<String, Vec<KindId>>,
}

pub fn prepare(rules: &mut Hubris, setup: &mut Setup, given: &UnpreparedKeys, keys: &Keys) {
    setup.armies.clear();
    rules.counters = setup.kinds.map(|_| None);
    let mut earlier = HashMap::<_, Vec<_>>::new();
    setup.kinds.each().for_each(|(id, kind)| earlier.entry(kind.name.clone()).or_default().push(id));
    let mut builder = CounterBuilder { rules, setup, legions: Vec::new(), earlier };
    let shared: HashSet<String> = given.top.counters.keys().map(|name| name::fold(&name.value)).collect();
    for (power, own) in given.powers.each() {
        // Rule any-map: a minor with allied units has only those.
        match &own.counters {
            Some(counters) => builder.list(Some(power), counters, &shared, keys),
            None if own.minor && has_allies(builder.rules, given, power) => {}
            None => builder.raise_from_list(power, &shared),
        }
    }
    builder.list(None, &given.top.counters, &HashSet::new(), keys);
    // Rule any-map: Levies, mercenaries and Militia come only if the scenario lists no units at all.
    let lists_none = given.top.counters.is_empty() && given.powers.iter().all(|own| own.counters.is_none());
    if lists_none {
        builder.add_levies();
        builder.add_mercenaries();
        builder.add_militia();
    }
    rules.dice = BattleDice::Own { legions: builder.legions };
}

// Rule any-map: a minor has allied units if it starts with a heartland of one.
fn has_allies(rules: &Hubris, given: &UnpreparedKeys, power: PowerId) -> bool {
    let mut heartlands = given.top.counters.values().flat_map(|counter| &counter.heartlands);
    heartlands.any(|&place| rules.places[place].opening.is_some_and(|side| side.power == power))
}

impl CounterBuilder<'_> {
    fn list(&mut self, power: Option<PowerId>, counters: &Counters, taken: &HashSet<String>, keys: &Keys) {
        for (Located { line, value: name }, given) in counters {
            let fault = if taken.contains(&name::fold(name)) {
                Some(("is the name of two units", "Give one of them another."))
            } else {
                self.fault(name, power, given)
            };
            match fault {
                Some((fault, hint)) => {
                    keys.reader.faults.at(*line, Refusal::new(format!("{} {fault}.", words::quoted(name))).hint(hint));
                }
                None => self.add(name.clone(), power, given),
            }
        }
    }

    fn fault(&self, name: &str, power: Option<PowerId>, given: &CounterKeys) -> Option<(&'static str, &'static str)> {
        let is_ship = given.troop.is_some_and(|troop| troop.is_ship());
        let is_port = |&place: &PlaceId| !self.setup.map.places[place].ports.is_empty();
        let may_have = |leader: LeaderId| {
            let own = self.setup.leaders[leader].power;
            let fate = self.setup.leaders[leader].fate;
            let is_out = fate == Fate::Serving && self.rules.leaders[leader].starts_in.is_some();
            is_out && !is_ship && power.is_none_or(|power| power == own)
        };
        Some(match given.service {
            _ if name::fold(name).is_empty() || words::clipped(name, LONGEST_NAME) != name => {
                ("will not do as a name", "Give it one line of up to 80 characters.")
            }
            _ if given.troop.is_none() => ("has no troop type", "Add “troop:” and one such as pikes or cavalry."),
            Service::Permanent if power.is_none() => {
                ("serves nobody", "List it under a power, or add “service:” and colonists, ally or mercenaries.")
            }
            Service::Colonists | Service::Mercenaries if given.homes.is_empty() => {
                ("has no home", "Add “homes:” and a Satrapy.")
            }
            Service::Ally if given.heartlands.is_empty() => ("has no heartland", "Add “heartlands:” and its Places."),
            service if is_ship && (service != Service::Ally || !given.heartlands.iter().any(is_port)) => (
                "is a squadron, but not an ally's with a port among its heartlands",
                "A power's own ships go under “squadrons”.",
            ),
            _ if given.with.is_some_and(|leader| !may_have(leader)) => (
                "cannot start with that leader",
                "It must be a land unit, and he must be serving its power and have “in:” and a Satrapy.",
            ),
            _ => return None,
        })
    }

    fn add(&mut self, name: String, power: Option<PowerId>, given: &CounterKeys) {
        let troop = given.troop.unwrap_or(self.setup.period().usual(Duty::Line));
        let quality = if given.elite { Quality::Elite } else { Quality::Regular };
        let elements = if troop.is_fielded() { self.rules.settings.elements_per_unit.0 } else { 1 };
        let kind = self.kind_for(UnitKind { name, troop, quality, cost: troop.worth() * Points::from(elements) });
        let seat = power.and_then(|power| self.setup.powers[power].holds.first()).copied();
        let native = given.heartlands.iter().map(|&place| self.setup.map.places[place].region);
        let mut homes: Vec<RegionId> = match given.service {
            Service::Ally => native.collect(),
            _ if given.homes.is_empty() => seat.into_iter().collect(),
            _ => given.homes.clone(),
        };
        let mut seen = HashSet::new();
        homes.retain(|&home| seen.insert(home));
        if !troop.is_ship() {
            homes.iter().for_each(|&home| self.rules.satrapies[home].based.push(kind));
        }
        let is_hired = given.service == Service::Mercenaries;
        self.rules.counters[kind] = Some(Counter {
            service: given.service,
            power,
            homes,
            heartlands: given.heartlands.clone(),
            limits: given.limits.clone(),
            hire: if is_hired { given.hire.map_or(USUAL_HIRE, |hire| hire.0).into() } else { 0 },
        });
        self.legions.extend(given.legion.then_some(kind));
        if let Some(leader) = given.with {
            self.start_with(leader, kind);
        }
    }

    /// A kind of its own. When a scenario is reloaded, it is the one that the counter had before.
    fn kind_for(&mut self, kind: UnitKind) -> KindId {
        let earlier = self.earlier.get_mut(&kind.name).and_then(|alike| {
            let at = alike.iter().position(|&id| self.setup.kinds[id] == kind)?;
            Some(alike.remove(at))
        });
        earlier.unwrap_or_else(|| {
            self.rules.counters.add(None);
            self.setup.kinds.add(kind)
        })
    }

    fn start_with(&mut self, leader: LeaderId, kind: KindId) {
        let ratings = &self.rules.leaders[leader];
        let armies = &mut self.setup.armies;
        if let Some(region) = ratings.starts_in.filter(|_| !armies.iter().any(|army| army.leader == Some(leader))) {
            let power = self.setup.leaders[leader].power;
            armies.push(Muster { leader: Some(leader), ..Muster::new(ratings.army.clone(), power, region) });
        }
        armies
            .iter_mut()
            .filter(|army| army.leader == Some(leader))
            .for_each(|army| army.units.push(counter::unit(kind)));
    }

    // Rule any-map: a Royal Army, a Siege Train unless it is a minor, and one to four units of Colonists.
    fn raise_from_list(&mut self, power: PowerId, taken: &HashSet<String>) {
        let own = self.setup.powers[power].clone();
        let mut lines = Setup::roster_lines(own.list.iter().map(|&unit| counter::unit(unit.kind)));
        lines.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let kinds = lines.into_iter().map(|(unit, _)| self.setup.kinds[unit.kind].clone());
        let mut kinds: Vec<UnitKind> = kinds.filter(|kind| kind.troop.is_fielded()).collect();
        kinds.extend(kinds.is_empty().then(|| UnitKind::plain(self.setup.period().usual(Duty::Line))));
        let of = |troop| CounterKeys { troop: Some(troop), ..CounterKeys::default() };
        let mut counters = vec![("Royal Army".to_owned(), CounterKeys { elite: true, ..of(kinds[0].troop) })];
        if !self.rules.powers[power].minor {
            counters.push(("Siege Train".to_owned(), of(self.setup.period().usual(Duty::Siege))));
        }
        let colonies = (1 + own.holds.len() / 4).min(4);
        for (number, kind) in (0..colonies).zip(kinds.iter().cycle().skip(1)) {
            let homes = own.holds.get(number * own.holds.len() / colonies).copied().into_iter().collect();
            let name = format!("{} Colonists", words::ordinal(number as u32 + 1));
            counters.push((name, CounterKeys { service: Service::Colonists, homes, ..of(kind.troop) }));
        }
        for (name, counter) in counters.into_iter().filter(|(name, _)| !taken.contains(&name::fold(name))) {
            self.add(name, Some(power), &counter);
        }
    }

    // Rule any-map: a Levy in each Satrapy, which serves there and next door.
    fn add_levies(&mut self) {
        for home in self.setup.map.regions.ids() {
            let troop = Some(self.setup.period().levy(self.setup.map.regions[home].terrain));
            let limits = self.setup.map.neighbours(home).chain([home]).collect();
            let counter =
                CounterKeys { service: Service::Colonists, troop, homes: vec![home], limits, ..CounterKeys::default() };
            self.add(format!("Levy of {}", self.setup.region(home)), None, &counter);
        }
    }

    // Rule any-map: a Militia in each Satrapy, which serves only there.
    fn add_militia(&mut self) {
        let troop = Some(self.setup.period().usual(Duty::Line));
        for home in self.setup.map.regions.ids() {
            let homes = vec![home];
            let counter = CounterKeys {
                service: Service::Colonists,
                troop,
                limits: homes.clone(),
                homes,
                ..CounterKeys::default()
            };
            for number in 1..=self.rules.settings.militia.0 as u32 {
                let nth = if number > 1 { words::ordinal(number) + " " } else { String::new() };
                self.add(format!("{nth}Militia of {}", self.setup.region(home)), None, &counter);
            }
        }
    }

    // Rule any-map: mercenaries in every fourth Satrapy.
    fn add_mercenaries(&mut self) {
        let troops = self.setup.period().mercenaries();
        for (home, troop) in self.setup.map.regions.ids().step_by(4).zip(troops.iter().copied().cycle()) {
            let homes = std::iter::once(home).chain(self.setup.map.neighbours(home)).collect();
            let troop = Some(troop);
            let counter = CounterKeys { service: Service::Mercenaries, troop, homes, ..CounterKeys::default() };
            self.add(format!("Mercenaries of {}", self.setup.region(home)), None, &counter);
        }
    }
}
