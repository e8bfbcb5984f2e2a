package meaning

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestEveryEventIsWorded(t *testing.T) {
	words := locale.New(locale.English)
	for _, event := range append(payload.Events(), payload.Event{Name: delivery.Ping, Kind: payload.KindEvent}) {
		m := Of(payload.Payload{Kind: event.Kind, Event: event.Name, Document: event.Document, Status: event.Status})
		for _, message := range append(m.Advice, m.Title) {
			if !words.Has(message) {
				t.Errorf("%s has no text", message.Key())
			}
		}
	}
}

// The rules on ids are those of the vendor's page on idempotency.
func TestAdvice(t *testing.T) {
	const sameID, newID, correct = "may keep its id", "Give it a new id", "Correct the cause"
	for _, c := range []struct{ body, want, never string }{
		{`{"nfeStatus":"Negada","nfeMotivoStatus":"778 - x"}`, sameID, newID},
		{`{"nfeStatus":"Falha"}`, "do not say", sameID},
		{`{"cteStatus":"Negada","cteMotivoStatus":"519 - x"}`, newID, sameID},
		{`{"cteStatus":"Falha"}`, sameID, newID},
		{`{"dceStatus":"Negada","dceMotivoStatus":"225 - x","dceChaveAcesso":"41"}`, newID, sameID},
		{`{"dceStatus":"Negada","dceMotivoStatus":"not set up","dceChaveAcesso":null}`, sameID, newID},
		{`{"dceStatus":"Negada","dceMotivoStatus":"gave up","dceChaveAcesso":"41"}`, sameID, "before it had a number"},
		{`{"nfeStatus":"Negada","nfeMotivoStatus":"108 - x"}`, "out of service", correct},
		{`{"nfeStatus":"Negada","nfeMotivoStatus":"297 - x"}`, sameID, correct},
		{`{"cteStatus":"Falha","cteMotivoStatus":"109 - x"}`, "out of service", correct},
		{`{"status":"Autorizada","ambienteEmissao":"Producao"}`, "legal document", "test"},
		{`{"status":"Autorizada","ambienteEmissao":"Homologacao"}`, "test document", "legal document"},
		{`{"status":"CancelamentoNegado","ambienteEmissao":"Homologacao"}`, "test document", "keeps its fiscal value"},
		{`{"validationStatus":"VALIDATED","ambienteEmissao":"Homologacao"}`, "test document", "may be released"},
		{`{"status":"Autorizada","ambienteEmissao":"Producao","sandbox":true}`, "sandbox", "SEFAZ has authorized"},
		{`{"validationStatus":"VALIDATED","sandbox":true}`, "sandbox", "SEFAZ confirms"},
		{`{"status":"Autorizada","motivoStatus":"539 - x"}`, "539", "SEFAZ has authorized"},
		{`{"status":"Autorizada","cStat":120}`, "SEFAZ has authorized", "120"},
	} {
		p, err := payload.Parse([]byte(c.body))
		if err != nil {
			t.Fatal(err)
		}
		var advice strings.Builder
		for _, message := range append(Of(p).Advice, Of(p).Caveats...) {
			advice.WriteString(locale.New(locale.English).Text(message) + "\n")
		}
		if !strings.Contains(advice.String(), c.want) || strings.Contains(advice.String(), c.never) {
			t.Errorf("%s: want %q and not %q in:\n%s", c.body, c.want, c.never, &advice)
		}
	}
}
