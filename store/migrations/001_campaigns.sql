-- Times are Unix seconds. Discord's ids are text.

-- +goose Up
CREATE TABLE campaigns (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     TEXT NOT NULL,
    channel    TEXT NOT NULL UNIQUE,
    open_key   BLOB NOT NULL,
    secret_key BLOB NOT NULL,
    removed_at INTEGER,                    -- when the bot was removed from the server
    last_sheet INTEGER NOT NULL DEFAULT 0,
    due_at     INTEGER,                    -- the next month; null when months do not turn by themselves
    caught_up  INTEGER NOT NULL DEFAULT 0, -- missed months applied in a row
    retry_at   INTEGER,                    -- set while the due month keeps failing
    unheard    TEXT NOT NULL DEFAULT ''    -- why posts are not reaching the channel
) STRICT;
CREATE INDEX campaigns_due ON campaigns (due_at) WHERE due_at IS NOT NULL;

CREATE INDEX campaigns_server ON campaigns (server);

-- Dice keys that are no longer in use. One that was never revealed has no key: the campaign was imported.
CREATE TABLE retired_keys (
    campaign    INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    secret      INTEGER NOT NULL,
    last_entry  INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    key         TEXT NOT NULL
) STRICT;
CREATE INDEX retired_keys_campaign ON retired_keys (campaign);

CREATE TABLE people (
    campaign   INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user       TEXT NOT NULL,
    name       TEXT NOT NULL,
    former     TEXT NOT NULL DEFAULT '[]', -- earlier names, which the journal may still hold
    read_entry INTEGER NOT NULL DEFAULT 0,
    read_inbox INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (campaign, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE sheets (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    id       INTEGER NOT NULL,
    name     TEXT NOT NULL,
    audience TEXT NOT NULL,
    due_at   INTEGER,
    retry_at INTEGER,
    version  INTEGER NOT NULL,
    body     TEXT NOT NULL,
    UNIQUE (campaign, kind, id)
) STRICT;
CREATE INDEX sheets_due ON sheets (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number   INTEGER NOT NULL, -- counts public entries only, so that no gap betrays a secret one
    code     TEXT NOT NULL,    -- tells apart the secret entries that follow a number
    kind     TEXT NOT NULL,
    at       INTEGER NOT NULL,
    date     TEXT NOT NULL,
    actor    TEXT NOT NULL,
    audience TEXT NOT NULL,
    summary  TEXT NOT NULL,
    notes    TEXT NOT NULL,
    rolls    TEXT NOT NULL,
    chains   BLOB NOT NULL,    -- the public and the secret hash chain, after this entry's rolls
    undoes   INTEGER
) STRICT;
CREATE INDEX journal_numbers ON journal (campaign, number);
CREATE INDEX journal_orders ON journal (campaign) WHERE kind = 'order';
CREATE UNIQUE INDEX journal_undone ON journal (undoes) WHERE undoes IS NOT NULL;

-- What a sheet was before an entry changed it. A null body means that it did not exist.
CREATE TABLE changes (
    entry    INTEGER NOT NULL REFERENCES journal ON DELETE CASCADE,
    campaign INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    sheet    INTEGER NOT NULL,
    name     TEXT NOT NULL,
    audience TEXT NOT NULL,
    due_at   INTEGER,
    version  INTEGER NOT NULL,
    deflated INTEGER NOT NULL,
    body     BLOB
) STRICT;
CREATE INDEX changes_entry ON changes (entry);
CREATE INDEX changes_sheet ON changes (campaign, kind, sheet, entry);

CREATE TABLE ledger (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    entry    INTEGER,
    book     TEXT NOT NULL,
    account  INTEGER NOT NULL,
    purse    TEXT NOT NULL,
    amount   INTEGER NOT NULL,
    reason   TEXT NOT NULL,
    date     TEXT NOT NULL,
    audience TEXT NOT NULL
) STRICT;
CREATE INDEX ledger_account ON ledger (campaign, book, account);
CREATE INDEX ledger_entry ON ledger (entry);

CREATE TABLE inbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    author   TEXT NOT NULL,
    audience TEXT NOT NULL,
    text     TEXT NOT NULL
) STRICT;
CREATE INDEX inbox_campaign ON inbox (campaign);

CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    channel  TEXT NOT NULL,
    keeps    TEXT NOT NULL, -- names the message that this post keeps current, if any
    at       INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    retry_at INTEGER NOT NULL DEFAULT 0,
    body     TEXT NOT NULL
) STRICT;
CREATE INDEX outbox_channel ON outbox (channel);
CREATE INDEX outbox_campaign ON outbox (campaign);

CREATE TABLE kept_messages (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    keeps    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    message  TEXT NOT NULL,
    PRIMARY KEY (campaign, keeps)
) STRICT, WITHOUT ROWID;

CREATE TABLE buttons (
    id       TEXT PRIMARY KEY,
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    body     TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX buttons_campaign ON buttons (campaign);

CREATE TABLE presses (
    button TEXT NOT NULL REFERENCES buttons ON DELETE CASCADE,
    user   TEXT NOT NULL,
    PRIMARY KEY (button, user)
) STRICT, WITHOUT ROWID;

-- Orders already carried out, so that one delivered twice has one effect.
CREATE TABLE orders (id TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE console_runs (id INTEGER PRIMARY KEY) STRICT;
