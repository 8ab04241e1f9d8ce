//! Satrapies, Places and seas, with whatever the map lacks filled in by rule any-map.

use super::UnpreparedKeys;
use crate::model::{Crossing, Id, Map, Place, PlaceId, PlaceKind, RegionId, Sea, SeaId, Setup, Terrain};
use crate::rules::hubris::Hubris;
use crate::rules::hubris::fleets::SeaData;
use crate::rules::hubris::satrapy::{PlaceData, Satrapy};

pub fn survey(rules: &mut Hubris, setup: &mut Setup, given: &UnpreparedKeys) {
    let mut is_seat = setup.map.regions.map(|_| false);
    setup.powers.iter().filter_map(|power| power.holds.first()).for_each(|&seat| is_seat[seat] = true);
    let map = &mut setup.map;
    let had_ports = map.places.iter().any(|place| !place.ports.is_empty());
    let first_new_sea = map.seas.len();
    let first_new_place = map.places.len();
    // Rule any-map: seas and Places are added where there are none, and the new ones have ports.
    add_seas(map);
    add_places(map);
    add_ports(map, |place, sea| !had_ports || is_new(place, first_new_place) || is_new(sea, first_new_sea));

    let place_data = |(id, place): (PlaceId, &Place)| {
        // Rule any-map: a Place that is made for a power's seat is a Stronghold.
        let stronghold = match is_new(id, first_new_place) {
            true => is_seat[place.region].into(),
            false => given.places[id].stronghold.map_or((place.kind == PlaceKind::Citadel).into(), |given| given.0),
        };
        PlaceData { stronghold, opening: None }
    };
    rules.places = map.places.each().map(place_data).collect();
    rules.satrapies = map.regions.ids().map(|region| satrapy(map, region, given)).collect();
    rules.seas = map.shores().map(|shores| SeaData { shores: shores.clone(), ports: Vec::new() });
    for (id, place) in map.places.each().filter(|(_, place)| place.kind != PlaceKind::Tribe) {
        place.ports.iter().for_each(|&sea| rules.seas[sea].ports.push(id));
    }
}

fn is_new(id: impl Id, first_new: usize) -> bool {
    id.index() >= first_new
}

fn satrapy(map: &Map, id: RegionId, given: &UnpreparedKeys) -> Satrapy {
    let region = &map.regions[id];
    let keys = &given.regions[id];
    // Rule any-map: Tax Value and Supply Cost are 6 and 2 for farmland and coasts, and otherwise 4 and 3.
    let (tax, supply) = if matches!(region.terrain, Terrain::Arable | Terrain::Littoral) { (6, 2) } else { (4, 3) };
    Satrapy {
        tax: keys.tax.map_or(tax, |tax| tax.0).into(),
        supply: keys.supply.map_or(supply, |supply| supply.0).into(),
        troops: format!("Troops in {}", region.name).into(),
        based: Vec::new(),
    }
}

// Rule any-map: a strait or sea link with no sea is given one.
/// A region's water links that cross no sea share a new one, which opens into the others on the same coasts.
fn add_seas(map: &mut Map) {
    for here in map.regions.ids() {
        let links = map.regions[here].links.iter().filter(|link| link.by != Crossing::Land);
        let mut shores: Vec<RegionId> =
            links.map(|link| link.to).filter(|&there| map.seas_between(here, there).next().is_none()).collect();
        if shores.is_empty() {
            continue;
        }
        shores.push(here);
        let mut borders: Vec<SeaId> = shores.iter().flat_map(|&shore| &map.regions[shore].coasts).copied().collect();
        borders.sort_unstable();
        borders.dedup();
        // Rule any-map: the new sea for a strait or sea link.
        let name = format!("Sea of {}", map.regions[here].name);
        let sea = map.seas.add(Sea { name, at: None, borders: borders.clone() });
        borders.into_iter().for_each(|other| map.seas[other].borders.push(sea));
        shores.into_iter().for_each(|shore| map.regions[shore].coasts.push(sea));
    }
}

// Rule any-map: a Satrapy with no Places has a Tribe in inland forest or steppe, and otherwise a City.
fn add_places(map: &mut Map) {
    for id in map.regions.ids() {
        let region = &mut map.regions[id];
        if region.places.is_empty() {
            let is_wild = matches!(region.terrain, Terrain::Forest | Terrain::Steppe) && region.coasts.is_empty();
            let (kind, word) = if is_wild { (PlaceKind::Tribe, "tribe") } else { (PlaceKind::City, "city") };
            let name = format!("the chief {word} of {}", region.name);
            region.places.push(map.places.add(Place { name, region: id, kind, at: None, ports: Vec::new() }));
        }
    }
}

// Rule any-map: a new sea or City is given ports.
/// Makes each region's first City a port on those of its seas that `is_lacking` one.
fn add_ports(map: &mut Map, is_lacking: impl Fn(PlaceId, SeaId) -> bool) {
    for region in map.regions.iter() {
        if let Some(&city) = region.places.iter().find(|&&place| map.places[place].kind != PlaceKind::Tribe) {
            map.places[city].ports.extend(region.coasts.iter().filter(|&&sea| is_lacking(city, sea)));
        }
    }
}
