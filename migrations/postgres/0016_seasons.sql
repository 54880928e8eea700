CREATE TABLE seasons (
    id TEXT COLLATE "C" PRIMARY KEY,
    founder TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    private BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- JSON.
    terms TEXT NOT NULL
);

CREATE INDEX seasons_founded ON seasons (founder);
CREATE INDEX seasons_listed ON seasons (created_at, id) WHERE private = 0;

CREATE TABLE season_events (
    season_id TEXT COLLATE "C" NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (season_id, tournament_id)
);

CREATE INDEX season_events_of_tournament ON season_events (tournament_id);

CREATE TABLE announcements (
    id TEXT COLLATE "C" PRIMARY KEY,
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id),
    author TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    posted_at BIGINT NOT NULL,
    text TEXT NOT NULL
);

CREATE INDEX announcements_of_tournament ON announcements (tournament_id, posted_at);
CREATE INDEX announcements_of_author ON announcements (author);
