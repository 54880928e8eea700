-- The teams and the terms that an account has saved under a name.
CREATE TABLE saved (
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    -- JSON.
    content TEXT NOT NULL,
    PRIMARY KEY (account_id, kind, name)
);
