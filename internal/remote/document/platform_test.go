package document_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform/platformtest"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const (
	invoices = "/openapi/v2/empresas/7/nf-e"

	key      = "35261111222333000181550010000012341482913047"
	otherKey = "35241204893402000113650010000117691017244265"
	cteKey   = "35261111222333000181570010000012341482913044"

	pending    = `200 {"status":"AguardandoAutorizacao"}`
	authorized = `200 {"status":"Autorizada"}`
	notFound   = `404 [{"codigo":"NFe0001","mensagem":"não há"}]`
	lost       = platformtest.Lost
	silent     = platformtest.Silent
)

// nfe returns company 7's invoices, on a platform that gives these replies.
func nfe(t *testing.T, replies ...string) (document.Service, *platformtest.Script) {
	t.Helper()
	client, p := platformtest.Connect(t, replies...)
	return document.Service{Type: doctype.Of(payload.NFe), Client: client, Now: time.Now, WaitTimeout: 2 * time.Minute}, p
}

// waiting is nfe, waiting for final results.
func waiting(t *testing.T, replies ...string) (document.Service, *platformtest.Script) {
	t.Helper()
	s, p := nfe(t, replies...)
	s.Wait = true
	return s, p
}

// only runs a job for one input.
func only[In any](ctx context.Context, job batch.Job[In, document.Outcome], input In) (document.Outcome, error) {
	result := slices.Collect(job.Run(ctx, batch.Values([]In{input})))[0]
	return result.Value, result.Err
}

// issue sends a real invoice.
func issue(ctx context.Context, s document.Service) (document.Outcome, error) {
	requests, _, err := s.Requests([]draft.Draft{{ID: "a", Body: []byte(`{"id":"a","ambienteEmissao":"Producao"}`)}})
	if err != nil {
		return document.Outcome{}, err
	}
	return only(ctx, s.Issuing("again"), requests[0])
}

func cancel(ctx context.Context, s document.Service) (document.Outcome, error) {
	return only(ctx, s.Cancelling(nil), s.Ref("a"))
}

func status(ctx context.Context, s document.Service) (document.Outcome, error) {
	return s.Status(ctx, s.Ref("a"))
}

func outcome(err error) string { return platformtest.Key(err) }
