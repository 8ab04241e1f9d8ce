//! Reading the files that people write, and saying in their words what is wrong with one.

mod faults;
mod file;
pub(crate) mod form;
pub(crate) mod kept;
pub(crate) mod mail;
mod node;
pub(crate) mod outline;
mod reader;
mod roster;
mod spreadsheet;
#[doc(hidden)]
mod troops;
mod values;
pub(crate) mod writing;
mod yaml;

pub(crate) use faults::{Fault, Faults};
pub(crate) use file::{Attachments, is_input, read_bytes, read_stream, read_text};
pub(crate) use node::{Node, Value};
pub(crate) use reader::Reader;
pub(crate) use roster::{Prices, Roster, number_units};
pub(crate) use spreadsheet::{
    Column, Row, has_columns, heading, is_spreadsheet, read_named_rows, read_spreadsheet, sheet_text,
};
#[doc(hidden)]
pub use troops::OwnTroops;
pub use values::{Located, Parsed, Within};
pub(crate) use values::{parsed, parsed_as};

use serde::de::DeserializeOwned;

use crate::model::{Content, Refusal};

/// Reads a YAML file as a `T`, which `check` may then find fault with. Every fault is shown with its line.
pub(crate) fn from_yaml<T: DeserializeOwned>(
    file: &str,
    text: &str,
    check: impl FnOnce(&T, &Faults),
) -> Result<T, Refusal> {
    content(Content::whole(file, text), check)
}

/// The same for a file or one section of it. A section that is not there is read as an empty one.
pub(crate) fn from_content<T: DeserializeOwned>(
    Content { file, text, section }: Content,
    reader: &Reader,
    check: impl FnOnce(&T, &Faults),
) -> Result<T, Refusal> {
    let value = Node::parse(text, &reader.faults).and_then(|root| {
        let empty = Node::default();
        let node = section.map_or(&root, |key| root.get(key).unwrap_or(&empty));
        let value = reader.read(node);
        reader.unknown_keys(node, &mut |_, _, fault| reader.faults.add(fault));
        value
    });
    if let Some(value) = value.as_ref().filter(|_| reader.faults.is_empty()) {
        check(value, &reader.faults);
    }
    value.filter(|_| reader.faults.is_empty()).ok_or_else(|| reader.faults.refusal(file, text))
}

/// The same, with no word of a scenario's to go by.
pub(crate) fn content<T: DeserializeOwned>(content: Content, check: impl FnOnce(&T, &Faults)) -> Result<T, Refusal> {
    from_content(content, &Reader::default(), check)
}
