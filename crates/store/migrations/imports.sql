-- An import may bring a game in progress to a mode that has one. Both are kept: the one played
-- last is offered, and the other waits behind it.
DROP INDEX one_saved_game_a_mode;
CREATE INDEX saved_games ON games (played_at) WHERE standing = 'saved';
