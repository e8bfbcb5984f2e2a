// Package keyscan finds the access keys in the files that people have: lists,
// tables, fiscal XML, JSON, SPED ledgers, free text, and archives and folders of
// those. It streams, and accounts for everything that it does not check. The
// rules are pkg/chave's.
package keyscan

import (
	"context"
	"math/bits"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A Place is where a key was found.
type Place struct {
	File  string // empty for an argument; inside an archive, archive.zip/member
	Sheet string
	Row   int // the line of a text or XML file, or the row of a sheet
}

// A Note is a warning about a key that comes from its surroundings.
type Note string

// The notes.
const (
	Duplicate        Note = "duplicate"
	ProtocolMismatch Note = "protocol_mismatch" // the XML's protocol is for another key
	IdeMismatch      Note = "ide_mismatch"      // the XML's ide fields or its issuer disagree with its Id
)

// An Entry is one key and what was found in it.
type Entry struct {
	Place
	Verdict
	Input     []byte // valid only until Visit returns
	Reference bool   // cited by a document, not its own
	Notes     []Note
	First     Place // with Duplicate: where the key first stood

	statement statement
}

// Detail says which entries a Scanner visits. It counts them all.
type Detail int

// The levels of detail.
const (
	NoEntries Detail = iota
	Failures         // invalid keys, those with a note, and those that were typed
	AllEntries
)

// A Scanner checks keys, in input order, and keeps their totals.
type Scanner struct {
	Column, Sheet string // a name, or a number from 1
	References    bool   // also check the keys that an XML document cites
	Duplicates    bool   // remember every key, to report repeats
	FreeText      bool   // look for keys anywhere in any text, whatever its kind
	Year          int    // the current one
	Detail        Detail

	Visit    func(*Entry) error           // an error from it ends the scan
	Fail     func(file string, err error) // a file could not be read; the rest still are
	Skip     func(at Place, why Reason)   // a file, a sheet or a row was passed over
	Warn     func(msg.Message)            // a file may hold keys that were not checked
	Progress func(keys int)               // called now and then

	Totals Totals

	seen      map[string]Place
	numbering *Numbering // only if statuses and voidings are wanted
	strays    strays     // of the file being read
	stopped   error
}

// Totals are the counts of a scan.
type Totals struct {
	Keys, Invalid      int
	Problems, Warnings Counts
	Notes              map[Note]int
	Files              int // those that held keys
	Skipped            int // files of other kinds or with no keys, in a folder or an archive; sheets with no keys
	SkippedRows        int // of totals, and repeated headers
	Unreadable         int
	Voidings           int // read for a [Numbering]
}

// Counts has a number for each single finding.
type Counts [32]int

func (c *Counts) add(findings chave.Findings) {
	for ; findings != 0; findings &= findings - 1 {
		c[bits.TrailingZeros32(uint32(findings))]++
	}
}

// Each yields the code and the number of each finding that occurred.
func (c *Counts) Each(yield func(code string, n int) bool) {
	for bit, n := range c {
		if n > 0 && !yield(chave.Findings(1 << bit).Codes()[0], n) {
			return
		}
	}
}

func (t *Totals) count(report *chave.Report) {
	t.Keys++
	if report.Problems|report.Warnings == 0 {
		return
	}
	if !report.Valid() {
		t.Invalid++
	}
	t.Problems.add(report.Problems)
	t.Warnings.add(report.Warnings)
}

func (t *Totals) merge(part *Totals) {
	t.Keys += part.Keys
	t.Invalid += part.Invalid
	for bit := range t.Problems {
		t.Problems[bit] += part.Problems[bit]
		t.Warnings[bit] += part.Warnings[bit]
	}
}

// Key checks one key that was typed.
func (s *Scanner) Key(ctx context.Context, text string) error {
	return s.check(ctx, &Entry{Input: []byte(text)})
}

func (s *Scanner) check(ctx context.Context, e *Entry) error {
	e.Verdict = judge(e.Input, s.Year)
	return s.count(ctx, e)
}

// count adds an entry that has been judged to the totals, and passes it on.
func (s *Scanner) count(ctx context.Context, e *Entry) error {
	const reportEvery = 1 << 12
	if s.numbering.holds(e) {
		return nil
	}
	s.Totals.count(&e.Report)
	s.strays.clear(e.Chave())
	if s.Totals.Keys%reportEvery == 0 {
		s.tick(ctx)
	}
	return s.emit(e)
}

func (s *Scanner) tick(ctx context.Context) {
	if s.Progress != nil {
		s.Progress(s.Totals.Keys)
	}
	if s.stopped == nil {
		s.stopped = ctx.Err()
	}
}

// wants reports whether an entry that has been counted has anywhere else to go.
func (s *Scanner) wants(valid bool) bool {
	return s.Duplicates || s.Detail == AllEntries || s.Detail == Failures && !valid
}

// emit passes on an entry that has been counted, and returns what ends the scan.
func (s *Scanner) emit(e *Entry) error {
	if s.Duplicates && e.HasKey() && !e.Reference {
		s.noteRepeat(e)
	}
	for _, note := range e.Notes {
		if s.Totals.Notes == nil {
			s.Totals.Notes = map[Note]int{}
		}
		s.Totals.Notes[note]++
	}
	notable := !e.Valid() || len(e.Notes) > 0 || e.File == ""
	if s.stopped == nil && (s.Detail == AllEntries || s.Detail == Failures && notable) {
		s.stopped = s.Visit(e)
	}
	return s.stopped
}

func (s *Scanner) noteRepeat(e *Entry) {
	key := e.Chave()
	if first, repeated := s.seen[key]; repeated {
		e.Notes = append(e.Notes, Duplicate)
		e.First = first
		return
	}
	if s.seen == nil {
		s.seen = map[string]Place{}
	}
	s.seen[key] = e.Place
}
