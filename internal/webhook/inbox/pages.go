package inbox

import (
	"cmp"
	"context"
	"database/sql"
	"iter"
	"slices"
	"sync"
)

// List yields the records that match. It reads a page at a time, so that a slow consumer holds neither memory
// nor a snapshot that would make the log grow.
func (s *Store) List(ctx context.Context, f Filter) iter.Seq2[Record, error] {
	pages := s.inOrder(ctx, f)
	if f.isLookup() {
		pages = s.lookedUp(ctx, f)
	}
	// Bodies are read in order to act on them, and then as late as can be.
	if !f.WithBodies {
		pages = readAhead(pages)
	}
	return func(yield func(Record, error) bool) {
		for page := range pages {
			if page.err != nil {
				yield(Record{}, page.err)
				return
			}
			for _, record := range page.records {
				if !yield(record, nil) {
					return
				}
			}
		}
	}
}

type page struct {
	records []Record
	err     error
}

func (f Filter) pageSize() int {
	if f.WithBodies {
		return 50
	}
	return 1000
}

// readAhead reads each page while the one before is being used. Printing is a third of a listing's work.
func readAhead(pages iter.Seq[page]) iter.Seq[page] {
	return func(yield func(page) bool) {
		ahead, stop := make(chan page), make(chan struct{})
		var reading sync.WaitGroup
		defer reading.Wait()
		defer close(stop)
		reading.Go(func() {
			defer close(ahead)
			for next := range pages {
				select {
				case ahead <- next:
				case <-stop:
					return
				}
			}
		})
		for next := range ahead {
			if !yield(next) {
				return
			}
		}
	}
}

func (s *Store) inOrder(ctx context.Context, f Filter) iter.Seq[page] {
	return func(yield func(page) bool) {
		after := f.start()
		for left := f.most(); left > 0; left -= f.pageSize() {
			next := s.page(ctx, f, f.page(after, min(f.pageSize(), left)))
			if len(next.records) < f.pageSize() {
				yield(next)
				return
			}
			last := next.records[len(next.records)-1]
			after = position{last.Arrived.UnixMilli(), last.ID}
			if !yield(next) {
				return
			}
		}
	}
}

func (s *Store) lookedUp(ctx context.Context, f Filter) iter.Seq[page] {
	return func(yield func(page) bool) {
		var ids []int64
		err := s.each(ctx, f.lookup(), func(rows *sql.Rows) error {
			ids = append(ids, 0)
			return rows.Scan(&ids[len(ids)-1])
		})
		if err != nil {
			yield(page{err: err})
			return
		}
		for some := range slices.Chunk(ids, f.pageSize()) {
			if !yield(s.page(ctx, f, clause{`SELECT value AS id FROM json_each(?)`, []any{jsonList(some)}})) {
				return
			}
		}
	}
}

// page reads the records whose ids a query gives, and then sorts them. SQLite reads them
// in the file's order, and a disk reads forward twice as fast as backward.
func (s *Store) page(ctx context.Context, f Filter, ids clause) page {
	if err := ctx.Err(); err != nil {
		return page{err: err}
	}
	var query clause
	query.add(`SELECT `+columns(f.WithBodies)+` FROM events
		WHERE id IN (SELECT id FROM (`+ids.text+`)) AND state <> 'pruned'`, ids.args...)
	// A page is soon read, and watching for a cancellation would cost something on every row.
	records, err := readRecords(context.WithoutCancel(ctx), s, query, f.WithBodies)
	slices.SortFunc(records, func(a, b Record) int { return cmp.Or(a.Arrived.Compare(b.Arrived), cmp.Compare(a.ID, b.ID)) })
	if !f.OldestFirst {
		slices.Reverse(records)
	}
	return page{records, err}
}
