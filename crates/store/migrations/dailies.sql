-- Every kind of daily game now has its tries here.
ALTER TABLE words_days ADD COLUMN kind TEXT    NOT NULL DEFAULT 'words'; -- hunt, words, blocks, ice
ALTER TABLE words_days ADD COLUMN late INTEGER NOT NULL DEFAULT 0;       -- begun after its date

CREATE INDEX daily_tries_by_game ON words_days (game_id);

-- How each daily game ended, for the home screen, which replays nothing.
CREATE TABLE daily_results (
    game_key INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    outcome  TEXT NOT NULL -- JSON
) STRICT;

INSERT INTO daily_results
    SELECT game_key,
           json_object('kind', 'words', 'score', score, 'replay', json(iif(replay, 'true', 'false')))
    FROM words_results WHERE occasion = 'daily';
