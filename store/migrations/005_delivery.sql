-- +goose Up

-- A held post is the copy of an answer that is being given directly. It is sent only if that fails.
ALTER TABLE outbox ADD COLUMN held INTEGER NOT NULL DEFAULT 0;

-- Channels where the bot cannot post. Trying every waiting post again finds those that were known before.
CREATE TABLE blocks (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel  TEXT NOT NULL,
    cause    TEXT NOT NULL,
    since    INTEGER NOT NULL,
    PRIMARY KEY (campaign, channel)
) STRICT, WITHOUT ROWID;
ALTER TABLE campaigns DROP COLUMN unheard;
UPDATE outbox SET retry_at = 0;

-- The last time at which players are known to have been able to reach the bot.
-- An earlier database proves that only by its newest entry, so all the time since then counts as lost.
CREATE TABLE reachable (only INTEGER PRIMARY KEY CHECK (only = 1), at INTEGER NOT NULL) STRICT;
INSERT INTO reachable SELECT 1, at FROM journal ORDER BY id DESC LIMIT 1;

-- Time that a campaign's deadlines have yet to be given back.
CREATE TABLE lost_time (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel  TEXT NOT NULL, -- empty if it was lost everywhere
    since    INTEGER NOT NULL,
    until    INTEGER NOT NULL
) STRICT;
CREATE INDEX lost_time_campaign ON lost_time (campaign);
