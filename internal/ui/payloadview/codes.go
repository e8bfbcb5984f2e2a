package payloadview

import (
	"cmp"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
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
func CodeRows() ui.Columns { return ui.ColumnsOf(codeRecord{}) }

func (p Printer) recordOfCode(code codes.Code) codeRecord {
	return codeRecord{
		Code: code.Code, Kind: code.Kind, Document: code.Document, Meaning: p.T(code.Meaning),
		Field: p.T(code.Field), Path: code.Path, Item: code.Item, Cause: code.Cause, Advice: p.T(code.Advice),
		Source: code.Source, Reused: code.Reused,
	}
}

// Code prints one meaning of a code.
func (p Printer) Code(code codes.Code) {
	if p.Record(p.recordOfCode(code)) {
		return
	}
	c := ui.Card{Title: p.explained(code.Code, code)}
	c.Add(p.T(msg.CodeKindLabel()), p.T(msg.CodeKind(code.Kind, string(code.Document))))
	p.addWhereToLook(&c, code)
	c.Add(p.T(msg.CodeSourceLabel()), p.T(msg.CodeSource(code.Source)))
	c.Note(ui.Neutral, p.T(code.Advice))
	p.Show(c)
}

// Codes lists many codes, a line each.
func (p Printer) Codes(all []codes.Code) {
	var rows [][]string
	for _, code := range all {
		if p.Record(p.recordOfCode(code)) {
			continue
		}
		source := cmp.Or(string(code.Document), "SEFAZ")
		if code.Kind == codes.Platform {
			source = "TF Fiscal"
		}
		rows = append(rows, []string{code.Code, source, p.T(code.Meaning)})
	}
	if len(rows) > 0 {
		p.Table(p.Labels(msg.CodeColumnCode(), msg.CodeColumnSource(), msg.CodeColumnMeaning()), rows)
	}
}

// WithMeaning follows a code with its meaning of these kinds, if it has one.
func (p Printer) WithMeaning(code string, document payload.Document, kinds ...codes.Kind) string {
	known, _ := codes.Find(code, document, kinds...)
	return p.explained(code, known)
}

func (p Printer) explained(code string, known codes.Code) string {
	if known.Meaning.IsZero() {
		return code
	}
	return p.T(msg.CardCodeWithMeaning(code, known.Meaning))
}

// addWhereToLook puts the user's own JSON before SEFAZ's XML, which the user never sees.
func (p Printer) addWhereToLook(c *ui.Card, code codes.Code) {
	if code.Item > 0 {
		c.Add(p.T(msg.LabelItem()), strconv.Itoa(code.Item))
	}
	label := p.T(msg.LabelField())
	if code.Path != "" {
		c.Add(label, p.T(msg.CodePath(code.Path)))
		label = ""
	}
	c.Add(label, p.T(code.Field))
	if code.Reused {
		c.Note(ui.Caution, p.T(msg.CodeReused()))
	}
}
