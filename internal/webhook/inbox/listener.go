package inbox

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
	"github.com/tffiscal-cli/tffiscal/internal/webhook/serve"
)

// A Listener verifies deliveries and answers 2xx only for those that are on disk.
type Listener struct {
	Store  *Store
	Policy delivery.Policy
	Now    func() time.Time

	// ForwardTo, if set, is the application that Sender passes each event to.
	ForwardTo *url.URL
	Sender    delivery.Sender

	// MetricsSocket, if set, serves /metrics.
	MetricsSocket net.Listener
	DroppedLines  func() int64 // of the log, for the metrics

	// None of these may block.
	OnReady   func()
	OnReceipt func(Receipt)
	OnForward func(Attempt)
	OnMend    func(msg.Message) // the log was tampered with, and a new one has been started

	queue    *queue
	counts   counters
	bodies   bodyReader
	arrivals chan struct{} // wakes the forwarder
	via      string        // marks what this process forwards
	run      atomic.Int64

	// usualToken is the digest of the token that the last accepted delivery had. With none
	// configured, it still tells the vendor's refused deliveries from a stranger's.
	usualToken atomic.Pointer[string]
}

// Run serves until ctx is done, and then drains.
func (l *Listener) Run(ctx context.Context, socket net.Listener) error {
	unlock, err := l.Store.lock(l.Policy.Scheme)
	if err != nil {
		return err
	}
	defer unlock()
	w, err := l.Store.newWriter()
	if err != nil {
		return l.Store.failed(err)
	}
	l.Policy.Guarded = true
	l.bodies = newBodyReader()
	l.arrivals = make(chan struct{}, 1)
	l.via = "1.1 tffiscal-" + rand.Text()
	l.queue = startQueue(w, l.mended)
	err = l.serve(ctx, socket)
	return l.Store.failed(errors.Join(err, l.queue.stop()))
}

func (l *Listener) serve(ctx context.Context, socket net.Listener) error {
	if err := l.queue.do(l.begin); err != nil {
		return err
	}
	for r, err := range l.Store.List(ctx, Filter{Scheme: l.Policy.Scheme, Limit: 1, WithBodies: true}) {
		if err != nil {
			return err
		}
		l.noteToken(r)
	}
	l.OnReady()

	var beside sync.WaitGroup
	defer beside.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if l.ForwardTo != nil {
		beside.Go(func() { l.forward(ctx) })
	}
	if l.MetricsSocket != nil {
		// Deliveries go on without it, and whatever scrapes it will tell.
		beside.Go(func() { _ = serve.Run(ctx, l.MetricsSocket, l.metricsHandler()) })
	}
	return serve.Run(ctx, socket, l)
}

// begin records whether events are to be forwarded, for recheck, and makes retries due now.
func (l *Listener) begin(w *writer) error {
	scheme := string(l.Policy.Scheme)
	_, err := w.exec(`INSERT INTO listeners (scheme, forwarding) VALUES (?1, ?2)
		ON CONFLICT DO UPDATE SET forwarding = ?2`, scheme, l.ForwardTo != nil)
	if err != nil {
		return err
	}
	_, err = w.exec(`UPDATE events INDEXED BY by_due SET next_attempt = `+dueNow+`
		WHERE state = 'pending' AND next_attempt > 1 AND scheme = ?`, scheme)
	return err
}

func (l *Listener) mended(damage error) {
	if errors.Is(damage, errLogMoved) {
		l.OnMend(msg.ListenLogMoved(l.Store.Path))
	} else {
		l.OnMend(msg.ListenLogOverwritten(l.Store.Path))
	}
}

func acceptedState(forwarding bool) State {
	if forwarding {
		return Pending
	}
	return Stored
}
