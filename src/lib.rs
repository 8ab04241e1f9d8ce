//! Anabasis runs the war between the games.

pub mod atlas;
pub mod model;
pub mod reading;
pub mod report;
pub mod tabletop;
