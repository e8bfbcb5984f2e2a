package sandbox_test

import (
	"crypto/md5"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/courier"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	secret   = "example-secret"
	empresa  = "/openapi/v2/empresas/7"
	consulta = "/openapi/v3/consultas"
	own      = "99999999"
)

func defaults() sandbox.Config {
	return sandbox.Config{
		Secret: sign.NewSecret(secret), Empresa: "7", Routes: api.DefaultRoutes(), Recipe: sign.DefaultRecipe(), Speed: 1,
		Language: locale.English,
		Now:      time.Now, Mask: func(text string) string { return text }, OnCall: func(sandbox.Call) {}, OnAttempt: func(courier.Attempt) {},
	}
}

// A rig is a sandbox and its webhook's receiver, on a bubble's clock and with
// no network. It signs calls by itself, so it shares no mistake with pkg/api.
type rig struct {
	*testing.T
	sandbox *sandbox.Sandbox

	mu       sync.Mutex
	answer   int // the receiver's status, or 0 for it to keep silent
	received []received
	attempts []courier.Attempt
}

type received struct {
	*http.Request
	body gjson.Result
	at   time.Time
}

func run(t *testing.T, test func(*rig), options ...func(*sandbox.Config)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r, config := &rig{T: t, answer: http.StatusOK}, defaults()
		config.Transport, config.OnAttempt = r, func(a courier.Attempt) {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.attempts = append(r.attempts, a)
		}
		for _, option := range options {
			option(&config)
		}
		r.sandbox = sandbox.New(t.Context(), config)
		test(r)
	})
}

// RoundTrip is the receiver.
func (r *rig) RoundTrip(request *http.Request) (*http.Response, error) {
	body, _ := io.ReadAll(request.Body)
	r.mu.Lock()
	r.received = append(r.received, received{request, gjson.ParseBytes(body), time.Now()})
	status := r.answer
	r.mu.Unlock()
	if status == 0 {
		<-request.Context().Done()
		return nil, request.Context().Err()
	}
	return &http.Response{StatusCode: status, Body: http.NoBody}, nil
}

func (r *rig) answerWith(status int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answer = status
}

// pass lets time go by, and returns what the receiver got since the last time.
func (r *rig) pass(d time.Duration) []received {
	time.Sleep(d)
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	got := r.received
	r.received = nil
	return got
}

// settle lets the platform finish its tasks.
func (r *rig) settle() []received { return r.pass(2 * time.Second) }

// reported returns what the sandbox has said of its attempts so far.
func (r *rig) reported() []courier.Attempt {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.attempts
}

type reply struct {
	gjson.Result
	status int // 0 if the connection was dropped
	header http.Header
	text   string
}

func (a reply) get(path string) string { return a.Get(path).String() }

// String gives the status and, of an error, its shape and its code.
func (a reply) String() string {
	switch {
	case a.Get("0.codigo").Type == gjson.String && a.Get("0.mensagem").Exists():
		return fmt.Sprint(a.status, " list ", a.get("0.codigo"))
	case a.Get("code").Type != gjson.Number || !a.Get("message").Exists():
		return strconv.Itoa(a.status)
	case a.Get("success").Type == gjson.False && a.Get("errorType").Exists():
		return fmt.Sprint(a.status, " envelope ", a.get("code"))
	}
	return fmt.Sprint(a.status, " object ", a.get("code"))
}

func signed(method, target, body, timestamp string) *http.Request {
	request := httptest.NewRequest(method, target, strings.NewReader(body))
	request.Header.Set("token", secret)
	request.Header.Set("timestamp", timestamp)
	request.Header.Set("sign", fmt.Sprintf("%x", md5.Sum([]byte(secret+target+body+timestamp))))
	return request
}

func unix(offset time.Duration) string { return strconv.FormatInt(time.Now().Add(offset).Unix(), 10) }

func (r *rig) send(request *http.Request) reply {
	defer func() {
		if cause := recover(); cause != nil && cause != any(http.ErrAbortHandler) {
			panic(cause)
		}
	}()
	w := httptest.NewRecorder()
	r.sandbox.ServeHTTP(w, request)
	return reply{gjson.Parse(w.Body.String()), w.Code, w.Header(), w.Body.String()}
}

// call makes a signed call, with headers as names and values in turn, and checks how it is answered.
func (r *rig) call(want, method, target, body string, headers ...string) reply {
	r.Helper()
	request := signed(method, target, body, unix(0))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	got := r.send(request)
	if got.String() != want {
		r.Errorf("%s %s %.80s: got %s, want %s: %s", method, target, body, got, want, got.text)
	}
	return got
}

func (r *rig) issue(kind, id string) {
	r.Helper()
	r.call("200", "POST", empresa+"/"+kind, `{"id":"`+id+`"}`)
}

func (r *rig) cancel(kind, id string) {
	r.Helper()
	r.call("200", "DELETE", empresa+"/"+kind+"/"+id, "")
}

func (r *rig) wantStatus(kind, id, want string) reply {
	r.Helper()
	got := r.call("200", "GET", empresa+"/"+kind+"/"+id, "")
	if got.get("status") != want {
		r.Errorf("%s %s: got %s, want %s", kind, id, got.text, want)
	}
	return got
}

func (r *rig) register(path, token string) {
	r.Helper()
	r.call("200", "POST", "/openapi/v1/webhooks", `{"uri":"http://localhost`+path+`","token":"`+token+`"}`)
}
