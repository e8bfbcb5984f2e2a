package inbox

import (
	"context"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// retryWindow is the longest that either vendor goes on retrying: Emissao's three days.
const retryWindow = 72 * time.Hour

// Pruned counts what a prune did.
type Pruned struct {
	Removed int64
	Pending int64 // old enough, but kept because they are still to be forwarded
}

// Prune removes what was received before a time, except events still to be
// forwarded. An accepted event's id is kept for as long as a vendor may retry it.
//
// It takes a store opened by [OpenToPrune], and so uses only what every version of the schema has.
func (s *Store) Prune(ctx context.Context, before, now time.Time, dryRun bool) (Pruned, error) {
	var p Pruned
	var count clause
	count.add(`SELECT count(*) FILTER (WHERE state <> 'pending'), count(*) FILTER (WHERE state = 'pending')
		FROM events INDEXED BY by_state WHERE state IN (`+settled+`, 'pending', 'refused') AND received_at < ?`, before.UnixMilli())
	err := s.scan(ctx, count, &p.Removed, &p.Pending)
	if err != nil || dryRun {
		return p, err
	}
	if err = s.connectToWrite(); err == nil {
		err = s.write(func(w *writer) error {
			steps := pruneSteps(before.UnixMilli(), now.Add(-retryWindow).UnixMilli())
			return forEach(steps, func(step pruneStep) error { return w.repeat(ctx, step) })
		})
	}
	if IsNoRoom(err) {
		return p, fault.Unwritable.New(msg.InboxNoRoom(s.Path, s.mebibytesToPrune()))
	}
	return p, s.failed(err)
}

// IsRecent reports whether a prune's cut-off takes events that a vendor may still be retrying.
func IsRecent(before, now time.Time) bool { return before.After(now.Add(-retryWindow)) }

// mebibytesToPrune is the room for copying the log into the inbox, and then for a small log.
func (s *Store) mebibytesToPrune() int {
	const mebibyte = 1 << 20
	needed := int64(2 * roomForLog)
	if log, _ := s.sideFiles(); log != nil {
		needed += log.Size()
	}
	return int((needed + mebibyte - 1) / mebibyte)
}

// settled are the states of accepted events that may be removed.
const settled = `'stored', 'forwarded', 'dropped'`

// A pruneStep removes up to so many rows, and returns how many it did.
type pruneStep func(w *writer, most int) (int64, error)

func pruneSteps(before, pastRetries int64) []pruneStep {
	deleting := func(states string, before int64) pruneStep {
		return func(w *writer, most int) (int64, error) {
			return w.exec(`DELETE FROM events WHERE id IN (SELECT id`+oldest(states)+`)`, before, most)
		}
	}
	forgotten := min(before, pastRetries)
	return []pruneStep{
		deleting(settled, forgotten),
		deleting(`'pruned'`, pastRetries),
		deleting(`'refused'`, before),
		func(w *writer, most int) (int64, error) { return w.keepOnlyIDs(before, most) },
		func(w *writer, most int) (int64, error) {
			return w.exec(`DELETE FROM signed WHERE (timestamp, digest) IN
				(SELECT * FROM signed WHERE timestamp < ? LIMIT ?)`, forgotten/1000, most)
		},
	}
}

func oldest(states string) string {
	return ` FROM events INDEXED BY by_state WHERE state IN (` + states + `) AND received_at < ? LIMIT ?`
}

// keepOnlyIDs deletes events and inserts what is kept of them. An update would
// leave each row in its nearly empty page, where no new delivery could use the room.
// A cancellation that was forwarded keeps its key too, for an authorization that is still being retried.
func (w *writer) keepOnlyIDs(before int64, most int) (int64, error) {
	var kept string
	err := w.scan(`SELECT json_group_array(json_array(id, scheme, hex(event_id), received_at, hex(digest),
			iif(remembered, event, ''), hex(iif(remembered, chave, ''))))
		FROM (SELECT *, state = 'forwarded' AND `+isCancellation+` AS remembered`+oldest(settled)+`)`, []any{before, most}, &kept)
	if err != nil {
		return 0, err
	}
	if _, err := w.exec(`DELETE FROM events WHERE id IN (SELECT value ->> 0 FROM json_each(?))`, kept); err != nil {
		return 0, err
	}
	return w.exec(`INSERT INTO events (id, scheme, event_id, received_at, digest,
			event, chave, state, document_id, conflict, refusal, credit, headers, body)
		SELECT value ->> 0, value ->> 1, CAST(unhex(value ->> 2) AS TEXT), value ->> 3, unhex(value ->> 4),
			value ->> 5, CAST(unhex(value ->> 6) AS TEXT), 'pruned', '', FALSE, '', 0, '', x'' FROM json_each(?)`, kept)
}

// repeat runs a step until it changes nothing, in transactions as small as the log's room requires.
// After each it rests for as long again, so that a running listener gets its turn at the file.
func (w *writer) repeat(ctx context.Context, step pruneStep) error {
	for most := 2000; ctx.Err() == nil; {
		start := time.Now()
		var changed int64
		err := w.commit(func(w *writer) (err error) {
			changed, err = step(w, most)
			return err
		})
		switch {
		case IsNoRoom(err) && most > 1:
			most /= 2
			_, _ = w.checkpoint("RESTART") // if this fails, so does the next try
		case err != nil || changed == 0:
			return err
		}
		time.Sleep(time.Since(start))
	}
	return ctx.Err()
}
