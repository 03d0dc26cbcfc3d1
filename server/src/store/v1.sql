CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    secret_hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- Who set the name last. A submission never overrules the player, nor the player the owner.
    named_by TEXT NOT NULL CHECK (named_by IN ('submission', 'player', 'owner'))
) STRICT;

CREATE TABLE rounds (
    -- Public, never reused, and rising, so it also breaks ties in favour of the earlier entry.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL,
    key BLOB NOT NULL,
    game TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    -- tier * 2^32 + elapsed_ms. Lower is better.
    merit INTEGER NOT NULL,
    pegs_left INTEGER NOT NULL,
    perfect INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    submitted_at INTEGER NOT NULL,
    setup TEXT NOT NULL,
    jumps TEXT NOT NULL,
    UNIQUE (player, key)
) STRICT;

-- Keeps a late repeat from bringing a removed round back.
CREATE TABLE removed_rounds (key BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The tables below are derived from rounds. Days count from 1970, in UTC.
CREATE TABLE rankings (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    players INTEGER NOT NULL DEFAULT 0,
    UNIQUE (last_day, first_day, game, assisted)
) STRICT;

-- Each player's best round in each ranking, in ranking order.
CREATE TABLE bests (
    ranking INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    round INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (ranking, merit, round)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX bests_by_player ON bests (player, ranking);

-- How many bests lie from (merit, round) up to the next bucket. The first starts at (0, 0).
CREATE TABLE buckets (
    ranking INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    round INTEGER NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (ranking, merit, round)
) STRICT, WITHOUT ROWID;
