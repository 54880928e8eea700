-- Lobbies, challenges and the quick-match queue. docs/lobbies.md describes each table.

CREATE TABLE lobbies (
    id TEXT COLLATE "C" PRIMARY KEY,
    host TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    private BIGINT NOT NULL,
    closed BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    lines_said BIGINT NOT NULL,
    charter BYTEA NOT NULL
);

CREATE INDEX lobbies_listed ON lobbies (created_at, id) WHERE private = 0 AND closed = 0;
CREATE INDEX lobbies_hosted ON lobbies (host, closed);

CREATE TABLE lobby_members (
    lobby_id TEXT COLLATE "C" NOT NULL REFERENCES lobbies (id),
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    removed BIGINT NOT NULL,
    -- The lobby's own, by which an account's lobbies are paged.
    created_at BIGINT NOT NULL,
    PRIMARY KEY (lobby_id, account_id)
);

CREATE INDEX lobby_members_by_account ON lobby_members (account_id, removed, created_at, lobby_id);
CREATE INDEX lobby_members_removed ON lobby_members (lobby_id, account_id) WHERE removed = 1;

CREATE TABLE lobby_presence (
    lobby_id TEXT COLLATE "C" NOT NULL,
    account_id TEXT COLLATE "C" NOT NULL,
    node_id TEXT COLLATE "C" NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    account BYTEA NOT NULL,
    PRIMARY KEY (lobby_id, account_id, node_id)
);

CREATE INDEX lobby_presence_by_node ON lobby_presence (node_id, lobby_id);

CREATE TABLE lobby_chat (
    lobby_id TEXT COLLATE "C" NOT NULL REFERENCES lobbies (id),
    number BIGINT NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    line BYTEA NOT NULL,
    PRIMARY KEY (lobby_id, number)
);

CREATE TABLE lobby_files (
    lobby_id TEXT COLLATE "C" NOT NULL REFERENCES lobbies (id),
    name TEXT NOT NULL,
    text BYTEA NOT NULL,
    PRIMARY KEY (lobby_id, name)
);

CREATE TABLE challenges (
    id TEXT COLLATE "C" PRIMARY KEY,
    challenger TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    challenged TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When it expires or, once it is settled, when it is forgotten.
    due_at BIGINT NOT NULL,
    challenge BYTEA NOT NULL
);

CREATE INDEX challenges_from ON challenges (challenger, status, created_at, id);
CREATE INDEX challenges_to ON challenges (challenged, status, created_at, id);
CREATE INDEX challenges_due ON challenges (due_at);
CREATE UNIQUE INDEX challenges_pending ON challenges (challenger, challenged) WHERE status = 'pending';

CREATE TABLE queue (
    account_id TEXT COLLATE "C" PRIMARY KEY REFERENCES accounts (id),
    id TEXT COLLATE "C" NOT NULL,
    since BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    ticket BYTEA NOT NULL
);

CREATE INDEX queue_by_age ON queue (since);
