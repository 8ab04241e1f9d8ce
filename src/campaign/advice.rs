//! What is legal in a scenario, but probably not meant.
