package document

import (
	"context"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// An Inquiry asks whether another company's NF-e is genuine.
type Inquiry struct {
	Chave string
	File  string // where the XML came from
	XML   []byte // nil to ask by key
	Force bool   // with XML: do not reuse a verdict from the last 24 hours
}

// InquiryByKey checks a key as it was typed.
func InquiryByKey(typed string, force bool) (Inquiry, error) {
	report := chave.Check([]byte(typed), 0)
	if !report.Valid() {
		return Inquiry{Chave: typed}, keyscan.Invalid(report)
	}
	q := Inquiry{Chave: report.Key.String(), Force: force}
	return q, q.check()
}

// InquiryByXML finds the one invoice in a file.
func InquiryByXML(ctx context.Context, file string, xml []byte, force bool) (Inquiry, error) {
	key, err := keyscan.OwnKey(ctx, file, xml)
	if err != nil {
		return Inquiry{File: file}, err
	}
	q := Inquiry{Chave: key, File: file, XML: xml, Force: force}
	return q, q.check()
}

func (q Inquiry) check() error {
	key := chave.Check([]byte(q.Chave), 0).Key.Fields()
	switch {
	case !doctype.Of(payload.NFe).CouldHaveKey(q.Chave):
		return fault.BadInput.New(msg.DocumentNotAnInvoice(key.Document))
	case q.Force && q.XML == nil:
		return fault.Usage.New(msg.DocumentForceNeedsXML())
	}
	return nil
}

// InquiryCall is the call that submits an inquiry.
func (s Service) InquiryCall(q Inquiry) platform.Call[payload.Payload] {
	if q.XML == nil {
		return s.Client.VerifyKey(q.Chave)
	}
	return s.Client.VerifyXML(q.Chave, q.XML, q.Force)
}

// Verifying is the job of verifying many invoices.
func (s Service) Verifying() batch.Job[Inquiry, Outcome] { return batch.Each(s.atOnce(), s.Verify) }

// Verify submits an inquiry, and when waiting goes on to ask by key.
func (s Service) Verify(ctx context.Context, q Inquiry) (Outcome, error) {
	inside, _ := survey(q.XML) // OwnKey has read it whole
	call := s.InquiryCall(q)
	ask := func(ctx context.Context) (payload.Payload, error) {
		verdict, err := call.Send(ctx)
		call = s.Client.VerifyKey(q.Chave)
		// If either says that it is a test, it is no reason to release goods.
		if verdict.Environment == "" || inside.environment == payload.Homologacao {
			verdict.Environment = inside.environment
		}
		return verdict, err
	}
	if s.Wait {
		return s.poll(ctx, wait{question: Validated, ask: ask, deadline: time.Now().Add(s.WaitTimeout)})
	}
	verdict, err := ask(ctx)
	return Question(Validated).outcome(verdict), err
}
