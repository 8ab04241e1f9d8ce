//! A rule set's side limits and loss counts, as a sheet words them.

use super::{ClassName, Counts, Profile};
use crate::model::words;
use crate::tabletop::Plan;

impl Profile {
    /// "only cavalry and psiloi may deploy within 160 mm of a side edge."
    pub fn side_limit_words(&self, plan: &Plan) -> Option<String> {
        let wings = self.deployment.wings.as_ref()?;
        let distance = plan.distance_in_words(plan.wing_width);
        Some(format!("only {} may deploy within {distance} of a side edge.", self.troop_list(&wings.troops)))
    }

    /// When a command is lost, if commands are counted.
    pub fn command_words(&self) -> Option<String> {
        let units = words::plural(&self.unit);
        (self.victory.counts == Counts::Commands).then(|| {
            format!("Each {} is lost with half of its {units}, or when your rulebook breaks it.", self.command())
        })
    }

    /// Which losses count for nothing, and which for more.
    pub fn loss_words(&self, has_camps: bool) -> Vec<String> {
        let victory = &self.victory;
        let uncounted = (!victory.not_counted.is_empty())
            .then(|| words::capitalised(&format!("{} do not count as losses.", self.troop_list(&victory.not_counted))));
        let general = (victory.general.0 > 0).then(|| self.losses(victory.general.0));
        let camp = (has_camps && victory.camp.0 > 0).then(|| self.losses(victory.camp.0));
        let called = self.camp_name();
        let extra = match (general, camp) {
            (Some(general), Some(camp)) => {
                Some(format!("A lost general counts as {general} extra, and a sacked {called} as {camp}."))
            }
            (Some(general), None) => Some(format!("A lost general counts as {general} extra.")),
            (None, Some(camp)) => Some(format!("A sacked {called} counts as {camp} lost.")),
            (None, None) => None,
        };
        let fatal = (has_camps && victory.camp_wins).then(|| format!("An army that loses its {called} is broken."));
        uncounted.into_iter().chain(extra).chain(fatal).collect()
    }

    fn losses(&self, count: i32) -> String {
        words::count(count, self.counted())
    }

    fn troop_list(&self, classes: &[ClassName]) -> String {
        let name = |class: &ClassName| self.type_covering(&class.to_string()).map_or(class.words(), str::to_owned);
        words::list(classes.iter().map(name).collect::<indexmap::IndexSet<_>>())
    }
}
