//! Documents: view models, and the templates that give them their markup.

mod document;
mod ledger;
pub mod map;
mod picture;
mod templates;
mod turn;

pub use document::{Document, Markup};
pub use ledger::Ledger;
pub use templates::Templates;
pub use turn::{Edition, turn_report};
