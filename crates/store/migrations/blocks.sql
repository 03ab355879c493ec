-- One row for each finished game of Destructo-Block. All of it can be worked out again from the record.
CREATE TABLE blocks_scores (
    game_key INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    list     TEXT    NOT NULL, -- equal for games whose scores may be compared
    player   TEXT,
    score    INTEGER NOT NULL,
    level    INTEGER NOT NULL,
    par      INTEGER,          -- for a puzzle
    assisted INTEGER NOT NULL
) STRICT;

CREATE INDEX blocks_scores_ranked ON blocks_scores (list, score DESC, ended_at);
