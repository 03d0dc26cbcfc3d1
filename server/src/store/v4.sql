-- Copies of players' progress. See sync/mod.rs.

-- Like a player's, a row has a fixed size and is overwritten where it lies, never deleted.
CREATE TABLE sync_keys (
    copy INTEGER PRIMARY KEY,
    key_hash BLOB NOT NULL UNIQUE CHECK (length(key_hash) = 32),
    cipher_key BLOB NOT NULL CHECK (length(cipher_key) = 32)
) STRICT;

CREATE TABLE sync_copies (
    id INTEGER PRIMARY KEY,
    -- The number of its latest change.
    latest INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    -- How many more results it takes until the oldest are folded into tallies.
    until_trim INTEGER NOT NULL,
    -- Days since 1970.
    used_on INTEGER NOT NULL
) STRICT;
CREATE INDEX sync_copies_by_use ON sync_copies (used_on);

CREATE TABLE sync_items (
    copy INTEGER NOT NULL,
    -- The change that stored it.
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key_hash BLOB NOT NULL,
    part INTEGER NOT NULL,
    -- Its order, in a collection that keeps only its latest items.
    age INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (copy, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX sync_items_by_key ON sync_items (copy, kind, key_hash, part, age);

-- The last change that each run of the server made to a copy.
CREATE TABLE sync_runs (
    copy INTEGER NOT NULL,
    run INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    PRIMARY KEY (copy, run)
) STRICT, WITHOUT ROWID;

-- One row: the sum of the copies' bytes.
CREATE TABLE sync_total (bytes INTEGER NOT NULL) STRICT;
INSERT INTO sync_total VALUES (0);
