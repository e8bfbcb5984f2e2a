package books

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A State is what the books make of a document.
type State string

// The states. A document has the first that applies, but for the last two, which take the place of another.
const (
	Altered      State = "altered"
	Cancelled    State = "cancelled"
	Denied       State = "denied"
	Invalid      State = "invalid"
	Test         State = "test"
	NoProtocol   State = "no_protocol"
	Authorized   State = "authorized"
	Duplicate    State = "duplicate"
	OtherCompany State = "other_company"
)

// Fails reports whether the file itself is at fault.
func (s State) Fails() bool { return s == Altered || s == Invalid }

// rank is higher for the state that has more right to speak for a key.
func (s State) rank() int {
	return slices.Index([]State{Duplicate, Altered, Cancelled, Denied, Invalid, NoProtocol, OtherCompany, Test, Authorized}, s)
}

// stands reports whether a document in this state is in force.
func (o *Options) stands(s State) bool { return s == Authorized || s == Test && !o.Production }

func (o *Options) stateOf(r *fiscalxml.Result, badAmount bool) State {
	isTest := r.Environment != payload.Producao
	switch {
	case !r.Proven():
		return Altered
	case r.Has(fiscalxml.Cancelled):
		return Cancelled
	case r.Has(fiscalxml.NotAuthorized):
		return Denied
	case badAmount || faultOf(r) != "":
		return Invalid
	case r.Has(fiscalxml.NoProtocol) && (!isTest || !o.Production): // where tests are added up, a draft is still not
		return NoProtocol
	case isTest:
		return Test
	}
	return Authorized
}

// faultOf returns the first problem that has no state of its own further down.
func faultOf(r *fiscalxml.Result) fiscalxml.Problem {
	for _, p := range r.Problems {
		if p != fiscalxml.NotProduction && p != fiscalxml.NoProtocol {
			return p
		}
	}
	return ""
}

// settle gives each document its state. A copy whose signature fails is never hidden behind one that holds.
func (b *Books) settle() {
	type content struct {
		digest fiscalxml.Digest
		proven bool
	}
	best := make(map[content]*entry, len(b.entries))
	for i := range b.entries {
		e := &b.entries[i]
		e.state = b.stateOf(e.result, e.badAmount)
		same := content{e.result.Digest, e.result.Proven()}
		switch other := best[same]; {
		case other == nil:
			best[same] = e
		case e.beats(other):
			best[same], other.state = e, Duplicate
		default:
			e.state = Duplicate
		}
	}
	for _, e := range best {
		if e.direction == "" && !e.state.Fails() {
			e.state = OtherCompany
		}
	}
}

// beats prefers, of two copies in one state, the one that has its own protocol: it is the file to keep.
func (e *entry) beats(other *entry) bool {
	if e.state == other.state {
		return e.answered && !other.answered
	}
	return e.state.rank() > other.state.rank()
}

// isCovered knows the documents that are added up.
func isCovered(document string) bool {
	return slices.Contains([]string{"NF-e", "NFC-e", "CT-e", "CT-e OS", doctype.NFSe}, document)
}

// A Direction is which way the goods or the service went.
type Direction string

// The directions.
const (
	Out Direction = "out"
	In  Direction = "in"
)

// Customer returns the party that is billed: a service's taker, or else the recipient.
func (d *Document) Customer() fiscalxml.Party { return customerOf(d.Content) }

func customerOf(c *fiscalxml.Content) fiscalxml.Party {
	if c.Taker != (fiscalxml.Party{}) {
		return c.Taker
	}
	return c.Recipient
}

// directionOf is empty for a company that is neither side. One that only sends or receives a freight's cargo buys nothing.
func directionOf(c *fiscalxml.Content, company string) Direction {
	isIssuer := company == "" || c.Issuer.ID() == company
	switch {
	case !isIssuer && customerOf(c).ID() != company:
		return ""
	case isIssuer == c.Entry:
		return In
	}
	return Out
}
