//! Documents: view models, and the templates that give them their markup.

mod chronicle;
mod desk;
mod document;
mod forecast;
mod ledger;
pub mod map;
mod picture;
mod plan;
mod sheet;
mod templates;
mod turn;

pub use chronicle::chronicle;
pub use desk::{notice, order_form, pack};
pub use document::{Document, Markup, write_file};
pub use forecast::Outlook;
pub use ledger::Ledger;
pub use picture::{map_document, scene};
pub use sheet::{fields, sheet, solo_page};
pub use templates::Templates;
pub use turn::{Edition, turn_report};
