package payload_test

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// The vendor gives no envelope, so each of these has another.
func TestEmissao(t *testing.T) {
	const refusal = `{"codigo":"E1","original":"o","mensagem":"m","sugestao":"s"}`
	refused := []payload.Error{{Code: "E1", Original: "o", Message: "m", Suggestion: "s"}}
	check(t, payload.Parse, []reading{
		{
			"errors at the top",
			`{"tipo":"nfse.rejeitada","erros":[` + refusal + `]}`,
			payload.Payload{Kind: "event", Event: "nfse.rejeitada", Document: "NFS-e", Errors: refused},
		},
		{
			"errors inside a list",
			`{"meta":{"name":"nfse.rejeitada"},"notas":[{"id":7,"erros":[` + refusal + `]}]}`,
			payload.Payload{Kind: "event", Event: "nfse.rejeitada", Document: "NFS-e", Errors: refused, Extra: extra("notas.0.id", "7")},
		},
		{"errors and no event", `{"nota":{"erros":[` + refusal + `]}}`, payload.Payload{Kind: "event", Document: "NFS-e", Errors: refused}},
		{
			"a refused cancellation",
			`{"event_type":"nfse.cancelamento_negado","data":{"cancelamento":{"erro":` + refusal + `}}}`,
			payload.Payload{Kind: "event", Event: "nfse.cancelamento_negado", Document: "NFS-e", Errors: refused},
		},
		{
			"a refused cancellation, as text",
			`{"event":"nfse.cancelamento_negado","cancelamento":{"erro":"Prazo"}}`,
			payload.Payload{Kind: "event", Event: "nfse.cancelamento_negado", Document: "NFS-e", Errors: []payload.Error{{Message: "Prazo"}}},
		},
		{
			"a substitution, with a status that is not TF Fiscal's",
			`{"evento":"nfse.substituida","status":"Cancelada","substituicao":{"id":"n-2"}}`,
			payload.Payload{Kind: "event", Event: "nfse.substituida", Document: "NFS-e", Extra: extra("status", `"Cancelada"`, "substituicao.id", `"n-2"`)},
		},
		{"about no document", `{"type":"certificado.vencendo","dias":7}`, payload.Payload{Kind: "event", Event: "certificado.vencendo", Extra: extra("dias", "7")}},
		{"an unknown event", `{"evento":"nfse.arquivada"}`, payload.Payload{Kind: "event", Event: "nfse.arquivada", Document: "NFS-e"}},
	})
}
