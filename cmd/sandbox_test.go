package cmd

import (
	"slices"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/child"
)

func TestSandboxVariablesForPowerShell(t *testing.T) {
	var o sandboxOptions
	o.Empresa = "it's $a"
	want := []string{
		"$env:TFFISCAL_BASE_URL = 'http://127.0.0.1:1'",
		"$env:TFFISCAL_APP_SECRET = 'example-secret'",
		"$env:TFFISCAL_EMPRESA_ID = 'it''s $a'",
		"$env:TFFISCAL_EMISSAO_BASE_URL = 'http://127.0.0.1:1'",
		"$env:TFFISCAL_EMISSAO_AUTHORIZATION = 'example-secret'",
		"$env:TFFISCAL_API_TOKEN = 'example-secret'",
	}
	if got := o.exports(shellOf("windows"), child.Variables("http://127.0.0.1:1", o.Empresa, true)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
