package api_test

import (
	"cmp"
	"errors"
	"flag"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestMain(m *testing.M) {
	// These are defaults: the command line is parsed after them.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// A step is what a script does with one attempt.
type step func(*http.Request) (*http.Response, error)

// answer takes headers as names and values in turn.
func answer(status int, body string, headers ...string) step {
	return stream(status, func() io.Reader { return strings.NewReader(body) }, headers...)
}

func stream(status int, body func() io.Reader, headers ...string) step {
	return func(*http.Request) (*http.Response, error) {
		header := http.Header{}
		for i := 0; i < len(headers); i += 2 {
			header.Set(headers[i], headers[i+1])
		}
		return &http.Response{StatusCode: status, Header: header, Body: io.NopCloser(body()), ContentLength: -1}, nil
	}
}

func hangUp(*http.Request) (*http.Response, error) { return nil, io.ErrUnexpectedEOF }

func stall(r *http.Request) (*http.Response, error) {
	<-r.Context().Done()
	return nil, r.Context().Err()
}

// A script is a transport with no network. It repeats its last step.
type script struct {
	steps []step
	seen  []seen
}

type seen struct {
	*http.Request
	body string
	at   time.Time
}

func (s *script) RoundTrip(r *http.Request) (*http.Response, error) {
	var body []byte
	if r.Body != nil {
		body, _ = io.ReadAll(r.Body)
	}
	s.seen = append(s.seen, seen{r, string(body), time.Now()})
	return s.steps[min(len(s.seen), len(s.steps))-1](r)
}

// scripted returns a client whose attempts meet these steps.
func scripted(t *testing.T, config api.Config, steps ...step) (*api.Client, *script) {
	t.Helper()
	s := &script{steps: steps}
	config.BaseURL, config.Transport = cmp.Or(config.BaseURL, "https://api.test"), s
	return newClient(t, config), s
}

// served returns a client of a real server on loopback.
func served(t *testing.T, config api.Config, handler http.HandlerFunc) (*api.Client, *httptest.Server) {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	config.BaseURL, config.Transport = server.URL, server.Client().Transport
	return newClient(t, config), server
}

func newClient(t *testing.T, config api.Config) *api.Client {
	t.Helper()
	config.Secret = sign.NewSecret("example-secret")
	client, err := api.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func route(name string) api.Request {
	return api.Request{Route: name, Params: api.Params{"empresaId": "7", "id": "A-1"}}
}

func failureOf(t *testing.T, err error) *api.Error {
	t.Helper()
	failure, ok := errors.AsType[*api.Error](err)
	if !ok {
		t.Fatalf("got %v, want an *api.Error", err)
	}
	return failure
}

// zeros is a body with no end.
type zeros struct{}

func (zeros) Read(p []byte) (int, error) { return len(p), nil }
