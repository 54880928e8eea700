-- What an account has blocked, and what an administrator asks of newcomers.

CREATE TABLE blocks (
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    blocked_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, blocked_id)
);

CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE chat_off (
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    table_id TEXT COLLATE "C" NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, table_id)
);

ALTER TABLE accounts ADD COLUMN registered_challengers_only BIGINT NOT NULL DEFAULT 0;
-- Raised by every change to the three above.
ALTER TABLE accounts ADD COLUMN blocks_version BIGINT NOT NULL DEFAULT 0;

-- One row.
CREATE TABLE policy (
    id BIGINT PRIMARY KEY,
    chat_needs_registration BIGINT NOT NULL DEFAULT 0,
    public_tables_need_registration BIGINT NOT NULL DEFAULT 0,
    registration_needs_invitation BIGINT NOT NULL DEFAULT 0
);

INSERT INTO policy (id) VALUES (1);

CREATE TABLE invitations (
    id TEXT COLLATE "C" PRIMARY KEY,
    hash TEXT COLLATE "C" NOT NULL UNIQUE,
    uses_left BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
