//! Army lists as players type them.
