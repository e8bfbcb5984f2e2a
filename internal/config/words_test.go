package config

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

func TestEverySigningKeyHasItsRule(t *testing.T) {
	words := locale.New(locale.English)
	for _, key := range SigningKeys() {
		if !words.Has(msg.ConfigSigningRule(strings.TrimPrefix(string(key), "signing."))) {
			t.Errorf("%s has no rule", key)
		}
	}
}
