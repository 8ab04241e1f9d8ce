//! Battles for tests to set up.

use super::{Battlefield, Collection, Game, Meeting, Profile};
use crate::model::*;

pub const ROMANS: &str = "1xCv (Gen), 1xCv, 5xBd, 2xSp, 1xAx, 2xPs";
pub const GAULS: &str = "1xCv (Gen), 2xLCh, 8xWb, 1xPs";

/// The Galatians attack Rome.
pub struct Fixture {
    pub setup: Setup,
    pub battle: Battle,
    pub field: Battlefield,
    pub profile: Profile,
}

pub fn laid(profile: &Profile, country: Terrain, situation: Situation, mut seed: u32) -> Battlefield {
    Battlefield::lay(profile, country, situation, &mut |sides| {
        let roll = seed % sides + 1;
        seed /= sides;
        roll
    })
}

pub fn owning(text: &str) -> Collection {
    Collection::read("collection.yaml", text, Default::default()).unwrap()
}

impl Fixture {
    /// An army is a list, or a number of points in a pool, or both: "500 + 2xBd".
    pub fn new(rules: &str, attacker: &str, defender: &str) -> Self {
        let power = |name: &str, plural| Power { name: name.to_owned(), plural, ..Power::default() };
        let powers = [power("Galatians", true), power("Rome", false)].into_iter().collect();
        let mut setup = Setup { powers, ..Setup::default() };
        setup.map.regions.add(Region { name: "Etruria".to_owned(), ..Region::default() });
        let forces = Sides { attacker: force(&mut setup, 0, attacker), defender: force(&mut setup, 1, defender) };
        let powers = Sides::from_fn(|side| forces[side].power);
        let key = BattleKey { turn: 1, situation: Situation::Field, region: RegionId::at(0), powers, count: 0 };
        let battle = Battle {
            key,
            country: Terrain::Arable,
            from: None,
            forces,
            after: Vec::new(),
            result: None,
            hurried: Vec::new(),
            mission: None,
            edges: Vec::new(),
        };
        let profile = Profile::built_in(rules).unwrap();
        Self { field: laid(&profile, battle.country, key.situation, 0), setup, battle, profile }
    }

    pub fn on(mut self, country: Terrain, situation: Situation, seed: u32) -> Self {
        self.battle.country = country;
        self.battle.key.situation = situation;
        Self { field: laid(&self.profile, country, situation, seed), ..self }
    }

    pub fn meeting(&self) -> Meeting<'_> {
        Meeting::new(&self.setup, &self.battle, &self.field, &self.profile)
    }

    pub fn game_with(&self, collection: &Collection) -> Game {
        Meeting { collection: Some(collection), ..self.meeting() }.game()
    }
}

fn force(setup: &mut Setup, side: usize, army: &str) -> Force {
    let mut units = Vec::<Unit>::new();
    let mut pool = 0;
    for part in army.split(" + ") {
        if let Ok(points) = part.parse() {
            pool = points;
            continue;
        }
        for item in notation::read(part).unwrap().items {
            let kind = setup.kind(UnitKind::plain(item.troop));
            for at in 0..item.count {
                let number = units.iter().filter(|unit| unit.kind == kind).count() as u32 + 1;
                units.push(Unit { number, general: item.general && at == 0, ..Unit::of(kind) });
            }
        }
    }
    let contingents = vec![Contingent { army: ArmyId::at(side), name: "Army".into(), units, pool }];
    Force { contingents, ..Force::of(PowerId::at(side), []) }
}
