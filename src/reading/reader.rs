//! Turns nodes into any serde type. It forgives case and spacing, and turns names into ids.

use std::cell::Cell;
use std::collections::HashMap;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error, IntoDeserializer, Visitor};

use super::faults::LINE_LAST_READ;
use super::values::LOCATED;
use super::{Attachments, Fault, Faults, Node, OwnTroops, Value};
use crate::model::{Date, Era, Id, Refusal, Troop, name, sum, words};

/// A field of this name is read from the same map as the struct that it is in. Serde's `flatten` would lose its lines.
const SAME_MAP: &str = "*";

#[derive(Default)]
pub struct Reader {
    pub faults: Faults,
    pub attachments: Attachments,
    pub troops: OwnTroops,
    /// How the scenario writes its years, if not as BC and AD.
    pub era: Option<Era>,
    line_last_read: Cell<u32>,
    /// By the name of the id's type.
    names: HashMap<&'static str, Names>,
}

#[derive(Default)]
struct Names {
    what: &'static str,
    indexes: HashMap<String, u32>,
    spellings: Vec<String>,
}

impl Reader {
    pub fn with(attachments: Attachments) -> Self {
        Self { attachments, ..Self::default() }
    }

    /// Lets ids of one type be written by name. `what` is "a region on this map", say.
    pub fn name_ids<I: Id>(&mut self, what: &'static str, names: impl IntoIterator<Item = (I, String, u32)>) {
        let mut known = Names { what, ..Names::default() };
        for (id, spelling, line) in names {
            let index = id.index() as u32;
            if known.indexes.insert(name::fold(&spelling), index).is_some_and(|first| first != index) {
                let cause = format!("{} is already the name of {what}.", words::quoted(&spelling));
                self.faults.at(line, Refusal::new(cause).hint("Names must differ by more than capitals or accents."));
            }
            known.spellings.push(spelling);
        }
        self.names.insert(I::TYPE, known);
    }

    /// Several types may be read from one map, each taking the keys that it knows.
    pub fn read<T: DeserializeOwned>(&self, node: &Node) -> Option<T> {
        let reading = NodeReader { reader: self, node };
        T::deserialize(reading).map_err(|fault| self.faults.add(reading.placed(fault))).ok()
    }

    /// Finds the keys that no reading took, and gives each with the map that it is in and its fault.
    pub fn unknown_keys(&self, node: &Node, found: &mut impl FnMut(&Node, &Node, Fault)) {
        let offered = node.offered.borrow();
        for child in node.children() {
            if child.used.get() || offered.is_empty() {
                self.unknown_keys(child, found);
            } else {
                let keys = offered.iter().flat_map(|keys| keys.iter().copied()).filter(|&key| key != SAME_MAP);
                let keys = keys.take(if self.faults.is_full() { 0 } else { usize::MAX });
                let refusal = match child.key.split_once(':') {
                    Some(_) => Refusal::new(format!("{} needs a space after its colon.", words::quoted(&child.key))),
                    None => name::unknown(&child.key, "a key that belongs here", keys),
                };
                found(node, child, Fault { line: child.line, refusal });
            }
        }
    }

    /// An unknown name is a fault, but reading goes on, to find the others.
    fn index(&self, names: &Names, typed: &str, line: u32) -> u32 {
        names.indexes.get(&name::fold(typed)).copied().unwrap_or_else(|| {
            let spellings = if self.faults.is_full() { &[][..] } else { &names.spellings };
            self.faults.at(line, name::unknown(typed, names.what, spellings.iter().map(String::as_str)));
            0
        })
    }
}

#[derive(Clone, Copy)]
struct NodeReader<'a> {
    reader: &'a Reader,
    node: &'a Node,
}

impl<'a> NodeReader<'a> {
    fn at<'b>(self, node: &'b Node) -> NodeReader<'b>
    where
        'a: 'b,
    {
        NodeReader { reader: self.reader, node }
    }

    fn placed(self, fault: Fault) -> Fault {
        match fault.line {
            0 => Fault { line: self.node.line, ..fault },
            LINE_LAST_READ => Fault { line: self.reader.line_last_read.get(), ..fault },
            _ => fault,
        }
    }

    fn refuse(self, refusal: Refusal) -> Fault {
        self.placed(refusal.into())
    }

    fn wrong_shape(self, wanted: &str) -> Fault {
        let this = if self.node.key.is_empty() { "This".to_owned() } else { words::quoted(&self.node.key) };
        let found = match &self.node.value {
            Value::Empty => "nothing".to_owned(),
            Value::Text(text) => words::quoted(text),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "keys of its own".to_owned(),
        };
        self.refuse(Refusal::new(format!("{this} needs {wanted}, but has {found}.")))
    }

    fn text(self, wanted: &str) -> Result<&'a str, Fault> {
        self.reader.line_last_read.set(self.node.line);
        self.node.text().ok_or_else(|| self.wrong_shape(wanted))
    }

    fn entries(self) -> Result<&'a [Node], Fault> {
        match &self.node.value {
            Value::Map(_) | Value::Empty => Ok(self.node.children()),
            _ => Err(self.wrong_shape("keys with values, as in “key: value”")),
        }
    }

    fn whole<'de, V: Visitor<'de>>(self, least: i64, most: i64, visitor: V) -> Result<V::Value, Fault> {
        let number =
            sum::read(self.text("a whole number")?).map_err(|refusal| self.refuse(Refusal::new(refusal.cause)))?;
        if !(least..=most).contains(&number) {
            return Err(self.wrong_shape(&format!("a number from {least} to {}", most.min(crate::model::MOST_POINTS))));
        }
        visitor.visit_i64(number).map_err(|fault| self.placed(fault))
    }
}

macro_rules! whole_numbers {
    ($($method:ident $number:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            self.whole(<$number>::MIN.into(), <$number>::MAX.try_into().unwrap_or(i64::MAX), visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for NodeReader<'_> {
    type Error = Fault;

    serde::forward_to_deserialize_any!(char bytes byte_buf unit unit_struct tuple tuple_struct ignored_any f32);
    whole_numbers!(deserialize_u8 u8, deserialize_u16 u16, deserialize_u32 u32, deserialize_u64 u32);
    whole_numbers!(deserialize_i8 i8, deserialize_i16 i16, deserialize_i32 i32, deserialize_i64 i64);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.node.value {
            Value::Empty => visitor.visit_unit().map_err(|fault| self.placed(fault)),
            Value::Text(_) => self.deserialize_str(visitor),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text("some text")?).map_err(|fault| self.placed(fault))
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.text("yes or no")?.to_lowercase().as_str() {
            "true" | "yes" | "on" => visitor.visit_bool(true),
            "false" | "no" | "off" => visitor.visit_bool(false),
            _ => Err(self.wrong_shape("yes or no")),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        const WANTED: &str = "a number such as 41.9";
        let number = self.text(WANTED)?.parse().ok().filter(|number: &f64| number.is_finite());
        visitor.visit_f64(number.ok_or_else(|| self.wrong_shape(WANTED))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.node.value {
            Value::Empty => visitor.visit_none(),
            _ => visitor.visit_some(self).map_err(|fault| self.placed(fault)),
        }
    }

    /// A list of names needs no brackets: `borders: Gaul, Latium`.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let bare: Vec<Node>;
        let items = match &self.node.value {
            Value::List(_) | Value::Empty => self.node.children(),
            Value::Map(_) => std::slice::from_ref(self.node),
            Value::Text(text) => {
                let parts = text.split([',', ';', '\n']).filter(|part| !part.trim().is_empty());
                bare = parts.map(|part| Node::new(self.node.line, &self.node.key, Value::Text(part.into()))).collect();
                &bare
            }
        };
        visitor
            .visit_seq(SeqDeserializer::new(items.iter().map(|item| self.at(item))))
            .map_err(|fault| self.placed(fault))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let entries = self.entries()?;
        let keys: Vec<Node> =
            entries.iter().map(|entry| Node::new(entry.line, "", Value::Text(entry.key.clone()))).collect();
        let pairs = keys.iter().zip(entries).map(|(key, entry)| (self.at(key), self.at(entry)));
        visitor.visit_map(MapDeserializer::new(pairs)).map_err(|fault| self.placed(fault))
    }

    /// A key with nothing after it keeps its default.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let entries = self.entries()?;
        self.node.offered.borrow_mut().push(fields);
        let known = entries.iter().filter_map(|entry| {
            let field = same_word(&entry.key, fields).filter(|&field| field != SAME_MAP)?;
            entry.used.set(true);
            Some((field, self.at(entry)))
        });
        let given = known.filter(|(_, reading)| !matches!(reading.node.value, Value::Empty));
        // It comes first, so that its keys are known to be taken even if another has a fault.
        let given: Vec<_> = fields.contains(&SAME_MAP).then_some((SAME_MAP, self)).into_iter().chain(given).collect();
        visitor.visit_map(MapDeserializer::new(given.into_iter())).map_err(|fault| self.placed(fault))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let typed = self.text(&words::either(variants))?;
        let variant = same_word(typed, variants).ok_or_else(|| self.placed(Fault::unknown_variant(typed, variants)))?;
        visitor.visit_enum(variant.into_deserializer())
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Fault> {
        if name == LOCATED {
            let line = Node::new(0, "", Value::Text(self.node.line.to_string()));
            return visitor.visit_seq(SeqDeserializer::new([self.at(&line), self].into_iter()));
        }
        if name == Troop::TYPE {
            let troop = self.reader.troops.troop(self.text("a troop type")?).map_err(|refusal| self.refuse(refusal))?;
            let stored = serde_json::to_value(troop).and_then(|stored| visitor.visit_newtype_struct(stored));
            return stored.map_err(|error| self.placed(Fault::custom(error)));
        }
        let era = self.reader.era.as_ref().filter(|_| name == std::any::type_name::<Date>());
        if let Some(date) = era.zip(self.node.text()).and_then(|(era, typed)| era.as_common(typed)) {
            let date = Node::new(self.node.line, &self.node.key, Value::Text(date));
            return visitor.visit_newtype_struct(self.at(&date)).map_err(|fault| self.placed(fault));
        }
        match self.reader.names.get(name) {
            Some(names) => {
                let index = self.reader.index(names, self.text("a name")?, self.node.line);
                visitor.visit_newtype_struct(index.into_deserializer())
            }
            None => visitor.visit_newtype_struct(self).map_err(|fault| self.placed(fault)),
        }
    }
}

impl IntoDeserializer<'_, Fault> for NodeReader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn same_word(typed: &str, words: &[&'static str]) -> Option<&'static str> {
    let exact = words.iter().find(|word| **word == typed);
    let alike = || {
        let typed = name::fold(typed);
        words.iter().find(|word| name::fold(word) == typed)
    };
    exact.or_else(alike).copied()
}
