-- The rows of `log` that followed a missing one. The server never reads them, but with that row from
-- a backup they can be decoded again.
CREATE TABLE log_after_gaps (
    table_id TEXT COLLATE "C" NOT NULL,
    seq BIGINT NOT NULL,
    page BYTEA NOT NULL,
    moved_at BIGINT NOT NULL
);
