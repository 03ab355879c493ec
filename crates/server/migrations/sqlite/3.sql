CREATE TABLE rooms (
    code    TEXT    PRIMARY KEY,
    owner   INTEGER NOT NULL, -- 0, since one server has the file
    fence   INTEGER NOT NULL, -- grows with each claim, and only its holder may write
    expires INTEGER NOT NULL  -- in Unix seconds
) STRICT, WITHOUT ROWID;

CREATE TABLE room_entries (
    code   TEXT    NOT NULL,
    number INTEGER NOT NULL,
    entry  TEXT    NOT NULL,
    PRIMARY KEY (code, number)
) STRICT, WITHOUT ROWID;

-- A room holds its players' names.
CREATE TRIGGER room_erased AFTER DELETE ON rooms BEGIN
    DELETE FROM room_entries WHERE code = old.code;
    UPDATE upkeep SET erasures = erasures + 1;
END;
