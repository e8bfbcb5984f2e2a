-- Version 2 adds the state 'dropped'. It keeps every column of events and the name
-- of every index, so that a file of either version is read and pruned in the same way.

-- Whose event this is, for keeping one document's events in order: its type, company and id.
-- Only a pending event is sure to have it.
ALTER TABLE events ADD COLUMN subject TEXT NOT NULL DEFAULT '';
-- A refused delivery failed the token check, whatever else it failed.
ALTER TABLE events ADD COLUMN wrong_token INTEGER NOT NULL DEFAULT FALSE;
-- The start of the last body that the application answered a failure with.
ALTER TABLE events ADD COLUMN last_error TEXT NOT NULL DEFAULT '';

DROP INDEX by_document;
DROP INDEX by_chave;
CREATE INDEX by_document ON events (document_id);
CREATE INDEX by_chave    ON events (chave);

CREATE INDEX pending_by_subject ON events (subject) WHERE state = 'pending';
CREATE INDEX pending_by_chave   ON events (chave)   WHERE state = 'pending';

-- A row for each scheme that has been listened for.
CREATE TABLE listeners (
  scheme           TEXT    PRIMARY KEY,
  forwarding       INTEGER NOT NULL,
  refused_in_a_row INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

INSERT INTO listeners (scheme, forwarding)
SELECT 'tffiscal', forwarding FROM inbox UNION ALL SELECT 'emissao', forwarding FROM inbox;
ALTER TABLE inbox DROP COLUMN forwarding;

-- Empty between transactions. The health check writes here to learn whether a delivery would fit.
CREATE TABLE scratch (filler BLOB) STRICT;
