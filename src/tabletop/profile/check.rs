//! Numbers in a profile that are each sound, but do not go together.

use std::collections::HashSet;

use super::{Counts, Profile};
use crate::model::{Period, PeriodChoice, Refusal, Terrain, Troop, name, words};
use crate::reading::{Faults, Node};
use crate::tabletop::{Feature, Going};

struct Check<'a> {
    profile: &'a Profile,
    text: &'a str,
    faults: &'a Faults,
}

pub fn profile(profile: &Profile, text: &str, period: &Period, faults: &Faults) {
    let check = Check { profile, text, faults };
    check.table();
    check.army();
    check.troops(period);
    check.deployment();
    check.terrain();
    check.countries();
}

impl Check<'_> {
    fn require(&self, sound: bool, keys: &[&str], cause: &str, hint: &str) {
        if !sound {
            self.faults.at(line_of(self.text, keys), Refusal::new(cause).hint(hint));
        }
    }

    fn table(&self) {
        let Profile { table, frontage, largest_table, .. } = self.profile;
        let width = table.width.0;
        let depth = table.depth.0;
        self.require(
            width <= 4 * depth,
            &["table"],
            "The table is too narrow.",
            "Make it at least a quarter as deep as it is wide.",
        );
        self.require(
            largest_table.is_none_or(|largest| largest.width >= table.width && largest.depth >= table.depth),
            &["largest table"],
            "The largest table is smaller than the usual one.",
            "Make it larger, or leave it out.",
        );
        self.require(
            (width / 100..=width / 4).contains(&frontage.0),
            &["frontage"],
            "From 4 to 100 units must fit side by side across the table.",
            "Give the width of one unit, as in 40 mm.",
        );
        self.require(
            (depth / 50..=depth).contains(&self.profile.pace().0),
            &["move"],
            "Foot must take from 1 to 50 moves to cross the table.",
            "Give how far close-order foot go in one turn, as in 6 in.",
        );
    }

    fn army(&self) {
        let Profile { unit, army, victory, .. } = self.profile;
        self.require(!unit.is_empty(), &["unit"], "A unit needs a name.", "Write “unit”, “element” or “stand”, say.");
        self.require(
            (army.fewest..=army.most).contains(&army.usual),
            &["army", "usual"],
            "The usual army is not between the fewest units and the most.",
            "Change one of the three.",
        );
        self.require(
            army.prices.is_none_or(|prices| prices.cheapest <= prices.dearest),
            &["army", "prices"],
            "The cheapest unit costs more than the dearest.",
            "Swap the two.",
        );
        self.require(
            victory.counts != Counts::Commands || army.command_size.is_some(),
            &["victory", "counts"],
            "Victory counts commands, but the armies have none.",
            "Add “command size: 4”, say, under “army”.",
        );
    }

    fn troops(&self, period: &Period) {
        let Profile { army, victory, deployment, .. } = self.profile;
        let classes = || period.classes().chain(PeriodChoice::all().flat_map(|period| period.get().classes()));
        let is_a_class = |typed: &str| classes().any(|troop| troop.words() == name::fold(typed));
        let named = (army.troops.values().flatten().map(|class| (class, ["army", "troops"])))
            .chain(army.other_troops.values().map(|class| (class, ["army", "other troops"])))
            .chain(deployment.wings.iter().flat_map(|it| &it.troops).map(|class| (class, ["deployment", "wings"])))
            .chain(victory.not_counted.iter().map(|class| (class, ["victory", "not counted"])));
        for (class, keys) in named.filter(|(class, _)| !is_a_class(&class.words())) {
            let refusal = name::unknown(&class.words(), "a troop type", period.classes().map(Troop::name));
            self.faults.at(line_of(self.text, &keys), refusal);
        }
        for listed in army.price_list.keys() {
            let is_its_own = army.troops.keys().chain(army.other_troops.keys()).any(|it| name::same(it, listed));
            let is_ours =
                is_a_class(listed) && self.profile.type_covering(&name::fold(listed).replace(' ', "-")).is_none();
            let cause = format!("{} is not one of this rule set's troop types.", words::quoted(listed));
            self.require(is_its_own || is_ours, &["army", "price list", listed], &cause, "Spell it as under “troops”.");
        }
        let mut covered = HashSet::new();
        for (name, troop) in army.troops.iter().flat_map(|(name, troops)| troops.iter().map(move |troop| (name, troop)))
        {
            let cause = format!("The list of troops has {} twice.", troop.words());
            self.require(covered.insert(troop), &["army", "troops", name], &cause, "Keep one of them.");
        }
    }

    fn deployment(&self) {
        let Profile { table, deployment, .. } = self.profile;
        let width = table.width.0;
        let depth = table.depth.0;
        self.require(
            deployment.from_centre.0 <= depth * 2 / 5,
            &["deployment", "from centre"],
            "This leaves the armies no room to deploy.",
            "Give at most two fifths of the table's depth.",
        );
        self.require(
            deployment.from_sides.0 <= width / 4,
            &["deployment", "from sides"],
            "This leaves the armies no room to deploy.",
            "Give at most a quarter of the table's width.",
        );
        self.require(
            deployment.wings.as_ref().is_none_or(|wings| wings.width.0 <= width / 3 && !wings.troops.is_empty()),
            &["deployment", "wings"],
            "The wings are too wide, or no troops may deploy there.",
            "Give at most a third of the table's width, and list the troops.",
        );
        self.require(
            self.profile.camp.as_ref().is_none_or(|camp| {
                (1..=width / 3).contains(&camp.width.0)
                    && (1..=depth / 2 - deployment.from_centre.0).contains(&camp.depth.0)
            }),
            &["camp"],
            "A camp of this size does not fit where an army deploys.",
            "Make it at most a third as wide as the table, and no deeper than an army's zone.",
        );
    }

    fn terrain(&self) {
        let terrain = &self.profile.terrain;
        let depth = self.profile.table.depth.0;
        self.require(
            terrain.fewest.0.max(terrain.quarters.0).max(terrain.hard_quarters.0) <= terrain.most.0,
            &["terrain", "most"],
            "That is too few pieces for “fewest” or for the quarters that must hold one.",
            "Allow more pieces, or ask for fewer.",
        );
        self.require(
            terrain.largest.0 >= depth / 6,
            &["terrain", "largest"],
            "Pieces this small would be lost on the table.",
            "Give a piece's length and width added together: at least a sixth of the table's depth.",
        );
        self.require(
            terrain.gap.0 <= depth / 6,
            &["terrain", "gap"],
            "Pieces this far apart will not fit on the table.",
            "Give at most a sixth of the table's depth.",
        );
        self.require(
            terrain.fewest_optional.0 < terrain.most.0
                && terrain.most_optional.is_none_or(|most| most.0 >= terrain.fewest_optional.0),
            &["terrain", "fewest optional"],
            "That is more pieces than “most” or “most optional” has room for.",
            "Allow more pieces, or ask for fewer.",
        );
        self.require(
            terrain.river_from_sides.0 <= self.profile.table.width.0 * 2 / 5,
            &["terrain", "river from sides"],
            "This leaves no room for a river.",
            "Give at most two fifths of the table's width.",
        );
    }

    fn countries(&self) {
        let terrain = &self.profile.terrain;
        for country in Terrain::ALL {
            let Some(row) = terrain.countries.get(country) else { continue };
            let keys = ["terrain", "countries", country.name()];
            let compulsory = row.compulsory.0.iter().map(|(_, feature)| feature);
            let mut listed = compulsory.chain(row.optional.iter().flat_map(|alternatives| &alternatives.0));
            let is_natural = |feature: &Feature| !feature.is_at_sea() && feature.going() != Going::Works;
            self.require(
                listed.all(is_natural),
                &keys,
                "Walls, siege lines and the terrain of sea battles belong to no country.",
                "Leave them out. The edge of the sea, seen from the land, is “shore”.",
            );
            self.require(
                row.compulsory
                    .0
                    .iter()
                    .all(|(count, feature)| *count.start() <= terrain.most_of(*feature).min(terrain.most.0 as usize)),
                &keys,
                "More pieces are compulsory here than a battlefield may have.",
                "Ask for fewer, or raise “most”.",
            );
        }
    }
}

/// A profile keeps no lines, since the journal stores it too; so a fault's line is looked up afresh.
fn line_of(text: &str, keys: &[&str]) -> u32 {
    let root = Node::parse(text, &Faults::default()).unwrap_or_default();
    keys.iter().try_fold(&root, |node, key| node.get(key)).map_or(0, |node| node.line)
}
