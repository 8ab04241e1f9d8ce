//! YAML's own syntax. `build.rs` parses our own files with this, so it uses nothing else of the crate.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_saphyr::{DuplicateKeyPolicy, Spanned};

const MOST_NODES: usize = 1_200_000;

#[derive(Serialize, Deserialize)]
pub enum Tree {
    Empty,
    Text(String),
    List(Vec<Child>),
    Map(Vec<Child>),
}

/// Its line, its key if it is in a map, and its value.
pub type Child = (u32, String, Tree);

pub fn parse(text: &str) -> Result<Tree, serde_saphyr::Error> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        leading_zero_numbers_as_strings: true,
        non_finite_float_policy: serde_saphyr::NonFiniteFloatPolicy::AsString,
        duplicate_keys: DuplicateKeyPolicy::Error,
        budget: serde_saphyr::budget! {
            max_nodes: MOST_NODES,
            max_events: 2 * MOST_NODES,
            max_depth: 24,
            max_total_scalar_bytes: 32 << 20,
            enforce_alias_anchor_ratio: false,
        },
    };
    // Text that is copied from a web page has no-break spaces where YAML needs plain ones.
    serde_saphyr::from_str_with_options(&text.replace('\u{a0}', " "), options).map(|Any(tree)| tree)
}

fn single_spaced(key: &str) -> String {
    key.trim().split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A tree as it is read from YAML, and not from its own JSON.
struct Any(Tree);

impl<'de> Deserialize<'de> for Any {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue).map(Self)
    }
}

struct AnyValue;

macro_rules! as_text {
    ($($visit:ident $scalar:ty),*) => {$(
        fn $visit<E: Error>(self, value: $scalar) -> Result<Tree, E> {
            Ok(Tree::Text(value.to_string()))
        }
    )*};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Tree;

    as_text!(visit_str &str, visit_bool bool, visit_i64 i64, visit_u64 u64, visit_i128 i128, visit_u128 u128);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, a list or keys")
    }

    /// The point is kept, so that 2.000 is never taken for a whole 2.
    fn visit_f64<E: Error>(self, value: f64) -> Result<Tree, E> {
        Ok(Tree::Text(format!("{value:?}")))
    }

    fn visit_unit<E: Error>(self) -> Result<Tree, E> {
        Ok(Tree::Empty)
    }

    fn visit_none<E: Error>(self) -> Result<Tree, E> {
        Ok(Tree::Empty)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Tree, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element::<Spanned<Any>>()? {
            items.push((item.referenced.line() as u32, String::new(), item.value.0));
        }
        Ok(Tree::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Tree, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry::<Spanned<String>, Any>()? {
            entries.push((key.referenced.line() as u32, single_spaced(&key.value), value.0));
        }
        Ok(Tree::Map(entries))
    }
}
