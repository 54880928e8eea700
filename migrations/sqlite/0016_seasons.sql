CREATE TABLE seasons (
    id TEXT PRIMARY KEY,
    founder TEXT NOT NULL REFERENCES accounts (id),
    private INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    -- JSON.
    terms TEXT NOT NULL
) STRICT;

CREATE INDEX seasons_founded ON seasons (founder);
CREATE INDEX seasons_listed ON seasons (created_at, id) WHERE private = 0;

CREATE TABLE season_events (
    season_id TEXT NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (season_id, tournament_id)
) STRICT;

CREATE INDEX season_events_of_tournament ON season_events (tournament_id);

CREATE TABLE announcements (
    id TEXT PRIMARY KEY,
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    author TEXT NOT NULL REFERENCES accounts (id),
    posted_at INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE INDEX announcements_of_tournament ON announcements (tournament_id, posted_at);
CREATE INDEX announcements_of_author ON announcements (author);
