-- What this device is known by. Each server gets its own, so none can pose as the player to another.
-- It must never be exported.
CREATE TABLE online_secrets (
    server TEXT PRIMARY KEY,
    secret TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Submitted games. A row holds its own copy of the record, so resetting local scores loses none.
CREATE TABLE online_submissions (
    key     INTEGER PRIMARY KEY,
    game_id TEXT    NOT NULL UNIQUE,
    board   TEXT    NOT NULL,
    score   INTEGER NOT NULL,
    record  TEXT,    -- JSON, while it waits
    server  TEXT,    -- the one that answered
    refusal TEXT,    -- its code, as JSON
    told    INTEGER NOT NULL DEFAULT 0, -- whether the player has seen the answer
    CHECK ((record IS NULL) = (server IS NOT NULL))
) STRICT;

CREATE INDEX online_submissions_open ON online_submissions (key) WHERE NOT told;
