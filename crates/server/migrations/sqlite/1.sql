CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    secret_hash TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    folded      TEXT NOT NULL -- the name in lower case
) STRICT;

CREATE TABLE banned_names (folded TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Hashes of what marks out each accepted game, so that it counts once and for one player.
CREATE TABLE games (
    mark   TEXT    PRIMARY KEY,
    player INTEGER NOT NULL,
    score  INTEGER NOT NULL,
    board  TEXT    NOT NULL -- its week or day
) STRICT, WITHOUT ROWID;

CREATE INDEX games_by_player ON games (player);

-- Rows are inserted and deleted, never updated.
CREATE TABLE entries (
    board  TEXT    NOT NULL,
    place  INTEGER NOT NULL, -- (-score << 32) + order of arrival among equal scores
    player INTEGER NOT NULL,
    PRIMARY KEY (board, place),
    UNIQUE (player, board)
) STRICT, WITHOUT ROWID;

-- How many of a board's entries have `place >> shift = bucket`.
CREATE TABLE tallies (
    board  TEXT    NOT NULL,
    shift  INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    tally  INTEGER NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
    INSERT INTO tallies
    VALUES (new.board, 40, new.place >> 40, 1),
           (new.board, 32, new.place >> 32, 1),
           (new.board, 8, new.place >> 8, 1)
    ON CONFLICT DO UPDATE SET tally = tally + excluded.tally;
END;

CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
    INSERT INTO tallies
    VALUES (old.board, 40, old.place >> 40, -1),
           (old.board, 32, old.place >> 32, -1),
           (old.board, 8, old.place >> 8, -1)
    ON CONFLICT DO UPDATE SET tally = tally + excluded.tally;
END;
