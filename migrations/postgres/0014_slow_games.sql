-- What the server answers for a player of a running slow game. It is a secret of that game.
CREATE TABLE standing_answers (
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    answers BYTEA NOT NULL,
    PRIMARY KEY (table_id, account_id)
);

CREATE INDEX standing_answers_by_account ON standing_answers (account_id);

-- One row for each account that has ever taken a vacation.
CREATE TABLE vacations (
    account_id TEXT COLLATE "C" PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    -- When its latest vacation ends, or ended.
    ends_at BIGINT NOT NULL,
    -- When its bank of days will be full again.
    full_at BIGINT NOT NULL,
    version BIGINT NOT NULL,
    -- Whether its tables have heard of this version.
    delivered BIGINT NOT NULL
);

CREATE INDEX vacations_undelivered ON vacations (account_id) WHERE delivered = 0;
