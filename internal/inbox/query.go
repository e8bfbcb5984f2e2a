package inbox

import (
	"context"
	"iter"
	"math"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Filter picks records. With no State, it picks the accepted ones.
type Filter struct {
	State             State
	Scheme            sign.Scheme
	Event, EventID    string
	DocumentID, Chave string
	Since, Before     time.Time
	Limit             int // 0 for all

	OldestFirst bool
	WithBodies  bool
}

// List yields the records that match. It reads a page at a time, so that a slow
// reader holds neither memory nor a snapshot that would make the log grow.
func (s *Store) List(ctx context.Context, f Filter) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		page, left := 1000, f.Limit
		if f.WithBodies {
			page = 50
		}
		if left == 0 {
			left = math.MaxInt
		}
		where, args := f.where()
		order, at, id := ` AND (received_at, id) < (?, ?) ORDER BY received_at DESC, id DESC LIMIT ?`, int64(math.MaxInt64), int64(0)
		if f.OldestFirst {
			order, at = ` AND (received_at, id) > (?, ?) ORDER BY received_at, id LIMIT ?`, math.MinInt64
		}
		for left > 0 {
			records, err := s.query(ctx, f.WithBodies, where+order, append(args, at, id, min(page, left))...)
			if err != nil {
				yield(Record{}, err)
				return
			}
			for _, r := range records {
				if at, id, left = r.Arrived.UnixMilli(), r.ID, left-1; !yield(r, nil) {
					return
				}
			}
			if len(records) < page {
				return
			}
		}
	}
}

// where names the index too, that of the narrowest condition: with no statistics, SQLite cannot tell.
func (f Filter) where() (clause string, args []any) {
	index, clause := "by_time", ` WHERE state <> 'pruned'`
	if f.State == "" {
		clause += ` AND state <> 'refused'`
	}
	for _, c := range []struct{ value, test, index string }{
		{string(f.Scheme), `scheme = ?`, ""},
		{string(f.State), `state = ?`, "by_state"},
		{f.Event, `event = ?`, "by_event"},
		{f.DocumentID, `document_id = ? AND document_id <> ''`, "by_document"},
		{f.Chave, `chave = ? AND chave <> ''`, "by_chave"},
		{f.EventID, `event_id = ?`, "by_event_id"},
	} {
		if c.value == "" {
			continue
		}
		// Few events are ever pending or refused, so those states beat an event's name.
		if c.index != "" && (c.index != "by_event" || f.State != Pending && f.State != Refused) {
			index = c.index
		}
		clause, args = clause+" AND "+c.test, append(args, c.value)
	}
	if !f.Since.IsZero() {
		clause, args = clause+` AND received_at >= ?`, append(args, f.Since.UnixMilli())
	}
	if !f.Before.IsZero() {
		clause, args = clause+` AND received_at < ?`, append(args, f.Before.UnixMilli())
	}
	return "INDEXED BY " + index + clause, args[:len(args):len(args)]
}

// Find returns the record with an id, as list shows it, or else the latest accepted one with that event id.
func (s *Store) Find(ctx context.Context, id string) (Record, error) {
	if number, err := strconv.ParseInt(id, 10, 64); err == nil {
		records, err := s.query(ctx, true, `WHERE id = ? AND state <> 'pruned'`, number)
		if err != nil {
			return Record{}, err
		}
		if len(records) > 0 {
			return records[0], nil
		}
	}
	if id != "" {
		for r, err := range s.List(ctx, Filter{EventID: id, Limit: 1, WithBodies: true}) {
			return r, err
		}
	}
	return Record{}, fault.NoInput.New("inbox.no_such_event", "id", id)
}

func (s *Store) query(ctx context.Context, withBodies bool, clause string, args ...any) ([]Record, error) {
	content := `'', x''`
	if withBodies {
		content = `headers, body`
	}
	rows, err := s.db.QueryContext(ctx, `SELECT id, scheme, state, event, event_id, document_id, chave, received_at,
		conflict, refusal, attempts, last_status, `+content+` FROM events `+clause, args...)
	if err != nil {
		return nil, s.failed(err)
	}
	defer rows.Close()
	var records []Record
	for rows.Next() {
		var r Record
		var receivedAt int64
		var headers string
		err := rows.Scan(&r.ID, &r.Scheme, &r.State, &r.Event, &r.EventID, &r.DocumentID, &r.Chave, &receivedAt,
			&r.Conflict, &r.Refusal, &r.Attempts, &r.LastStatus, &headers, &r.Body)
		if err != nil {
			return nil, s.failed(err)
		}
		r.Arrived, r.Header = time.UnixMilli(receivedAt).UTC(), decodeHeader(headers)
		records = append(records, r)
	}
	return records, s.failed(rows.Err())
}
