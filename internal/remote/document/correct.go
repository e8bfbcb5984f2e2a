package document

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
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
		return fault.BadInput.New(msg.CorrectLength(shortestCorrection, longestCorrection, length))
	case strings.Trim(l.Text, " ") != l.Text:
		return fault.BadInput.New(msg.CorrectSpaces())
	case l.Sequence < 1 || l.Sequence > mostCorrections:
		return fault.Usage.New(msg.CorrectSequence(mostCorrections))
	}
	return nil
}

// Compose asks for the invoice's status, and writes the letter for its key and its environment.
func (s Service) Compose(ctx context.Context, l Letter) ([]byte, error) {
	status, err := s.Client.Status(s.Type, l.Invoice).Send(ctx)
	switch {
	case err != nil:
		return nil, err
	case !status.Status.Authorized():
		return nil, fault.Invalid.New(msg.CorrectNotAuthorized(l.Invoice, string(status.Status)))
	case status.Environment == "" && l.Environment == "":
		return nil, fault.Usage.New(msg.CorrectNoEnvironment())
	case status.Environment != "" && l.Environment != "" && status.Environment != l.Environment:
		return nil, fault.Usage.New(msg.CorrectOtherEnvironment(string(status.Environment)))
	}
	return l.body(cmp.Or(status.Environment, l.Environment), status.Chave), nil
}

// Sketch writes the letter for a dry run, with the names of what only the invoice's status can give.
func (l Letter) Sketch() []byte {
	return l.body(cmp.Or(l.Environment, "{ambienteEmissao}"), "{chaveAcesso}")
}

func (l Letter) body(environment payload.Environment, key string) []byte {
	return platform.Correction{
		ID:          cmp.Or(l.ID, fmt.Sprintf("%s-cce-%d", l.Invoice, l.Sequence)),
		Environment: environment,
		Sequence:    l.Sequence,
		Text:        l.Text,
		Invoice:     platform.Invoice{ID: l.Invoice, Chave: key},
	}.Body()
}

// Correct sends a letter's body. The API registers a letter before it answers, so
// the answer is yes unless the reply has a status or a code that says otherwise.
func (s Service) Correct(ctx context.Context, invoice string, body []byte) (Outcome, error) {
	acceptance, err := s.Client.Correct(s.Type, invoice, body).Send(ctx)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Status: acceptance.Status, Answer: Yes, Reply: acceptance.Raw}
	switch {
	case isRefusal(acceptance.Status.CStat):
		outcome.Answer = No
	case acceptance.Status.Status != "":
		outcome.Answer = Authorized(acceptance.Status)
	}
	return outcome, nil
}

// isRefusal is true of any code from SEFAZ but those for an authorized invoice and a registered event.
func isRefusal(cStat string) bool {
	return !slices.Contains([]string{"", "100", "135", "136", "150"}, cStat)
}
