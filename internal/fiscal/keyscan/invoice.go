package keyscan

import (
	"bytes"
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// OwnKey returns the valid key of the one document in the named XML.
func OwnKey(ctx context.Context, name string, data []byte) (string, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(input.Decode(data)), []byte("<")) {
		return "", fault.BadInput.New(msg.KeysNotXML(input.Name(name)))
	}
	var found []Entry
	s := Scanner{Detail: AllEntries}
	s.Visit = func(e *Entry) error {
		found = append(found, *e)
		return nil
	}
	err := s.readXML(ctx, name, input.NewStream(bytes.NewReader(data)))
	switch {
	case err != nil:
		return "", err
	case len(found) == 0:
		return "", fault.NoInput.New(msg.KeysNoneInFile(input.Name(name)))
	case len(found) > 1:
		return "", fault.BadInput.New(msg.KeysManyDocuments(input.Name(name), len(found)))
	case found[0].NFSe != nil || !found[0].Valid():
		return "", Invalid(chave.Check(found[0].Input, 0))
	}
	return found[0].Key.String(), nil
}

// Invalid describes a key that has problems.
func Invalid(report chave.Report) error {
	var problems []msg.Message
	for _, code := range report.Problems.Codes() {
		problems = append(problems, msg.KeysProblem(code, report.Length))
	}
	return fault.Invalid.New(msg.KeysRefused(problems))
}
