package fiscalview

import (
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

type keyRecord struct {
	Input    string   `json:"input"`
	Chave    string   `json:"chave"`
	Valid    bool     `json:"valid"`
	Problems []string `json:"problems"`
	Warnings []string `json:"warnings"`
	placeRecord
	Reference bool        `json:"reference,omitempty"`
	First     placeRecord `json:"duplicate_of,omitzero"`
}

type placeRecord struct {
	File  string `json:"file,omitempty"`
	Sheet string `json:"sheet,omitempty"`
	Row   int    `json:"row,omitempty"`
}

// KeyRows are the columns of [Printer.Key].
func KeyRows() ui.Columns { return ui.ColumnsOf(keyRecord{}, ui.FileFailure{}) }

func keyRecordOf(e *keyscan.Entry) keyRecord {
	r := keyRecord{
		Input: withoutCPF(string(e.Input)), Chave: e.Chave(), Valid: e.Valid(),
		Problems: e.Problems.Codes(), Warnings: e.Warnings.Codes(),
		placeRecord: placeRecord(e.Place), Reference: e.Reference, First: placeRecord(e.First),
	}
	for _, note := range e.Notes {
		r.Warnings = append(r.Warnings, string(note))
	}
	return r
}

// withoutCPF masks the consumer's CPF that a QR code may hold after its key: any field of 11 digits.
func withoutCPF(text string) string {
	const cpfSize = 11
	if !strings.ContainsAny(text, "|?%") {
		return text
	}
	masked := []byte(text)
	for start, i := 0, 0; i <= len(masked); i++ {
		if i < len(masked) && masked[i] >= '0' && masked[i] <= '9' {
			continue
		}
		if i-start == cpfSize {
			copy(masked[start:], strings.Repeat("*", cpfSize))
		}
		start = i + 1
	}
	return string(masked)
}

// Key prints whether a key is valid, and what is wrong with it.
func (p Printer) Key(e *keyscan.Entry) {
	if !p.Record(keyRecordOf(e)) {
		p.Print(p.Stdout, p.Render(p.Stdout, p.keyCard(e)))
	}
}

func (p Printer) keyCard(e *keyscan.Entry) ui.Card {
	const longestShown = 100
	r := keyRecordOf(e)
	shown := []rune(strings.TrimSpace(r.Input))
	if len(shown) > longestShown {
		shown = append(shown[:longestShown], '…')
	}
	if r.Chave != "" {
		shown = []rune(r.Chave)
	}
	c := ui.Card{Tone: ui.ToneOf(r.Valid)}
	verdict := p.T(msg.KeysInvalid())
	if r.Valid {
		verdict = p.T(msg.KeysValid(fieldsOf(e).Document))
	}
	if r.Valid && len(r.Warnings) > 0 {
		c.Tone = ui.Caution
	}
	c.Title = ui.Spaced(p.keyPlace(e.Place), locale.Printable(string(shown)), verdict)

	for _, problem := range r.Problems {
		c.Note(ui.Faint, p.problem(e, problem))
	}
	for _, warning := range r.Warnings {
		text := p.forNFSe(e, warning, msg.KeysWarning(warning))
		if warning == string(keyscan.Duplicate) && e.First.File != "" {
			text = msg.KeysFirstAt(text, p.keyPlace(e.First))
		}
		c.Note(ui.Caution, p.T(text))
	}
	return c
}

// problem adds SEFAZ's rejection for an NF-e or an NFC-e. The other documents answer 236 for every cause.
func (p Printer) problem(e *keyscan.Entry, code string) string {
	text := p.forNFSe(e, code, msg.KeysProblem(code, e.Length))
	if code == "length" && e.Length > chave.NFSeSize-2 && e.Length != chave.NFSeSize {
		text = msg.KeysEitherLength(e.Length)
	}
	rejections := map[string]int{"check_digit": 236, "state": 614, "month": 616, "issuer": 617, "model": 618, "number": 619}
	rejection := rejections[code]
	if model := e.Key.Fields().Model; rejection != 0 && (model == "55" || model == "65") {
		text = msg.KeysWithRejection(text, rejection)
	}
	return p.T(text)
}

// forNFSe rewords a finding whose usual words name the positions of a shorter key.
func (p Printer) forNFSe(e *keyscan.Entry, code string, usual msg.Message) msg.Message {
	if text := msg.KeysService(code); e.NFSe != nil && p.Words.Has(text) {
		return text
	}
	return usual
}

func (p Printer) keyPlace(at keyscan.Place) string {
	place := at.File
	switch {
	case at.Sheet != "":
		place += "[" + at.Sheet + "]"
	case at.File == input.Stdin:
		return p.T(msg.KeysLine(at.Row))
	}
	if at.Row != 0 {
		place += ":" + strconv.Itoa(at.Row)
	}
	return locale.Printable(place)
}

type chaveRecord struct {
	Chave string `json:"chave"`
	Digit string `json:"digit"`
}

// ChaveRows are the columns of [Printer.Chave].
func ChaveRows() ui.Columns { return ui.ColumnsOf(chaveRecord{}) }

// DigitRows add those of an input that could not be completed.
func DigitRows() ui.Columns { return ui.ColumnsOf(chaveRecord{}, ui.IDFailure{}) }

// Chave prints a key alone.
func (p Printer) Chave(key string) {
	if !p.Record(chaveRecord{Chave: key, Digit: key[len(key)-1:]}) {
		p.Send(p.Stdout, key+"\n")
	}
}
