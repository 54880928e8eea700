CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    founder TEXT NOT NULL REFERENCES accounts (id),
    lobby TEXT,
    private INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    version INTEGER NOT NULL,
    due INTEGER,
    summary BLOB NOT NULL,
    record BLOB NOT NULL
) STRICT;

CREATE INDEX tournaments_due ON tournaments (due) WHERE due IS NOT NULL;
CREATE INDEX tournaments_founded ON tournaments (founder, status);
CREATE INDEX tournaments_listed ON tournaments (created_at, id) WHERE private = 0 AND lobby IS NULL;
CREATE INDEX tournaments_listed_by_status ON tournaments (status, created_at, id)
    WHERE private = 0 AND lobby IS NULL;
CREATE INDEX tournaments_of_lobby ON tournaments (lobby, created_at, id) WHERE lobby IS NOT NULL;

CREATE TABLE tournament_members (
    account_id TEXT NOT NULL REFERENCES accounts (id),
    created_at INTEGER NOT NULL,
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (account_id, created_at, tournament_id)
) STRICT;

CREATE TABLE tournament_acts (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    number INTEGER NOT NULL,
    act BLOB NOT NULL,
    PRIMARY KEY (tournament_id, number)
) STRICT;
