package inbox

// One document's events are forwarded in the order of their ids. Two events are one
// document's if they share a subject or a key: an NF-e's cancellation has only the
// key, and a denial may have none.
//
// An event that finds an earlier one pending is parked, so that the search for due
// events does not pass over it again and again. It is woken when that one leaves.
const (
	mustWait = `(events.subject <> '' AND EXISTS (SELECT 1 FROM events earlier INDEXED BY pending_by_subject
			WHERE state = 'pending' AND subject = events.subject AND id < events.id AND scheme = events.scheme AND next_attempt <> ` + aside + `)
		OR events.chave <> '' AND EXISTS (SELECT 1 FROM events earlier INDEXED BY pending_by_chave
			WHERE state = 'pending' AND chave = events.chave AND id < events.id AND scheme = events.scheme AND next_attempt <> ` + aside + `))`

	// The values of next_attempt that are not times. A new event goes before any retry.
	parked = `9223372036854775807`
	aside  = `9223372036854775806` // another secret signed it, so it is in no line
	dueNow = `min(attempts, 1)`
)

func (w *writer) park(ids []int64) error {
	_, err := w.exec(`UPDATE events SET next_attempt = `+parked+`
		WHERE id IN (SELECT value FROM json_each(?)) AND state = 'pending' AND `+mustWait, jsonList(ids))
	return err
}

// wakeNext makes due the events that were next in line after one that has left it.
func (w *writer) wakeNext(id int64) error {
	next := func(column string) string {
		return `(SELECT min(later.id) FROM events later INDEXED BY pending_by_` + column + ` WHERE later.state = 'pending'
			AND later.` + column + ` = gone.` + column + ` AND later.id > gone.id AND later.scheme = gone.scheme
			AND later.next_attempt <> ` + aside + `)`
	}
	_, err := w.exec(`UPDATE events SET next_attempt = `+dueNow+` WHERE next_attempt = `+parked+` AND id IN (
		SELECT `+next("subject")+` FROM events gone WHERE id = ?1 AND subject <> '' UNION ALL
		SELECT `+next("chave")+` FROM events gone WHERE id = ?1 AND chave <> '')`, id)
	return err
}
