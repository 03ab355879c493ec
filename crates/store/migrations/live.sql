-- The room of the offline race, as the entries that it is restored from.
CREATE TABLE live_entries (
    number INTEGER PRIMARY KEY, -- from 0
    entry  TEXT NOT NULL
) STRICT;
