// Package listener receives webhook deliveries over HTTP, commits each to an inbox
// before it answers, and passes events on to an application. It knows no SQL.
package listener

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/serve"
)

// A Listener verifies deliveries and answers 2xx only for those that are on disk.
type Listener struct {
	Store  *inbox.Store
	Policy delivery.Policy
	Now    func() time.Time

	// ForwardTo, if set, is the application that Sender passes each event to.
	ForwardTo *url.URL
	Sender    delivery.Sender

	// MetricsSocket, if set, serves /metrics.
	MetricsSocket net.Listener
	DroppedLines  func() int64 // of the log, for the metrics

	// None of these may block.
	OnReady    func()
	OnReceipt  func(Receipt)
	OnForward  func(Attempt)
	OnDrop     func(inbox.Record) // an event that was pending must not reach the application
	OnSetAside func(count int)    // so many pending events were signed by another secret
	OnMend     func(msg.Message)  // the log was tampered with, and a new one has been started

	intake   *inbox.Intake
	counts   counters
	bodies   bodyReader
	arrivals chan struct{} // wakes the forwarder
	via      string        // marks what this process forwards
	run      atomic.Int64
}

// Run serves until ctx is done, and then drains.
func (l *Listener) Run(ctx context.Context, socket net.Listener) error {
	intake, err := l.Store.Intake(ctx, inbox.Terms{Policy: l.Policy, Forwarding: l.ForwardTo != nil, OnMend: l.OnMend})
	if err != nil {
		return err
	}
	l.intake = intake
	l.bodies = newBodyReader()
	l.arrivals = make(chan struct{}, 1)
	l.via = "1.1 tffiscal-" + rand.Text()
	l.OnReady()
	return errors.Join(l.serve(ctx, socket), intake.Close())
}

func (l *Listener) serve(ctx context.Context, socket net.Listener) error {
	var beside sync.WaitGroup
	var displaced error
	ctx, stop := context.WithCancel(ctx)
	beside.Go(func() {
		displaced = l.tend(ctx)
		stop()
	})
	if l.ForwardTo != nil {
		beside.Go(func() { l.forward(ctx) })
	}
	if l.MetricsSocket != nil {
		// Deliveries go on without it, and whatever scrapes it will tell.
		beside.Go(func() { _ = serve.Run(ctx, l.MetricsSocket, l.metricsHandler()) })
	}
	err := serve.Run(ctx, socket, l)
	stop()
	beside.Wait()
	return errors.Join(err, displaced)
}

// tend looks after the inbox's files until ctx is done, or another listener has taken them.
func (l *Listener) tend(ctx context.Context) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(inbox.LookAgain):
		}
		if err := l.intake.Tend(); err != nil {
			return err
		}
	}
}
