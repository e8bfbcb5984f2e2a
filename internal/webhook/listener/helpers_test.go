package listener

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	secret = "example-secret"
	token  = "example-token"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func tempPath(t testing.TB) string { return filepath.Join(t.TempDir(), "inbox.db") }

func policy(secret, token string) delivery.Policy {
	return delivery.Policy{Scheme: sign.TFFiscal, Secrets: []sign.Secret{sign.NewSecret(secret)}, Token: sign.NewSecret(token), Tolerance: 5 * time.Minute}
}

// authorized is the body of an NF-e's authorization.
func authorized(document string) string {
	return `{"tipo":"NF-e","nfeId":"` + document + `","nfeStatus":"Autorizada","nfeChaveAcesso":"chave-` + document + `"}`
}

func signature(secret, timestamp, body string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(timestamp + "." + body))
	return fmt.Sprintf("%x", mac.Sum(nil))
}

// signed is a request as the vendor's page describes it, made without the code under test.
func signed(id, body string) *http.Request { return signedWith(secret, time.Now(), id, body) }

func signedWith(secret string, at time.Time, id, body string) *http.Request {
	request := must(http.NewRequest(http.MethodPost, "http://localhost/", strings.NewReader(body)))
	timestamp := strconv.FormatInt(at.Unix(), 10)
	request.Header = http.Header{
		"Content-Type": {"application/json; charset=utf-8"}, "X-Tffiscal-Event": {"invoice.authorized"}, "X-Tffiscal-Event-Id": {id},
		"X-Tffiscal-Timestamp": {timestamp}, "X-Tffiscal-Signature": {signature(secret, timestamp, body)}, "Token": {token}, "X-Token": {token},
	}
	return request
}

// noSocket lets a listener run on a fake clock, with its handler called directly.
type noSocket struct {
	net.Listener
	closed chan struct{}
}

func (s noSocket) Accept() (net.Conn, error) { <-s.closed; return nil, net.ErrClosed }
func (s noSocket) Close() error              { close(s.closed); return nil }

// A rig is a running listener.
type rig struct {
	*Listener
	t    testing.TB
	stop func()

	mu   sync.Mutex
	last Receipt
}

func start(t testing.TB, path string, options ...func(*Listener)) *rig {
	return startOn(t, noSocket{closed: make(chan struct{})}, path, options...)
}

func startOn(t testing.TB, socket net.Listener, path string, options ...func(*Listener)) *rig {
	ready, ended := make(chan struct{}), make(chan error)
	r := &rig{t: t}
	r.Listener = &Listener{
		Store: must(inbox.Create(path)), Policy: policy(secret, token), Now: time.Now,
		OnReady: func() { close(ready) }, OnForward: func(Attempt) {}, OnMend: func(msg.Message) {},
		OnDrop: func(inbox.Record) {}, OnSetAside: func(int) {},
		OnReceipt: func(receipt Receipt) {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.last = receipt
		},
	}
	for _, option := range options {
		option(r.Listener)
	}
	ctx, cancel := context.WithCancel(t.Context())
	go func() { ended <- r.Run(ctx, socket) }()
	select {
	case err := <-ended:
		t.Fatal(err)
	case <-ready:
	}
	r.stop = sync.OnceFunc(func() {
		cancel()
		equal(t, "running", <-ended, nil)
		equal(t, "closing", r.Store.Close(), nil)
	})
	t.Cleanup(r.stop)
	return r
}

func (r *rig) post(request *http.Request) int {
	recorder := httptest.NewRecorder()
	r.ServeHTTP(recorder, request)
	return recorder.Code
}

// expect posts a request, and checks the answer and the receipt.
func (r *rig) expect(request *http.Request, status int, outcome inbox.Outcome) {
	r.t.Helper()
	if got := r.post(request); got != status || r.last.Status != status || r.last.Outcome != outcome {
		r.t.Errorf("event %q: got %d, %s; want %d, %s", request.Header.Get("X-Tffiscal-Event-Id"), got, r.last.Outcome, status, outcome)
	}
}

// accept posts an authorization for each id, which is its document's too.
func (r *rig) accept(ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		r.expect(signed(id, authorized(id)), http.StatusOK, inbox.Accepted)
	}
}

func list(t testing.TB, s *inbox.Store, filter inbox.Filter) (records []inbox.Record) {
	t.Helper()
	for r, err := range s.List(t.Context(), filter) {
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, r)
	}
	return records
}

// eventIDs lists what a filter picks, with spaces between.
func eventIDs(t testing.TB, s *inbox.Store, filter inbox.Filter) string {
	t.Helper()
	var ids []string
	for _, r := range list(t, s, filter) {
		ids = append(ids, r.EventID)
	}
	return strings.Join(ids, " ")
}

// canceled is an NF-e's cancellation, which has the key of authorized(document) and not its id.
func canceled(document string) string {
	return `{"version":"1.0","event_type":"invoice.canceled","data":{"invoice_id":"8801","chave":"chave-` + document + `"}}`
}

// result is about the id "a".
func result(document, company, status string) string {
	prefix := strings.ToLower(strings.ReplaceAll(document, "-", ""))
	return fmt.Sprintf(`{"tipo":%q,"empresaId":%q,"%[3]sId":"a","%[3]sStatus":%[4]q}`, document, company, prefix, status)
}

func forged(id, body string) *http.Request { return signedWith("another secret", time.Now(), id, body) }
