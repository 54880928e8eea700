-- The only place where an address is kept.
CREATE TABLE mail_addresses (
    account_id TEXT PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    address TEXT NOT NULL,
    -- That of the request that added it, for an account that has chosen none.
    language TEXT NOT NULL,
    added_at INTEGER NOT NULL,
    confirmed INTEGER NOT NULL,
    -- Whether the mail server refused the latest mail for good.
    refused INTEGER NOT NULL,
    wants_turns INTEGER NOT NULL DEFAULT 1,
    wants_clocks INTEGER NOT NULL DEFAULT 1,
    wants_challenges INTEGER NOT NULL DEFAULT 1,
    wants_rounds INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE INDEX mail_addresses_by_address ON mail_addresses (lower(address));

-- What an account is to be told, or has been told. The words are made when the mail is sent.
CREATE TABLE mail_outbox (
    id TEXT PRIMARY KEY,
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    -- The id of a table or a challenge, or else empty.
    about TEXT NOT NULL,
    -- Tells apart the notices about one table: a turn's start, or a clock's deadline.
    occasion INTEGER NOT NULL,
    queued_at INTEGER NOT NULL,
    -- Whose daily limit it counts against.
    caused_by TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    -- Null once it has been sent or dropped.
    due_at INTEGER,
    -- While a node is sending it, or after a failure, no node takes it before this.
    locked_until INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    sent_at INTEGER,
    -- The SHA-256 hash of the key in the mail's link.
    key_hash TEXT
) STRICT;

CREATE UNIQUE INDEX mail_outbox_once ON mail_outbox (account_id, kind, about, occasion);
CREATE INDEX mail_outbox_due ON mail_outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX mail_outbox_by_cause ON mail_outbox (caused_by) WHERE caused_by IS NOT NULL;
CREATE INDEX mail_outbox_by_key ON mail_outbox (key_hash) WHERE key_hash IS NOT NULL;

-- The confirmations sent in the last day. A bucket is 20 bits of a hash, so it names nobody.
CREATE TABLE mail_confirmations (
    bucket TEXT PRIMARY KEY,
    first_at INTEGER NOT NULL,
    sent INTEGER NOT NULL
) STRICT;
