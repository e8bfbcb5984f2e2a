package keyscan

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// OwnKey returns the valid key of the one document in the named XML.
func OwnKey(ctx context.Context, name string, data []byte) (string, error) {
	if !fiscalxml.IsXML(data) {
		return "", fault.BadInput.New(msg.KeysNotXML(input.Name(name)))
	}
	found, err := fiscalxml.Survey(name, data)
	if err != nil {
		return "", err
	}
	keys := keysOf(found, name, false)
	switch {
	case len(keys) == 0:
		return "", fault.NoInput.New(msg.KeysNoneInFile(input.Name(name)))
	case len(keys) > 1:
		return "", fault.BadInput.New(msg.KeysManyDocuments(input.Name(name), len(keys)))
	}
	report := chave.Check(keys[0].Input, 0)
	if !report.Valid() {
		return "", Invalid(report)
	}
	return report.Key.String(), ctx.Err()
}

// Invalid describes a key that has problems.
func Invalid(report chave.Report) error {
	var problems []msg.Message
	for _, code := range report.Problems.Codes() {
		problems = append(problems, msg.KeysProblem(code, report.Length))
	}
	return fault.Invalid.New(msg.KeysRefused(problems))
}
