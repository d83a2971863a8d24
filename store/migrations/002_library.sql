-- +goose Up

-- Each install is a new edition, written a little at a time beside the one in use.
-- The newest edition that has its listings is the library.
CREATE TABLE library_editions (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    listings TEXT -- JSON: what finds a design, and the units' earlier names
) STRICT;

CREATE TABLE library_designs (
    edition INTEGER NOT NULL REFERENCES library_editions ON DELETE CASCADE,
    name    TEXT NOT NULL,
    design  TEXT NOT NULL, -- JSON
    PRIMARY KEY (edition, name)
) STRICT;
