package openapi_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pb33f/libopenapi"
	validator "github.com/pb33f/libopenapi-validator"
	"github.com/pb33f/libopenapi-validator/schema_validation"
	"github.com/pb33f/libopenapi/datamodel/high/base"
	v3 "github.com/pb33f/libopenapi/datamodel/high/v3"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/remote/openapi"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A description has passed a validator that shares nothing with our code.
type description struct {
	gjson.Result
	model     *v3.Document
	validator validator.Validator
}

func defaults() openapi.Settings {
	return openapi.Settings{Routes: api.DefaultRoutes(), Recipe: sign.DefaultRecipe()}
}

func load(text []byte) (description, error) {
	document, err := libopenapi.NewDocument(text)
	if err != nil {
		return description{}, err
	}
	model, err := document.BuildV3Model()
	if err != nil {
		return description{}, err
	}
	v, errs := validator.NewValidator(document)
	if errs != nil {
		return description{}, errors.Join(errs...)
	}
	if ok, faults := v.ValidateDocument(); !ok {
		return description{}, fmt.Errorf("%v", faults)
	}
	return description{gjson.ParseBytes(text), &model.Model, v}, nil
}

func describe(t *testing.T, settings openapi.Settings) description {
	t.Helper()
	text, err := openapi.Describe(settings)
	if err != nil {
		t.Fatal(err)
	}
	d, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func fits(proxy *base.SchemaProxy, body []byte) (bool, string) {
	ok, faults := schema_validation.NewSchemaValidator().ValidateSchemaBytes(proxy.Schema(), body)
	return ok, fmt.Sprint(faults)
}

func TestItIsValidAndSaysWhatItIs(t *testing.T) {
	d := describe(t, defaults())
	if !strings.HasPrefix(d.Get("info.description").Str, "Unofficial") || d.Get("x-signature.grade").Str != "inferred" {
		t.Errorf("got %s and %s", d.Get("info"), d.Get("x-signature"))
	}
	for _, route := range api.DefaultRoutes() {
		op := d.Get("paths").Get(gjson.Escape(route.Path)).Get(strings.ToLower(route.Method))
		if op.Get("operationId").Str != route.Name || op.Get("x-grade").Str != string(route.Grade) || op.Get("summary").Str == "" {
			t.Errorf("%s is %s", route.Name, op)
		}
	}
	for _, broken := range []string{`"in": "heading"`, `"$ref": "#/components/schemas/Nothing"`} {
		name, _, _ := strings.Cut(broken, " ")
		start := strings.Index(d.Raw, name)
		end := start + strings.IndexAny(d.Raw[start:], ",\n")
		if _, err := load([]byte(d.Raw[:start] + broken + d.Raw[end:])); err == nil {
			t.Errorf("the validator takes %s", broken)
		}
	}
}

func TestItFollowsWhatIsInForce(t *testing.T) {
	settings := defaults()
	settings.BaseURL = "https://gate.example/fiscal/"
	settings.Recipe.Message, settings.Recipe.NonceHeader = "{secret}{nonce}", "x-nonce"
	for name, spec := range map[string]string{
		"nfe.status": "GET /notas?ref={id}&tipo=nf%2De", "cte.status": "GET /notas?ref={id}&tipo=ct-e",
		"nfe.cancel": "DELETE /n/{id}.json", "nfe.verify_key": "GET /n/{chave}.json", "dce.cancel": "VOID /d/{id}",
	} {
		if err := settings.Routes.Override(name, spec); err != nil {
			t.Fatal(err)
		}
	}
	d := describe(t, settings)
	for path, want := range map[string]string{
		"servers.0.url":                                        "https://gate.example/fiscal",
		"x-signature.grade":                                    "configured",
		"components.securitySchemes.nonce.name":                "x-nonce",
		"security.0.nonce":                                     "[]",
		"paths./notas.get.x-grade":                             "configured",
		"paths./notas.get.parameters.0.name":                   "ref",
		"paths./notas.get.parameters.1.schema.const":           "nf-e",
		`paths./notas\#cte\.status.get.operationId`:            "cte.status",
		`paths./n/\{chave\}\.json\#nfe\.verify_key.get.tags.0`: "nfe",
		`paths./d/\{id\}.x-void.operationId`:                   "dce.cancel",
	} {
		if got := d.Get(path).String(); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
	settings.BaseURL = "https://me:password@gate.example"
	if _, err := openapi.Describe(settings); !errors.Is(err, api.ErrBaseURL) {
		t.Errorf("with a password in the base URL: got %v", err)
	}
}

func TestOurRequestsFit(t *testing.T) {
	schemas := describe(t, defaults()).model.Components.Schemas
	check := func(name, schema string, body []byte, want bool) {
		if ok, why := fits(schemas.GetOrZero(schema), body); ok != want {
			t.Errorf("%s: fits %s is %t: %s", name, schema, ok, why)
		}
	}
	for _, kind := range lint.SampleKinds() {
		body, _ := lint.Sample(kind)
		check(kind, "NFeRequest", body, true)
	}
	for file, schema := range map[string]string{"nfe": "NFeRequest", "cte": "DocumentRequest", "dce": "DocumentRequest", "company": "CompanyRequest"} {
		check(file, schema, example(t, file+".json"), true)
	}
	for path, value := range map[string]string{
		"id": "1", "itens.0.ncm": `"123"`, "itens.0.impostos.icms.origem": "9", "cliente.endereco.uf": `"XX"`, "cliente.nome": `"a"`,
	} {
		body, _ := sjson.SetBytes(example(t, "nfe.json"), path, json.RawMessage(value))
		check(path, "NFeRequest", body, false)
	}
}

func TestEverySampleEventFitsItsOwnWebhook(t *testing.T) {
	webhooks := describe(t, defaults()).model.Webhooks
	names := append(event.SampleNames(sign.TFFiscal), event.SampleNames(sign.Emissao)...)
	if webhooks.Len() != len(names) {
		t.Errorf("there are %d webhooks for %d events", webhooks.Len(), len(names))
	}
	check := func(name, webhook string, want bool) {
		sample, _ := event.Sample(name, "1", time.Now())
		schema := webhooks.GetOrZero(webhook).Post.RequestBody.Content.GetOrZero("application/json").Schema
		if ok, why := fits(schema, sample.Body); ok != want {
			t.Errorf("%s: fits %s is %t: %s", name, webhook, ok, why)
		}
	}
	for _, name := range names {
		check(name, name, true)
	}
	check("invoice.rejected", "invoice.authorized", false)
	check("cte.authorized", "invoice.authorized", false)
	check("invoice.canceled", "invoice.cce.registered", false)
}

func example(t *testing.T, name string) []byte {
	t.Helper()
	body, err := os.ReadFile("../../../examples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return body
}
