package listener

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

// A Receipt is what the listener did with a delivery.
type Receipt struct {
	inbox.Record
	Outcome inbox.Outcome
	Status  int   // what it answered
	Err     error // why it could not store
	Run     int   // how many in a row have not been accepted, with this one
}

func (l *Listener) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	switch {
	case request.Method == http.MethodPost:
		w.WriteHeader(l.answer(w.Header, request))
	case request.URL.Path != "/healthz":
		w.Header().Set("Allow", http.MethodPost)
		w.WriteHeader(http.StatusMethodNotAllowed)
	case l.intake.CheckRoom() != nil:
		w.WriteHeader(http.StatusServiceUnavailable)
	}
}

// answer takes a delivery, and returns its status.
func (l *Listener) answer(header func() http.Header, request *http.Request) int {
	arrived := l.Now()
	body, status := l.bodies.read(request)
	defer l.bodies.release(body)

	receipt := Receipt{Outcome: inbox.NotStored, Status: status}
	receipt.Arrived = arrived
	switch {
	case status != 0:
		header().Set("Connection", "close")
	case l.isOwn(request):
		// As a duplicate it would get a 200, and pass for forwarded.
		receipt.Status = http.StatusLoopDetected
		receipt.Err = fault.Usage.New(msg.ListenOwnAddress(l.ForwardTo.Host))
	default:
		receipt = l.receive(delivery.Delivery{Header: request.Header, Body: body, Arrived: arrived})
	}
	if receipt.Status == http.StatusOK {
		l.run.Store(0)
	} else {
		receipt.Run = int(l.run.Add(1))
	}
	l.counts.addDelivery(receipt.Outcome)
	l.OnReceipt(receipt)
	return receipt.Status
}

func (l *Listener) isOwn(request *http.Request) bool {
	return slices.ContainsFunc(request.Header["Via"], func(hops string) bool { return strings.Contains(hops, l.via) })
}

func (l *Listener) receive(d delivery.Delivery) Receipt {
	r := Receipt{Status: http.StatusOK}
	r.Record, r.Outcome, r.Err = l.intake.Receive(d)
	switch {
	case r.Err != nil:
		r.Status = http.StatusServiceUnavailable
	case r.Outcome == inbox.NotProven:
		r.Status = http.StatusUnauthorized
	case r.State == inbox.Pending:
		l.wake()
	}
	return r
}
