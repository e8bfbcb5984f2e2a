package learn_test

import (
	"crypto/md5"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestAnyRecipeIsRecovered(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		v := drawVendor(t)
		a := account()
		if v.token != secret {
			a.Token = sign.NewSecret(v.token)
		}
		samples := []learn.Request{v.full()}
		if rapid.Bool().Draw(t, "with a GET") {
			samples = append(samples, v.request("GET", "/e", ""))
		}
		f := learn.Find(samples, a, sign.DefaultRecipe())
		got := [3]string{f.Recipe.TokenHeader, f.Recipe.TimestampHeader, f.Recipe.SignatureHeader}
		if f.Problem != "" || got != v.headers || f.Recipe.Milliseconds != (len(v.timestamp) == 13) || len(f.Notes) > 0 {
			t.Fatalf("got %+v", f)
		}
		v.timestamp = strings.Replace(v.timestamp, "82", "93", 1)
		for _, unseen := range []learn.Request{v.request("PUT", "/x?y=z&w", "<a>\r\n</a>"), v.request("DELETE", "/", "")} {
			if verdict := learn.Verify(unseen, a, f.Recipe); verdict.Problem != "" {
				t.Fatalf("%+v does not sign %s %s: %s", f.Recipe, unseen.Method, unseen.Target, verdict.Problem)
			}
		}
	})
}

func drawVendor(t *rapid.T) vendor {
	pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
	v := vendor{
		hash:      pick("hash", "md5", "sha1", "sha256", "sha512"),
		encoding:  pick("encoding", "%x", "%X", "base64"),
		keyed:     rapid.Bool().Draw(t, "keyed"),
		separator: pick("separator", "", "\n", "|", ":", "&", ".", ",", " ", "-", "_", ";"),
		token:     pick("token", secret, token),
		timestamp: pick("timestamp", "1798200000", "1798200000123"),
		headers:   [3]string{pick("a", "token", "x-a"), pick("b", "timestamp", "x-b"), pick("c", "sign", "x-c")},
	}
	words := strings.Fields("method timestamp token " + pick("body", "body", "line") + " " + pick("target", "target", "path query", "path bare"))
	words = rapid.Permutation(words).Draw(t, "order")
	v.words = words[:len(words)-rapid.IntRange(0, len(words)-1).Draw(t, "left out")]
	if slices.Equal(v.words, []string{"token"}) { // which would sign nothing of the request
		v.words = append(v.words, "timestamp")
	}
	ends := rapid.IntRange(0, 3).Draw(t, "ends")
	if ends&1 != 0 || ends == 0 && !v.keyed {
		v.words = slices.Insert(v.words, 0, "secret")
	}
	if ends&2 != 0 {
		v.words = append(v.words, "secret")
	}
	return v
}

func TestWhatRequestsCannotTellIsAsTheDefaultHasIt(t *testing.T) {
	for _, test := range []struct{ words, separator, want string }{
		{"secret path timestamp secret", "", "{secret}{path}{query}{body}{timestamp}{secret}"},
		{"timestamp path secret", "", "{timestamp}{path}{query}{body}{secret}"},
		{"timestamp method path secret", "", "{timestamp}{method}{path}{query}{body}{secret}"},
		{"path secret timestamp", "", "{path}{query}{body}{secret}{timestamp}"},
		{"secret method target body timestamp", "\n", "{secret}\n{method}\n{path}{query}\n{body}\n{timestamp}"},
		{"secret target timestamp body", "|", "{secret}|{path}{query}|{timestamp}|{body}"},
		{"secret path query body timestamp", "|", "{secret}|{path}|{query}|{body}|{timestamp}"},
		{"secret path timestamp", "|", "{secret}|{path}{query}|{timestamp}"},
	} {
		v := usualVendor(test.words)
		v.separator = test.separator
		f := find(v.request("GET", "/a", ""))
		if f.Recipe.Message != test.want || !slices.Equal(f.Notes, []learn.Note{learn.NoQuery, learn.NoBody}) {
			t.Errorf("%s: got %q with %v, want %q", test.words, f.Recipe.Message, f.Notes, test.want)
		}
	}
}

func TestTheRecipeInForceIsKeptWhileItFits(t *testing.T) {
	inForce := sign.DefaultRecipe()
	inForce.Message = "{body_one_line}{secret}{path}{timestamp}"
	get := usualVendor("secret path timestamp").request("GET", "/a", "")
	if f := learn.Find([]learn.Request{get}, account(), inForce); f.Recipe != inForce {
		t.Errorf("got %+v", f)
	}
}

func TestNothingIsClaimedWithoutProof(t *testing.T) {
	t.Parallel()
	v := usualVendor("timestamp target body secret")
	changed := func(change func(*learn.Request)) learn.Request {
		r := v.request("POST", "/a", "1")
		change(&r)
		return r
	}
	stranger := usualVendor("token target body timestamp")
	stranger.token = "the-secret-of-another-account"
	for name, test := range map[string]struct {
		requests []learn.Request
		want     learn.Problem
	}{
		"an edited body":  {[]learn.Request{changed(func(r *learn.Request) { r.Body = []byte("2") })}, learn.Mismatch},
		"two recipes":     {[]learn.Request{v.request("GET", "/a", ""), usualVendor("secret path").request("GET", "/abc", "")}, learn.Mismatch},
		"another account": {[]learn.Request{stranger.request("GET", "/a", "")}, learn.Mismatch},
		"no signature":    {[]learn.Request{changed(func(r *learn.Request) { r.Header.Set("Sign", "xxx") })}, learn.NoSignature},
		"two signatures":  {[]learn.Request{changed(func(r *learn.Request) { r.Header.Add("Sign", "0") })}, learn.NoSignature},
		"no timestamp":    {[]learn.Request{changed(func(r *learn.Request) { r.Header.Del("Timestamp") })}, learn.NoTimestamp},
	} {
		if f := find(test.requests...); f.Problem != test.want || f.Recipe != (sign.Recipe{}) || slices.Contains(f.Notes, learn.CutShort) {
			t.Errorf("%s: got %+v", name, f)
		}
	}
}

func TestHeadersThatOnlyLookRight(t *testing.T) {
	v := usualVendor("timestamp target body secret")
	v.headers = [3]string{"z-1", "z-2", "z-3"}
	r := v.full()
	r.Header.Set("Sign", strings.Repeat("ab", 16))
	r.Header.Set("Timestamp", "1798200001")
	r.Header.Set("Token", "unrelated")
	got := find(r).Recipe
	if got.TokenHeader != "z-1" || got.TimestampHeader != "z-2" || got.SignatureHeader != "z-3" {
		t.Errorf("got %+v", got)
	}
}

func TestADigestOfTheSecretAloneIsNoSignature(t *testing.T) {
	v := usualVendor("timestamp body target secret")
	v.separator = "|"
	v.token = fmt.Sprintf("%x", md5.Sum([]byte(secret)))
	for _, r := range []learn.Request{v.full(), v.request("GET", "/a", "")} {
		if got := find(r).Recipe; got.SignatureHeader != "sign" || got.TokenHeader != "token" {
			t.Errorf("%s: got %+v", r.Method, got)
		}
	}
}

func TestATokenThatIsNotConfigured(t *testing.T) {
	t.Parallel()
	for words, want := range map[string]string{
		"token target body timestamp secret": "{token}{path}{query}{body}{timestamp}{secret}",
		"target body timestamp secret":       "{path}{query}{body}{timestamp}{secret}",
	} {
		v := usualVendor(words)
		v.token = token
		v.headers[0] = "x-app-key"
		f := find(v.full())
		if f.Recipe.Message != want || f.Recipe.TokenHeader != "x-app-key" || !slices.Equal(f.Notes, []learn.Note{learn.OtherToken}) {
			t.Errorf("%s: got %+v", words, f)
		}
	}
}

func TestAnotherReadingOfTheBody(t *testing.T) {
	r := usualVendor("timestamp target body secret").request("POST", "/a", "{}")
	r.Body = []byte("{\r}")
	r.Readings = [][]byte{[]byte("{}")}
	if f := find(r); f.Problem != "" {
		t.Errorf("got %+v", f)
	}
}

func TestALargeBody(t *testing.T) {
	t.Parallel()
	v := usualVendor("target body timestamp secret")
	v.hash = "sha1"
	r := v.request("POST", "/a", strings.Repeat("x", 1<<20))
	if f := find(r); f.Problem != "" {
		t.Errorf("a usual recipe: got %+v", f)
	}
	r.Body[0] = 'y'
	if f := find(r); f.Problem != learn.Mismatch || !slices.Contains(f.Notes, learn.CutShort) {
		t.Errorf("no recipe: got %+v", f)
	}
}

func TestLikeliest(t *testing.T) {
	recipes := learn.Likeliest(sign.DefaultRecipe())
	for i, recipe := range recipes {
		if err := recipe.Validate(); err != nil || slices.Index(recipes, recipe) != i {
			t.Errorf("%+v is repeated, or %v", recipe, err)
		}
	}
	for i, encoding := range []sign.Encoding{sign.Hex, sign.UpperHex, sign.Base64} {
		want := sign.DefaultRecipe()
		want.Encoding = encoding
		if recipes[i] != want {
			t.Errorf("recipe %d is %+v", i, recipes[i])
		}
	}
	if len(recipes) > 40 {
		t.Errorf("there are %d", len(recipes))
	}
}

// Each request has an unsorted query, line breaks, a nonce and a token that is not ours, which make the search its widest.
func BenchmarkFailedSearch(b *testing.B) {
	for _, hash := range []string{"md5", "sha512"} {
		for _, size := range []int{16, 1 << 10, 10 << 20} {
			b.Run(fmt.Sprintf("%s/%dB", hash, size), func(b *testing.B) {
				v := usualVendor("token")
				v.hash = hash
				v.token = token
				r := v.request("POST", "/openapi/v2/empresas/7001/nf-e?b=1&a=2", strings.Repeat("1234567\n", size/8))
				r.Header.Set("Nonce", "k3v9x")
				var f learn.Finding
				for b.Loop() {
					f = find(r)
				}
				if f.Problem != learn.Mismatch {
					b.Fatalf("got %+v", f)
				}
				b.ReportMetric(float64(f.Tried), "recipes")
				b.ReportMetric(float64(len(f.Notes)-1), "cut-short")
			})
		}
	}
}
