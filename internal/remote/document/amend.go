package document

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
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
func (l Letter) Compose(ctx context.Context, invoice platform.Ref) ([]byte, error) {
	status, err := invoice.Status().Send(ctx)
	switch {
	case err != nil:
		return nil, err
	case !status.Status.Authorized():
		return nil, fault.Invalid.New(msg.CorrectNotAuthorized(invoice.ID, string(status.Status)))
	case status.Environment == "" && l.Environment == "":
		return nil, fault.Usage.New(msg.CorrectNoEnvironment())
	case status.Environment != "" && l.Environment != "" && status.Environment != l.Environment:
		return nil, fault.Usage.New(msg.CorrectOtherEnvironment(string(status.Environment)))
	}
	invoice.Environment = l.Environment
	return l.body(invoice.Knowing(status)), nil
}

// Sketch writes the letter for a dry run, with the names of what only the invoice's status can give.
func (l Letter) Sketch(invoice platform.Ref) []byte {
	invoice.Chave = "{chaveAcesso}"
	invoice.Environment = cmp.Or(l.Environment, "{ambienteEmissao}")
	return l.body(invoice)
}

func (l Letter) body(invoice platform.Ref) []byte {
	return platform.Correction{
		ID:          cmp.Or(l.ID, fmt.Sprintf("%s-cce-%d", invoice.ID, l.Sequence)),
		Environment: invoice.Environment,
		Sequence:    l.Sequence,
		Text:        l.Text,
		Invoice:     platform.Invoice{ID: invoice.ID, Chave: invoice.Chave},
	}.Body()
}

// Correct sends a letter's body.
func Correct(ctx context.Context, invoice platform.Ref, body []byte) (Outcome, error) {
	outcome, err := amend(ctx, invoice.Correct(body))
	if err != nil && fault.From(err).Code == fault.Refused && !platform.IsUnknownDocument(err) {
		fault.From(err).AddHint(msg.CorrectNextSequence())
	}
	return outcome, err
}

// Register sends an event for a document. If its answer is lost it is not sent again, since that could make two.
func Register(ctx context.Context, ref platform.Ref, kind doctype.EventKind, body []byte) (Outcome, error) {
	return amend(ctx, ref.Register(kind, body))
}

// amend relies on the call to refuse a reply that shows neither a registration nor a status.
func amend(ctx context.Context, call platform.Call[platform.Amendment]) (Outcome, error) {
	reply, err := call.Send(ctx)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Status: reply.Status, Answer: Yes}
	switch {
	case reply.Refused:
		outcome.Answer = No
	case reply.Status.Status != "":
		outcome.Answer = Authorized(reply.Status)
	}
	return outcome, nil
}
