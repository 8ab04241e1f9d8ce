//! The shapes of regions.
