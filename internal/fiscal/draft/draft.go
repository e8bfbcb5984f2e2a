// Package draft reads the documents that a user means to issue, from files of
// one or of many. It knows what names them and where they stand, and nothing else of what they say.
package draft

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Extension is that of the files that are read from a folder.
const Extension = ".json"

// A Place is where a document stands.
type Place struct {
	File  string
	Line  int // that its Body starts on
	Index int // from 1 in an array or in JSON Lines; 0 in a file of one document
}

// Words names the place in a message.
func (p Place) Words() msg.Message {
	if p.Index == 0 {
		return input.Name(p.File)
	}
	return msg.DraftNumbered(p.Index, input.Name(p.File), p.Line)
}

// A Flaw is what is wrong with a document's id, which is what makes it safe to send twice.
type Flaw int

// The flaws.
const (
	NoFlaw Flaw = iota
	NoID
	BadID
	RepeatedID // within one company
	BadCompany
)

// A Draft is a user's document: valid JSON, in UTF-8.
type Draft struct {
	Place
	ID      string
	Empresa string // if it names its own company
	Body    []byte

	Flaw  Flaw
	First Place // of the document whose id it repeats
}

// Each yields every document of the files, in order, flawed or not. What cannot
// be read is yielded as an error with only its Place, and the reading goes on.
func Each(files iter.Seq2[input.File, error]) iter.Seq2[Draft, error] {
	return func(yield func(Draft, error) bool) {
		seen := map[name]Place{}
		empty := true
		for file, err := range files {
			empty = false
			for d, err := range documents(file, err) {
				if err == nil {
					d.identify(seen)
				}
				if !yield(d, err) {
					return
				}
			}
		}
		if empty {
			yield(Draft{}, fault.NoInput.New(msg.DraftNone()))
		}
	}
}

// All returns at least one document, and all ready to send; or else the first that is not, as an error.
func All(files iter.Seq2[input.File, error]) ([]Draft, error) {
	var drafts []Draft
	for d, err := range Each(files) {
		if err == nil {
			err = d.refusal()
		}
		if err != nil {
			return nil, err
		}
		drafts = append(drafts, d)
	}
	return drafts, nil
}

func (d *Draft) refusal() error {
	switch d.Flaw {
	case NoID:
		return fault.BadInput.New(msg.DocumentNoID(d.Words()))
	case BadID:
		return fault.BadInput.New(msg.DocumentBadID(d.Words()))
	case RepeatedID:
		return d.Repeats(d.First)
	case BadCompany:
		return fault.BadInput.New(msg.DraftBadCompany(d.Words()))
	}
	return nil
}

// Repeats is the error for a document whose id its company has used at another place.
func (d *Draft) Repeats(first Place) error {
	return fault.BadInput.New(msg.DraftRepeated(d.ID, first.Words(), d.Words()))
}

// Environment is the one that the document asks for, or "".
func (d *Draft) Environment() payload.Environment {
	return payload.ParseEnvironment(gjson.GetBytes(d.Body, "ambienteEmissao").String())
}

type name struct{ empresa, id string }

func (d *Draft) identify(seen map[name]Place) {
	var ids, companies []gjson.Result
	for key, value := range gjson.ParseBytes(d.Body).ForEach {
		switch {
		case key.Str == "id":
			ids = append(ids, value)
		case strings.EqualFold(key.Str, "empresaId") || strings.EqualFold(key.Str, "empresa_id"):
			companies = append(companies, value)
		}
	}
	switch {
	case len(ids) == 0 || strings.TrimSpace(ids[0].String()) == "":
		d.Flaw = NoID
		return
	case len(ids) > 1 || ids[0].Type != gjson.String || ids[0].Str == "." || ids[0].Str == "..":
		d.Flaw = BadID
		return
	}
	d.ID = strings.Clone(ids[0].Str) // or it would keep a second copy of the body alive
	empresa, isOne := oneCompany(companies)
	if !isOne {
		d.Flaw = BadCompany
		return
	}
	d.Empresa = strings.Clone(empresa)
	if first, repeated := seen[name{d.Empresa, d.ID}]; repeated {
		d.Flaw = RepeatedID
		d.First = first
		return
	}
	seen[name{d.Empresa, d.ID}] = d.Place
}

// oneCompany takes a string, or a whole number with all its digits. Null and "" name no company.
func oneCompany(values []gjson.Result) (empresa string, ok bool) {
	for i, value := range values {
		text := strings.TrimSpace(value.Str)
		if value.Type != gjson.String && value.Type != gjson.Null {
			text = value.Raw
			if strings.Trim(text, "0123456789") != "" {
				return "", false
			}
		}
		if i > 0 && text != empresa || text == "." || text == ".." {
			return "", false
		}
		empresa = text
	}
	return empresa, true
}

// ReadJSON checks that the named input is one JSON value in UTF-8, and returns it without a byte order mark.
func ReadJSON(data []byte, name string) ([]byte, error) {
	data = input.Decode(data)
	if err := checkWhole(data, name); err != nil {
		return nil, err
	}
	return data, nil
}

func checkWhole(text []byte, name string) error {
	if _, err := input.Payload(text, name); err != nil {
		return err
	}
	if !utf8.Valid(text) {
		return fault.BadInput.New(msg.InputNotUTF8(input.Name(name)))
	}
	return nil
}
