// Package rule reads what a test tells a sandbox to do, and finds the rule that
// applies to a call, a document or a delivery. It carries none of them out.
package rule

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Download is the route of a file's link, which is in no table of routes.
const Download = "download"

// MaxRules is how many a sandbox holds, besides its own. Each call is compared with all.
const MaxRules = 10_000

// A Rule makes something go wrong. It matches by each of its conditions that is not empty.
type Rule struct {
	Route, Event, ID, Empresa string
	Contains                  string // in the document that was sent
	Times                     int    // 0 is for good

	// What a call is answered.
	Status int
	Code   string // the error's
	Body   []byte // nil for the route's own shape
	Lose   bool
	Delay  time.Duration

	// How a task ends.
	Reject      string // a cStat, or [Usual]
	Fail, Stall bool

	Deliver Delivery

	forEachID bool // its times are counted for each document
}

// Usual stands for a rejection that is typical of the document.
const Usual = "usual"

// A Delivery is what is done with an event, other than sending it once.
type Delivery string

// The ways.
const (
	Twice Delivery = "twice"
	Hold  Delivery = "hold"
	Never Delivery = "never"
)

// An Aspect is one thing that a rule may decide. For each, the first rule that matches is the only one to act.
type Aspect int

// The aspects.
const (
	Answer Aspect = iota
	Delay
	Outcome
	Sending
)

func (r *Rule) decides(aspect Aspect) bool {
	switch aspect {
	case Answer:
		return r.Status != 0 || r.Lose
	case Delay:
		return r.Delay != 0
	case Outcome:
		return r.Reject != "" || r.Fail || r.Stall
	}
	return r.Deliver != ""
}

// A Subject is what a rule is matched with: a call, a task or an event.
type Subject struct {
	Route, Event, ID, Empresa string
	Body                      []byte
}

func (r *Rule) matches(aspect Aspect, s Subject) bool {
	fits := func(want, got string) bool { return want == "" || want == got }
	// An outcome with no route is that of issuing. It is not also that of cancelling.
	if aspect == Outcome && r.Route == "" && !startsTask(s.Route) {
		return false
	}
	return r.decides(aspect) && fits(r.Route, s.Route) && fits(r.Event, s.Event) && fits(r.ID, s.ID) &&
		fits(r.Empresa, s.Empresa) && bytes.Contains(s.Body, []byte(r.Contains))
}

func startsTask(route string) bool {
	return strings.HasSuffix(route, ".issue") || strings.HasSuffix(route, ".verify_xml")
}

// A Book holds the rules in force, and counts their uses. It is safe for concurrent use.
type Book struct {
	mu             sync.Mutex
	added, builtIn []*Rule
	used           map[use]int
}

type use struct {
	rule        *Rule
	aspect      Aspect
	empresa, id string
}

// NewBook has the given rules, and after them the built-in ones.
func NewBook(rules []*Rule) *Book {
	return &Book{added: slices.Clone(rules), builtIn: builtIn(), used: map[use]int{}}
}

// Add puts rules after those that were added before.
func (b *Book) Add(rules []*Rule) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.added)+len(rules) > MaxRules {
		return fault.TooLarge.New(msg.SandboxRuleTooMany(MaxRules))
	}
	b.added = append(b.added, rules...)
	return nil
}

// Take returns the rule that decides an aspect of a subject, and counts that use.
// With none, it returns the zero Rule.
func (b *Book) Take(aspect Aspect, s Subject) Rule {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, rules := range [][]*Rule{b.added, b.builtIn} {
		for _, r := range rules {
			if r.matches(aspect, s) && b.spend(r, aspect, s) {
				return *r
			}
		}
	}
	return Rule{}
}

func (b *Book) spend(r *Rule, aspect Aspect, s Subject) bool {
	if r.Times == 0 {
		return true
	}
	u := use{rule: r, aspect: aspect}
	if r.forEachID {
		u.empresa, u.id = s.Empresa, s.ID
	}
	b.used[u]++
	return b.used[u] <= r.Times
}
