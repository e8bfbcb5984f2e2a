package payload_test

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestErrorShapes(t *testing.T) {
	check(t, payload.Parse, []reading{
		{
			"list",
			`[{"codigo":"GW001","mensagem":"Cidade"},{"codigo":"10004032","mensagem":"Em uso","campo":"id"}]`,
			payload.Payload{
				Kind: "error", Errors: []payload.Error{{Code: "GW001", Message: "Cidade"}, {Code: "10004032", Message: "Em uso"}}, Extra: extra("1.campo", `"id"`),
			},
		},
		{"list with no message", `[{"codigo":"NFe0001"}]`, payload.Payload{Kind: "error", Errors: []payload.Error{{Code: "NFe0001"}}}},
		{"object", `{"code":10015104,"message":"密钥无效"}`, payload.Payload{Kind: "error", Errors: []payload.Error{{Code: "10015104", Message: "密钥无效"}}}},
		{"object with no message", `{"code":10015104}`, payload.Payload{Kind: "error", Errors: []payload.Error{{Code: "10015104"}}}},
		{
			"envelope",
			`{"success":false,"errorType":2,"code":10009006,"message":"Slow down"}`,
			payload.Payload{Kind: "error", Errors: []payload.Error{{Code: "10009006", Message: "Slow down"}}, Extra: extra("errorType", "2")},
		},
		{"envelope that says nothing", `{"success":false}`, payload.Payload{Kind: "error"}},
		{
			"envelope around a success",
			`{"success":true,"message":"OK","data":{"serverTime":"2026-12-01T10:00:00Z"}}`,
			payload.Payload{Kind: "envelope", Reason: "OK", Extra: extra("data.serverTime", `"2026-12-01T10:00:00Z"`)},
		},
	})
}

func TestEndlessErrorList(t *testing.T) {
	for count, keptWhole := range map[int]bool{10_000: false, 10_001: true} {
		list := "[" + strings.Repeat(`"a",`, count-1) + `"z"]`
		p, err := payload.Parse([]byte(`{"success":false,"errors":` + list + `}`))
		if err != nil || p.Kind != payload.KindError || len(p.Errors) != 10_000 {
			t.Fatalf("%d: %s with %d errors, %v", count, p.Kind, len(p.Errors), err)
		}
		inExtra := len(p.Extra) == 1 && p.Extra[0].Name == "errors" && string(p.Extra[0].Value) == list
		if inExtra != keptWhole {
			t.Errorf("%d: kept whole %t", count, inExtra)
		}
	}
}
