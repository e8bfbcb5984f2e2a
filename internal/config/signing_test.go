package config

import (
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestTheDefaultsSpeltOutAreTheDefault(t *testing.T) {
	f, err := Load(write(t, "[signing]\nencoding = 'hex'\ntimestamp_unit = 'seconds'"))
	if err != nil || f.Recipe != sign.DefaultRecipe() {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestAnUnknownEncodingOrUnitIsRefused(t *testing.T) {
	for _, key := range []string{"encoding", "timestamp_unit"} {
		_, err := Load(write(t, "[signing]\n"+key+" = 'ms'"))
		if err == nil || !strings.Contains(err.Error(), "line 2: signing."+key+" is not valid") {
			t.Errorf("%s: got %v", key, err)
		}
	}
}

func TestSetRecipe(t *testing.T) {
	// Neither the algorithm nor a header could be changed first.
	recipe := sign.Recipe{
		Algorithm: sign.SHA1, Message: "{secret}\n{path}", Encoding: sign.Base64,
		TokenHeader: "sign", TimestampHeader: "timestamp", SignatureHeader: "token",
	}
	f, err := Load(write(t, "# mine\n[signing]\nalgorithm = 'hmac-sha256' # why\nmessage = '{body}'\ntimestamp_unit = 'milliseconds'\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := `# mine
[signing]
algorithm = "sha1" # why
message = "{secret}\n{path}"
timestamp_unit = "seconds"
token_header = "sign"
timestamp_header = "timestamp"
signature_header = "token"
encoding = "base64"
`
	if err := f.SetRecipe(recipe); err != nil || f.Recipe != recipe || string(f.document.text) != want {
		t.Errorf("got %v and:\n%s", err, f.document.text)
	}
}

func TestANonceComesAndGoes(t *testing.T) {
	f, err := Load(write(t, ""))
	if err != nil {
		t.Fatal(err)
	}
	withNonce := sign.DefaultRecipe()
	withNonce.Message, withNonce.NonceHeader = "{secret}{nonce}", "x-nonce"
	for _, recipe := range []sign.Recipe{withNonce, sign.DefaultRecipe()} {
		err := f.SetRecipe(recipe)
		if text := string(f.document.text); err != nil || f.Recipe != recipe || strings.Contains(text, "nonce") != (recipe == withNonce) {
			t.Errorf("got %v and:\n%s", err, text)
		}
	}
}

// This is what the last release wrote for a recipe in hex and seconds. The signature is md5sum's.
func TestAFileWithNoEncodingOrUnitSignsAsItDid(t *testing.T) {
	f, err := Load(write(t, `version = 1

[signing]
algorithm = "md5"
message = "{timestamp}{path}{query}{body}{secret}"
token_header = "token"
timestamp_header = "timestamp"
signature_header = "sign"
`))
	if err != nil {
		t.Fatal(err)
	}
	call := sign.Call{Secret: sign.NewSecret("example-secret"), Target: "/a?b", Timestamp: f.Recipe.Timestamp(time.Unix(1798200000, 0))}
	if got := f.Recipe.Sign(call); got != "bd69573794f9d4b559025b43e9ed2861" {
		t.Errorf("got %s", got)
	}
}
