package remoteview

import (
	"encoding/json"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Done is a call that the API carried out, whose reply has no shape that we can rely on.
type Done struct {
	Kind     string // what was done, as JSON names it
	Title    msg.Message
	Document payload.Document
	ID       string
	Empresa  string // whose document it is
	File     string // where something was saved
	Reply    []byte
	Next     []msg.Message
	Form
}

type doneRecord struct {
	Kind     string           `json:"kind"`
	OK       bool             `json:"ok"`
	Document payload.Document `json:"document,omitempty"`
	ID       string           `json:"id,omitempty"`
	Empresa  string           `json:"empresa_id,omitempty"`
	File     string           `json:"file,omitempty"`
	Raw      json.RawMessage  `json:"raw,omitempty"`
}

func (d Done) record() doneRecord {
	r := doneRecord{Kind: d.Kind, OK: true, Document: d.Document, ID: d.ID, Empresa: d.Empresa, File: d.File}
	if reply := ui.MaskCredentials(d.Reply); payload.Check(reply) == nil {
		r.Raw = reply
	}
	return r
}

// Done prints such a call, with all of its reply.
func (p Printer) Done(d Done) {
	r := d.record()
	if !p.Record(r) {
		p.showDone(d, r, ui.Good)
	}
}

func (p Printer) showDone(d Done, r doneRecord, t ui.Tone) {
	if d.Brief {
		p.Line(t, d.line(d.Empresa, p.T(d.Title)))
		return
	}
	c := ui.Card{Tone: t, Title: p.T(d.Title)}
	if r.Raw != nil {
		p.AddJSON(&c, "", r.Raw)
	}
	for _, next := range d.Next {
		c.Note(ui.Neutral, p.T(next))
	}
	p.Show(c)
}

// Company prints what the API says of a company.
func (p Printer) Company(company platform.Company, title msg.Message, next ...msg.Message) {
	p.Done(Done{Kind: "company", Title: title, ID: company.ID, Reply: company.Raw, Next: next})
}

type lookupRecord struct {
	doneRecord
	Name      string `json:"name,omitempty"`
	Situation string `json:"situation,omitempty"`
}

// LookupRows are the columns of a report of lookups.
func LookupRows() ui.Columns { return withoutCompany(ui.ColumnsOf(lookupRecord{}, ui.IDFailure{})) }

// Taxpayer prints what was found under a CNPJ or a CPF.
func (p Printer) Taxpayer(kind string, found platform.Taxpayer, brief bool) {
	d := Done{Kind: "lookup", ID: found.ID, Title: msg.DocumentFound(kind, found.ID), Reply: found.Raw, Form: Form{Brief: brief}}
	r := d.record()
	if p.Record(lookupRecord{doneRecord: r, Name: found.Name, Situation: found.Situation}) {
		return
	}
	if brief {
		d.Title = msg.Verbatim(ui.Spaced(found.ID, found.Situation, found.Name))
	}
	p.showDone(d, r, ui.Good)
}
