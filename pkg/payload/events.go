package payload

import "github.com/tffiscal-cli/tffiscal/pkg/sign"

// An Event is an entry of a vendor's webhook catalogue.
type Event struct {
	Name     string
	Scheme   sign.Scheme
	Kind     Kind // the shape of its payload
	Document Document
	Status   Status // what a result with this event says
	Reserved bool   // in the catalogue, but not sent
}

// Events lists TF Fiscal's catalogue, then the Emissao service's. TF Fiscal's
// webhook.verify ping is outside its catalogue, and its body is not documented.
func Events() []Event {
	tf, emissao := sign.TFFiscal, sign.Emissao
	return []Event{
		{"invoice.authorized", tf, KindResult, NFe, Autorizada, false},
		{"invoice.rejected", tf, KindResult, NFe, Negada, false},
		{"invoice.canceled", tf, KindEvent, NFe, "", false},
		{"invoice.cce.registered", tf, KindEvent, NFe, "", true},
		{"invoice.verify.completed", tf, KindVerdict, NFe, "", false},
		{"cte.authorized", tf, KindResult, CTe, Autorizada, false},
		{"cte.rejected", tf, KindResult, CTe, Negada, false},
		{"cte.canceled", tf, KindResult, CTe, Cancelada, false},
		{"cte.event.registered", tf, KindEvent, CTe, "", false},
		{"dce.authorized", tf, KindResult, DCe, Autorizada, false},
		{"dce.rejected", tf, KindResult, DCe, Negada, false},
		{"dce.canceled", tf, KindResult, DCe, Cancelada, false},
		{"dce.cancel_rejected", tf, KindResult, DCe, CancelamentoNegado, false},

		{"nfse.autorizada", emissao, KindEvent, NFSe, "", false},
		{"nfse.rejeitada", emissao, KindEvent, NFSe, "", false},
		{"nfse.falhou", emissao, KindEvent, NFSe, "", false},
		{"nfse.cancelada", emissao, KindEvent, NFSe, "", false},
		{"nfse.cancelamento_negado", emissao, KindEvent, NFSe, "", false},
		{"nfse.substituida", emissao, KindEvent, NFSe, "", false},
		{"exportacao.concluida", emissao, KindEvent, "", "", false},
		{"certificado.vencendo", emissao, KindEvent, "", "", false},
		{"webhook.teste", emissao, KindEvent, "", "", false},
	}
}

// LookupEvent finds an event by name in either catalogue.
func LookupEvent(name string) (Event, bool) {
	for _, event := range Events() {
		if event.Name == name {
			return event, true
		}
	}
	return Event{}, false
}

// resultEvent names the event that carries a result, which the result itself does not.
func resultEvent(document Document, status Status) string {
	for _, event := range Events() {
		if event.Kind == KindResult && event.Document == document && event.Status == status {
			return event.Name
		}
	}
	return ""
}
