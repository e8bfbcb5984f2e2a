package document_test

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	invoices = "/openapi/v2/empresas/7/nf-e"

	key      = "35261111222333000181550010000012341482913047"
	otherKey = "35241204893402000113650010000117691017244265"
	cteKey   = "35261111222333000181570010000012341482913044"

	pending    = `200 {"status":"AguardandoAutorizacao"}`
	authorized = `200 {"status":"Autorizada"}`
	notFound   = `404 [{"codigo":"NFe0001","mensagem":"não há"}]`
	lost       = "lost"   // the connection is dropped
	silent     = "silent" // no answer ever comes
)

// A script gives its replies in turn, each a status and a body, and repeats the
// last. It has no network. A body that ends in "…" is cut short there.
type script struct {
	mu      sync.Mutex
	replies []string
	latency time.Duration // of all but a 429
	calls   []string      // method, target and body
	headers []http.Header
	times   []time.Time
}

func (p *script) RoundTrip(r *http.Request) (*http.Response, error) {
	var sent []byte
	if r.Body != nil {
		sent, _ = io.ReadAll(r.Body)
	}
	p.mu.Lock()
	p.calls = append(p.calls, strings.TrimSpace(r.Method+" "+r.URL.RequestURI()+" "+string(sent)))
	p.headers, p.times = append(p.headers, r.Header), append(p.times, time.Now())

	status, text, _ := strings.Cut(p.replies[min(len(p.calls), len(p.replies))-1], " ")
	p.mu.Unlock()
	if status != "429" {
		time.Sleep(p.latency)
	}
	switch status {
	case lost:
		return nil, io.ErrUnexpectedEOF
	case silent:
		<-r.Context().Done()
		return nil, r.Context().Err()
	}
	text, cut := strings.CutSuffix(text, "…")
	body := io.Reader(strings.NewReader(text))
	if cut {
		body = io.MultiReader(body, &failsOnce{})
	}
	header := http.Header{}
	if status == "429" {
		header.Set("Retry-After", "20")
	}
	code, err := strconv.Atoi(status)
	return &http.Response{StatusCode: code, Header: header, Body: io.NopCloser(body)}, err
}

type failsOnce struct{ failed bool }

func (f *failsOnce) Read([]byte) (int, error) {
	if f.failed {
		return 0, io.EOF
	}
	f.failed = true
	return 0, io.ErrUnexpectedEOF
}

// account is company 7, with no secret that a server could repeat.
type account struct{}

func (account) Value(setting config.Setting) (string, error) {
	return map[config.Setting]string{config.BaseURL: "https://api.test", config.Empresa: "7"}[setting], nil
}

func (account) Secret(context.Context, config.Setting) (sign.Secret, error) {
	return sign.NewSecret("s"), nil
}

func (account) Conceal(sign.Secret) {}

func (account) Mask(text string) string { return text }

// nfe returns company 7's invoices, on a platform that gives these replies.
func nfe(t *testing.T, replies ...string) (document.Service, *script) {
	t.Helper()
	p := &script{replies: replies}
	client, err := platform.Connect(t.Context(), platform.Options{
		Settings: account{}, Guard: account{}, File: &config.File{}, Transport: p, Retries: 2, Now: time.Now,
		OnRetry: func(msg.Message) {},
		Command: func([]string, ...string) string { return "tffiscal" },
	})
	if err != nil {
		t.Fatal(err)
	}
	return document.Service{Type: doctype.All()[0], Client: client, WaitTimeout: 2 * time.Minute}, p
}

// waiting is nfe, waiting for final results.
func waiting(t *testing.T, replies ...string) (document.Service, *script) {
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

func issue(ctx context.Context, s document.Service) (document.Outcome, error) {
	return only(ctx, s.Issuing("again"), draft.Draft{ID: "a", Body: []byte(`{"id":"a"}`)})
}

func cancel(ctx context.Context, s document.Service) (document.Outcome, error) {
	return only(ctx, s.Cancelling(nil), "a")
}

func status(ctx context.Context, s document.Service) (document.Outcome, error) {
	return s.Status(ctx, "a")
}

// outcome names an error by its message's key, and is "" for none.
func outcome(err error) string {
	if err == nil {
		return ""
	}
	return fault.From(err).Message.Key()
}
