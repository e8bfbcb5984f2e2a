package inbox

import (
	"cmp"
	"math"
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// A Receipt is what the listener did with a delivery.
type Receipt struct {
	Record
	Outcome Outcome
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
	case l.queue.do((*writer).checkRoom) != nil:
		w.WriteHeader(http.StatusServiceUnavailable)
	}
}

// answer takes a delivery, and returns its status.
func (l *Listener) answer(header func() http.Header, request *http.Request) int {
	arrived := l.Now()
	body, status := l.bodies.read(request)
	defer l.bodies.release(body)

	receipt := Receipt{Outcome: NotStored, Status: status}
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
	j := l.Policy.Judge(d)
	arrival := judged(l.Policy.Scheme, d, j)
	arrival.Header = l.Store.keep(l.Policy.Scheme, d.Header)
	credit := math.MaxInt
	if arrival.State == Refused {
		if j.Token == delivery.Unchecked && arrival.Refusal != Unsigned && l.hasUsualToken(arrival) {
			arrival.credit += tokenCredit
		}
		credit = arrival.credit
	}

	r := Receipt{Status: http.StatusOK}
	err := l.queue.doWithCredit(credit, func(w *writer) (err error) {
		r.Record = arrival
		w.this.run.add(arrival)
		r.Outcome, err = w.admit(&r.Record, acceptedState(l.ForwardTo != nil))
		return err
	})
	switch {
	case err != nil:
		arrival.State = ""
		return Receipt{Record: arrival, Outcome: NotStored, Status: http.StatusServiceUnavailable, Err: l.Store.failed(err)}
	case r.Outcome == NotProven:
		r.Status = http.StatusUnauthorized
	case r.Outcome == Accepted:
		l.noteToken(arrival)
	}
	if r.State == Pending {
		l.wake()
	}
	return r
}

func (r Record) token() string {
	return cmp.Or(r.Header.Get(delivery.TokenHeader), r.Header.Get(delivery.AltTokenHeader))
}

func (l *Listener) noteToken(r Record) {
	if r.HasToken() {
		l.usualToken.Store(new(r.token()))
	}
}

func (l *Listener) hasUsualToken(r Record) bool {
	usual := l.usualToken.Load()
	return usual != nil && *usual == r.token()
}
