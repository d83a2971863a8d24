-- +goose Up

-- The assignment tables that came with the library. Each install replaces the one row, under a new id.
-- An empty list means that the source had none. No row means that none have been looked for.
CREATE TABLE library_tables (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    columns TEXT NOT NULL -- JSON
) STRICT;

-- What the console's user said when asked whether to download the library.
CREATE TABLE library_consent (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    given INTEGER NOT NULL
) STRICT;

-- The edition of the library in which the campaign's stand-ins last looked for their designs.
ALTER TABLE campaigns ADD COLUMN refitted_from INTEGER NOT NULL DEFAULT 0;
CREATE INDEX campaigns_refitted ON campaigns (refitted_from);
