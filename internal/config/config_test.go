package config

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVersion1OpensWhole(t *testing.T) {
	f, err := Load("testdata/version1.toml")
	if err != nil {
		t.Fatal(err)
	}
	profiles := map[string]Profile{
		"test": {
			"base_url": "https://test.example.com", "empresa_id": "1000000000000001", "lang": "pt", "emissao_base_url": "https://nfse.example.com",
			"app_secret_file": "secrets/test.app_secret", "api_token_file": "secrets/test.api_token", "webhook_token_file": "secrets/test.webhook_token",
			"emissao_secret_file": "secrets/test.emissao_secret", "emissao_authorization_file": "secrets/test.emissao_authorization",
		},
		"São Paulo": {
			"app_secret_command": "echo 1", "api_token_command": "echo 2", "webhook_token_command": "echo 3",
			"emissao_secret_command": "echo 4", "emissao_authorization_command": "echo 5",
		},
	}
	if f.DefaultProfile != "test" || !reflect.DeepEqual(f.Profiles, profiles) {
		t.Errorf("got the default %q and the profiles %v", f.DefaultProfile, f.Profiles)
	}
	recipe := sign.Recipe{
		Algorithm: sign.HMACSHA256, Message: "{method}{path}{query}{body_one_line}{timestamp}{token}",
		TokenHeader: "x-token", TimestampHeader: "x-time", SignatureHeader: "x-sign",
	}
	if route, _ := f.Routes.Lookup("nfe.status"); f.Recipe != recipe || route.Path != "/v3/{empresaId}/nfe/{id}" {
		t.Errorf("got the recipe %v and the route %v", f.Recipe, route)
	}
}

func TestLoadReadsAFileAsEditorsSaveIt(t *testing.T) {
	for name, text := range map[string]string{
		"BOM and CRLF":  "\ufeff[profiles.a]\r\nempresa_id = '7'\r\n",
		"a bare number": "[profiles.a]\nempresa_id = 7",
		"dotted keys":   `profiles.a.empresa_id = "7"`,
		"inline tables": `profiles = { a = { empresa_id = "7" } }`,
	} {
		if f, err := Load(write(t, text)); err != nil || f.Profiles["a"]["empresa_id"] != "7" {
			t.Errorf("%s: got %v, %v", name, f, err)
		}
	}
}

func TestLoadNamesTheLineAndNeverTheValue(t *testing.T) {
	for text, want := range map[string]string{
		"version = 2\nnew_key = 'hunter2'":                              "line 1: the file's format is version 2",
		"\n[profiles.a]\napp_secret = 'hunter2'":                        "line 3: unknown key profiles.a.app_secret",
		"\napp_secret = hunter2":                                        "not valid TOML at line 2",
		"# a\xe7\xe3o":                                                  "is not in UTF-8",
		"[profiles.a]\nlang = 'fr'":                                     `line 2: unknown language "fr"`,
		"[profiles.a]\nbase_url = true":                                 "line 2: profiles.a.base_url must be text",
		"[signing]\nmessage = '{path}'":                                 "line 2: signing.message is not valid",
		"[routes]\n'nfe.state' = 'GET /a'":                              "line 2: there is no route named nfe.state",
		"[routes]\n'nfe.status' = 'GET //example.com/{id}'":             "line 2: the route nfe.status must be",
		"[profiles.a]\napp_secret_file = 'a'\napp_secret_command = 'b'": "line 3: a profile cannot have both",
	} {
		if _, err := Load(write(t, text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestEditsKeepTheRestOfTheFile(t *testing.T) {
	path := write(t, "# mine\n[profiles.a] # first\nlang = 'pt' # why\napp_secret_command = 'x'\nempresa_id = '1'")
	f, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	err = f.Edit(func() error {
		return errors.Join(f.Set("a", "lang", "es"), f.Set("a", "app_secret_file", `C:\key`), f.Unset("a", "empresa_id"), f.Set("b.c", "empresa_id", "2\n"))
	})
	want := `# mine
[profiles.a] # first
lang = "es" # why
app_secret_file = "C:\\key"

[profiles."b.c"]
empresa_id = "2\n"
`
	if got, _ := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("got %v and:\n%s", err, got)
	}
}

func TestANewKeyTakesTheFilesLayout(t *testing.T) {
	const route = `"nfe.status" = "GET /{id}"`
	for before, after := range map[string]string{
		"":           "version = 1\n\n[routes]\n" + route + "\n",
		"# mine\r\n": "# mine\r\n\r\n[routes]\r\n" + route + "\r\n",
		"[routes]":   "[routes]\n" + route + "\n",
		"[routes]\necho = 'POST /a' # why\n\n# next\n[signing]": "[routes]\necho = 'POST /a' # why\n" + route + "\n\n# next\n[signing]",
		"routes.echo = 'POST /a'\n[signing]":                    "routes.echo = 'POST /a'\nroutes." + route + "\n[signing]",
		"[routes.nfe]\nissue = 'POST /a'\n":                     "[routes.nfe]\nissue = 'POST /a'\n\n[routes]\n" + route + "\n",
		"routes = { echo = 'POST /a' }":                         "routes = { echo = 'POST /a' }", // refused
	} {
		path := write(t, before)
		f := &File{Path: path}
		err := f.Edit(func() error { return f.Set("", RouteKey("nfe.status"), "GET /{id}") })
		if got, _ := os.ReadFile(path); string(got) != after || (err != nil) != (before == after) {
			t.Errorf("%q became %q: %v", before, got, err)
		}
	}
}

func TestStoreSecretStaysInItsFolder(t *testing.T) {
	f, _ := Load(write(t, ""))
	path, err := f.StoreSecret("../../x", AppSecret, sign.NewSecret("s"))
	if err != nil || filepath.Dir(path) != filepath.Join(filepath.Dir(f.Path), "secrets") {
		t.Errorf("stored at %s: %v", path, err)
	}
}

func TestASecretLosesOnlyItsFinalLineEnding(t *testing.T) {
	for data, want := range map[string]string{"a": "a", "a\n": "a", "a\r\n": "a", "a\n\n": "a\n", "\ta \n": "\ta ", "a\r": "a\r", "\n": "", "": ""} {
		if got, err := ParseSecret([]byte(data), "f"); got.Reveal() != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v", data, got.Reveal(), err)
		}
	}
}
