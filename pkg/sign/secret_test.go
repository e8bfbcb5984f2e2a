package sign_test

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestSecretNeverPrints(t *testing.T) {
	const value = "hunter2"
	s := sign.NewSecret(value)
	holders := []any{
		s, &s, []sign.Secret{s}, map[string]sign.Secret{"key": s}, sign.Call{Secret: s, Token: s},
		struct{ unexported sign.Secret }{s}, struct{ unexported *sign.Secret }{&s},
	}
	for _, holder := range holders {
		var out strings.Builder
		for verb := range strings.FieldsSeq("%v %+v %#v %s %q %x %d %p %.3s") {
			fmt.Fprintf(&out, verb, holder)
		}
		slog.New(slog.NewTextHandler(&out, nil)).Info("", "holder", holder)
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "holder", holder)
		if err := json.NewEncoder(&out).Encode(holder); err != nil {
			t.Fatal(err)
		}
		if text := out.String(); strings.Contains(text, value[:3]) || strings.Contains(text, hex.EncodeToString([]byte(value))) {
			t.Errorf("a %T shows its secret: %s", holder, text)
		}
	}
}

func TestSecretMatches(t *testing.T) {
	tests := []struct {
		secret, text string
		want         bool
	}{
		{"token", "token", true},
		{"token", "Token", false},
		{"token", "toke", false},
		{"token", "token ", false},
		{"token", "", false},
		{"", "", false},
	}
	for _, tt := range tests {
		if got := sign.NewSecret(tt.secret).Matches(tt.text); got != tt.want {
			t.Errorf("NewSecret(%q).Matches(%q) = %t", tt.secret, tt.text, got)
		}
	}
}

func TestEmptySecretIsZero(t *testing.T) {
	if s := sign.NewSecret(""); !s.IsZero() || s.Reveal() != "" || secret.IsZero() {
		t.Error("the empty secret, and no other, should be zero")
	}
}
