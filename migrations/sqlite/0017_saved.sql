-- The teams and the terms that an account has saved under a name.
CREATE TABLE saved (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    -- JSON.
    content TEXT NOT NULL,
    PRIMARY KEY (account_id, kind, name)
) STRICT;
