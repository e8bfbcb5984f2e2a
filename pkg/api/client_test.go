package api_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestBaseURL(t *testing.T) {
	for address, want := range map[string]error{
		"https://api.test":            nil,
		"https://api.test:8443/gate/": nil,
		"http://127.0.0.1:8788":       nil,
		"http://[::1]:8788":           nil,
		"http://LocalHost":            nil,
		"http://api.test":             api.ErrPlainHTTP,
		"http://192.0.2.1":            api.ErrPlainHTTP,
		"http://localhost.api.test":   api.ErrPlainHTTP,
		"http://127.0.0.1.api.test":   api.ErrPlainHTTP,
		"api.test":                    api.ErrBaseURL,
		"ftp://api.test":              api.ErrBaseURL,
		"https://":                    api.ErrBaseURL,
		"https://user:word@api.test":  api.ErrBaseURL,
		"https://api.test?x=1":        api.ErrBaseURL,
		"https://api.test/#top":       api.ErrBaseURL,
	} {
		if _, err := api.New(api.Config{BaseURL: address, Secret: sign.NewSecret("s")}); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", address, err, want)
		}
	}
}

func TestCredentials(t *testing.T) {
	const base = "https://api.test"
	for name, test := range map[string]struct {
		config api.Config
		want   error
	}{
		"none":                     {api.Config{BaseURL: base}, api.ErrCredential},
		"a token alone":            {api.Config{BaseURL: base, Token: sign.NewSecret("t")}, api.ErrCredential},
		"a secret of two lines":    {api.Config{BaseURL: base, Secret: sign.NewSecret("a\nb")}, api.ErrCredential},
		"Emissao with no base URL": {api.Config{Authorization: sign.NewSecret("Bearer b")}, api.ErrBaseURL},
	} {
		if _, err := api.New(test.config); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestNothingPrintsASecret(t *testing.T) {
	config := api.Config{
		BaseURL: "https://api.test", Transport: &script{steps: []step{answer(401, "")}},
		Secret: sign.NewSecret("hush-1"), Token: sign.NewSecret("hush-2"), Authorization: sign.NewSecret("hush-3"),
	}
	client, err := api.New(config)
	if err != nil {
		t.Fatal(err)
	}
	_, err = client.Do(t.Context(), route("echo"))
	config.Transport = nil
	asJSON, _ := json.Marshal(failureOf(t, err))
	for _, value := range []any{config, &config, client, *client, err, *failureOf(t, err), string(asJSON)} {
		if text := fmt.Sprintf("%v %+[1]v %#[1]v", value); strings.Contains(text, "hush") {
			t.Errorf("a %T prints a secret: %s", value, text)
		}
	}
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	for _, status := range []int{301, 302, 303, 307, 308} {
		var calls atomic.Int32
		client, _ := served(t, api.Config{Retries: 2}, func(w http.ResponseWriter, r *http.Request) {
			calls.Add(1)
			http.Redirect(w, r, "/elsewhere", status)
		})
		_, err := client.Do(t.Context(), route("nfe.status"))
		if failure := failureOf(t, err); failure.Kind != api.Refused || failure.Response.Status != status || calls.Load() != 1 {
			t.Errorf("%d: got %v after %d calls", status, err, calls.Load())
		}
	}
}

func TestResponseLimit(t *testing.T) {
	const limit = 32 << 20
	get := api.Request{Method: "GET", Target: "/big"}

	client, _ := scripted(t, api.Config{}, stream(200, func() io.Reader { return io.LimitReader(zeros{}, limit) }))
	if response, err := client.Do(t.Context(), get); err != nil || len(response.Body) != limit {
		t.Errorf("at the limit: %v", err)
	}

	client, s := scripted(t, api.Config{Retries: 2}, stream(200, func() io.Reader { return zeros{} }))
	if _, err := client.Do(t.Context(), get); !errors.Is(err, api.ErrTooLarge) || len(s.seen) != 1 {
		t.Errorf("with no end: got %v after %d attempts", err, len(s.seen))
	}

	client, _ = served(t, api.Config{}, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(limit+1))
	})
	if _, err := client.Do(t.Context(), get); !errors.Is(err, api.ErrTooLarge) {
		t.Errorf("declared too large: %v", err)
	}
}
