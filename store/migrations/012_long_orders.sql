-- +goose Up

-- An order that is too long for one commit is written in several, while it holds its campaign.
-- It has happened once it is finished. Until then, its steps back can take away all that it wrote.
CREATE TABLE long_orders (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    finished INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE steps_back (
    id         INTEGER PRIMARY KEY,
    long_order INTEGER NOT NULL,
    statement  TEXT NOT NULL -- SQL that reverses one change to one row
) STRICT;
CREATE INDEX steps_back_order ON steps_back (long_order);

ALTER TABLE campaigns ADD COLUMN held_by INTEGER; -- a long order that is not finished
CREATE INDEX campaigns_held ON campaigns (held_by) WHERE held_by IS NOT NULL;
CREATE INDEX campaigns_removed ON campaigns (removed_at) WHERE removed_at IS NOT NULL;
