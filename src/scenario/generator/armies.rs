//! Army lists that suit a country. Each has twelve units, and all are worth about the same.

use crate::model::{Map, RegionId, Terrain};

/// For the commonest terrain among these regions, the seat's if there is a tie. `variant` picks among its lists.
pub fn army_for(map: &Map, holds: &[RegionId], variant: usize) -> &'static str {
    let mut counts = [0; Terrain::ALL.len()];
    let terrains = || holds.iter().map(|&region| map.regions[region].terrain);
    terrains().for_each(|terrain| counts[terrain as usize] += 1);
    lists(terrains().rev().max_by_key(|&terrain| counts[terrain as usize]).unwrap_or_default())[variant % 2]
}

fn lists(terrain: Terrain) -> [&'static str; 2] {
    match terrain {
        Terrain::Arable => ["1xCv (Gen), 1xCv, 3xBd, 3xSp, 2xAx, 2xPs", "1xKn (Gen), 1xCv, 1xLH, 6xPk, 1xAx, 2xPs"],
        Terrain::Forest => ["1xCv (Gen), 2xLCh, 8xWb, 1xPs", "1xBd (Gen), 1xBd, 7xWb, 3xBw"],
        Terrain::Hilly => ["1xCv (Gen), 1xCv, 3xBd, 6xAx, 1xPs", "1xCv (Gen), 6xPk, 2xWb, 2xAx, 1xPs"],
        Terrain::Steppe => ["1xKn (Gen), 2xCv, 9xLH", "1xKn (Gen), 1xKn, 2xCv, 6xLH, 1xBw, 1xPs"],
        Terrain::Dry => ["1xCv (Gen), 1xCv, 5xCm, 2xLH, 3xBw", "1xLCh (Gen), 2xLCh, 4xSp, 4xBw, 1xAx"],
        Terrain::Tropical => ["1xEl (Gen), 1xEl, 1xCv, 2xAx, 6xBw, 1xPs", "1xEl (Gen), 7xWb, 3xBw, 1xPs"],
        Terrain::Littoral => ["1xCv (Gen), 8xSp, 1xBw, 1xAx, 1xPs", "1xCv (Gen), 3xBd, 3xSp, 2xBw, 1xArt, 1xAx, 1xPs"],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::notation;

    #[test]
    fn every_list_has_twelve_units_worth_290_give_or_take_5() {
        for text in Terrain::ALL.into_iter().flat_map(lists) {
            let list = notation::read(text).unwrap();
            let worth: i64 = list.items.iter().map(|item| i64::from(item.count) * item.troop.worth()).sum();
            assert!(list.units() == 12 && (285..=295).contains(&worth), "{text}: {worth}");
        }
    }
}
