//! A rule set's own troop types, and the classes of any period that each covers.

use std::fmt::{self, Display};
use std::str::FromStr;

use schemars::JsonSchema;

use super::Profile;
use crate::model::notation::singular;
use crate::model::{Period, Points, Refusal, Troop, name};
use crate::reading::OwnTroops;
use crate::tabletop::text::written_as_text;

/// A class by its name alone, since one profile may serve several periods.
#[derive(Clone, Debug, PartialEq, Eq, Hash, JsonSchema)]
#[schemars(with = "String")]
pub struct ClassName(String);

impl ClassName {
    fn is(&self, troop: Troop) -> bool {
        self.0 == troop.name()
    }

    /// The class of this name in a period or, failing that, the first that counts as it.
    pub(super) fn within(&self, period: &Period) -> Option<Troop> {
        period.class(&self.0).or_else(|| period.classes().find(|troop| self.is(troop.counts_as())))
    }

    pub(super) fn words(&self) -> String {
        self.0.replace('-', " ")
    }
}

impl FromStr for ClassName {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        Ok(Self(name::fold(typed).replace(' ', "-")))
    }
}

impl Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

written_as_text!(ClassName);

/// Whether a list names a troop class, or the ancient class that it counts as.
fn covers(classes: &[ClassName], troop: Troop) -> bool {
    classes.iter().any(|class| class.is(troop) || class.is(troop.counts_as()))
}

impl Profile {
    /// What this rule set calls a troop class.
    pub fn troop_name(&self, troop: Troop) -> String {
        let is_priced = self.army.price_list.keys().any(|listed| name::fold(listed) == troop.words());
        let by_likeness = || self.type_covering(troop.counts_as().name()).filter(|_| !is_priced);
        self.type_covering(troop.name()).or_else(by_likeness).map_or_else(|| troop.words(), str::to_owned)
    }

    /// What it calls a unit: the troop type that the unit's own name speaks of, if that is of its class.
    pub fn kind_of(&self, name: &str, troop: Troop) -> String {
        let name = singular(name);
        let types = self.army.other_troops.iter().filter(|(_, class)| class.is(troop));
        let named = types.map(|(own, _)| own).filter(|own| name.contains(&singular(own))).max_by_key(|own| own.len());
        named.cloned().unwrap_or_else(|| self.troop_name(troop))
    }

    pub(super) fn type_covering(&self, class: &str) -> Option<&str> {
        let covering = self.army.troops.iter().find(|(_, classes)| classes.iter().any(|it| it.0 == class));
        covering.map(|(name, _)| name.as_str())
    }

    /// Whether it has a troop type of its own for a class.
    pub fn has_a_type_for(&self, troop: Troop) -> bool {
        self.army.troops.values().any(|classes| covers(classes, troop))
    }

    /// A period's words for troops, and this rule set's. A class's own name keeps its meaning.
    pub fn vocabulary(&self, period: &'static Period) -> OwnTroops {
        let usual = self.army.troops.iter().filter_map(|(word, classes)| {
            let meant = |class: &ClassName| class.within(period);
            let is_right = period.troop(word).is_some_and(|troop| covers(classes, troop));
            Some((word.as_str(), classes.iter().find_map(meant).filter(|_| !is_right)?))
        });
        let others =
            self.army.other_troops.iter().filter_map(|(word, class)| Some((word.as_str(), class.within(period)?)));
        let is_free = |(word, _): &(&str, Troop)| period.classes().all(|it| singular(it.name()) != singular(word));
        OwnTroops::within(period.with_words(usual.chain(others).filter(is_free)))
    }

    pub fn counts_as_loss(&self, troop: Troop) -> bool {
        !covers(&self.victory.not_counted, troop)
    }

    /// Whether these troops may not deploy on the wings.
    pub fn keeps_to_centre(&self, troop: Troop) -> bool {
        self.deployment.wings.as_ref().is_some_and(|wings| !covers(&wings.troops, troop))
    }

    /// The rule set's own price for a unit of one of its troop types, if it lists one.
    pub fn listed_price(&self, kind: &str, troop: Troop) -> Option<Points> {
        let price = |kind: &str| {
            let listed = self.army.price_list.iter().find(|(name, _)| name::same(name, kind));
            listed.map(|(_, price)| price.0.into())
        };
        price(kind).or_else(|| price(&self.troop_name(troop.counts_as())))
    }
}
