package api_test

import (
	"slices"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

func TestFailures(t *testing.T) {
	const page = "<!DOCTYPE html><html><body>Sign in</body></html>"
	for _, test := range []struct {
		name   string
		status int
		body   string
		kind   api.Kind
		errors []string
	}{
		{"list", 404, `[{"codigo":"NFe0001","mensagem":"não há"}]`, api.Refused, []string{"NFe0001 não há"}},
		{"list by field", 400, `[{"codigo":"1","mensagem":"a"},{"codigo":"2","mensagem":"b"}]`, api.Refused, []string{"1 a", "2 b"}},
		{"list under a 200", 200, `[{"codigo":"GW001","mensagem":"uf"}]`, api.Refused, []string{"GW001 uf"}},
		{"object", 400, `{"code":10015004,"message":"none"}`, api.Refused, []string{"10015004 none"}},
		{"object with no message", 400, `{"code":10015104}`, api.Refused, []string{"10015104 "}},
		{"object after a BOM", 451, "\ufeff" + `{"code":1,"message":"a"}`, api.Refused, []string{"1 a"}},
		{"object from a lookup that is down", 503, `{"code":2,"message":"b"}`, api.Unavailable, []string{"2 b"}},
		{"envelope", 401, `{"success":false,"errorType":1,"code":10009003,"message":"no"}`, api.Unauthorized, []string{"10009003 no"}},
		{"envelope under a 200", 200, `{"success":false,"code":7,"message":"no"}`, api.Refused, []string{"7 no"}},
		{"clock under a 200", 200, `{"success":false,"code":10009001,"message":"late"}`, api.Unauthorized, []string{"10009001 late"}},
		{"quota under a 400", 400, `{"code":10009006,"message":"slow"}`, api.Unavailable, []string{"10009006 slow"}},
		{"Emissao's errors", 422, `{"erros":[{"codigo":"url","mensagem":"ruim"}]}`, api.Refused, []string{"url ruim"}},
		{"Emissao's errors under a 200", 200, `{"erros":[{"codigo":"url","mensagem":"ruim"}]}`, api.Refused, []string{"url ruim"}},
		{"empty 403", 403, "", api.Unauthorized, nil},
		{"proxy's 502", 502, page, api.Unavailable, nil},
		{"login page", 200, page, api.BadReply, nil},
		{"JSON cut short", 200, `{"status":"Autoriz`, api.BadReply, nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			client, _ := scripted(t, api.Config{}, answer(test.status, test.body))
			_, err := client.Do(t.Context(), route("nfe.status"))
			failure := failureOf(t, err)
			var got []string
			for _, entry := range failure.Errors {
				got = append(got, entry.Code+" "+entry.Message)
			}
			if failure.Kind != test.kind || !slices.Equal(got, test.errors) {
				t.Errorf("got %s %q, want %s %q", failure.Kind, got, test.kind, test.errors)
			}
			if failure.Route.Name != "nfe.status" || failure.Response.Status != test.status || string(failure.Response.Body) != test.body {
				t.Errorf("the error has lost its call or its reply: %+v", *failure)
			}
		})
	}
}

func TestSuccesses(t *testing.T) {
	raw := api.Request{Method: "GET", Target: "/x"}
	for _, test := range []struct {
		name    string
		request api.Request
		body    string
	}{
		{"empty", route("nfe.issue"), ""},
		{"a rejection by SEFAZ", route("nfe.status"), `{"status":"Negada","motivoStatus":"778 - NCM"}`},
		{"envelope", route("echo"), `{"success":true,"message":"OK","data":{}}`},
		{"a code and a message", route("echo"), `{"code":0,"message":"OK"}`},
		{"things that have a codigo", raw, `[{"codigo":"3550308","nome":"São Paulo"}]`},
		{"not JSON, from a call by target", raw, "<?xml version=\"1.0\"?>\r\n<a/>"},
	} {
		client, _ := scripted(t, api.Config{}, answer(200, test.body))
		if response, err := client.Do(t.Context(), test.request); err != nil || string(response.Body) != test.body {
			t.Errorf("%s: got %+v, %v", test.name, response, err)
		}
	}
}
