-- One row for each ended game of Words. All of it can be worked out again from the record.
CREATE TABLE words_results (
    game_key     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    ended_at     INTEGER NOT NULL,
    setup        TEXT    NOT NULL, -- equal for games whose scores may be compared
    rule_set     TEXT    NOT NULL,
    size         INTEGER NOT NULL,
    minutes      INTEGER NOT NULL, -- 0 with no clock
    occasion     TEXT    NOT NULL,
    helped       INTEGER NOT NULL,
    score        INTEGER NOT NULL,
    rerolls      INTEGER NOT NULL,
    word_count   INTEGER NOT NULL,
    common_found INTEGER NOT NULL,
    common_total INTEGER NOT NULL,
    words        TEXT    NOT NULL  -- separated by spaces
) STRICT;

-- The filters' columns ride along, so that a page of Records skips rows without reading them.
CREATE INDEX words_results_ranked
    ON words_results (score DESC, ended_at, game_key, rule_set, size, minutes);
CREATE INDEX words_results_best ON words_results (setup, score DESC, ended_at);
CREATE INDEX words_results_latest ON words_results (ended_at, game_key, rule_set, size, minutes);

CREATE TABLE words_played (
    word  TEXT PRIMARY KEY,
    count INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX words_played_ranked ON words_played (count DESC, word);

CREATE TABLE words_lengths (
    length INTEGER PRIMARY KEY,
    count  INTEGER NOT NULL
) STRICT;

-- The dates whose board has been shown. A row outlives its game, so deleting one buys no second try.
CREATE TABLE words_days (
    date    TEXT PRIMARY KEY, -- YYYY-MM-DD
    game_id TEXT NOT NULL
) STRICT, WITHOUT ROWID;
