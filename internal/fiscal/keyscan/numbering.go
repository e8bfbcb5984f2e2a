package keyscan

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A Numbering gathers keys to find the gaps and repeats in each series.
//
// It holds eight bytes for a key: keys are put on shelves by their series and the high
// bits of their number, so that all else about one fits a word, and the words sort by number.
type Numbering struct {
	Services int // keys of NFS-e, whose numbers are the tax authority's to give

	series  map[string]*series // by issuer, model and series, as they stand in a key
	voided  map[string][]voiding
	keyless []Entry // rejected documents that state only their series and number
}

type series struct {
	sample  chave.Key
	stated  environment // each that some key was given
	shelves map[int][]word
}

// A word is the low bits of a key's number, the rest of the key, its environment and its fate.
type word uint64

const (
	fateBits  = 2
	markBits  = fateBits + 2
	belowBits = markBits + 50 // 15 digits: the state, the month, and all after the number but the check digit
	lowBits   = 64 - belowBits
)

func (w word) fate() fate               { return fate(w % (1 << fateBits)) }
func (w word) environment() environment { return environment(w % (1 << markBits) >> fateBits) }

// A voiding is numbers that SEFAZ has been told will never be used.
type voiding struct {
	first, last int
	environment environment
}

// Number scans the inputs into a Numbering. It visits only the invalid keys, whose numbers cannot be trusted.
func (s *Scanner) Number(ctx context.Context, in Inputs) (*Numbering, error) {
	n := &Numbering{series: map[string]*series{}, voided: map[string][]voiding{}}
	visit := s.Visit
	s.numbering, s.Detail = n, AllEntries
	s.Visit = func(e *Entry) error {
		if !e.Valid() {
			return visit(e)
		}
		n.add(e)
		return nil
	}
	err := s.Run(ctx, in)
	s.numbering = nil
	for i := 0; i < len(n.keyless) && err == nil; i++ {
		if !n.place(n.keyless[i].statement) {
			err = s.count(ctx, &n.keyless[i])
		}
	}
	if err == nil && len(n.series) == 0 && s.Totals.Invalid+s.Totals.Unreadable == 0 {
		err = fault.NoInput.New(msg.KeysGapsNoSeries())
	}
	return n, err
}

// add takes a valid key. One that is only cited is not the numbering's concern.
func (n *Numbering) add(e *Entry) {
	const issuerAt, modelAt, seriesAt = 6, 20, 22
	if e.Reference {
		return
	}
	if e.NFSe != nil {
		n.Services++
		return
	}
	text := e.Key.String()
	numberAt, numberEnd := 25, 34
	if text[modelAt:seriesAt] == "59" { // a CF-e SAT is numbered by its device
		numberAt, numberEnd = 31, 37
	}
	name, number, said := text[issuerAt:numberAt], value(text[numberAt:numberEnd]), e.statement
	s := n.series[name]
	if s == nil {
		s = &series{sample: e.Key, shelves: map[int][]word{}}
		n.series[strings.Clone(name)] = s
	}
	if said.fate == voided {
		name := strings.Clone(name)
		n.voided[name] = append(n.voided[name], voiding{int(number), int(number), said.environment})
		said.fate = rejected
	}
	s.put(number, value(text[:issuerAt])*1e9+value(text[numberEnd:chave.Size-1]), said)
}

func (s *series) put(number, rest uint64, said statement) {
	shelf := int(number >> lowBits)
	marks := uint64(said.environment)<<fateBits | uint64(said.fate)
	s.shelves[shelf] = append(s.shelves[shelf], word(number<<belowBits|rest<<markBits|marks))
	s.stated |= said.environment
}

func value(digits string) (n uint64) {
	for i := range len(digits) {
		n = n*10 + uint64(digits[i]-'0')
	}
	return n
}

// void closes some numbers of a series, whose fields may lack their leading zeros.
func (n *Numbering) void(issuer, model, series string, v voiding) {
	name := fmt.Sprintf("%014s%02s%03s", strings.ToUpper(issuer), model, series)
	n.voided[name] = append(n.voided[name], v)
}

// holds keeps a rejected document that has no key, until every series is known.
func (n *Numbering) holds(e *Entry) bool {
	if n == nil || e.Problems != chave.Empty || !e.statement.standsForKey() {
		return false
	}
	n.keyless = append(n.keyless, Entry{Place: e.Place, Verdict: e.Verdict, statement: e.statement})
	return true
}

func (s statement) standsForKey() bool { return s.fate == rejected && s.number != "" && s.series != "" }

// place puts a document with no key in its series, unless there are several that it could be in, or none.
func (n *Numbering) place(said statement) bool {
	var found []*series
	for _, s := range n.series {
		f := s.sample.Fields()
		if f.Series == fmt.Sprintf("%03s", said.series) && (said.document == "" || said.document == f.Document) {
			found = append(found, s)
		}
	}
	number, err := strconv.ParseUint(said.number, 10, 30)
	if len(found) != 1 || err != nil || number == 0 {
		return false
	}
	found[0].put(number, 0, said)
	return true
}
