-- How each game of Ice Field ended.
CREATE TABLE ice_results (
    game_key   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    ended_at   INTEGER NOT NULL, -- milliseconds since 1970, UTC
    difficulty TEXT    NOT NULL, -- easy, normal, hard
    team_size  INTEGER NOT NULL,
    watched    INTEGER NOT NULL, -- 1 if computers played every character
    fate       TEXT    NOT NULL, -- won, drowned, froze, polarNight, gaveUp
    rounds     INTEGER NOT NULL
) STRICT;

CREATE INDEX ice_results_by_date ON ice_results (ended_at);
CREATE INDEX ice_standings ON ice_results (watched, difficulty, team_size, fate, rounds);
