// Package draft reads the documents that a user means to issue, from files of
// one or of many. It knows their ids and where they stand, and nothing else of what they say.
package draft

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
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
	RepeatedID
)

// A Draft is a user's document: valid JSON, in UTF-8.
type Draft struct {
	Place
	ID   string
	Body []byte

	Flaw  Flaw
	First Place // of the document whose id it repeats
}

// Each yields every document of the files, in order, flawed or not. What cannot
// be read is yielded as an error with only its Place, and the reading goes on.
func Each(files iter.Seq2[input.File, error]) iter.Seq2[Draft, error] {
	return func(yield func(Draft, error) bool) {
		seen := map[string]Place{}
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
		return fault.BadInput.New(msg.DraftRepeated(d.ID, d.First.Words(), d.Words()))
	}
	return nil
}

func (d *Draft) identify(seen map[string]Place) {
	var ids []gjson.Result
	for key, value := range gjson.ParseBytes(d.Body).ForEach {
		if key.Str == "id" {
			ids = append(ids, value)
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
	if first, repeated := seen[d.ID]; repeated {
		d.Flaw = RepeatedID
		d.First = first
		return
	}
	seen[d.ID] = d.Place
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
