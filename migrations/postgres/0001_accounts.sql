-- Ids are UUIDs as text, and times are milliseconds. docs/storage.md describes each table.
-- Keys are compared as bytes, as in SQLite, so that no index depends on the system's locales.

CREATE TABLE accounts (
    id TEXT COLLATE "C" PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- The name without its letter case. A guest has none.
    name_key TEXT COLLATE "C",
    password_hash TEXT,
    owner_id TEXT COLLATE "C" REFERENCES accounts (id),
    administrator BIGINT NOT NULL,
    banned BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When it was last used, or last found to be still needed.
    needed_at BIGINT NOT NULL
);

CREATE UNIQUE INDEX accounts_by_name ON accounts (name_key) WHERE name_key IS NOT NULL;
CREATE INDEX accounts_by_owner ON accounts (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX accounts_banned ON accounts (id) WHERE banned = 1;
CREATE INDEX accounts_expiring ON accounts (needed_at) WHERE kind = 'guest';

CREATE TABLE tokens (
    hash TEXT COLLATE "C" PRIMARY KEY,
    id TEXT COLLATE "C" NOT NULL,
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    label TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    used_at BIGINT NOT NULL
);

CREATE INDEX tokens_by_account ON tokens (account_id);
