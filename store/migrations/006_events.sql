-- The journal and the inbox hold events as JSON. A sentence that was stored before becomes an event with only a text.
-- Migration 7, in sentences.go, then gives those their battle and subject.

-- +goose Up
ALTER TABLE journal RENAME COLUMN summary TO headline;
ALTER TABLE journal RENAME COLUMN notes TO details;
ALTER TABLE journal ADD COLUMN battle INTEGER; -- the sheet of the headline's battle, if it has one
UPDATE journal SET headline = json_object('text', headline);
CREATE INDEX journal_battles ON journal (campaign, battle) WHERE battle IS NOT NULL;

ALTER TABLE inbox RENAME COLUMN text TO event;
ALTER TABLE inbox ADD COLUMN month TEXT NOT NULL DEFAULT 'null';
UPDATE inbox SET event = json_object('text', event, 'audience', audience);
