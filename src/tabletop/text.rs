//! Values that a file holds as the text that they are parsed from.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error, Visitor};

use crate::model::Refusal;

/// Parses while the reader is still at the value, so that a refusal gets the value's own line.
pub fn parsed<'de, D: Deserializer<'de>, T>(from: D, parse: fn(&str) -> Result<T, Refusal>) -> Result<T, D::Error> {
    from.deserialize_str(Parser(parse))
}

struct Parser<T>(fn(&str) -> Result<T, Refusal>);

impl<T> Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("some text")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        self.0(text).map_err(|Refusal { cause, hint }| match hint {
            Some(hint) => E::custom(format!("{cause}\n{hint}")),
            None => E::custom(cause),
        })
    }
}

/// For a type with `FromStr` and `Display`.
macro_rules! written_as_text {
    ($($name:ty),*) => {$(
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::tabletop::text::parsed(deserializer, str::parse)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
pub(super) use written_as_text;
