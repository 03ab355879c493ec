-- One for each running copy of the server. Once it has expired, it is never renewed.
CREATE TABLE leases (
    copy    BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    expires TIMESTAMPTZ NOT NULL
);

CREATE TABLE rooms (
    code    TEXT COLLATE "C" PRIMARY KEY,
    owner   BIGINT NOT NULL, -- a copy, or 0
    fence   BIGINT NOT NULL, -- grows with each claim, and only its holder may write
    expires BIGINT NOT NULL  -- in Unix seconds
) WITH (fillfactor = 50);

CREATE TABLE room_entries (
    code   TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number BIGINT NOT NULL,
    entry  TEXT   NOT NULL,
    PRIMARY KEY (code, number)
);
