// Package platformtest connects tests to a platform that gives scripted replies. It has no network.
package platformtest

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// The replies that are none.
const (
	Lost   = "lost"   // the connection is dropped
	Silent = "silent" // no answer ever comes
)

// A Script gives its replies in turn, each a status and a body, and repeats
// the last. A body that ends in "…" is cut short there, and a 429 asks for 20 seconds.
type Script struct {
	ByPath  map[string]string // replies that take no turn
	Latency time.Duration     // of all but a 429

	Calls   []string // method, target and body
	Headers []http.Header
	Times   []time.Time

	mu      sync.Mutex
	replies []string
	given   int
}

// Connect returns a client of https://api.test, for company 7, that retries twice.
func Connect(t *testing.T, replies ...string) (*platform.Client, *Script) {
	t.Helper()
	p := &Script{replies: replies}
	client, err := platform.Connect(t.Context(), platform.Options{
		Settings: account{}, Guard: account{}, File: &config.File{}, Transport: p, Retries: 2, Now: time.Now,
		OnRetry: func(msg.Message) {},
		Command: func(words []string, args ...string) string { return strings.Join(append(words, args...), " ") },
	})
	if err != nil {
		t.Fatal(err)
	}
	return client, p
}

// Key names an error by its message's key, and is "" for none.
func Key(err error) string {
	if err == nil {
		return ""
	}
	return fault.From(err).Message.Key()
}

// RoundTrip gives the next reply.
func (p *Script) RoundTrip(r *http.Request) (*http.Response, error) {
	var sent []byte
	if r.Body != nil {
		sent, _ = io.ReadAll(r.Body)
	}
	p.mu.Lock()
	p.Calls = append(p.Calls, strings.TrimSpace(r.Method+" "+r.URL.RequestURI()+" "+string(sent)))
	p.Headers = append(p.Headers, r.Header)
	p.Times = append(p.Times, time.Now())

	reply, fixed := p.ByPath[r.URL.Path]
	if !fixed {
		p.given++
		reply = p.replies[min(p.given, len(p.replies))-1]
	}
	p.mu.Unlock()
	status, text, _ := strings.Cut(reply, " ")
	if status != "429" {
		time.Sleep(p.Latency)
	}
	switch status {
	case Lost:
		return nil, io.ErrUnexpectedEOF
	case Silent:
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

// account has no secret that a server could repeat.
type account struct{}

func (account) Value(setting config.Setting) (string, error) {
	return map[config.Setting]string{config.BaseURL: "https://api.test", config.Empresa: "7"}[setting], nil
}

func (account) Secret(context.Context, config.Setting) (sign.Secret, error) {
	return sign.NewSecret("s"), nil
}

func (account) Conceal(sign.Secret) {}

func (account) Mask(text string) string { return text }
