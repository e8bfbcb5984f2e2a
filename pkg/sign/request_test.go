package sign_test

import (
	"errors"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestRequestVectors(t *testing.T) {
	type vector struct{ Secret, Method, Target, Body, Timestamp, Sign string }
	for _, v := range vectors[vector](t, "request-signatures.jsonl") {
		call := sign.Call{Secret: sign.NewSecret(v.Secret), Method: v.Method, Target: v.Target, Body: []byte(v.Body), Timestamp: v.Timestamp}
		if got := sign.DefaultRecipe().Sign(call); got != v.Sign {
			t.Errorf("%s %s: %s, want %s", v.Method, v.Target, got, v.Sign)
		}
	}
}

// The signatures are from openssl dgst and md5sum.
func TestRecipes(t *testing.T) {
	tests := []struct {
		name               string
		recipe             sign.Recipe
		target, body       string
		covered, signature string
	}{
		{
			"keyed by the secret", sign.Recipe{Algorithm: sign.HMACSHA256, Message: "{method}\n{path}{query}\n{body}\n{timestamp}"},
			"/a?b=c", `{"x":1}`,
			"PUT\n/a?b=c\n{\"x\":1}\n1798200000", "c02be938d5192d4aabf3e9172e73a782798012aca6a5bb09dfd9e499be3e20d8",
		},
		{
			"the token, and the body on one line", sign.Recipe{Algorithm: sign.MD5, Message: "{token}{body_one_line}"},
			"/a", "{\r\n\"x\":1\n}",
			`{token}{"x":1}`, "6b00152bacbf697f8e9be901ea547b39",
		},
		{
			"placeholders in the body are only text", sign.DefaultRecipe(),
			"/a", "{secret}{timestamp}",
			"{secret}/a{secret}{timestamp}1798200000", "6a787c71e6226ee997f450d3793e3d50",
		},
	}
	for _, tt := range tests {
		call := sign.Call{
			Secret: secret, Token: sign.NewSecret("example-token"),
			Method: "PUT", Target: tt.target, Body: []byte(tt.body), Timestamp: timestamp,
		}
		if got := tt.recipe.Covered(call); got != tt.covered {
			t.Errorf("%s: Covered = %q, want %q", tt.name, got, tt.covered)
		}
		if got := tt.recipe.Sign(call); got != tt.signature {
			t.Errorf("%s: Sign = %s, want %s", tt.name, got, tt.signature)
		}
	}
}

func TestValidate(t *testing.T) {
	tests := []struct {
		name   string
		change func(*sign.Recipe)
		field  string
	}{
		{"the default", func(*sign.Recipe) {}, ""},
		{"HMAC needs no secret in its message", func(r *sign.Recipe) { r.Algorithm, r.Message = sign.HMACSHA256, "{body}" }, ""},
		{"the token in place of the secret", func(r *sign.Recipe) { r.Message = "{token}{body}" }, ""},
		{"unknown algorithm", func(r *sign.Recipe) { r.Algorithm = "crc32" }, "algorithm"},
		{"unknown HMAC", func(r *sign.Recipe) { r.Algorithm = "hmac-crc32" }, "algorithm"},
		{"unknown encoding", func(r *sign.Recipe) { r.Encoding = 3 }, "encoding"},
		{"a plain hash needs the secret", func(r *sign.Recipe) { r.Algorithm, r.Message = sign.SHA256, "{body}" }, "message"},
		{"no algorithm", func(r *sign.Recipe) { r.Algorithm = "" }, "algorithm"},
		{"no message", func(r *sign.Recipe) { r.Algorithm, r.Message = sign.HMACSHA256, "" }, "message"},
		{"anyone could sign", func(r *sign.Recipe) { r.Message = "{path}{body}" }, "message"},
		{"unknown placeholder", func(r *sign.Recipe) { r.Message = "{secret}{url}" }, "message"},
		{"unclosed placeholder", func(r *sign.Recipe) { r.Message = "{secret}{body" }, "message"},
		{"no header", func(r *sign.Recipe) { r.TokenHeader = "" }, "token_header"},
		{"a letter whose lower case is ASCII", func(r *sign.Recipe) { r.TokenHeader = "to\u212aen" }, "token_header"},
		{"a line break in a header", func(r *sign.Recipe) { r.TimestampHeader = "a\r\nb" }, "timestamp_header"},
		{"a nonce with no header", func(r *sign.Recipe) { r.Message += "{nonce}" }, "nonce_header"},
		{"a nonce in another's header", func(r *sign.Recipe) { r.NonceHeader = "Sign" }, "nonce_header"},
		{"a nonce that is sent, and not signed", func(r *sign.Recipe) { r.NonceHeader = "nonce" }, ""},
		{"one header twice", func(r *sign.Recipe) { r.SignatureHeader = "Token" }, "signature_header"},
	}
	for _, tt := range tests {
		recipe, field := sign.DefaultRecipe(), ""
		tt.change(&recipe)
		err := recipe.Validate()
		if bad, ok := errors.AsType[*sign.RecipeError](err); ok {
			field = bad.Field
		}
		if field != tt.field || (err == nil) != (tt.field == "") {
			t.Errorf("%s: %v, want the field %q", tt.name, err, tt.field)
		}
	}
}

// The signatures are from openssl dgst.
func TestAlgorithmsAndEncodings(t *testing.T) {
	call := sign.Call{Secret: sign.NewSecret("example-secret"), Target: "/a?b=c"}
	for _, tt := range []struct {
		algorithm sign.Algorithm
		encoding  sign.Encoding
		want      string
	}{
		{"md5", sign.Hex, "1d1c7d910bb7d72010f498884efb0a3f"},
		{"hmac-md5", sign.UpperHex, "84729B07BAF4E172C12AF09C4E2A463F"},
		{"sha1", sign.UpperHex, "0D5DB9765671584D93BB83BFA88E18DC53F283FF"},
		{"hmac-sha1", sign.Base64, "L2QtBc34Euz4WUa4WCtkoKcWAAI="},
		{"sha256", sign.Base64, "X6PNA50YFoXKP8lHkrrLF+ldXwON7W3UU6zEzIIVh+w="},
		{"hmac-sha256", sign.UpperHex, "420BD5FA79BEDCE5D50ABE9E7DC67E308221A271E9EC7C73262DD800F544C687"},
		{"sha512", sign.Base64, "fCY582n5nOinq0m5i6t/xZXDP0wGhnvsjWnwfgYD+bU5ndQRRuuBYCH121c8TnNAffNC9LbgUYiyV2CgghnuPQ=="},
		{"hmac-sha512", sign.Base64, "SnvwZPYrjykUU8wf0ge9Q8ErahU5mgnVs6X1qfEkmIUcPXMGvK7Wz3YIVFOL99Ovx7bLkh/thOBIEArfsHlsGg=="},
	} {
		recipe := sign.Recipe{Algorithm: tt.algorithm, Encoding: tt.encoding, Message: "{secret}|{path}|{query_bare}"}
		if got := recipe.Sign(call); got != tt.want {
			t.Errorf("%s in %s: got %s, want %s", tt.algorithm, tt.encoding, got, tt.want)
		}
	}
}

// The digests are those of "abc" in RFC 1321 and FIPS 180.
func TestDerivedParts(t *testing.T) {
	call := sign.Call{Target: "/a?b=2&a-b=%7E&b=1&a=&c", Body: []byte("abc"), Nonce: "n-1"}
	for message, want := range map[string]string{
		"{query_sorted}":                "?a=&a-b=%7E&b=2&b=1&c",
		"{query_sorted_bare}":           "a=&a-b=%7E&b=2&b=1&c",
		"{body_md5_upper}":              "900150983CD24FB0D6963F7D28E17F72",
		"{body_md5_base64}":             "kAFQmDzST7DWlj99KOF/cg==",
		"{body_hmac-md5}{body_md5_hex}": "{body_hmac-md5}{body_md5_hex}",
		"n={nonce}&":                    "n=n-1&",
		"{body_md5}":                    "900150983cd24fb0d6963f7d28e17f72",
		"{body_sha1}":                   "a9993e364706816aba3e25717850c26c9cd0d89d",
		"{body_sha256}":                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
		"{body_sha512}": "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a" +
			"2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f",
		"}{{path}}{url}{": "}{/a}{url}{",
	} {
		if got := (sign.Recipe{Message: message}).Covered(call); got != want {
			t.Errorf("%s: got %s, want %s", message, got, want)
		}
	}
}

func TestTimestampUnits(t *testing.T) {
	at := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	for want, recipe := range map[string]sign.Recipe{"1798200000": {}, "1798200000000": {Milliseconds: true}} {
		if got := recipe.Timestamp(at); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if got, err := recipe.Time(want); err != nil || !got.Equal(at) {
			t.Errorf("%s: got %v, %v", want, got, err)
		}
		if _, err := recipe.Time("+" + want); !errors.Is(err, sign.ErrTimestamp) {
			t.Errorf("+%s: got %v", want, err)
		}
	}
}

func TestFiveFieldsStillSpellTheDefault(t *testing.T) {
	written := sign.Recipe{
		Algorithm: sign.MD5, Message: "{secret}{path}{query}{body}{timestamp}",
		TokenHeader: "token", TimestampHeader: "timestamp", SignatureHeader: "sign",
	}
	if written != sign.DefaultRecipe() {
		t.Errorf("the default is %+v", sign.DefaultRecipe())
	}
}
