-- The rows of `log` that followed a missing one. The server never reads them, but with that row from
-- a backup they can be decoded again.
CREATE TABLE log_after_gaps (
    table_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    page BLOB NOT NULL,
    moved_at INTEGER NOT NULL
) STRICT;
