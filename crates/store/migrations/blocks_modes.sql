-- The new lists are 'endless', 'daily', and 'adventure/' with a level.
ALTER TABLE blocks_scores ADD COLUMN stars INTEGER; -- for a level of Adventure
