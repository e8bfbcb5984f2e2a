package fiscalview

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func TestEveryFindingIsWorded(t *testing.T) {
	words := locale.New(locale.English)
	codes := append((^chave.Findings(0)).Codes(), string(keyscan.Duplicate), string(keyscan.ProtocolMismatch), string(keyscan.IdeMismatch))
	for _, code := range codes {
		explained := words.Has(msg.KeysProblem(code, 0)) || words.Has(msg.KeysWarning(code))
		if !explained || !words.Has(msg.KeysShort(code)) {
			t.Errorf("the finding %s lacks a text", code)
		}
	}
	for _, code := range (chave.Character | chave.Month | chave.Issuer | chave.EmissionType).Codes() {
		if !words.Has(msg.KeysService(code)) {
			t.Errorf("the finding %s lacks its text for an NFS-e", code)
		}
	}
	if !words.Has(msg.KeysSystem("1")) || !words.Has(msg.KeysSystem("2")) {
		t.Error("an ambGer has no text")
	}
	for _, emitter := range []string{"0", "1", "2", "3", "4"} {
		if !words.Has(msg.KeysEmitter(emitter)) {
			t.Errorf("tpEmit %s has no text", emitter)
		}
	}
}
