-- Every game of every kind: its record, and where it stands.
CREATE TABLE games (
    key        INTEGER PRIMARY KEY,
    id         TEXT    NOT NULL UNIQUE,
    game       TEXT    NOT NULL,
    mode       TEXT    NOT NULL,
    standing   TEXT    NOT NULL CHECK (standing IN ('saved', 'ended', 'unreadable')),
    opening    TEXT    NOT NULL, -- JSON
    started_at INTEGER NOT NULL, -- milliseconds since 1970, UTC
    played_at  INTEGER NOT NULL, -- the last entry's time, likewise
    elapsed_ms INTEGER NOT NULL, -- ahead of the last entry while a clock runs
    -- For the home screen, which replays nothing.
    score      INTEGER,
    stage      INTEGER
) STRICT;

CREATE UNIQUE INDEX one_saved_game_a_mode ON games (game, mode) WHERE standing = 'saved';

CREATE TABLE entries (
    game_key INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number   INTEGER NOT NULL, -- from 0
    entry    TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game_key, number)
) STRICT, WITHOUT ROWID;

-- Single values, such as the last good copy of the preferences.
CREATE TABLE kept (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
