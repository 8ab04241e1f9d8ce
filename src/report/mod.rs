//! Documents: view models, and the templates that give them their markup.

pub mod map;
mod templates;

pub use templates::Templates;
