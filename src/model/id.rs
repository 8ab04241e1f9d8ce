//! Ids are `Copy` indexes. A scenario writes them as names; the journal, as numbers.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

/// An index into one kind of list.
pub trait Id: Copy + Eq + 'static {
    /// The name of the type, by which a file's reader knows to look a name up.
    const TYPE: &str;

    /// The id of this place in the list, from 0.
    fn at(index: usize) -> Self;
    /// Its place in the list, from 0.
    fn index(self) -> usize;
}

/// Kept one higher than it is, so that an optional id is one word and compares as one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
struct Position(NonZeroU32);

impl From<u32> for Position {
    fn from(index: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index))
    }
}

impl From<Position> for u32 {
    fn from(position: Position) -> Self {
        position.0.get() - 1
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        u32::from(*self).fmt(f)
    }
}

/// Two ids, the lower first.
// Inlined where the pair is optional, Rust 1.95 and 1.96 compile it wrongly for WebAssembly: `None` is read as an id.
#[inline(never)]
pub(crate) fn in_order<I: Id + Ord>(one: I, other: I) -> (I, I) {
    (one.min(other), one.max(other))
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(Position);

        impl Id for $name {
            const TYPE: &str = stringify!($name);

            fn at(index: usize) -> Self {
                Self((index as u32).into())
            }

            fn index(self) -> usize {
                u32::from(self.0) as usize
            }
        }

        impl JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                String::json_schema(generator)
            }
        }
    )*};
}

ids! {
    /// A region of the map.
    RegionId,
    /// A sea area.
    SeaId,
    /// A city, citadel or tribe.
    PlaceId,
    /// A power.
    PowerId,
    /// A king or a general.
    LeaderId,
    /// A ruler or a general in the story, counted in the order in which they entered it.
    CharacterId,
    /// A kind of unit.
    KindId,
    /// A dated event.
    EventId,
    /// An army, counted in the order in which they were raised.
    ArmyId,
    /// A unit with a record, counted in the order in which the records were opened.
    RegimentId,
}

impl PowerId {
    /// A place for each pair of powers, whichever comes first. It stays the same when more powers are added.
    pub fn pair_index(self, other: Self) -> usize {
        let lower = self.min(other).index();
        let higher = self.max(other).index();
        higher * (higher + 1) / 2 + lower
    }
}

/// One value for each id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct ById<I, T> {
    values: Vec<T>,
    #[serde(skip)]
    id: PhantomData<I>,
}

impl<I: Id, T> ById<I, T> {
    /// Every id, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + Clone + use<I, T> {
        (0..self.values.len()).map(I::at)
    }

    /// Every id with its value.
    pub fn each(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.values.iter().enumerate().map(|(index, value)| (I::at(index), value))
    }

    /// Another value for each id.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> ById<I, U> {
        self.values.iter().map(change).collect()
    }

    /// Takes from a longer list the values that this one lacks.
    pub fn grow(&mut self, longer: Self) {
        self.values.extend(longer.values.into_iter().skip(self.values.len()));
    }

    /// Appends a value, and gives its id.
    pub fn add(&mut self, value: T) -> I {
        self.values.push(value);
        I::at(self.values.len() - 1)
    }
}

impl<I, T> Default for ById<I, T> {
    fn default() -> Self {
        std::iter::empty().collect()
    }
}

impl<I, T> FromIterator<T> for ById<I, T> {
    fn from_iter<V: IntoIterator<Item = T>>(values: V) -> Self {
        Self { values: values.into_iter().collect(), id: PhantomData }
    }
}

impl<I, T> Deref for ById<I, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values
    }
}

impl<I, T> DerefMut for ById<I, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values
    }
}

impl<I: Id, T> Index<I> for ById<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.values[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for ById<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.values[id.index()]
    }
}
