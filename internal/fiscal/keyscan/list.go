package keyscan

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

// chunkSize is a whole number of pages, and small enough to stay in a core's cache between being read and checked.
const chunkSize = 256 << 10

// A list is a stream of lines that workers take in turn, a chunk at a time.
// Each checks its chunk while the others read theirs, and then waits for the
// one before it, so that results leave in input order.
type list struct {
	scanner   *Scanner
	file      string
	heading   []table.Row // the lines above the keys
	chunkSize int

	reading  sync.Mutex
	r        io.Reader
	carry    []byte        // the unfinished line at the end of the last chunk
	ended    bool          // nothing more is to be read
	previous chan struct{} // closed when the last chunk taken has been emitted

	rows int // the lines emitted; only the worker whose turn it is touches this
}

// A batch is one chunk and what was found in it. Its memory is used again for the next.
type batch struct {
	buffer, text []byte
	err          error // what comes after text, if not more text
	totals       Totals
	kept         []keptLine
	lines        int
}

type keptLine struct {
	line, start, end int32
	noData           bool
	verdict          Verdict
}

// readList checks a key on each line that is not blank. The heading has already been read from r.
func (s *Scanner) readList(ctx context.Context, file string, r io.Reader, heading []table.Row, chunkSize int) error {
	l := &list{scanner: s, file: file, heading: heading, chunkSize: chunkSize, r: r, rows: len(heading)}
	l.previous = make(chan struct{})
	close(l.previous)
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error { return l.work(ctx) })
	}
	return group.Wait()
}

func (l *list) work(ctx context.Context) error {
	var b batch
	for {
		turn, done, ok := l.take(&b)
		if !ok {
			return nil
		}
		l.check(&b)
		select {
		case <-turn:
		case <-ctx.Done():
			return ctx.Err()
		}
		if err := l.emit(ctx, &b); err != nil {
			return err
		}
		close(done)
	}
}

// take reads the next whole lines into b.
func (l *list) take(b *batch) (turn <-chan struct{}, done chan struct{}, ok bool) {
	l.reading.Lock()
	defer l.reading.Unlock()
	if l.ended {
		return nil, nil, false
	}
	// The chunk starts on a page, where the kernel copies fastest, with the carry just before it.
	const page = 4 << 10
	carried := len(l.carry)
	at := (carried/page + 1) * page
	if len(b.buffer) < at+l.chunkSize {
		b.buffer = make([]byte, 2*at+l.chunkSize)
	}
	copy(b.buffer[at-carried:], l.carry)
	n, err := l.r.Read(b.buffer[at : at+l.chunkSize])
	b.text = b.buffer[at-carried : at+n]
	b.err = l.keepWholeLines(b, carried, err)
	l.ended = err != nil || b.err != nil

	turn = l.previous
	l.previous = make(chan struct{})
	return turn, l.previous, true
}

// keepWholeLines moves a chunk's unfinished line to the carry, and returns what is wrong after the others.
func (l *list) keepWholeLines(b *batch, carried int, readErr error) error {
	firstEnd := bytes.IndexByte(b.text[carried:], '\n')
	if firstEnd < 0 {
		firstEnd = len(b.text) - carried
	}
	if carried+firstEnd > int(input.MaxLine) {
		b.text = nil
		return errLongLine
	}
	if errors.Is(readErr, io.EOF) {
		return nil
	}
	whole := bytes.LastIndexByte(b.text, '\n') + 1
	l.carry = append(l.carry[:0], b.text[whole:]...)
	b.text = b.text[:whole]
	return readErr
}

var errLongLine = errors.New("line too long")

func (l *list) emit(ctx context.Context, b *batch) error {
	s := l.scanner
	s.Totals.merge(&b.totals)
	var e Entry
	for _, k := range b.kept {
		place := Place{File: l.file, Row: l.rows + int(k.line) + 1}
		if k.noData {
			s.skip(place, NoData)
			continue
		}
		e = Entry{Place: place, Verdict: k.verdict, Input: b.text[k.start:k.end]}
		if err := s.emit(&e); err != nil {
			return err
		}
	}
	l.rows += b.lines
	s.tick(ctx)
	if s.stopped != nil {
		return s.stopped
	}
	if errors.Is(b.err, errLongLine) {
		return input.LongLine(l.file, l.rows+1)
	}
	return b.err
}
