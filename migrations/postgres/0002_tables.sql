CREATE TABLE nodes (
    id TEXT COLLATE "C" PRIMARY KEY,
    heartbeat BIGINT NOT NULL,
    alone BIGINT NOT NULL
);

CREATE TABLE tables (
    id TEXT COLLATE "C" PRIMARY KEY,
    host TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    private BIGINT NOT NULL,
    lobby TEXT COLLATE "C",
    created_at BIGINT NOT NULL,
    status TEXT NOT NULL,
    seq BIGINT NOT NULL,
    owner TEXT COLLATE "C" REFERENCES nodes (id),
    epoch BIGINT NOT NULL,
    deadline BIGINT,
    clock_shift BIGINT NOT NULL,
    sheet BYTEA NOT NULL
);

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
    table_id TEXT COLLATE "C" PRIMARY KEY REFERENCES tables (id),
    deal BYTEA NOT NULL
);

CREATE TABLE members (
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables (id),
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    created_at BIGINT NOT NULL,
    -- Whether the table is unfinished.
    live BIGINT NOT NULL,
    PRIMARY KEY (table_id, account_id)
);

CREATE INDEX members_by_account ON members (account_id, created_at, table_id);
CREATE INDEX members_live ON members (account_id, created_at, table_id) WHERE live = 1;

CREATE TABLE log (
    table_id TEXT COLLATE "C" NOT NULL,
    seq BIGINT NOT NULL,
    page BYTEA NOT NULL,
    PRIMARY KEY (table_id, seq)
);

CREATE TABLE records (
    table_id TEXT COLLATE "C" PRIMARY KEY REFERENCES tables (id),
    steps BYTEA NOT NULL
);

CREATE TABLE chat (
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables (id),
    circle TEXT NOT NULL,
    number BIGINT NOT NULL,
    remark BYTEA NOT NULL,
    PRIMARY KEY (table_id, circle, number)
);
