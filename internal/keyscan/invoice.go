package keyscan

import (
	"bytes"
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// OwnKey returns the valid key of the one document in the named XML.
func OwnKey(ctx context.Context, name string, data []byte) (string, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(input.Decode(data)), []byte("<")) {
		return "", fault.BadInput.New("keys.not_xml", "file", input.Name(name))
	}
	var found []Entry
	var failure error
	s := Scanner{
		Detail: AllEntries,
		Visit:  func(e *Entry) error { found = append(found, *e); return nil },
		Fail:   func(_ string, err error) { failure = err },
	}
	if err := s.Reader(ctx, name, bytes.NewReader(data)); err != nil {
		return "", err
	}
	switch {
	case failure != nil:
		return "", failure
	case len(found) > 1:
		return "", fault.BadInput.New("keys.many_documents", "file", input.Name(name), "count", len(found))
	case !found[0].Valid():
		return "", Invalid(found[0].Report)
	}
	return found[0].Key.String(), nil
}

// Invalid describes a key that has problems.
func Invalid(report chave.Report) error {
	var problems []locale.Message
	for _, code := range report.Problems.Codes() {
		problems = append(problems, locale.Msg("keys.problem."+code, "count", report.Length))
	}
	return fault.Invalid.New("keys.refused", "problems", problems)
}
