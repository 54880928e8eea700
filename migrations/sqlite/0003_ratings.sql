CREATE TABLE ratings (
    account_id TEXT NOT NULL REFERENCES accounts (id),
    ladder TEXT NOT NULL,
    -- The account's kind, since people and bots are ranked apart.
    kind TEXT NOT NULL,
    mean REAL NOT NULL,
    deviation REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (account_id, ladder)
) STRICT;

CREATE INDEX ratings_ranked ON ratings (ladder, kind, mean DESC, account_id);

CREATE TABLE past_games (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    ended_at INTEGER NOT NULL,
    -- Whether others see it in the profile.
    listed INTEGER NOT NULL,
    ladder TEXT,
    rating_before INTEGER,
    rating_after INTEGER,
    UNIQUE (table_id, account_id)
) STRICT;

CREATE INDEX past_games_by_account ON past_games (account_id, ended_at, id);
CREATE INDEX past_games_listed ON past_games (account_id, ended_at, id) WHERE listed = 1;
