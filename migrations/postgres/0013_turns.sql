-- The boards of a running game without a live clock, as lists draw them. A slow game's are written
-- with each step, and any other's when a list needs them.
CREATE TABLE pictures (
    table_id TEXT COLLATE "C" PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    -- The step that it shows. The table's rows in `turns` are of the same step.
    seq BIGINT NOT NULL,
    picture BYTEA NOT NULL
);

-- One row for each account that such a game is waiting for.
CREATE TABLE turns (
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- Only a slow game's rows are always up to date.
    slow BIGINT NOT NULL,
    -- The time of day at which the row was added. It stays until the account has nothing to decide.
    since BIGINT NOT NULL,
    -- When its clock runs out, in the table's own time.
    deadline BIGINT,
    PRIMARY KEY (table_id, account_id)
);

CREATE INDEX turns_by_account ON turns (account_id);

-- One row for each person or guest, and each node on which they have a socket open.
CREATE TABLE online (
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    node_id TEXT COLLATE "C" NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    PRIMARY KEY (account_id, node_id)
);

-- A search for a slow game needs no socket, and outlasts a live game.
ALTER TABLE queue ADD COLUMN slow BIGINT NOT NULL DEFAULT 0;

CREATE INDEX past_games_latest ON past_games (ended_at) WHERE listed = 1;
