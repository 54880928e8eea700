CREATE TABLE ratings (
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    ladder TEXT NOT NULL,
    -- The account's kind, since people and bots are ranked apart.
    kind TEXT NOT NULL,
    mean DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (account_id, ladder)
);

CREATE INDEX ratings_ranked ON ratings (ladder, kind, mean DESC, account_id);

CREATE TABLE past_games (
    id TEXT COLLATE "C" PRIMARY KEY,
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables (id),
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    ended_at BIGINT NOT NULL,
    -- Whether others see it in the profile.
    listed BIGINT NOT NULL,
    ladder TEXT,
    rating_before BIGINT,
    rating_after BIGINT,
    UNIQUE (table_id, account_id)
);

CREATE INDEX past_games_by_account ON past_games (account_id, ended_at, id);
CREATE INDEX past_games_listed ON past_games (account_id, ended_at, id) WHERE listed = 1;
