package view

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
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

func keyRecordOf(e *keyscan.Entry) keyRecord {
	r := keyRecord{
		Input: withoutCPF(string(e.Input)), Chave: e.Key.String(), Valid: e.Valid(), Problems: e.Problems.Codes(), Warnings: e.Warnings.Codes(),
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
func (p *Printer) Key(e *keyscan.Entry) {
	if !record(p, keyRecordOf(e)) {
		p.print(p.out, p.render(p.out, p.keyCard(e)))
	}
}

func (p *Printer) keyCard(e *keyscan.Entry) card {
	const longestShown = 100
	r := keyRecordOf(e)
	shown := []rune(strings.TrimSpace(r.Input))
	if len(shown) > longestShown {
		shown = append(shown[:longestShown], '…')
	}
	if r.Chave != "" {
		shown = []rune(r.Chave)
	}
	c := card{tone: toneOf(r.Valid)}
	verdict := p.t(msg.KeysInvalid())
	if r.Valid {
		verdict = p.t(msg.KeysValid(e.Key.Fields().Document))
	}
	if r.Valid && len(r.Warnings) > 0 {
		c.tone = caution
	}
	c.title = spaced(p.keyPlace(e.Place), locale.Printable(string(shown)), verdict)

	for _, problem := range r.Problems {
		c.note(faint, p.problem(e, problem))
	}
	for _, warning := range r.Warnings {
		text := msg.KeysWarning(warning)
		if warning == string(keyscan.Duplicate) && e.First.File != "" {
			text = msg.KeysFirstAt(p.keyPlace(e.First), text)
		}
		c.note(caution, p.t(text))
	}
	return c
}

// problem adds SEFAZ's rejection for an NF-e or an NFC-e. The other documents answer 236 for every cause.
func (p *Printer) problem(e *keyscan.Entry, code string) string {
	text := msg.KeysProblem(code, e.Length)
	rejection := map[string]int{"check_digit": 236, "state": 614, "month": 616, "issuer": 617, "model": 618, "number": 619}[code]
	if model := e.Key.Fields().Model; rejection != 0 && (model == "55" || model == "65") {
		text = msg.KeysWithRejection(rejection, text)
	}
	return p.t(text)
}

func (p *Printer) keyPlace(at keyscan.Place) string {
	switch {
	case at.File == "":
		return ""
	case at.Sheet != "":
		return locale.Printable(at.File+"["+at.Sheet+"]:") + strconv.Itoa(at.Row)
	case at.File == input.Stdin:
		return p.t(msg.KeysLine(at.Row))
	}
	return locale.Printable(at.File) + ":" + strconv.Itoa(at.Row)
}

// KeyFields prints a key taken apart.
func (p *Printer) KeyFields(e *keyscan.Entry) {
	f := e.Key.Fields()
	if record(p, struct {
		keyRecord
		keyFieldsRecord
	}{keyRecordOf(e), keyFieldsRecord(f)}) {
		return
	}
	c := p.keyCard(e)
	add := func(label msg.Message, value string) { c.add(p.t(label), value) }
	if !e.Key.IsZero() {
		add(msg.KeysFieldModel(), annotated(f.Model, f.Document))
		add(msg.KeysFieldState(), annotated(f.State, f.UF))
		add(msg.KeysFieldMonth(), fmt.Sprintf("%d-%02d", f.Year, f.Month))
	}
	c.add("CNPJ", punctuate(f.CNPJ, cnpjPattern))
	c.add("CPF", punctuate(f.CPF, "###.###.###-##"))
	add(msg.KeysFieldSeries(), trimZeros(f.Series))
	add(msg.KeysFieldDevice(), f.Device)
	add(msg.KeysFieldNumber(), trimZeros(f.Number))
	add(msg.KeysFieldEmission(), annotated(f.Emission, p.emission(f, e.Warnings)))
	if emitter := msg.KeysEmitter(f.Emitter); p.words.Has(emitter) {
		f.Emitter = annotated(f.Emitter, p.t(emitter))
	}
	add(msg.KeysFieldEmitter(), f.Emitter)
	add(msg.KeysFieldSite(), f.Site)
	add(msg.KeysFieldCode(), f.Code)
	add(msg.KeysFieldDigit(), f.Digit)
	if strings.ContainsAny(e.Key.Fields().Emitter, "013") || isTaxOffices(f) {
		c.note(neutral, p.t(msg.KeysNotTheSender()))
	}
	p.show(c)
}

func isTaxOffices(f chave.Fields) bool { return f.Model == "55" && strings.HasPrefix(f.Series, "89") }

type keyFieldsRecord struct {
	State    string `json:"state,omitempty"`
	UF       string `json:"uf,omitempty"`
	Year     int    `json:"year,omitempty"`
	Month    int    `json:"month,omitempty"`
	CNPJ     string `json:"cnpj,omitempty"`
	CPF      string `json:"cpf,omitempty"`
	Model    string `json:"model,omitempty"`
	Document string `json:"document,omitempty"`
	Series   string `json:"series,omitempty"`
	Device   string `json:"device,omitempty"`
	Number   string `json:"number,omitempty"`
	Emission string `json:"emission,omitempty"`
	Emitter  string `json:"emitter,omitempty"`
	Site     string `json:"site,omitempty"`
	Code     string `json:"code,omitempty"`
	Digit    string `json:"digit,omitempty"`
}

// emission names a tpEmis. Only 2 differs between the models that use it.
func (p *Printer) emission(f chave.Fields, warnings chave.Findings) string {
	switch {
	case warnings&chave.EmissionType != 0 || f.Document == "" || f.Emission == "":
		return ""
	case f.Emission == "1":
		return p.t(msg.KeysEmissionNormal())
	case f.Emission == "9" || f.Emission == "2" && f.Model == "64":
		return p.t(msg.KeysEmissionOffline())
	case f.Emission == "2" && f.Model != "55" && f.Model != "65":
		return p.t(msg.KeysEmissionContingency())
	}
	return map[string]string{"2": "FS", "3": "NFF", "4": "EPEC", "5": "FS-DA", "6": "SVC-AN", "7": "SVC-RS", "8": "SVC-SP"}[f.Emission]
}

func annotated(code, name string) string {
	if name == "" {
		return code
	}
	return code + " (" + name + ")"
}

func trimZeros(number string) string {
	if number == "" {
		return ""
	}
	return strings.TrimLeft(number[:len(number)-1], "0") + number[len(number)-1:]
}

const cnpjPattern = "##.###.###/####-##"

// punctuate fills each # of a pattern with the next character of an id.
func punctuate(id, pattern string) string {
	if len(id) != strings.Count(pattern, "#") {
		return id
	}
	for _, c := range id {
		pattern = strings.Replace(pattern, "#", string(c), 1)
	}
	return pattern
}

// KeyTotals closes a scan. For scripts it is printed only when it is all that was asked for.
func (p *Printer) KeyTotals(t *keyscan.Totals, alone bool) {
	problems, warnings := maps.Collect(t.Problems.Each), maps.Collect(t.Warnings.Each)
	for note, n := range t.Notes {
		warnings[string(note)] = n
	}
	if p.ForScripts() {
		if alone {
			record(p, struct {
				Total      int            `json:"total"`
				Valid      int            `json:"valid"`
				Invalid    int            `json:"invalid"`
				Problems   map[string]int `json:"problems"`
				Warnings   map[string]int `json:"warnings"`
				Files      int            `json:"files"`
				Skipped    int            `json:"skipped"`
				Unreadable int            `json:"unreadable"`
			}{t.Keys, t.Keys - t.Invalid, t.Invalid, problems, warnings, t.Files, t.Skipped, t.Unreadable})
		} else if t.Skipped > 0 {
			p.Warn(msg.KeysTotalSkipped(t.Skipped))
		}
		return
	}

	c := card{tone: toneOf(t.Invalid == 0 && t.Unreadable == 0)}
	c.title = p.t(msg.UnitSummary([]msg.Message{
		msg.KeysTotalValid(t.Keys - t.Invalid), msg.KeysTotalInvalid(t.Invalid),
	}, msg.KeysTotalKeys(t.Keys)))
	for code, n := range t.Problems.Each {
		c.add(p.t(msg.KeysShort(code)), strconv.Itoa(n))
	}
	for _, code := range slices.Sorted(maps.Keys(warnings)) {
		c.add(p.t(msg.KeysAsWarning(msg.KeysShort(code))), strconv.Itoa(warnings[code]))
	}
	for _, n := range []count{{msg.KeysTotalSkipped, t.Skipped}, {msg.KeysTotalUnreadable, t.Unreadable}} {
		if n.n > 0 {
			c.note(caution, p.t(n.say(n.n)))
		}
	}
	if !alone && (t.Invalid > 0 || len(t.Notes) > 0 || t.Files == 0) {
		p.print(p.out, "\n")
	}
	p.print(p.out, p.render(p.out, c))
}

// Chave prints a key alone.
func (p *Printer) Chave(key string) {
	if !record(p, struct {
		Chave string `json:"chave"`
		Digit string `json:"digit"`
	}{key, key[len(key)-1:]}) {
		p.send(p.out, key+"\n")
	}
}
