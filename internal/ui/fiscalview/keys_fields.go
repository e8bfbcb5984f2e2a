package fiscalview

import (
	"fmt"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

type keyApartRecord struct {
	keyRecord
	keyFieldsRecord
	City   string `json:"city,omitempty"`
	System string `json:"system,omitempty"`
}

// KeyFieldRows are the columns of [Printer.KeyFields].
func KeyFieldRows() ui.Columns { return ui.ColumnsOf(keyApartRecord{}, ui.FileFailure{}) }

// KeyFields prints a key taken apart.
func (p Printer) KeyFields(e *keyscan.Entry) {
	f := fieldsOf(e)
	r := keyApartRecord{keyRecord: keyRecordOf(e), keyFieldsRecord: keyFieldsRecord(f)}
	if e.NFSe != nil {
		r.City, r.System = e.NFSe.City, e.NFSe.System
	}
	if p.Record(r) {
		return
	}
	c := p.keyCard(e)
	add := func(label msg.Message, value string) { c.Add(p.T(label), value) }
	if !e.Key.IsZero() {
		add(msg.KeysFieldModel(), annotated(f.Model, f.Document))
	}
	if e.HasKey() {
		add(msg.KeysFieldState(), annotated(f.State, f.UF))
		add(msg.KeysFieldCity(), r.City)
		add(msg.KeysFieldMonth(), fmt.Sprintf("%d-%02d", f.Year, f.Month))
	}
	c.Add("CNPJ", punctuate(f.CNPJ, cnpjPattern))
	c.Add("CPF", punctuate(f.CPF, cpfPattern))
	add(msg.KeysFieldSeries(), trimZeros(f.Series))
	add(msg.KeysFieldDevice(), f.Device)
	add(msg.KeysFieldNumber(), trimZeros(f.Number))
	add(msg.KeysFieldEmission(), annotated(f.Emission, p.emission(f, e.Warnings)))
	add(msg.KeysFieldEmitter(), p.named(f.Emitter, msg.KeysEmitter(f.Emitter)))
	add(msg.KeysFieldSystem(), p.named(r.System, msg.KeysSystem(r.System)))
	add(msg.KeysFieldSite(), f.Site)
	add(msg.KeysFieldCode(), f.Code)
	add(msg.KeysFieldDigit(), f.Digit)
	if !keyscan.CarriesSender(e.Key.Fields()) {
		c.Note(ui.Neutral, p.T(msg.KeysNotTheSender()))
	}
	p.Show(c)
}

// fieldsOf gives an NFS-e's fields the names that they have in the other keys.
func fieldsOf(e *keyscan.Entry) chave.Fields {
	n := e.NFSe
	if n == nil || n.Key == "" {
		return e.Key.Fields()
	}
	return chave.Fields{
		State: n.City[:2], UF: n.UF, Year: n.Year, Month: n.Month, CNPJ: n.CNPJ, CPF: n.CPF,
		Document: "NFS-e", Number: n.Number, Code: n.Code, Digit: n.Digit,
	}
}

// named adds its name to a code that has one.
func (p Printer) named(code string, name msg.Message) string {
	if !p.Words.Has(name) {
		return code
	}
	return annotated(code, p.T(name))
}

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
func (p Printer) emission(f chave.Fields, warnings chave.Findings) string {
	switch {
	case warnings&chave.EmissionType != 0 || f.Document == "" || f.Emission == "":
		return ""
	case f.Emission == "1":
		return p.T(msg.KeysEmissionNormal())
	case f.Emission == "9" || f.Emission == "2" && f.Model == "64":
		return p.T(msg.KeysEmissionOffline())
	case f.Emission == "2" && f.Model != "55" && f.Model != "65":
		return p.T(msg.KeysEmissionContingency())
	}
	names := map[string]string{
		"2": "FS", "3": "NFF", "4": "EPEC", "5": "FS-DA", "6": "SVC-AN", "7": "SVC-RS", "8": "SVC-SP",
	}
	return names[f.Emission]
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

const (
	cnpjPattern = "##.###.###/####-##"
	cpfPattern  = "###.###.###-##"
)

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
