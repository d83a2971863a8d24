-- +goose Up

-- Set on a sheet that a month can change nothing in, and so need not read.
ALTER TABLE sheets ADD COLUMN idle INTEGER NOT NULL DEFAULT 0;
UPDATE sheets SET idle = 1 WHERE kind = 'force' AND json_valid(body)
    AND NOT EXISTS (SELECT 1 FROM json_tree(body) WHERE key IN ('repair', 'requisitions', 'hits'));
