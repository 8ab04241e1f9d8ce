//! The campaign table in a browser: a second front end, with no rule of its own.
//!
//! It is a function from a request to a response, [`Site::respond`], and opens no socket. Each request opens the
//! campaign afresh, so it sees whatever the terminal has done. Every page lies directly under the table's own path and
//! links to the others relatively, so no page needs to hold a secret.

mod actions;
mod agenda;
mod battle;
mod club;
mod companion;
mod confirmation;
mod copies;
mod entered;
mod fields;
mod files;
mod forms;
mod gate;
mod history;
mod links;
mod orders;
mod pages;
mod papers;
mod photos;
mod proposals;
mod question;
mod reload;
mod reply;
mod result;
mod roll;
mod routes;
mod scenario;
mod site;
mod slip;
mod staff;
mod start;
mod table;
mod visit;

pub use gate::{Attached, Failure, LONGEST_BODY};
pub use site::Site;
