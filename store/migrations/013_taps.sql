-- +goose Up

-- The buttons and menus of a private message that is redrawn in place. Only each user's newest few messages are kept.
CREATE TABLE taps (
    id       TEXT NOT NULL UNIQUE,
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    user     TEXT NOT NULL,
    body     TEXT NOT NULL
) STRICT;
CREATE INDEX taps_user ON taps (campaign, user);
