package payload_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestCatalogues(t *testing.T) {
	got := map[sign.Scheme][]string{}
	for _, event := range payload.Events() {
		got[event.Scheme] = append(got[event.Scheme], event.Name)
		if event.Reserved != (event.Name == "invoice.cce.registered") {
			t.Errorf("%s: Reserved is %v", event.Name, event.Reserved)
		}
	}
	for scheme, want := range map[sign.Scheme]string{
		sign.TFFiscal: `invoice.authorized invoice.rejected invoice.canceled invoice.cce.registered invoice.verify.completed
			cte.authorized cte.rejected cte.canceled cte.event.registered dce.authorized dce.rejected dce.canceled dce.cancel_rejected`,
		sign.Emissao: `nfse.autorizada nfse.rejeitada nfse.falhou nfse.cancelada nfse.cancelamento_negado nfse.substituida
			exportacao.concluida certificado.vencendo webhook.teste`,
	} {
		if !slices.Equal(got[scheme], strings.Fields(want)) {
			t.Errorf("%s: got %v", scheme, got[scheme])
		}
	}
}
