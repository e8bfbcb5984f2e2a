package openapi_test

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/cmd"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tffiscal": func() { os.Exit(cmd.Main("")) }})
}

// A tour calls a sandbox, and holds each exchange and each delivery against the description.
type tour struct {
	*testing.T
	description
	env map[string]string

	mu   sync.Mutex
	seen map[string]bool // the routes that succeeded, and the events that came
}

func startTour(t *testing.T) *tour {
	sandbox := exec.CommandContext(t.Context(), "tffiscal", "sandbox", "--addr", "127.0.0.1:0", "--quiet")
	sandbox.Env = []string{"PATH=" + os.Getenv("PATH"), "TFFISCAL_CONFIG=" + filepath.Join(t.TempDir(), "config.toml")}
	out, err := sandbox.StdoutPipe()
	if err != nil || sandbox.Start() != nil {
		t.Fatal("the sandbox did not start")
	}
	t.Cleanup(func() { _ = sandbox.Wait() })
	env := map[string]string{}
	for lines := bufio.NewScanner(out); env["TFFISCAL_EMPRESA_ID"] == "" && lines.Scan(); {
		name, value, _ := strings.Cut(strings.TrimPrefix(lines.Text(), "export "), "=")
		env[name] = value
	}
	if env["TFFISCAL_BASE_URL"] == "" {
		t.Fatal("the sandbox gave no address")
	}
	return &tour{T: t, description: describe(t, defaults()), env: env, seen: map[string]bool{}}
}

// RoundTrip checks the request too, if it was accepted.
func (t *tour) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil || strings.HasPrefix(request.URL.Path, "/_sandbox/") {
		return response, err
	}
	if ok, faults := t.validator.ValidateHttpResponse(request, response); !ok {
		t.Errorf("the reply to %s %s: %v", request.Method, request.URL.Path, faults)
	}
	again := request.Clone(t.Context())
	if request.GetBody != nil {
		again.Body, _ = request.GetBody()
	}
	if ok, faults := t.validator.ValidateHttpRequest(again); !ok && response.StatusCode == http.StatusOK {
		t.Errorf("%s %s: %v", request.Method, request.URL.Path, faults)
	}
	return response, nil
}

// ServeHTTP is the webhook's receiver.
func (t *tour) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	t.mu.Lock()
	defer t.mu.Unlock()
	body, _ := io.ReadAll(r.Body)
	name := r.Header.Get("X-Tffiscal-Event") + gjson.GetBytes(body, "evento").Str
	t.seen[name] = true
	op := t.model.Webhooks.GetOrZero(name).Post
	if ok, why := fits(op.RequestBody.Content.GetOrZero("application/json").Schema, body); !ok {
		t.Errorf("%s: %s", name, why)
	}
	for _, header := range op.Parameters {
		if header.Required != nil && *header.Required && r.Header.Get(header.Name) == "" {
			t.Errorf("%s lacks %s", name, header.Name)
		}
	}
}

func (t *tour) send(status int, secret string, request api.Request) gjson.Result {
	t.Helper()
	config := api.Config{BaseURL: t.env["TFFISCAL_BASE_URL"], Secret: sign.NewSecret(secret), Transport: t}
	if strings.HasPrefix(request.Route, "emissao.") {
		config.Authorization = config.Secret
	}
	client, err := api.New(config)
	if err != nil {
		t.Fatal(err)
	}
	prepared, _, err := client.Prepare(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	response, err := t.RoundTrip(prepared)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	if response.StatusCode != status {
		t.Fatalf("%s%s: got %s %s", request.Route, request.Target, response.Status, body)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.seen[request.Route] = t.seen[request.Route] || status == http.StatusOK
	return gjson.ParseBytes(body)
}

// call gives one value for whichever parameter the route has, and then lets the sandbox finish its work.
func (t *tour) call(status int, route, value, body string, header ...string) gjson.Result {
	t.Helper()
	request := api.Request{Route: route, Body: []byte(body), Header: http.Header{}, Params: api.Params{
		"empresaId": t.env["TFFISCAL_EMPRESA_ID"], "id": value, "chave": value, "cnpj": value, "cpf": value, "nascimento": "31011990",
	}}
	if header != nil {
		request.Header.Set("Content-Type", header[0])
	}
	reply := t.send(status, t.env["TFFISCAL_APP_SECRET"], request)
	t.send(http.StatusOK, t.env["TFFISCAL_APP_SECRET"], api.Request{Method: "POST", Target: "/_sandbox/settle"})
	return reply
}

func TestTheSandboxFitsIt(test *testing.T) {
	t := startTour(test)
	receiver := httptest.NewServer(t)
	defer receiver.Close()
	file := func(name string) string { return string(example(test, name)) }

	t.call(200, "echo", "", `{"a":1}`)
	t.call(200, "webhook.register", "", `{"uri":"`+receiver.URL+`","token":"example-token"}`)
	t.call(200, "company.create", "", file("company.json"))
	t.call(200, "company.show", "", "")
	form, formType := certificateForm(test)
	t.call(200, "company.certificate", "", form, formType)
	t.call(200, "lookup.cnpj", "11222333000181", "")
	t.call(200, "lookup.cpf", "12345678909", "")
	t.call(200, "nfe.verify_xml", "", file("nfe.xml"), "application/xml")

	for _, kind := range []string{"nfe", "cte", "dce"} {
		id := gjson.Get(file(kind+".json"), "id").Str
		t.call(200, kind+".issue", "", file(kind+".json"))
		t.amend(kind, id, t.call(200, kind+".status", id, "").Get("chaveAcesso").Str)
		t.call(200, kind+".cancel", id, "")
		t.call(200, kind+".status", id, "")
		t.call(200, kind+".issue", "", `{"id":"sandbox-reject"}`)
		t.call(200, kind+".status", "sandbox-reject", "")
		t.call(404, kind+".status", "unknown", "")
	}
	t.call(400, "nfe.issue", "", "{}")
	t.call(400, "nfe.verify_key", "1", "")
	t.call(400, "lookup.cnpj", "1", "")
	t.call(429, "nfe.issue", "", `{"id":"sandbox-throttle"}`)
	t.send(401, "another-secret", api.Request{Route: "echo"})

	hook := t.call(200, "emissao.register", "", `{"url":"`+receiver.URL+`"}`).Get("id").Str
	t.call(200, "emissao.ping", hook, "")
	t.call(200, "emissao.deliveries", hook, "")
	t.call(200, "emissao.export", "exp_1", "")

	t.mu.Lock()
	defer t.mu.Unlock()
	wanted := strings.Fields(`invoice.authorized invoice.rejected invoice.canceled invoice.verify.completed webhook.teste
		cte.authorized cte.rejected cte.canceled cte.event.registered dce.authorized dce.rejected dce.canceled`)
	for _, route := range api.DefaultRoutes() {
		wanted = append(wanted, route.Name)
	}
	for _, name := range wanted {
		if !t.seen[name] {
			t.Errorf("the tour missed %s", name)
		}
	}
}

func (t *tour) amend(kind, id, key string) {
	switch kind {
	case "nfe":
		t.call(200, "nfe.verify_key", key, "")
		t.call(200, "nfe.correct", "", `{"id":"c-1","ambienteEmissao":"Homologacao","numero":1,`+
			`"correcao":"O complemento correto e sala 2","nfe":{"chaveAcesso":"`+key+`"}}`)
	case "cte":
		for event := range strings.FieldsSeq("correction delivered delivered_undo undelivered undelivered_undo dispute dispute_undo") {
			t.call(200, "cte."+event, id, "{}")
		}
	}
}

func certificateForm(t *testing.T) (body, contentType string) {
	certificate, err := os.ReadFile("../../fiscal/cert/testdata/legacy.pfx")
	password, passwordErr := os.ReadFile("../../fiscal/cert/testdata/password.txt")
	if err := errors.Join(err, passwordErr); err != nil {
		t.Fatal(err)
	}
	var buffer bytes.Buffer
	form := multipart.NewWriter(&buffer)
	file, _ := form.CreateFormFile("arquivo", "a1.pfx") // it is in memory
	_, _ = file.Write(certificate)
	_ = form.WriteField("senha", strings.TrimSpace(string(password)))
	_ = form.Close()
	return buffer.String(), form.FormDataContentType()
}
