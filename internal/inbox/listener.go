package inbox

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/serve"
)

// A Receipt is what the listener did with a delivery.
type Receipt struct {
	Record
	Outcome Outcome
	Status  int   // what it answered
	Err     error // why it could not store
	Run     int   // how many in a row have not been accepted, with this one
}

// A Listener verifies deliveries and answers 2xx only for those that are on disk.
type Listener struct {
	Store  *Store
	Policy delivery.Policy
	Now    func() time.Time

	// ForwardTo, if set, is the application that Sender passes each event to.
	ForwardTo *url.URL
	Sender    delivery.Sender

	OnReady   func()
	OnReceipt func(Receipt)
	OnForward func(Attempt)

	queue    *queue
	bodies   bodyReader
	arrivals chan struct{} // wakes the forwarder
	run      atomic.Int64
}

// Run serves until ctx is done, and then drains.
func (l *Listener) Run(ctx context.Context, socket net.Listener) error {
	w, err := l.Store.newWriter()
	if err != nil {
		return l.Store.failed(err)
	}
	l.Policy.Guarded = true
	l.queue, l.bodies, l.arrivals = startQueue(w), newBodyReader(), make(chan struct{}, 1)
	if err := l.queue.do(l.begin); err != nil {
		return l.Store.failed(errors.Join(err, l.queue.stop()))
	}
	l.OnReady()

	ctx, stop := context.WithCancel(ctx)
	var forwarding sync.WaitGroup
	if l.ForwardTo != nil {
		forwarding.Go(func() { l.forward(ctx) })
	}
	err = serve.Run(ctx, socket, l)
	stop()
	forwarding.Wait()
	return errors.Join(err, l.Store.failed(l.queue.stop()))
}

// begin records whether events are to be forwarded, for recheck, and makes retries due now, behind new events.
func (l *Listener) begin(w *writer) error {
	if _, err := w.exec(`UPDATE inbox SET forwarding = ?`, l.ForwardTo != nil); err != nil {
		return err
	}
	_, err := w.exec(`UPDATE events INDEXED BY by_due SET next_attempt = 1 WHERE state = 'pending' AND next_attempt > 1`)
	return err
}

func acceptedState(forwarding bool) State {
	if forwarding {
		return Pending
	}
	return Stored
}

func (l *Listener) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	switch {
	case request.Method == http.MethodPost:
	case request.URL.Path == "/healthz":
		return
	default:
		w.Header().Set("Allow", http.MethodPost)
		w.WriteHeader(http.StatusMethodNotAllowed)
		return
	}

	d := delivery.Delivery{Header: request.Header, Arrived: l.Now()}
	var status int
	d.Body, status = l.bodies.read(request)
	defer l.bodies.release(d.Body)
	receipt := Receipt{Record: Record{Delivery: delivery.Delivery{Arrived: d.Arrived}}, Outcome: NotStored, Status: status}
	if status == 0 {
		receipt = l.receive(d)
	} else {
		w.Header().Set("Connection", "close")
	}
	if receipt.Status == http.StatusOK {
		l.run.Store(0)
	} else {
		receipt.Run = int(l.run.Add(1))
	}
	// The answer leaves first, so that a slow reader of our output cannot make it late.
	w.Header().Set("Content-Length", "0")
	w.WriteHeader(receipt.Status)
	_ = http.NewResponseController(w).Flush()
	l.OnReceipt(receipt)
}

func (l *Listener) receive(d delivery.Delivery) Receipt {
	r := Receipt{Record: judged(l.Policy.Scheme, d, l.Policy.Judge(d)), Status: http.StatusOK}
	r.Header = l.Store.keep(l.Policy.Scheme, d.Header)
	err := l.queue.do(func(w *writer) (err error) {
		r.Outcome, err = w.admit(&r.Record, acceptedState(l.ForwardTo != nil))
		return err
	})
	switch {
	case err != nil:
		r.ID, r.State = 0, ""
		r.Outcome, r.Status, r.Err = NotStored, http.StatusServiceUnavailable, l.Store.failed(err)
	case r.Outcome == NotProven:
		r.Status = http.StatusUnauthorized
	case r.State == Pending:
		select {
		case l.arrivals <- struct{}{}:
		default:
		}
	}
	return r
}
