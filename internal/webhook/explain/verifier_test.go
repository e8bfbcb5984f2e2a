package explain_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Tests run under synctest, whose clock stands still while they compute, so
// that no search runs out of time on a slow machine.

const result = `{"tipo":"NF-e","nfeId":"pedido/42","nfeStatus":"Negada"}`

var signedAt = time.Unix(1798200000, 0)

func newVerifier() *explain.Verifier {
	return &explain.Verifier{
		Policy: delivery.Policy{
			Scheme: sign.TFFiscal, Secrets: []sign.Secret{sign.NewSecret(secret)},
			Token: sign.NewSecret("example-token"), Tolerance: sign.Tolerance,
		},
		Explain: true,
		Now:     time.Now,
	}
}

// saved is a delivery that was signed as one body and saved as another.
func saved(signed, body string) delivery.Delivery {
	return delivery.Delivery{
		Header:  http.Header{"X-Tffiscal-Timestamp": {timestamp}, "X-Tffiscal-Signature": {hexMAC(secret, timestamp+"."+signed)}},
		Body:    []byte(body),
		Arrived: signedAt,
	}
}

// An outcome is what a report comes to. Lists of codes are joined by spaces.
type outcome struct {
	ok, reconstructed bool
	event, signed     string
	causes, warnings  string
}

func outcomeOf(r explain.Report) outcome {
	signed, _ := r.Signed()
	return outcome{
		r.OK(), r.Reconstructed, r.Event, string(signed),
		strings.Trim(fmt.Sprint(r.Search.Causes), "[]"), strings.Trim(fmt.Sprint(r.Warnings), "[]"),
	}
}

const rejected = "invoice.rejected"

func TestBody(t *testing.T) {
	wrapped := fmt.Sprintf(`{"headers":{"x-tffiscal-timestamp":%q,"x-tffiscal-signature":%q},"body":%q}`, timestamp, hexMAC(secret, timestamp+"."+result), result)
	tests := []struct {
		name, body string
		want       outcome
	}{
		{"authentic", result, outcome{ok: true, event: rejected, signed: result}},
		{"a repaired match still fails", result + "\n", outcome{event: rejected, signed: result, causes: "newline_added"}},
		{"the payload is read from the signed bytes", "\ufeff" + result, outcome{event: rejected, signed: result, causes: "bom"}},
		{"altered", strings.Replace(result, "42", "43", 1), outcome{event: rejected}},
		{"visibly damaged", result[:20], outcome{warnings: "not_json body_truncated"}},
		{"a capture is never opened unasked", wrapped, outcome{warnings: "looks_like_capture"}},
	}
	synctest.Test(t, func(t *testing.T) {
		for _, tt := range tests {
			if got := outcomeOf(newVerifier().Body(t.Context(), saved(result, tt.body), false)); got != tt.want {
				t.Errorf("%s:\n got %+v\nwant %+v", tt.name, got, tt.want)
			}
		}
	})
}

func TestCapture(t *testing.T) {
	php, reordered := strings.ReplaceAll(result, "/", `\/`), `{"nfeId":"pedido/42","nfeStatus":"Negada","tipo":"NF-e"}`
	late := saved(result, result)
	late.Arrived = signedAt.Add(3 * time.Hour)
	tests := []struct {
		name    string
		request capture.Request
		want    outcome
	}{
		{
			"parsed, and signed in another style", capture.Request{Delivery: saved(php, result), Parsed: true},
			outcome{ok: true, reconstructed: true, event: rejected, signed: php},
		},
		{
			"raw, and signed in another style", capture.Request{Delivery: saved(php, result)},
			outcome{event: rejected, signed: php, causes: "slashes_unescaped"},
		},
		{
			"parsed, and reordered", capture.Request{Delivery: saved(result, reordered), Parsed: true},
			outcome{event: rejected, signed: result, causes: "key_order"},
		},
		{
			"parsed, and altered", capture.Request{Delivery: saved("{}", result), Parsed: true},
			outcome{event: rejected, warnings: "raw_body_lost"},
		},
		{
			"no zone, and in time", capture.Request{Delivery: saved(result, result), NoZone: true},
			outcome{ok: true, event: rejected, signed: result},
		},
		{
			"no zone, and late", capture.Request{Delivery: late, NoZone: true, Warnings: []delivery.Warning{capture.ContentLength}},
			outcome{event: rejected, signed: result, warnings: "content_length arrival_zone_assumed"},
		},
	}
	synctest.Test(t, func(t *testing.T) {
		for _, tt := range tests {
			if got := outcomeOf(newVerifier().Capture(t.Context(), tt.request)); got != tt.want {
				t.Errorf("%s:\n got %+v\nwant %+v", tt.name, got, tt.want)
			}
		}
	})
}

func TestWhenTheTokenIsChecked(t *testing.T) {
	none, wrong := saved(result, result), saved(result, result)
	wrong.Header.Set("X-Token", "wrong")
	v := newVerifier()
	for name, tt := range map[string]struct{ got, want delivery.Check }{
		"flags alone":                {v.Body(t.Context(), none, false).Token, delivery.Unchecked},
		"headers without one":        {v.Body(t.Context(), none, true).Token, delivery.Invalid},
		"a capture without one":      {v.Capture(t.Context(), capture.Request{Delivery: none}).Token, delivery.Unchecked},
		"a capture with a wrong one": {v.Capture(t.Context(), capture.Request{Delivery: wrong}).Token, delivery.Invalid},
	} {
		if tt.got != tt.want {
			t.Errorf("%s: %s, want %s", name, tt.got, tt.want)
		}
	}
}

func TestWithoutExplaining(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVerifier()
		v.Explain = false
		if r := v.Body(t.Context(), saved(result, result+"\n"), false); r.OK() || r.Search.Tried > 0 {
			t.Errorf("ok %t after %d candidates", r.OK(), r.Search.Tried)
		}
		if r := v.Capture(t.Context(), capture.Request{Delivery: saved(result+"\n", result), Parsed: true}); !r.OK() {
			t.Error("the verdict on a parsed body depends on explaining")
		}
	})
}

func TestComputed(t *testing.T) {
	forged := strings.Replace(result, "Negada", "Autorizada", 1)
	tests := []struct {
		name, body, computed string
		want                 explain.Diagnosis
		causes               []explain.Cause
	}{
		{"right", result, hexMAC(secret, timestamp+"."+result), explain.SameDigest, nil},
		{"the body alone", result, hexMAC(secret, result), explain.Mistaken, []explain.Cause{explain.NoTimestamp}},
		{"the token", result, hexMAC("example-token", timestamp+"."+result), explain.Mistaken, []explain.Cause{explain.TokenAsKey}},
		{"the old secret", result, hexMAC("retired", timestamp+"."+result), explain.Mistaken, []explain.Cause{explain.OtherSecret}},
		{"an unknown secret", result, hexMAC("unknown", timestamp+"."+result), explain.Unexplained, nil},
		{"no guess is confirmed for a forged body", forged, hexMAC(secret, timestamp+"."+forged), "", nil},
	}
	synctest.Test(t, func(t *testing.T) {
		for _, tt := range tests {
			v := newVerifier()
			v.Computed, v.Policy.Secrets = tt.computed, []sign.Secret{sign.NewSecret("retired"), sign.NewSecret(secret)}
			if r := v.Body(t.Context(), saved(result, tt.body), false); r.Receiver != tt.want || !slices.Equal(r.Search.Causes, tt.causes) {
				t.Errorf("%s: %q %v, want %q %v", tt.name, r.Receiver, r.Search.Causes, tt.want, tt.causes)
			}
		}
	})
}

func TestDifference(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if at, differs := newVerifier().Body(t.Context(), saved(`[1,2]`, `[1, 2]`), false).Difference(); !differs || at.Offset != 3 {
			t.Errorf("repaired: %+v, %t", at, differs)
		}
		if at, differs := newVerifier().Body(t.Context(), saved(`[1,2]`, `[1,3]`), false).Difference(); differs {
			t.Errorf("unexplained: %+v", at)
		}
	})
}

func TestALongRunMakesLessEffort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, now := newVerifier(), signedAt
		v.Now = func() time.Time { // every search takes a minute
			now = now.Add(time.Minute)
			return now
		}
		check := func(body string, want outcome) {
			t.Helper()
			if got := outcomeOf(v.Body(t.Context(), saved(result, body), false)); got != want {
				t.Errorf("%q:\n got %+v\nwant %+v", body, got, want)
			}
		}
		spaced := strings.ReplaceAll(result, ",", ", ")
		for range 9 {
			check(result+"\n", outcome{event: rejected, signed: result, causes: "newline_added"})
		}
		for range 2 { // the last full search, and its retracing
			check("\ufeff"+spaced, outcome{event: rejected, signed: result, causes: "bom json_whitespace"})
		}
		check(strings.ReplaceAll(result, "/", `\/`), outcome{event: rejected, warnings: "search_cut_short"})
		check(result, outcome{ok: true, event: rejected, signed: result})
	})
}
