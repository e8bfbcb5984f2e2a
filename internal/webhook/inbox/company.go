package inbox

// An event's company, in SQL.
const (
	// namedCompany is the one in its body, which versions before 3 did not note.
	namedCompany = `ifnull(empresa, iif(document_id <> '' AND json_valid(CAST(body AS TEXT)),
		CAST(CAST(body AS TEXT) ->> 'empresaId' AS TEXT), NULL))`

	// company is that one or, for an event with nothing but a key, that of the document with the key.
	company = `coalesce(nullif(` + namedCompany + `, ''), iif(document_id = '' AND chave <> '',
		(SELECT ` + namedCompany + ` FROM events document INDEXED BY by_chave
			WHERE chave = events.chave AND document_id <> '' AND state <> 'refused'), NULL), '')`
)
