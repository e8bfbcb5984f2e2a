package doctype

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// The expected events are those of the vendor's catalogue.
func TestEvent(t *testing.T) {
	statuses := []payload.Status{payload.Autorizada, payload.Negada, payload.Falha, payload.Cancelada, payload.CancelamentoNegado, "EmProcesso"}
	for document, events := range map[payload.Document][]string{
		payload.NFe: {"invoice.authorized", "invoice.rejected", "", "invoice.canceled", "", ""},
		payload.CTe: {"cte.authorized", "cte.rejected", "", "cte.canceled", "", ""},
		payload.DCe: {"dce.authorized", "dce.rejected", "dce.rejected", "dce.canceled", "dce.cancel_rejected", ""},
	} {
		for i, status := range statuses {
			if got := Of(document).Event(status); got != events[i] {
				t.Errorf("%s, %s: got %q, want %q", document, status, got, events[i])
			}
		}
	}
}

// pkg/ cannot import this table, so a new row is checked against the routes and events there.
func TestEveryTypeIsKnownToTheLibrary(t *testing.T) {
	for _, row := range All() {
		for _, action := range []string{"issue", "status", "cancel"} {
			if _, err := api.DefaultRoutes().Lookup(row.Name + "." + action); err != nil {
				t.Errorf("%s.%s: %v", row.Name, action, err)
			}
		}
		result, _ := payload.Parse([]byte(`{"` + row.Name + `Status":"Autorizada","` + row.Name + `Link` + row.PDF + `":"x"}`))
		if result.Document != row.Document || result.Event == "" || result.PDF != "x" {
			t.Errorf("a result of %s is read as %+v", row.Name, result)
		}
	}
}
