package view

import (
	"cmp"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type codeRecord struct {
	Code     string           `json:"code"`
	Kind     codes.Kind       `json:"kind"`
	Document payload.Document `json:"document,omitempty"`
	Meaning  string           `json:"meaning"`
	Field    string           `json:"field,omitempty"`
	Path     string           `json:"path,omitempty"`
	Item     int              `json:"item,omitempty"`
	Cause    codes.Cause      `json:"cause,omitempty"`
	Advice   string           `json:"advice,omitempty"`
	Source   codes.Source     `json:"source"`
	Reused   bool             `json:"reused,omitempty"`
}

// CodeRows are the columns of the code command.
func CodeRows() Columns { return columnsOf(codeRecord{}) }

func (p *Printer) recordOfCode(code codes.Code) codeRecord {
	return codeRecord{
		Code: code.Code, Kind: code.Kind, Document: code.Document, Meaning: p.t(code.Meaning),
		Field: p.t(code.Field), Path: code.Path, Item: code.Item, Cause: code.Cause, Advice: p.t(code.Advice),
		Source: code.Source, Reused: code.Reused,
	}
}

// Code prints one meaning of a code.
func (p *Printer) Code(code codes.Code) {
	if record(p, p.recordOfCode(code)) {
		return
	}
	c := card{title: p.explained(code.Code, code)}
	c.add(p.t(msg.CodeKindLabel()), p.t(msg.CodeKind(code.Kind, string(code.Document))))
	p.addWhereToLook(&c, code)
	c.add(p.t(msg.CodeSourceLabel()), p.t(msg.CodeSource(code.Source)))
	c.note(neutral, p.t(code.Advice))
	p.show(c)
}

// Codes lists many codes, a line each.
func (p *Printer) Codes(all []codes.Code) {
	var rows [][]string
	for _, code := range all {
		if record(p, p.recordOfCode(code)) {
			continue
		}
		source := cmp.Or(string(code.Document), "SEFAZ")
		if code.Kind == codes.Platform {
			source = "TF Fiscal"
		}
		rows = append(rows, []string{code.Code, source, p.t(code.Meaning)})
	}
	if len(rows) > 0 {
		p.table(p.labels(msg.CodeColumnCode(), msg.CodeColumnSource(), msg.CodeColumnMeaning()), rows)
	}
}

// withMeaning follows a code with its meaning of these kinds, if it has one.
func (p *Printer) withMeaning(code string, document payload.Document, kinds ...codes.Kind) string {
	known, _ := codes.Find(code, document, kinds...)
	return p.explained(code, known)
}

func (p *Printer) explained(code string, known codes.Code) string {
	if known.Meaning.IsZero() {
		return code
	}
	return p.t(msg.CardCodeWithMeaning(code, known.Meaning))
}

// addWhereToLook puts the user's own JSON before SEFAZ's XML, which the user never sees.
func (p *Printer) addWhereToLook(c *card, code codes.Code) {
	if code.Item > 0 {
		c.add(p.t(msg.LabelItem()), strconv.Itoa(code.Item))
	}
	label := p.t(msg.LabelField())
	if code.Path != "" {
		c.add(label, p.t(msg.CodePath(code.Path)))
		label = ""
	}
	c.add(label, p.t(code.Field))
	if code.Reused {
		c.note(caution, p.t(msg.CodeReused()))
	}
}
