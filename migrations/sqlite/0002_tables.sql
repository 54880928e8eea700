CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    heartbeat INTEGER NOT NULL,
    alone INTEGER NOT NULL
) STRICT;

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    host TEXT NOT NULL REFERENCES accounts (id),
    private INTEGER NOT NULL,
    lobby TEXT,
    created_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    seq INTEGER NOT NULL,
    owner TEXT REFERENCES nodes (id),
    epoch INTEGER NOT NULL,
    deadline INTEGER,
    clock_shift INTEGER NOT NULL,
    sheet BLOB NOT NULL
) STRICT;

CREATE INDEX tables_due ON tables (owner, deadline) WHERE owner IS NOT NULL;
CREATE INDEX tables_orphaned ON tables (deadline) WHERE owner IS NULL AND deadline IS NOT NULL;
CREATE INDEX tables_listed ON tables (created_at, id) WHERE private = 0;
CREATE INDEX tables_listed_live ON tables (created_at, id) WHERE private = 0 AND status <> 'finished';
CREATE INDEX tables_in_lobby ON tables (lobby, created_at, id) WHERE lobby IS NOT NULL;
CREATE INDEX tables_in_lobby_live ON tables (lobby, created_at, id)
    WHERE lobby IS NOT NULL AND status <> 'finished';
-- It holds finished tables too, or each guest that expires would have every table searched.
CREATE INDEX tables_hosted ON tables (host, status);

CREATE TABLE deals (
    table_id TEXT PRIMARY KEY REFERENCES tables (id),
    deal BLOB NOT NULL
) STRICT;

CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    created_at INTEGER NOT NULL,
    -- Whether the table is unfinished.
    live INTEGER NOT NULL,
    PRIMARY KEY (table_id, account_id)
) STRICT;

CREATE INDEX members_by_account ON members (account_id, created_at, table_id);
CREATE INDEX members_live ON members (account_id, created_at, table_id) WHERE live = 1;

CREATE TABLE log (
    table_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    page BLOB NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT;

CREATE TABLE records (
    table_id TEXT PRIMARY KEY REFERENCES tables (id),
    steps BLOB NOT NULL
) STRICT;

CREATE TABLE chat (
    table_id TEXT NOT NULL REFERENCES tables (id),
    circle TEXT NOT NULL,
    number INTEGER NOT NULL,
    remark BLOB NOT NULL,
    PRIMARY KEY (table_id, circle, number)
) STRICT;
