//! The kinds of terrain, and the country that each is found in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Going {
    Good,
    Rough,
    Bad,
    Water,
    /// Walls and earthworks, which belong to the scenario and not to the country.
    Works,
}

impl Going {
    pub fn words(self) -> &'static str {
        ["good going", "rough going", "bad going", "water", "an obstacle"][self as usize]
    }

    pub fn is_hard(self) -> bool {
        matches!(self, Self::Bad | Self::Water)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Area,
    /// From one edge of the table to the opposite one.
    Line,
    /// Along the whole of one edge.
    Edge,
}

macro_rules! features {
    ($($feature:ident $article:literal $name:literal $going:ident $form:ident $most:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        pub enum Feature {
            $($feature,)*
        }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$feature),*];

            /// "gentle hill".
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// "a gentle hill", "scrub".
            pub fn one(self) -> &'static str {
                [$(concat!($article, $name)),*][self as usize]
            }

            pub fn going(self) -> Going {
                [$(Going::$going),*][self as usize]
            }

            pub fn form(self) -> Form {
                [$(Form::$form),*][self as usize]
            }

            /// How many a battlefield may have.
            pub(super) fn most(self) -> usize {
                [$($most),*][self as usize]
            }
        }
    };
}

features! {
    Wood "a " "wood" Bad Area 3,
    GentleHill "a " "gentle hill" Good Area 3,
    DifficultHill "a " "difficult hill" Bad Area 3,
    Settlement "a " "settlement" Rough Area 1,
    Fields "" "ploughed fields" Rough Area 3,
    RockyGround "" "rocky ground" Rough Area 3,
    Scrub "" "scrub" Rough Area 3,
    Marsh "a " "marsh" Bad Area 3,
    Dunes "" "dunes" Bad Area 3,
    Oasis "an " "oasis" Bad Area 1,
    Gully "a " "gully" Bad Area 1,
    Shore "a " "shore" Water Edge 1,
    River "a " "river" Water Line 1,
    Road "a " "road" Good Line 2,
    Walls "" "town walls" Works Line 1,
    SiegeLines "" "siege lines" Works Line 1,
    Coast "a " "coast" Bad Edge 1,
    Island "an " "island" Bad Area 2,
    Shoals "" "shoals" Rough Area 2,
}

impl Feature {
    pub fn is_hill(self) -> bool {
        matches!(self, Self::GentleHill | Self::DifficultHill)
    }

    /// The features of which a battlefield in this country has one first.
    pub(in crate::tabletop) fn typical_of(country: Terrain) -> &'static [Self] {
        match country {
            Terrain::Arable => &[Self::Settlement, Self::Fields],
            Terrain::Forest | Terrain::Tropical => &[Self::Wood],
            Terrain::Hilly => &[Self::DifficultHill],
            Terrain::Steppe => &[Self::GentleHill],
            Terrain::Dry => &[Self::RockyGround, Self::Scrub],
            Terrain::Littoral => &[Self::Shore],
        }
    }

    /// What else is found there, the commoner more than once.
    pub(in crate::tabletop) fn found_in(country: Terrain) -> &'static [Self] {
        use Feature::*;
        match country {
            Terrain::Arable => &[Wood, Wood, GentleHill, GentleHill, Fields, DifficultHill, Road, Road, River],
            Terrain::Forest => &[Wood, Wood, Wood, Marsh, GentleHill, GentleHill, River, Road],
            Terrain::Hilly => &[DifficultHill, DifficultHill, GentleHill, Wood, RockyGround, Road, River, Settlement],
            Terrain::Steppe => &[GentleHill, GentleHill, Scrub, RockyGround, Gully, Gully, Marsh, River],
            Terrain::Dry => &[Dunes, Dunes, Scrub, RockyGround, DifficultHill, Oasis, Gully, Road],
            Terrain::Tropical => &[Wood, Wood, Marsh, Marsh, Fields, Settlement, River, Road],
            Terrain::Littoral => &[Marsh, Dunes, DifficultHill, GentleHill, Wood, Settlement, Road, River],
        }
    }
}
