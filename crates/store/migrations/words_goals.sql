ALTER TABLE words_results ADD COLUMN rank TEXT; -- NULL for a game that ended before there were ranks
ALTER TABLE words_results ADD COLUMN list TEXT NOT NULL DEFAULT 'en-1';
