// Package spool lets a server write lines without ever waiting for whoever reads them.
package spool

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const (
	size = 256 << 10 // bytes that may wait for a stream

	// lastWords is how long the end of a run waits for the stream.
	lastWords = 2 * time.Second
)

// A Spool holds whole lines for a goroutine that writes them.
type Spool struct {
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

// New starts a spool, which calls recovered each time that it has caught up after dropping lines.
func New(stream io.Writer, recovered func()) *Spool {
	s := &Spool{stream: stream, ended: make(chan struct{}), wake: make(chan struct{}, 1)}
	go s.drain(recovered)
	return s
}

func (s *Spool) Write(lines []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed || len(s.waiting)+len(lines) > size {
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

// Dropped returns how many lines have been lost.
func (s *Spool) Dropped() int64 { return s.dropped.Load() }

// Stream returns what the spool writes to, and its first failure. It is for after a [Spool.Close] that succeeded.
func (s *Spool) Stream() (io.Writer, error) { return s.stream, s.failure }

func (s *Spool) drop(lines []byte) { s.dropped.Add(int64(bytes.Count(lines, []byte("\n")))) }

func (s *Spool) drain(recovered func()) {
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
func (s *Spool) take() []byte {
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

func (s *Spool) send(lines []byte) {
	written, err := s.stream.Write(lines)
	s.drop(lines[written:])
	if s.failure == nil {
		s.failure = err
	}
}

// caughtUp reports, once, that the spool had overflowed.
func (s *Spool) caughtUp() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	overflowed := s.overflow
	s.overflow = false
	return overflowed
}

// Close reports whether everything was handed to the stream in time.
func (s *Spool) Close() bool {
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
