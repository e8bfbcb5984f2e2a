package probe

import (
	"fmt"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// An Expectation is what a receiver must or should do with a case.
type Expectation string

// The expectations. Falling short of a "should" is a warning.
const (
	MustAccept   Expectation = "must_accept"
	MustRefuse   Expectation = "must_refuse"
	ShouldAccept Expectation = "should_accept"
	ShouldRefuse Expectation = "should_refuse"
)

// A Case is one thing that is asked of a receiver.
type Case struct {
	Name   string
	Event  string // for the cases named "event"
	Expect Expectation

	malformed bool // its headers are broken, which a receiver should survive
	build     func() []delivery.Delivery
}

// ID names the case for scripts.
func (c Case) ID() string {
	if c.Name == "event" {
		return c.Name + ":" + c.Event
	}
	return c.Name
}

// CaseIDs lists a scheme's cases.
func CaseIDs(scheme sign.Scheme) []string {
	var ids []string
	for _, c := range (suite{Sender: delivery.Sender{Scheme: scheme}}).cases() {
		ids = append(ids, c.ID())
	}
	return ids
}

// A suite builds cases. Each delivery has its own event id and its own body.
type suite struct {
	delivery.Sender
	changes []change
}

func (s suite) cases() []Case {
	cases := []Case{s.accept("valid", func(body []byte) []byte { return body })}
	for _, event := range payload.Events() {
		if event.Scheme == s.Scheme && !event.Reserved {
			cases = append(cases, s.event("event", event.Name))
		}
	}
	if ping := delivery.SchemeOf(s.Scheme).Ping; ping != "" {
		cases = append(cases, s.event("ping", ping))
	}
	cases = append(cases, s.variations()...)
	return append(cases, s.forgeries()...)
}

func (s suite) sample(name string) delivery.Event {
	sample, _ := event.Sample(name, delivery.NewID(), s.Now())
	for _, c := range s.changes {
		if slices.Contains(c.events, name) {
			sample.Body, _ = event.Set(sample.Body, c.assignment) // it was tried on each of its events
		}
	}
	return sample
}

// usual is the scheme's first event, an authorization, whose body any serializer writes the same way.
func (s suite) usual() delivery.Event { return s.sample(event.SampleNames(s.Scheme)[0]) }

func (s suite) signed(event delivery.Event, skew time.Duration) delivery.Delivery {
	return s.Sign(event, delivery.Timestamp(s.Now().Add(skew)))
}

func (s suite) event(name, event string) Case {
	return Case{Name: name, Event: event, Expect: MustAccept, build: func() []delivery.Delivery {
		return []delivery.Delivery{s.signed(s.sample(event), 0)}
	}}
}

// accept signs the usual event after changing its body.
func (s suite) accept(name string, change func([]byte) []byte) Case {
	return Case{Name: name, Expect: MustAccept, build: func() []delivery.Delivery {
		event := s.usual()
		event.Body = change(event.Body)
		return []delivery.Delivery{s.signed(event, 0)}
	}}
}

// adding puts members at the end of a body's object.
func adding(members string) func([]byte) []byte {
	return func(body []byte) []byte { return fmt.Appendf(slices.Clone(body[:len(body)-1]), ",%s}", members) }
}
