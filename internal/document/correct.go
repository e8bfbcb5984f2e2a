package document

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// The limits of a correction letter, from SEFAZ's schema.
const (
	shortestCorrection = 15
	longestCorrection  = 1000
	mostCorrections    = 20
)

// A Letter is a correction letter (CC-e) for an NF-e.
type Letter struct {
	Invoice     string
	ID          string // the letter's own; made from the invoice's and the sequence if empty
	Text        string
	Sequence    int
	Environment payload.Environment // used only if the invoice's status names none
}

// Check applies SEFAZ's rules for the text and the sequence.
func (l Letter) Check() error {
	length := utf8.RuneCountInString(l.Text)
	for i, r := range []rune(l.Text) {
		if r < ' ' || r > '\u00ff' {
			return fault.BadInput.New(msg.CorrectCharacter(fmt.Sprintf("%#U", r), i+1))
		}
	}
	switch {
	case length < shortestCorrection || length > longestCorrection:
		return fault.BadInput.New(msg.CorrectLength(length, longestCorrection, shortestCorrection))
	case strings.Trim(l.Text, " ") != l.Text:
		return fault.BadInput.New(msg.CorrectSpaces())
	case l.Sequence < 1 || l.Sequence > mostCorrections:
		return fault.Usage.New(msg.CorrectSequence(mostCorrections))
	}
	return nil
}

// Environment asks for the invoice's status and returns the environment that a letter to it belongs in.
func (s Service) Environment(ctx context.Context, l Letter) (payload.Environment, error) {
	status, err := s.Status(ctx, l.Invoice)
	switch {
	case err != nil:
		return "", err
	case !status.Status.Authorized():
		return "", fault.Invalid.New(msg.CorrectNotAuthorized(l.Invoice, string(status.Status)))
	case status.Environment == "" && l.Environment == "":
		return "", fault.Usage.New(msg.CorrectNoEnvironment())
	case status.Environment != "" && l.Environment != "" && status.Environment != l.Environment:
		return "", fault.Usage.New(msg.CorrectOtherEnvironment(string(status.Environment)))
	}
	return cmp.Or(status.Environment, l.Environment), nil
}

// Body writes the letter's request, whose field names are inferred.
func (l Letter) Body() []byte {
	type invoice struct {
		ID string `json:"id"`
	}
	return sample.Marshal(struct {
		ID          string              `json:"id"`
		Environment payload.Environment `json:"ambienteEmissao"`
		Sequence    int                 `json:"numero"`
		Text        string              `json:"correcao"`
		Invoice     invoice             `json:"nfe"`
	}{cmp.Or(l.ID, fmt.Sprintf("%s-cce-%d", l.Invoice, l.Sequence)), l.Environment, l.Sequence, l.Text, invoice{l.Invoice}})
}

// Correct sends a correction letter's body. The API registers it before it answers.
func (s Service) Correct(ctx context.Context, invoice string, body []byte) (*api.Response, error) {
	return s.API.Do(ctx, s.request("correct", invoice, body))
}
