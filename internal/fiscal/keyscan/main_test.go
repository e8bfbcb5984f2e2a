package keyscan

import (
	"archive/zip"
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Valid keys, and one with the wrong check digit.
const (
	keyA   = "35261111222333000181550010000012341482913047"
	keyB   = "35261112ABC34501DE35550010000012341482913048"
	keyC   = "35261111222333000181550010000012341482913020"
	keyS   = "35503082211222333000181000000000004226114829130412" // an NFS-e's
	keyBad = "35261111222333000181550010000012341482913048"
)

func TestMain(m *testing.M) {
	// Defaults, which the command line overrides.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// expand writes out the keys that a test's text names as $A, $B, $C, $S and $BAD.
func expand(text string) string {
	return strings.NewReplacer("$BAD", keyBad, "$S", keyS, "$A", keyA, "$B", keyB, "$C", keyC).Replace(text)
}

// A recorder is a Scanner that keeps what it is told.
type recorder struct {
	Scanner
	entries  []Entry
	failures []error
	skipped  []string // as "file:3 no_data"
	warnings []string // their keys
	events   []string // both, in short: "2:$A", "3:$BAD+check_digit", "keys.no_column"
}

func record(options Scanner) *recorder {
	r := &recorder{Scanner: options}
	r.Year, r.Detail = 2026, AllEntries
	short := strings.NewReplacer(keyBad, "$BAD", keyS, "$S", keyA, "$A", keyB, "$B", keyC, "$C")
	r.Visit = func(e *Entry) error {
		kept := *e
		kept.Input = bytes.Clone(e.Input)
		parts := append([]string{fmt.Sprintf("%d:%s", e.Row, short.Replace(e.Chave()))}, e.Problems.Codes()...)
		for _, note := range e.Notes {
			parts = append(parts, string(note))
		}
		if e.Reference {
			parts = append(parts, "cited")
		}
		r.entries, r.events = append(r.entries, kept), append(r.events, strings.Join(parts, "+"))
		return nil
	}
	r.Fail = func(_ string, err error) {
		r.failures, r.events = append(r.failures, err), append(r.events, fault.From(err).Message.Key())
	}
	r.Skip = func(at Place, why Reason) {
		r.skipped = append(r.skipped, fmt.Sprintf("%s%s:%d %s", filepath.Base(at.File), at.Sheet, at.Row, why))
	}
	r.Warn = func(m msg.Message) { r.warnings = append(r.warnings, m.Key()) }
	return r
}

// readStream checks content as a file of that name.
func (s *Scanner) readStream(ctx context.Context, name string, content io.Reader) error {
	return s.Files(ctx, func(context.Context, string) (io.Reader, func(), error) { return content, func() {}, nil }, name)
}

func (r *recorder) stream(t *testing.T, content io.Reader) *recorder {
	t.Helper()
	if err := r.readStream(t.Context(), "file", content); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *recorder) text(t *testing.T, content string) *recorder {
	t.Helper()
	return r.stream(t, strings.NewReader(content))
}

func (r *recorder) path(t *testing.T, name string) *recorder {
	t.Helper()
	if err := r.Files(t.Context(), nil, name); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *recorder) want(t *testing.T, events string) {
	t.Helper()
	if got := strings.Join(r.events, " "); got != events {
		t.Errorf("got  %s\nwant %s", got, events)
	}
}

// A fileCase is a file's content, and the events of scanning it.
type fileCase struct{ name, content, want string }

func runCases(t *testing.T, options Scanner, cases []fileCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { record(options).text(t, expand(c.content)).want(t, c.want) })
	}
}

// zipped takes names and contents in turn.
func zipped(tb testing.TB, members ...string) string {
	tb.Helper()
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	for member := range slices.Chunk(members, 2) {
		file, err := w.Create(member[0])
		if err == nil {
			_, err = io.WriteString(file, member[1])
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	return archive.String()
}

// endless repeats its text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}
