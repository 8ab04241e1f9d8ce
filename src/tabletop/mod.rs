//! Setting a battle up on the table.
