CREATE TABLE tournaments (
    id TEXT COLLATE "C" PRIMARY KEY,
    founder TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    lobby TEXT COLLATE "C",
    private BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    status TEXT NOT NULL,
    version BIGINT NOT NULL,
    due BIGINT,
    summary BYTEA NOT NULL,
    record BYTEA NOT NULL
);

CREATE INDEX tournaments_due ON tournaments (due) WHERE due IS NOT NULL;
CREATE INDEX tournaments_founded ON tournaments (founder, status);
CREATE INDEX tournaments_listed ON tournaments (created_at, id) WHERE private = 0 AND lobby IS NULL;
CREATE INDEX tournaments_listed_by_status ON tournaments (status, created_at, id)
    WHERE private = 0 AND lobby IS NULL;
CREATE INDEX tournaments_of_lobby ON tournaments (lobby, created_at, id) WHERE lobby IS NOT NULL;

CREATE TABLE tournament_members (
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    created_at BIGINT NOT NULL,
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (account_id, created_at, tournament_id)
);

CREATE TABLE tournament_acts (
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id),
    number BIGINT NOT NULL,
    act BYTEA NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
