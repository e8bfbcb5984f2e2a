package delivery

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Patience is how long both vendors wait for an answer.
const Patience = 10 * time.Second

// An Event is what stays the same across the attempts to deliver something.
type Event struct {
	Name string
	ID   string
	Body []byte
}

// EventOf returns a saved body as an event. A name or an id that is not given
// is the body's own, and an id that the body lacks is new.
func EventOf(body []byte, name, id string) Event {
	p, _ := payload.Parse(body)
	return Event{Name: cmp.Or(name, p.Event), ID: cmp.Or(id, p.EventID, NewID()), Body: body}
}

// NewID returns a fresh id in the platform's style: digits, and past 2^53, so
// that a receiver which reads it as a number is found out.
func NewID() string { return strconv.FormatInt(1e18+rand.Int64N(8e18), 10) }

// A Sender signs and posts deliveries as a vendor does.
type Sender struct {
	Scheme    sign.Scheme
	Secret    sign.Secret
	Token     sign.Secret // left out if zero
	Transport http.RoundTripper
	Now       func() time.Time
}

// Timestamp writes a time as a delivery carries it.
func Timestamp(t time.Time) string { return strconv.FormatInt(t.Unix(), 10) }

// Sign returns an event's delivery, with every header, for a timestamp.
func (s Sender) Sign(event Event, timestamp string) Delivery {
	header := http.Header{"Content-Type": {"application/json; charset=utf-8"}}
	set := func(name, value string) {
		// A name or an id may come from a body, which can hold what a header cannot.
		if name != "" && value != "" && httpguts.ValidHeaderFieldValue(value) {
			header.Set(name, value)
		}
	}
	scheme := SchemeOf(s.Scheme)
	set(scheme.EventIDHeader, event.ID)
	set(scheme.EventHeader, event.Name)
	set(scheme.DeliveryIDHeader, NewID())
	if scheme.HasToken() {
		set(TokenHeader, s.Token.Reveal())
		set(AltTokenHeader, s.Token.Reveal())
	}
	s.Scheme.SetStamp(header, sign.Stamp{Timestamp: timestamp, Signatures: []string{sign.Webhook(s.Secret, timestamp, event.Body)}})
	return Delivery{Header: header, Body: event.Body}
}

// An Answer is what became of one attempt.
type Answer struct {
	Status  int    // 0 if there was no answer
	Body    string // how it began, unless it was a 2xx
	Elapsed time.Duration
	Err     error // why there was none
}

// Accepted reports a 2xx, the only answer that the vendors count as delivered.
func (a Answer) Accepted() bool { return a.Status/100 == 2 }

// Send signs an event now and posts it.
func (s Sender) Send(ctx context.Context, target *url.URL, event Event) Answer {
	return s.Post(ctx, target, s.Sign(event, Timestamp(s.Now())))
}

// Post makes one attempt, with the vendors' patience, and follows no redirect.
func (s Sender) Post(ctx context.Context, target *url.URL, d Delivery) Answer {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target.String(), bytes.NewReader(d.Body))
	if err != nil {
		return Answer{Err: err}
	}
	request.Header = d.Header
	client := http.Client{
		Transport:     s.Transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	start := s.Now()
	response, err := client.Do(request)
	if err != nil {
		return Answer{Elapsed: s.Now().Sub(start), Err: err}
	}
	defer response.Body.Close()
	answer := Answer{Status: response.StatusCode, Elapsed: s.Now().Sub(start)}
	// Reading a short reply lets the connection be used again.
	body, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10))
	if !answer.Accepted() {
		answer.Body = string(body)
	}
	return answer
}
