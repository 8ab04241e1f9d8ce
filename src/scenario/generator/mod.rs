//! Scenarios that the program writes.
