// Package journal keeps the latest of what a sandbox has received or sent.
package journal

import (
	"sync"
)

// The oldest entries go when a journal is past either limit.
const (
	MaxEntries = 10_000
	MaxBytes   = 16 << 20
)

// An Exchange is a request and the status that it got.
type Exchange struct {
	Method string `json:"method"`
	Path   string `json:"path"`
	Body   string `json:"body"`
	Status int    `json:"http_status"` // 0 if there was no answer
}

// Size is how much of [MaxBytes] it takes.
func (e Exchange) Size() int { return len(e.Method) + len(e.Path) + len(e.Body) }

// Masked returns the exchange with its secrets hidden.
func (e Exchange) Masked(mask func(string) string) Exchange {
	e.Path, e.Body = mask(e.Path), mask(e.Body)
	return e
}

// A Journal is safe for concurrent use. Its zero value is empty.
type Journal[Entry interface{ Size() int }] struct {
	mu      sync.Mutex
	entries []Entry
	bytes   int
}

// Add makes an entry the newest.
func (j *Journal[Entry]) Add(entry Entry) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.entries = append(j.entries, entry)
	j.bytes += entry.Size()
	for len(j.entries) > MaxEntries || j.bytes > MaxBytes {
		j.bytes -= j.entries[0].Size()
		clear(j.entries[:1])
		j.entries = j.entries[1:]
	}
}

// All returns a copy, with the oldest first. It is never nil.
func (j *Journal[Entry]) All() []Entry {
	j.mu.Lock()
	defer j.mu.Unlock()
	return append([]Entry{}, j.entries...)
}
