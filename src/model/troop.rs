//! The one vocabulary of troops, which lets any army go to any rule set.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Points, Refusal, name, notation};

/// How troops move and fight, in broad strokes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arm {
    HeavyFoot,
    LightFoot,
    Mounted,
    Train,
    Ships,
}

macro_rules! troops {
    ($($troop:ident $name:literal $code:literal $arm:ident $worth:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        pub enum Troop {
            $($troop,)*
        }

        impl Troop {
            pub const ALL: &[Self] = &[$(Self::$troop),*];

            /// As written in JSON and scenarios: `light-horse`.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub fn code(self) -> &'static str {
                [$($code),*][self as usize]
            }

            pub fn arm(self) -> Arm {
                [$(Arm::$arm),*][self as usize]
            }

            /// Our own price for a unit that has no other.
            pub fn worth(self) -> Points {
                [$($worth),*][self as usize]
            }
        }
    };
}

troops! {
    Blades "blades" "Bd" HeavyFoot 28,
    Spears "spears" "Sp" HeavyFoot 25,
    Pikes "pikes" "Pk" HeavyFoot 25,
    Auxilia "auxilia" "Ax" LightFoot 22,
    Warband "warband" "Wb" LightFoot 24,
    Bows "bows" "Bw" LightFoot 22,
    Psiloi "psiloi" "Ps" LightFoot 16,
    Hordes "hordes" "Hd" HeavyFoot 12,
    Artillery "artillery" "Art" Train 22,
    CampFollowers "camp-followers" "CF" Train 8,
    Knights "knights" "Kn" Mounted 32,
    Cavalry "cavalry" "Cv" Mounted 28,
    LightHorse "light-horse" "LH" Mounted 22,
    Camelry "camelry" "Cm" Mounted 24,
    Elephants "elephants" "El" Mounted 36,
    LightChariots "light-chariots" "LCh" Mounted 26,
    HeavyChariots "heavy-chariots" "HCh" Mounted 30,
    ScythedChariots "scythed-chariots" "SCh" Mounted 20,
    WarWagons "war-wagons" "WWg" Train 26,
    SiegeTrain "siege-train" "ST" Train 20,
    Squadron "squadron" "Sq" Ships 30,
}

impl Troop {
    /// As written in a sentence: "light horse".
    pub fn words(self) -> String {
        self.name().replace('-', " ")
    }

    /// Whether it stands on the table in a land battle.
    pub fn is_fielded(self) -> bool {
        !matches!(self, Self::SiegeTrain | Self::Squadron)
    }
}

impl FromStr for Troop {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        notation::troop(typed)
            .ok_or_else(|| name::unknown(typed, "a troop type", Self::ALL.iter().map(|troop| troop.name())))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Raw,
    #[default]
    Regular,
    Veteran,
    Elite,
}

impl Quality {
    pub const ALL: [Self; 4] = [Self::Raw, Self::Regular, Self::Veteran, Self::Elite];

    pub fn name(self) -> &'static str {
        ["raw", "regular", "veteran", "elite"][self as usize]
    }
}

impl FromStr for Quality {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let singular = typed.trim().trim_end_matches(['s', 'S']);
        name::find(singular, "a quality", Self::ALL.map(|quality| (quality, quality.name())))
    }
}
