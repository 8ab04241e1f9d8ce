//! A map whose regions a player types in, one to a line.

use crate::atlas::Atlas;
use crate::model::{Coordinates, Crossing, Map, Refusal, Region, RegionId, Terrain, name};
use crate::scenario::check_name;

/// A larger map is better written in a file.
const MOST: usize = 200;
pub const EXAMPLE: &str = "Kent, 51.2, 0.8, forest";

/// All the lines at once. A line may end with a colon and the regions that it borders.
pub fn from_lines(text: &str) -> Result<Map, Refusal> {
    let lines =
        || text.lines().filter(|line| !line.trim().is_empty()).map(|line| line.split_once(':').unwrap_or((line, "")));
    let mut map = Map::default();
    lines().try_for_each(|(region, _)| add(&mut map, region.trim()))?;
    for (region, (_, borders)) in map.regions.ids().zip(lines()) {
        for typed in borders.split([',', ';']).filter(|typed| !typed.trim().is_empty()) {
            let other = name::find(typed, "one of these regions", map.regions.each().map(|(id, it)| (id, &*it.name)))?;
            map.link(region, other, Crossing::Land);
        }
    }
    if needs_working_out(&map) {
        work_out(&mut map);
    }
    check_connected(&map, "After a region, put a colon and those that it borders.").map(|()| map)
}

/// Whether every region has a point, and some have no link.
pub fn needs_working_out(map: &Map) -> bool {
    map.regions.iter().all(|region| region.at.is_some()) && map.regions.iter().any(|region| region.links.is_empty())
}

pub fn add(map: &mut Map, line: &str) -> Result<(), Refusal> {
    let region = read(line)?;
    if map.regions.len() == MOST {
        return Err(Refusal::new(format!("{MOST} regions at most can be typed in.")).hint("Add the rest to its file."));
    }
    if let Some(twin) = map.regions.iter().find(|other| name::same(&other.name, &region.name)) {
        return Err(Refusal::new(format!("There is already a region called {}.", twin.name)));
    }
    map.regions.add(region);
    Ok(())
}

/// The name ends at a comma, or where two numbers begin.
fn read(line: &str) -> Result<Region, Refusal> {
    let (head, tail) = line.split_once([',', ';', '\t']).unwrap_or((line, ""));
    let in_head = head.split_whitespace().count();
    let all: Vec<&str> =
        head.split_whitespace().chain(tail.split([',', ';', '\t', ' ']).filter(|word| !word.is_empty())).collect();
    let is_number = |at: usize| all.get(at).is_some_and(|word| degrees(word).is_some());
    let end = (1..in_head).find(|&at| is_number(at) && is_number(at + 1) && !is_number(at + 2)).unwrap_or(in_head);
    let mut region = Region { name: all[..end].join(" "), ..Region::default() };
    check_name(&region.name)?;
    let mut numbers = Vec::new();
    for word in &all[end..] {
        match (degrees(word), word.to_uppercase().as_str(), numbers.last_mut()) {
            (Some(number), ..) => numbers.push(number),
            (_, "S" | "W", Some(number)) => *number = -number.abs(),
            (_, "N" | "E", Some(_)) => {}
            _ => {
                region.terrain = Terrain::find(word)?;
                region.terrain_word = Some(name::fold(word)).filter(|word| word != region.terrain.name());
            }
        }
    }
    region.at = match numbers[..] {
        [] => None,
        [lat, lon] if lat.abs() <= 90.0 && lon.abs() <= 180.0 => Some(Coordinates { lat, lon }),
        _ => {
            let hint = format!(
                "Give the latitude (-90 to 90), then the longitude (-180 to 180), with decimal points: {EXAMPLE}"
            );
            return Err(
                Refusal::new(format!("The numbers after {} are not a point on the globe.", region.name)).hint(hint)
            );
        }
    };
    Ok(region)
}

/// `-3.5`, `3.5W` or `3.5°`.
fn degrees(word: &str) -> Option<f64> {
    let number: f64 =
        word.trim_end_matches(['N', 'S', 'E', 'W', 'n', 's', 'e', 'w', '°']).replace('−', "-").parse().ok()?;
    number.is_finite().then(|| if word.ends_with(['S', 'W', 's', 'w']) { -number.abs() } else { number })
}

/// Regions border those that they touch in the picture. What is then cut off gets the shortest voyage.
pub fn work_out(map: &mut Map) {
    let pairs = facing_pairs(map);
    let mut trial = map.clone();
    // A region grows far enough to meet those that it is said to border.
    pairs.iter().for_each(|&(one, other)| trial.link(one, other, Crossing::Land));
    for (one, other) in Atlas::grow(&trial).touching() {
        if map.crossing(one, other).is_none() {
            map.link(one, other, Crossing::Land);
        }
    }
    for (one, other) in pairs {
        if !map.parts(Crossing::Sea).iter().any(|part| part.contains(&one) && part.contains(&other)) {
            map.link(one, other, Crossing::Sea);
        }
    }
}

/// The pairs of regions with no third between them, nearest first.
fn facing_pairs(map: &Map) -> Vec<(RegionId, RegionId)> {
    let on_globe = map.regions.map(|region| {
        let (lat, lon) = region.at.map_or((0.0, 0.0), |at| (at.lat.to_radians(), at.lon.to_radians()));
        [lat.cos() * lon.cos(), lat.cos() * lon.sin(), lat.sin()]
    });
    let squared = |one: RegionId, other: RegionId| {
        (0..3).map(|axis| (on_globe[one][axis] - on_globe[other][axis]).powi(2)).sum::<f64>()
    };
    let is_clear =
        |one, other| map.regions.ids().all(|third| squared(one, third) + squared(third, other) >= squared(one, other));
    let all = map.regions.ids().flat_map(|one| map.regions.ids().map(move |other| (one, other)));
    let mut pairs: Vec<_> = all.filter(|&(one, other)| one < other && is_clear(one, other)).collect();
    pairs.sort_by(|one, other| squared(one.0, one.1).total_cmp(&squared(other.0, other.1)));
    pairs
}

pub fn check_connected(map: &Map, hint: &str) -> Result<(), Refusal> {
    if map.regions.len() < 2 {
        return Err(Refusal::new("A campaign needs at least two regions."));
    }
    match &map.parts(Crossing::Sea)[..] {
        [main, apart, ..] => {
            let [main, apart] = [main, apart].map(|part| &map.regions[part[0]].name);
            Err(Refusal::new(format!("There is no way from {main} to {apart}.")).hint(hint))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_is_read_with_or_without_commas_and_compass_points() {
        for line in [
            "La Paz, -16.5, -68.1, hilly",
            "La Paz -16.5 -68.1 Hilly",
            "La Paz 16.5S, 68.1W hilly",
            "La Paz, hilly, 16.5° S, 68.1° W",
        ] {
            let region = read(line).unwrap();
            assert_eq!(
                (&*region.name, region.at, region.terrain),
                ("La Paz", Some(Coordinates { lat: -16.5, lon: -68.1 }), Terrain::Hilly)
            );
        }
    }

    #[test]
    fn a_terrain_or_a_number_can_be_part_of_a_name() {
        for name in ["Black Forest", "Hill 60"] {
            assert_eq!([read(name).unwrap().name, read(&format!("{name}, 48, 8")).unwrap().name], [name, name]);
        }
    }

    #[test]
    fn half_a_point_a_point_off_the_globe_and_an_unknown_terrain_are_refused() {
        for line in ["Kent, 51", "Kent, 151, 0", "Kent, 51,2, 0,8", "Kent, boggy", ", 1, 2"] {
            assert!(read(line).is_err(), "{line}");
        }
    }

    #[test]
    fn up_to_200_regions_can_be_typed_in() {
        let mut map = Map::default();
        (0..200).for_each(|at| add(&mut map, &format!("R{at}")).unwrap());
        assert!(add(&mut map, "Kent").unwrap_err().cause.contains("200 regions at most"));
    }
}
