// Package books keeps a period's fiscal documents: which of them count, what they add up to, and where
// a list differs. It takes its verdicts from fiscalxml, and leaves the signer's chain out of them.
package books

import (
	"cmp"
	"context"
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
)

// Options say whose books they are, and which documents go in.
type Options struct {
	Company    string // a CNPJ or a CPF; with none, each document is seen from its issuer's side
	Production bool   // a test document is not added up
	Filter     Filter
	Items      bool // keep what [Books.Items] needs
}

// Books are the documents of a run, in input order. What they say waits on a shelf, so memory holds only the verdicts.
type Books struct {
	Options
	Run     *fiscalxml.Run
	Summary Summary

	entries []entry
	heads   shelf[head]
	items   shelf[[]fiscalxml.Item]
}

// An entry is what stays in memory of a document that the filter let in.
type entry struct {
	result    *fiscalxml.Result
	state     State
	direction Direction
	badAmount bool
	answered  bool // its own file has its protocol
}

// A head is a document less its items, which are summed by CFOP.
type head struct {
	Content fiscalxml.Content
	Lines   []Line
}

// A Document is what one says, and what the books make of it.
type Document struct {
	*fiscalxml.Content
	Result    *fiscalxml.Result
	State     State
	Direction Direction // empty if the company has no part in it
	Counted   bool      // it is added up

	lines []Line
}

// A packed document is ready for the shelves. It has no head if it is an event, or the filter left it out.
type packed struct {
	entry
	head, items []byte
}

// Read judges every file, and calls progress after each. The books must be closed.
func Read(ctx context.Context, files iter.Seq2[input.File, error], o Options, progress func()) (*Books, error) {
	b := &Books{Options: o}
	take := func(file fiscalxml.File, documents []packed) error {
		progress()
		for i, p := range documents {
			p.result = &file.Results[i]
			b.shelve(p)
		}
		return b.Err()
	}
	var err error
	b.Run, err = fiscalxml.Judge(ctx, fiscalxml.Verifier{NeedProtocol: true, Production: o.Production}, files, b.pack, take)
	if err == nil {
		b.settle()
		b.summarize(ctx)
		err = b.Err()
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func (b *Books) pack(d *fiscalxml.Document) (p packed) {
	c := d.Content()
	if c.Document == fiscalxml.Event || !b.Filter.admits(c) {
		return p
	}
	p.entry = entry{direction: directionOf(c, b.Company), badAmount: c.BadAmount, answered: c.Reply.CStat != ""}
	if b.Options.Items {
		p.items = encode(&c.Items)
	}
	lines := linesOf(c)
	c.Items = nil
	p.head = encode(&head{*c, lines})
	return p
}

func (b *Books) shelve(p packed) {
	switch {
	case p.result.Document == fiscalxml.Event:
		b.Summary.Events++
	case p.head == nil:
		b.Summary.FilteredOut++
	default:
		b.entries = append(b.entries, p.entry)
		b.heads.add(p.head)
		if p.items != nil {
			b.items.add(p.items)
		}
	}
}

// Documents yields each, without its items. If it ends early, [Books.Err] says why.
func (b *Books) Documents(ctx context.Context) iter.Seq[*Document] {
	return func(yield func(*Document) bool) {
		heads := b.heads.open(ctx)
		for _, e := range b.entries {
			h, ok := heads.next()
			if !ok {
				return
			}
			d := &Document{Content: &h.Content, Result: e.result, State: e.state, Direction: e.direction, lines: h.Lines}
			d.Counted = b.stands(e.state) && isCovered(d.Document)
			d.Reply.CStat = cmp.Or(e.result.CStat, d.Reply.CStat) // which another file may have given
			d.Reply.Protocol = cmp.Or(d.Reply.Protocol, e.result.ProtocolNumber)
			if !yield(d) {
				return
			}
		}
	}
}

// An Item is one line of a document.
type Item struct {
	*fiscalxml.Item
	Of *Document
}

// Items yields those of every document, whatever its state.
func (b *Books) Items(ctx context.Context) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		shelved := b.items.open(ctx)
		for d := range b.Documents(ctx) {
			items, ok := shelved.next()
			if !ok {
				return
			}
			for i := range *items {
				item := &(*items)[i]
				item.CFOP = cmp.Or(item.CFOP, d.CFOP)
				if !yield(Item{item, d}) {
					return
				}
			}
		}
	}
}

// An Instalment is a payment that a document makes due.
type Instalment struct {
	fiscalxml.Instalment
	Of *Document
}

// Instalments yields those of the documents that are added up, since nothing is owed on the others.
func (b *Books) Instalments(ctx context.Context) iter.Seq[Instalment] {
	return func(yield func(Instalment) bool) {
		for d := range b.Documents(ctx) {
			for _, due := range d.Instalments {
				if d.Counted && !yield(Instalment{due, d}) {
					return
				}
			}
		}
	}
}

// Sound reports whether every file was read, and no document is altered or invalid.
func (b *Books) Sound() bool { return len(b.Summary.Failures)+b.Run.Totals.Unreadable == 0 }

// Err returns what cut a listing short.
func (b *Books) Err() error { return cmp.Or(b.heads.err, b.items.err) }

// Close frees the shelves.
func (b *Books) Close() {
	b.heads.close()
	b.items.close()
}
