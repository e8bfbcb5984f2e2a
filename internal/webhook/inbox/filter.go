package inbox

import (
	"math"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Filter picks records. With no State, it picks the accepted ones.
type Filter struct {
	State          State
	Scheme         sign.Scheme
	Event, EventID string
	DocumentID     string // also picks the events that have only that document's key
	Chave          string
	Empresa        string
	Since, Before  time.Time
	Limit          int // 0 for all

	OldestFirst bool
	WithBodies  bool

	news *news
}

// news are the ids past one, up to and including another, and some earlier ones.
type news struct {
	after, last int64
	rechecked   []int64
}

// A position is a place in the order of arrival.
type position struct{ receivedAt, id int64 }

// A clause is SQL and the values of its parameters.
type clause struct {
	text string
	args []any
}

func (c *clause) add(text string, args ...any) {
	c.text += text
	c.args = append(c.args, args...)
}

// span returns the first millisecond that the filter picks, and the one after its last.
func (f Filter) span() (since, before int64) {
	if f.Before.IsZero() {
		return f.Since.UnixMilli(), math.MaxInt64
	}
	return f.Since.UnixMilli(), f.Before.UnixMilli()
}

// start is the position that the first page comes after.
func (f Filter) start() position {
	since, before := f.span()
	if f.OldestFirst {
		return position{since, 0}
	}
	return position{before, 0}
}

func (f Filter) states() []string {
	if f.State != "" {
		return []string{string(f.State)}
	}
	return []string{string(Stored), string(Pending), string(Forwarded), string(Dropped)}
}

func (f Filter) order() string {
	if f.OldestFirst {
		return ` ORDER BY received_at, id`
	}
	return ` ORDER BY received_at DESC, id DESC`
}

// addKind adds the conditions on what kind of event it is.
func (f Filter) addKind(c *clause) {
	if f.Scheme != "" {
		c.add(` AND scheme = ?`, string(f.Scheme))
	}
	if f.Event != "" {
		c.add(` AND event = ?`, f.Event)
	}
	if f.Empresa != "" {
		c.add(` AND `+company+` = ?`, f.Empresa)
	}
}

// page returns the query for the ids after a position. The indexes keep each
// state in order of arrival, so it merges a search of each. It names the index:
// with no statistics, SQLite cannot tell which is the narrower.
func (f Filter) page(after position, limit int) clause {
	index := "by_state"
	if f.Event != "" {
		index = "by_event"
	}
	since, before := f.span()
	var c clause
	for i, state := range f.states() {
		if i > 0 {
			c.add(` UNION ALL `)
		}
		c.add(`SELECT id, received_at FROM events INDEXED BY `+index+` WHERE state = ?`, state)
		f.addKind(&c)
		if f.OldestFirst {
			c.add(` AND (received_at, id) > (?, ?) AND received_at < ?`, after.receivedAt, after.id, before)
		} else {
			c.add(` AND (received_at, id) < (?, ?) AND received_at >= ?`, after.receivedAt, after.id, since)
		}
	}
	c.add(f.order()+` LIMIT ?`, limit)
	return c
}

// isLookup reports whether the filter's index is not in order of arrival.
func (f Filter) isLookup() bool {
	return f.EventID != "" || f.DocumentID != "" || f.Chave != "" || f.news != nil
}

// lookup returns the query for the ids of all the records, in order. They are
// sorted once, where a search for each page would sort them all again.
func (f Filter) lookup() clause {
	since, before := f.span()
	var c clause
	c.add(`SELECT id FROM events NOT INDEXED WHERE state IN ('` + strings.Join(f.states(), `', '`) + `')`)
	c.add(` AND received_at >= ? AND received_at < ?`, since, before)
	f.addKind(&c)

	search := func(column, index string) string {
		return `SELECT ` + column + ` FROM events INDEXED BY ` + index + ` WHERE `
	}
	if f.EventID != "" {
		c.add(` AND id IN (`+search("id", "by_event_id")+`event_id = ?)`, f.EventID)
	}
	if f.Chave != "" {
		c.add(` AND id IN (`+search("id", "by_chave")+`chave = ?)`, f.Chave)
	}
	if f.DocumentID != "" {
		keys := search("chave", "by_document") + `document_id = ? AND chave <> '' AND state <> 'refused'`
		c.add(` AND id IN (`+search("id", "by_document")+`document_id = ?`, f.DocumentID)
		c.add(` UNION ALL `+search("id", "by_chave")+`chave IN (`+keys+`) AND document_id = '')`, f.DocumentID)
	}
	if f.news != nil {
		c.add(` AND id IN (SELECT id FROM events WHERE id > ? AND id <= ? UNION ALL SELECT value FROM json_each(?))`,
			f.news.after, f.news.last, jsonList(f.news.rechecked))
	}
	c.add(f.order()+` LIMIT ?`, f.most())
	return c
}

func (f Filter) most() int {
	if f.Limit == 0 {
		return math.MaxInt
	}
	return f.Limit
}
