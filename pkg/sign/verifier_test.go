package sign_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// signedRequest follows the vendors' pages, in both schemes at once, with none of the package's code.
func signedRequest(secret, body string, at time.Time, headers ...string) *http.Request {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "%d.%s", at.Unix(), body)
	r := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body))
	r.Header.Set("X-Tffiscal-Timestamp", fmt.Sprint(at.Unix()))
	r.Header.Set("X-Tffiscal-Signature", fmt.Sprintf("%x", mac.Sum(nil)))
	r.Header.Set("Emissao-Signature", fmt.Sprintf("t=%d,v1=%x", at.Unix(), mac.Sum(nil)))
	for _, line := range headers {
		name, value, _ := strings.Cut(line, ": ")
		r.Header.Add(name, value)
	}
	return r
}

func TestVerifier(t *testing.T) {
	now := time.Unix(1798200000, 0)
	secrets := []sign.Secret{sign.NewSecret("old"), sign.NewSecret("new")}
	withToken := sign.Verifier{Secrets: secrets, Token: sign.NewSecret("t")}
	for name, test := range map[string]struct {
		verifier sign.Verifier
		request  *http.Request
		want     error
	}{
		"the second secret":      {withToken, signedRequest("new", "{}", now, "token: t"), nil},
		"the other token header": {withToken, signedRequest("old", "{}", now, "x-token: t"), nil},
		"another secret":         {withToken, signedRequest("bad", "{}", now, "token: t"), sign.ErrMismatch},
		"another token":          {withToken, signedRequest("old", "{}", now, "token: u"), sign.ErrToken},
		"no token":               {withToken, signedRequest("old", "{}", now), sign.ErrToken},
		"five minutes old":       {withToken, signedRequest("old", "{}", now.Add(-300*time.Second), "token: t"), nil},
		"older":                  {withToken, signedRequest("old", "{}", now.Add(-301*time.Second), "token: t"), sign.ErrStale},
		"its own tolerance":      {sign.Verifier{Secrets: secrets, Tolerance: time.Second}, signedRequest("old", "{}", now.Add(2*time.Second)), sign.ErrFuture},
		"a scheme with no token": {sign.Verifier{Scheme: sign.Emissao, Secrets: secrets, Token: withToken.Token}, signedRequest("old", "{}", now), nil},
		"no secret":              {sign.Verifier{}, signedRequest("", "{}", now), sign.ErrMismatch},
		"an empty secret":        {sign.Verifier{Secrets: []sign.Secret{{}}}, signedRequest("", "{}", now), sign.ErrMismatch},
		"a misspelt scheme":      {sign.Verifier{Scheme: "Emissao", Secrets: secrets}, signedRequest("old", "{}", now), sign.ErrScheme},
	} {
		if got := test.verifier.Verify(test.request.Header, []byte("{}"), now); !errors.Is(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestAnUnknownSchemeNeverVerifies(t *testing.T) {
	now, secret := time.Now(), sign.NewSecret("s")
	header := signedRequest("s", "{}", now).Header
	if err := sign.Scheme("").Verify(secret, header, []byte("{}"), now); err != nil {
		t.Errorf("the zero scheme: %v", err)
	}
	other := sign.Scheme("stripe")
	if other.Verify(secret, header, []byte("{}"), now) == nil || other.Stamp(header).CheckSignature(secret, []byte("{}")) == nil {
		t.Error("an unknown scheme verified")
	}
}

func TestMiddleware(t *testing.T) {
	verifier := sign.Verifier{Secrets: []sign.Secret{sign.NewSecret("s")}}
	handler := verifier.Middleware(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }))
	for want, request := range map[string]*http.Request{
		"200 { }": signedRequest("s", "{ }", time.Now()),
		"401 ":    signedRequest("x", "{ }", time.Now()),
		"413 ":    signedRequest("s", strings.Repeat(" ", 1<<20+1), time.Now()),
	} {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, request)
		if got := fmt.Sprint(answer.Code, " ", answer.Body); got != want {
			t.Errorf("got %.40q, want %q", got, want)
		}
	}
}

func ExampleVerifier_Middleware() {
	verifier := sign.Verifier{
		Scheme:  sign.TFFiscal,
		Secrets: []sign.Secret{sign.NewSecret("example-secret")},
		Token:   sign.NewSecret("example-token"),
	}
	receiver := verifier.Middleware(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusNoContent) // store the event first
	}))

	answer := httptest.NewRecorder()
	receiver.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/hooks", strings.NewReader(`{"nfeStatus":"Autorizada"}`)))
	fmt.Println(answer.Code)
	// Output: 401
}
