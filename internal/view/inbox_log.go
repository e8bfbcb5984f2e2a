package view

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const (
	spoolSize = 256 << 10 // bytes that may wait for a stream

	// lastWords is how long the end of a run waits for each stream.
	lastWords = 2 * time.Second
)

// A Log is a printer that never waits for its streams. What a reader is too slow for is dropped, and counted.
type Log struct {
	printer  *Printer
	out, err *spool
	reported atomic.Int64
}

// AsLog keeps the printer from waiting, from here on. It is for a server, which must go on answering.
func (p *Printer) AsLog() *Log {
	l := &Log{printer: p}
	p.mu.Lock()
	defer p.mu.Unlock()
	l.out = newSpool(p.out.Writer, l.report)
	l.err = newSpool(p.err.Writer, l.report)
	p.out.Writer, p.err.Writer = l.out, l.err
	return l
}

// Dropped returns how many lines have been lost.
func (l *Log) Dropped() int64 { return l.out.dropped.Load() + l.err.dropped.Load() }

// report warns of the lines that were lost since it last did.
func (l *Log) report() {
	dropped := l.Dropped()
	if lost := dropped - l.reported.Swap(dropped); lost > 0 {
		l.printer.Warn(msg.ListenLinesDropped(int(lost)))
	}
}

// Close writes what is waiting, unless a stream is stuck. A stream that works is the printer's own again.
func (l *Log) Close() {
	p := l.printer
	outEnded := l.out.close()
	l.report()
	errEnded := l.err.close()

	p.mu.Lock()
	defer p.mu.Unlock()
	if outEnded {
		p.out.Writer = l.out.stream
		p.failure = l.out.failure
	}
	if errEnded {
		p.err.Writer = l.err.stream
	}
}

// A spool holds whole lines for a goroutine that writes them.
type spool struct {
	stream  io.Writer
	dropped atomic.Int64
	ended   chan struct{}
	failure error // the stream's first; to be read once ended

	mu       sync.Mutex
	waiting  []byte
	sending  []byte
	overflow bool
	closed   bool
	wake     chan struct{}
}

func newSpool(stream io.Writer, recovered func()) *spool {
	s := &spool{stream: stream, ended: make(chan struct{}), wake: make(chan struct{}, 1)}
	go s.drain(recovered)
	return s
}

func (s *spool) Write(lines []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed || len(s.waiting)+len(lines) > spoolSize {
		s.drop(lines)
		s.overflow = true
		return len(lines), nil
	}
	s.waiting = append(s.waiting, lines...)
	select {
	case s.wake <- struct{}{}:
	default:
	}
	return len(lines), nil
}

func (s *spool) drop(lines []byte) { s.dropped.Add(int64(bytes.Count(lines, []byte("\n")))) }

func (s *spool) drain(recovered func()) {
	defer close(s.ended)
	for range s.wake {
		for lines := s.take(); len(lines) > 0; lines = s.take() {
			s.send(lines)
		}
		if s.caughtUp() {
			recovered()
		}
	}
}

// take returns whole lines, within what a pipe writes all at once, so that a stuck reader is never left half of one.
func (s *spool) take() []byte {
	const atomicWrite = 4096
	s.mu.Lock()
	defer s.mu.Unlock()
	end := bytes.LastIndexByte(s.waiting[:min(len(s.waiting), atomicWrite)], '\n') + 1
	if end == 0 {
		end = len(s.waiting)
	}
	lines := s.waiting[:end]
	s.waiting = s.waiting[end:]
	s.sending = lines
	return lines
}

func (s *spool) send(lines []byte) {
	written, err := s.stream.Write(lines)
	s.drop(lines[written:])
	if s.failure == nil {
		s.failure = err
	}
}

// caughtUp reports, once, that the spool had overflowed.
func (s *spool) caughtUp() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	overflowed := s.overflow
	s.overflow = false
	return overflowed
}

// close reports whether everything was handed to the stream in time.
func (s *spool) close() bool {
	s.mu.Lock()
	s.closed = true
	close(s.wake)
	s.mu.Unlock()
	select {
	case <-s.ended:
		return true
	case <-time.After(lastWords):
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.drop(s.sending)
	s.drop(s.waiting)
	s.waiting = nil
	return false
}
