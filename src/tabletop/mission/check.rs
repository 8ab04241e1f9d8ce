//! What a file of missions can get wrong, beyond its keys: a game that could not be set up, or not be finished.

use super::book::File;
use super::{Area, Book, Ending, Mission, PITCHED_BATTLE, Party, Span, Term, Test, Wording};
use crate::model::{Refusal, name, words};
use crate::reading::Faults;

const MOST_MISSIONS: usize = 200;
const MOST_RULES: usize = 3;
const MOST_PARTS: usize = 8;
const LONGEST_NAME: usize = 40;

pub fn file(file: &File, ours: &Book, faults: &Faults) {
    if file.missions.len() > MOST_MISSIONS {
        return faults.at(0, Refusal::new(format!("It has more than the limit of {MOST_MISSIONS} missions.")));
    }
    let weather = ours.weather.iter().map(|it| &*it.name).chain(file.weather.keys().map(|name| &*name.value));
    let our_missions = ours.missions();
    let missions = our_missions.iter().map(|it| &*it.name).chain(file.missions.keys().map(|name| &*name.value));
    for dropped in &file.without {
        let names = missions.clone().chain(weather.clone()).map(|name| ((), name));
        faults.ok(dropped.line, name::find(&dropped.value, "a mission or a kind of weather", names));
    }
    for (name, mission) in &file.missions {
        for wanted in &mission.when.weather {
            faults.ok(name.line, name::find(wanted, "a kind of weather", weather.clone().map(|name| ((), name))));
        }
        for fault in faults_of(&name.value, mission) {
            faults.at(name.line, fault);
        }
    }
    let effects = file.weather.iter().map(|(name, weather)| (name.line, Vec::from_iter(&weather.effect)));
    let rules = file.situations.iter().map(|(name, it)| (name.line, it.pitched.iter().chain(&it.rule).collect()));
    for (line, wordings) in effects.chain(rules) {
        wordings.into_iter().flat_map(|it| misplaced(it, false)).for_each(|fault| faults.at(line, fault));
    }
}

pub fn faults_of(name: &str, mission: &Mission) -> Vec<Refusal> {
    let mut check = Check { mission, found: Vec::new() };
    check.sizes(name);
    check.wordings();
    if name::same(PITCHED_BATTLE, name) {
        let is_plain = mission.groups.is_empty() && mission.all_endings().next().is_none();
        check.require(is_plain, "The pitched battle is the rule set's own game.", "Give it no groups or endings.");
    } else {
        check.places();
        Party::BOTH.into_iter().for_each(|party| check.groups(party));
        check.endings();
        check.found.extend(mission.plans.iter().flat_map(|plans| plans.faults(mission)));
        mission.tests().for_each(|test| check.test(test));
    }
    check.found
}

/// A reason is worded before there is a table, and a rule long after the scouting.
fn misplaced(wording: &Wording, is_a_reason: bool) -> impl Iterator<Item = Refusal> {
    wording.terms().filter_map(move |term| {
        let place = match term {
            Term::Army | Term::General => "can be used only in the news of a card or an event",
            _ if term == Term::Region || term.is_the_campaigns() == is_a_reason => return None,
            _ if is_a_reason => "cannot be used in a mission's “why”",
            _ => "can be used only in a mission's “why”",
        };
        Some(Refusal::new(format!("“{{{}}}” {place}.", term.name())))
    })
}

struct Check<'a> {
    mission: &'a Mission,
    found: Vec<Refusal>,
}

impl Check<'_> {
    fn require(&mut self, sound: bool, cause: &str, hint: &str) {
        self.found.extend((!sound).then(|| Refusal::new(cause).hint(hint)));
    }

    fn sizes(&mut self, name: &str) {
        let Mission { groups, objectives, rules, .. } = self.mission;
        let parts = [groups.len(), objectives.len(), self.mission.all_endings().count()];
        self.require(rules.len() <= MOST_RULES, "It has more than three special rules.", "Keep the three that matter.");
        self.require(
            parts.iter().all(|&count| count <= MOST_PARTS),
            "It would not fit on a sheet.",
            "Give it at most 8 groups, 8 objectives and 8 endings.",
        );
        let endings = self.mission.all_endings().map(|(name, ..)| name);
        let names = groups.iter().map(|group| &*group.name).chain(objectives.keys().map(|name| &**name));
        for name in names.chain(endings).chain([name]) {
            let cause = format!("The name {} is too long.", words::quoted(name));
            self.require(name.chars().count() <= LONGEST_NAME, &cause, "Keep it to 40 characters.");
        }
    }

    fn wordings(&mut self) {
        let mission = self.mission;
        let on_the_table = mission.rules.iter();
        self.found.extend(misplaced(&mission.why, true));
        self.found.extend(on_the_table.clone().flat_map(|wording| misplaced(wording, false)));
        let names_ground = on_the_table.flat_map(Wording::terms).any(|term| term == Term::Ground);
        let has_ground = !mission.our_ground.is_empty() || !mission.their_ground.is_empty();
        self.require(has_ground || !names_ground, "It speaks of “{ground}”, but asks for none.", "Add “our ground”.");
    }

    fn places(&mut self) {
        let mission = self.mission;
        let areas = mission.groups.iter().filter_map(|group| group.zone).chain(mission.objectives.values().copied());
        let arrivals = mission.groups.iter().filter_map(|group| group.arrives).map(|arrival| arrival.along);
        let stretches = arrivals.chain(mission.exit.map(|exit| exit.along));
        let spans = areas.clone().flat_map(|area| [area.across, area.up]).flatten();
        self.require(
            spans.chain(stretches.clone()).all(|span| span.most <= 100),
            "Part of it is off the table.",
            "Give places in per cent, from 0 to 100.",
        );
        let zones = mission.groups.iter().filter_map(|group| group.zone).flat_map(|zone| [zone.across, zone.up]);
        self.require(
            zones.flatten().chain(stretches).all(|Span { least, most }| most - least >= 10),
            "A zone, an arrival or the exit has no room for troops.",
            "Give each a range of 10 or more, such as 30 to 70.",
        );
        let is_asked_for = |ground| mission.our_ground.contains(&ground) || mission.their_ground.contains(&ground);
        self.require(
            areas.filter_map(|area| area.at).all(is_asked_for),
            "Something is “at” ground that the mission does not ask for.",
            "Name that ground under “our ground” or “their ground”.",
        );
        let is_placed = |area: &Area| area.at.is_some() || area.across.is_some() && area.up.is_some();
        self.require(
            mission.objectives.values().all(is_placed),
            "An objective has no place.",
            "Give it “at”, or both “across” and “up”.",
        );
    }

    fn groups(&mut self, party: Party) {
        let groups = self.mission.groups_of(party);
        if groups.clone().next().is_none() {
            return;
        }
        self.require(
            groups.clone().filter(|group| group.takes_the_rest()).count() == 1,
            "Each side needs just one group that takes the rest of its army.",
            "Give “takes” to all of a side's groups but one.",
        );
        self.require(
            groups.clone().filter_map(|group| group.takes).map(|share| share.of(1000)).sum::<u64>() < 1000,
            "A side's groups take the whole army, or more.",
            "Leave some for the group that has no “takes”.",
        );
        self.require(
            groups.clone().any(|group| group.arrives.is_none()),
            "A side has nothing on the table at the start.",
            "Take “arrives” from one of its groups.",
        );
        self.require(
            groups.clone().all(|group| group.zone.is_none() || group.arrives.is_none()),
            "A group both deploys and arrives.",
            "Give it “zone” or “arrives”.",
        );
    }

    fn endings(&mut self) {
        let mission = self.mission;
        self.require(
            mission.at_nightfall.values().last().is_some_and(|last| last.tests.is_empty()),
            "The game might never end.",
            "Under “at nightfall”, give a last ending with no “if”.",
        );
        self.require(
            Party::BOTH.iter().all(|&party| mission.all_endings().any(|(_, it, _)| it.honours() == Some(party))),
            "One side cannot win.",
            "Give each side an ending, as its “result” or its “honours”.",
        );
        let endings: Vec<(&str, &Ending, bool)> = mission.all_endings().collect();
        for (at, (name, ending, _)) in endings.iter().enumerate() {
            let follows = |test: &Test| ending.tests.iter().any(|own| own.implies(*test));
            let is_first =
                |(other, it, _): &&(&str, &Ending, bool)| name::same(name, other) || it.tests.iter().all(follows);
            if let Some((earlier, ..)) = endings[..at].iter().find(is_first) {
                let cause =
                    format!("{} can never be reached: {} comes first.", words::quoted(name), words::quoted(earlier));
                self.require(false, &cause, "Give each ending a name of its own, and put the harder test first.");
            }
        }
    }

    fn test(&mut self, test: Test) {
        let Mission { exit, loads, objectives, .. } = self.mission;
        let has_exit = |party| exit.is_some_and(|exit| exit.side == party);
        match test {
            Test::Hold(_, count) | Test::Burn(_, count) => self.require(
                count as usize <= objectives.len(),
                "An ending needs more objectives than there are.",
                "Add to “objectives”, or ask for fewer.",
            ),
            Test::Leave(party, _) => {
                self.require(has_exit(party), "A side must leave, but has no exit.", "Give it an “exit”.");
            }
            Test::Deliver(party, count) | Test::LoseLoads(party, count) => self.require(
                has_exit(party) && loads.as_ref().is_some_and(|loads| count as i32 <= loads.count.0),
                "An ending counts loads that the side does not have.",
                "Give it an “exit”, and enough “loads”.",
            ),
            _ => {}
        }
    }
}
