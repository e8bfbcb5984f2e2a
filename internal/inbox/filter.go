package inbox

import (
	"math"
	"strings"
	"time"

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

// A position is a place in the order of arrival.
type position struct{ receivedAt, id int64 }

// span returns the first millisecond that the filter picks, and the one after its last.
func (f Filter) span() (since, before int64) {
	if before = f.Before.UnixMilli(); f.Before.IsZero() {
		before = math.MaxInt64
	}
	return f.Since.UnixMilli(), before
}

// start is the position that the first page comes after.
func (f Filter) start() position {
	since, before := f.span()
	if f.OldestFirst {
		return position{since, 0}
	}
	return position{before, 0}
}

// page returns the query for the records after a position. The indexes keep
// each state in order of arrival, so it merges a search of each.
func (f Filter) page(after position, limit int) (query string, args []any) {
	since, before := f.span()
	within, end, order := ` AND (received_at, id) < (?, ?) AND received_at >= ?`, since, `received_at DESC, id DESC`
	if f.OldestFirst {
		within, end, order = ` AND (received_at, id) > (?, ?) AND received_at < ?`, before, `received_at, id`
	}
	states := []State{f.State}
	if f.State == "" {
		states = []State{Stored, Pending, Forwarded}
	}
	where, values := f.where()
	var searches []string
	for _, state := range states {
		searches = append(searches, selectRecords(f.WithBodies)+where+within+` AND state = ?`)
		args = append(append(args, values...), after.receivedAt, after.id, end, string(state))
	}
	return strings.Join(searches, ` UNION ALL `) + ` ORDER BY ` + order + ` LIMIT ?`, append(args, limit)
}

// inAnyBlock is true of every record, and tells SQLite where to look in the indexes that are sorted by block.
const inAnyBlock = `id >> 8 IN (WITH RECURSIVE blocks (n) AS (SELECT min(id) >> 8 FROM events
	UNION ALL SELECT n + 1 FROM blocks WHERE n < (SELECT max(id) >> 8 FROM events)) SELECT n FROM blocks)`

// where names the index too, that of the narrowest condition: with no statistics, SQLite cannot tell.
func (f Filter) where() (clause string, args []any) {
	index, clause := "by_state", ` WHERE TRUE`
	for _, c := range []struct{ value, test, index string }{
		{string(f.Scheme), `scheme = ?`, "by_state"},
		{f.Event, `event = ?`, "by_event"},
		{f.DocumentID, `document_id = ? AND ` + inAnyBlock, "by_document"},
		{f.Chave, `chave = ? AND ` + inAnyBlock, "by_chave"},
		{f.EventID, `event_id = ?`, "by_event_id"},
	} {
		if c.value != "" {
			index, clause, args = c.index, clause+" AND "+c.test, append(args, c.value)
		}
	}
	return "INDEXED BY " + index + clause, args
}
