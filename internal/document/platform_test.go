package document_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	invoices = "/openapi/v2/empresas/7/nf-e"

	pending    = `200 {"status":"AguardandoAutorizacao"}`
	authorized = `200 {"status":"Autorizada"}`
	notFound   = `404 [{"codigo":"NFe0001","mensagem":"não há"}]`
	lost       = "lost"   // the connection is dropped
	silent     = "silent" // no answer ever comes
)

// A platform gives its replies in turn, each a status and a body, and repeats the
// last. It has no network. A body that ends in "…" is cut short there.
type platform struct {
	replies []string
	calls   []string // method, target and body
	headers []http.Header
	times   []time.Time
}

func (p *platform) RoundTrip(r *http.Request) (*http.Response, error) {
	var sent []byte
	if r.Body != nil {
		sent, _ = io.ReadAll(r.Body)
	}
	p.calls = append(p.calls, strings.TrimSpace(r.Method+" "+r.URL.RequestURI()+" "+string(sent)))
	p.headers, p.times = append(p.headers, r.Header), append(p.times, time.Now())

	status, text, _ := strings.Cut(p.replies[min(len(p.calls), len(p.replies))-1], " ")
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
	code, err := strconv.Atoi(status)
	return &http.Response{StatusCode: code, Header: http.Header{}, Body: io.NopCloser(body)}, err
}

type failsOnce struct{ failed bool }

func (f *failsOnce) Read([]byte) (int, error) {
	if f.failed {
		return 0, io.EOF
	}
	f.failed = true
	return 0, io.ErrUnexpectedEOF
}

// nfe returns company 7's invoices, on a platform that gives these replies.
func nfe(t *testing.T, replies ...string) (document.Service, *platform) {
	t.Helper()
	p := &platform{replies: replies}
	client, err := api.New(api.Config{BaseURL: "https://api.test", Secret: sign.NewSecret("s"), Transport: p, Retries: 2})
	if err != nil {
		t.Fatal(err)
	}
	return document.Service{Type: doctype.All()[0], API: client, Empresa: "7", WaitTimeout: 2 * time.Minute}, p
}

// outcome names an error by its message's key or its kind, and is "" for none.
func outcome(err error) string {
	if described, ok := errors.AsType[*fault.Error](err); ok {
		return described.Message.Key()
	}
	failure, fromAPI := errors.AsType[*api.Error](err)
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.Canceled):
		return "interrupted"
	case fromAPI:
		return string(failure.Kind)
	}
	return err.Error()
}
