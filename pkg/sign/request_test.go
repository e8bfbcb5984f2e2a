package sign_test

import (
	"errors"
	"testing"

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
		{"unknown algorithm", func(r *sign.Recipe) { r.Algorithm = "sha1" }, "algorithm"},
		{"no algorithm", func(r *sign.Recipe) { r.Algorithm = "" }, "algorithm"},
		{"no message", func(r *sign.Recipe) { r.Algorithm, r.Message = sign.HMACSHA256, "" }, "message"},
		{"anyone could sign", func(r *sign.Recipe) { r.Message = "{path}{body}" }, "message"},
		{"unknown placeholder", func(r *sign.Recipe) { r.Message = "{secret}{url}" }, "message"},
		{"unclosed placeholder", func(r *sign.Recipe) { r.Message = "{secret}{body" }, "message"},
		{"no header", func(r *sign.Recipe) { r.TokenHeader = "" }, "token_header"},
		{"a letter whose lower case is ASCII", func(r *sign.Recipe) { r.TokenHeader = "to\u212aen" }, "token_header"},
		{"a line break in a header", func(r *sign.Recipe) { r.TimestampHeader = "a\r\nb" }, "timestamp_header"},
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
