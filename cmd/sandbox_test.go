package cmd

import (
	"slices"
	"testing"
)

func TestSandboxVariablesForPowerShell(t *testing.T) {
	var o sandboxOptions
	o.Empresa = "it's $a"
	want := []string{
		"$env:TFFISCAL_BASE_URL = 'http://127.0.0.1:1'",
		"$env:TFFISCAL_APP_SECRET = 'example-secret'",
		"$env:TFFISCAL_EMPRESA_ID = 'it''s $a'",
	}
	if got := o.exports(shellOf("windows"), "http://127.0.0.1:1", false); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
