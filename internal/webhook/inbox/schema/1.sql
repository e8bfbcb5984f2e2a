-- One row: the salt of token digests, and whether the last listener was forwarding.
CREATE TABLE inbox (
  salt       BLOB    NOT NULL,
  forwarding INTEGER NOT NULL
) STRICT;

-- Times are Unix milliseconds. AUTOINCREMENT, so that an id never comes to mean another event.
CREATE TABLE events (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  scheme       TEXT    NOT NULL,
  state        TEXT    NOT NULL, -- stored, pending, forwarded, refused, or pruned (the id alone is kept)
  event        TEXT    NOT NULL,
  event_id     TEXT    NOT NULL,
  document_id  TEXT    NOT NULL,
  chave        TEXT    NOT NULL,
  received_at  INTEGER NOT NULL,
  conflict     INTEGER NOT NULL, -- the event id had been seen with another body
  refusal      TEXT    NOT NULL,
  credit       INTEGER NOT NULL, -- of a refused delivery: the lowest are evicted first
  attempts     INTEGER NOT NULL DEFAULT 0,
  next_attempt INTEGER NOT NULL DEFAULT 0,
  last_status  INTEGER NOT NULL DEFAULT 0,
  digest       BLOB    NOT NULL, -- the first 16 bytes of the body's SHA-256
  headers      TEXT    NOT NULL, -- "Name: value" lines
  body         BLOB    NOT NULL
) STRICT;

CREATE INDEX by_state    ON events (state, received_at);
CREATE INDEX by_event    ON events (event, state, received_at);
CREATE INDEX by_event_id ON events (event_id);
CREATE INDEX by_due      ON events (next_attempt) WHERE state = 'pending';
CREATE INDEX by_credit   ON events (credit) WHERE state = 'refused';

-- Sorted within blocks of 256 ids. A commit then writes a few pages at the end,
-- and not a page for each delivery; a search pays with a look in each block.
CREATE INDEX by_document ON events (id >> 8, document_id);
CREATE INDEX by_chave    ON events (id >> 8, chave);

-- What a signature covers, which stands for it under any secret and in any spelling.
CREATE TABLE signed (
  timestamp INTEGER NOT NULL, -- Unix seconds
  digest    BLOB    NOT NULL,
  PRIMARY KEY (timestamp, digest)
) STRICT, WITHOUT ROWID;
