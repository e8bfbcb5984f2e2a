package document

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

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
	call := s.InquiryCall(q)
	outcome, err := s.answer(ctx, Validated, func(ctx context.Context) (payload.Payload, error) {
		verdict, err := call.Send(ctx)
		call = s.Client.VerifyKey(q.Chave)
		// If either says that it is a test, it is no reason to release goods.
		if verdict.Environment == "" || q.Environment == payload.Homologacao {
			verdict.Environment = q.Environment
		}
		return verdict, err
	})
	if outcome.Answer == Yes && q.Production && outcome.Status.Environment == payload.Homologacao {
		outcome.Answer = No
		outcome.OnlyATest = true
	}
	return outcome, err
}
