-- Lobbies, challenges and the quick-match queue. docs/lobbies.md describes each table.

CREATE TABLE lobbies (
    id TEXT PRIMARY KEY,
    host TEXT NOT NULL REFERENCES accounts (id),
    private INTEGER NOT NULL,
    closed INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    lines_said INTEGER NOT NULL,
    charter BLOB NOT NULL
) STRICT;

CREATE INDEX lobbies_listed ON lobbies (created_at, id) WHERE private = 0 AND closed = 0;
CREATE INDEX lobbies_hosted ON lobbies (host, closed);

CREATE TABLE lobby_members (
    lobby_id TEXT NOT NULL REFERENCES lobbies (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    removed INTEGER NOT NULL,
    -- The lobby's own, by which an account's lobbies are paged.
    created_at INTEGER NOT NULL,
    PRIMARY KEY (lobby_id, account_id)
) STRICT;

CREATE INDEX lobby_members_by_account ON lobby_members (account_id, removed, created_at, lobby_id);
CREATE INDEX lobby_members_removed ON lobby_members (lobby_id, account_id) WHERE removed = 1;

CREATE TABLE lobby_presence (
    lobby_id TEXT NOT NULL,
    account_id TEXT NOT NULL,
    node_id TEXT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    account BLOB NOT NULL,
    PRIMARY KEY (lobby_id, account_id, node_id)
) STRICT;

CREATE INDEX lobby_presence_by_node ON lobby_presence (node_id, lobby_id);

CREATE TABLE lobby_chat (
    lobby_id TEXT NOT NULL REFERENCES lobbies (id),
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    line BLOB NOT NULL,
    PRIMARY KEY (lobby_id, number)
) STRICT;

CREATE TABLE lobby_files (
    lobby_id TEXT NOT NULL REFERENCES lobbies (id),
    name TEXT NOT NULL,
    text BLOB NOT NULL,
    PRIMARY KEY (lobby_id, name)
) STRICT;

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    challenger TEXT NOT NULL REFERENCES accounts (id),
    challenged TEXT NOT NULL REFERENCES accounts (id),
    status TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    -- When it expires or, once it is settled, when it is forgotten.
    due_at INTEGER NOT NULL,
    challenge BLOB NOT NULL
) STRICT;

CREATE INDEX challenges_from ON challenges (challenger, status, created_at, id);
CREATE INDEX challenges_to ON challenges (challenged, status, created_at, id);
CREATE INDEX challenges_due ON challenges (due_at);
CREATE UNIQUE INDEX challenges_pending ON challenges (challenger, challenged) WHERE status = 'pending';

CREATE TABLE queue (
    account_id TEXT PRIMARY KEY REFERENCES accounts (id),
    id TEXT NOT NULL,
    since INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    ticket BLOB NOT NULL
) STRICT;

CREATE INDEX queue_by_age ON queue (since);
