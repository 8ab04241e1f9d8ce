//! A scenario's powers, with their lands, leaders and armies.

use indexmap::IndexMap;

use super::format::{ArmyKeys, PowerKeys};
use super::generator::army_for;
use super::tree::{Tree, check_name};
use crate::model::{Account, ById, Fate, Leader, Muster, Power, PowerId, Refusal, RegionId, Setup, Troop, name, words};
use crate::reading::{Faults, Located, Reader, Roster, number_units};

pub fn own_troops(troops: &IndexMap<Located<String>, Troop>, reader: &mut Reader) {
    for (name, counts_as) in troops {
        let added = check_name(&name.value).and_then(|()| reader.troops.add(&name.value, *counts_as));
        reader.faults.ok(name.line, added);
    }
}

pub fn read(tree: &Tree, reader: &Reader, setup: &mut Setup) {
    let keys: ById<PowerId, PowerKeys> = tree.powers.map(|named| reader.read(tree.keys(named)).unwrap_or_default());
    setup.leaders = tree.leaders.map(|(power, named)| Leader {
        name: named.name.as_str().into(),
        power: *power,
        fate: Fate::Serving,
    });
    setup.powers =
        tree.powers.iter().zip(keys.iter()).map(|(named, keys)| power(&named.name, keys, &reader.faults)).collect();
    share_out_land(setup, &keys, &reader.faults);
    for (id, keys) in keys.each() {
        equip(setup, id, keys, reader);
        muster(setup, id, keys, reader);
    }
}

fn power(name: &str, keys: &PowerKeys, faults: &Faults) -> Power {
    Power {
        name: name.to_owned(),
        aliases: keys.aliases.clone(),
        plural: keys.plural.unwrap_or_else(|| words::looks_plural(name)),
        colour: keys.colour.as_ref().and_then(|colour| faults.ok(colour.line, self::colour(&colour.value))),
        temperament: keys.temperament,
        active: keys.active.unwrap_or(true),
        treasury: keys.treasury.0.into(),
        enemies: keys.enemies.clone(),
        ..Power::default()
    }
}

fn colour(typed: &str) -> Result<String, Refusal> {
    let digits = typed.trim_start_matches('#');
    if digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit()) {
        return Ok(format!("#{}", digits.to_lowercase()));
    }
    Err(Refusal::new(format!("{} is not a colour.", words::quoted(typed))).hint("Write one in quotes, as \"#a03020\"."))
}

fn share_out_land(setup: &mut Setup, keys: &ById<PowerId, PowerKeys>, faults: &Faults) {
    let mut holders: ById<RegionId, Option<PowerId>> = setup.map.regions.map(|_| None);
    for (id, keys) in keys.each() {
        for Located { line, value: region } in
            keys.holds.iter().chain(keys.tributaries.keys()).filter(|held| faults.is_sound(held.line))
        {
            if let Some(first) = holders[*region].replace(id) {
                faults.at(
                    *line,
                    Refusal::new(format!("{} is already held by {}.", setup.region(*region), setup.who(first))),
                );
            }
            setup.powers[id].holds.push(*region);
        }
        for (region, &native) in &keys.tributaries {
            if native == id || keys.holds.is_empty() {
                let cause =
                    "A power with tributaries needs a region of its own under “holds”, and cannot be its own subject.";
                faults.at(region.line, Refusal::new(cause));
            }
            setup.powers[native].subject.push(region.value);
        }
    }
}

fn equip(setup: &mut Setup, id: PowerId, keys: &PowerKeys, reader: &Reader) {
    let prices = keys.prices.as_ref().map(|prices| reader.faults.ok(prices.line, prices.value.kinds(reader, setup)));
    // With a faulty price list, every unit of the army would be a fault too.
    let Some(prices) = prices.unwrap_or(Some(Vec::new())) else { return };
    let first_roster = keys.armies.iter().flat_map(IndexMap::values).find_map(|army| army.roster.as_ref());
    let list = match keys.army.as_ref().or(first_roster) {
        Some(roster) => roster.units(reader, setup, &prices),
        None if prices.is_empty() => {
            Roster::typed(army_for(setup.period(), &setup.map, setup.powers[id].seat().as_slice(), 0)).units(
                reader,
                setup,
                &[],
            )
        }
        None => Roster::one_of_each(&prices),
    };
    setup.powers[id].prices = prices;
    setup.powers[id].list = list;
}

fn muster(setup: &mut Setup, id: PowerId, keys: &PowerKeys, reader: &Reader) {
    let Some(armies) = &keys.armies else {
        let units = setup.powers[id].list.clone();
        let name = format!("Army of {}", setup.who(id));
        setup.armies.extend(setup.powers[id].seat().map(|seat| Muster { units, ..Muster::new(name, id, seat) }));
        return;
    };
    for (name, army) in armies {
        let muster = listed_army(setup, id, &name.value, army, reader);
        setup.armies.extend(reader.faults.ok(name.line, muster));
    }
}

fn listed_army(
    setup: &mut Setup,
    id: PowerId,
    name: &str,
    keys: &ArmyKeys,
    reader: &Reader,
) -> Result<Muster, Refusal> {
    check_name(name)?;
    if name::fold(name) == Account::Treasury.name() {
        return Err(Refusal::new("An army cannot share its name with the treasury."));
    }
    let homeless = || Refusal::new(format!("{name} has nowhere to start.")).hint("Add “in:” and a region.");
    let region = keys.region.or(setup.powers[id].seat()).ok_or_else(homeless)?;
    let units = match (&keys.roster, keys.points) {
        (Some(roster), _) => roster.units(reader, setup, &setup.powers[id].prices.clone()),
        (None, Some(_)) => Vec::new(),
        (None, None) => setup.powers[id].list.clone(),
    };
    let pool = keys.points.map_or(0, |points| points.0.into());
    Ok(Muster { leader: keys.leader, units, pool, ..Muster::new(name, id, region) })
}

/// A power's only army is led by its first leader, unless the scenario says otherwise.
pub fn appoint_leaders(setup: &mut Setup) {
    let mut armies = setup.powers.map(|_| 0);
    setup.armies.iter().for_each(|army| armies[army.power] += 1);
    for army in setup.armies.iter_mut().filter(|army| armies[army.power] == 1 && army.leader.is_none()) {
        let serves = |leader: &Leader| leader.power == army.power && leader.fate == Fate::Serving;
        army.leader = setup.leaders.each().find(|(_, leader)| serves(leader)).map(|(id, _)| id);
    }
}

pub fn number_opening_units(setup: &mut Setup) {
    for power in setup.powers.ids() {
        number_units(setup.armies.iter_mut().filter(|army| army.power == power).flat_map(|army| &mut army.units));
    }
}
