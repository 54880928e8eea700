-- The speaker of a line. It is null for an earlier release's lines, and empty for a deleted one.
ALTER TABLE chat ADD COLUMN account_id TEXT;
ALTER TABLE lobby_chat ADD COLUMN account_id TEXT;
CREATE INDEX chat_by_account ON chat (account_id, table_id);
CREATE INDEX lobby_chat_by_account ON lobby_chat (account_id, lobby_id);

CREATE INDEX tables_playing ON tables (created_at, id) WHERE status = 'playing';

CREATE TABLE moderation_acts (
    id TEXT PRIMARY KEY,
    created_at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    moderator_id TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    -- At most one of the three places is set.
    table_id TEXT,
    lobby_id TEXT,
    tournament_id TEXT,
    reason TEXT,
    deleted_text TEXT,
    ends_at INTEGER,
    -- What the moderator was at the time.
    by_administrator INTEGER NOT NULL,
    -- For a ban: when a node next withdraws the account from all that is open. Null once done.
    withdraw_at INTEGER,
    -- Set for a ban or a mute until it ends, and for a warning until it is read.
    in_force INTEGER NOT NULL
) STRICT;

CREATE INDEX moderation_acts_by_age ON moderation_acts (created_at, id);
CREATE INDEX moderation_acts_by_account ON moderation_acts (account_id, in_force);
CREATE INDEX moderation_acts_by_moderator ON moderation_acts (moderator_id, created_at);
CREATE INDEX moderation_acts_ending ON moderation_acts (ends_at) WHERE in_force = 1;
CREATE INDEX moderation_acts_unfinished ON moderation_acts (withdraw_at)
    WHERE in_force = 1 AND withdraw_at IS NOT NULL;

CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    created_at INTEGER NOT NULL,
    reporter_id TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    reason TEXT NOT NULL,
    table_id TEXT,
    lobby_id TEXT,
    closed_at INTEGER
) STRICT;

CREATE INDEX reports_by_age ON reports (created_at, id);
CREATE INDEX reports_open ON reports (created_at, id) WHERE closed_at IS NULL;
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_account ON reports (account_id);

-- A copy of the chat that the reporter could see.
CREATE TABLE report_lines (
    report_id TEXT NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    channel TEXT,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    said_at INTEGER NOT NULL,
    reported INTEGER NOT NULL,
    PRIMARY KEY (report_id, position)
) STRICT;

CREATE INDEX report_lines_by_account ON report_lines (account_id);
