package typo_test

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/typo"
)

func TestNearest(t *testing.T) {
	known := []string{"id", "ok", "chave", "event", "event_id", "status", "razaoSocial", "descrição"}
	for name, want := range map[string]string{
		"chaev": "chave", "chav": "chave", "chavee": "chave", "Chave": "chave", "ID": "id", "eventId": "event_id",
		"razao_social": "razaoSocial", "rasaoSosial": "razaoSocial", "descricao": "descrição", "events": "event",
		"chave": "", "uf": "", "io": "", "state": "", "number": "", "": "",
	} {
		got, found := typo.Nearest(name, known)
		if got != want || found != (want != "") {
			t.Errorf("%q: got %q, %v, want %q", name, got, found, want)
		}
	}
}

func TestPath(t *testing.T) {
	const document = `{"status":"Negada","errors":[{"code":"1"}],"raw":{"motivoStatus":"x"}}`
	optional := []string{"chave", "error.code"}
	for path, want := range map[string]string{
		"staus": "status", "chvae": "chave", "raw.motivostatus": "raw.motivoStatus", "rwa.motivStatus": "raw.motivoStatus",
		"errors.0.cdoe": "errors.0.code", "error.cod": "error.code",
		"status": "", "chave": "", "error.code": "", "errors.1.code": "", "raw.other": "", "errors.#.cdoe": "", "stat*": "",
	} {
		got, found := typo.Path(path, document, optional)
		if found != (want != "") || found && got != want {
			t.Errorf("%q: got %q, %v, want %q", path, got, found, want)
		}
	}
}
