package learn_test

import (
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func plainMD5(text string) string { return fmt.Sprintf("%x", md5.Sum([]byte(text))) }

func keyedSHA256(text string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(text))
	return fmt.Sprintf("%x", mac.Sum(nil))
}

// Each text is written out as its vendor would sign it.
func TestElaborateRecipes(t *testing.T) {
	t.Parallel()
	const body = `{"id":"A-1"}`
	bodyMD5 := md5.Sum([]byte(body))
	bodySHA256 := fmt.Sprintf("%x", sha256.Sum256([]byte(body)))
	for _, tt := range []struct{ target, headers, signature, want, nonceHeader string }{
		{
			"/a", "myAPPkey: example-token", plainMD5("myAPPkey=example-token&ts=1798200000&body=" + body + "&accessSecret=example-secret"),
			"myAPPkey={token}&ts={timestamp}&body={body}&accessSecret={secret}", "",
		},
		{
			"/a", "x-client-id: example-token\nx-nonce: k3v9x",
			plainMD5("appSecret=example-secret&clientId=example-token&nonce=k3v9x&timestamp=1798200000"),
			"appSecret={secret}&clientId={token}&nonce={nonce}&timestamp={timestamp}", "x-nonce",
		},
		{
			"/a", "key: example-token", keyedSHA256("body=" + body + "\nts=1798200000\nkey=example-token"),
			"body={body}\nts={timestamp}\nkey={token}", "",
		},
		{
			"/a?z=1&b=2", "key: example-token", plainMD5("b=2&z=1" + body + "1798200000example-secret"),
			"{query_sorted_bare}{body}{timestamp}{secret}", "",
		},
		{
			"/a?z=1&b=2", "key: example-token", keyedSHA256("POST\n" + bodySHA256 + "\n1798200000\n/a?b=2&z=1"),
			"{method}\n{body_sha256}\n{timestamp}\n{path}{query_sorted}", "",
		},
		{
			"/a", "key: example-token", keyedSHA256("POST\n" + base64.StdEncoding.EncodeToString(bodyMD5[:]) + "\n1798200000\n/a"),
			"{method}\n{body_md5_base64}\n{timestamp}\n{path}{query}", "",
		},
		{
			// This nonce looks like a signature.
			"/a", "key: example-token\nNonce: " + plainMD5("n"), plainMD5("example-secret/a" + body + "1798200000" + plainMD5("n")),
			"{secret}{path}{query}{body}{timestamp}{nonce}", "nonce",
		},
	} {
		t.Run(tt.want, func(t *testing.T) {
			t.Parallel()
			saved := fmt.Sprintf("POST %s HTTP/1.1\n%s\nts: 1798200000\nsign: %s\nContent-Length: 12\n\n%s", tt.target, tt.headers, tt.signature, body)
			a := account()
			a.Token = sign.NewSecret(token)
			got := learn.Find(read(t, saved), a, sign.DefaultRecipe())
			if got.Recipe.Message != tt.want || got.Recipe.NonceHeader != tt.nonceHeader {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAHeaderIsANonceOnlyIfItChanges(t *testing.T) {
	t.Parallel()
	request := func(value string) learn.Request {
		r := usualVendor("secret").request("GET", "/a", "")
		r.Header.Set("X-Once", value)
		r.Header.Set("Sign", plainMD5(secret+"1798200000"+value))
		return r
	}
	if got := find(request("a"), request("b")).Recipe; got.NonceHeader != "x-once" {
		t.Errorf("with two values: got %+v", got)
	}
	if got := find(request("a")); got.Problem != learn.Mismatch {
		t.Errorf("with one: got %+v", got)
	}
}
