-- Version 3 rewrites no row, so it needs next to no room. Prune works on every version alike.

-- The company that the body names. It is NULL in what an earlier version stored: see namedCompany.
ALTER TABLE events ADD COLUMN empresa TEXT;
-- Why the listener dropped the event. If it is pending, the reason that a retry overruled.
ALTER TABLE events ADD COLUMN hold TEXT NOT NULL DEFAULT '';
-- The mark of a secret that did not sign the event, and whose listener is to forward it all the same.
ALTER TABLE events ADD COLUMN adoption TEXT NOT NULL DEFAULT '';

CREATE INDEX cancellations ON events (chave) WHERE event IN ('invoice.canceled', 'cte.canceled', 'dce.canceled');
