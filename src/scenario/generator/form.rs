//! Those questions as one form, which grows as it is answered.

use super::questions::{self, IMAGINARY, OTHER_RULES, TYPED, read_number};
use super::{
    Draft, MOST_POWERS, REGIONS, RuleSet, WorldRequest, charts, generate_for, room_for_powers, typed_map, usual_powers,
};
use crate::model::{Map, PeriodChoice, Refusal, name};
use crate::reading::form::{Field, Filled, FormCard};
use crate::rules;

/// The form as far as these answers reach and, once it is whole, the scenario. `seed` is the one that is offered.
pub fn scenario_form(filled: &Filled, seed: u64) -> (FormCard, Option<Draft>) {
    let form = FormCard::new("scenario", "A campaign of your own", []);
    let mut interview = Interview {
        form: form
            .help("Choose the rules, the map and the powers. They go into a short file that you can change later."),
        filled,
    };
    let draft = interview.all(seed);
    (interview.form, draft)
}

struct Interview<'a> {
    form: FormCard,
    filled: &'a Filled,
}

impl<'a> Interview<'a> {
    fn ask(&mut self, field: Field) -> Option<&'a str> {
        self.form.ask(self.filled, field)
    }

    fn all(&mut self, seed: u64) -> Option<Draft> {
        let mut draft = Draft::on(Map::default(), rules::modules().next()?);
        let [module, period] = [questions::rules(&draft), questions::period(&draft)].map(|field| self.ask(field));
        draft.set_rules(rules::module(module?).ok()?, PeriodChoice::built_in(period?).ok()?);
        let [tabletop, land] = [questions::tabletop(&draft), questions::land(&charts())].map(|field| self.ask(field));
        let has_rules = self.tabletop(&mut draft, tabletop?);
        let mut draft = self.land(draft, land?, seed).filter(|_| has_rules.is_some())?;
        self.names(&mut draft)?;
        if land != Some(IMAGINARY) {
            draft.seat_powers_by_name();
        }
        let powers: Vec<Option<()>> =
            (0..draft.powers.len()).map(|at| self.power(&mut draft, at, land == Some(IMAGINARY))).collect();
        let [title, year] = [questions::title(&draft), questions::year(&draft)].map(|field| self.ask(field));
        self.form.check(questions::check_year(&draft, year?))?;
        title?.clone_into(&mut draft.title);
        year?.clone_into(&mut draft.start);
        powers.into_iter().collect::<Option<()>>().map(|()| draft)
    }

    fn tabletop(&mut self, draft: &mut Draft, name: &str) -> Option<()> {
        if name != OTHER_RULES {
            draft.set_tabletop(name);
            return Some(());
        }
        let rules = questions::rule_set(&mut self.form, self.filled, &RuleSet::default())?;
        draft.set_tabletop(&rules.file_name());
        draft.rule_set = Some(rules);
        Some(())
    }

    fn land(&mut self, mut draft: Draft, choice: &str, seed: u64) -> Option<Draft> {
        match charts().into_iter().find(|chart| chart.name == choice) {
            Some(chart) => draft = Draft { map: chart.map, built_in: Some(chart.name.to_owned()), ..draft },
            None if choice == TYPED => {
                let help = format!(
                    "One to a line. Give each its latitude, longitude and terrain ({}), and the borders are worked out. \
                     Or name those that it borders (Kent: Sussex, Essex)",
                    typed_map::EXAMPLE
                );
                let typed = self.ask(Field::lines("map", "Which regions are there?").help(help))?;
                draft.map = self.form.check(typed_map::from_lines(typed))?;
            }
            None => return self.imagine(draft, seed),
        }
        let regions = draft.map.regions.len();
        let count = self.count_powers(2..=regions.min(MOST_POWERS), regions)?;
        draft.share_out_land(count);
        Some(draft)
    }

    fn imagine(&mut self, draft: Draft, seed: u64) -> Option<Draft> {
        let which =
            Field::line("seed", "Which world?").help("Any number. The same one gives the same world").usual(seed);
        let [regions, seed] = [questions::regions(None), which].map(|field| self.ask(field));
        let regions = self.form.check(read_number(regions?, &REGIONS))?;
        let seed = self.form.check(read_number(seed?, &(0..=1_000_000_000)))? as u64;
        let powers = Some(self.count_powers(room_for_powers(regions), regions)?);
        self.form.check(generate_for(draft, WorldRequest { regions, powers, seed }))
    }

    fn count_powers(&mut self, room: std::ops::RangeInclusive<usize>, regions: usize) -> Option<usize> {
        let typed = self.ask(questions::powers(&room, usual_powers(regions)))?;
        self.form.check(read_number(typed, &room))
    }

    fn names(&mut self, draft: &mut Draft) -> Option<()> {
        let names: Vec<Option<&str>> = (0..draft.powers.len()).map(|at| self.ask(questions::name(draft, at))).collect();
        for (at, name) in names.into_iter().enumerate() {
            self.form.check(questions::check_name_of(&draft.powers[..at], name?))?;
            name?.clone_into(&mut draft.powers[at].name);
        }
        Some(())
    }

    fn power(&mut self, draft: &mut Draft, at: usize, has_its_land: bool) -> Option<()> {
        let holds = if has_its_land { Some(()) } else { self.holdings(draft, at) };
        let army = self.army(draft, at);
        let ruler = self.ask(questions::ruler(draft, at))?;
        [draft.powers[at].leader, draft.powers[at].heir] =
            self.form.check(questions::ruler_and_heir(ruler, &draft.powers[..at]))?;
        holds.and(army)
    }

    fn holdings(&mut self, draft: &mut Draft, at: usize) -> Option<()> {
        let ticked = self.ask(questions::holdings(draft, at))?;
        let regions = draft.map.regions.each().map(|(id, region)| (id, &*region.name));
        let holds: Result<Vec<_>, _> =
            ticked.lines().map(|typed| name::find(typed, "a region on this map", regions.clone())).collect();
        let mut holds = self.form.check(holds)?;
        let taken = holds.iter().find(|region| draft.powers[..at].iter().any(|earlier| earlier.holds.contains(region)));
        let fault = match taken {
            Some(&region) => Some(format!("{} is ticked for two powers.", draft.map.regions[region].name)),
            None => holds.is_empty().then(|| "Every power needs a region.".to_owned()),
        };
        self.form.check(fault.map_or(Ok(()), |fault| Err(Refusal::new(fault))))?;
        holds.sort_by_key(|region| Some(region) != draft.powers[at].holds.first());
        draft.powers[at].holds = holds;
        Some(())
    }

    fn army(&mut self, draft: &mut Draft, at: usize) -> Option<()> {
        let field = questions::army(draft, at);
        let key = field.key.clone();
        let typed = self.ask(field)?.replace('\r', "");
        let list = self.form.settle_list(self.filled, &key, &typed, &mut draft.troops)?;
        self.form.check(draft.troops.read_list(&list))?;
        draft.powers[at].army = list;
        Some(())
    }
}
