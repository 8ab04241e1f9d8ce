-- What journal format 2 adds to format 1. docs/journal-format.md describes it.

CREATE TABLE formats (
    part TEXT PRIMARY KEY,
    format INTEGER NOT NULL
) STRICT;

CREATE TABLE slips (
    id INTEGER PRIMARY KEY,
    command INTEGER REFERENCES commands,
    battle INTEGER NOT NULL REFERENCES battle_numbers,
    kind TEXT NOT NULL,
    undone INTEGER NOT NULL,
    slip TEXT NOT NULL
) STRICT;
CREATE INDEX slips_by_battle ON slips (battle);
CREATE INDEX slips_by_command ON slips (command);

CREATE TABLE proposals (
    id INTEGER PRIMARY KEY,
    battle INTEGER NOT NULL REFERENCES battle_numbers,
    proposal TEXT NOT NULL
) STRICT;
CREATE INDEX proposals_by_battle ON proposals (battle);

CREATE TABLE solo_games (
    id INTEGER PRIMARY KEY,
    battle INTEGER NOT NULL REFERENCES battle_numbers,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX solo_games_by_battle ON solo_games (battle);
