-- What an account has blocked, and what an administrator asks of newcomers.

CREATE TABLE blocks (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    blocked_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (account_id, blocked_id)
) STRICT;

CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE chat_off (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    table_id TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (account_id, table_id)
) STRICT;

ALTER TABLE accounts ADD COLUMN registered_challengers_only INTEGER NOT NULL DEFAULT 0;
-- Raised by every change to the three above.
ALTER TABLE accounts ADD COLUMN blocks_version INTEGER NOT NULL DEFAULT 0;

-- One row.
CREATE TABLE policy (
    id INTEGER PRIMARY KEY,
    chat_needs_registration INTEGER NOT NULL DEFAULT 0,
    public_tables_need_registration INTEGER NOT NULL DEFAULT 0,
    registration_needs_invitation INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO policy (id) VALUES (1);

CREATE TABLE invitations (
    id TEXT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    uses_left INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
