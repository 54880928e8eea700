-- A deleted account keeps its row, without a name, for the games that refer to it.
ALTER TABLE accounts ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN renamed_at INTEGER;

-- Whether records may name it that no index leads to, since an earlier release stored them.
ALTER TABLE accounts ADD COLUMN unindexed INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET unindexed = 1;

-- A change of name, or a deletion, that has yet to reach every copy of the name.
CREATE TABLE renames (
    account_id TEXT NOT NULL REFERENCES accounts (id),
    changed_at INTEGER NOT NULL,
    -- Null once the copies have been replaced for the first time.
    old_name TEXT,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (changed_at, account_id)
) STRICT;

CREATE INDEX renames_by_account ON renames (account_id);

-- Accounts that a tournament's acts may name, though they no longer take part in it, or never did.
CREATE TABLE tournament_mentions (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (account_id, tournament_id)
) STRICT;

CREATE INDEX tournament_mentions_by_tournament ON tournament_mentions (tournament_id);
