-- +goose Up
-- When the campaign's channel was found to be deleted. Null while it has one.
ALTER TABLE campaigns ADD COLUMN stranded_at INTEGER;
CREATE INDEX campaigns_stranded ON campaigns (server) WHERE stranded_at IS NOT NULL;
