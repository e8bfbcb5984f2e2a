package inbox

import (
	"context"
	"iter"
	"math"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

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
		for after := f.start(); left > 0; {
			query, args := f.page(after, min(page, left))
			records, err := s.query(ctx, query, args...)
			if err != nil {
				yield(Record{}, err)
				return
			}
			for _, r := range records {
				if after, left = (position{r.Arrived.UnixMilli(), r.ID}), left-1; !yield(r, nil) {
					return
				}
			}
			if len(records) < page {
				return
			}
		}
	}
}

// Find returns the record with an id, as list shows it, or else the latest accepted one with that event id.
func (s *Store) Find(ctx context.Context, id string) (Record, error) {
	if number, err := strconv.ParseInt(id, 10, 64); err == nil {
		records, err := s.query(ctx, selectRecords(true)+`WHERE id = ? AND state <> 'pruned'`, number)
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
	return Record{}, fault.NoInput.New(msg.InboxNoSuchEvent(id))
}

// selectRecords is how each query starts.
func selectRecords(withBodies bool) string {
	content := `'', x''`
	if withBodies {
		content = `headers, body`
	}
	return `SELECT id, scheme, state, event, event_id, document_id, chave, received_at,
		conflict, refusal, attempts, last_status, ` + content + ` FROM events `
}

func (s *Store) query(ctx context.Context, query string, args ...any) ([]Record, error) {
	rows, err := s.db.QueryContext(ctx, query, args...)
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
