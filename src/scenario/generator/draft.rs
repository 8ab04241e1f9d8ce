//! A scenario in the making, and its text: short, commented, and with only the keys that all rules share.

use std::fmt::{self, Display, Formatter};

use super::{RuleSet, army_for, partition};
use crate::engine::{Module, Stream};
use crate::model::{Calendar, Coordinates, Crossing, Era, Map, PeriodChoice, Refusal, RegionId, Temperament, name};
use crate::reading::OwnTroops;
use crate::reading::writing::{army_list, own_troops, scalar};
use crate::scenario::{Scenario, Source, built_in, built_ins, usual_tabletop};
use crate::tabletop::Profile;

#[derive(Clone)]
pub struct Draft {
    /// The comment on the first line.
    pub remark: String,
    pub title: String,
    pub about: String,
    pub module: Module,
    pub period: PeriodChoice,
    /// As it is written.
    pub start: String,
    pub tabletop: String,
    /// The answers that make the players' own profile, which `tabletop` then names.
    pub rule_set: Option<RuleSet>,
    pub map: Map,
    /// The name of the built-in map that `map` is, which then need not be written out.
    pub built_in: Option<String>,
    pub troops: OwnTroops,
    pub powers: Vec<DraftPower>,
}

/// A power of a scenario that is not yet written.
#[derive(Clone, Debug, Default)]
pub struct DraftPower {
    pub name: String,
    /// Set if it takes a plural verb, though its name does not look as if it would.
    pub plural: bool,
    /// Its seat first.
    pub holds: Vec<RegionId>,
    pub leader: Option<String>,
    pub heir: Option<String>,
    pub temperament: Temperament,
    /// As a player would type it.
    pub army: String,
}

impl Draft {
    /// With no powers yet.
    pub fn on(map: Map, module: Module) -> Self {
        Self {
            remark: "A campaign of your own.".to_owned(),
            title: "The Campaign".to_owned(),
            about: String::new(),
            module,
            period: PeriodChoice::default(),
            start: module.about.start.to_string(),
            rule_set: None,
            tabletop: module.about.tabletop.to_owned(),
            map,
            built_in: None,
            troops: OwnTroops::default(),
            powers: Vec::new(),
        }
    }

    /// Changes the rules and the period, and with them the usual year, rule set and words for troops.
    pub fn set_rules(&mut self, module: Module, period: PeriodChoice) {
        let bare_years = Calendar { era: period.get().start().map(|_| Era::default()), ..Calendar::default() };
        self.start = bare_years.year(period.get().start().unwrap_or(module.about.start));
        if period.name() != self.period.name() {
            self.powers.iter_mut().for_each(|power| power.army.clear());
            self.troops = OwnTroops::within(period.get());
        }
        self.module = module;
        self.period = period;
        self.set_tabletop(usual_tabletop(module, &self.period));
    }

    /// A built-in rule set, whose words for troops are then understood.
    pub fn set_tabletop(&mut self, name: &str) {
        let period = self.period.get();
        let mut troops = Profile::built_in(name).map_or(OwnTroops::within(period), |it| it.vocabulary(period));
        self.troops.types().for_each(|(name, counts_as)| _ = troops.add(name, counts_as));
        self.troops = troops;
        self.rule_set = None;
        name.clone_into(&mut self.tabletop);
    }

    /// Makes so many powers, and divides the map among them.
    pub fn share_out_land(&mut self, count: usize) {
        self.powers.resize_with(count, DraftPower::default);
        let mut holdings = super::share_out(&self.map, count, &mut Stream::numbered(0, 0));
        holdings.sort_by_key(|holds| holds.iter().min().copied());
        self.powers.iter_mut().zip(holdings).for_each(|(power, holds)| power.holds = holds);
    }

    /// If any power has the name of a region, the land is divided afresh with that as its seat.
    pub fn seat_powers_by_name(&mut self) {
        let mut seats = Vec::new();
        for power in &self.powers {
            let is_it = |spelling: &String| name::same(spelling, &power.name);
            let mut regions = self.map.regions.each().filter(|(id, _)| !seats.contains(&Some(*id)));
            let seat = regions.find(|(_, it)| is_it(&it.name) || it.aliases.iter().any(is_it)).map(|(id, _)| id);
            seats.push(seat);
        }
        if seats.iter().any(Option::is_some) {
            let holdings = partition::share_about(&self.map, &seats);
            self.powers.iter_mut().zip(holdings).for_each(|(power, holds)| power.holds = holds);
        }
    }

    /// Those that have no name yet.
    pub fn name_powers_for_their_seats(&mut self) {
        for power in self.powers.iter_mut().filter(|power| power.name.is_empty()) {
            power.name.extend(power.holds.first().map(|&seat| &*self.map.regions[seat].name));
        }
    }

    /// Each takes the name of the one in its place, and keeps all else.
    pub fn rename_powers(&mut self, named: Vec<DraftPower>) {
        for (power, DraftPower { name, plural, .. }) in self.powers.iter_mut().zip(named) {
            power.name = name;
            power.plural = plural;
        }
    }

    /// These become all of a power's land, whoever held them. It keeps its seat if that is among them.
    pub fn give_land(&mut self, to: usize, mut holds: Vec<RegionId>) -> Result<(), Refusal> {
        let mut powers = self.powers.clone();
        powers.iter_mut().for_each(|power| power.holds.retain(|region| !holds.contains(region)));
        holds.sort_by_key(|region| Some(region) != self.powers[to].holds.first());
        powers[to].holds = holds;
        if let Some(landless) = powers.iter().find(|power| power.holds.is_empty()) {
            return Err(Refusal::new(format!("That leaves {} with no land.", landless.name))
                .hint("Every power needs a region."));
        }
        self.powers = powers;
        Ok(())
    }

    /// Each power that has no army gets one that suits its land.
    pub fn raise_armies(&mut self) {
        for (at, power) in self.powers.iter_mut().enumerate().filter(|(_, power)| power.army.is_empty()) {
            army_for(self.period.get(), &self.map, &power.holds, at).clone_into(&mut power.army);
        }
    }

    pub fn source(&self, file: &str) -> Source {
        Source { file: file.to_owned(), text: self.to_string() }
    }

    fn write_head(&self, f: &mut Formatter) -> fmt::Result {
        let about = self.module.about;
        writeln!(f, "# {}", self.remark)?;
        writeln!(
            f,
            "# Change what you like. `anabasis check FILE` finds any slips, and `anabasis new FILE DIR` starts it."
        )?;
        writeln!(f, "title: {}", scalar(&self.title))?;
        if !self.about.is_empty() {
            writeln!(f, "about: {}", scalar(&self.about))?;
        }
        writeln!(
            f,
            "\n# `anabasis rules {}` lists these rules, and the settings that go under house_rules.",
            about.name
        )?;
        writeln!(f, "rules: {}", about.name)?;
        if !self.period.is_ancient() {
            writeln!(f, "period: {}", self.period.name())?;
        }
        let is_plain = self.start.chars().all(|letter| letter.is_alphanumeric() || letter == ' ');
        writeln!(f, "start: {}", if is_plain { self.start.clone() } else { scalar(&self.start) })?;
        self.write_options(f)?;
        writeln!(f, "# The rule set that you fight the battles with.\ntabletop: {}", scalar(&self.tabletop))
    }

    /// Those that the module's first built-in scenario turns on.
    fn write_options(&self, f: &mut Formatter) -> fmt::Result {
        let first = built_ins().into_iter().find(|scenario| scenario.rules == self.module.about.name);
        let model = first.and_then(|first| built_in::scenario(&first.name).ok()?.load(&[]).ok());
        let options: Vec<_> = model.iter().flat_map(Scenario::options).collect();
        if !options.is_empty() {
            writeln!(
                f,
                "# Options of ours, which make a better war. `new --as-published` leaves them out.\nhouse_rules:"
            )?;
        }
        options.iter().try_for_each(|option| writeln!(f, "  {}: yes  # {}", option.id, option.title))
    }

    fn write_regions(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "\n# A link (borders, straits or sea) holds both ways, so it is written only once.\nregions:")?;
        for (id, region) in self.map.regions.each() {
            let links = |by: Crossing| {
                self.regions(region.links.iter().filter(|link| link.by == by && link.to > id).map(|link| link.to))
            };
            let keys = [
                ("terrain", Some(region.terrain_word.clone().unwrap_or(region.terrain.name().to_owned()))),
                ("reaches", list(region.reaches.iter().map(|at| format!("[{}, {}]", at.lat, at.lon)))),
                ("borders", links(Crossing::Land)),
                ("straits", links(Crossing::Strait)),
                ("sea", links(Crossing::Sea)),
                ("coasts", list(region.coasts.iter().map(|&sea| scalar(&self.map.seas[sea].name)))),
            ];
            writeln!(f, "  {}: {}", scalar(&region.name), inline(point(region.at).into_iter().chain(keys)))?;
        }
        Ok(())
    }

    fn write_seas_and_wilds(&self, f: &mut Formatter) -> fmt::Result {
        let Map { seas, wilds, .. } = &self.map;
        if !seas.is_empty() {
            writeln!(f, "\n# Named on the map, and sailed under rules that have fleets.\nseas:")?;
        }
        for (id, sea) in seas.each() {
            let borders = list(sea.borders.iter().filter(|&&other| other > id).map(|&other| scalar(&seas[other].name)));
            writeln!(
                f,
                "  {}: {}",
                scalar(&sea.name),
                inline(point(sea.at).into_iter().chain([("borders", borders)]))
            )?;
        }
        if !wilds.is_empty() {
            writeln!(f, "\n# Drawn as nobody's land.\nwilds:")?;
        }
        wilds.iter().try_for_each(|wild| {
            let name = [("name", wild.name.as_deref().map(scalar))];
            writeln!(f, "  - {}", inline(name.into_iter().chain(point(Some(wild.at)))))
        })
    }

    fn write_powers(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "\n# A power's first region is its seat. Temperament is how the computer plays it:")?;
        writeln!(f, "# steady, bold, cautious, greedy or stubborn.\npowers:")?;
        for power in &self.powers {
            writeln!(f, "  {}:", scalar(&power.name))?;
            self.regions(power.holds.iter().copied()).iter().try_for_each(|holds| writeln!(f, "    holds: {holds}"))?;
            power.leader.iter().try_for_each(|leader| writeln!(f, "    leader: {}", scalar(leader)))?;
            power.heir.iter().try_for_each(|heir| writeln!(f, "    heir: {}", scalar(heir)))?;
            writeln!(f, "    temperament: {}", power.temperament.name())?;
            if power.plural {
                writeln!(f, "    plural: yes")?;
            }
            if !power.army.is_empty() {
                writeln!(f, "    army:{}", army_list(&power.army, "    "))?;
            }
        }
        Ok(())
    }

    fn regions(&self, regions: impl Iterator<Item = RegionId>) -> Option<String> {
        list(regions.map(|region| scalar(&self.map.regions[region].name)))
    }
}

impl Display for Draft {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_head(f)?;
        match &self.built_in {
            Some(name) => {
                writeln!(f, "\n# A built-in map. Anything that you put under “regions:” is laid over it.\nmap: {name}")?
            }
            None => self.write_regions(f).and_then(|()| self.write_seas_and_wilds(f))?,
        }
        f.write_str(&own_troops(self.troops.types()))?;
        self.write_powers(f)
    }
}

type Key = (&'static str, Option<String>);

fn point(at: Option<Coordinates>) -> [Key; 2] {
    [("lat", at.map(|at| at.lat.to_string())), ("lon", at.map(|at| at.lon.to_string()))]
}

/// Those of the keys that have a value, on one line.
fn inline(keys: impl Iterator<Item = Key>) -> String {
    let given: Vec<String> = keys.filter_map(|(key, value)| Some(format!("{key}: {}", value?))).collect();
    if given.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", given.join(", ")) }
}

fn list(items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<String> = items.collect();
    (!items.is_empty()).then(|| format!("[{}]", items.join(", ")))
}
