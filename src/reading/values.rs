//! Values that a file's keys are made of.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::model::Refusal;

pub(super) const LOCATED: &str = "Located";

/// A value and its line, for a fault that shows only later. Only a [`Reader`](super::Reader) can read one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Located<T> {
    /// Counted from 1; 0 if the value is on no line of the file.
    pub line: u32,
    /// What was read.
    pub value: T,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(LOCATED, LineAndValue(PhantomData))
    }
}

struct LineAndValue<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for LineAndValue<T> {
    type Value = Located<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a line and a value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<Located<T>, A::Error> {
        // It comes as text, since the lines of attached files go past the limit on numbers.
        let line = pair.next_element::<String>()?.and_then(|line| line.parse().ok());
        let both = line.zip(pair.next_element()?);
        both.map(|(line, value)| Located { line, value }).ok_or_else(|| Error::invalid_length(0, &self))
    }
}

impl<T: JsonSchema> JsonSchema for Located<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Within<const LEAST: i32, const MOST: i32>(pub i32);

impl<const LEAST: i32, const MOST: i32> Default for Within<LEAST, MOST> {
    fn default() -> Self {
        Self(0.clamp(LEAST, MOST))
    }
}

impl<'de, const LEAST: i32, const MOST: i32> Deserialize<'de> for Within<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match i32::deserialize(deserializer)? {
            number if (LEAST..=MOST).contains(&number) => Ok(Self(number)),
            number => Err(Error::custom(format!("{number} is out of range.\nGive a number from {LEAST} to {MOST}."))),
        }
    }
}

impl<const LEAST: i32, const MOST: i32> JsonSchema for Within<LEAST, MOST> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Within{LEAST}To{MOST}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": LEAST, "maximum": MOST })
    }
}

/// A value that is written as text, such as a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err = Refusal>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed_as::<T, _, _>(deserializer, str::parse).map(Self)
    }
}

/// Reads a value from text with `parse`, whose refusal becomes the fault.
pub fn parsed<'de, D: Deserializer<'de>, T>(from: D, parse: fn(&str) -> Result<T, Refusal>) -> Result<T, D::Error> {
    parse(&String::deserialize(from)?).map_err(|Refusal { cause, hint, .. }| {
        Error::custom([Some(cause), hint].into_iter().flatten().collect::<Vec<_>>().join("\n"))
    })
}

/// The same, for text that is or holds a `Like`. A [`Reader`](super::Reader) puts a date in the usual era first.
pub fn parsed_as<'de, Like, D: Deserializer<'de>, T>(
    from: D,
    parse: fn(&str) -> Result<T, Refusal>,
) -> Result<T, D::Error> {
    from.deserialize_newtype_struct(std::any::type_name::<Like>(), FromText(parse))
}

struct FromText<T>(fn(&str) -> Result<T, Refusal>);

impl<'de, T> Visitor<'de> for FromText<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("some text")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, text: D) -> Result<T, D::Error> {
        parsed(text, self.0)
    }
}

impl<T> JsonSchema for Parsed<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}
