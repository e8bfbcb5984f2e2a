package ui

import (
	"sync/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/files/spool"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Log is a printer that never waits for its streams. What a reader is too slow for is dropped, and counted.
type Log struct {
	printer  *Printer
	out, err *spool.Spool
	reported atomic.Int64
}

// AsLog keeps the printer from waiting, from here on. It is for a server, which must go on answering.
func (p *Printer) AsLog() *Log {
	l := &Log{printer: p}
	p.mu.Lock()
	defer p.mu.Unlock()
	l.out = spool.New(p.Stdout.Writer, l.report)
	l.err = spool.New(p.Stderr.Writer, l.report)
	p.Stdout.Writer, p.Stderr.Writer = l.out, l.err
	return l
}

// Dropped returns how many lines have been lost.
func (l *Log) Dropped() int64 { return l.out.Dropped() + l.err.Dropped() }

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
	outEnded := l.out.Close()
	l.report()
	errEnded := l.err.Close()

	p.mu.Lock()
	defer p.mu.Unlock()
	if outEnded {
		p.Stdout.Writer, p.failure = l.out.Stream()
	}
	if errEnded {
		p.Stderr.Writer, _ = l.err.Stream()
	}
}
