package payload_test

import (
	"encoding/json"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestResults(t *testing.T) {
	check(t, payload.Parse, []reading{
		{
			"authorized NF-e",
			`{"tipo":"NF-e","empresaId":"9007199254740993","nfeId":"p-1","nfeStatus":"Autorizada","nfeMotivoStatus":"",
			"nfeLinkDanfe":"https://f.test/d","nfeLinkXml":"https://f.test/x","nfeNumero":"42","nfeSerie":"1","nfeChaveAcesso":"` + nfeKey + `",
			"nfeDataEmissao":"2026-12-01T10:00:00Z","nfeDataAutorizacao":"2026-12-01T10:00:02Z","nfeNumeroProtocolo":"135"}`,
			payload.Payload{
				Kind: "result", Event: "invoice.authorized", Document: "NF-e", Empresa: "9007199254740993", ID: "p-1", Status: "Autorizada",
				PDF: "https://f.test/d", XML: "https://f.test/x", Number: "42", Series: "1", Chave: nfeKey,
				IssuedAt: "2026-12-01T10:00:00Z", AuthorizedAt: "2026-12-01T10:00:02Z", Protocol: "135",
			},
		},
		{
			"cancelled CT-e, with a field that is new",
			`{"tipo":"CT-e","cteId":"f-1","cteStatus":"Cancelada","cteMotivoStatus":null,"cteLinkDacte":"https://f.test/d","novo":{"a":1}}`,
			payload.Payload{
				Kind: "result", Event: "cte.canceled", Document: "CT-e", ID: "f-1", Status: "Cancelada", PDF: "https://f.test/d", Extra: extra("novo", `{"a":1}`),
			},
		},
		{
			"DC-e denied before it had a number",
			`{"tipo":"DC-e","dceId":"d-1","dceStatus":"Negada","dceMotivoStatus":"Sem faixa de DC-e","dceLinkDace":null,"dceNumero":null,"dceChaveAcesso":null}`,
			payload.Payload{Kind: "result", Event: "dce.rejected", Document: "DC-e", ID: "d-1", Status: "Negada", Reason: "Sem faixa de DC-e"},
		},
		{
			"refused cancellation",
			`{"tipo":"DC-e","dceStatus":"CancelamentoNegado","dceMotivoStatus":"594 - Sequência"}`,
			payload.Payload{Kind: "result", Event: "dce.cancel_rejected", Document: "DC-e", Status: "CancelamentoNegado", CStat: "594", Reason: "Sequência"},
		},
		{
			"ids as numbers keep every digit",
			`{"nfeStatus":"Negada","empresaId":9007199254740993,"nfeId":12345678901234567890}`,
			payload.Payload{Kind: "result", Event: "invoice.rejected", Document: "NF-e", Status: "Negada", Empresa: "9007199254740993", ID: "12345678901234567890"},
		},
		{
			"a status that no event carries",
			`{"tipo":"CT-e","cteStatus":"Falha"}`,
			payload.Payload{Kind: "result", Document: "CT-e", Status: "Falha"},
		},
		{
			"another type's status is empty",
			`{"tipo":"CT-e","nfeStatus":null,"cteStatus":"Autorizada"}`,
			payload.Payload{Kind: "result", Event: "cte.authorized", Document: "CT-e", Status: "Autorizada", Extra: extra("nfeStatus", "null")},
		},
		{
			"the last of two statuses counts, as in most parsers",
			`{"nfeStatus":"Autorizada","nfeStatus":"Negada"}`,
			payload.Payload{Kind: "result", Event: "invoice.rejected", Document: "NF-e", Status: "Negada", Extra: extra("nfeStatus", `"Autorizada"`)},
		},
	})
}

func TestReasons(t *testing.T) {
	for reason, want := range map[string][2]string{
		"778 - Rejeição: NCM":  {"778", "Rejeição: NCM"},
		"1020 - IBS - CBS":     {"1020", "IBS - CBS"},
		"539-Duplicidade":      {"539", "Duplicidade"},
		"225 - 2 campos":       {"225", "2 campos"},
		"Falha na CC-e":        {"", "Falha na CC-e"},
		"2026-12-01 sem SEFAZ": {"", "2026-12-01 sem SEFAZ"},
		"12 - itens":           {"", "12 - itens"},
		"10004032 - em uso":    {"", "10004032 - em uso"},
	} {
		data, _ := json.Marshal(map[string]string{"nfeStatus": "Negada", "nfeMotivoStatus": reason})
		if p, _ := payload.Parse(data); [2]string{p.CStat, p.Reason} != want {
			t.Errorf("%s: got %q and %q", reason, p.CStat, p.Reason)
		}
	}
}

func TestEventEnvelopes(t *testing.T) {
	check(t, payload.Parse, []reading{
		{
			"a cancelled NF-e has no nfeId",
			`{"version":"1.0","event_id":"9007199254740993","event_type":"invoice.canceled","occurred_at":"2026-12-01T10:00:00Z",
			"data":{"invoice_id":"88","chave":"` + nfeKey + `","protocolo":"135"}}`,
			payload.Payload{
				Kind: "event", Event: "invoice.canceled", EventID: "9007199254740993", Version: "1.0", OccurredAt: "2026-12-01T10:00:00Z",
				Document: "NF-e", Chave: nfeKey, Protocol: "135", Extra: extra("data.invoice_id", `"88"`),
			},
		},
		{
			"a CT-e event names no document",
			`{"event_type":"cte.event.registered","data":{"event_code":"110190","n_seq":2,"protocolo":"136"}}`,
			payload.Payload{Kind: "event", Event: "cte.event.registered", Document: "CT-e", EventCode: "110190", Sequence: "2", Protocol: "136"},
		},
		{
			"an unknown event and version",
			`{"version":"2.0","event_type":"dce.archived","data":{"chave":"` + dceKey + `","where":["a"]}}`,
			payload.Payload{Kind: "event", Event: "dce.archived", Version: "2.0", Document: "DC-e", Chave: dceKey, Extra: extra("data.where", `["a"]`)},
		},
		{
			"data that is not an object",
			`{"event_type":"webhook.verify","data":"hello"}`,
			payload.Payload{Kind: "event", Event: "webhook.verify", Extra: extra("data", `"hello"`)},
		},
	})
}

func TestVerdicts(t *testing.T) {
	check(t, payload.Parse, []reading{
		{
			"rejected, though authorized",
			`{"event_type":"invoice.verify.completed","data":{"chaveAcesso":"` + nfeKey + `","validationStatus":"REJECTED","status":"Autorizada",
			"cStat":"100","xMotivo":"Autorizado","protocolo":{"numero":"135","digestValue":"AA=="},"eventos":[],"reason":"digest differs"}}`,
			payload.Payload{
				Kind: "verdict", Event: "invoice.verify.completed", Document: "NF-e", Chave: nfeKey, Verdict: "REJECTED", Status: "Autorizada", CStat: "100",
				Reason: "Autorizado", Protocol: "135", Finding: "digest differs", Extra: extra("data.protocolo.digestValue", `"AA=="`, "data.eventos", "[]"),
			},
		},
		{
			"SEFAZ was not reached",
			`{"event_type":"invoice.verify.completed","data":{"validationStatus":"VALIDATION_ERROR","status":"Desconhecida","cStat":null,"protocolo":null}}`,
			payload.Payload{Kind: "verdict", Event: "invoice.verify.completed", Document: "NF-e", Verdict: "VALIDATION_ERROR", Status: "Desconhecida"},
		},
		{
			"a reply, with a third party's offset",
			`{"validationStatus":"REJECTED","dataEmissao":"2026-12-01T07:00:00-03:00","errors":[{"code":"BAD","message":"m","field":"vNF"}]}`,
			payload.Payload{
				Kind: "verdict", Document: "NF-e", Verdict: "REJECTED", IssuedAt: "2026-12-01T07:00:00-03:00",
				Errors: []payload.Error{{Code: "BAD", Message: "m"}}, Extra: extra("errors.0.field", `"vNF"`),
			},
		},
	})
}

func TestStatusReplies(t *testing.T) {
	check(t, payload.Parse, []reading{
		{
			"the key tells the document",
			`{"id":"f-1","status":"Autorizada","ambienteEmissao":"Homologacao","numero":"42","serie":"1","chaveAcesso":"` + cteKey + `",
			"protocolo":{"numero":"135"},"linkDacte":"https://f.test/d","linkDownloadXml":"https://f.test/x","valorTotal":10.50}`,
			payload.Payload{
				Kind: "status", Document: "CT-e", ID: "f-1", Status: "Autorizada", Environment: "Homologacao", Number: "42", Series: "1", Chave: cteKey,
				Protocol: "135", PDF: "https://f.test/d", XML: "https://f.test/x", Extra: extra("valorTotal", "10.50"),
			},
		},
		{
			"a key that was cut short tells nothing",
			`{"status":"Negada","motivoStatus":"778 - NCM","chaveAcesso":"3526..."}`,
			payload.Payload{Kind: "status", Status: "Negada", CStat: "778", Reason: "NCM", Chave: "3526..."},
		},
		{"in progress", `{"tipo":"DC-e","status":"EmProcessoDeAutorizacao"}`, payload.Payload{Kind: "status", Document: "DC-e", Status: "EmProcessoDeAutorizacao"}},
	})
	check(t, payload.NFe.ParseStatus, []reading{
		{"any status, when one was asked for", `{"status":"NaFila"}`, payload.Payload{Kind: "status", Document: "NF-e", Status: "NaFila"}},
		{"an HTTP status is not one", `{"status":200}`, payload.Payload{Kind: "unknown", Extra: extra("status", "200")}},
	})
}

func TestStatuses(t *testing.T) {
	for status, want := range map[payload.Status]struct{ authorized, final bool }{
		"Autorizada": {true, true}, "CancelamentoNegado": {true, true},
		"Negada": {false, true}, "Cancelada": {false, true}, "Falha": {false, true},
		"Denegada": {false, true}, "Inutilizada": {false, true}, "NaoEncontrada": {false, true}, "Desconhecida": {false, true},
		"AguardandoAutorizacao": {}, "autorizada": {}, "": {},
	} {
		if status.Authorized() != want.authorized || status.Final() != want.final {
			t.Errorf("%q: want %+v", status, want)
		}
	}
}
