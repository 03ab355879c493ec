-- Words' records are kept for each vocabulary: a language's code, or the id of a player's own list.
-- A word's key is its letters as tiles spell them: 'ete' for 'été'.
ALTER TABLE words_results ADD COLUMN vocabulary TEXT NOT NULL DEFAULT 'en';
ALTER TABLE words_results ADD COLUMN keys       TEXT; -- separated by spaces; NULL if they are `words`

DROP INDEX words_results_ranked;
DROP INDEX words_results_latest;
CREATE INDEX words_results_ranked
    ON words_results (vocabulary, score DESC, ended_at, game_key, rule_set, size, minutes);
CREATE INDEX words_results_latest
    ON words_results (vocabulary, ended_at, game_key, rule_set, size, minutes);

ALTER TABLE words_played  RENAME TO english_played;
ALTER TABLE words_lengths RENAME TO english_lengths;
ALTER TABLE words_seen    RENAME TO english_seen;

CREATE TABLE words_played (
    vocabulary TEXT    NOT NULL,
    key        TEXT    NOT NULL,
    word       TEXT    NOT NULL,
    count      INTEGER NOT NULL,
    PRIMARY KEY (vocabulary, key, word)
) STRICT, WITHOUT ROWID;

CREATE TABLE words_lengths (
    vocabulary TEXT    NOT NULL,
    length     INTEGER NOT NULL,
    count      INTEGER NOT NULL,
    PRIMARY KEY (vocabulary, length)
) STRICT, WITHOUT ROWID;

CREATE TABLE words_seen (
    vocabulary TEXT NOT NULL,
    seed       TEXT NOT NULL,
    PRIMARY KEY (vocabulary, seed)
) STRICT, WITHOUT ROWID;

INSERT INTO words_played  SELECT 'en', word, word, count FROM english_played;
INSERT INTO words_lengths SELECT 'en', length, count FROM english_lengths;
INSERT INTO words_seen    SELECT 'en', seed FROM english_seen;
DROP TABLE english_played;
DROP TABLE english_lengths;
DROP TABLE english_seen;

CREATE INDEX words_played_ranked ON words_played (vocabulary, count DESC, key, word);

-- Each language has its own daily Hunt and timed board. Games without words count as English.
ALTER TABLE words_days ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
