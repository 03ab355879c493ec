-- Ice Field's second rules, its Expeditions and its daily field.
ALTER TABLE ice_results ADD COLUMN rules      INTEGER NOT NULL DEFAULT 1;
ALTER TABLE ice_results ADD COLUMN expedition INTEGER;                    -- its number
ALTER TABLE ice_results ADD COLUMN day        TEXT;                       -- a daily field's
ALTER TABLE ice_results ADD COLUMN assisted   INTEGER NOT NULL DEFAULT 0; -- a daily field, with a suggestion

DROP INDEX ice_standings;
CREATE INDEX ice_standings
    ON ice_results (watched, expedition, day, rules, difficulty, team_size, fate, rounds);
